//! The shell forms, through the real binary.

use std::{io::Write, process::Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{has, veyrath};

/// A folder of campaigns, in which `salt` has just been made.
struct Shell {
    dir: TempDir,
}

struct Finished {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Shell {
    fn new() -> Self {
        let shell = Self {
            dir: TempDir::new().unwrap(),
        };
        shell.ok("new salt");
        shell
    }

    fn run(&self, words: &str) -> Finished {
        self.run_with_input(words, "")
    }

    fn run_with_input(&self, words: &str, input: &str) -> Finished {
        let mut child = veyrath(self.dir.path())
            .args(words.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let stdin = child.stdin.as_mut().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();

        let output = child.wait_with_output().unwrap();
        Finished {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a command that must succeed with no complaint.
    #[track_caller]
    fn ok(&self, words: &str) -> String {
        let finished = self.run(words);
        assert_eq!(finished.stderr, "", "{words}");
        assert_eq!(finished.code, 0, "{words}");
        finished.stdout
    }

    fn json(&self, words: &str) -> Value {
        let output = self.ok(&format!("{words} --json"));
        serde_json::from_str(&output).unwrap()
    }
}

/// `found` has these fields with these values, and may have others.
#[track_caller]
fn has_fields(found: &Value, fields: Value) {
    for (key, value) in fields.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key} in {found}");
    }
}

#[test]
fn a_campaigns_json_has_the_documented_fields() {
    let shell = Shell::new();
    shell.ok("do salt add Bram stamina=8 sup=1");
    shell.ok("do salt temp -10");
    shell.ok("do salt stock food=3kg");
    shell.ok("do salt source Kesh rolled 6 4");

    let shown = shell.json("show salt");
    let clock = json!({"date": "Mercan, 12 Septar 1287 AB", "time": "0000"});
    has_fields(&shown, clock);

    let bram = json!({
        "name": "Bram",
        "alive": true,
        "stamina": 8,
        "total_stamina": 8,
        "end": 3,
        "penalty": 1,
        "stamina_test_pool": 6,
        "sup": 1,
        "max_sup": 4,
        "load_kg": 4.0,
    });
    has_fields(&shown["characters"][0], bram);

    let party = json!({"name": "Party", "food_kg": 3.0, "water_l": null});
    has_fields(&shown["groups"][0], party);

    let kesh = json!({"name": "Kesh", "available": 6, "price_sp": 20});
    has_fields(&shown["sources"][0], kesh);
}

#[test]
fn the_json_of_rolls_and_odds_has_the_documented_fields() {
    let shell = Shell::new();
    let sum = json!({"total": 5, "faces": [1, 2, 3]});
    has_fields(&shell.json("roll 3d6 -1 rolled 1 2 3"), sum);

    let test = json!({
        "success": true,
        "successes": 2,
        "mos": 1,
        "mishap": false,
        "faces": [6, 6, 1],
    });
    has_fields(&shell.json("roll 3 rolled 6 6 1"), test);

    let coin = json!({"mean": 1.5, "distribution": [[1, 0.5], [2, 0.5]]});
    has_fields(&shell.json("odds 1d2"), coin);

    let mishap = shell.json("odds 1")["mishap"].as_f64().unwrap();
    assert!((mishap - 1.0 / 6.0).abs() < 1e-12);

    let neither = shell.json("odds 1 vs 1")["neither"].as_f64().unwrap();
    assert!((neither - 25.0 / 36.0).abs() < 1e-12);
}

#[test]
fn a_seed_repeats_the_dice() {
    let shell = Shell::new();
    assert_eq!(
        shell.ok("roll 20d20 --seed 4"),
        shell.ok("--seed 4 roll 20d20")
    );
    assert_ne!(shell.ok("roll 20d20"), shell.ok("roll 20d20"));
}

#[test]
fn a_refusal_is_one_line_on_standard_error() {
    let shell = Shell::new();
    let cases = [
        ("new salt", "already exists"),
        ("show slat", "did you mean salt?"),
        ("new x --start 26", "26"),
        ("do salt remove bram", "no character"),
        ("salt", "use the shell forms"),
        ("roll 2d6+", "expected"),
    ];
    for (words, cause) in cases {
        let refused = shell.run(words);
        assert_eq!(refused.code, 1, "{words}");
        assert_eq!(refused.stdout, "", "{words}");
        assert_eq!(refused.stderr.lines().count(), 1, "{words}");
        has(&refused.stderr, cause);
    }
    assert_eq!(shell.ok("list").lines().count(), 2);
}

#[test]
fn a_script_stops_at_a_refusal_or_an_early_stop_and_names_the_line() {
    let shell = Shell::new();
    let adds_bram_twice = "\u{feff}# party\r\nadd Bram\r\n\r\nadd Bram\r\nadd Ysa\r\n";
    let refused = shell.run_with_input("run salt", adds_bram_twice);
    assert_eq!(refused.code, 1);
    has(&refused.stderr, "line 4");

    let meets_a_reminder = "note two\n> lines\nremind 1h bell\nadvance 1d\nadd Ysa\n";
    let stopped = shell.run_with_input("run salt", meets_a_reminder);
    assert_eq!(stopped.code, 3);
    has(&stopped.stdout, "two\nlines");
    has(&stopped.stderr, "line 4");

    let shown = shell.json("show salt");
    assert_eq!(shown["characters"].as_array().unwrap().len(), 1);
    assert_eq!(shell.run("do salt continue").code, 0);
}

#[test]
fn an_adopted_reminder_is_not_taken_for_an_early_stop() {
    let shell = Shell::new();
    shell.ok("do salt add Bram");
    let line = "adopt remind 1d bell; watch bram 1";
    has(&shell.ok(&format!("do salt {line}")), "bell");

    let scripted = shell.run_with_input("run salt", &format!("undo\n{line}\nadd Ysa\n"));
    assert_eq!(scripted.code, 0, "{}", scripted.stderr);
    has(&scripted.stdout, "Ysa joins");
}

#[test]
fn the_other_forms_answer() {
    let shell = Shell::new();
    let cases = [
        ("--version", env!("CARGO_PKG_VERSION")),
        ("--help", "Examples:"),
        ("completions bash", "_veyrath"),
        ("rules haggle", "Supply Sources"),
        ("commands fall", "HEIGHT"),
        ("odds", "Success by pool size"),
        ("log example who=pell kind=pursuit", "dye yards"),
        ("check example", "sound"),
        ("copy example other", "Copied"),
        ("rename other third", "Renamed"),
        ("archive third", "Moved"),
        ("list --archived", "Marit"),
    ];
    for (words, part) in cases {
        has(&shell.ok(words), part);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let shell = Shell::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = veyrath(shell.dir.path())
        .args(["log", "example"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert!(output.stderr.is_empty());
}
