//! Where things were last drawn, so that a click can find them.

use std::cell::RefCell;

use ratatui::layout::{Position, Rect};

/// Drawing only reads a screen, so this alone may change while it does.
pub struct Spots<T>(RefCell<Vec<(Rect, T)>>);

impl<T> Default for Spots<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T: Copy> Spots<T> {
    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    pub fn add(&self, area: Rect, thing: T) {
        self.0.borrow_mut().push((area, thing));
    }

    pub fn at(&self, position: Position) -> Option<T> {
        let spots = self.0.borrow();
        spots
            .iter()
            .find(|(area, _)| area.contains(position))
            .map(|(_, thing)| *thing)
    }
}
