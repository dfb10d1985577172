//! The clock stops where the players would act, and goes on without repeating itself.

use veyrath::campaign::report::Kind;

use crate::harness::{BRAM, Table, YSA, lacks};

#[test]
fn it_stops_for_a_new_condition_for_no_stamina_and_before_a_death() {
    let mut t = Table::new(&[BRAM, "ration bram water=none"]);
    t.says("advance 10d", "Bram has Severe Dehydration");
    t.says("continue", "Bram has Deadly Dehydration");
    t.says("continue", "Bram is at 0 Stamina");
    t.says("continue", "Bram is about to die of thirst");
    assert!(t.character("bram").is_alive());
    t.says("continue", "dies");
    assert_eq!(
        (t.campaign().now.brief().as_str(), &t.campaign().pending),
        ("22 Septar 0000", &None)
    );
}

#[test]
fn water_given_at_the_stop_averts_the_death() {
    let mut t = Table::new(&[
        BRAM,
        "ration bram water=none",
        "advance 10d",
        "continue",
        "continue",
        "continue",
    ]);
    t.play(&["drink bram 3L", "ration bram water=full", "continue"]);
    assert_eq!(t.character("bram").end(), 1);
}

#[test]
fn it_stops_before_provisions_fall_short_and_only_once() {
    let mut t = Table::new(&[BRAM, "stock water=8L"]);
    t.says("advance 5d", "water");
    assert_eq!(
        (
            t.campaign().now.brief().as_str(),
            t.character("bram").thirst.tier
        ),
        ("15 Septar 0000", None)
    );
    t.run("stock water=+20L");
    lacks(&t.run("continue"), "Stopped");
}

#[test]
fn it_waits_for_table_dice_even_across_a_restart() {
    let mut t = Table::new(&[
        BRAM,
        YSA,
        "add Corin",
        "set bram,ysa table_dice=yes",
        "routine all work",
        "temp 41",
    ]);
    t.says(
        "advance 1h",
        "waiting for Stamina Tests from Bram (5 dice) and Ysa (5 dice)",
    );
    t.game.store = t.reopen().unwrap();
    t.refuses("continue corin sixes 1", "no roll is awaited");
    t.says(
        "continue bram sixes 1 ysa rolled 1 1 2 3 4",
        "MISHAP for Ysa",
    );
    assert_eq!(
        [
            t.character("bram").vitals.stamina,
            t.character("ysa").vitals.stamina
        ],
        [8, 5]
    );
    assert_eq!(t.campaign().pending, None);
}

#[test]
fn a_digest_puts_mishaps_first_and_opens_to_its_rolls() {
    let mut t = Table::new(&[BRAM, YSA, "routine all work", "temp 41"]);
    insta::assert_snapshot!(
        t.transcript("advance 2h sixes 1 0 safe 0 safe 0 mishap\nlog rolls kind=survival")
    );
}

#[test]
fn past_a_week_the_journal_keeps_tallies_and_not_rolls() {
    let t = Table::new(&[BRAM, "temp 31", "advance 1mo nonstop"]);
    let entry = t.game.store.entries().next().unwrap();
    let report = entry
        .reports
        .iter()
        .find(|it| it.kind == Kind::Survival)
        .unwrap();
    assert_eq!(
        (report.tests.len(), report.tally.as_ref().unwrap().rolls),
        (0, 100)
    );
}

#[test]
fn a_digest_says_when_things_happened_before_its_end() {
    let mut t = Table::new(&[
        BRAM,
        YSA,
        "set ysa stamina=0 end=1",
        "routine ysa work",
        "set bram stamina=2",
        "temp 31 20 20 20",
    ]);
    let digest = t.run("advance 12h nonstop sixes 0 0");
    assert_eq!(
        digest.lines().skip(1).take(2).collect::<Vec<_>>(),
        [
            "Ysa dies at 0600",
            "Bram: Stamina 2 → 4; fails a Stamina Test at 0600; regains 3 by rest"
        ]
    );
}
