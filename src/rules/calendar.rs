//! The Baraldic calendar: four Shifts a Day, five Days a Week, 25 Days a Month, ten Months a year.

use std::ops;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::Duration;
use crate::{
    input::Keyword,
    refusal::{Result, refuse},
};

pub const MONTHS: [&str; 10] = [
    "Primar", "Secundar", "Tertiar", "Quartar", "Quintar", "Sextar", "Septar", "Octar", "Novar",
    "Decar",
];
pub const DAYS_IN_MONTH: u8 = 25;
pub const LAST_YEAR: i64 = 9999;
const DAYS_IN_WEEK: usize = 5;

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
        // Day 1 is `self`. Adding a Week keeps the subtraction from going below zero.
        let days_later = usize::from(day) + DAYS_IN_WEEK - 1;
        Self::ALL[(self.days_into_week() + days_later) % DAYS_IN_WEEK]
    }

    /// How many Days it is to the next `other`, or 0 if this is one.
    pub(super) fn days_until(self, other: Self) -> i64 {
        let days = (other.days_into_week() + DAYS_IN_WEEK - self.days_into_week()) % DAYS_IN_WEEK;
        days as i64
    }

    fn days_into_week(self) -> usize {
        match self {
            Self::Aurel => 0,
            Self::Vardon => 1,
            Self::Mercan => 2,
            Self::Selen => 3,
            Self::Domar => 4,
        }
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
        Ok(self.start_unchecked())
    }

    const fn start_unchecked(self) -> Instant {
        let past_years = (self.year - 1) * Duration::YEAR.0;
        let past_months = (self.month as i64 - 1) * Duration::MONTH.0;
        let past_days = (self.day as i64 - 1) * Duration::DAY.0;
        Instant(past_years + past_months + past_days)
    }

    pub fn month_name(self) -> &'static str {
        match self.month {
            1..=10 => MONTHS[usize::from(self.month - 1)],
            _ => "?",
        }
    }
}

impl Instant {
    /// Mercan, 12 Septar 1287 AB: the book's own date.
    pub const CAMPAIGN_START: Self = Date {
        year: 1287,
        month: 7,
        day: 12,
    }
    .start_unchecked();

    pub const LAST: Self = Self(LAST_YEAR * Duration::YEAR.0 - 1);

    pub fn date(self) -> Date {
        let into_year = self.0 % Duration::YEAR.0;
        let into_month = self.0 % Duration::MONTH.0;
        Date {
            year: self.0 / Duration::YEAR.0 + 1,
            month: (into_year / Duration::MONTH.0 + 1) as u8,
            day: (into_month / Duration::DAY.0 + 1) as u8,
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
        let elapsed = from - self;
        let repeats_rounded_up = (elapsed.0 + every.0 - 1) / every.0.max(1);
        self + every * repeats_rounded_up
    }

    pub fn begins(self, unit: Duration) -> bool {
        self.0 % unit.0 == 0
    }

    /// The start of the Day that the time up to this lay in: a midnight belongs to the Day that it ends.
    pub fn day_ended(self) -> Self {
        (self + Duration(-1)).floor(Duration::DAY)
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
