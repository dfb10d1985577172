//! The campaigns that ship with the project.

use std::fs;

use veyrath::store::Access;

use crate::harness::{Table, copy_folder, has, project, verified, veyrath};

/// A copy of the fixture that was saved in format 1.
fn format_1_campaign() -> Table {
    Table::made(|library| {
        let folder = library.dir.join("old");
        copy_folder(&project("tests/fixtures/format-1"), &folder);
        folder
    })
}

#[test]
fn the_example_opens_and_is_what_its_script_makes() {
    let table = Table::example();
    has(&verified(&table.folder()).unwrap(), "sound");
    assert!(table.game.store.notices.is_empty());
    let run = |words: &[&str]| {
        let output = veyrath(table.dir.path()).args(words).output().unwrap();
        assert!(output.status.success());
    };
    run(&["new", "The Glass Road", "--start", "8 Septar 1287 0600"]);
    let script = project("saves/example.txt");
    run(&[
        "--seed",
        "7",
        "run",
        "The Glass Road",
        script.to_str().unwrap(),
    ]);
    let made = table.game.library.open("The Glass Road", Access::Read);
    assert_eq!(made.unwrap().campaign(), table.campaign());
}

/// The fixture is frozen. If this fails, write a migration; never make the fixture again.
#[test]
fn a_format_1_campaign_opens_whole() {
    let mut table = format_1_campaign();
    assert!(table.game.store.notices.is_empty());
    has(&verified(&table.folder()).unwrap(), "2 pairs");
    let opened = table.campaign().clone();
    insta::assert_snapshot!(
        "format_1_state",
        serde_json::to_string_pretty(&opened).unwrap()
    );
    insta::assert_snapshot!("format_1_log", table.run("log rolls"));
    table.run("charts");
    while table.attempt("undo").is_ok() {}
    assert!(table.campaign().characters.is_empty());
    while table.attempt("redo").is_ok() {}
    assert_eq!(table.campaign().characters, opened.characters);
}

/// Nothing of format 1 is rewritten but the snapshot, so these are all the states that a kill can leave.
#[test]
fn a_format_1_campaign_survives_a_kill_at_any_point_of_its_first_new_step() {
    const JOURNAL: &str = "history/00000200.journal.ron";
    let old = format_1_campaign();
    let mut new = old.duplicate();
    new.run("note in format 2");
    let old_length = fs::read(old.folder().join(JOURNAL)).unwrap().len();
    let journal = fs::read(new.folder().join(JOURNAL)).unwrap();
    let partial_writes = (old_length..journal.len()).step_by(9);
    for cut in partial_writes.chain([journal.len()]) {
        let mut killed = old.duplicate();
        fs::write(killed.folder().join(JOURNAL), &journal[..cut]).unwrap();
        let is_whole = cut + 1 >= journal.len();
        assert_eq!(killed.run("log").contains("in format 2"), is_whole);
        assert_eq!(killed.campaign(), old.campaign());
        killed.play(&["note next", "undo", "undo"]);
        killed.game.store.settle().unwrap();
        has(&verified(&killed.folder()).unwrap(), "2 pairs");
    }
}
