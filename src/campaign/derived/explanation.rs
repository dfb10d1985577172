//! Each ailment in words: where it comes from, and what ends it.

use super::{load::Load, penalty::Ailment, situation::Situation};
use crate::{
    campaign::state::{Campaign, Character, Condition},
    rules::{
        Instant, Quantity, Ruleset,
        burns::Burn,
        encumbrance::Encumbrance,
        exposure::{Climate, Clothing, Tier},
        food::HungerTier,
    },
};

impl Ailment<'_> {
    pub fn explained(
        self,
        character: &Character,
        situation: &Situation,
        campaign: &Campaign,
    ) -> String {
        match self {
            Self::Weather(climate) => weather(climate, character, situation, campaign),
            Self::Dehydration(tier) => dehydration(tier, character, campaign),
            Self::Hunger(tier) => hunger(tier, character, &campaign.rules),
            Self::Load(tier) => encumbrance(tier, situation.load),
            Self::Burn(wound) => burn(wound, campaign.now),
            Self::Own(own) => condition(own, campaign.now),
        }
    }
}

fn weather(
    climate: Climate,
    character: &Character,
    situation: &Situation,
    campaign: &Campaign,
) -> String {
    let now = campaign.now;
    let group = campaign.group_of(character.id);
    let temperature = group
        .map(|group| campaign.weather(group).temperature)
        .unwrap_or_default();
    let worn = character.orders.worn();
    let interval = situation.test_interval().unwrap_or_default();
    let next_test = now + character.exposure.until_test(interval);
    format!(
        "{temperature}, {}. A Test every {interval}, next at {}. {}.",
        worn.described(),
        next_test.seen_from(now),
        relief(climate, worn)
    )
}

fn relief(climate: Climate, worn: Clothing) -> String {
    match (climate, worn.cold_rating()) {
        (Climate::Cold(tier), _) => format!("Warmth or {tier} gear ends it"),
        (Climate::Heat(Tier::Deadly), Some(_)) => {
            "Cold gear here may pass the scale: the GM decides".into()
        }
        (Climate::Heat(_), Some(_)) => "The cold gear makes it a tier worse".into(),
        (Climate::Heat(_), None) => "Cooler air ends it".into(),
    }
}

fn dehydration(tier: Tier, character: &Character, campaign: &Campaign) -> String {
    let thirst = &character.thirst;
    if let Some(time) = thirst.recovers {
        return format!("Recovering. Ends at {}.", time.seen_from(campaign.now));
    }
    let mut text = if character.loses_fluid() {
        "No recovery until the fluid loss is stopped.".into()
    } else {
        let dice = tier.dice();
        format!("Too little water. Ends {dice}d6 Shifts after drinking a Day's need.")
    };
    if tier != Tier::Moderate {
        let grace = campaign.rules.shifts_before_drain;
        text += &match grace.saturating_sub(thirst.severe_shifts) {
            0 | 1 => format!(" Each Shift costs 1 Stamina ({} lost).", thirst.locked),
            shifts => format!(" Stamina drains in {shifts} Shifts."),
        };
    }
    text
}

fn hunger(tier: HungerTier, character: &Character, rules: &Ruleset) -> String {
    let deficit = character.hunger.deficit;
    let threshold = tier.threshold(character.appetite(rules));
    format!("{deficit} of food missed; {tier} from {threshold}. One Day of full meals ends it.")
}

fn encumbrance(tier: Encumbrance, load: Load) -> String {
    let effect = if tier == Encumbrance::Overloaded {
        "Cannot travel".into()
    } else {
        let slowdown = 4 / tier.quarters().max(1);
        let cost = tier.cost();
        format!("1/{slowdown} speed, {cost} Stamina a Shift on foot")
    };
    let excess = load.total() - load.capacity;
    format!("{effect}. Shedding {} ends it.", excess.rounded())
}

fn burn(burn: &Burn, now: Instant) -> String {
    let mut text = format!("Of the {} degree", burn.degree);
    if let Some(disability) = burn.disability() {
        text += &format!(", {disability}");
    }
    match burn.heals {
        Some(time) => format!("{text}. Heals at {}.", time.seen_from(now)),
        None => format!("{text}. Heals only after definitive care."),
    }
}

fn condition(condition: &Condition, now: Instant) -> String {
    let mut text = match condition.until {
        Some(time) => format!("Set by the GM. Ends at {}.", time.seen_from(now)),
        None => "Set by the GM. Ends when cured.".into(),
    };
    if condition.fluid_loss {
        text += " Blocks recovery from thirst.";
    }
    text
}
