//! The real binary: killed, raced, and with nowhere to write.

use std::{collections::BTreeSet, fs, process::Stdio, time::Instant};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use veyrath::store::chronicle::Chronicle;

use crate::harness::{BRAM, Table, has, verified, veyrath};

fn notes(table: &Table) -> BTreeSet<String> {
    Chronicle::read(&table.folder())
        .unwrap()
        .entries
        .iter()
        .filter_map(|it| it.did.strip_prefix("note "))
        .map(String::from)
        .collect()
}

#[test]
fn no_acknowledged_command_is_lost_in_200_kills() {
    let (t, mut random) = (Table::new(&[BRAM]), Xoshiro256PlusPlus::seed_from_u64(1287));
    let start = |round: u32| {
        let script: String = (0..4)
            .map(|n| format!("note step-{round}-{n}\nadvance 1h\n"))
            .collect();
        fs::write(t.dir.path().join("script"), script).unwrap();
        veyrath(t.dir.path())
            .args(["run", "Test", "script"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let (mut acknowledged, mut kills, mut lifetime) = (BTreeSet::new(), 0, None);
    for round in 0.. {
        let (began, mut child) = (Instant::now(), start(round));
        // Every tenth run goes unkilled, which tells how long a run takes by now.
        if let Some(lifetime) = lifetime.filter(|_| round % 10 > 0) {
            std::thread::sleep(std::time::Duration::mul_f64(lifetime, random.random()));
            child.kill().unwrap();
        }
        let output = child.wait_with_output().unwrap();
        if round % 10 == 0 {
            assert!(output.status.success());
            lifetime = Some(began.elapsed());
        }
        acknowledged.extend(
            String::from_utf8_lossy(&output.stdout)
                .lines()
                .filter(|line| line.starts_with("step-"))
                .map(String::from),
        );
        kills += u32::from(!output.status.success());
        if kills == 200 {
            break;
        }
    }
    t.reopen().unwrap();
    assert!(acknowledged.len() > 80 && acknowledged.is_subset(&notes(&t)));
    has(&verified(&t.folder()).unwrap(), "sound");
}

#[test]
fn two_writers_at_once_lose_nothing() {
    let mut t = Table::new(&[BRAM]);
    let script: String = (0..120)
        .map(|n| format!("note shell-{n}\nadvance 1m\n"))
        .collect();
    fs::write(t.dir.path().join("script"), script).unwrap();
    let mut other = veyrath(t.dir.path())
        .args(["run", "Test", "script"])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    for n in 0..120 {
        t.play(&[&format!("note game-{n}"), "advance 1m"]);
        t.game.store.settle().unwrap();
    }
    assert!(other.wait().unwrap().success());
    t.says("show", "0400");
    assert_eq!(notes(&t).len(), 240);
    has(&verified(&t.folder()).unwrap(), "481 entries");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_loud_and_changes_nothing() {
    let mut t = Table::new(&["note small"]);
    t.game.store.settle().unwrap();
    let journal = || fs::read(t.folder().join("history/00000000.journal.ron")).unwrap();
    let before = journal();
    // A limit on file size fails the write part of the way through, as a full disk does.
    let script = format!(
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" --dir \"$1\" do Test note {}",
        "x".repeat(3_000)
    );
    let output = std::process::Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_veyrath")])
        .arg(t.dir.path())
        .output()
        .unwrap();
    has(&String::from_utf8_lossy(&output.stderr), "cannot write");
    assert_eq!(
        (output.status.code(), output.stdout.len(), journal()),
        (Some(1), 0, before)
    );
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_opens_and_refuses_changes() {
    use std::{
        os::unix::{fs::MetadataExt, process::CommandExt},
        process::Command,
    };
    let t = Table::new(&[BRAM]);
    let program = t.dir.path().join("veyrath");
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_veyrath"))
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    let chmod = |mode| {
        assert!(
            Command::new("chmod")
                .args(["-R", mode])
                .arg(t.dir.path())
                .status()
                .unwrap()
                .success()
        )
    };
    chmod("a+rX,a-w");
    let run = |words: &[&str]| {
        let mut command = Command::new(&program);
        // Permissions do not bind root, so root runs it as nobody.
        if fs::metadata(&program).unwrap().uid() == 0 {
            command.uid(65_534);
        }
        command
            .env("VEYRATH_DIR", t.dir.path())
            .args(words)
            .output()
            .unwrap()
    };
    let (shown, refused) = (run(&["show", "Test"]), run(&["do", "Test", "next"]));
    chmod("u+w");
    has(&String::from_utf8_lossy(&shown.stdout), "Bram");
    has(&String::from_utf8_lossy(&refused.stderr), "cannot write");
    assert_eq!(
        (refused.status.code(), t.reopen().unwrap().last()),
        (Some(1), 1)
    );
}
