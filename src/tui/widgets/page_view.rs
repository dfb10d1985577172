//! A page that scrolls.

use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    text::{Line, Text},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    pages::{Page, Tone},
    tui::{
        keys::{Motion, Way},
        theme,
        widgets::{Focus, Window, cells, fit, panel, widest},
    },
};

#[derive(Default)]
pub struct PageView {
    pub page: Page,
    lines: Vec<(Tone, String)>,
    /// What `lines` are wrapped to. None until the first frame.
    width: Option<u16>,
    widest: u16,
    top: usize,
    /// How many lines show at once.
    height: usize,
}

impl PageView {
    pub fn new(page: Page) -> Self {
        Self {
            page,
            ..Self::default()
        }
    }

    /// Gets ready to fill a panel that takes `area`.
    pub fn prepare_panel(&mut self, area: Rect) {
        let inside = area.inner(Margin::new(2, 1));
        self.wrap(inside.width);
        self.show_rows(inside.height);
    }

    pub fn wrap(&mut self, width: u16) {
        if self.width == Some(width) {
            return;
        }
        self.width = Some(width);
        self.lines = self.page.lines(width.into());
        let title = cells(self.page.title.width() + 2);
        self.widest = widest(self.lines.iter().map(|(_, line)| line))
            .max(title)
            .min(width);
    }

    pub fn show_rows(&mut self, height: u16) {
        self.height = height.into();
        self.top = self.top.min(self.last_top());
    }

    /// What the whole page would fill.
    pub fn size(&self) -> Size {
        Size::new(self.widest, cells(self.lines.len()))
    }

    fn last_top(&self) -> usize {
        match self.width {
            Some(_) => self.lines.len().saturating_sub(self.height),
            // Keys may be typed ahead of the first frame, which will bring the top back in bounds.
            None => usize::MAX - 1,
        }
    }

    pub fn scroll(&mut self, motion: Motion) {
        let page = self.height.saturating_sub(1).max(1);
        self.top = match motion {
            Motion::Page(Way::Back) => self.top.saturating_sub(page),
            Motion::Page(Way::Forward) => self.top.saturating_add(page).min(self.last_top()),
            _ => motion.along(self.top, self.last_top() + 1),
        };
    }

    pub fn render_panel(&self, frame: &mut Frame, area: Rect) {
        let inside = panel(frame, area, self.page.title.as_str(), Focus::Elsewhere);
        frame.render_widget(self, inside);
    }

    /// Flows down one area and on into the next.
    pub fn render_across(&self, [left, right]: [Rect; 2], buffer: &mut Buffer) {
        self.render_from(self.top, left, buffer);
        self.render_from(self.top + usize::from(left.height), right, buffer);
        let both = Rect {
            height: left.height + right.height,
            ..right
        };
        Window::starting_at(self.top, self.lines.len(), both).render(right, buffer);
    }

    fn render_from(&self, top: usize, area: Rect, buffer: &mut Buffer) -> Window {
        let window = Window::starting_at(top, self.lines.len(), area);
        let lines = self.lines[window.rows()]
            .iter()
            .map(|(tone, text)| fit(Line::styled(text, theme::toned(*tone)), area.width));
        Text::from_iter(lines).render(area, buffer);
        window
    }
}

impl Widget for &PageView {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.render_from(self.top, area, buffer)
            .render(area, buffer);
    }
}
