use proptest::prelude::*;
use veyrath::{
    campaign::{audience::Audience, view::MapView},
    exchange::json,
    rules::Duration,
};

use super::{land, with_rivals_at};
use crate::harness::{BRAM, Table, has, lacks, seeded};

#[test]
fn a_journey_takes_the_quickest_way_and_stops_at_each_place() {
    let mut table = land();
    table.says(
        "journey to tarn",
        "72 km to Tarn in 2 legs, due 13 Septar 1200",
    );
    table.says("advance 5d", "Stopped at 1200: Party reaches Ford");
    assert_eq!(
        json::campaign(table.campaign())["groups"][0]["place"],
        "Ford"
    );
    table.says("continue", "Stopped at 1200: Party arrives at Tarn");
}

#[test]
fn each_leg_has_its_own_mode_and_pays_its_fare() {
    let mut table = land();
    table.play(&["set bram purse=12", "set ysa purse=3"]);
    table.says(
        "journey to Tarn via Halt mode=horse",
        "96 km by horse to Halt, then 90 km by rail to Tarn",
    );
    table.run("advance 5d");
    table.says("continue", "Ysa cannot pay the fare of 5 sp");
    table.run("set ysa purse=5");
    table.says("continue", "5 sp each, 10 sp in all");
    assert_eq!(table.character("bram").vitals.purse.unwrap().sp, 7);
}

#[test]
fn they_can_turn_back_reroute_or_lose_distance_in_the_middle_of_a_road() {
    let mut table = land();
    table.play(&["journey to Ford", "advance 8h"]);
    assert!(json::campaign(table.campaign())["groups"][0]["place"].is_null());
    table.duplicate().says("journey back", "8 km to Kesh");
    table
        .duplicate()
        .says("journey distance=+12km", "28 km to Ford");
    table.duplicate().says(
        "journey to mill",
        "8 km on foot to Kesh, then 48 km on foot to Old Mill",
    );
    table.play(&["abandon", "advance 1h"]);
    table.says("journey to Ford", "16 km to Ford");
}

#[test]
fn a_journey_that_cannot_be_is_refused_in_one_line() {
    let mut table = land();
    table.run("place Isle");
    table.refuses("journey to Nowhere", "there is no place");
    table.refuses("journey to Isle", "no road leads from Kesh to Isle");
    table.refuses(
        "road Kesh Isle 5km route=trail mode=wagon",
        "cannot use a route of the kind trail",
    );
    table.refuses("journey to Ford mode=schooner", "cannot use Kesh – Ford");
    table.refuses("road Far Hill Low Wood 5km", "put `to` between them");
    table.refuses("place Kesh remove", "Party is at Kesh");
    table.says("journey to Nowhere distance=8km", "8 km to Nowhere");
}

#[test]
fn a_place_with_plenty_spares_their_stock() {
    let mut table = land();
    table.play(&[
        "place Kesh water=plenty food=plenty",
        "stock water=6L food=3kg",
        "advance 3d",
    ]);
    table.says("stock water=+0L", "6 L → 6 L");
    // A quarter of the Day is spent at Kesh.
    table.play(&["journey to Mill", "advance 1d nonstop"]);
    table.says("stock water=+0L", "2.25 L → 2.25 L");
}

#[test]
fn routes_stand_side_by_side_and_what_they_say_to_carry_is_enough() {
    let mut table = land();
    table.run("stock water=0L food=0kg");
    let routes = table.run("routes to Tarn");
    for part in [
        "1 via Ford",
        "via Old Mill",
        "via Halt",
        "5 sp each",
        "stock water=10L food=6kg",
    ] {
        has(&routes, part);
    }
    table.play(&["stock water=10L food=6kg", "journey to Tarn way=1"]);
    let digest = table.run("advance to 14 Septar 0000 nonstop");
    has(&digest, "arrives at Tarn");
    lacks(&digest, "short");
}

#[test]
fn the_clock_stops_once_when_groups_meet_and_the_players_hear_nothing_of_a_hidden_one() {
    let mut table = with_rivals_at("Ford");
    table.play(&["journey party to Ford", "journey rivals to Kesh"]);
    table.says("show", "24 km ahead, meeting 0900");
    table.says("advance 1d", "Stopped at 0900");
    lacks(&table.run("continue"), "meet");
    lacks(&table.exports(), "Rivals");
    assert_eq!(
        MapView::of(table.campaign(), Audience::Players)
            .groups
            .len(),
        1
    );
}

#[test]
fn a_pursuit_shows_its_gap_and_when_it_closes() {
    let mut table = with_rivals_at("Ford");
    table.play(&[
        "group rivals place=Kesh",
        "journey party to Mill",
        "advance 9h",
        "journey rivals to Mill mode=horse",
    ]);
    table.says("show", "12 km behind, meeting 1300");
    table.says("advance 1d", "Stopped at 1300");
}

#[test]
fn a_group_with_no_player_neither_warns_nor_stops_the_clock() {
    let mut table = with_rivals_at("Ford");
    table.play(&["stock rivals water=0L", "journey rivals to Tarn"]);
    lacks(&table.run("show"), "runs short");
    lacks(&table.run("advance 2d"), "Stopped");
}

#[test]
fn only_those_who_are_there_buy_or_merge() {
    let mut table = with_rivals_at("Ford");
    table.play(&["source Tarn stock=5", "source Pedlar stock=5 visited"]);
    table.refuses("buy tarn ysa=1", "out of reach of Ysa");
    table.refuses("haggle tarn -1", "out of reach");
    table.refuses(
        "merge rivals party",
        "Rivals is at Ford, and Party is at Kesh",
    );
    table.play(&[
        "buy pedlar ysa=1",
        "force buy tarn ysa=1",
        "force merge rivals party",
    ]);
    lacks(&table.run("show"), "Tarn");
    let digest = table.run("advance 6d nonstop");
    has(&digest, "Pedlar has");
    lacks(&digest, "Tarn has");
}

#[test]
fn the_players_map_holds_what_they_have_reached_or_been_shown() {
    let names = |table: &Table| -> Vec<String> {
        MapView::of(table.campaign(), Audience::Players)
            .places
            .into_iter()
            .map(|place| place.name)
            .collect()
    };
    let mut table = land();
    assert_eq!(names(&table), ["Kesh"]);
    table.play(&["reveal halt", "journey to Tarn"]);
    assert_eq!(names(&table), ["Kesh", "Tarn", "Halt"]);
    lacks(&table.exports(), "Ford");
}

#[test]
fn a_new_place_moves_no_other() {
    let mut table = land();
    let before = MapView::of(table.campaign(), Audience::Gm).places;
    table.play(&["place Isle", "road Ford Well 20km", "road Well Halt 70km"]);
    assert_eq!(
        MapView::of(table.campaign(), Audience::Gm).places[..before.len()],
        before
    );
}

#[test]
fn a_bare_journey_goes_on_from_a_place_named_on_the_way() {
    let mut table = Table::new(&[
        BRAM,
        "journey to Kesh distance=40km",
        "advance 8h",
        "group place=Wash",
    ]);
    table.says("show", "8/40 km");
}

proptest! {
#![proptest_config(seeded(12))]

#[test]
fn one_advance_equals_any_split_of_it(minutes in prop::collection::vec(1..900_i64, 1..8), mode in "foot|horse|mule") {
let mut whole = with_rivals_at("Tarn");
whole.play(&["place Kesh climate=desert water=plenty", "place Ford climate=coast", "place Tarn climate=tundra", "stock party water=20L", "temp party -8 from 13 Septar 0730 for 5h", "journey party to Tarn", &format!("journey rivals to Kesh via Ford mode={mode}")]);
let mut split = whole.duplicate();
let mut whole = whole.duplicate();

whole.run(&format!("advance {} nonstop", Duration::MINUTE * minutes.iter().sum()));
for part in minutes { split.run(&format!("advance {part}m nonstop")); }
prop_assert_eq!(whole.campaign(), split.campaign());
}
}

#[test]
fn those_who_are_lost_cannot_reroute_it_away() {
    let mut table = land();
    table.play(&["journey to Ford", "advance 9h", "journey distance=+30km"]);
    table.duplicate().says("journey back", "12 km to Kesh");
    table.says("journey to Ford", "36 km to Ford in 2 legs");
}

#[test]
fn a_mode_that_is_asked_for_picks_a_way_that_bears_it() {
    let mut table = land();
    table.run("road Kesh Ford distance=90km mode=rail another");
    table.says("journey to Ford", "Rail");
    table.says("journey to Ford mode=foot", "24 km to Ford (On Foot");
}

#[test]
fn what_a_hidden_group_does_shows_the_players_nothing() {
    let mut table = with_rivals_at("Ford");
    table.play(&[
        "source Xxmarket at=Ford stock=5",
        "set vane sup=0",
        "buy xxmarket vane=1",
        "add Xxthug kind=npc group=rivals",
    ]);
    lacks(&table.exports(), "Xx");
}

#[test]
fn a_way_through_a_place_does_not_double_back_for_a_quicker_road() {
    let mut table = Table::new(&[
        BRAM,
        "road Kesh Ford distance=40km",
        "road Ford Tarn distance=50km route=trail pace=poor",
        "road Kesh Tarn distance=140km mode=rail",
        "road Kesh Mine distance=10km",
        "group place=Kesh",
    ]);
    table.says("journey to Tarn via Ford", "90 km to Tarn in 2 legs");
    table.says("journey to Tarn via Mine", "160 km to Tarn in 3 legs");
}

#[test]
fn all_leaves_out_the_rivals_unless_they_are_named() {
    let mut table = Table::new(&[
        BRAM,
        "add Veshka kind=npc stamina=8",
        "split Rivals veshka",
        "damage all 2",
    ]);
    assert_eq!(table.character("veshka").vitals.stamina, 8);
    table.run("damage all, rivals 1");
    assert_eq!(table.character("bram").vitals.stamina, 5);
    assert_eq!(table.character("veshka").vitals.stamina, 7);
}

#[test]
fn a_group_in_which_everyone_rests_does_not_walk_on() {
    let mut table = Table::new(&[
        BRAM,
        "add Ysa",
        "journey to Tarn distance=90km",
        "next",
        "doing ysa rest",
        "advance 1h",
    ]);
    let covered = |table: &Table| table.campaign().groups[0].journey.as_ref().unwrap().covered;
    let before = covered(&table);
    assert!(before.0 > 0);
    table.play(&["doing bram rest", "next"]);
    assert_eq!(covered(&table), before);
}
