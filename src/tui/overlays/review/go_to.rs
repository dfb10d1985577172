//! The list of places in the history to go to.

use ratatui::{
    Frame,
    layout::{Rect, Size},
};

use super::{
    landmark::{Landmark, landmarks, matching},
    timeline::Timeline,
};
use crate::{
    campaign::Campaign,
    tui::{
        keys::Press,
        widgets::{Finder, popup},
    },
};

pub struct GoTo {
    all: Vec<Landmark>,
    pub finder: Finder<Landmark>,
}

impl GoTo {
    pub fn new(timeline: &Timeline) -> Self {
        let all = landmarks(timeline);
        Self {
            finder: Finder::new(all.clone()),
            all,
        }
    }

    pub fn press(&mut self, press: &Press, timeline: &Timeline, campaign: &Campaign) {
        if self.finder.press(press) {
            self.finder.show(matching(
                &self.all,
                timeline,
                self.finder.query.text().trim(),
                campaign,
            ));
        }
    }

    pub fn render(&self, frame: &mut Frame, area: Rect) {
        let inside = popup(
            frame,
            area,
            "Go to a session, a date, a mark or #entry",
            Size::new(64, 18),
        );
        self.finder.render_list(frame, inside, Landmark::line);
    }
}
