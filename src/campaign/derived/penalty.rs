//! Dice penalties. One function serves the sheet, the pool builder and the clock.

use super::situation::Situation;
use crate::{
    campaign::state::{Character, Condition, Scope},
    rules::{
        Ruleset,
        burns::Burn,
        encumbrance::Encumbrance,
        exposure::{Climate, Exposure, Tier},
        food::HungerTier,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TestKind {
    Mental,
    Physical,
    Stamina,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Penalty<'a> {
    pub ailment: Ailment<'a>,
    /// Lost. It is negative for a bonus.
    pub dice: i16,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ailment<'a> {
    Weather(Climate),
    Dehydration(Tier),
    Hunger(HungerTier),
    Load(Encumbrance),
    Burn(&'a Burn),
    Own(&'a Condition),
}

impl Scope {
    pub fn reaches(self, test: TestKind) -> bool {
        match self {
            Self::All => true,
            Self::Ordinary => test != TestKind::Stamina,
            Self::Physical => test == TestKind::Physical,
            Self::Stamina => test == TestKind::Stamina,
        }
    }

    pub fn described(self) -> &'static str {
        match self {
            Self::All => "all Tests",
            Self::Ordinary => "all but Stamina Tests",
            Self::Physical => "physical actions",
            Self::Stamina => "Stamina Tests",
        }
    }
}

impl<'a> Penalty<'a> {
    fn new(ailment: Ailment<'a>, dice: impl Into<i16>, scope: Scope) -> Self {
        Self {
            ailment,
            dice: dice.into(),
            scope,
        }
    }

    fn of_thirst(character: &Character) -> Option<Self> {
        let tier = character.thirst.tier?;
        Some(Self::new(
            Ailment::Dehydration(tier),
            tier.dice(),
            Scope::Ordinary,
        ))
    }

    fn of_hunger(character: &Character, rules: &Ruleset) -> Option<Self> {
        let tier = character.hunger_tier(rules)?;
        Some(Self::new(Ailment::Hunger(tier), tier.dice(), Scope::All))
    }

    /// Weather that calls for no Tests is no ailment.
    fn of_weather(situation: &Situation) -> Option<Self> {
        match situation.exposure {
            Some(Exposure {
                climate,
                dice,
                interval: Some(_),
                ..
            }) => Some(Self::new(Ailment::Weather(climate), dice, Scope::Ordinary)),
            _ => None,
        }
    }

    fn of_load(situation: &Situation) -> Option<Self> {
        match situation.load.encumbrance() {
            Encumbrance::Free => None,
            tier => Some(Self::new(Ailment::Load(tier), tier.cost(), Scope::Physical)),
        }
    }

    fn of_burn(burn: &'a Burn) -> Self {
        Self::new(Ailment::Burn(burn), burn.degree.dice(), Scope::All)
    }

    fn of_condition(condition: &'a Condition) -> Self {
        Self::new(
            Ailment::Own(condition),
            condition.dice_lost(),
            condition.scope,
        )
    }
}

impl Character {
    /// Everything that ails them, even what costs no dice.
    pub fn penalties<'a>(
        &'a self,
        situation: &Situation,
        rules: &Ruleset,
    ) -> impl Iterator<Item = Penalty<'a>> + use<'a> {
        let general = [
            Penalty::of_thirst(self),
            Penalty::of_hunger(self, rules),
            Penalty::of_weather(situation),
            Penalty::of_load(situation),
        ];
        let burns = self.afflictions.burns.iter().map(Penalty::of_burn);
        let conditions = self
            .afflictions
            .conditions
            .iter()
            .map(Penalty::of_condition);
        general.into_iter().flatten().chain(burns).chain(conditions)
    }

    pub fn penalty(&self, test: TestKind, situation: &Situation, rules: &Ruleset) -> i16 {
        let mut dice: i16 = 0;
        for penalty in self.penalties(situation, rules) {
            if penalty.scope.reaches(test) {
                dice = dice.saturating_add(penalty.dice);
            }
        }
        dice
    }

    pub fn stamina_pool(&self, situation: &Situation, rules: &Ruleset) -> i16 {
        i16::from(self.end()) + i16::from(self.sheet.wil)
            - self.penalty(TestKind::Stamina, situation, rules)
    }
}

impl Ailment<'_> {
    pub fn name(self) -> String {
        match self {
            Self::Weather(climate) => climate.to_string(),
            Self::Dehydration(tier) => format!("{tier} Dehydration"),
            Self::Hunger(tier) => tier.to_string(),
            Self::Load(tier) => tier.to_string(),
            Self::Burn(burn) => format!("{} burn", burn.location),
            Self::Own(condition) => condition.name.clone(),
        }
    }

    /// Its topic in the rules reference.
    pub fn topic(self) -> &'static str {
        match self {
            Self::Weather(Climate::Heat(_)) => "Heat",
            Self::Weather(Climate::Cold(_)) => "Cold",
            Self::Dehydration(_) => "Hydration",
            Self::Hunger(_) => "Food",
            Self::Load(_) => "Encumbrance",
            Self::Burn(_) => "Burns",
            Self::Own(_) => "Tests",
        }
    }
}
