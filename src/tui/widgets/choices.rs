//! Words in a row, scrolled so that the chosen one shows.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::tui::{theme, widgets::fit};

const GAP: &str = "  ";
const MORE: &str = "… ";

pub struct Choices<'a> {
    pub words: &'a [String],
    pub chosen: Option<usize>,
}

impl Choices<'_> {
    pub fn line(&self, width: u16) -> Line<'static> {
        let first = self.first_shown(width);
        let mut line = Line::raw(if first > 0 { MORE } else { "" });
        for (index, word) in self.words.iter().enumerate().skip(first).take(width.into()) {
            if index > first {
                line.push_span(GAP);
            }
            let style = if self.chosen == Some(index) {
                theme::CURSOR
            } else {
                theme::PLAIN
            };
            line.push_span(Span::styled(word.clone(), style));
        }
        fit(line, width)
    }

    /// The earliest word from which the chosen one still fits.
    fn first_shown(&self, width: u16) -> usize {
        let Some(chosen) = self.chosen else { return 0 };
        let mut used = MORE.width() + 1;
        for (index, word) in self.words.iter().enumerate().take(chosen + 1).rev() {
            used += word.width() + GAP.width();
            if used > width.into() {
                return chosen.min(index + 1);
            }
        }
        0
    }
}

impl Widget for Choices<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.line(area.width).render(area, buffer);
    }
}
