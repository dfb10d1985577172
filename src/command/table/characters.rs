//! Commands for sheets and items.

use super::{present, subject};
use crate::{
    campaign::{
        Character, Event, Item,
        event::Gauge,
        fields::{ITEM, TIMERS},
        lists::whole_sheet,
        view::SheetView,
    },
    command::{Args, Command, Offer, spec::*},
    input::value::whole,
    pages::sheet,
    refusal::Result,
};

fn item() -> Param {
    name("item", "An item on their sheet").offer(Offer::Items)
}

fn quantity(a: &Args) -> Result<Option<u16>> {
    a.text("qty").map(|qty| whole(qty, 1, 9_999)).transpose()
}

pub fn commands() -> Vec<Command> {
    vec![
        command(
            "add",
            "Add a character, animal or vehicle; only the name is needed",
            "add Corin str=3 agi=4 stamina=7 backpack=yes",
            Run::Event(|a| {
                let group = if a.has("group") {
                    a.group()?
                } else {
                    a.group().unwrap_or(
                        a.campaign
                            .groups
                            .first()
                            .map(|it| it.id)
                            .unwrap_or_default(),
                    )
                };
                Ok(Event::Add {
                    name: a.get("name")?,
                    group,
                    edits: a.edits(whole_sheet()),
                })
            }),
        )
        .takes([name("name", "What to call them")])
        .fields(whole_sheet(), &["name"])
        .typed_only(&["base_end", "total_stamina"])
        .takes([keyed("group", "The selected or first one, unless given").offer(Offer::Groups)])
        .current(|a, name| {
            let edits = a.edits(whole_sheet()).without(name);
            present(
                whole_sheet(),
                name,
                &Character::from_edits("", &edits, &a.campaign.rules).ok()?,
            )
        }),
        command(
            "set",
            "Edit any number or timer of a character",
            "set bram stamina=5",
            Run::Event(|a| {
                Ok(Event::Edit {
                    who: a.several()?,
                    edits: a.edits(whole_sheet().chain(TIMERS)),
                })
            }),
        )
        .alias(&["edit"])
        .takes([several()])
        .fields(whole_sheet(), &[])
        .fields(TIMERS, &[])
        .current(|a, name| present(whole_sheet().chain(TIMERS), name, subject(a)?)),
        command(
            "adjust",
            "Raise or lower a gauge",
            "adjust bram stamina -1",
            Run::Event(|a| {
                Ok(Event::Adjust {
                    who: a.several()?,
                    gauge: a.get("gauge")?,
                    by: a.get("by")?,
                })
            }),
        )
        .takes([
            several(),
            word("gauge", "What changes").of::<Gauge>(),
            word("by", "Such as +1 or -2"),
        ]),
        command(
            "skill",
            "Set a skill; 0 removes it",
            "skill bram Athletics 2",
            Run::Event(|a| {
                Ok(Event::Skill {
                    who: a.several()?,
                    name: a.get("skill")?,
                    dice: a.get("dice")?,
                })
            }),
        )
        .takes([
            several(),
            name("skill", "Any name").offer(Offer::Skills).fresh(),
            word("dice", "Its rating"),
        ]),
        command(
            "attribute",
            "Set an attribute beyond the five; 0 removes it",
            "attribute bram CHA 3",
            Run::Event(|a| {
                Ok(Event::Attribute {
                    who: a.several()?,
                    name: a.get("attribute")?,
                    dice: a.get("dice")?,
                })
            }),
        )
        .takes([
            several(),
            name("attribute", "Any name"),
            word("dice", "Its rating"),
        ]),
        command(
            "copy",
            "Copy a character",
            "copy bram Guard",
            Run::Event(|a| {
                Ok(Event::Copy {
                    who: a.who()?,
                    name: a.get("name")?,
                })
            }),
        )
        .takes([who(), words("name", "The copy's name")]),
        command(
            "remove",
            "Remove a character",
            "remove ysa",
            Run::Event(|a| a.who().map(Event::Remove)),
        )
        .takes([who()]),
        command(
            "sheet",
            "Show a sheet, with each penalty explained",
            "sheet bram",
            Run::Page(|a| Ok(sheet::page(&SheetView::of(a.campaign, a.who()?)?))),
        )
        .alias(&["why"])
        .takes([who().optional()]),
        command(
            "item",
            "Add or edit an item",
            "item bram Torch qty=2 mass=500g consumable",
            Run::Event(|a| {
                Ok(Event::Item {
                    who: a.several()?,
                    name: a.get("item")?,
                    edits: a.edits(ITEM),
                })
            }),
        )
        .takes([
            several(),
            Param {
                help: "A new item, or the full name of one that they have",
                ..item().fresh()
            },
        ])
        .fields(ITEM, &[])
        .current(|a, name| {
            let known =
                subject(a).and_then(|owner| owner.items.get(owner.item_named(a.text("item")?)?));
            present(ITEM, name, known.unwrap_or(&Item::new("")))
        }),
        command(
            "use",
            "Spend a carried item, or make a Supply Check for one that has run out",
            "use bram torch",
            Run::Event(|a| {
                Ok(Event::Use {
                    who: a.who()?,
                    item: a.get("item")?,
                    qty: quantity(a)?.unwrap_or(1),
                })
            }),
        )
        .takes([
            who(),
            item(),
            word("qty", "How many; 1 unless given").optional(),
        ])
        .rolls(),
        command(
            "reload",
            "Fill a weapon from its ammunition, with a Supply Check if that is gone",
            "reload bram revolver",
            Run::Event(|a| {
                Ok(Event::Reload {
                    who: a.who()?,
                    weapon: a.get("item")?,
                })
            }),
        )
        .takes([who(), item()])
        .rolls(),
        command(
            "give",
            "Hand an item to someone else",
            "give bram torch to ysa",
            Run::Event(|a| {
                Ok(Event::Give {
                    from: a.who()?,
                    item: a.get("item")?,
                    to: a.character("to")?,
                    qty: quantity(a)?,
                })
            }),
        )
        .takes([
            who(),
            item(),
            after("to", "Who gets it")
                .offer(Offer::Characters)
                .span(Span::One)
                .required(),
            keyed("qty", "All of them, unless given"),
        ]),
        command(
            "drop",
            "Strike an item from the sheet",
            "drop bram torch",
            Run::Event(|a| {
                Ok(Event::Drop {
                    who: a.who()?,
                    item: a.get("item")?,
                })
            }),
        )
        .takes([who(), item()]),
    ]
}
