//! One line of text being typed.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::{layout::Rect, text::Line, widgets::Paragraph};
use tui_input::{Input, InputRequest};

use super::{columns, put};
use crate::{
    input::value::MAX_TEXT,
    tui::{
        Canvas,
        keys::{Key, Stroke},
    },
};

/// Stands for a line break, so that the field stays one row high.
const BREAK: &str = "↵";

#[derive(Clone, Default)]
pub struct TextField(Input);

impl TextField {
    pub fn new(text: &str) -> Self {
        Self(Input::new(text.replace('\n', BREAK)))
    }

    pub fn text(&self) -> String {
        self.0.value().replace(BREAK, "\n")
    }

    pub fn shown(&self) -> &str {
        self.0.value()
    }

    /// Takes a little more than any command accepts, so that too much is refused and not cut unseen.
    pub fn insert(&mut self, text: &str) {
        let (old, at) = (self.0.value(), self.0.cursor());
        let text: String = text
            .chars()
            .take((2 * MAX_TEXT).saturating_sub(old.len()))
            .collect();
        let new: String = old
            .chars()
            .take(at)
            .chain(text.replace('\n', BREAK).chars())
            .chain(old.chars().skip(at))
            .collect();
        self.0 = Input::new(new).with_cursor(at + text.chars().count());
    }

    /// True if the text has changed.
    pub fn edit(&mut self, stroke: &Stroke) -> bool {
        match stroke {
            Stroke::Paste(text) => {
                self.insert(text);
                true
            }
            Stroke::Key(key) => request(*key)
                .and_then(|request| self.0.handle(request))
                .is_some_and(|it| it.value),
        }
    }

    /// Draws it after a label, on the first row of `area`, with the terminal's cursor in it.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, label: &Line) {
        put(canvas, area, 0, label);
        let (_, area) = columns(
            Rect {
                height: area.height.min(1),
                ..area
            },
            label.width() as u16,
            0,
        );
        if area.is_empty() {
            return;
        }
        let scroll = self.0.visual_scroll(usize::from(area.width) - 1);
        canvas.widget(
            area,
            Paragraph::new(self.shown()).scroll((0, scroll as u16)),
        );
        canvas.cursor = Some(
            (
                area.x + self.0.visual_cursor().saturating_sub(scroll) as u16,
                area.y,
            )
                .into(),
        );
    }
}

fn request(key: Key) -> Option<InputRequest> {
    use InputRequest::*;
    use KeyCode::*;
    const CTRL: KeyModifiers = KeyModifiers::CONTROL;
    Some(match (key.code, key.held) {
        (Left, CTRL) => GoToPrevWord,
        (Right, CTRL) => GoToNextWord,
        (Left, _) => GoToPrevChar,
        (Right, _) => GoToNextChar,
        (Home, _) | (Char('a'), CTRL) => GoToStart,
        (End, _) | (Char('e'), CTRL) => GoToEnd,
        (Char('w'), CTRL) | (Backspace, KeyModifiers::ALT) => DeletePrevWord,
        (Backspace, _) => DeletePrevChar,
        (Delete, _) => DeleteNextChar,
        (Char('u'), CTRL) => DeleteLine,
        (Char('k'), CTRL) => DeleteTillEnd,
        _ => InsertChar(key.letter()?),
    })
}
