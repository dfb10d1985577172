//! Amounts, times and dice, as people type them.

use veyrath::rules::Duration;

use crate::harness::{BRAM, Table, YSA, has, lacks};

fn table() -> Table {
    Table::new(&[BRAM, YSA])
}

#[track_caller]
fn time_passed(line: &str) -> Duration {
    let mut table = table();
    let start = table.campaign().now;
    table.run(line);
    table.campaign().now - start
}

#[test]
fn dice_stand_for_a_duration() {
    assert_eq!(
        time_passed("advance 1d6 hours rolled 4"),
        Duration::HOUR * 4
    );
    assert!(time_passed("advance 1d6 hours") <= Duration::HOUR * 6);
    assert_eq!(time_passed("advance 1d6h"), Duration::HOUR * 30);
    assert_eq!(time_passed("advance 1d 6h"), Duration::HOUR * 30);

    let mut table = table();
    table.says(
        "remind 2d6 hours the bell rolled 3 4",
        "12 Septar 0700: the bell",
    );
    table.says("remind 1d the cart rolled 3", "the cart rolled 3");
    table.says("condition bram Dazed until=1d4 hours rolled 3", "0300");
    table.refuses("forecast 1d6 hours", "dice");
}

#[test]
fn dice_stand_for_an_amount() {
    let mut table = table();
    table.says("damage bram 2d6 rolled 1 2", "2d6 = 3");
    assert_eq!(table.character("bram").vitals.stamina, 5);
    table.says("stock food=2d6kg water=1d4+1 L rolled 1 2 3", "4 L");
    table.says("fall ysa 1d6m helpless rolled 2", "2 m");
    table.refuses("damage bram 2d6 rolled 1", "give exactly 2");
    table.refuses("damage bram 2d6 rolled 1 2 3", "face");
    table.refuses("damage bram 2d6 rolled 1 7", "cannot show 7");
}

#[test]
fn durations_and_times_are_read_as_people_say_them() {
    for (said, minutes) in [
        ("to dawn", 360),
        ("2 days and 3 hours", 3060),
        ("1h30", 90),
        ("an hour", 60),
        ("half an hour", 30),
        ("two hours", 120),
        ("to 1:30", 90),
    ] {
        assert_eq!(
            time_passed(&format!("advance {said}")),
            Duration::MINUTE * minutes,
            "{said}"
        );
    }
    assert_eq!(time_passed("advance 3 rounds"), Duration::TURN * 3);
}

#[test]
fn figures_that_could_be_a_duration_or_a_time_are_refused() {
    let mut table = table();
    table.refuses("advance 1:30", "`1h30m` or `to 1:30`");
    table.refuses("advance 1.5", "`1.5h`");
}

#[test]
fn a_reminder_keeps_its_text_whole() {
    let mut table = table();
    table.refuses(
        "remind 14 Octar 2500 sp due",
        "`remind 14 Octar -- 2500 sp due`",
    );
    table.says(
        "remind 14 Octar -- 2500 sp due",
        "14 Octar 0000: 2500 sp due",
    );
    table.refuses(
        "remind 3d 2 hours of rain",
        "`remind 3d -- 2 hours of rain`",
    );
    table.says("remind 3d -- 2 hours of rain", ": 2 hours of rain");
    table.says("remind 14 Octar 2500 -- due", "2500");
}

#[test]
fn a_reminder_takes_a_time_after_its_day() {
    let mut table = table();
    table.says("remind 3d at 0900 ship", "15 Septar 0900: ship");
    table.says("remind tomorrow at dawn ship", "13 Septar 0600: ship");
}

#[test]
fn imperial_units_get_a_metric_reply() {
    let mut table = table();
    table.says("temp 95F", "35°C");
    table.says("temp 50 F", "10°C");
    table.says("stock water=5gal", "18.927 L");
    table.says("stock food=3lb", "1.361 kg");
    table.says("fall bram 20ft helpless", "6 m");
    table.says("fall ysa 9ft helpless", "2 m");
    table.says("journey to Kesh distance=30 miles", "48.");
}

#[test]
fn provisions_can_be_counted_in_rations() {
    table().says("stock food=10 rations", "15 kg");
}

#[test]
fn a_distance_may_follow_the_destination() {
    let mut table = table();
    table.says("journey to Kesh 120km", "120 km");
    let journey = table.campaign().groups[0].journey.as_ref().unwrap();
    assert_eq!(table.campaign().spot_name(&journey.destination), "Kesh");
}

#[test]
fn a_sign_changes_an_amount() {
    let mut table = table();
    table.refuses("stock water=-10L", "plenty");
    table.run("stock water=30L");
    table.says("stock water=-10L", "30 L → 20 L");
    table.refuses("stock water=-21L", "only 20 L");
    table.says("set bram stamina=-3", "8 → 5");
    table.says("set bram stamina=+1", "5 → 6");
    table.says("set bram fluid=+500ml", "3.5 L");
    table.refuses("set bram stamina=-7", "stamina=0");
}

#[test]
fn a_temperature_with_a_plus_is_refused() {
    let mut table = table();
    table.run("temp 35");
    table.refuses("temp +5", "`temp 40`");
    table.says("temp -5", "−5°C");
}

#[test]
fn dice_need_no_verb() {
    let mut table = table();
    table.says("2d6 rolled 3 4", "2d6 = 7");
    table.says("/r 2d6 rolled 3 4", "2d6 = 7");
    table.says("4dF rolled 1 2 3 3", "4dF = 1  [− 0 + +]");
    table.says("odds 4dF", "4dF");
}

#[test]
fn words_that_change_dice_are_applied_or_refused() {
    let mut table = table();
    table.says("roll 4d6 drop lowest rolled 1 2 3 4", "= 9");
    table.says("roll d20+1 adv rolled 3 17", "= 18");
    table.says("roll 2d6 exploding rolled 6 1 2", "= 9");
    table.refuses("roll 2d6 reroll ones", "cannot be applied");
    table.says("roll 2d6 for the best room", "The best room");
}

#[test]
fn a_count_that_cannot_vary_is_refused() {
    let mut table = table();
    table.refuses("roll 2d6>=7", "cannot vary");
    table.refuses("roll 3d6<=10", "`roll 3d6`");
    table.run("roll 6d6>=6");
}

#[test]
fn a_roll_can_be_repeated() {
    let reply = table().run("roll 6x 4d6kh3");
    assert_eq!(reply.matches("4d6 keeping").count(), 6, "{reply}");
    lacks(&reply, "×");
}

#[test]
fn a_skill_alone_takes_its_last_or_usual_attribute() {
    let mut table = table();
    table.says("roll bram stealth", "AGI 3 + Stealth 0");
    table.run("roll ysa wil+stealth");
    table.says("roll bram stealth", "WIL 2 + Stealth 0");
    table.run("undo");
    table.run("undo");
    has(&table.run("roll bram stealth"), "AGI 3");
}

#[test]
fn a_pool_with_no_attribute_is_refused() {
    let mut table = table();
    table.refuses("roll bram dex", "no attribute");
    table.refuses("roll bram dex+stealth", "no attribute");
    table.refuses("roll bram vs ysa", "Bram has no pool");
}

#[test]
fn the_shell_refuses_no_sixes_without_the_hazard_dice() {
    let mut table = table();
    table.refuses("roll 5 sixes 0", "`roll 5 sixes 0 safe`");
    table.says("roll 5 sixes 0 mishap", "MISHAP");
    table.run("roll 5 plain sixes 0");
    table.run("note she called sixes 0");
}
