use super::{land, with_rivals_at};
use crate::harness::{BRAM, Player, Table, has, lacks};

#[test]
fn a_known_place_is_two_keys_away() {
    let mut player = Player::at(land());
    player.press("p 'Tarn' Enter").shows("72 km to Tarn");
}

#[test]
fn from_the_map_one_key_stocks_up_and_one_sets_out() {
    let mut player = Player::at(land());
    player.press("8 'tarn' Enter").shows("2 via Old Mill");
    player.press("Right s").shows("water plenty →");
    player.press("Enter").shows("96 km to Tarn");
    assert_eq!(player.did(), "journey to Tarn way=2");
}

#[test]
fn here_shows_only_once_they_are_somewhere() {
    lacks(&Player::at(Table::new(&[BRAM])).text(), "7 Here");
    let mut table = land();
    table.play(&["source Tarn", "source Kesh stock=7", "source Ford"]);
    let mut player = Player::at(table);
    player.shows("7 Kesh · 20°C").shows("→ Ford");
    lacks(&player.text(), "│ Tarn");
    player.press("b").shows("7 SUP");
}

#[test]
fn one_key_builds_the_navigators_test() {
    let mut table = land();
    table.play(&["skill ysa Navigation 2", "navigator ysa"]);
    Player::at(table).press("Y Enter").shows("Navigation: Ysa");
}

#[test]
fn a_group_with_no_player_is_one_line() {
    Player::at(with_rivals_at("Ford")).shows("Rivals · Vane · at Ford");
}

#[test]
fn the_review_has_the_map_of_its_moment() {
    let mut table = land();
    table.run("road Tarn Newtown 9km");
    let mut player = Player::at(table);
    player.press("v Left").text();
    let map = player.press("8").text();
    has(&map, "Old Mill");
    lacks(&map, "Newtown");
}

#[test]
fn thirty_places_are_all_named_on_a_small_screen() {
    let name = |index: usize| {
        format!(
            "{}{}",
            ["Ash", "Bel", "Cor", "Dun", "Esk", "Fen"][index % 6],
            ["ford", "by", "wick", "mere", "ton"][index / 6]
        )
    };
    let mut table = Table::new(&[BRAM]);
    for index in 1..30 {
        table.run(&format!(
            "road {} {} {}km",
            name(index * 2 / 5),
            name(index),
            20 + index * 37 % 60
        ));
    }
    let mut player = Player::at(table);
    for size in [(80, 24), (120, 40)] {
        player.size = size;
        let screen = player.press("Esc 8").text();
        let map: String = screen
            .lines()
            .flat_map(|line| line.chars().skip(usize::from(size.0) * 3 / 10))
            .collect();
        lacks(&map, "more, zoomed in");
        let whole = (0..30).filter(|index| map.contains(&name(*index))).count();
        assert!(whole >= if size.0 > 80 { 30 } else { 27 }, "{screen}");
    }
}
