//! The campaigns that ship with the project.

use std::fs;

use veyrath::store::Access;

use crate::harness::{Table, copy_folder, has, project, verified, veyrath};

/// A copy of the fixture that was saved in a format.
fn fixture(format: u8) -> Table {
    Table::made(|library| {
        let folder = library.dir.join("old");
        copy_folder(
            &project(&format!("tests/fixtures/format-{format}")),
            &folder,
        );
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

/// The fixtures are frozen. If this fails, write a migration; never make one again.
#[test]
fn a_campaign_of_each_format_opens_whole() {
    for (format, size) in [(1, "2 pairs"), (2, "1 pair")] {
        let mut table = fixture(format);
        assert!(table.game.store.notices.is_empty());
        has(&verified(&table.folder()).unwrap(), size);
        let opened = table.campaign().clone();
        insta::assert_snapshot!(
            format!("format_{format}_state"),
            serde_json::to_string_pretty(&opened).unwrap()
        );
        insta::assert_snapshot!(format!("format_{format}_log"), table.run("log rolls"));
        table.play(&["charts", "stats", "ledger", "export chronicle"]);
        while table.attempt("undo").is_ok() {}
        assert!(table.campaign().characters.is_empty());
        while table.attempt("redo").is_ok() {}
        assert_eq!(table.campaign().characters, opened.characters);
    }
}

#[test]
fn the_format_2_fixture_has_every_part_of_a_campaign() {
    let table = fixture(2);
    let saved = fs::read_to_string(table.folder().join("campaign.ron")).unwrap();
    let parts = "session pending pursuit characters groups sources cards roads tables clocks drawn fund \
        climates foes scene loot reminders past_reminders named_rolls skill_attributes rules corrections";
    for part in parts.split_whitespace() {
        has(&saved, &format!("\n    {part}:"));
    }
}

/// Nothing of format 1 is rewritten but the snapshot, so these are all the states that a kill can leave.
#[test]
fn a_format_1_campaign_survives_a_kill_at_any_point_of_its_first_new_step() {
    const JOURNAL: &str = "history/00000200.journal.ron";
    let old = fixture(1);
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
