//! The command for a group's weather.

use std::sync::LazyLock;

use crate::{
    campaign::{
        Event, Front,
        event::{Term, WeatherChange, WorldEvent},
    },
    command::{
        Args, Command, Offer,
        param::{after, flag, group, words},
        spec::{Run, command},
    },
    input::{Value, words::quote},
    refusal::{Result, refuse},
    rules::{Celsius, Duration, Instant, weather::Sky},
};

pub static TEMP: LazyLock<Command> = LazyLock::new(|| {
    command(
        "temp",
        "Set a group's temperature, script it for a date, or leave it to the climate",
        "temp 20 33 42 25",
        Run::Event(set_weather),
    )
    .alias(&["weather"])
    .takes([
        group(),
        words("celsius", "One, one for each Shift, or a word")
            .offer(Offer::Fixed(&["climate", "reroll", "dry", "rain", "storm"])),
        flag("once", "For this Shift only"),
        after(
            "from",
            "The date on which scripted weather begins; now unless given",
        ),
        after("for", "How long it lasts; a Day unless given"),
    ])
    .current(present_weather)
});

fn set_weather(args: &Args) -> Result<Event> {
    let group = args.group()?;
    let is_scripted = args.has("from") || args.has("for");
    let change = match args.get::<String>("celsius")?.to_lowercase().as_str() {
        "climate" if args.has("from") => WeatherChange::Unscript(start(args)?.floor(Duration::DAY)),
        "climate" => WeatherChange::BackToClimate,
        "reroll" => WeatherChange::Reroll,
        "dry" | "clear" => WeatherChange::Sky(Sky::Dry),
        "rain" | "snow" => WeatherChange::Sky(Sky::Rain),
        "storm" => WeatherChange::Sky(Sky::Storm),
        _ if is_scripted => WeatherChange::Script(front(args)?),
        _ => {
            let term = if args.has("once") {
                Term::Once
            } else {
                Term::Standing
            };
            return Ok(Event::Weather {
                group,
                pattern: temperatures(args, "celsius")?,
                term,
            });
        }
    };
    if args.has("once")
        || (is_scripted
            && !matches!(
                change,
                WeatherChange::Script(_) | WeatherChange::Unscript(_)
            ))
    {
        return refuse(
            "only temperatures are given a time, and only one",
            "write it like `temp -6 from 15 Septar for 3d`",
        );
    }
    Ok(Event::World(WorldEvent::Weather { group, change }))
}

fn front(args: &Args) -> Result<Front> {
    let from = start(args)?;
    let until = from + args.or("for", Duration::DAY)?;
    if until <= from {
        return refuse("the weather would last no time", "give one like `for 3d`");
    }
    Ok(Front {
        from,
        until,
        pattern: temperatures(args, "celsius")?,
    })
}

/// Today's date means now, and not a year on.
fn start(args: &Args) -> Result<Instant> {
    let now = args.campaign.now;
    let today = [
        now.day_and_month(),
        now.with_year(),
        "today".into(),
        "now".into(),
    ];
    match args.text("from") {
        Some(text) if !today.iter().any(|today| today.eq_ignore_ascii_case(text)) => {
            args.later("from")
        }
        _ => Ok(now),
    }
}

/// Temperatures that hold until they are changed, or `climate`.
pub(super) fn standing_weather(args: &Args, field: &str) -> Result<Event> {
    let group = args.group()?;
    if args.get::<String>(field)?.eq_ignore_ascii_case("climate") {
        return Ok(Event::World(WorldEvent::Weather {
            group,
            change: WeatherChange::BackToClimate,
        }));
    }
    Ok(Event::Weather {
        group,
        pattern: temperatures(args, field)?,
        term: Term::Standing,
    })
}

fn present_weather(args: &Args, field: &str) -> Option<String> {
    present_pattern(args).filter(|_| field == "celsius")
}

pub(super) fn present_pattern(args: &Args) -> Option<String> {
    let group = args.found_group()?;
    if args.campaign.zone_of(group).is_some() && !group.has_typed_weather() {
        return Some("climate".into());
    }
    Some(group.weather.write())
}

fn temperatures(args: &Args, field: &str) -> Result<[Celsius; 4]> {
    let mut text = args.get::<String>(field)?.to_lowercase().replace('°', "");
    for (word, unit) in [
        (" degrees", ""),
        (" fahrenheit", "f"),
        (" celsius", "c"),
        (" f", "f"),
        (" c", "c"),
    ] {
        text = text.replace(word, unit);
    }
    let pattern = <[Celsius; 4]>::read(&text).map_err(|refusal| refusal.at(field))?;
    let values = text
        .split([' ', ',', '/'])
        .filter(|value| !value.is_empty());
    if text.contains('f') && values.clone().any(|value| !value.ends_with(['f', 'c'])) {
        return refuse(
            "only some of them are in Fahrenheit",
            "give each its unit, like `temp 60F 80F 95F 70F`",
        );
    }
    // `-5` is a temperature, so `+5` cannot be taken for a change.
    if text.starts_with('+') && values.count() == 1 {
        let group = args.campaign.group(args.group()?)?;
        let now = args.campaign.weather(group).temperature;
        let whose = args
            .text("group")
            .map(|name| quote(name) + " ")
            .unwrap_or_default();
        let example = if text.contains('f') {
            now.0
        } else {
            now.0 + pattern[0].0
        };
        return refuse(
            format!("{text} could be a temperature or a change from {now}"),
            format!("give the new one with no sign, like `temp {whose}{example}`"),
        );
    }
    Ok(pattern)
}
