//! How fast a group moves, and whether it can.

use super::load::Load;
use crate::{
    campaign::{
        Porter,
        state::{Campaign, Group, Journey},
    },
    rules::{
        Grams, Metres, Quantity,
        encumbrance::Encumbrance,
        travel::{Effort, Mode},
    },
};

/// In the quarters by which a load slows a walker.
const FULL_SPEED: u64 = 4;

impl Campaign {
    pub fn mode_of(&self, journey: &Journey) -> Option<&Mode> {
        self.rules
            .modes
            .iter()
            .find(|mode| mode.key == journey.mode)
    }

    /// None unless the group is on a journey.
    pub(super) fn travel_mode(&self, group: &Group) -> Option<&Mode> {
        self.mode_of(group.journey.as_ref()?)
    }

    /// Says so if a walker, or the mode of travel, has too much to carry.
    pub fn overload(&self, group: &Group) -> Option<String> {
        let mode = self.travel_mode(group)?;
        if let Some(excess) = self.too_much_to_pedal(group, mode) {
            return Some(format!(
                "the load is {} over three times the riders' capacity, beyond what a {} takes",
                excess.rounded(),
                mode.name
            ));
        }
        let mut freight = if group.porter == Porter::Nobody {
            Grams(0)
        } else {
            group.stores.mass()
        };
        for (member, load) in self.loads(group).filter(|(member, _)| member.is_active()) {
            if mode.effort == Effort::Walk && load.encumbrance() == Encumbrance::Overloaded {
                return Some(format!(
                    "{} carries {}, over three times their capacity",
                    member.name(),
                    load.total().rounded()
                ));
            }
            freight = freight + load.items;
        }
        let cargo = mode.cargo.filter(|cargo| freight > *cargo)?;
        Some(format!("{} hauls {cargo}, not {freight}", mode.name))
    }

    /// An hour's distance while under way. On foot, the slowest member sets it.
    pub fn speed(&self, group: &Group) -> Metres {
        let Some(journey) = &group.journey else {
            return Metres(0);
        };
        let Some(mode) = self.mode_of(journey) else {
            return Metres(0);
        };
        if self.too_much_to_pedal(group, mode).is_some() {
            return Metres(0);
        }
        let quarters = |load: Load| match mode.effort {
            Effort::Walk => load.encumbrance().quarters(),
            Effort::Work | Effort::Passenger => FULL_SPEED,
        };
        let active = self.loads(group).filter(|(member, _)| member.is_active());
        let slowest = active.map(|(_, load)| quarters(load)).min().unwrap_or(0);
        let percent = u64::from(journey.pace.0);
        mode.rate.share(percent * slowest, 100 * FULL_SPEED)
    }
}
