//! A table's columns, worked out before its rows so that each cell can be cut with an ellipsis.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::{HighlightSpacing, Row, Table},
};

use crate::tui::{
    theme,
    widgets::{Window, fit},
};

pub struct Columns<const N: usize>([u16; N]);

impl<const N: usize> Columns<N> {
    pub fn new(width: u16, constraints: [Constraint; N]) -> Self {
        let areas: [Rect; N] = Layout::horizontal(constraints)
            .spacing(1)
            .areas(Rect::new(0, 0, width, 1));
        Self(areas.map(|area| area.width))
    }

    /// For a table that has the cursor's marker before its rows.
    pub fn after_marker(area: Rect, constraints: [Constraint; N]) -> Self {
        Self::new(area.width.saturating_sub(Window::MARKER_WIDTH), constraints)
    }

    pub fn width(&self, column: usize) -> u16 {
        self.0[column]
    }

    pub fn row<'a>(&self, cells: [Line<'a>; N]) -> Row<'a> {
        Row::new(
            cells
                .into_iter()
                .zip(self.0)
                .map(|(cell, width)| fit(cell, width)),
        )
    }

    pub fn table<'a>(&self, rows: impl IntoIterator<Item = Row<'a>>) -> Table<'a> {
        Table::new(rows, self.0)
    }

    /// A table that keeps room for the marker, whether or not it has the cursor.
    pub fn marked_table<'a>(&self, rows: impl IntoIterator<Item = Row<'a>>) -> Table<'a> {
        self.table(rows).highlight_spacing(HighlightSpacing::Always)
    }

    /// The columns' names, to stand above a [`Self::marked_table`].
    pub fn heading<'a>(&self, names: [Line<'a>; N]) -> Table<'a> {
        self.marked_table([self.row(names)])
            .highlight_symbol(Window::MARKER)
            .style(theme::QUIET)
    }
}
