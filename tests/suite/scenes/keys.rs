use super::{BANDIT, ambush};
use crate::harness::{BRAM, Player, Table, has};

#[test]
fn an_attack_is_three_keys_with_the_odds_shown_first() {
    let mut player = Player::at(ambush());
    player.press("a").shows("Hits 42.1%, DV 3");
    player
        .press("d")
        .shows("Bram attacks Bandit 2 with Revolver");
    player.press("Enter");
    assert_eq!(player.character("bram").items[1].loaded, 1);
}

#[test]
fn with_the_players_sixes_it_is_five() {
    let mut player = Player::at(ambush());
    player.press("a c d 2 Enter");
    assert_eq!(player.character("bandit1").vitals.stamina, 1);
}

#[test]
fn a_defence_armour_and_pushing_are_at_hand() {
    let mut player = Player::at(ambush());
    player.press("a c p o v").shows("Defence");
    player.press("d 3 Enter 1 Enter");
    assert_eq!(player.character("bandit1").vitals.stamina, 1);
    assert_eq!(player.character("bram").vitals.stamina, 7);
}

#[test]
fn one_key_starts_a_scene_and_three_bring_in_six_foes() {
    let mut player = Player::at(Table::new(&[BRAM, BANDIT]));
    player.press("E F 'bandit' Tab '6' Enter").shows("Bandit 6");
    player.press("n").shows("2 Bandit 1");
    player.press("n E").shows("Rifle");
    assert_eq!(player.campaign().characters.len(), 1);
}

#[test]
fn twelve_actors_show_at_80_by_24() {
    let mut table = ambush();
    table.play(&["foe bandit count=8 hex=4", "initiative agi"]);
    let mut player = Player::at(table);
    player.size = (80, 24);
    let screen = player.text();
    for number in 1..=10 {
        has(&screen, &format!("Bandit {number} "));
    }
    has(&screen, "Revolver 2/2");
    has(&screen, "Ysa");
}

/// Everyone attacks in every Turn, and two of the five roll their own dice.
#[test]
fn five_against_six_for_four_turns_takes_under_250_keys() {
    let mut table =
        Table::new(&[r#"foe Bandit stamina=40 items="Rifle dv=1 pool=agi capacity=5""#]);
    for name in ["Ann", "Bo", "Cy", "Di", "Ed"] {
        table.run(&format!(
            r#"add {name} stamina=40 items="Gun dv=1 pool=agi capacity=6 loaded=6""#
        ));
    }
    let mut player = Player::at(table);
    player.press("E F 'bandit' Tab '6' Enter O Enter");
    let mut keys = 6;

    for _ in 0..4 * 11 {
        let campaign = player.campaign();
        let name = campaign.name(campaign.scene.as_ref().unwrap().acting.unwrap());
        let turn = if ["Ann", "Bo"].contains(&name) {
            "a Enter d 1 Enter n"
        } else {
            "a Enter Enter n"
        };
        keys += turn.split(' ').count();
        player.press(turn);
    }
    player.shows("Turn 5").press("E").shows("4 shots");
    assert_eq!(keys + 1, 199);
}

#[test]
fn foes_with_only_a_name_are_asked_for_a_pool_and_a_dv_once() {
    let mut player = Player::at(Table::new(&[BRAM, "scene", "foe Thug count=2", "act"]));
    player.press("a a 2 0 3 d 1 Enter");
    assert_eq!(player.character("bram").vitals.stamina, 5);
    player.press("n a a d 2 Enter");
    assert_eq!(player.character("bram").vitals.stamina, 1);
}
