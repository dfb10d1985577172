//! Reads a time of day, as the time since midnight.

use super::Duration;

const SEPARATORS: [char; 2] = [':', '.'];

/// `0600`, `6:00`, `6.30pm`, `0600:12`, `noon`.
pub fn read_time(word: &str) -> Option<Duration> {
    if let Some(digits) = word.strip_suffix("am") {
        return read_twelve_hour(digits, 0);
    }
    if let Some(digits) = word.strip_suffix("pm") {
        return read_twelve_hour(digits, 12);
    }
    match word {
        "midnight" => Some(Duration::DAY),
        "dawn" | "sunrise" => Some(Duration::HOUR * 6),
        "dusk" | "sunset" => Some(Duration::HOUR * 18),
        "noon" | "midday" => Some(Duration::HOUR * 12),
        _ => read_twenty_four_hour(word),
    }
}

/// None if no clock shows it. The end of the Day, 2400, counts as a time.
pub fn clock_time(hours: i64, minutes: i64, seconds: i64) -> Option<Duration> {
    let time = Duration(hours * 3600 + minutes * 60 + seconds);
    if minutes >= 60 || seconds >= 60 || time > Duration::DAY {
        return None;
    }
    Some(time)
}

fn read_twenty_four_hour(digits: &str) -> Option<Duration> {
    match read_fields(digits)?[..] {
        [hours, minutes] => clock_time(hours, minutes, 0),
        [hours, minutes, seconds] => clock_time(hours, minutes, seconds),
        _ => None,
    }
}

/// `first_hour` is where that half of the Day begins.
fn read_twelve_hour(digits: &str, first_hour: i64) -> Option<Duration> {
    let mut fields = read_fields(digits)?;
    while fields.len() < 3 {
        fields.push(0);
    }
    match fields[..] {
        [hours @ 1..=12, minutes, seconds] => clock_time(first_hour + hours % 12, minutes, seconds),
        _ => None,
    }
}

/// The hours, then the minutes and seconds if they are given.
fn read_fields(digits: &str) -> Option<Vec<i64>> {
    let mut fields = Vec::new();
    for part in digits.split(SEPARATORS) {
        let number = i64::from(part.parse::<u32>().ok()?);
        if fields.is_empty() && part.len() > 2 {
            // `0630` holds both hours and minutes.
            fields.extend([number / 100, number % 100]);
        } else {
            fields.push(number);
        }
    }
    Some(fields)
}
