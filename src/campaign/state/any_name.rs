//! Finding a record of any kind by its name.

use super::{Campaign, CardId, CharacterId, RecordId, SourceId};
use crate::{
    input::{Keyword, lookup},
    refusal::{Result, refuse},
    wording::{list, quoted},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Named {
    Character(CharacterId),
    Source(SourceId),
    Card(CardId),
}

impl Named {
    pub fn id(self) -> RecordId {
        match self {
            Self::Character(id) => id.any(),
            Self::Source(id) => id.any(),
            Self::Card(id) => id.any(),
        }
    }
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    kind: &'static str,
    name: &'a str,
    record: Named,
}

impl Campaign {
    /// A source at the place of its name goes by that place, unless it is asked for as a source.
    fn candidates(&self, kind: Option<&str>) -> Vec<Candidate<'_>> {
        let mut all = Vec::new();
        for character in self.characters.iter() {
            all.push(Candidate {
                kind: "character",
                name: character.name(),
                record: Named::Character(character.id),
            });
        }
        for source in self.sources.iter() {
            if kind.is_some()
                || !source
                    .at
                    .is_some_and(|place| lookup::alike(self.card_name(place), &source.name))
            {
                all.push(Candidate {
                    kind: "source",
                    name: &source.name,
                    record: Named::Source(source.id),
                });
            }
        }
        for card in self.cards.iter() {
            all.push(Candidate {
                kind: card.kind.word(),
                name: &card.name,
                record: Named::Card(card.id),
            });
        }
        all.retain(|candidate| kind.is_none_or(|kind| lookup::same(candidate.kind, kind)));
        all
    }

    /// All that an `@` can name.
    pub fn linkable(&self) -> Vec<(&str, Named)> {
        self.candidates(None)
            .into_iter()
            .map(|candidate| (candidate.name, candidate.record))
            .collect()
    }

    /// A kind before the name, as in `person Kesh`, settles one that several share.
    pub fn pick_record(&self, typed: &str) -> Result<Named> {
        let all = self.candidates(None);
        let namesakes: Vec<_> = all
            .iter()
            .filter(|candidate| lookup::same(candidate.name, typed))
            .collect();
        if namesakes.len() > 1 {
            let kinds = || namesakes.iter().map(|candidate| candidate.kind);
            return refuse(
                format!("{} is both a {}", quoted(typed), list(kinds(), "and a")),
                format!(
                    "put {} before the name",
                    list(kinds().map(|kind| format!("`{kind}`")), "or")
                ),
            );
        }
        let of_a_kind = typed
            .split_once(' ')
            .filter(|_| namesakes.is_empty())
            .map(|(kind, name)| (self.candidates(Some(kind)), name));
        let (candidates, name) = of_a_kind
            .filter(|(candidates, _)| !candidates.is_empty())
            .unwrap_or((all, typed));
        lookup::pick(
            "character, card or source",
            name,
            candidates
                .iter()
                .map(|candidate| (candidate.name, candidate.record)),
        )
    }
}
