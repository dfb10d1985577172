//! Commands for the roster and its sheets.

use std::sync::LazyLock;

use super::{Section, present};
use crate::{
    campaign::{
        Campaign, Character, Event, GroupId, Role, event::Gauge, fields, lists::whole_sheet,
        naming::Counted, view::SheetView,
    },
    command::{
        Args, Command, InForm, Offer, Span,
        param::{keyed, name, several, who, word, words},
        spec::{Run, command},
    },
    input::{Keyword, lookup, value::whole, words::Word},
    pages::{Page, sheet},
    refusal::{Result, refuse},
    wording::{capitalized, quoted},
};

pub static SECTION: Section = Section {
    title: "Characters",
    commands: &[
        &ADD, &SET, &ADJUST, &HEAL, &SKILL, &ATTRIBUTE, &COPY, &REMOVE, &SHEET,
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

pub static HEAL: LazyLock<Command> = LazyLock::new(|| {
    command("heal", "Restore Stamina", "heal bram 3", Run::Event(heal)).takes([
        several(),
        word("points", "How much; all of it unless given").optional(),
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
        "Remove one character, or several",
        "remove ysa",
        Run::Event(remove),
    )
    .takes([several().span(Span::Words)])
});

pub static SHEET: LazyLock<Command> = LazyLock::new(|| {
    command(
        "sheet",
        "Show a sheet, with each penalty explained",
        "sheet bram",
        Run::Page(show_sheet),
    )
    .alias(&["why", "inventory", "inv"])
    .takes([who().optional()])
});

fn add(args: &Args) -> Result<Event> {
    let group = match args.group() {
        Ok(group) => group,
        Err(refusal) if args.has("group") => return Err(refusal),
        Err(_) => first_group(args.campaign),
    };
    let mut edits = args.edits(whole_sheet());
    let mut words = args.words("name");
    if !edits.has("kind")
        && let Some((name, kind)) = split_off_kind(words)
    {
        words = name;
        edits = edits.first(whole_sheet(), "kind", kind.word());
    }
    if Counted::read(words).count.is_some_and(|count| count > 1)
        && words[0].text.starts_with(char::is_numeric)
    {
        return refuse(
            format!("{} looks like a count", quoted(&words[0].text)),
            "`foe Bandit count=3` brings several into a scene; a name with a number goes in quotes",
        );
    }
    if let [owner, thing, ..] = words
        && !owner.quoted
        && thing.text.starts_with(char::is_lowercase)
        && let Some(owner) = args.campaign.characters.named(&owner.text)
    {
        return refuse(
            format!(
                "{} is here already, and `add` makes a character",
                owner.name()
            ),
            "put a new name in quotes",
        );
    }
    Ok(Event::Add {
        name: args.name_from(words)?,
        group,
        edits,
    })
}

/// The name and the kind of `Mule animal` or `NPC Odo`. In `Pack Animal`, both words are the name.
fn split_off_kind(words: &[Word]) -> Option<(&[Word], Role)> {
    let kind_of = |word: &Word| {
        let text = word.text.trim_matches(['(', ')']);
        if word.quoted || text == capitalized(&text.to_lowercase()) {
            return None;
        }
        let text = if lookup::same(text, "pc") {
            "player"
        } else {
            text
        };
        Role::ALL
            .iter()
            .copied()
            .find(|kind| lookup::same(kind.word(), text))
    };
    let [first, .., last] = words else {
        return None;
    };
    match kind_of(last) {
        Some(kind) => Some((&words[..words.len() - 1], kind)),
        None => Some((&words[1..], kind_of(first)?)),
    }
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

fn heal(args: &Args) -> Result<Event> {
    let by = match args.text("points") {
        Some(points) => whole(points.trim_start_matches('+'), 1, 99)?,
        None => 99,
    };
    Ok(Event::Adjust {
        who: args.several()?,
        gauge: Gauge::Stamina,
        by,
    })
}

/// Only by their own names, so that one stray word cannot remove a whole group.
fn remove(args: &Args) -> Result<Event> {
    let who = args.several()?;
    let names_a_group = |word: &Word| {
        word.is("all") || word.is("everyone") || args.campaign.groups.named(&word.text).is_some()
    };
    if who.len() > 1 && args.words("who").iter().any(names_a_group) {
        return refuse("that would remove a whole group", "name each character");
    }
    Ok(Event::Remove(who))
}

fn set_skill(args: &Args) -> Result<Event> {
    Ok(Event::Skill {
        who: args.several()?,
        name: skill_name(args)?,
        dice: args.get("dice")?,
    })
}

fn skill_name(args: &Args) -> Result<String> {
    let typed: String = args.get("skill")?;
    if args
        .campaign
        .known_skills()
        .iter()
        .any(|known| lookup::alike(known, &typed))
    {
        return Ok(typed);
    }
    args.new_name("skill")
}

fn set_attribute(args: &Args) -> Result<Event> {
    Ok(Event::Attribute {
        who: args.several()?,
        name: args.new_name("attribute")?,
        dice: args.get("dice")?,
    })
}

fn copy(args: &Args) -> Result<Event> {
    Ok(Event::Copy {
        who: args.who()?,
        name: args.new_name("name")?,
    })
}

fn show_sheet(args: &Args) -> Result<Page> {
    let view = SheetView::of(args.campaign, args.who()?)?;
    Ok(sheet::page(&view))
}
