//! A mode of travel keeps going for only so many Shifts a Day, whichever they turn out to be.

use super::reducer::Reducer;
use crate::{
    campaign::state::{GroupId, Journey, Shifts},
    input::Value,
    refusal::Result,
    rules::travel::Mode,
    wording::count,
};

impl Reducer<'_> {
    pub(super) fn begin_days_travel(&mut self) {
        for group in self.campaign.groups.iter_mut() {
            if let Some(journey) = &mut group.journey {
                journey.moved_today = Shifts::default();
            }
        }
    }

    /// Stops for this Shift each group that has had its Day's travel, unless the GM has said.
    pub(super) fn halt_spent_journeys(&mut self) {
        let shift = self.campaign.now.shift();
        for group in self.campaign.groups.iter_mut() {
            if let Some(journey) = &mut group.journey
                && journey.moving_once.is_none()
                && journey.shifts.has(shift)
                && let Ok(mode) = self.campaign.rules.mode(&journey.mode)
                && is_spent(journey, mode, shift)
            {
                journey.moving_once = Some(false);
            }
        }
    }

    /// Refuses one Shift too many. Otherwise words which later Shifts this one takes the place of.
    pub(super) fn check_may_press_on(&mut self, id: GroupId) -> Result<String> {
        let mut journey = self.journey_under_way(id)?.clone();
        let mode = self.campaign.rules.mode(&journey.mode)?.clone();
        let shift = self.campaign.now.shift();
        if is_spent(&journey, &mode, shift) {
            let most = count(mode.shifts, "Shift");
            let cause = format!("{} can keep going for only {most} a Day", mode.name);
            self.refuse_unless_forced(cause, "rest with `advance to 0000`")?;
        }

        journey.moved_today.0[shift] = true;
        let mut given_up = Shifts::default();
        for later in shift + 1..4 {
            if !journey.shifts.has(later) {
                continue;
            }
            if is_spent(&journey, &mode, later) {
                given_up.0[later] = true;
            } else {
                journey.moved_today.0[later] = true;
            }
        }
        if given_up.count() == 0 {
            return Ok(String::new());
        }
        Ok(format!(", in place of Shift {} today", given_up.write()))
    }
}

/// Whether moving in `shift` would be one Shift too many. The GM may have forced a longer Day.
fn is_spent(journey: &Journey, mode: &Mode, shift: usize) -> bool {
    let most = mode.shifts.max(journey.shifts.count());
    !journey.moved_today.has(shift) && journey.moved_today.count() >= most
}
