//! Everything that falls due at one instant, in the order of [`Step`].

use super::{Reducer, advance::Circumstances};
use crate::{
    campaign::{
        happening::{Effect, Happening},
        state::{Cause, CharacterId, Pending, Step},
    },
    dice::TypedDice,
    refusal::Result,
    rules::{
        Duration, Grams, Millilitres,
        burns::{BURNING_CLOTHING, Contact},
        exposure::ExposureClock,
        hydration::Thirst,
        test::Pool,
    },
    wording::list,
};

impl Step {
    fn next(self) -> Option<Self> {
        use Step::*;
        [
            ExposureTests,
            HeavyLoads,
            Thirst,
            Rest,
            Timers,
            CountProvisions,
            Midnight,
            Schedule,
        ]
        .get(self as usize)
        .copied()
    }
}

impl Reducer<'_> {
    /// Runs the remaining steps, unless one of them must wait for the GM.
    pub(super) fn finish_instant(
        &mut self,
        pending: &mut Pending,
        circumstances: &mut Circumstances,
        dice: &[(CharacterId, TypedDice)],
    ) -> Result<()> {
        let now = self.campaign.now;
        let (shift_ends, day_ends) = (now.begins(Duration::SHIFT), now.begins(Duration::DAY));
        // The steps up to `Rest` judge the time just gone, so they keep its circumstances.
        circumstances.refresh(self.campaign);
        while let Some(step) = pending.step {
            pending.step = step.next();
            let mut waits = false;
            match step {
                Step::AwaitDice => waits = self.await_dice(circumstances),
                Step::ExposureTests => self.exposure_tests(circumstances, pending, dice)?,
                Step::HeavyLoads => self.heavy_loads(circumstances),
                Step::Thirst if shift_ends => self.thirst(circumstances, pending),
                Step::Rest if shift_ends => self.rest(circumstances),
                Step::Timers => circumstances
                    .participants
                    .iter()
                    .try_for_each(|participant| self.timers(participant.at))?,
                Step::CountProvisions if day_ends && self.stops.is_some() => {
                    waits =
                        self.warn_of_shortfall::<Millilitres>() | self.warn_of_shortfall::<Grams>();
                }
                Step::Midnight if day_ends => self.midnight()?,
                Step::Schedule => circumstances.stale |= self.schedule()?,
                _ => {}
            }
            if waits || !pending.dying.is_empty() {
                return Ok(());
            }
        }
        if shift_ends {
            self.happened(Happening::ShiftEnded);
        }
        circumstances.stale |= shift_ends
            || circumstances
                .participants
                .iter()
                .any(|participant| !self.campaign.characters[participant.at].is_alive());
        Ok(())
    }

    fn await_dice(&mut self, circumstances: &Circumstances) -> bool {
        let Some(stops) = self
            .stops
            .as_mut()
            .filter(|_| self.awaits_dice && !self.dice.is_typed())
        else {
            return false;
        };
        let characters = circumstances
            .participants
            .iter()
            .map(|participant| &self.campaign.characters[participant.at]);
        if !characters
            .into_iter()
            .any(|it| it.sheet.table_dice && it.exposure.is_due())
        {
            return false;
        }
        let awaited = self.campaign.table_tests();
        let names = awaited
            .iter()
            .map(|(id, pool)| format!("{} ({pool} dice)", self.campaign.name(*id)));
        stops.extend(
            (!awaited.is_empty())
                .then(|| format!("waiting for Stamina Tests from {}", list(names, "and"))),
        );
        !awaited.is_empty()
    }

    fn exposure_tests(
        &mut self,
        circumstances: &Circumstances,
        pending: &mut Pending,
        typed: &[(CharacterId, TypedDice)],
    ) -> Result<()> {
        for participant in &circumstances.participants {
            let character = &self.campaign.characters[participant.at];
            let Some(climate) = character
                .exposure
                .climate
                .filter(|_| character.exposure.is_due())
            else {
                continue;
            };
            let pool = Pool::ordinary(
                character.stamina_pool(&participant.situation, &self.campaign.rules),
            );
            let typed = typed
                .iter()
                .find(|(id, _)| *id == character.id)
                .map(|(_, typed)| typed);
            let roll = self
                .dice
                .using(typed, |dice| pool.roll(dice, character.name()))?;
            let failed = !roll.passed();
            self.campaign.characters[participant.at].exposure = ExposureClock::default();
            self.affect(participant.at, Effect::Tested(climate, roll));
            if failed {
                self.lose_or_wait(participant.at, Cause::Exposure, pending);
            }
        }
        Ok(())
    }

    /// A loss that would kill waits for the GM, if the advance heeds stops.
    fn lose_or_wait(&mut self, at: usize, cause: Cause, pending: &mut Pending) {
        let character = &self.campaign.characters[at];
        match &mut self.stops {
            Some(stops) if character.vitals.stamina == 0 && character.end() == 1 => {
                stops.push(format!("{} is about to die of {cause}", character.name()));
                pending.dying.push((character.id, cause));
            }
            _ => self.lose_stamina_or_end(at, cause),
        }
    }

    /// Deals the losses that waited. Stamina given meanwhile takes the blow, and water averts thirst's.
    pub(super) fn settle_deaths(&mut self, pending: &mut Pending) {
        for (id, cause) in std::mem::take(&mut pending.dying) {
            let Ok(at) = self.campaign.characters.index_of(id) else {
                continue;
            };
            if cause != Cause::Thirst
                || self.campaign.characters[at]
                    .thirst
                    .is_draining(&self.campaign.rules)
            {
                self.lose_stamina_or_end(at, cause);
            }
        }
    }

    fn heavy_loads(&mut self, circumstances: &Circumstances) {
        for participant in &circumstances.participants {
            let character = &mut self.campaign.characters[participant.at];
            if character.marched >= Duration::SHIFT {
                character.marched = Duration::ZERO;
                self.lose_stamina(
                    participant.at,
                    participant.situation.load.encumbrance().cost(),
                    |lost| Some(Effect::Overburdened(lost)),
                );
            }
        }
    }

    fn thirst(&mut self, circumstances: &Circumstances, pending: &mut Pending) {
        for participant in &circumstances.participants {
            let character = &mut self.campaign.characters[participant.at];
            character.thirst.end_shift();
            if character.is_alive() && character.thirst.is_draining(&self.campaign.rules) {
                self.lose_or_wait(participant.at, Cause::Thirst, pending);
            }
        }
    }

    fn rest(&mut self, circumstances: &Circumstances) {
        for participant in &circumstances.participants {
            let character = &mut self.campaign.characters[participant.at];
            let rested = character.rest.end_shift();
            let due = !character.sheet.exempt
                || character
                    .orders
                    .standing((self.campaign.now.shift() + 3) % 4)
                    .is_restful();
            if rested && due {
                let most = character
                    .total_stamina()
                    .saturating_sub(character.thirst.locked);
                let stamina = character.vitals.stamina;
                let regained = most.saturating_sub(stamina).min(character.end());
                character.vitals.stamina += regained;
                if regained > 0 {
                    self.affect(participant.at, Effect::Rested(regained));
                }
            }
        }
    }

    fn timers(&mut self, at: usize) -> Result<()> {
        let now = self.campaign.now;
        let character = &mut self.campaign.characters[at];
        if !character.timers().any(|timer| timer <= now) || !character.is_alive() {
            return Ok(());
        }
        let (due, mut turns) = (
            |timer: Option<_>| timer.is_some_and(|timer| timer <= now),
            Vec::new(),
        );
        if due(character.thirst.recovers) {
            character.thirst = Thirst {
                near_dry_days: character.thirst.near_dry_days,
                ..Thirst::default()
            };
            turns.push(Effect::Rehydrated);
        }
        let afflictions = &mut character.afflictions;
        turns.extend(
            afflictions
                .breath_until
                .take_if(|until| *until <= now)
                .map(|_| Effect::OutOfBreath),
        );
        turns.extend(
            afflictions
                .burns
                .extract_if(.., |burn| due(burn.heals))
                .map(Effect::Healed),
        );
        turns.extend(
            afflictions
                .conditions
                .extract_if(.., |it| due(it.until))
                .map(Effect::ConditionEnded),
        );
        if let Some(fire) = afflictions
            .on_fire
            .as_mut()
            .filter(|fire| due(fire.burns_at))
        {
            fire.burns_at = None;
            let (location, contact) = (
                fire.location,
                Contact {
                    rating: BURNING_CLOTHING,
                    turns: 1,
                    armoured: false,
                    capable: false,
                },
            );
            turns.extend(self.apply_burn(at, location, contact)?.map(Effect::Burnt));
        }
        turns.into_iter().for_each(|turn| self.affect(at, turn));
        Ok(())
    }

    /// Arrivals, refreshes and reminders. True if a group has arrived.
    fn schedule(&mut self) -> Result<bool> {
        let (now, mut arrived) = (self.campaign.now, false);
        for at in 0..self.campaign.groups.len() {
            let group = &mut self.campaign.groups[at];
            if let Some(journey) = group.journey.take_if(|journey| journey.parts_left() == 0) {
                (group.place, arrived) = (journey.destination, true);
                let group = group.id;
                self.happened(Happening::Arrived { group });
            }
        }
        for at in 0..self.campaign.sources.len() {
            if self.campaign.sources[at]
                .refreshes
                .is_some_and(|due| due <= now)
            {
                self.restock(self.campaign.sources[at].id)?;
            }
        }
        self.fire_reminders();
        Ok(arrived)
    }
}
