//! Finding a thing by what the GM typed: case is ignored, an exact name beats a prefix.

use crate::{
    refusal::{Refusal, Result, refuse},
    wording::{list, quoted},
};

fn folded(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}

pub fn same(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        a.eq_ignore_ascii_case(b)
    } else {
        folded(a).eq(folded(b))
    }
}

pub fn begins(name: &str, prefix: &str) -> bool {
    let mut name = folded(name);
    folded(prefix).all(|c| name.next() == Some(c))
}

/// The one candidate that `typed` names, or none. An ambiguous prefix is refused.
pub fn find<'a, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<Option<T>> {
    let mut near = Vec::new();
    for (name, thing) in candidates {
        if same(name, typed) {
            return Ok(Some(thing));
        }
        if !typed.is_empty() && begins(name, typed) {
            near.push((name, thing));
        }
    }
    if near.len() > 1 {
        let names = list(near.iter().take(6).map(|(name, _)| name), "or");
        return refuse(
            format!("{} could be {names}", quoted(typed)),
            "type more of the name",
        );
    }
    Ok(near.pop().map(|(_, thing)| thing))
}

/// As [`find`], but an unknown name is refused too, with the likeliest one.
pub fn pick<'a, T>(
    noun: &str,
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)> + Clone,
) -> Result<T> {
    find(typed, candidates.clone())?
        .ok_or_else(|| unknown(noun, typed, candidates.into_iter().map(|(name, _)| name)))
}

pub fn unknown<'a>(noun: &str, typed: &str, names: impl IntoIterator<Item = &'a str>) -> Refusal {
    let names: Vec<_> = names.into_iter().collect();
    let remedy = match (misspelt(typed, names.iter().copied()), names.len()) {
        (Some(name), _) => format!("did you mean {name}?"),
        (None, 0) => "add one first".into(),
        (None, 1..=12) => format!("choose {}", list(names, "or")),
        (None, _) => format!("choose one such as {}", list(names.iter().take(6), "or")),
    };
    Refusal::new(format!("there is no {noun} {}", quoted(typed)), remedy)
}

/// The name that `typed` is a slip of the fingers away from.
pub fn misspelt<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = folded(typed).take(64).collect();
    let slips = if typed.len() > 6 { 2 } else { 1 };
    names
        .into_iter()
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= slips)
        .min()
        .map(|(_, name)| name)
}
