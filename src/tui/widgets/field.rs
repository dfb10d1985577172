//! One line of text being typed.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
    widgets::Paragraph,
};
use tui_input::{Input, InputRequest};

use crate::{
    input::value::MAX_TEXT,
    tui::{
        keys::{Key, Stroke},
        widgets::cells,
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
        let room = (2 * MAX_TEXT).saturating_sub(self.shown().len());
        let text: String = text.chars().take(room).collect();
        let cursor = self.0.cursor();
        let before: String = self.shown().chars().take(cursor).collect();
        let after = &self.shown()[before.len()..];
        let value = format!("{before}{}{after}", text.replace('\n', BREAK));
        self.0 = Input::new(value).with_cursor(cursor + text.chars().count());
    }

    /// True if the text has changed.
    pub fn edit(&mut self, stroke: &Stroke) -> bool {
        match stroke {
            Stroke::Paste(text) => {
                self.insert(text);
                true
            }
            Stroke::Key(key) => {
                let response = request(*key).and_then(|request| self.0.handle(request));
                response.is_some_and(|changed| changed.value)
            }
            Stroke::Click(_) | Stroke::Wheel(..) => false,
        }
    }

    /// Draws it after a label, on the first row of `area`, with the terminal's cursor in it.
    pub fn render<'a>(&self, frame: &mut Frame, area: Rect, label: impl Into<Line<'a>>) {
        let label = label.into();
        let [label_area, area] =
            Layout::horizontal([Length(cells(label.width())), Fill(1)]).areas(area);
        frame.render_widget(label, label_area);
        if area.is_empty() {
            return;
        }
        let scroll = self.0.visual_scroll(usize::from(area.width) - 1);
        frame.render_widget(
            Paragraph::new(self.shown()).scroll((0, cells(scroll))),
            area,
        );
        let column = cells(self.0.visual_cursor().saturating_sub(scroll));
        frame.set_cursor_position((area.x + column, area.y));
    }
}

fn request(key: Key) -> Option<InputRequest> {
    const CTRL: KeyModifiers = KeyModifiers::CONTROL;
    Some(match (key.code, key.held) {
        (KeyCode::Left, CTRL) => InputRequest::GoToPrevWord,
        (KeyCode::Right, CTRL) => InputRequest::GoToNextWord,
        (KeyCode::Left, _) | (KeyCode::Char('b'), CTRL) => InputRequest::GoToPrevChar,
        (KeyCode::Right, _) | (KeyCode::Char('f'), CTRL) => InputRequest::GoToNextChar,
        (KeyCode::Home, _) | (KeyCode::Char('a'), CTRL) => InputRequest::GoToStart,
        (KeyCode::End, _) | (KeyCode::Char('e'), CTRL) => InputRequest::GoToEnd,
        (KeyCode::Char('w'), CTRL) | (KeyCode::Backspace, KeyModifiers::ALT) => {
            InputRequest::DeletePrevWord
        }
        (KeyCode::Backspace, _) => InputRequest::DeletePrevChar,
        (KeyCode::Delete, _) => InputRequest::DeleteNextChar,
        (KeyCode::Char('u'), CTRL) => InputRequest::DeleteLine,
        (KeyCode::Char('k'), CTRL) => InputRequest::DeleteTillEnd,
        _ => InputRequest::InsertChar(key.letter()?),
    })
}
