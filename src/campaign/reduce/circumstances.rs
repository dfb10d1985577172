//! What holds for each character and group between two events, worked out once and then reused.

use crate::{
    campaign::{Stock, derived::situation::Situation, state::Campaign},
    rules::{Metres, encumbrance::Encumbrance, weather::Weather},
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

/// What holds for a group until the next event.
pub(super) struct Going {
    /// An hour's distance.
    pub speed: Metres,
    pub weather: Weather,
    /// Of its own, or at the place where it stays.
    pub has_plenty_of_water: bool,
    pub has_plenty_of_food: bool,
}

/// The working memory of one leg.
pub(super) struct Circumstances {
    pub participants: Vec<Participant>,
    /// In the order of the campaign's groups.
    pub groups: Vec<Going>,
    /// Someone has died, drunk or arrived, or a Shift has ended, since it was worked out.
    pub stale: bool,
}

impl Circumstances {
    pub fn new() -> Self {
        Self {
            participants: Vec::new(),
            groups: Vec::new(),
            stale: true,
        }
    }

    pub fn refresh(&mut self, campaign: &Campaign) {
        if !self.stale {
            return;
        }
        self.stale = false;
        self.participants.clear();
        self.groups.clear();
        for group_index in 0..campaign.groups.len() {
            self.add_group(campaign, group_index);
        }
    }

    /// Whether a front, or the middle of a road, has brought some group other weather.
    pub fn weather_has_turned(&self, campaign: &Campaign) -> bool {
        let mut groups = campaign.groups.iter().zip(&self.groups);
        groups.any(|(group, going)| campaign.weather(group) != going.weather)
    }

    fn add_group(&mut self, campaign: &Campaign, group_index: usize) {
        let group = &campaign.groups[group_index];
        let is_in_scene = campaign.scene.is_some()
            && group.members.iter().any(|id| campaign.actor(*id).is_some());
        let moving = !is_in_scene
            && group
                .journey
                .as_ref()
                .is_some_and(|journey| journey.is_moving(campaign.now));
        let speed = if moving {
            campaign.speed(group)
        } else {
            Metres(0)
        };
        let stalled = moving && speed == Metres(0);
        let site = campaign
            .place_of(group)
            .filter(|_| speed == Metres(0))
            .map(|place| &place.site);
        self.groups.push(Going {
            speed,
            weather: campaign.weather(group),
            has_plenty_of_water: group.stores.water == Stock::Plenty
                || site.is_some_and(|site| site.water),
            has_plenty_of_food: group.stores.food == Stock::Plenty
                || site.is_some_and(|site| site.food),
        });

        let has_the_scene = campaign
            .scene
            .as_ref()
            .is_some_and(|scene| scene.group == group.id);
        let foes = campaign
            .foes_in_scene()
            .filter(|_| has_the_scene)
            .map(|foe| (foe, campaign.foes_situation(foe, group)));
        for (character, situation) in campaign.situations(group).chain(foes) {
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
