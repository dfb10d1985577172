//! A climate that places share, with its present weather, and weather that the GM has scripted.

use serde::{Deserialize, Serialize};

use super::{Id, Record};
use crate::rules::{
    Celsius, Instant,
    saving::is_default,
    weather::{Profile, RolledDay},
};

/// The GM calls it a climate. In the rules, that word is a tier of heat or cold.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Zone {
    pub id: ZoneId,
    pub name: String,
    pub profile: Profile,
    /// The latest Day on which a group was in it.
    pub today: Option<RolledDay>,
    /// The one before, which a reroll follows from.
    pub earlier: Option<RolledDay>,
}

pub type ZoneId = Id<Zone>;

impl Record for Zone {
    const NOUN: &str = "climate";
    const LIMIT: usize = 1_000;

    fn id(&self) -> ZoneId {
        self.id
    }

    fn name(&self) -> &str {
        &self.name
    }
}

/// Temperatures for a stretch of time, in place of any others.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Front {
    pub from: Instant,
    pub until: Instant,
    pub pattern: [Celsius; 4],
}
