//! Named rows, each on one line, or on more wherever there is room to show what would be cut off.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::{Lines, Window, cells, fit, marker};
use crate::{pages::page::hang, tui::theme};

/// No row takes more lines.
const MOST_LINES: usize = 3;

pub struct ListRow {
    pub name: Span<'static>,
    /// It follows the name, and is never dropped.
    pub value: String,
    pub details: String,
}

pub struct Listing<'a> {
    pub rows: &'a [ListRow],
    /// With none, no room is kept for its marker.
    pub cursor: Option<usize>,
}

impl Listing<'_> {
    /// Names are lined up as far as a third of the width. A longer one pushes its own row along.
    fn name_column(&self, width: u16) -> usize {
        let widths = self.rows.iter().map(|row| row.name.width());
        widths
            .filter(|name| *name <= usize::from(width / 3))
            .max()
            .unwrap_or(0)
    }

    /// In at most `most` lines.
    fn row_lines(&self, index: usize, width: u16, names: usize, most: usize) -> Vec<Line<'static>> {
        let row = &self.rows[index];
        let mut first = Line::default();
        let mut name = row.name.clone();
        if let Some(cursor) = self.cursor {
            first.push_span(marker(cursor == index));
            if cursor == index {
                name = name.patch_style(theme::CURSOR);
            }
        }
        let indent = " ".repeat(first.width() + 2);
        let kept = if most > 1 { 0 } else { row.value.width() + 1 };
        let name = fit(
            name,
            width
                .saturating_sub(cells(first.width() + kept))
                .max(width / 3),
        );
        let padding = " ".repeat(names.saturating_sub(name.width()) + 1);
        first.spans.extend(name.spans);
        let is_too_long =
            most > 1 && first.width() + padding.len() + row.value.width() > width.into();
        let (value, details) = if is_too_long {
            ("", [row.value.as_str(), &row.details].join("  "))
        } else {
            (row.value.as_str(), row.details.clone())
        };
        first.push_span(format!("{padding}{value}"));

        let quiet = |text: String| Span::styled(text, theme::QUIET);
        let room = usize::from(width).saturating_sub(first.width() + 2);
        if details.width() <= room || most == 1 {
            // A few letters of the details say nothing.
            if details.width() <= room || room >= 12 {
                first.push_span(quiet(format!(
                    "{}{}",
                    if value.is_empty() { " " } else { "  " },
                    details
                )));
            }
            return vec![first];
        }
        let mut below: Vec<_> = hang(&indent, &details, width.into()).collect();
        let rest = below.split_off(below.len().min(most - 1));
        if let (Some(last), Some(next)) = (below.last_mut(), rest.first()) {
            *last = format!("{last} {}", next.trim());
        }
        [first]
            .into_iter()
            .chain(below.into_iter().map(|line| quiet(line).into()))
            .collect()
    }

    /// The rows that it takes to cut nothing off.
    pub fn height(&self, width: u16) -> u16 {
        let names = self.name_column(width);
        let rows = 0..self.rows.len().min(usize::from(u8::MAX));
        cells(
            rows.map(|index| self.row_lines(index, width, names, MOST_LINES).len())
                .sum(),
        )
    }

    /// Each line that shows, with its row.
    pub fn lines(&self, area: Rect) -> Vec<(usize, Line<'static>)> {
        let names = self.name_column(area.width);
        let mut spare = usize::from(area.height).saturating_sub(self.rows.len());
        // With too little room for everything, each row gets a second line before any gets a third.
        let most = if spare > 0 && self.height(area.width) > area.height {
            2
        } else {
            MOST_LINES
        };
        let mut lines = Vec::new();
        for index in Window::with_cursor(self.cursor, self.rows.len(), area).rows() {
            let own = self.row_lines(index, area.width, names, (spare + 1).min(most));
            spare -= own.len() - 1;
            lines.extend(own.into_iter().map(|line| (index, line)));
        }
        lines
    }

    /// The row that is drawn on the line `y` of an area.
    pub fn row_at(&self, area: Rect, y: u16) -> Option<usize> {
        self.lines(area)
            .get(usize::from(y.checked_sub(area.y)?))
            .map(|(index, _)| *index)
    }
}

impl Widget for &Listing<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Lines::new(self.lines(area).into_iter().map(|(_, line)| line).collect())
            .render(area, buffer);
        Window::with_cursor(self.cursor, self.rows.len(), area).render(area, buffer);
    }
}
