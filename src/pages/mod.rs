//! Read-only pages about a campaign. The shell prints them, and the dashboard shows the same ones.

pub(crate) mod clock;
pub mod forecast;
pub(crate) mod glance;
pub mod history;
pub(crate) mod house;
pub(crate) mod ledger;
pub(crate) mod notebook;
pub(crate) mod odds;
pub(crate) mod page;
pub(crate) mod party;
pub(crate) mod provisions;
pub mod reference;
pub mod routes;
pub mod rules;
pub(crate) mod scene;
pub(crate) mod search;
pub(crate) mod sheet;
pub(crate) mod supply;
pub(crate) mod tables;
pub mod world;

pub use page::{Page, Tone};

/// A bar `width` cells long, filled to `share`. Any share above nothing fills a cell.
pub fn bar(share: f64, width: usize) -> String {
    let mut filled = 0;
    if share > 0.0 {
        let nearest = (share * width as f64).round() as usize;
        filled = nearest.max(1).min(width);
    }
    "■".repeat(filled) + &"·".repeat(width - filled)
}

/// One cell for each value, as high as its share of `top`.
pub fn sparkline(values: impl Iterator<Item = f64>, top: f64) -> String {
    values.map(|value| spark(value, top)).collect()
}

fn spark(value: f64, top: f64) -> char {
    const LEVELS: [char; 8] = ['_', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];
    const HIGHEST: usize = LEVELS.len() - 1;

    let share = value / top.max(f64::MIN_POSITIVE);
    let level = (share * HIGHEST as f64).ceil() as usize;
    LEVELS[level.min(HIGHEST)]
}

/// `wanted` of the items, evenly spread from the first to the last, and repeated if they are few.
pub fn spread<T>(items: &[T], wanted: usize) -> impl Iterator<Item = &T> {
    let last = items.len().saturating_sub(1);
    let steps = wanted.saturating_sub(1).max(1);
    (0..wanted).filter_map(move |step| {
        let nearest = (step * last + steps / 2) / steps;
        items.get(nearest)
    })
}
