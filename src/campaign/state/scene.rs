//! A scene: who is in it, in what order, and how far the Turn has come.
//!
//! A foe is a character who belongs to the scene and to no group. So every rule and command works on
//! one, and no roster, meal or journey counts it.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Campaign, Character, CharacterId, GroupId, Id, Item, Record};
use crate::{
    campaign::roll::Notation, input::Keyword, refusal::Refusal, rules::saving::is_default,
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    pub name: String,
    /// Whose place and weather it has.
    pub group: GroupId,
    /// From 1.
    pub turn: u32,
    pub order: Vec<Actor>,
    pub acting: Option<CharacterId>,
    /// Made again at each new Turn.
    pub each_turn: Option<InitiativeRoll>,
    /// Those who have left it early, for its summary.
    pub gone: Vec<Departure>,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Actor {
    /// The character's.
    pub id: CharacterId,
    pub side: Team,
    /// They exist only in this scene.
    pub is_foe: bool,
    pub initiative: Option<i16>,
    /// Along the scene's one line.
    pub hex: Option<i16>,
    pub this_turn: TurnSoFar,
    /// A foe who takes their turns even at 0 Stamina.
    pub fights_on: bool,
    pub last_target: Option<CharacterId>,
    /// The pool and DV of a foe who has no weapon, from the first attack by one of its kind.
    pub bare_attack: Option<Item>,
    pub stamina_at_start: u8,
    pub rounds_spent: u16,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TurnSoFar {
    pub stand: Stand,
    pub hexes_moved: u16,
    pub has_attacked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stand {
    #[default]
    Ready,
    Waiting,
    Acted,
}

/// The side that an actor is on. In a Contest, a side is something else.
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
pub enum Team {
    #[default]
    Party,
    Foes,
}

impl Keyword for Team {
    const NOUN: &str = "side";
}

impl Team {
    pub fn other(self) -> Self {
        match self {
            Self::Party => Self::Foes,
            Self::Foes => Self::Party,
        }
    }
}

/// Dice with ratings added or, with no dice, the sixes of a plain pool of those ratings.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct InitiativeRoll {
    pub dice: Option<Notation>,
    pub traits: Vec<String>,
}

/// Someone who is no longer in the scene. A foe's sheet has gone with them.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Departure {
    pub actor: Actor,
    pub name: String,
    pub stamina: u8,
    /// The players knew of them.
    pub seen: bool,
}

/// A remembered sheet, from which foes are made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    pub id: FoeId,
    pub character: Character,
}

pub type FoeId = Id<Foe>;

impl Record for Foe {
    const NOUN: &str = "remembered foe";
    const LIMIT: usize = 2_000;

    fn id(&self) -> FoeId {
        self.id
    }

    fn name(&self) -> &str {
        self.character.name()
    }
}

impl Scene {
    pub const NAMELESS: &str = "The scene";

    pub const MOST_ACTORS: usize = 500;

    pub fn actor(&self, id: CharacterId) -> Option<&Actor> {
        self.order.iter().find(|actor| actor.id == id)
    }

    pub fn actor_mut(&mut self, id: CharacterId) -> Option<&mut Actor> {
        self.order.iter_mut().find(|actor| actor.id == id)
    }

    /// In hexes. None unless both stand on the line.
    pub fn distance(&self, one: CharacterId, other: CharacterId) -> Option<u16> {
        Some(self.actor(one)?.hex?.abs_diff(self.actor(other)?.hex?))
    }
}

impl Character {
    /// `Bandit` for Bandit 2.
    pub fn unnumbered_name(&self) -> &str {
        unnumbered(self.name())
    }
}

pub fn unnumbered(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit())
        .trim_end()
}

pub fn no_scene() -> Refusal {
    Refusal::new("no scene is under way", "start one like `scene Ambush`")
}

impl Campaign {
    pub fn actor(&self, id: CharacterId) -> Option<&Actor> {
        self.scene.as_ref()?.actor(id)
    }

    pub fn is_foe(&self, id: CharacterId) -> bool {
        self.actor(id).is_some_and(|actor| actor.is_foe)
    }

    /// The players get their state in words, and none of their numbers.
    pub fn hides_figures(&self, id: CharacterId) -> bool {
        self.actor(id)
            .is_some_and(|actor| actor.is_foe || actor.side == Team::Foes)
    }

    /// In the scene's order.
    pub fn actors(&self) -> impl Iterator<Item = (&Actor, &Character)> + Clone {
        let order = self.scene.iter().flat_map(|scene| &scene.order);
        order.filter_map(|actor| Some((actor, self.characters.find(actor.id)?)))
    }

    pub fn foes_in_scene(&self) -> impl Iterator<Item = &Character> + Clone {
        self.actors()
            .filter(|(actor, _)| actor.is_foe)
            .map(|(_, character)| character)
    }

    /// Everyone who has a sheet: those in the scene in its order, then the rest of the roster.
    pub fn lineup(&self) -> impl Iterator<Item = &Character> + Clone {
        let others = self
            .roster()
            .filter(|character| self.actor(character.id).is_none());
        self.actors().map(|(_, character)| character).chain(others)
    }

    /// Their turn is passed over. A character at 0 Stamina keeps theirs.
    pub fn is_out_of_action(&self, actor: &Actor) -> bool {
        self.characters.find(actor.id).is_none_or(|character| {
            !character.is_active()
                || (actor.is_foe && character.vitals.stamina == 0 && !actor.fights_on)
        })
    }

    /// `Scene at Kesh`, if the players know the place.
    pub fn usual_scene_name(&self, group: GroupId) -> String {
        match self
            .groups
            .find(group)
            .and_then(|group| self.place_of(group))
        {
            Some(place) if place.known => format!("Scene at {}", place.name),
            _ => Scene::NAMELESS.into(),
        }
    }

    /// As it will be once the scene is over, for looking ahead.
    pub fn without_scene(&self) -> Self {
        let mut campaign = Self {
            scene: None,
            ..self.clone()
        };
        for foe in self.foes_in_scene() {
            campaign.characters.remove(foe.id);
        }
        campaign
    }
}
