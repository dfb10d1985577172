//! The rules reference: topics on the left, searched as the GM types, and one of them in full.

use ratatui::layout::Rect;

use super::{CLOSE, Context, Overlay, PAGES, Reply, UP_DOWN};
use crate::{
    pages::reference::{
        Topic, {self},
    },
    refusal::Result,
    tui::{
        Canvas,
        keys::{Action, Mode, Motion, Stroke},
        widgets::{Finder, PageView, columns, footer::Hint, framed},
    },
};

pub struct Reference {
    finder: Finder<&'static Topic>,
    view: PageView,
}

fn split(area: Rect) -> (Rect, Rect) {
    columns(area, (area.width / 3).min(31), 0)
}

impl Reference {
    pub fn at(title: &str) -> Self {
        let mut finder = Finder::new(reference::search(""));
        finder.cursor = finder
            .found
            .iter()
            .position(|topic| topic.title == title)
            .unwrap_or(0);
        Self {
            finder,
            view: PageView::default(),
        }
    }
}

impl Overlay for Reference {
    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn hints(&self) -> &[Hint] {
        &[(UP_DOWN, "topic"), (PAGES, "scroll"), CLOSE]
    }

    fn press(&mut self, action: Action, stroke: &Stroke, _: &Context) -> Result<Reply> {
        match action {
            Action::Move(page @ Motion::Page(_)) => self.view.scroll(page),
            _ if self.finder.press(action, stroke) => self
                .finder
                .show(reference::search(&self.finder.query.text())),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn fit(&mut self, area: Rect, cx: &Context) {
        let topic = self.finder.chosen();
        if topic.map_or("", |it| &it.title) != self.view.page.title {
            self.view = PageView::new(
                topic
                    .map(|it| it.page(&cx.campaign().rules))
                    .unwrap_or_default(),
            );
        }
        self.view.fit(
            split(area).1.width.saturating_sub(4).min(110),
            area.height.saturating_sub(2),
        );
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (left, right) = split(area);
        let inside = framed(canvas, left, "Rules".into(), true);
        self.finder
            .draw(canvas, inside, |topic| topic.title.as_str().into());
        let inside = framed(canvas, right, self.view.page.title.as_str().into(), false);
        self.view.draw(canvas, inside);
    }

    fn fills_screen(&self) -> bool {
        true
    }
}
