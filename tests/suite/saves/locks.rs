//! Another program holds the lock, or the folder goes away.

use std::fs::{self, File};

use veyrath::{
    story::PlayerFeed,
    tui::{PlayerScreen, Screen, keys::Keymap},
};

use crate::harness::{BRAM, Player, Table, copy_folder, has, lacks, veyrath};

fn hold_lock(table: &Table) -> File {
    let file = File::open(table.folder().join(".lock")).unwrap();
    file.lock().unwrap();
    file
}

#[test]
fn the_shell_says_that_it_is_waiting_and_gives_up() {
    let table = Table::new(&[BRAM]);
    let _lock = hold_lock(&table);
    let run = |words: &[&str]| veyrath(table.dir.path()).args(words).output().unwrap();
    has(
        &String::from_utf8_lossy(&run(&["show", "Test"]).stdout),
        "Bram",
    );

    let refused = run(&["do", "Test", "note", "late"]);
    let said = String::from_utf8_lossy(&refused.stderr);
    has(&said, "Waiting for");
    has(&said, "another program holds the lock");
    assert_eq!(refused.status.code(), Some(1));
    assert_eq!(table.reopen().unwrap().last(), 1);
}

#[test]
fn the_dashboard_takes_keys_while_it_waits_and_then_does_each_step() {
    let table = Table::new(&[BRAM]);
    let lock = hold_lock(&table);
    let mut gm = Player::at(table);
    let now_showing = |gm: &mut Player| gm.frame().backend().to_string();
    has(&now_showing(gm.press("- - -")), "3 steps to do");
    gm.press("Esc").shows("Nothing was done");
    has(&now_showing(gm.press("- - ?")), "Keys");
    gm.press("Esc");
    assert_eq!(gm.character("bram").vitals.stamina, 8);

    drop(lock);
    while gm.screen.settle() {}
    assert_eq!(gm.character("bram").vitals.stamina, 6);
    gm.shows("saved");
}

#[test]
fn the_player_screen_says_when_its_folder_is_gone_and_follows_a_new_one() {
    let table = Table::new(&[BRAM]);
    let mut replacement = table.duplicate();
    replacement.run("add Newcomer");
    let screen = PlayerScreen::new(
        PlayerFeed::open(&table.folder()).unwrap(),
        Keymap::default(),
    );
    let mut players = Player::of(screen, tempfile::tempdir().unwrap());

    fs::remove_dir_all(table.folder()).unwrap();
    assert!(players.screen.reload());
    players.shows("NOT LIVE");
    copy_folder(&replacement.folder(), &table.folder());
    assert!(players.screen.reload());
    lacks(&players.shows("Newcomer").text(), "NOT LIVE");
}
