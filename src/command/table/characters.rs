//! Commands for sheets and items.

use std::sync::LazyLock;

use super::{Section, present};
use crate::{
    campaign::{
        Campaign, Character, Event, GroupId, Item, event::Gauge, fields, lists::whole_sheet,
        view::SheetView,
    },
    command::{
        Args, Command, InForm, Offer, Param, Span,
        param::{after, keyed, name, several, who, word, words},
        spec::{Run, command},
    },
    input::value::whole,
    pages::{Page, sheet},
    refusal::Result,
};

fn item() -> Param {
    name("item", "An item on their sheet").offer(Offer::Items)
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
        Run::Event(add),
    )
    .takes([name("name", "What to call them")])
    .fields(whole_sheet(), &["name"])
    .in_form(&["base_end", "total_stamina"], InForm::LeftOut)
    .in_form(&["notes"], InForm::Long)
    .takes([keyed("group", "The selected or first one, unless given").offer(Offer::Groups)])
    .current(sheet_default)
});

pub static SET: LazyLock<Command> = LazyLock::new(|| {
    command(
        "set",
        "Edit any number or timer of a character",
        "set bram stamina=5",
        Run::Event(edit_characters),
    )
    .alias(&["edit"])
    .takes([several()])
    .fields(whole_sheet(), &[])
    .fields(fields::TIMERS, &[])
    .in_form(&["notes"], InForm::Long)
    .current(present_sheet)
});

pub static ADJUST: LazyLock<Command> = LazyLock::new(|| {
    command(
        "adjust",
        "Raise or lower a gauge",
        "adjust bram stamina -1",
        Run::Event(adjust),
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
        Run::Event(set_skill),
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
        Run::Event(set_attribute),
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
        Run::Event(copy),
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
        Run::Page(show_sheet),
    )
    .alias(&["why"])
    .takes([who().optional()])
});

pub static ITEM: LazyLock<Command> = LazyLock::new(|| {
    command(
        "item",
        "Add or edit an item",
        "item bram Torch qty=2 mass=500g consumable",
        Run::Event(edit_item),
    )
    .takes([
        several(),
        Param {
            help: "A new item, or the full name of one that they have",
            ..item().fresh()
        },
    ])
    .fields(fields::ITEM, &[])
    .current(present_item)
});

pub static USE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "use",
        "Spend a carried item, or make a Supply Check for one that has run out",
        "use bram torch",
        Run::Event(use_item),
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
        Run::Event(reload),
    )
    .takes([who(), item()])
    .rolls()
});

pub static GIVE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "give",
        "Hand an item to someone else",
        "give bram torch to ysa",
        Run::Event(give),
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
        Run::Event(drop_item),
    )
    .takes([who(), item()])
});

fn add(args: &Args) -> Result<Event> {
    let group = match args.group() {
        Ok(group) => group,
        Err(refusal) if args.has("group") => return Err(refusal),
        Err(_) => first_group(args.campaign),
    };
    Ok(Event::Add {
        name: args.get("name")?,
        group,
        edits: args.edits(whole_sheet()),
    })
}

fn first_group(campaign: &Campaign) -> GroupId {
    match campaign.groups.first() {
        Some(group) => group.id,
        None => GroupId::default(),
    }
}

/// What a new character would have in a field, given the other fields.
fn sheet_default(args: &Args, field: &str) -> Option<String> {
    let other_edits = args.edits(whole_sheet()).without(field);
    let character = Character::from_edits("", &other_edits, &args.campaign.rules).ok()?;
    present(whole_sheet(), field, &character)
}

fn edit_characters(args: &Args) -> Result<Event> {
    Ok(Event::Edit {
        who: args.several()?,
        edits: args.edits(whole_sheet().chain(fields::TIMERS)).or_changes(),
    })
}

fn present_sheet(args: &Args, field: &str) -> Option<String> {
    let character = args.first_character()?;
    present(whole_sheet().chain(fields::TIMERS), field, character)
}

fn adjust(args: &Args) -> Result<Event> {
    Ok(Event::Adjust {
        who: args.several()?,
        gauge: args.get("gauge")?,
        by: args.get("by")?,
    })
}

fn set_skill(args: &Args) -> Result<Event> {
    Ok(Event::Skill {
        who: args.several()?,
        name: args.get("skill")?,
        dice: args.get("dice")?,
    })
}

fn set_attribute(args: &Args) -> Result<Event> {
    Ok(Event::Attribute {
        who: args.several()?,
        name: args.get("attribute")?,
        dice: args.get("dice")?,
    })
}

fn copy(args: &Args) -> Result<Event> {
    Ok(Event::Copy {
        who: args.who()?,
        name: args.get("name")?,
    })
}

fn show_sheet(args: &Args) -> Result<Page> {
    let view = SheetView::of(args.campaign, args.who()?)?;
    Ok(sheet::page(&view))
}

fn edit_item(args: &Args) -> Result<Event> {
    Ok(Event::Item {
        who: args.several()?,
        name: args.get("item")?,
        edits: args.edits(fields::ITEM),
    })
}

fn present_item(args: &Args, field: &str) -> Option<String> {
    match known_item(args) {
        Some(item) => present(fields::ITEM, field, item),
        None => present(fields::ITEM, field, &Item::new("")),
    }
}

fn known_item<'a>(args: &Args<'a>) -> Option<&'a Item> {
    let owner = args.first_character()?;
    let index = owner.item_named(args.text("item")?)?;
    owner.items.get(index)
}

fn use_item(args: &Args) -> Result<Event> {
    Ok(Event::Use {
        who: args.who()?,
        item: args.get("item")?,
        qty: quantity(args)?.unwrap_or(1),
    })
}

fn quantity(args: &Args) -> Result<Option<u16>> {
    match args.text("qty") {
        Some(text) => Ok(Some(whole(text, 1, 9_999)?)),
        None => Ok(None),
    }
}

fn reload(args: &Args) -> Result<Event> {
    Ok(Event::Reload {
        who: args.who()?,
        weapon: args.get("item")?,
    })
}

fn give(args: &Args) -> Result<Event> {
    Ok(Event::Give {
        from: args.who()?,
        item: args.get("item")?,
        to: args.character("to")?,
        qty: quantity(args)?,
    })
}

fn drop_item(args: &Args) -> Result<Event> {
    Ok(Event::Drop {
        who: args.who()?,
        item: args.get("item")?,
    })
}
