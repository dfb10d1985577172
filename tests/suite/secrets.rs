//! Nothing secret reaches the players, by the screen or by an export.

use veyrath::{
    story::PlayerFeed,
    tui::{PlayerScreen, Screen, keys::Keymap},
};

use crate::harness::{BRAM, Player, Table, YSA, has, lacks};

/// Every secret holds `Xx`, and every line is checked, since a later one could push a leak out of view.
const SECRETS: [&str; 22] = [
    "secret note Xxnote",
    "secret roll 5 for Xxroll",
    "secret roll 2 for Xxslip rolled 1 1",
    "mishap Xxconsequence",
    "remind 1h Xxreminder",
    "secret add Xxspy kind=npc",
    "roll xxspy agi",
    "roll bram agi vs xxspy agi",
    "roll all agi",
    "navigator xxspy",
    "source Xxmarket",
    "set bram notes=Xxhistory",
    "secret condition bram Xxcurse dice=1 until=2h",
    "condition bram Xxcurse dice=2",
    "secret pursuit 4 vs 4 for Xxchase",
    "pursuit 4 vs 4",
    "pursuit end",
    "roll bram agi",
    "split Xxband xxspy",
    "journey xxband to Xxlair distance=1km shifts=all",
    "advance 6d",
    "mark Xxmark",
];

#[test]
fn secrets_reach_only_the_gm() {
    let mut t = Table::new(&[BRAM, "note In the open.", "roll 4 for the gate"]);
    let screen = PlayerScreen::new(PlayerFeed::open(&t.folder()).unwrap(), Keymap::default());
    let mut players = Player::of(screen, tempfile::tempdir().unwrap());
    players.shows("The gate").shows("In the open.");
    for line in SECRETS.into_iter().chain(["continue nonstop", "undo"]) {
        t.run(line);
        assert!(players.screen.reload());
        for shown in [
            players.text(),
            t.run("export recap"),
            t.exports(),
            t.run("export sheets"),
        ] {
            lacks(&shown, "Xx");
            has(&shown, "Bram");
        }
    }
    let all = t.run("export log secrets");
    ["Xxnote", "Xxroll", "Xxspy", "Xxmarket"]
        .into_iter()
        .for_each(|secret| has(&all, secret));
}

#[test]
fn hiding_someone_later_hides_what_they_did_before() {
    let mut t = Table::new(&[
        BRAM,
        "add Xxspy",
        "roll xxspy agi",
        "session",
        "set xxspy hidden=yes",
    ]);
    lacks(&t.exports(), "Xx");
}

#[test]
fn what_cannot_be_kept_secret_is_refused() {
    let mut t = Table::new(&[BRAM, "secret add Spy"]);
    for line in [
        "item bram Poison",
        "journey to Lair distance=9km",
        "group place=Cave",
        "session Betrayal",
        "skill bram Treason 2",
    ] {
        t.refuses(&format!("secret {line}"), "would show to the players");
    }
    t.refuses("secret adopt strip", "cannot be secret");
    t.play(&["secret item spy Poison", "force secret damage bram 1"]);
    lacks(&t.run("export recap"), "damage");
}

/// All that the players can be shown.
fn public_output(table: &mut Table) -> String {
    let screen = PlayerScreen::new(
        PlayerFeed::open(&table.folder()).unwrap(),
        Keymap::default(),
    );
    let mut output = Player::of(screen, tempfile::tempdir().unwrap()).text();
    output += &table.exports();
    for export in ["recap", "sheets"] {
        output += &table.run(&format!("export {export}"));
    }
    output
}

#[test]
fn no_route_leads_a_secret_to_the_players() {
    let routes = [
        "add Xxspy; roll xxspy agi; set xxspy hidden=yes; remove xxspy",
        "add Xxspy; roll xxspy agi; set xxspy hidden=yes; restore #1",
        "source Xxmarket; refresh xxmarket; close xxmarket",
        "add Xxspy hidden; split Xxambush xxspy; group xxambush place=Xxlair; join xxspy party",
        "add Xxspy hidden; pursuit bram foot vs xxspy foot for the Xxassassin; pursuit end",
        "note secret the Xxduke lies",
        "note Secret: the Xxduke lies",
        "condition bram Xxcursed secret",
        "condition bram Xxcursed secret dice=2",
        "roll bram agi secret for the Xxlock",
        "roll bram agi for the Xxlock secret",
        "note the Xxduke lies; note later; hide #2",
    ];
    for route in routes {
        let mut table = Table::new(&[BRAM]);
        table.play(&route.split("; ").collect::<Vec<_>>());
        let output = public_output(&mut table);
        lacks(&output, "Xx");
        lacks(&output, "ursuit");
    }
    for roll in [
        "roll 2d6 secret",
        "roll bram agi secret",
        "roll secret 5",
        "roll 2 secret rolled 6 6",
    ] {
        let mut table = Table::new(&[BRAM]);
        let before = public_output(&mut table);
        table.says(roll, "(secret)");
        assert_eq!(public_output(&mut table), before);
    }
}

#[test]
fn the_word_secret_in_the_middle_of_a_text_is_only_a_word() {
    let mut table = Table::new(&[
        BRAM,
        "note the door is secret",
        "note -- secret doors abound",
        "roll 4 for the secret door",
    ]);
    let recap = table.run("export recap");
    for words in [
        "the door is secret",
        "secret doors abound",
        "The secret door",
    ] {
        has(&recap, words);
    }
}

#[test]
fn the_players_see_true_loads_when_someone_hidden_shares_them() {
    let mut table = Table::new(&[BRAM, "add Xxspy hidden", "stock water=20L food=10kg"]);
    let load = |text: String| {
        text.lines()
            .find(|line| line.contains("Load"))
            .map(String::from)
            .unwrap()
    };
    assert_eq!(
        load(table.run("export sheets")),
        load(table.run("export sheets secrets"))
    );
}

/// `{}` stands for a word that differs between the two campaigns.
const OPENING: [&str; 4] = [BRAM, YSA, "add {}spy kind=npc hidden", "source {}market"];
const STEPS: [&str; 72] = [
    "card {}man text={} notes={}",
    "card Odo known text=inn notes={}",
    "card {}plot segments=2 every=1h pinned",
    "card Siege known segments=3 every=6h notes={}",
    "tick siege",
    "note we meet @{}man",
    "note we meet @Odo",
    "table {}list rows=\"{}one; {}two\"",
    "draw {}list",
    "draw {}list as card",
    "place Home table={}list chance=1/1",
    "earn all 30 for work",
    "earn {}spy 9 for {}",
    "pay bram 2 to {}man",
    "secret pay bram 3 for {}",
    "force lend bram 1 to {}spy",
    "scene Brawl",
    "foe {}lurker count=2 agi=4",
    "foe Thug items=\"Club dv=1 pool=str\" notes={}",
    "initiative sides",
    "turn",
    "attack thug bram",
    "flee {}lurker1",
    "scene end",
    "group party place=Home",
    "place {}cave climate=desert notes={}",
    "road Home {}cave 9km",
    "road Home Town 9km",
    "journey party to Town",
    "journey {}band to Home",
    "place Home notes={}",
    "climate {}waste summer=40",
    "secret note {} knows",
    "note in the open",
    "secret roll 5 for {}",
    "roll bram agi",
    "roll all agi",
    "again",
    "roll {}spy agi for {}",
    "roll bram agi vs {}spy agi for {}",
    "secret roll 2 for {} rolled 1 1",
    "secret mishap {} slips",
    "pursuit bram foot vs {}spy foot for {}",
    "pursuit end",
    "remind 1h {}",
    "mark {}",
    "set bram notes={}",
    "secret condition bram {}curse dice=1 until=2h",
    "cure bram {}curse",
    "secret add {}other",
    "remove {}other",
    "remove {}spy",
    "item {}spy {}knife",
    "give {}spy {}knife {}other",
    "skill {}spy {}lore 2",
    "damage {}spy 9",
    "navigator {}spy",
    "leader {}spy",
    "split {}band {}spy",
    "group {}band place={}lair",
    "journey {}band to {}lair distance=1km shifts=all",
    "join {}spy party",
    "merge {}band party",
    "refresh {}market",
    "close {}market",
    "stock water=9L food=2kg",
    "advance 7h nonstop",
    "advance 3d",
    "undo",
    "restore #4",
    "session",
    "revert 6",
];

proptest::proptest! {
    #![proptest_config(crate::harness::seeded(60))]

    #[test]
    fn campaigns_that_differ_only_in_secrets_look_the_same_to_the_players(steps in proptest::collection::vec(proptest::sample::select(&STEPS[..]), 1..30)) {
        let [one, other] = ["Aa", "Zzzzzzzzzzzzzz"].map(|word| {
            let mut table = Table::new(&[]);
            for line in OPENING { table.run(&line.replace("{}", word)); }
            let mut outputs = Vec::new();
            for line in &steps {
                if table.attempt(&line.replace("{}", word)).is_ok() && !table.campaign().characters.is_empty() { outputs.push(public_output(&mut table)); }
            }
            outputs
        });
        proptest::prop_assert_eq!(one.len(), other.len());
        for (one, other) in one.iter().zip(&other) { proptest::prop_assert_eq!(one, other); }
    }
}
