//! The status line, which stands above the footer.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    style::Style,
    widgets::{Clear, Widget},
};

use crate::tui::widgets::{Lines, wrapped};

/// What has just happened, in the row above the keys.
#[derive(Clone)]
pub struct Status {
    text: String,
    style: Style,
    most_rows: u16,
}

impl Status {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self {
            text: text.into(),
            style,
            most_rows: 3,
        }
    }

    pub fn one_row(text: String, style: Style) -> Self {
        Self {
            text,
            style,
            most_rows: 1,
        }
    }
}

/// A long message grows upwards, so that its remedy is not lost.
impl Widget for &Status {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let lines = Lines::new(wrapped(
            &self.text,
            self.style,
            screen.width.saturating_sub(2),
        ));
        let [_, rows, _keys] = Layout::vertical([
            Fill(1),
            Length(lines.height().min(self.most_rows)),
            Length(1),
        ])
        .areas(screen);
        Clear.render(rows, buffer);
        lines.render(rows.inner(Margin::new(1, 0)), buffer);
    }
}
