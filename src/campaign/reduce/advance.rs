//! Moves the clock from one due event to the next.
//!
//! Between two events nothing changes but running totals, and an instant at which nothing is due
//! does nothing. That is why one long advance equals any split of it, dice included.

use super::Reducer;
use crate::{
    campaign::{
        derived::situation::Situation,
        event::Stops,
        happening::{Effect, Happening},
        report::{Detail, Kind, Report},
        state::{Campaign, CharacterId, Pending, Step, Stock},
    },
    dice::TypedDice,
    refusal::{Result, refuse},
    rules::{Duration, Instant, Metres, encumbrance::Encumbrance, rest::Spent},
};

const LONGEST: Duration = Duration(20 * Duration::YEAR.0);

/// Someone for whom time passes, with what holds for them until the next event.
pub(super) struct Participant {
    /// Indices into the campaign's characters and groups.
    pub at: usize,
    pub group: usize,
    pub situation: Situation,
    pub burden: Encumbrance,
}

/// The working memory of one leg.
#[derive(Default)]
pub(super) struct Circumstances {
    pub participants: Vec<Participant>,
    /// For each group, an hour's distance at present.
    speeds: Vec<Metres>,
    /// Someone has died, drunk or arrived, or a Shift has ended, since it was set.
    pub stale: bool,
}

impl Circumstances {
    pub fn refresh(&mut self, campaign: &Campaign) {
        if !std::mem::take(&mut self.stale) {
            return;
        }
        self.participants.clear();
        self.speeds.clear();
        for (index, group) in campaign.groups.iter().enumerate() {
            let moving = group
                .journey
                .as_ref()
                .is_some_and(|journey| journey.is_moving(campaign.now));
            let speed = if moving {
                campaign.speed(group)
            } else {
                Metres(0)
            };
            let stalled = moving && speed == Metres(0);
            for (character, situation) in
                campaign.situations(group).filter(|(it, _)| it.is_active())
            {
                let walks = situation.on_foot && !stalled && !character.sheet.exempt;
                let burden = if walks {
                    situation.load.encumbrance()
                } else {
                    Encumbrance::Free
                };
                self.participants
                    .extend(
                        campaign
                            .characters
                            .index_of(character.id)
                            .map(|at| Participant {
                                at,
                                group: index,
                                situation,
                                burden,
                            }),
                    );
            }
            self.speeds.push(speed);
        }
    }
}

impl Reducer<'_> {
    pub(super) fn resume(&mut self, stops: Stops, dice: &[(CharacterId, TypedDice)]) -> Result<()> {
        let Some(pending) = &self.campaign.pending else {
            return refuse("no advance is waiting", "start one with `advance`");
        };
        let awaited = self.campaign.awaited();
        if let Some((id, _)) = dice
            .iter()
            .find(|(id, _)| awaited.iter().all(|(due, _)| due != id))
        {
            return refuse(
                format!("no roll is awaited from {}", self.campaign.name(*id)),
                "leave them out",
            );
        }
        self.advance(pending.target.max(self.campaign.now), stops, dice)
    }

    /// Gives up the rest of a paused advance. An instant that was begun is finished.
    pub(super) fn halt(&mut self) -> Result<()> {
        match self.campaign.pending {
            Some(_) => self.advance(self.campaign.now, Stops::Nonstop, &[]),
            None => refuse("no advance is waiting", "there is nothing to halt"),
        }
    }

    pub(super) fn advance(
        &mut self,
        target: Instant,
        stops: Stops,
        dice: &[(CharacterId, TypedDice)],
    ) -> Result<()> {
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
        let mut pending = Pending {
            target,
            reasons: Vec::new(),
            ..self.campaign.pending.take().unwrap_or_default()
        };
        (self.stops, self.awaits_dice) = (
            (stops != Stops::Nonstop).then(Vec::new),
            stops == Stops::Stopping,
        );
        self.happened(Happening::LegBegan { target });
        self.run(&mut pending, dice)?;
        pending.reasons = self.stops.take().unwrap_or_default();
        self.happened(Happening::LegEnded);
        if pending.step.is_some() || self.campaign.now < target {
            let text = format!(
                "Stopped at {}: {}",
                self.campaign.now.exact_time(),
                pending.reasons.join("; ")
            );
            self.campaign.pending = Some(pending);
            self.report(Report::new(Kind::Stop, text).with(Detail::Stopped))?;
        }
        Ok(())
    }

    fn run(&mut self, pending: &mut Pending, mut dice: &[(CharacterId, TypedDice)]) -> Result<()> {
        let mut circumstances = Circumstances {
            stale: true,
            ..Circumstances::default()
        };
        self.settle_deaths(pending);
        loop {
            if pending.step.is_some() {
                self.finish_instant(pending, &mut circumstances, std::mem::take(&mut dice))?;
            }
            if pending.step.is_some() || self.campaign.now >= pending.target || self.must_stop() {
                return Ok(());
            }
            self.set_off(&mut circumstances)?;
            if self.must_stop() {
                return Ok(());
            }
            let next = self.next_event(&circumstances).min(pending.target);
            self.pass_time(&mut circumstances, next - self.campaign.now);
            pending.step = Some(Step::AwaitDice);
        }
    }

    fn must_stop(&self) -> bool {
        self.stops
            .as_ref()
            .is_some_and(|reasons| !reasons.is_empty())
    }

    /// What happens the moment that time moves on: missed rest, and the thirsty drinking.
    fn set_off(&mut self, circumstances: &mut Circumstances) -> Result<()> {
        circumstances.refresh(self.campaign);
        for participant in &circumstances.participants {
            let Campaign {
                characters, rules, ..
            } = &mut *self.campaign;
            let character = &mut characters[participant.at];
            let thirsty = character.thirst.awaits_water();
            if !character.sheet.exempt
                && character.rest.spend(participant.situation.activity, rules)
                && self.lose_stamina(participant.at, 1, |_| Some(Effect::MissedRest)) > 0
            {
                self.campaign.characters[participant.at].rest.spent = Spent::Overworked;
            }
            circumstances.stale |=
                thirsty && self.drink_if_dehydrated(participant.at, participant.group)?;
        }
        circumstances.refresh(self.campaign);
        Ok(())
    }

    fn next_event(&self, circumstances: &Circumstances) -> Instant {
        let Campaign {
            now,
            characters,
            groups,
            sources,
            reminders,
            ..
        } = &*self.campaign;
        let mut next = now.next(Duration::SHIFT);
        let mut consider = |at: Instant| {
            if at > *now && at < next {
                next = at;
            }
        };
        for participant in &circumstances.participants {
            let character = &characters[participant.at];
            if let Some(interval) = participant.situation.exposure.and_then(|it| it.interval) {
                consider(*now + character.exposure.until_test(interval));
            }
            if participant.burden != Encumbrance::Free {
                consider(*now + (Duration::SHIFT - character.marched));
            }
            character.timers().for_each(&mut consider);
        }
        for (group, speed) in groups
            .iter()
            .zip(&circumstances.speeds)
            .filter(|(_, speed)| speed.0 > 0)
        {
            group
                .journey
                .iter()
                .for_each(|it| consider(*now + Duration(it.parts_left().div_ceil(speed.0) as i64)));
        }
        sources
            .iter()
            .filter_map(|it| it.refreshes)
            .chain(reminders.iter().map(|it| it.at))
            .for_each(consider);
        next
    }

    fn pass_time(&mut self, circumstances: &mut Circumstances, time: Duration) {
        let Campaign {
            now,
            characters,
            groups,
            rules,
            ..
        } = &mut *self.campaign;
        for participant in &circumstances.participants {
            let (character, stores) = (
                &mut characters[participant.at],
                &groups[participant.group].stores,
            );
            character
                .exposure
                .pass(time, participant.situation.exposure, rules);
            if let Some(exposure) = participant.situation.exposure {
                character.today.weather.pass(time, exposure.climate);
            }
            if participant.burden != Encumbrance::Free {
                character.marched += time;
            }
            if stores.water == Stock::Plenty {
                character.today.water.plenty += time;
            }
            if stores.food == Stock::Plenty {
                character.today.food.plenty += time;
            }
        }
        if circumstances.participants.len() < characters.len() {
            characters
                .iter_mut()
                .filter(|it| it.sheet.absent)
                .for_each(|it| it.today.away += time);
        }
        for (group, speed) in groups.iter_mut().zip(&circumstances.speeds) {
            group
                .journey
                .iter_mut()
                .for_each(|journey| journey.cover(speed.0 * time.0 as u64));
        }
        *now = *now + time;
        if now.begins(Duration::SHIFT) {
            self.lapse_orders();
        }
    }

    /// Ends whatever was ordered for one Shift only.
    pub(super) fn lapse_orders(&mut self) {
        for character in self.campaign.characters.iter_mut() {
            (
                character.orders.activity_once,
                character.orders.clothing_once,
            ) = (None, None);
        }
        for group in self.campaign.groups.iter_mut() {
            group.weather_once = None;
            group
                .journey
                .iter_mut()
                .for_each(|journey| journey.moving_once = None);
        }
    }
}
