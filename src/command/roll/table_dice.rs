//! Dice from the table, as words: `rolled 6 1 3`, `sixes 0 mishap`.

use crate::{
    dice::{Count, TypedDice},
    input::{
        Value,
        value::whole,
        words::{CommandLine, Word},
    },
    refusal::{Result, refuse},
    wording::join,
};

pub const FACES: &str = "rolled";
pub const SIXES: &str = "sixes";

pub(super) fn begins_dice(word: &Word) -> bool {
    word.is(FACES) || word.is(SIXES)
}

pub(super) fn is_typed_value(word: &Word) -> bool {
    word.text.starts_with(|c: char| c.is_ascii_digit())
        || ["mishap", "safe", "app"].iter().any(|it| word.is(it))
}

/// The values after `rolled` or `sixes`.
pub fn typed(keyword: &str, words: &[Word]) -> Result<TypedDice> {
    let values: Vec<_> = words
        .iter()
        .flat_map(|word| word.text.split([' ', ',']))
        .filter(|it| !it.is_empty())
        .collect();
    if values.is_empty() {
        return refuse(
            format!("nothing follows `{keyword}`"),
            "write it like `rolled 6 1 3` or `sixes 2`",
        );
    }
    if keyword.eq_ignore_ascii_case("rolled") {
        return values
            .into_iter()
            .map(|face| u32::read(face).map_err(|refusal| refusal.at("rolled")))
            .collect::<Result<_>>()
            .map(TypedDice::Faces);
    }
    let mut counts = Vec::<Option<Count>>::new();
    for value in values {
        match (
            value.to_lowercase().as_str(),
            counts.last_mut().and_then(Option::as_mut),
        ) {
            ("app", _) => counts.push(None),
            (hazard @ ("mishap" | "safe"), Some(count)) if count.sixes == 0 => {
                count.marked_ones = Some(hazard == "mishap")
            }
            ("mishap", Some(_)) => {
                return refuse("a six prevents a Mishap", "write `mishap` only after a 0");
            }
            _ => counts.push(Some(Count {
                sixes: whole(value, 0, 200).map_err(|refusal| refusal.at("sixes"))?,
                marked_ones: None,
            })),
        }
    }
    Ok(TypedDice::Sixes(counts))
}

/// Takes `rolled …` or `sixes …` off the front.
pub fn take_typed(words: &mut &[Word]) -> Result<Option<TypedDice>> {
    let Some((keyword, rest)) = words.split_first().filter(|(first, _)| begins_dice(first)) else {
        return Ok(None);
    };
    let (values, rest) = rest.split_at(rest.iter().take_while(|word| is_typed_value(word)).count());
    *words = rest;
    typed(&keyword.text, values).map(Some)
}

pub fn write_typed(typed: &TypedDice) -> String {
    let count = |it: &Count| {
        format!(
            "{}{}",
            it.sixes,
            it.marked_ones
                .map_or("", |ones| if ones { " mishap" } else { " safe" })
        )
    };
    match typed {
        TypedDice::Faces(faces) => format!("rolled {}", join(faces, " ")),
        TypedDice::Sixes(counts) => {
            format!(
                "sixes {}",
                join(
                    counts
                        .iter()
                        .map(|it| it.as_ref().map_or("app".into(), count)),
                    " "
                )
            )
        }
    }
}

/// What the Hazard Dice showed, on a roll with no sixes.
#[derive(Clone, Copy)]
pub enum HazardDice {
    AllOnes,
    NotAllOnes,
}

/// `text` with the answer after its first count of no sixes that has none.
pub fn with_answer(text: &str, answer: HazardDice) -> Option<String> {
    let words = CommandLine::new(text).words;
    if words
        .iter()
        .any(|word| word.is("plain") || word.is("advancement"))
    {
        return None;
    }
    let mut after_sixes = words.split(|word| word.is(SIXES)).skip(1);
    after_sixes.find_map(|counts| insert_answer(text, counts, answer))
}

/// As [`with_answer`], for text that holds only the counts.
pub fn counts_with_answer(text: &str, answer: HazardDice) -> Option<String> {
    insert_answer(text, &CommandLine::new(text).words, answer)
}

fn insert_answer(text: &str, words: &[Word], answer: HazardDice) -> Option<String> {
    let counts = &words[..words.iter().take_while(|word| is_typed_value(word)).count()];
    let is_answer = |word: &Word| word.is("mishap") || word.is("safe");
    let (_, zero) = counts
        .iter()
        .enumerate()
        .find(|(index, count)| count.is("0") && !counts.get(index + 1).is_some_and(is_answer))?;
    let (front, back) = text.split_at_checked(zero.start + 1)?;
    let word = match answer {
        HazardDice::AllOnes => "mishap",
        HazardDice::NotAllOnes => "safe",
    };
    Some(format!("{front} {word}{back}"))
}
