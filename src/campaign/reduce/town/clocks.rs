//! Progress clocks, ticked by hand or by the calendar.

use crate::{
    campaign::{
        CardId, ProgressClock,
        event::{CardChange, NewValue},
        happening::Happening,
        reduce::reducer::Reducer,
    },
    refusal::{Result, refuse},
};

impl Reducer<'_> {
    /// Words the clock, if it has changed.
    pub(super) fn set_clock(&mut self, id: CardId, change: &CardChange) -> Result<Option<String>> {
        let old = self.campaign.clock_of(id).cloned();
        let mut clock = old.clone().unwrap_or(ProgressClock {
            id,
            ..ProgressClock::default()
        });
        clock.segments = change.segments.unwrap_or(clock.segments);
        clock.filled = change.filled.unwrap_or(clock.filled).min(clock.segments);
        let every = match &change.every {
            Some(NewValue::To(every)) => Some(*every),
            Some(NewValue::Cleared) => None,
            None => clock.every,
        };
        if every != clock.every {
            clock = ProgressClock {
                every,
                next: None,
                ..clock
            };
        }
        if clock.segments == 0 {
            if change.segments.is_none() && (every.is_some() || change.filled.is_some()) {
                return refuse(
                    "the card has no progress clock",
                    "give it one with segments=6",
                );
            }
            self.campaign.clocks.retain(|other| other.id != id);
            return Ok(old.map(|_| "no clock".into()));
        }
        let clock = self.put_clock(clock)?;
        Ok((Some(&clock) != old.as_ref()).then(|| self.campaign.clock_in_words(&clock)))
    }

    /// The calendar ticks it only while it is open and has room.
    fn put_clock(&mut self, mut clock: ProgressClock) -> Result<ProgressClock> {
        let runs = !clock.is_full() && !self.campaign.cards.by_id(clock.id)?.closed;
        let now = self.campaign.now;
        clock.next = clock
            .every
            .filter(|_| runs)
            .map(|every| clock.next.unwrap_or(now + every));
        match self
            .campaign
            .clocks
            .iter_mut()
            .find(|other| other.id == clock.id)
        {
            Some(old) => *old = clock.clone(),
            None => self.campaign.clocks.push(clock.clone()),
        }
        Ok(clock)
    }

    pub(super) fn tick(&mut self, id: CardId, by: i8) -> Result<()> {
        let name = self.campaign.card_name(id);
        let Some(mut clock) = self.campaign.clock_of(id).cloned() else {
            return refuse(
                format!("{name} has no progress clock"),
                "give its card one with segments=6",
            );
        };
        let filled = clock.filled.saturating_add_signed(by).min(clock.segments);
        if filled == clock.filled {
            return refuse(
                format!("{name} stays at {}", clock.face()),
                "tick it the other way, or change its segments",
            );
        }
        clock.filled = filled;
        let clock = self.put_clock(clock)?;
        self.announce(Happening::Ticked(clock));
        Ok(())
    }

    pub(in crate::campaign::reduce) fn tick_due_clocks(&mut self) -> Result<()> {
        for index in 0..self.campaign.clocks.len() {
            let clock = &self.campaign.clocks[index];
            if clock.next.is_some_and(|next| next <= self.campaign.now) {
                let clock = self.put_clock(ProgressClock {
                    filled: clock.filled.saturating_add(1),
                    next: None,
                    ..clock.clone()
                })?;
                self.announce(Happening::Ticked(clock));
            }
        }
        Ok(())
    }
}
