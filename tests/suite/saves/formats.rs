//! The campaigns that ship with the project.

use veyrath::store::Access;

use crate::harness::{Table, copy_folder, has, project, verified, veyrath};

#[test]
fn the_example_opens_and_is_what_its_script_makes() {
    let t = Table::example();
    has(&verified(&t.folder()).unwrap(), "sound");
    assert!(t.game.store.notices.is_empty());
    let run = |words: &[&str]| {
        assert!(
            veyrath(t.dir.path())
                .args(words)
                .output()
                .unwrap()
                .status
                .success()
        )
    };
    run(&["new", "The Glass Road", "--start", "8 Septar 1287 0600"]);
    run(&[
        "--seed",
        "7",
        "run",
        "The Glass Road",
        project("saves/example.txt").to_str().unwrap(),
    ]);
    assert_eq!(
        t.game
            .library
            .open("The Glass Road", Access::Read)
            .unwrap()
            .campaign(),
        t.campaign()
    );
}

/// The fixture is frozen. If this fails, write a migration; never make the fixture again.
#[test]
fn a_format_1_campaign_opens_whole() {
    let mut t = Table::made(|library| {
        copy_folder(
            &project("tests/fixtures/format-1"),
            &library.dir.join("old"),
        );
        library.dir.join("old")
    });
    assert!(t.game.store.notices.is_empty());
    has(&verified(&t.folder()).unwrap(), "2 pairs");
    let opened = t.campaign().clone();
    insta::assert_snapshot!(
        "format_1_state",
        serde_json::to_string_pretty(&opened).unwrap()
    );
    insta::assert_snapshot!("format_1_log", t.run("log rolls"));
    t.run("charts");
    while t.attempt("undo").is_ok() {}
    assert!(t.campaign().characters.is_empty());
    while t.attempt("redo").is_ok() {}
    assert_eq!(t.campaign().characters, opened.characters);
}

/// Nothing of format 1 is rewritten but the snapshot, so these are all the states that a kill can leave.
#[test]
fn a_format_1_campaign_survives_a_kill_at_any_point_of_its_first_new_step() {
    const JOURNAL: &str = "history/00000200.journal.ron";
    let old = Table::made(|library| {
        copy_folder(
            &project("tests/fixtures/format-1"),
            &library.dir.join("old"),
        );
        library.dir.join("old")
    });
    let mut new = old.duplicate();
    new.run("note in format 2");
    let old_length = std::fs::read(old.folder().join(JOURNAL)).unwrap().len();
    let journal = std::fs::read(new.folder().join(JOURNAL)).unwrap();
    for cut in (old_length..journal.len())
        .step_by(9)
        .chain([journal.len()])
    {
        let mut killed = old.duplicate();
        std::fs::write(killed.folder().join(JOURNAL), &journal[..cut]).unwrap();
        assert_eq!(
            killed.run("log").contains("in format 2"),
            cut == journal.len()
        );
        assert_eq!(killed.campaign(), old.campaign());
        killed.play(&["note next", "undo", "undo"]);
        killed.game.store.settle().unwrap();
        has(&verified(&killed.folder()).unwrap(), "2 pairs");
    }
}
