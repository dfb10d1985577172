//! Burns, fire, smoke, breath and the GM's own conditions.

use crate::harness::{BRAM, Table, YSA};

#[test]
fn a_burns_degree_follows_rating_turns_and_armour() {
    let cases = [
        ("rating=1", "first"),
        ("rating=1 armoured", "saved from a burn"),
        ("rating=1 turns=2 armoured", "second"),
        ("rating=1 turns=3", "second"),
        ("rating=1 turns=4", "third"),
        ("rating=3 turns=8", "third"),
        ("rating=3 turns=2 capable", "fourth"),
        ("rating=4", "fourth"),
    ];
    let mut table = Table::new(&[BRAM]);
    for (contact, degree) in cases {
        table.says(&format!("burn bram torso {contact}"), degree);
        assert_eq!(table.character("bram").vitals.stamina, 8);
        table.run("undo");
    }
}

#[test]
fn fire_smoke_and_care_read_as_the_gm_needs() {
    let mut table = Table::new(&[BRAM, YSA]);
    let script = "
        ignite ysa torso
        advance 1 turn
        extinguish ysa
        burn bram right-arm rating=3
        infection bram right-arm test end+wil sixes 1
        care bram right-arm 3d
        smoke bram 3m
        gas ysa 2m loss=2
        damage bram 9
        breath ysa
        advance 10m
        halt
        advance 3d nonstop
    ";
    insta::assert_snapshot!(table.transcript(script));
}

#[test]
fn a_condition_of_the_gms_costs_dice_until_it_expires() {
    let mut table = Table::new(&[BRAM, "condition bram Fever dice=2 until=1d"]);
    table.says(
        "sheet bram",
        "Fever: −2 on all Tests. Set by the GM. Ends at 2400.",
    );
    table.says("advance 1d", "is rid of Fever");
}

#[test]
fn fluid_loss_blocks_recovery_from_thirst() {
    let mut table = Table::new(&[
        BRAM,
        "set bram dehydration=severe",
        "condition bram Flux dice=0 dehydrating",
        "drink bram 3L",
    ]);
    assert_eq!(table.character("bram").thirst.recovers, None);
    table.play(&["cure bram flux", "advance 1m"]);
    assert!(table.character("bram").thirst.recovers.is_some());
}

#[test]
fn the_immobilized_neither_walk_nor_soften_a_fall() {
    let mut table = Table::new(&[YSA, "burn ysa torso rating=4"]);
    table.says("sheet ysa", "0 m (0 hexes) a Turn");
    table.refuses("journey to Kesh distance=24km", "immobilized");
    table.says("fall ysa 5m", "falls 5 m and takes 5 damage");
}

#[test]
fn a_held_breath_lasts_through_several_spells_of_smoke() {
    let mut table = Table::new(&[YSA, "breath ysa", "smoke ysa 2m"]);
    table.says("smoke ysa 5m", "breath held for 4m: Stamina 6 → 5");
}
