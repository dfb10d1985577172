//! The clock stops where the players would act, and goes on without repeating itself.

use veyrath::campaign::report::Kind;

use crate::harness::{BRAM, Table, YSA, lacks};

#[test]
fn it_stops_for_a_new_condition_for_no_stamina_and_before_a_death() {
    let mut table = Table::new(&[BRAM, "ration bram water=none"]);
    table.says("advance 10d", "Bram has Severe Dehydration");
    table.says("continue", "Bram has Deadly Dehydration");
    table.says("continue", "Bram is at 0 Stamina");
    table.says("continue", "Bram is about to die of thirst");
    assert!(table.character("bram").is_alive());
    table.says("continue", "dies");
    assert_eq!(table.campaign().now.brief(), "22 Septar 0000");
    assert_eq!(table.campaign().pending, None);
}

#[test]
fn water_given_at_the_stop_averts_the_death() {
    let mut table = Table::new(&[
        BRAM,
        "ration bram water=none",
        "advance 10d",
        "continue",
        "continue",
        "continue",
    ]);
    table.play(&["drink bram 3L", "ration bram water=full", "continue"]);
    assert_eq!(table.character("bram").end(), 1);
}

#[test]
fn it_stops_before_provisions_fall_short_and_only_once() {
    let mut table = Table::new(&[BRAM, "stock water=8L"]);
    table.says("advance 5d", "water");
    assert_eq!(table.campaign().now.brief(), "15 Septar 0000");
    assert_eq!(table.character("bram").thirst.tier, None);

    table.run("stock water=+20L");
    lacks(&table.run("continue"), "Stopped");
}

#[test]
fn it_waits_for_table_dice_even_across_a_restart() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "add Corin",
        "set bram,ysa table_dice=yes",
        "routine all work",
        "temp 41",
    ]);
    table.says(
        "advance 1h",
        "waiting for Stamina Tests from Bram (5 dice) and Ysa (5 dice)",
    );
    table.game.store = table.reopen().unwrap();
    table.refuses("continue corin sixes 1", "no roll is awaited");
    table.says(
        "continue bram sixes 1 ysa rolled 1 1 2 3 4",
        "MISHAP for Ysa",
    );
    assert_eq!(table.character("bram").vitals.stamina, 8);
    assert_eq!(table.character("ysa").vitals.stamina, 5);
    assert_eq!(table.campaign().pending, None);
}

#[test]
fn a_digest_puts_mishaps_first_and_opens_to_its_rolls() {
    let mut table = Table::new(&[BRAM, YSA, "routine all work", "temp 41"]);
    let script = "
        advance 2h sixes 1 0 safe 0 safe 0 mishap
        log rolls kind=survival
    ";
    insta::assert_snapshot!(table.transcript(script));
}

#[test]
fn past_a_week_the_journal_keeps_tallies_and_not_rolls() {
    let table = Table::new(&[BRAM, "temp 31", "advance 1mo nonstop"]);
    let entry = table.game.store.entries().next().unwrap();
    let report = entry
        .reports
        .iter()
        .find(|report| report.kind == Kind::Survival)
        .unwrap();
    assert_eq!(report.tests.len(), 0);
    assert_eq!(report.tally.as_ref().unwrap().rolls, 100);
}

#[test]
fn a_digest_says_when_things_happened_before_its_end() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "set ysa stamina=0 end=1",
        "routine ysa work",
        "set bram stamina=2",
        "temp 31 20 20 20",
    ]);
    let digest = table.run("advance 12h nonstop sixes 0 safe 0 safe");
    let lines: Vec<_> = digest.lines().collect();
    assert_eq!(lines[1], "Ysa dies at 0600");
    assert_eq!(
        lines[2],
        "Bram: Stamina 2 → 4; fails a Stamina Test at 0600; regains 3 by rest"
    );
}
