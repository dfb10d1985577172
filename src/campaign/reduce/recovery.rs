//! Recovery from dehydration, which begins once the whole Day's need is drunk.

use super::reducer::Reducer;
use crate::{
    campaign::{
        Fare,
        derived::portions::Portion,
        happening::Effect,
        state::{Allowance, Provision},
    },
    refusal::Result,
    rules::{Grams, Millilitres, Quantity},
};

impl Reducer<'_> {
    /// What they must still drink today to start a recovery. None if drinking would start none.
    fn water_to_recover(&self, index: usize) -> Option<Millilitres> {
        if !self.campaign.characters[index].can_recover() {
            return None;
        }
        let need: Millilitres = self.need_today(index).ok()?;
        Some(need - self.taken_today(index))
    }

    pub(super) fn recover_if_quenched(&mut self, index: usize) -> Result<()> {
        if self.water_to_recover(index).is_some_and(Quantity::is_zero) {
            self.begin_recovery(index)?;
        }
        Ok(())
    }

    /// Rolls how long it takes. It does nothing for someone who cannot recover, or need not.
    pub(super) fn begin_recovery(&mut self, index: usize) -> Result<()> {
        let character = &mut self.campaign.characters[index];
        if let Some(tier) = character.thirst.tier
            && character.can_recover()
        {
            let name = character.name();
            let faces = self
                .dice
                .d6s(tier.dice(), format_args!("{name}'s recovery"))?;
            let shifts = faces.iter().sum();
            character.thirst.begin_recovery(self.campaign.now, shifts);
            self.announce_effect(index, Effect::RecoveryBegan(faces));
        }
        Ok(())
    }

    /// True if they may now take `wanted` from the provisions: because there is enough for everyone's
    /// Day, or because they have put it there from their own Rations.
    fn find_water(
        &mut self,
        index: usize,
        group_index: usize,
        wanted: Millilitres,
    ) -> Result<bool> {
        let campaign = &*self.campaign;
        let character = &campaign.characters[index];
        if Millilitres::order_today(character) != Allowance::Full {
            return Ok(false);
        }
        let group = &campaign.groups[group_index];
        let stock = campaign.stock_at_hand::<Millilitres>(group);
        // Everyone's needs are slow to work out, and an empty cask is asked about very often.
        if stock.covers(wanted) == wanted {
            let course = campaign
                .course::<Millilitres>(group, |member| campaign.expected_weather(member, group));
            let for_others = course
                .portions
                .iter()
                .filter(|portion| portion.who != character.id)
                .map(Portion::missing);
            let for_all = wanted + for_others.sum();
            if stock.covers(for_all) == for_all {
                return Ok(true);
            }
        }

        let (openings, held) = character.rations_for(
            Fare {
                water: wanted,
                food: Grams(0),
            },
            &campaign.rules,
        );
        if held.water < wanted {
            return Ok(false);
        }
        self.open_rations(group_index, &openings)?;
        Ok(true)
    }

    /// A dehydrated character on a full order does not wait for midnight. True if they drank.
    pub(super) fn drink_to_recover(&mut self, index: usize, group_index: usize) -> Result<bool> {
        let Some(wanted) = self.water_to_recover(index) else {
            return Ok(false);
        };
        if !wanted.is_zero() && !self.find_water(index, group_index, wanted)? {
            return Ok(false);
        }
        self.campaign.draw(group_index, wanted);
        self.add_to_intake(index, wanted);
        self.recover_if_quenched(index)?;
        Ok(true)
    }
}
