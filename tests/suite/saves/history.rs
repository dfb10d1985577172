//! Undo, sessions, moments and the library.

use chrono::{DateTime, TimeDelta};
use veyrath::store::{Access, library::Section};

use crate::harness::{BRAM, Table, has, lacks, verified};

#[test]
fn undo_and_redo_say_what_they_did_and_survive_a_restart() {
    let mut t = Table::new(&[BRAM, "damage bram 2", "roll 5 rolled 6 6 1 2 3"]);
    t.says("undo", "Undid `roll 5 rolled 6 6 1 2 3`");
    t.game.store = t.reopen().unwrap();
    t.says("undo", "Stamina 8 → 6");
    t.game.store = t.reopen().unwrap();
    t.play(&["redo"]);
    t.says("redo", "2 successes");
    t.refuses("redo", "nothing to redo");
    t.play(&["undo", "note another way"]);
    t.refuses("redo", "nothing to redo");
    lacks(&t.run("log"), "successes");
}

#[test]
fn undo_reaches_back_across_checkpoints_to_the_start() {
    let mut t = Table::new(&[BRAM]);
    (0..230).for_each(|n| t.play(&[&format!("set bram purse={n}")]));
    let end = t.campaign().clone();
    t.play(&["undo"; 231]);
    assert!(t.campaign().characters.is_empty());
    t.refuses("undo", "nothing to undo");
    t.play(&["redo"; 231]);
    assert_eq!(*t.reopen().unwrap().campaign(), end);
    has(&verified(&t.folder()).unwrap(), "693 entries in 4 pairs");
}

#[test]
fn a_long_break_starts_a_session() {
    let mut t = Table::new(&["note one"]);
    t.game.store.clock = || DateTime::UNIX_EPOCH + TimeDelta::hours(5);
    lacks(&t.run("note two"), "Session");
    t.game.store.clock = || DateTime::UNIX_EPOCH + TimeDelta::days(7);
    t.says("note three", "Session 2");
    assert_eq!(
        t.run("log session=2 kind=note").trim(),
        "#3 12 Septar 0000  three"
    );
}

#[test]
fn any_moment_can_be_compared_restored_or_forked() {
    let mut t = Table::new(&[
        BRAM,
        "mark fresh",
        "advance 1d",
        "session",
        "damage bram 3",
        "item bram Rope",
        "advance 1h",
    ]);
    for moment in ["fresh", "session 1", "12 Septar", "#2"] {
        t.says(&format!("compare {moment}"), "8 → 5");
    }
    t.run("fork Other session 1");
    let fork = t.game.library.open("other", Access::Write).unwrap();
    assert_eq!(
        (
            fork.campaign().title.as_str(),
            fork.campaign().characters[0].vitals.stamina
        ),
        ("Other", 8)
    );
    t.run("restore fresh");
    assert_eq!(
        (
            t.campaign().now.brief().as_str(),
            t.character("bram").items.len()
        ),
        ("12 Septar 0000", 0)
    );
    t.run("undo");
    assert_eq!(t.character("bram").items.len(), 1);
}

#[test]
fn statistics_set_passes_beside_their_expectation() {
    let mut t = Table::new(&[
        BRAM,
        "roll bram 1 rolled 6",
        "roll bram 1 rolled 1",
        "roll bram 1 rolled 6",
        "undo",
    ]);
    has(
        &t.run("stats")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" "),
        "Bram 2 1 (50.0%) 0.3 +0.7 1",
    );
}

#[test]
fn the_library_renames_copies_and_archives_without_overwriting() {
    let t = Table::new(&[BRAM]);
    let (library, names) = (&t.game.library, |section| {
        t.game
            .library
            .list(section)
            .into_iter()
            .map(|it| it.name)
            .collect::<Vec<_>>()
    });
    has(
        &library.create("test", None).unwrap_err().to_string(),
        "already exists",
    );
    let copy = library
        .fork(&t.game.store, t.game.store.last(), "Copy")
        .unwrap();
    has(
        &library.rename(&copy, "Test").unwrap_err().to_string(),
        "already exists",
    );
    assert_eq!(
        library.rename(&copy, "../up: out?").unwrap().parent(),
        Some(t.dir.path())
    );
    library.file_under("Test", Section::Archived).unwrap();
    assert_eq!(
        (names(Section::Active).len(), names(Section::Archived)),
        (1, vec!["Test".into()])
    );
    library.file_under("Test", Section::Active).unwrap();
    assert_eq!(t.reopen().unwrap().campaign(), t.campaign());
}
