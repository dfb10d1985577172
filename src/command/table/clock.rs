//! Commands that move or read the clock.

use std::sync::LazyLock;

use super::Section;
use crate::{
    campaign::{Campaign, CharacterId, Event, Reminder, event::Stops},
    command::{
        Args, Command, Offer, Operation, Param, Plan, Preset, Slot, Span, Subject,
        amounts::sample_duration,
        args::is_later,
        param::{after, flag, text, word, words},
        roll::take_typed,
        spec::{Rolled, Run, command},
    },
    dice::{TypedDice, has_dice},
    input::{
        Value, lookup,
        words::{Word, spelt},
    },
    pages::{Page, clock},
    refusal::{Result, refuse},
    rules::{
        Duration, Grams, Instant, Metres, Millilitres, Sp, time_of_day::read_time, when::When,
    },
};

fn stop_flags() -> [Param; 2] {
    [
        flag("nonstop", "Pass the stops, and roll for everyone"),
        flag("auto", "Roll for everyone, but heed the other stops"),
    ]
}

fn change() -> Param {
    text(
        "change",
        "night, strip, half or any commands, with ; between",
    )
}

pub static SECTION: Section = Section {
    title: "Clock",
    commands: &[
        &NEXT, &ADVANCE, &CONTINUE, &HALT, &DATE, &REMIND, &FORGET, &CALENDAR, &SPAN, &FORECAST,
        &ADOPT,
    ],
};

pub static NEXT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "next",
        "Go to the start of the next Shift",
        "next",
        Run::Event(next_shift),
    )
    .alias(&["n"])
    .takes(stop_flags())
    .tests()
});

pub static ADVANCE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "advance",
        "Move the clock, through travel or downtime, applying every rule",
        "advance 90m",
        Run::Event(advance),
    )
    .alias(&["a", "wait"])
    .takes([words(
        "time",
        "3 turns · 90m · 2 shifts · 3d · 1w · 1mo · to 0600 · to 14 Septar",
    )])
    .takes(stop_flags())
    .tests()
});

pub static CONTINUE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "continue",
        "Go on after a stop",
        "continue",
        Run::EventWithDice(resume),
    )
    .alias(&["c"])
    .takes(stop_flags())
    .takes([text(
        "dice",
        "For awaited Tests: bram sixes 1 ysa rolled 1 1 4. The app rolls the rest",
    )
    .optional()
    .offer(Offer::Characters)])
});

pub static HALT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "halt",
        "Give up the rest of a stopped advance",
        "halt",
        Run::Event(|_| Ok(Event::Halt)),
    )
});

pub static DATE: LazyLock<Command> = LazyLock::new(|| {
    command(
        "date",
        "Set the date without simulating; timers keep the time that they had left",
        "date 3 Octar 0600",
        Run::Event(set_date),
    )
    .takes([words("date", "A date, a time or both")])
});

pub static REMIND: LazyLock<Command> = LazyLock::new(|| {
    command(
        "remind",
        "Set a reminder, which stops the clock",
        "remind 14 Septar 0900 every 1w the caravan is due",
        Run::Event(remind),
    )
    .takes([
        word("when", "A time, a date, or a duration from now")
            .span(Span::Longest(is_later))
            .preset(Preset::Day),
        after("every", "How often it repeats").span(Span::Longest(|text| {
            Duration::read(&sample_duration(text)).is_ok()
        })),
        text("text", "What to remember"),
    ])
});

pub static FORGET: LazyLock<Command> = LazyLock::new(|| {
    command(
        "forget",
        "Remove a reminder",
        "forget the caravan",
        Run::Event(forget),
    )
    .takes([text("reminder", "How its text begins").offer(Offer::Reminders)])
});

pub static CALENDAR: LazyLock<Command> = LazyLock::new(|| {
    command(
        "calendar",
        "Show a Month and what falls due in it",
        "calendar 1 Octar",
        Run::Page(show_calendar),
    )
    .takes([words("date", "A Month, or any date in it").optional()])
});

pub static SPAN: LazyLock<Command> = LazyLock::new(|| {
    command(
        "span",
        "Show a duration, or the time to a date, in Days, local years and Cycles",
        "span 274y",
        Run::Page(show_span),
    )
    .alias(&["age"])
    .takes([words("time", "A duration, or a date in the past or future")])
});

pub static FORECAST: LazyLock<Command> = LazyLock::new(|| {
    command(
        "forecast",
        "Play the standing orders forward 2,000 times; saves nothing",
        "forecast 5d with night; strip",
        Run::Operation(forecast),
    )
    .takes([
        words(
            "time",
            "How far ahead; the journey's end, or 5 Days, unless given",
        )
        .optional(),
        Param {
            name: "with",
            slot: Slot::After,
            ..change().optional()
        },
    ])
});

pub static ADOPT: LazyLock<Command> = LazyLock::new(|| {
    command(
        "adopt",
        "Make a forecast's change for real, as one undo step",
        "adopt night; strip",
        Run::Operation(adopt),
    )
    .takes([change()])
});

fn next_shift(args: &Args) -> Result<Event> {
    Ok(Event::NextShift { stops: stops(args) })
}

fn stops(args: &Args) -> Stops {
    if args.has("nonstop") {
        Stops::Nonstop
    } else if args.has("auto") {
        Stops::Auto
    } else {
        Stops::default()
    }
}

/// Where to go forward to. Without `to`, `1:30` could as well be a length of time.
fn target(args: &Args) -> Result<Instant> {
    let text = args.text("time").unwrap_or_default().to_lowercase();
    let figures = ["by ", "for ", "in "]
        .iter()
        .find_map(|word| text.strip_prefix(word))
        .unwrap_or(&text);
    let is_figures = figures
        .chars()
        .all(|letter| letter.is_ascii_digit() || matches!(letter, ':' | '.'));
    if is_figures && When::parse(figures).is_ok() {
        let length = match figures.split_once(':') {
            Some((hours, minutes)) if minutes.len() == 2 => Some(format!("{hours}h{minutes}m")),
            Some(_) => None,
            None if figures.contains('.') => Some(format!("{figures}h")),
            None if figures.len() < 4 => Some(format!("{figures}m")),
            None => None,
        };
        if let Some(length) = length {
            return refuse(
                format!("{figures} could be a duration or a time of day"),
                format!("write `{length}` or `to {figures}`"),
            );
        }
    }
    args.later("time")
}

fn advance(args: &Args) -> Result<Event> {
    Ok(Event::Advance {
        to: target(args)?,
        stops: stops(args),
    })
}

fn resume(args: &Args) -> Result<Rolled> {
    let mut words = args.words("dice");
    let mut stops = stops(args);
    // The dice take the rest of the line, so a flag that follows them is among their words.
    if let Some((last, rest)) = words.split_last()
        && (last.is("nonstop") || last.is("auto"))
    {
        stops = Stops::read(&last.text)?;
        words = rest;
    }
    let unnamed_dice = take_typed(&mut words)?;
    let dice = dice_by_character(args.campaign, words)?;
    Ok((Event::Continue { stops, dice }, unnamed_dice))
}

/// Reads `bram sixes 1 ysa rolled 1 1 4`.
fn dice_by_character(
    campaign: &Campaign,
    mut words: &[Word],
) -> Result<Vec<(CharacterId, TypedDice)>> {
    let mut dice = Vec::new();
    while let Some((who, rest)) = words.split_first() {
        words = rest;
        let id = campaign.pick_character(&who.text)?;
        let Some(typed) = take_typed(&mut words)? else {
            return refuse(
                format!("no dice follow {}", who.text),
                "add `sixes N` or `rolled FACES`",
            );
        };
        dice.push((id, typed));
    }
    Ok(dice)
}

fn set_date(args: &Args) -> Result<Event> {
    let when = When::parse(&args.get::<String>("date")?)?;
    let time = when.around(args.campaign.now, args.campaign.rules.month_start)?;
    Ok(Event::SetDate(time))
}

fn remind(args: &Args) -> Result<Event> {
    check_text_is_whole(args)?;
    let time = args.later("when")?;
    if time <= args.campaign.now {
        return refuse("that is now", "give a later time");
    }
    Ok(Event::Remind(Reminder {
        at: time,
        every: args.maybe("every")?,
        text: args.get("text")?,
        first: None,
    }))
}

/// Refuses a line where the end of the time could as well begin the text, or the other way round.
fn check_text_is_whole(args: &Args) -> Result<()> {
    let when = args.words("when");
    let Some(first) = args.words("text").first() else {
        return Ok(());
    };
    if args.is_from_a_form || args.verbatim || first.quoted || args.has("every") {
        return Ok(());
    }
    let text = args.text("text").unwrap_or_default();
    if let [at, time, ..] = args.words("text")
        && ((at.is("at") && read_time(&time.text.to_lowercase()).is_some())
            || (at.is("rolled") && is_number(time) && when.iter().any(|word| has_dice(&word.text))))
    {
        return refuse(
            format!("`{} {}` is not part of the time", at.text, time.text),
            format!(
                "write `remind {} -- {text}` if it is text; `at` follows whole Days, and `rolled` ends the line",
                spelt(when)
            ),
        );
    }

    let doubtful = match when {
        [.., before, number, _]
            if is_number(number)
                && !before.is("and")
                && Duration::read(&spelt(&when[when.len() - 2..])).is_ok() =>
        {
            2
        }
        [.., before, number]
            if is_number(number)
                && !before.is("at")
                && may_be_a_count(number, first, args.campaign.now) =>
        {
            1
        }
        _ => return Ok(()),
    };
    let (sure, rest) = when.split_at(when.len() - doubtful);
    if !is_later(&spelt(sure)) {
        return Ok(());
    }
    let (sure, rest) = (spelt(sure), spelt(rest));
    refuse(
        format!("`{rest}` could belong to the time or to the text"),
        format!("write `remind {sure} -- {rest} {text}` or `remind {sure} {rest} -- {text}`"),
    )
}

fn is_number(word: &Word) -> bool {
    word.text.parse::<u32>().is_ok()
}

/// A number after a date is plainly part of it only as a time like 0900, or a year soon to come.
fn may_be_a_count(number: &Word, next: &Word, now: Instant) -> bool {
    let amount = format!("{} {}", number.text, next.text);
    let has_unit = Sp::read(&amount).is_ok()
        || Grams::read(&amount).is_ok()
        || Millilitres::read(&amount).is_ok()
        || Metres::read(&amount).is_ok();
    let is_time = number.text.len() == 4 && read_time(&number.text).is_some();
    let year = now.date().year;
    let is_near_year = number
        .text
        .parse()
        .is_ok_and(|typed| (year..year + 12).contains(&typed));
    has_unit || !(is_time || is_near_year)
}

fn forget(args: &Args) -> Result<Event> {
    if let Some(Subject::Reminder(chosen)) = args.subject("reminder") {
        return Ok(Event::Forget(chosen.clone()));
    }
    let typed: String = args.get("reminder")?;
    let reminders = args.campaign.reminders.iter();
    let by_text = reminders.map(|reminder| (reminder.text.as_str(), reminder));
    let reminder = lookup::pick("reminder", typed.trim_matches('"'), by_text)?;
    Ok(Event::Forget(reminder.clone()))
}

fn show_calendar(args: &Args) -> Result<Page> {
    let campaign = args.campaign;
    let day = match args.text("date") {
        Some(text) => date_or_month(text)?.around(campaign.now, campaign.rules.month_start)?,
        None => campaign.now,
    };
    Ok(clock::month(campaign, day))
}

/// A Month alone stands for its first Day.
fn date_or_month(text: &str) -> Result<When> {
    let date = When::parse(text);
    if date.is_err()
        && let Ok(first_day) = When::parse(&format!("1 {text}"))
    {
        return Ok(first_day);
    }
    date
}

fn show_span(args: &Args) -> Result<Page> {
    let text: String = args.get("time")?;
    if let Ok(duration) = Duration::read(&text) {
        return Ok(clock::span(duration));
    }
    let now = args.campaign.now;
    let time = When::parse(&text)?.start(now, args.campaign.rules.month_start)?;
    let distance = Duration((time - now).0.abs());
    Ok(clock::span(distance))
}

fn forecast(args: &Args) -> Result<Operation> {
    let until = if args.has("time") {
        Some(target(args)?)
    } else {
        None
    };
    Ok(Operation::Forecast {
        until,
        group: args.group().ok(),
        change: Plan::read(&args.or("with", String::new())?),
    })
}

fn adopt(args: &Args) -> Result<Operation> {
    let change: String = args.get("change")?;
    Ok(Operation::Adopt(Plan::read(&change)))
}
