//! Going short of food, and what hunger adds to other harm.

use super::{
    Day,
    StaminaTest::{Fail, Pass},
    party, stamina,
};
use crate::harness::{BRAM, YSA};

#[test]
fn a_fast_wastes_total_stamina_and_eating_brings_it_back_a_day_at_a_time() {
    let mut table = party(&[BRAM, "ration bram food=none"]);
    table.advance_to(Day(3), "0000");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(4), "0000");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(1).pool(4));

    table.advance_to(Day(7), "0000");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(2).pool(3));

    table.advance_to(Day(8), "0000");
    table.expect("Bram", stamina(7).of(7).end(3).penalty(2).pool(3));

    table.advance_to(Day(10), "0000");
    table.expect("Bram", stamina(5).of(5).end(3).penalty(2).pool(3));

    table.run("ration bram food=full");
    table.advance_to(Day(10), "1800");
    table.expect("Bram", stamina(5).of(5).end(3).penalty(2).pool(3));

    table.advance_to(Day(11), "0000");
    table.expect("Bram", stamina(5).of(6).end(3).penalty(0).pool(5));

    table.advance_to(Day(13), "0000");
    table.expect("Bram", stamina(7).of(8).end(3).penalty(0).pool(5));

    table.advance_to(Day(13), "0600");
    table.expect("Bram", stamina(8).of(8).end(3).penalty(0).pool(5));
}

#[test]
fn starvation_does_not_kill_but_cold_does() {
    let mut table = party(&[YSA, "ration ysa food=none", "wear ysa moderate"]);
    table.advance_to(Day(11), "0000");
    table.expect("Ysa", stamina(0).of(0).end(2).penalty(2).pool(3));

    table.advance_to(Day(13), "0000");
    table.expect("Ysa", stamina(0).of(0).end(2).penalty(2).pool(3));

    table.run("temp -25");
    table.advance_rolling(Day(13), "0100", &[Fail]);
    table.expect("Ysa", stamina(0).of(0).end(1).penalty(4).pool(2));

    table.advance_rolling(Day(13), "0200", &[Pass]);
    table.expect("Ysa", stamina(0).of(0).end(1).penalty(4).pool(2));

    table.advance_rolling(Day(13), "0300", &[Fail]);
    table.expect_dead("Ysa");
}

#[test]
fn burns_and_hunger_add_up_and_can_nullify_a_stamina_test() {
    let mut table = party(&[YSA, "ration ysa food=none", "next", "smoke ysa 8m hold"]);
    table.says(
        "burn ysa left-arm rating=2 turns=1 armoured rolled 2",
        "first",
    );
    table.says("burn ysa torso rating=1 turns=2 rolled 1 1 2", "second");
    table.says("burn ysa left-leg rating=3 turns=4 armoured", "third");
    table.expect("Ysa", stamina(4).of(6).end(2).penalty(3).pool(2));

    table.advance_to(Day(3), "0000");
    table.expect("Ysa", stamina(6).of(6).end(2).penalty(4).pool(1));

    table.advance_to(Day(5), "0000");
    table.expect("Ysa", stamina(6).of(6).end(2).penalty(5).pool(0));
    assert_eq!(
        table.run("roll ysa stamina"),
        concat!(
            "Stamina: Ysa fails unrolled with a pool of 0\n",
            "  END 2 + WIL 3 − Starving 2 − torso burn 1 − left-leg burn 2 = 0 dice → not rolled\n",
        )
    );
    table.advance_to(Day(5), "0600");
    table.expect("Ysa", stamina(6).of(6).end(2).penalty(4).pool(1));
}

#[test]
fn a_shortfall_opens_rations_and_then_calls_on_sup() {
    let mut table = party(&[
        BRAM,
        "set bram sup=2",
        "item bram Ration qty=1 consumable",
        "stock water=0 food=0",
    ]);
    table.says("advance 1d nonstop", "opens a Ration");
    table.says(
        "advance 1d nonstop rolled 3",
        "fails a Supply Check for Ration",
    );
    table.expect("Bram", stamina(8).of(8).end(3).penalty(0).pool(5));
    assert_eq!(table.character("bram").vitals.sup, 1);
}
