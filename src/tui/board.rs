//! One moment of a campaign, as the panes show it. The dashboard and the review each have one.

use std::rc::Rc;

use crate::{
    campaign::{
        Campaign, CardId, Character, CharacterId, Group, GroupId, RoadId, Source, SourceId,
        audience::Audience,
        derived::{agenda::Due, projection::Projection},
        view::{PartyView, SceneView},
    },
    refusal::{Refusal, Result},
    rules::Instant,
    store::{Entry, Store},
};

/// What a pane's cursor is on.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Nothing,
    Character(CharacterId),
    /// A condition of the GM's own that the selected character has, by name.
    Condition(String),
    /// One of the selected character's burns, by name.
    Burn(String),
    /// One of the selected character's items, by name.
    Item(String),
    /// What the rules impose, such as hunger, with its topic in the reference.
    Hardship(&'static str),
    Source(SourceId),
    Group(GroupId),
    Card(CardId),
    /// With the end that it leads to from here.
    Road {
        road: RoadId,
        to: CardId,
    },
    Journey(GroupId),
    /// By name.
    Loot(String),
    Day(Instant),
    Entry(Rc<Entry>),
}

#[derive(Default)]
pub struct Board {
    pub campaign: Campaign,
    /// The entry that this state follows.
    pub entry: u64,
    /// The character whom every pane and key means.
    pub selected: Option<CharacterId>,
    pub party: PartyView,
    pub scene: Option<SceneView>,
    pub agenda: Vec<Due>,
    pub projection: Projection,
    /// The entries that stand, newest first, as far back as any pane has asked.
    pub feed: Vec<Rc<Entry>>,
}

impl Board {
    /// Turns to the state after an entry. If the selected character is gone, a neighbour takes over.
    pub fn show(&mut self, entry: u64, campaign: Campaign) {
        let up = |campaign: &Campaign| {
            campaign
                .scene
                .as_ref()
                .map(|scene| (scene.turn, scene.acting))
        };
        let selected = match self.selected {
            // The cursor follows the turn.
            _ if up(&campaign) != up(&self.campaign)
                && up(&campaign).is_some_and(|(_, acting)| acting.is_some()) =>
            {
                up(&campaign).and_then(|(_, acting)| acting)
            }
            Some(id) if campaign.characters.find(id).is_some() => Some(id),
            _ => campaign
                .lineup()
                .take(self.selected_place() + 1)
                .last()
                .map(|neighbour| neighbour.id),
        };
        let projection = campaign.project();
        *self = Self {
            party: PartyView::of(&campaign, &projection, Audience::Gm),
            scene: SceneView::of(&campaign, Audience::Gm),
            agenda: campaign.agenda(&projection),
            feed: Vec::new(),
            projection,
            campaign,
            entry,
            selected,
        };
    }

    /// Reads earlier entries into the feed, for as long as `wants_more` of it.
    pub fn read_back(&mut self, store: &Store, wants_more: impl Fn(&[Rc<Entry>]) -> bool) {
        let start = match self.feed.last() {
            Some(oldest) => oldest.n - 1,
            None => self.entry,
        };
        let mut earlier = store.entries_from(start);
        while wants_more(&self.feed)
            && let Some(entry) = earlier.next()
        {
            self.feed.push(entry);
        }
    }

    pub fn character(&self) -> Option<&Character> {
        self.campaign.characters.find(self.selected?)
    }

    /// The selected character, for a key that needs one.
    pub fn needed_character(&self) -> Result<&Character> {
        self.character()
            .ok_or_else(|| Refusal::new("there is nobody yet", "add a character first"))
    }

    pub fn group(&self) -> Option<&Group> {
        self.campaign.group_of(self.selected?).ok()
    }

    /// The selected character's group, or with nobody selected the first.
    pub fn home_group(&self) -> Option<&Group> {
        self.group().or(self.campaign.groups.first())
    }

    /// Where the selected character stands in the lineup.
    pub fn selected_place(&self) -> usize {
        let mut roster = self.campaign.lineup();
        roster
            .position(|character| Some(character.id) == self.selected)
            .unwrap_or(0)
    }

    /// Moves the selection. `step` takes the present place and the roster's length.
    pub fn select_by(&mut self, step: impl FnOnce(usize, usize) -> usize) {
        let place = step(self.selected_place(), self.campaign.characters.len());
        if let Some(character) = self.campaign.lineup().nth(place) {
            self.selected = Some(character.id);
        }
    }

    /// The source under the cursor, or else the best within reach: at this place, visited, and with stock.
    pub fn likely_source(&self, target: &Target) -> Option<&Source> {
        let sources = &self.campaign.sources;
        if let Target::Source(id) = target {
            return sources.find(*id);
        }
        let group = self.home_group()?;
        let within_reach = sources
            .iter()
            .filter(|source| source.at.is_none() || source.at == group.at());
        within_reach
            .max_by_key(|source| (source.at.is_some(), source.visited && source.available > 0))
    }

    pub fn next_due(&self) -> Option<String> {
        let due = self.agenda.first()?;
        Some(format!(
            "Next, at {}: {}",
            due.at.seen_from(self.campaign.now),
            due.what
        ))
    }
}
