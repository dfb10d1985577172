//! Dice in place of an amount: `damage bram 2d6`, `advance 1d6 hours`, `stock water=+1d4L`.
//!
//! Reading a line never rolls, since previews read it too. A command with such dice is checked with
//! a 1 in their place, and read again with their totals when it is played.

use super::{Args, Command, Param, Slot, Span, args::Argument, roll::FACES, spec::table_dice};
use crate::{
    campaign::{
        Campaign, CharacterId, Event,
        report::{Kind, Report},
    },
    dice::{Dice, Expr, TypedDice},
    input::{
        Value,
        words::{CommandLine, Word},
    },
    refusal::Result,
    rules::Duration,
};

/// The parameters, of any command, that hold a length of time.
const DURATIONS: [&str; 5] = ["for", "time", "when", "until", "every"];
/// Those that hold any other amount. A rating is none: `3d6` there could mean three dice.
const AMOUNTS: [&str; 23] = [
    "count", "points", "amount", "by", "capacity", "celsius", "covered", "distance", "drunk",
    "eaten", "food", "height", "loaded", "loss", "mass", "purse", "qty", "sp", "stamina", "stock",
    "sup", "turns", "water",
];
/// What may stand before the dice.
const LEADS: [&str; 6] = ["in ", "for ", "by ", "+", "-", "−"];
/// In bytes. It bounds the search for where the dice end.
const LONGEST_DICE: usize = 80;

/// Holds the faces for a command that has no `rolled` of its own.
pub(super) static FACES_PARAM: Param = Param {
    name: FACES,
    slot: Slot::After,
    ..super::param::SECRET
};

/// A value with dice where its number goes.
struct DiceAmount<'a> {
    lead: &'a str,
    dice: Expr,
    unit: &'a str,
}

impl<'a> DiceAmount<'a> {
    fn of(argument: &'a Argument) -> Option<Self> {
        let name = argument.param.name;
        let text = &argument.given.text;
        if matches!(argument.param.span, Span::Reason) {
            None
        } else if DURATIONS.contains(&name) {
            Self::in_duration(text)
        } else if AMOUNTS.contains(&name) {
            Self::in_text(text)
        } else {
            None
        }
    }

    /// As one word, `1d6h` is a Day and six hours.
    fn in_duration(text: &'a str) -> Option<Self> {
        let amount = Self::in_text(text)?;
        let first_word = text[amount.lead.len()..].split(' ').next()?;
        Duration::read(first_word).is_err().then_some(amount)
    }

    fn in_text(text: &'a str) -> Option<Self> {
        let lead = LEADS.into_iter().find(|lead| text.starts_with(lead));
        let (lead, rest) = text.split_at(lead.map_or(0, str::len));
        for end in (1..=rest.len().min(LONGEST_DICE)).rev() {
            let Some((notation, unit)) = rest.split_at_checked(end) else {
                continue;
            };
            // The k of `2d6kg` keeps no dice.
            if has_tight_dice(notation)
                && !notation.ends_with(|letter: char| letter.is_alphabetic() || letter == ' ')
                && let Ok(dice) = Expr::parse(notation)
            {
                let goes_on =
                    unit.starts_with(|letter: char| !letter.is_alphabetic() && letter != ' ');
                return (!goes_on).then_some(Self { lead, dice, unit });
            }
        }
        None
    }

    fn with_total(&self, total: i64) -> String {
        format!("{}{total}{}", self.lead, self.unit)
    }
}

/// Whether sides follow a `d` at once, as in `1d6` but not in `1d 6h`.
fn has_tight_dice(text: &str) -> bool {
    let mut after_each_d = text.split(['d', 'D']).skip(1);
    after_each_d
        .any(|after| after.starts_with(|letter: char| letter.is_ascii_digit() || letter == '%'))
}

/// A duration as it would read if its dice came to 1.
pub(super) fn sample_duration(text: &str) -> String {
    match DiceAmount::in_duration(text) {
        Some(amount) => amount.with_total(1),
        None => text.into(),
    }
}

pub(super) fn has_dice(args: &Args) -> bool {
    args.values
        .iter()
        .any(|value| DiceAmount::of(value).is_some())
}

/// The line before a final `rolled 3 4`, and those faces.
pub(super) fn split_off_faces(line: &CommandLine) -> Option<(CommandLine, &[Word])> {
    let index = line.words.iter().rposition(|word| word.is(FACES))?;
    let (before, faces) = (&line.words[..index], &line.words[index + 1..]);
    let is_face = |word: &Word| {
        word.text
            .starts_with(|letter: char| letter.is_ascii_digit())
    };
    if !faces.iter().all(is_face) || before.iter().any(|word| word.is("--")) {
        return None;
    }
    let front = CommandLine {
        source: line.source.get(..line.words[index].start)?.into(),
        words: before.into(),
    };
    Some((front, faces))
}

/// A command that waits for the dice of its amounts.
#[derive(Clone)]
pub struct Unrolled {
    build: fn(&Args) -> Result<Event>,
    values: Vec<Argument>,
    selected: Option<CharacterId>,
    command: &'static Command,
    verbatim: bool,
    is_from_a_form: bool,
    pub(super) typed: Option<TypedDice>,
}

/// What an [`Unrolled`] came to.
pub(super) struct Settled {
    pub event: Event,
    /// The table dice that the amounts left for the event.
    pub typed: Option<TypedDice>,
    pub reports: Vec<Report>,
}

impl Unrolled {
    pub(super) fn new(build: fn(&Args) -> Result<Event>, args: &Args) -> Result<Self> {
        let unrolled = Self {
            build,
            values: args.values.clone(),
            selected: args.selected,
            command: args.command,
            verbatim: args.verbatim,
            is_from_a_form: args.is_from_a_form,
            typed: table_dice(args)?,
        };
        unrolled.event(args.campaign, |_| Ok(1))?;
        Ok(unrolled)
    }

    /// Only the GM hears the dice, since they may time a reminder or a secret.
    pub(super) fn roll(&self, campaign: &Campaign, dice: &mut Dice) -> Result<Settled> {
        let mut reports = Vec::new();
        let (event, typed) = dice.using_first(self.typed.as_ref(), |dice| {
            self.event(campaign, |expr| {
                let rolled = expr.roll(dice)?;
                reports.push(Report::new(Kind::Roll, rolled.told(expr)).secretly());
                Ok(rolled.total)
            })
        })?;
        Ok(Settled {
            event,
            typed,
            reports,
        })
    }

    fn event(
        &self,
        campaign: &Campaign,
        mut total_of: impl FnMut(&Expr) -> Result<i64>,
    ) -> Result<Event> {
        let mut args = Args::new(campaign, self.selected, self.command);
        args.verbatim = self.verbatim;
        args.is_from_a_form = self.is_from_a_form;
        for value in &self.values {
            let mut given = value.given.clone();
            if let Some(amount) = DiceAmount::of(value) {
                let total = total_of(&amount.dice)?;
                let can_be_negative = value.param.name == "celsius";
                given.text = amount.with_total(if can_be_negative { total } else { total.max(0) });
            }
            args.give(value.param, given, value.words.clone());
        }
        (self.build)(&args)
    }
}
