//! A list that narrows as the GM types.

use ratatui::{layout::Rect, text::Line};

use super::{TextField, list, marker, put, take_top};
use crate::tui::{
    Canvas,
    keys::{Action, Motion, Stroke},
    theme,
};

pub struct Finder<T> {
    pub query: TextField,
    pub found: Vec<T>,
    pub cursor: usize,
}

impl<T> Finder<T> {
    pub fn new(found: Vec<T>) -> Self {
        Self {
            query: TextField::default(),
            found,
            cursor: 0,
        }
    }

    pub fn chosen(&self) -> Option<&T> {
        self.found.get(self.cursor)
    }

    pub fn show(&mut self, found: Vec<T>) {
        (self.found, self.cursor) = (found, 0);
    }

    /// Moves the cursor or edits the query. True if the query has changed.
    pub fn press(&mut self, action: Action, stroke: &Stroke) -> bool {
        match action {
            Action::Move(Motion::Column(_)) | Action::Type => return self.query.edit(stroke),
            Action::Move(motion) => self.cursor = motion.along(self.cursor, self.found.len()),
            Action::Tab(way) => self.cursor = way.round(self.cursor, self.found.len()),
            _ => {}
        }
        false
    }

    pub fn draw<'a>(
        &'a self,
        canvas: &mut Canvas,
        mut area: Rect,
        row: impl Fn(&'a T) -> Line<'a>,
    ) {
        self.query.draw(
            canvas,
            take_top(&mut area, 1),
            &Line::styled("Find: ", theme::QUIET),
        );
        if self.found.is_empty() {
            put(
                canvas,
                area,
                0,
                &Line::styled("  Nothing matches.", theme::QUIET),
            );
        }
        list(canvas, area, self.found.len(), self.cursor, |at| {
            let mut line = row(&self.found[at]);
            if let Some(first) = line.spans.first_mut().filter(|_| at == self.cursor) {
                first.style = theme::CURSOR;
            }
            line.spans.insert(0, marker(at == self.cursor));
            line
        });
    }
}
