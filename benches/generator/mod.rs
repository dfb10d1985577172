//! Makes campaigns to measure with, by playing seeded commands. Each is made once, under `target/`.
//! Measurements compare only while the random numbers are drawn in the same order.

use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use veyrath::{
    command::Game,
    input::words::CommandLine,
    store::{Access, Store, library::Library},
};

const CHARACTERS: usize = 40;
const ENTRIES_A_SESSION: u64 = 300;
const SKILLS: [&str; 3] = ["athletics", "stealth", "survival"];
const WORDS: [&str; 16] = [
    "the",
    "caravan",
    "finds",
    "a",
    "broken",
    "cistern",
    "beyond",
    "ridge",
    "innkeeper",
    "lies",
    "about",
    "salt",
    "riders",
    "at",
    "dusk",
    "again",
];

pub fn library() -> Library {
    Library {
        dir: Path::new(env!("CARGO_TARGET_TMPDIR")).join("campaigns"),
    }
}

pub fn play(game: &mut Game, line: &str) {
    if let Err(refusal) = game.run(&CommandLine::new(line)) {
        panic!("{line}: {refusal}");
    }
}

/// Forty characters in four groups, and so many sessions of 300 entries. With none, only the party.
pub fn campaign(sessions: u64) -> PathBuf {
    let library = library();
    let name = format!("{sessions}-sessions");
    if let Ok(folder) = library.locate(&name) {
        return folder;
    }

    // It takes its name last, so that an interrupted run leaves no half campaign to be measured.
    std::fs::remove_dir_all(library.dir.join("unfinished")).ok();
    let folder = library.create("unfinished", None).unwrap();
    let store = library.open("unfinished", Access::Write).unwrap();
    let mut game = Game::new(store, library.clone(), Some(sessions));
    set_up_party(&mut game);
    play_sessions(&mut game, sessions);
    game.store.settle().unwrap();
    library.rename(&folder, &name).unwrap()
}

/// A copy to change, under the name `scratch`.
pub fn scratch(folder: &Path) -> Game {
    let library = library();
    let original = Store::open(folder, Access::Read).unwrap();
    std::fs::remove_dir_all(library.dir.join("scratch")).ok();
    library.fork(&original, original.last(), "scratch").unwrap();
    let copy = library.open("scratch", Access::Write).unwrap();
    Game::new(copy, library, Some(1))
}

fn hero(number: usize) -> String {
    format!("Hero{number:02}")
}

fn set_up_party(game: &mut Game) {
    let skills = "Athletics 2, Stealth 1, Survival 3";
    let items = "Rope mass=4kg; Torch qty=0 consumable; Ration qty=2 consumable; Knife; Blanket";
    let outfit = format!(r#"skills="{skills}" items="{items}" backpack"#);
    for number in 0..CHARACTERS {
        let name = hero(number);
        let end = 3 + number % 3;
        let stamina = 8 + number % 5;
        let line = format!("add {name} end={end} stamina={stamina} {outfit}");
        play(game, &line);
    }

    // The first ten stay in the party, and each later ten make a band.
    for band in 1..4 {
        let first = band * 10;
        let members: Vec<_> = (first..first + 10).map(hero).collect();
        play(game, &format!("split Band{band} {}", members.join(",")));
    }

    play(game, "temp party 20 25 31 22");
    play(game, "source Kesh");
    play(game, "source Tarn level=5");
    play(game, "remind 0900 every 1w the market opens");
}

fn play_sessions(game: &mut Game, sessions: u64) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(sessions);
    for session in 1..=sessions {
        while game.store.last() < session * ENTRIES_A_SESSION - 1 {
            let line = random_command(&mut random);
            // As at a real table, some are refused.
            game.run(&CommandLine::new(&line)).ok();
        }
        if session < sessions {
            play(game, "session");
        } else {
            play(game, "note the end");
        }
    }
}

fn random_command(random: &mut Xoshiro256PlusPlus) -> String {
    let who = hero(random.random_range(0..CHARACTERS));
    let percentile = random.random_range(0..100);
    match percentile {
        0..40 => {
            let skill = SKILLS.choose(random).unwrap();
            let modifier = random.random_range(-2..3);
            format!("roll {who} agi+{skill} {modifier:+}")
        }
        40..47 => format!("roll {who} str+athletics vs {}", random.random_range(2..9)),
        47..52 => format!("roll {}d6+2", random.random_range(1..5)),
        52..54 => "roll band1 wil+survival".into(),
        54..69 => random_note(random),
        69..79 => format!("damage {who} 1"),
        79..84 => format!("use {who} torch"),
        84..86 => "buy tarn all".into(),
        86..89 => format!("item {who} Rope qty={}", random.random_range(1..3)),
        89..91 => "undo".into(),
        91..96 => "next nonstop".into(),
        96..99 => format!("advance {}m nonstop", random.random_range(5..120)),
        _ => "advance 1d nonstop".into(),
    }
}

pub fn random_note(random: &mut Xoshiro256PlusPlus) -> String {
    let length = random.random_range(4..20);
    let mut line = String::from("note");
    for _ in 0..length {
        line.push(' ');
        line.push_str(WORDS.choose(random).unwrap());
    }
    line
}
