//! The words of a roll: `bram agi+athletics +gear -1 push 2 vs 6 for the climb rolled 6 1 …`.

mod approach;
mod notation;
mod sides;
mod table_dice;
mod write;

use table_dice::take_final_typed;
pub use table_dice::{
    FACES, HazardDice, SIXES, check_answered, counts_with_answer, take_typed, typed, with_answer,
    write_typed,
};
pub use write::{with_names, write, write_named};

use crate::{
    campaign::{
        Campaign, CharacterId,
        roll::{Approach, Roll, RollKind},
    },
    dice::{TypedDice, has_dice},
    input::{
        Keyword, Value, lookup,
        words::{CommandLine, Word, quote},
    },
    refusal::{Result, refuse},
    rules::contest::{Method, Side},
    wording::join,
};

pub const KEYWORDS: [&str; 18] = [
    "gear",
    "environment",
    "ingenuity",
    "complications",
    "push",
    "advancement",
    "required",
    "plain",
    "physical",
    "mental",
    "without",
    "stamina",
    "vs",
    "dv",
    "for",
    "rolled",
    "sixes",
    "swap",
];

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub campaign: &'a Campaign,
    /// Who rolls if the words begin with an attribute.
    pub selected: Option<CharacterId>,
}

impl Reader<'_> {
    /// The roll, and the table dice that end it.
    pub fn roll(self, words: &[Word]) -> Result<(Roll, Option<TypedDice>)> {
        let (roll, typed) = self.read(words)?;
        if let RollKind::Contest(sides) = &roll.kind {
            for side in sides {
                if let Some(id) = side.who
                    && !side.has_base()
                {
                    let name = self.campaign.name(id);
                    return refuse(
                        format!("{name} has no pool"),
                        format!("give each side one, like `roll {} str vs 5`", quote(name)),
                    );
                }
            }
        }
        Ok((roll, typed))
    }

    /// A side of a Contest may still lack its pool.
    fn read(self, words: &[Word]) -> Result<(Roll, Option<TypedDice>)> {
        let Expanded {
            mut words,
            mut label,
        } = self.expand(words);
        let typed = take_final_typed(&mut words)?;
        if let Some(given) = self.take_label(&mut words)? {
            label = given;
        }
        let dv_text = take_dv(&mut words);

        let (dice, _) = split_off_prose(&words);
        let kind = if self.is_dice_notation(dice) {
            let (dice, prose) = words.split_at(notation::length(&words, dice.len()));
            // Plain words after the dice are a label.
            if !prose.is_empty() {
                label = text_of(prose);
            }
            RollKind::Dice(notation::read(dice)?)
        } else {
            self.pools(&words)?
        };

        let dv = match dv_text {
            Some(text) => Some(u8::read(&text).map_err(|refusal| refusal.at("dv"))?),
            None => None,
        };
        Ok((Roll { kind, label, dv }, typed))
    }

    /// The evader comes first. A side with no pool runs on foot.
    pub fn pursuit(self, words: &[Word]) -> Result<(Roll, Option<TypedDice>)> {
        let mut words = words.to_vec();
        let mut evader = Side::Acting;
        if let Some(index) = words.iter().position(|word| word.is("swap")) {
            words.remove(index);
            evader = Side::Opposing;
        }

        let (mut roll, typed) = self.read(&words)?;
        let RollKind::Contest(mut sides) = roll.kind else {
            return refuse(
                "a pursuit has two sides",
                "write it like `pursuit ysa foot vs 5`",
            );
        };
        for side in &mut sides {
            if side.who.is_some()
                && let Some(method) = pursuit_method(side)
            {
                let (attribute, skill) = method.approach();
                side.traits = vec![attribute.into(), skill.into()];
            }
        }
        roll.kind = RollKind::Pursuit(sides, evader);
        Ok((roll, typed))
    }

    /// Puts a named roll's words in place of its name, which becomes the label.
    fn expand(self, words: &[Word]) -> Expanded {
        let Some((first, rest)) = words.split_first() else {
            return Expanded::default();
        };
        let mut expanded = Expanded::default();
        let mut named_rolls = self.campaign.named_rolls.iter();
        if let Some((name, text)) = named_rolls.find(|(name, _)| lookup::same(name, &first.text)) {
            expanded.words = CommandLine::new(text).words;
            expanded.label = name.clone();
        } else if first.quoted || self.names_someone(first) {
            expanded.words.push(first.clone());
        } else {
            // A shell can hand over several words as one.
            expanded.words = CommandLine::new(&first.text).words;
        }
        expanded.words.extend_from_slice(rest);
        expanded
    }

    /// Takes out `for the climb` or `#the climb`, which runs up to `dv`, `vs` or the end.
    fn take_label(self, words: &mut Vec<Word>) -> Result<Option<String>> {
        let Some(start) = words.iter().position(|word| self.opens_label(word)) else {
            return Ok(None);
        };
        let mut end = start + 1;
        while end < words.len() && !words[end].is("dv") && !words[end].is("vs") {
            end += 1;
        }
        let mut label: Vec<_> = words.drain(start..end).collect();
        if label[0].is("for") {
            label.remove(0);
        }
        let text = text_of(&label);
        Ok(Some(String::read(text.trim_start_matches('#'))?))
    }

    fn opens_label(self, word: &Word) -> bool {
        // `#3` may be a character's id.
        if word.text.starts_with('#') {
            return self.campaign.pick_character(&word.text).is_err();
        }
        word.is("for")
    }

    fn is_dice_notation(self, words: &[Word]) -> bool {
        let Some(first) = words.first() else {
            return false;
        };
        if !has_dice(&text_of(words)) {
            return false;
        }
        let opens_with_name =
            !has_dice(&first.text) && first.text.len() > 1 && self.names_someone(first);
        !opens_with_name
    }

    fn names_someone(self, word: &Word) -> bool {
        self.campaign.pick_several(&word.text).is_ok()
    }
}

/// A roll's words, and the label that it has unless they give another.
#[derive(Default)]
struct Expanded {
    words: Vec<Word>,
    label: String,
}

/// Takes out `dv 3`, and returns the text of its number.
fn take_dv(words: &mut Vec<Word>) -> Option<String> {
    let index = words.iter().position(|word| word.is("dv"))?;
    words.remove(index);
    if index < words.len() {
        Some(words.remove(index).text)
    } else {
        Some(String::new())
    }
}

/// Splits before the plain words at the end.
fn split_off_prose(words: &[Word]) -> (&[Word], &[Word]) {
    let prose_length = words.iter().rev().take_while(|word| is_prose(word)).count();
    words.split_at(words.len() - prose_length)
}

fn is_prose(word: &Word) -> bool {
    let is_plain = |letter: char| letter.is_alphabetic() || matches!(letter, '\'' | ' ');
    word.text.chars().count() > 2 && word.text.chars().all(is_plain)
}

/// None if the side gives a pool of its own.
fn pursuit_method(side: &Approach) -> Option<Method> {
    match &side.traits[..] {
        [] if !side.has_base() => Some(Method::Foot),
        [only] => {
            let mut methods = Method::ALL.iter().copied();
            methods.find(|method| lookup::same(method.word(), only))
        }
        _ => None,
    }
}

fn text_of(words: &[Word]) -> String {
    join(words.iter().map(|word| &word.text), " ")
}
