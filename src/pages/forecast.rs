//! A forecast in words and small charts.

use super::{sparkline, spread};
use crate::{
    campaign::{
        Campaign, Group,
        forecast::{Forecast, Prospect},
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

/// `4 (2–6)`: the median at the end, and the range of 8 runs in 10.
pub fn ending(prospect: &Prospect) -> String {
    let [low, median, high] = prospect.stamina.last().copied().unwrap_or_default();
    if low < high {
        format!("{median} ({low}–{high})")
    } else {
        median.to_string()
    }
}

/// Arrivals and shortfalls.
pub fn groups(forecast: &Forecast, campaign: &Campaign) -> Vec<(Tone, String)> {
    let mut lines = Vec::new();
    for group in campaign.groups.iter() {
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
        for shortfall in shortfalls {
            lines.push((Tone::Warning, format!("{name}: {shortfall}")));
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
    let mut text = format!("not yet at {}", journey.destination);
    if let Some(time) = campaign.arrival(group) {
        text += &format!(", due {}", to_the_minute(time));
    }
    Some(text)
}

fn shortfalls(group: &Group, forecast: &Forecast) -> Vec<String> {
    let mut lines = Vec::new();
    for shortfall in &forecast.shortfalls {
        if shortfall.group == group.id {
            let staple = shortfall.staple;
            // A midnight belongs to the Day that it ends.
            let day = (shortfall.from + Duration(-1)).day_and_month();
            let more = shortfall.enough();
            lines.push(format!("{staple} runs out on {day}; {more} more is enough"));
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
    let row = |prospect: &Prospect| {
        [
            campaign.name(prospect.who).into(),
            chart(prospect, campaign, CHART_WIDTH),
            ending(prospect),
            percent(prospect.exhausted),
            percent(prospect.end_damage),
            percent(prospect.death),
        ]
    };
    page.table(
        [
            "Who",
            "Stamina",
            "Ends at",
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
