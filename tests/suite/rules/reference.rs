//! The rules reference and house rules.

use veyrath::pages::reference::TOPICS;

use crate::harness::{BRAM, Table, lacks};

#[test]
fn every_topic_has_all_its_figures() {
    let mut t = Table::new(&[]);
    for topic in TOPICS.iter() {
        let page = t.run(&format!("rules {}", topic.title));
        assert!(page.starts_with(&topic.title), "{page}");
        lacks(&page, "{");
    }
}

#[test]
fn the_reference_follows_a_house_rule_and_its_undo() {
    let mut t = Table::new(&["house stripped_interval 12h"]);
    t.says("rules heat", "intervals to 12h");
    t.run("undo");
    t.says("rules heat", "intervals to 16h");
}

#[test]
fn nonsense_is_not_a_house_rule() {
    let mut t = Table::new(&[]);
    t.refuses("house stripped_interval 0h", "from 1m");
    t.refuses("house check_dc 21", "face of check_die");
    t.refuses("house rate_foot 0km", "travel rate");
    t.refuses("house level_1 d7/d6", "d7");
}

#[test]
fn saved_house_rules_reach_new_campaigns() {
    let mut t = Table::new(&[BRAM, "house level_3 d12/d4", "house save"]);
    t.game.library.create("Next", None).unwrap();
    t.game.store = t
        .game
        .library
        .open("Next", veyrath::store::Access::Write)
        .unwrap();
    t.says("source Kesh level=3", "d12/d4");
}
