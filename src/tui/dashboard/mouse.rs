//! What a click or the wheel does. Each does only what some key does too.

use super::Dashboard;
use crate::tui::keys::{Common, Motion, Stroke};

impl Dashboard {
    /// The key that a click or the wheel stands for, or the stroke as it is if an overlay is to have
    /// it. None if it has been dealt with.
    pub(super) fn point(&mut self, stroke: &Stroke) -> Option<Stroke> {
        match *stroke {
            Stroke::Click(position) if position.y + 1 == self.screen.bottom() => self
                .footer()
                .key_at(position.x, self.screen.width)
                .map(Stroke::Key),
            Stroke::Click(position) if self.overlays.is_empty() => {
                self.panes.click(position, &self.game.store);
                None
            }
            Stroke::Wheel(way, position) if self.overlays.is_empty() => {
                self.panes
                    .wheel(Motion::Row(way), position, &self.game.store);
                None
            }
            Stroke::Wheel(way, _) => self
                .keymap
                .common_keys(&self.mode(), Common::Move(Motion::Row(way)))
                .first()
                .copied()
                .map(Stroke::Key),
            _ => Some(stroke.clone()),
        }
    }
}
