//! How much more would be enough. It is tried before it is given, with its weight, the longer
//! journey that it makes, and everyone alive to drink it.

use super::{Advice, Shortfall};
use crate::{
    campaign::{
        Campaign, Fare, GroupId, Porter, Staple,
        derived::projection::{Projection, Until},
    },
    rules::Instant,
};

/// Each try adds what the last one lacked, so a few are nearly always enough.
const MOST_TRIES: usize = 60;
/// Advice is given in whole tenths of a litre or a kilogram.
const STEP: u64 = 100;

impl Campaign {
    /// Fills in the advice for every shortfall of a forecast to `to`.
    pub(super) fn advise(
        &self,
        shortfalls: &mut [Shortfall],
        projection: &Projection,
        to: Instant,
    ) {
        for shortfalls in shortfalls.chunk_by_mut(|one, next| one.group == next.group) {
            let group = shortfalls[0].group;
            let arrives = projection
                .of(group)
                .arrival
                .is_some_and(|arrival| arrival <= to);
            let until = if arrives {
                Until::Arrival
            } else {
                Until::Time(to)
            };
            let mut least = Fare::default();
            for shortfall in &*shortfalls {
                least.add(shortfall.staple, shortfall.lacking.next_multiple_of(STEP));
            }

            let carried = self.enough(group, least, until);
            let hauled = || {
                self.with_porter(group)
                    .enough(group, least, until)
                    .unwrap_or(least)
            };
            let more = carried.unwrap_or_else(hauled);
            if let [only] = shortfalls {
                let other = match only.staple {
                    Staple::Water => Staple::Food,
                    Staple::Food => Staple::Water,
                };
                only.also = (more.of(other) > 0).then_some((other, more.of(other)));
            }
            for shortfall in shortfalls {
                let amount = more.of(shortfall.staple);
                shortfall.advice = if carried.is_some() {
                    Advice::Enough(amount)
                } else {
                    Advice::TooHeavy(amount)
                };
            }
        }
    }

    /// None if the group cannot carry as much as it needs.
    pub(super) fn enough(&self, id: GroupId, mut more: Fare, until: Until) -> Option<Fare> {
        for _ in 0..MOST_TRIES {
            let mut stocked = self.clone();
            let stores = &mut stocked.groups.by_id_mut(id).ok()?.stores;
            stores.water.put(more.water);
            stores.food.put(more.food);
            if stocked.overload(stocked.groups.find(id)?).is_some() {
                return None;
            }

            let prospects = stocked.project_for(id, until);
            let tried = more;
            for staple in [Staple::Water, Staple::Food] {
                if let Some(shortage) = prospects.lasting(staple).shortage() {
                    more.add(staple, shortage.lacking.next_multiple_of(STEP));
                }
            }
            if more == tried {
                return (matches!(until, Until::Time(_)) || prospects.arrival.is_some())
                    .then_some(more);
            }
        }
        None
    }

    /// As it would be if something else carried the provisions.
    fn with_porter(&self, id: GroupId) -> Self {
        let mut campaign = self.clone();
        if let Ok(group) = campaign.groups.by_id_mut(id) {
            group.porter = Porter::Nobody;
        }
        campaign
    }
}
