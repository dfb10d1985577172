//! The words of a roll: `bram agi+athletics +gear -1 push 2 vs 6 for the climb rolled 6 1 …`.

mod table_dice;
mod write;

pub use table_dice::{
    FACES, HazardDice, SIXES, counts_with_answer, take_typed, typed, with_answer, write_typed,
};
use table_dice::{begins_dice, is_typed_value};
pub use write::{with_names, write, write_named};

use crate::{
    campaign::{
        Campaign, CharacterId,
        roll::{Approach, Notation, Roll, RollKind},
    },
    dice::{TypedDice, has_dice},
    input::{
        Keyword, Value, lookup,
        value::whole,
        words::{CommandLine, Word},
    },
    refusal::{Result, refuse},
    rules::{
        contest::{Method, Side},
        test::Stakes,
    },
    wording::{join, quoted},
};

pub const KEYWORDS: [&str; 18] = [
    "gear",
    "environment",
    "ingenuity",
    "complications",
    "push",
    "advancement",
    "required",
    "plain",
    "physical",
    "mental",
    "without",
    "stamina",
    "vs",
    "dv",
    "for",
    "rolled",
    "sixes",
    "swap",
];

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub campaign: &'a Campaign,
    /// Who rolls if the words begin with an attribute.
    pub selected: Option<CharacterId>,
}

/// Removes a keyword and the words that `extent` counts after it, and returns those.
fn extract(
    words: &mut Vec<Word>,
    is_keyword: impl Fn(&Word) -> bool,
    extent: impl Fn(&[Word]) -> usize,
) -> Option<Vec<Word>> {
    let at = words.iter().position(is_keyword)?;
    let end = (at + 1 + extent(&words[at + 1..])).min(words.len());
    Some(words.drain(at..end).collect())
}

impl Reader<'_> {
    /// The roll, and the table dice that end it.
    pub fn roll(self, words: &[Word]) -> Result<(Roll, Option<TypedDice>)> {
        let (mut words, mut label) = self.expand(words);
        let tail = words
            .iter()
            .rposition(begins_dice)
            .filter(|at| words[at + 1..].iter().all(is_typed_value));
        let typed = tail
            .map(|at| take_typed(&mut &words.split_off(at)[..]))
            .transpose()?
            .flatten();
        let to_keyword = |rest: &[Word]| {
            rest.iter()
                .take_while(|word| !word.is("dv") && !word.is("vs"))
                .count()
        };
        let opens_label = |word: &Word| {
            word.is("for")
                || (word.text.starts_with('#') && self.campaign.pick_character(&word.text).is_err())
        };
        if let Some(given) = extract(&mut words, opens_label, to_keyword) {
            let skip = usize::from(given[0].is("for"));
            label = String::read(
                join(given[skip..].iter().map(|word| &word.text), " ").trim_start_matches('#'),
            )?;
        }
        let dv = extract(&mut words, |word| word.is("dv"), |_| 1).map(|given| {
            u8::read(given.get(1).map_or("", |it| &it.text)).map_err(|refusal| refusal.at("dv"))
        });
        let kind = match self.dice_notation(&words, &mut label)? {
            Some(kind) => kind,
            None => self.pools(&words)?,
        };
        Ok((
            Roll {
                kind,
                label,
                dv: dv.transpose()?,
            },
            typed,
        ))
    }

    /// The evader comes first. A side with no pool runs on foot.
    pub fn pursuit(self, words: &[Word]) -> Result<(Roll, Option<TypedDice>)> {
        let mut words = words.to_vec();
        let evader = if extract(&mut words, |word| word.is("swap"), |_| 0).is_some() {
            Side::Opposing
        } else {
            Side::Acting
        };
        let (roll, typed) = self.roll(&words)?;
        let RollKind::Contest(mut sides) = roll.kind else {
            return refuse(
                "a pursuit has two sides",
                "write it like `pursuit ysa foot vs 5`",
            );
        };
        for side in sides.iter_mut().filter(|side| side.who.is_some()) {
            let method = match &side.traits[..] {
                [] if !side.has_base() => Some(Method::Foot),
                [only] => Method::ALL
                    .iter()
                    .copied()
                    .find(|method| lookup::same(method.word(), only)),
                _ => None,
            };
            if let Some((attribute, skill)) = method.map(Method::approach) {
                side.traits = vec![attribute.into(), skill.into()];
            }
        }
        Ok((
            Roll {
                kind: RollKind::Pursuit(sides, evader),
                ..roll
            },
            typed,
        ))
    }

    /// Puts a named roll's words in place of its name, which becomes the label.
    fn expand(self, words: &[Word]) -> (Vec<Word>, String) {
        let Some((first, rest)) = words.split_first() else {
            return Default::default();
        };
        match self
            .campaign
            .named_rolls
            .iter()
            .find(|(name, _)| lookup::same(name, &first.text))
        {
            Some((name, text)) => (
                [&CommandLine::new(text).words[..], rest].concat(),
                name.clone(),
            ),
            // A shell can hand over several words as one.
            None if !first.quoted && self.campaign.pick_several(&first.text).is_err() => (
                [&CommandLine::new(&first.text).words[..], rest].concat(),
                String::new(),
            ),
            None => (words.to_vec(), String::new()),
        }
    }

    /// Plain words after the dice are a label.
    fn dice_notation(self, words: &[Word], label: &mut String) -> Result<Option<RollKind>> {
        let is_prose = |word: &&Word| {
            word.text.chars().count() > 2
                && word
                    .text
                    .chars()
                    .all(|c| c.is_alphabetic() || matches!(c, '\'' | ' '))
        };
        let (notation, prose) =
            words.split_at(words.len() - words.iter().rev().take_while(is_prose).count());
        let text = join(notation.iter().map(|word| &word.text), " ");
        if !has_dice(&text)
            || words.first().is_some_and(|first| {
                !has_dice(&first.text)
                    && first.text.len() > 1
                    && self.campaign.pick_several(&first.text).is_ok()
            })
        {
            return Ok(None);
        }
        if !prose.is_empty() {
            *label = join(prose.iter().map(|word| &word.text), " ");
        }
        Ok(Some(RollKind::Dice(Notation::read(&text)?)))
    }

    fn pools(self, words: &[Word]) -> Result<RollKind> {
        let sides = words
            .split(|word| word.is("vs"))
            .map(|words| self.side(words))
            .collect::<Result<Vec<_>>>()?;
        match &sides[..] {
            [(who, approach)]
                if !approach.has_base() && (!who.is_empty() || approach.numbers.is_empty()) =>
            {
                refuse(
                    "no pool is given",
                    "write it like `roll 5`, `roll bram agi+athletics` or `roll 2d6`",
                )
            }
            [(who, approach)] if who.len() > 1 => {
                Ok(RollKind::Group(who.clone(), approach.clone()))
            }
            [(_, approach)] => Ok(RollKind::Test(approach.clone())),
            [(a, first), (b, second)]
                if a.len() < 2
                    && b.len() < 2
                    && ![first, second].contains(&&Approach::default()) =>
            {
                Ok(RollKind::Contest([first.clone(), second.clone()]))
            }
            _ => refuse(
                "a Contest is one pool against one other",
                "write it like `roll bram str+athletics vs 5`",
            ),
        }
    }

    fn side(self, mut words: &[Word]) -> Result<(Vec<CharacterId>, Approach)> {
        let mut who = Vec::new();
        if let Some(first) = words.first() {
            let lead = first.text.split(['+', '-']).next().unwrap_or_default();
            let selected = self
                .selected
                .and_then(|id| self.campaign.character(id).ok());
            let named = self
                .campaign
                .characters
                .iter()
                .any(|it| lookup::same(it.name(), &first.text));
            let is_pool =
                lead.is_empty() || lead.starts_with(|c: char| c.is_ascii_digit() || c == '−');
            match selected.filter(|it| {
                first.is("stamina") || it.attributes().any(|(name, _)| lookup::same(name, lead))
            }) {
                Some(character) if !named => who.push(character.id),
                _ if is_pool && !named => {}
                _ => {
                    let (name, rest) = words.split_at(self.campaign.name_length(words));
                    (who, words) = (
                        self.campaign
                            .pick_several(&join(name.iter().map(|word| &word.text), " "))?,
                        rest,
                    );
                }
            }
        }
        let approach = Approach {
            who: who.first().copied(),
            ..self.approach(words)?
        };
        Ok((who, approach))
    }

    /// Everything about one side but who it is.
    pub fn approach(self, mut words: &[Word]) -> Result<Approach> {
        let mut it = Approach::default();
        while let Some((word, rest)) = words.split_first() {
            if let Some(typed) = take_typed(&mut words)? {
                it.typed = Some(typed);
                continue;
            }
            words = rest;
            let lower = word.text.to_lowercase();
            let (keyword, attached) = lower.trim_start_matches(['+', '-']).split_once('=').map_or(
                (lower.trim_start_matches(['+', '-']), None),
                |(key, value)| (key, Some(value)),
            );
            let mut amount = || match (attached, words.split_first()) {
                (Some(value), _) => u8::read(value),
                (None, Some((next, rest)))
                    if next.text.starts_with(|c: char| c.is_ascii_digit()) =>
                {
                    words = rest;
                    u8::read(&next.text)
                }
                _ => Ok(1),
            };
            match keyword {
                "push" => it.push = amount()?,
                "ingenuity" => it.ingenuity = amount()?,
                "complication" | "complications" => {
                    it.complications = it.complications.saturating_add(amount()?)
                }
                "advancement" => it.stakes = Stakes::Advancement,
                "plain" => it.stakes = Stakes::Plain,
                "required" => it.required = true,
                "physical" | "mental" => it.physical = Some(keyword == "physical"),
                "without" => {
                    let Some((condition, rest)) = words.split_first() else {
                        return refuse(
                            "nothing follows `without`",
                            "name a condition, like `without heat`",
                        );
                    };
                    it.without.push(condition.text.clone());
                    words = rest;
                }
                _ => self.terms(word, &mut words, &mut it)?,
            }
        }
        Ok(it)
    }

    /// `agi+athletics+gear-1`. A lone sign takes the next word.
    fn terms(self, word: &Word, rest: &mut &[Word], it: &mut Approach) -> Result<()> {
        let mut text = word.text.replace(['−', '–'], "-");
        if text.ends_with(['+', '-']) {
            let Some((next, after)) = rest.split_first() else {
                return refuse(
                    format!("nothing follows {}", quoted(&text)),
                    "finish the pool",
                );
            };
            text += &next.text;
            *rest = after;
        }
        let known = self.campaign.known_skills();
        let is_sign = |(at, sign): &(usize, &str)| {
            *sign == "+"
                || *at == 0
                || !text[at + 1..].starts_with(char::is_alphabetic)
                || text[..*at].ends_with(|c: char| c.is_ascii_digit())
        };
        let cuts: Vec<_> = [0]
            .into_iter()
            .chain(
                text.match_indices(['+', '-'])
                    .filter(is_sign)
                    .map(|(at, _)| at),
            )
            .chain([text.len()])
            .collect();
        for term in cuts
            .windows(2)
            .map(|cut| &text[cut[0]..cut[1]])
            .filter(|term| !term.is_empty())
        {
            let (signed, name) = (
                term.starts_with(['+', '-']),
                term.trim_start_matches(['+', '-']).trim(),
            );
            let continued = it
                .traits
                .last()
                .filter(|_| !signed)
                .map(|last| format!("{last} {name}"));
            match name.to_lowercase().as_str() {
                _ if !name.starts_with(char::is_alphabetic) || has_dice(name) => {
                    if !signed && !it.numbers.is_empty() {
                        return refuse(
                            format!("{} has no sign", quoted(name)),
                            "write + or - before it, or `rolled` before faces",
                        );
                    }
                    it.numbers.push(whole(&term.replace(' ', ""), -999, 999)?);
                }
                _ if term.starts_with('-') => {
                    return refuse(
                        format!("{} cannot be subtracted", quoted(name)),
                        "write -1, or `without` before a condition",
                    );
                }
                "gear" => it.gear = true,
                "env" | "environment" => it.environment = true,
                "ingenuity" => it.ingenuity = 1,
                "stamina" => it.stamina_test = true,
                _ => match continued
                    .filter(|longer| known.iter().any(|skill| lookup::begins(skill, longer)))
                {
                    Some(longer) => it
                        .traits
                        .last_mut()
                        .into_iter()
                        .for_each(|last| last.clone_from(&longer)),
                    None => it.traits.push(name.into()),
                },
            }
        }
        Ok(())
    }
}
