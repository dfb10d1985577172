//! Lengths of game time, in local and galactic units.

use std::{fmt, ops};

use super::units::{scaled, split_number};
use crate::{
    input::Value,
    refusal::{Result, refuse},
    rules::saving::saved_as_text,
    wording::{count, join, quoted},
};

/// Seconds of game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Duration(pub i64);

const CYCLE: i64 = 31_553_280;

impl Duration {
    pub const ZERO: Self = Self(0);
    pub const TURN: Self = Self(6);
    pub const MINUTE: Self = Self(60);
    pub const HOUR: Self = Self(3600);
    pub const SHIFT: Self = Self(6 * Self::HOUR.0);
    pub const DAY: Self = Self(4 * Self::SHIFT.0);
    pub const WEEK: Self = Self(5 * Self::DAY.0);
    pub const MONTH: Self = Self(5 * Self::WEEK.0);
    pub const YEAR: Self = Self(10 * Self::MONTH.0);

    /// The seconds in a unit, as a fraction.
    fn unit(word: &str) -> Option<(i64, i64)> {
        let singular = word
            .strip_suffix('s')
            .filter(|rest| rest.len() > 1)
            .unwrap_or(word);
        Some(match singular {
            "s" | "sec" | "second" => (1, 1),
            "t" | "turn" => (Self::TURN.0, 1),
            "m" | "min" | "minute" => (Self::MINUTE.0, 1),
            "h" | "hr" | "hour" => (Self::HOUR.0, 1),
            "sh" | "shift" => (Self::SHIFT.0, 1),
            "d" | "day" => (Self::DAY.0, 1),
            "w" | "wk" | "week" => (Self::WEEK.0, 1),
            "mo" | "month" => (Self::MONTH.0, 1),
            "y" | "yr" | "year" => (Self::YEAR.0, 1),
            "cycle" => (CYCLE, 1),
            "phase" => (CYCLE, 10),
            "span" => (CYCLE, 100),
            "mil" => (CYCLE, 1000),
            _ => return None,
        })
    }

    pub fn days(self) -> f64 {
        self.0 as f64 / Self::DAY.0 as f64
    }

    pub fn years(self) -> f64 {
        self.0 as f64 / Self::YEAR.0 as f64
    }

    pub fn cycles(self) -> f64 {
        self.0 as f64 / CYCLE as f64
    }

    /// In Cycles, Phases, Spans and mils, to the nearest mil.
    pub fn galactic(self) -> String {
        let mils = (self.cycles() * 1000.0).round() as i64;
        let parts = [
            (mils / 1000, "Cycle"),
            (mils / 100 % 10, "Phase"),
            (mils / 10 % 10, "Span"),
            (mils % 10, "mil"),
        ];
        match mils {
            0 => "under a mil".into(),
            _ => join(
                parts
                    .iter()
                    .filter(|(n, _)| *n > 0)
                    .map(|(n, unit)| count(*n, unit)),
                " ",
            ),
        }
    }
}

impl Value for Duration {
    fn read(text: &str) -> Result<Self> {
        let unreadable = || {
            refuse(
                format!("{} is not a duration", quoted(text)),
                "write it like 90m, 2 shifts, 3d, 1w or 1mo",
            )
        };
        let lower = text.trim().to_lowercase();
        if let Some((seconds, parts)) = Self::unit(&lower).filter(|_| lower.len() > 2) {
            return Ok(Self(seconds / parts));
        }
        // Each unit is smaller than the last, so `2h 2 days of rain` ends after the 2h.
        let (mut rest, mut total, mut last) = (lower.as_str(), 0_i64, i64::MAX);
        loop {
            let (number, after) = split_number(rest);
            let after = after.trim_start();
            let (word, after) = after.split_at(
                after
                    .find(|c: char| !c.is_alphabetic())
                    .unwrap_or(after.len()),
            );
            let Some((seconds, parts)) = Self::unit(word)
                .filter(|(seconds, parts)| !number.is_empty() && seconds / parts < last)
            else {
                return unreadable();
            };
            last = seconds / parts;
            total += scaled(number, seconds as u64)? as i64 / parts;
            if total > Self::YEAR.0 * 10_000 {
                return refuse(
                    format!("{} is over 10,000 years", quoted(text)),
                    "give a shorter time",
                );
            }
            rest = after.trim_start();
            if rest.is_empty() {
                return Ok(Self(total));
            }
        }
    }

    fn write(&self) -> String {
        let (s, day) = (self.0, Self::DAY.0);
        let parts = [
            (s / day, "d"),
            (s % day / 3600, "h"),
            (s % 3600 / 60, "m"),
            (s % 60, "s"),
        ];
        match s {
            0 => "0m".into(),
            _ => join(
                parts
                    .iter()
                    .filter(|(n, _)| *n > 0)
                    .map(|(n, unit)| format!("{n}{unit}")),
                " ",
            ),
        }
    }
}

saved_as_text!(Duration);

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.write())
    }
}

impl ops::AddAssign for Duration {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl ops::Sub for Duration {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl ops::Mul<i64> for Duration {
    type Output = Self;
    fn mul(self, times: i64) -> Self {
        Self(self.0 * times)
    }
}
