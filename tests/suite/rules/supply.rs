//! SUP, items and Supply Sources.

use crate::harness::{BRAM, Table, YSA, lacks};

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
    let mut table = outfitted();
    let steps = [
        ("use bram arrows rolled 10", 4),
        ("use bram arrows 10", 4),
        ("use bram arrows rolled 9", 3),
        ("use bram torch rolled 2", 2),
        ("use bram ration rolled 15", 2),
        ("use bram ration rolled 5", 1),
        ("use bram torch rolled 1", 0),
    ];
    for (line, sup_left) in steps {
        table.run(line);
        assert_eq!(table.character("bram").vitals.sup, sup_left, "{line}");
    }

    let bram = table.character("bram");
    let quantities: Vec<_> = bram.items.iter().map(|item| item.qty).collect();
    assert_eq!(quantities, [10, 0, 0]);
    assert_eq!(bram.today.food.taken.to_string(), "3 kg");

    table.refuses("use bram rope", "sheet");
    table.refuses("use bram torch", "no SUP left");
}

#[test]
fn one_box_of_ten_reloads_a_revolver_twice() {
    let mut table = Table::new(&[
        BRAM,
        "set bram sup=4",
        "item bram Shells qty=0 consumable ammunition",
        "item bram Revolver capacity=5 fires=Shells",
    ]);
    table.says("reload bram revolver rolled 12", "Supply Check");
    table.run("use bram revolver 5");
    lacks(&table.run("reload bram revolver"), "Supply Check");
    table.run("use bram revolver 5");
    table.says("reload bram revolver rolled 3", "SUP drops to 3");
}

#[test]
fn use_names_the_condition_that_fails() {
    let mut table = outfitted();
    table.play(&[
        "item bram Lamp qty=0",
        "item bram Elixir qty=0 level=2 consumable",
    ]);
    table.refuses("use bram lamp", "lacks the consumable trait");
    table.refuses("use bram elixir", "above Bram's level");
    table.play(&[
        "item bram Kit consumable",
        "item bram Gauze qty=0 inside=Kit",
    ]);
    table.says("use bram gauze rolled 10", "passes a Supply Check");
}

#[test]
fn the_dc_rises_every_two_levels() {
    let mut table = outfitted();
    table.run("set bram level=3");
    for (level, dc) in [(0, 10), (1, 10), (2, 11), (3, 11)] {
        table.run(&format!("item bram Torch level={level}"));
        table.says("use bram torch rolled 20", &format!("against DC {dc}"));
    }
}

#[test]
fn what_sup_provides_cannot_be_handed_over() {
    let mut table = outfitted();
    table.run("use bram arrows rolled 10");
    table.refuses("give bram arrows to ysa", "SUP");
    table.play(&["item bram Rope qty=2", "give bram rope to ysa qty=1"]);
    assert_eq!(table.character("ysa").items[0].qty, 1);
}

#[test]
fn bulk_follows_current_sup() {
    let mut table = Table::new(&[BRAM, "set bram sup=4", "item bram Chalk qty=3 bulk=light"]);
    table.says("sheet bram", "1 (11 light)");
    table.run("set bram sup=3");
    table.says("sheet bram", "0 (9 light)");
}

#[test]
fn a_source_is_haggled_once_sold_down_and_refreshed_after_a_week() {
    let mut table = Table::new(&[BRAM, YSA, "set bram sup=1", "advance 12h"]);
    table.says(
        "source Kesh availability=d8 price=d6 rolled 6 4",
        "6 SUP at 20 sp",
    );
    table.says("haggle kesh -1", "20 sp → 15 sp");
    table.refuses("haggle kesh -1", "its one Haggle");

    table.refuses("buy kesh bram=4", "holds 1 of 4 SUP");
    table.refuses("buy kesh bram=-1", "negative");
    table.says(
        "buy kesh bram=3 ysa=2",
        "5 SUP bought for 75 sp (Bram 3, Ysa 2), 1 left",
    );

    table.run("set bram sup=0");
    table.refuses("buy kesh bram=2", "only 1 SUP");

    table.says("calendar", "17 Septar 1200  Kesh refreshes");
    table.says("advance 5d rolled 2 6", "Kesh has 2 SUP at 30 sp");
    table.says("haggle kesh -1", "30 sp → 25 sp");
}

#[test]
fn conditions_step_the_dice_and_finds_are_free() {
    let mut table = Table::new(&[BRAM, YSA]);
    let script = "
        source Tarn level=village rolled 5 9
        market tarn raid availability=-1
        market tarn monopoly price=+3
        refresh tarn in 8d
        refresh tarn rolled 4 1
        haggle tarn -2
        find Wreck d6 rolled 5
        buy wreck all
        refresh wreck
        supply
    ";
    insta::assert_snapshot!(table.transcript(script));
}

#[test]
fn rounds_from_sup_do_not_change_hands_inside_a_weapon() {
    let mut table = outfitted();
    table.play(&[
        "item bram Crossbow capacity=1 fires=Arrows",
        "reload bram crossbow rolled 15",
    ]);
    table.refuses("give bram crossbow to ysa", "what SUP provided");
    table.play(&["use bram crossbow", "give bram crossbow to ysa"]);
}

#[test]
fn a_kit_lends_its_level_and_a_container_must_be_large_enough() {
    let mut table = outfitted();
    table.play(&[
        "item bram Kit consumable level=5 bulk=2",
        "item bram Splint qty=0 bulk=2 inside=Kit",
    ]);
    table.refuses("use bram splint", "level 5");
    table.refuses(
        "item bram Kit bulk=1",
        "Splint (Bulk 2) does not fit in Kit (Bulk 1)",
    );
    table.refuses("item bram Anvil bulk=3 inside=Kit", "does not fit");
}

#[test]
fn a_contest_suggests_a_haggles_steps_and_the_gm_has_the_last_word() {
    let mut table = Table::new(&[BRAM, "source Kesh rolled 5 4"]);
    table.says("haggle kesh 3 sixes 3 vs 3 sixes 1", "20 sp → 10 sp");
    table.refuses("haggle kesh 3 vs 3", "its one Haggle");
    table.says("haggle kesh -1", "20 sp → 15 sp");
    table.refuses("haggle kesh -1", "its one Haggle");
}
