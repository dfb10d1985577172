//! Commands for what characters carry.

use std::sync::LazyLock;

use super::{Section, present};
use crate::{
    campaign::{Event, Item, fields, naming::Counted},
    command::{
        Args, Command, Offer, Param, Span,
        param::{after, keyed, name, several, who, word},
        spec::{Run, command},
    },
    input::{value::whole, words::spelt},
    refusal::{Refusal, Result, refuse},
};

fn item() -> Param {
    name("item", "An item on their sheet").offer(Offer::Items)
}

pub static SECTION: Section = Section {
    title: "Items",
    commands: &[&ITEM, &USE, &RELOAD, &GIVE, &DROP],
};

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
    .fields(&fields::ITEM[..2], &[])
    .takes([keyed("paid", "What it cost them, from their purse")])
    .fields(&fields::ITEM[2..], &[])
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
    .takes([
        who(),
        item()
            .described_as("The one in hand, unless given")
            .optional(),
    ])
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
        "Strike an item from the sheet, or some of it",
        "drop bram torch",
        Run::Event(drop_item),
    )
    .takes([who(), item(), keyed("qty", "All of them, unless given")])
});

fn edit_item(args: &Args) -> Result<Event> {
    let who = args.several()?;
    let paid = args.maybe("paid")?;
    let mut edits = args.edits(fields::ITEM).or_changes();
    if let Some(item) = known_item(args) {
        return Ok(Event::Item {
            who,
            name: item.name.clone(),
            edits,
            paid,
        });
    }

    let Counted { name, count } = Counted::read(args.words("item"));
    if let Some(count) = count {
        if edits.has("qty") {
            return Err(count_given_twice());
        }
        // What is bought comes on top of what they have.
        let sign = if paid.is_some() { "+" } else { "" };
        edits = edits
            .first(fields::ITEM, "qty", &format!("{sign}{count}"))
            .or_changes();
    }
    let name = match args
        .first_character()
        .and_then(|owner| owner.item_called(name))
    {
        Some(item) => item.name.clone(),
        None => args.unnumbered_name(name)?,
    };
    Ok(Event::Item {
        who,
        name,
        edits,
        paid,
    })
}

fn count_given_twice() -> Refusal {
    Refusal::new(
        "the quantity is given twice",
        "give it once, or put the name in quotes",
    )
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
    let (item, qty) = item_and_count(args)?;
    Ok(Event::Use {
        who: args.who()?,
        item,
        qty: qty.unwrap_or(1),
    })
}

/// The item on a sheet that is meant, and how many: `2 torches`, `torch 2` or `torch qty=2`.
fn item_and_count(args: &Args) -> Result<(String, Option<u16>)> {
    let qty = args
        .text("qty")
        .map(|text| whole(text, 1, 9_999))
        .transpose()?;
    let words = args.words("item");
    let owner = args.campaign.character(args.who()?)?;
    if known_item(args).is_some() || owner.item_called(words).is_some() {
        return Ok((
            known_item(args).map_or_else(|| spelt(words), |item| item.name.clone()),
            qty,
        ));
    }

    let mut counted = Counted::read(words);
    if let ([name @ .., last], None) = (words, counted.count)
        && !name.is_empty()
        && let Ok(count) = last.text.parse()
    {
        counted = Counted {
            name,
            count: Some(count),
        };
    }
    match (counted.count, qty) {
        (Some(_), Some(_)) => Err(count_given_twice()),
        (Some(0), _) => refuse("the quantity is 0", "give 1 or more"),
        _ => Ok((spelt(counted.name), counted.count.or(qty))),
    }
}

fn reload(args: &Args) -> Result<Event> {
    let who = args.who()?;
    let weapon = match args.campaign.character(who)?.usual_weapon() {
        Some(weapon) if !args.has("item") => weapon.name.clone(),
        _ => args.get("item")?,
    };
    Ok(Event::Reload { who, weapon })
}

fn give(args: &Args) -> Result<Event> {
    let (item, qty) = item_and_count(args)?;
    Ok(Event::Give {
        from: args.who()?,
        item,
        to: args.character("to")?,
        qty,
    })
}

fn drop_item(args: &Args) -> Result<Event> {
    let (item, qty) = item_and_count(args)?;
    Ok(Event::Drop {
        who: args.who()?,
        item,
        qty,
    })
}
