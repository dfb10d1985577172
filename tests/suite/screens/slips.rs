//! Habits from other programs, and keyboards of other kinds. None of them does harm.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use veyrath::tui::{
    Screen,
    keys::{Keyboard, Stroke, as_paste},
};

use crate::harness::{BRAM, Player, Table, lacks, strokes};

#[test]
fn help_and_exit_typed_with_no_colon_change_nothing() {
    for word in ["help", "exit"] {
        let mut gm = Player::at(Table::new(&[BRAM]));
        let before = gm.campaign().clone();
        gm.press(&format!("'{word}' Enter"));
        assert_eq!(*gm.campaign(), before);
        assert_eq!(gm.last_entry_number(), 1);
        assert!(!gm.screen.is_done());
    }
}

#[test]
fn a_note_that_was_left_half_written_is_there_again() {
    let mut gm = Player::at(Table::new(&[BRAM]));
    gm.press("w 'The well is' Esc");
    lacks(&gm.text(), "The well is");
    gm.press("n w ' dry' Enter");
    assert_eq!(gm.did(), "note The well is dry");
    lacks(gm.press("w").text().lines().nth_back(1).unwrap(), "well");
}

#[test]
fn a_secret_draft_comes_back_secret_by_either_key() {
    let mut gm = Player::at(Table::new(&[BRAM]));
    gm.press("W 'Odo is the spy' Esc w Enter");
    assert_eq!(gm.did(), "secret note Odo is the spy");
}

#[test]
fn ctrl_f_overrides_only_after_a_refusal() {
    let mut gm = Player::at(Table::new(&[BRAM]));
    gm.press(": 'roll bram str push 9' Ctrl+f");
    assert_eq!(gm.last_entry_number(), 1);
    gm.press("Enter").shows("override it with Ctrl+f");
    assert_eq!(gm.press("Ctrl+f").did(), "force roll bram str push 9");
}

#[test]
fn ctrl_alt_and_a_letter_is_not_that_letter() {
    let mut gm = Player::at(Table::new(&[BRAM]));
    let chord = KeyEvent::new(
        KeyCode::Char('n'),
        KeyModifiers::CONTROL | KeyModifiers::ALT,
    );
    gm.screen
        .press(&Keyboard::default().stroke(Event::Key(chord)).unwrap());
    assert_eq!(gm.campaign().now.time(), "0000");
}

#[test]
fn a_cyrillic_letter_gets_a_hint() {
    let mut gm = Player::at(Table::new(&[BRAM]));
    gm.press("т").shows("т is not a key here");
    assert_eq!(gm.last_entry_number(), 1);
}

#[test]
fn two_lines_that_come_as_keys_in_one_instant_are_a_paste() {
    let mut gm = Player::at(Table::new(&[BRAM]));
    gm.press("w");
    for stroke in as_paste(strokes("'dry well' Enter 'no rain'")) {
        gm.screen.press(&stroke);
    }
    gm.shows("dry well↵no rain");
    assert_eq!(gm.last_entry_number(), 1);

    let held_down = strokes("j j j j");
    assert_eq!(as_paste(held_down.clone()), held_down);
}

#[test]
fn an_alt_code_types_its_letter_and_other_releases_type_nothing() {
    let event = |letter, kind| {
        Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char(letter),
            KeyModifiers::NONE,
            kind,
        ))
    };
    let mut keyboard = Keyboard::default();
    let typed: Vec<Stroke> = [
        event('é', KeyEventKind::Release),
        event('ü', KeyEventKind::Press),
        event('ü', KeyEventKind::Release),
        event('´', KeyEventKind::Release),
    ]
    .into_iter()
    .filter_map(|event| keyboard.stroke(event))
    .collect();
    assert_eq!(typed, strokes("é ü"));
}
