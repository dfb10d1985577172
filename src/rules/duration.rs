//! Lengths of game time, in local and galactic units.

use std::{fmt, ops};

use super::number::{in_words, scaled, split_number};
use crate::{
    input::Value,
    refusal::{Result, refuse},
    rules::saving::saved_as_text,
    wording::{count, join, quoted},
};

/// Seconds of game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Duration(pub i64);

/// The galactic year, in seconds.
const CYCLE: i64 = 31_553_280;

/// A unit lasts `seconds ÷ divisor`, as the small galactic ones are not whole seconds.
#[derive(Clone, Copy)]
struct Unit {
    seconds: i64,
    divisor: i64,
}

impl Unit {
    fn of(length: Duration) -> Self {
        Self {
            seconds: length.0,
            divisor: 1,
        }
    }

    fn cycle_over(divisor: i64) -> Self {
        Self {
            seconds: CYCLE,
            divisor,
        }
    }

    fn named(word: &str) -> Option<Self> {
        let singular = match word.strip_suffix('s') {
            Some(stem) if stem.len() > 1 => stem,
            _ => word,
        };
        let unit = match singular {
            "s" | "sec" | "second" => Self::of(Duration(1)),
            "t" | "turn" | "round" => Self::of(Duration::TURN),
            "m" | "min" | "minute" => Self::of(Duration::MINUTE),
            "h" | "hr" | "hour" => Self::of(Duration::HOUR),
            "sh" | "shift" => Self::of(Duration::SHIFT),
            "d" | "day" => Self::of(Duration::DAY),
            "w" | "wk" | "week" => Self::of(Duration::WEEK),
            "mo" | "month" => Self::of(Duration::MONTH),
            "y" | "yr" | "year" => Self::of(Duration::YEAR),
            "cycle" => Self::cycle_over(1),
            "phase" => Self::cycle_over(10),
            "span" => Self::cycle_over(100),
            "mil" => Self::cycle_over(1000),
            _ => return None,
        };
        Some(unit)
    }

    fn length(self) -> Duration {
        Duration(self.seconds / self.divisor)
    }

    /// `number` is as typed, such as `1.5`.
    fn times(self, number: &str) -> Result<Duration> {
        let seconds = scaled(number, self.seconds as u64)? as i64;
        Ok(Duration(seconds / self.divisor))
    }
}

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
        if mils == 0 {
            return "under a mil".into();
        }
        let parts = [
            (mils / 1000, "Cycle"),
            (mils / 100 % 10, "Phase"),
            (mils / 10 % 10, "Span"),
            (mils % 10, "mil"),
        ];
        let shown = parts.into_iter().filter(|(amount, _)| *amount > 0);
        join(shown.map(|(amount, unit)| count(amount, unit)), " ")
    }
}

/// Splits `h 30m` into its first word and the rest.
fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let end = text.find(|letter: char| !letter.is_alphabetic());
    text.split_at(end.unwrap_or(text.len()))
}

/// Spells `an hour`, `two days and 3 hours` or `1h30` with figures and units alone.
fn in_figures(text: &str) -> String {
    let mut parts = Vec::new();
    for part in text.split(" and ").flat_map(|part| part.split(", ")) {
        let half = part
            .strip_prefix("half an ")
            .or(part.strip_prefix("half a "));
        let (first, unit) = part.split_once(' ').unwrap_or_default();

        parts.push(if let Some(unit) = half {
            format!("0.5 {unit}")
        } else if let Some(number) = in_words(first) {
            format!("{number} {unit}")
        } else {
            part.into()
        });
    }
    let mut figures = parts.join(" ");
    if let Some((hours, minutes)) = figures.rsplit_once('h')
        && hours.ends_with(|letter: char| letter.is_ascii_digit())
        && minutes.len() == 2
        && is_digits(minutes)
    {
        figures.push('m');
    }
    figures
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `1d6`, which would otherwise read as a Day and 6 of the unit after it.
fn is_bare_dice(word: &str) -> bool {
    word.split_once('d')
        .is_some_and(|(count, sides)| is_digits(count) && is_digits(sides))
}

impl Value for Duration {
    fn read(text: &str) -> Result<Self> {
        let unreadable = || {
            refuse(
                format!("{} is not a duration", quoted(text)),
                "write it like 90m, 2 shifts, 3d, 1w or 1mo",
            )
        };
        let lower = in_figures(&text.trim().to_lowercase());
        if lower.split(' ').any(is_bare_dice) {
            return refuse(
                format!("{} has dice, which cannot be rolled here", quoted(text)),
                "give a fixed time, like 3h or 1d 6h",
            );
        }
        // A unit alone, such as `shift`, means one of it.
        if lower.len() > 2
            && let Some(unit) = Unit::named(&lower)
        {
            return Ok(unit.length());
        }

        let mut rest = lower.as_str();
        let mut total = Self::ZERO;
        let mut previous_unit = Self(i64::MAX);
        loop {
            let (number, after_number) = split_number(rest);
            let (word, after_word) = split_word(after_number);
            let Some(unit) = Unit::named(word) else {
                return unreadable();
            };
            // Each unit is smaller than the last, so `2h 2 days of rain` ends after the 2h.
            if number.is_empty() || unit.length() >= previous_unit {
                return unreadable();
            }
            previous_unit = unit.length();

            total += unit.times(number)?;
            if total > Self::YEAR * 10_000 {
                return refuse(
                    format!("{} is over 10,000 years", quoted(text)),
                    "give a shorter time",
                );
            }
            rest = after_word.trim_start();
            if rest.is_empty() {
                return Ok(total);
            }
        }
    }

    fn write(&self) -> String {
        let seconds = self.0;
        if seconds == 0 {
            return "0m".into();
        }
        let parts = [
            (seconds / Self::DAY.0, "d"),
            (seconds % Self::DAY.0 / Self::HOUR.0, "h"),
            (seconds % Self::HOUR.0 / Self::MINUTE.0, "m"),
            (seconds % Self::MINUTE.0, "s"),
        ];
        let shown = parts.into_iter().filter(|(amount, _)| *amount > 0);
        join(shown.map(|(amount, unit)| format!("{amount}{unit}")), " ")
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
