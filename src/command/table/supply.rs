//! Commands for Supply Sources.

use std::sync::LazyLock;

use super::{Section, present};
use crate::{
    campaign::{
        Event, SourceCondition,
        event::Bargain,
        fields,
        roll::{Roll, RollKind},
    },
    command::{
        Args, Command, Offer, Param,
        param::{keyed, name, text, word, words},
        spec::{Run, command},
    },
    dice::TypedDice,
    input::{Value, lookup, value::whole},
    pages::supply,
    refusal::{Result, refuse},
    rules::supply::SupplyDie,
    wording::quoted,
};

fn source() -> Param {
    word("source", "A Supply Source").offer(Offer::Sources)
}

fn level(args: &Args) -> Result<Option<usize>> {
    let levels = &args.campaign.rules.supply_levels;
    let read = |text: &str| match text.starts_with(char::is_alphabetic) {
        true => lookup::pick(
            "Supply Level",
            text,
            levels.iter().map(|level| level.name.as_str()).zip(0..),
        ),
        false => whole(text, 1, levels.len() as i64).map(|level: usize| level - 1),
    };
    args.text("level").map(read).transpose()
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
        "Open a Supply Source and roll its stock, or edit one",
        "source Tarn availability=d8 price=d6",
        Run::Event(|args| {
            Ok(Event::Source {
                name: args.get("source")?,
                level: level(args)?,
                edits: args.edits(fields::SOURCE),
            })
        }),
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
    .rolls()
    .current(|args, name| {
        present(
            fields::SOURCE,
            name,
            args.campaign.sources.iter().find(|it| {
                args.text("source")
                    .is_some_and(|typed| lookup::same(&it.name, typed))
            })?,
        )
    })
});

pub static FIND: LazyLock<Command> = LazyLock::new(|| {
    command(
        "find",
        "Roll the free SUP of something foraged or scavenged",
        "find Wreck d4",
        Run::Event(|args| {
            Ok(Event::Find {
                name: args.get("name")?,
                die: args.or("die", SupplyDie::D6)?,
            })
        }),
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
        "Step a source's dice for a named reason; no steps ends it",
        "market kesh raid availability=-1",
        Run::Event(|args| {
            let condition = SourceCondition {
                name: args.get("condition")?,
                availability: args.or("availability", 0)?,
                price: args.or("price", 0)?,
            };
            Ok(Event::Market {
                source: args.source()?,
                condition,
            })
        }),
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
            "NAME=AMOUNT for each, or a group or all to fill them up",
        )
        .offer(Offer::Several),
    ])
});

pub static REFRESH: LazyLock<Command> = LazyLock::new(|| {
    command(
        "refresh",
        "Reroll a source now, or move its next refresh",
        "refresh kesh in 3d",
        Run::Event(|args| {
            Ok(Event::Refresh {
                source: args.source()?,
                at: args.has("when").then(|| args.later("when")).transpose()?,
            })
        }),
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

fn haggle(args: &Args) -> Result<(Event, Option<TypedDice>)> {
    let (bargain, typed) = match args.words("steps") {
        [steps] => (Bargain::Steps(i8::read(&steps.text)?), None),
        words => match args.reader().roll(words)? {
            (
                Roll {
                    kind: RollKind::Contest(sides),
                    ..
                },
                typed,
            ) => (Bargain::Contest(sides.into()), typed),
            _ => {
                return refuse(
                    "a Haggle is a number of steps or a Contest",
                    "write -1, or bram wil+persuasion vs 4",
                );
            }
        },
    };
    Ok((
        Event::Haggle {
            source: args.source()?,
            bargain,
        },
        typed,
    ))
}

fn buy(args: &Args) -> Result<Event> {
    let (source, mut shares) = (args.source()?, Vec::new());
    let names_buyers = matches!(args.words("shares"), [only] if !only.text.contains('='));
    if names_buyers || args.subject("shares").is_some() {
        let buyers = match args.words("shares") {
            [only] if args.subject("shares").is_none() => args.campaign.pick_several(&only.text)?,
            _ => args.several_in("shares")?,
        };
        let shares = args
            .campaign
            .fill_everyone(args.campaign.source(source)?, &buyers);
        return Ok(Event::Buy { source, shares });
    }
    for word in args.words("shares") {
        let Some((who, amount)) = word.text.split_once('=') else {
            return refuse(
                format!("{} has no amount", quoted(&word.text)),
                "write it like bram=3",
            );
        };
        if amount.starts_with(['-', '−']) {
            return refuse(
                format!("{} is negative", quoted(&word.text)),
                "SUP cannot be sold; give 0 or more",
            );
        }
        let amount = u8::read(amount)?;
        shares.extend(
            args.campaign
                .pick_several(who)?
                .into_iter()
                .map(|id| (id, amount)),
        );
    }
    Ok(Event::Buy { source, shares })
}
