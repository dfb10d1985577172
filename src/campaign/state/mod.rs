//! What a campaign stores. Records refer to each other by id, so a rename breaks nothing.

mod character;
mod check;
mod group;
mod item;
mod names;
mod provision;
mod schedule;
mod source;

use std::collections::BTreeMap;

pub use character::*;
pub use group::*;
pub use item::*;
pub use names::check_name;
pub use provision::*;
pub use schedule::*;
use serde::{Deserialize, Serialize};
pub use source::*;

use crate::{
    refusal::{Refusal, Result},
    rules::{Instant, house::HouseRules, saving::is_default},
};

macro_rules! ids {
    ($($id:ident: $type:ident in $list:ident, $get:ident, $get_mut:ident;)*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $id(pub u32);

        impl Campaign {
            pub fn $get(&self, id: $id) -> Result<&$type> {
                self.$list.iter().find(|it| it.id == id).ok_or_else(|| missing(stringify!($get), id.0))
            }

            pub fn $get_mut(&mut self, id: $id) -> Result<&mut $type> {
                self.$list.iter_mut().find(|it| it.id == id).ok_or_else(|| missing(stringify!($get), id.0))
            }
        }
    )*};
}

ids! {
    CharacterId: Character in characters, character, character_mut;
    GroupId: Group in groups, group, group_mut;
    SourceId: Source in sources, source, source_mut;
}

fn missing(noun: &str, id: u32) -> Refusal {
    Refusal::new(
        format!("there is no {noun} with id {id}"),
        "name one that exists",
    )
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Session {
    pub number: u16,
    pub title: String,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    pub title: String,
    pub now: Instant,
    pub session: Session,
    /// An advance that has stopped short of its target.
    pub pending: Option<Pending>,
    pub pursuit: Option<Pursuit>,
    /// In order of id, as are `groups` and `sources`.
    pub characters: Vec<Character>,
    pub groups: Vec<Group>,
    pub sources: Vec<Source>,
    pub reminders: Vec<Reminder>,
    /// Each is the text of a roll, with characters written as `#id`.
    pub named_rolls: BTreeMap<String, String>,
    pub rules: HouseRules,
    pub last_id: u32,
}

impl Campaign {
    pub fn new(title: &str, now: Instant) -> Self {
        Self {
            title: title.into(),
            now,
            session: Session {
                number: 1,
                title: String::new(),
            },
            groups: vec![Group {
                id: GroupId(1),
                name: "Party".into(),
                ..Group::default()
            }],
            last_id: 1,
            ..Self::default()
        }
    }

    /// Ids are never reused, so the journal's references stay true after a removal.
    pub(super) fn next_id(&mut self) -> u32 {
        self.last_id = self.ids().fold(self.last_id, u32::max).saturating_add(1);
        self.last_id
    }

    fn ids(&self) -> impl Iterator<Item = u32> {
        let characters = self.characters.iter().map(|it| it.id.0);
        characters
            .chain(self.groups.iter().map(|it| it.id.0))
            .chain(self.sources.iter().map(|it| it.id.0))
    }

    pub fn date(&self) -> String {
        self.now.written(self.rules.month_start)
    }

    pub fn name(&self, id: CharacterId) -> &str {
        self.characters
            .iter()
            .find(|it| it.id == id)
            .map_or("someone", Character::name)
    }

    pub fn group_of(&self, id: CharacterId) -> Result<&Group> {
        self.groups
            .iter()
            .find(|group| group.members.contains(&id))
            .ok_or_else(|| missing("character", id.0))
    }

    /// Where a character stands in `characters`.
    pub fn index_of(&self, id: CharacterId) -> Result<usize> {
        self.characters
            .binary_search_by_key(&id, |it| it.id)
            .map_err(|_| missing("character", id.0))
    }

    /// In marching order, the absent and the dead included.
    pub fn members<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = &'a Character> + Clone {
        group
            .members
            .iter()
            .filter_map(|id| self.characters.get(self.index_of(*id).ok()?))
    }

    /// The members for whom time passes.
    pub fn active<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = &'a Character> + Clone {
        self.members(group).filter(|it| it.is_active())
    }

    /// Everyone, group by group, in marching order.
    pub fn roster(&self) -> impl Iterator<Item = &Character> + Clone {
        self.groups.iter().flat_map(|group| self.members(group))
    }
}
