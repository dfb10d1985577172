//! The campaigns that ship with the project.

use veyrath::store::{Access, Store};

use crate::harness::{Table, copy_folder, has, project, veyrath};

#[test]
fn the_example_opens_and_is_what_its_script_makes() {
    let t = Table::example();
    has(
        &Store::verify(&t.folder(), veyrath::store::Patience::USUAL).unwrap(),
        "sound",
    );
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
    has(
        &Store::verify(&t.folder(), veyrath::store::Patience::USUAL).unwrap(),
        "2 pairs",
    );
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
