//! How a group's water and food are worded.

use crate::campaign::{Group, Provision, derived::projection::HORIZON_DAYS};

pub fn held<Q: Provision>(group: &Group) -> String {
    match Q::stock(group).amount() {
        Some(amount) => amount.rounded().to_string(),
        None => "plenty".into(),
    }
}

/// `44 L (1.6 d)`. The Days count the Rations too.
pub fn store<Q: Provision>(group: &Group, days: Option<f64>) -> String {
    let held = held::<Q>(group);
    match days {
        Some(days) => format!("{held} ({})", days_left(days)),
        None => held,
    }
}

/// Rounded down, so that it never promises too much.
pub fn days_left(days: f64) -> String {
    if days.is_infinite() {
        format!("{}+ d", HORIZON_DAYS)
    } else if days < 10.0 {
        format!("{:.1} d", (days * 10.0 + 1e-9).floor() / 10.0)
    } else {
        format!("{} d", days.floor())
    }
}
