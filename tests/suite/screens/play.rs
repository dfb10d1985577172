//! Playing by keys and forms alone.

use veyrath::{
    campaign::Condition,
    command::COMMANDS,
    store::library::{Library, Section},
    tui::{Picker, keys::Keymap},
};

use crate::harness::{BRAM, Player, Table, YSA, has, lacks};

/// Bram, who is under the cursor, and Ysa, once some more lines have been played.
pub(super) fn party_after(more: &[&str]) -> Player {
    let party = [
        BRAM,
        YSA,
        "set bram sup=3",
        "skill bram Athletics 2",
        "item bram Rope",
        "item bram Torch qty=0 consumable",
    ];
    Player::at(Table::new(&[&party, more].concat()))
}

#[test]
fn the_menu_opens_every_command() {
    let mut gm = party_after(&[]);
    for command in COMMANDS.iter() {
        let has_own_screen = [
            "roll", "house", "pursuit", "buy", "add", "set", "routine", "watch",
        ]
        .contains(&command.name);
        if command.params.is_empty() || has_own_screen {
            continue;
        }
        gm.press(&format!("m '{}' Enter", command.name))
            .shows(&format!("{}: {}", command.name, command.help))
            .press("Esc");
    }
}

#[test]
fn esc_and_an_untouched_form_change_nothing() {
    let mut gm = party_after(&[]);
    let before = gm.last_entry_number();
    let edit_strength = "e Up 9";
    let push_a_test = "t 1 0 p p";
    let type_a_roll = "r 5";
    let forecast = "f";
    let step_back_in_review = "v Left";
    for draft in [
        edit_strength,
        push_a_test,
        type_a_roll,
        forecast,
        step_back_in_review,
    ] {
        gm.press(draft).press("Esc");
    }

    let accept_untouched_form = "e Enter";
    gm.press(accept_untouched_form).shows("r roll");
    assert_eq!(gm.last_entry_number(), before);
}

#[test]
fn a_refusal_keeps_the_draft_and_one_key_overrides_a_rule() {
    let mut gm = party_after(&["set bram stamina=0"]);
    gm.press("t 1 0 p Enter")
        .shows("only 0 Stamina to push with; push less, or override it with Ctrl+f")
        .shows("Attribute");
    gm.press("Ctrl+f").shows("Overridden by the GM");
    assert_eq!(gm.did(), "force roll Bram STR push 1");
}

#[test]
fn the_shop_haggles_fills_and_buys_on_one_screen() {
    let mut gm = party_after(&["source Kesh rolled 6 4"]);
    let haggle_one_step_down = "H '-1' Enter";
    let fill_everyone = "f";
    gm.press("b")
        .press(haggle_one_step_down)
        .press(fill_everyone);
    gm.shows("Total: 3 SUP for 45 sp, leaving 3");

    gm.press("Enter").shows("3 SUP at 15 sp");
    assert_eq!(gm.character("bram").vitals.sup, 4);
    assert_eq!(gm.character("ysa").vitals.sup, 2);
    gm.press("1").shows("1 more will not fit");
}

#[test]
fn awaited_tests_come_in_one_grid_and_one_key_goes_on_after_a_stop() {
    let mut gm = party_after(&["set all table_dice=yes", "temp 31", "remind 7h bell"]);
    let two_sixes = "2 Enter";
    let no_sixes_and_no_mishap = "0 n";
    gm.press("a '8h' Enter")
        .shows("Stamina Tests at 0600 for Moderate Heat")
        .press(two_sixes)
        .press(no_sixes_and_no_mishap);
    assert_eq!(gm.did(), "continue Bram sixes 2 Ysa sixes 0 safe");
    gm.shows("Stopped: Reminder: bell. Space goes on to 0800")
        .press("Space")
        .shows("0800 · Shift 2");
}

#[test]
fn the_review_is_read_only_until_a_moment_is_restored() {
    let mut gm = Player::at(Table::example());
    let before = gm.campaign().clone();
    let review_the_departure = "v g 'leaving' Enter";
    let try_to_play = "n - x";
    gm.press(review_the_departure)
        .press(try_to_play)
        .shows("READ-ONLY")
        .shows("9 Septar 1287 AB · 0600");
    lacks(&gm.text(), "Scouts");
    assert_eq!(*gm.campaign(), before);

    let compare_with_a_later_moment = "p > c";
    let fork = "F 'What if' Enter";
    let restore = "R";
    gm.press(compare_with_a_later_moment)
        .shows("From 9 Septar 0600 to 9 Septar")
        .press("Esc")
        .press(fork)
        .shows("Made the campaign")
        .press(restore);
    assert_eq!(gm.campaign().now.day_and_month(), "9 Septar");
    assert_eq!(*gm.press("u").campaign(), before);
}

#[test]
fn search_narrows_as_it_is_typed_and_leads_to_the_review() {
    let mut gm = Player::at(Table::example());
    gm.press("/ 'dye yards'")
        .shows("3 found")
        .press("Tab Right")
        .shows("0 found")
        .press("Left Enter")
        .shows("READ-ONLY")
        .shows("8 Septar 1287 AB · 2000");
}

#[test]
fn an_import_shows_its_changes_before_making_them() {
    let mut gm = party_after(&[]);
    let file = gm.dir.path().join("party.csv");
    std::fs::write(&file, "name\nDel\n").unwrap();
    gm.press(&format!("m 'import' Enter '{}' Enter", file.display()))
        .shows("Del joins Party");
    assert_eq!(gm.campaign().characters.len(), 2);
    assert_eq!(gm.press("Enter").campaign().characters.len(), 3);
}

#[test]
fn the_picker_copies_renames_archives_and_opens() {
    let table = Table::new(&[BRAM]);
    let library = Library::new(Some(table.dir.path().into())).unwrap();
    let mut gm = Player::of(Picker::new(library.clone(), Keymap::default()), table.dir);
    gm.shows("Bram");

    let make_a_namesake = "n 'test' Enter";
    gm.press(make_a_namesake)
        .shows("already exists")
        .press("Esc");

    let copy = "c Enter";
    let rename = "r Ctrl+u 'Spare' Enter";
    let archive = "a";
    gm.press(copy).press(rename).press(archive);
    has(&library.list(Section::Archived)[0].name, "Spare");

    gm.press("Enter");
    let opened = gm.screen.opened.as_ref().unwrap();
    assert_eq!(opened.campaign().title, "Test");
}

#[test]
fn a_haggle_can_be_a_contest_with_table_dice() {
    let mut gm = party_after(&["source Kesh rolled 6 4"]);
    let haggle_by_contest = "b t";
    let willpower_untrained = "4 0";
    let seller_has_three_dice = "3";
    let one_six_against_none = "d 1 Enter 0 n";
    gm.press(haggle_by_contest)
        .press(willpower_untrained)
        .press(seller_has_three_dice)
        .press(one_six_against_none)
        .shows("6 SUP at 15 sp");
    assert_eq!(gm.did(), "haggle Kesh Bram WIL sixes 1 vs 3 sixes 0 safe");
}

#[test]
fn the_app_can_take_over_the_table_dice_and_still_stops_before_a_death() {
    let mut gm = party_after(&[
        "set all table_dice=yes",
        "set bram stamina=0 end=1 wil=0",
        "temp 46",
    ]);
    let next_shift = "n";
    let let_the_app_roll = "a";
    gm.press(next_shift)
        .press(let_the_app_roll)
        .shows("Bram is about to die of exposure")
        .press("Space")
        .shows(" Bram dies");
}

#[test]
fn a_supply_check_shows_its_stakes_first() {
    party_after(&[])
        .press("s")
        .shows("d20 against DC 10")
        .shows("45.0%");
}

#[test]
fn the_log_shows_the_end_of_an_earlier_entry_that_is_taller_than_the_pane() {
    let tall_note = format!("note {}the end", "line\n".repeat(30));
    let mut gm = party_after(&[&tall_note, "note later"]);
    gm.press("Esc").shows("the end");
}

#[test]
fn a_step_that_cannot_be_saved_is_loudly_not_done() {
    let mut gm = party_after(&[]);
    let folder = gm.screen.game().store.folder();
    std::fs::rename(folder, gm.dir.path().join("elsewhere")).unwrap();
    gm.press("n")
        .shows("NOT DONE: cannot write")
        .shows("0000 · Shift 1");
}

#[test]
fn a_forms_text_is_never_read_as_the_field_before_it() {
    for text in ["2 hours of rain", "every 2 days a guard"] {
        let mut gm = party_after(&[]);
        gm.press(&format!("R '3d' Tab Tab '{text}' Enter"));

        let reminder = &gm.campaign().reminders[0];
        assert_eq!(reminder.at.brief(), "15 Septar 0000");
        assert_eq!(reminder.every, None);
        assert_eq!(reminder.text, text);
    }
}

#[test]
fn editing_a_condition_keeps_the_rest_of_it_and_its_secret() {
    let mut gm = party_after(&["secret condition bram Curse dice=2 scope=physical until=3d"]);
    let before = gm.character("bram").afflictions.conditions[0].clone();
    let edit_it_on_the_sheet = "2 j e";
    gm.press(edit_it_on_the_sheet)
        .shows("physical")
        .press("3 Enter");
    assert_eq!(
        gm.character("bram").afflictions.conditions,
        [Condition { dice: 3, ..before }]
    );
}
