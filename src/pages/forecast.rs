//! A forecast in words and small charts.

use super::{sparkline, spread};
use crate::{
    campaign::{
        Campaign, Group,
        forecast::{Advice, Forecast, Prospect},
    },
    pages::{Page, Tone},
    rules::{Duration, Instant},
    wording::percent,
};

const CHART_WIDTH: usize = 24;

/// The median Stamina, as a line `width` long.
pub fn chart(prospect: &Prospect, campaign: &Campaign, width: usize) -> String {
    let top = campaign
        .character(prospect.who)
        .map_or(0, |character| character.sheet.total_stamina);
    let medians = spread(&prospect.stamina, width).map(|&[_, median, _]| f64::from(median));
    sparkline(medians, top.into())
}

/// `8 → 4 (2–6)`: Stamina now, the median at the end, and the range of 8 runs in 10.
pub fn ending(prospect: &Prospect) -> String {
    let [low, median, high] = prospect.stamina.last().copied().unwrap_or_default();
    let [now, ..] = prospect.stamina.first().copied().unwrap_or_default();
    if low < high {
        format!("{now} → {median} ({low}–{high})")
    } else {
        format!("{now} → {median}")
    }
}

/// Whether they will make it, in one sentence.
pub fn answer(forecast: &Forecast, campaign: &Campaign) -> (Tone, String) {
    let risk = percent(forecast.any_death);
    if forecast.any_death >= 1.0 {
        return (
            Tone::Warning,
            "They will not all make it: someone dies in every run.".into(),
        );
    }
    if forecast.any_death > 0.0 {
        return (
            Tone::Warning,
            format!("They may not all make it: someone dies in {risk} of the runs."),
        );
    }
    let is_still_out = |group: &Group| {
        group.journey.is_some()
            && campaign.active(group).next().is_some()
            && forecast
                .arrivals
                .iter()
                .all(|arrival| arrival.group != group.id)
    };
    let lead = if campaign.followed_groups().any(is_still_out) {
        "They all live this long"
    } else {
        "They all make it"
    };
    if forecast.any_end_damage > 0.0 {
        (
            Tone::Warning,
            format!(
                "{lead}, but someone loses END in {} of the runs.",
                percent(forecast.any_end_damage)
            ),
        )
    } else if let Some(first) = forecast
        .shortfalls
        .iter()
        .min_by_key(|shortfall| shortfall.from)
    {
        (
            Tone::Warning,
            format!("{lead}, but the {} runs out.", first.staple),
        )
    } else {
        (Tone::Heading, format!("{lead}, with no lasting harm."))
    }
}

/// Arrivals and shortfalls.
pub fn groups(forecast: &Forecast, campaign: &Campaign) -> Vec<(Tone, String)> {
    let mut lines = Vec::new();
    for group in campaign.followed_groups() {
        if campaign.active(group).next().is_none() {
            continue;
        }
        let name = &group.name;
        if let Some(journey) = journey(group, forecast, campaign) {
            lines.push((Tone::Plain, format!("{name}: {journey}")));
        }
        let shortfalls = shortfalls(group, forecast);
        if shortfalls.is_empty() {
            lines.push((Tone::Plain, format!("{name}: water and food last")));
        }
        let members: Vec<_> = campaign.members(group).collect();
        for warning in shortfalls
            .into_iter()
            .chain(campaign.sleep_warning(group, &members))
        {
            lines.push((Tone::Warning, format!("{name}: {warning}")));
        }
    }
    lines
}

/// When the group arrives, or that it does not. None if it is going nowhere.
fn journey(group: &Group, forecast: &Forecast, campaign: &Campaign) -> Option<String> {
    let mut arrivals = forecast.arrivals.iter();
    if let Some(arrival) = arrivals.find(|arrival| arrival.group == group.id) {
        let earliest = to_the_minute(arrival.earliest);
        let chance = percent(arrival.chance);
        return Some(format!("arrival from {earliest} ({chance})"));
    }
    let journey = group.journey.as_ref()?;
    let mut text = format!("not yet at {}", campaign.spot_name(&journey.goal()));
    if let Some(time) = forecast.projection.of(group.id).arrival {
        text += &format!(", due {}", to_the_minute(time));
    }
    Some(text)
}

fn shortfalls(group: &Group, forecast: &Forecast) -> Vec<String> {
    let mut lines = Vec::new();
    for shortfall in &forecast.shortfalls {
        if shortfall.group == group.id {
            let staple = shortfall.staple;
            let day = shortfall.from.day_ended().day_and_month();
            let also = shortfall
                .also
                .map(|(other, more)| {
                    format!(
                        ", with {} more {other} for the slower journey",
                        other.amount(more)
                    )
                })
                .unwrap_or_default();
            let advice = match shortfall.advice {
                Advice::Enough(more) => format!("{} more is enough", staple.amount(more)),
                Advice::TooHeavy(more) => format!(
                    "no amount is enough without more carrying capacity. They need {} more, and something to haul the provisions",
                    staple.amount(more)
                ),
            };
            lines.push(format!("{staple} runs out on {day}; {advice}{also}"));
        }
    }
    lines
}

fn to_the_minute(time: Instant) -> String {
    time.floor(Duration::MINUTE).brief()
}

pub fn page(title: &str, forecast: &Forecast, campaign: &Campaign) -> Page {
    let end = to_the_minute(forecast.to);
    let mut page = Page::new(format!("{title}: {} runs to {end}", forecast.runs));
    let (tone, answer) = answer(forecast, campaign);
    page.toned(tone, answer);
    let row = |prospect: &Prospect| {
        [
            campaign.name(prospect.who).into(),
            chart(prospect, campaign, CHART_WIDTH),
            ending(prospect),
            percent(prospect.dehydrated),
            percent(prospect.hungry),
            percent(prospect.exhausted),
            percent(prospect.end_damage),
            percent(prospect.death),
        ]
    };
    page.table(
        [
            "Who",
            "Stamina",
            "Now → end",
            "Thirst",
            "Hunger",
            "Reaches 0",
            "END loss",
            "Death",
        ],
        forecast.characters.iter().map(row),
    );
    for (tone, line) in groups(forecast, campaign) {
        page.toned(tone, line);
    }
    page
}
