//! SUP, items and Supply Sources.

use crate::harness::{BRAM, Table, YSA};

fn outfitted() -> Table {
    Table::new(&[
        BRAM,
        YSA,
        "set bram sup=4",
        "item bram Arrows qty=0 consumable ammunition",
        "item bram Torch qty=0 consumable",
        "item bram Ration qty=0 consumable",
    ])
}

#[test]
fn the_rulebooks_example_plays_out() {
    let mut t = outfitted();
    let steps = [
        ("use bram arrows rolled 10", 4),
        ("use bram arrows 10", 4),
        ("use bram arrows rolled 9", 3),
        ("use bram torch rolled 2", 2),
        ("use bram ration rolled 15", 2),
        ("use bram ration rolled 5", 1),
        ("use bram torch rolled 1", 0),
    ];
    for (line, sup) in steps {
        t.run(line);
        assert_eq!(t.character("bram").vitals.sup, sup, "{line}");
    }
    assert_eq!(
        t.character("bram")
            .items
            .iter()
            .map(|it| it.qty)
            .collect::<Vec<_>>(),
        [10, 0, 0]
    );
    assert_eq!(t.character("bram").today.food.taken.to_string(), "3 kg");
    t.refuses("use bram rope", "sheet");
    t.refuses("use bram torch", "no SUP left");
}

#[test]
fn one_box_of_ten_reloads_a_revolver_twice() {
    let mut t = Table::new(&[
        BRAM,
        "set bram sup=4",
        "item bram Shells qty=0 consumable ammunition",
        "item bram Revolver capacity=5 fires=Shells",
    ]);
    t.says("reload bram revolver rolled 12", "Supply Check");
    t.run("use bram revolver 5");
    assert!(!t.run("reload bram revolver").contains("Supply Check"));
    t.run("use bram revolver 5");
    t.says("reload bram revolver rolled 3", "SUP drops to 3");
}

#[test]
fn use_names_the_condition_that_fails() {
    let mut t = outfitted();
    t.play(&[
        "item bram Lamp qty=0",
        "item bram Elixir qty=0 level=2 consumable",
    ]);
    t.refuses("use bram lamp", "lacks the consumable trait");
    t.refuses("use bram elixir", "above Bram's level");
    t.play(&[
        "item bram Kit consumable",
        "item bram Gauze qty=0 inside=Kit",
    ]);
    t.says("use bram gauze rolled 10", "passes a Supply Check");
}

#[test]
fn the_dc_rises_every_two_levels() {
    let mut t = outfitted();
    t.run("set bram level=3");
    for (level, dc) in [(0, 10), (1, 10), (2, 11), (3, 11)] {
        t.run(&format!("item bram Torch level={level}"));
        t.says("use bram torch rolled 20", &format!("against DC {dc}"));
    }
}

#[test]
fn what_sup_provides_cannot_be_handed_over() {
    let mut t = outfitted();
    t.run("use bram arrows rolled 10");
    t.refuses("give bram arrows to ysa", "SUP");
    t.play(&["item bram Rope qty=2", "give bram rope to ysa qty=1"]);
    assert_eq!(t.character("ysa").items[0].qty, 1);
}

#[test]
fn bulk_follows_current_sup() {
    let mut t = Table::new(&[BRAM, "set bram sup=4", "item bram Chalk qty=3 bulk=light"]);
    t.says("sheet bram", "1 (11 light)");
    t.run("set bram sup=3");
    t.says("sheet bram", "0 (9 light)");
}

#[test]
fn a_source_is_haggled_once_sold_down_and_refreshed_after_a_week() {
    let mut t = Table::new(&[BRAM, YSA, "set bram sup=1", "advance 12h"]);
    t.says(
        "source Kesh availability=d8 price=d6 rolled 6 4",
        "6 SUP at 20 sp",
    );
    t.says("haggle kesh -1", "20 sp → 15 sp");
    t.refuses("haggle kesh -1", "its one Haggle");
    t.refuses("buy kesh bram=4", "holds 1 of 4 SUP");
    t.refuses("buy kesh bram=-1", "negative");
    t.says(
        "buy kesh bram=3 ysa=2",
        "5 SUP bought for 75 sp (Bram 3, Ysa 2), 1 left",
    );
    t.run("set bram sup=0");
    t.refuses("buy kesh bram=2", "only 1 SUP");
    t.says("calendar", "17 Septar 1200  Kesh refreshes");
    t.says("advance 5d rolled 2 6", "Kesh has 2 SUP at 30 sp");
    t.says("haggle kesh -1", "30 sp → 25 sp");
}

#[test]
fn conditions_step_the_dice_and_finds_are_free() {
    insta::assert_snapshot!(Table::new(&[BRAM, YSA]).transcript(
        "source Tarn level=village rolled 5 9
         market tarn raid availability=-1
         market tarn monopoly price=+3
         refresh tarn in 8d
         refresh tarn rolled 4 1
         haggle tarn -2
         find Wreck d6 rolled 5
         buy wreck all
         refresh wreck
         supply"
    ));
}

#[test]
fn rounds_from_sup_do_not_change_hands_inside_a_weapon() {
    let mut t = outfitted();
    t.play(&[
        "item bram Crossbow capacity=1 fires=Arrows",
        "reload bram crossbow rolled 15",
    ]);
    t.refuses("give bram crossbow to ysa", "what SUP provided");
    t.play(&["use bram crossbow", "give bram crossbow to ysa"]);
}

#[test]
fn a_kit_lends_its_level_and_a_container_must_be_large_enough() {
    let mut t = outfitted();
    t.play(&[
        "item bram Kit consumable level=5 bulk=2",
        "item bram Splint qty=0 bulk=2 inside=Kit",
    ]);
    t.refuses("use bram splint", "level 5");
    t.refuses(
        "item bram Kit bulk=1",
        "Splint (Bulk 2) does not fit in Kit (Bulk 1)",
    );
    t.refuses("item bram Anvil bulk=3 inside=Kit", "does not fit");
}

#[test]
fn a_contest_suggests_a_haggles_steps_and_the_gm_has_the_last_word() {
    let mut t = Table::new(&[BRAM, "source Kesh rolled 5 4"]);
    t.says("haggle kesh 3 sixes 3 vs 3 sixes 1", "20 sp → 10 sp");
    t.refuses("haggle kesh 3 vs 3", "its one Haggle");
    t.says("haggle kesh -1", "20 sp → 15 sp");
    t.refuses("haggle kesh -1", "its one Haggle");
}
