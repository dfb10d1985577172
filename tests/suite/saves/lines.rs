//! Two lines of play meet in one folder: a backup, a sync, a conflicted copy.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use veyrath::store::{Access, Store, library::Section};

use crate::harness::{BRAM, Table, copy_folder, has, notes, verified};

const JOURNAL: &str = "history/00000000.journal.ron";

/// Plays notes called `name-1`, `name-2` and so on, and leaves the files at rest.
fn play_notes(table: &mut Table, name: &str, count: usize) {
    for n in 1..=count {
        table.run(&format!("note {name}-{n}"));
    }
    table.game.store.settle().unwrap();
}

fn other_line(table: &Table) -> Store {
    table
        .game
        .library
        .open("Test-other", Access::Write)
        .unwrap()
}

fn names(store: &Store) -> Vec<&str> {
    store
        .campaign()
        .roster()
        .map(|character| character.name())
        .collect()
}

/// Two copies that share Bram, and have each gone on with a character of their own.
fn two_laptops() -> [Table; 2] {
    let mut here = Table::new(&[BRAM]);
    here.game.store.settle().unwrap();
    let mut there = here.duplicate();
    here.run("add Here");
    there.run("add There");
    play_notes(&mut here, "here", 2);
    [here, there]
}

#[test]
fn a_backup_copied_over_goes_on_and_the_later_play_is_kept() {
    let mut table = Table::new(&[BRAM]);
    play_notes(&mut table, "shared", 179);
    let backup = table.duplicate();
    table.run("add Abandoned");
    play_notes(&mut table, "abandoned", 30);
    copy_folder(&backup.folder(), &table.folder());

    table.game.store = table.reopen().unwrap();
    has(&table.game.store.notices.concat(), "Test-other");
    play_notes(&mut table, "restored", 30);
    assert_eq!(table.game.store.last(), 210);
    assert_eq!(names(&table.reopen().unwrap()), ["Bram"]);
    has(&verified(&table.folder()).unwrap(), "210 entries");

    let other = other_line(&table);
    assert_eq!(names(&other), ["Bram", "Abandoned"]);
    assert!(notes(other.folder()).is_superset(&["shared-1".into(), "abandoned-30".into()].into()));
}

#[test]
fn a_snapshot_from_another_laptop_is_kept_apart_whether_behind_level_or_ahead() {
    for steps in [0, 2, 9] {
        let [here, mut there] = two_laptops();
        play_notes(&mut there, "there", steps);
        fs::copy(
            there.folder().join("campaign.ron"),
            here.folder().join("campaign.ron"),
        )
        .unwrap();

        let store = here.reopen().unwrap();
        has(&store.notices.concat(), "Two lines of play");
        assert_eq!(names(&store), ["Bram", "Here"]);
        assert_eq!(names(&other_line(&here)), ["Bram", "There"]);
        verified(&here.folder()).unwrap();
        verified(other_line(&here).folder()).unwrap();
    }
}

#[test]
fn a_snapshot_that_arrives_before_its_journal_is_no_other_line() {
    let [here, _] = two_laptops();
    let mut ahead = here.duplicate();
    ahead.run("add Later");
    play_notes(&mut ahead, "later", 3);
    for file in ["campaign.ron", JOURNAL] {
        fs::copy(ahead.folder().join(file), here.folder().join(file)).unwrap();
        assert_eq!(names(&here.reopen().unwrap()), ["Bram", "Here", "Later"]);
    }
    assert!(notes(&here.folder()).contains("later-1"));
    assert_eq!(here.game.library.list(Section::Active).len(), 1);
}

#[test]
fn conflicted_copies_become_a_campaign() {
    let copies = [
        [
            "campaign (conflicted copy 2027-01-03).ron",
            "history/00000000.journal (conflicted copy 2027-01-03).ron",
        ],
        [
            "campaign.sync-conflict-20270103-ABC.ron",
            "history/00000000.journal.sync-conflict-20270103-ABC.ron",
        ],
    ];
    for [snapshot, journal] in copies {
        let [here, mut there] = two_laptops();
        play_notes(&mut there, "there", 1);
        fs::copy(
            there.folder().join("campaign.ron"),
            here.folder().join(snapshot),
        )
        .unwrap();
        fs::copy(there.folder().join(JOURNAL), here.folder().join(journal)).unwrap();
        has(&here.reopen().unwrap().notices.concat(), "Test-other");
        assert!(notes(other_line(&here).folder()).contains("there-1"));
        assert!(here.reopen().unwrap().notices.is_empty());
    }
}

#[test]
fn a_copy_of_an_earlier_snapshot_is_left_where_it_lies() {
    let [mut here, _] = two_laptops();
    let copy = here.folder().join("campaign-backup.ron");
    fs::copy(here.folder().join("campaign.ron"), &copy).unwrap();
    play_notes(&mut here, "later", 1);
    assert!(here.reopen().unwrap().notices.is_empty());
    assert!(copy.exists());
}

#[test]
fn a_git_conflict_is_named_and_nothing_is_touched() {
    for file in ["campaign.ron", JOURNAL] {
        let [here, there] = two_laptops();
        let [ours, theirs] =
            [&here, &there].map(|table| fs::read_to_string(table.folder().join(file)).unwrap());
        fs::write(
            here.folder().join(file),
            format!("<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> origin/main\n"),
        )
        .unwrap();
        let before = contents(&here.folder());
        has(&here.reopen().err().unwrap().to_string(), "git conflict");
        has(&verified(&here.folder()).unwrap_err().to_string(), file);
        assert_eq!(contents(&here.folder()), before);
    }
}

#[test]
fn an_older_snapshot_put_back_says_how_to_restore_it() {
    let [mut here, _] = two_laptops();
    let path = here.folder().join("campaign.ron");
    let older = fs::read(&path).unwrap();
    here.run("add Later");
    assert!(
        here.reopen().unwrap().notices.is_empty(),
        "a snapshot that merely lags needs no word"
    );
    fs::write(&path, older).unwrap();

    here.game.store = here.reopen().unwrap();
    has(&here.game.store.notices.concat(), "`restore #4`");
    assert_eq!(names(&here.game.store), ["Bram", "Here", "Later"]);
    here.run("restore #4");
    assert_eq!(names(&here.game.store), ["Bram", "Here"]);
}

/// Each of a campaign's own files, with its bytes.
fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files = Vec::new();
    for inner in ["", "history"] {
        for file in fs::read_dir(folder.join(inner))
            .into_iter()
            .flatten()
            .flatten()
        {
            if file
                .path()
                .extension()
                .is_some_and(|extension| extension == "ron")
            {
                files.push((
                    Path::new(inner).join(file.file_name()),
                    fs::read(file.path()).unwrap(),
                ));
            }
        }
    }
    files.sort();
    files
}

/// The notes that the journals in a folder hold, read with no help from the product.
fn notes_in_files(folder: &Path) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (_, bytes) in contents(folder) {
        let text = String::from_utf8(bytes).unwrap();
        found.extend(
            text.split("did:\"note ")
                .skip(1)
                .filter_map(|rest| rest.split('"').next())
                .map(String::from),
        );
    }
    found
}

/// A backup, and two lines of play that went on from it for so many steps.
fn diverged(shared: usize, left_steps: usize, right_steps: usize) -> [Table; 3] {
    let mut backup = Table::new(&[BRAM]);
    play_notes(&mut backup, "shared", shared);
    let [left, right] = [("left", left_steps), ("right", right_steps)].map(|(name, steps)| {
        let mut table = backup.duplicate();
        table.run(&format!("add {name}"));
        play_notes(&mut table, name, steps);
        table
    });
    [backup, left, right]
}

/// Keeps, deletes, or takes from any of the copies, each file that any of them has.
fn shuffle_into(folder: &Path, copies: &[Table; 3], random: &mut Xoshiro256PlusPlus) {
    copy_folder(&copies[random.random_range(0..3)].folder(), folder);
    for copy in copies {
        for (name, bytes) in contents(&copy.folder()) {
            match random.random_range(0..12) {
                0..=2 => fs::write(folder.join(name), bytes).unwrap(),
                3 => fs::remove_file(folder.join(name)).unwrap_or_default(),
                _ => {}
            }
        }
    }
}

#[test]
fn no_step_whose_file_survives_a_shuffle_is_lost_without_a_word() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1287);
    let mut refused = 0;
    for copies in [
        diverged(3, 4, 4),
        diverged(185, 25, 5),
        diverged(190, 15, 220),
        diverged(203, 2, 6),
    ] {
        for round in 0..40 {
            let library = tempfile::tempdir().unwrap();
            let folder = library.path().join("mixed");
            shuffle_into(&folder, &copies, &mut random);
            let surviving = notes_in_files(&folder);
            let store = match Store::open(&folder, Access::Write) {
                Ok(store) => store,
                // No state is left to go on from. That is said, and it must be rare.
                Err(_) => {
                    refused += 1;
                    continue;
                }
            };

            let here = notes(&folder);
            let has_line = |name: &str| {
                here.iter().any(|note| note.starts_with(name)) || names(&store).contains(&name)
            };
            assert!(
                !(has_line("left") && has_line("right")),
                "round {round} mixed two lines: {:?}",
                store.notices
            );
            assert!(
                here.is_superset(&surviving) || !store.notices.is_empty(),
                "round {round} said nothing"
            );

            let mut kept = BTreeSet::new();
            for campaign in fs::read_dir(library.path()).unwrap().flatten() {
                verified(&campaign.path()).unwrap_or_else(|refusal| {
                    panic!("round {round}: {refusal} after {:?}", store.notices)
                });
                kept.extend(notes(&campaign.path()));
                kept.extend(notes_in_files(&campaign.path().join("damaged")));
            }
            assert_eq!(
                surviving.difference(&kept).next(),
                None,
                "round {round}: {:?}",
                store.notices
            );
        }
    }
    assert!(refused < 16, "{refused} of 160 would not open");
}

#[test]
fn an_open_program_keeps_the_play_that_a_backup_is_copied_over() {
    let [mut here, _] = two_laptops();
    let backup = here.duplicate();
    here.run("add Later");
    play_notes(&mut here, "later", 2);
    copy_folder(&backup.folder(), &here.folder());

    assert_eq!(here.game.store.refresh_unless_saving(), Ok(true));
    has(&here.game.store.notices.concat(), "Test-other");
    assert_eq!(names(&here.game.store), ["Bram", "Here"]);
    assert_eq!(names(&other_line(&here)), ["Bram", "Here", "Later"]);
    assert!(notes(other_line(&here).folder()).contains("later-2"));
}
