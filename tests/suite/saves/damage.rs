//! Damaged, edited and missing files.

use std::{fs, io::Write, path::Path};

use veyrath::store::{Access, Store};

use crate::harness::{BRAM, Table, copy_folder, has, verified};

const SNAPSHOT: &str = "campaign.ron";
const JOURNAL: &str = "history/00000000.journal.ron";

/// A campaign of three entries, whose snapshot is up to date.
fn saved() -> Table {
    let mut table = Table::new(&[BRAM, "navigator bram", "damage bram 2"]);
    table.game.store.settle().unwrap();
    table
}

/// Replaces the first `old` in a file, and returns what the file then holds.
fn edit(path: &Path, old: &str, new: &str) -> String {
    let text = fs::read_to_string(path).unwrap();
    has(&text, old);
    fs::write(path, text.replacen(old, new, 1)).unwrap();
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_journal_cut_at_any_byte_gives_every_whole_entry() {
    let table = Table::new(&["note é", "next", "undo"]);
    let journal = fs::read(table.folder().join(JOURNAL)).unwrap();
    for cut in 0..=journal.len() {
        let folder = table.dir.path().join(cut.to_string());
        copy_folder(&table.folder(), &folder);
        let kept = &journal[..cut];
        fs::write(folder.join(JOURNAL), kept).unwrap();

        let store = Store::open(&folder, Access::Write).unwrap();
        // A line that lacks only its ending is whole.
        let whole_entries = journal
            .iter()
            .take(cut + 1)
            .filter(|byte| **byte == b'\n')
            .count() as u64;
        let expected = table.game.store.state_at(whole_entries).unwrap();
        assert_eq!(store.last(), whole_entries, "cut at {cut}");
        assert_eq!(store.campaign(), &expected, "cut at {cut}");
        if !kept.is_empty() && !kept.ends_with(b"\n") {
            has(&store.notices[0], "broke off");
            let set_aside = folder.join("damaged/1-00000000.journal.ron");
            assert_eq!(fs::read(set_aside).unwrap(), kept);
        }
        verified(&folder).unwrap();
    }
}

#[test]
fn what_a_cut_journal_lacks_is_recovered_from_the_snapshot() {
    let table = saved();
    let journal = fs::read(table.folder().join(JOURNAL)).unwrap();
    fs::write(table.folder().join(JOURNAL), &journal[..journal.len() / 2]).unwrap();
    let store = table.reopen().unwrap();
    assert_eq!(store.campaign(), table.campaign());
    has(&store.notices.concat(), "recovered from campaign.ron");
}

#[test]
fn a_cut_or_missing_snapshot_is_rebuilt_and_the_damaged_file_kept() {
    let table = saved();
    let snapshot = table.folder().join(SNAPSHOT);
    let whole = fs::read(&snapshot).unwrap();
    let halved = &whole[..whole.len() / 2];
    let emptied: &[u8] = &[];
    let zeroed: &[u8] = &[0; 300];
    for (number, damaged) in (1..).zip([halved, emptied, zeroed]) {
        fs::write(&snapshot, damaged).unwrap();
        let store = table.reopen().unwrap();
        assert_eq!(store.campaign(), table.campaign());
        has(&store.notices[0], "rebuilt from the history");
        let set_aside = table
            .folder()
            .join(format!("damaged/{number}-campaign.ron"));
        assert_eq!(fs::read(set_aside).unwrap(), damaged);
    }
    fs::remove_file(&snapshot).unwrap();
    assert_eq!(table.reopen().unwrap().campaign(), table.campaign());
    assert_eq!(fs::read(&snapshot).unwrap(), whole);
}

#[test]
fn a_snapshot_opens_without_its_history() {
    let mut table = saved();
    let before = table.campaign().clone();
    fs::remove_dir_all(table.folder().join("history")).unwrap();
    table.game.store = table.reopen().unwrap();
    table.play(&["next", "undo"]);
    assert_eq!(*table.campaign(), before);
}

#[test]
fn an_outside_edit_is_taken_in_as_a_step_that_can_be_undone() {
    let mut table = saved();
    let snapshot = table.folder().join(SNAPSHOT);
    let text = edit(&snapshot, "stamina: 6", "stamina: 1 /* ouch */");
    fs::write(
        &snapshot,
        format!("\u{feff}// mine\n{text}").replace('\n', "\r\n"),
    )
    .unwrap();
    table.says("log kind=history", "stamina 6 → 1");
    assert_eq!(table.character("bram").vitals.stamina, 1);
    table.run("undo");
    assert_eq!(table.character("bram").vitals.stamina, 6);
}

#[test]
fn an_edit_to_a_stale_snapshot_joins_what_was_played_since() {
    let mut table = saved();
    let snapshot = table.folder().join(SNAPSHOT);
    table.run("item bram Rope");
    edit(&snapshot, "str: 3", "str: 5");
    table.game.store = table.reopen().unwrap();
    assert_eq!(table.character("bram").sheet.str, 5);
    assert_eq!(table.character("bram").items.len(), 1);
}

/// Changes `old` to `new` in the snapshot, and returns why the campaign then will not open.
/// Neither file may be touched by the attempt.
fn refusal_after_edit(old: &str, new: &str) -> String {
    let table = saved();
    let snapshot = table.folder().join(SNAPSHOT);
    let journal = table.folder().join(JOURNAL);
    let edited = edit(&snapshot, old, new);
    let journalled = fs::read(&journal).unwrap();

    let refusal = table.reopen().err().unwrap();
    assert_eq!(fs::read_to_string(&snapshot).unwrap(), edited);
    assert_eq!(fs::read(&journal).unwrap(), journalled);
    refusal.to_string()
}

#[test]
fn a_mistake_in_an_edit_is_named_and_the_file_left_alone() {
    let misspelt = refusal_after_edit("stamina: 6", "stamna: 6");
    has(&misspelt, "line ");
    let too_high = refusal_after_edit("stamina: 6", "stamina: 60");
    has(&too_high, "Bram: stamina is 60");
    let unknown_id = refusal_after_edit("navigator: Some(2)", "navigator: Some(9)");
    has(&unknown_id, "group Party: the navigator, id 9");
    let no_comma = refusal_after_edit("str: 3,", "str: 3");
    has(&no_comma, "line ");
    let no_such_day = refusal_after_edit("1287-07-12", "1287-07-26");
    has(&no_such_day, "no 26 Septar");
    let newer_format = refusal_after_edit("format: 2", "format: 3, novelty: true");
    has(&newer_format, "newer veyrath");
}

#[test]
fn check_finds_a_changed_byte_anywhere_in_the_history() {
    let table = saved();
    has(&verified(&table.folder()).unwrap(), "sound: 3 entries");
    edit(
        &table.folder().join(JOURNAL),
        "navigator bram",
        "navigator brom",
    );
    has(
        &verified(&table.folder()).unwrap_err().to_string(),
        "Entry 2 is missing",
    );
}

#[test]
fn an_open_dashboard_lets_an_editor_finish_saving() {
    let mut table = saved();
    let snapshot = table.folder().join(SNAPSHOT);
    let text = fs::read_to_string(&snapshot)
        .unwrap()
        .replace("stamina: 6", "stamina: 1");
    let mut editor = fs::File::create(&snapshot).unwrap();
    assert_eq!(table.game.store.refresh_unless_saving(), Ok(false));
    editor.write_all(text.as_bytes()).unwrap();
    assert_eq!(table.game.store.refresh_unless_saving(), Ok(true));
    assert_eq!(table.character("bram").vitals.stamina, 1);
}

#[test]
fn an_edit_changes_only_its_own_fields_of_a_record_that_was_played_since() {
    let mut table = saved();
    let snapshot = table.folder().join(SNAPSHOT);
    let in_the_editor = fs::read_to_string(&snapshot).unwrap();
    table.play(&["set bram str=5", "item bram Rope"]);
    table.game.store.settle().unwrap();
    fs::write(&snapshot, in_the_editor.replace("\"Bram\"", "\"Brom\"")).unwrap();
    table.game.store = table.reopen().unwrap();
    assert_eq!(table.character("brom").sheet.str, 5);
    assert_eq!(table.character("brom").items.len(), 1);
}
