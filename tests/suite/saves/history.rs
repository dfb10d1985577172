//! Undo, sessions, moments and the library.

use chrono::{DateTime, TimeDelta};
use veyrath::store::{Access, library::Section};

use crate::harness::{BRAM, Table, has, lacks, verified};

#[test]
fn undo_and_redo_say_what_they_did_and_survive_a_restart() {
    let mut table = Table::new(&[BRAM, "damage bram 2", "roll 5 rolled 6 6 1 2 3"]);
    table.says("undo", "Undid `roll 5 rolled 6 6 1 2 3`");
    table.game.store = table.reopen().unwrap();
    table.says("undo", "Stamina 8 → 6");
    table.game.store = table.reopen().unwrap();
    table.play(&["redo"]);
    table.says("redo", "2 successes");
    table.refuses("redo", "nothing to redo");
    table.play(&["undo", "note another way"]);
    table.refuses("redo", "nothing to redo");
    lacks(&table.run("log"), "successes");
}

#[test]
fn undo_reaches_back_across_checkpoints_to_the_start() {
    let mut table = Table::new(&[BRAM]);
    for purse in 0..230 {
        table.play(&[&format!("set bram purse={purse}")]);
    }
    let end = table.campaign().clone();
    table.play(&["undo"; 231]);
    assert!(table.campaign().characters.is_empty());
    table.refuses("undo", "nothing to undo");
    table.play(&["redo"; 231]);
    assert_eq!(*table.reopen().unwrap().campaign(), end);
    has(
        &verified(&table.folder()).unwrap(),
        "693 entries in 4 pairs",
    );
}

#[test]
fn a_long_break_starts_a_session() {
    let mut table = Table::new(&["note one"]);
    table.game.store.clock = || DateTime::UNIX_EPOCH + TimeDelta::hours(5);
    lacks(&table.run("note two"), "Session");
    table.game.store.clock = || DateTime::UNIX_EPOCH + TimeDelta::days(7);
    table.says("note three", "Session 2");
    assert_eq!(
        table.run("log session=2 kind=note").trim(),
        "#3 12 Septar 0000  three"
    );
}

#[test]
fn any_moment_can_be_compared_restored_or_forked() {
    let mut table = Table::new(&[
        BRAM,
        "mark fresh",
        "advance 1d",
        "session",
        "damage bram 3",
        "item bram Rope",
        "advance 1h",
    ]);
    for moment in ["fresh", "session 1", "12 Septar", "#2"] {
        table.says(&format!("compare {moment}"), "8 → 5");
    }
    table.run("fork Other session 1");
    let fork = table.game.library.open("other", Access::Write).unwrap();
    assert_eq!(fork.campaign().title, "Other");
    assert_eq!(fork.campaign().characters[0].vitals.stamina, 8);

    table.run("restore fresh");
    assert_eq!(table.campaign().now.brief(), "12 Septar 0000");
    assert!(table.character("bram").items.is_empty());
    table.run("undo");
    assert_eq!(table.character("bram").items.len(), 1);
}

#[test]
fn statistics_set_passes_beside_their_expectation() {
    let mut table = Table::new(&[
        BRAM,
        "roll bram 1 rolled 6",
        "roll bram 1 rolled 1",
        "roll bram 1 rolled 6",
        "undo",
    ]);
    let statistics = table.run("stats");
    let words: Vec<_> = statistics.split_whitespace().collect();
    has(&words.join(" "), "Bram 2 1 (50.0%) 0.3 +0.7 1");
}

#[test]
fn the_library_renames_copies_and_archives_without_overwriting() {
    let table = Table::new(&[BRAM]);
    let library = &table.game.library;
    let store = &table.game.store;
    let names = |section| -> Vec<String> {
        let listings = library.list(section);
        listings.into_iter().map(|listing| listing.name).collect()
    };

    let refusal = library.create("test", None).unwrap_err();
    has(&refusal.to_string(), "already exists");

    let copy = library.fork(store, store.last(), "Copy").unwrap();
    let refusal = library.rename(&copy, "Test").unwrap_err();
    has(&refusal.to_string(), "already exists");
    let renamed = library.rename(&copy, "../up: out?").unwrap();
    assert_eq!(renamed.parent(), Some(table.dir.path()));

    library.file_under("Test", Section::Archived).unwrap();
    assert_eq!(names(Section::Active).len(), 1);
    assert_eq!(names(Section::Archived), ["Test"]);
    library.file_under("Test", Section::Active).unwrap();
    assert_eq!(table.reopen().unwrap().campaign(), table.campaign());
}
