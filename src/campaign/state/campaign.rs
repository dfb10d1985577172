//! The whole state at one moment, and the ways to find things in it.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Card, Drawn, Foe, Item, ProgressClock, Road, Scene, Table, Zone, records::missing};
use crate::{
    campaign::{
        Character, CharacterId, Group, GroupId, Pending, Pursuit, Records, Reminder, Source,
        SourceId,
    },
    refusal::Result,
    rules::{Instant, house::HouseRules, money::Purse, saving::is_default},
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Session {
    pub number: u16,
    pub title: String,
}

impl Session {
    pub fn heading(&self) -> String {
        if self.title.is_empty() {
            format!("Session {}", self.number)
        } else {
            format!("Session {}: {}", self.number, self.title)
        }
    }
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
    pub characters: Records<Character>,
    pub groups: Records<Group>,
    pub sources: Records<Source>,
    /// These three can be long, so states share them until a step changes one.
    pub cards: Arc<Records<Card>>,
    pub roads: Arc<Records<Road>>,
    pub tables: Arc<Records<Table>>,
    pub clocks: Vec<ProgressClock>,
    pub drawn: Vec<Drawn>,
    /// The money that the party holds in common.
    pub fund: Purse,
    pub climates: Records<Zone>,
    pub foes: Records<Foe>,
    pub scene: Option<Scene>,
    /// What the last scene's foes left, until it is taken.
    pub loot: Vec<Item>,
    pub reminders: Vec<Reminder>,
    /// The latest that have fired and do not repeat, in case the date is set back before them.
    pub past_reminders: Vec<Reminder>,
    /// Shorthands for the command line: each stands for the words of a roll, with characters as
    /// `#id`.
    pub named_rolls: BTreeMap<String, String>,
    /// The attribute that each skill was last rolled with, where that is not its usual one.
    pub skill_attributes: BTreeMap<String, String>,
    pub rules: HouseRules,
    pub corrections: super::Corrections,
    pub last_id: u32,
}

impl Campaign {
    pub fn new(title: &str, now: Instant) -> Self {
        let mut campaign = Self {
            title: title.into(),
            now,
            ..Self::default()
        };
        campaign.session.number = 1;
        let id = campaign.next_id();
        campaign.groups.put(Group {
            id,
            name: Group::FIRST_NAME.into(),
            ..Group::default()
        });
        campaign
    }

    pub fn character(&self, id: CharacterId) -> Result<&Character> {
        self.characters.by_id(id)
    }

    pub fn group(&self, id: GroupId) -> Result<&Group> {
        self.groups.by_id(id)
    }

    pub fn source(&self, id: SourceId) -> Result<&Source> {
        self.sources.by_id(id)
    }

    pub fn cards_mut(&mut self) -> &mut Records<Card> {
        Arc::make_mut(&mut self.cards)
    }

    pub fn tables_mut(&mut self) -> &mut Records<Table> {
        Arc::make_mut(&mut self.tables)
    }

    pub fn roads_mut(&mut self) -> &mut Records<Road> {
        Arc::make_mut(&mut self.roads)
    }

    pub fn date(&self) -> String {
        self.now.written(self.rules.month_start)
    }

    pub fn name(&self, id: CharacterId) -> &str {
        self.characters.find(id).map_or("someone", Character::name)
    }

    /// A foe is in no group, and shares the weather of the scene's.
    pub fn group_of(&self, id: CharacterId) -> Result<&Group> {
        if let Some(scene) = &self.scene
            && self.is_foe(id)
        {
            return self.group(scene.group);
        }
        let group = self.groups.iter().find(|group| group.members.contains(&id));
        group.ok_or_else(|| missing(id))
    }

    /// In marching order, the absent and the dead included.
    pub fn members<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = &'a Character> + Clone {
        group
            .members
            .iter()
            .filter_map(|id| self.characters.find(*id))
    }

    /// The members for whom time passes.
    pub fn active<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = &'a Character> + Clone {
        self.members(group).filter(|member| member.is_active())
    }

    /// The active members who are not animals or vehicles.
    pub fn people<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = &'a Character> + Clone {
        self.active(group)
            .filter(|member| member.sheet.kind.is_person())
    }

    /// Everyone, group by group, in marching order.
    pub fn roster(&self) -> impl Iterator<Item = &Character> + Clone {
        self.groups.iter().flat_map(|group| self.members(group))
    }
}
