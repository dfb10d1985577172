//! The player screen. It holds nothing of the campaign but a [`PlayerView`], so nothing else can be drawn.

use std::mem;

use ratatui::{Frame, text::Span};

use crate::{
    refusal::Refusal,
    story::{PlayerFeed, PlayerView},
    tui::{
        Screen,
        keys::{Common, Keymap, Mode, Stroke},
        theme,
        widgets::render_player_view,
    },
};
pub struct PlayerScreen {
    feed: PlayerFeed,
    keymap: Keymap,
    view: PlayerView,
    /// It may be showing the past.
    is_stale: bool,
    /// It hears of no writes, so it catches up only at a key.
    is_unwatched: bool,
    done: bool,
}

impl PlayerScreen {
    pub fn new(feed: PlayerFeed, keymap: Keymap) -> Self {
        Self {
            view: feed.view(),
            feed,
            keymap,
            is_stale: false,
            is_unwatched: false,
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
        if self.is_stale || self.is_unwatched {
            frame.render_widget(Span::styled(" NOT LIVE ", theme::ALARM), frame.area());
        }
    }

    /// A fault's words are for the GM's screen, since they may name a secret.
    fn reload(&mut self) -> bool {
        let refreshed = self.feed.refresh();
        if refreshed == Ok(true) {
            self.view = self.feed.view();
        }
        let was_stale = mem::replace(&mut self.is_stale, refreshed.is_err());
        refreshed == Ok(true) || was_stale != self.is_stale
    }

    fn cannot_watch(&mut self, _: &Refusal) {
        self.is_unwatched = true;
    }

    fn is_done(&self) -> bool {
        self.done
    }
}
