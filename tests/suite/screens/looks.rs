//! What each screen looks like, and that it can be drawn at any size.

use ratatui::style::Color;
use veyrath::{
    store::library::Library,
    story::PlayerFeed,
    tui::{Picker, PlayerScreen, Screen, keys::Keymap},
};

use crate::harness::{Player, Table};

/// Each screen of the example campaign, and the keys that open it.
const SCREENS: [(&str, &str); 26] = [
    ("dashboard", "Esc"),
    ("party", "z"),
    ("sheet", "2 j z"),
    ("supply", "3 z"),
    ("clock", "4 l l z"),
    ("dice", "5 z"),
    ("log", "6 k k z"),
    ("stopped", "n"),
    ("mishap", "r 'osk str+athletics rolled 1 1 2 3 4 5' Enter"),
    ("contest_result", "r '30 vs pell agi+stealth' Enter"),
    ("group_result", "T 4 0 + + + Enter"),
    ("test", "t 2 1 g p"),
    ("contest", "c 2"),
    ("table_dice", "T 1 0 d 1 Enter 0"),
    ("command", ": 'roll osk str+ath'"),
    ("form", "A 'Corin'"),
    ("menu", "!"),
    ("help", "?"),
    ("shop", "b f"),
    ("forecast", "f - - w"),
    ("review", "v {"),
    ("go_to", "v g 'septar'"),
    ("charts", "v C j"),
    ("search", "/ 'water'"),
    ("rules", "2 j i"),
    ("settings", ","),
];

/// The time of play depends on the time zone, so its digits are blanked.
fn timeless(text: &str) -> String {
    let mut letters: Vec<_> = text.chars().collect();
    let shape = "0000-00-00 00:00";
    for at in 0..letters.len().saturating_sub(shape.len()) {
        if shape
            .chars()
            .zip(&letters[at..])
            .all(|(wanted, found)| wanted == *found || (wanted == '0' && found.is_ascii_digit()))
        {
            letters.splice(at..at + shape.len(), shape.chars());
        }
    }
    letters.into_iter().collect()
}

fn both_sizes(player: &mut Player<impl Screen>) -> String {
    let shot = |size| {
        player.size = size;
        timeless(&player.text())
    };
    [(120, 40), (80, 24)].map(shot).join("\n")
}

fn at_every_size(player: &mut Player<impl Screen>) {
    for width in [0, 1, 2, 3, 5, 9, 21, 40, 109, 110, 214] {
        for height in [0, 1, 2, 3, 4, 6, 9, 14, 31, 60] {
            player.size = (width, height);
            assert_eq!(
                player.frame().backend().buffer().content.len(),
                usize::from(width * height)
            );
        }
    }
}

#[test]
fn every_screen_looks_as_it_should_and_fits_any_size() {
    for (name, keys) in SCREENS {
        let mut player = Player::at(Table::example());
        insta::assert_snapshot!(name, both_sizes(player.press(keys)));
        at_every_size(&mut player);
    }
}

#[test]
fn an_empty_campaign_says_what_to_press_and_every_screen_opens() {
    insta::assert_snapshot!(both_sizes(&mut Player::at(Table::new(&[]))));
    for (_, keys) in SCREENS {
        let mut player = Player::at(Table::new(&[]));
        assert!(player.press(keys).text().contains("help"), "{keys}");
    }
}

#[test]
fn twelve_long_names_all_show_at_80_by_24() {
    let adds: Vec<_> = (1..=12)
        .map(|n| format!("add \"{n}th Baroness Wilhelmina of the Salt Marches\""))
        .collect();
    insta::assert_snapshot!(both_sizes(
        Player::at(Table::new(
            &adds.iter().map(String::as_str).collect::<Vec<_>>()
        ))
        .press("End")
    ));
}

#[test]
fn the_picker_and_the_player_screen_look_as_they_should() {
    let table = Table::example();
    let screen = PlayerScreen::new(
        PlayerFeed::open(&table.folder()).unwrap(),
        Keymap::default(),
    );
    let picker = Picker::new(
        Library::new(Some(table.dir.path().into())).unwrap(),
        Keymap::default(),
    );
    let (mut players, mut picker) = (
        Player::of(screen, tempfile::tempdir().unwrap()),
        Player::of(picker, table.dir),
    );
    insta::assert_snapshot!("players", both_sizes(&mut players));
    insta::assert_snapshot!("picker", both_sizes(&mut picker));
    at_every_size(&mut players);
    at_every_size(picker.press("n 'Salt'"));
}

#[test]
fn only_the_two_hazard_dice_are_black_on_yellow() {
    let buffer = Player::at(Table::new(&["roll 5 rolled 2 3 4 5 6"])).buffer();
    let marked = buffer
        .content
        .iter()
        .filter(|cell| (cell.fg, cell.bg) == (Color::Black, Color::LightYellow));
    assert_eq!(
        marked
            .map(|cell| cell.symbol())
            .filter(|it| it.parse::<u8>().is_ok())
            .collect::<String>(),
        "23"
    );
}
