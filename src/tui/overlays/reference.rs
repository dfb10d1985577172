//! The rules reference: topics on the left, searched as the GM types, and one of them in full.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
};

use crate::{
    pages::reference::{self, Topic},
    refusal::Result,
    tui::{
        keys::{Common, Mode, Motion, Press},
        overlays::{Context, Overlay, Reply},
        widgets::{Finder, Focus, Footer, PageView, panel},
    },
};

/// Longer lines are hard to read.
const WIDEST: u16 = 114;

pub struct Reference {
    finder: Finder<&'static Topic>,
    view: PageView,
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

fn topics_and_page(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Length((area.width / 3).min(31)), Fill(1)]).areas(area)
}

impl Overlay for Reference {
    fn mode(&self) -> Mode {
        Mode::typing()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::UP, Common::DOWN], "topic")
            .hint(&[Common::PAGE_UP, Common::PAGE_DOWN], "scroll")
            .hint(&[Common::Cancel], "close");
    }

    fn press(&mut self, press: &Press, _: &Context) -> Result<Reply> {
        if let Some(Common::Move(page @ Motion::Page(_))) = press.common {
            self.view.scroll(page);
        } else if self.finder.press(press) {
            self.finder
                .show(reference::search(&self.finder.query.text()));
        }
        Ok(Reply::Stay)
    }

    fn prepare(&mut self, area: Rect, context: &Context) {
        match self.finder.chosen() {
            Some(topic) if topic.title == self.view.page.title => {}
            Some(topic) => self.view = PageView::new(topic.page(&context.campaign().rules)),
            None => self.view = PageView::default(),
        }
        let [_, page] = topics_and_page(area);
        self.view.prepare_panel(Rect {
            width: page.width.min(WIDEST),
            ..page
        });
    }

    fn render(&self, frame: &mut Frame, area: Rect, _: &Context) {
        let [topics, page] = topics_and_page(area);
        let inside = panel(frame, topics, "Rules", Focus::Here);
        self.finder
            .render_list(frame, inside, |topic| topic.title.as_str().into());
        self.view.render_panel(frame, page);
    }

    fn fills_screen(&self) -> bool {
        true
    }
}
