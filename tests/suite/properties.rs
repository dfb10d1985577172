//! What holds for any campaign that commands can make.

use proptest::{prelude::*, sample::select};
use veyrath::{
    campaign::{Campaign, Stock},
    dice::Dice,
    store::Store,
};

use crate::harness::{BRAM, Table, YSA, seeded};

const PARTY: [&str; 6] = [
    BRAM,
    YSA,
    "add Corin items=\"Ration qty=1 consumable\"",
    "add Mule kind=animal",
    "source Kesh",
    "stock water=60L food=25kg",
];

/// Commands that set the scene. Some are refused in some orders, which is part of the test.
fn orders() -> impl Strategy<Value = String> {
    let who = || select(vec!["bram", "ysa", "corin", "all"]);
    prop_oneof![
        (
            select(vec!["party", "scouts"]),
            [-45..52, -45..52, 15..52, -10..35]
        )
            .prop_map(|(group, [a, b, c, d])| format!("temp {group} {a} {b} {c} {d}")),
        (
            who(),
            select(vec![
                "work",
                "sleep work work rest",
                "travel sleep rest watch",
                "rest"
            ])
        )
            .prop_map(|(who, day)| format!("routine {who} {day}")),
        (
            who(),
            select(vec!["stripped", "normal", "moderate", "deadly once"])
        )
            .prop_map(|(who, worn)| format!("wear {who} {worn}")),
        (
            who(),
            select(vec![
                "water=half",
                "food=none",
                "water=0.2L",
                "water=full once"
            ])
        )
            .prop_map(|(who, order)| format!("ration {who} {order}")),
        (who(), 1..90).prop_map(|(who, mass)| format!("item {who} Load mass={mass}kg")),
        (who(), 1..40).prop_map(|(who, hours)| format!("condition {who} Fever until={hours}h")),
        select(vec![
            "split Scouts ysa",
            "merge scouts party",
            "journey party to Kesh distance=61km",
            "burn bram torso rating=2",
            "ignite ysa",
            "breath bram",
            "remind 7h every 13h bell",
            "set bram table_dice=yes",
            "wake ysa"
        ])
        .prop_map(String::from),
    ]
}

fn commands() -> impl Strategy<Value = String> {
    let others = vec![
        "next",
        "continue",
        "halt",
        "undo",
        "undo",
        "redo",
        "roll bram agi push 2",
        "drink ysa 1L",
        "eat all",
        "remove corin",
        "copy bram Guard",
        "buy kesh all",
        "use corin ration",
        "fall all 4m",
        "smoke ysa 7m",
        "house check_dc 12",
        "date 1 Octar",
        "session",
        "secret note x",
        "restore #7",
        "adopt night; half",
    ];
    prop_oneof![
        orders(),
        select(others).prop_map(String::from),
        (1..4_000).prop_map(|minutes| format!("advance {minutes}m"))
    ]
}

fn staged(lines: &[String]) -> Table {
    let mut table = Table::new(&PARTY);
    lines.iter().for_each(|line| drop(table.attempt(line)));
    table
}

/// The water and the food in every group's stores.
fn stores(campaign: &Campaign) -> [u64; 2] {
    let held = campaign
        .groups
        .iter()
        .map(|it| match (it.stores.water, it.stores.food) {
            (Stock::Amount(water), Stock::Amount(food)) => [water.0, food.0],
            _ => panic!("provisions became plenty"),
        });
    held.fold([0; 2], |sum, more| [sum[0] + more[0], sum[1] + more[1]])
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn one_long_advance_equals_any_split_of_it(scene in prop::collection::vec(orders(), 0..8), legs in prop::collection::vec(1..150_000_u32, 1..7)) {
        let total = format!("advance {}s", legs.iter().sum::<u32>());
        let [mut whole, mut split, mut stopped] = [0; 3].map(|_| staged(&scene));
        whole.run(&format!("{total} nonstop"));
        legs.iter().for_each(|seconds| drop(split.run(&format!("advance {seconds}s nonstop"))));
        prop_assert_eq!(split.campaign(), whole.campaign());
        stopped.run(&total);
        while stopped.campaign().pending.is_some() {
            stopped.run("continue");
        }
        prop_assert_eq!(stopped.campaign(), whole.campaign());
    }

    #[test]
    fn stamina_stays_in_bounds_and_undo_and_reload_give_the_exact_state(lines in prop::collection::vec(commands(), 1..24)) {
        let mut table = Table::new(&PARTY);
        table.game.dice = Dice::new(Some(lines.len() as u64));
        for (at, line) in lines.iter().enumerate() {
            let before = table.campaign().clone();
            if table.attempt(line).is_err() {
                prop_assert_eq!(table.campaign(), &before);
            } else if !line.ends_with("do") {
                let after = table.campaign().clone();
                prop_assert!(after.characters.iter().all(|it| it.vitals.stamina <= it.total_stamina()));
                table.run("undo");
                prop_assert_eq!(table.campaign(), &before);
                table.run("redo");
                prop_assert_eq!(table.campaign(), &after);
            }
            if at % 5 == 0 {
                table.game.store.settle().unwrap();
            }
        }
        let reopened = table.reopen().unwrap();
        prop_assert_eq!((reopened.campaign(), &reopened.notices), (table.campaign(), &Vec::new()));
        prop_assert!(Store::verify(&table.folder()).is_ok());
    }

    #[test]
    fn food_and_water_are_conserved(litres in 0..40_u64, kilos in 0..20_u64, moves in prop::collection::vec(0..6_usize, 1..12)) {
        let mut table = Table::new(&[BRAM, YSA, "add Corin sup=0", &format!("stock water={litres}L food={kilos}kg")]);
        let lines = ["split Scouts ysa", "split Rear corin water=1L", "merge scouts party", "drink bram 700ml", "eat ysa 333g", "advance 1h"];
        moves.iter().for_each(|at| drop(table.attempt(lines[*at])));
        let taken = table.campaign().characters.iter().fold([0; 2], |sum, it| [sum[0] + it.today.water.taken.0, sum[1] + it.today.food.taken.0]);
        let held = stores(table.campaign());
        prop_assert_eq!([held[0] + taken[0], held[1] + taken[1]], [litres * 1000, kilos * 1000]);
        // Whatever is eaten by midnight has left the stores, and whatever is not is the deficit.
        table.run("advance to 0000 nonstop");
        let deficit: u64 = table.campaign().characters.iter().map(|it| it.hunger.deficit.0).sum();
        let beyond_need = taken[1].saturating_sub(1_500);
        prop_assert_eq!(kilos * 1000 - stores(table.campaign())[1] + deficit, 3 * 1_500 + beyond_need);
    }
}
