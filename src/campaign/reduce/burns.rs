//! Fire: taking a burn, burning clothes, and the care of burns.

use super::{
    attempt::{Stranger, with_attempts},
    reducer::{Reducer, hazard_report},
};
use crate::{
    campaign::{
        report::{Detail, Hazard, Kind, Report},
        roll::Approach,
        state::{CharacterId, Fire},
    },
    refusal::{Result, refuse},
    rules::{
        Duration, Instant,
        burns::{Burn, Contact, Degree, Location},
    },
    wording::count,
};

impl Reducer<'_> {
    pub(super) fn burn(
        &mut self,
        id: CharacterId,
        location: Location,
        contact: Contact,
    ) -> Result<()> {
        let index = self.index_of_living(id)?;
        let result = match self.apply_burn(index, location, contact)? {
            Some(burn) => describe_new_burn(&burn, self.campaign.now),
            None if contact.degree().is_none() => "is saved from a burn by armour".into(),
            None => format!("already has a worse burn to the {location}"),
        };
        let mut text = format!("{} {result}", self.campaign.name(id));
        if contact.degree().is_some() {
            text += &self.break_rest_and_say(index);
        }
        self.report(hazard_report(Hazard::Fire, id, text));
        Ok(())
    }

    /// Leaves the worse of the old and the new burn at a location, and returns it if it is the new.
    pub(super) fn apply_burn(
        &mut self,
        index: usize,
        location: Location,
        contact: Contact,
    ) -> Result<Option<Burn>> {
        let Some(degree) = contact.degree() else {
            return Ok(None);
        };
        let burns = &self.campaign.characters[index].afflictions.burns;
        if burns
            .iter()
            .any(|old| old.location == location && old.degree > degree)
        {
            return Ok(None);
        }

        let mut heals = self.roll_healing_time(degree)?;
        let burns = &mut self.campaign.characters[index].afflictions.burns;
        let equal_burn = burns
            .extract_if(.., |old| old.location == location)
            .find(|old| old.degree == degree);
        // Being burnt again does not bring the healing forward.
        if let Some(old) = equal_burn
            && heals.is_some()
        {
            heals = heals.max(old.heals);
        }

        let burn = Burn {
            location,
            degree,
            heals,
        };
        burns.push(burn.clone());
        Ok(Some(burn))
    }

    /// When a new burn heals. None if it needs definitive care.
    fn roll_healing_time(&mut self, degree: Degree) -> Result<Option<Instant>> {
        let Some(dice) = degree.healing_dice() else {
            return Ok(None);
        };
        let days: u8 = self.dice.d6s(dice, "the healing time")?.iter().sum();
        Ok(Some(self.campaign.now + Duration::DAY * days.into()))
    }

    pub(super) fn ignite(&mut self, id: CharacterId, location: Location) -> Result<()> {
        let index = self.index_of_living(id)?;
        let character = &mut self.campaign.characters[index];
        character.afflictions.on_fire = Some(Fire {
            location,
            burns_at: Some(self.campaign.now + Duration::TURN),
        });
        let text = format!("{}: clothing on fire at the {location}", character.name());
        self.report(hazard_report(Hazard::Fire, id, text));
        self.tell_gm("One full Turn is a third-degree burn; an Action puts it out");
        Ok(())
    }

    /// With no Test, it simply succeeds. The Test may be a helper's.
    pub(super) fn extinguish(&mut self, id: CharacterId, test: Option<&Approach>) -> Result<()> {
        let character = self.campaign.character(id)?;
        if character.afflictions.on_fire.is_none() {
            return refuse(
                format!("{} is not on fire", character.name()),
                "`ignite` sets clothing alight",
            );
        }
        let Some(test) = test else {
            let result = self.put_out(id)?;
            let text = format!("An Action to stop, drop and roll. {result}");
            self.report(hazard_report(Hazard::Fire, id, text));
            return Ok(());
        };

        let roller = test.who.unwrap_or(id);
        let approach = Approach {
            who: Some(roller),
            ..test.clone()
        };
        let attempt = self.attempt(&approach, Stranger::Roll)?;
        let result = if attempt.test.roll.passed() {
            self.put_out(id)?
        } else {
            format!("{} is still on fire", self.campaign.name(id))
        };

        let text = format!("{} {}. {result}", attempt.name, attempt.verdict(None));
        let mut report = hazard_report(Hazard::Fire, id, text);
        if roller != id {
            report.who.push(roller);
        }
        report.tests.push(attempt.test);
        self.report(report);
        Ok(())
    }

    /// Ends the fire, and words that.
    fn put_out(&mut self, id: CharacterId) -> Result<String> {
        let character = self.campaign.characters.by_id_mut(id)?;
        character.afflictions.on_fire = None;
        Ok(format!("{} is no longer on fire", character.name()))
    }

    pub(super) fn treat_burn(
        &mut self,
        id: CharacterId,
        location: Location,
        heals_in: Duration,
    ) -> Result<()> {
        let heals = self.campaign.now + heals_in.max(Duration::TURN);
        self.existing_burn(id, location)?.heals = Some(heals);
        let name = self.campaign.name(id);
        let text = format!("{name}'s {location} burn is treated, and heals in {heals_in}");
        self.report(hazard_report(Hazard::Fire, id, text));
        Ok(())
    }

    /// The burn's penalty is among the character's conditions already, so it counts once.
    pub(super) fn check_infection(
        &mut self,
        id: CharacterId,
        location: Location,
        test: &Approach,
    ) -> Result<()> {
        let degree = self.existing_burn(id, location)?.degree;
        let approach = Approach {
            who: Some(id),
            required: true,
            ..test.clone()
        };
        let attempt = self.attempt(&approach, Stranger::Roll)?;
        let text = format!(
            "Infection check for a {degree}-degree burn to the {location}: {} {}",
            attempt.name,
            attempt.verdict(None)
        );
        let report = Report::new(Kind::Hazard, text).with(Detail::Hazard(Hazard::Fire));
        self.report(with_attempts(report, vec![attempt]));
        Ok(())
    }

    fn existing_burn(&mut self, id: CharacterId, location: Location) -> Result<&mut Burn> {
        let character = self.campaign.characters.by_id_mut(id)?;
        let burns = &mut character.afflictions.burns;
        match burns.iter_mut().find(|burn| burn.location == location) {
            Some(burn) => Ok(burn),
            None => refuse(
                format!("{} has no burn to the {location}", character.sheet.name),
                "name a burnt location",
            ),
        }
    }
}

/// As it follows the character's name.
fn describe_new_burn(burn: &Burn, now: Instant) -> String {
    let Burn {
        location,
        degree,
        heals,
    } = burn;
    let penalty = match degree.dice() {
        0 => "no penalty".into(),
        dice => format!("−{}", count(dice, "die")),
    };
    let disability = match burn.disability() {
        Some(disability) => format!(", {disability}"),
        None => String::new(),
    };
    let healing = match heals {
        Some(time) => format!("heals in {}", *time - now),
        None => "heals only after definitive care".into(),
    };
    format!("takes a {degree}-degree burn to the {location}: {penalty}{disability}, {healing}")
}
