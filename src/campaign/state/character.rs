//! A character, split into small records so that the journal stores only the one that changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Afflictions, Id, Intake, Item, Orders, Record};
use crate::{
    input::{Keyword, lookup},
    rules::{
        Duration, Grams, Instant, Millilitres, Ruleset,
        animals::Animal,
        burns::Burn,
        exposure::{ExposureClock, Weathered},
        food::{Appetite, Hunger, HungerTier},
        hydration::Thirst,
        money::Purse,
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

impl Role {
    pub fn is_person(self) -> bool {
        matches!(self, Self::Player | Self::Npc)
    }
}

impl Keyword for Role {
    const NOUN: &str = "kind of character";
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
    pub like: Option<Animal>,
    /// They find their own food where they are.
    pub grazes: bool,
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
    pub purse: Option<Purse>,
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

impl Sheet {
    fn new(name: &str, kind: Role, rules: &Ruleset) -> Self {
        let mut sheet = Self {
            name: name.into(),
            kind,
            level: 1,
            str: 3,
            agi: 3,
            end: 3,
            wil: 3,
            int: 3,
            total_stamina: 6,
            exempt: !kind.is_person(),
            ..Self::default()
        };
        match kind {
            Role::Player | Role::Npc => {
                sheet.fluid = rules.ration_water;
                sheet.food = rules.ration_food;
            }
            Role::Animal => sheet.capacity = Some(Grams(90_000)),
            Role::Vehicle => sheet.capacity = Some(Grams(500_000)),
        }
        sheet
    }
}

impl Character {
    /// Everything but the name at a workable default.
    pub fn new(name: &str, kind: Role, rules: &Ruleset) -> Self {
        let mut character = Self {
            sheet: Sheet::new(name, kind, rules),
            ..Self::default()
        };
        character.orders.routine = [
            Activity::Sleep,
            Activity::Work,
            Activity::Work,
            Activity::Rest,
        ];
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
        self.hunger.tier(self.appetite(rules))
    }

    pub fn appetite(&self, rules: &Ruleset) -> Appetite {
        Appetite::new(self.sheet.end, self.sheet.food, rules)
    }

    /// The food that they need from the provisions on an ordinary Day.
    pub fn usual_food(&self) -> Grams {
        if self.sheet.grazes {
            Grams(0)
        } else {
            self.sheet.food
        }
    }

    /// What going short does to an animal with a preset is left to the GM.
    pub fn preset(&self) -> Option<Animal> {
        match self.sheet.kind {
            Role::Animal => self.sheet.like,
            Role::Player | Role::Npc | Role::Vehicle => None,
        }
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
        let sheet = &self.sheet;
        let of_the_book = [
            ("STR", sheet.str),
            ("AGI", sheet.agi),
            ("END", self.end()),
            ("WIL", sheet.wil),
            ("INT", sheet.int),
        ];
        of_the_book.into_iter().chain(ratings(&sheet.attributes))
    }

    pub fn skills(&self) -> impl Iterator<Item = (&str, u8)> + Clone {
        ratings(&self.sheet.skills)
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
            smoke,
        } = &self.afflictions;
        let fire = on_fire.as_ref().and_then(|fire| fire.burns_at);
        let single = [self.thirst.recovers, *breath_until, fire, smoke.clears];
        let burns = burns.iter().map(|burn| burn.heals);
        let conditions = conditions.iter().map(|condition| condition.until);
        single.into_iter().chain(burns).chain(conditions).flatten()
    }

    /// Lets `time` go by without them: their timers keep what they had left.
    pub fn stand_still(&mut self, time: Duration) {
        self.today.away += time;
        self.rest.interrupt();
        for timer in self.timers_mut() {
            *timer = *timer + time;
        }
    }

    pub fn timers_mut(&mut self) -> impl Iterator<Item = &mut Instant> {
        let Afflictions {
            burns,
            conditions,
            on_fire,
            breath_until,
            smoke,
        } = &mut self.afflictions;
        let fire = on_fire.as_mut().and_then(|fire| fire.burns_at.as_mut());
        let single = [
            self.thirst.recovers.as_mut(),
            breath_until.as_mut(),
            fire,
            smoke.clears.as_mut(),
        ];
        let burns = burns.iter_mut().map(|burn| burn.heals.as_mut());
        let conditions = conditions
            .iter_mut()
            .map(|condition| condition.until.as_mut());
        single.into_iter().chain(burns).chain(conditions).flatten()
    }
}

fn ratings(ratings: &BTreeMap<String, u8>) -> impl Iterator<Item = (&str, u8)> + Clone {
    ratings.iter().map(|(name, dice)| (name.as_str(), *dice))
}

fn set_rating(ratings: &mut BTreeMap<String, u8>, typed: &str, dice: u8) {
    let name = match ratings.keys().find(|known| lookup::same(known, typed)) {
        Some(known) => known.clone(),
        None => typed.to_owned(),
    };
    if dice == 0 {
        ratings.remove(&name);
    } else {
        ratings.insert(name, dice);
    }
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
