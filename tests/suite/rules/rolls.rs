//! Tests, Contests, pursuits and table dice.

use crate::harness::{BRAM, Table, YSA, lacks};

fn table() -> Table {
    Table::new(&[BRAM, YSA, "skill bram Athletics 2"])
}

#[test]
fn contests_go_to_the_acting_side_on_a_tie_and_to_an_advancement_always() {
    let cases = [
        (
            "3 rolled 6 2 3 vs 2 rolled 6 4",
            "The acting side beats the opposing side 1–1, MoS 0",
            [false, false],
        ),
        (
            "2 rolled 6 2 vs 2 rolled 3 4",
            "The acting side beats the opposing side 1–0, MoS 1",
            [false, false],
        ),
        (
            "3 rolled 1 1 6 vs 2 rolled 6 6",
            "The opposing side beats the acting side 2–1, MoS 1",
            [false, false],
        ),
        ("2 rolled 2 3 vs 2 rolled 4 5", "Neither", [false, false]),
        ("3 rolled 1 1 4 vs 1 rolled 1", "Neither", [true, true]),
        (
            "2 rolled 1 1 vs 2 rolled 6 2",
            "The opposing side beats the acting side 1–0, MoS 1",
            [true, false],
        ),
        ("3 rolled 2 1 1 vs 0", "Neither", [false, false]),
        (
            "0 vs 1 rolled 6",
            "The opposing side beats the acting side 1–0, MoS 1",
            [false, false],
        ),
        ("0 vs 0", "Neither", [false, false]),
        (
            "2 advancement rolled 1 1 vs 2 rolled 6 6",
            "The acting side beats the opposing side 1–2, MoS 0",
            [false, false],
        ),
        (
            "0 advancement vs 2 rolled 1 1",
            "The acting side beats the opposing side 1–0, MoS 1",
            [false, true],
        ),
        (
            "2 rolled 6 6 vs 2 advancement rolled 2 3",
            "The opposing side beats the acting side 1–2, MoS 0",
            [false, false],
        ),
        (
            "1 advancement rolled 2 vs 1 advancement rolled 3",
            "The acting side beats the opposing side 1–1, MoS 0",
            [false, false],
        ),
    ];
    let mut t = table();
    for (words, verdict, mishaps) in cases {
        t.says(&format!("roll {words}"), verdict);
        let entry = t.game.store.entries().next().unwrap();
        assert_eq!(
            entry.reports[0]
                .tests
                .iter()
                .map(|it| it.roll.mishap)
                .collect::<Vec<_>>(),
            mishaps,
            "{words}"
        );
    }
}

#[test]
fn a_push_is_charged_once_and_undo_returns_it() {
    let mut t = table();
    t.says(
        "roll bram agi+athletics +gear -1 push 2 rolled 6 1 3 2 2 4 5",
        "1 success, MoS 0",
    );
    for (line, stamina) in [("show", 6), ("undo", 8), ("redo", 6)] {
        t.run(line);
        assert_eq!(t.character("bram").vitals.stamina, stamina);
    }
    t.refuses("roll bram agi push 7", "only 6 Stamina");
    t.says("force roll bram agi push 7", "Overridden by the GM");
}

#[test]
fn an_advancement_must_be_banked_and_always_succeeds() {
    let mut t = table();
    t.refuses("roll bram agi advancement", "no Advancement");
    t.run("set bram advancements=1");
    t.says(
        "roll bram agi advancement rolled 1 1 1",
        "succeeds: 1 success, MoS 0 (Advancement spent, 0 left)",
    );
    t.run("undo");
    assert_eq!(t.character("bram").vitals.advancements, 1);
}

#[test]
fn a_nullified_pool_cannot_be_attempted_unless_it_is_required() {
    let mut t = table();
    t.says(
        "roll bram agi -5 push 1",
        "cannot attempt it with a pool of −1",
    );
    assert_eq!(t.character("bram").vitals.stamina, 8);
    t.says("roll bram agi -3 required", "fails unrolled");
    t.says("roll bram agi -3 push 1 rolled 6", "succeeds");
}

#[test]
fn conditions_come_in_by_name_and_can_be_switched_off() {
    let mut t = table();
    t.play(&["temp 41", "condition bram Sprain dice=1 scope=physical"]);
    t.says(
        "odds bram agi+athletics",
        "AGI 3 + Athletics 2 − Severe Heat 2 − Sprain 1 = 2 dice",
    );
    t.says(
        "odds bram agi+athletics without heat",
        "− Sprain 1 = 4 dice",
    );
    t.says(
        "odds bram int+navigation",
        "INT 3 + Navigation 0 − Severe Heat 2 = 1 die",
    );
    t.says("odds bram stamina", "END 3 + WIL 2 = 5 dice");
}

#[test]
fn a_mishap_needs_ones_on_the_hazard_dice_and_no_six() {
    let mut t = table();
    for calm in [
        "3 rolled 1 1 6",
        "3 rolled 1 2 1",
        "3 plain rolled 1 1 2",
        "3 sixes 0 safe",
    ] {
        lacks(&t.run(&format!("roll {calm}")), "MISHAP");
    }
    for mishap in [
        "1 rolled 1",
        "3 sixes 0 mishap",
        "bram agi+athletics rolled 1 1 2 3 4",
    ] {
        t.says(&format!("roll {mishap}"), "MISHAP");
    }
    t.run("mishap the rope frays through");
    t.says("log kind=mishap who=bram", "the rope frays through");
}

#[test]
fn typed_dice_must_be_the_dice_that_are_rolled() {
    let mut t = table();
    t.refuses(
        "roll 5 rolled 1 2 3",
        "3 faces typed, but this rolls 5 dice",
    );
    t.refuses("roll 2 rolled 7 1", "from 1 to 6");
    t.refuses("roll 2 sixes 3", "at most 2");
    t.says("roll ysa agi sixes 2 vs 6", "2 sixes at the table");
}

#[test]
fn damage_is_dv_plus_mos() {
    table().says("roll 4 dv 3 rolled 6 6 6 2", "damage 5");
}

#[test]
fn a_pursuit_keeps_its_stages_together() {
    insta::assert_snapshot!(table().transcript(
        "pursuit bram foot sixes 2 vs 4 sixes 1 for the docks
         pursuit bram hiding sixes 0 safe vs 4 sixes 0 safe
         pursuit bram foot sixes 1 vs ysa foot sixes 1 swap
         pursuit end
         roll all agi+athletics sixes 1 0 mishap"
    ));
}

#[test]
fn named_and_repeated_rolls_survive_a_rename() {
    let mut t = table();
    t.play(&["name climb bram agi+athletics +gear", "set bram name=Brom"]);
    t.says("roll climb push 1", "Climb: Brom");
    t.says("again", "AGI 3 + Athletics 2 + gear 1 + push 1 = 7 dice");
    assert_eq!(t.character("brom").vitals.stamina, 6);
}
