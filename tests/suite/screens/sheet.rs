//! The character sheet, for adding and for editing.

use crate::harness::{BRAM, Player, Table, lacks, strokes};

#[test]
fn a_character_from_paper_takes_few_keys_beside_their_text() {
    let keys = "A 'Marit Oss' Tab Tab '33434' '9' Tab 'nav3pers2surv2' Tab \
        'Compass mass=0.2kg' Enter '3 torches consumable' Enter 'Revolver dv=3 capacity=6' Enter \
        Tab '130' Enter";
    let mut gm = Player::at(Table::new(&[]));
    gm.press(keys);
    let typed = Table::new(&[
        "add \"Marit Oss\" str=3 agi=3 end=4 wil=3 int=4 stamina=9 purse=130 \
        skills=\"Navigation 3; Persuasion 2; Survival 2\" \
        items=\"Compass mass=0.2kg; 3 torches consumable; Revolver dv=3 capacity=6\"",
    ]);
    assert_eq!(gm.character("marit"), typed.character("marit"));

    let text: usize = keys.split('\'').skip(1).step_by(2).map(str::len).sum();
    assert_eq!(strokes(keys).len() - text, 10);
}

#[test]
fn skills_and_items_show_as_they_will_be_read() {
    let mut gm = Player::at(Table::new(&[]));
    gm.press("A 'Cor' Down Down 'ath2'").shows("Athletics 2");
    gm.press("Tab '3 torches mass=0.5kg consumable' Enter")
        .shows("×3")
        .shows("consumable");
}

#[test]
fn a_misspelt_skill_does_not_join_silently() {
    let mut gm = Player::at(Table::new(&[]));
    gm.press("A 'Cor' Down Down 'Atheltics2'")
        .shows("did you mean Athletics?");
    gm.press("Enter");
    assert_eq!(gm.last_entry_number(), 0);

    gm.press("Ctrl+u 'zit2'").shows("begins no skill");

    Table::new(&[]).says("add Cor skills=\"Atheltics 2\"", "Athletics");
}

#[test]
fn a_skill_is_changed_and_an_item_removed_in_one_step() {
    let mut gm = Player::at(Table::new(&[
        BRAM,
        "skill bram Stealth 1",
        "item bram Rope",
    ]));
    gm.press("e Down 3 Down Ctrl+x")
        .shows("removed")
        .press("Enter");
    assert_eq!(
        gm.character("bram").skills().collect::<Vec<_>>(),
        [("Stealth", 3)]
    );
    assert!(gm.character("bram").items.is_empty());
    gm.press("u");
    assert_eq!(gm.character("bram").items.len(), 1);
}

#[test]
fn the_timers_are_behind_one_key() {
    let mut gm = Player::at(Table::new(&[BRAM]));
    lacks(&gm.press("e").text(), "Shifts without rest");
    gm.press("Ctrl+t")
        .shows("Shifts without rest")
        .shows("Days with almost none");
    assert_eq!(gm.press("2 Enter").did(), "set Bram missed=2");
}

#[test]
fn one_esc_does_not_throw_a_sheet_away() {
    let mut gm = Player::at(Table::new(&[]));
    gm.press("A 'Cor' Tab Tab '33434' Esc").shows("Ratings");
    lacks(&gm.press("Esc").text(), "Ratings");
}

#[test]
fn enter_after_a_skill_goes_on_to_the_next_as_it_does_after_an_item() {
    let mut gm = Player::at(Table::new(&[]));
    gm.press(
        "A 'Cor' Down Down 'ath2' Enter 'ste1' Enter Tab '18 Cartridges ammunition' Enter Enter",
    );
    assert_eq!(gm.character("cor").skills().count(), 2);
    assert_eq!(gm.character("cor").items[0].name, "Cartridges");
}
