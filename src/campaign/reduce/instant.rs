//! Everything that falls due at one instant, in the order of [`Step`].

use super::{circumstances::Circumstances, reducer::Reducer};
use crate::{
    campaign::{
        StopCause,
        happening::{Effect, Happening},
        state::{Cause, CharacterId, Pending, Step},
    },
    dice::TypedDice,
    refusal::Result,
    rules::{Duration, exposure::ExposureClock, test::Pool},
    wording::list,
};

impl Reducer<'_> {
    /// Runs the remaining steps, unless one of them must wait for the GM.
    pub(super) fn finish_instant(
        &mut self,
        pending: &mut Pending,
        circumstances: &mut Circumstances,
        typed: &[(CharacterId, TypedDice)],
    ) -> Result<()> {
        let shift_ends = self.campaign.now.begins(Duration::SHIFT);
        let day_ends = self.campaign.now.begins(Duration::DAY);
        // The steps up to `Rest` judge the time just gone, so they keep its circumstances.
        circumstances.refresh(self.campaign);

        while let Some(step) = pending.step {
            pending.step = step.next();
            let mut waits = false;
            match step {
                Step::AwaitDice => waits = self.ask_for_table_dice(circumstances),
                Step::ExposureTests => self.roll_exposure_tests(circumstances, pending, typed)?,
                Step::HeavyLoads => self.pay_for_heavy_loads(circumstances),
                Step::Thirst if shift_ends => self.drain_by_thirst(circumstances, pending),
                Step::Rest if shift_ends => self.regain_by_rest(circumstances),
                Step::Timers => {
                    for participant in &circumstances.participants {
                        self.expire_timers(participant.index)?;
                    }
                }
                Step::CountProvisions if day_ends && self.stop_reasons.is_some() => {
                    waits = self.warn_of_shortfall();
                }
                Step::Midnight if day_ends => self.end_day()?,
                Step::Schedule => {
                    circumstances.stale |= self.end_finished_legs()?;
                    self.turn_weather();
                    circumstances.stale |=
                        shift_ends || circumstances.weather_has_turned(self.campaign);
                    self.restock_due_sources()?;
                    self.fire_reminders();
                    self.tick_due_clocks()?;
                    if shift_ends {
                        self.check_for_encounters();
                    }
                }
                Step::Thirst | Step::Rest | Step::CountProvisions | Step::Midnight => {}
            }
            if waits || !pending.dying.is_empty() {
                return Ok(());
            }
        }

        if shift_ends {
            self.announce(Happening::ShiftEnded);
        }
        if shift_ends || self.anyone_has_died(circumstances) {
            circumstances.stale = true;
        }
        Ok(())
    }

    fn anyone_has_died(&self, circumstances: &Circumstances) -> bool {
        let mut participants = circumstances.participants.iter();
        participants.any(|participant| !self.campaign.characters[participant.index].is_alive())
    }

    /// True if the clock must wait for players to roll their own Stamina Tests.
    fn ask_for_table_dice(&mut self, circumstances: &Circumstances) -> bool {
        let Some(reasons) = &mut self.stop_reasons else {
            return false;
        };
        if !self.awaits_dice || self.dice.is_typed() {
            return false;
        }
        // This spares most instants the work of building everyone's pool.
        let anyone_due = circumstances.participants.iter().any(|participant| {
            let character = &self.campaign.characters[participant.index];
            character.sheet.table_dice && character.exposure.is_due()
        });
        if !anyone_due {
            return false;
        }

        let awaited = self.campaign.table_tests();
        if awaited.is_empty() {
            return false;
        }
        let names = awaited
            .iter()
            .map(|(id, pool)| format!("{} ({pool} dice)", self.campaign.name(*id)));
        reasons.push(format!(
            "waiting for Stamina Tests from {}",
            list(names, "and")
        ));
        true
    }

    fn roll_exposure_tests(
        &mut self,
        circumstances: &Circumstances,
        pending: &mut Pending,
        typed: &[(CharacterId, TypedDice)],
    ) -> Result<()> {
        for participant in &circumstances.participants {
            let index = participant.index;
            let character = &self.campaign.characters[index];
            let Some(climate) = character.exposure.climate else {
                continue;
            };
            if !character.exposure.is_due() {
                continue;
            }

            let size = character.stamina_pool(&participant.situation, &self.campaign.rules);
            let own_dice = typed
                .iter()
                .find(|(id, _)| *id == character.id)
                .map(|(_, dice)| dice);
            let roll = self.dice.using(own_dice, |dice| {
                Pool::ordinary(size).roll(dice, character.name())
            })?;

            let passed = roll.passed();
            self.campaign.characters[index].exposure = ExposureClock::default();
            self.announce_effect(index, Effect::Tested(climate, roll));
            if !passed {
                self.lose_unless_fatal(index, Cause::Exposure, pending);
            }
        }
        Ok(())
    }

    /// A loss that would kill waits for the GM, if the advance can stop.
    fn lose_unless_fatal(&mut self, index: usize, cause: Cause, pending: &mut Pending) {
        let character = &self.campaign.characters[index];
        let fatal = character.vitals.stamina == 0 && character.end() == 1;
        if fatal && let Some(reasons) = &mut self.stop_reasons {
            reasons.push(format!("{} is about to die of {cause}", character.name()));
            pending.dying.push((character.id, cause));
            self.stop_causes.push(if cause == Cause::Thirst {
                StopCause::Provisions
            } else {
                StopCause::Exhaustion
            });
        } else {
            self.lose_stamina_or_end(index, cause);
        }
    }

    /// Deals the losses that waited. Stamina given meanwhile takes the blow, and water averts
    /// thirst's.
    pub(super) fn settle_deaths(&mut self, pending: &mut Pending) {
        for (id, cause) in std::mem::take(&mut pending.dying) {
            let Ok(index) = self.campaign.characters.index_of(id) else {
                continue;
            };
            let thirst = &self.campaign.characters[index].thirst;
            let averted = cause == Cause::Thirst && !thirst.is_draining(&self.campaign.rules);
            if !averted {
                self.lose_stamina_or_end(index, cause);
            }
        }
    }

    fn pay_for_heavy_loads(&mut self, circumstances: &Circumstances) {
        for participant in &circumstances.participants {
            let character = &mut self.campaign.characters[participant.index];
            if character.marched < Duration::SHIFT {
                continue;
            }
            character.marched = Duration::ZERO;
            let cost = participant.situation.load.encumbrance().cost();
            let loss = cost.min(character.vitals.stamina);
            self.lose_stamina(participant.index, loss, Some(Effect::Overburdened(loss)));
        }
    }

    fn drain_by_thirst(&mut self, circumstances: &Circumstances, pending: &mut Pending) {
        for participant in &circumstances.participants {
            let character = &mut self.campaign.characters[participant.index];
            character.thirst.end_shift();
            if character.is_alive() && character.thirst.is_draining(&self.campaign.rules) {
                self.lose_unless_fatal(participant.index, Cause::Thirst, pending);
            }
        }
    }

    fn regain_by_rest(&mut self, circumstances: &Circumstances) {
        self.end_shift_for_the_absent();
        let ended_shift = (self.campaign.now.shift() + 3) % 4;
        for participant in &circumstances.participants {
            let character = &mut self.campaign.characters[participant.index];
            let mut rested = character.rest.end_shift();
            if character.sheet.exempt {
                // Their work is not tracked, so their orders say whether they rested.
                rested &= character.orders.standing(ended_shift).is_restful();
            }
            if !rested {
                continue;
            }

            let most = character
                .total_stamina()
                .saturating_sub(character.thirst.locked);
            let missing = most.saturating_sub(character.vitals.stamina);
            let regained = missing.min(character.end());
            if regained > 0 {
                character.vitals.stamina += regained;
                self.announce_effect(participant.index, Effect::Rested(regained));
            }
        }
    }
}
