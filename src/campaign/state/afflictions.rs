//! What ails a character: burns, fire, a held breath and the GM's own conditions.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::{
    input::Keyword,
    rules::{
        Instant,
        burns::{Burn, Location},
        saving::is_default,
        smoke::Inhaled,
    },
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Afflictions {
    pub burns: Vec<Burn>,
    pub conditions: Vec<Condition>,
    pub on_fire: Option<Fire>,
    pub breath_until: Option<Instant>,
    pub smoke: Inhaled,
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
    /// Lost, or with `bonus` gained.
    pub dice: u8,
    pub bonus: u8,
    pub scope: Scope,
    pub until: Option<Instant>,
    /// Uncontrolled fluid loss, which blocks recovery from dehydration.
    pub fluid_loss: bool,
    pub secret: bool,
}

impl Condition {
    /// Negative for a bonus.
    pub fn dice_lost(&self) -> i16 {
        i16::from(self.dice) - i16::from(self.bonus)
    }

    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            dice: 1,
            ..Self::default()
        }
    }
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
