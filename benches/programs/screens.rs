//! How long each screen takes to open, and to answer a key.

use std::path::Path;

use crate::{
    Campaign, dashboard,
    report::{heading, median_of, milliseconds, row},
};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const BACKSPACE: &str = "\x7f";

struct Screen {
    name: &'static str,
    /// The keys that lead to it from the dashboard.
    opened_by: &'static str,
    /// Text that is there once it is open.
    shows: &'static str,
    /// Two keys that each change it, when pressed in turn.
    moves: [&'static str; 2],
}

const SCREENS: [Screen; 19] = [
    Screen {
        name: "Party",
        opened_by: "j",
        shows: "1 Party",
        moves: ["j", "k"],
    },
    Screen {
        name: "Sheet",
        opened_by: "2",
        shows: "remove",
        moves: ["j", "k"],
    },
    Screen {
        name: "Supply",
        opened_by: "3",
        shows: "buy or use",
        moves: ["j", "k"],
    },
    Screen {
        name: "Clock",
        opened_by: "4",
        shows: "advance to it",
        moves: ["l", "h"],
    },
    Screen {
        name: "Dice",
        opened_by: "5",
        shows: "alter and roll",
        moves: ["j", "k"],
    },
    Screen {
        name: "Log",
        opened_by: "6",
        shows: "search",
        moves: ["k", "j"],
    },
    Screen {
        name: "Zoomed sheet",
        opened_by: "2z",
        shows: "Capacity",
        moves: ["]", "["],
    },
    Screen {
        name: "Command line",
        opened_by: ":roll 7 vs ",
        shows: "roll ROLL",
        moves: ["5", BACKSPACE],
    },
    Screen {
        name: "Character sheet",
        opened_by: "e",
        shows: "Ratings",
        moves: ["5", BACKSPACE],
    },
    Screen {
        name: "Pool builder",
        opened_by: "t21",
        shows: "Modifier",
        moves: ["+", "-"],
    },
    Screen {
        name: "Menu",
        opened_by: "m",
        shows: "Commands",
        moves: [DOWN, UP],
    },
    Screen {
        name: "Shop",
        opened_by: "b",
        shows: "Total:",
        moves: ["j", "k"],
    },
    Screen {
        name: "House rules",
        opened_by: ",",
        shows: "House rules",
        moves: ["j", "k"],
    },
    Screen {
        name: "Rules",
        opened_by: "i",
        shows: "Find:",
        moves: [DOWN, UP],
    },
    Screen {
        name: "Forecast",
        opened_by: "f",
        shows: "At 0",
        moves: ["j", "k"],
    },
    Screen {
        name: "Review",
        opened_by: "v",
        shows: "Sessions",
        moves: ["h", "l"],
    },
    Screen {
        name: "Search",
        opened_by: "/",
        shows: "found",
        moves: [DOWN, UP],
    },
    Screen {
        name: "Search, typing",
        opened_by: "/ca",
        shows: "Find: ca",
        moves: ["r", BACKSPACE],
    },
    Screen {
        name: "Charts",
        opened_by: ":charts\r",
        shows: "Scenes",
        moves: ["h", "l"],
    },
];

pub fn run(campaigns: &[Campaign]) {
    heading(&[
        "Screen: open, key (ms)",
        "Example",
        "100 sessions",
        "1,000 sessions",
    ]);
    for screen in &SCREENS {
        let mut cells = Vec::new();
        for campaign in campaigns {
            cells.push(measure(screen, &campaign.folder));
        }
        row(screen.name, &cells);
    }
}

fn measure(screen: &Screen, folder: &Path) -> String {
    let mut program = dashboard(folder);
    let open = program.press_until(screen.opened_by, screen.shows);
    let is_a_search = screen.opened_by.starts_with('/');
    let key = median_of(40, |turn| {
        let keys = screen.moves[turn % 2];
        if is_a_search {
            program.press_for_one_frame(keys)
        } else {
            program.press(keys)
        }
    });
    format!("{}, {}", milliseconds(open), milliseconds(key))
}
