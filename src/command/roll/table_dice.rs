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

pub(super) fn begins_dice(word: &Word) -> bool {
    word.is("rolled") || word.is("sixes")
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

/// Where the first count of no sixes ends that says nothing of its Hazard Dice.
pub fn unanswered_zero(line: &CommandLine) -> Option<usize> {
    if line
        .words
        .iter()
        .any(|word| word.is("plain") || word.is("advancement"))
    {
        return None;
    }
    let mut counts = line
        .words
        .split(|word| word.is("sixes"))
        .skip(1)
        .map(|words| &words[..words.iter().take_while(|word| is_typed_value(word)).count()]);
    counts.find_map(|values| {
        let answered = |at: usize| {
            values
                .get(at + 1)
                .is_some_and(|next| next.is("mishap") || next.is("safe"))
        };
        (0..values.len())
            .find(|at| values[*at].is("0") && !answered(*at))
            .map(|at| values[at].start + 1)
    })
}
