//! What part a report has in the story: told, left out, or mere bookkeeping.

use super::{
    Campaign, CardId, Group, GroupId,
    audience::Audience,
    report::{Detail, Kind, Report},
};

impl Kind {
    /// A recap tells these in the words that they have.
    pub const ALWAYS_TOLD: [Self; 4] = [Self::Note, Self::Death, Self::Draw, Self::Hazard];
}

impl Report {
    /// Its words in a recap. None if it has no sentence of its own there.
    pub fn story(&self) -> Option<&str> {
        if self.is_struck() {
            return None;
        }
        if !self.told.is_empty() {
            return Some(&self.told);
        }
        let is_ebb_and_flow = self.kind == Kind::Hazard && self.routine;
        let is_told_as_it_is = Kind::ALWAYS_TOLD.contains(&self.kind) && !is_ebb_and_flow;
        is_told_as_it_is.then_some(&self.text)
    }

    /// A recap needs it, if only to pick lasting harm from it.
    pub fn may_be_story(&self) -> bool {
        let has_harm = self
            .ordeal()
            .is_some_and(|ordeal| ordeal.harms().next().is_some());
        self.story().is_some() || (has_harm && !self.is_struck())
    }

    /// It records an edit or an order, and nothing that happened.
    pub fn is_bookkeeping(&self) -> bool {
        if self.story().is_some() {
            return false;
        }
        match self.kind {
            Kind::Sheet | Kind::Orders | Kind::Rules | Kind::History | Kind::Party => true,
            Kind::Card => self.detail == Some(Detail::CardEdited),
            Kind::Stop => self.detail != Some(Detail::Stopped),
            Kind::Time => self.detail != Some(Detail::Advanced),
            Kind::Scene | Kind::Supply | Kind::Travel => self.routine && self.at.is_none(),
            _ => false,
        }
    }

    /// The group and the place, if it tells an audience of the players coming to one or leaving it.
    pub fn party_place(&self, present: &Campaign, audience: Audience) -> Option<(GroupId, CardId)> {
        let Some(Detail::At(group, place)) = self.detail else {
            return None;
        };
        // One that is gone has merged into another.
        let is_followed = present
            .groups
            .find(group)
            .is_none_or(|group| present.is_followed(group));
        let is_told = audience.hears(self) && !self.is_struck() && audience.knows(place, present);
        (is_followed && is_told && present.cards.find(place).is_some()).then_some((group, place))
    }

    /// Puts the GM's own words in place of all that it said, in the log and in the story.
    pub(super) fn reword(&mut self, text: String) {
        if !matches!(self.kind, Kind::Session | Kind::Mark) {
            self.told.clone_from(&text);
        }
        self.text = text;
        self.is_amended = true;
        self.routine = false;
        self.detail.take_if(|detail| {
            matches!(
                detail,
                Detail::Joined { .. } | Detail::Endured(_) | Detail::SceneBegan(_)
            )
        });
    }
}

/// A group's name at the start of a sentence. One that was never given a name is "The party".
pub fn as_subject(group: &str) -> &str {
    if group == Group::FIRST_NAME {
        "The party"
    } else {
        group
    }
}

pub fn as_object(group: &str) -> &str {
    if group == Group::FIRST_NAME {
        "the party"
    } else {
        group
    }
}
