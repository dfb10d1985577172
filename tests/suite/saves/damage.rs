//! Damaged, edited and missing files.

use std::{fs, path::PathBuf};

use veyrath::store::{Access, Store};

use crate::harness::{BRAM, Table, copy_folder, has, verified};

const JOURNAL: &str = "history/00000000.journal.ron";

fn saved() -> (Table, PathBuf) {
    let mut t = Table::new(&[BRAM, "navigator bram", "damage bram 2"]);
    t.game.store.settle().unwrap();
    let snapshot = t.folder().join("campaign.ron");
    (t, snapshot)
}

fn edit(path: &PathBuf, old: &str, new: &str) -> String {
    let text = fs::read_to_string(path).unwrap();
    has(&text, old);
    fs::write(path, text.replacen(old, new, 1)).unwrap();
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_journal_cut_at_any_byte_gives_every_whole_entry() {
    let t = Table::new(&["note é", "next", "undo"]);
    let journal = fs::read(t.folder().join(JOURNAL)).unwrap();
    for cut in 0..=journal.len() {
        let folder = t.dir.path().join(cut.to_string());
        copy_folder(&t.folder(), &folder);
        fs::write(folder.join(JOURNAL), &journal[..cut]).unwrap();
        let (store, whole) = (
            Store::open(&folder, Access::Write).unwrap(),
            journal[..cut].iter().filter(|byte| **byte == b'\n').count() as u64,
        );
        assert_eq!(
            (store.last(), store.campaign()),
            (whole, &t.game.store.state_at(whole).unwrap()),
            "cut at {cut}"
        );
        if journal[..cut].last().is_some_and(|byte| *byte != b'\n') {
            has(&store.notices[0], "broke off");
            assert_eq!(
                fs::read(folder.join("damaged/1-00000000.journal.ron")).unwrap(),
                journal[..cut]
            );
        }
        verified(&folder).unwrap();
    }
}

#[test]
fn what_a_cut_journal_lacks_is_recovered_from_the_snapshot() {
    let (t, _) = saved();
    let journal = fs::read(t.folder().join(JOURNAL)).unwrap();
    fs::write(t.folder().join(JOURNAL), &journal[..journal.len() / 2]).unwrap();
    let store = t.reopen().unwrap();
    assert_eq!(store.campaign(), t.campaign());
    has(&store.notices.concat(), "recovered from campaign.ron");
}

#[test]
fn a_cut_or_missing_snapshot_is_rebuilt_and_the_damaged_file_kept() {
    let (t, snapshot) = saved();
    let whole = fs::read(&snapshot).unwrap();
    for (n, damaged) in [&whole[..whole.len() / 2], &[][..], &[0; 300][..]]
        .into_iter()
        .enumerate()
    {
        fs::write(&snapshot, damaged).unwrap();
        let store = t.reopen().unwrap();
        assert_eq!(store.campaign(), t.campaign());
        has(&store.notices[0], "rebuilt from the history");
        assert_eq!(
            fs::read(t.folder().join(format!("damaged/{}-campaign.ron", n + 1))).unwrap(),
            damaged
        );
    }
    fs::remove_file(&snapshot).unwrap();
    assert_eq!(t.reopen().unwrap().campaign(), t.campaign());
    assert_eq!(fs::read(&snapshot).unwrap(), whole);
}

#[test]
fn a_snapshot_opens_without_its_history() {
    let (mut t, _) = saved();
    let before = t.campaign().clone();
    fs::remove_dir_all(t.folder().join("history")).unwrap();
    t.game.store = t.reopen().unwrap();
    t.play(&["next", "undo"]);
    assert_eq!(*t.campaign(), before);
}

#[test]
fn an_outside_edit_is_taken_in_as_a_step_that_can_be_undone() {
    let (mut t, snapshot) = saved();
    let text = edit(&snapshot, "stamina: 6", "stamina: 1 /* ouch */");
    fs::write(
        &snapshot,
        format!("\u{feff}// mine\n{text}").replace('\n', "\r\n"),
    )
    .unwrap();
    t.says("log kind=history", "stamina 6 → 1");
    assert_eq!(t.character("bram").vitals.stamina, 1);
    t.run("undo");
    assert_eq!(t.character("bram").vitals.stamina, 6);
}

#[test]
fn an_edit_to_a_stale_snapshot_joins_what_was_played_since() {
    let (mut t, snapshot) = saved();
    t.run("item bram Rope");
    edit(&snapshot, "str: 3", "str: 5");
    t.game.store = t.reopen().unwrap();
    assert_eq!(
        (
            t.character("bram").sheet.str,
            t.character("bram").items.len()
        ),
        (5, 1)
    );
}

#[test]
fn a_mistake_in_an_edit_is_named_and_the_file_left_alone() {
    let cases = [
        ("stamina: 6", "stamna: 6", "line "),
        ("stamina: 6", "stamina: 60", "Bram: stamina is 60"),
        (
            "navigator: Some(2)",
            "navigator: Some(9)",
            "group Party: the navigator, id 9",
        ),
        ("str: 3,", "str: 3", "line "),
        ("1287-07-12", "1287-07-26", "no 26 Septar"),
        ("format: 2", "format: 3, novelty: true", "newer veyrath"),
    ];
    for (old, new, fault) in cases {
        let (t, snapshot) = saved();
        let (edited, journal) = (
            edit(&snapshot, old, new),
            fs::read(t.folder().join(JOURNAL)).unwrap(),
        );
        has(&t.reopen().err().unwrap().to_string(), fault);
        assert_eq!(
            (
                fs::read_to_string(&snapshot).unwrap(),
                fs::read(t.folder().join(JOURNAL)).unwrap()
            ),
            (edited, journal)
        );
    }
}

#[test]
fn check_finds_a_changed_byte_anywhere_in_the_history() {
    let (t, _) = saved();
    has(&verified(&t.folder()).unwrap(), "sound: 3 entries");
    edit(
        &t.folder().join(JOURNAL),
        "navigator bram",
        "navigator brom",
    );
    has(
        &verified(&t.folder()).unwrap_err().to_string(),
        "Entry 2 is missing",
    );
}

#[test]
fn an_open_dashboard_lets_an_editor_finish_saving() {
    let (mut t, snapshot) = saved();
    let text = fs::read_to_string(&snapshot)
        .unwrap()
        .replace("stamina: 6", "stamina: 1");
    let mut editor = fs::File::create(&snapshot).unwrap();
    assert_eq!(t.game.store.refresh_unless_saving(), Ok(false));
    std::io::Write::write_all(&mut editor, text.as_bytes()).unwrap();
    assert_eq!(
        (
            t.game.store.refresh_unless_saving(),
            t.character("bram").vitals.stamina
        ),
        (Ok(true), 1)
    );
}

#[test]
fn an_edit_changes_only_its_own_fields_of_a_record_that_was_played_since() {
    let (mut t, snapshot) = saved();
    let in_the_editor = fs::read_to_string(&snapshot).unwrap();
    t.play(&["set bram str=5", "item bram Rope"]);
    t.game.store.settle().unwrap();
    fs::write(&snapshot, in_the_editor.replace("\"Bram\"", "\"Brom\"")).unwrap();
    t.game.store = t.reopen().unwrap();
    assert_eq!(t.character("brom").sheet.str, 5);
    assert_eq!(t.character("brom").items.len(), 1);
}
