//! What the event loop needs of whatever fills the terminal.

use std::time::Duration;

use ratatui::{Frame, layout::Rect};

use crate::{refusal::Refusal, tui::keys::Stroke};

/// Shows a text in the user's own editor, and returns it as they saved it.
pub type OutsideEditor<'a> = dyn FnMut(&str) -> std::io::Result<String> + 'a;

/// Keys change a screen, [`Self::prepare`] gets it ready for a frame, and [`Self::render`] only reads.
pub trait Screen {
    fn press(&mut self, stroke: &Stroke);

    /// Works out what depends on the size or is slow, once for each frame and not for each key.
    fn prepare(&mut self, _area: Rect) {}

    fn render(&self, frame: &mut Frame);

    fn is_done(&self) -> bool;

    /// Catches up with the files. True if that changes the screen.
    fn reload(&mut self) -> bool {
        false
    }

    /// It will not hear when other programs write.
    fn cannot_watch(&mut self, _refusal: &Refusal) {}

    /// Work that can wait until the frame is out. True if that changes the screen.
    fn settle(&mut self) -> bool {
        false
    }

    /// How long the keys must rest before [`Self::settle`], if that would be slow enough to hold one up.
    fn lull_before_settling(&self) -> Option<Duration> {
        None
    }

    /// Calls `editor` if a key has asked for it. True if it did.
    fn edit_outside(&mut self, _editor: &mut OutsideEditor) -> bool {
        false
    }

    fn wants_mouse(&self) -> bool {
        false
    }

    /// True once, after the GM has asked to go back to the shell for a while.
    fn asks_to_suspend(&mut self) -> bool {
        false
    }

    /// It is waiting for something other than a key, so the loop must keep drawing it.
    fn is_busy(&self) -> bool {
        false
    }
}
