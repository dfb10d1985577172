//! Commands for damage, falls, fire, smoke and conditions.

use super::{present, subject};
use crate::{
    campaign::{Condition, Event, event::Breath, fields::CONDITION, roll::Approach},
    command::{Args, Command, Offer, spec::*},
    input::{Value, lookup, value::whole},
    refusal::{Result, refuse},
    rules::{
        Duration, Instant, Metres,
        burns::{Contact, Location, Rating},
        falls::Landing,
        smoke::Gas,
    },
};

fn location() -> Param {
    word("location", "The Hit Location").of::<Location>()
}

fn test(help: &'static str) -> Param {
    after("test", help).offer(Offer::Roll)
}

fn approach(a: &Args) -> Result<Approach> {
    a.reader().approach(a.words("test"))
}

/// Only whole metres count, and a bare number is metres here.
fn height(a: &Args) -> Result<Metres> {
    let text = a.get::<String>("height")?.to_lowercase();
    let number = ["metres", "meters", "m"]
        .iter()
        .find_map(|unit| text.strip_suffix(unit))
        .unwrap_or(&text);
    let thousandths = Metres::read(number)
        .or_else(|_| refuse(format!("{text} is not a height"), "write it like 7m"))?;
    Ok(Metres(thousandths.0 / 1000))
}

fn positive(time: Duration) -> Result<Duration> {
    if time > Duration::ZERO {
        Ok(time)
    } else {
        refuse("the time is zero", "give one like 1m")
    }
}

pub fn commands() -> Vec<Command> {
    vec![
        command(
            "damage",
            "Deal traumatic damage to Stamina",
            "damage bram 3",
            Run::Event(|a| {
                Ok(Event::Damage {
                    who: a.several()?,
                    amount: a.get("amount")?,
                })
            }),
        )
        .takes([several(), word("amount", "How much")]),
        command(
            "fall",
            "Resolve a fall or a jump, with its mitigation Test",
            "fall bram 7m",
            Run::Event(|a| {
                let landing = match (a.has("jump"), a.has("helpless")) {
                    (true, true) => return refuse("a prepared jump is not helpless", "choose one"),
                    (true, _) => Landing::Jump,
                    (_, true) => Landing::Helpless,
                    _ => Landing::Slip,
                };
                Ok(Event::Fall {
                    who: a.several()?,
                    height: height(a)?,
                    landing,
                    test: approach(a)?,
                })
            }),
        )
        .takes([
            several(),
            words("height", "In metres"),
            flag("jump", "A prepared landing"),
            flag("helpless", "They cannot react, so there is no Test"),
            test("Modifiers such as +gear, or another pool than AGI + Maneuver"),
        ])
        .tests(),
        command(
            "burn",
            "Resolve a burn",
            "burn ysa left-arm rating=2 turns=1 armoured",
            Run::Event(|a| {
                let turns = a
                    .text("turns")
                    .map_or(Ok(1), |turns| whole(turns, 1, 9_999))?;
                let contact = Contact {
                    rating: a.get("rating")?,
                    turns,
                    armoured: a.has("armoured"),
                    capable: a.has("capable"),
                };
                Ok(Event::Burn {
                    who: a.who()?,
                    location: a.get("location")?,
                    contact,
                })
            }),
        )
        .takes([
            who(),
            location(),
            keyed("rating", "1 hot surface, 2 scald, 3 flame, 4 molten")
                .of::<Rating>()
                .required(),
            keyed("turns", "Turns in a row; 1 unless given"),
            flag("armoured", "The location has at least 1 AV"),
            flag("capable", "The source can burn to the fourth degree"),
        ])
        .rolls(),
        command(
            "ignite",
            "Set clothing alight; it burns when a Turn passes",
            "ignite ysa torso",
            Run::Event(|a| {
                Ok(Event::Ignite {
                    who: a.who()?,
                    location: a.or("location", Location::Torso)?,
                })
            }),
        )
        .takes([who(), location().optional()]),
        command(
            "extinguish",
            "Put someone out",
            "extinguish ysa",
            Run::Event(|a| {
                Ok(Event::Extinguish {
                    who: a.who()?,
                    test: a.has("test").then(|| approach(a)).transpose()?,
                })
            }),
        )
        .takes([
            who(),
            test("Their pool, if it is in doubt: agi+athletics -1"),
        ])
        .tests(),
        command(
            "care",
            "Give a burn definitive care, or change its healing time",
            "care ysa left-arm 20d",
            Run::Event(|a| {
                Ok(Event::Care {
                    who: a.who()?,
                    location: a.get("location")?,
                    heals_in: positive(a.get("time")?)?,
                })
            }),
        )
        .takes([
            who(),
            location(),
            words("time", "How long it takes to heal"),
        ]),
        command(
            "infection",
            "Roll an infection check, with the burn's penalty counted once",
            "infection ysa left-arm test end+wil",
            Run::Event(|a| {
                Ok(Event::Infection {
                    who: a.who()?,
                    location: a.get("location")?,
                    test: approach(a)?,
                })
            }),
        )
        .takes([
            who(),
            location(),
            test("The pool that your Injury rules give").required(),
        ])
        .tests(),
        command(
            "smoke",
            "Apply time spent in smoke or gas; the clock does not move",
            "smoke ysa 8m hold",
            Run::Event(|a| {
                let gas = Gas {
                    loss: a.or("loss", Gas::SMOKE.loss)?,
                    every: positive(a.or("every", Gas::SMOKE.every)?)?,
                };
                Ok(Event::Smoke {
                    who: a.several()?,
                    time: a.get("time")?,
                    gas,
                    breath: if a.has("hold") {
                        Breath::Hold
                    } else {
                        Breath::Breathe
                    },
                })
            }),
        )
        .alias(&["gas"])
        .takes([
            several(),
            words(
                "time",
                "How long, such as 4m; only whole minutes cost Stamina",
            ),
            flag("hold", "They hold their breath while they can"),
            keyed("loss", "Stamina each interval; 1 unless given"),
            keyed("every", "The interval; 1m unless given"),
        ]),
        command(
            "breath",
            "Start holding breath; the clock stops when it runs out",
            "breath bram",
            Run::Event(|a| {
                Ok(Event::Breath {
                    who: a.several()?,
                    breath: if a.has("release") {
                        Breath::Breathe
                    } else {
                        Breath::Hold
                    },
                })
            }),
        )
        .takes([several(), flag("release", "They breathe again")]),
        command(
            "condition",
            "Give a condition of your own, or change one",
            "condition bram Sprain dice=1 scope=physical until=3d",
            Run::Event(|a| {
                let mut edits = a.edits(CONDITION);
                if edits
                    .text("until")
                    .is_some_and(|text| Option::<Instant>::read(text) != Ok(None))
                {
                    let until = a.later("until")?.max(a.campaign.now + Duration::TURN);
                    edits = edits.with("until", move |condition| condition.until = Some(until));
                }
                Ok(Event::Condition {
                    who: a.several()?,
                    name: a.get("name")?,
                    edits,
                })
            }),
        )
        .takes([several(), name("name", "What to call it")])
        .fields(CONDITION, &[])
        .current(|a, field| {
            let known = subject(a)?.afflictions.conditions.iter().find(|it| {
                a.text("name")
                    .is_some_and(|name| lookup::same(&it.name, name))
            });
            present(CONDITION, field, known.unwrap_or(&Condition::new("")))
        }),
        command(
            "cure",
            "End a condition or a burn",
            "cure bram sprain",
            Run::Event(|a| {
                Ok(Event::Cure {
                    who: a.several()?,
                    name: a.get("condition")?,
                })
            }),
        )
        .takes([
            several(),
            name("condition", "Its name").offer(Offer::Curable),
        ]),
    ]
}
