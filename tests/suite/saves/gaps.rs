//! Damage costs only what is damaged, and every reader says so.

use std::fs;

use veyrath::store::{Patience, Store};

use crate::harness::{BRAM, Table, has, lacks, verified};

const JOURNAL: &str = "history/00000000.journal.ron";

/// The second entry sets Bram's STR, and so many notes follow it.
fn played(notes: usize) -> Table {
    let mut table = Table::new(&[BRAM, "set bram str=5"]);
    for n in 1..=notes {
        table.run(&format!("note step-{n}."));
    }
    table.game.store.settle().unwrap();
    table
}

#[test]
fn any_one_changed_byte_costs_at_most_its_own_entry() {
    let table = played(2);
    let journal = fs::read(table.folder().join(JOURNAL)).unwrap();
    let endings = journal
        .iter()
        .enumerate()
        .filter(|(_, byte)| **byte == b'\n')
        .map(|(index, _)| index);
    for index in (0..journal.len()).step_by(7).chain(endings) {
        for byte in [b'~', b'\n'] {
            let mut copy = table.duplicate();
            let mut damaged = journal.clone();
            damaged[index] = byte;
            fs::write(copy.folder().join(JOURNAL), damaged).unwrap();
            copy.game.store = copy.reopen().unwrap();
            assert_eq!(copy.campaign(), table.campaign(), "byte {index}");
            let log = copy.run("log");
            let lost = ["Bram joins", "str 3 → 5", "step-1", "step-2"]
                .iter()
                .filter(|words| !log.contains(**words))
                .count();
            assert!(
                lost <= 1 && (lost == 1) == log.contains("is missing"),
                "byte {index}:\n{log}"
            );
            verified(&copy.folder()).unwrap();
        }
    }
}

#[test]
fn every_reader_tells_of_a_lost_entry_and_undo_keeps_its_effect() {
    for notes in [3, 205] {
        let mut table = played(notes);
        let path = table.folder().join(JOURNAL);
        fs::write(
            &path,
            fs::read_to_string(&path).unwrap().replace("str=5", "str=6"),
        )
        .unwrap();
        has(
            &verified(&table.folder()).unwrap_err().to_string(),
            "Entry 2 is missing",
        );
        table.game.store = table.reopen().unwrap();
        table.game.store.clock = || chrono::DateTime::UNIX_EPOCH;
        has(&table.game.store.notices.concat(), "Entry 2 is missing");

        for reader in [
            "log",
            "log kind=note",
            "log last=900 step",
            "stats",
            "charts",
            "export recap",
            "export chronicle",
        ] {
            table.says(reader, "Entry 2 is missing");
        }
        lacks(&table.run("log last=1"), "missing");
        table.says("export chronicle", "step-3.");
        for _ in 0..notes {
            table.run("undo");
        }
        assert_eq!(table.character("bram").sheet.str, 5);
        has(&verified(&table.folder()).unwrap(), "Entry 2 is missing");
    }
}

#[test]
fn an_emptied_checkpoint_is_rebuilt_written_and_announced() {
    for (notes, base) in [(3, 0), (205, 0), (205, 200)] {
        let mut table = played(notes);
        let path = table
            .folder()
            .join(format!("history/{base:08}.checkpoint.ron"));
        let whole = fs::read(&path).unwrap();
        fs::write(&path, "").unwrap();
        has(
            &verified(&table.folder()).unwrap_err().to_string(),
            "mends it",
        );

        table.game.store = table.reopen().unwrap();
        has(&table.game.store.notices.concat(), "rebuilt");
        assert_eq!(fs::read(&path).unwrap(), whole);
        table.play(&["add Ysa", "undo", "undo"]);
        verified(&table.folder()).unwrap();
    }
}

#[test]
fn a_first_checkpoint_that_cannot_be_rebuilt_stops_no_new_undo() {
    let mut table = Table::made(|library| library.create("Test", Some("3 Septar 1287")).unwrap());
    table.play(&["advance 1h", BRAM]);
    table.game.store.settle().unwrap();
    fs::write(table.folder().join("history/00000000.checkpoint.ron"), "").unwrap();
    has(
        &Store::mend_whole(&table.folder(), Patience::USUAL)
            .unwrap()
            .concat(),
        "cannot reach before entry 2",
    );
    table.play(&["add Ysa", "undo"]);
    assert_eq!(table.campaign().characters.len(), 1);
    table.says("log", "Bram joins");
    verified(&table.folder()).unwrap();
}

#[test]
fn a_deleted_history_is_announced() {
    let mut table = played(1);
    fs::remove_dir_all(table.folder().join("history")).unwrap();
    table.game.store = table.reopen().unwrap();
    has(
        &table.game.store.notices.concat(),
        "history folder is missing",
    );
    table.says("log", "Entries 1 to 3 are missing");
}
