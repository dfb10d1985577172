//! How a group's water and food are worded.

use crate::campaign::{Campaign, Group, Provision};
pub fn held<Q: Provision>(group: &Group) -> String {
    Q::stock(group)
        .amount()
        .map_or("plenty".into(), |held| held.rounded().to_string())
}

/// `44 L (1.6 d)`.
pub fn store<Q: Provision>(group: &Group, campaign: &Campaign) -> String {
    held::<Q>(group)
        + &campaign
            .days_left::<Q>(group)
            .map(|days| format!(" ({})", days_left(days)))
            .unwrap_or_default()
}

/// Rounded down, so that it never promises too much.
pub fn days_left(days: f64) -> String {
    if days < 10.0 {
        format!("{:.1} d", (days * 10.0 + 1e-9).floor() / 10.0)
    } else {
        format!("{} d", days.floor())
    }
}
