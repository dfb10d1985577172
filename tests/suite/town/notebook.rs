use std::fs;

use super::in_kesh;
use crate::harness::{Table, has, lacks};

fn vault(table: &Table) -> String {
    format!("\"{}\"", table.dir.path().join("vault").display())
}

#[test]
fn a_card_needs_only_a_name_and_stays_off_the_roster() {
    let mut table = in_kesh();
    table.says("card Odo Finch", "a person at Kesh");
    assert_eq!(table.campaign().characters.len(), 2);
    table.says("look odo", "unknown to the players");
}

#[test]
fn a_link_holds_through_a_rename_and_shows_when_and_where() {
    let mut table = in_kesh();
    table.play(&[
        "note @Odo Finch sold Ysa a map",
        "card Guild kind=faction notes=\"pays @Odo\"",
        "card Odo Finch name=\"Otto Wren\"",
    ]);
    table.says("look otto", "Kesh   Odo Finch sold Ysa a map");
    table.says("look guild", "pays Otto Wren");
    table.says("look ysa", "sold Ysa a map");
}

#[test]
fn an_address_or_a_note_after_two_dashes_makes_no_card() {
    let mut table = in_kesh();
    table.play(&["note write to odo@kesh", "note -- meet @Noon"]);
    assert_eq!(table.campaign().cards.len(), 1);
}

#[test]
fn revealing_a_card_brings_out_its_mentions_and_never_its_gm_notes() {
    let mut table = in_kesh();
    table.play(&[
        "card Odo text=innkeeper notes=traitor",
        "note @Odo pours the ale",
    ]);
    lacks(&table.run("export recap"), "Odo");
    table.run("reveal odo");
    let recap = table.run("export recap");
    has(&recap, "Odo pours the ale");
    lacks(&recap, "traitor");
}

#[test]
fn a_clock_that_the_calendar_fills_stops_the_advance() {
    let mut table = in_kesh();
    table.play(&["card Siege segments=4 every=1d", "tick siege"]);
    table.says("advance 9d", "3d on");
    table.refuses("tick siege", "stays at");
}

#[test]
fn a_closed_thread_is_ticked_no_more() {
    let mut table = in_kesh();
    table.play(&["card Siege segments=4 every=1d", "card Siege closed"]);
    table.says("advance 9d", "9d on");
    assert_eq!(table.campaign().clocks[0].filled, 0);
}

#[test]
fn one_search_finds_every_kind() {
    let mut table = in_kesh();
    table.play(&[
        "card Odo notes=\"hides a cinder\"",
        "set bram notes=\"fears cinders\"",
        "item ysa Cinderbox",
        "table Ruins rows=\"cinders; dust\"",
        "note a cinder falls",
    ]);
    let found = table.run("search CINDER");
    for part in ["Odo", "sheet", "Cinderbox", "Ruins", "a cinder falls"] {
        has(&found, part);
    }
    table.says("search encumbrance", "rule");
}

#[test]
fn cards_come_back_from_a_folder_as_they_went() {
    let mut table = in_kesh();
    table.play(&[
        "card \"A/B: who?\" kind=lore text=\"# one\" notes=\"ask @Odo\" pinned",
        "card Siege segments=4 every=1d",
    ]);
    let folder = vault(&table);
    table.run(&format!("export cards file={folder} secrets"));
    table.refuses(&format!("import {folder}"), "as the files have them");

    let mut other = Table::new(&[]);
    other.run(&format!("import {folder}"));
    assert_eq!(other.campaign().cards.len(), 4);
    other.says("look who", "ask Odo");
    other.says("look siege", "0/4");
}

#[test]
fn the_players_folder_has_only_what_they_know() {
    let mut table = in_kesh();
    table.play(&["card Odo known text=\"owes @Zed\" notes=traitor"]);
    table.run(&format!("export cards file={}", vault(&table)));
    let folder = table.dir.path().join("vault");
    let file = fs::read_to_string(folder.join("Odo.md")).unwrap();
    has(&file, "owes …");
    lacks(&file, "traitor");
    assert!(!folder.join("Zed.md").exists());
}

#[test]
fn importing_again_previews_updates_and_is_one_undo_step() {
    let mut table = in_kesh();
    let folder = table.dir.path().join("vault");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("Odo.md"), "Knows [[Zed]].").unwrap();
    let import = format!("import {}", vault(&table));
    table.run(&import);
    let before = table.campaign().cards.clone();

    fs::write(folder.join("Odo.md"), "Hates [[Zed]].").unwrap();
    fs::write(folder.join("Zed.md"), "").unwrap();
    table.says(&format!("{import} preview"), "Odo: new notes");
    assert_eq!(table.campaign().cards, before);
    table.run(&import);
    table.says("look odo", "Hates Zed");
    table.run("undo");
    assert_eq!(table.campaign().cards, before);
}

#[test]
fn a_bad_card_file_names_its_line_and_changes_nothing() {
    let mut table = in_kesh();
    let folder = table.dir.path().join("vault");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("Ann.md"), "fine").unwrap();
    fs::write(
        folder.join("Odo.md"),
        "---\nkind: thread\nsegments: many\n---\n",
    )
    .unwrap();
    table.refuses(&format!("import {}", vault(&table)), "line 3");
}

#[test]
fn a_short_name_neither_edits_nor_makes_a_card() {
    let mut table = in_kesh();
    table.run("card Odo Finch");
    table.refuses("card odo notes=spy", "could mean Odo Finch");
    table.says("card Odo kind=person", "new card");
}

#[test]
fn a_secret_set_apart_within_the_players_section_is_the_gms() {
    for secret in [
        "### GM notes\nspy",
        "%%spy%%",
        "<!-- spy -->",
        "**GM notes:** spy",
        "> [!secret]\n> spy",
        "Secret: spy",
    ] {
        let mut table = in_kesh();
        let file = table.dir.path().join("Odo.md");
        fs::write(&file, format!("## For the players\nA smith.\n{secret}\n")).unwrap();
        table.run(&format!("import \"{}\"", file.display()));
        let card = table.campaign().cards.named("Odo").unwrap();
        assert_eq!((&*card.text, &*card.notes), ("A smith.", secret));
    }
}

#[test]
fn an_unchanged_file_does_not_undo_what_happened_in_play() {
    let mut table = in_kesh();
    let folder = vault(&table);
    table.play(&[
        "card Odo notes=old",
        "card Guild",
        &format!("export cards file={folder} secrets"),
        "card Odo name=Otto notes=new",
    ]);
    let file = table.dir.path().join("vault/Guild.md");
    fs::write(
        &file,
        fs::read_to_string(&file)
            .unwrap()
            .replace("person", "faction"),
    )
    .unwrap();
    table.play(&[&format!("import {folder}"), "card Guild notes=later"]);
    table.refuses(&format!("import {folder}"), "as the files have them");
    assert_eq!(table.campaign().cards.len(), 3);
    assert_eq!(table.campaign().cards.named("Otto").unwrap().notes, "new");
    table.says("look guild", "a faction");
    table.refuses(&format!("export cards file={folder} force"), "your notes");
}
