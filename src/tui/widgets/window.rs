//! The rows of a long list that fit an area. Only those need be built, however long the list is.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Span,
    widgets::{
        HighlightSpacing, List, ListState, Scrollbar, ScrollbarOrientation, ScrollbarState,
        StatefulWidget, Table, TableState, Widget,
    },
};

use crate::tui::theme;

#[derive(Clone, Copy)]
pub struct Window {
    top: usize,
    height: usize,
    len: usize,
    cursor: Option<usize>,
}

impl Window {
    pub const MARKER: &str = "▸ ";
    pub const MARKER_WIDTH: u16 = 2;

    /// From row `top` on.
    pub fn starting_at(top: usize, len: usize, area: Rect) -> Self {
        Self {
            top: top.min(len),
            height: area.height.into(),
            len,
            cursor: None,
        }
    }

    /// With one row near the middle.
    pub fn around(row: usize, len: usize, area: Rect) -> Self {
        let height = usize::from(area.height);
        let last_top = len.saturating_sub(height);
        let top = row.saturating_sub(height / 2).min(last_top);
        Self::starting_at(top, len, area)
    }

    /// With the cursor near the middle, and marked.
    pub fn with_cursor(cursor: Option<usize>, len: usize, area: Rect) -> Self {
        Self {
            cursor,
            ..Self::around(cursor.unwrap_or(0), len, area)
        }
    }

    pub fn rows(self) -> Range<usize> {
        self.top..self.len.min(self.top + self.height)
    }

    /// The row that is drawn on the line `y` of its area.
    pub fn row_at(self, area: Rect, y: u16) -> Option<usize> {
        self.rows().nth(y.checked_sub(area.y)?.into())
    }

    /// The cursor's place among the rows that show.
    fn selected(self) -> Option<usize> {
        self.cursor?.checked_sub(self.top)
    }

    /// Draws a table of the rows that show. The cursor lights its cell in `column`.
    pub fn render_table(self, table: Table, column: usize, area: Rect, buffer: &mut Buffer) {
        let table = table
            .highlight_symbol(Span::styled(Self::MARKER, theme::HEADING))
            .cell_highlight_style(theme::CURSOR);
        let mut state = TableState::new()
            .with_selected(self.selected())
            .with_selected_column(column);
        StatefulWidget::render(table, area, buffer, &mut state);
        self.render(area, buffer);
    }

    /// Draws a list of the rows that show.
    pub fn render_list(self, list: List, area: Rect, buffer: &mut Buffer) {
        let list = list
            .highlight_symbol(Self::MARKER)
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme::CURSOR);
        let mut state = ListState::default().with_selected(self.selected());
        StatefulWidget::render(list, area, buffer, &mut state);
        self.render(area, buffer);
    }
}

/// The scrollbar, if there are rows above or below. It goes in the margin to the right of the area.
impl Widget for Window {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let margin = Rect {
            x: area.right(),
            width: 1,
            ..area
        }
        .intersection(buffer.area);
        if self.rows().len() == self.len || margin.is_empty() {
            return;
        }
        let places = self.len.saturating_sub(self.height).max(self.top) + 1;
        let mut state = ScrollbarState::new(places)
            .position(self.top)
            .viewport_content_length(self.height);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_symbol("▐")
            .style(theme::ACCENT)
            .render(margin, buffer, &mut state);
    }
}
