//! What part a report has in the story: told, left out, or mere bookkeeping.

use super::{
    Campaign, CardId, Group, GroupId, RecordId,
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
        let is_a_wound = matches!(self.detail, Some(Detail::Wounded { .. }));
        let ends_a_scene = self.detail == Some(Detail::SceneEnded);
        self.story().is_some() || ends_a_scene || ((has_harm || is_a_wound) && !self.is_struck())
    }

    /// It is the coming or going of those whom the players do not know, which stays out of the story
    /// even once they do.
    pub fn is_offstage(&self, campaign: &Campaign) -> bool {
        if !matches!(self.kind, Kind::Travel | Kind::Party | Kind::Sheet) {
            return false;
        }
        let is_known = |id: RecordId| campaign.is_known(id) == Some(true);
        let groups = campaign.groups.iter().map(|group| group.id.any());
        let mut actors: Vec<_> = self.who.iter().map(|id| id.any()).collect();
        if actors.is_empty() {
            actors.extend(groups.filter(|group| self.others.contains(group)));
        }
        !actors.is_empty() && !actors.into_iter().any(is_known)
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
        if let Some(Detail::Paid(payments)) = &mut self.detail {
            for payment in payments {
                payment.reason.clone_from(&text);
            }
        }
        self.text = text;
        self.is_amended = true;
        self.routine = false;
        self.detail.take_if(|detail| {
            matches!(
                detail,
                Detail::Joined { .. }
                    | Detail::Endured(_)
                    | Detail::SceneBegan(_)
                    | Detail::Wounded { .. }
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

/// `The party sets`, `Scouts set`.
pub fn group_does(group: &str, singular: &str, plural: &str) -> String {
    let is_plural = group.ends_with('s')
        && !["ss", "us", "is"]
            .iter()
            .any(|ending| group.ends_with(ending));
    format!(
        "{} {}",
        as_subject(group),
        if is_plural { plural } else { singular }
    )
}

pub fn as_object(group: &str) -> &str {
    if group == Group::FIRST_NAME {
        "the party"
    } else {
        group
    }
}
