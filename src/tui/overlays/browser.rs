//! What the notebook and the tables share: a list that narrows as the GM types, beside a page.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
};

use crate::{
    pages::Page,
    tui::{
        keys::{Common, Motion, Press},
        widgets::{Finder, Focus, PageView, panel},
    },
};

pub struct Browser<T> {
    pub finder: Finder<T>,
    /// None once something has changed, until the next frame.
    page: Option<PageView>,
}

/// The list, and the page.
fn areas(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Length((area.width / 3).clamp(26, 52)), Fill(1)]).areas(area)
}

impl<T> Browser<T> {
    pub fn new(found: Vec<T>) -> Self {
        Self {
            finder: Finder::new(found),
            page: None,
        }
    }

    pub fn query(&self) -> String {
        self.finder.query.text().trim().into()
    }

    pub fn forget_page(&mut self) {
        self.page = None;
    }

    /// The page keys scroll the page, and the rest are the list's. True if the query has changed.
    pub fn press(&mut self, press: &Press) -> bool {
        if let (Some(Common::Move(motion @ Motion::Page(_))), Some(page)) =
            (press.common, &mut self.page)
        {
            page.scroll(motion);
            return false;
        }
        self.page = None;
        self.finder.press(press)
    }

    pub fn prepare(&mut self, area: Rect, page: impl FnOnce(Option<&T>) -> Page) {
        let [_, beside] = areas(area);
        self.page
            .get_or_insert_with(|| PageView::new(page(self.finder.chosen())))
            .prepare_panel(beside);
    }

    pub fn render<'a>(
        &'a self,
        frame: &mut Frame,
        area: Rect,
        title: &str,
        line: impl Fn(&'a T) -> Line<'a>,
    ) {
        let [list, beside] = areas(area);
        let list = panel(frame, list, title, Focus::Here);
        self.finder.render_list(frame, list, line);
        if let Some(page) = &self.page {
            page.render_panel(frame, beside);
        }
    }
}
