//! Read-only pages about a campaign. The shell prints them, and the dashboard shows the same ones.

pub mod clock;
pub mod forecast;
pub mod glance;
pub mod history;
pub mod house;
pub mod ledger;
pub mod notebook;
pub mod odds;
pub mod page;
pub mod party;
pub mod provisions;
pub mod reference;
pub mod routes;
pub mod rules;
pub mod scene;
pub mod search;
pub mod sheet;
pub mod supply;
pub mod tables;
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
