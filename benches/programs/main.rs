//! The whole program, beside vim, helix and rolldice where they are on the path. It prints
//! Markdown tables of medians.
//!
//! `cargo bench --bench programs [-- peers | town | screens | history | shell]`

// A benchmark that cannot be set up should stop.
#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../generator/mod.rs"]
mod generator;
mod notebook;
mod peers;
mod pty;
mod report;
mod screens;
mod shell;

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use pty::Program;

const VEYRATH: &str = env!("CARGO_BIN_EXE_veyrath");

/// A campaign to measure with.
struct Campaign {
    name: &'static str,
    folder: PathBuf,
}

fn main() {
    let campaigns = [
        Campaign {
            name: "example",
            folder: generator::library().locate("example").unwrap(),
        },
        Campaign {
            name: "100 sessions",
            folder: generator::campaign(100),
        },
        Campaign {
            name: "1,000 sessions",
            folder: generator::campaign(1000),
        },
    ];
    if is_wanted("peers") {
        peers::run(&campaigns);
    }
    if is_wanted("town") {
        peers::compare_notebooks_and_scenes();
    }
    if is_wanted("screens") {
        screens::run(&campaigns);
    }
    if is_wanted("history") {
        shell::run_on_history(&campaigns);
    }
    if is_wanted("shell") {
        shell::run(&campaigns);
    }
}

/// A part runs unless the command line names another. Flags are Cargo's, and name none.
fn is_wanted(part: &str) -> bool {
    let mut arguments = std::env::args().skip(1);
    arguments.all(|argument| argument.starts_with('-') || argument == part)
}

fn dashboard(folder: &Path) -> Program {
    // After a break it opens on where the game was left, and Esc goes on from there.
    let mut program = Program::start(&[VEYRATH, folder.to_str().unwrap()], "? help");
    program.press("\x1b");
    program
}

/// From the start of a process to its exit. `words` are the program and its arguments.
fn time_process(words: &[&str]) -> Duration {
    let began = Instant::now();
    let status = Command::new(words[0])
        .args(&words[1..])
        .stdout(Stdio::null())
        .status()
        .unwrap();
    assert!(status.success(), "{words:?}");
    began.elapsed()
}

/// Writes a file beside the campaigns, and gives its path.
fn write_file(name: &str, text: &str) -> String {
    let path = generator::library().dir.join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}
