//! Read-only pages about a campaign. The shell prints them, and the dashboard shows the same ones.

pub mod clock;
pub mod forecast;
pub mod history;
pub mod odds;
pub mod party;
pub mod sheet;
pub mod supply;

/// A bar `width` cells long, filled to `share`.
pub fn bar(share: f64, width: usize) -> String {
    let filled =
        if share > 0.0 { ((share * width as f64).round() as usize).clamp(1.min(width), width) } else { 0 };
    "■".repeat(filled) + &"·".repeat(width - filled)
}

/// One cell for each value, as high as its share of `top`.
pub fn sparkline(values: impl Iterator<Item = f64>, top: f64) -> String {
    const LEVELS: [char; 8] = ['_', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];
    values.map(|value| LEVELS[((value / top.max(f64::MIN_POSITIVE) * 7.0).ceil() as usize).min(7)]).collect()
}

/// At most `most` of the items, evenly spread, the first and last among them.
pub fn thinned<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> {
    let shown = items.len().min(most);
    (0..shown).map(move |at| &items[at * (items.len() - 1) / (shown - 1).max(1)])
}
