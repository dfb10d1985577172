//! Small pieces of English, and making a user's text safe to show.

use std::{borrow::Cow, fmt::Display};

/// `1 Shift`, `2 Shifts`, `3 dice`.
pub fn count(n: impl Into<i64>, noun: &str) -> String {
    match (n.into(), noun) {
        (1, _) => format!("1 {noun}"),
        (n, "die") => format!("{} dice", minus(n)),
        (n, "entry") => format!("{n} entries"),
        (n, _) if noun.ends_with(['s', 'x']) => format!("{n} {noun}es"),
        (n, _) => format!("{n} {noun}s"),
    }
}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(between)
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
pub fn minus(n: impl Into<i64>) -> String {
    n.into().to_string().replace('-', "−")
}

/// A number that always shows its sign.
pub fn signed(n: impl Into<i64>) -> String {
    format!("{:+}", n.into()).replace('-', "−")
}

/// A chance that never rounds to a certainty or an impossibility.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        p if p <= 0.0 => "0%".into(),
        p if p < 0.05 => "<0.1%".into(),
        p if p >= 100.0 => "100%".into(),
        p if p >= 99.95 => ">99.9%".into(),
        p => format!("{p:.1}%"),
    }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// The user's words in quotes, cut short so that a refusal stays one line.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", printable(&shown).replace('\n', " "))
}

/// Replaces whatever a terminal would obey with a sign that it only shows. Line breaks stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    let obeyed = |c: char| {
        (c.is_control() && c != '\n')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(obeyed) {
        return text.into();
    }
    let sign = |c: char| match c {
        '\t' => ' ',
        '\r' => '\n',
        '\0'..='\x1f' if c != '\n' => char::from_u32(0x2400 + c as u32).unwrap_or('�'),
        _ if obeyed(c) => '�',
        _ => c,
    };
    text.replace("\r\n", "\n")
        .chars()
        .map(sign)
        .collect::<String>()
        .into()
}
