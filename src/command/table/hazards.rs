//! Commands for damage, falls, fire, smoke and conditions.

use std::sync::LazyLock;

use super::{Section, present};
use crate::{
    campaign::{Condition, Event, event::Breath, fields, roll::Approach},
    command::{
        Args, Command, Offer, Param,
        param::{after, flag, keyed, name, several, who, word, words},
        spec::{Run, command},
    },
    input::{Value, lookup, value::whole},
    refusal::{Result, refuse},
    rules::{
        Duration, Instant, Metres,
        burns::{Contact, Location, Rating},
        falls::Landing,
        number::{scaled, split_number},
        smoke::Gas,
    },
};

fn location() -> Param {
    word("location", "The Hit Location").of::<Location>()
}

fn test(help: &'static str) -> Param {
    after("test", help).offer(Offer::Roll)
}

pub static SECTION: Section = Section {
    title: "Hazards",
    commands: &[
        &DAMAGE,
        &FALL,
        &BURN,
        &IGNITE,
        &EXTINGUISH,
        &CARE,
        &INFECTION,
        &SMOKE,
        &BREATH,
        &CONDITION,
        &CURE,
    ],
};

pub static DAMAGE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "damage",
        "Deal traumatic damage to Stamina",
        "damage bram 3",
        Run::Event(damage),
    )
    .takes([several(), word("amount", "How much")])
});

pub static FALL: LazyLock<Command> = LazyLock::new(|| {
    command(
        "fall",
        "Resolve a fall or a jump, with its mitigation Test",
        "fall bram 7m",
        Run::Event(fall),
    )
    .takes([
        several(),
        words("height", "In metres"),
        flag("jump", "A prepared landing"),
        flag("helpless", "They cannot react, so there is no Test"),
        test("Modifiers such as +gear, or another pool than AGI + Maneuver"),
    ])
    .tests()
});

pub static BURN: LazyLock<Command> = LazyLock::new(|| {
    command(
        "burn",
        "Resolve a burn",
        "burn ysa left-arm rating=2 turns=1 armoured",
        Run::Event(burn),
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
    .rolls()
});

pub static IGNITE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "ignite",
        "Set clothing alight; it burns when a Turn passes",
        "ignite ysa torso",
        Run::Event(ignite),
    )
    .takes([who(), location().optional()])
});

pub static EXTINGUISH: LazyLock<Command> = LazyLock::new(|| {
    command(
        "extinguish",
        "Put someone out",
        "extinguish ysa",
        Run::Event(extinguish),
    )
    .takes([
        who(),
        test("Their pool, if it is in doubt: agi+athletics -1"),
    ])
    .tests()
});

pub static CARE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "care",
        "Give a burn definitive care, or change its healing time",
        "care ysa left-arm 20d",
        Run::Event(care),
    )
    .takes([
        who(),
        location(),
        words("time", "How long it takes to heal"),
    ])
});

pub static INFECTION: LazyLock<Command> = LazyLock::new(|| {
    command(
        "infection",
        "Roll an infection check, with the burn's penalty counted once",
        "infection ysa left-arm test end+wil",
        Run::Event(check_infection),
    )
    .takes([
        who(),
        location(),
        test("The pool that your Injury rules give").required(),
    ])
    .tests()
});

pub static SMOKE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "smoke",
        "Apply time spent in smoke or gas; the clock does not move",
        "smoke ysa 8m hold",
        Run::Event(smoke),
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
    ])
});

pub static BREATH: LazyLock<Command> = LazyLock::new(|| {
    command(
        "breath",
        "Start holding breath; the clock stops when it runs out",
        "breath bram",
        Run::Event(set_breath),
    )
    .takes([several(), flag("release", "They breathe again")])
});

pub static CONDITION: LazyLock<Command> = LazyLock::new(|| {
    command(
        "condition",
        "Give a condition of your own, or change one",
        "condition bram Sprain dice=1 scope=physical until=3d",
        Run::Event(set_condition),
    )
    .takes([several(), name("name", "What to call it")])
    .fields(fields::CONDITION, &[])
    .current(present_condition)
});

pub static CURE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "cure",
        "End a condition or a burn",
        "cure bram sprain",
        Run::Event(cure),
    )
    .takes([
        several(),
        name("condition", "Its name").offer(Offer::Curable),
    ])
});

fn damage(args: &Args) -> Result<Event> {
    Ok(Event::Damage {
        who: args.several()?,
        amount: args.get("amount")?,
    })
}

fn fall(args: &Args) -> Result<Event> {
    let landing = landing(args)?;
    Ok(Event::Fall {
        who: args.several()?,
        height: height(args)?,
        landing,
        test: approach(args)?,
    })
}

fn landing(args: &Args) -> Result<Landing> {
    let jumps = args.has("jump");
    let is_helpless = args.has("helpless");
    if jumps && is_helpless {
        refuse("a prepared jump is not helpless", "choose one")
    } else if jumps {
        Ok(Landing::Jump)
    } else if is_helpless {
        Ok(Landing::Helpless)
    } else {
        Ok(Landing::Slip)
    }
}

/// Only whole metres count, and a bare number is metres here.
fn height(args: &Args) -> Result<Metres> {
    let text = args.get::<String>("height")?.to_lowercase();
    let (number, unit) = split_number(&text);
    let unit = if unit.is_empty() { "m" } else { unit };
    // A thousand times the height keeps its fraction, so that it is not rounded up.
    match scaled(number, 1000)
        .and_then(|thousandfold| Metres::read(&format!("{thousandfold}{unit}")))
    {
        Ok(Metres(thousandfold)) => Ok(Metres(thousandfold / 1000)),
        Err(_) => refuse(format!("{text} is not a height"), "write it like 7m"),
    }
}

fn approach(args: &Args) -> Result<Approach> {
    args.reader().approach(args.words("test"))
}

fn burn(args: &Args) -> Result<Event> {
    let turns = match args.text("turns") {
        Some(text) => whole(text, 1, 9_999)?,
        None => 1,
    };
    let contact = Contact {
        rating: args.get("rating")?,
        turns,
        armoured: args.has("armoured"),
        capable: args.has("capable"),
    };
    Ok(Event::Burn {
        who: args.who()?,
        location: args.get("location")?,
        contact,
    })
}

fn ignite(args: &Args) -> Result<Event> {
    Ok(Event::Ignite {
        who: args.who()?,
        location: args.or("location", Location::Torso)?,
    })
}

fn extinguish(args: &Args) -> Result<Event> {
    let who = args.who()?;
    let test = if args.has("test") {
        Some(approach(args)?)
    } else {
        None
    };
    Ok(Event::Extinguish { who, test })
}

fn care(args: &Args) -> Result<Event> {
    Ok(Event::Care {
        who: args.who()?,
        location: args.get("location")?,
        heals_in: positive(args.get("time")?)?,
    })
}

fn positive(time: Duration) -> Result<Duration> {
    if time > Duration::ZERO {
        Ok(time)
    } else {
        refuse("the time is zero", "give one like 1m")
    }
}

fn check_infection(args: &Args) -> Result<Event> {
    Ok(Event::Infection {
        who: args.who()?,
        location: args.get("location")?,
        test: approach(args)?,
    })
}

fn smoke(args: &Args) -> Result<Event> {
    let gas = Gas {
        loss: args.or("loss", Gas::SMOKE.loss)?,
        every: positive(args.or("every", Gas::SMOKE.every)?)?,
    };
    Ok(Event::Smoke {
        who: args.several()?,
        time: args.get("time")?,
        gas,
        breath: if args.has("hold") {
            Breath::Hold
        } else {
            Breath::Breathe
        },
    })
}

fn set_breath(args: &Args) -> Result<Event> {
    Ok(Event::Breath {
        who: args.several()?,
        breath: if args.has("release") {
            Breath::Breathe
        } else {
            Breath::Hold
        },
    })
}

fn set_condition(args: &Args) -> Result<Event> {
    let mut edits = args.edits(fields::CONDITION);
    // The field reads only whole dates, so an end such as `3d` is worked out here.
    if let Some(text) = edits.text("until")
        && Option::<Instant>::read(text) != Ok(None)
    {
        let until = args.later("until")?.max(args.campaign.now + Duration::TURN);
        edits = edits.with("until", move |condition| condition.until = Some(until));
    }
    Ok(Event::Condition {
        who: args.several()?,
        name: condition_name(args)?,
        edits,
    })
}

fn known_condition<'a>(args: &Args<'a>) -> Option<&'a Condition> {
    let conditions = &args.first_character()?.afflictions.conditions;
    let names = conditions.iter().map(|condition| condition.name.as_str());
    conditions.get(lookup::position(names, args.text("name")?)?)
}

fn present_condition(args: &Args, field: &str) -> Option<String> {
    args.first_character()?;
    let new = Condition::new("");
    present(
        fields::CONDITION,
        field,
        known_condition(args).unwrap_or(&new),
    )
}

fn cure(args: &Args) -> Result<Event> {
    Ok(Event::Cure {
        who: args.several()?,
        name: args.get("condition")?,
    })
}

/// A number at the end of a condition's name is rather its dice.
fn condition_name(args: &Args) -> Result<String> {
    if known_condition(args).is_some() {
        return args.get("name");
    }
    args.unnumbered_name(args.words("name"))
}
