//! Losing Stamina, END and life.

use super::reducer::Reducer;
use crate::campaign::{happening::Effect, state::Cause};

impl Reducer<'_> {
    /// A loss that stops at 0. Returns how much was lost, and announces `effect` only if any was.
    pub(super) fn lose_stamina(&mut self, index: usize, loss: u8, effect: Option<Effect>) -> u8 {
        let vitals = &mut self.campaign.characters[index].vitals;
        let lost = loss.min(vitals.stamina);
        if lost == 0 {
            return 0;
        }
        vitals.stamina -= lost;
        let exhausted = vitals.stamina == 0;

        if let Some(effect) = effect {
            self.announce_effect(index, effect);
        }
        if exhausted {
            self.announce_effect(index, Effect::Exhausted);
        }
        lost
    }

    /// One point of environmental loss: Stamina while it lasts, then END.
    pub(super) fn lose_stamina_or_end(&mut self, index: usize, cause: Cause) {
        if self.pretence.spares_lives {
            return;
        }

        let character = &mut self.campaign.characters[index];
        if character.vitals.stamina == 0 {
            if character.is_alive() {
                character.vitals.end_damage += 1;
                self.announce_effect(index, Effect::LostEnd(cause));
                self.handle_death(index);
            }
        } else if cause == Cause::Thirst {
            self.lose_stamina(index, 1, Some(Effect::Parched));
            let thirst = &mut self.campaign.characters[index].thirst;
            thirst.locked = (thirst.locked + 1).min(99);
        } else {
            self.lose_stamina(index, 1, None);
        }
    }

    /// Call after a living character's END has fallen.
    pub(super) fn handle_death(&mut self, index: usize) {
        let character = &self.campaign.characters[index];
        if !character.is_alive() {
            self.leave_all_jobs(character.id);
            self.announce_effect(index, Effect::Died);
        }
    }
}
