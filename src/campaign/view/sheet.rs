//! One character's whole sheet.

use super::party::{AilmentView, MemberView, is_veiled};
use crate::{
    campaign::{
        Allowance, Campaign, Character, CharacterId, Condition, Group, Item, Provision, Role,
        audience::{Audience, VEILED},
        derived::{
            penalty::{Ailment, Penalty},
            situation::Situation,
            stride::Stride,
        },
    },
    input::value::Value,
    refusal::Result,
    rules::{
        Duration, Grams, Millilitres, Ruleset,
        exposure::{Clothing, Weathered},
        money::Purse,
        rest::Activity,
        supply::Bulk,
        units::Quantity,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct SheetView {
    pub member: MemberView,
    pub group: String,
    pub kind: Role,
    pub level: u8,
    pub player: String,
    pub table_dice: bool,
    pub hidden: bool,
    pub exempt: bool,
    pub age: Option<Duration>,
    pub attributes: Vec<(String, u8)>,
    pub skills: Vec<(String, u8)>,
    pub stamina_before_starvation: u8,
    pub stamina_pool: i16,
    pub advancements: u8,
    pub purse: Option<Purse>,
    pub carries: String,
    /// Each ailment, with where it comes from and what ends it.
    pub explained: Vec<(AilmentView, String)>,
    pub routine: [Activity; 4],
    pub shifts_without_rest: u8,
    pub free_shifts: u8,
    pub water: Need<Millilitres>,
    pub food: Need<Grams>,
    pub food_deficit: Grams,
    pub clothing: Clothing,
    /// None where the sheet gives the capacity, and STR does not.
    pub strength: Option<Strength>,
    pub bulk: Bulk,
    pub stride: Stride,
    pub full_stride: Stride,
    pub items: Vec<ItemView>,
    /// Empty for the players.
    pub notes: String,
}

/// Water or food, for today.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Need<Q> {
    pub ordered: Allowance<Q>,
    pub today: Q,
    pub usual: Q,
    pub taken: Q,
}

/// What STR lets them carry and lift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    pub has_backpack: bool,
    pub bare: Grams,
    pub packed: Grams,
    pub deadlift: Grams,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ItemView {
    pub name: String,
    pub qty: u16,
    pub mass: Grams,
    pub estimated: bool,
    pub details: String,
}

impl SheetView {
    /// For the GM.
    pub fn of(campaign: &Campaign, id: CharacterId) -> Result<Self> {
        let (character, situation) = campaign.situation(id)?;
        Ok(Self::new(
            character,
            &situation,
            campaign.group_of(id)?,
            campaign,
            Audience::Gm,
        ))
    }

    /// Of everyone whom the audience knows, in marching order.
    pub fn all(campaign: &Campaign, audience: Audience) -> Vec<Self> {
        let mut sheets = Vec::new();
        for group in campaign.groups.iter() {
            for (character, situation) in campaign.situations(group) {
                if audience.knows(character.id, campaign) {
                    sheets.push(Self::new(character, &situation, group, campaign, audience));
                }
            }
        }
        sheets
    }

    fn new(
        character: &Character,
        situation: &Situation,
        group: &Group,
        campaign: &Campaign,
        audience: Audience,
    ) -> Self {
        let Character {
            sheet,
            vitals,
            orders,
            ..
        } = character;
        let rules = &campaign.rules;
        let weather = campaign.expected_weather(character, group);
        let rating = |(name, dice): (&str, u8)| (name.to_owned(), dice);
        let strength = Strength {
            has_backpack: sheet.backpack,
            bare: rules.capacity_per_str.times(sheet.str.into()),
            packed: rules.backpack_per_str.times(sheet.str.into()),
            deadlift: rules.deadlift(sheet.str),
        };
        Self {
            member: MemberView::of(character, situation, group, campaign, audience),
            group: group.name.clone(),
            kind: sheet.kind,
            level: sheet.level,
            player: sheet.player.clone(),
            table_dice: sheet.table_dice,
            hidden: sheet.hidden,
            exempt: sheet.exempt,
            age: sheet.born.map(|born| campaign.now - born),
            attributes: character.attributes().map(rating).collect(),
            skills: character.skills().map(rating).collect(),
            stamina_before_starvation: sheet.total_stamina,
            stamina_pool: character.stamina_pool(situation, rules),
            advancements: vitals.advancements,
            purse: vitals.purse,
            carries: sheet.carries.clone(),
            explained: explained(character, situation, campaign, audience),
            routine: orders.day(),
            shifts_without_rest: character.rest.missed,
            free_shifts: rules.shifts_without_rest,
            water: Need::of(character, sheet.fluid, &weather, rules),
            food: Need::of(character, character.usual_food(), &weather, rules),
            food_deficit: character.hunger.deficit,
            clothing: orders.worn(),
            strength: sheet.capacity.is_none().then_some(strength),
            bulk: character.bulk(rules),
            stride: Stride::of(character, 1, situation),
            full_stride: Stride::of(character, 2, situation),
            items: character
                .items
                .iter()
                .map(|item| ItemView::of(item, character, rules))
                .collect(),
            notes: match audience {
                Audience::Gm => sheet.notes.clone(),
                Audience::Players => String::new(),
            },
        }
    }
}

fn explained(
    character: &Character,
    situation: &Situation,
    campaign: &Campaign,
    audience: Audience,
) -> Vec<(AilmentView, String)> {
    // A secret condition is explained as one with nothing to it, and hinders no recovery in public.
    let blank = Condition::new(VEILED);
    let mut outward = character.clone();
    if audience == Audience::Players {
        outward
            .afflictions
            .conditions
            .retain(|condition| !condition.secret);
    }
    let explain = |penalty: Penalty| {
        let ailment = if is_veiled(penalty.ailment, audience) {
            Ailment::Own(&blank)
        } else {
            penalty.ailment
        };
        Some((
            AilmentView::of(penalty, audience)?,
            ailment.explained(&outward, situation, campaign),
        ))
    };
    character
        .penalties(situation, &campaign.rules)
        .filter_map(explain)
        .collect()
}

impl<Q: Provision> Need<Q> {
    fn of(character: &Character, usual: Q, weather: &Weathered, rules: &Ruleset) -> Self {
        Self {
            ordered: Q::order(&character.orders),
            today: Q::need(character, weather, rules),
            usual,
            taken: Q::intake(&character.today).taken,
        }
    }
}

impl ItemView {
    /// `~0.5 kg`.
    pub fn written_mass(&self) -> String {
        format!("{}{}", if self.estimated { "~" } else { "" }, self.mass)
    }

    pub fn of(item: &Item, owner: &Character, rules: &Ruleset) -> Self {
        let mut details = Vec::new();
        if owner.is_consumable(item) {
            details.push("consumable".into());
        }
        if item.ammunition {
            details.push("ammunition".into());
        }
        if item.level > 0 {
            details.push(format!("level {}", item.level));
        }
        if let Some(bulk) = item.bulk {
            details.push(format!("Bulk {}", bulk.write()));
        }
        if let Some(dv) = item.dv {
            details.push(format!("DV {dv}"));
        }
        if !item.pool.is_empty() {
            details.push(item.pool.clone());
        }
        if item.capacity > 0 {
            details.push(format!("{}/{} loaded", item.loaded, item.capacity));
        }
        if let Some(container) = &item.inside {
            details.push(format!("in {container}"));
        }
        if !item.traits.is_empty() {
            details.push(item.traits.clone());
        }
        if item.qty == 0 && owner.bar_to_supply(item).is_none() {
            details.push("SUP can provide it".into());
        }
        Self {
            name: item.name.clone(),
            qty: item.qty,
            mass: item.total_mass(rules),
            estimated: item.is_estimated(),
            details: details.join(", "),
        }
    }
}
