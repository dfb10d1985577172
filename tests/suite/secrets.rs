//! Nothing secret reaches the players, by the screen or by an export.

use veyrath::{
    story::PlayerFeed,
    tui::{PlayerScreen, Screen, keys::Keymap},
};

use crate::harness::{BRAM, Player, Table, has, lacks};

/// Every secret holds `Xx`, and every line is checked, since a later one could push a leak out of view.
const SECRETS: [&str; 22] = [
    "secret note Xxnote",
    "secret roll 5 for Xxroll",
    "secret roll 2 for Xxslip rolled 1 1",
    "mishap Xxconsequence",
    "remind 1h Xxreminder",
    "secret add Xxspy kind=npc",
    "roll xxspy agi",
    "roll bram agi vs xxspy agi",
    "roll all agi",
    "navigator xxspy",
    "source Xxmarket",
    "set bram notes=Xxhistory",
    "secret condition bram Xxcurse dice=1 until=2h",
    "condition bram Xxcurse dice=2",
    "secret pursuit 4 vs 4 for Xxchase",
    "pursuit 4 vs 4",
    "pursuit end",
    "roll bram agi",
    "split Xxband xxspy",
    "journey xxband to Xxlair distance=1km shifts=all",
    "advance 6d",
    "mark Xxmark",
];

#[test]
fn secrets_reach_only_the_gm() {
    let mut t = Table::new(&[BRAM, "note In the open.", "roll 4 for the gate"]);
    let screen = PlayerScreen::new(PlayerFeed::open(&t.folder()).unwrap(), Keymap::default());
    let mut players = Player::of(screen, tempfile::tempdir().unwrap());
    players.shows("The gate").shows("In the open.");
    for line in SECRETS.into_iter().chain(["continue nonstop", "undo"]) {
        t.run(line);
        assert!(players.screen.reload());
        for shown in [
            players.text(),
            t.run("export recap"),
            t.run("export chronicle"),
            t.run("export sheets"),
        ] {
            lacks(&shown, "Xx");
            has(&shown, "Bram");
        }
    }
    let all = t.run("export chronicle secrets");
    ["Xxnote", "Xxroll", "Xxspy", "Xxmarket"]
        .into_iter()
        .for_each(|secret| has(&all, secret));
}

#[test]
fn hiding_someone_later_hides_what_they_did_before() {
    let mut t = Table::new(&[
        BRAM,
        "add Xxspy",
        "roll xxspy agi",
        "session",
        "set xxspy hidden=yes",
    ]);
    lacks(&t.run("export chronicle"), "Xx");
}

#[test]
fn what_cannot_be_kept_secret_is_refused() {
    let mut t = Table::new(&[BRAM, "secret add Spy"]);
    for line in [
        "item bram Poison",
        "journey to Lair distance=9km",
        "group place=Cave",
        "session Betrayal",
        "skill bram Treason 2",
    ] {
        t.refuses(&format!("secret {line}"), "would show to the players");
    }
    t.refuses("secret adopt strip", "cannot be secret");
    t.play(&["secret item spy Poison", "force secret damage bram 1"]);
    lacks(&t.run("export recap"), "damage");
}
