//! The screen leads to the next thing: first steps, the menu, remedies and likely defaults.

use veyrath::command::COMMANDS;

use crate::harness::{BRAM, Player, Table, YSA, has};

#[test]
fn an_empty_campaign_leads_to_a_party_a_roll_and_a_journey() {
    let mut gm = Player::at(Table::new(&[]));
    gm.size = (80, 24);
    gm.shows("add a character").press("A 'Bram' Enter");
    gm.shows("roll a Test").press("t Enter");
    gm.shows("set out").press("p").shows("Water").shows("Temp");
    gm.press("Esc : 'journey to Karsh 60km' Enter")
        .shows("go on to the next Shift");
}

#[test]
fn a_journey_takes_its_water_and_heat_in_one_step() {
    let mut table = Table::new(&[BRAM]);
    let before = table.campaign().clone();
    table.run("journey to Karsh 300km water=6L temp=36");
    table.says("supply", "6 L");
    table.says("party", "36°C");
    table.run("undo");
    assert_eq!(*table.campaign(), before);
}

#[test]
fn a_stop_for_thirst_offers_provisions() {
    let mut gm = Player::at(Table::new(&[BRAM, "stock water=1L", "advance 5d"]));
    assert!(gm.campaign().pending.is_some());
    gm.shows("stock")
        .press("m")
        .shows("ration")
        .press("Enter")
        .shows("stock:");
}

#[test]
fn the_menu_finds_how_to_open_a_market_and_shows_each_key() {
    let mut gm = Player::at(Table::new(&[BRAM]));
    let text = gm.press("m 'market'").text();
    has(&text, "source");
    let row = text
        .lines()
        .find(|row| row.contains(" market ") && !row.contains("Find"));
    assert!(row.is_some(), "{text}");

    let text = gm.press("Esc m 'undo'").text();
    let row = text
        .lines()
        .find(|row| row.contains('▸') && row.contains("undo"))
        .unwrap();
    assert!(row.split_whitespace().any(|word| word == "u"), "{row}");
}

#[test]
fn every_key_that_stands_for_a_command_names_a_real_one() {
    for mode in veyrath::tui::all_modes() {
        for label in mode.sets().flat_map(|set| set.labels()) {
            for name in label.commands {
                assert!(
                    COMMANDS.iter().any(|command| command.name == *name),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn routines_and_watches_are_one_grid_and_one_undo_step() {
    let mut gm = Player::at(Table::new(&[BRAM, YSA]));
    let before = gm.campaign().clone();
    gm.press("*").shows("0000–0600").shows("1800–2400");
    let everyone = "s o o r";
    let bram_watches_first = "w Down Right Right";
    let ysa_watches_last = "w";
    gm.press(everyone)
        .press(bram_watches_first)
        .press(ysa_watches_last)
        .press("Enter");

    let day_of = |name| {
        gm.character(name)
            .orders
            .day()
            .map(|activity| format!("{activity:?}").to_lowercase())
    };
    assert_eq!(day_of("bram"), ["watch", "work", "work", "rest"]);
    assert_eq!(day_of("ysa"), ["sleep", "work", "work", "watch"]);
    assert_eq!(*gm.press("u").campaign(), before);
}

#[test]
fn typing_a_skill_in_the_builder_chooses_it_and_flips_no_switch() {
    let mut gm = Player::at(Table::new(&[BRAM, "skill bram Stealth 2"]));
    assert_eq!(gm.press("t 'stealth' Enter").did(), "roll Bram AGI+Stealth");
    assert_eq!(
        gm.press("t 'int surv' Space p Enter").did(),
        "roll Bram INT+Survival push 1"
    );
}

#[test]
fn use_offers_the_revolver_before_its_spare_cartridges() {
    let mut gm = Player::at(Table::new(&[
        BRAM,
        "item bram Cartridges qty=12 ammunition",
        "item bram Revolver capacity=6 loaded=6 fires=Cartridges",
    ]));
    has(&gm.press("s Enter").did(), "Revolver");
}

#[test]
fn the_haggle_is_for_the_buyer_under_the_cursor() {
    let mut gm = Player::at(Table::new(&[
        BRAM,
        YSA,
        "skill ysa Persuasion 3",
        "source Kesh rolled 6 4",
    ]));
    has(&gm.press("b Down t Enter").did(), "Ysa WIL+Persuasion");
}

#[test]
fn the_map_puts_a_party_that_is_nowhere_at_a_place() {
    let mut gm = Player::at(Table::new(&[BRAM, "road Kesh Tarn distance=40km"]));
    has(&gm.press("8 'kesh' Enter Enter").did(), "place=Kesh");
}

#[test]
fn empty_stores_and_a_sleepless_watch_are_named() {
    let mut table = Table::new(&[
        BRAM,
        "place Tarn water=plenty",
        "journey to Tarn distance=5km water=0L",
        "watch bram 1",
    ]);
    table.says("party", "no water is left");
    table.says("forecast", "No sleep for Bram");
}
