//! The whole program, beside vim, helix and rolldice where they are on the path:
//! `cargo bench --bench programs [-- peers | screens | shell]`. It prints Markdown tables of medians.

// A benchmark that cannot be set up should stop.
#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../generator/mod.rs"]
mod generator;
mod pty;

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use generator::{campaign, library, scratch};
use pty::Program;

const VEYRATH: &str = env!("CARGO_BIN_EXE_veyrath");

/// A screen, the keys that open it, what shows once it is open, and two keys that move on it.
const SCREENS: [(&str, &str, &str, [&str; 2]); 19] = [
    ("Party", "j", "1 Party", ["j", "k"]),
    ("Sheet", "2", "remove", ["j", "k"]),
    ("Supply", "3", "buy or use", ["j", "k"]),
    ("Clock", "4", "advance to it", ["l", "h"]),
    ("Dice", "5", "alter and roll", ["j", "k"]),
    ("Log", "6", "search", ["k", "j"]),
    ("Zoomed sheet", "2z", "Capacity", ["]", "["]),
    ("Command line", ":roll 7 vs ", "roll ROLL", ["5", "\x7f"]),
    ("Edit form", "e\t\t", "Base END", ["5", "\x7f"]),
    ("Pool builder", "t21", "Modifier", ["+", "-"]),
    ("Menu", "m", "Commands", ["\x1b[B", "\x1b[A"]),
    ("Shop", "b", "Total:", ["j", "k"]),
    ("House rules", ",", "House rules", ["j", "k"]),
    ("Rules", "i", "Find:", ["\x1b[B", "\x1b[A"]),
    ("Forecast", "f", "At 0", ["j", "k"]),
    ("Review", "v", "Sessions", ["h", "l"]),
    ("Search", "/", "found", ["\x1b[B", "\x1b[A"]),
    ("Search, typing", "/ca", "found", ["r", "\x7f"]),
    ("Charts", "vC", "now ", ["j", "k"]),
];

fn main() {
    let wanted = |part: &str| {
        std::env::args()
            .skip(1)
            .filter(|it| !it.starts_with('-'))
            .all(|it| it == part)
    };
    let folders = [
        library().locate("example").unwrap(),
        campaign(100),
        campaign(1000),
    ];
    for (name, part) in [
        ("peers", peers as fn(&[PathBuf])),
        ("screens", screens),
        ("shell", shell),
    ] {
        wanted(name).then(|| part(&folders));
    }
}

fn ms(time: Duration) -> String {
    let ms = time.as_secs_f64() * 1e3;
    format!("{ms:.*}", if ms < 2.0 { 2 } else { usize::from(ms < 50.0) })
}

fn median(times: impl Iterator<Item = Duration>) -> String {
    let mut times: Vec<_> = times.collect();
    times.sort();
    ms(times[times.len() / 2])
}

fn row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

fn heading(titles: &[&str]) {
    println!(
        "\n| {} |\n{}|",
        titles.join(" | "),
        "|---".repeat(titles.len())
    );
}

fn installed(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}

fn process(words: &[&str]) -> Duration {
    let began = Instant::now();
    assert!(
        Command::new(words[0])
            .args(&words[1..])
            .stdout(Stdio::null())
            .status()
            .unwrap()
            .success(),
        "{words:?}"
    );
    began.elapsed()
}

fn dashboard(folder: &std::path::Path) -> Program {
    Program::start(&[VEYRATH, folder.to_str().unwrap()], "? help")
}

fn peers(folders: &[PathBuf]) {
    let file = library().dir.join("lines.txt");
    fs::write(
        &file,
        (1..=1000)
            .map(|n| format!("line {n}: the caravan finds a broken cistern beyond the ridge\n"))
            .collect::<String>(),
    )
    .unwrap();
    let measure = |name: &str, start: &dyn Fn() -> Program, down_and_up: [&str; 2]| {
        let (launch, mut program) = (median((0..15).map(|_| start().launch)), start());
        let key = median((0..200).map(|n| program.press(down_and_up[n / 5 % 2])));
        // An odd number each way, so that the screen ends up changed.
        let burst = median((0..10).map(|n| {
            program.press(&(down_and_up[n % 2].repeat(247) + &down_and_up[1 - n % 2].repeat(3)))
        }));
        let idle = program
            .wakeups_in(Duration::from_secs(5))
            .map(|n| n.to_string());
        row([
            name.into(),
            launch,
            key,
            burst,
            idle.unwrap_or_default(),
            program
                .resident_mib()
                .map(|it| format!("{it:.1}"))
                .unwrap_or_default(),
        ]);
    };
    heading(&[
        "Program",
        "Launch, ms",
        "Key, ms",
        "250 keys, ms",
        "Wake-ups in 5 s",
        "Resident, MiB",
    ]);
    for (name, words) in [("vim", &["vim", "--clean", "-n"][..]), ("helix", &["hx"])]
        .into_iter()
        .filter(|(_, words)| installed(words[0]))
    {
        measure(
            name,
            &|| Program::start(&[words, &[file.to_str().unwrap()]].concat(), "line 30"),
            ["j", "k"],
        );
    }
    for (name, folder) in ["example", "100 sessions", "1,000 sessions"]
        .into_iter()
        .zip(folders)
    {
        measure(
            &format!("veyrath, {name}"),
            &|| dashboard(folder),
            ["]", "["],
        );
    }
    heading(&["Step", "ms"]);
    let mut journal = fs::File::create(library().dir.join("synced")).unwrap();
    let sync = |_| {
        std::thread::sleep(Duration::from_millis(25));
        let began = Instant::now();
        journal
            .write_all(&[b'x'; 400])
            .and_then(|()| journal.sync_data())
            .unwrap();
        began.elapsed()
    };
    row([
        "One append and sync, after the same pause".into(),
        median((0..60).map(sync)),
    ]);
    for (name, folder) in ["example", "100 sessions"].into_iter().zip(folders) {
        let mut program = dashboard(scratch(folder).store.folder());
        program.press("r5\r");
        row([
            format!("A roll, {name}"),
            median((0..60).map(|_| program.press("."))),
        ]);
        row([
            format!("Next Shift, {name}"),
            median((0..60).map(|_| (program.press("n"), program.press("u")).0)),
        ]);
    }
    for words in [
        [VEYRATH, "roll", "3d6+2"].as_slice(),
        &["rolldice", "3d6+2"],
    ]
    .into_iter()
    .filter(|words| installed(words[0]))
    {
        row([
            format!("`{}`", words.join(" ").replace(VEYRATH, "veyrath")),
            median((0..500).map(|_| process(words))),
        ]);
    }
}

fn screens(folders: &[PathBuf]) {
    heading(&[
        "Screen: open, key (ms)",
        "Example",
        "100 sessions",
        "1,000 sessions",
    ]);
    for (name, opening, shown, keys) in SCREENS {
        let time = |folder: &PathBuf| {
            let mut program = dashboard(folder);
            let open = program.press_until(opening, shown);
            format!(
                "{}, {}",
                ms(open),
                median((0..40).map(|n| program.press(keys[n % 2])))
            )
        };
        row([name.into()].into_iter().chain(folders.iter().map(time)));
    }
}

fn shell(folders: &[PathBuf]) {
    let (dir, here) = (library().dir, |name: &str| {
        library().dir.join(name).to_str().unwrap().to_owned()
    });
    let lines = [
        "roll 5",
        "note the caravan finds a cistern",
        "roll 7 vs 5",
        "roll 3d6+2",
        "advance 1m nonstop",
    ];
    fs::write(
        dir.join("script"),
        (0..10_000)
            .map(|n| format!("{}\n", lines[n % lines.len()]))
            .collect::<String>(),
    )
    .unwrap();
    fs::write(
        dir.join("roster.csv"),
        (0..40).fold("name,str,skills\n".to_owned(), |csv, n| {
            csv + &format!("Recruit{n},4,Stealth 2\n")
        }),
    )
    .unwrap();
    let (script, import) = (here("script"), format!("import \"{}\"", here("roster.csv")));
    let forms = [
        ("show", "show", ""),
        ("do roll 5", "do", "roll 5"),
        ("do undo", "do", "undo"),
        ("do import, 40 rows", "do", &import),
        ("log cistern", "log", "cistern"),
        ("log last=20", "log", "last=20"),
        ("do stats", "do", "stats"),
        ("do charts", "do", "charts"),
        ("do compare session 1", "do", "compare session 1"),
        ("do export recap", "do", "export recap"),
        ("do export chronicle", "do", "export chronicle"),
        ("do forecast 5d", "do", "forecast 5d"),
        ("check", "check", ""),
        ("do advance 1y nonstop", "do", "advance 1y nonstop"),
        ("run, 10,000 lines", "run", &script),
    ];
    let column = |folder: &PathBuf| {
        let copy = scratch(folder).store.folder().to_str().unwrap().to_owned();
        forms.map(|(_, form, words)| {
            let words: Vec<_> = [VEYRATH, form, &copy, words]
                .into_iter()
                .filter(|it| !it.is_empty())
                .collect();
            let first = process(&words);
            if first.as_secs() > 0 {
                ms(first)
            } else {
                median((0..5).map(|_| process(&words)))
            }
        })
    };
    let columns: Vec<_> = folders.iter().map(column).collect();
    heading(&[
        "Whole process (ms)",
        "Example",
        "100 sessions",
        "1,000 sessions",
    ]);
    forms.iter().enumerate().for_each(|(at, (name, ..))| {
        row([format!("`{name}`")]
            .into_iter()
            .chain(columns.iter().map(|it| it[at].clone())))
    });
    let size = |folder: &PathBuf| {
        fs::read_dir(folder.join("history"))
            .unwrap()
            .map(|file| file.unwrap().metadata().unwrap().len())
            .sum::<u64>()
    };
    row(["The history's size, MB".into()].into_iter().chain(
        folders
            .iter()
            .map(|it| format!("{:.1}", size(it) as f64 / 1e6)),
    ));
}
