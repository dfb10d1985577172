//! Tests, Contests, pursuits and table dice.

use veyrath::rules::contest::Side;

use crate::harness::{BRAM, Table, YSA, lacks};

fn with_athlete() -> Table {
    Table::new(&[BRAM, YSA, "skill bram Athletics 2"])
}

struct ContestCase {
    roll: &'static str,
    verdict: &'static str,
    /// The sides that have a Mishap.
    mishaps: &'static [Side],
}

fn check_contests(cases: &[ContestCase]) {
    let mut table = with_athlete();
    for case in cases {
        table.says(&format!("roll {}", case.roll), case.verdict);

        let entry = table.game.store.entries().next().unwrap();
        let tests = &entry.reports[0].tests;
        let found: Vec<_> = tests.iter().map(|test| test.roll.mishap).collect();
        let expected = [
            case.mishaps.contains(&Side::Acting),
            case.mishaps.contains(&Side::Opposing),
        ];
        assert_eq!(found, expected, "{}", case.roll);
    }
}

#[test]
fn a_contest_goes_to_more_successes_and_to_the_acting_side_on_a_tie() {
    check_contests(&[
        ContestCase {
            roll: "3 rolled 6 2 3 vs 2 rolled 6 4",
            verdict: "The acting side beats the opposing side 1–1, MoS 0",
            mishaps: &[],
        },
        ContestCase {
            roll: "2 rolled 6 2 vs 2 rolled 3 4",
            verdict: "The acting side beats the opposing side 1–0, MoS 1",
            mishaps: &[],
        },
        ContestCase {
            roll: "3 rolled 1 1 6 vs 2 rolled 6 6",
            verdict: "The opposing side beats the acting side 2–1, MoS 1",
            mishaps: &[],
        },
        ContestCase {
            roll: "2 rolled 2 3 vs 2 rolled 4 5",
            verdict: "Neither",
            mishaps: &[],
        },
        ContestCase {
            roll: "3 rolled 1 1 4 vs 1 rolled 1",
            verdict: "Neither",
            mishaps: &[Side::Acting, Side::Opposing],
        },
        ContestCase {
            roll: "2 rolled 1 1 vs 2 rolled 6 2",
            verdict: "The opposing side beats the acting side 1–0, MoS 1",
            mishaps: &[Side::Acting],
        },
        ContestCase {
            roll: "3 rolled 2 1 1 vs 0",
            verdict: "Neither",
            mishaps: &[],
        },
        ContestCase {
            roll: "0 vs 1 rolled 6",
            verdict: "The opposing side beats the acting side 1–0, MoS 1",
            mishaps: &[],
        },
        ContestCase {
            roll: "0 vs 0",
            verdict: "Neither",
            mishaps: &[],
        },
    ]);
}

#[test]
fn an_advancement_always_wins_a_contest() {
    check_contests(&[
        ContestCase {
            roll: "2 advancement rolled 1 1 vs 2 rolled 6 6",
            verdict: "The acting side beats the opposing side 1–2, MoS 0",
            mishaps: &[],
        },
        ContestCase {
            roll: "0 advancement vs 2 rolled 1 1",
            verdict: "The acting side beats the opposing side 1–0, MoS 1",
            mishaps: &[Side::Opposing],
        },
        ContestCase {
            roll: "2 rolled 6 6 vs 2 advancement rolled 2 3",
            verdict: "The opposing side beats the acting side 1–2, MoS 0",
            mishaps: &[],
        },
        ContestCase {
            roll: "1 advancement rolled 2 vs 1 advancement rolled 3",
            verdict: "The acting side beats the opposing side 1–1, MoS 0",
            mishaps: &[],
        },
    ]);
}

#[test]
fn a_push_is_charged_once_and_undo_returns_it() {
    let mut table = with_athlete();
    table.says(
        "roll bram agi+athletics +gear -1 push 2 rolled 6 1 3 2 2 4 5",
        "1 success, MoS 0",
    );
    table.run("show");
    assert_eq!(table.character("bram").vitals.stamina, 6);
    table.run("undo");
    assert_eq!(table.character("bram").vitals.stamina, 8);
    table.run("redo");
    assert_eq!(table.character("bram").vitals.stamina, 6);

    table.refuses("roll bram agi push 7", "only 6 Stamina");
    table.says("force roll bram agi push 7", "Overridden by the GM");
}

#[test]
fn an_advancement_must_be_banked_and_always_succeeds() {
    let mut table = with_athlete();
    table.refuses("roll bram agi advancement", "no Advancement");
    table.run("set bram advancements=1");
    table.says(
        "roll bram agi advancement rolled 1 1 1",
        "succeeds: 1 success, MoS 0 (Advancement spent, 0 left)",
    );
    table.run("undo");
    assert_eq!(table.character("bram").vitals.advancements, 1);
}

#[test]
fn a_nullified_pool_cannot_be_attempted_unless_it_is_required() {
    let mut table = with_athlete();
    table.says(
        "roll bram agi -5 push 1",
        "cannot attempt it with a pool of −1",
    );
    assert_eq!(table.character("bram").vitals.stamina, 8);
    table.says("roll bram agi -3 required", "fails unrolled");
    table.says("roll bram agi -3 push 1 rolled 6", "succeeds");
}

#[test]
fn conditions_come_in_by_name_and_can_be_switched_off() {
    let mut table = with_athlete();
    table.play(&["temp 41", "condition bram Sprain dice=1 scope=physical"]);
    table.says(
        "odds bram agi+athletics",
        "AGI 3 + Athletics 2 − Severe Heat 2 − Sprain 1 = 2 dice",
    );
    table.says(
        "odds bram agi+athletics without heat",
        "− Sprain 1 = 4 dice",
    );
    table.says(
        "odds bram int+navigation",
        "INT 3 + Navigation 0 − Severe Heat 2 = 1 die",
    );
    table.says("odds bram stamina", "END 3 + WIL 2 = 5 dice");
}

#[test]
fn a_mishap_needs_ones_on_the_hazard_dice_and_no_six() {
    let mut table = with_athlete();
    let safe_rolls = [
        "3 rolled 1 1 6",
        "3 rolled 1 2 1",
        "3 plain rolled 1 1 2",
        "3 sixes 0 safe",
    ];
    for roll in safe_rolls {
        lacks(&table.run(&format!("roll {roll}")), "MISHAP");
    }

    let mishap_rolls = [
        "1 rolled 1",
        "3 sixes 0 mishap",
        "bram agi+athletics rolled 1 1 2 3 4",
    ];
    for roll in mishap_rolls {
        table.says(&format!("roll {roll}"), "MISHAP");
    }

    table.run("mishap the rope frays through");
    table.says("log kind=mishap who=bram", "the rope frays through");
}

#[test]
fn typed_dice_must_be_the_dice_that_are_rolled() {
    let mut table = with_athlete();
    table.refuses(
        "roll 5 rolled 1 2 3",
        "3 faces typed, but this rolls 5 dice",
    );
    table.refuses("roll 2 rolled 7 1", "from 1 to 6");
    table.refuses("roll 2 sixes 3", "at most 2");
    table.says("roll ysa agi sixes 2 vs 6", "2 sixes at the table");
}

#[test]
fn damage_is_dv_plus_mos() {
    let mut table = with_athlete();
    table.says("roll 4 dv 3 rolled 6 6 6 2", "damage 5");
}

#[test]
fn a_pursuit_keeps_its_stages_together() {
    let mut table = with_athlete();
    let script = "
        pursuit bram foot sixes 2 vs 4 sixes 1 for the docks
        pursuit bram hiding sixes 0 safe vs 4 sixes 0 safe
        pursuit bram foot sixes 1 vs ysa foot sixes 1 swap
        pursuit end
        roll all agi+athletics sixes 1 0 mishap
    ";
    insta::assert_snapshot!(table.transcript(script));
}

#[test]
fn named_and_repeated_rolls_survive_a_rename() {
    let mut table = with_athlete();
    table.play(&["name climb bram agi+athletics +gear", "set bram name=Brom"]);
    table.says("roll climb push 1", "Climb: Brom");
    table.says("again", "AGI 3 + Athletics 2 + gear 1 + push 1 = 7 dice");
    assert_eq!(table.character("brom").vitals.stamina, 6);
}
