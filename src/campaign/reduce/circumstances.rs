//! What holds for each character and group between two events, worked out once and then reused.

use crate::{
    campaign::{derived::situation::Situation, state::Campaign},
    rules::{Metres, encumbrance::Encumbrance},
};

/// Someone for whom time passes, with what holds for them until the next event.
pub(super) struct Participant {
    /// Their place in the campaign's characters.
    pub index: usize,
    pub group_index: usize,
    pub situation: Situation,
    /// They walk under a load that costs Stamina.
    pub burdened: bool,
}

/// The working memory of one leg.
pub(super) struct Circumstances {
    pub participants: Vec<Participant>,
    /// For each group, an hour's distance at present.
    pub speeds: Vec<Metres>,
    /// Someone has died, drunk or arrived, or a Shift has ended, since it was worked out.
    pub stale: bool,
}

impl Circumstances {
    pub fn new() -> Self {
        Self {
            participants: Vec::new(),
            speeds: Vec::new(),
            stale: true,
        }
    }

    pub fn refresh(&mut self, campaign: &Campaign) {
        if !self.stale {
            return;
        }
        self.stale = false;
        self.participants.clear();
        self.speeds.clear();
        for group_index in 0..campaign.groups.len() {
            self.add_group(campaign, group_index);
        }
    }

    fn add_group(&mut self, campaign: &Campaign, group_index: usize) {
        let group = &campaign.groups[group_index];
        let moving = group
            .journey
            .as_ref()
            .is_some_and(|journey| journey.is_moving(campaign.now));
        let speed = if moving {
            campaign.speed(group)
        } else {
            Metres(0)
        };
        let stalled = moving && speed == Metres(0);
        self.speeds.push(speed);

        for (character, situation) in campaign.situations(group) {
            if character.is_active()
                && let Ok(index) = campaign.characters.index_of(character.id)
            {
                let walks = situation.on_foot && !stalled && !character.sheet.exempt;
                self.participants.push(Participant {
                    index,
                    group_index,
                    situation,
                    burdened: walks && situation.load.encumbrance() != Encumbrance::Free,
                });
            }
        }
    }
}
