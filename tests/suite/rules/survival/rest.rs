//! Forced marches, watches and broken sleep.

use super::{Day, party, stamina};
use crate::harness::{BRAM, YSA};

#[test]
fn a_forced_march_costs_stamina_from_the_fifth_shift_and_never_end() {
    let mut table = party(&[BRAM, "routine bram work"]);
    table.advance_to(Day(2), "0000");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(2), "0001");
    table.expect("Bram", stamina(7).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(3), "0000");
    table.expect("Bram", stamina(4).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(4), "0000");
    table.expect("Bram", stamina(0).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(4), "1200");
    table.expect("Bram", stamina(0).of(8).end(3).penalty(0).pool(5));

    table.run("routine bram rest work sleep rest");
    table.advance_to(Day(4), "1800");
    table.expect("Bram", stamina(3).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(5), "0000");
    table.expect("Bram", stamina(6).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(5), "0600");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(0).pool(5));
}

#[test]
fn a_passive_watch_is_rest_for_someone_who_has_slept() {
    let mut table = party(&[
        BRAM,
        YSA,
        "advance 18h",
        "set all stamina=1",
        "routine all sleep work work sleep",
        "watch ysa 1",
        "watch bram 4",
    ]);
    table.advance_to(Day(2), "0000");
    table.expect("Bram", stamina(4).of(8).end(3).penalty(0).pool(5));
    table.expect("Ysa", stamina(3).of(6).end(2).penalty(0).pool(5));

    table.advance_to(Day(2), "0600");
    table.expect("Bram", stamina(7).of(8).end(3).penalty(0).pool(5));
    table.expect("Ysa", stamina(5).of(6).end(2).penalty(0).pool(5));
}

#[test]
fn a_minute_of_fighting_spoils_a_shift_of_sleep() {
    let mut table = party(&[
        BRAM,
        "set bram stamina=5 missed=4",
        "routine bram sleep work sleep work",
    ]);
    table.advance_to(Day(1), "0300");
    table.expect("Bram", stamina(5).of(8).end(3).penalty(0).pool(5));

    table.run("wake bram");
    table.advance_to(Day(1), "0301");
    table.expect("Bram", stamina(4).of(8).end(3).penalty(0).pool(5));

    table.run("doing bram sleep");
    table.advance_to(Day(1), "0600");
    table.expect("Bram", stamina(4).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(1), "1200");
    table.expect("Bram", stamina(3).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(1), "1800");
    table.expect("Bram", stamina(6).of(8).end(3).penalty(0).pool(5));
}

#[test]
fn the_gm_can_count_a_broken_shift_as_rest() {
    let mut table = party(&[
        BRAM,
        "set bram stamina=2",
        "advance 3h",
        "wake bram",
        "advance 1m",
        "rested bram",
    ]);
    table.advance_to(Day(1), "0600");
    table.expect("Bram", stamina(5).of(8).end(3).penalty(0).pool(5));
}
