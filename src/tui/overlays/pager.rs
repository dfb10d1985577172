//! A page to read.

use ratatui::{
    Frame,
    layout::{Constraint::Fill, Layout, Margin, Rect, Size},
};

use crate::{
    command::Task,
    pages::Page,
    refusal::Result,
    tui::{
        keys::{Common, Mode, Press},
        overlays::{Context, Overlay, Reply},
        widgets::{Footer, PageView, popup},
    },
};

const WIDEST: u16 = 112;
const GAP: u16 = 2;

pub struct Pager {
    view: PageView,
    /// What the page is a preview of.
    proposed: Option<Task>,
    /// It is long and narrow enough for two columns.
    across: bool,
}

impl Pager {
    pub fn new(page: Page) -> Self {
        Self {
            view: PageView::new(page),
            proposed: None,
            across: false,
        }
    }

    pub fn fit(&mut self, area: Rect) {
        let room = area.inner(Margin::new(2, 1));
        self.view.wrap(room.width.min(WIDEST));
        let whole = self.view.size();
        self.across = whole.height > room.height && 2 * whole.width + GAP <= room.width;
        let columns = if self.across { 2 } else { 1 };
        self.view.show_rows(room.height.saturating_mul(columns));
    }

    /// For the contents of a file.
    pub fn of_text(text: String) -> Self {
        let mut page = Page::new("Export");
        page.text(text);
        Self::new(page)
    }

    /// Enter carries the task out.
    pub fn proposing(page: Page, task: Task) -> Self {
        Self {
            proposed: Some(task),
            ..Self::new(page)
        }
    }
}

impl Overlay for Pager {
    fn mode(&self) -> Mode {
        Mode::reading()
    }

    fn hints(&self, footer: &mut Footer) {
        let mut leave = "close";
        if self.proposed.is_some() {
            footer.hint(&[Common::Accept], "do it");
            leave = "cancel";
        }
        footer
            .hint(&[Common::UP, Common::DOWN], "scroll")
            .hint(&[Common::Cancel], leave);
    }

    fn press(&mut self, press: &Press, _: &Context) -> Result<Reply> {
        match press.common {
            Some(Common::Accept) => {
                return Ok(self.proposed.clone().map_or(Reply::Close, Reply::run));
            }
            Some(Common::Move(motion)) => self.view.scroll(motion),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn prepare(&mut self, area: Rect, _: &Context) {
        self.fit(area);
    }

    fn render(&self, frame: &mut Frame, area: Rect, _: &Context) {
        let title = &self.view.page.title;
        let whole = self.view.size();
        if self.across {
            let inside = popup(
                frame,
                area,
                title,
                Size::new(2 * whole.width + GAP, whole.height.div_ceil(2)),
            );
            let columns = Layout::horizontal([Fill(1); 2]).spacing(GAP).areas(inside);
            self.view.render_across(columns, frame.buffer_mut());
        } else {
            let inside = popup(frame, area, title, whole);
            frame.render_widget(&self.view, inside);
        }
    }
}
