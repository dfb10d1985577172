//! Makes campaigns to measure with, by playing seeded commands. Each is made once, under `target/`.

use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use veyrath::{
    command::Game,
    input::words::CommandLine,
    store::{Access, library::Library},
};

const CHARACTERS: usize = 40;
const ENTRIES_A_SESSION: u64 = 300;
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
    game.run(&CommandLine::new(line))
        .unwrap_or_else(|refusal| panic!("{line}: {refusal}"));
}

/// Forty characters in four groups, and so many sessions of 300 entries. With none, only the party.
pub fn campaign(sessions: u64) -> PathBuf {
    let (library, name) = (library(), format!("{sessions}-sessions"));
    library.locate(&name).unwrap_or_else(|_| {
        std::fs::remove_dir_all(library.dir.join("unfinished")).ok();
        let folder = library.create("unfinished", None).unwrap();
        let mut game = Game::new(
            library.open("unfinished", Access::Write).unwrap(),
            library.clone(),
            Some(sessions),
        );
        party().iter().for_each(|line| play(&mut game, line));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(sessions);
        for session in 1..=sessions {
            while game.store.last() < session * ENTRIES_A_SESSION - 1 {
                // As at a real table, some are refused.
                game.run(&CommandLine::new(&command(&mut random))).ok();
            }
            play(
                &mut game,
                if session < sessions {
                    "session"
                } else {
                    "note the end"
                },
            );
        }
        game.store.settle().unwrap();
        library.rename(&folder, &name).unwrap()
    })
}

/// A copy to change, under the name `scratch`.
pub fn scratch(folder: &Path) -> Game {
    let (library, store) = (
        library(),
        veyrath::store::Store::open(folder, Access::Read).unwrap(),
    );
    std::fs::remove_dir_all(library.dir.join("scratch")).ok();
    library.fork(&store, store.last(), "scratch").unwrap();
    Game::new(
        library.open("scratch", Access::Write).unwrap(),
        library,
        Some(1),
    )
}

fn party() -> Vec<String> {
    let items = "Rope mass=4kg; Torch qty=0 consumable; Ration qty=2 consumable; Knife; Blanket";
    let add = |n: usize| {
        format!(
            "add Hero{n:02} end={} stamina={} skills=\"Athletics 2, Stealth 1, Survival 3\" items=\"{items}\" backpack",
            3 + n % 3,
            8 + n % 5
        )
    };
    let split = |group: usize| {
        format!(
            "split Band{group} {}",
            (0..10)
                .map(|n| format!("Hero{group}{n}"))
                .collect::<Vec<_>>()
                .join(",")
        )
    };
    let others = [
        "temp party 20 25 31 22",
        "source Kesh",
        "source Tarn level=5",
        "remind 0900 every 1w the market opens",
    ]
    .map(String::from);
    (0..CHARACTERS)
        .map(add)
        .chain((1..4).map(split))
        .chain(others)
        .collect()
}

fn command(random: &mut Xoshiro256PlusPlus) -> String {
    let who = format!("Hero{:02}", random.random_range(0..CHARACTERS));
    match random.random_range(0..100) {
        0..40 => format!(
            "roll {who} agi+{} {:+}",
            ["athletics", "stealth", "survival"].choose(random).unwrap(),
            random.random_range(-2..3)
        ),
        40..47 => format!("roll {who} str+athletics vs {}", random.random_range(2..9)),
        47..52 => format!("roll {}d6+2", random.random_range(1..5)),
        52..54 => "roll band1 wil+survival".into(),
        54..69 => format!(
            "note {}",
            (0..random.random_range(4..20))
                .map(|_| *WORDS.choose(random).unwrap())
                .collect::<Vec<_>>()
                .join(" ")
        ),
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
