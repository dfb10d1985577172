//! The pool builder rolls what it shows, after any keys.

use proptest::{
    collection::vec,
    prop_assert, prop_assert_eq, prop_oneof,
    sample::select,
    strategy::Strategy,
    test_runner::{TestCaseResult, TestRunner},
};
use veyrath::campaign::report::{Kind, Report};

use super::popup::{Popup, ROOMY, squeezed};
use crate::harness::{BRAM, Player, Table, YSA, seeded};

/// How many sequences of keys each kind of roll is tried on.
const CASES: u32 = 40;

/// Its names read like modifiers, begin with a digit, or hold one another. A skill cannot be called
/// plain `Push`.
const AWKWARD_PARTY: [&str; 14] = [
    BRAM,
    YSA,
    "add \"2nd Guard\" advancements=1",
    "skill bram Ingenuity 4",
    "skill bram Gear 2",
    "skill ysa Pushing 3",
    "skill \"2nd Guard\" Gear 1",
    "skill \"2nd Guard\" Gearwork 5",
    "condition bram Wound dice=1",
    "condition bram \"Old Wound\" dice=1 scope=physical",
    "condition bram \"Wounded Pride\" dice=1",
    "condition ysa \"Old Wound\" dice=2",
    "secret condition ysa Heat dice=1",
    "temp 31",
];

/// The last thing to have happened before the builder opens.
const PRELUDES: [&str; 3] = [
    "note all is quiet",
    "pursuit 4 vs 4 for the thief",
    "secret pursuit 4 vs 4 for the thief",
];

/// On the rows that take a name, End and the letters are text.
const TO_THE_FOOT: &str = "PgDn End";

/// The column of a one-sided builder at which the odds begin.
const ODDS_COLUMN: usize = 48;

/// Any keys but those that close the builder or open something over it.
fn steps() -> impl Strategy<Value = String> {
    let moves = "Up Down Down Down Left Right Right Right Home End Tab";
    let digits = "0 1 1 2 2 3 4 5 6 9";
    let switches = "+ - e g i x p a r s c w";
    let one_of = |keys: &'static str| select(keys.split(' ').map(String::from).collect::<Vec<_>>());
    let labels = select(vec![
        "",
        "the thief",
        "the thief ",
        "mountain passage",
        "push 2 vs gear",
        "a \"secret\" door",
    ]);
    prop_oneof![
        4 => one_of(moves),
        3 => one_of(digits),
        4 => one_of(switches),
        1 => labels.prop_map(|label| format!("{TO_THE_FOOT} f Ctrl+u '{label}' Enter")),
    ]
}

/// What the builder says of the roll to come.
#[derive(Debug)]
struct Promise {
    title: String,
    label: String,
    is_secret: bool,
    /// The part of the popup that adds up the pools, without its spaces.
    sums: String,
}

impl Promise {
    /// It moves the cursor to bring everything into view, which changes nothing in the roll.
    fn read(gm: &mut Player) -> Self {
        let mut popup = Popup::on(gm.press(TO_THE_FOOT));
        if popup.after("s Secret").is_none() {
            popup = Popup::on(gm.press("Tab").press(TO_THE_FOOT));
        }

        let mut sums: String = popup.foot.iter().map(|row| row.text.as_str()).collect();
        if sums.starts_with("A group Test") {
            let rows = popup.body.iter();
            sums = rows
                .flat_map(|row| row.text.chars().skip(ODDS_COLUMN))
                .collect();
        }
        Self {
            label: popup.after("For:").unwrap_or_default().into(),
            is_secret: popup.after("s Secret").unwrap().starts_with("yes"),
            sums: squeezed(&sums),
            title: popup.title,
        }
    }

    fn check_pools(&self, report: &Report) -> TestCaseResult {
        prop_assert!(!report.tests.is_empty());
        let is_group = self.title == "Group Test";
        for test in &report.tests {
            let sum = if is_group && report.tests.len() > 1 {
                format!("{}: {}", test.name, test.how)
            } else {
                test.how.clone()
            };
            prop_assert!(
                self.sums.contains(&squeezed(&sum)),
                "rolled {sum}, but showed {self:?}"
            );
            prop_assert_eq!(total_of(&test.how), test.roll.pool);
        }
        Ok(())
    }

    fn check_label(&self, report: &Report, gm: &Player) -> TestCaseResult {
        if report.kind != Kind::Pursuit {
            prop_assert_eq!(&report.recipe().unwrap().label, &self.label);
            return Ok(());
        }
        let pursuit = gm.campaign().pursuit.as_ref().unwrap();
        prop_assert_eq!(&pursuit.label, &self.label);
        match pursuit.stages.len() {
            1 => prop_assert_eq!(&self.title, "Pursuit"),
            stage => prop_assert!(self.title.contains(&format!("stage {stage}")), "{self:?}"),
        }
        Ok(())
    }
}

/// The 4 of `AGI 3 + gear 1 = 4 dice`.
fn total_of(sum: &str) -> i16 {
    let number = sum.split(' ').nth_back(1).unwrap();
    number.replace('−', "-").parse().unwrap()
}

fn check_roll(gm: &mut Player) -> TestCaseResult {
    let promise = Promise::read(gm);
    let before = gm.last_entry_number();
    gm.press("Enter");
    if gm.last_entry_number() == before {
        // A rule may forbid the push or the Advancement. Nothing else may stand in the way.
        gm.shows("override it with Ctrl+f").press("Ctrl+f");
    }
    prop_assert_eq!(gm.last_entry_number(), before + 1);

    let entry = gm.latest_entry();
    let report = entry.rolls().next().unwrap();
    promise.check_pools(report)?;
    promise.check_label(report, gm)?;
    prop_assert_eq!(report.secret, promise.is_secret);
    Ok(())
}

fn check_builder(opening_key: &str) {
    let party = Table::new(&AWKWARD_PARTY);
    let selections = select(vec!["", "j", "j j"]);
    let cases = (select(PRELUDES.to_vec()), selections, vec(steps(), 0..24));
    TestRunner::new(seeded(CASES))
        .run(&cases, |(prelude, selection, steps)| {
            let mut table = party.duplicate();
            table.run(prelude);
            let mut gm = Player::at(table);
            gm.size = ROOMY;
            gm.press(selection)
                .press(opening_key)
                .press(&steps.join(" "));
            check_roll(&mut gm)
        })
        .unwrap();
}

#[test]
fn a_test_is_rolled_as_shown() {
    check_builder("t");
}

#[test]
fn a_contest_is_rolled_as_shown() {
    check_builder("c");
}

#[test]
fn a_group_test_is_rolled_as_shown() {
    check_builder("T");
}

#[test]
fn a_stage_of_a_pursuit_is_rolled_as_shown() {
    check_builder("P");
}
