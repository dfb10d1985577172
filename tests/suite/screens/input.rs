//! Keys as terminals really send them, the keymap, and keys at random.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use veyrath::{
    store::{Access, Store},
    tui::{
        Screen,
        keys::{Keyboard, Keymap, Stroke},
    },
};

use crate::harness::{BRAM, Player, Table, has, strokes, verified};

impl Player {
    fn send(&mut self, event: Event) -> &mut Self {
        if let Some(stroke) = Keyboard::default().stroke(event) {
            self.screen.press(&stroke);
        }
        self
    }

    fn cursor_column(&mut self) -> u16 {
        self.frame().get_cursor_position().unwrap().x
    }
}

#[test]
fn a_press_and_its_release_are_one_shift() {
    let mut gm = Player::at(Table::new(&[]));
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        let key = KeyEvent::new_with_kind(KeyCode::Char('n'), KeyModifiers::NONE, kind);
        gm.send(Event::Key(key));
    }
    assert_eq!(gm.campaign().now.time(), "0600");
}

#[test]
fn alt_gr_types_its_character() {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    let at_sign = Event::Key(KeyEvent::new(KeyCode::Char('@'), alt_gr));
    let mut gm = Player::at(Table::new(&[]));
    gm.press("w").send(at_sign).press("Enter");
    assert_eq!(gm.did(), "note @");
}

#[test]
fn a_paste_is_only_text() {
    for opening in ["", "w", "t", "v", "?"] {
        let mut gm = Player::at(Table::new(&[BRAM]));
        gm.press(opening).send(Event::Paste("a\rq".into()));
        assert!(!gm.screen.is_done());
        assert_eq!(gm.last_entry_number(), 1);

        let takes_text = ["", "w"].contains(&opening);
        assert_eq!(gm.text().contains("a↵q"), takes_text);
    }
}

#[test]
fn wide_and_combining_letters_keep_columns_and_the_cursor_in_line() {
    let mut gm = Player::at(Table::new(&["add a你好", "add Zoe\u{308}", "add Bram"]));
    let buffer = gm.buffer();
    for row in 3..6 {
        let bar_start = (0..120).position(|column| buffer[(column, row)].symbol() == "■");
        assert_eq!(bar_start, Some(13), "row {row}");
    }

    let start = gm.press(":").cursor_column();
    assert_eq!(gm.press("'a你好'").cursor_column(), start + 5);
    assert_eq!(gm.press("'e\u{308}'").cursor_column(), start + 6);
    assert_eq!(gm.press("Left Left").cursor_column(), start + 3);
}

#[test]
fn a_draft_outlives_any_resize() {
    let mut gm = Player::at(Table::new(&[]));
    gm.press("A 'Cor'");
    for size in [(214, 6), (1, 1), (80, 24)] {
        gm.size = size;
        gm.frame();
    }
    assert_eq!(gm.press("'in' Enter").did(), "add Corin");
}

#[test]
fn no_default_key_clashes_and_a_rebinding_that_does_is_named() {
    assert!(Keymap::with("{}").is_ok());
    assert!(Keymap::with(r#"{"dashboard.next": "r", "dashboard.roll": "n ctrl+T"}"#).is_ok());
    let cases = [
        (
            r#"{"dashboard.next": "j"}"#,
            "j is bound to both dashboard.next and moving.down",
        ),
        (r#"{"always.quit": "Q"}"#, "typing"),
        (r#"{"dashboard.nxt": "F5"}"#, "did you mean dashboard.next?"),
        (r#"{"dashboard.next": "Hyper+n"}"#, "not a key"),
        ("{", "1:"),
    ];
    for (text, fault) in cases {
        let faults = Keymap::with(text).err().unwrap();
        has(&faults.concat(), fault);
    }
}

/// A key that is listed several times is pressed more often.
fn keys_to_press_at_random() -> Vec<Stroke> {
    let mut names = String::new();
    for letter in '!'..='~' {
        // No `q`, which would end it, and nothing that names a file outside the test's folder.
        if !"qXm:'".contains(letter) {
            names += &format!("{letter} ");
        }
    }
    names += "Enter Enter Enter Enter Esc Esc Esc Esc Esc Esc Tab Tab Shift+Tab ";
    names += "Up Down Down Left Right Right Home End PgUp PgDn ";
    names += "Space Backspace Delete Ctrl+f Ctrl+j F1 你";
    strokes(&names)
}

fn play_at_random(gm: &mut Player, seed: u64) {
    let keys = keys_to_press_at_random();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..1_500 {
        gm.screen.press(keys.choose(&mut random).unwrap());
        let draws_a_frame = random.random_bool(0.25);
        if !draws_a_frame {
            continue;
        }
        if random.random_bool(0.2) {
            gm.size = (random.random_range(0..130), random.random_range(0..44));
        }
        gm.frame();
        gm.screen.settle();
    }
}

#[test]
fn random_keys_and_resizes_never_panic_or_spoil_the_save() {
    for seed in 0..8 {
        let table = if seed == 0 {
            Table::new(&[])
        } else {
            Table::example()
        };
        let folder = table.folder();
        let mut gm = Player::at(table);
        play_at_random(&mut gm, seed);

        has(&verified(&folder).unwrap(), "sound");
        let saved = Store::open(&folder, Access::Read).unwrap();
        assert_eq!(saved.campaign(), gm.campaign());
    }
}
