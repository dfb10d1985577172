//! Groups, jobs, loads and journeys.

use crate::harness::{BRAM, Table, YSA, lacks};

#[test]
fn encumbrance_begins_strictly_over_each_multiple_of_capacity() {
    let mut table = Table::new(&[BRAM]);
    table.says(
        "sheet bram",
        "36 kg, or 54 kg with a backpack; deadlift 300 kg",
    );
    let loads = [
        ("36kg", "3 dice"),
        ("36.1kg", "2 dice"),
        ("72kg", "2 dice"),
        ("72.1kg", "1 die"),
    ];
    for (mass, pool) in loads {
        table.run(&format!("item bram Load mass={mass}"));
        table.says("odds bram str", &format!("= {pool}"));
        table.says("odds bram int", "INT 3 = 3 dice");
    }
    table.run("item bram Load mass=108.1kg");
    table.refuses("journey to Kesh distance=10km", "Bram");
}

#[test]
fn a_heavy_load_halves_the_groups_pace_and_costs_stamina() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "item bram Load mass=40kg",
        "journey to Kesh distance=100km shifts=1",
    ]);
    table.says("next", "loses 1 Stamina to the load");
    table.says("show", "12/100 km");
}

#[test]
fn arrival_stops_the_clock_and_passengers_sleep_on_the_way() {
    let mut table = Table::new(&[
        BRAM,
        "set bram stamina=1",
        "journey to Kesh distance=360km mode=rail",
    ]);
    table.says("advance 1d", "Stopped at 0800: Party arrives at Kesh");
    assert_eq!(table.character("bram").vitals.stamina, 4);
}

#[test]
fn a_route_that_the_mode_cannot_use_is_refused() {
    let mut table = Table::new(&[BRAM]);
    table.refuses("journey to Kesh distance=50km mode=rail route=open", "Rail");
    table.refuses("journey to Kesh distance=50km mode=zeppelin", "zeppelin");
}

#[test]
fn splitting_divides_provisions_and_merging_returns_them() {
    let mut table = Table::new(&[BRAM, YSA, "stock water=50L food=12kg"]);
    table.refuses("split Scouts ysa water=60L", "50 L");
    table.says("split Scouts ysa", "water 20 L and food 6 kg");
    table.run("merge scouts");
    table.says("show", "50 L");
}

#[test]
fn animals_take_provisions_before_people_do() {
    let mut table = Table::new(&[
        BRAM,
        "add Mule kind=animal capacity=90kg",
        "stock water=100L",
    ]);
    table.says("sheet mule", "provisions 90 kg");
    table.says("sheet bram", "provisions 10 kg");
}

#[test]
fn removing_the_navigator_leaves_the_job_vacant() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "add Mule kind=animal",
        "navigator bram",
        "leader bram",
        "handler mule bram",
        "porter bram",
        "remove bram",
    ]);
    let group = &table.campaign().groups[0];
    assert_eq!(group.navigator, None);
    assert_eq!(group.leader, None);
    assert_eq!(table.character("mule").sheet.handler, None);
    lacks(&table.run("show"), "navigator");
}

#[test]
fn the_rota_warns_of_an_unwatched_shift_and_of_no_sleep() {
    let mut table = Table::new(&[BRAM, YSA, "watch bram 1"]);
    table.says("show", "Shift 4 is unwatched");
    table.says("show", "No sleep for Bram");
    table.play(&["routine bram rest work work sleep", "watch ysa 4"]);
    lacks(&table.run("show"), "!");
}

#[test]
fn a_group_that_cannot_move_pays_nothing_for_travel() {
    let table = Table::new(&[
        BRAM,
        "journey to Kesh distance=100km",
        "item bram Box mass=200kg",
        "advance 18h",
    ]);
    assert_eq!(table.character("bram").vitals.stamina, 8);
}

#[test]
fn a_handcart_takes_the_provisions() {
    let mut table = Table::new(&[
        BRAM,
        "stock water=110L",
        "journey to Kesh distance=18km mode=handcart",
    ]);
    table.says("sheet bram", "provisions 10 kg");
}

#[test]
fn provisions_last_only_if_they_cover_the_day_of_arrival() {
    let mut table = Table::new(&[BRAM, "journey to Kesh distance=60km"]);
    let cases = [
        ("2L", "water runs out first, on 12 Septar"),
        ("3L", "water runs out on the Day of arrival"),
        ("6L", "provisions last"),
    ];
    for (water, verdict) in cases {
        table.run(&format!("stock water={water}"));
        table.says("show", verdict);
    }
}
