//! Time spent in smoke or gas, and holding one's breath.

use super::reducer::{Reducer, hazard_report};
use crate::{
    campaign::{
        event::Breath,
        report::Hazard,
        state::{Cause, CharacterId},
    },
    refusal::Result,
    rules::{
        Duration,
        smoke::{self, Gas},
    },
};

impl Reducer<'_> {
    /// The clock does not move: the GM says how long it was.
    pub(super) fn expose_to_smoke(
        &mut self,
        id: CharacterId,
        time: Duration,
        gas: Gas,
        breath: Breath,
    ) -> Result<()> {
        let index = self.index_of_living(id)?;
        let held = self.spend_breath(index, time, breath);
        let now = self.campaign.now;
        let character = &mut self.campaign.characters[index];
        let cost = character.afflictions.smoke.breathe(gas, time - held, now);
        let stamina = u16::from(character.vitals.stamina);
        let fatal_cost = stamina + u16::from(character.end());

        let mut text = format!("{} is {time} in smoke", character.name());
        if held > Duration::ZERO {
            text += &format!(", breath held for {held}");
        }
        if cost == 0 {
            text += &format!(
                ", and breathes it for under the {} that costs Stamina",
                gas.every
            );
        } else {
            text += &format!(": Stamina {stamina} → {}", stamina.saturating_sub(cost));
        }
        let inhaled = character.afflictions.smoke.time;
        if inhaled > Duration::ZERO {
            text += &format!(" ({inhaled} towards the next loss)");
        }
        self.report(hazard_report(Hazard::Smoke, id, text));

        for _ in 0..cost.min(fatal_cost) {
            self.lose_stamina_or_end(index, Cause::Smoke);
        }
        Ok(())
    }

    /// For how much of `time` they hold their breath. One that is already held is used up first.
    fn spend_breath(&mut self, index: usize, time: Duration, breath: Breath) -> Duration {
        let now = self.campaign.now;
        let character = &mut self.campaign.characters[index];
        if let Some(until) = character.afflictions.breath_until.take() {
            let left = until - now;
            if left > time {
                character.afflictions.breath_until = Some(now + (left - time));
            }
            return left.min(time);
        }
        let can_hold = match breath {
            Breath::Hold => smoke::breath(character.vitals.stamina),
            Breath::Breathe => Duration::ZERO,
        };
        can_hold.min(time)
    }

    pub(super) fn set_breath(&mut self, id: CharacterId, breath: Breath) -> Result<()> {
        let index = self.index_of_living(id)?;
        let character = &mut self.campaign.characters[index];
        let time = smoke::breath(character.vitals.stamina);
        character.afflictions.breath_until = None;
        let result = if breath == Breath::Breathe {
            "breathing again".into()
        } else if time == Duration::ZERO {
            "no Stamina, so no breath to hold".into()
        } else {
            let until = self.campaign.now + time;
            character.afflictions.breath_until = Some(until);
            format!("breath held for {time}, until {}", until.exact_time())
        };
        let text = format!("{}: {result}", character.name());
        self.report(hazard_report(Hazard::Breath, id, text));
        Ok(())
    }
}
