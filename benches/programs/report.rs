//! Takes medians, and prints them in Markdown tables.

use std::time::Duration;

/// Measures so many times. `measure` is told which turn it is, counting from 0.
pub fn median_of(turns: usize, measure: impl FnMut(usize) -> Duration) -> Duration {
    let mut times: Vec<_> = (0..turns).map(measure).collect();
    times.sort();
    times[times.len() / 2]
}

/// A shorter time gets more decimals.
pub fn milliseconds(time: Duration) -> String {
    let milliseconds = time.as_secs_f64() * 1e3;
    if milliseconds < 2.0 {
        format!("{milliseconds:.2}")
    } else if milliseconds < 50.0 {
        format!("{milliseconds:.1}")
    } else {
        format!("{milliseconds:.0}")
    }
}

pub fn heading(titles: &[&str]) {
    println!();
    println!("| {} |", titles.join(" | "));
    println!("{}|", "|---".repeat(titles.len()));
}

pub fn row(name: &str, cells: &[String]) {
    println!("| {name} | {} |", cells.join(" | "));
}
