//! The command language: its examples, its refusals and its completions.

use proptest::{prelude::*, sample::select};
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
        let mut t = Table::new(&SCENE);
        let roster = t.dir.path().join("party.csv");
        std::fs::write(&roster, "name,str\nDel,4\n").unwrap();
        match command.name {
            "redo" => t.play(&["undo"]),
            "join" | "merge" => t.play(&["split Scouts ysa"]),
            "forget" => t.play(&["forget the caravan again"]),
            _ => {}
        }
        let line = command
            .example
            .replace("party.csv", &format!("\"{}\"", roster.display()))
            .replace("forecast 5d", "forecast 1h");
        assert!(t.attempt(&line).is_ok(), "{line}: {:?}", t.attempt(&line));
    }
}

#[test]
fn bad_input_gets_a_cause_and_a_remedy() {
    let mut t = Table::new(&[BRAM, YSA, "add Brannoch"]);
    let cases = [
        ("rol1 5", "did you mean roll?"),
        (
            "set zed stamina=1",
            "there is no character \"zed\"; choose Bram, Ysa or Brannoch",
        ),
        ("set bra stamina=1", "could be Bram or Brannoch; type more"),
        ("set bram stamna=1", "did you mean stamina?"),
        ("set bram stamina=9", "raise total_stamina first"),
        ("set bram str=-1", "from 0 to 99"),
        ("set bram stamina=+1", "a value or a change"),
        ("condition bram Blessed dice=+1", "no sign"),
        ("add bram", "is taken"),
        ("add vs", "word of the command language"),
        ("skill bram", "write it like `skill bram Athletics 2`"),
        ("roll bram agi+athletcs", "did you mean Athletics?"),
        ("drink bram -1L", "amount"),
    ];
    cases
        .into_iter()
        .for_each(|(line, cause)| t.refuses(line, cause));
    t.refuses(&format!("note {}", "x".repeat(40_000)), "shorten it");
}

#[test]
fn names_and_free_text_are_taken_as_typed() {
    let mut t = Table::new(&["add Al", "add Alda", "add \"Old Tom\""]);
    t.says("SET AL Stamina=1", "Al: stamina 6 → 1");
    t.says("set \"old t\" stamina=2", "Old Tom");
    t.says("skill old tom Stealth 2", "Old Tom: Stealth 2");
    t.says(
        "roll old tom agi+stealth vs old tom wil",
        "Old Tom: AGI 3 + Stealth 2 = 5 dice",
    );
    t.says("remind 2h 2 days of rain", "0200: 2 days of rain");
    t.says(
        "note the innkeeper's son hides in room #3 -- \"upstairs\"",
        "the innkeeper's son hides in room #3 -- \"upstairs\"",
    );
    for amount in ["\"1,5 L\"", "1.5l", "1500 ml"] {
        t.run(&format!("set al fluid={amount}"));
        assert_eq!(t.character("al").sheet.fluid.0, 1_500);
    }
}

#[test]
fn completion_offers_what_fits_at_each_place() {
    let t = Table::new(&SCENE);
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
        assert_eq!(
            complete(typed, t.campaign(), None)
                .words
                .first()
                .map(String::as_str),
            Some(word),
            "{typed}"
        );
    }
    assert_eq!(
        complete("fall bram ", t.campaign(), None).hint.unwrap(),
        "height: In metres"
    );
}

#[test]
fn any_line_is_done_or_refused_and_leaves_a_sound_campaign() {
    let values = [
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
    let params = COMMANDS.iter().flat_map(|it| &it.params).flat_map(|it| {
        [
            it.name.into(),
            format!("{}=0", it.name),
            format!("{}=99", it.name),
        ]
    });
    let word = prop_oneof![4 => select(values.to_vec()).prop_map(String::from), 1 => select(params.collect::<Vec<_>>()), 1 => select(KEYWORDS.to_vec()).prop_map(String::from), 1 => "\\PC{1,3}"];
    let verbs = COMMANDS
        .iter()
        .map(|it| it.name)
        .filter(|name| !["export", "fork", "forecast"].contains(name));
    let line = (
        select(vec!["", "force "]),
        select(verbs.collect::<Vec<_>>()),
        prop::collection::vec(word, 0..5),
    );
    let table = std::cell::RefCell::new(Table::new(&SCENE));
    proptest!(seeded(6_000), |((prefix, verb, words) in line)| {
        let (mut t, line) = (table.borrow_mut(), format!("{prefix}{verb} {}", words.join(" ")));
        prop_assert!(line.is_char_boundary(complete(&line, t.campaign(), None).start));
        let (last, previewed) = (t.game.store.last(), t.game.preview(&Instruction::Line(CommandLine::new(&line))).is_ok());
        prop_assert!(t.attempt(&line).is_err() || previewed);
        prop_assert!(t.campaign().check().is_ok());
        if t.game.store.last() > last {
            t.run(if verb == "undo" { "redo" } else { "undo" });
        }
    });
}
