//! A list that narrows as the GM types.

use ratatui::{
    Frame,
    layout::{
        Constraint,
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::List,
};

use super::Spots;
use crate::tui::{
    keys::{Common, Motion, Press, Stroke},
    theme,
    widgets::{Columns, TextField, Window, fit},
};

pub struct Finder<T> {
    pub query: TextField,
    pub found: Vec<T>,
    pub cursor: usize,
    spots: Spots<usize>,
}

impl<T> Finder<T> {
    pub fn new(found: Vec<T>) -> Self {
        Self {
            query: TextField::default(),
            found,
            cursor: 0,
            spots: Spots::default(),
        }
    }

    pub fn chosen(&self) -> Option<&T> {
        self.found.get(self.cursor)
    }

    pub fn show(&mut self, found: Vec<T>) {
        self.found = found;
        self.cursor = 0;
    }

    /// Moves the cursor or edits the query. True if the query has changed.
    pub fn press(&mut self, press: &Press) -> bool {
        if let Stroke::Click(position) = press.stroke {
            self.cursor = self
                .spots
                .at(*position)
                .filter(|row| *row < self.found.len())
                .unwrap_or(self.cursor);
        }
        match press.common {
            None | Some(Common::Move(Motion::Column(_))) => return self.query.edit(press.stroke),
            Some(Common::Move(motion)) => self.cursor = motion.along(self.cursor, self.found.len()),
            Some(Common::Tab(way)) => self.cursor = way.around(self.cursor, self.found.len()),
            Some(_) => {}
        }
        false
    }

    /// Draws the query, and returns the area for what is found.
    pub fn render_query(&self, frame: &mut Frame, area: Rect) -> Rect {
        let [query, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        self.query
            .render(frame, query, Span::styled("Find: ", theme::QUIET));
        below
    }

    fn render_window(&self, frame: &mut Frame, area: Rect) -> (Window, Rect) {
        let area = self.render_query(frame, area);
        if self.found.is_empty() {
            frame.render_widget(Line::styled("  Nothing matches.", theme::QUIET), area);
        }
        let window = Window::with_cursor(Some(self.cursor), self.found.len(), area);
        self.spots.clear();
        for (row, line) in window.rows().zip(area.rows()) {
            self.spots.add(line, row);
        }
        (window, area)
    }

    pub fn render_list<'a>(
        &'a self,
        frame: &mut Frame,
        area: Rect,
        line: impl Fn(&'a T) -> Line<'a>,
    ) {
        let (window, area) = self.render_window(frame, area);
        let width = area.width.saturating_sub(Window::MARKER_WIDTH);
        let lines = self.found[window.rows()]
            .iter()
            .map(|found| fit(line(found), width));
        window.render_list(List::new(lines), area, frame.buffer_mut());
    }

    /// The first cell of a row is its heading, and the second is its name.
    pub fn render_table<'a, const N: usize>(
        &'a self,
        frame: &mut Frame,
        area: Rect,
        widths: [Constraint; N],
        cells: impl Fn(&'a T) -> [Line<'a>; N],
    ) {
        let (window, area) = self.render_window(frame, area);
        let columns = Columns::after_marker(area, widths);
        let rows = self.found[window.rows()]
            .iter()
            .map(|found| columns.row(cells(found)));
        window.render_table(columns.marked_table(rows), 1, area, frame.buffer_mut());
    }
}
