//! Small pieces of English, and making a user's text safe to show.

use std::{borrow::Cow, fmt::Display};

/// `1 Shift`, `2 Shifts`, `3 dice`.
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    if number == 1 {
        return format!("1 {noun}");
    }
    match noun {
        "die" => format!("{} dice", minus(number)),
        "entry" => format!("{number} entries"),
        _ if noun.ends_with(['s', 'x']) => format!("{number} {noun}es"),
        _ => format!("{number} {noun}s"),
    }
}

/// `Rope`, `Torch ×3`: for a name whose plural is not known.
pub fn so_many(name: &str, number: usize) -> String {
    if number == 1 {
        name.into()
    } else {
        format!("{name} ×{number}")
    }
}

/// `four`, `40`.
pub fn spelt_out(number: usize) -> String {
    const WORDS: [&str; 11] = [
        "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    WORDS
        .get(number)
        .map_or_else(|| number.to_string(), |word| word.to_string())
}

/// A regular verb, for so many subjects: `joins`, `join`.
pub fn agreeing(verb: &str, subjects: usize) -> String {
    if subjects == 1 {
        format!("{verb}s")
    } else {
        verb.into()
    }
}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(between)
}

/// `a, b and c`, with `last` as the closing word.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", join(rest, ", ")),
        _ => join(items, ""),
    }
}

/// A number with a true minus sign.
pub fn minus(number: impl Into<i64>) -> String {
    number.into().to_string().replace('-', "−")
}

/// A number that always shows its sign.
pub fn signed(number: impl Into<i64>) -> String {
    format!("{:+}", number.into()).replace('-', "−")
}

/// A chance that never rounds to a certainty or an impossibility.
pub fn percent(chance: f64) -> String {
    let percent = chance * 100.0;
    if percent <= 0.0 {
        "0%".into()
    } else if percent < 0.05 {
        "<0.1%".into()
    } else if percent >= 100.0 {
        "100%".into()
    } else if percent >= 99.95 {
        ">99.9%".into()
    } else {
        format!("{percent:.1}%")
    }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// The user's words in quotes, cut short so that a refusal stays one line.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", printable(&shown).replace('\n', " "))
}

/// Replaces whatever a terminal would obey with a sign that it only shows. Line breaks stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(terminal_obeys) {
        return Cow::Borrowed(text);
    }
    let text = text.replace("\r\n", "\n");
    Cow::Owned(text.chars().map(harmless).collect())
}

fn terminal_obeys(letter: char) -> bool {
    let sets_direction = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    sets_direction || (letter.is_control() && letter != '\n')
}

fn harmless(letter: char) -> char {
    /// Unicode has a picture of each ASCII control, in order, from here.
    const CONTROL_PICTURES: u32 = 0x2400;

    if !terminal_obeys(letter) {
        return letter;
    }
    match letter {
        '\t' => ' ',
        '\r' => '\n',
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(letter)).unwrap_or('�'),
        _ => '�',
    }
}

/// `−2` for two dice lost, `+1` for one gained, and `0`.
pub fn dice_change(lost: i16) -> String {
    if lost == 0 { "0".into() } else { signed(-lost) }
}

/// What stands before a line that the players do not hear.
pub fn secret_mark(is_secret: bool) -> &'static str {
    if is_secret { "(secret) " } else { "" }
}
