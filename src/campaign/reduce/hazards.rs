//! Damage, falls, fire, smoke and the GM's own conditions.

use super::{
    Reducer,
    attempt::{Attempt, with_attempts},
};
use crate::{
    campaign::{
        Character,
        derived::penalty::Ailment,
        event::Breath,
        reduce::attempt::Stranger,
        report::{Detail, Hazard, Kind, Report},
        roll::Approach,
        state::{Cause, CharacterId, Condition, Fire},
    },
    input::{field::Edits, lookup},
    refusal::{Result, refuse},
    rules::{
        Duration, Metres,
        burns::{Burn, Contact, Location},
        falls::{
            Landing, {self},
        },
        smoke::{
            Gas, {self},
        },
    },
    wording::count,
};

fn hazard_report(hazard: Hazard, text: String) -> Report {
    Report::new(Kind::Hazard, text).with(Detail::Hazard(hazard))
}

impl Reducer<'_> {
    /// Traumatic damage. `how` comes between the name and the amount.
    pub(super) fn damage(
        &mut self,
        id: CharacterId,
        amount: u16,
        hazard: Hazard,
        how: &str,
        attempts: Vec<Attempt>,
    ) -> Result<()> {
        let at = self.living(id)?;
        let character = &mut self.campaign.characters[at];
        let before = character.vitals.stamina;
        let excess = amount.saturating_sub(before.into());
        character.vitals.stamina = before - (amount - excess) as u8;
        let effect = match (amount, excess) {
            (0, _) => String::new(),
            (_, 0) => format!(
                ": Stamina {before} → {}. An Injury may follow",
                character.vitals.stamina
            ),
            _ => format!(": Stamina {before} → 0, excess {excess}. An Injury may follow"),
        };
        let text = format!("{} {how} {amount} damage{effect}", character.name());
        self.report(Report {
            tests: attempts.into_iter().map(|it| it.test).collect(),
            ..hazard_report(hazard, text).about(&[id])
        })
    }

    pub(super) fn fall(
        &mut self,
        id: CharacterId,
        height: Metres,
        landing: Landing,
        test: &Approach,
    ) -> Result<()> {
        let test = test.for_a_fall(id);
        let reacts = landing != Landing::Helpless && !self.campaign.character(id)?.is_immobilized();
        let hurts = falls::damage(height, landing, 0, &self.campaign.rules) > 0;
        let attempts: Vec<_> = (hurts && reacts)
            .then(|| self.attempt(&test, Stranger::Roll))
            .transpose()?
            .into_iter()
            .collect();
        let successes = attempts.iter().map(|it| it.test.roll.successes).sum();
        let verb = if landing == Landing::Jump {
            "jumps"
        } else {
            "falls"
        };
        let mitigation = attempts.first().map(|it| match it.test.roll.passed() {
            true => format!(", negates {successes}"),
            false => format!(", {}", it.verdict(None)),
        });
        let how = format!(
            "{verb} {} m{} and takes",
            height.0,
            mitigation.unwrap_or_default()
        );
        self.damage(
            id,
            falls::damage(height, landing, successes, &self.campaign.rules),
            Hazard::Fall,
            &how,
            attempts,
        )
    }

    /// Leaves the worse of the old and the new burn at a location, and returns it if it is the new.
    pub(super) fn apply_burn(
        &mut self,
        at: usize,
        location: Location,
        contact: Contact,
    ) -> Result<Option<Burn>> {
        let burns = &mut self.campaign.characters[at].afflictions.burns;
        let worse = |degree: &_| {
            burns
                .iter()
                .all(|old| old.location != location || old.degree <= *degree)
        };
        let Some(degree) = contact.degree().filter(worse) else {
            return Ok(None);
        };
        let faces = degree
            .healing_dice()
            .map(|dice| self.dice.d6s(dice, "the healing time"))
            .transpose()?;
        let heals =
            faces.map(|faces| self.campaign.now + Duration::DAY * faces.iter().sum::<u8>().into());
        let old = burns
            .extract_if(.., |old| old.location == location)
            .find(|old| old.degree == degree);
        let burn = Burn {
            location,
            degree,
            heals: heals.map(|new| {
                old.and_then(|old| old.heals)
                    .map_or(new, |old| old.max(new))
            }),
        };
        burns.push(burn.clone());
        Ok(Some(burn))
    }

    pub(super) fn burn(
        &mut self,
        id: CharacterId,
        location: Location,
        contact: Contact,
    ) -> Result<()> {
        let at = self.living(id)?;
        let text = match self.apply_burn(at, location, contact)? {
            Some(burn) => {
                let heals = burn
                    .heals
                    .map_or("heals only after definitive care".into(), |at| {
                        format!("heals in {}", at - self.campaign.now)
                    });
                let cost = if burn.degree.dice() == 0 {
                    "no penalty".into()
                } else {
                    format!("−{}", count(burn.degree.dice(), "die"))
                };
                let disability = burn
                    .disability()
                    .map(|it| format!(", {it}"))
                    .unwrap_or_default();
                format!(
                    "takes a {}-degree burn to the {location}: {cost}{disability}, {heals}",
                    burn.degree
                )
            }
            None if contact.degree().is_none() => "is saved from a burn by armour".into(),
            None => format!("already has a worse burn to the {location}"),
        };
        self.report(
            hazard_report(Hazard::Fire, format!("{} {text}", self.campaign.name(id))).about(&[id]),
        )
    }

    pub(super) fn ignite(&mut self, id: CharacterId, location: Location) -> Result<()> {
        self.living(id)?;
        let fire = Fire {
            location,
            burns_at: Some(self.campaign.now + Duration::TURN),
        };
        let character = self.campaign.characters.by_id_mut(id)?;
        character.afflictions.on_fire = Some(fire);
        let text = format!("{}: clothing on fire at the {location}", character.name());
        self.report(hazard_report(Hazard::Fire, text).about(&[id]))?;
        self.advise("One full Turn is a third-degree burn; an Action puts it out")
    }

    pub(super) fn extinguish(&mut self, id: CharacterId, test: Option<&Approach>) -> Result<()> {
        if self.campaign.character(id)?.afflictions.on_fire.is_none() {
            return refuse(
                format!("{} is not on fire", self.campaign.name(id)),
                "`ignite` sets clothing alight",
            );
        }
        let attempt = test
            .map(|test| {
                self.attempt(
                    &Approach {
                        who: test.who.or(Some(id)),
                        ..test.clone()
                    },
                    Stranger::Roll,
                )
            })
            .transpose()?;
        let out = attempt.as_ref().is_none_or(|it| it.test.roll.passed());
        let character = self.campaign.characters.by_id_mut(id)?;
        character.afflictions.on_fire.take_if(|_| out);
        let how = attempt
            .as_ref()
            .map_or("An Action to stop, drop and roll".into(), |it| {
                format!("{} {}", it.name, it.verdict(None))
            });
        let text = format!(
            "{how}. {} {}",
            character.name(),
            if out {
                "is no longer on fire"
            } else {
                "is still on fire"
            }
        );
        let mut report = hazard_report(Hazard::Fire, text).about(&[id]);
        report
            .who
            .extend(test.and_then(|it| it.who).filter(|helper| *helper != id));
        self.report(Report {
            tests: attempt.into_iter().map(|it| it.test).collect(),
            ..report
        })
    }

    fn burn_at(&mut self, id: CharacterId, location: Location) -> Result<&mut Burn> {
        let character = self.campaign.characters.by_id_mut(id)?;
        match character
            .afflictions
            .burns
            .iter_mut()
            .find(|burn| burn.location == location)
        {
            Some(burn) => Ok(burn),
            None => refuse(
                format!("{} has no burn to the {location}", character.sheet.name),
                "name a burnt location",
            ),
        }
    }

    pub(super) fn care(
        &mut self,
        id: CharacterId,
        location: Location,
        heals_in: Duration,
    ) -> Result<()> {
        self.burn_at(id, location)?.heals = Some(self.campaign.now + heals_in.max(Duration::TURN));
        self.report(
            hazard_report(
                Hazard::Fire,
                format!(
                    "{}'s {location} burn is treated, and heals in {heals_in}",
                    self.campaign.name(id)
                ),
            )
            .about(&[id]),
        )
    }

    /// The burn's penalty is among the character's conditions already, so it counts once.
    pub(super) fn infection(
        &mut self,
        id: CharacterId,
        location: Location,
        test: &Approach,
    ) -> Result<()> {
        let degree = self.burn_at(id, location)?.degree;
        let attempt = self.attempt(
            &Approach {
                who: Some(id),
                required: true,
                ..test.clone()
            },
            Stranger::Roll,
        )?;
        let text = format!(
            "Infection check for a {degree}-degree burn to the {location}: {} {}",
            attempt.name,
            attempt.verdict(None)
        );
        self.report(with_attempts(
            hazard_report(Hazard::Fire, text),
            vec![attempt],
        ))
    }

    /// The clock does not move: the GM says how long it was.
    pub(super) fn smoke(
        &mut self,
        id: CharacterId,
        time: Duration,
        gas: Gas,
        breath: Breath,
    ) -> Result<()> {
        let at = self.living(id)?;
        let character = &mut self.campaign.characters[at];
        let (stamina, end) = (character.vitals.stamina, character.end());
        let holding = character
            .afflictions
            .breath_until
            .take()
            .map(|until| until - self.campaign.now);
        let held = holding
            .or((breath == Breath::Hold).then(|| smoke::breath(stamina)))
            .unwrap_or_default()
            .min(time);
        let now = self.campaign.now;
        character.afflictions.breath_until = holding
            .filter(|left| *left > time)
            .map(|left| now + (left - time));
        let cost = gas.cost(time, held);
        let breath = if held > Duration::ZERO {
            format!(", breath held for {held}")
        } else {
            String::new()
        };
        let left = (
            u16::from(stamina).saturating_sub(cost),
            u16::from(end).min((u16::from(stamina) + u16::from(end)).saturating_sub(cost)),
        );
        let text = match cost {
            0 => format!(
                "{} is {time} in smoke{breath}, and breathes it for under the {} that costs Stamina",
                character.name(),
                gas.every
            ),
            _ => format!(
                "{} is {time} in smoke{breath}: Stamina {stamina} → {}",
                character.name(),
                left.0
            ),
        };
        self.report(hazard_report(Hazard::Smoke, text).about(&[id]))?;
        (0..cost.min(u16::from(stamina) + u16::from(end) - left.1))
            .for_each(|_| self.lose_stamina_or_end(at, Cause::Smoke));
        Ok(())
    }

    pub(super) fn breath(&mut self, id: CharacterId, breath: Breath) -> Result<()> {
        let at = self.living(id)?;
        let (now, time) = (
            self.campaign.now,
            smoke::breath(self.campaign.characters[at].vitals.stamina),
        );
        let until = (breath == Breath::Hold && time > Duration::ZERO).then_some(now + time);
        let text = match until {
            Some(until) => format!("breath held for {time}, until {}", until.exact_time()),
            None if breath == Breath::Hold => "no Stamina, so no breath to hold".into(),
            None => "breathing again".into(),
        };
        self.campaign.characters[at].afflictions.breath_until = until;
        let text = format!("{}: {text}", self.campaign.name(id));
        self.report(hazard_report(Hazard::Breath, text).about(&[id]))
    }

    /// A secret condition stays secret when it is changed.
    pub(super) fn condition(
        &mut self,
        id: CharacterId,
        name: &str,
        edits: &Edits<Condition>,
    ) -> Result<()> {
        let conditions = &mut self
            .campaign
            .characters
            .by_id_mut(id)?
            .afflictions
            .conditions;
        let mut condition = conditions
            .extract_if(.., |old| lookup::same(&old.name, name))
            .last()
            .unwrap_or(Condition::new(name));
        edits.apply(&mut condition)?;
        condition.secret |= self.secret;
        conditions.push(condition.clone());
        let until = condition
            .until
            .map(|at| format!(", until {}", at.brief()))
            .unwrap_or_default();
        let cost = format!(
            "−{} on {}",
            count(condition.dice, "die"),
            condition.scope.described()
        );
        let text = format!(
            "{}: {}, {cost}{until}",
            self.campaign.name(id),
            condition.name
        );
        self.report(Report {
            secret: condition.secret,
            ..hazard_report(Hazard::Condition, text).about(&[id])
        })
    }

    /// Removes a condition or a burn from whoever has it.
    pub(super) fn cure(&mut self, who: &[CharacterId], typed: &str) -> Result<()> {
        let mut names = std::collections::BTreeSet::new();
        for id in who {
            names.extend(self.campaign.character(*id)?.curable());
        }
        let name = lookup::pick(
            "condition",
            typed,
            names.iter().map(|name| (name.as_str(), name)),
        )?;
        for id in who {
            let afflictions = &mut self.campaign.characters.by_id_mut(*id)?.afflictions;
            let burns = afflictions
                .burns
                .extract_if(.., |burn| Ailment::Burn(burn).name() == *name)
                .count();
            let conditions: Vec<_> = afflictions
                .conditions
                .extract_if(.., |it| it.name == *name)
                .collect();
            if burns + conditions.len() > 0 {
                let report = hazard_report(
                    Hazard::Condition,
                    format!("{} is rid of {name}", self.campaign.name(*id)),
                )
                .about(&[*id]);
                self.report(Report {
                    secret: conditions.iter().any(|it| it.secret),
                    ..report
                })?;
            }
        }
        Ok(())
    }
}

impl Character {
    /// The names that `cure` accepts.
    pub fn curable(&self) -> impl Iterator<Item = String> {
        self.afflictions
            .conditions
            .iter()
            .map(Ailment::Own)
            .chain(self.afflictions.burns.iter().map(Ailment::Burn))
            .map(Ailment::name)
    }
}
