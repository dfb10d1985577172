//! What holds for any campaign that commands can make.

use proptest::{
    collection::vec,
    prop_assert, prop_assert_eq, prop_oneof,
    sample::select,
    strategy::Strategy,
    test_runner::{TestCaseResult, TestRunner},
};
use veyrath::{
    campaign::{Campaign, Stock},
    dice::Dice,
};

use crate::harness::{BRAM, Table, YSA, seeded, verified};

/// How many cases each property is tried on.
const CASES: u32 = 48;

const PARTY: [&str; 6] = [
    BRAM,
    YSA,
    "add Corin items=\"Ration qty=1 consumable\"",
    "add Mule kind=animal",
    "source Kesh",
    "stock water=60L food=25kg",
];

fn who() -> impl Strategy<Value = &'static str> {
    select(vec!["bram", "ysa", "corin", "all"])
}

fn temperatures() -> impl Strategy<Value = String> {
    let groups = select(vec!["party", "scouts"]);
    let degrees_by_shift = [-45..52, -45..52, 15..52, -10..35];
    (groups, degrees_by_shift).prop_map(|(group, [night, morning, afternoon, evening])| {
        format!("temp {group} {night} {morning} {afternoon} {evening}")
    })
}

/// The command, given to anyone, with one of these endings.
fn order(command: &'static str, endings: Vec<&'static str>) -> impl Strategy<Value = String> {
    (who(), select(endings)).prop_map(move |(who, ending)| format!("{command} {who} {ending}"))
}

/// Commands that set the scene. Some are refused in some orders, which is part of the test.
fn scene_commands() -> impl Strategy<Value = String> {
    let routines = vec![
        "work",
        "sleep work work rest",
        "travel sleep rest watch",
        "rest",
    ];
    let clothes = vec!["stripped", "normal", "moderate", "deadly once"];
    let rations = vec!["water=half", "food=none", "water=0.2L", "water=full once"];
    let loads = (who(), 1..90).prop_map(|(who, mass)| format!("item {who} Load mass={mass}kg"));
    let fevers =
        (who(), 1..40).prop_map(|(who, hours)| format!("condition {who} Fever until={hours}h"));
    let others = vec![
        "split Scouts ysa",
        "merge scouts party",
        "journey party to Kesh distance=61km",
        "burn bram torso rating=2",
        "ignite ysa",
        "breath bram",
        "remind 7h every 13h bell",
        "set bram table_dice=yes",
        "wake ysa",
    ];
    prop_oneof![
        temperatures(),
        order("routine", routines),
        order("wear", clothes),
        order("ration", rations),
        loads,
        fevers,
        select(others).prop_map(String::from),
    ]
}

fn any_commands() -> impl Strategy<Value = String> {
    let others = vec![
        "next",
        "continue",
        "halt",
        "undo",
        "undo",
        "redo",
        "roll bram agi push 2",
        "drink ysa 1L",
        "eat all",
        "remove corin",
        "copy bram Guard",
        "buy kesh all",
        "use corin ration",
        "fall all 4m",
        "smoke ysa 7m",
        "house check_dc 12",
        "date 1 Octar",
        "session",
        "secret note x",
        "restore #7",
        "adopt night; half",
    ];
    prop_oneof![
        scene_commands(),
        select(others).prop_map(String::from),
        (1..4_000).prop_map(|minutes| format!("advance {minutes}m"))
    ]
}

/// Plays the lines, and passes over those that are refused.
fn attempt_all(table: &mut Table, lines: &[impl AsRef<str>]) {
    for line in lines {
        table.attempt(line.as_ref()).ok();
    }
}

fn party_after(scene: &[String]) -> Table {
    let mut table = Table::new(&PARTY);
    attempt_all(&mut table, scene);
    table
}

#[test]
fn one_long_advance_equals_any_split_of_it() {
    let scenes = vec(scene_commands(), 0..8);
    let legs_in_seconds = vec(1..150_000_u32, 1..7);
    TestRunner::new(seeded(CASES))
        .run(&(scenes, legs_in_seconds), |(scene, legs)| {
            check_split_advance(&scene, &legs)
        })
        .unwrap();
}

fn check_split_advance(scene: &[String], legs: &[u32]) -> TestCaseResult {
    let total_seconds: u32 = legs.iter().sum();
    let mut whole = party_after(scene);
    whole.run(&format!("advance {total_seconds}s nonstop"));

    let mut split = party_after(scene);
    for seconds in legs {
        split.run(&format!("advance {seconds}s nonstop"));
    }
    prop_assert_eq!(split.campaign(), whole.campaign());

    let mut stopped = party_after(scene);
    stopped.run(&format!("advance {total_seconds}s"));
    while stopped.campaign().pending.is_some() {
        stopped.run("continue");
    }
    prop_assert_eq!(stopped.campaign(), whole.campaign());
    Ok(())
}

#[test]
fn stamina_stays_in_bounds_and_undo_and_reload_give_the_exact_state() {
    let scripts = vec(any_commands(), 1..24);
    TestRunner::new(seeded(CASES))
        .run(&scripts, |lines| check_script(&lines))
        .unwrap();
}

fn check_script(lines: &[String]) -> TestCaseResult {
    let mut table = Table::new(&PARTY);
    table.game.dice = Dice::new(Some(lines.len() as u64));
    for (index, line) in lines.iter().enumerate() {
        check_line(&mut table, line)?;
        if index % 5 == 0 {
            table.game.store.settle().unwrap();
        }
    }

    let reopened = table.reopen().unwrap();
    prop_assert_eq!(reopened.campaign(), table.campaign());
    prop_assert!(reopened.notices.is_empty(), "{:?}", reopened.notices);
    prop_assert!(verified(&table.folder()).is_ok());
    Ok(())
}

/// A refused line changes nothing. Any other keeps Stamina in bounds, and can be undone and redone.
fn check_line(table: &mut Table, line: &str) -> TestCaseResult {
    let before = table.campaign().clone();
    if table.attempt(line).is_err() {
        prop_assert_eq!(table.campaign(), &before);
        return Ok(());
    }
    if line == "undo" || line == "redo" {
        return Ok(());
    }

    let after = table.campaign().clone();
    for character in &after.characters {
        prop_assert!(character.vitals.stamina <= character.total_stamina());
    }
    table.run("undo");
    prop_assert_eq!(table.campaign(), &before);
    table.run("redo");
    prop_assert_eq!(table.campaign(), &after);
    Ok(())
}

#[derive(Debug, Default)]
struct Provisions {
    millilitres: u64,
    grams: u64,
}

/// What all the groups have in their stores.
fn stored(campaign: &Campaign) -> Provisions {
    let mut total = Provisions::default();
    for group in &campaign.groups {
        let (Stock::Amount(water), Stock::Amount(food)) = (group.stores.water, group.stores.food)
        else {
            panic!("provisions became plenty");
        };
        total.millilitres += water.0;
        total.grams += food.0;
    }
    total
}

/// What all the characters have drunk and eaten since midnight.
fn taken_today(campaign: &Campaign) -> Provisions {
    let mut total = Provisions::default();
    for character in &campaign.characters {
        total.millilitres += character.today.water.taken.0;
        total.grams += character.today.food.taken.0;
    }
    total
}

#[test]
fn food_and_water_are_conserved() {
    let litres = 0..40_u64;
    let kilos = 0..20_u64;
    let moves = select(vec![
        "split Scouts ysa",
        "split Rear corin water=1L",
        "merge scouts party",
        "drink bram 700ml",
        "eat ysa 333g",
        "advance 1h",
    ]);
    let cases = (litres, kilos, vec(moves, 1..12));
    TestRunner::new(seeded(CASES))
        .run(&cases, |(litres, kilos, lines)| {
            check_conservation(litres, kilos, &lines)
        })
        .unwrap();
}

fn check_conservation(litres: u64, kilos: u64, lines: &[&str]) -> TestCaseResult {
    const DAILY_GRAMS: u64 = 1_500;
    let mut table = Table::new(&[BRAM, YSA, "add Corin sup=0"]);
    table.run(&format!("stock water={litres}L food={kilos}kg"));
    attempt_all(&mut table, lines);

    let held = stored(table.campaign());
    let taken = taken_today(table.campaign());
    prop_assert_eq!(held.millilitres + taken.millilitres, litres * 1000);
    prop_assert_eq!(held.grams + taken.grams, kilos * 1000);

    // Whatever is eaten by midnight has left the stores, and whatever is not is the deficit.
    table.run("advance to 0000 nonstop");
    let eaten = kilos * 1000 - stored(table.campaign()).grams;
    let mut deficit = 0;
    for character in &table.campaign().characters {
        deficit += character.hunger.deficit.0;
    }
    // Only Ysa eats by hand, so only she can have had more than she needs.
    let beyond_need = taken.grams.saturating_sub(DAILY_GRAMS);
    prop_assert_eq!(eaten + deficit, 3 * DAILY_GRAMS + beyond_need);
    Ok(())
}
