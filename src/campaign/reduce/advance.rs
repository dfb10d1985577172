//! Moves the clock from one due event to the next.
//!
//! Between two events nothing changes but running totals, and an instant at which nothing is due
//! does nothing. That is why one long advance equals any split of it, dice included.

use super::{
    circumstances::{Circumstances, Going, Participant},
    reducer::Reducer,
};
use crate::{
    campaign::{
        event::Stops,
        happening::{Effect, Happening},
        report::{Detail, Kind, Report},
        state::{CharacterId, Pending, Step},
    },
    dice::TypedDice,
    refusal::{Result, refuse},
    rules::{Duration, Instant, rest::Spent},
};

const LONGEST_IN_A_SCENE: Duration = Duration::HOUR;
const LONGEST: Duration = Duration(20 * Duration::YEAR.0);

impl Reducer<'_> {
    pub(super) fn resume(
        &mut self,
        stops: Stops,
        typed: &[(CharacterId, TypedDice)],
    ) -> Result<()> {
        let Some(pending) = &self.campaign.pending else {
            return refuse("no advance is waiting", "start one with `advance`");
        };
        let awaited = self.campaign.awaited();
        for (id, _) in typed {
            if !awaited.iter().any(|(awaited_id, _)| awaited_id == id) {
                return refuse(
                    format!("no roll is awaited from {}", self.campaign.name(*id)),
                    "leave them out",
                );
            }
        }
        self.advance(pending.target.max(self.campaign.now), stops, typed)
    }

    /// Gives up the rest of a paused advance. An instant that was begun is finished.
    pub(super) fn halt(&mut self) -> Result<()> {
        if self.campaign.pending.is_none() {
            return refuse("no advance is waiting", "there is nothing to halt");
        }
        self.advance(self.campaign.now, Stops::Nonstop, &[])
    }

    /// `typed` holds the table's dice for the Tests that a paused advance awaits.
    pub(super) fn advance(
        &mut self,
        target: Instant,
        stops: Stops,
        typed: &[(CharacterId, TypedDice)],
    ) -> Result<()> {
        self.check_target(target)?;
        if let Some(scene) = &self.campaign.scene
            && target - self.campaign.now > LONGEST_IN_A_SCENE
        {
            let cause = format!(
                "{} is still under way, and nobody in it travels or rests",
                scene.name
            );
            self.refuse_unless_forced(cause, "end it with `scene end`")?;
        }
        let mut pending = self.campaign.pending.take().unwrap_or_default();
        pending.target = target;
        self.awaits_dice = stops == Stops::Stopping;
        self.stop_reasons = match stops {
            Stops::Stopping | Stops::Auto => Some(Vec::new()),
            Stops::Nonstop => None,
        };

        self.announce(Happening::LegBegan { target });
        self.run_clock(&mut pending, typed)?;
        pending.reasons = self.stop_reasons.take().unwrap_or_default();
        pending.causes.clear();
        for cause in std::mem::take(&mut self.stop_causes) {
            if !pending.causes.contains(&cause) {
                pending.causes.push(cause);
            }
        }
        self.announce(Happening::LegEnded);

        if pending.step.is_some() || self.campaign.now < target {
            self.pause(pending);
        }
        Ok(())
    }

    fn check_target(&self, target: Instant) -> Result<()> {
        let length = target - self.campaign.now;
        if length > LONGEST || target == Instant::LAST {
            return refuse(
                "an advance can last at most 20 years, within the calendar",
                "use `date` to jump further",
            );
        }
        if length <= Duration::ZERO && self.campaign.pending.is_none() {
            return refuse("that moves the clock nowhere", "give a time later than now");
        }
        Ok(())
    }

    fn pause(&mut self, pending: Pending) {
        let time = self.campaign.now.exact_time();
        let text = format!("Stopped at {time}: {}", pending.reasons.join("; "));
        self.campaign.pending = Some(pending);
        self.report(Report::new(Kind::Stop, text).with(Detail::Stopped));
    }

    /// Runs until the target, or until there is a reason to stop.
    fn run_clock(
        &mut self,
        pending: &mut Pending,
        mut typed: &[(CharacterId, TypedDice)],
    ) -> Result<()> {
        let mut circumstances = Circumstances::new();
        self.settle_deaths(pending);
        loop {
            if pending.step.is_some() {
                self.finish_instant(pending, &mut circumstances, typed)?;
                // The table's dice serve only the first instant.
                typed = &[];
            }
            if pending.step.is_some() || self.campaign.now >= pending.target || self.must_stop() {
                return Ok(());
            }

            self.begin_interval(&mut circumstances)?;
            if self.must_stop() {
                return Ok(());
            }

            let closing = self.campaign.closing_pairs(&circumstances);
            let until_next =
                self.next_event(&circumstances).min(pending.target) - self.campaign.now;
            let time = closing
                .iter()
                .map(|pair| pair.time_left)
                .fold(until_next, Duration::min);
            self.pass_time(&circumstances, time);
            self.meet_on_roads(&closing, time, &circumstances);
            pending.step = Some(Step::AwaitDice);
        }
    }

    fn must_stop(&self) -> bool {
        self.stop_reasons
            .as_ref()
            .is_some_and(|reasons| !reasons.is_empty())
    }

    /// True if anyone drank.
    fn let_the_thirsty_drink(&mut self, circumstances: &Circumstances) -> Result<bool> {
        let mut anyone_drank = false;
        for &Participant {
            index, group_index, ..
        } in &circumstances.participants
        {
            if self.campaign.characters[index].thirst.awaits_water() {
                anyone_drank |= self.drink_to_recover(index, group_index)?;
            }
        }
        Ok(anyone_drank)
    }

    /// What happens the moment that time moves on: fares, missed rest, and the thirsty drinking.
    fn begin_interval(&mut self, circumstances: &mut Circumstances) -> Result<()> {
        circumstances.stale |= self.collect_fares()?;
        if self.must_stop() {
            return Ok(());
        }
        circumstances.refresh(self.campaign);
        for participant in &circumstances.participants {
            self.begin_activity(participant);
        }
        // What is left of one's Ration may be enough for another, wherever they stand in the roster.
        while self.let_the_thirsty_drink(circumstances)? {
            circumstances.stale = true;
        }
        circumstances.refresh(self.campaign);
        Ok(())
    }

    /// Work after too many Shifts without rest costs a point of Stamina.
    fn begin_activity(&mut self, participant: &Participant) {
        let index = participant.index;
        let character = &mut self.campaign.characters[index];
        if character.sheet.exempt {
            return;
        }
        let overworked = character
            .rest
            .spend(participant.situation.activity, &self.campaign.rules);
        if overworked && self.lose_stamina(index, 1, Some(Effect::MissedRest)) > 0 {
            self.campaign.characters[index].rest.spent = Spent::Overworked;
        }
    }

    /// The first moment after now at which anything falls due: at the latest, the next Shift.
    fn next_event(&self, circumstances: &Circumstances) -> Instant {
        let campaign = &*self.campaign;
        let now = campaign.now;
        let mut next = now.next(Duration::SHIFT);
        let mut consider = |time: Instant| {
            if now < time && time < next {
                next = time;
            }
        };

        for participant in &circumstances.participants {
            let character = &campaign.characters[participant.index];
            if let Some(exposure) = participant.situation.exposure
                && let Some(interval) = exposure.interval
            {
                consider(now + character.exposure.until_test(interval));
            }
            if participant.burdened {
                consider(now + (Duration::SHIFT - character.marched));
            }
            character.timers().for_each(&mut consider);
        }
        for (group, Going { speed, .. }) in campaign.groups.iter().zip(&circumstances.groups) {
            if let Some(journey) = &group.journey
                && speed.0 > 0
            {
                let after = |parts: u64| now + Duration(parts.div_ceil(speed.0) as i64);
                consider(after(journey.parts_left()));
                if !campaign.climates.is_empty() {
                    consider(after(campaign.parts_to_midway(journey)));
                }
            }
            for front in &group.fronts {
                consider(front.from);
                consider(front.until);
            }
        }
        for source in campaign.sources.iter() {
            if let Some(time) = source.refreshes {
                consider(time);
            }
        }
        campaign
            .clocks
            .iter()
            .filter_map(|clock| clock.next)
            .for_each(&mut consider);
        for reminder in &campaign.reminders {
            consider(reminder.at);
        }
        next
    }

    /// Adds `time`, within which nothing falls due, to the clock and to every running total.
    fn pass_time(&mut self, circumstances: &Circumstances, time: Duration) {
        for participant in &circumstances.participants {
            self.pass_time_for(
                participant,
                &circumstances.groups[participant.group_index],
                time,
            );
        }

        let campaign = &mut *self.campaign;
        if circumstances.participants.len() < campaign.characters.len() {
            for character in campaign.characters.iter_mut() {
                if character.sheet.absent {
                    character.stand_still(time);
                }
            }
        }
        for (group, Going { speed, .. }) in campaign.groups.iter_mut().zip(&circumstances.groups) {
            if let Some(journey) = &mut group.journey {
                journey.cover(speed.0 * time.0 as u64);
                journey.moved_today.0[campaign.now.shift()] |= speed.0 > 0;
            }
        }

        campaign.now = campaign.now + time;
        if campaign.now.begins(Duration::SHIFT) {
            self.end_one_shift_orders();
            if self.campaign.now.begins(Duration::DAY) {
                self.begin_days_travel();
            }
            self.halt_spent_journeys();
        }
    }

    fn pass_time_for(&mut self, participant: &Participant, going: &Going, time: Duration) {
        let character = &mut self.campaign.characters[participant.index];
        let exposure = participant.situation.exposure;
        character
            .exposure
            .pass(time, exposure, &self.campaign.rules);
        if let Some(exposure) = exposure {
            character.today.weather.pass(time, exposure.climate);
        }
        if participant.burdened {
            character.marched += time;
        }

        if going.has_plenty_of_water {
            character.today.water.plenty += time;
        }
        if going.has_plenty_of_food {
            character.today.food.plenty += time;
        }
    }
}
