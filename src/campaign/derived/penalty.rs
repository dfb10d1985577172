//! Dice penalties. One function serves the sheet, the pool builder and the clock.

use super::situation::Situation;
use crate::{
    campaign::state::{Campaign, Character, Condition, Scope},
    rules::{
        Quantity, Ruleset,
        burns::Burn,
        encumbrance::Encumbrance,
        exposure::{Climate, Tier},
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
    pub dice: u8,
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
        [
            "all Tests",
            "all but Stamina Tests",
            "physical actions",
            "Stamina Tests",
        ][self as usize]
    }
}

impl Character {
    /// Everything that ails them, even what costs no dice.
    pub fn penalties<'a>(
        &'a self,
        situation: &Situation,
        rules: &Ruleset,
    ) -> impl Iterator<Item = Penalty<'a>> + use<'a> {
        let penalty = |ailment, dice, scope| Penalty {
            ailment,
            dice,
            scope,
        };
        let load = Some(situation.load.encumbrance()).filter(|tier| *tier != Encumbrance::Free);
        let general = [
            self.thirst
                .tier
                .map(|tier| penalty(Ailment::Dehydration(tier), tier.dice(), Scope::Ordinary)),
            self.hunger_tier(rules)
                .map(|tier| penalty(Ailment::Hunger(tier), tier.dice(), Scope::All)),
            situation
                .exposure
                .filter(|it| it.interval.is_some())
                .map(|it| penalty(Ailment::Weather(it.climate), it.dice, Scope::Ordinary)),
            load.map(|tier| penalty(Ailment::Load(tier), tier.cost(), Scope::Physical)),
        ];
        let burns = self
            .afflictions
            .burns
            .iter()
            .map(move |burn| penalty(Ailment::Burn(burn), burn.degree.dice(), Scope::All));
        let own = self
            .afflictions
            .conditions
            .iter()
            .map(move |it| penalty(Ailment::Own(it), it.dice, it.scope));
        general.into_iter().flatten().chain(burns).chain(own)
    }

    pub fn penalty(&self, test: TestKind, situation: &Situation, rules: &Ruleset) -> i16 {
        let reaching = self
            .penalties(situation, rules)
            .filter(|it| it.scope.reaches(test));
        reaching.fold(0, |sum, it| sum.saturating_add(it.dice.into()))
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

    /// Where it comes from, and what ends it.
    pub fn explained(
        self,
        character: &Character,
        situation: &Situation,
        campaign: &Campaign,
    ) -> String {
        let (rules, now) = (&campaign.rules, campaign.now);
        match self {
            Self::Weather(climate) => {
                let temperature = campaign
                    .group_of(character.id)
                    .map(|it| it.temperature(now))
                    .unwrap_or_default();
                let interval = situation
                    .exposure
                    .and_then(|it| it.interval)
                    .unwrap_or_default();
                let next = (now + character.exposure.until_test(interval)).seen_from(now);
                let relief = match (climate, character.orders.worn().cold_rating()) {
                    (Climate::Cold(tier), _) => format!("Warmth or {tier} gear ends it"),
                    (Climate::Heat(Tier::Deadly), Some(_)) => {
                        "Cold gear here may pass the scale: the GM decides".into()
                    }
                    (Climate::Heat(_), Some(_)) => "The cold gear makes it a tier worse".into(),
                    (Climate::Heat(_), None) => "Cooler air ends it".into(),
                };
                format!(
                    "{temperature}, {}. A Test every {interval}, next at {next}. {relief}.",
                    character.orders.worn().described()
                )
            }
            Self::Dehydration(tier) => {
                let thirst = &character.thirst;
                let drain = match rules
                    .shifts_before_drain
                    .saturating_sub(thirst.severe_shifts)
                {
                    _ if tier == Tier::Moderate => String::new(),
                    0 | 1 => format!(" Each Shift costs 1 Stamina ({} lost).", thirst.locked),
                    shifts => format!(" Stamina drains in {shifts} Shifts."),
                };
                match thirst.recovers {
                    Some(at) => format!("Recovering. Ends at {}.", at.seen_from(now)),
                    None if character.loses_fluid() => {
                        format!("No recovery until the fluid loss is stopped.{drain}")
                    }
                    None => format!(
                        "Too little water. Ends {}d6 Shifts after drinking a Day's need.{drain}",
                        tier.dice()
                    ),
                }
            }
            Self::Hunger(tier) => format!(
                "{} of food missed; {tier} from {}. One Day of full meals ends it.",
                character.hunger.deficit,
                tier.threshold(character.sheet.end, rules)
            ),
            Self::Load(tier) => {
                let load = situation.load;
                let effect = match tier {
                    Encumbrance::Overloaded => "Cannot travel".into(),
                    _ => format!(
                        "1/{} speed, {} Stamina a Shift on foot",
                        4 / tier.quarters().max(1),
                        tier.cost()
                    ),
                };
                format!(
                    "{effect}. Shedding {} ends it.",
                    Quantity::rounded(load.total() - load.capacity)
                )
            }
            Self::Burn(burn) => {
                let heals = burn
                    .heals
                    .map_or("Heals only after definitive care".into(), |at| {
                        format!("Heals at {}", at.seen_from(now))
                    });
                let disability = burn
                    .disability()
                    .map(|it| format!(", {it}"))
                    .unwrap_or_default();
                format!("Of the {} degree{disability}. {heals}.", burn.degree)
            }
            Self::Own(condition) => {
                let fluid = if condition.fluid_loss {
                    " Blocks recovery from thirst."
                } else {
                    ""
                };
                let ends = condition.until.map_or("when cured".into(), |at| {
                    format!("at {}", at.seen_from(now))
                });
                format!("Set by the GM. Ends {ends}.{fluid}")
            }
        }
    }
}
