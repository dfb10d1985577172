//! Words that people try as commands, and what does the job.

use crate::input::lookup;

pub struct NearMiss {
    words: &'static [&'static str],
    /// Lines to try. `WHO` stands for the name that followed the word, and `REST` for all after that.
    pub lines: &'static [&'static str],
    /// For when none of the lines would work.
    pub remedy: &'static str,
}

const fn near_miss(
    words: &'static [&'static str],
    lines: &'static [&'static str],
    remedy: &'static str,
) -> NearMiss {
    NearMiss {
        words,
        lines,
        remedy,
    }
}

static NEAR_MISSES: &[NearMiss] = &[
    near_miss(
        &["rest", "camp", "wait"],
        &[],
        "`doing all rest` rests for this Shift, `doing all sleep` sleeps, and `next` moves the clock",
    ),
    near_miss(
        &["sleep"],
        &[],
        "`doing all sleep` sleeps for this Shift, and `next` moves the clock",
    ),
    near_miss(
        &["kill", "die", "dead"],
        &["set WHO end=0"],
        "`set NAME end=0` is death",
    ),
    near_miss(
        &["revive", "resurrect"],
        &["adjust WHO end +1"],
        "`set NAME end=1` brings someone back",
    ),
    near_miss(
        &["rename"],
        &["set WHO name=REST", "group WHO name=REST"],
        "`set NAME name=NEW` renames a character, and `card`, `place` and `source` take name= too",
    ),
    near_miss(
        &["save", "write"],
        &[],
        "every step is saved already, and `mark NAME` names this moment",
    ),
    near_miss(
        &["hurt", "hit", "harm", "wound", "injure", "dmg"],
        &["damage WHO REST"],
        "`damage NAME 3` takes Stamina",
    ),
    near_miss(
        &["delete", "del", "rm", "kick"],
        &["remove WHO REST", "drop WHO REST", "close WHO REST"],
        "`remove` takes a character, `drop` an item and `close` a source",
    ),
    near_miss(
        &["new", "create", "make"],
        &["add WHO REST"],
        "`add NAME` makes a character, and `item` an item",
    ),
    near_miss(
        &[
            "list", "ls", "who", "roster", "time", "now", "today", "where", "what", "when",
        ],
        &[],
        "`show` has the time and the party",
    ),
    near_miss(
        &["view", "info", "character", "examine"],
        &["sheet WHO"],
        "`sheet NAME` shows a character",
    ),
    near_miss(
        &["go", "goto", "walk", "ride", "head"],
        &["journey WHO REST", "journey to WHO REST"],
        "`journey to PLACE distance=40km` sets out",
    ),
    near_miss(
        &["skip", "pass", "forward"],
        &["advance WHO REST"],
        "`advance 2h` moves the clock",
    ),
    near_miss(
        &["check", "throw", "dice", "contest"],
        &["roll WHO REST"],
        "`roll NAME agi+athletics` is a Test, and `roll 2d6` rolls plain dice",
    ),
    near_miss(
        &["equip", "get", "pickup"],
        &["item WHO REST"],
        "`item NAME Rope` adds to a sheet",
    ),
    near_miss(
        &["shoot", "fire", "consume", "light"],
        &["attack WHO REST", "use WHO REST"],
        "`attack NAME TARGET` rolls an attack, and `use NAME ITEM` spends a round or an item",
    ),
    near_miss(
        &["poison"],
        &["condition WHO Poisoned"],
        "`condition NAME Poisoned` gives a condition",
    ),
    near_miss(
        &["history", "journal"],
        &[],
        "`log` shows what has happened",
    ),
    near_miss(
        &["shop", "store"],
        &[],
        "`source Kesh level=town` opens a market, and `buy` buys there",
    ),
    near_miss(
        &["lose", "discard"],
        &["drop WHO REST"],
        "`drop NAME ITEM` strikes an item",
    ),
    near_miss(
        &["sell"],
        &[],
        "`drop NAME ITEM` strikes it, and `earn NAME 10sp for ITEM` takes the price in",
    ),
    near_miss(
        &["is"],
        &["condition WHO REST"],
        "`condition NAME Dazed` gives a condition",
    ),
    near_miss(
        &["oracle"],
        &["draw oracle WHO"],
        "`draw oracle` answers yes or no",
    ),
    near_miss(
        &["npc", "person"],
        &["card WHO REST"],
        "`card NAME` makes a card",
    ),
    near_miss(&["temperature"], &["temp WHO REST"], "`temp 35` sets it"),
    near_miss(
        &["reminder", "alarm", "timer"],
        &["remind WHO REST"],
        "`remind 2h TEXT` sets one",
    ),
];

impl NearMiss {
    /// Whether its remedy names a command.
    pub fn leads_to(&self, command: &str) -> bool {
        self.remedy
            .split('`')
            .skip(1)
            .step_by(2)
            .any(|line| line.split(' ').next() == Some(command))
    }
}

pub fn find(typed: &str) -> Option<&'static NearMiss> {
    NEAR_MISSES
        .iter()
        .find(|near_miss| near_miss.words.iter().any(|word| lookup::same(word, typed)))
}
