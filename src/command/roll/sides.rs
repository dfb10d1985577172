//! Reads who rolls on each side of `vs`, and so whether a roll is a Test, a group Test or a Contest.

use super::{Reader, text_of};
use crate::{
    campaign::{
        CharacterId,
        roll::{Approach, RollKind},
    },
    input::{lookup, words::Word},
    refusal::{Result, refuse},
};

struct RollSide {
    /// Empty for a bare pool.
    who: Vec<CharacterId>,
    approach: Approach,
}

impl RollSide {
    /// With no character to modify, even a negative number counts as the pool.
    fn has_pool(&self) -> bool {
        let is_bare_pool = self.who.is_empty() && !self.approach.numbers.is_empty();
        self.approach.has_base() || is_bare_pool
    }

    fn can_contest(&self) -> bool {
        self.who.len() < 2 && self.approach != Approach::default()
    }

    fn as_test(&self) -> Result<RollKind> {
        if !self.has_pool() {
            return refuse(
                "no pool is given",
                "write it like `roll 5`, `roll bram agi+athletics` or `roll 2d6`",
            );
        }
        if self.who.len() > 1 {
            Ok(RollKind::Group(self.who.clone(), self.approach.clone()))
        } else {
            Ok(RollKind::Test(self.approach.clone()))
        }
    }
}

impl Reader<'_> {
    pub(super) fn pools(self, words: &[Word]) -> Result<RollKind> {
        let mut sides = Vec::new();
        for side_words in words.split(|word| word.is("vs")) {
            sides.push(self.side(side_words)?);
        }
        match &sides[..] {
            [only] => only.as_test(),
            [first, second] if first.can_contest() && second.can_contest() => {
                Ok(RollKind::Contest([
                    first.approach.clone(),
                    second.approach.clone(),
                ]))
            }
            _ => refuse(
                "a Contest is one pool against one other",
                "write it like `roll bram str+athletics vs 5`",
            ),
        }
    }

    fn side(self, mut words: &[Word]) -> Result<RollSide> {
        let who = self.take_who(&mut words)?;
        let mut approach = self.approach(words)?;
        approach.who = who.first().copied();
        Ok(RollSide { who, approach })
    }

    /// Who rolls. If the words open with a name, it is taken off them.
    fn take_who(self, words: &mut &[Word]) -> Result<Vec<CharacterId>> {
        let Some(first) = words.first() else {
            return Ok(Vec::new());
        };
        // A character's full name wins, even if it looks like an attribute or a number.
        if !self.is_full_name(first) {
            if let Some(id) = self.selected_to_roll(first) {
                return Ok(vec![id]);
            }
            if opens_bare_pool(first) {
                return Ok(Vec::new());
            }
        }
        let (name, rest) = words.split_at(self.campaign.list_length(words));
        *words = rest;
        let who = self.campaign.pick_several(&text_of(name));
        if who.is_err() && lookup::same(first_term(first), "stamina") {
            return refuse(
                "a Stamina Test needs a character",
                "name one first, like `bram stamina` or `all stamina`",
            );
        }
        who
    }

    fn is_full_name(self, word: &Word) -> bool {
        self.campaign.characters.named(&word.text).is_some()
    }

    /// The selected character, if `first` is `stamina` or opens with one of their attributes.
    fn selected_to_roll(self, first: &Word) -> Option<CharacterId> {
        let character = self.campaign.character(self.selected?).ok()?;
        let term = first_term(first);
        let is_attribute = character
            .attributes()
            .any(|(name, _)| lookup::same(name, term));
        if is_attribute || lookup::same(term, "stamina") {
            Some(character.id)
        } else {
            None
        }
    }
}

/// What comes before any sign: the `agi` of `agi+athletics`.
fn first_term(word: &Word) -> &str {
    word.text.split(['+', '-']).next().unwrap_or_default()
}

fn opens_bare_pool(word: &Word) -> bool {
    let term = first_term(word);
    term.is_empty() || term.starts_with(|letter: char| letter.is_ascii_digit() || letter == '−')
}
