//! Commands that move or read the clock.

use crate::{
    campaign::{Campaign, Event, Reminder, Request, event::Stops},
    command::{
        Args, Command, Game, Offer, Outcome,
        args::is_later,
        plan::{
            Plans, {self},
        },
        roll::take_typed,
        spec::*,
    },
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

fn stops(a: &Args) -> Stops {
    [Stops::Nonstop, Stops::Auto]
        .into_iter()
        .find(|it| a.has(it.word()))
        .unwrap_or_default()
}

fn change() -> Param {
    text(
        "change",
        "night, strip, half or any commands, with ; between",
    )
}

pub fn commands() -> Vec<Command> {
    vec![
        command(
            "next",
            "Go to the start of the next Shift",
            "next",
            Run::Event(|a| {
                Ok(Event::Advance {
                    to: a.campaign.now.next(Duration::SHIFT),
                    stops: stops(a),
                })
            }),
        )
        .alias(&["n"])
        .takes(stop_flags())
        .tests(),
        command(
            "advance",
            "Move the clock, through travel or downtime, applying every rule",
            "advance 90m",
            Run::Event(|a| {
                Ok(Event::Advance {
                    to: a.later("time")?,
                    stops: stops(a),
                })
            }),
        )
        .alias(&["a"])
        .takes([words(
            "time",
            "3 turns · 90m · 2 shifts · 3d · 1w · 1mo · to 0600 · to 14 Septar",
        )])
        .takes(stop_flags())
        .tests(),
        command(
            "continue",
            "Go on after a stop",
            "continue",
            Run::Request(resume),
        )
        .alias(&["c"])
        .takes(stop_flags())
        .takes([text(
            "dice",
            "For awaited Tests: bram sixes 1 ysa rolled 1 1 4. The app rolls the rest",
        )
        .optional()
        .offer(Offer::Characters)]),
        command(
            "halt",
            "Give up the rest of a stopped advance",
            "halt",
            Run::Event(|_| Ok(Event::Halt)),
        ),
        command(
            "date",
            "Set the date without simulating; timers keep the time that they had left",
            "date 3 Octar 0600",
            Run::Event(|a| {
                When::parse(&a.get::<String>("date")?)?
                    .around(a.campaign.now, a.campaign.rules.month_start)
                    .map(Event::SetDate)
            }),
        )
        .takes([words("date", "A date, a time or both")]),
        command(
            "remind",
            "Set a reminder, which stops the clock",
            "remind 14 Septar 0900 every 1w the caravan is due",
            Run::Event(|a| {
                let at = Some(a.later("when")?).filter(|at| *at > a.campaign.now);
                let Some(at) = at else {
                    return refuse("that is now", "give a later time");
                };
                Ok(Event::Remind(Reminder {
                    at,
                    every: a.maybe("every")?,
                    text: a.get("text")?,
                }))
            }),
        )
        .takes([
            word("when", "A time, a date, or a duration from now").span(Span::Longest(is_later)),
            after("every", "How often it repeats")
                .span(Span::Longest(|text| Duration::read(text).is_ok())),
            text("text", "What to remember"),
        ]),
        command(
            "forget",
            "Remove a reminder",
            "forget the caravan",
            Run::Event(|a| {
                let reminders = a
                    .campaign
                    .reminders
                    .iter()
                    .map(|reminder| (reminder.text.as_str(), reminder.clone()));
                lookup::pick(
                    "reminder",
                    a.get::<String>("reminder")?.trim_matches('"'),
                    reminders,
                )
                .map(Event::Forget)
            }),
        )
        .takes([text("reminder", "How its text begins").offer(Offer::Reminders)]),
        command(
            "calendar",
            "Show a Month and what falls due in it",
            "calendar 1 Octar",
            Run::Page(|a| {
                let (now, month_start) = (a.campaign.now, a.campaign.rules.month_start);
                let day = a.text("date").map(|text| {
                    When::parse(text)
                        .or_else(|refusal| When::parse(&format!("1 {text}")).map_err(|_| refusal))?
                        .around(now, month_start)
                });
                Ok(clock::month(a.campaign, day.transpose()?.unwrap_or(now)))
            }),
        )
        .takes([words("date", "A Month, or any date in it").optional()]),
        command(
            "span",
            "Show a duration, or the time to a date, in Days, local years and Cycles",
            "span 274y",
            Run::Page(|a| {
                let text: String = a.get("time")?;
                let between = |_| {
                    When::parse(&text)?
                        .start(a.campaign.now, a.campaign.rules.month_start)
                        .map(|at| Duration((at - a.campaign.now).0.abs()))
                };
                Duration::read(&text).or_else(between).map(clock::span)
            }),
        )
        .alias(&["age"])
        .takes([words("time", "A duration, or a date in the past or future")]),
        command(
            "forecast",
            "Play the standing orders forward 2,000 times; saves nothing",
            "forecast 5d with night; strip",
            Run::Game(forecast),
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
        ]),
        command(
            "adopt",
            "Make a forecast's change for real, as one undo step",
            "adopt night; strip",
            Run::Game(|a, game| {
                let (change, dice) = (a.get::<String>("change")?, &mut game.dice);
                game.store
                    .lock()?
                    .commit(a.did, None, |state, recorder| {
                        plan::apply(&change, state, a.selected, dice, recorder)
                    })
                    .map(Outcome::Done)
            }),
        )
        .takes([change()]),
    ]
}

fn resume(a: &Args) -> Result<Request> {
    let (mut words, mut dice) = (a.words("dice"), Vec::new());
    let stops = match words.split_last() {
        Some((last, rest)) if last.is("nonstop") || last.is("auto") => {
            words = rest;
            Stops::read(&last.text)?
        }
        _ => stops(a),
    };
    let typed = take_typed(&mut words)?;
    while let Some((who, rest)) = words.split_first() {
        words = rest;
        let id = a.campaign.pick_character(&who.text)?;
        let Some(typed) = take_typed(&mut words)? else {
            return refuse(
                format!("no dice follow {}", who.text),
                "add `sixes N` or `rolled FACES`",
            );
        };
        dice.push((id, typed));
    }
    Ok(Request {
        typed,
        ..Event::Continue { stops, dice }.into()
    })
}

fn forecast(a: &Args, game: &mut Game) -> Result<Outcome> {
    let campaign = a.campaign;
    let mut plans = Plans {
        campaign: campaign.clone(),
        selected: a.selected,
        to: campaign.now,
        change: a.or("with", String::new())?,
        seed: game.dice.seed(),
    };
    let changed = plans.changed()?;
    let arrival = |it: &Campaign| match a
        .group()
        .and_then(|id| it.group(id))
        .ok()
        .filter(|group| group.journey.is_some())
    {
        Some(group) => it.arrival(group),
        None => it.groups.iter().filter_map(|group| it.arrival(group)).max(),
    };
    // To the end of the Shift of arrival, since loads change on the way and the estimate with them.
    let usual = std::iter::once(campaign)
        .chain(&changed)
        .filter_map(arrival)
        .max()
        .map(|at| at.next(Duration::SHIFT).min(campaign.now + Duration::YEAR));
    plans.to = if a.has("time") {
        a.later("time")?
    } else {
        usual.unwrap_or(campaign.now + Duration::WEEK)
    };
    Ok(Outcome::Forecast(plans.into()))
}
