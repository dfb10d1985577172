//! A frame as a list of marks, so that only what has changed is turned into cells.
//!
//! Finding graphemes and comparing each cell is most of what a frame costs, and a key changes
//! little of the screen. So a [`Canvas`] only notes what is drawn where, and [`Display`] paints the
//! stretches whose marks differ from the last frame's.

use std::{ops::Range, rc::Rc};

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::Style,
    text::Line,
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::theme;

#[derive(Default)]
pub struct Canvas {
    area: Rect,
    /// Each row's marks, the lowest first.
    rows: Vec<Vec<Rc<Mark>>>,
    pub cursor: Option<Position>,
}

#[derive(PartialEq, Eq)]
struct Mark {
    columns: Range<u16>,
    ink: Ink,
}

#[derive(PartialEq, Eq)]
pub enum Ink {
    /// With where each style ends. Text that is too long ends in an ellipsis.
    Text(String, Vec<(usize, Style)>),
    /// One symbol at each end.
    Sides(&'static str, Style),
    Blank,
    /// Restyles what is there.
    Wash(Style),
    Cells(Vec<Cell>),
}

impl Canvas {
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            rows: vec![Vec::new(); area.height.into()],
            cursor: None,
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Marks every row of `area`. Whatever lies outside the canvas is left out.
    pub fn mark(&mut self, area: Rect, ink: Ink) {
        let area = area.intersection(self.area);
        if !area.is_empty() {
            let mark = Rc::new(Mark {
                columns: area.left()..area.right(),
                ink,
            });
            self.rows[area.top().into()..area.bottom().into()]
                .iter_mut()
                .for_each(|row| row.push(mark.clone()));
        }
    }

    /// Lays on what was drawn earlier, on a canvas of the same size.
    pub fn lay(&mut self, other: &Self) {
        self.rows
            .iter_mut()
            .zip(&other.rows)
            .for_each(|(row, marks)| row.extend_from_slice(marks));
    }

    pub fn line(&mut self, row: Rect, line: &Line) {
        let mut text =
            String::with_capacity(line.spans.iter().map(|span| span.content.len()).sum());
        let style = |span: &ratatui::text::Span| {
            text += &span.content;
            (text.len(), line.style.patch(span.style))
        };
        let styles = line.spans.iter().map(style).collect();
        self.mark(row, Ink::Text(text, styles));
    }

    /// Any ratatui widget.
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let mut buffer = Buffer::empty(area.intersection(self.area));
        widget.render(buffer.area, &mut buffer);
        for (row, cells) in buffer
            .area
            .rows()
            .zip(buffer.content.chunks(buffer.area.width.max(1).into()))
        {
            self.mark(row, Ink::Cells(cells.into()));
        }
    }
}

impl Mark {
    /// `row` is one row of the screen.
    fn paint(&self, row: &mut Buffer) {
        let (y, width) = (row.area.y, self.columns.len());
        let cells = &mut row.content[self.columns.start.into()..self.columns.end.into()];
        match &self.ink {
            Ink::Blank => cells.fill(Cell::EMPTY),
            Ink::Cells(new) => cells.clone_from_slice(new),
            Ink::Wash(style) => {
                row.set_style(Rect::new(self.columns.start, y, width as u16, 1), *style)
            }
            Ink::Sides(symbol, style) => {
                for end in [0, width - 1] {
                    cells[end].set_symbol(symbol).set_style(*style);
                }
            }
            Ink::Text(text, styles) => {
                let cut = text.len() > width && text.width() > width;
                let (mut x, mut start, end) =
                    (self.columns.start, 0, self.columns.end - u16::from(cut));
                for (stop, style) in styles {
                    x = row
                        .set_stringn(x, y, &text[start..*stop], (end - x).into(), *style)
                        .0;
                    start = *stop;
                }
                row.set_stringn(x, y, "…", cut.into(), theme::QUIET);
            }
        }
    }
}

/// The columns that hold every mark that is not the same in both rows.
fn damage(old: &[Rc<Mark>], new: &[Rc<Mark>]) -> Option<Range<u16>> {
    let same = old
        .iter()
        .zip(new)
        .take_while(|(old, new)| old == new)
        .count();
    let (old, new) = (&old[same..], &new[same..]);
    let same = old
        .iter()
        .rev()
        .zip(new.iter().rev())
        .take_while(|(old, new)| old == new)
        .count();
    let changed = old[..old.len() - same]
        .iter()
        .chain(&new[..new.len() - same]);
    changed
        .map(|mark| mark.columns.clone())
        .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
}

/// What the terminal shows.
#[derive(Default)]
pub struct Display {
    pub cells: Buffer,
    pub last: Canvas,
}

impl Display {
    /// Returns the cells that change. With a new size it starts from a blank screen.
    pub fn show(&mut self, canvas: Canvas) -> Vec<(u16, u16, Cell)> {
        if canvas.area != self.last.area {
            *self = Self {
                cells: Buffer::empty(canvas.area),
                last: Canvas::new(canvas.area),
            };
        }
        let mut changes = Vec::new();
        for (row, (old, new)) in canvas
            .area
            .rows()
            .zip(self.last.rows.iter().zip(&canvas.rows))
        {
            let Some(columns) = damage(old, new) else {
                continue;
            };
            let mut fresh = Buffer::empty(row);
            let touching = new.iter().filter(|mark| {
                mark.columns.start < columns.end && columns.start < mark.columns.end
            });
            touching.for_each(|mark| mark.paint(&mut fresh));
            fresh.content.truncate(columns.end.into());
            fresh.content.drain(..usize::from(columns.start));
            fresh.area = Rect {
                x: columns.start,
                width: columns.len() as u16,
                ..row
            };
            let start = self.cells.index_of(columns.start, row.y);
            let cells = &mut self.cells.content[start..start + columns.len()];
            let shown = Buffer {
                area: fresh.area,
                content: cells.iter_mut().map(std::mem::take).collect(),
            };
            changes.extend(
                shown
                    .diff_iter(&fresh)
                    .map(|(x, y, cell)| (x, y, cell.clone())),
            );
            cells.swap_with_slice(&mut fresh.content);
        }
        self.last = canvas;
        changes
    }
}
