//! Finding a thing by what the GM typed. Case, accents and curly marks are ignored, and a whole name
//! beats a part of one.

use unicode_normalization::UnicodeNormalization;

use crate::{
    refusal::{Refusal, Result, refuse},
    wording::{list, quoted},
};

fn lowercase_letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}

/// They differ only in case.
pub fn same(left: &str, right: &str) -> bool {
    if left.is_ascii() && right.is_ascii() {
        left.eq_ignore_ascii_case(right)
    } else {
        lowercase_letters(left).eq(lowercase_letters(right))
    }
}

/// They differ only in case, accents and the shape of their quotes.
pub fn alike(left: &str, right: &str) -> bool {
    if left.is_ascii() && right.is_ascii() {
        left.eq_ignore_ascii_case(right)
    } else {
        folded(left) == folded(right)
    }
}

/// As a plain keyboard would type it, in lower case.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Most of any text is ASCII, which is copied a run at a time.
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    loop {
        let (ascii, other) =
            rest.split_at(encoding_rs::Encoding::ascii_valid_up_to(rest.as_bytes()));
        plain.push_str(ascii);
        let Some(letter) = other.chars().next() else {
            break;
        };
        push_plain(letter, &mut plain);
        rest = &other[letter.len_utf8()..];
    }
    plain.make_ascii_lowercase();
    plain
}

fn push_plain(letter: char, plain: &mut String) {
    for letter in letter.to_lowercase().nfd() {
        match letter {
            '\u{300}'..='\u{36f}' => {}
            '‘' | '’' | 'ʼ' | '´' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '–' | '—' | '−' => plain.push('-'),
            // These have no accent to take off.
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            _ => plain.push(letter),
        }
    }
}

pub fn begins(name: &str, prefix: &str) -> bool {
    folded(name).starts_with(&folded(prefix))
}

/// One is the other with a regular English plural, as `Torch` and `torches` are.
pub fn differ_in_number(left: &str, right: &str) -> bool {
    let (left, right) = (folded(left), folded(right));
    is_plural_of(&left, &right) || is_plural_of(&right, &left)
}

fn is_plural_of(plural: &str, singular: &str) -> bool {
    const ENDINGS: [(&str, &str); 6] = [
        ("", "s"),
        ("", "es"),
        ("y", "ies"),
        ("f", "ves"),
        ("fe", "ves"),
        ("man", "men"),
    ];

    // In "flasks of oil", the first word takes the ending.
    if let Some((plural, rest)) = plural.split_once(" of ")
        && let Some((singular, same_rest)) = singular.split_once(" of ")
        && rest == same_rest
    {
        return is_plural_of(plural, singular);
    }
    ENDINGS.iter().any(|(one, many)| {
        let stem = singular.strip_suffix(one);
        stem.is_some_and(|stem| stem.len() > 1) && stem == plural.strip_suffix(many)
    })
}

/// How well what was typed fits a name, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// But for accents or spaces: `zoe` for Zoë, `bandit3` for Bandit 3.
    Whole,
    /// Its beginning, its plural, or some of its words: `vell` for Dr Cassia Vell.
    Part,
    /// The beginning of a later word: `cas` for Dr Cassia Vell.
    Hint,
}

/// `typed` is folded already.
fn fit(name: &str, typed: &str) -> Option<Fit> {
    const SHORTEST_HINT: usize = 3;

    let name = folded(name);
    let is_letter = |letter: &char| !matches!(letter, ' ' | '"');
    if name
        .chars()
        .filter(is_letter)
        .eq(typed.chars().filter(is_letter))
    {
        return Some(Fit::Whole);
    }
    if name.starts_with(typed) || differ_in_number(&name, typed) {
        return Some(Fit::Part);
    }
    // A number alone is an amount, even beside a Bandit 3.
    if !typed.contains(char::is_alphabetic) {
        return None;
    }
    if has_words(&name, typed) {
        return Some(Fit::Part);
    }
    let is_hint =
        typed.len() >= SHORTEST_HINT && words_of(&name).iter().any(|word| word.starts_with(typed));
    is_hint.then_some(Fit::Hint)
}

fn words_of(text: &str) -> Vec<&str> {
    let words = text.split([' ', '-', ',', '.', '"', '(', ')']);
    words.filter(|word| !word.is_empty()).collect()
}

/// Whether the words of `typed` stand together in `name`.
pub fn has_words(name: &str, typed: &str) -> bool {
    let (name, typed) = (folded(name), folded(typed));
    let typed = words_of(&typed);
    let Some((last, leading)) = typed.split_last() else {
        return false;
    };
    let matches = |run: &[&str]| {
        let end = run[leading.len()];
        run.starts_with(leading) && (end == *last || differ_in_number(end, last))
    };
    words_of(&name).windows(typed.len()).any(matches)
}

/// The one candidate that `typed` names, or none. If several fit it equally well, it is refused.
pub fn find<'a, T>(
    typed: &str,
    candidates: impl IntoIterator<Item = (&'a str, T)>,
) -> Result<Option<T>> {
    let mut candidates = Vec::from_iter(candidates);
    if let Some(index) = candidates.iter().position(|(name, _)| same(name, typed)) {
        return Ok(Some(candidates.swap_remove(index).1));
    }
    if typed.is_empty() {
        return Ok(None);
    }

    let plain = folded(typed);
    let Some(best) = candidates
        .iter()
        .filter_map(|(name, _)| fit(name, &plain))
        .min()
    else {
        return Ok(None);
    };
    candidates.retain(|(name, _)| fit(name, &plain) == Some(best));
    if candidates.len() > 1 {
        let names = list(candidates.iter().take(6).map(|(name, _)| name), "or");
        return refuse(
            format!("{} could be {names}", quoted(typed)),
            "type more of the name",
        );
    }
    Ok(candidates.pop().map(|(_, thing)| thing))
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
    let typed: String = folded(typed).chars().take(64).collect();
    let allowed_slips = if typed.len() > 6 { 2 } else { 1 };
    let slips_to = |name: &str| strsim::osa_distance(&typed, &folded(name));
    let (slips, nearest) = names.into_iter().map(|name| (slips_to(name), name)).min()?;
    if slips <= allowed_slips {
        Some(nearest)
    } else {
        None
    }
}

/// The place of the name that is `typed` in full. Names that are only alike come second, since a
/// campaign may hold both an Elise and an Élise.
pub fn position<'a>(
    mut names: impl Iterator<Item = &'a str> + Clone,
    typed: &str,
) -> Option<usize> {
    let exact = names.clone().position(|name| same(name, typed));
    exact.or_else(|| names.position(|name| alike(name, typed)))
}

/// The likeliest singular of a regular English plural.
pub fn singular(plural: &str) -> String {
    const ENDINGS: [(&str, &str); 8] = [
        ("ies", "y"),
        ("ves", "f"),
        ("men", "man"),
        ("ches", "ch"),
        ("shes", "sh"),
        ("xes", "x"),
        ("ss", "ss"),
        ("s", ""),
    ];
    let singular = ENDINGS
        .iter()
        .find_map(|(many, one)| Some(format!("{}{one}", plural.strip_suffix(many)?)));
    singular.unwrap_or(plural.into())
}
