//! Commands for groups and their jobs.

use std::sync::LazyLock;

use super::{Section, present};
use crate::{
    campaign::{
        Event, Porter,
        event::{Job, MarchPosition},
        fields,
    },
    command::{
        Args, Command, Offer, Param, Preset, Span,
        param::{group, keyed, several, who, word},
        spec::{Run, command},
    },
    input::{value::whole, words::spelt},
    pages::party,
    refusal::Result,
};

fn holder(name: &'static str) -> Param {
    word(name, "A character, or none").offer(Offer::Characters)
}

fn group_named(name: &'static str, help: &'static str) -> Param {
    word(name, help).offer(Offer::Groups)
}

pub static SECTION: Section = Section {
    title: "Party",
    commands: &[
        &SHOW, &MARCH, &NAVIGATOR, &LEADER, &HANDLER, &PORTER, &GROUP, &SPLIT, &JOIN, &MERGE,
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
    .takes([
        group(),
        keyed("place", "Where they are; a new name makes a place").offer(Offer::Places),
    ])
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
        several().span(Span::Words),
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
        place: args
            .maybe::<Option<String>>("place")?
            .map(Option::unwrap_or_default),
        edits: args.edits(fields::GROUP),
    })
}

fn present_group(args: &Args, field: &str) -> Option<String> {
    let group = args.found_group()?;
    if field == "place" {
        return Some(args.campaign.spot_name(group.spot()?).into());
    }
    present(fields::GROUP, field, group)
}

fn split(args: &Args) -> Result<Event> {
    let all_words = [args.words("name"), args.words("who")].concat();
    if !args.is_from_a_form
        && (args.campaign.name_length(&all_words) > 1
            || args
                .campaign
                .characters
                .named(&spelt(args.words("name")))
                .is_some())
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
