//! Groups, jobs, loads and journeys.

use crate::harness::{BRAM, Table, YSA, lacks};

#[test]
fn encumbrance_begins_strictly_over_each_multiple_of_capacity() {
    let mut t = Table::new(&[BRAM]);
    t.says(
        "sheet bram",
        "36 kg, or 54 kg with a backpack; deadlift 300 kg",
    );
    for (mass, pool) in [
        ("36kg", "3 dice"),
        ("36.1kg", "2 dice"),
        ("72kg", "2 dice"),
        ("72.1kg", "1 die"),
    ] {
        t.run(&format!("item bram Load mass={mass}"));
        t.says("odds bram str", &format!("= {pool}"));
        t.says("odds bram int", "INT 3 = 3 dice");
    }
    t.run("item bram Load mass=108.1kg");
    t.refuses("journey to Kesh distance=10km", "Bram");
}

#[test]
fn a_heavy_load_halves_the_groups_pace_and_costs_stamina() {
    let mut t = Table::new(&[
        BRAM,
        YSA,
        "item bram Load mass=40kg",
        "journey to Kesh distance=100km shifts=1",
    ]);
    t.says("next", "loses 1 Stamina to the load");
    t.says("show", "12/100 km");
}

#[test]
fn arrival_stops_the_clock_and_passengers_sleep_on_the_way() {
    let mut t = Table::new(&[
        BRAM,
        "set bram stamina=1",
        "journey to Kesh distance=360km mode=rail",
    ]);
    t.says("advance 1d", "Stopped at 0800: Party arrives at Kesh");
    assert_eq!(t.character("bram").vitals.stamina, 4);
}

#[test]
fn a_route_that_the_mode_cannot_use_is_refused() {
    let mut t = Table::new(&[BRAM]);
    t.refuses("journey to Kesh distance=50km mode=rail route=open", "Rail");
    t.refuses("journey to Kesh distance=50km mode=zeppelin", "zeppelin");
}

#[test]
fn splitting_divides_provisions_and_merging_returns_them() {
    let mut t = Table::new(&[BRAM, YSA, "stock water=50L food=12kg"]);
    t.refuses("split Scouts ysa water=60L", "50 L");
    t.says("split Scouts ysa", "water 20 L and food 6 kg");
    t.run("merge scouts");
    t.says("show", "50 L");
}

#[test]
fn animals_take_provisions_before_people_do() {
    let mut t = Table::new(&[
        BRAM,
        "add Mule kind=animal capacity=90kg",
        "stock water=100L",
    ]);
    t.says("sheet mule", "provisions 90 kg");
    t.says("sheet bram", "provisions 10 kg");
}

#[test]
fn removing_the_navigator_leaves_the_job_vacant() {
    let mut t = Table::new(&[
        BRAM,
        YSA,
        "add Mule kind=animal",
        "navigator bram",
        "leader bram",
        "handler mule bram",
        "porter bram",
        "remove bram",
    ]);
    assert_eq!(
        (
            t.campaign().groups[0].navigator,
            t.campaign().groups[0].leader,
            t.character("mule").sheet.handler
        ),
        (None, None, None)
    );
    lacks(&t.run("show"), "navigator");
}

#[test]
fn the_rota_warns_of_an_unwatched_shift_and_of_no_sleep() {
    let mut t = Table::new(&[BRAM, YSA, "watch bram 1"]);
    t.says("show", "Shift 4 is unwatched");
    t.says("show", "No sleep for Bram");
    t.play(&["routine bram rest work work sleep", "watch ysa 4"]);
    lacks(&t.run("show"), "!");
}

#[test]
fn a_group_that_cannot_move_pays_nothing_for_travel() {
    let t = Table::new(&[
        BRAM,
        "journey to Kesh distance=100km",
        "item bram Box mass=200kg",
        "advance 18h",
    ]);
    assert_eq!(t.character("bram").vitals.stamina, 8);
}

#[test]
fn a_handcart_takes_the_provisions() {
    Table::new(&[
        BRAM,
        "stock water=110L",
        "journey to Kesh distance=18km mode=handcart",
    ])
    .says("sheet bram", "provisions 10 kg");
}

#[test]
fn provisions_last_only_if_they_cover_the_day_of_arrival() {
    let mut t = Table::new(&[BRAM, "journey to Kesh distance=60km"]);
    for (water, verdict) in [
        ("2L", "water runs out first, on 12 Septar"),
        ("3L", "water runs out on the Day of arrival"),
        ("6L", "provisions last"),
    ] {
        t.run(&format!("stock water={water}"));
        t.says("show", verdict);
    }
}
