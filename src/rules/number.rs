//! Reads the number in an amount such as `1.5 kg` or `2,5h`, exactly and without floating point.

use crate::{
    refusal::{Result, refuse},
    wording::quoted,
};

/// Sums stop here, so that whatever play produces can be read back from a save.
pub const MAX_QUANTITY: u64 = 1_000_000_000_000;

/// Splits `1.5 kg` into its number and its unit.
pub fn split_number(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let end = text.find(|letter| !matches!(letter, '0'..='9' | '.' | ','));
    text.split_at(end.unwrap_or(text.len()))
}

/// `number × scale`, rounded. A comma or a point may mark the decimals.
pub fn scaled(number: &str, scale: u64) -> Result<u64> {
    let (units, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let digits = format!("{units}{decimals}");

    let may_group_thousands = decimals.len() == 3 && !units.trim_start_matches('0').is_empty();
    // The smallest unit has no fractions, so there the mark can only group thousands.
    if may_group_thousands && scale == 1 {
        return scaled(&digits, scale);
    }
    if may_group_thousands && number.contains(',') {
        return refuse(
            format!("the comma in {number} could mark thousands or decimals"),
            format!("write {digits} or {units}.{decimals}"),
        );
    }

    let unreadable = || {
        refuse(
            format!("{} is not a number", quoted(number)),
            "write it like 2 or 1.5",
        )
    };
    let Ok(numerator) = digits.parse::<u128>() else {
        return unreadable();
    };
    let Some(divisor) = 10u128.checked_pow(decimals.len() as u32) else {
        return unreadable();
    };
    let product = numerator.saturating_mul(scale.into());
    let rounded = product.saturating_add(divisor / 2) / divisor;
    if rounded > MAX_QUANTITY.into() {
        return refuse(
            format!("{} is too large", quoted(number)),
            "give a smaller amount",
        );
    }
    Ok(rounded as u64)
}

/// `a`, `an`, or `one` to `twelve`.
pub fn in_words(word: &str) -> Option<u16> {
    const WORDS: [&str; 12] = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
        "twelve",
    ];
    if word == "a" || word == "an" {
        return Some(1);
    }
    (1..)
        .zip(WORDS)
        .find(|(_, known)| *known == word)
        .map(|(number, _)| number)
}
