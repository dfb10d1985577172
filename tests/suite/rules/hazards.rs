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
    let mut t = Table::new(&[BRAM]);
    for (contact, degree) in cases {
        t.says(&format!("burn bram torso {contact}"), degree);
        assert_eq!(t.character("bram").vitals.stamina, 8);
        t.run("undo");
    }
}

#[test]
fn fire_smoke_and_care_read_as_the_gm_needs() {
    insta::assert_snapshot!(Table::new(&[BRAM, YSA]).transcript(
        "ignite ysa torso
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
         advance 3d nonstop"
    ));
}

#[test]
fn a_condition_of_the_gms_costs_dice_until_it_expires() {
    let mut t = Table::new(&[BRAM, "condition bram Fever dice=2 until=1d"]);
    t.says(
        "sheet bram",
        "Fever: −2 on all Tests. Set by the GM. Ends at 2400.",
    );
    t.says("advance 1d", "is rid of Fever");
}

#[test]
fn fluid_loss_blocks_recovery_from_thirst() {
    let mut t = Table::new(&[
        BRAM,
        "set bram dehydration=severe",
        "condition bram Flux dice=0 dehydrating",
        "drink bram 3L",
    ]);
    assert_eq!(t.character("bram").thirst.recovers, None);
    t.play(&["cure bram flux", "advance 1m"]);
    assert!(t.character("bram").thirst.recovers.is_some());
}

#[test]
fn the_immobilized_neither_walk_nor_soften_a_fall() {
    let mut t = Table::new(&[YSA, "burn ysa torso rating=4"]);
    t.says("sheet ysa", "0 m (0 hexes) a Turn");
    t.refuses("journey to Kesh distance=24km", "immobilized");
    t.says("fall ysa 5m", "falls 5 m and takes 5 damage");
}

#[test]
fn a_held_breath_lasts_through_several_spells_of_smoke() {
    let mut t = Table::new(&[YSA, "breath ysa", "smoke ysa 2m"]);
    t.says("smoke ysa 5m", "breath held for 4m: Stamina 6 → 5");
}
