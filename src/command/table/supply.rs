//! Commands for Supply Sources.

use std::sync::LazyLock;

use super::{Section, present};
use crate::{
    campaign::{
        CharacterId, Event, SourceCondition, event::Bargain, fields, naming::is_number,
        roll::RollKind,
    },
    command::{
        Args, Command, Offer, Param,
        param::{keyed, name, text, word, words},
        spec::{Rolled, Run, command},
    },
    dice::TypedDice,
    input::{Value, lookup, value::whole},
    pages::supply,
    refusal::{Refusal, Result, refuse},
    rules::supply::SupplyDie,
    wording::quoted,
};

fn source() -> Param {
    word("source", "A Supply Source").offer(Offer::Sources)
}

pub static SECTION: Section = Section {
    title: "Supply",
    commands: &[
        &SOURCE, &FIND, &MARKET, &HAGGLE, &BUY, &REFRESH, &CLOSE, &SUPPLY,
    ],
};

pub static SOURCE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "source",
        "Open a market or another Supply Source, or edit one",
        "source Tarn availability=d8 price=d6",
        Run::Event(edit_source),
    )
    .takes([
        name("source", "A new name, or the full name of one to edit")
            .offer(Offer::Sources)
            .fresh(),
        keyed("level", "A Supply Level, 1 to 5, which gives both dice").offer(Offer::Fixed(&[
            "hamlet",
            "village",
            "town",
            "city",
            "metropolis",
        ])),
    ])
    .fields(fields::SOURCE, &[])
    .takes([keyed(
        "at",
        "Its place, or none; the place of its name unless given",
    )
    .offer(Offer::Places)])
    .rolls()
    .current(present_source)
});

pub static FIND: LazyLock<Command> = LazyLock::new(|| {
    command(
        "find",
        "Roll the free SUP of something foraged or scavenged",
        "find Wreck d4",
        Run::Event(find),
    )
    .alias(&["forage"])
    .takes([
        word("name", "What was found"),
        word("die", "Its Availability Die; d6 unless given")
            .of::<SupplyDie>()
            .optional(),
    ])
    .rolls()
});

pub static MARKET: LazyLock<Command> = LazyLock::new(|| {
    command(
        "market",
        "Make an open source dearer, cheaper or scarcer, for a named reason",
        "market kesh raid availability=-1",
        Run::Event(set_market),
    )
    .takes([
        source(),
        name("condition", "Such as raid or monopoly"),
        keyed("availability", "Steps; up is more stock"),
        keyed("price", "Steps; up is dearer"),
    ])
});

pub static HAGGLE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "haggle",
        "Make the party's one Haggle",
        "haggle kesh -1",
        Run::EventWithDice(haggle),
    )
    .takes([
        source(),
        text(
            "steps",
            "Price steps such as -1, or a Contest: bram wil+persuasion vs 4",
        )
        .offer(Offer::Roll),
    ])
});

pub static BUY: LazyLock<Command> = LazyLock::new(|| {
    command(
        "buy",
        "Buy SUP, or take it from a find",
        "buy kesh bram=1 ysa=1",
        Run::Event(buy),
    )
    .alias(&["take"])
    .takes([
        source(),
        text(
            "shares",
            "NAME=AMOUNT for each, or a group or all (the party) to fill them up",
        )
        .offer(Offer::Several),
    ])
});

pub static REFRESH: LazyLock<Command> = LazyLock::new(|| {
    command(
        "refresh",
        "Reroll a source now, or move its next refresh",
        "refresh kesh in 3d",
        Run::Event(refresh),
    )
    .takes([
        source(),
        words("when", "A duration or a date; now unless given").optional(),
    ])
    .rolls()
});

pub static CLOSE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "close",
        "Remove a source",
        "close kesh",
        Run::Event(|args| args.source().map(Event::Close)),
    )
    .takes([source()])
});

pub static SUPPLY: LazyLock<Command> = LazyLock::new(|| {
    command(
        "supply",
        "Show sources, provisions, SUP and loads",
        "supply",
        Run::Page(|args| Ok(supply::page(args.campaign))),
    )
});

fn edit_source(args: &Args) -> Result<Event> {
    Ok(Event::Source {
        name: args.new_name("source")?,
        level: level(args)?,
        at: args.new_value("at", |name| args.campaign.pick_place(name))?,
        edits: args.edits(fields::SOURCE),
    })
}

/// The index of a Supply Level, given by its name or by its number from 1.
fn level(args: &Args) -> Result<Option<usize>> {
    let Some(text) = args.text("level") else {
        return Ok(None);
    };
    let levels = &args.campaign.rules.supply_levels;
    if text.starts_with(char::is_alphabetic) {
        let names = levels.iter().map(|level| level.name.as_str());
        let index = lookup::pick("Supply Level", text, names.zip(0..))?;
        return Ok(Some(index));
    }
    let number: usize = whole(text, 1, levels.len() as i64)?;
    Ok(Some(number - 1))
}

fn present_source(args: &Args, field: &str) -> Option<String> {
    let source = args.campaign.sources.named(args.text("source")?)?;
    if field == "at" {
        return Some(args.campaign.card_name(source.at?).into());
    }
    present(fields::SOURCE, field, source)
}

fn find(args: &Args) -> Result<Event> {
    Ok(Event::Find {
        name: args.new_name("name")?,
        die: args.or("die", SupplyDie::D6)?,
    })
}

fn set_market(args: &Args) -> Result<Event> {
    let condition = SourceCondition {
        name: args.new_name("condition")?,
        availability: args.or("availability", 0)?,
        price: args.or("price", 0)?,
    };
    Ok(Event::Market {
        source: args.source()?,
        condition,
    })
}

fn haggle(args: &Args) -> Result<Rolled> {
    let (bargain, dice) = bargain(args)?;
    let source = args.source()?;
    Ok((Event::Haggle { source, bargain }, dice))
}

fn bargain(args: &Args) -> Result<(Bargain, Option<TypedDice>)> {
    let words = args.words("steps");
    if let [steps] = words {
        return Ok((Bargain::Steps(i8::read(&steps.text)?), None));
    }
    let (roll, dice) = args.reader().roll(words)?;
    let RollKind::Contest(sides) = roll.kind else {
        return refuse(
            "a Haggle is a number of steps or a Contest",
            "write -1, or bram wil+persuasion vs 4",
        );
    };
    Ok((Bargain::Contest(sides.into()), dice))
}

fn buy(args: &Args) -> Result<Event> {
    let source = args.source().map_err(|refusal| {
        if args.campaign.sources.is_empty() || !args.text("source").is_some_and(is_number) {
            return refusal;
        }
        Refusal::new(
            "a source comes first, and sells only SUP",
            "write it like `buy kesh bram=3`; `stock water=+10L` adds provisions",
        )
    })?;
    if let Some(buyers) = buyers_to_fill(args)? {
        let shares = args
            .campaign
            .fill_everyone(args.campaign.source(source)?, &buyers);
        return Ok(Event::Buy { source, shares });
    }
    let mut shares = Vec::new();
    for word in args.words("shares") {
        let (who, amount) = read_share(&word.text)?;
        for id in pick_buyers(args, who)? {
            shares.push((id, amount));
        }
    }
    Ok(Event::Buy { source, shares })
}

/// Buyers who are given with no amount take as much as they can.
fn buyers_to_fill(args: &Args) -> Result<Option<Vec<CharacterId>>> {
    if args.subject("shares").is_some() {
        return Ok(Some(args.several_in("shares")?));
    }
    if let [only] = args.words("shares")
        && !only.text.contains('=')
    {
        return Ok(Some(pick_buyers(args, &only.text)?));
    }
    Ok(None)
}

/// Here `all` is the party: nobody hidden, and nobody from a group that has no player in it.
fn pick_buyers(args: &Args, typed: &str) -> Result<Vec<CharacterId>> {
    let campaign = args.campaign;
    if !typed.eq_ignore_ascii_case("all") {
        return campaign.pick_several(typed);
    }
    let mut buyers = campaign.the_party()?;
    // With nobody there, the rules refuse it, and the GM can override that.
    let source = campaign.source(args.source()?)?;
    let is_there = |id: &CharacterId| {
        campaign
            .group_of(*id)
            .is_ok_and(|group| campaign.can_reach(group, source))
    };
    if buyers.iter().any(is_there) {
        buyers.retain(is_there);
    }
    Ok(buyers)
}

/// The name and the amount in `bram=3`.
fn read_share(text: &str) -> Result<(&str, u8)> {
    let Some((who, amount)) = text.split_once('=') else {
        return refuse(
            format!("{} has no amount", quoted(text)),
            "write it like bram=3",
        );
    };
    if amount.starts_with(['-', '−']) {
        return refuse(
            format!("{} is negative", quoted(text)),
            "SUP cannot be sold; give 0 or more",
        );
    }
    Ok((who, u8::read(amount)?))
}

fn refresh(args: &Args) -> Result<Event> {
    let source = args.source()?;
    let time = if args.has("when") {
        Some(args.later("when")?)
    } else {
        None
    };
    Ok(Event::Refresh { source, at: time })
}
