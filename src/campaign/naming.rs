//! The words of a new name. One that looks like anything else, such as a count, an amount or dice,
//! is read as that or refused. Quotes make any word part of the name.

use crate::{
    dice::{Expr, has_dice},
    input::{
        Value,
        words::{Word, spelt},
    },
    refusal::Refusal,
    rules::{Celsius, Duration, Grams, Metres, Millilitres, Sp, number::in_words},
    wording::quoted,
};

/// What a word looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Number,
    Modifier,
    Dice,
    Mass,
    Volume,
    Length,
    Money,
    Time,
    Temperature,
    Field,
    Secret,
    Clause,
}

/// One or two words that do not look like part of a name.
pub struct Stray {
    pub text: String,
    pub look: Look,
}

impl Stray {
    pub fn refusal(&self, name: &str) -> Refusal {
        let what = match self.look {
            Look::Number => "a count",
            Look::Modifier => "a modifier",
            Look::Dice => "dice",
            Look::Mass | Look::Volume | Look::Length | Look::Money => "an amount",
            Look::Time => "a time",
            Look::Temperature => "a temperature",
            Look::Field => "a field",
            Look::Secret => "a wish for secrecy",
            Look::Clause => "the start of something else",
        };
        Refusal::new(
            format!(
                "{} looks like {what}, and is part of a name only in quotes",
                quoted(&self.text)
            ),
            format!("write \"{name}\" if that is the name"),
        )
    }
}

/// The words that stand out, in order. A number at the very end, as in `Goblin 1`, is not one.
pub fn strays(words: &[Word]) -> impl Iterator<Item = Stray> {
    (0..words.len()).filter_map(|index| {
        let word = &words[index];
        if word.is_literal() {
            return None;
        }
        if let Some(pair) = words.get(index..index + 2)
            && is_number(&word.text)
            && let Some(look) = amount(&spelt(pair))
        {
            return Some(Stray {
                text: spelt(pair),
                look,
            });
        }
        if index > 0 && index + 1 == words.len() && is_number(&word.text) {
            return None;
        }
        Some(Stray {
            text: word.text.clone(),
            look: look_of(&word.text)?,
        })
    })
}

pub fn look_of(word: &str) -> Option<Look> {
    let text = word.trim_matches(['(', ')', ',']);
    if text.eq_ignore_ascii_case("secret") {
        Some(Look::Secret)
    } else if is_number(text) || marked_count(word).is_some() {
        Some(Look::Number)
    } else if text
        .strip_prefix(['+', '-', '−'])
        .is_some_and(starts_with_digit)
    {
        Some(Look::Modifier)
    } else if let Some(look) = amount(text) {
        Some(look)
    } else if has_dice(text) && Expr::parse(text).is_ok() {
        Some(Look::Dice)
    } else if text
        .split_once(':')
        .is_some_and(|(_, value)| !value.is_empty())
    {
        Some(Look::Field)
    } else {
        None
    }
}

/// The kind of a number with its unit.
pub fn amount(text: &str) -> Option<Look> {
    if !starts_with_digit(text) || is_number(text) {
        None
    } else if Grams::read(text).is_ok() {
        Some(Look::Mass)
    } else if Millilitres::read(text).is_ok() {
        Some(Look::Volume)
    } else if Metres::read(text).is_ok() {
        Some(Look::Length)
    } else if Sp::read(text).is_ok() {
        Some(Look::Money)
    } else if Duration::read(text).is_ok() {
        Some(Look::Time)
    } else if Celsius::read(text).is_ok() {
        Some(Look::Temperature)
    } else {
        None
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
}

pub fn is_number(text: &str) -> bool {
    starts_with_digit(text) && text.parse::<f64>().is_ok()
}

/// An item's name, without the count that came with it.
pub struct Counted<'a> {
    pub name: &'a [Word],
    pub count: Option<u16>,
}

impl<'a> Counted<'a> {
    /// `3 torches`, `a torch`, `Arrows x20` or `Torch (3)`. In `10 foot pole`, the 10 counts feet.
    pub fn read(words: &'a [Word]) -> Self {
        let counted = |name, count| Self {
            name,
            count: Some(count),
        };
        if let [name @ .., sign, last] = words
            && !name.is_empty()
            && (sign.is("x") || sign.is("×"))
            && let Ok(count) = last.text.parse()
        {
            return counted(name, count);
        }
        if let [name @ .., last] = words
            && !name.is_empty()
            && !last.quoted
            && let Some(count) = marked_count(&last.text)
        {
            return counted(name, count);
        }
        if let [first, second, ..] = words
            && !first.quoted
            && (second.quoted || amount(&spelt(&words[..2])).is_none())
            && let Some(count) = leading_count(&first.text)
        {
            let has_sign = words.len() > 2 && (second.is("x") || second.is("×"));
            return counted(&words[if has_sign { 2 } else { 1 }..], count);
        }
        Self {
            name: words,
            count: None,
        }
    }
}

/// The 3 of `x3`, `3x`, `(3)` or `(x3)`.
fn marked_count(text: &str) -> Option<u16> {
    let digits = text.trim_matches(['(', ')', 'x', 'X', '×']);
    if digits == text || !starts_with_digit(digits) {
        return None;
    }
    digits.parse().ok()
}

fn leading_count(text: &str) -> Option<u16> {
    if starts_with_digit(text)
        && let Ok(count) = text.parse()
    {
        return Some(count);
    }
    // With a capital, it is rather a name, such as Two Rivers Map.
    marked_count(text).or_else(|| in_words(text))
}
