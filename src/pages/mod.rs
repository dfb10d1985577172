//! Read-only pages about a campaign. The shell prints them, and the dashboard shows the same ones.

pub mod clock;
pub mod forecast;
pub mod glance;
pub mod history;
pub mod odds;
pub mod page;
pub mod party;
pub mod provisions;
pub mod reference;
pub mod sheet;
pub mod supply;

pub use page::{Page, Tone};

/// A bar `width` cells long, filled to `share`.
pub fn bar(share: f64, width: usize) -> String {
    let filled = if share > 0.0 {
        ((share * width as f64).round() as usize).clamp(1.min(width), width)
    } else {
        0
    };
    "■".repeat(filled) + &"·".repeat(width - filled)
}

/// One cell for each value, as high as its share of `top`.
pub fn sparkline(values: impl Iterator<Item = f64>, top: f64) -> String {
    const LEVELS: [char; 8] = ['_', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];
    values
        .map(|value| LEVELS[((value / top.max(f64::MIN_POSITIVE) * 7.0).ceil() as usize).min(7)])
        .collect()
}

/// `wanted` of the items, evenly spread from the first to the last, and repeated if they are few.
pub fn spread<T>(items: &[T], wanted: usize) -> impl Iterator<Item = &T> {
    let (last, steps) = (
        items.len().saturating_sub(1),
        wanted.saturating_sub(1).max(1),
    );
    (0..wanted).filter_map(move |at| items.get((at * last + steps / 2) / steps))
}
