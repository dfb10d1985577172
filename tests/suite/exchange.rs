//! Rosters and sheets in and out, and Markdown.

use crate::harness::{BRAM, Table, YSA, has, lacks};

const CLEAN: &str =
    "name,str,stamina,fluid,backpack,Athletics\nZoë,4,9,2.5 L,yes,2\nOsk,5,,3 L,no,\n";

impl Table {
    /// The path of a file in the test's own folder, as a command line takes it.
    fn quoted_path(&self, name: &str) -> String {
        format!("\"{}\"", self.dir.path().join(name).display())
    }

    /// Writes a roster file, and gives the command that imports it.
    fn prepare_import(&self, bytes: &[u8]) -> String {
        std::fs::write(self.dir.path().join("in.csv"), bytes).unwrap();
        format!("import {}", self.quoted_path("in.csv"))
    }
}

fn imported(bytes: &[u8]) -> Table {
    let mut table = Table::new(&[]);
    let import = table.prepare_import(bytes);
    table.run(&import);
    table
}

#[test]
fn a_roster_reads_the_same_however_a_spreadsheet_saved_it() {
    let clean = imported(CLEAN.as_bytes());
    assert_eq!(clean.character("zoë").sheet.fluid.0, 2_500);
    assert_eq!(clean.character("zoë").vitals.stamina, 9);

    let semicolons = CLEAN.replace(',', ";");
    let tabs = CLEAN.replace(',', "\t");
    let decimal_commas_and_crlf = semicolons.replace("2.5", "2,5").replace('\n', "\r\n");
    let byte_order_mark = format!("\u{feff}{CLEAN}");
    let separator_line = format!("sep=;\n{semicolons}");
    let fenced_with_totals = format!("```\n{CLEAN}Total,9,9,5.5,,2\n```\n");
    let utf16: Vec<u8> = format!("\u{feff}{tabs}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let (windows_1252, _, _) = encoding_rs::WINDOWS_1252.encode(CLEAN);
    let untidy = concat!(
        "The party,,\n",
        "\n",
        ",,,\n",
        "Athletics,BACKPACK,Fluid (L),Stamina,Strength, Name \n",
        "2,TRUE,\"2,5\",9.0,4,Zoë\n",
        ",,,,,\n",
        ",FALSE,3,,5,Osk\n",
        "\n",
    );
    let variants = [
        decimal_commas_and_crlf.as_bytes(),
        byte_order_mark.as_bytes(),
        separator_line.as_bytes(),
        fenced_with_totals.as_bytes(),
        &utf16,
        &windows_1252,
        untidy.as_bytes(),
    ];
    for bytes in variants {
        let text = String::from_utf8_lossy(bytes);
        assert_eq!(imported(bytes).campaign(), clean.campaign(), "{text}");
    }
}

#[test]
fn importing_again_keeps_what_was_gained_in_play() {
    let mut table = imported(CLEAN.as_bytes());
    table.play(&["item osk Rope", "damage zoë 4"]);

    let stronger_osk = CLEAN.replace("Osk,5", "Osk,6");
    let import = table.prepare_import(stronger_osk.as_bytes());
    table.run(&import);

    assert_eq!(table.campaign().characters.len(), 2);
    assert_eq!(table.character("osk").sheet.str, 6);
    assert_eq!(table.character("osk").items.len(), 1);
    assert_eq!(table.character("zoë").vitals.stamina, 5);
}

#[test]
fn a_bad_last_row_is_named_and_nothing_is_imported() {
    let mut table = Table::new(&[]);
    let roster = format!("{CLEAN}\nDel,strong,,,,\n");
    let import = table.prepare_import(roster.as_bytes());
    table.refuses(&import, "row 5, column str");
}

#[test]
fn an_import_previews_and_is_one_undo_step() {
    let mut table = Table::new(&[]);
    let import = table.prepare_import(CLEAN.as_bytes());
    table.says(&format!("{import} preview"), "Osk joins Party");
    assert!(table.campaign().characters.is_empty());
    table.play(&[&import, "undo"]);
    assert!(table.campaign().characters.is_empty());
}

#[test]
fn a_roster_and_a_character_come_back_as_they_went_out() {
    let mut original = Table::example();
    original.play(&[
        "item marit \"consumable\"",
        "item marit Salt,pepper",
        "set marit notes=\"=1+1\nsecond; line, \"\"quoted\"\"\"",
    ]);
    for (what, file) in [("roster", "out.csv"), ("character marit", "marit.ron")] {
        let path = original.quoted_path(file);
        original.run(&format!("export {what} file={path}"));
        let copy = Table::new(&[&format!("import {path}")]);

        let before = original.character("marit");
        let after = copy.character("marit");
        assert_eq!(after.sheet, before.sheet);
        assert_eq!(after.vitals, before.vitals);
        assert_eq!(after.items, before.items);
    }

    let taken = original.quoted_path("out.csv");
    original.refuses(&format!("export roster file={taken}"), "already exists");
}

#[test]
fn a_users_text_stays_text() {
    let mut table = Table::new(&[
        BRAM,
        "set bram notes==1+1",
        "note a | <b>b</b> *c* \u{1b}[31m",
    ]);
    has(&table.run("export roster"), ",'=1+1,");
    let recap = table.run("export recap");
    has(&recap, r"a \| &lt;b&gt;b&lt;/b&gt; \*c\* ␛\[31m");
    lacks(&recap, "\u{1b}");
}

#[test]
fn a_recap_tells_the_session_without_what_was_undone() {
    let mut table = Table::new(&[
        BRAM,
        YSA,
        "title The dry well",
        "note They reach the well.",
        "note A mistake.",
        "undo",
    ]);
    table.play(&[
        "roll bram agi for the climb rolled 1 1 3",
        "mishap the rope parts",
        "fall bram 3m rolled 6 2 2",
        "advance 1d",
    ]);
    insta::assert_snapshot!(table.run("export recap"));
}
