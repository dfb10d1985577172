use std::{collections::BTreeSet, fs};

use super::in_kesh;
use crate::harness::{Table, has, lacks};

fn import(table: &mut Table, file: &str, text: &str) -> veyrath::refusal::Result<String> {
    let path = table.dir.path().join(file);
    fs::write(&path, text).unwrap();
    table.attempt(&format!("table file=\"{}\"", path.display()))
}

/// Each table of a file, as `Name dice: low-high text | …`.
fn read(file: &str, text: &str) -> Vec<String> {
    let mut table = Table::new(&[]);
    import(&mut table, file, text).unwrap();
    let mut found = Vec::new();
    for table in table.campaign().tables.iter() {
        let rows: Vec<_> = table
            .rows
            .iter()
            .map(|row| format!("{}-{} {}", row.0, row.1, row.2))
            .collect();
        found.push(format!("{}: {}", table.name, rows.join(" | ")));
    }
    found
}

#[test]
fn ranges_are_read_as_people_write_them() {
    assert_eq!(
        read(
            "Sky.txt",
            "01–04 hail\n5-12 a long\nslow rain\n13,14 fog\n**15** sleet\n16-00 clear\n"
        ),
        ["Sky: 1-4 hail | 5-12 a long slow rain | 13-14 fog | 15-15 sleet | 16-100 clear"]
    );
}

#[test]
fn a_list_without_numbers_has_equal_chances() {
    for (file, text) in [
        ("Sky.txt", "hail\nfog\n"),
        ("Sky.md", "- hail\n- fog\n"),
        ("Sky.csv", "hail\nfog\n"),
    ] {
        assert_eq!(read(file, text), ["Sky: 1-1 hail | 2-2 fog"], "{file}");
    }
}

#[test]
fn a_markdown_file_gives_each_table_under_its_heading() {
    let text = "# Sky\n\n| | |\n|--|--|\n| **d2** | **Sky** |\n| 1 | hail |\n| 2 | fog |\n\n\
        # Folded\n\n| d4 | Find | d4 | Find |\n|--|--|--|--|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |\n\n\
        # Wind\n\n| d2 | Summer | Winter |\n|--|--|--|\n| 1 | calm | gale |\n| 2 | gust | storm |\n";
    let tables = read("many.md", text);
    assert_eq!(
        tables[..2],
        [
            "Sky: 1-1 hail | 2-2 fog",
            "Folded: 1-1 a | 2-2 b | 3-3 c | 4-4 d"
        ]
    );
    has(&tables[2], "Summer: 1-1 calm | 2-2 gust");
    has(&tables[3], "Winter: 1-1 gale | 2-2 storm");
}

#[test]
fn csv_and_foundry_give_the_same_table() {
    let foundry = r#"{"name":"Sky","formula":"1d4","results":[{"range":[1,3],"text":"<p>hail</p>"},{"range":[4,4],"description":"fog"}]}"#;
    for (file, text) in [
        ("Sky.csv", "1-3,hail\n4,fog\n"),
        ("Sky.csv", "Roll;Result\n1-3;hail\n\n4;fog\n"),
        ("x.json", foundry),
    ] {
        assert_eq!(read(file, text), ["Sky: 1-3 hail | 4-4 fog"], "{text}");
    }
}

#[test]
fn d66_has_thirty_six_equal_rows() {
    let mut table = Table::new(&[]);
    let faces = || 1..=6;
    let text: String = faces()
        .flat_map(|tens| faces().map(move |ones| format!("{tens}{ones} row\n")))
        .collect();
    lacks(&import(&mut table, "Big.txt", &text).unwrap(), "gap");
    assert_eq!(table.run("table big").matches("2.8%").count(), 36);
}

#[test]
fn gaps_and_overlaps_are_told_and_a_draw_never_gives_nothing() {
    let mut table = in_kesh();
    let told = table.run("table Sky rows=\"1-2 hail; 2-3 hail; 6 hail\" dice=1d8");
    has(&told, "overlap at 2");
    has(&told, "gap at 4–5, 7–8");
    table.says("draw sky rolled 8", "hail");
}

#[test]
fn each_row_has_its_exact_chance() {
    let mut table = in_kesh();
    table.run("table Mood rows=\"2-6 sour; 7 calm; 8-12 glad\" dice=2d6");
    table.says("table mood", "16.7%   calm");
}

#[test]
fn dice_and_tables_inside_a_result_are_rolled() {
    let mut table = in_kesh();
    let text = "| d1 | Beast |\n|--|--|\n| 1 | wolves |\n^wild\n\n\
        | d1 | Road |\n|--|--|\n| 1 | 3d1 [Beast], [[/r 5d1]] `dice: [[Note#^wild]]` |\n";
    import(&mut table, "Note.md", text).unwrap();
    table.says("draw road", "3 wolves, 5 wolves");
}

#[test]
fn a_table_that_names_itself_stops_at_a_stated_depth() {
    let mut table = in_kesh();
    table.run("table Echo rows=\"[Echo]; [Echo]\"");
    table.refuses("draw echo", "12 tables deep");
}

#[test]
fn a_bad_file_names_its_line() {
    let refusal = import(
        &mut in_kesh(),
        "x.json",
        "{\n\"name\": \"Sky\",\n\"results\": [,]}",
    )
    .unwrap_err();
    has(&refusal.to_string(), "line 3");
}

#[test]
fn with_no_repeats_each_row_comes_once() {
    let mut table = in_kesh();
    table.run("table Sky rows=\"a; b; c; d; e; f\" repeats=no");
    let draws: BTreeSet<_> = (0..6).map(|_| table.run("draw sky")).collect();
    assert_eq!(draws.len(), 6);
}

#[test]
fn a_draw_is_secret_until_it_is_made_a_note() {
    let mut table = in_kesh();
    table.play(&["table Sky rows=\"hail; hail\"", "draw sky"]);
    lacks(&table.run("export recap"), "hail");
    table.run("drawn note");
    has(&table.run("export recap"), "hail");
}

#[test]
fn a_draw_brings_in_remembered_foes() {
    let mut table = in_kesh();
    table.play(&[
        "foe Rider stamina=9",
        "table Wilds rows=\"1-6 3d1 riders, armed\"",
        "draw wilds as foes",
    ]);
    assert_eq!(table.character("rider3").vitals.stamina, 9);
}

#[test]
fn a_hit_on_the_road_stops_the_clock() {
    let mut table = in_kesh();
    table.play(&[
        "table Wilds rows=\"wolves; wolves\"",
        "road Kesh Tarn 200km table=wilds chance=1/1 every=day",
        "journey party to Tarn",
    ]);
    let digest = table.run("advance 3d");
    has(&digest, "1d on");
    has(&digest, "wolves");
    lacks(&table.run("export recap"), "wolves");
}

#[test]
fn counts_at_the_start_of_rows_are_not_totals() {
    for rows in [
        &["2 guards", "a beggar", "3 dogs", "a thief"][..],
        &["a key", "an eye", "3 teeth", "10 ft of chain"],
        &["1 ogre", "3 wolves", "6 rats"],
    ] {
        let numbered: Vec<_> = rows
            .iter()
            .zip(1..)
            .map(|(row, n)| format!("{n}-{n} {row}"))
            .collect();
        let expected = [format!("Street: {}", numbered.join(" | "))];
        assert_eq!(read("Street.txt", &rows.join("\n")), expected);
        assert_eq!(
            read("x.md", &format!("## Street\n- {}", rows.join("\n- "))),
            expected
        );
    }
}

#[test]
fn columns_for_a_range_a_weight_or_a_remark_belong_to_one_table() {
    for text in [
        "Min,Max,Result,Notes\n1,3,hail,loud\n4,4,fog,\n",
        "Item,Weight,Value\nhail,3,loud\nfog,1,\n",
        "| d4 | Weather | Notes |\n|--|--|--|\n| 3 or less | hail | loud |\n| 4 | fog | |\n",
    ] {
        assert_eq!(
            read("Sky.txt", text),
            ["Sky: 1-3 hail (loud) | 4-4 fog"],
            "{text}"
        );
    }
}

#[test]
fn a_note_from_a_draw_keeps_an_unknown_card_secret() {
    for row in ["a letter from @Guild", "a letter from [[Guild]]"] {
        let mut table = in_kesh();
        table.play(&[
            "card Guild",
            &format!("table Post rows=\"{row}\""),
            "draw post",
            "drawn note",
        ]);
        lacks(&table.run("export recap"), "Guild");
        table.says("look guild", "a letter from Guild");
    }
}

#[test]
fn a_spreadsheets_title_rules_and_column_order_change_nothing() {
    for text in [
        "Sky,\n,\nRoll,Result\n1-3,hail\n4,fog\n",
        "Author,someone\n\nRoll,Result\n---,---\n1-3,hail\n,\n4,fog\n",
        "# Sky\nRoll,Result\n1-3,hail\n4,fog\n",
        ",Roll,Result\n,1-3,hail\n,4,fog\n",
        "Result,Roll\nhail,1-3\nfog,4\n",
        "```csv\nRoll,Result\n1-3,hail\n4,fog\n```\n",
    ] {
        assert_eq!(read("Sky.csv", text), ["Sky: 1-3 hail | 4-4 fog"], "{text}");
    }
}

#[test]
fn a_file_past_the_limits_is_refused() {
    let tables = "# T\n- a\n\n".repeat(2_001);
    let columns = format!("Roll{0}\n1{0}\n2{0}\n", ",x".repeat(100));
    for (text, cause) in [(tables, "over 2000 tables"), (columns, "over 100 columns")] {
        has(
            &import(&mut in_kesh(), "x.txt", &text)
                .unwrap_err()
                .to_string(),
            cause,
        );
    }
}

#[test]
fn a_terminals_colour_codes_are_no_part_of_a_row() {
    let mut table = Table::new(&[]);
    let file = table.dir.path().join("wilds.txt");
    std::fs::write(
        &file,
        "\x1b[1m1-4\x1b[0m riders\n\x1b[1m5-6\x1b[0m a storm\n",
    )
    .unwrap();
    table.run(&format!("table file=\"{}\"", file.display()));
    table.says("draw wilds rolled 5", "(5): a storm");
}
