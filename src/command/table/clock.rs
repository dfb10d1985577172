//! Commands that move or read the clock.

use std::sync::LazyLock;

use super::Section;
use crate::{
    campaign::{Event, Reminder, event::Stops},
    command::{
        Args, Command, Offer, Operation, Param, Plan, Preset, Slot, Span, Subject,
        args::is_later,
        param::{after, flag, text, word, words},
        roll::take_typed,
        spec::{Run, command},
    },
    dice::TypedDice,
    input::{Keyword, Value, lookup},
    pages::clock,
    refusal::{Result, refuse},
    rules::{Duration, when::When},
};

fn stop_flags() -> [Param; 2] {
    [
        flag("nonstop", "Pass the stops, and roll for everyone"),
        flag("auto", "Roll for everyone, but heed the other stops"),
    ]
}

fn stops(args: &Args) -> Stops {
    [Stops::Nonstop, Stops::Auto]
        .into_iter()
        .find(|it| args.has(it.word()))
        .unwrap_or_default()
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
        Run::Event(|args| Ok(Event::NextShift { stops: stops(args) })),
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
        Run::Event(|args| {
            Ok(Event::Advance {
                to: args.later("time")?,
                stops: stops(args),
            })
        }),
    )
    .alias(&["a"])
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
        Run::Event(|args| {
            When::parse(&args.get::<String>("date")?)?
                .around(args.campaign.now, args.campaign.rules.month_start)
                .map(Event::SetDate)
        }),
    )
    .takes([words("date", "A date, a time or both")])
});

pub static REMIND: LazyLock<Command> = LazyLock::new(|| {
    command(
        "remind",
        "Set a reminder, which stops the clock",
        "remind 14 Septar 0900 every 1w the caravan is due",
        Run::Event(|args| {
            let at = Some(args.later("when")?).filter(|at| *at > args.campaign.now);
            let Some(at) = at else {
                return refuse("that is now", "give a later time");
            };
            Ok(Event::Remind(Reminder {
                at,
                every: args.maybe("every")?,
                text: args.get("text")?,
            }))
        }),
    )
    .takes([
        word("when", "A time, a date, or a duration from now")
            .span(Span::Longest(is_later))
            .preset(Preset::Day),
        after("every", "How often it repeats")
            .span(Span::Longest(|text| Duration::read(text).is_ok())),
        text("text", "What to remember"),
    ])
});

pub static FORGET: LazyLock<Command> = LazyLock::new(|| {
    command(
        "forget",
        "Remove a reminder",
        "forget the caravan",
        Run::Event(|args| {
            if let Some(Subject::Reminder(chosen)) = args.subject("reminder") {
                return Ok(Event::Forget(chosen.clone()));
            }
            let reminders = args
                .campaign
                .reminders
                .iter()
                .map(|reminder| (reminder.text.as_str(), reminder.clone()));
            lookup::pick(
                "reminder",
                args.get::<String>("reminder")?.trim_matches('"'),
                reminders,
            )
            .map(Event::Forget)
        }),
    )
    .takes([text("reminder", "How its text begins").offer(Offer::Reminders)])
});

pub static CALENDAR: LazyLock<Command> = LazyLock::new(|| {
    command(
        "calendar",
        "Show a Month and what falls due in it",
        "calendar 1 Octar",
        Run::Page(|args| {
            let (now, month_start) = (args.campaign.now, args.campaign.rules.month_start);
            let day = args.text("date").map(|text| {
                When::parse(text)
                    .or_else(|refusal| When::parse(&format!("1 {text}")).map_err(|_| refusal))?
                    .around(now, month_start)
            });
            Ok(clock::month(args.campaign, day.transpose()?.unwrap_or(now)))
        }),
    )
    .takes([words("date", "A Month, or any date in it").optional()])
});

pub static SPAN: LazyLock<Command> = LazyLock::new(|| {
    command(
        "span",
        "Show a duration, or the time to a date, in Days, local years and Cycles",
        "span 274y",
        Run::Page(|args| {
            let text: String = args.get("time")?;
            let between = |_| {
                When::parse(&text)?
                    .start(args.campaign.now, args.campaign.rules.month_start)
                    .map(|at| Duration((at - args.campaign.now).0.abs()))
            };
            Duration::read(&text).or_else(between).map(clock::span)
        }),
    )
    .alias(&["age"])
    .takes([words("time", "A duration, or a date in the past or future")])
});

pub static FORECAST: LazyLock<Command> = LazyLock::new(|| {
    command(
        "forecast",
        "Play the standing orders forward 2,000 times; saves nothing",
        "forecast 5d with night; strip",
        Run::Operation(|args| {
            let until = if args.has("time") {
                Some(args.later("time")?)
            } else {
                None
            };
            Ok(Operation::Forecast {
                until,
                group: args.group().ok(),
                change: Plan::read(&args.or("with", String::new())?),
            })
        }),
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
        Run::Operation(|args| Ok(Operation::Adopt(Plan::read(&args.get::<String>("change")?)))),
    )
    .takes([change()])
});

fn resume(args: &Args) -> Result<(Event, Option<TypedDice>)> {
    let (mut words, mut dice) = (args.words("dice"), Vec::new());
    let stops = match words.split_last() {
        Some((last, rest)) if last.is("nonstop") || last.is("auto") => {
            words = rest;
            Stops::read(&last.text)?
        }
        _ => stops(args),
    };
    let typed = take_typed(&mut words)?;
    while let Some((who, rest)) = words.split_first() {
        words = rest;
        let id = args.campaign.pick_character(&who.text)?;
        let Some(typed) = take_typed(&mut words)? else {
            return refuse(
                format!("no dice follow {}", who.text),
                "add `sixes N` or `rolled FACES`",
            );
        };
        dice.push((id, typed));
    }
    Ok((Event::Continue { stops, dice }, typed))
}
