//! The words after dice: `drop lowest`, `adv` and `exploding` change the roll, and others label it.

use super::text_of;
use crate::{
    campaign::roll::Notation,
    input::{Value, words::Word},
    refusal::{Result, refuse},
    wording::quoted,
};

/// Words that other dice tools act on, and that must therefore never pass for a label.
const MODIFIERS: [&str; 22] = [
    "adv",
    "advantage",
    "dis",
    "disadv",
    "disadvantage",
    "drop",
    "dropping",
    "keep",
    "keeping",
    "highest",
    "lowest",
    "best",
    "worst",
    "explode",
    "explodes",
    "exploding",
    "reroll",
    "rerolling",
    "twice",
    "times",
    "plus",
    "minus",
];

fn is_modifier(word: &Word) -> bool {
    MODIFIERS.iter().any(|modifier| word.is(modifier))
}

/// `words` are the dice, and any words that change them.
pub(super) fn read(words: &[Word]) -> Result<Notation> {
    let start = words.iter().position(is_modifier).unwrap_or(words.len());
    let (dice, modifier) = words.split_at(start);
    let mut text = text_of(dice);
    if let [before @ .., last] = dice
        && !before.is_empty()
        && let Some(times @ 2..=9) = last
            .text
            .strip_prefix(['x', 'X'])
            .and_then(|times| times.parse::<u8>().ok())
    {
        let dice = text_of(before);
        return refuse(
            format!("{} could repeat the roll or multiply it", last.text),
            format!("write `roll {times}x {dice}` or `roll {dice} * {times}`"),
        );
    }
    if !modifier.is_empty() {
        text = modified(text.trim_end_matches(" with"), &text_of(modifier))?;
    }
    let notation = Notation::read(&text)?;
    notation.expr.check_counts_can_vary()?;
    Ok(notation)
}

/// How many of the words are dice. If any is a modifier, none is a label.
pub(super) fn length(words: &[Word], before_prose: usize) -> usize {
    if words.iter().any(is_modifier) {
        words.len()
    } else {
        before_prose
    }
}

fn modified(dice: &str, modifier: &str) -> Result<String> {
    let (term, bonus) = dice.split_at(dice.find(['+', '-', '−']).unwrap_or(dice.len()));
    let term = term.trim().to_lowercase();
    let lower = modifier.to_lowercase();
    let words: Vec<_> = lower.split(' ').filter(|word| *word != "the").collect();
    let sides = term.strip_prefix("1d").or(term.strip_prefix('d'));
    let changed = match (&words[..], sides) {
        (["adv" | "advantage"], Some(sides)) => Some(format!("2d{sides}kh1")),
        (["dis" | "disadv" | "disadvantage"], Some(sides)) => Some(format!("2d{sides}kl1")),
        (["explode" | "explodes" | "exploding"], _) => Some(format!("{term}!")),
        ([verb, end], _) => keeping(verb, end, "1").map(|keep| term.clone() + &keep),
        ([verb, end, number], _) => keeping(verb, end, number).map(|keep| term.clone() + &keep),
        _ => None,
    };
    // With a second kind of dice, it is not plain which of them are meant.
    if let Some(changed) = changed
        && !bonus.contains(['d', 'D'])
        && Notation::read(&format!("{changed}{bonus}")).is_ok()
    {
        return Ok(changed + bonus);
    }
    refuse(
        format!("{} cannot be applied to these dice", quoted(modifier)),
        "write it like `roll 4d6dl1`, `roll 2d20kh1` or `roll 2d6!`, with `for` before a label",
    )
}

/// `dl2` for `drop lowest 2`.
fn keeping(verb: &str, end: &str, number: &str) -> Option<String> {
    let verb = match verb {
        "keep" | "keeping" => 'k',
        "drop" | "dropping" => 'd',
        _ => return None,
    };
    let end = match end {
        "highest" | "high" | "best" => 'h',
        "lowest" | "low" | "worst" => 'l',
        _ => return None,
    };
    let number: u32 = number.parse().ok()?;
    Some(format!("{verb}{end}{number}"))
}
