//! A forecast in words and small charts.

use super::{sparkline, spread};
use crate::{
    campaign::{
        Campaign,
        forecast::{Forecast, Prospect},
    },
    pages::{Page, Tone},
    rules::Duration,
    wording::percent,
};

/// The median Stamina, as a line `width` long.
pub fn chart(prospect: &Prospect, campaign: &Campaign, width: usize) -> String {
    let top = campaign
        .character(prospect.who)
        .map_or(0, |it| it.sheet.total_stamina);
    sparkline(
        spread(&prospect.stamina, width).map(|range| range[1].into()),
        top.into(),
    )
}

/// `4 (2–6)`: the median at the end, and the range of 8 runs in 10.
pub fn ending(prospect: &Prospect) -> String {
    match prospect.stamina.last().copied().unwrap_or_default() {
        [low, median, high] if low < high => format!("{median} ({low}–{high})"),
        [_, median, _] => median.to_string(),
    }
}

/// Arrivals and shortfalls.
pub fn groups(forecast: &Forecast, campaign: &Campaign) -> Vec<(Tone, String)> {
    let mut lines = Vec::new();
    for group in campaign
        .groups
        .iter()
        .filter(|group| campaign.active(group).next().is_some())
    {
        let name = &group.name;
        lines.extend(
            forecast
                .arrivals
                .iter()
                .filter(|it| it.group == group.id)
                .map(|it| {
                    (
                        Tone::Plain,
                        format!(
                            "{name}: arrival from {} ({})",
                            it.earliest.floor(Duration::MINUTE).brief(),
                            percent(it.chance)
                        ),
                    )
                }),
        );
        if let Some(journey) = group
            .journey
            .as_ref()
            .filter(|_| forecast.arrivals.iter().all(|it| it.group != group.id))
        {
            let due = campaign
                .arrival(group)
                .map(|at| format!(", due {}", at.floor(Duration::MINUTE).brief()))
                .unwrap_or_default();
            lines.push((
                Tone::Plain,
                format!("{name}: not yet at {}{due}", journey.destination),
            ));
        }
        let before = lines.len();
        lines.extend(
            forecast
                .shortfalls
                .iter()
                .filter(|it| it.group == group.id)
                .map(|it| {
                    let (night, more) = ((it.from + Duration(-1)).day_and_month(), it.enough());
                    (
                        Tone::Warning,
                        format!(
                            "{name}: {} runs out on {night}; {more} more is enough",
                            it.staple
                        ),
                    )
                }),
        );
        if lines.len() == before {
            lines.push((Tone::Plain, format!("{name}: water and food last")));
        }
    }
    lines
}

pub fn page(title: &str, forecast: &Forecast, campaign: &Campaign) -> Page {
    let mut page = Page::new(format!(
        "{title}: {} runs to {}",
        forecast.runs,
        forecast.to.floor(Duration::MINUTE).brief()
    ));
    let row = |it: &Prospect| {
        let name = campaign.name(it.who).into();
        [
            name,
            chart(it, campaign, 24),
            ending(it),
            percent(it.exhausted),
            percent(it.end_damage),
            percent(it.death),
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
    groups(forecast, campaign)
        .into_iter()
        .for_each(|(tone, line)| page.toned(tone, line));
    page
}
