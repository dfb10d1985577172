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

fn begins_dice(word: &Word) -> bool {
    word.is(FACES) || word.is(SIXES)
}

fn is_typed_value(word: &Word) -> bool {
    word.text.starts_with(|c: char| c.is_ascii_digit()) || is_answer(word) || word.is("app")
}

/// It says what the Hazard Dice showed.
fn is_answer(word: &Word) -> bool {
    word.is("mishap") || word.is("safe")
}

/// How many of the first words are values of table dice.
fn count_values(words: &[Word]) -> usize {
    words.iter().take_while(|word| is_typed_value(word)).count()
}

/// The values after `rolled` or `sixes`.
pub fn typed(keyword: &str, words: &[Word]) -> Result<TypedDice> {
    let values: Vec<_> = words
        .iter()
        .flat_map(|word| word.text.split([' ', ',']))
        .filter(|value| !value.is_empty())
        .collect();
    if values.is_empty() {
        return refuse(
            format!("nothing follows `{keyword}`"),
            "write it like `rolled 6 1 3` or `sixes 2`",
        );
    }
    if keyword.eq_ignore_ascii_case(FACES) {
        read_faces(&values)
    } else {
        read_counts(&values)
    }
}

fn read_faces(values: &[&str]) -> Result<TypedDice> {
    let mut faces = Vec::new();
    for value in values {
        let face = u32::read(value).map_err(|refusal| refusal.at(FACES))?;
        faces.push(face);
    }
    Ok(TypedDice::Faces(faces))
}

/// One count for each Test. `app` leaves that Test for the app to roll.
fn read_counts(values: &[&str]) -> Result<TypedDice> {
    let mut counts: Vec<Option<Count>> = Vec::new();
    for value in values {
        let word = value.to_lowercase();
        if word == "app" {
            counts.push(None);
            continue;
        }
        if let Some(Some(previous)) = counts.last_mut() {
            if previous.sixes == 0 && (word == "mishap" || word == "safe") {
                previous.marked_ones = Some(word == "mishap");
                continue;
            }
            if word == "mishap" {
                return refuse("a six prevents a Mishap", "write `mishap` only after a 0");
            }
        }
        let sixes = whole(value, 0, 200).map_err(|refusal| refusal.at(SIXES))?;
        counts.push(Some(Count {
            sixes,
            marked_ones: None,
        }));
    }
    Ok(TypedDice::Sixes(counts))
}

/// Takes `rolled …` or `sixes …` off the front.
pub fn take_typed(words: &mut &[Word]) -> Result<Option<TypedDice>> {
    let Some((keyword, rest)) = words.split_first() else {
        return Ok(None);
    };
    if !begins_dice(keyword) {
        return Ok(None);
    }
    let (values, rest) = rest.split_at(count_values(rest));
    *words = rest;
    typed(&keyword.text, values).map(Some)
}

/// Takes `rolled …` or `sixes …` off the end.
pub(super) fn take_final_typed(words: &mut Vec<Word>) -> Result<Option<TypedDice>> {
    let Some(start) = words.iter().rposition(begins_dice) else {
        return Ok(None);
    };
    let values = &words[start + 1..];
    if !values.iter().all(is_typed_value) {
        return Ok(None);
    }
    let dice = typed(&words[start].text, values)?;
    words.truncate(start);
    Ok(Some(dice))
}

pub fn write_typed(typed: &TypedDice) -> String {
    match typed {
        TypedDice::Faces(faces) => format!("{FACES} {}", join(faces, " ")),
        TypedDice::Sixes(counts) => {
            let words = counts.iter().map(|count| write_count(count.as_ref()));
            format!("{SIXES} {}", join(words, " "))
        }
    }
}

fn write_count(count: Option<&Count>) -> String {
    let Some(count) = count else {
        return "app".into();
    };
    match count.marked_ones {
        Some(true) => format!("{} mishap", count.sixes),
        Some(false) => format!("{} safe", count.sixes),
        None => count.sixes.to_string(),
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
    let zero = first_unanswered_zero(&words[..count_values(words)])?;
    let (front, back) = text.split_at_checked(zero.start + 1)?;
    let word = match answer {
        HazardDice::AllOnes => "mishap",
        HazardDice::NotAllOnes => "safe",
    };
    Some(format!("{front} {word}{back}"))
}

fn first_unanswered_zero(counts: &[Word]) -> Option<&Word> {
    for (index, count) in counts.iter().enumerate() {
        let is_answered = counts.get(index + 1).is_some_and(is_answer);
        if count.is("0") && !is_answered {
            return Some(count);
        }
    }
    None
}

/// Refuses a count of no sixes that says nothing of the Hazard Dice.
pub fn check_answered(line: &str) -> Result<()> {
    let mut safe = line.trim().to_owned();
    while let Some(answered) = with_answer(&safe, HazardDice::NotAllOnes) {
        safe = answered;
    }
    if safe == line.trim() {
        return Ok(());
    }
    refuse(
        "with no sixes, the Hazard Dice decide whether it is a Mishap",
        format!("write `{safe}`, with `mishap` for `safe` if they all show 1"),
    )
}
