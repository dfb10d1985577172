//! What happens when one of a character's timers runs out.

use super::reducer::Reducer;
use crate::{
    campaign::{happening::Effect, state::Character},
    refusal::Result,
    rules::{
        Instant,
        burns::{BURNING_CLOTHING, Contact},
        hydration::Thirst,
        smoke::Inhaled,
    },
};

const A_TURN_ON_FIRE: Contact = Contact {
    rating: BURNING_CLOTHING,
    turns: 1,
    armoured: false,
    capable: false,
};

impl Reducer<'_> {
    pub(super) fn expire_timers(&mut self, index: usize) -> Result<()> {
        let now = self.campaign.now;
        let character = &mut self.campaign.characters[index];
        if !character.timers().any(|timer| timer <= now) || !character.is_alive() {
            return Ok(());
        }

        let mut effects = end_afflictions(character, now);
        if let Some(fire) = &mut character.afflictions.on_fire
            && is_due(fire.burns_at, now)
        {
            fire.burns_at = None;
            let location = fire.location;
            if let Some(burn) = self.apply_burn(index, location, A_TURN_ON_FIRE)? {
                effects.push(Effect::Burnt(burn));
            }
            if self.break_rest(index) {
                effects.push(Effect::RestBroken);
            }
        }

        for effect in effects {
            self.announce_effect(index, effect);
        }
        Ok(())
    }
}

/// Ends the dehydration, held breath, burns and conditions whose time is up.
fn end_afflictions(character: &mut Character, now: Instant) -> Vec<Effect> {
    let mut effects = Vec::new();
    if is_due(character.thirst.recovers, now) {
        character.thirst = Thirst {
            near_dry_days: character.thirst.near_dry_days,
            ..Thirst::default()
        };
        effects.push(Effect::Rehydrated);
    }

    let afflictions = &mut character.afflictions;
    if is_due(afflictions.breath_until, now) {
        afflictions.breath_until = None;
        effects.push(Effect::OutOfBreath);
    }

    if is_due(afflictions.smoke.clears, now) {
        afflictions.smoke = Inhaled::default();
    }

    let healed = afflictions
        .burns
        .extract_if(.., |burn| is_due(burn.heals, now));
    effects.extend(healed.map(Effect::Healed));

    let ended = afflictions
        .conditions
        .extract_if(.., |condition| is_due(condition.until, now));
    effects.extend(ended.map(Effect::ConditionEnded));
    effects
}

fn is_due(timer: Option<Instant>, now: Instant) -> bool {
    timer.is_some_and(|time| time <= now)
}
