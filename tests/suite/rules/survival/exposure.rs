//! Heat and cold, and the gear that is worn in them.

use super::{
    Day,
    StaminaTest::{Fail, Pass},
    party, stamina,
};
use crate::harness::{BRAM, YSA};

#[test]
fn three_desert_days_on_short_water_are_fatal() {
    let mut table = party(&[BRAM, "temp 20 33 42 25", "ration bram water=4L"]);
    table.advance_rolling(Day(1), "1200", &[Fail]);
    table.expect("Bram", stamina(7).of(8).end(3).penalty(2).pool(5));

    table.advance_rolling(Day(1), "1800", &[Fail, Pass, Fail, Pass, Fail, Pass]);
    table.expect("Bram", stamina(4).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(2), "0000");
    table.expect("Bram", stamina(4).of(8).end(3).penalty(1).pool(5));

    table.advance_to(Day(2), "0600");
    table.expect("Bram", stamina(7).of(8).end(3).penalty(2).pool(5));

    table.advance_rolling(Day(2), "1500", &[Fail, Fail, Fail, Fail]);
    table.expect("Bram", stamina(3).of(8).end(3).penalty(3).pool(5));

    table.advance_rolling(Day(2), "1800", &[Fail, Fail, Fail]);
    table.expect("Bram", stamina(0).of(8).end(3).penalty(1).pool(5));

    table.advance_to(Day(3), "0600");
    table.expect("Bram", stamina(3).of(8).end(3).penalty(2).pool(5));

    table.advance_rolling(Day(3), "1500", &[Fail, Fail, Fail, Fail]);
    table.expect("Bram", stamina(0).of(8).end(2).penalty(3).pool(4));

    table.advance_rolling(Day(3), "1700", &[Fail, Fail]);
    table.expect_dead("Bram");
}

#[test]
fn stripping_in_moderate_heat_stretches_the_interval_as_the_house_rule_says() {
    let stripped = [
        BRAM,
        "temp 32",
        "wear bram stripped",
        "ration bram water=6L",
    ];
    let mut table = party(&stripped);
    table.run("house stripped_interval 12h");
    table.advance_rolling(Day(1), "1200", &[Fail]);
    table.expect("Bram", stamina(7).of(8).end(3).penalty(0).pool(5));

    table.advance_rolling(Day(2), "0000", &[Fail]);
    table.expect("Bram", stamina(6).of(8).end(3).penalty(0).pool(5));

    table.advance_rolling(Day(3), "0000", &[Fail, Fail]);
    table.expect("Bram", stamina(6).of(8).end(3).penalty(0).pool(5));

    // Without the house rule, the interval is 16 hours.
    let mut table = party(&stripped);
    table.advance_to(Day(1), "1200");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(0).pool(5));

    table.advance_rolling(Day(2), "0000", &[Fail]);
    table.expect("Bram", stamina(7).of(8).end(3).penalty(0).pool(5));

    table.advance_rolling(Day(3), "0000", &[Fail, Fail]);
    table.expect("Bram", stamina(6).of(8).end(3).penalty(0).pool(5));
}

#[test]
fn cold_gear_worsens_heat_and_part_intervals_carry_over() {
    let mut table = party(&[YSA, "next", "temp 32", "wear ysa moderate"]);
    table.advance_rolling(Day(1), "0900", &[Fail, Fail, Fail]);
    table.expect("Ysa", stamina(3).of(6).end(2).penalty(2).pool(5));

    table.run("wear ysa normal");
    table.advance_to(Day(1), "1200");
    table.expect("Ysa", stamina(3).of(6).end(2).penalty(1).pool(5));

    table.run("temp 41");
    table.advance_rolling(Day(1), "1230", &[Fail]);
    table.expect("Ysa", stamina(2).of(6).end(2).penalty(2).pool(5));

    table.advance_rolling(Day(1), "1400", &[Fail]);
    table.expect("Ysa", stamina(1).of(6).end(2).penalty(2).pool(5));

    table.run("temp 20");
    table.advance_to(Day(1), "2000");
    table.expect("Ysa", stamina(1).of(6).end(2).penalty(0).pool(5));
    table.says("sheet ysa", "needs 9 L");
    assert_eq!(table.character("ysa").exposure, Default::default());
    table.advance_to(Day(2), "0600");
    table.expect("Ysa", stamina(3).of(6).end(2).penalty(0).pool(5));
}

#[test]
fn after_a_fall_a_cold_night_reaches_end_before_rest_restores_stamina() {
    let mut table = party(&[
        BRAM,
        "advance 18h",
        "set bram deficit=4.5kg backpack=yes",
        "item bram Load mass=60kg",
        "skill bram Maneuver 2",
        "temp -10",
    ]);
    table.says("fall bram 7m jump rolled 6 3", "takes 4 damage");
    table.play(&["undo", "fall bram 10m helpless"]);
    table.expect("Bram", stamina(0).of(8).end(3).penalty(2).pool(4));
    table.says("undo", "excess 2");
    table.says("fall bram 7m rolled 6 3", "Injury");
    table.expect("Bram", stamina(2).of(8).end(3).penalty(2).pool(4));

    table.run("eat bram 3kg");
    table.advance_rolling(Day(2), "0000", &[Fail]);
    table.expect("Bram", stamina(1).of(8).end(3).penalty(1).pool(5));

    table.advance_rolling(Day(2), "0600", &[Fail]);
    table.expect("Bram", stamina(3).of(8).end(3).penalty(1).pool(5));

    table.advance_rolling(Day(3), "0000", &[Fail, Fail, Fail]);
    table.expect("Bram", stamina(0).of(8).end(3).penalty(1).pool(5));

    table.advance_rolling(Day(3), "0600", &[Fail]);
    table.expect("Bram", stamina(2).of(8).end(2).penalty(1).pool(4));
}

#[test]
fn each_group_of_a_split_party_has_its_own_weather() {
    let mut table = party(&[
        BRAM,
        YSA,
        "split Scouts bram",
        "temp scouts 33",
        "ration bram water=2L",
        "set ysa stamina=1",
        "routine ysa sleep rest rest rest",
    ]);
    table.advance_rolling(Day(1), "1200", &[Fail, Fail]);
    table.expect("Bram", stamina(7).of(8).end(3).penalty(1).pool(5));
    table.expect("Ysa", stamina(5).of(6).end(2).penalty(0).pool(5));

    table.advance_rolling(Day(2), "0000", &[Fail, Fail]);
    table.expect("Bram", stamina(5).of(8).end(3).penalty(2).pool(5));
    table.expect("Ysa", stamina(6).of(6).end(2).penalty(0).pool(5));

    table.advance_rolling(Day(3), "0000", &[Fail, Fail, Fail, Fail]);
    table.expect("Bram", stamina(4).of(8).end(3).penalty(2).pool(5));
    table.expect("Ysa", stamina(6).of(6).end(2).penalty(0).pool(5));
}

#[test]
fn cold_gear_does_no_harm_in_damp_air_below_the_threshold() {
    let table = party(&[BRAM, "temp 25", "group harsher=1", "wear bram moderate"]);
    table.expect("Bram", stamina(8).of(8).end(3).penalty(1).pool(5));
}
