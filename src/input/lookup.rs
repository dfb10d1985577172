//! Finding a thing by what the GM typed: case is ignored, an exact name beats a prefix.

use crate::{
    refusal::{Refusal, Result, refuse},
    wording::{list, quoted},
};

fn lowercase_letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}

pub fn same(left: &str, right: &str) -> bool {
    if left.is_ascii() && right.is_ascii() {
        left.eq_ignore_ascii_case(right)
    } else {
        lowercase_letters(left).eq(lowercase_letters(right))
    }
}

pub fn begins(name: &str, prefix: &str) -> bool {
    let mut name = lowercase_letters(name);
    lowercase_letters(prefix).all(|letter| name.next() == Some(letter))
}

/// The one candidate that `typed` names, or none. An ambiguous prefix is refused.
pub fn find<'a, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<Option<T>> {
    let mut by_prefix = Vec::new();
    for (name, thing) in candidates {
        if same(name, typed) {
            return Ok(Some(thing));
        }
        if !typed.is_empty() && begins(name, typed) {
            by_prefix.push((name, thing));
        }
    }
    if by_prefix.len() > 1 {
        let names = list(by_prefix.iter().take(6).map(|(name, _)| name), "or");
        return refuse(
            format!("{} could be {names}", quoted(typed)),
            "type more of the name",
        );
    }
    Ok(by_prefix.pop().map(|(_, thing)| thing))
}

/// As [`find`], but an unknown name is refused too, with the likeliest one.
pub fn pick<'a, T>(
    noun: &str,
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)> + Clone,
) -> Result<T> {
    if let Some(thing) = find(typed, candidates.clone())? {
        return Ok(thing);
    }
    let names = candidates.into_iter().map(|(name, _)| name);
    Err(unknown(noun, typed, names))
}

pub fn unknown<'a>(noun: &str, typed: &str, names: impl IntoIterator<Item = &'a str>) -> Refusal {
    let names: Vec<_> = names.into_iter().collect();
    let remedy = if let Some(name) = misspelt(typed, names.iter().copied()) {
        format!("did you mean {name}?")
    } else {
        match names.len() {
            0 => "add one first".into(),
            1..=12 => format!("choose {}", list(names, "or")),
            _ => format!("choose one such as {}", list(names.iter().take(6), "or")),
        }
    };
    Refusal::new(format!("there is no {noun} {}", quoted(typed)), remedy)
}

/// The name that `typed` is a slip of the fingers away from.
pub fn misspelt<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = lowercase_letters(typed).take(64).collect();
    let allowed_slips = if typed.len() > 6 { 2 } else { 1 };
    let slips_to = |name: &str| strsim::osa_distance(&typed, &name.to_lowercase());
    let (slips, nearest) = names.into_iter().map(|name| (slips_to(name), name)).min()?;
    if slips <= allowed_slips {
        Some(nearest)
    } else {
        None
    }
}
