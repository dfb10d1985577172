//! The Baraldic calendar: four Shifts a Day, five Days a Week, 25 Days a Month, ten Months a year.

use std::ops;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Duration, when::When};
use crate::{
    input::{Keyword, Value},
    refusal::{Result, refuse},
    rules::saving::saved_as_text,
};

pub const MONTHS: [&str; 10] = [
    "Primar", "Secundar", "Tertiar", "Quartar", "Quintar", "Sextar", "Septar", "Octar", "Novar",
    "Decar",
];
pub const DAYS_IN_MONTH: u8 = 25;
pub const LAST_YEAR: i64 = 9999;

/// A Month is exactly five Weeks, so one weekday begins them all.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
pub enum Weekday {
    #[default]
    Aurel,
    Vardon,
    Mercan,
    Selen,
    Domar,
}

impl Keyword for Weekday {
    const NOUN: &str = "weekday";
}

impl Weekday {
    /// The weekday of a day of the Month, if Months begin on `self`.
    pub fn of_day(self, day: u8) -> Self {
        Self::ALL[(self as usize + usize::from(day) + 4) % 5]
    }
}

/// Seconds since 0000 on 1 Primar 1 AB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i64,
    /// From 1.
    pub month: u8,
    /// From 1.
    pub day: u8,
}

impl Date {
    pub fn start(self) -> Result<Instant> {
        let Self { year, month, day } = self;
        if !(1..=LAST_YEAR).contains(&year) {
            return refuse(
                format!("the calendar has no year {year}"),
                format!("give one from 1 to {LAST_YEAR} AB"),
            );
        }
        if !(1..=10).contains(&month) {
            return refuse(format!("there is no Month {month}"), "a year has 10 Months");
        }
        if !(1..=DAYS_IN_MONTH).contains(&day) {
            return refuse(
                format!("there is no {day} {}", self.month_name()),
                "every Month has Days 1 to 25",
            );
        }
        Ok(Instant(
            ((year - 1) * 250 + i64::from(month - 1) * 25 + i64::from(day - 1)) * Duration::DAY.0,
        ))
    }

    pub fn month_name(self) -> &'static str {
        MONTHS
            .get(usize::from(self.month).wrapping_sub(1))
            .unwrap_or(&"?")
    }
}

impl Instant {
    /// Mercan, 12 Septar 1287 AB: the book's own date.
    pub const CAMPAIGN_START: Self = Self((1286 * 250 + 6 * 25 + 11) * Duration::DAY.0);
    pub const LAST: Self = Self(LAST_YEAR * Duration::YEAR.0 - 1);

    pub fn date(self) -> Date {
        let days = self.0 / Duration::DAY.0;
        Date {
            year: days / 250 + 1,
            month: (days % 250 / 25 + 1) as u8,
            day: (days % 25 + 1) as u8,
        }
    }

    /// The start of the Shift, Day, Month or year that holds this instant.
    pub fn floor(self, unit: Duration) -> Self {
        Self(self.0 - self.0 % unit.0)
    }

    pub fn next(self, unit: Duration) -> Self {
        self.floor(unit) + unit
    }

    /// The first time at `from` or later that something comes round which began earlier, at `self`.
    pub fn recurs_from(self, every: Duration, from: Self) -> Self {
        self + every * (((from - self).0 + every.0 - 1) / every.0.max(1))
    }

    pub fn begins(self, unit: Duration) -> bool {
        self.0 % unit.0 == 0
    }

    pub fn time_of_day(self) -> Duration {
        self - self.floor(Duration::DAY)
    }

    /// Which Shift of the Day this is, from 0.
    pub fn shift(self) -> usize {
        (self.time_of_day().0 / Duration::SHIFT.0) as usize
    }

    /// `0600`.
    pub fn time(self) -> String {
        let seconds = self.time_of_day().0;
        format!("{:02}{:02}", seconds / 3600, seconds / 60 % 60)
    }

    /// `0600`, or `0600:12` between minutes.
    pub fn exact_time(self) -> String {
        match self.0 % 60 {
            0 => self.time(),
            seconds => format!("{}:{seconds:02}", self.time()),
        }
    }

    /// `Mercan, 12 Septar 1287 AB`.
    pub fn written(self, month_start: Weekday) -> String {
        let date = self.date();
        format!(
            "{}, {} {} {} AB",
            month_start.of_day(date.day),
            date.day,
            date.month_name(),
            date.year
        )
    }

    /// `12 Septar`.
    pub fn day_and_month(self) -> String {
        format!("{} {}", self.date().day, self.date().month_name())
    }

    /// `12 Sep`.
    pub fn abbreviated(self) -> String {
        format!("{} {:.3}", self.date().day, self.date().month_name())
    }

    /// `12 Septar 1287`.
    pub fn with_year(self) -> String {
        format!("{} {}", self.day_and_month(), self.date().year)
    }

    /// `12 Septar 0600`.
    pub fn brief(self) -> String {
        format!("{} {}", self.day_and_month(), self.exact_time())
    }

    /// Only as much as tells it apart from `now`.
    pub fn seen_from(self, now: Self) -> String {
        if self.floor(Duration::DAY) == now.floor(Duration::DAY) {
            self.exact_time()
        } else if self == now.next(Duration::DAY) {
            "2400".into()
        } else if self.date().year == now.date().year {
            self.brief()
        } else {
            self.with_year()
        }
    }
}

impl Value for Instant {
    fn read(text: &str) -> Result<Self> {
        When::parse(text)?.absolute()
    }

    fn write(&self) -> String {
        let Date { year, month, day } = self.date();
        format!("{year:04}-{month:02}-{day:02} {}", self.exact_time())
    }
}

saved_as_text!(Instant);

/// Stops at either end of the calendar.
impl ops::Add<Duration> for Instant {
    type Output = Self;
    fn add(self, time: Duration) -> Self {
        Self((self.0 + time.0).clamp(0, Self::LAST.0))
    }
}

impl ops::Sub for Instant {
    type Output = Duration;
    fn sub(self, earlier: Self) -> Duration {
        Duration(self.0 - earlier.0)
    }
}
