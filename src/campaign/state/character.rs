//! A character, split into small records so that the journal stores only the one that changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Allowance, Id, Intake, Item, Record, Shifts};
use crate::{
    input::{Keyword, lookup},
    rules::{
        Duration, Grams, Instant, Millilitres, Ruleset, Sp,
        burns::{Burn, Location},
        exposure::{Clothing, ExposureClock, Weathered},
        food::{Hunger, HungerTier},
        hydration::Thirst,
        rest::{Activity, RestClock},
        saving::is_default,
        supply,
    },
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    #[default]
    Player,
    Npc,
    Animal,
    Vehicle,
}

impl Keyword for Role {
    const NOUN: &str = "kind of character";
}

/// Which Tests a penalty reaches. `Ordinary` is all but Stamina Tests.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    #[default]
    All,
    Ordinary,
    Physical,
    Stamina,
}

impl Keyword for Scope {
    const NOUN: &str = "scope";
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Character {
    pub id: CharacterId,
    pub sheet: Sheet,
    pub vitals: Vitals,
    pub orders: Orders,
    pub items: Vec<Item>,
    pub afflictions: Afflictions,
    pub rest: RestClock,
    pub thirst: Thirst,
    pub hunger: Hunger,
    pub exposure: ExposureClock,
    /// Time walked under a heavy load since it last cost Stamina.
    pub marched: Duration,
    pub today: Today,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    pub name: String,
    pub kind: Role,
    pub player: String,
    pub level: u8,
    pub str: u8,
    pub agi: u8,
    /// Undamaged.
    pub end: u8,
    pub wil: u8,
    pub int: u8,
    /// Before starvation.
    pub total_stamina: u8,
    pub attributes: BTreeMap<String, u8>,
    pub skills: BTreeMap<String, u8>,
    pub fluid: Millilitres,
    pub food: Grams,
    pub backpack: bool,
    /// Replaces the Carrying Capacity that STR gives.
    pub capacity: Option<Grams>,
    pub born: Option<Instant>,
    /// Their player rolls their exposure Tests, so the clock waits.
    pub table_dice: bool,
    /// The rules for rest, heat and cold pass them by.
    pub exempt: bool,
    pub absent: bool,
    pub hidden: bool,
    pub handler: Option<CharacterId>,
    pub carries: String,
    pub notes: String,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Vitals {
    pub stamina: u8,
    pub end_damage: u8,
    pub sup: u8,
    pub advancements: u8,
    pub purse: Option<Sp>,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Orders {
    pub routine: [Activity; 4],
    pub watches: Shifts,
    pub water: Allowance<Millilitres>,
    pub food: Allowance<Grams>,
    /// They would rather go short than risk SUP on a Ration.
    pub spare_sup: bool,
    pub clothing: Clothing,
    /// Tiers of heat or cold added for wetness, or taken off for shelter.
    pub harsher: i8,
    pub activity_once: Option<Activity>,
    pub clothing_once: Option<Clothing>,
}

/// What the Day has brought so far. Midnight judges it and clears it.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Today {
    pub water: Intake<Millilitres>,
    pub food: Intake<Grams>,
    pub weather: Weathered,
    /// The part of the Day before they came into play, or for which they were absent.
    pub away: Duration,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Afflictions {
    pub burns: Vec<Burn>,
    pub conditions: Vec<Condition>,
    pub on_fire: Option<Fire>,
    pub breath_until: Option<Instant>,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fire {
    pub location: Location,
    /// When the first full Turn is up, if it is not yet.
    pub burns_at: Option<Instant>,
}

/// A condition of the GM's own.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    pub name: String,
    pub dice: u8,
    pub scope: Scope,
    pub until: Option<Instant>,
    /// Uncontrolled fluid loss, which blocks recovery from dehydration.
    pub fluid_loss: bool,
    pub secret: bool,
}

impl Condition {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            dice: 1,
            ..Self::default()
        }
    }
}

impl Role {
    pub fn is_person(self) -> bool {
        matches!(self, Self::Player | Self::Npc)
    }
}

impl Orders {
    /// The routine with the watch rota laid over it.
    pub fn standing(&self, shift: usize) -> Activity {
        if self.watches.has(shift) {
            Activity::Watch
        } else {
            self.routine[shift]
        }
    }

    pub fn worn(&self) -> Clothing {
        self.clothing_once.unwrap_or(self.clothing)
    }
}

impl Character {
    /// Everything but the name at a workable default.
    pub fn new(name: &str, kind: Role, rules: &Ruleset) -> Self {
        let (str, agi, end, wil, int) = (3, 3, 3, 3, 3);
        let basic = Sheet {
            name: name.into(),
            kind,
            level: 1,
            str,
            agi,
            end,
            wil,
            int,
            total_stamina: 6,
            ..Sheet::default()
        };
        let sheet = match kind {
            Role::Player | Role::Npc => Sheet {
                fluid: rules.ration_water,
                food: rules.ration_food,
                ..basic
            },
            Role::Animal => Sheet {
                exempt: true,
                capacity: Some(Grams(90_000)),
                ..basic
            },
            Role::Vehicle => Sheet {
                exempt: true,
                capacity: Some(Grams(500_000)),
                ..basic
            },
        };
        let routine = [
            Activity::Sleep,
            Activity::Work,
            Activity::Work,
            Activity::Rest,
        ];
        let mut character = Self {
            sheet,
            orders: Orders {
                routine,
                ..Orders::default()
            },
            ..Self::default()
        };
        character.vitals.stamina = character.total_stamina();
        character.vitals.sup = character.max_sup();
        character
    }

    pub fn name(&self) -> &str {
        &self.sheet.name
    }

    /// Current END.
    pub fn end(&self) -> u8 {
        self.sheet.end.saturating_sub(self.vitals.end_damage)
    }

    pub fn is_alive(&self) -> bool {
        self.end() > 0
    }

    pub fn is_active(&self) -> bool {
        self.is_alive() && !self.sheet.absent
    }

    /// After starvation.
    pub fn total_stamina(&self) -> u8 {
        self.sheet.total_stamina.saturating_sub(self.hunger.wasted)
    }

    pub fn cap_stamina(&mut self) {
        self.vitals.stamina = self.vitals.stamina.min(self.total_stamina());
    }

    pub fn max_sup(&self) -> u8 {
        if self.sheet.kind.is_person() {
            supply::max_sup(self.sheet.int).min(99)
        } else {
            0
        }
    }

    pub fn hunger_tier(&self, rules: &Ruleset) -> Option<HungerTier> {
        self.hunger.tier(self.sheet.end, rules)
    }

    pub fn loses_fluid(&self) -> bool {
        self.afflictions
            .conditions
            .iter()
            .any(|condition| condition.fluid_loss)
    }

    /// They are dehydrated, and water would start their recovery.
    pub fn can_recover(&self) -> bool {
        self.thirst.awaits_water() && !self.loses_fluid()
    }

    pub fn is_immobilized(&self) -> bool {
        self.afflictions.burns.iter().any(Burn::immobilizes)
    }

    /// The five of the book at their current values, then the GM's own.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, u8)> + Clone {
        let Sheet {
            str,
            agi,
            wil,
            int,
            attributes,
            ..
        } = &self.sheet;
        let named = [
            ("STR", *str),
            ("AGI", *agi),
            ("END", self.end()),
            ("WIL", *wil),
            ("INT", *int),
        ];
        named
            .into_iter()
            .chain(attributes.iter().map(|(name, dice)| (name.as_str(), *dice)))
    }

    pub fn skills(&self) -> impl Iterator<Item = (&str, u8)> + Clone {
        self.sheet
            .skills
            .iter()
            .map(|(name, dice)| (name.as_str(), *dice))
    }

    /// Keeps the sheet's spelling of a skill that it already has. Zero dice remove it.
    pub fn set_skill(&mut self, name: &str, dice: u8) {
        set_rating(&mut self.sheet.skills, name, dice);
    }

    pub fn set_attribute(&mut self, name: &str, dice: u8) {
        set_rating(&mut self.sheet.attributes, name, dice);
    }

    /// Every timer that runs out at a fixed moment.
    pub fn timers(&self) -> impl Iterator<Item = Instant> {
        let Afflictions {
            burns,
            conditions,
            on_fire,
            breath_until,
        } = &self.afflictions;
        let single = [
            self.thirst.recovers,
            *breath_until,
            on_fire.as_ref().and_then(|fire| fire.burns_at),
        ];
        single
            .into_iter()
            .chain(burns.iter().map(|it| it.heals))
            .chain(conditions.iter().map(|it| it.until))
            .flatten()
    }

    pub fn timers_mut(&mut self) -> impl Iterator<Item = &mut Instant> {
        let Afflictions {
            burns,
            conditions,
            on_fire,
            breath_until,
        } = &mut self.afflictions;
        let lists = burns
            .iter_mut()
            .map(|it| &mut it.heals)
            .chain(conditions.iter_mut().map(|it| &mut it.until));
        let fire = on_fire.iter_mut().map(|fire| &mut fire.burns_at);
        [&mut self.thirst.recovers, breath_until]
            .into_iter()
            .chain(fire)
            .chain(lists)
            .flatten()
    }
}

fn set_rating(ratings: &mut BTreeMap<String, u8>, name: &str, dice: u8) {
    let name = ratings
        .keys()
        .find(|known| lookup::same(known, name))
        .map_or(name, String::as_str)
        .to_owned();
    match dice {
        0 => ratings.remove(&name),
        _ => ratings.insert(name, dice),
    };
}

pub type CharacterId = Id<Character>;

impl Record for Character {
    const NOUN: &str = "character";
    const LIMIT: usize = 2_000;

    fn id(&self) -> CharacterId {
        self.id
    }

    fn name(&self) -> &str {
        &self.sheet.name
    }
}
