//! The player screen, for the GM to check.

use ratatui::{Frame, layout::Rect};

use crate::{
    refusal::Result,
    store::Store,
    story::PlayerView,
    tui::{
        keys::{Common, Mode, Press, dashboard},
        overlays::{Context, Overlay, Reply},
        theme,
        widgets::{Footer, Status, render_player_view},
    },
};

pub struct PlayerPreview {
    view: PlayerView,
    /// The entry that the view follows.
    entry: u64,
}

impl PlayerPreview {
    pub fn new(store: &Store) -> Self {
        Self {
            view: PlayerView::of(store),
            entry: store.last(),
        }
    }
}

impl Overlay for PlayerPreview {
    fn mode(&self) -> Mode {
        Mode::reading()
    }

    fn hints(&self, footer: &mut Footer) {
        footer.hint(&[Common::Cancel], "back to your screen");
    }

    fn press(&mut self, press: &Press, _: &Context) -> Result<Reply> {
        // The key that opens it closes it too.
        match press.action(&dashboard::KEYS) {
            Some(dashboard::Action::Players) => Ok(Reply::Close),
            _ => Ok(Reply::Stay),
        }
    }

    fn prepare(&mut self, _: Rect, context: &Context) {
        if self.entry != context.game.store.last() {
            *self = Self::new(&context.game.store);
        }
    }

    fn render(&self, frame: &mut Frame, area: Rect, _: &Context) {
        render_player_view(&self.view, frame, area);
    }

    fn status(&self) -> Option<Status> {
        Some(Status::new("This is what the players see.", theme::GOOD))
    }

    fn fills_screen(&self) -> bool {
        true
    }
}
