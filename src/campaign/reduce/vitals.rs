//! Losing Stamina, END and life.

use super::Reducer;
use crate::campaign::{
    happening::Effect,
    state::{Cause, CharacterId, Porter},
};

impl Reducer<'_> {
    /// A loss that stops at 0. Returns how much was lost.
    pub(super) fn lose_stamina(
        &mut self,
        at: usize,
        loss: u8,
        why: impl FnOnce(u8) -> Option<Effect>,
    ) -> u8 {
        let stamina = &mut self.campaign.characters[at].vitals.stamina;
        let lost = loss.min(*stamina);
        *stamina -= lost;
        let exhausted = *stamina == 0;
        if lost > 0 {
            why(lost)
                .into_iter()
                .chain(exhausted.then_some(Effect::Exhausted))
                .for_each(|effect| self.affect(at, effect));
        }
        lost
    }

    /// One point of environmental loss: Stamina while it lasts, then END.
    pub(super) fn lose_stamina_or_end(&mut self, at: usize, cause: Cause) {
        let thirst = cause == Cause::Thirst;
        if self.lose_stamina(at, 1, |_| thirst.then_some(Effect::Parched)) > 0 {
            let locked = &mut self.campaign.characters[at].thirst.locked;
            *locked = (*locked + u8::from(thirst)).min(99);
        } else if self.campaign.characters[at].is_alive() {
            self.campaign.characters[at].vitals.end_damage += 1;
            self.affect(at, Effect::LostEnd(cause));
            self.handle_death(at);
        }
    }

    /// Call after a living character's END has fallen.
    pub(super) fn handle_death(&mut self, at: usize) {
        let character = &self.campaign.characters[at];
        if !character.is_alive() {
            self.leave_all_jobs(character.id);
            self.affect(at, Effect::Died);
        }
    }

    /// Leaves every job that the character holds vacant.
    pub(super) fn leave_all_jobs(&mut self, id: CharacterId) {
        self.leave_group_jobs(id);
        for character in self.campaign.characters.iter_mut() {
            character.sheet.handler.take_if(|handler| *handler == id);
        }
    }

    pub(super) fn leave_group_jobs(&mut self, id: CharacterId) {
        for group in self.campaign.groups.iter_mut() {
            group.leader.take_if(|holder| *holder == id);
            group.navigator.take_if(|holder| *holder == id);
            if group.porter == Porter::One(id) {
                group.porter = Porter::Shared;
            }
        }
    }
}
