//! A key press or a paste, made the same on every platform.

use std::fmt;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

use crate::{
    refusal::{Result, refuse},
    wording::{printable, quoted},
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
    pub fn from_event(event: Event) -> Option<Self> {
        const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
        let key = match event {
            Event::Paste(text) => return Some(Self::Paste(printable(&text).into_owned())),
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            _ => return None,
        };
        let (code, held) = match (key.code, key.modifiers & ALT_GR) {
            // Windows reports AltGr as both.
            (KeyCode::Char(letter), ALT_GR) => (KeyCode::Char(letter), KeyModifiers::NONE),
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => (KeyCode::Backspace, KeyModifiers::NONE),
            other => other,
        };
        Some(Self::Key(Key { code, held }))
    }

    /// The character that it types, if it is a key that types one.
    pub fn letter(&self) -> Option<char> {
        match self {
            Self::Key(key) => key.letter(),
            Self::Paste(_) => None,
        }
    }

    pub fn digit(&self) -> Option<u8> {
        self.letter()?.to_digit(10).map(|digit| digit as u8)
    }
}
