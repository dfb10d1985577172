use veyrath::{
    campaign::{audience::Audience, view::SceneView},
    exchange::json,
};

use super::{BANDIT, ambush};
use crate::harness::{BRAM, Table, YSA, has, lacks};

fn order(table: &Table) -> Vec<&str> {
    table
        .campaign()
        .actors()
        .map(|(_, character)| character.name())
        .collect()
}

fn acting(table: &Table) -> String {
    json::campaign(table.campaign())["scene"]["acting"]
        .as_str()
        .unwrap()
        .into()
}

#[test]
fn a_prepared_foe_appears_nowhere_and_foes_take_no_provisions() {
    let mut table = Table::new(&[BRAM, BANDIT, "stock water=9L"]);
    lacks(&table.run("show"), "Bandit");
    table.play(&["scene", "foe 6 bandits"]);
    assert_eq!(order(&table).len(), 7);
    assert_eq!(
        json::campaign(table.campaign())["characters"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    table.says("force advance 1d nonstop", "water 9 L → 6 L");
    lacks(&table.run("export roster secrets"), "Bandit");
}

#[test]
fn an_attack_spends_a_round_and_deals_dv_plus_mos_less_armour() {
    let mut table = ambush();
    table.says(
        "attack bram bandit1 armour 1 sixes 3",
        "damage 4 (DV 3 + MoS 2 − armour 1) (1/2 loaded)",
    );
    assert_eq!(table.character("bandit1").vitals.stamina, 1);
    table.says(
        "attack bram bandit2 sixes 0 safe",
        "misses Bandit 2 with Revolver (0/2 loaded)",
    );
    table.refuses("attack bram bandit2", "Revolver is empty");
    table.run("undo");
    assert_eq!(table.character("bram").items[1].loaded, 1);
}

#[test]
fn a_defence_makes_it_a_contest() {
    let mut table = ambush();
    table.says(
        "attack bram bandit1 sixes 2 vs agi sixes 1",
        "2–1, damage 4",
    );
    table.says("attack bram bandit2 sixes 1 vs 4 sixes 2", "misses");
}

#[test]
fn a_weapon_is_the_last_or_the_only_one_and_is_never_guessed() {
    let mut table = ambush();
    table.play(&["item ysa Knife dv=1 pool=agi", "item ysa Axe"]);
    table.says("attack ysa bandit1 sixes 1", "with Knife");
    table.refuses("attack ysa bandit1 with axe", "Axe has no pool");
    table.run("attack ysa bandit1 with axe str dv 2 sixes 1");
    table.says(
        "attack ysa bandit2 sixes 1",
        "with Axe: 1 success, damage 2",
    );
    table.run("item bram Sabre dv=2 pool=str");
    table.refuses("attack bram bandit2", "several weapons");
}

#[test]
fn the_order_is_typed_rolled_or_by_sides_and_starts_from_the_top() {
    let mut table = ambush();
    table.run("initiative bram=5 bandit1=7 ysa=5");
    assert_eq!(order(&table), ["Bandit 1", "Ysa", "Bram", "Bandit 2"]);
    assert_eq!(acting(&table), "Bandit 1");
    table.run("initiative sides foes");
    assert_eq!(order(&table), ["Bandit 1", "Bandit 2", "Ysa", "Bram"]);
    table.run("initiative 1d6+agi rolled 1 2 3 6");
    assert_eq!(order(&table), ["Bram", "Ysa", "Bandit 2", "Bandit 1"]);
    table.run("initiative ysa up");
    assert_eq!(acting(&table), "Ysa");
}

#[test]
fn the_turn_passes_over_foes_who_are_down_and_comes_back_to_those_who_wait() {
    let mut table = ambush();
    table.play(&["damage bandit1 5", "damage ysa 9"]);
    table.says("delay", "Bram waits, and Ysa is up");
    table.says("act", "Bandit 2 is up");
    table.says("act", "Bram is up");
    assert_eq!(table.run("act"), "Turn 2\nBram is up\n");
    assert_eq!(table.campaign().now.exact_time(), "0230:06");
    table.says("act bandit1", "Bandit 1 is up");
    table.says("act", "Bram is up");
}

#[test]
fn turns_are_real_time_and_a_scene_breaks_sleep() {
    let mut table = Table::new(&[BRAM, "damage bram 3", "advance 2h"]);
    table.says("scene", "Sleep or rest is broken");
    table.play(&[
        "foe Thug",
        "condition thug Dazed until=3 turns",
        "ignite bram torso",
    ]);
    table.says("turn", "burn");
    lacks(&table.run("turn"), "Dazed");
    table.says("turn", "Dazed");
    table.refuses("next", "still under way");
    table.play(&["scene end", "extinguish bram", "advance to 0600 nonstop"]);
    assert_eq!(table.character("bram").vitals.stamina, 5);
}

#[test]
fn a_scene_leaves_a_stopped_advance_waiting_and_halts_the_journey() {
    let mut table = Table::new(&[
        BRAM,
        "journey to Kesh distance=90km",
        "remind 7h ambush",
        "advance 12h",
        "scene",
        "turn",
        "turn",
    ]);
    assert_eq!(
        table.campaign().groups[0]
            .journey
            .as_ref()
            .unwrap()
            .covered
            .0,
        4_000
    );
    table.run("scene end");
    table.says("continue", "1200");
}

#[test]
fn movement_past_half_agi_takes_the_action_and_past_agi_is_refused() {
    let mut table = ambush();
    table.play(&["move bandit1 at 5"]);
    table.refuses("move bram to bandit1", "can move 3 hexes in a Turn, not 5");
    lacks(&table.run("move bram +1"), "Action");
    table.says("move bram +1", "takes their Action");
    table.refuses("attack bram bandit1", "spent their Action");
    table.says("scene", "30 m");
    table.says("pursuit bandit1 foot vs bram foot", "30 m apart");
}

#[test]
fn the_players_see_a_foe_once_it_acts_and_never_its_numbers() {
    let seen = |table: &Table| {
        SceneView::of(table.campaign(), Audience::Players)
            .unwrap()
            .actors
    };
    let mut table = ambush();
    assert_eq!(seen(&table).len(), 2);
    table.play(&[
        "attack bram bandit1 sixes 1",
        "attack bandit1 ysa sixes 1",
        "roll bandit1 agi",
    ]);
    let bandit = seen(&table).remove(2);
    assert_eq!((bandit.state, bandit.figures), ("badly hurt", None));

    table.run("scene end");
    let story = table.run("export log");
    has(&story, "Bram hits Bandit 1");
    for secret in ["Bandit 2", "5 → 2", "Bandit 1 hits Ysa with Rifle:"] {
        lacks(&story, secret);
    }
}

#[test]
fn the_end_is_one_summary_and_the_gear_is_loot() {
    let mut table = ambush();
    table.play(&[
        "foe bandit",
        "attack bram bandit1 sixes 3",
        "attack bandit2 bram sixes 1",
        "flee bandit2",
        "attack bram \"Bandit 3\" sixes 0 safe",
        "keep bandit3",
        "turn",
        "act",
    ]);
    table.says("scene end", "Ambush ends after 2 Turns: Bram and Ysa against Bandit ×3. Fell: Bandit 1. Fled: Bandit 2. Cost: Bram 3 Stamina and 2 shots");
    assert_eq!(table.campaign().characters.len(), 3);
    table.says("loot ysa rifle", "Ysa takes Rifle ×1");
    table.refuses("loot ysa", "no loot");
}

#[test]
fn anyone_can_join_late_or_change_side_and_several_are_hit_at_once() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "split Away ysa",
        "scene group=party",
        "foe Wolf count=3",
    ]);
    assert_eq!(order(&table).len(), 4);
    table.play(&[
        "enter ysa",
        "enter wolf1 party",
        "damage foes 1",
        "condition wolves Blinded",
    ]);
    assert_eq!(table.character("wolf1").vitals.stamina, 6);
    assert_eq!(table.character("wolf2").vitals.stamina, 5);
    assert_eq!(table.character("wolf1").afflictions.conditions.len(), 1);
}

#[test]
fn a_scene_survives_a_restart() {
    let mut table = ambush();
    table.play(&[
        "initiative 1d6+agi each",
        "attack bram bandit1 vs agi",
        "move ysa +1",
        "act",
    ]);
    assert_eq!(table.reopen().unwrap().campaign(), table.campaign());
    table.says("again", "Bandit 1");
    table.game.store.settle().unwrap();
    assert_eq!(table.reopen().unwrap().campaign(), table.campaign());
}

#[test]
fn reverting_the_first_attack_on_a_foe_leaves_them_seen() {
    let mut table = ambush();
    table.run("attack bram bandit1 sixes 0 safe");
    let first = table.reopen().unwrap().last();
    table.run("attack ysa bandit1 str dv 1 sixes 1");
    let reply = table.run(&format!("revert #{first}"));
    has(&reply, "scene Bram has attacked yes → no");
    assert!(!table.character("bandit1").sheet.hidden);
}

#[test]
fn the_story_has_a_foes_attack_and_none_of_its_figures_even_once_kept() {
    let mut table = ambush();
    table.play(&[
        "damage bandit1 1",
        "keep bandit1",
        "attack bandit1 bram sixes 2",
    ]);
    let chronicle = table.run("export log");
    has(&chronicle, "Bandit 1 hits Bram with Rifle");
    lacks(&chronicle, "DV 3");
}

#[test]
fn an_empty_weapon_is_told_to_reload() {
    let mut table = ambush();
    table.run("attack bandit1 bram sixes 0 safe");
    table.refuses("attack bandit1 bram", "`reload` it");
    table.says("reload bandit1", "reloads Rifle");
}

#[test]
fn a_foe_who_was_never_seen_leaves_no_loot_and_an_unplayed_turn_is_not_counted() {
    let mut table = ambush();
    table.play(&["fall bandit1 6 helpless", "turn"]);
    let end = table.run("scene end");
    has(&end, "after 1 Turn");
    has(&end, "Rifle ×1");
}

#[test]
fn repeating_the_attack_of_a_kept_foe_is_as_public_as_the_first() {
    let mut table = ambush();
    table.play(&[
        "damage bandit1 1",
        "keep bandit1",
        "attack bandit1 bram with none str dv 1 sixes 1",
        "again",
    ]);
    let chronicle = table.run("export log");
    let attacks = chronicle.matches("Bandit 1 hits Bram").count()
        + chronicle.matches("Bandit 1 misses Bram").count();
    assert_eq!(attacks, 2);
}
