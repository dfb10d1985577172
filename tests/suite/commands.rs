//! The command language: its examples, its refusals and its completions.

use std::cell::RefCell;

use proptest::{
    collection::vec,
    prop_assert, prop_oneof,
    sample::select,
    strategy::Strategy,
    test_runner::{TestCaseResult, TestRunner},
};
use veyrath::{
    command::{COMMANDS, Instruction, complete::complete, roll::KEYWORDS},
    input::words::CommandLine,
};

use crate::harness::{BRAM, Table, YSA, seeded};

const SCENE: [&str; 18] = [
    BRAM,
    YSA,
    "add Mule kind=animal",
    "set bram sup=2",
    "stock water=40L food=20kg",
    "item bram Torch qty=2 consumable",
    "item bram Shells qty=10 ammunition",
    "item bram Revolver capacity=5 fires=Shells",
    "source Kesh rolled 6 4",
    "journey to Tarn distance=90km",
    "remind 1h the caravan",
    "remind 2d the caravan again",
    "condition bram Sprain",
    "burn ysa left-arm rating=3",
    "ignite ysa",
    "roll 2 rolled 1 1",
    "advance 2h",
    "note last",
];

#[test]
fn every_example_in_the_help_runs() {
    for command in COMMANDS.iter() {
        let mut table = Table::new(&SCENE);
        let roster = table.dir.path().join("party.csv");
        std::fs::write(&roster, "name,str\nDel,4\n").unwrap();
        match command.name {
            "heal" => table.play(&["damage bram 4"]),
            "routes" => table.play(&["road Kesh Tarn 9km", "group place=Kesh"]),
            "initiative" | "act" | "delay" | "turn" | "attack" | "move" | "enter" | "flee"
            | "keep" => table.play(&[
                "scene",
                "foe Bandit count=2",
                "item bram Revolver dv=3 pool=agi loaded=5",
            ]),
            "tick" => table.play(&["card Siege segments=4"]),
            "drawn" => table.play(&["draw name"]),
            "repay" => table.play(&["set ysa purse=20"]),
            "pay" | "lend" => table.play(&["earn bram 20"]),
            "redo" => table.play(&["undo"]),
            "join" | "merge" => table.play(&["split Scouts ysa"]),
            "forget" => table.play(&["forget the caravan again"]),
            _ => {}
        }
        let line = command
            .example
            .replace("party.csv", &format!("\"{}\"", roster.display()))
            .replace("forecast 5d", "forecast 1h");
        table.run(&line);
    }
}

#[test]
fn bad_input_gets_a_cause_and_a_remedy() {
    let mut table = Table::new(&[BRAM, YSA, "add Brannoch"]);
    let cases = [
        ("rol1 5", "did you mean `roll 5`?"),
        (
            "set zed stamina=1",
            "there is no character \"zed\"; choose Bram, Ysa or Brannoch",
        ),
        ("set bra stamina=1", "could be Bram or Brannoch; type more"),
        ("set bram stamna=1", "did you mean stamina?"),
        ("set bram stamina=9", "raise total_stamina first"),
        ("set bram str=-9", "write str=0"),
        ("set bram stamina=+1", "raise total_stamina first"),
        ("condition bram Blessed dice=+1", "bonus=1"),
        ("add bram", "is taken"),
        ("add vs", "word of the command language"),
        ("skill bram", "write it like `skill bram Athletics 2`"),
        ("roll bram agi+athletcs", "did you mean Athletics?"),
        ("drink bram -1L", "amount"),
    ];
    for (line, cause) in cases {
        table.refuses(line, cause);
    }
    table.refuses(&format!("note {}", "x".repeat(40_000)), "shorten it");
}

#[test]
fn names_and_free_text_are_taken_as_typed() {
    let mut table = Table::new(&["add Al", "add Alda", "add \"Old Tom\""]);
    table.says("SET AL Stamina=1", "Al: stamina 6 → 1");
    table.says("set \"old t\" stamina=2", "Old Tom");
    table.says("skill old tom Stealth 2", "Old Tom: Stealth 2");
    table.says(
        "roll old tom agi+stealth vs old tom wil",
        "Old Tom: AGI 3 + Stealth 2 = 5 dice",
    );
    table.says("remind 2h 2 days of rain", "0200: 2 days of rain");
    table.says(
        "note the innkeeper's son hides in room #3 -- \"upstairs\"",
        "the innkeeper's son hides in room #3 -- \"upstairs\"",
    );
    for amount in ["\"1,5 L\"", "1.5l", "1500 ml"] {
        table.run(&format!("set al fluid={amount}"));
        assert_eq!(table.character("al").sheet.fluid.0, 1_500);
    }
}

#[test]
fn completion_offers_what_fits_at_each_place() {
    let table = Table::new(&SCENE);
    let cases = [
        ("adv", "advance"),
        ("use b", "Bram"),
        ("use bram r", "Revolver"),
        ("wear all st", "stripped"),
        ("set bram total", "total_stamina="),
        ("roll bram agi+ath", "Athletics"),
        ("journey mode=rai", "rail"),
        ("hgl", "haggle"),
    ];
    for (typed, word) in cases {
        let offered = complete(typed, table.campaign(), None).words;
        assert_eq!(offered.first().map(String::as_str), Some(word), "{typed}");
    }

    let hint = complete("fall bram ", table.campaign(), None).hint;
    assert_eq!(hint.unwrap(), "height: In metres");
}

/// Names from the scene, numbers at their limits, and stray marks.
const VALUES: [&str; 24] = [
    "bram",
    "ysa",
    "all",
    "mule",
    "party",
    "kesh",
    "torch",
    "0",
    "1",
    "-1",
    "99",
    "65536",
    "3d",
    "1.5L",
    "2d6",
    "\"",
    "\"\"",
    "#2",
    "é+",
    "=",
    "torso",
    "agi",
    "to",
    "25 Decar 9999",
];

/// Each parameter of each command: alone, with a low value and with a high one.
fn parameter_words() -> Vec<String> {
    let mut words = Vec::new();
    for param in COMMANDS.iter().flat_map(|command| &command.params) {
        let name = param.name;
        words.extend([name.into(), format!("{name}=0"), format!("{name}=99")]);
    }
    words
}

fn any_word() -> impl Strategy<Value = String> {
    let printable_letters = "\\PC{1,3}";
    prop_oneof![
        4 => select(VALUES.to_vec()).prop_map(String::from),
        1 => select(parameter_words()),
        1 => select(KEYWORDS.to_vec()).prop_map(String::from),
        1 => printable_letters,
    ]
}

/// Any but those that write files or take long.
fn any_verb() -> impl Strategy<Value = &'static str> {
    let mut verbs: Vec<_> = COMMANDS.iter().map(|command| command.name).collect();
    verbs.retain(|verb| !["export", "fork", "forecast"].contains(verb));
    select(verbs)
}

#[test]
fn any_line_is_done_or_refused_and_leaves_a_sound_campaign() {
    let lines = (
        select(vec!["", "force "]),
        any_verb(),
        vec(any_word(), 0..5),
    );
    let table = RefCell::new(Table::new(&SCENE));
    TestRunner::new(seeded(6_000))
        .run(&lines, |(prefix, verb, words)| {
            let mut table = table.borrow_mut();
            let entry_before = table.game.store.last();
            check_line(&mut table, &format!("{prefix}{verb} {}", words.join(" ")))?;

            // The next line starts from the same scene.
            if table.game.store.last() > entry_before {
                table.run(if verb == "undo" { "redo" } else { "undo" });
            }
            Ok(())
        })
        .unwrap();
}

fn check_line(table: &mut Table, line: &str) -> TestCaseResult {
    let completion = complete(line, table.campaign(), None);
    prop_assert!(line.is_char_boundary(completion.start));

    let instruction = Instruction::Line(CommandLine::new(line));
    let was_previewed = table.game.preview(&instruction).is_ok();
    if table.attempt(line).is_ok() {
        prop_assert!(was_previewed, "it was done, but its preview was refused");
    }
    prop_assert!(table.campaign().check().is_ok());
    Ok(())
}
