//! Reads dates and times as people write them, and fills in what they leave out.

use super::{
    Duration, Instant,
    calendar::{Date, MONTHS, Weekday},
};
use crate::{
    input::{Keyword, lookup},
    refusal::{Refusal, Result, refuse},
    wording::quoted,
};

/// A number this soon after the present year might be a year as well as a time.
const NEAR_YEARS: i64 = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct When {
    weekday: Option<Weekday>,
    day: Option<u8>,
    month: Option<u8>,
    year: Option<i64>,
    time: Option<Duration>,
    days_ahead: Option<i64>,
    /// Four digits after the Month that read as a year or a time, such as `1300`.
    either: Option<i64>,
}

fn clock_time(hours: i64, minutes: i64, seconds: i64) -> Option<Duration> {
    let time = Duration(hours * 3600 + minutes * 60 + seconds);
    (minutes < 60 && seconds < 60 && time <= Duration::DAY).then_some(time)
}

fn number(text: &str) -> Option<i64> {
    text.parse::<u32>().ok().map(i64::from)
}

/// `0600`, `6:00`, `6.30pm`, `0600:12`, `noon`.
fn read_time(word: &str) -> Option<Duration> {
    match word {
        "midnight" => return Some(Duration::DAY),
        "noon" | "midday" => return Some(Duration::SHIFT * 2),
        _ => {}
    }
    let (digits, half) = match (word.strip_suffix("am"), word.strip_suffix("pm")) {
        (Some(digits), _) => (digits, Some(0)),
        (_, Some(digits)) => (digits, Some(12)),
        _ => (word, None),
    };
    let mut parts = digits
        .split([':', '.'])
        .map(number)
        .collect::<Option<Vec<_>>>()?;
    if digits.find([':', '.']).unwrap_or(digits.len()) > 2 {
        parts.splice(..1, [parts[0] / 100, parts[0] % 100]);
    }
    let (hours, minutes, seconds) = match parts[..] {
        [hours] if half.is_some() => (hours, 0, 0),
        [hours, minutes] => (hours, minutes, 0),
        [hours, minutes, seconds] => (hours, minutes, seconds),
        _ => return None,
    };
    match half {
        Some(half) if (1..=12).contains(&hours) => clock_time(hours % 12 + half, minutes, seconds),
        Some(_) => None,
        None => clock_time(hours, minutes, seconds),
    }
}

fn fill<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

impl When {
    pub fn parse(text: &str) -> Result<Self> {
        let lower = text
            .to_lowercase()
            .replace(" am", "am")
            .replace(" pm", "pm");
        let mut when = Self::default();
        let read = lower
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .try_for_each(|word| when.take(word));
        if when.time.is_some() {
            when.year = when.year.or(when.either.take());
        }
        let dangling = lower
            .rsplit(' ')
            .next()
            .is_some_and(|last| ["at", "of", "the", "on"].contains(&last));
        if read.is_none()
            || dangling
            || when == Self::default()
            || when.day.is_some() != when.month.is_some()
        {
            let remedy = "write it like 0600, 6am, 14 Septar or 1287-07-14";
            return refuse(format!("{} is not a date or a time", quoted(text)), remedy);
        }
        Ok(when)
    }

    fn take(&mut self, word: &str) -> Option<()> {
        if let Some((year, rest)) = word
            .split_once(['-', '/'])
            .filter(|(year, _)| year.len() > 2)
        {
            let (month, day) = rest.split_once(['-', '/'])?;
            fill(&mut self.year, number(year)?)?;
            fill(&mut self.month, month.parse().ok()?)?;
            return fill(&mut self.day, day.parse().ok()?);
        }
        let digits = ["st", "nd", "rd", "th", "."]
            .iter()
            .find_map(|end| word.strip_suffix(end))
            .unwrap_or(word);
        if let (None, 1..=2, Ok(day)) = (self.day, digits.len(), digits.parse()) {
            return fill(&mut self.day, day);
        }
        let wants_year = self.month.is_some() && self.year.is_none() && self.either.is_none();
        match (word.parse::<i32>().map(i64::from), read_time(word)) {
            (Ok(year), None) if wants_year => return fill(&mut self.year, year),
            (Ok(n), Some(_)) if wants_year && !word.starts_with('0') => {
                return fill(&mut self.either, n);
            }
            (_, Some(time)) => return fill(&mut self.time, time),
            _ => {}
        }
        match word {
            "at" | "of" | "the" | "on" => Some(()),
            "today" => fill(&mut self.days_ahead, 0),
            "tomorrow" => fill(&mut self.days_ahead, 1),
            "ab" => {
                self.year = self.year.or(self.either.take());
                self.year.map(drop)
            }
            _ if word.len() < 3 => None,
            _ => match lookup::find(word, MONTHS.into_iter().zip(1..)).ok()? {
                Some(month) => fill(&mut self.month, month),
                None => {
                    let weekdays = Weekday::ALL.iter().map(|day| (day.word(), *day));
                    fill(&mut self.weekday, lookup::find(word, weekdays).ok()??)
                }
            },
        }
    }

    /// For a date that must stand on its own, such as a birth.
    pub fn absolute(&self) -> Result<Instant> {
        match (self.year.or(self.either), self.month, self.day) {
            (Some(year), Some(month), Some(day)) => {
                Ok(Date { year, month, day }.start()? + self.time.unwrap_or_default())
            }
            _ => refuse(
                "the date needs a day, a Month and a year",
                "write it like 12 Septar 1287",
            ),
        }
    }

    /// The moment meant, taking what is left out from `now`. It may be in the past.
    pub fn around(&self, now: Instant, month_start: Weekday) -> Result<Instant> {
        let (mut year, mut time) = (self.year.unwrap_or(now.date().year), self.time);
        match self.either {
            Some(n) if n == year => year = n,
            Some(n) if n.abs_diff(year) <= NEAR_YEARS as u64 || n % 5 != 0 => {
                return refuse(
                    format!("{n} could be a year or a time"),
                    format!("write {n} AB or {}:{:02}", n / 100, n % 100),
                );
            }
            Some(n) => time = clock_time(n / 100, n % 100, 0),
            None => {}
        }
        let weekday = |day: Instant| month_start.of_day(day.date().day);
        let today = now.floor(Duration::DAY);
        let day = match (self.month.zip(self.day), self.days_ahead, self.weekday) {
            (Some((month, day)), ..) => Date { year, month, day }.start()?,
            (None, Some(days), _) => today + Duration::DAY * days,
            (None, None, Some(named)) => {
                today + Duration::DAY * (named as i64 - weekday(today) as i64).rem_euclid(5)
            }
            (None, None, None) => today,
        };
        match self.weekday {
            Some(named) if named != weekday(day) => Err(Refusal::new(
                format!(
                    "{} falls on {}, not {named}",
                    day.day_and_month(),
                    weekday(day)
                ),
                "correct the weekday or leave it out",
            )),
            _ => Ok(day + time.unwrap_or_default()),
        }
    }

    pub fn has_time(&self) -> bool {
        self.time.is_some()
    }

    /// As [`Self::around`], for a campaign's first moment: there, a lone number is the year.
    pub fn start(&self, usual: Instant, month_start: Weekday) -> Result<Instant> {
        Self {
            year: self.year.or(self.either),
            either: None,
            ..self.clone()
        }
        .around(usual, month_start)
    }

    /// As [`Self::around`], but a date that is still to come this year means last year's.
    pub fn before(&self, now: Instant, month_start: Weekday) -> Result<Instant> {
        let moment = self.around(now, month_start)?;
        let last_year =
            self.year.is_none() && self.month.is_some() && moment - now > Duration::MONTH * 2;
        Ok(if last_year {
            moment + Duration::YEAR * -1
        } else {
            moment
        })
    }

    /// The next moment after `now` that fits.
    pub fn after(&self, now: Instant, month_start: Weekday) -> Result<Instant> {
        let moment = self.around(now, month_start)?;
        let repeats = match self {
            _ if moment > now => return Ok(moment),
            Self { year: Some(_), .. }
            | Self {
                days_ahead: Some(_),
                ..
            } => None,
            // A date just gone is far likelier a slip than a wish to skip most of a year.
            Self { month: Some(_), .. } => {
                Some(Duration::YEAR).filter(|_| now - moment > Duration::MONTH * 2)
            }
            Self {
                weekday: Some(_), ..
            } => Some(Duration::WEEK),
            _ => Some(Duration::DAY),
        };
        repeats.map(|period| moment + period).ok_or_else(|| {
            let cause = format!("{} is not after now, {}", moment.brief(), now.brief());
            Refusal::new(
                cause,
                "give a later time, with its year if that is next year",
            )
        })
    }
}
