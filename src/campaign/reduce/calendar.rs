//! Setting the date without simulating.

use super::reducer::Reducer;
use crate::{
    campaign::report::Kind,
    refusal::Result,
    rules::{Duration, Instant},
};

impl Reducer<'_> {
    /// No time passes for anyone, so timers keep what they had left. Reminders keep their dates.
    pub(super) fn set_date(&mut self, to: Instant) -> Result<()> {
        let given_up = self.campaign.pending.take();
        if given_up.is_some_and(|pending| pending.step.is_some()) {
            self.refuse_unless_forced(
                "the clock is paused in the middle of an instant",
                "finish it with `continue` or `halt`",
            )?;
        }

        let from = self.campaign.now;
        self.move_timers(to - from);
        self.count_as_away(to - from, to.time_of_day());
        if to.floor(Duration::SHIFT) != from.floor(Duration::SHIFT) {
            self.end_one_shift_orders();
        }
        if to.floor(Duration::DAY) != from.floor(Duration::DAY) {
            self.begin_days_travel();
        }
        self.skip_rest(from, to);
        self.campaign.now = to;
        self.halt_spent_journeys();
        self.rewind_reminders();

        let text = format!(
            "The date is set to {}, {}",
            self.campaign.date(),
            to.exact_time()
        );
        self.report_text(Kind::Time, &[], text);
        self.fire_reminders();
        Ok(())
    }

    fn move_timers(&mut self, jump: Duration) {
        for character in self.campaign.characters.iter_mut() {
            for timer in character.timers_mut() {
                *timer = *timer + jump;
            }
        }
        for next in self
            .campaign
            .clocks
            .iter_mut()
            .filter_map(|clock| clock.next.as_mut())
        {
            *next = *next + jump;
        }
        for source in self.campaign.sources.iter_mut() {
            if let Some(timer) = &mut source.refreshes {
                *timer = *timer + jump;
            }
        }
    }

    /// Nobody was in play for the part of the new Day that a jump skips.
    fn count_as_away(&mut self, jump: Duration, day_so_far: Duration) {
        let skipped = jump.clamp(Duration::ZERO, day_so_far);
        for character in self.campaign.characters.iter_mut() {
            let away = Duration(character.today.away.0 + skipped.0);
            character.today.away = away.min(day_so_far);
        }
    }
}
