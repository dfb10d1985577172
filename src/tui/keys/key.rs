//! A key press, a paste, or the mouse.

use std::fmt;

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Position;

use super::Way;
use crate::{
    refusal::{Result, refuse},
    wording::quoted,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: KeyCode,
    /// Ctrl and Alt only. Shift shows in the code.
    pub held: KeyModifiers,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stroke {
    Key(Key),
    /// It is only ever text: nothing in it acts as a key.
    Paste(String),
    Click(Position),
    Wheel(Way, Position),
}

const NAMED: [(&str, KeyCode); 17] = [
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Space", KeyCode::Char(' ')),
    ("Tab", KeyCode::Tab),
    ("Shift+Tab", KeyCode::BackTab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Insert", KeyCode::Insert),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PgUp", KeyCode::PageUp),
    ("PgDn", KeyCode::PageDown),
    ("Escape", KeyCode::Esc),
];

const PREFIXES: [(&str, KeyModifiers); 2] = [
    ("Ctrl+", KeyModifiers::CONTROL),
    ("Alt+", KeyModifiers::ALT),
];

fn split_modifier(text: &str) -> (KeyModifiers, &str) {
    for (prefix, held) in PREFIXES {
        if let Some((front, name)) = text.split_at_checked(prefix.len())
            && front.eq_ignore_ascii_case(prefix)
        {
            return (held, name);
        }
    }
    (KeyModifiers::NONE, text)
}

fn code_named(name: &str) -> Option<KeyCode> {
    if let Ok(letter) = name.parse() {
        return Some(KeyCode::Char(letter));
    }
    if let Some((_, code)) = NAMED
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
    {
        return Some(*code);
    }
    match name.strip_prefix(['F', 'f'])?.parse() {
        Ok(number @ 1..=24) => Some(KeyCode::F(number)),
        _ => None,
    }
}

impl Key {
    /// `n`, `N`, `Enter`, `F2`, `Ctrl+f`.
    pub fn parse(text: &str) -> Result<Self> {
        let (held, name) = split_modifier(text);
        match code_named(name) {
            // A terminal cannot tell Ctrl+F from Ctrl+f.
            Some(KeyCode::Char(letter)) if held == KeyModifiers::CONTROL => Ok(Self {
                code: KeyCode::Char(letter.to_ascii_lowercase()),
                held,
            }),
            Some(code) => Ok(Self { code, held }),
            None => refuse(
                format!("{} is not a key", quoted(text)),
                "write it like n, N, Enter, F2 or Ctrl+f",
            ),
        }
    }

    /// The character that it types, if it types one.
    pub fn letter(self) -> Option<char> {
        self.code
            .as_char()
            .filter(|letter| self.held.is_empty() && !letter.is_control())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = PREFIXES
            .iter()
            .find(|(_, held)| *held == self.held)
            .map_or("", |(prefix, _)| prefix);
        match NAMED.iter().find(|(_, code)| *code == self.code) {
            Some((name, _)) => write!(f, "{prefix}{name}"),
            None => write!(f, "{prefix}{}", self.code),
        }
    }
}

impl Stroke {
    /// The character that it types, if it is a key that types one.
    pub fn letter(&self) -> Option<char> {
        match self {
            Self::Key(key) => key.letter(),
            _ => None,
        }
    }

    pub fn digit(&self) -> Option<u8> {
        self.letter()?.to_digit(10).map(|digit| digit as u8)
    }
}
