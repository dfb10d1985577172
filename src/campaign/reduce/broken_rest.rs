//! What voids a Shift's rest other than work: being hurt, pushing, or missing part of the Shift.

use super::reducer::Reducer;
use crate::{
    campaign::{happening::Effect, state::Step},
    rules::{Duration, Instant},
};

impl Reducer<'_> {
    /// True if they lose a rest by it. At the very start of a Shift, all of it is still to come.
    pub(super) fn break_rest(&mut self, index: usize) -> bool {
        let now = self.campaign.now;
        if self.campaign.is_foe(self.campaign.characters[index].id) {
            return false;
        }
        let character = &mut self.campaign.characters[index]; // The work of the exempt is not tracked, so their orders say whether they are resting.
        let works = character.sheet.exempt && !character.orders.standing(now.shift()).is_restful();
        if works || now.begins(Duration::SHIFT) {
            return false;
        }
        character.rest.interrupt()
    }

    /// As [`Self::break_rest`], with a sentence to end the report if they lose a rest.
    pub(super) fn break_rest_and_say(&mut self, index: usize) -> String {
        if !self.break_rest(index) {
            return String::new();
        }
        let name = self.campaign.characters[index].name();
        format!(". {name} {}", Effect::RestBroken.phrase())
    }

    /// Whether time has passed in a Shift whose rest is still to be judged.
    pub(super) fn shift_is_under_way(&self) -> bool {
        let paused_at = self
            .campaign
            .pending
            .as_ref()
            .and_then(|pending| pending.step);
        !self.campaign.now.begins(Duration::SHIFT)
            || paused_at.is_some_and(|step| step <= Step::Rest)
    }

    /// A Shift that ends without them counts neither as rest nor as missed rest.
    pub(super) fn end_shift_for_the_absent(&mut self) {
        for character in self.campaign.characters.iter_mut() {
            if character.sheet.absent {
                character.rest.restart_shift();
            }
        }
    }

    /// Nobody was in play for the part of a Shift that setting the date skips.
    pub(super) fn skip_rest(&mut self, from: Instant, to: Instant) {
        let into_shift = |time: Instant| time - time.floor(Duration::SHIFT);
        for character in self.campaign.characters.iter_mut() {
            if into_shift(to) > into_shift(from) {
                character.rest.interrupt();
            } else if to.begins(Duration::SHIFT) && !from.begins(Duration::SHIFT) {
                character.rest.restart_shift();
            }
        }
    }
}
