//! A page that scrolls.

use ratatui::{layout::Rect, text::Line};
use unicode_width::UnicodeWidthStr;

use super::text::window;
use crate::{
    pages::{Page, Tone},
    tui::{Canvas, keys::Motion, theme},
};

#[derive(Default)]
pub struct PageView {
    pub page: Page,
    lines: Vec<(Tone, String)>,
    width: Option<u16>,
    widest: u16,
    top: usize,
    height: usize,
}

impl PageView {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            height: 1,
            ..Self::default()
        }
    }

    pub fn fit(&mut self, width: u16, height: u16) {
        self.wrap(width);
        self.fit_rows(height);
    }

    /// Wraps the page again only if the width is new.
    pub fn wrap(&mut self, width: u16) {
        if self.width != Some(width) {
            (self.lines, self.width) = (self.page.lines(width.into()), Some(width));
            self.widest = self
                .lines
                .iter()
                .map(|(_, line)| line.width())
                .fold(self.page.title.width() + 2, usize::max)
                .min(width.into()) as u16;
        }
    }

    pub fn fit_rows(&mut self, height: u16) {
        self.height = height.into();
        self.top = self.top.min(self.lines.len().saturating_sub(self.height));
    }

    /// The columns and rows that it would fill.
    pub fn size(&self) -> (u16, usize) {
        (self.widest, self.lines.len())
    }

    pub fn scroll(&mut self, motion: Motion) {
        let places = self.width.map_or(usize::MAX, |_| {
            self.lines.len().saturating_sub(self.height) + 1
        });
        self.top = match motion {
            Motion::Page(way) => self
                .top
                .saturating_add_signed(
                    isize::from(way.sign()) * self.height.saturating_sub(1).max(1) as isize,
                )
                .min(places - 1),
            _ => motion.along(self.top, places),
        };
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_from(canvas, area, self.top, self.lines.len());
    }

    /// Flows down one area and on into the next.
    pub fn draw_across(&self, canvas: &mut Canvas, (left, right): (Rect, Rect)) {
        let fold = self.top + usize::from(left.height);
        self.draw_from(canvas, left, self.top, fold.min(self.lines.len()));
        let rest = self.lines.get(fold..).unwrap_or_default();
        window(canvas, right, rest.len(), 0, |at| {
            Line::styled(&rest[at].1, theme::toned(rest[at].0))
        });
    }

    fn draw_from(&self, canvas: &mut Canvas, area: Rect, top: usize, end: usize) {
        window(canvas, area, end, top, |at| {
            Line::styled(&self.lines[at].1, theme::toned(self.lines[at].0))
        });
    }
}
