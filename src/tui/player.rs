//! The player screen. It holds nothing of the campaign but a [`PlayerView`], so nothing else can be drawn.

use ratatui::Frame;

use crate::{
    refusal::Refusal,
    story::{PlayerFeed, PlayerView},
    tui::{
        Screen,
        keys::{Common, Keymap, Mode, Stroke},
        widgets::render_player_view,
    },
};
pub struct PlayerScreen {
    feed: PlayerFeed,
    keymap: Keymap,
    view: PlayerView,
    done: bool,
}

impl PlayerScreen {
    pub fn new(feed: PlayerFeed, keymap: Keymap) -> Self {
        Self {
            view: feed.view(),
            feed,
            keymap,
            done: false,
        }
    }
}

impl Screen for PlayerScreen {
    fn press(&mut self, stroke: &Stroke) {
        self.done = matches!(
            self.keymap.press(&Mode::reading(), stroke).common,
            Some(Common::Quit | Common::Cancel)
        );
    }

    fn render(&self, frame: &mut Frame) {
        render_player_view(&self.view, frame, frame.area());
    }

    /// A fault is for the GM's screen to tell. This one keeps what it last saw.
    fn reload(&mut self) -> bool {
        let changed = self.feed.refresh() == Ok(true);
        if changed {
            self.view = self.feed.view();
        }
        changed
    }

    fn cannot_watch(&mut self, refusal: &Refusal) {
        self.view.party.title = format!("NOT LIVE: {}", refusal.cause);
    }

    fn is_done(&self) -> bool {
        self.done
    }
}
