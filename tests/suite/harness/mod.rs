//! Ways to play a campaign in a test: by commands, by keys, and through the real binary.

mod screen;
mod table;

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use proptest::test_runner::{Config, RngSeed};
pub use screen::{Player, strokes};
pub use table::Table;
use veyrath::store::{Access, Excerpt, Store, search::Filter};

pub const BRAM: &str = "add Bram str=3 agi=3 end=3 wil=2 int=3 stamina=8 sup=0 fluid=3L";
pub const YSA: &str = "add Ysa str=2 agi=5 end=2 wil=3 int=1 stamina=6 sup=0 fluid=2L";

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The real binary, with its campaigns in `dir`.
pub fn veyrath(dir: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_veyrath"));
    command.env("VEYRATH_DIR", dir).current_dir(dir);
    command
}

pub fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for file in std::fs::read_dir(from).unwrap() {
        let file = file.unwrap();
        let original = file.path();
        let copy = to.join(file.file_name());
        if original.is_dir() {
            copy_folder(&original, &copy);
        } else {
            std::fs::copy(original, copy).unwrap();
        }
    }
}

/// A property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1287),
        failure_persistence: None,
        ..Config::default()
    }
}

#[track_caller]
pub fn has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in:\n{text}");
}

/// What `veyrath check` says.
pub fn verified(folder: &Path) -> veyrath::refusal::Result<String> {
    veyrath::store::Store::verify(folder, veyrath::store::Patience::USUAL)
}

/// The words of every note that stands.
pub fn notes(folder: &Path) -> std::collections::BTreeSet<String> {
    let store = Store::open(folder, Access::Read).unwrap();
    let found = Excerpt::whole(store.search(&Filter::default())).unwrap();
    found
        .items
        .iter()
        .filter_map(|finding| finding.entry.did.strip_prefix("note "))
        .map(String::from)
        .collect()
}
