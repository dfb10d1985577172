//! Reads how one side goes about a Test: `agi+athletics +gear -1 push 2 without heat`.

use super::{Reader, take_typed};
use crate::{
    campaign::{Character, roll::Approach},
    dice::has_dice,
    input::{Value, lookup, value::whole, words::Word},
    refusal::{Result, refuse},
    rules::test::Stakes,
    wording::quoted,
};

const SIGNS: [char; 2] = ['+', '-'];

/// Words that other games use about a roll, and so are never an untrained skill.
const NO_SKILLS: [&str; 24] = [
    "adv",
    "advantage",
    "against",
    "assist",
    "at",
    "bonus",
    "check",
    "dc",
    "dice",
    "difficulty",
    "disadvantage",
    "easy",
    "hard",
    "help",
    "hidden",
    "minus",
    "needing",
    "penalty",
    "plus",
    "reroll",
    "test",
    "to",
    "twice",
    "with",
];

impl Reader<'_> {
    /// Everything about one side but who it is.
    pub fn approach(self, mut words: &[Word]) -> Result<Approach> {
        let mut approach = Approach::default();
        while let Some((word, rest)) = words.split_first() {
            if let Some(typed) = take_typed(&mut words)? {
                approach.typed = Some(typed);
            } else {
                words = rest;
                self.read_word(word, &mut words, &mut approach)?;
            }
        }
        self.check_traits(&approach.traits)?;
        Ok(approach)
    }

    /// One word that nobody has on a sheet is an untrained skill. More would be prose, rolled as zeros.
    fn check_traits(self, traits: &[String]) -> Result<()> {
        let is_attribute = |typed: &str| {
            let sheets = self.campaign.characters.iter();
            sheets
                .flat_map(Character::attributes)
                .any(|(name, _)| lookup::begins(name, typed))
        };
        let known = self.campaign.known_skills();
        let skills: Vec<_> = traits.iter().filter(|typed| !is_attribute(typed)).collect();
        for typed in &skills {
            let is_known = !matches!(
                lookup::find(typed, known.iter().map(|skill| (*skill, ()))),
                Ok(None)
            );
            let is_prose =
                skills.len() > 1 || NO_SKILLS.iter().any(|word| lookup::same(word, typed));
            if !is_known && is_prose {
                return refuse(
                    format!("{} is no attribute, skill or modifier", quoted(typed)),
                    "write +1 or -2 for dice gained or lost, and `for` before a label",
                );
            }
        }
        Ok(())
    }

    /// A word that needs a value takes it off the front of `rest`.
    fn read_word(self, word: &Word, rest: &mut &[Word], approach: &mut Approach) -> Result<()> {
        let lower = word.text.to_lowercase();
        let unsigned = lower.trim_start_matches(SIGNS);
        let (keyword, attached) = match unsigned.split_once('=') {
            Some((keyword, value)) => (keyword, Some(value)),
            None => (unsigned, None),
        };
        match keyword {
            "push" => approach.push = take_amount(attached, rest)?,
            "ingenuity" => approach.ingenuity = take_amount(attached, rest)?,
            "complication" | "complications" => {
                let more = take_amount(attached, rest)?;
                approach.complications = approach.complications.saturating_add(more);
            }
            "advancement" => approach.stakes = Stakes::Advancement,
            "plain" => approach.stakes = Stakes::Plain,
            "required" => approach.required = true,
            "physical" => approach.physical = Some(true),
            "mental" => approach.physical = Some(false),
            "without" => approach.without.push(take_condition(rest)?),
            _ => {
                let sum = take_sum(word, rest)?;
                for term in split_terms(&sum) {
                    self.add_term(term, approach)?;
                }
            }
        }
        Ok(())
    }

    /// One term of a sum, with its sign if it has one: `agi`, `+gear`, `-1`.
    fn add_term(self, term: &str, approach: &mut Approach) -> Result<()> {
        let name = term_name(term);
        if !name.starts_with(char::is_alphabetic) || has_dice(name) {
            return add_number(term, approach);
        }
        if term.starts_with('-') {
            return refuse(
                format!("{} cannot be subtracted", quoted(name)),
                "write -1, or `without` before a condition",
            );
        }
        match name.to_lowercase().as_str() {
            "gear" => approach.gear = true,
            "env" | "environment" => approach.environment = true,
            "ingenuity" => approach.ingenuity = 1,
            "stamina" => approach.stamina_test = true,
            _ => self.add_trait(term, &mut approach.traits),
        }
        Ok(())
    }

    /// With no sign, a word may go on with the name of the skill before it.
    fn add_trait(self, term: &str, traits: &mut Vec<String>) {
        let name = term_name(term);
        if !term.starts_with(SIGNS)
            && let Some(last) = traits.last_mut()
        {
            let longer = format!("{last} {name}");
            let skills = self.campaign.known_skills();
            if skills.iter().any(|skill| lookup::begins(skill, &longer)) {
                *last = longer;
                return;
            }
        }
        traits.push(name.into());
    }
}

fn add_number(term: &str, approach: &mut Approach) -> Result<()> {
    if !term.starts_with(SIGNS) && !approach.numbers.is_empty() {
        return refuse(
            format!("{} has no sign", quoted(term_name(term))),
            "write + or - before it, or `rolled` before faces",
        );
    }
    let number = whole(&term.replace(' ', ""), -999, 999)?;
    approach.numbers.push(number);
    Ok(())
}

fn term_name(term: &str) -> &str {
    term.trim_start_matches(SIGNS).trim()
}

/// The 2 of `push=2` or `push 2`. A keyword alone means 1.
fn take_amount(attached: Option<&str>, rest: &mut &[Word]) -> Result<u8> {
    if let Some(value) = attached {
        return u8::read(value);
    }
    if let Some((next, after)) = rest.split_first()
        && next
            .text
            .starts_with(|letter: char| letter.is_ascii_digit())
    {
        *rest = after;
        return u8::read(&next.text);
    }
    Ok(1)
}

fn take_condition(rest: &mut &[Word]) -> Result<String> {
    let Some(condition) = rest.split_off_first() else {
        return refuse(
            "nothing follows `without`",
            "name a condition, like `without heat`",
        );
    };
    Ok(condition.text.clone())
}

/// A sum such as `agi+athletics+gear-1`. If it ends with a sign, it takes the next word too.
fn take_sum(word: &Word, rest: &mut &[Word]) -> Result<String> {
    let mut sum = word.text.replace(['−', '–'], "-");
    if sum.ends_with(SIGNS) {
        let Some(next) = rest.split_off_first() else {
            return refuse(
                format!("nothing follows {}", quoted(&sum)),
                "finish the pool",
            );
        };
        sum += &next.text;
    }
    Ok(sum)
}

/// Cuts a sum before each of its signs.
fn split_terms(sum: &str) -> Vec<&str> {
    let mut terms = Vec::new();
    let mut start = 0;
    for (index, _) in sum.match_indices(SIGNS) {
        if index > 0 && !is_hyphen(sum, index) {
            terms.push(&sum[start..index]);
            start = index;
        }
    }
    if start < sum.len() {
        terms.push(&sum[start..]);
    }
    terms
}

/// Whether the sign at `index` only joins the parts of a name, as in `first-aid`.
fn is_hyphen(sum: &str, index: usize) -> bool {
    let (before, from_sign) = sum.split_at(index);
    let Some(after) = from_sign.strip_prefix('-') else {
        return false;
    };
    let follows_number = before.ends_with(|letter: char| letter.is_ascii_digit());
    after.starts_with(char::is_alphabetic) && !follows_number
}
