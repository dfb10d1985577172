//! The review's keys.

use super::timeline::Stretch;
use crate::tui::keys::{KeySet, Way, key};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Leap(Stretch, Way),
    GoTo,
    Day,
    Compare,
    Restore,
    Fork,
    Charts,
    Statistics,
    Export,
    Pin,
    Close,
}

pub static KEYS: KeySet<Action> = KeySet {
    scope: "review",
    title: "Review",
    bindings: &[
        key(
            Action::Leap(Stretch::Day, Way::Back),
            "<",
            "last_day",
            "A Day back",
        ),
        key(
            Action::Leap(Stretch::Day, Way::Forward),
            ">",
            "next_day",
            "A Day on",
        ),
        key(
            Action::Leap(Stretch::Session, Way::Back),
            "{",
            "last_session",
            "A session back",
        ),
        key(
            Action::Leap(Stretch::Session, Way::Forward),
            "}",
            "next_session",
            "A session on",
        ),
        key(Action::GoTo, "g", "go", "Go to a session, a date or a mark").footer("go to"),
        key(Action::Day, "D", "day", "All that happened on this Day").footer("this Day"),
        key(
            Action::Compare,
            "c",
            "compare",
            "Compare with the pinned moment, or with now",
        )
        .footer("compare"),
        key(
            Action::Restore,
            "R",
            "restore",
            "Restore this moment; undo reverses it",
        )
        .footer("restore"),
        key(
            Action::Fork,
            "F",
            "fork",
            "Make a new campaign from this moment",
        )
        .footer("fork"),
        key(Action::Charts, "C", "charts", "Charts over game time").footer("charts"),
        key(Action::Statistics, "S", "statistics", "Dice statistics").footer("dice"),
        key(Action::Export, "X", "export", "Export this session's recap").footer("export"),
        key(Action::Pin, "p", "pin", "Pin this moment, to compare with").footer("pin"),
        key(Action::Close, "q v", "close", "Close the review"),
    ],
};
