//! Broken rest, absence, smoke, the limits of a mode, animals, rejoining and reminders.

use veyrath::rules::{Grams, Metres, Millilitres, food::HungerTier};

use crate::harness::Table;

fn pair(lines: &[&str]) -> Table {
    let mut table = Table::new(&["add Bram", "add Ysa"]);
    table.play(lines);
    table
}

fn stamina(table: &Table, name: &str) -> u8 {
    table.character(name).vitals.stamina
}

fn covered(table: &Table) -> Metres {
    table.campaign().groups[0].journey.as_ref().unwrap().covered
}

fn marching_order(table: &Table) -> Vec<&str> {
    table
        .campaign()
        .roster()
        .map(|member| member.name())
        .collect()
}

#[test]
fn damage_a_push_or_a_burn_breaks_sleep() {
    for line in [
        "damage bram 1",
        "roll bram str push 1",
        "burn bram torso rating=2",
    ] {
        let mut table = pair(&["set bram stamina=2", "advance 2h"]);
        table.says(line, "broken");
        let before = stamina(&table, "bram");
        table.run("next");
        assert_eq!(stamina(&table, "bram"), before, "{line}");
    }
}

#[test]
fn damage_before_time_has_moved_leaves_the_rest_whole() {
    let table = pair(&["damage bram 4", "next"]);
    assert_eq!(stamina(&table, "bram"), 5);
}

#[test]
fn the_gm_can_count_a_broken_shift_anyway() {
    let table = pair(&["advance 2h", "damage bram 4", "rested bram", "next"]);
    assert_eq!(stamina(&table, "bram"), 5);
}

#[test]
fn part_of_a_shift_is_no_rest() {
    let newcomer = pair(&[
        "advance 5h",
        "add Ann stamina=9",
        "set ann stamina=1",
        "advance 1h",
    ]);
    assert_eq!(stamina(&newcomer, "ann"), 1);

    let returned = pair(&[
        "set bram stamina=1 absent=yes",
        "advance 5h",
        "set bram absent=no",
        "advance 1h",
    ]);
    assert_eq!(stamina(&returned, "bram"), 1);

    let skipped = pair(&["set bram stamina=1", "date 12 Septar 0500", "advance 1h"]);
    assert_eq!(stamina(&skipped, "bram"), 1);
}

#[test]
fn a_whole_shift_after_an_absence_is_rest() {
    let table = pair(&[
        "advance 8h",
        "set bram stamina=1 absent=yes",
        "advance 16h",
        "set bram absent=no",
        "next",
    ]);
    assert_eq!(stamina(&table, "bram"), 4);
}

#[test]
fn timers_stand_still_for_the_absent() {
    let mut table = pair(&["burn bram torso rating=1", "condition bram Dazed until=2h"]);
    let time_left = |table: &Table| -> Vec<_> {
        let timers = table.character("bram").timers();
        timers.map(|timer| timer - table.campaign().now).collect()
    };
    let before = time_left(&table);
    table.play(&["set bram absent=yes", "advance 15d", "set bram absent=no"]);
    assert_eq!(before.len(), 2);
    assert_eq!(time_left(&table), before);
}

#[test]
fn parts_of_a_minute_in_smoke_add_up() {
    let table = pair(&["smoke bram 30s"; 4]);
    assert_eq!(stamina(&table, "bram"), 4);
}

#[test]
fn a_minute_in_clean_air_clears_the_smoke() {
    let mut table = pair(&["smoke bram 30s", "advance 1m", "smoke bram 30s"]);
    assert_eq!(stamina(&table, "bram"), 6);
    table.play(&["advance 30s", "smoke bram 30s"]);
    assert_eq!(stamina(&table, "bram"), 5);
}

#[test]
fn pressing_on_keeps_to_a_mounts_daily_shifts() {
    let mut table = pair(&["journey to Kesh distance=900km mode=horse"]);
    table.says("moving yes", "in place of Shift 3");
    table.run("advance 12h");
    table.refuses("moving yes", "only 2 Shifts a Day");
    table.run("advance to 0000");
    assert_eq!(covered(&table), Metres(84_000));

    table.play(&[
        "advance 18h nonstop",
        "force moving yes",
        "advance 6h nonstop",
    ]);
    assert_eq!(covered(&table), Metres(210_000));
}

#[test]
fn nobody_pedals_over_three_times_their_capacity() {
    let ride = "journey to Kesh distance=900km mode=bicycle";
    pair(&["item bram Anvil mass=200kg"]).refuses(ride, "76 kg over three times");
    pair(&["stock water=400L"]).refuses(ride, "over three times");

    let loaded_later = pair(&[ride, "item bram Anvil mass=200kg", "advance 12h nonstop"]);
    assert_eq!(covered(&loaded_later), Metres(0));
}

#[test]
fn hunger_thresholds_scale_with_the_need() {
    let mut table = Table::new(&["add Dobbin kind=animal food=8kg", "stock food=0kg"]);
    let tier = |table: &Table| {
        table
            .character("dobbin")
            .hunger_tier(&table.campaign().rules)
    };
    table.run("advance 2d nonstop");
    assert_eq!(tier(&table), None);
    table.run("advance 1d nonstop");
    assert_eq!(tier(&table), Some(HungerTier::Hungry));
}

#[test]
fn a_preset_animal_draws_water_and_feed_unless_it_grazes() {
    let mut table = Table::new(&[
        "add Burdock kind=animal like=mule",
        "stock water=50L food=10kg",
        "advance 1d",
        "set burdock grazes=yes",
        "advance 1d",
    ]);
    let stores = &table.campaign().groups[0].stores;
    assert_eq!(stores.water.amount(), Some(Millilitres(10_000)));
    assert_eq!(stores.food.amount(), Some(Grams(3_000)));

    table.says("advance 5d", "short of water");
    table.says("continue", "the GM's call");
    assert_eq!(table.character("burdock").thirst.tier, None);
}

#[test]
fn a_preset_is_for_animals_and_gives_way_to_what_is_typed() {
    let mut table = pair(&["add Dobbin like=horse food=8kg"]);
    let sheet = &table.character("dobbin").sheet;
    assert_eq!(sheet.food, Grams(8_000));
    assert_eq!(sheet.fluid, Millilitres(30_000));
    table.refuses("set bram like=mule", "not an animal");
}

#[test]
fn buying_for_all_buys_for_the_party_only() {
    for line in ["buy kesh all", "buy kesh all=1"] {
        let table = pair(&[
            "add Spy hidden",
            "set all sup=0",
            "split Ambush spy",
            "source Kesh level=5",
            "source Kesh stock=12",
            line,
        ]);
        assert_eq!(table.character("spy").vitals.sup, 0);
        assert!(table.character("bram").vitals.sup > 0);
    }
}

#[test]
fn those_who_rejoin_get_back_their_jobs_and_places() {
    for rejoin in ["merge Scouts Party", "merge Party Scouts", "join ysa party"] {
        let table = pair(&["add Cal", "navigator ysa", "split Scouts ysa", rejoin]);
        let ysa = table.character("ysa").id;
        assert_eq!(marching_order(&table), ["Bram", "Ysa", "Cal"], "{rejoin}");
        assert_eq!(table.campaign().groups[0].navigator, Some(ysa), "{rejoin}");
    }
}

#[test]
fn places_are_kept_whoever_comes_back_first() {
    let table = pair(&[
        "add Cal",
        "split Scouts ysa",
        "split Rear cal",
        "merge Scouts Party",
        "merge Rear Party",
    ]);
    assert_eq!(marching_order(&table), ["Bram", "Ysa", "Cal"]);
}

#[test]
fn a_job_that_was_filled_meanwhile_is_not_given_back() {
    let table = pair(&[
        "navigator ysa",
        "split Scouts ysa",
        "navigator bram",
        "merge Scouts Party",
    ]);
    let bram = table.character("bram").id;
    assert_eq!(table.campaign().groups[0].navigator, Some(bram));
}

#[test]
fn a_reminder_fires_again_after_the_date_goes_back() {
    for reminder in ["remind 2h bell", "remind 2h bell every=1d"] {
        let mut table = pair(&[reminder, "advance 3d nonstop", "date 12 Septar 0100"]);
        table.says("advance 2h", "Reminder: bell");
    }
}
