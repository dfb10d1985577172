//! A card as an audience knows it: its text for the players, and never the GM's notes or its clock.

use std::collections::HashSet;

use crate::{
    campaign::{
        Campaign, Card, CardId, CardKind,
        audience::Audience,
        derived::notebook::{Link, with_links},
    },
    input::lookup,
};

#[derive(Clone, Debug, PartialEq)]
pub struct CardView {
    pub id: CardId,
    pub name: String,
    pub kind: CardKind,
    /// Where it is to be found. Empty if that is nowhere that the audience knows.
    pub place: String,
    pub text: String,
    pub closed: bool,
}

/// The names that an audience may read in a link. None for the GM, who may read any.
pub struct KnownNames(Option<HashSet<String>>);

impl KnownNames {
    pub fn of(campaign: &Campaign, audience: Audience) -> Self {
        if audience == Audience::Gm {
            return Self(None);
        }
        let mut names = HashSet::new();
        for (name, record) in campaign.linkable() {
            if campaign.is_known(record.id()) == Some(true) {
                names.insert(lookup::folded(name));
            }
        }
        Self(Some(names))
    }

    fn has(&self, name: &str) -> bool {
        self.0
            .as_ref()
            .is_none_or(|names| names.contains(&lookup::folded(name)))
    }

    /// The text, with each link to something known as `written` words it.
    pub fn veiled(&self, text: &str, written: impl Fn(Link) -> String) -> String {
        with_links(text, |link| {
            if self.has(link.name) {
                written(link)
            } else {
                link.label.unwrap_or("…").into()
            }
        })
    }
}

impl CardView {
    pub fn all(campaign: &Campaign, audience: Audience) -> Vec<Self> {
        let known_names = KnownNames::of(campaign, audience);
        let view = |card: &Card| Self {
            id: card.id,
            name: card.name.clone(),
            kind: card.kind,
            place: match card.at {
                Some(place) if audience.knows(place, campaign) => campaign.card_name(place).into(),
                _ => String::new(),
            },
            text: known_names.veiled(&card.text, |link| link.label.unwrap_or(link.name).into()),
            closed: card.closed,
        };
        campaign
            .cards
            .iter()
            .filter(|card| audience.knows(card.id, campaign))
            .map(view)
            .collect()
    }

    /// `Odo Finch: keeps the inn`.
    pub fn in_a_line(&self) -> String {
        match self.text.lines().find(|line| !line.trim().is_empty()) {
            Some(gist) => format!("{}: {}", self.name, gist.trim()),
            None => self.name.clone(),
        }
    }
}
