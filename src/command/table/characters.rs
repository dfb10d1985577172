//! Commands for sheets and items.

use std::sync::LazyLock;

use super::{Section, present};
use crate::{
    campaign::{Character, Event, Item, event::Gauge, fields, lists::whole_sheet, view::SheetView},
    command::{
        Args, Command, InForm, Offer, Param, Span,
        param::{after, keyed, name, several, who, word, words},
        spec::{Run, command},
    },
    input::value::whole,
    pages::sheet,
    refusal::Result,
};

fn item() -> Param {
    name("item", "An item on their sheet").offer(Offer::Items)
}

fn quantity(args: &Args) -> Result<Option<u16>> {
    args.text("qty").map(|qty| whole(qty, 1, 9_999)).transpose()
}

pub static SECTION: Section = Section {
    title: "Characters",
    commands: &[
        &ADD, &SET, &ADJUST, &SKILL, &ATTRIBUTE, &COPY, &REMOVE, &SHEET, &ITEM, &USE, &RELOAD,
        &GIVE, &DROP,
    ],
};

pub static ADD: LazyLock<Command> = LazyLock::new(|| {
    command(
        "add",
        "Add a character, animal or vehicle; only the name is needed",
        "add Corin str=3 agi=4 stamina=7 backpack=yes",
        Run::Event(|args| {
            let group = if args.has("group") {
                args.group()?
            } else {
                args.group().unwrap_or(
                    args.campaign
                        .groups
                        .first()
                        .map(|it| it.id)
                        .unwrap_or_default(),
                )
            };
            Ok(Event::Add {
                name: args.get("name")?,
                group,
                edits: args.edits(whole_sheet()),
            })
        }),
    )
    .takes([name("name", "What to call them")])
    .fields(whole_sheet(), &["name"])
    .in_form(&["base_end", "total_stamina"], InForm::LeftOut)
    .in_form(&["notes"], InForm::Long)
    .takes([keyed("group", "The selected or first one, unless given").offer(Offer::Groups)])
    .current(|args, name| {
        let edits = args.edits(whole_sheet()).without(name);
        present(
            whole_sheet(),
            name,
            &Character::from_edits("", &edits, &args.campaign.rules).ok()?,
        )
    })
});

pub static SET: LazyLock<Command> = LazyLock::new(|| {
    command(
        "set",
        "Edit any number or timer of a character",
        "set bram stamina=5",
        Run::Event(|args| {
            Ok(Event::Edit {
                who: args.several()?,
                edits: args.edits(whole_sheet().chain(fields::TIMERS)),
            })
        }),
    )
    .alias(&["edit"])
    .takes([several()])
    .fields(whole_sheet(), &[])
    .fields(fields::TIMERS, &[])
    .in_form(&["notes"], InForm::Long)
    .current(|args, name| {
        present(
            whole_sheet().chain(fields::TIMERS),
            name,
            args.first_character()?,
        )
    })
});

pub static ADJUST: LazyLock<Command> = LazyLock::new(|| {
    command(
        "adjust",
        "Raise or lower a gauge",
        "adjust bram stamina -1",
        Run::Event(|args| {
            Ok(Event::Adjust {
                who: args.several()?,
                gauge: args.get("gauge")?,
                by: args.get("by")?,
            })
        }),
    )
    .takes([
        several(),
        word("gauge", "What changes").of::<Gauge>(),
        word("by", "Such as +1 or -2"),
    ])
});

pub static SKILL: LazyLock<Command> = LazyLock::new(|| {
    command(
        "skill",
        "Set a skill; 0 removes it",
        "skill bram Athletics 2",
        Run::Event(|args| {
            Ok(Event::Skill {
                who: args.several()?,
                name: args.get("skill")?,
                dice: args.get("dice")?,
            })
        }),
    )
    .takes([
        several(),
        name("skill", "Any name").offer(Offer::Skills).fresh(),
        word("dice", "Its rating"),
    ])
});

pub static ATTRIBUTE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "attribute",
        "Set an attribute beyond the five; 0 removes it",
        "attribute bram CHA 3",
        Run::Event(|args| {
            Ok(Event::Attribute {
                who: args.several()?,
                name: args.get("attribute")?,
                dice: args.get("dice")?,
            })
        }),
    )
    .takes([
        several(),
        name("attribute", "Any name"),
        word("dice", "Its rating"),
    ])
});

pub static COPY: LazyLock<Command> = LazyLock::new(|| {
    command(
        "copy",
        "Copy a character",
        "copy bram Guard",
        Run::Event(|args| {
            Ok(Event::Copy {
                who: args.who()?,
                name: args.get("name")?,
            })
        }),
    )
    .takes([who(), words("name", "The copy's name")])
});

pub static REMOVE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "remove",
        "Remove a character",
        "remove ysa",
        Run::Event(|args| args.who().map(Event::Remove)),
    )
    .takes([who()])
});

pub static SHEET: LazyLock<Command> = LazyLock::new(|| {
    command(
        "sheet",
        "Show a sheet, with each penalty explained",
        "sheet bram",
        Run::Page(|args| Ok(sheet::page(&SheetView::of(args.campaign, args.who()?)?))),
    )
    .alias(&["why"])
    .takes([who().optional()])
});

pub static ITEM: LazyLock<Command> = LazyLock::new(|| {
    command(
        "item",
        "Add or edit an item",
        "item bram Torch qty=2 mass=500g consumable",
        Run::Event(|args| {
            Ok(Event::Item {
                who: args.several()?,
                name: args.get("item")?,
                edits: args.edits(fields::ITEM),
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
    .fields(fields::ITEM, &[])
    .current(|args, name| {
        let known = args
            .first_character()
            .and_then(|owner| owner.items.get(owner.item_named(args.text("item")?)?));
        present(fields::ITEM, name, known.unwrap_or(&Item::new("")))
    })
});

pub static USE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "use",
        "Spend a carried item, or make a Supply Check for one that has run out",
        "use bram torch",
        Run::Event(|args| {
            Ok(Event::Use {
                who: args.who()?,
                item: args.get("item")?,
                qty: quantity(args)?.unwrap_or(1),
            })
        }),
    )
    .takes([
        who(),
        item(),
        word("qty", "How many; 1 unless given").optional(),
    ])
    .rolls()
});

pub static RELOAD: LazyLock<Command> = LazyLock::new(|| {
    command(
        "reload",
        "Fill a weapon from its ammunition, with a Supply Check if that is gone",
        "reload bram revolver",
        Run::Event(|args| {
            Ok(Event::Reload {
                who: args.who()?,
                weapon: args.get("item")?,
            })
        }),
    )
    .takes([who(), item()])
    .rolls()
});

pub static GIVE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "give",
        "Hand an item to someone else",
        "give bram torch to ysa",
        Run::Event(|args| {
            Ok(Event::Give {
                from: args.who()?,
                item: args.get("item")?,
                to: args.character("to")?,
                qty: quantity(args)?,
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
    ])
});

pub static DROP: LazyLock<Command> = LazyLock::new(|| {
    command(
        "drop",
        "Strike an item from the sheet",
        "drop bram torch",
        Run::Event(|args| {
            Ok(Event::Drop {
                who: args.who()?,
                item: args.get("item")?,
            })
        }),
    )
    .takes([who(), item()])
});
