//! The real binary: killed, raced, and with nowhere to write.

use std::{
    collections::BTreeSet,
    fs,
    process::{Child, Stdio},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::harness::{BRAM, Table, has, notes, verified, veyrath};

/// Starts the program on four notes that no other round writes.
fn start_round(table: &Table, round: u32) -> Child {
    let script: String = (0..4)
        .map(|step| format!("note step-{round}-{step}\nadvance 1h\n"))
        .collect();
    fs::write(table.dir.path().join("script"), script).unwrap();
    veyrath(table.dir.path())
        .args(["run", "Test", "script"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

#[test]
fn no_acknowledged_command_is_lost_in_200_kills() {
    let table = Table::new(&[BRAM]);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1287);
    let mut acknowledged = BTreeSet::new();
    let mut kills = 0;
    let mut lifetime = Duration::ZERO;
    for round in 0.. {
        // Every tenth run goes unkilled, which tells how long a run takes by now.
        let is_spared = round % 10 == 0;
        let began = Instant::now();
        let mut child = start_round(&table, round);
        if !is_spared {
            thread::sleep(lifetime.mul_f64(random.random()));
            child.kill().unwrap();
        }
        let output = child.wait_with_output().unwrap();
        if is_spared {
            assert!(output.status.success());
            lifetime = began.elapsed();
        }
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            if line.starts_with("step-") {
                acknowledged.insert(line.to_owned());
            }
        }
        if !output.status.success() {
            kills += 1;
        }
        if kills == 200 {
            break;
        }
    }
    table.reopen().unwrap();
    assert!(acknowledged.len() > 80);
    assert!(acknowledged.is_subset(&notes(&table.folder())));
    has(&verified(&table.folder()).unwrap(), "sound");
}

#[test]
fn two_writers_at_once_lose_nothing() {
    let mut table = Table::new(&[BRAM]);
    let script: String = (0..120)
        .map(|n| format!("note shell-{n}\nadvance 1m\n"))
        .collect();
    fs::write(table.dir.path().join("script"), script).unwrap();
    let mut other = veyrath(table.dir.path())
        .args(["run", "Test", "script"])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    for n in 0..120 {
        table.play(&[&format!("note game-{n}"), "advance 1m"]);
        table.game.store.settle().unwrap();
    }
    assert!(other.wait().unwrap().success());
    table.says("show", "0400");
    assert_eq!(notes(&table.folder()).len(), 240);
    has(&verified(&table.folder()).unwrap(), "481 entries");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_loud_and_changes_nothing() {
    use std::process::Command;

    let mut table = Table::new(&["note small"]);
    table.game.store.settle().unwrap();
    let journal = || fs::read(table.folder().join("history/00000000.journal.ron")).unwrap();
    let before = journal();
    // A limit on file size fails the write part of the way through, as a full disk does.
    let script = format!(
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" --dir \"$1\" do Test note {}",
        "x".repeat(3_000)
    );
    let output = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_veyrath")])
        .arg(table.dir.path())
        .output()
        .unwrap();
    has(&String::from_utf8_lossy(&output.stderr), "cannot write");
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.is_empty());
    assert_eq!(journal(), before);
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_opens_and_refuses_changes() {
    use std::{
        os::unix::{fs::MetadataExt, process::CommandExt},
        process::Command,
    };
    let table = Table::new(&[BRAM]);
    let program = table.dir.path().join("veyrath");
    let copied = Command::new("cp")
        .arg(env!("CARGO_BIN_EXE_veyrath"))
        .arg(&program)
        .status();
    assert!(copied.unwrap().success());
    let chmod = |mode| {
        let changed = Command::new("chmod")
            .args(["-R", mode])
            .arg(table.dir.path())
            .status();
        assert!(changed.unwrap().success());
    };
    chmod("a+rX,a-w");
    let run = |words: &[&str]| {
        let mut command = Command::new(&program);
        // Permissions do not bind root, so root runs it as nobody.
        if fs::metadata(&program).unwrap().uid() == 0 {
            command.uid(65_534);
        }
        command
            .env("VEYRATH_DIR", table.dir.path())
            .args(words)
            .output()
            .unwrap()
    };
    let shown = run(&["show", "Test"]);
    let refused = run(&["do", "Test", "next"]);
    chmod("u+w");
    has(&String::from_utf8_lossy(&shown.stdout), "Bram");
    has(&String::from_utf8_lossy(&refused.stderr), "cannot write");
    assert_eq!(refused.status.code(), Some(1));
    assert_eq!(table.reopen().unwrap().last(), 1);
}
