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

/// A real date and time, with `0` for any digit.
const TIMESTAMP: &str = "0000-00-00 00:00";

fn starts_with_timestamp(letters: &[char]) -> bool {
    TIMESTAMP
        .chars()
        .zip(letters)
        .all(|(wanted, found)| match wanted {
            '0' => found.is_ascii_digit(),
            _ => *found == wanted,
        })
}

/// The time of play depends on the time zone, so its digits are blanked.
fn timeless(text: &str) -> String {
    let mut letters: Vec<_> = text.chars().collect();
    for start in 0..letters.len().saturating_sub(TIMESTAMP.len()) {
        if starts_with_timestamp(&letters[start..]) {
            letters.splice(start..start + TIMESTAMP.len(), TIMESTAMP.chars());
        }
    }
    letters.into_iter().collect()
}

fn both_sizes(player: &mut Player<impl Screen>) -> String {
    let mut shots = Vec::new();
    for size in [(120, 40), (80, 24)] {
        player.size = size;
        shots.push(timeless(&player.text()));
    }
    shots.join("\n")
}

fn at_every_size(player: &mut Player<impl Screen>) {
    for width in [0, 1, 2, 3, 5, 9, 21, 40, 109, 110, 214] {
        for height in [0, 1, 2, 3, 4, 6, 9, 14, 31, 60] {
            player.size = (width, height);
            let cells_drawn = player.frame().backend().buffer().content.len();
            assert_eq!(cells_drawn, usize::from(width * height));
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
    let mut table = Table::new(&[]);
    for number in 1..=12 {
        table.run(&format!(
            "add \"{number}th Baroness Wilhelmina of the Salt Marches\""
        ));
    }
    let mut player = Player::at(table);
    insta::assert_snapshot!(both_sizes(player.press("End")));
}

#[test]
fn the_picker_and_the_player_screen_look_as_they_should() {
    let table = Table::example();

    let feed = PlayerFeed::open(&table.folder()).unwrap();
    let screen = PlayerScreen::new(feed, Keymap::default());
    let mut players = Player::of(screen, tempfile::tempdir().unwrap());
    insta::assert_snapshot!("players", both_sizes(&mut players));
    at_every_size(&mut players);

    let library = Library::new(Some(table.dir.path().into())).unwrap();
    let mut picker = Player::of(Picker::new(library, Keymap::default()), table.dir);
    insta::assert_snapshot!("picker", both_sizes(&mut picker));
    at_every_size(picker.press("n 'Salt'"));
}

#[test]
fn only_the_two_hazard_dice_have_their_colour() {
    let buffer = Player::at(Table::new(&["roll 5 rolled 2 3 4 5 6"])).buffer();
    let mut marked_faces = String::new();
    for cell in &buffer.content {
        let is_marked = cell.fg == Color::Magenta;
        let is_face = cell.symbol().parse::<u8>().is_ok();
        if is_marked && is_face {
            marked_faces += cell.symbol();
        }
    }
    assert_eq!(marked_faces, "23");
}
