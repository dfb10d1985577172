//! Keys as terminals really send them, the keymap, and keys at random.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use veyrath::{
    store::Store,
    tui::{
        Screen,
        keys::{Keymap, Stroke},
    },
};

use crate::harness::{BRAM, Player, Table, has, strokes};

impl Player {
    fn send(&mut self, event: Event) -> &mut Self {
        Stroke::from_event(event)
            .iter()
            .for_each(|stroke| self.screen.press(stroke));
        self
    }
}

#[test]
fn a_press_and_its_release_are_one_shift() {
    let mut gm = Player::at(Table::new(&[]));
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        gm.send(Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char('n'),
            KeyModifiers::NONE,
            kind,
        )));
    }
    assert_eq!(gm.campaign().now.time(), "0600");
}

#[test]
fn alt_gr_types_its_character() {
    let at = Event::Key(KeyEvent::new(
        KeyCode::Char('@'),
        KeyModifiers::CONTROL | KeyModifiers::ALT,
    ));
    assert_eq!(
        Player::at(Table::new(&[]))
            .press("w")
            .send(at)
            .press("Enter")
            .did(),
        "note @"
    );
}

#[test]
fn a_paste_is_only_text() {
    for opening in ["", "w", "t", "v", "?"] {
        let mut gm = Player::at(Table::new(&[BRAM]));
        gm.press(opening).send(Event::Paste("a\rq".into()));
        assert_eq!(
            (gm.screen.is_done(), gm.screen.game().store.last()),
            (false, 1)
        );
        assert_eq!(gm.text().contains("a↵q"), ["", "w"].contains(&opening));
    }
}

#[test]
fn wide_and_combining_letters_keep_columns_and_the_cursor_in_line() {
    let mut gm = Player::at(Table::new(&["add a你好", "add Zoe\u{308}", "add Bram"]));
    let buffer = gm.buffer();
    let bars = (3..6).map(|row| (0..120).position(|column| buffer[(column, row)].symbol() == "■"));
    assert_eq!(bars.collect::<Vec<_>>(), [Some(13); 3]);
    let mut cursor = |keys| gm.press(keys).frame().get_cursor_position().unwrap().x;
    let start = cursor(":");
    assert_eq!(
        [
            cursor("'a你好'") - start,
            cursor("'e\u{308}'") - start,
            cursor("Left Left") - start
        ],
        [5, 6, 3]
    );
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
    cases
        .into_iter()
        .for_each(|(text, fault)| has(&Keymap::with(text).err().unwrap().concat(), fault));
}

#[test]
fn random_keys_and_resizes_never_panic_or_spoil_the_save() {
    // No `q`, which would end it, and nothing that names a file outside the test's folder.
    let letters = ('!'..='~')
        .filter(|letter| !"qXm:'".contains(*letter))
        .map(|letter| format!("{letter} "));
    let named = "Enter Enter Enter Enter Esc Esc Esc Esc Esc Esc Tab Tab Shift+Tab Up Down Down Left Right Right Home End PgUp PgDn Space Backspace Delete Ctrl+f Ctrl+j F1 你 ";
    let keys = strokes(&(letters.collect::<String>() + named));
    for seed in 0..8 {
        let (mut random, table) = (
            Xoshiro256PlusPlus::seed_from_u64(seed),
            if seed == 0 {
                Table::new(&[])
            } else {
                Table::example()
            },
        );
        let (folder, mut gm) = (table.folder(), Player::at(table));
        for _ in 0..1_500 {
            gm.screen.press(keys.choose(&mut random).unwrap());
            if random.random_bool(0.25) {
                let resized = random
                    .random_bool(0.2)
                    .then(|| (random.random_range(0..130), random.random_range(0..44)));
                gm.size = resized.unwrap_or(gm.size);
                gm.frame();
                gm.screen.settle();
            }
        }
        has(
            &Store::verify(&folder, veyrath::store::Patience::USUAL).unwrap(),
            "sound",
        );
        assert_eq!(
            Store::open(&folder, veyrath::store::Access::Read)
                .unwrap()
                .campaign(),
            gm.campaign()
        );
    }
}
