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
    /// Stamina, END and SUP.
    pub vitals: Vec<(CharacterId, u8, u8, u8)>,
    /// None is plenty.
    pub stores: Vec<(GroupId, Option<Millilitres>, Option<Grams>)>,
}

impl Sample {
    pub fn of(campaign: &Campaign) -> Self {
        let stores = campaign
            .groups
            .iter()
            .map(|it| (it.id, it.stores.water.amount(), it.stores.food.amount()));
        Self {
            at: campaign.now,
            vitals: campaign
                .characters
                .iter()
                .map(|it| (it.id, it.vitals.stamina, it.end(), it.vitals.sup))
                .collect(),
            stores: stores.collect(),
        }
    }

    /// Without what `earlier`, a whole sample of the same party, already says.
    pub fn since(&self, earlier: &Self) -> Self {
        fn changed<T: Copy + PartialEq>(new: &[T], old: &[T]) -> Vec<T> {
            new.iter()
                .enumerate()
                .filter(|(at, it)| old.get(*at) != Some(it))
                .map(|(_, it)| *it)
                .collect()
        }
        Self {
            at: self.at,
            vitals: changed(&self.vitals, &earlier.vitals),
            stores: changed(&self.stores, &earlier.stores),
        }
    }
}
