//! Commands for groups, jobs and journeys.

use std::sync::LazyLock;

use super::{Section, present};
use crate::{
    campaign::{
        Event, Porter,
        event::{Job, MarchPosition},
        fields,
    },
    command::{
        Args, Command, Offer, Param, Preset,
        param::{after, group, keyed, several, who, word, words},
        spec::{Run, command},
    },
    input::{
        Value,
        value::whole,
        words::{Word, spelt},
    },
    pages::{Page, party},
    refusal::Result,
    rules::Metres,
};

fn holder(name: &'static str) -> Param {
    word(name, "A character, or none").offer(Offer::Characters)
}

fn journey_fields() -> impl Iterator<Item = Param> {
    fields::JOURNEY.iter().map(|field| {
        let offer = if field.name == "mode" {
            Offer::Modes
        } else {
            Offer::Fixed(field.choices)
        };
        keyed(field.name, field.help).offer(offer)
    })
}

fn group_named(name: &'static str, help: &'static str) -> Param {
    word(name, help).offer(Offer::Groups)
}

pub static SECTION: Section = Section {
    title: "Party",
    commands: &[
        &SHOW, &MARCH, &NAVIGATOR, &LEADER, &HANDLER, &PORTER, &GROUP, &SPLIT, &JOIN, &MERGE,
        &JOURNEY, &MOVING, &ABANDON, &FREIGHT,
    ],
};

pub static SHOW: LazyLock<Command> = LazyLock::new(|| {
    command(
        "show",
        "Show where the party stands and what comes next",
        "show",
        Run::Page(|args| Ok(party::page(args.campaign))),
    )
    .alias(&["party", "status"])
});

pub static MARCH: LazyLock<Command> = LazyLock::new(|| {
    command(
        "march",
        "Move someone in the marching order",
        "march ysa 1",
        Run::Event(march),
    )
    .takes([
        who(),
        word("place", "A place from 1, or a step").offer(Offer::Fixed(&["up", "down"])),
    ])
});

pub static NAVIGATOR: LazyLock<Command> = LazyLock::new(|| {
    command(
        "navigator",
        "Name a group's navigator",
        "navigator bram",
        Run::Event(|args| assign_job(args, Job::Navigator)),
    )
    .takes([holder("who").preset(Preset::SelectedCharacter), group()])
});

pub static LEADER: LazyLock<Command> = LazyLock::new(|| {
    command(
        "leader",
        "Name a group's leader",
        "leader ysa",
        Run::Event(|args| assign_job(args, Job::Leader)),
    )
    .takes([holder("who").preset(Preset::SelectedCharacter), group()])
});

pub static HANDLER: LazyLock<Command> = LazyLock::new(|| {
    command(
        "handler",
        "Say who handles an animal or vehicle",
        "handler mule bram",
        Run::Event(set_handler),
    )
    .takes([
        Param {
            help: "The animal or vehicle",
            ..who()
        },
        holder("handler"),
    ])
});

pub static PORTER: LazyLock<Command> = LazyLock::new(|| {
    command(
        "porter",
        "Say who carries a group's provisions",
        "porter mule",
        Run::Event(set_porter),
    )
    .takes([
        Param {
            help: "A character, shared, or nobody",
            ..who()
        },
        group(),
    ])
});

pub static GROUP: LazyLock<Command> = LazyLock::new(|| {
    command(
        "group",
        "Edit a group's name, place, route, signals or humidity",
        "group signals=\"two whistles\"",
        Run::Event(edit_group),
    )
    .takes([group()])
    .fields(fields::GROUP, &[])
    .current(present_group)
});

pub static SPLIT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "split",
        "Send some of a group off as a new one",
        "split Scouts ysa",
        Run::Event(split),
    )
    .takes([
        word("name", "The new group's name"),
        several(),
        keyed("water", "What they take; their fair share unless given"),
        keyed("food", "What they take; their fair share unless given"),
    ])
});

pub static JOIN: LazyLock<Command> = LazyLock::new(|| {
    command(
        "join",
        "Move someone to another group, without provisions",
        "join ysa party",
        Run::Event(join),
    )
    .takes([several(), group_named("group", "The group to join")])
});

pub static MERGE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "merge",
        "Bring one group and its provisions into another",
        "merge scouts party",
        Run::Event(merge),
    )
    .takes([
        group_named("from", "The group that ends"),
        group_named(
            "group",
            "The one that remains, with its weather and journey",
        )
        .optional(),
    ])
});

pub static JOURNEY: LazyLock<Command> = LazyLock::new(|| {
    command(
        "journey",
        "Set out on a journey, or change the one under way",
        "journey to Kesh distance=120km mode=horse",
        Run::Event(edit_journey),
    )
    .alias(&["travel"])
    .takes(
        [group(), after("to", "The destination")]
            .into_iter()
            .chain(journey_fields()),
    )
    .current(present_journey)
});

pub static MOVING: LazyLock<Command> = LazyLock::new(|| {
    command(
        "moving",
        "Press on or stop, for this Shift only",
        "moving no",
        Run::Event(set_moving),
    )
    .takes([
        group(),
        word("moving", "Whether they travel in this Shift").of::<bool>(),
    ])
});

pub static ABANDON: LazyLock<Command> = LazyLock::new(|| {
    command(
        "abandon",
        "Give up a journey",
        "abandon",
        Run::Event(|args| args.group().map(Event::Abandon)),
    )
    .takes([group()])
});

pub static FREIGHT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "freight",
        "Work out the cost of rail freight",
        "freight 900kg 320km",
        Run::Page(show_freight),
    )
    .takes([word("cargo", "Its mass"), words("distance", "How far")])
});

fn march(args: &Args) -> Result<Event> {
    let place = match args.get::<String>("place")?.to_lowercase().as_str() {
        "up" => MarchPosition::Forward,
        "down" => MarchPosition::Back,
        place => MarchPosition::At(whole(place, 1, 9_999)?),
    };
    Ok(Event::March {
        who: args.who()?,
        place,
    })
}

fn assign_job(args: &Args, job: Job) -> Result<Event> {
    let holder = args.holder("who")?;
    let group = match holder {
        Some(id) => args.campaign.group_of(id)?.id,
        None => args.group()?,
    };
    Ok(Event::Job { group, job, holder })
}

fn set_handler(args: &Args) -> Result<Event> {
    Ok(Event::Handler {
        of: args.who()?,
        handler: args.holder("handler")?,
    })
}

fn set_porter(args: &Args) -> Result<Event> {
    let porter = match args.get::<String>("who")?.to_lowercase().as_str() {
        "shared" => Porter::Shared,
        "nobody" | "none" => Porter::Nobody,
        _ => Porter::One(args.who()?),
    };
    let group = match porter {
        Porter::One(id) => args.campaign.group_of(id)?.id,
        Porter::Shared | Porter::Nobody => args.group()?,
    };
    Ok(Event::Porter { group, porter })
}

fn edit_group(args: &Args) -> Result<Event> {
    Ok(Event::Group {
        group: args.group()?,
        edits: args.edits(fields::GROUP),
    })
}

fn present_group(args: &Args, field: &str) -> Option<String> {
    present(fields::GROUP, field, args.found_group()?)
}

fn split(args: &Args) -> Result<Event> {
    let all_words = [args.words("name"), args.words("who")].concat();
    if all_words.first().is_some_and(|first| first.start > 0)
        && args.campaign.name_length(&all_words) > 1
    {
        return Err(args.misused("the new group needs a name first".into()));
    }
    Ok(Event::Split {
        name: args.new_name("name")?,
        who: args.several()?,
        water: args.maybe("water")?,
        food: args.maybe("food")?,
    })
}

fn join(args: &Args) -> Result<Event> {
    Ok(Event::Join {
        who: args.several()?,
        group: args.group()?,
    })
}

fn merge(args: &Args) -> Result<Event> {
    let from = args.group_in("from")?;
    // Of two groups, the one that remains needs no naming.
    if !args.has("group")
        && let [first, second] = &args.campaign.groups[..]
    {
        let into = if first.id == from {
            second.id
        } else {
            first.id
        };
        return Ok(Event::Merge { from, into });
    }
    Ok(Event::Merge {
        from,
        into: args.group()?,
    })
}

fn edit_journey(args: &Args) -> Result<Event> {
    let mut edits = args.edits(fields::JOURNEY).or_changes();
    let mut place = args.words("to");
    // The mode and the distance may follow the place in either order.
    for _ in 0..2 {
        if !edits.has("mode")
            && let Some((before, mode)) = split_off_mode(place, args)?
        {
            place = before;
            edits = edits.with("mode", move |journey| journey.mode = mode.clone());
        }
        if !edits.has("distance")
            && let Some((before, distance)) = split_off_distance(place)
        {
            place = before;
            edits = edits.with("distance", move |journey| journey.distance = distance);
        }
    }
    let destination = match args.found_group().and_then(|group| group.journey.as_ref()) {
        _ if !args.has("to") => None,
        Some(journey) if journey.destination == spelt(place) => Some(spelt(place)),
        _ => Some(args.name_from(place)?),
    };
    Ok(Event::Journey {
        group: args.group()?,
        destination,
        edits,
    })
}

/// The place and the mode of `Kesh by horse` or `Kesh on foot`. `Stoke on Trent` is a place.
fn split_off_mode<'a>(words: &'a [Word], args: &Args) -> Result<Option<(&'a [Word], String)>> {
    let [place @ .., preposition, mode] = words else {
        return Ok(None);
    };
    if place.is_empty() || !(preposition.is("by") || preposition.is("on")) {
        return Ok(None);
    }
    match args.campaign.rules.mode(&mode.text) {
        Ok(mode) => Ok(Some((place, mode.key.clone()))),
        Err(_) if mode.text.starts_with(char::is_uppercase) => Ok(None),
        Err(refusal) => Err(refusal),
    }
}

/// The place and the distance of `Kesh 120km` or `Kesh 30 miles`. A bare number is part of a name.
fn split_off_distance(words: &[Word]) -> Option<(&[Word], Metres)> {
    (1..words.len()).find_map(|start| {
        let (place, rest) = words.split_at(start);
        let text = spelt(rest);
        if rest[0].quoted || !text.ends_with(char::is_alphabetic) {
            return None;
        }
        let distance = Metres::read(&text).ok()?;
        Some((place, distance))
    })
}

fn present_journey(args: &Args, field: &str) -> Option<String> {
    let journey = args.found_group()?.journey.as_ref()?;
    if field == "to" {
        Some(journey.destination.clone())
    } else {
        present(fields::JOURNEY, field, journey)
    }
}

fn set_moving(args: &Args) -> Result<Event> {
    Ok(Event::Moving {
        group: args.group()?,
        moving: args.get("moving")?,
    })
}

fn show_freight(args: &Args) -> Result<Page> {
    let cargo = args.get("cargo")?;
    let distance = args.get("distance")?;
    let cost = args.campaign.rules.rail_freight(cargo, distance);
    let mut page = Page::new("Rail freight");
    page.text(format!("{cargo} over {distance} costs about ${cost:.2}"));
    Ok(page)
}
