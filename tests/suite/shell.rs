//! The shell forms, through the real binary.

use std::{io::Write, process::Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{has, veyrath};

struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        let shell = Self(TempDir::new().unwrap());
        shell.ok("new salt");
        shell
    }

    /// The exit code, standard output and standard error.
    fn run(&self, words: &str, input: &str) -> (i32, String, String) {
        let mut child = veyrath(self.0.path())
            .args(words.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8(output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    }

    #[track_caller]
    fn ok(&self, words: &str) -> String {
        let (code, out, err) = self.run(words, "");
        assert_eq!((code, err.as_str()), (0, ""), "{words}");
        out
    }

    fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{words} --json"))).unwrap()
    }
}

#[track_caller]
fn holds(found: &Value, fields: Value) {
    fields
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&found[key], value, "{key} in {found}"));
}

#[test]
fn json_has_the_documented_fields() {
    let sh = Shell::new();
    [
        "add Bram stamina=8 sup=1",
        "temp -10",
        "stock food=3kg",
        "source Kesh rolled 6 4",
    ]
    .into_iter()
    .for_each(|line| drop(sh.ok(&format!("do salt {line}"))));
    let shown = sh.json("show salt");
    holds(
        &shown,
        json!({"date": "Mercan, 12 Septar 1287 AB", "time": "0000"}),
    );
    holds(
        &shown["characters"][0],
        json!({"name": "Bram", "alive": true, "stamina": 8, "total_stamina": 8, "end": 3, "penalty": 1, "stamina_test_pool": 6, "sup": 1, "max_sup": 4, "load_kg": 4.0}),
    );
    holds(
        &shown["groups"][0],
        json!({"name": "Party", "food_kg": 3.0, "water_l": null}),
    );
    holds(
        &shown["sources"][0],
        json!({"name": "Kesh", "available": 6, "price_sp": 20}),
    );
    holds(
        &sh.json("roll 3d6 -1 rolled 1 2 3"),
        json!({"total": 5, "faces": [1, 2, 3]}),
    );
    holds(
        &sh.json("roll 3 rolled 6 6 1"),
        json!({"success": true, "successes": 2, "mos": 1, "mishap": false, "faces": [6, 6, 1]}),
    );
    holds(
        &sh.json("odds 1d2"),
        json!({"mean": 1.5, "distribution": [[1, 0.5], [2, 0.5]]}),
    );
    assert!((sh.json("odds 1")["mishap"].as_f64().unwrap() - 1.0 / 6.0).abs() < 1e-12);
    assert!((sh.json("odds 1 vs 1")["neither"].as_f64().unwrap() - 25.0 / 36.0).abs() < 1e-12);
}

#[test]
fn a_seed_repeats_the_dice() {
    let sh = Shell::new();
    assert_eq!(sh.ok("roll 20d20 --seed 4"), sh.ok("--seed 4 roll 20d20"));
    assert_ne!(sh.ok("roll 20d20"), sh.ok("roll 20d20"));
}

#[test]
fn a_refusal_is_one_line_on_standard_error() {
    let sh = Shell::new();
    let cases = [
        ("new salt", "already exists"),
        ("show slat", "did you mean salt?"),
        ("new x --start 26", "26"),
        ("do salt remove bram", "no character"),
        ("salt", "use the shell forms"),
        ("roll 2d6+", "expected"),
    ];
    for (words, cause) in cases {
        let (code, out, err) = sh.run(words, "");
        assert_eq!(
            (code, out.as_str(), err.lines().count()),
            (1, "", 1),
            "{words}"
        );
        has(&err, cause);
    }
    assert_eq!(sh.ok("list").lines().count(), 2);
}

#[test]
fn a_script_stops_at_a_refusal_or_an_early_stop_and_names_the_line() {
    let sh = Shell::new();
    let (code, _, err) = sh.run(
        "run salt",
        "\u{feff}# party\r\nadd Bram\r\n\r\nadd Bram\r\nadd Ysa\r\n",
    );
    assert_eq!(code, 1);
    has(&err, "line 4");
    let (code, out, err) = sh.run(
        "run salt",
        "note two\n> lines\nremind 1h bell\nadvance 1d\nadd Ysa\n",
    );
    assert_eq!(
        (
            code,
            sh.json("show salt")["characters"].as_array().unwrap().len()
        ),
        (3, 1)
    );
    has(&out, "two\nlines");
    has(&err, "line 4");
    assert_eq!(sh.run("do salt continue", "").0, 0);
}

#[test]
fn the_other_forms_answer() {
    let sh = Shell::new();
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
    cases
        .into_iter()
        .for_each(|(words, part)| has(&sh.ok(words), part));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (sh, (reader, writer)) = (Shell::new(), std::io::pipe().unwrap());
    drop(reader);
    let output = veyrath(sh.0.path())
        .args(["log", "example"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
