//! Points for the charts, taken as the clock moves.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{Campaign, CharacterId, GroupId},
    rules::{Grams, Instant, Millilitres, saving::is_default},
};

/// A point on the charts. It lists only what changed since the advance's last one.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sample {
    pub at: Instant,
    pub vitals: Vec<SampledVitals>,
    pub stores: Vec<SampledStores>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedVitals", into = "SavedVitals")]
pub struct SampledVitals {
    pub who: CharacterId,
    pub stamina: u8,
    pub end: u8,
    pub sup: u8,
}

/// None is plenty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedStores", into = "SavedStores")]
pub struct SampledStores {
    pub group: GroupId,
    pub water: Option<Millilitres>,
    pub food: Option<Grams>,
}

impl Sample {
    pub fn of(campaign: &Campaign) -> Self {
        let vitals = campaign.characters.iter().map(|character| SampledVitals {
            who: character.id,
            stamina: character.vitals.stamina,
            end: character.end(),
            sup: character.vitals.sup,
        });
        let stores = campaign.groups.iter().map(|group| SampledStores {
            group: group.id,
            water: group.stores.water.amount(),
            food: group.stores.food.amount(),
        });
        Self {
            at: campaign.now,
            vitals: vitals.collect(),
            stores: stores.collect(),
        }
    }

    /// Without what `earlier`, a whole sample of the same party, already says.
    pub fn since(&self, earlier: &Self) -> Self {
        Self {
            at: self.at,
            vitals: changed(&self.vitals, &earlier.vitals),
            stores: changed(&self.stores, &earlier.stores),
        }
    }
}

fn changed<T: Copy + PartialEq>(new: &[T], old: &[T]) -> Vec<T> {
    let mut changed = Vec::new();
    for (index, value) in new.iter().enumerate() {
        if old.get(index) != Some(value) {
            changed.push(*value);
        }
    }
    changed
}

// A journal holds a great many samples, so they are saved as tuples, without their field names.
type SavedVitals = (CharacterId, u8, u8, u8);
type SavedStores = (GroupId, Option<Millilitres>, Option<Grams>);

impl From<SavedVitals> for SampledVitals {
    fn from((who, stamina, end, sup): SavedVitals) -> Self {
        Self {
            who,
            stamina,
            end,
            sup,
        }
    }
}

impl From<SampledVitals> for SavedVitals {
    fn from(vitals: SampledVitals) -> Self {
        (vitals.who, vitals.stamina, vitals.end, vitals.sup)
    }
}

impl From<SavedStores> for SampledStores {
    fn from((group, water, food): SavedStores) -> Self {
        Self { group, water, food }
    }
}

impl From<SampledStores> for SavedStores {
    fn from(stores: SampledStores) -> Self {
        (stores.group, stores.water, stores.food)
    }
}
