//! Makes strokes of a terminal's events, the same on every platform.
//!
//! Windows reports releases too, gives a character typed by its Alt code only as a release, and
//! sends a paste as keys.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::{Key, Stroke, Way};
use crate::wording::printable;

/// Nobody types so many different keys in one instant.
const SHORTEST_PASTE: usize = 3;
/// The release of a dead key has no press either.
const ACCENTS: &str = "´¨¸ˇ˘˙˚˛˜˝";

#[derive(Default)]
pub struct Keyboard {
    /// Pressed, and not yet released. Most terminals report no release, so only the latest few are kept.
    held: Vec<KeyCode>,
}

impl Keyboard {
    pub fn stroke(&mut self, event: Event) -> Option<Stroke> {
        match event {
            Event::Paste(text) => Some(Stroke::Paste(printable(&text).into_owned())),
            Event::Key(key) if key.kind == KeyEventKind::Release => self.release(key.code),
            Event::Key(key) => {
                if !self.held.contains(&key.code) {
                    self.held.truncate(8);
                    self.held.insert(0, key.code);
                }
                Some(Stroke::Key(pressed(key)))
            }
            Event::Mouse(mouse) => {
                let position = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(Stroke::Click(position)),
                    MouseEventKind::ScrollUp => Some(Stroke::Wheel(Way::Back, position)),
                    MouseEventKind::ScrollDown => Some(Stroke::Wheel(Way::Forward, position)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// A key may be released as another character than it was pressed as, if Shift was let go first.
    fn release(&mut self, code: KeyCode) -> Option<Stroke> {
        let place = self.held.iter().position(|held| *held == code);
        if let Some(place) = place.or(self.held.len().checked_sub(1)) {
            self.held.remove(place);
            return None;
        }
        let is_alt_code = code
            .as_char()
            .is_some_and(|letter| !letter.is_ascii() && !ACCENTS.contains(letter));
        is_alt_code.then_some(Stroke::Key(Key {
            code,
            held: KeyModifiers::NONE,
        }))
    }
}

fn pressed(key: KeyEvent) -> Key {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    let (code, held) = match (key.code, key.modifiers & ALT_GR) {
        // Windows reports AltGr as both. It types no plain letter, so one of those is a chord.
        (KeyCode::Char(letter), ALT_GR) if !letter.is_ascii_alphanumeric() => {
            (key.code, KeyModifiers::NONE)
        }
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => (KeyCode::Backspace, KeyModifiers::NONE),
        other => other,
    };
    Key { code, held }
}

/// Strokes that came in one instant, as a paste if they can only be one.
pub fn as_paste(burst: Vec<Stroke>) -> Vec<Stroke> {
    let letter = |stroke: &Stroke| match stroke {
        Stroke::Key(Key {
            code: KeyCode::Enter,
            ..
        }) => Some('\n'),
        Stroke::Key(Key {
            code: KeyCode::Tab, ..
        }) => Some(' '),
        other => other.letter(),
    };
    // A key that is held down repeats.
    let is_varied = burst.len() >= SHORTEST_PASTE && burst.iter().any(|stroke| *stroke != burst[0]);
    match burst.iter().map(letter).collect::<Option<String>>() {
        Some(text) if is_varied => vec![Stroke::Paste(text)],
        _ => burst,
    }
}
