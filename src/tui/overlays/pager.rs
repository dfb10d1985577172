//! A page to read.

use ratatui::layout::Rect;

use super::{CANCEL, CLOSE, Context, Overlay, Reply, UP_DOWN};
use crate::{
    command::find,
    input::words::CommandLine,
    pages::Page,
    refusal::Result,
    tui::{
        Canvas,
        keys::{Action, Mode, Stroke},
        widgets::{PageView, columns, footer::Hint, popup},
    },
};

const WIDEST: u16 = 112;
const GAP: u16 = 2;

pub struct Pager {
    view: PageView,
    /// The command that this page is a preview of.
    previewed: Option<String>,
    /// It is long and narrow enough for two columns.
    across: bool,
}

impl Pager {
    pub fn new(page: Page) -> Self {
        Self {
            view: PageView::new(page),
            previewed: None,
            across: false,
        }
    }

    pub fn of_text(title: &str, text: String) -> Self {
        let mut page = Page::new(title);
        page.text(text);
        Self::new(page)
    }

    /// If `line` asked for a preview, Enter runs it for real.
    pub fn confirming(self, line: &CommandLine) -> Self {
        let flag = line.words.last().filter(|word| {
            word.is("preview")
                && find(&line.words[0].text).is_ok_and(|it| it.param("preview").is_some())
        });
        Self {
            previewed: flag.map(|word| line.source[..word.start].trim().into()),
            ..self
        }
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
        let (width, height) = (area.width.saturating_sub(4), area.height.saturating_sub(2));
        self.view.wrap(width.min(WIDEST));
        let (needed, rows) = self.view.size();
        self.across = rows > height.into() && 2 * needed + GAP <= width;
        self.view
            .fit_rows(height.saturating_mul(1 + u16::from(self.across)));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (title, (width, rows)) = (&self.view.page.title, self.view.size());
        if self.across {
            let inside = popup(canvas, area, title, (2 * width + GAP, rows.div_ceil(2)));
            self.view.draw_across(canvas, columns(inside, width, GAP));
        } else {
            let inside = popup(canvas, area, title, (width, rows));
            self.view.draw(canvas, inside);
        }
    }
}
