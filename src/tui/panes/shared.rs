//! The keys that work in every pane, in the dashboard and in the review.

use crate::tui::keys::{KeySet, Way, key};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    NextPane(Way),
    NextCharacter(Way),
    Zoom,
    Explain,
    Rules,
    Search,
    Map,
    Correct,
}

pub static KEYS: KeySet<Action> = KeySet {
    scope: "panes",
    title: "In every pane",
    bindings: &[
        key(
            Action::NextPane(Way::Forward),
            "Tab",
            "next",
            "The next pane",
        ),
        key(
            Action::NextPane(Way::Back),
            "Shift+Tab",
            "previous",
            "The pane before",
        ),
        key(
            Action::NextCharacter(Way::Forward),
            "]",
            "next_character",
            "The next character, from any pane",
        ),
        key(
            Action::NextCharacter(Way::Back),
            "[",
            "previous_character",
            "The character before",
        ),
        key(
            Action::Zoom,
            "z",
            "zoom",
            "Zoom the pane, with its full detail",
        )
        .footer("zoom"),
        key(
            Action::Explain,
            "d",
            "details",
            "Explain what is under the cursor",
        ),
        key(
            Action::Rules,
            "i",
            "rules",
            "The rule for what is under the cursor",
        )
        .does(&["rules"]),
        key(Action::Search, "/", "search", "Search everything").does(&["search"]),
        key(Action::Map, "8", "map", "The map").does(&["map"]),
        key(
            Action::Correct,
            "#",
            "correct",
            "Correct the entry under the cursor, or the latest",
        )
        .does(&["hide", "reveal", "strike", "amend", "revert"]),
    ],
};
