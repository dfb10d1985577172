//! A page that scrolls.

use ratatui::{Frame, layout::Rect, text::Line};

use super::text::window;
use crate::{
    base::page::{Page, Tone},
    tui::{keys::Motion, theme},
};

#[derive(Default)]
pub struct PageView {
    pub page: Page,
    lines: Vec<(Tone, String)>,
    width: Option<u16>,
    top: usize,
    height: usize,
}

impl PageView {
    pub fn new(page: Page) -> Self {
        Self { page, height: 1, ..Self::default() }
    }

    /// Wraps the page again only if the width is new.
    pub fn fit(&mut self, width: u16, height: u16) {
        if self.width != Some(width) {
            (self.lines, self.width) = (self.page.lines(width.into()), Some(width));
        }
        self.height = height.into();
        self.top = self.top.min(self.lines.len().saturating_sub(self.height));
    }

    /// The columns and rows that it would fill.
    pub fn size(&self) -> (u16, usize) {
        use unicode_width::UnicodeWidthStr;
        let widest = self.lines.iter().take(500).map(|(_, line)| line.width()).max().unwrap_or(0);
        let width = if self.lines.len() > 500 { usize::MAX } else { widest.max(self.page.title.width() + 2) };
        (width.min(self.width.unwrap_or(0).into()) as u16, self.lines.len())
    }

    pub fn scroll(&mut self, motion: Motion) {
        let places = self.width.map_or(usize::MAX, |_| self.lines.len().saturating_sub(self.height) + 1);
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

    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        window(frame, area, self.lines.len(), self.top, |at| {
            Line::styled(&self.lines[at].1, theme::toned(self.lines[at].0))
        });
    }
}
