//! Traumatic damage, dealt by the GM or by a fall.

use super::{
    attempt::Stranger,
    reducer::{Reducer, hazard_report},
};
use crate::{
    campaign::{
        report::{Detail, Hazard},
        roll::Approach,
        state::CharacterId,
    },
    refusal::Result,
    rules::{
        Metres,
        falls::{self, Landing},
    },
};

impl Reducer<'_> {
    pub(super) fn damage(&mut self, id: CharacterId, amount: u16) -> Result<()> {
        let result = self.take_damage(id, amount)?;
        self.bring_into_view(id)?;
        let text = format!("{} {result}", self.campaign.name(id));
        let told = format!("{} takes {amount} damage", self.campaign.name(id));
        let mut report = hazard_report(Hazard::Damage, id, text).told_as(told);
        // A scene's summary stands for its blows.
        report.routine = self.campaign.scene.is_some();
        if report.routine && !self.campaign.hides_figures(id) {
            report = report.with(Detail::Wounded {
                name: self.campaign.name(id).into(),
                damage: amount,
            });
        }
        self.report(report);
        Ok(())
    }

    pub(super) fn fall(
        &mut self,
        id: CharacterId,
        height: Metres,
        landing: Landing,
        approach: &Approach,
    ) -> Result<()> {
        let reacts = landing != Landing::Helpless && !self.campaign.character(id)?.is_immobilized();
        let hurts = falls::damage(height, landing, 0, &self.campaign.rules) > 0;
        let mut successes = 0;
        let mut mitigation = String::new();
        let mut tests = Vec::new();
        if hurts && reacts {
            let attempt = self.attempt(&approach.for_a_fall(id), Stranger::Roll)?;
            successes = attempt.test.roll.successes;
            mitigation = if attempt.test.roll.passed() {
                format!(", negates {successes}")
            } else {
                format!(", {}", attempt.verdict(None))
            };
            tests.push(attempt.test);
        }

        let amount = falls::damage(height, landing, successes, &self.campaign.rules);
        let result = self.take_damage(id, amount)?;
        self.bring_into_view(id)?;

        let name = self.campaign.name(id);
        let verb = if landing == Landing::Jump {
            "jumps"
        } else {
            "falls"
        };
        let text = format!("{name} {verb} {} m{mitigation} and {result}", height.0);
        let harm = if amount > 0 {
            format!("takes {amount} damage")
        } else {
            "is unhurt".into()
        };
        let mishap = if tests.iter().any(|test| test.roll.mishap) {
            ", with a Mishap"
        } else {
            ""
        };
        let told = format!("{name} {verb} {} m and {harm}{mishap}", height.0);
        let mut report = hazard_report(Hazard::Fall, id, text).told_as(told);
        report.tests = tests;
        self.report(report);
        Ok(())
    }

    /// Takes the damage off Stamina, and words the result as it follows the character's name.
    fn take_damage(&mut self, id: CharacterId, amount: u16) -> Result<String> {
        let index = self.index_of_living(id)?;
        if amount == 0 {
            return Ok("takes 0 damage".into());
        }
        let vitals = &mut self.campaign.characters[index].vitals;
        let before = vitals.stamina;
        let after = before.saturating_sub(u8::try_from(amount).unwrap_or(u8::MAX));
        vitals.stamina = after;

        let mut text = format!("takes {amount} damage: Stamina {before} → {after}");
        let excess = amount.saturating_sub(before.into());
        if excess > 0 {
            text += &format!(", excess {excess}");
        }
        Ok(text + ". An Injury may follow" + &self.break_rest_and_say(index))
    }
}
