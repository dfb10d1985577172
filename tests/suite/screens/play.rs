//! Playing by keys and forms alone.

use veyrath::{
    command::COMMANDS,
    store::library::{Library, Section},
    tui::{Picker, keys::Keymap},
};

use crate::harness::{BRAM, Player, Table, YSA, has, lacks, strokes};

fn gm(more: &[&str]) -> Player {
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
fn common_actions_keep_to_their_key_budgets() {
    let budgets = [
        ("n", 1, "next"),
        ("-", 1, "adjust Bram stamina -1"),
        ("+", 1, "adjust Bram stamina +1"),
        ("r 5 Enter", 3, "roll 5"),
        (".", 1, "roll 5"),
        ("s Enter", 3, "use Bram Torch"),
        ("t 2 1 Enter", 6, "roll Bram AGI+Athletics"),
        ("u", 1, "use Bram Torch"),
    ];
    let mut gm = gm(&[]);
    for (keys, budget, did) in budgets {
        let before = gm.screen.game().store.last();
        assert!(strokes(keys).len() <= budget, "{keys}");
        assert_eq!(
            (gm.press(keys).did(), gm.screen.game().store.last()),
            (did.into(), before + 1)
        );
    }
}

#[test]
fn keys_and_forms_write_these_commands() {
    let cases = [
        (
            "A 'Old Tom' Tab Right Tab 5 Enter",
            "add \"Old Tom\" kind=npc str=5",
        ),
        ("e Down Down 4 Enter", "set Bram str=4"),
        ("y 'Guard' Enter", "copy Bram Guard"),
        ("j x", "remove Ysa"),
        ("J", "march Bram down"),
        ("O O", "set Bram table_dice=no"),
        (
            "I 'Oil' Tab Tab Space Enter",
            "item Bram Oil consumable=yes",
        ),
        ("t p p p p p p p p p Ctrl+f", "force roll Bram STR push 9"),
        ("P Enter P E", "pursuit end"),
        ("L 'Stealth' Tab 3 Enter", "skill Bram Stealth 3"),
        ("2 j e 2 Enter", "item Bram Rope qty=2"),
        ("2 j G Right Right Enter", "give Bram Rope to Ysa"),
        ("2 j x", "drop Bram Rope"),
        ("C '20 33 42 25' Enter", "temp 20 33 42 25"),
        ("S '90' Tab '30' Enter", "stock water=90 food=30"),
        (
            "p 'Far Kesh' Tab '120km' Enter",
            "journey to Far Kesh distance=120km",
        ),
        ("o 'rat' Enter 'half' Enter", "ration Party water=half"),
        ("! 'fall' Enter 7 Enter", "fall Bram 7"),
        ("g 'split' Enter 'Scouts' Enter", "split Scouts Bram"),
        (
            "4 l R 'market' Enter",
            "remind 13 Septar 1287 0600 -- market",
        ),
        (
            "p 'Road to Ruin' Tab 5 Enter",
            "journey to \"Road to Ruin\" distance=5",
        ),
        ("4 l l Enter Enter", "advance to 14 Septar 1287 0600"),
        ("W 'one' Ctrl+j 'two' Enter", "secret note one\ntwo"),
        (
            "t 2 1 e g i x x p - s f 'the wall' Enter Enter",
            "secret roll Bram AGI+Athletics -1 +env +gear ingenuity 1 complications 2 push 1 for \"the wall\"",
        ),
        ("c 1 0 6 w Enter", "roll 6 vs Bram STR"),
        (
            "c 1 0 c 2 2 0 d 1 Enter '61234' Enter",
            "roll Bram STR sixes 1 vs Ysa AGI rolled 6 1 2 3 4",
        ),
        ("P 6 5 Enter", "pursuit Bram AGI+Stealth vs 5"),
        (
            "T 6 d 0 y Enter",
            "roll Bram,Ysa stamina sixes 0 mishap app",
        ),
        ("r '4 sixes 0' Enter n", "roll 4 sixes 0 safe"),
        ("r '4 sixes 2' Enter", "roll 4 sixes 2"),
        (
            "r '2 rolled 1 1' Enter M 'it breaks' Enter",
            "mishap it breaks",
        ),
        ("r 4 Enter r 9 Enter 5 j Enter ' +1' Enter", "roll 4 +1"),
        (
            ": 'adv' Tab '2h' Enter : Up Backspace 'm' Enter",
            "advance 2m",
        ),
        (", j Enter '12h' Enter", "house stripped_interval 12h"),
        ("f s r Enter", "adopt strip; half"),
    ];
    for (keys, did) in cases {
        let mut gm = gm(&[]);
        assert_eq!(gm.press(keys).did(), did, "{keys}\n{}", gm.text());
    }
}

#[test]
fn the_menu_opens_every_command() {
    let mut gm = gm(&[]);
    for command in COMMANDS
        .iter()
        .filter(|it| !it.params.is_empty() && !["roll", "house"].contains(&it.name))
    {
        gm.press(&format!("m '{}' Enter", command.name))
            .shows(&format!("{}: {}", command.name, command.help))
            .press("Esc");
    }
}

#[test]
fn esc_and_an_untouched_form_change_nothing() {
    let mut gm = gm(&[]);
    let before = gm.screen.game().store.last();
    gm.press("e Down Down 9 Esc t p p Esc r 5 Esc f Esc v Left Esc e Enter")
        .shows("r roll");
    assert_eq!(gm.screen.game().store.last(), before);
}

#[test]
fn a_refusal_keeps_the_draft_and_one_key_overrides_a_rule() {
    let mut gm = gm(&["set bram stamina=0"]);
    gm.press("t p Enter")
        .shows("only 0 Stamina to push with; push less, or override it with Ctrl+f")
        .shows("Attribute");
    assert_eq!(
        gm.press("Ctrl+f").shows("Overridden by the GM").did(),
        "force roll Bram STR push 1"
    );
}

#[test]
fn the_shop_haggles_fills_and_buys_on_one_screen() {
    let mut gm = gm(&["source Kesh rolled 6 4"]);
    gm.press("b H '-1' Enter f")
        .shows("Total: 3 SUP for 45 sp, leaving 3")
        .press("Enter")
        .shows("3 SUP at 15 sp");
    assert_eq!(
        [
            gm.character("bram").vitals.sup,
            gm.character("ysa").vitals.sup
        ],
        [4, 2]
    );
    gm.press("1").shows("1 more will not fit");
}

#[test]
fn awaited_tests_come_in_one_grid_and_one_key_goes_on_after_a_stop() {
    let mut gm = gm(&["set all table_dice=yes", "temp 31", "remind 7h bell"]);
    gm.press("a '8h' Enter")
        .shows("Stamina Tests at 0600 for Moderate Heat")
        .press("2 Enter 0 n");
    assert_eq!(gm.did(), "continue Bram sixes 2 Ysa sixes 0 safe");
    gm.shows("Stopped: Reminder: bell. Space goes on to 0800")
        .press("Space")
        .shows("0800 · Shift 2");
}

#[test]
fn the_review_is_read_only_until_a_moment_is_restored() {
    let mut gm = Player::at(Table::example());
    let before = gm.campaign().clone();
    gm.press("v g 'leaving' Enter n - x")
        .shows("READ-ONLY")
        .shows("9 Septar 1287 AB · 0600");
    lacks(&gm.text(), "Scouts");
    assert_eq!(*gm.campaign(), before);
    gm.press("p > c")
        .shows("From 9 Septar 0600 to 9 Septar")
        .press("Esc F 'What if' Enter")
        .shows("Made the campaign")
        .press("R");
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
    let mut gm = gm(&[]);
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
    gm.shows("Bram")
        .press("n 'test' Enter")
        .shows("already exists")
        .press("Esc c Enter r Ctrl+u 'Spare' Enter a");
    has(&library.list(Section::Archived)[0].name, "Spare");
    assert_eq!(
        gm.press("Enter")
            .screen
            .opened
            .as_ref()
            .unwrap()
            .campaign()
            .title,
        "Test"
    );
}

#[test]
fn a_haggle_can_be_a_contest_with_table_dice() {
    let mut gm = gm(&["source Kesh rolled 6 4"]);
    assert_eq!(
        gm.press("b t 4 0 3 d 1 Enter 0 n")
            .shows("6 SUP at 15 sp")
            .did(),
        "haggle Kesh Bram WIL sixes 1 vs 3 sixes 0 safe"
    );
}

#[test]
fn the_app_can_take_over_the_table_dice_and_still_stops_before_a_death() {
    let mut gm = gm(&[
        "set all table_dice=yes",
        "set bram stamina=0 end=1 wil=0",
        "temp 46",
    ]);
    gm.press("n a")
        .shows("Bram is about to die of exposure")
        .press("Space")
        .shows(" Bram dies");
}

#[test]
fn a_supply_check_shows_its_stakes_first() {
    gm(&[]).press("s").shows("d20 against DC 10").shows("45.0%");
}

#[test]
fn the_log_shows_the_end_of_an_earlier_entry_that_is_taller_than_the_pane() {
    gm(&[
        &format!("note {}the end", "line\n".repeat(30)),
        "note later",
    ])
    .press("Esc")
    .shows("the end");
}

#[test]
fn a_step_that_cannot_be_saved_is_loudly_not_done() {
    let mut gm = gm(&[]);
    std::fs::rename(
        gm.screen.game().store.folder(),
        gm.dir.path().join("elsewhere"),
    )
    .unwrap();
    gm.press("n")
        .shows("NOT DONE: cannot write")
        .shows("0000 · Shift 1");
}

#[test]
fn a_forms_text_is_never_read_as_the_field_before_it() {
    for text in ["2 hours of rain", "every 2 days a guard"] {
        let mut gm = gm(&[]);
        let reminder = gm
            .press(&format!("R '3d' Tab Tab '{text}' Enter"))
            .campaign()
            .reminders[0]
            .clone();
        assert_eq!(
            (
                reminder.at.brief().as_str(),
                reminder.every,
                reminder.text.as_str()
            ),
            ("15 Septar 0000", None, text)
        );
    }
}

#[test]
fn editing_a_condition_keeps_the_rest_of_it_and_its_secret() {
    let mut gm = gm(&["secret condition bram Curse dice=2 scope=physical until=3d"]);
    let before = gm.character("bram").afflictions.conditions[0].clone();
    gm.press("2 j e").shows("physical").press("3 Enter");
    assert_eq!(
        gm.character("bram").afflictions.conditions,
        [veyrath::campaign::Condition { dice: 3, ..before }]
    );
}
