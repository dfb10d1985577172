//! What a recap tells and leaves out, as Markdown and as a web page.

use chrono::{DateTime, TimeDelta};

use crate::harness::{BRAM, Player, Table, YSA, copy_folder, has, lacks, project};

#[test]
fn the_examples_chronicle_reads_as_a_story() {
    insta::assert_snapshot!(Table::example().run("export chronicle"));
}

#[test]
fn orders_edits_and_routine_tests_are_only_in_the_log() {
    let mut table = Table::new(&[
        BRAM,
        "routine bram watch travel travel sleep",
        "stock water=17.692L",
        "set bram str=4",
        "navigator bram",
        "roll bram agi sixes 1",
        "roll 3d6",
    ]);
    let recap = table.run("export recap");
    let log = table.run("export log");
    for chore in ["routine", "17.692", "3 → 4", "navigator", "succeeds", "3d6"] {
        lacks(&recap, chore);
        has(&log, chore);
    }
    has(&recap, "The party has 18 L of water.");
}

#[test]
fn a_mishap_is_told_with_its_consequence() {
    let mut table = Table::new(&[
        BRAM,
        "roll bram agi sixes 0 mishap",
        "note later",
        "mishap the rope parts",
    ]);
    table.says("export recap", "Bram fails, with a Mishap. The rope parts.");
    table.run("hide 4");
    lacks(&table.exports(), "rope parts");
}

#[test]
fn what_an_advance_did_is_told_on_its_own_day() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "journey to Kesh distance=60km",
        "ration all water=none",
        "advance 3d nonstop",
    ]);
    let recap = table.run("export recap");
    let (first, later) = recap.split_once("13 Septar 1287 AB").unwrap();
    has(first, "The party sets out for Kesh, 60 km away on foot.");
    has(first, "Severe Dehydration: Bram and Ysa.");
    has(
        later.split("14 Septar 1287 AB").next().unwrap(),
        "The party arrives at Kesh.",
    );
}

#[test]
fn an_amended_entry_is_told_only_in_its_new_words() {
    let mut table = Table::new(&[
        BRAM,
        "add Xxspy",
        "roll bram agi for the Xxvault",
        "amend 2 a stranger falls in with them",
        "amend 3 Bram tries the door",
        "remove xxspy",
        "hide 6",
    ]);
    let story = table.run("export recap");
    lacks(&story, "Xx");
    has(&story, "Bram tries the door.");
    has(&story, "a stranger falls in with them.");
}

#[test]
fn cards_are_told_as_the_players_know_them_now() {
    let mut table = Table::new(&[
        BRAM,
        "card Xxcult kind=faction",
        r#"card Odo text="keeps the inn for [[Xxcult]]" notes=Xxspy"#,
        "card Siege kind=thread text=Xxdraft segments=4",
        "card Debt kind=thread",
        "place Xxlair",
        "group place=Xxlair",
        "reveal odo",
        "reveal siege",
        "reveal debt",
        "card Debt closed",
        "session",
        r#"card Siege text="the walls hold""#,
        "hide xxlair",
    ]);
    let recap = table.run("export recap 1");
    has(&recap, "Odo: keeps the inn for …");
    has(&recap, "Siege: the walls hold");
    lacks(&recap, "Debt");
    lacks(&table.exports(), "Xx");
}

#[test]
fn a_web_page_keeps_text_as_text_and_fetches_nothing() {
    let mut table = Table::new(&[
        r#"add "<i>Bram""#,
        r#"road "<b>Kesh" Tarn distance=20km"#,
        r#"group place="<b>Kesh""#,
        "journey to Tarn",
        r#"note <script>alert(1)</script> <img src="http://example.org/x.png">"#,
        "advance 1d nonstop",
    ]);
    let file = table.dir.path().join("Recap.HTML");
    table.run(&format!("export recap file=\"{}\"", file.display()));
    let page = std::fs::read_to_string(file).unwrap();
    for markup in [
        "<script", "<img", "<i>", "<b>", "url(", "@import", " src=\"",
    ] {
        lacks(&page, markup);
    }
    has(&page, "&lt;script&gt;alert(1)");
    has(&page, "class=\"trail\" d=\"M");
    assert_eq!(page.matches("<svg").count(), 2);
}

#[test]
fn a_web_address_in_a_note_stays_whole_in_markdown() {
    let address = "https://example.org/a_b?c=1&d=2#e";
    let mut table = Table::new(&[&format!("note the map is at {address}, so *look*")]);
    table.says("export recap", &format!("<{address}>, so \\*look\\*"));
}

#[test]
fn a_session_of_format_1_is_told_without_its_bookkeeping() {
    let mut table = Table::made(|library| {
        let folder = library.dir.join("old");
        copy_folder(&project("tests/fixtures/format-1"), &folder);
        folder
    });
    let story = table.run("export chronicle");
    has(&story, "Bram joins Party.");
    lacks(&story, "routine");
    lacks(&story, "navigator is");
}

#[test]
fn after_a_break_the_dashboard_says_where_the_game_was_left() {
    let played = || {
        let mut table = Table::new(&[
            BRAM,
            "note they bar the door",
            "card Siege kind=thread segments=4",
            "remind 2h the bell",
        ]);
        table.game.store.clock = || DateTime::UNIX_EPOCH + TimeDelta::days(7);
        Player::at(table)
    };
    let mut player = played();
    player
        .shows("Last time")
        .shows("they bar the door")
        .shows("○○○○ 0/4")
        .shows("the bell");
    lacks(&player.press("n").text(), "Last time");
    assert_eq!(
        player.last_entry_number(),
        4,
        "the key that dismisses it changes nothing"
    );

    assert_eq!(
        played().press(": 'note typed blind' Enter").did(),
        "note typed blind"
    );
    lacks(
        &Player::at(Table::new(&[BRAM, "note just now"])).text(),
        "Last time",
    );
}

#[test]
fn a_link_to_a_secret_card_stays_veiled_once_the_card_is_removed() {
    let mut table = Table::new(&[
        BRAM,
        "card Zargon",
        "card Odo text=\"Ask [[Zargon]] about it\"",
        "reveal odo",
        "card Zargon remove",
    ]);
    let exports = table.exports();
    has(&exports, "Ask … about it");
    lacks(&exports, "Zargon");
}

#[test]
fn a_hidden_scene_is_not_named_and_a_reverted_title_gives_way_to_the_one_before() {
    let mut table = Table::new(&[
        BRAM,
        "title Old",
        "title New",
        "revert 3",
        "scene Mayor unmasked",
        "hide 5",
    ]);
    let recap = table.run("export recap");
    has(&recap, "Session 1: Old");
    lacks(&recap, "Mayor");
}

#[test]
fn a_day_that_ends_in_a_stop_at_midnight_is_read_whole() {
    let mut table = Table::new(&[BRAM, "stock water=1L", "advance 18h", "next", "continue"]);
    let day = table.run("day 12 Septar");
    has(&day, "short of water");
    has(&day, "Dehydration");
    let recap = table.run("export recap");
    assert!(recap.find("The party runs short").unwrap() < recap.find("Dehydration").unwrap());
}

#[test]
fn a_note_says_which_card_keeps_it_secret() {
    let mut table = Table::new(&["card Odo"]);
    table.says("note @Odo hires them", "secret until `reveal Odo`");
    lacks(&table.run("secret note @Odo spies"), "reveal");
}

#[test]
fn a_blow_that_is_reverted_after_the_fight_leaves_its_story() {
    let mut table = Table::new(&[
        BRAM,
        "add Ysa",
        "scene Wolves",
        "foe Wolf",
        "damage wolf 1",
        "damage ysa 2",
        "damage bram 1",
        "damage bram 2",
        "scene end",
    ]);
    table.says("export recap", "Ysa takes 2 damage. Bram takes 3 damage.");
    table.run("revert 6");
    let recap = table.run("export recap");
    has(&recap, "face Wolf. Bram takes 3 damage.");
    lacks(&recap, "Ysa takes");
}

#[test]
fn a_rival_who_is_revealed_never_joined_the_party_in_the_story() {
    let mut table = Table::new(&[
        BRAM,
        "add Veshka kind=npc hidden",
        "split Rivals veshka",
        "journey rivals to Tarn distance=5km",
        "advance 1d nonstop",
        "reveal veshka",
    ]);
    let recap = table.run("export recap");
    has(&recap, "Bram joins the party");
    lacks(&recap, "Veshka");
    lacks(&recap, "Tarn");
}
