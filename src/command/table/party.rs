//! Commands for groups, jobs and journeys.

use super::present;
use crate::{
    campaign::{
        Event, Porter,
        event::{Job, MarchPosition},
        fields::{GROUP, JOURNEY},
    },
    command::{Args, Command, Offer, spec::*},
    input::value::whole,
    pages::{Page, party},
    refusal::Result,
};

fn holder(name: &'static str) -> Param {
    word(name, "A character, or none").offer(Offer::Characters)
}

fn job(a: &Args, job: Job) -> Result<Event> {
    let holder = a.holder("who")?;
    let group = holder.map_or_else(|| a.group(), |id| a.campaign.group_of(id).map(|it| it.id))?;
    Ok(Event::Job { group, job, holder })
}

fn of_group(name: &'static str, help: &'static str) -> Param {
    word(name, help).offer(Offer::Groups)
}

pub fn commands() -> Vec<Command> {
    let journey = JOURNEY.iter().map(|it| {
        keyed(it.name, it.help).offer(if it.name == "mode" {
            Offer::Modes
        } else {
            Offer::Fixed(it.choices)
        })
    });
    vec![
        command(
            "show",
            "Show where the party stands and what comes next",
            "show",
            Run::Page(|a| Ok(party::page(a.campaign))),
        )
        .alias(&["party"]),
        command(
            "march",
            "Move someone in the marching order",
            "march ysa 1",
            Run::Event(|a| {
                let place = match a.get::<String>("place")?.to_lowercase().as_str() {
                    "up" => MarchPosition::Forward,
                    "down" => MarchPosition::Back,
                    place => MarchPosition::At(whole(place, 1, 9_999)?),
                };
                Ok(Event::March {
                    who: a.who()?,
                    place,
                })
            }),
        )
        .takes([
            who(),
            word("place", "A place from 1, or a step").offer(Offer::Fixed(&["up", "down"])),
        ]),
        command(
            "navigator",
            "Name a group's navigator",
            "navigator bram",
            Run::Event(|a| job(a, Job::Navigator)),
        )
        .takes([holder("who"), group()]),
        command(
            "leader",
            "Name a group's leader",
            "leader ysa",
            Run::Event(|a| job(a, Job::Leader)),
        )
        .takes([holder("who"), group()]),
        command(
            "handler",
            "Say who handles an animal or vehicle",
            "handler mule bram",
            Run::Event(|a| {
                Ok(Event::Handler {
                    of: a.who()?,
                    handler: a.holder("handler")?,
                })
            }),
        )
        .takes([
            Param {
                help: "The animal or vehicle",
                ..who()
            },
            holder("handler"),
        ]),
        command(
            "porter",
            "Say who carries a group's provisions",
            "porter mule",
            Run::Event(|a| {
                Ok(match a.get::<String>("who")?.to_lowercase().as_str() {
                    "shared" => Event::Porter {
                        group: a.group()?,
                        porter: Porter::Shared,
                    },
                    "nobody" | "none" => Event::Porter {
                        group: a.group()?,
                        porter: Porter::Nobody,
                    },
                    _ => Event::Porter {
                        group: a.campaign.group_of(a.who()?)?.id,
                        porter: Porter::One(a.who()?),
                    },
                })
            }),
        )
        .takes([
            Param {
                help: "A character, shared, or nobody",
                ..who()
            },
            group(),
        ]),
        command(
            "group",
            "Edit a group's name, place, route, signals or humidity",
            "group signals=\"two whistles\"",
            Run::Event(|a| {
                Ok(Event::Group {
                    group: a.group()?,
                    edits: a.edits(GROUP),
                })
            }),
        )
        .takes([group()])
        .fields(GROUP, &[])
        .current(|a, name| present(GROUP, name, a.campaign.group(a.group().ok()?).ok()?)),
        command(
            "split",
            "Send some of a group off as a new one",
            "split Scouts ysa",
            Run::Event(|a| {
                Ok(Event::Split {
                    name: a.get("name")?,
                    who: a.several()?,
                    water: a.maybe("water")?,
                    food: a.maybe("food")?,
                })
            }),
        )
        .takes([
            word("name", "The new group's name"),
            several(),
            keyed("water", "What they take; their fair share unless given"),
            keyed("food", "What they take; their fair share unless given"),
        ]),
        command(
            "join",
            "Move someone to another group, without provisions",
            "join ysa party",
            Run::Event(|a| {
                Ok(Event::Join {
                    who: a.several()?,
                    group: a.group()?,
                })
            }),
        )
        .takes([several(), of_group("group", "The group to join")]),
        command(
            "merge",
            "Bring one group and its provisions into another",
            "merge scouts party",
            Run::Event(|a| {
                let from = a.campaign.groups.pick(&a.get::<String>("from")?)?;
                let other = a
                    .campaign
                    .groups
                    .iter()
                    .map(|it| it.id)
                    .find(|id| *id != from)
                    .filter(|_| a.campaign.groups.len() == 2);
                Ok(Event::Merge {
                    from,
                    into: other
                        .filter(|_| !a.has("group"))
                        .map_or_else(|| a.group(), Ok)?,
                })
            }),
        )
        .takes([
            of_group("from", "The group that ends"),
            of_group(
                "group",
                "The one that remains, with its weather and journey",
            )
            .optional(),
        ]),
        command(
            "journey",
            "Set out on a journey, or change the one under way",
            "journey to Kesh distance=120km mode=horse",
            Run::Event(|a| {
                Ok(Event::Journey {
                    group: a.group()?,
                    destination: a.maybe("to")?,
                    edits: a.edits(JOURNEY),
                })
            }),
        )
        .alias(&["travel"])
        .takes(
            [group(), after("to", "The destination")]
                .into_iter()
                .chain(journey),
        )
        .current(|a, name| {
            let journey = a.campaign.group(a.group().ok()?).ok()?.journey.as_ref()?;
            if name == "to" {
                Some(journey.destination.clone())
            } else {
                present(JOURNEY, name, journey)
            }
        }),
        command(
            "moving",
            "Press on or stop, for this Shift only",
            "moving no",
            Run::Event(|a| {
                Ok(Event::Moving {
                    group: a.group()?,
                    moving: a.get("moving")?,
                })
            }),
        )
        .takes([
            group(),
            word("moving", "Whether they travel in this Shift").of::<bool>(),
        ]),
        command(
            "abandon",
            "Give up a journey",
            "abandon",
            Run::Event(|a| a.group().map(Event::Abandon)),
        )
        .takes([group()]),
        command(
            "freight",
            "Work out the cost of rail freight",
            "freight 900kg 320km",
            Run::Page(|a| {
                let (cargo, distance) = (a.get("cargo")?, a.get("distance")?);
                let mut page = Page::new("Rail freight");
                page.text(format!(
                    "{cargo} over {distance} costs about ${:.2}",
                    a.campaign.rules.rail_freight(cargo, distance)
                ));
                Ok(page)
            }),
        )
        .takes([word("cargo", "Its mass"), words("distance", "How far")]),
    ]
}
