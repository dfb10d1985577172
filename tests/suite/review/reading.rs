//! Reading a long history from its end gives what reading every entry gives.

use std::fs;

use proptest::prelude::*;
use veyrath::{
    campaign::report::Kind,
    store::{
        Excerpt,
        search::{Filter, Matcher, Topic},
    },
};

use crate::harness::{BRAM, Player, Table, YSA, has, seeded};

const STEPS: [&str; 14] = [
    "note Ogrémar’s \"well\" is dry",
    "note Zoe\u{308} sings at the STRAßE",
    "note @Odo sells a map\nand a rope",
    "roll bram agi",
    "roll ysa agi for the well",
    "roll bram agi sixes 0 mishap",
    "earn ysa 3 for the well",
    "next nonstop",
    "session",
    "undo",
    "undo 3",
    "redo",
    "amend 4 the ogremar well",
    "strike 5",
];

/// Its next step is the last few of its first journal.
fn nearly_a_pair() -> Table {
    let mut table = Table::new(&[BRAM, YSA, "card Odo"]);
    for _ in 0..95 {
        table.play(&["roll bram agi", "note filler"]);
    }
    table
}

#[test]
fn skimming_and_reading_in_parts_lose_nothing() {
    let start = nearly_a_pair();
    proptest!(seeded(12), |(steps in prop::collection::vec(prop::sample::select(&STEPS[..]), 40))| {
        let mut table = start.duplicate();
        for step in steps {
            table.attempt(step).ok();
        }
        let store = &table.game.store;
        let odo = store.campaign().cards[0].id.any();
        let words = |words: &str| Filter { words: words.into(), ..Filter::default() };
        let filters = [
            words(""),
            words("ogremar's \"WELL\""),
            words("zoë strasse"),
            words("map rope"),
            words("well"),
            Filter { kind: Some(Kind::Mishap), ..words("") },
            Filter { kind: Some(Kind::Note), session: Some(2), ..words("") },
            Filter { who: Some(table.character("ysa").id), ..words("") },
            Filter { topic: Topic::Payments, ..words("") },
            Filter { topic: Topic::MentionsOf(odo), ..words("") },
        ];
        for filter in filters {
            let matcher = Matcher::new(&filter);
            let mut expected = Vec::new();
            for entry in store.entries() {
                let matching = entry.reports.iter().rev().filter(|report| matcher.matches(&entry, report));
                expected.extend(matching.map(|report| (entry.n, report.clone())));
            }
            let found = Excerpt::whole(store.search(&filter)).unwrap().items;
            let found: Vec<_> = found.iter().map(|finding| (finding.entry.n, finding.report().clone())).collect();
            prop_assert_eq!(found, expected, "{:?}", filter);
        }
        let mut outlined: Vec<_> = store.outline().unwrap().points.iter().map(|point| (point.n, point.at, point.session)).collect();
        outlined.reverse();
        prop_assert_eq!(outlined, Vec::from_iter(store.entries().map(|entry| (entry.n, entry.at, entry.session))));
    });
}

#[test]
fn the_statistics_do_not_depend_on_their_cache() {
    let mut table = nearly_a_pair();
    for _ in 0..10 {
        table.run("roll bram agi");
    }
    let statistics = table.run("stats");
    has(&statistics, " 105 ");
    let kept = table.folder().join(".cache/00000000-200.tallies");
    let text = fs::read_to_string(&kept).unwrap();
    fs::write(&kept, text.replace("\"rolls\":", "\"rolls\":1")).unwrap();
    assert_eq!(table.run("stats"), statistics);
    fs::remove_dir_all(table.folder().join(".cache")).unwrap();
    assert_eq!(table.run("stats"), statistics);

    table.run("strike 4");
    table.says("stats", " 104 ");
    assert!(table.game.store.notices.is_empty());
}

#[test]
fn the_search_and_the_review_reach_the_start_of_a_long_history() {
    let mut table = nearly_a_pair();
    for _ in 0..420 {
        table.run("note filler");
    }
    let mut player = Player::at(table);
    player.press("/ 'ysa joins' Enter").shows("#2 ·");
    player.press("Right").shows("#3 ·");
    player.press("Esc Esc v Home").shows("#1 ·");
    player.press("Esc / 'filler'").shows("over ");
    for _ in 0..60 {
        player.press("PgDn").text();
    }
    player.shows("515 found");
}
