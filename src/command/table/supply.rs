//! Commands for Supply Sources.

use super::present;
use crate::{
    campaign::{
        Event, Request, SourceCondition,
        event::Bargain,
        fields::SOURCE,
        roll::{Roll, RollKind},
    },
    command::{Args, Command, Offer, spec::*},
    input::{Value, lookup, value::whole},
    pages::supply,
    refusal::{Result, refuse},
    rules::supply::SupplyDie,
    wording::quoted,
};

fn source() -> Param {
    word("source", "A Supply Source").offer(Offer::Sources)
}

fn level(a: &Args) -> Result<Option<usize>> {
    let levels = &a.campaign.rules.supply_levels;
    let read = |text: &str| match text.starts_with(char::is_alphabetic) {
        true => lookup::pick(
            "Supply Level",
            text,
            levels.iter().map(|level| level.name.as_str()).zip(0..),
        ),
        false => whole(text, 1, levels.len() as i64).map(|level: usize| level - 1),
    };
    a.text("level").map(read).transpose()
}

pub fn commands() -> Vec<Command> {
    vec![
        command(
            "source",
            "Open a Supply Source and roll its stock, or edit one",
            "source Tarn availability=d8 price=d6",
            Run::Event(|a| {
                Ok(Event::Source {
                    name: a.get("source")?,
                    level: level(a)?,
                    edits: a.edits(SOURCE),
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
        .fields(SOURCE, &[])
        .rolls()
        .current(|a, name| {
            present(
                SOURCE,
                name,
                a.campaign.sources.iter().find(|it| {
                    a.text("source")
                        .is_some_and(|typed| lookup::same(&it.name, typed))
                })?,
            )
        }),
        command(
            "find",
            "Roll the free SUP of something foraged or scavenged",
            "find Wreck d4",
            Run::Event(|a| {
                Ok(Event::Find {
                    name: a.get("name")?,
                    die: a.or("die", SupplyDie::D6)?,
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
        .rolls(),
        command(
            "market",
            "Step a source's dice for a named reason; no steps ends it",
            "market kesh raid availability=-1",
            Run::Event(|a| {
                let condition = SourceCondition {
                    name: a.get("condition")?,
                    availability: a.or("availability", 0)?,
                    price: a.or("price", 0)?,
                };
                Ok(Event::Market {
                    source: a.source()?,
                    condition,
                })
            }),
        )
        .takes([
            source(),
            name("condition", "Such as raid or monopoly"),
            keyed("availability", "Steps; up is more stock"),
            keyed("price", "Steps; up is dearer"),
        ]),
        command(
            "haggle",
            "Make the party's one Haggle",
            "haggle kesh -1",
            Run::Request(haggle),
        )
        .takes([
            source(),
            text(
                "steps",
                "Price steps such as -1, or a Contest: bram wil+persuasion vs 4",
            )
            .offer(Offer::Roll),
        ]),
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
        ]),
        command(
            "refresh",
            "Reroll a source now, or move its next refresh",
            "refresh kesh in 3d",
            Run::Event(|a| {
                Ok(Event::Refresh {
                    source: a.source()?,
                    at: a.has("when").then(|| a.later("when")).transpose()?,
                })
            }),
        )
        .takes([
            source(),
            words("when", "A duration or a date; now unless given").optional(),
        ])
        .rolls(),
        command(
            "close",
            "Remove a source",
            "close kesh",
            Run::Event(|a| a.source().map(Event::Close)),
        )
        .takes([source()]),
        command(
            "supply",
            "Show sources, provisions, SUP and loads",
            "supply",
            Run::Page(|a| Ok(supply::page(a.campaign))),
        ),
    ]
}

fn haggle(a: &Args) -> Result<Request> {
    let (bargain, typed) = match a.words("steps") {
        [steps] => (Bargain::Steps(i8::read(&steps.text)?), None),
        words => match a.reader().roll(words)? {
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
    Ok(Request {
        typed,
        ..Event::Haggle {
            source: a.source()?,
            bargain,
        }
        .into()
    })
}

fn buy(a: &Args) -> Result<Event> {
    let (source, mut shares) = (a.source()?, Vec::new());
    if let [only] = a.words("shares")
        && !only.text.contains('=')
    {
        return Ok(Event::Buy {
            source,
            shares: a.campaign.fill_everyone(
                a.campaign.source(source)?,
                &a.campaign.pick_several(&only.text)?,
            ),
        });
    }
    for word in a.words("shares") {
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
            a.campaign
                .pick_several(who)?
                .into_iter()
                .map(|id| (id, amount)),
        );
    }
    Ok(Event::Buy { source, shares })
}
