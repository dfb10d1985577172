//! Going short of water, and recovering from it.

use super::{Day, party, stamina};
use crate::harness::{BRAM, Table, YSA};

/// Bram after four and a half Days without water.
fn parched() -> Table {
    let mut table = party(&[BRAM, "ration bram water=none"]);
    table.advance_to(Day(1), "1800");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(2), "0000");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(2).pool(5));

    table.advance_to(Day(3), "0600");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(2).pool(5));

    table.advance_to(Day(3), "1200");
    table.expect("Bram", stamina(7).of(8).end(3).penalty(2).pool(5));

    table.advance_to(Day(4), "0000");
    table.expect("Bram", stamina(5).of(8).end(3).penalty(3).pool(5));

    table.advance_to(Day(4), "0600");
    table.expect("Bram", stamina(4).of(8).end(3).penalty(3).pool(5));

    table.advance_to(Day(5), "0600");
    table.expect("Bram", stamina(0).of(8).end(3).penalty(3).pool(5));

    table.advance_to(Day(5), "1200");
    table.expect("Bram", stamina(0).of(8).end(2).penalty(3).pool(4));
    table
}

#[test]
fn no_water_kills_in_five_days() {
    let mut table = parched();
    table.advance_to(Day(6), "0000");
    table.expect_dead("Bram");
}

#[test]
fn a_full_days_water_stops_the_drain_but_the_penalty_lasts_the_rolled_shifts() {
    let mut table = parched();
    table.play(&[
        "drink bram 3L rolled 3 3 4",
        "ration bram water=full",
        "routine bram rest",
    ]);
    table.advance_to(Day(5), "1800");
    table.expect("Bram", stamina(2).of(8).end(2).penalty(3).pool(4));

    table.advance_to(Day(6), "0600");
    table.expect("Bram", stamina(6).of(8).end(2).penalty(3).pool(4));

    table.run("routine bram sleep work work work");
    table.advance_to(Day(7), "1800");
    table.expect("Bram", stamina(8).of(8).end(2).penalty(3).pool(4));

    table.advance_to(Day(8), "0000");
    table.expect("Bram", stamina(8).of(8).end(2).penalty(0).pool(4));
}

#[test]
fn exactly_half_the_days_water_is_safe_and_the_gm_is_told_what_avoids_worse() {
    let mut table = party(&[BRAM, "ration bram water=1.5L"]);
    table.advance_to(Day(2), "0000");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(0).pool(5));

    let mut table = party(&[BRAM, "ration bram water=1L"]);
    table.says("show", "0.5 L more avoids Moderate");
    table.advance_to(Day(2), "0000");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(1).pool(5));
}

#[test]
fn a_drink_by_hand_is_not_drawn_again_at_midnight() {
    let mut table = party(&[BRAM, "stock water=10L", "drink bram 3L"]);
    table.advance_to(Day(2), "0000");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(0).pool(5));
    table.says("show", "7 L (2.3 d)");
}

#[test]
fn in_the_heat_recovery_waits_for_the_whole_days_need() {
    let mut table = party(&[
        BRAM,
        "set bram dehydration=severe",
        "temp 20 33 42 25",
        "stock water=3L",
    ]);
    table.advance_to(Day(1), "0001");
    table.run("drink bram 3L");
    assert_eq!(table.character("bram").thirst.recovers, None);
    table.says("drink bram 6L found rolled 1 2", "recovers in 3 Shifts");
}

#[test]
fn nobody_goes_short_for_hours_before_they_came_into_play() {
    let mut table = party(&[
        BRAM,
        YSA,
        "set ysa absent=yes",
        "stock water=0",
        "advance 23h",
        "set ysa absent=no",
    ]);
    table.run("add Corin");
    table.advance_to(Day(2), "0000");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(2).pool(5));
    table.expect("Ysa", stamina(6).of(6).end(2).penalty(0).pool(5));
    table.expect("Corin", stamina(6).of(6).end(3).penalty(0).pool(6));
}
