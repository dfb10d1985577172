//! Reads dates and times as people write them, and fills in what they leave out.

use super::{
    Duration, Instant,
    calendar::{Date, MONTHS, Weekday},
    saving::saved_as_text,
    time_of_day::{clock_time, read_time},
};
use crate::{
    input::{Keyword, Value, lookup},
    refusal::{Result, refuse},
    wording::quoted,
};

/// A number this soon after the present year might be a year as well as a time.
const NEAR_YEARS: u64 = 12;
/// A date with no year that lies further from now than this, on the wrong side, is in another year.
const NEAR_DATES: Duration = Duration(2 * Duration::MONTH.0);
/// These may stand between the parts of a date, but not at its end.
const FILLER_WORDS: [&str; 4] = ["at", "of", "the", "on"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct When {
    weekday: Option<Weekday>,
    day: Option<u8>,
    month: Option<u8>,
    year: Option<i64>,
    time: Option<Duration>,
    days_ahead: Option<i64>,
    /// Four digits after the Month that read as a year or a time, such as `1300`.
    year_or_time: Option<i64>,
}

/// None if the slot is taken: no part of a date may be given twice.
fn fill<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    if slot.is_some() {
        return None;
    }
    *slot = Some(value);
    Some(())
}

/// `14`, `14th` or `14.`.
fn read_day(word: &str) -> Option<u8> {
    let endings = ["st", "nd", "rd", "th", "."];
    let stripped = endings.iter().find_map(|ending| word.strip_suffix(ending));
    let digits = stripped.unwrap_or(word);
    if digits.len() > 2 {
        return None;
    }
    digits.parse().ok()
}

impl When {
    pub fn parse(text: &str) -> Result<Self> {
        match Self::from_words(text) {
            Some(when) => Ok(when),
            None => refuse(
                format!("{} is not a date or a time", quoted(text)),
                "write it like 0600, 6am, 14 Septar or 1287-07-14",
            ),
        }
    }

    fn from_words(text: &str) -> Option<Self> {
        let lower = text
            .to_lowercase()
            .replace(" am", "am")
            .replace(" pm", "pm");
        let last_word = lower.rsplit(' ').next()?;
        if FILLER_WORDS.contains(&last_word) {
            return None;
        }

        let mut when = Self::default();
        for word in lower.split([' ', ',']).filter(|word| !word.is_empty()) {
            when.take_word(word)?;
        }
        if when.time.is_some() {
            when.settle_on_year();
        }

        let half_a_date = when.day.is_some() != when.month.is_some();
        if half_a_date || when == Self::default() {
            return None;
        }
        Some(when)
    }

    /// Takes a number that could be a year or a time as the year.
    fn settle_on_year(&mut self) {
        self.year = self.year.or(self.year_or_time);
        self.year_or_time = None;
    }

    /// None if the word has no place in this date.
    fn take_word(&mut self, word: &str) -> Option<()> {
        if let Some((year, rest)) = word.split_once(['-', '/'])
            && year.len() > 2
        {
            let (month, day) = rest.split_once(['-', '/'])?;
            return self.take_numeric_date(year, month, day);
        }
        if self.day.is_none()
            && let Some(day) = read_day(word)
        {
            return fill(&mut self.day, day);
        }

        let time = read_time(word);
        let wants_year = self.month.is_some() && self.year.is_none() && self.year_or_time.is_none();
        if wants_year && let Ok(number) = word.parse::<i32>() {
            if time.is_none() {
                return fill(&mut self.year, number.into());
            }
            if !word.starts_with('0') {
                return fill(&mut self.year_or_time, number.into());
            }
        }
        if let Some(time) = time {
            return fill(&mut self.time, time);
        }
        if FILLER_WORDS.contains(&word) {
            return Some(());
        }
        match word {
            "today" => fill(&mut self.days_ahead, 0),
            "tomorrow" => fill(&mut self.days_ahead, 1),
            "ab" => self.take_era(),
            _ => self.take_name(word),
        }
    }

    fn take_numeric_date(&mut self, year: &str, month: &str, day: &str) -> Option<()> {
        let year: u32 = year.parse().ok()?;
        fill(&mut self.year, year.into())?;
        fill(&mut self.month, month.parse().ok()?)?;
        fill(&mut self.day, day.parse().ok()?)
    }

    /// `AB` needs a year before it.
    fn take_era(&mut self) -> Option<()> {
        self.settle_on_year();
        if self.year.is_some() { Some(()) } else { None }
    }

    /// A Month or a weekday, by at least three of its letters.
    fn take_name(&mut self, word: &str) -> Option<()> {
        if word.len() < 3 {
            return None;
        }
        let months = MONTHS.into_iter().zip(1..);
        if let Some(month) = lookup::find(word, months).ok()? {
            return fill(&mut self.month, month);
        }
        let weekdays = Weekday::ALL.iter().map(|day| (day.word(), *day));
        match lookup::find(word, weekdays) {
            Ok(Some(weekday)) => fill(&mut self.weekday, weekday),
            Ok(None) | Err(_) => None,
        }
    }

    /// For a date that must stand on its own, such as a birth.
    pub fn absolute(&self) -> Result<Instant> {
        self.check_day_is_named_once()?;
        if let Some(year) = self.year.or(self.year_or_time)
            && let Some(month) = self.month
            && let Some(day) = self.day
        {
            let midnight = Date { year, month, day }.start()?;
            return Ok(midnight + self.time.unwrap_or_default());
        }
        refuse(
            "the date needs a day, a Month and a year",
            "write it like 12 Septar 1287",
        )
    }

    /// The moment meant, taking what is left out from `now`. It may be in the past.
    pub fn around(&self, now: Instant, month_start: Weekday) -> Result<Instant> {
        self.check_day_is_named_once()?;
        let year = self.year.unwrap_or(now.date().year);
        let time = self.time_meant(year)?;
        let day = self.day_meant(year, now, month_start)?;

        let weekday = month_start.of_day(day.date().day);
        if let Some(named) = self.weekday
            && named != weekday
        {
            return refuse(
                format!("{} falls on {weekday}, not {named}", day.day_and_month()),
                "correct the weekday or leave it out",
            );
        }
        Ok(day + time.unwrap_or_default())
    }

    /// This is no part of parsing, or a reminder would take the date for the start of its text.
    fn check_day_is_named_once(&self) -> Result<()> {
        if let Some(days_ahead) = self.days_ahead
            && self.day.is_some()
        {
            let word = if days_ahead == 0 { "today" } else { "tomorrow" };
            return refuse(
                format!("both `{word}` and a date are given"),
                "give one or the other",
            );
        }
        Ok(())
    }

    /// A number that could be a year or a time is a time only if it is round, and far from `year`.
    fn time_meant(&self, year: i64) -> Result<Option<Duration>> {
        let Some(number) = self.year_or_time else {
            return Ok(self.time);
        };
        if number == year {
            return Ok(self.time);
        }
        let hours = number / 100;
        let minutes = number % 100;
        if number.abs_diff(year) <= NEAR_YEARS || minutes % 5 != 0 {
            return refuse(
                format!("{number} could be a year or a time"),
                format!("write {number} AB or {hours}:{minutes:02}"),
            );
        }
        Ok(clock_time(hours, minutes, 0))
    }

    /// The start of the Day meant.
    fn day_meant(&self, year: i64, now: Instant, month_start: Weekday) -> Result<Instant> {
        if let Some(month) = self.month
            && let Some(day) = self.day
        {
            return Date { year, month, day }.start();
        }
        let days_ahead = match (self.days_ahead, self.weekday) {
            (Some(days), _) => days,
            (None, Some(named)) => month_start.of_day(now.date().day).days_until(named),
            (None, None) => 0,
        };
        Ok(now.floor(Duration::DAY) + Duration::DAY * days_ahead)
    }

    pub fn has_time(&self) -> bool {
        self.time.is_some()
    }

    /// As [`Self::around`], for a campaign's first moment: there, a lone number is the year.
    pub fn start(&self, usual: Instant, month_start: Weekday) -> Result<Instant> {
        let mut when = self.clone();
        when.settle_on_year();
        when.around(usual, month_start)
    }

    /// As [`Self::around`], but a date that is still to come this year means last year's.
    pub fn before(&self, now: Instant, month_start: Weekday) -> Result<Instant> {
        let moment = self.around(now, month_start)?;
        if self.year.is_none() && self.month.is_some() && moment - now > NEAR_DATES {
            return Ok(moment + Duration::YEAR * -1);
        }
        Ok(moment)
    }

    /// The next moment after `now` that fits.
    pub fn after(&self, now: Instant, month_start: Weekday) -> Result<Instant> {
        let moment = self.around(now, month_start)?;
        if moment > now {
            return Ok(moment);
        }

        // A date just gone is far likelier a slip than a wish to skip most of a year.
        let just_gone = self.month.is_some() && now - moment <= NEAR_DATES;
        if self.year.is_some() || self.days_ahead.is_some() || just_gone {
            return refuse(
                format!("{} is not after now, {}", moment.brief(), now.brief()),
                "give a later time, with its year if that is next year",
            );
        }
        let period = if self.month.is_some() {
            Duration::YEAR
        } else if self.weekday.is_some() {
            Duration::WEEK
        } else {
            Duration::DAY
        };
        Ok(moment + period)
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
