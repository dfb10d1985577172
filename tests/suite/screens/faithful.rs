//! What a screen shows is what then happens, whatever things are called.

mod builder;
mod forms;
mod popup;

use crate::harness::{BRAM, Player, Table, YSA, has};

/// The first report of the latest entry, as the log has it.
fn latest_report(gm: &Player) -> String {
    gm.latest_entry().reports[0].shown()
}

#[test]
fn a_skill_named_like_a_modifier_rolls_the_pool_that_is_shown() {
    let mut gm = Player::at(Table::new(&[BRAM, YSA, "skill bram Ingenuity 4"]));
    gm.press("t 1 1").shows("STR 3 + Ingenuity 4 = 7 dice");
    gm.press("Enter");

    let entry = gm.latest_entry();
    let test = &entry.reports[0].tests[0];
    assert_eq!(test.how, "STR 3 + Ingenuity 4 = 7 dice");
    assert_eq!(test.roll.faces.len(), 7);
}

#[test]
fn of_two_reminders_with_one_text_the_one_under_the_cursor_is_removed() {
    let mut gm = Player::at(Table::new(&["remind 1d bell", "remind 2d bell"]));
    let earlier = gm.campaign().reminders[0].clone();
    assert_eq!(earlier.at.brief(), "13 Septar 0000");

    gm.press("4 Right Right x Enter");
    assert_eq!(gm.campaign().reminders, [earlier]);
}

#[test]
fn the_grid_takes_the_dice_of_someone_whose_name_begins_with_a_digit() {
    let mut gm = Player::at(Table::new(&[
        "add Bram table_dice",
        "add \"2nd Guard\" table_dice",
        "temp 31",
    ]));
    gm.press("n").shows("Stamina Tests at 0600");
    gm.press("1 Enter 2 Enter");
    assert_eq!(gm.did(), "continue Bram sixes 1 \"2nd Guard\" sixes 2");
    assert!(gm.campaign().awaited().is_empty());

    let entry = gm.latest_entry();
    let tests = entry.reports.iter().flat_map(|report| &report.tests);
    let sixes: Vec<_> = tests.map(|test| (test.who, test.roll.successes)).collect();
    let bram = Some(gm.character("Bram").id);
    let guard = Some(gm.character("2nd Guard").id);
    assert_eq!(sixes, [(bram, 1), (guard, 2)]);
}

#[test]
fn again_repeats_the_test_of_someone_who_has_been_renamed() {
    let script = [BRAM, YSA, "roll 3d6", "roll bram agi", "set bram name=Brom"];
    let typed = Table::new(&script).run("again");
    has(&typed, "AGI: Brom");

    let mut gm = Player::at(Table::new(&script));
    gm.press(".");
    has(&latest_report(&gm), "AGI: Brom");
}

#[test]
fn a_group_test_is_headed_by_its_whole_label_and_its_score() {
    let mut gm = Player::at(Table::new(&[BRAM, YSA]));
    gm.press("r 'all agi for mountain passage' Enter");

    let entry = gm.latest_entry();
    let tests = &entry.reports[0].tests;
    let passed = tests.iter().filter(|test| test.roll.passed()).count();
    let headline = format!("Mountain passage: {passed} of 2 pass");
    has(&latest_report(&gm), &headline);

    // The status line and the log have it too, so the Dice pane must fill the screen.
    gm.press("5 z").shows(&headline);
}

#[test]
fn a_condition_is_switched_off_alone_though_other_names_hold_its_own() {
    let mut gm = Player::at(Table::new(&[
        BRAM,
        "condition bram Wound dice=1",
        "condition bram \"Wounded Pride\" dice=1",
        "condition bram \"Old Wound\" dice=1",
    ]));
    let pick_strength_untrained = "t 1 0";
    let switch_second_condition = "Down Down Right";
    gm.press(pick_strength_untrained)
        .press(switch_second_condition)
        .shows("off Wound")
        .shows("−1 Old Wound")
        .shows("−1 Wounded Pride")
        .press("Enter");
    assert_eq!(
        gm.latest_entry().reports[0].tests[0].how,
        "STR 3 − Wounded Pride 1 − Old Wound 1 = 1 die"
    );
}

#[test]
fn an_untrained_skill_is_not_taken_for_the_start_of_a_trained_one() {
    let script = [
        "add Bram str=3",
        "add Ysa",
        "skill bram Gearwork 5",
        "skill ysa Gear 2",
    ];
    let mut gm = Player::at(Table::new(&script));
    let pick_strength = "t 1";
    gm.press(pick_strength);

    let untrained = gm
        .campaign()
        .known_skills()
        .into_iter()
        .filter(|name| *name != "Gearwork")
        .position(|name| name == "Gear")
        .unwrap();

    // The list opens on "none", and Bram's own skill comes before those that he lacks.
    gm.press(&"Right ".repeat(untrained + 2))
        .shows("STR 3 + Gear 0 = 3 dice")
        .press("Enter");
    assert_eq!(
        gm.latest_entry().reports[0].tests[0].how,
        "STR 3 + Gear 0 = 3 dice"
    );

    Table::new(&script).says("odds bram str+gearw", "STR 3 + Gearwork 5 = 8 dice");
}

#[test]
fn switching_off_a_condition_in_a_group_test_spares_those_that_others_have() {
    let script = [
        "add Bram str=3",
        "add Ysa str=3",
        "condition bram Wound dice=1",
        "condition ysa \"Old Wound\" dice=1",
    ];
    let sums = |gm: &Player| -> Vec<String> {
        let entry = gm.latest_entry();
        entry.reports[0]
            .tests
            .iter()
            .map(|test| test.how.clone())
            .collect()
    };
    let mut gm = Player::at(Table::new(&script));
    let pick_strength_untrained = "T 1 0";
    let switch_second_condition = "Down Down Right";
    gm.press(pick_strength_untrained)
        .press(switch_second_condition)
        .shows("off Wound")
        .shows("−1 Old Wound")
        .press("Enter");
    assert_eq!(
        sums(&gm),
        ["STR 3 = 3 dice", "STR 3 − Old Wound 1 = 2 dice"]
    );

    gm.press("r 'all str without wou' Enter");
    assert_eq!(sums(&gm), ["STR 3 = 3 dice", "STR 3 = 3 dice"]);
}
