//! An advance in one line and Day by Day, and finding a moment from the timeline or a chart.

use veyrath::{
    story::PlayerFeed,
    tui::{PlayerScreen, keys::Keymap},
};

use crate::harness::{BRAM, Player, Table, YSA, has, lacks};

/// Ysa works without rest, and so loses Stamina with no dice.
fn three_days() -> Table {
    Table::new(&[
        BRAM,
        YSA,
        "routine ysa work",
        "remind 14 Septar 0900 the ferry",
        "advance 3d nonstop",
    ])
}

#[test]
fn a_quiet_digest_is_one_line_for_the_gm_and_the_players() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "add Xxspy hidden",
        "add Pell stamina=7",
        "temp 32",
        "set bram table_dice=yes",
        "set ysa table_dice=yes",
        "set pell table_dice=yes",
    ]);
    table.play(&[
        "routine all work",
        "next",
        "continue bram sixes 1 ysa sixes 1 pell sixes 0 safe",
        "note on they go",
    ]);
    let line = "Heat: Pell fails, Stamina 7 → 6; two pass";

    let screen = PlayerScreen::new(
        PlayerFeed::open(&table.folder()).unwrap(),
        Keymap::default(),
    );
    let public = Player::of(screen, tempfile::tempdir().unwrap()).text();
    has(&public, line);
    has(&public, "── Mercan, 12 Septar");
    lacks(&public, "Xx");
    lacks(&public, "routine");

    let mut player = Player::at(table);
    lacks(&player.press("6 z").shows(line).text(), "routine work");
    player
        .press("F")
        .shows("routine work")
        .shows("Bram: passes");
}

#[test]
fn a_day_inside_an_advance_has_its_own_causes_and_stamina() {
    let mut table = three_days();
    let second = table.run("day 13 Septar");
    has(&second, "5 → 4");
    has(&second, "missed rest");
    lacks(&second, "ferry");
    has(&table.run("day 14 Septar"), "0900");

    let whole = table.run("day");
    for day in [
        "12 Septar 1287",
        "13 Septar 1287",
        "14 Septar 1287",
        "In all",
    ] {
        has(&whole, day);
    }
}

#[test]
fn the_review_goes_to_a_day_that_an_advance_passed_over() {
    let mut player = Player::at(three_days());
    player
        .press("v g '14 Septar' Enter")
        .shows("ran through 14 Septar")
        .shows("the ferry");
    player.press("<").shows("ran through 13 Septar");
    player.press("R").shows("did not stop on this Day");
    player.press("> >").shows("15 Septar 1287 AB · 0000");
    assert_eq!(player.last_entry_number(), 5);
}

#[test]
fn the_charts_cursor_reads_values_and_opens_the_moment() {
    let mut table = three_days();
    table.play(&[
        "place Kesh",
        "group place=Kesh",
        "scene Brawl",
        "scene end",
        "next nonstop",
    ]);
    let mut player = Player::at(table);
    player
        .press(": 'charts' Enter")
        .shows("Brawl")
        .shows("Kesh")
        .shows("Session 1");
    let start = player.press("Home").text();
    assert!(
        start
            .lines()
            .any(|line| line.contains("Ysa") && line.contains(" 6 ")),
        "{start}"
    );
    player
        .press("l l l l l l Enter")
        .shows("ran through 13 Septar");
}
