//! Rosters and scripts as people keep them.

use veyrath::campaign::Role;

use crate::harness::{Table, has, veyrath};

/// An empty campaign, and the command that imports `file` into it.
fn prepared(file: impl AsRef<[u8]>) -> (Table, String) {
    let table = Table::new(&[]);
    let path = table.dir.path().join("in.csv");
    std::fs::write(&path, file).unwrap();
    (table, format!("import \"{}\"", path.display()))
}

#[track_caller]
fn imported(file: impl AsRef<[u8]>) -> Table {
    let (mut table, import) = prepared(file);
    table.run(&import);
    table
}

#[track_caller]
fn refused(file: &str, cause: &str) {
    let (mut table, import) = prepared(file);
    table.refuses(&import, cause);
}

#[track_caller]
fn reads_as(file: &str, plain: &str) {
    assert_eq!(imported(file).campaign(), imported(plain).campaign());
}

fn names(table: &Table) -> Vec<&str> {
    let characters = table.campaign().characters.iter();
    characters.map(|character| character.name()).collect()
}

#[test]
fn an_unclosed_quote_is_refused_by_row() {
    let cause = "row 3 has a quote that is not closed";
    refused("name,notes\nAnn,\nBram,\"tall\nYsa,short\n", cause);
    refused("name;notes\n\nBram;\"tall\nYsa;\"short\"\n", cause);
    refused("\"name,notes\nBram,tall\n", "row 1 has a quote");
    let inches = imported("name,notes\nBram,6'2\" tall\nYsa,short\n");
    assert_eq!(names(&inches), ["Bram", "Ysa"]);
}

#[test]
fn a_unit_in_a_title_is_used_unless_the_cell_has_its_own() {
    reads_as(
        "name,Capacity (lb)\nBram,100\n",
        "name,capacity\nBram,45.359kg\n",
    );
    let plain = "name,fluid,food\nBram,2.5L,0.8kg\nYsa,3L,1kg\n";
    for titles in ["Fluid (ml),Food [g]", "fluid_ml,Food (g per day)"] {
        reads_as(
            &format!("name,{titles}\nBram,2500,800\nYsa,3L,1kg\n"),
            plain,
        );
    }
    refused("name,Purse (gp)\nBram,9\n", "row 2, column purse");
    reads_as("name,Food allergies\nBram,nuts\n", "name\nBram\n");
}

#[test]
fn western_names_survive_windows_1252() {
    for name in ["Anaïs", "Loïc", "Barad-dûr", "Søren", "Þóra", "Núñez"] {
        let file = format!("name,str\n{name},3\n");
        let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(&file);
        assert_eq!(names(&imported(bytes)), [name]);
    }
}

#[test]
fn a_heading_is_skipped_and_the_gm_is_told() {
    let (mut table, import) =
        prepared("name,str\nPLAYERS,\nBram,4\nAnn,\nNPCs\nOdo,2\n\nThe inn\nLio,1\n,\nPell,\n");
    let reply = table.run(&import);
    has(&reply, "in row 2 is skipped as a heading");
    has(&reply, "in row 8 is skipped as a heading");
    assert_eq!(names(&table), ["Bram", "Ann", "Odo", "Lio", "Pell"]);
    assert_eq!(names(&imported("name\nBram\n\nYsa\n")), ["Bram", "Ysa"]);
}

#[test]
fn columns_and_kinds_go_by_their_common_names() {
    reads_as(
        "Name,Intelligence,Type,Inventory,Equipment\nBram,4,PC,\"Rope\nLamp\",Axe\n",
        "name,int,kind,items\nBram,4,player,Rope; Lamp; Axe\n",
    );
    let npc = imported("name,type\nOdo,NPC\n");
    assert_eq!(npc.character("odo").sheet.kind, Role::Npc);
    refused("name,type\nBram,Fighter\n", "row 2, column kind: there is");
}

#[test]
fn odd_spaces_in_names_and_numbers_are_tidied() {
    reads_as(
        "name,purse\nOld\u{a0}Tom,1\u{a0}200\n\"Cassia\nVell\",5\n",
        "name,purse\nOld Tom,1200\nCassia Vell,5\n",
    );
    refused("name,str\n,4\n", "row 2, column name: the cell is empty");
}

#[test]
fn a_dash_is_an_empty_cell() {
    reads_as("name,str,agi,notes\nBram,-,n/a,—\n", "name\nBram\n");
}

#[test]
fn a_fraction_is_the_current_value_and_the_full_one() {
    reads_as(
        "name,stamina,end,int,sup\nBram,5/8,2 / 3,3,1/4\n",
        "name,stamina,total_stamina,end,base_end,int,sup\nBram,5,8,2,3,3,1\n",
    );
    refused("name,stamina,max stamina\nBram,5/8,9\n", "disagrees");
    refused("name,int,sup\nBram,3,1/9\n", "maximum 4, not 9");
    refused("name,str\nBram,3/4\n", "row 2, column str");
}

#[test]
fn a_skill_may_have_a_plus_but_a_field_is_never_a_change() {
    reads_as(
        "name,skills,Athletics\nBram,\"Stealth +2, Lore - 1, Riding (3)\",+1\n",
        "name,skills\nBram,Stealth 2; Lore 1; Riding 3; Athletics 1\n",
    );
    refused("name,skills\nBram,Stealth 2 Lore 1\n", "more than one");
    refused("name,stamina\nBram,+1\n", "is a change");
    refused("name,skills\nBram,\"Stealth, lore 2\"\n", "has no dice");
}

#[test]
fn a_space_may_come_before_a_quoted_cell() {
    reads_as(
        "name, notes, str\nBram, \"tall, \"\"grim\"\"\" , 4\n",
        "name,notes,str\nBram,\"tall, \"\"grim\"\"\",4\n",
    );
}

#[test]
fn a_character_may_take_a_column() {
    let plain = "name,str,agi\nBram,4,2\nWil,1,5\n";
    for corner in ["Name", "", "Stat"] {
        reads_as(
            &format!("Party\n{corner},Bram,Wil\nSTR,4,1\nAGI,2,5\n"),
            plain,
        );
    }
    refused("name,Bram,Ysa\nstr,4,weak\n", "column C, row str");
    let people = imported("name,age\nWil,30\nBram,41\n");
    assert_eq!(names(&people), ["Wil", "Bram"]);
    assert_eq!(names(&imported("name,age\nWil,30\n")), ["Wil"]);
}

#[test]
fn an_export_comes_back_whatever_its_skills_are_called() {
    let mut original = Table::new(&[
        "add Bram notes=n/a",
        "skill bram \"Lore, old\" 2",
        "skill bram Stealth 1",
        "skill bram \"Area 51\" 1",
    ]);
    let export = original.run("export roster");
    let from_version_one = export.replace("\"\"", "");
    for file in [export, from_version_one] {
        let copy = imported(file);
        assert_eq!(
            copy.character("bram").sheet,
            original.character("bram").sheet
        );
    }
}

#[test]
fn a_fault_has_the_row_that_a_spreadsheet_shows() {
    let file = "Party\n\nname,notes,str\nBram,\"one\n\ntwo\",4\n\nYsa,,weak\n";
    for line_end in ["\n", "\r\n", "\r"] {
        refused(&file.replace('\n', line_end), "row 6, column str");
    }
}

#[test]
fn a_script_runs_with_any_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        let dir = tempfile::tempdir().unwrap();
        let script = dir.path().join("script.txt");
        let lines = ["# Setting up", "add Bram", "", "nonsense"];
        std::fs::write(&script, lines.join(line_end)).unwrap();
        veyrath(dir.path()).args(["new", "Salt"]).output().unwrap();

        let output = veyrath(dir.path())
            .args(["run", "salt"])
            .arg(&script)
            .output()
            .unwrap();
        has(&String::from_utf8_lossy(&output.stdout), "Bram joins");
        has(&String::from_utf8_lossy(&output.stderr), "line 4");
    }
}
