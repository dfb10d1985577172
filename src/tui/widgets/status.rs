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

impl Status {
    fn lines(&self, screen: Rect) -> Lines<'static> {
        Lines::new(wrapped(
            &self.text,
            self.style,
            screen.width.saturating_sub(2),
        ))
    }

    /// The rows that it takes, above the footer.
    pub fn area(&self, screen: Rect) -> Rect {
        let rows = self.lines(screen).height().min(self.most_rows);
        let [_, area, _keys] = Layout::vertical([Fill(1), Length(rows), Length(1)]).areas(screen);
        area
    }
}

/// A long message grows upwards, so that its remedy is not lost.
impl Widget for &Status {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let rows = self.area(screen);
        Clear.render(rows, buffer);
        self.lines(screen)
            .render(rows.inner(Margin::new(1, 0)), buffer);
    }
}
