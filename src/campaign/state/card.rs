//! Cards: the places of the world, and whatever else the GM keeps notes on.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Campaign, Encounters, Id, Record, Staple, ZoneId};
use crate::{
    input::{Keyword, Value, lookup},
    refusal::{Result, refuse},
    rules::{
        Metres,
        saving::{is_default, saved_as_text},
    },
    wording::quoted,
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Card {
    pub id: CardId,
    pub name: String,
    pub kind: CardKind,
    /// For the players, once they know of it.
    pub text: String,
    /// For the GM.
    pub notes: String,
    pub known: bool,
    /// The place where it is to be found.
    pub at: Option<CardId>,
    pub pinned: bool,
    pub closed: bool,
    /// The checksum of the file that it was last read from, which is not read again until it changes.
    pub imported: u32,
    pub site: Site,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum CardKind {
    #[default]
    Person,
    Place,
    Faction,
    Thread,
    Lore,
}

impl Keyword for CardKind {
    const NOUN: &str = "kind of card";
}

/// What only a place has.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Site {
    pub climate: Option<ZoneId>,
    /// There is plenty here.
    pub water: bool,
    pub food: bool,
    /// East and north, if the GM has given them.
    pub x: Option<Coordinate>,
    pub y: Option<Coordinate>,
    pub encounters: Encounters,
}

impl Site {
    pub fn has_plenty(&self, staple: Staple) -> bool {
        match staple {
            Staple::Water => self.water,
            Staple::Food => self.food,
        }
    }
}

/// In metres from the map's origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinate(pub i64);

impl Value for Coordinate {
    fn read(text: &str) -> Result<Self> {
        let size = text.trim().trim_start_matches(['-', '−']);
        let metres = Metres::read(size)?.0 as i64;
        Ok(Self(if size.len() < text.trim().len() {
            -metres
        } else {
            metres
        }))
    }

    fn write(&self) -> String {
        let sign = if self.0 < 0 { "-" } else { "" };
        format!("{sign}{}", Metres(self.0.unsigned_abs()).write())
    }
}

saved_as_text!(Coordinate);

impl Card {
    /// Which of the cards of one name is meant by a kind. Any but a place can change its kind.
    pub fn meant_among<'a>(namesakes: &[&'a Self], kind: Option<CardKind>) -> Option<&'a Self> {
        match namesakes {
            [only] if only.kind != CardKind::Place && kind != Some(CardKind::Place) => Some(only),
            _ => namesakes
                .iter()
                .copied()
                .find(|card| kind.is_none_or(|kind| kind == card.kind)),
        }
    }
}

pub type CardId = Id<Card>;

impl Record for Card {
    const NOUN: &str = "card";
    const LIMIT: usize = 20_000;

    fn id(&self) -> CardId {
        self.id
    }

    fn name(&self) -> &str {
        &self.name
    }
}

/// Where a group is, or is going.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Spot {
    Listed(CardId),
    /// A name with no card, as format 1 has them. It is listed as soon as a place takes the name.
    Typed(String),
}

impl Default for Spot {
    /// Nowhere in particular.
    fn default() -> Self {
        Self::Typed(String::new())
    }
}

impl Spot {
    pub fn card(&self) -> Option<CardId> {
        match self {
            Self::Listed(id) => Some(*id),
            Self::Typed(_) => None,
        }
    }
}

impl Campaign {
    pub fn places(&self) -> impl Iterator<Item = &Card> + Clone {
        self.cards
            .iter()
            .filter(|card| card.kind == CardKind::Place)
    }

    /// The place whose whole name this is.
    pub fn place_named(&self, name: &str) -> Option<&Card> {
        let index = lookup::position(self.places().map(Card::name), name)?;
        self.places().nth(index)
    }

    pub fn pick_place(&self, typed: &str) -> Result<CardId> {
        if let Some(id) = lookup::find(typed, self.places().map(|place| (place.name(), place.id)))?
        {
            return Ok(id);
        }
        if typed.contains(char::is_numeric) {
            return refuse(
                format!("there is no place {}", quoted(typed)),
                "a journey goes by distance, not by time: give one like distance=120km",
            );
        }
        let remedy = match lookup::misspelt(typed, self.places().map(Card::name)) {
            Some(name) => format!("did you mean {name}?"),
            None => "give a distance=, or lay a `road` to it".into(),
        };
        refuse(format!("there is no place {}", quoted(typed)), remedy)
    }

    /// `desert, water and food`.
    pub fn features(&self, place: &Card) -> String {
        let mut features = Vec::new();
        features.extend(place.site.climate.and_then(|id| self.name_of(id.any())));
        features.extend(match (place.site.water, place.site.food) {
            (true, true) => Some("water and food"),
            (true, false) => Some("water"),
            (false, true) => Some("food"),
            (false, false) => None,
        });
        if !place.known {
            features.push("unknown to the players");
        }
        features.join(", ")
    }

    pub fn card_name(&self, id: CardId) -> &str {
        self.cards.find(id).map_or("somewhere", Card::name)
    }

    /// Empty for nowhere in particular.
    pub fn spot_name<'a>(&'a self, spot: &'a Spot) -> &'a str {
        match spot {
            Spot::Listed(id) => self.card_name(*id),
            Spot::Typed(name) => name,
        }
    }
}
