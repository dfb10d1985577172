//! A page to read.

use ratatui::{Frame, layout::Rect};

use super::{CANCEL, CLOSE, Context, Overlay, Reply, UP_DOWN};
use crate::{
    base::{Result, line::Line, page::Page},
    tui::{
        keys::{Action, Mode, Stroke},
        widgets::{PageView, footer::Hint, popup},
    },
};

const WIDEST: u16 = 112;

pub struct Pager {
    view: PageView,
    /// The command that this page is a preview of.
    previewed: Option<String>,
}

impl Pager {
    pub fn new(page: Page) -> Self {
        Self { view: PageView::new(page), previewed: None }
    }

    pub fn of_text(title: &str, text: String) -> Self {
        let mut page = Page::new(title);
        page.text(text);
        Self::new(page)
    }

    /// If `line` asked for a preview, Enter runs it for real.
    pub fn confirming(self, line: &Line) -> Self {
        let flag = line.words.last().filter(|word| word.is("preview") && line.words[0].is("import"));
        Self { previewed: flag.map(|word| line.source[..word.start].trim().into()), ..self }
    }
}

impl Overlay for Pager {
    fn mode(&self) -> Mode {
        Mode::Reading
    }

    fn hints(&self) -> &[Hint] {
        if self.previewed.is_some() {
            &[(&[Action::Accept], "do it"), (UP_DOWN, "scroll"), CANCEL]
        } else {
            &[(UP_DOWN, "scroll"), CLOSE]
        }
    }

    fn press(&mut self, action: Action, _: &Stroke, _: &Context) -> Result<Reply> {
        match action {
            Action::Accept => return Ok(self.previewed.clone().map_or(Reply::Close, Reply::Run)),
            Action::Move(motion) => self.view.scroll(motion),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn fit(&mut self, area: Rect, _: &Context) {
        self.view.fit(area.width.saturating_sub(4).min(WIDEST), area.height.saturating_sub(2));
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Context) {
        let inside = popup(frame, area, &self.view.page.title, self.view.size());
        self.view.draw(frame, inside);
    }
}
