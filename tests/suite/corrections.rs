//! The GM corrects an entry, long after it was made.

use crate::harness::{BRAM, Player, Table, YSA, has, lacks};

fn with_later_steps(lines: &[&str]) -> Table {
    let mut table = Table::new(lines);
    for n in 0..10 {
        table.run(&format!("note later {n}"));
    }
    table
}

#[test]
fn hide_and_reveal_are_steps_that_can_be_undone() {
    let mut table = with_later_steps(&[BRAM, "note the duke lies", "secret note the well is dry"]);
    table.play(&["hide #2", "reveal 3"]);
    let recap = table.run("export recap");
    lacks(&recap, "duke");
    has(&recap, "well is dry");
    table.says("log duke", "(hidden) the duke lies");

    table.play(&["undo", "undo"]);
    let recap = table.run("export recap");
    has(&recap, "duke");
    lacks(&recap, "well is dry");
}

#[test]
fn revealing_a_record_brings_out_its_reports_but_not_the_secret_ones() {
    let mut table = Table::new(&[
        BRAM,
        "add Odo hidden",
        "roll odo agi for the wall",
        "secret roll odo agi for the purse",
        "source Kesh",
    ]);
    table.refuses("reveal 3", "reveal Odo first");
    table.play(&["reveal odo", "reveal kesh"]);
    let recap = table.exports();
    has(&recap, "The wall");
    has(&recap, "Kesh");
    lacks(&recap, "purse");
    table.play(&["hide odo", "hide kesh"]);
    lacks(&table.exports(), "Odo");
    lacks(&table.exports(), "Kesh");
}

#[test]
fn strike_leaves_the_state_and_amend_changes_only_words() {
    let mut table = with_later_steps(&[
        BRAM,
        "roll bram 1 push 1 for luck rolled 6 6",
        "note they meet the smyth",
    ]);
    let stamina = table.character("bram").vitals.stamina;
    table.play(&["strike 2", "amend #3 they meet the smith"]);
    assert_eq!(table.character("bram").vitals.stamina, stamina);
    table.says("log kind=roll", "(struck)");
    lacks(&table.run("stats"), "100");
    let recap = table.run("export recap secrets");
    lacks(&recap, "Luck");
    lacks(&recap, "smyth");
    has(&recap, "they meet the smith");
    table.run("reveal 2");
    table.says("export recap", "Luck");
}

#[test]
fn revert_gives_a_count_the_opposite_change_within_its_bounds() {
    let mut table = Table::new(&[
        BRAM,
        "set bram purse=10",
        "item bram Rope qty=5",
        "stock water=20L",
        "damage bram 3",
        "set bram purse=4 str=4",
        "item bram rope qty=3",
        "stock water=15L",
    ]);
    table.play(&[
        "damage bram 1",
        "set bram purse=5",
        "item bram rope qty=2",
        "stock water=14L",
    ]);
    table.says("revert 5", "stamina 4 → 7");
    table.says("revert 6", "5 sp → 11 sp");
    table.says("revert 7", "qty 2 → 4");
    table.says("revert 8", "14 L → 19 L");
    assert_eq!(table.character("bram").sheet.str, 3);
    table.run("set bram stamina=8");
    table.run("revert 9");
    assert_eq!(table.character("bram").vitals.stamina, 8);
    table.refuses("revert 9", "already");
}

#[test]
fn revert_names_the_entry_that_has_changed_a_field_since() {
    let mut table = with_later_steps(&[
        BRAM,
        "set bram str=5",
        "set bram agi=4",
        "set bram str=2",
        "advance 1h",
    ]);
    table.refuses("revert 2", "#4, `set bram str=2`");
    table.refuses("revert 5", "an advance cannot be reverted");
    table.play(&["revert 3", "revert 4", "revert 2"]);
    let sheet = &table.character("bram").sheet;
    assert_eq!([sheet.str, sheet.agi], [3, 3]);
}

#[test]
fn reverting_an_addition_or_a_removal_keeps_the_rest_of_the_party() {
    let mut table = Table::new(&[BRAM, "add Typo", YSA, "remove bram", "add Later"]);
    table.play(&["revert 2", "revert 4"]);
    let names: Vec<_> = table
        .campaign()
        .roster()
        .map(|character| character.name())
        .collect();
    assert_eq!(names, ["Ysa", "Later", "Bram"]);
    lacks(&table.run("export recap"), "Typo");
}

#[test]
fn a_correction_needs_an_entry_that_stands() {
    let mut table = Table::new(&[BRAM, "note undone", "undo"]);
    for command in ["hide", "reveal", "strike", "amend", "revert"] {
        table.refuses(command, "needs");
    }
    for line in ["hide 2", "hide 3", "strike 99", "revert 0"] {
        table.refuses(line, "no entry #");
    }
}

#[test]
fn what_restore_rolls_back_leaves_the_story_and_what_was_hidden_stays_so() {
    let mut table = Table::new(&[BRAM, "note first", "note second", "hide 2", "restore #2"]);
    let recap = table.run("export recap");
    lacks(&recap, "first");
    lacks(&recap, "second");
    table.says("log second", "(rolled back)");
    table.run("restore #3");
    table.says("export recap", "second");
}

#[test]
fn two_keys_correct_the_entry_under_the_cursor_in_the_log_the_search_and_the_review() {
    for way_there in ["6 Up #", "6 Up x", "/ 'bram takes' Ctrl+x", "v Left #"] {
        for (key, did) in [
            ("h", "hide #2"),
            ("s", "strike #2"),
            ("r", "revert #2"),
            ("a 'ouch' Enter", "amend #2 ouch"),
        ] {
            let mut gm = Player::at(Table::new(&[BRAM, "damage bram 3", "note later"]));
            gm.press(way_there)
                .shows("The players can see this")
                .shows("stamina 5 → 8");
            assert_eq!(gm.press(key).did(), did, "after {way_there}");
        }
    }
}

#[test]
fn the_log_marks_what_the_players_see_and_one_key_shows_their_screen() {
    let mut gm = Player::at(Table::new(&[
        BRAM,
        "note in the open",
        "secret note the duke lies",
    ]));
    gm.shows("• in the open").shows("   (secret) the duke lies");
    lacks(&gm.press("V").shows("in the open").text(), "duke");
}

#[test]
fn what_a_hidden_entry_began_does_not_tell_of_it_later() {
    let mut table = Table::new(&[
        BRAM,
        "pursuit bram foot vs 4 for the Xxassassin",
        "condition bram Xxcurse until=2h",
        "session Xxtraitor",
    ]);
    table.play(&["hide 2", "hide 3", "hide 4"]);
    lacks(&table.run("export sheets"), "Xx");
    table.run("reveal 3");
    table.says("export sheets", "Xxcurse");
    table.play(&["undo", "pursuit end", "advance 3h nonstop"]);
    lacks(&table.exports(), "Xx");
    table.play(&["reveal 4", "amend 4 Quiet"]);
    table.says("export chronicle", "Session 2: Quiet");
}

#[test]
fn a_reminder_can_be_reverted_and_a_session_cannot() {
    let mut table = Table::new(&[
        BRAM,
        "remind 1d bell",
        "remind 2d gong",
        "session Two",
        "revert 2",
    ]);
    assert_eq!(table.campaign().reminders.len(), 1);
    table.refuses("revert 4", "began a session");
}

#[test]
fn reverting_the_first_of_two_purchases_leaves_the_source_known_and_its_price_set() {
    let mut table = Table::new(&[
        "add Bram sup=0 int=5",
        "source Kesh rolled 6 4",
        "buy kesh bram=1",
        "buy kesh bram=2",
        "revert #3",
    ]);
    let source = table.campaign().sources.named("Kesh").unwrap();
    assert!(source.bought && source.visited);
    table.says("supply", "4 SUP");
}

#[test]
fn a_blow_can_be_reverted_after_its_scene_has_ended() {
    let mut table = Table::new(&[
        BRAM,
        "scene Ambush",
        "foe Bandit items=\"Club dv=2 pool=str\"",
        "attack bandit bram sixes 1",
        "act",
        "damage bandit 9",
        "scene end",
    ]);
    assert_eq!(table.character("bram").vitals.stamina, 6);
    table.run("revert 4");
    assert_eq!(table.character("bram").vitals.stamina, 8);
    assert!(table.campaign().scene.is_none());
    assert_eq!(table.campaign().characters.len(), 1);
}
