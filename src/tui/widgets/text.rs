//! Text that fits. Whatever is cut off leaves a sign.

use std::mem;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span, Text},
    widgets::Widget,
};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::{
    pages::page::hang,
    tui::{theme, widgets::Window},
};

/// A count of rows or columns, as ratatui takes it.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// The columns that the widest of some texts takes.
pub fn widest<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> u16 {
    let widths = texts.into_iter().map(|text| text.as_ref().width());
    cells(widths.max().unwrap_or(0))
}

/// `line` in at most `width` columns, ending in an ellipsis if it is cut.
pub fn fit<'a>(line: impl Into<Line<'a>>, width: u16) -> Line<'a> {
    let mut line = line.into();
    if line.width() <= width.into() {
        return line;
    }
    let mut room = usize::from(width.saturating_sub(1));
    for span in mem::take(&mut line.spans) {
        let (kept, used) = span.content.unicode_truncate(room);
        line.push_span(Span::styled(kept.to_owned(), span.style));
        room -= used;
        if kept.len() < span.content.len() {
            break;
        }
    }
    line.push_span(Span::styled("…", theme::QUIET));
    line
}

/// Wrapped as the shell wraps it, so that the caller knows how many rows it takes.
pub fn wrapped(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    hang("", text, width.into())
        .map(|line| Line::styled(line, style))
        .collect()
}

/// The sign before a row, which shows the cursor without colour.
pub fn marker(under_cursor: bool) -> Span<'static> {
    Span::styled(
        if under_cursor { Window::MARKER } else { "  " },
        theme::HEADING,
    )
}

/// Lines that are each cut to fit, with a scrollbar if there are too many.
pub struct Lines<'a> {
    lines: Vec<Line<'a>>,
    keep_in_view: usize,
}

impl<'a> Lines<'a> {
    pub fn new(lines: Vec<Line<'a>>) -> Self {
        Self {
            lines,
            keep_in_view: 0,
        }
    }

    pub fn one(line: impl Into<Line<'a>>) -> Self {
        Self::new(vec![line.into()])
    }

    /// Scrolls so that one line shows.
    pub fn around(self, line: usize) -> Self {
        Self {
            keep_in_view: line,
            ..self
        }
    }

    pub fn height(&self) -> u16 {
        cells(self.lines.len())
    }
}

impl Widget for Lines<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        let window = Window::around(self.keep_in_view, self.lines.len(), area);
        let shown = self
            .lines
            .drain(window.rows())
            .map(|line| fit(line, area.width));
        Text::from_iter(shown).render(area, buffer);
        window.render(area, buffer);
    }
}
