//! Rosters and sheets in and out, and Markdown.

use crate::harness::{BRAM, Table, YSA, has, lacks};

const CLEAN: &str =
    "name,str,stamina,fluid,backpack,Athletics\nZoë,4,9,2.5 L,yes,2\nOsk,5,,3 L,no,\n";

impl Table {
    fn file(&self, name: &str) -> String {
        format!("\"{}\"", self.dir.path().join(name).display())
    }

    fn importing(&self, bytes: &[u8]) -> String {
        std::fs::write(self.dir.path().join("in.csv"), bytes).unwrap();
        format!("import {}", self.file("in.csv"))
    }
}

fn imported(bytes: &[u8]) -> Table {
    let mut t = Table::new(&[]);
    t.run(&t.importing(bytes));
    t
}

#[test]
fn a_roster_reads_the_same_however_a_spreadsheet_saved_it() {
    let utf16: Vec<_> = format!("\u{feff}{}", CLEAN.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let variants = [
        CLEAN.replace(',', ";").replace("2.5", "2,5").replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{CLEAN}").into_bytes(),
        format!("sep=;\n{}", CLEAN.replace(',', ";")).into_bytes(),
        format!("```\n{CLEAN}Total,9,9,5.5,,2\n```\n").into_bytes(),
utf16, encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
        "The party,,\n\n,,,\nAthletics,BACKPACK,Fluid (L),Stamina,Strength, Name \n2,TRUE,\"2,5\",9.0,4,Zoë\n,,,,,\n,FALSE,3,,5,Osk\n\n".into(),
    ];
    let clean = imported(CLEAN.as_bytes());
    assert_eq!(
        (
            clean.character("zoë").sheet.fluid.0,
            clean.character("zoë").vitals.stamina
        ),
        (2_500, 9)
    );
    for bytes in variants {
        assert_eq!(
            imported(&bytes).campaign(),
            clean.campaign(),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn importing_again_keeps_what_was_gained_in_play() {
    let mut t = imported(CLEAN.as_bytes());
    t.play(&["item osk Rope", "damage zoë 4"]);
    t.run(&t.importing(CLEAN.replace("Osk,5", "Osk,6").as_bytes()));
    assert_eq!(
        (t.campaign().characters.len(), t.character("osk").sheet.str),
        (2, 6)
    );
    assert_eq!(
        (
            t.character("osk").items.len(),
            t.character("zoë").vitals.stamina
        ),
        (1, 5)
    );
}

#[test]
fn a_bad_last_row_is_named_and_nothing_is_imported() {
    let mut t = Table::new(&[]);
    t.refuses(
        &t.importing(format!("{CLEAN}\nDel,strong,,,,\n").as_bytes()),
        "row 5, column str",
    );
}

#[test]
fn an_import_previews_and_is_one_undo_step() {
    let mut t = Table::new(&[]);
    let line = t.importing(CLEAN.as_bytes());
    t.says(&format!("{line} preview"), "Osk joins Party");
    assert!(t.campaign().characters.is_empty());
    t.play(&[&line, "undo"]);
    assert!(t.campaign().characters.is_empty());
}

#[test]
fn a_roster_and_a_character_come_back_as_they_went_out() {
    let mut from = Table::example();
    from.play(&[
        "item marit \"consumable\"",
        "item marit Salt,pepper",
        "set marit notes=\"=1+1\nsecond; line, \"\"quoted\"\"\"",
    ]);
    for (what, file) in [("roster", "out.csv"), ("character marit", "marit.ron")] {
        from.run(&format!("export {what} file={}", from.file(file)));
        let to = Table::new(&[&format!("import {}", from.file(file))]);
        let [old, new] = [&from, &to].map(|it| it.character("marit"));
        assert_eq!(
            (&new.sheet, &new.vitals, &new.items),
            (&old.sheet, &old.vitals, &old.items)
        );
    }
    from.refuses(
        &format!("export roster file={}", from.file("out.csv")),
        "already exists",
    );
}

#[test]
fn a_users_text_stays_text() {
    let mut t = Table::new(&[
        BRAM,
        "set bram notes==1+1",
        "note a | <b>b</b> *c* \u{1b}[31m",
    ]);
    has(&t.run("export roster"), ",'=1+1,");
    let recap = t.run("export recap");
    has(&recap, r"a \| &lt;b&gt;b&lt;/b&gt; \*c\* ␛\[31m");
    lacks(&recap, "\u{1b}");
}

#[test]
fn a_recap_tells_the_session_without_what_was_undone() {
    let mut t = Table::new(&[
        BRAM,
        YSA,
        "title The dry well",
        "note They reach the well.",
        "note A mistake.",
        "undo",
    ]);
    t.play(&[
        "roll bram agi for the climb rolled 1 1 3",
        "mishap the rope parts",
        "fall bram 3m rolled 6 2 2",
        "advance 1d",
    ]);
    insta::assert_snapshot!(t.run("export recap"));
}
