//! A form does what its preview says, or is refused as it says, whatever is filled in.

use std::cell::RefCell;

use proptest::{
    collection::vec,
    prelude::any,
    prop_assert, prop_assert_eq,
    sample::Index,
    strategy::Strategy,
    test_runner::{TestCaseError, TestCaseResult, TestRunner},
};
use ratatui::style::Color;
use veyrath::command::{COMMANDS, Command, InForm, Offer, Param, SECRET};

use super::popup::{Popup, ROOMY, Row, squeezed, status_line};
use crate::harness::{BRAM, Player, Table, YSA, seeded};

/// How many times each form is filled in.
const CASES: u32 = 5;

const SCENE: [&str; 18] = [
    BRAM,
    YSA,
    "add \"2nd Guard\" hidden",
    "add Mule kind=animal",
    "stock water=40L food=20kg",
    "split Scouts ysa",
    "item bram Torch qty=2 consumable",
    "item bram Shells qty=10 ammunition",
    "item bram Revolver capacity=5 fires=Shells",
    "source Kesh rolled 6 4",
    "journey party to Tarn distance=90km",
    "remind 1d bell",
    "remind 2d bell",
    "condition bram Wound",
    "secret condition bram \"Old Wound\"",
    "burn bram left-arm rating=3",
    "ignite ysa",
    "roll 2 rolled 1 1",
];

/// These have screens of their own, work on files, or take long.
const LEFT_OUT: [&str; 13] = [
    "table", "roll", "house", "export", "import", "fork", "forecast", "pursuit", "buy", "add",
    "set", "routine", "watch",
];

/// A form that will roll dice tells what is at stake in one of these ways, and not the result.
const STAKES: [&str; 3] = [
    "Each six negates",
    "this is a Supply Check",
    "burn, which costs",
];

/// What a GM might type into a field. Some of it is wrong.
fn plausible_values(param: &Param) -> &'static [&'static str] {
    match param.name {
        "name" | "item" | "skill" | "attribute" | "text" | "title" | "consequence" | "place"
        | "notes" | "source" | "to" => &[
            "Ysa",
            "Gear",
            "Torch",
            "Road to Ruin",
            "2 hours of rain",
            "secret",
            "a=b",
        ],
        "when" | "time" | "every" | "until" => &["2h", "3d", "0900", "14 Septar", "soon"],
        "date" | "born" => &["1 Octar", "3 Septar 1260", "40 Octar"],
        "water" | "fluid" => &["2L", "500 ml", "+3L", "900L"],
        "food" | "mass" | "cargo" => &["1kg", "250 g", "900kg"],
        "distance" | "covered" => &["5", "40km", "120 km"],
        "activities" => &["work", "sleep work work rest", "sleep sleep"],
        "celsius" => &["35", "-20", "20 33 42 25"],
        "roll" | "test" => &["agi", "bram agi+athletics", "4 vs 3"],
        "shares" => &["all", "bram=1", "ysa=9"],
        "change" => &["strip", "half", "remind 1d bell"],
        _ => &["1", "2", "3", "+1", "12"],
    }
}

/// The random part of filling in one field.
#[derive(Debug)]
struct Whim {
    /// From 0 to 9. The lower it is, the likelier that the field is touched.
    reluctance: u8,
    value: Index,
}

fn whims() -> impl Strategy<Value = Whim> {
    (0..10_u8, any::<Index>()).prop_map(|(reluctance, value)| Whim { reluctance, value })
}

/// A long form would always be refused if most of its optional fields were touched.
fn keys_for(param: &Param, whim: &Whim, field_count: usize) -> String {
    let eagerness = if field_count > 10 { 1 } else { 4 };
    if !param.required && whim.reluctance >= eagerness {
        return String::new();
    }
    let is_typed = param.fresh || matches!(param.offer, Offer::Fixed([]) | Offer::Roll);
    if is_typed {
        format!("'{}'", whim.value.get(plausible_values(param)))
    } else {
        "Right ".repeat(1 + whim.value.index(5))
    }
}

fn fields_of(command: &'static Command) -> Vec<&'static Param> {
    let is_shown = |param: &&Param| matches!(param.in_form, InForm::Shown | InForm::Long);
    let mut fields: Vec<_> = command.params.iter().filter(is_shown).collect();
    if command.is_event() {
        fields.push(&SECRET);
    }
    fields
}

/// Opens the form and goes once round its fields, from the one that it starts on.
fn fill_in(gm: &mut Player, command: &'static Command, whims: &[Whim]) {
    let popup = Popup::on(gm.press(&format!("m '{}' Enter", command.name)));
    let in_hand = popup.after("▸").unwrap().to_lowercase();
    let label = in_hand.split("  ").next().unwrap();
    let label = label.split('*').next().unwrap();

    let mut fields = fields_of(command);
    let start = fields
        .iter()
        .position(|param| param.name.replace('_', " ") == label);
    fields.rotate_left(start.unwrap());
    for (param, whim) in fields.iter().zip(whims) {
        gm.press(&keys_for(param, whim, fields.len())).press("Tab");
    }
}

/// What the foot of a form says that Enter will do, without its spaces.
enum Promise {
    Reports(Excerpt),
    Refusal(Excerpt),
    Nothing,
}

#[derive(Debug)]
struct Excerpt {
    text: String,
    /// It reaches the popup's last row, so there may be more.
    may_be_cut: bool,
}

impl Excerpt {
    fn in_colour(foot: &[Row], colour: Color) -> Option<Self> {
        let belongs = |row: &&Row| row.colour == colour && !row.is_bold;
        let text: String = foot
            .iter()
            .filter(belongs)
            .map(|row| row.text.as_str())
            .collect();
        if text.is_empty() {
            return None;
        }
        Some(Self {
            text: squeezed(&text),
            may_be_cut: foot.last().is_some_and(|row| belongs(&row)),
        })
    }

    fn check_against(&self, whole: &str) -> TestCaseResult {
        let whole = squeezed(whole);
        if self.may_be_cut {
            prop_assert!(
                whole.starts_with(&self.text),
                "showed {self:?}, but gave {whole}"
            );
        } else {
            prop_assert_eq!(&self.text, &whole);
        }
        Ok(())
    }
}

impl Promise {
    fn read(gm: &mut Player) -> Self {
        let foot = Popup::on(gm).foot;
        if let Some(refusal) = Excerpt::in_colour(&foot, Color::Red) {
            return Self::Refusal(refusal);
        }
        let Some(preview) = Excerpt::in_colour(&foot, Color::Cyan) else {
            return Self::Nothing;
        };
        if STAKES
            .iter()
            .any(|words| preview.text.contains(&squeezed(words)))
        {
            return Self::Nothing;
        }
        Self::Reports(preview)
    }
}

/// Presses Enter, and returns the promise that was kept.
fn check_enter(gm: &mut Player) -> Result<Promise, TestCaseError> {
    let promise = Promise::read(gm);
    let entry_before = gm.last_entry_number();
    let campaign_before = gm.campaign().clone();
    gm.press("Enter");

    match &promise {
        Promise::Reports(preview) => {
            prop_assert_eq!(gm.last_entry_number(), entry_before + 1);
            let entry = gm.latest_entry();
            let reports: String = entry.reports.iter().map(|report| report.shown()).collect();
            preview.check_against(&reports)?;
        }
        Promise::Refusal(refusal) => {
            refusal.check_against(&status_line(gm))?;
            prop_assert_eq!(gm.last_entry_number(), entry_before);
            prop_assert_eq!(gm.campaign(), &campaign_before);
        }
        Promise::Nothing => {}
    }
    Ok(promise)
}

#[test]
fn every_form_does_what_it_previews_or_is_refused_as_it_warns() {
    let scene = Table::new(&SCENE);
    let kept = RefCell::new(Vec::new());
    for command in COMMANDS.iter() {
        if command.params.is_empty() || LEFT_OUT.contains(&command.name) {
            continue;
        }
        let cases = vec(whims(), fields_of(command).len());
        let outcome = TestRunner::new(seeded(CASES)).run(&cases, |whims| {
            let mut gm = Player::at(scene.duplicate());
            gm.size = ROOMY;
            fill_in(&mut gm, command, &whims);
            let promise = check_enter(&mut gm)?;
            kept.borrow_mut().push(promise);
            Ok(())
        });
        if let Err(failure) = outcome {
            panic!("in the form for `{}`: {failure}", command.name);
        }
    }

    // If the screen were misread, every form would seem to promise nothing.
    let kept = kept.into_inner();
    let previews = kept
        .iter()
        .filter(|promise| matches!(promise, Promise::Reports(_)))
        .count();
    let refusals = kept
        .iter()
        .filter(|promise| matches!(promise, Promise::Refusal(_)))
        .count();
    assert!(previews >= 100, "only {previews} previews were checked");
    assert!(refusals >= 40, "only {refusals} refusals were checked");
}
