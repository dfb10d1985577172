//! Large type, which can be read across a table.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Layout, Rect, Size},
    text::Line,
    widgets::Widget,
};
use tui_big_text::{BigText, PixelSize};

use crate::tui::widgets::cells;

/// The height of a line of large type.
const LARGE: u16 = 4;

/// Lines in the largest type that fits them all.
pub struct Banner {
    lines: Vec<Line<'static>>,
    size: Option<PixelSize>,
    rows_each: u16,
}

impl Banner {
    /// In few rows, only the last line is kept.
    pub fn within(mut lines: Vec<Line<'static>>, room: Size) -> Self {
        let letters = lines.iter().map(Line::width).max().unwrap_or(0);
        let columns_each = usize::from(room.width) / letters.max(1);
        let size = if room.height < LARGE || columns_each < 4 {
            None
        } else if columns_each < 8 {
            Some(PixelSize::Quadrant)
        } else {
            Some(PixelSize::HalfHeight)
        };
        if room.height < 2 * LARGE {
            lines = lines.split_off(lines.len().saturating_sub(1));
        }
        let has_room_for_gaps = room.height >= 4 * LARGE;
        let rows_each = match size {
            Some(_) if has_room_for_gaps => LARGE + 1,
            Some(_) => LARGE,
            None => 1,
        };
        Self {
            lines,
            size,
            rows_each,
        }
    }

    pub fn height(&self) -> u16 {
        cells(self.lines.len()) * self.rows_each
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = Layout::vertical(self.lines.iter().map(|_| Length(self.rows_each))).split(area);
        for (line, row) in self.lines.into_iter().zip(&*rows) {
            match self.size {
                Some(size) => BigText::builder()
                    .pixel_size(size)
                    .lines(vec![line])
                    .centered()
                    .build()
                    .render(*row, buffer),
                None => line.centered().render(*row, buffer),
            }
        }
    }
}
