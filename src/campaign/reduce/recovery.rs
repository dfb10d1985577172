//! Recovery from dehydration, which begins once the whole Day's need is drunk.

use super::reducer::Reducer;
use crate::{
    campaign::{
        happening::Effect,
        state::{Allowance, Provision},
    },
    refusal::Result,
    rules::{Millilitres, Quantity},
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

    /// A dehydrated character on a full order does not wait for midnight. True if they drank.
    pub(super) fn drink_to_recover(&mut self, index: usize, group_index: usize) -> Result<bool> {
        let Some(wanted) = self.water_to_recover(index) else {
            return Ok(false);
        };
        let order = Millilitres::order_today(&self.campaign.characters[index]);
        let water = &mut self.campaign.groups[group_index].stores.water;
        let may_drink = order == Allowance::Full && water.covers(wanted) == wanted;
        if !wanted.is_zero() && !may_drink {
            return Ok(false);
        }

        water.take(wanted);
        self.add_to_intake(index, wanted);
        self.recover_if_quenched(index)?;
        Ok(true)
    }
}
