//! The keys that every screen shares, and the modes that combine them with a screen's own.

use crate::tui::keys::{AnyKeySet, KeySet, Motion, Way, key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Common {
    Move(Motion),
    Tab(Way),
    Accept,
    Newline,
    Cancel,
    Force,
    Mouse,
    Help,
    Quit,
}

impl Common {
    pub const UP: Self = Self::Move(Motion::Row(Way::Back));
    pub const DOWN: Self = Self::Move(Motion::Row(Way::Forward));
    pub const LEFT: Self = Self::Move(Motion::Column(Way::Back));
    pub const RIGHT: Self = Self::Move(Motion::Column(Way::Forward));
    pub const PAGE_UP: Self = Self::Move(Motion::Page(Way::Back));
    pub const PAGE_DOWN: Self = Self::Move(Motion::Page(Way::Forward));
    pub const TAB: Self = Self::Tab(Way::Forward);
}

pub static MOVING: KeySet<Common> = KeySet {
    scope: "moving",
    title: "Moving",
    bindings: &[
        key(Common::UP, "Up k", "up", "Up"),
        key(Common::DOWN, "Down j", "down", "Down"),
        key(Common::LEFT, "Left h", "left", "Left, or the choice before"),
        key(
            Common::RIGHT,
            "Right l",
            "right",
            "Right, or the next choice",
        ),
        key(Common::PAGE_UP, "PgUp", "page_up", "A page up"),
        key(Common::PAGE_DOWN, "PgDn", "page_down", "A page down"),
        key(
            Common::Move(Motion::End(Way::Back)),
            "Home",
            "first",
            "To the first",
        ),
        key(
            Common::Move(Motion::End(Way::Forward)),
            "End",
            "last",
            "To the last",
        ),
        key(
            Common::Accept,
            "Enter",
            "open",
            "Open or do what is under the cursor",
        ),
        key(Common::Help, "?", "help", "The keys that work here"),
    ],
};

pub static TYPING: KeySet<Common> = KeySet {
    scope: "typing",
    title: "Forms and the command line",
    bindings: &[
        key(Common::Accept, "Enter", "accept", "Do it"),
        key(Common::TAB, "Tab", "next", "The next field, or completion"),
        key(
            Common::Tab(Way::Back),
            "Shift+Tab",
            "previous",
            "The field or completion before",
        ),
        key(Common::UP, "Up", "up", "Up, or an earlier command"),
        key(Common::DOWN, "Down", "down", "Down, or a later command"),
        key(Common::LEFT, "Left", "left", "Left, or the choice before"),
        key(Common::RIGHT, "Right", "right", "Right, or the next choice"),
        key(Common::PAGE_UP, "PgUp", "page_up", "A page up"),
        key(Common::PAGE_DOWN, "PgDn", "page_down", "A page down"),
        key(
            Common::Newline,
            "Ctrl+j Alt+Enter",
            "newline",
            "A new line in a note",
        ),
    ],
};

pub static READING: KeySet<Common> = KeySet {
    scope: "reading",
    title: "Pages",
    bindings: &[key(Common::Cancel, "q", "close", "Close")],
};

pub static ALWAYS: KeySet<Common> = KeySet {
    scope: "always",
    title: "Everywhere",
    bindings: &[
        key(Common::Cancel, "Esc", "cancel", "Cancel, or go back"),
        key(
            Common::Force,
            "Ctrl+f",
            "force",
            "After a rule has refused something, do it anyway",
        ),
        key(
            Common::Mouse,
            "F9",
            "mouse",
            "Turn the mouse off, to select text as usual, or on again",
        ),
        key(Common::Help, "F1", "help", "The keys that work here"),
        key(Common::Quit, "Ctrl+c", "quit", "Quit"),
    ],
};

/// The keys that work at one time. None is bound twice among them.
pub struct Mode {
    own: Vec<&'static dyn AnyKeySet>,
    pub(super) common: Vec<&'static KeySet<Common>>,
    /// Whether the screen takes a character as text, so that no key may be bound to it.
    pub takes: fn(char) -> bool,
}

impl Mode {
    /// A screen with a cursor, and these keys of its own.
    pub fn moving(own: &[&'static dyn AnyKeySet]) -> Self {
        Self {
            own: own.into(),
            common: vec![&MOVING, &ALWAYS],
            takes: |_| false,
        }
    }

    /// A screen with a few keys of its own, and no cursor.
    pub fn choosing(own: &'static dyn AnyKeySet) -> Self {
        Self {
            common: vec![&READING, &ALWAYS],
            ..Self::moving(&[own])
        }
    }

    pub fn reading() -> Self {
        Self {
            common: vec![&READING, &MOVING, &ALWAYS],
            ..Self::moving(&[])
        }
    }

    pub fn typing() -> Self {
        Self {
            own: Vec::new(),
            common: vec![&TYPING, &ALWAYS],
            takes: |_| true,
        }
    }

    pub fn taking(self, takes: fn(char) -> bool) -> Self {
        Self { takes, ..self }
    }

    pub fn taking_digits(self) -> Self {
        self.taking(|letter| letter.is_ascii_digit())
    }

    pub fn with(mut self, own: &'static dyn AnyKeySet) -> Self {
        self.own.push(own);
        self
    }

    /// The most particular first.
    pub fn sets(&self) -> impl Iterator<Item = &'static dyn AnyKeySet> {
        let common = self.common.iter().map(|set| *set as &dyn AnyKeySet);
        self.own.iter().copied().chain(common)
    }
}
