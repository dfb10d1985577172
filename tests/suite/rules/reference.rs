//! The rules reference and house rules.

use veyrath::{pages::reference::TOPICS, store::Access};

use crate::harness::{BRAM, Table, lacks};

#[test]
fn every_topic_has_all_its_figures() {
    let mut table = Table::new(&[]);
    for topic in TOPICS.iter() {
        let page = table.run(&format!("rules {}", topic.title));
        assert!(page.starts_with(&topic.title), "{page}");
        lacks(&page, "{");
    }
}

#[test]
fn the_reference_follows_a_house_rule_and_its_undo() {
    let mut table = Table::new(&["house stripped_interval 12h"]);
    table.says("rules heat", "intervals to 12h");
    table.run("undo");
    table.says("rules heat", "intervals to 16h");
}

#[test]
fn nonsense_is_not_a_house_rule() {
    let mut table = Table::new(&[]);
    table.refuses("house stripped_interval 0h", "from 1m");
    table.refuses("house check_dc 21", "face of check_die");
    table.refuses("house rate_foot 0km", "travel rate");
    table.refuses("house level_1 d7/d6", "d7");
}

#[test]
fn saved_house_rules_reach_new_campaigns() {
    let mut table = Table::new(&[BRAM, "house level_3 d12/d4", "house save"]);
    table.game.library.create("Next", None).unwrap();
    table.game.store = table.game.library.open("Next", Access::Write).unwrap();
    table.says("source Kesh level=3", "d12/d4");
}
