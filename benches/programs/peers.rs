//! The dashboard beside two editors, and single steps beside the disk and another dice roller.

use std::{
    fs,
    io::Write,
    process::Command,
    time::{Duration, Instant},
};

use crate::{
    Campaign, VEYRATH, dashboard,
    generator::{self, library, scratch},
    notebook,
    pty::Program,
    report::{heading, median_of, milliseconds, row},
    time_process, write_file,
};

/// The keys that move a program's cursor down and up.
const EDITOR_MOVES: [&str; 2] = ["j", "k"];
const DASHBOARD_MOVES: [&str; 2] = ["]", "["];

pub fn run(campaigns: &[Campaign]) {
    compare_programs(campaigns);
    compare_steps(campaigns);
}

fn is_installed(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}

fn compare_programs(campaigns: &[Campaign]) {
    let file = write_file("lines.txt", &text_to_edit());
    heading(&[
        "Program",
        "Launch, ms",
        "Key, ms",
        "250 keys, ms",
        "Wake-ups in 5 s",
        "Resident, MiB",
    ]);
    measure_editor("vim", &["vim", "--clean", "-n", &file]);
    measure_editor("helix", &["hx", &file]);
    for campaign in campaigns {
        let name = format!("veyrath, {}", campaign.name);
        measure_program(&name, || dashboard(&campaign.folder), DASHBOARD_MOVES);
    }
}

fn text_to_edit() -> String {
    let mut text = String::new();
    for number in 1..=1000 {
        text += &format!("line {number}: the caravan finds a broken cistern beyond the ridge\n");
    }
    text
}

fn measure_editor(name: &str, words: &[&str]) {
    if is_installed(words[0]) {
        measure_program(name, || Program::start(words, "line 30"), EDITOR_MOVES);
    }
}

fn measure_program(name: &str, start: impl Fn() -> Program, moves: [&str; 2]) {
    let launch = median_of(15, |_| start().launch);

    let mut program = start();
    // Five down, then five up.
    let key = median_of(200, |turn| program.press(moves[turn / 5 % 2]));
    let burst = median_of(10, |turn| {
        let forward = moves[turn % 2];
        let back = moves[(turn + 1) % 2];
        // An odd number each way, so that the screen ends up changed.
        program.press(&(forward.repeat(247) + &back.repeat(3)))
    });
    let wakeups = program.wakeups_in(Duration::from_secs(5));
    let resident = program.resident_mib();

    let cells = [
        milliseconds(launch),
        milliseconds(key),
        milliseconds(burst),
        wakeups.map(|count| count.to_string()).unwrap_or_default(),
        resident.map(|mib| format!("{mib:.1}")).unwrap_or_default(),
    ];
    row(name, &cells);
}

fn compare_steps(campaigns: &[Campaign]) {
    heading(&["Step", "ms"]);
    measure_sync();
    for campaign in campaigns.iter().take(2) {
        measure_saved_steps(campaign);
    }
    measure_roller(&[VEYRATH, "roll", "3d6+2"]);
    measure_roller(&["rolldice", "3d6+2"]);
}

/// What the disk alone takes to keep an entry.
fn measure_sync() {
    let mut journal = fs::File::create(library().dir.join("synced")).unwrap();
    let sync = median_of(60, |_| {
        std::thread::sleep(Duration::from_millis(25));
        let began = Instant::now();
        journal.write_all(&[b'x'; 400]).unwrap();
        journal.sync_data().unwrap();
        began.elapsed()
    });
    step_row("One append and sync, after the same pause", sync);
}

/// Keys that each add an entry to the journal.
fn measure_saved_steps(campaign: &Campaign) {
    const ROLL_FIVE_DICE: &str = "r5\r";
    const ROLL_AGAIN: &str = ".";
    const NEXT_SHIFT: &str = "n";
    const UNDO: &str = "u";

    let mut program = dashboard(scratch(&campaign.folder).store.folder());
    program.press(ROLL_FIVE_DICE);
    let roll = median_of(60, |_| program.press(ROLL_AGAIN));
    step_row(&format!("A roll, {}", campaign.name), roll);

    let next_shift = median_of(60, |_| {
        let time = program.press(NEXT_SHIFT);
        program.press(UNDO);
        time
    });
    step_row(&format!("Next Shift, {}", campaign.name), next_shift);
}

fn measure_roller(words: &[&str]) {
    if is_installed(words[0]) {
        let line = words.join(" ").replace(VEYRATH, "veyrath");
        let time = median_of(500, |_| time_process(words));
        step_row(&format!("`{line}`"), time);
    }
}

fn step_row(name: &str, time: Duration) {
    row(name, &[milliseconds(time)]);
}

/// The same party with no cards and with 5,000, and then in a scene of 50 actors.
pub fn compare_notebooks_and_scenes() {
    let campaigns = [
        Campaign {
            name: "no cards",
            folder: generator::campaign(0),
        },
        Campaign {
            name: "5,000 cards",
            folder: notebook::with_a_notebook(),
        },
    ];
    compare_programs(&campaigns);
    compare_steps(&campaigns);
    for (name, keys) in [("search", "/ca"), ("notebook", "9ca")] {
        let mut program = dashboard(&campaigns[1].folder);
        step_row(
            &format!("Opening the {name} and two letters, 5,000 cards"),
            program.press_until(keys, "Stranger"),
        );
        let key = median_of(40, |turn| {
            program.press_for_one_frame(["r", "\x7f"][turn % 2])
        });
        step_row(&format!("A letter in the {name}, 5,000 cards"), key);
    }

    let mut game = scratch(&campaigns[0].folder);
    generator::play(&mut game, "scene group=party");
    generator::play(&mut game, "foe Bandit count=40 hex=3");
    game.store.settle().unwrap();
    let mut program = dashboard(game.store.folder());
    step_row(
        "The next actor of 50",
        median_of(60, |_| program.press("n")),
    );
}
