//! Giving and curing the GM's own conditions.

use std::collections::BTreeSet;

use super::reducer::{Reducer, hazard_report};
use crate::{
    campaign::{
        derived::penalty::Ailment,
        report::Hazard,
        state::{Character, CharacterId, Condition},
    },
    input::{field::Edits, lookup},
    refusal::Result,
    wording::count,
};

impl Reducer<'_> {
    /// A secret condition stays secret when it is changed.
    pub(super) fn set_condition(
        &mut self,
        id: CharacterId,
        name: &str,
        edits: &Edits<Condition>,
    ) -> Result<()> {
        let character = self.campaign.characters.by_id_mut(id)?;
        let conditions = &mut character.afflictions.conditions;
        let known = lookup::position(conditions.iter().map(|old| old.name.as_str()), name);
        let mut condition = match known {
            Some(position) => conditions.remove(position),
            None => Condition::new(name),
        };
        edits.apply(&mut condition)?;
        condition.secret |= self.secret;

        let text = format!("{}: {}", character.name(), describe(&condition));
        let told = format!("{}: {}", condition.name, character.name());
        let mut report = hazard_report(Hazard::Condition, id, text).told_as(told);
        report.secret = condition.secret;
        character.afflictions.conditions.push(condition);
        self.report(report);
        Ok(())
    }

    /// Removes a condition or a burn from whoever has it.
    pub(super) fn cure(&mut self, who: &[CharacterId], typed: &str) -> Result<()> {
        let mut names = BTreeSet::new();
        for &id in who {
            names.extend(self.campaign.character(id)?.curable());
        }
        let candidates = names.iter().map(|name| (name.as_str(), name));
        let name = lookup::pick("condition", typed, candidates)?;
        for &id in who {
            self.cure_one(id, name)?;
        }
        Ok(())
    }

    fn cure_one(&mut self, id: CharacterId, name: &str) -> Result<()> {
        let character = self.campaign.characters.by_id_mut(id)?;
        if !character.curable().any(|curable| curable == name) {
            return Ok(());
        }
        let text = format!("{} is rid of {name}", character.name());
        let mut report = hazard_report(Hazard::Condition, id, text);

        let afflictions = &mut character.afflictions;
        afflictions
            .burns
            .retain(|burn| Ailment::Burn(burn).name() != name);
        for cured in afflictions
            .conditions
            .extract_if(.., |condition| condition.name == name)
        {
            report.secret |= cured.secret;
        }
        self.report(report);
        Ok(())
    }
}

fn describe(condition: &Condition) -> String {
    let lost = condition.dice_lost();
    let sign = if lost < 0 { '+' } else { '−' };
    let dice = count(lost.abs(), "die");
    let scope = condition.scope.described();
    let mut text = format!("{}, {sign}{dice} on {scope}", condition.name);
    if let Some(until) = condition.until {
        text += &format!(", until {}", until.brief());
    }
    text
}

impl Character {
    /// The names that `cure` accepts.
    pub fn curable(&self) -> impl Iterator<Item = String> {
        let conditions = self.afflictions.conditions.iter().map(Ailment::Own);
        let burns = self.afflictions.burns.iter().map(Ailment::Burn);
        conditions.chain(burns).map(Ailment::name)
    }
}
