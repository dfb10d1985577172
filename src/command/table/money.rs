//! Commands for money and Advancements.

use std::sync::LazyLock;

use super::Section;
use crate::{
    campaign::{
        CharacterId, Event, Named,
        event::{Deal, TownEvent},
        payment::Holder,
    },
    command::{
        Args, Command, Offer, Operation, Param, Preset, Span,
        param::{after, flag, several, word},
        spec::{Run, command},
    },
    input::{Value, lookup, value::whole, words::spelt},
    refusal::{Result, refuse},
    rules::money::{Sum, Terms},
    wording::quoted,
};

pub static SECTION: Section = Section {
    title: "Money",
    commands: &[&PAY, &EARN, &LEND, &BORROW, &REPAY, &LEDGER, &AWARD],
};

fn holders() -> Param {
    several()
        .described_as("A character, several, all, or the fund")
        .offer(Offer::Holders)
}

/// `other` is `to` or `from`.
fn terms(other: &'static str) -> [Param; 5] {
    [
        holders(),
        word("amount", "Such as 12sp or $2.50; a bare number is sp")
            .span(Span::Longest(|text| Sum::read(text).is_ok())),
        after("for", "Why").span(Span::Reason),
        after(other, "A character, several, the fund, or a card").offer(Offer::Holders),
        flag("each", "The sum is for each of several, and not shared"),
    ]
}

pub static PAY: LazyLock<Command> = LazyLock::new(|| {
    command(
        "pay",
        "Pay someone, or the world outside; several share the cost",
        "pay bram 12sp for rooms",
        Run::Event(|args| pay(args, Terms::Outright)),
    )
    .alias(&["spend"])
    .takes(terms("to"))
});

pub static EARN: LazyLock<Command> = LazyLock::new(|| {
    command(
        "earn",
        "Take money in; several share it out",
        "earn all 100sp for the bounty",
        Run::Event(|args| receive(args, Terms::Outright)),
    )
    .alias(&["share"])
    .takes(terms("from"))
});

pub static LEND: LazyLock<Command> = LazyLock::new(|| {
    command(
        "lend",
        "Pay as a loan, which the ledger keeps track of",
        "lend bram 10sp to ysa",
        Run::Event(|args| pay(args, Terms::Loan)),
    )
    .takes(terms("to"))
});

pub static BORROW: LazyLock<Command> = LazyLock::new(|| {
    command(
        "borrow",
        "Take money in as a loan, which the ledger keeps track of",
        "borrow ysa 10sp from bram",
        Run::Event(|args| receive(args, Terms::Loan)),
    )
    .takes(terms("from"))
});

pub static REPAY: LazyLock<Command> = LazyLock::new(|| {
    command(
        "repay",
        "Pay a loan back",
        "repay ysa 10sp to bram",
        Run::Event(|args| pay(args, Terms::Repayment)),
    )
    .takes(terms("to"))
});

pub static LEDGER: LazyLock<Command> = LazyLock::new(|| {
    command(
        "ledger",
        "Show who paid what, when and why, and what is owed",
        "ledger bram",
        Run::Operation(ledger),
    )
    .alias(&["purses", "money"])
    .takes([word("who", "Only a character, or the fund")
        .offer(Offer::Holders)
        .optional()])
});

pub static AWARD: LazyLock<Command> = LazyLock::new(|| {
    command(
        "award",
        "Give Advancements",
        "award all 1",
        Run::Event(award),
    )
    .takes([
        several()
            .described_as("The party, unless given")
            .preset(Preset::SelectedGroup)
            .optional(),
        word("advancements", "To each; 1 unless given").optional(),
    ])
});

/// In marching order. `all` is the party, without the hidden or their rivals.
fn holders_in(args: &Args, name: &str) -> Result<Vec<Holder>> {
    let typed = args.text(name).unwrap_or_default();
    if args.campaign.characters.named(typed).is_none()
        && ["fund", "the fund"]
            .iter()
            .any(|fund| lookup::same(fund, typed))
    {
        return Ok(vec![Holder::Fund]);
    }
    let who = party_in(args, name)?;
    let in_order = args
        .campaign
        .lineup()
        .filter(|character| who.contains(&character.id));
    let mut holders: Vec<_> = in_order.map(|character| character.id).collect();
    holders.sort_by_key(|id| {
        args.campaign
            .roster()
            .position(|character| character.id == *id)
    });
    Ok(holders.into_iter().map(Holder::Character).collect())
}

fn party_in(args: &Args, name: &str) -> Result<Vec<CharacterId>> {
    match args.text(name) {
        None => args.campaign.the_party(),
        Some(typed) if lookup::same(typed, "all") || lookup::same(typed, "everyone") => {
            args.campaign.the_party()
        }
        _ => args.several_in(name),
    }
}

/// `other` names holders, or a card that stands for someone outside the party.
fn deal(args: &Args, other: &str, terms: Terms) -> Result<Deal> {
    let mut deal = Deal {
        from: holders_in(args, "who")?,
        to: Vec::new(),
        sum: args.get("amount")?,
        each: args.has("each"),
        terms,
        card: None,
        reason: args.or("for", String::new())?,
    };
    let Some(typed) = args.text(other) else {
        if terms != Terms::Outright {
            return refuse(
                "a loan is between two, and only one is named",
                format!("name the other after `{other}`"),
            );
        }
        // A form has a field for each.
        if !args.is_from_a_form {
            check_reason_names_nobody(args, other)?;
        }
        return Ok(deal);
    };
    match (holders_in(args, other), args.campaign.pick_record(typed)) {
        (_, Ok(Named::Card(card)))
            if lookup::has_words(args.campaign.card_name(card), typed)
                && args.campaign.characters.named(typed).is_none() =>
        {
            deal.card = Some(card)
        }
        (Ok(holders), _) => deal.to = holders,
        (Err(_), Ok(Named::Card(card))) => deal.card = Some(card),
        (Err(_), _) => {
            return refuse(
                format!("{} is no one character or card", quoted(typed)),
                "name one, or say who it is after `for`",
            );
        }
    }
    Ok(deal)
}

/// In `for a gift to Mira`, she may or may not be the one who is paid.
fn check_reason_names_nobody(args: &Args, other: &str) -> Result<()> {
    let words = args.words("for");
    let Some(start) = words.iter().rposition(|word| word.is(other)) else {
        return Ok(());
    };
    let name = spelt(&words[start + 1..]);
    let is_named = |known: &str| !name.is_empty() && lookup::has_words(known, &name);
    if args.campaign.record_names().any(is_named) {
        return refuse(
            format!("`{other} {name}` could be part of the reason, or not"),
            "put it before `for`, or put the reason in quotes",
        );
    }
    Ok(())
}

fn pay(args: &Args, terms: Terms) -> Result<Event> {
    Ok(Event::Town(TownEvent::Pay(deal(args, "to", terms)?.into())))
}

fn receive(args: &Args, terms: Terms) -> Result<Event> {
    let mut deal = deal(args, "from", terms)?;
    std::mem::swap(&mut deal.from, &mut deal.to);
    Ok(Event::Town(TownEvent::Pay(deal.into())))
}

fn ledger(args: &Args) -> Result<Operation> {
    let holders = if args.has("who") {
        holders_in(args, "who")?
    } else {
        Vec::new()
    };
    Ok(Operation::Ledger(if let [only] = holders[..] {
        Some(only)
    } else {
        None
    }))
}

fn award(args: &Args) -> Result<Event> {
    let advancements = whole(
        args.text("advancements")
            .unwrap_or("1")
            .trim_start_matches('+'),
        1,
        99,
    )?;
    Ok(Event::Town(TownEvent::Award {
        who: party_in(args, "who")?,
        advancements,
    }))
}
