//! One character's part in an advance, incident by incident, so that it can be read Day by Day.

use serde::{Deserialize, Serialize};

use super::report::{Detail, Report};
use crate::rules::{Instant, exposure::Climate};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ordeal {
    pub name: String,
    /// At the start of the advance, and at its end.
    pub stamina: [u8; 2],
    pub incidents: Vec<Incident>,
    /// The advance was so long that some incidents are left out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cut_short: bool,
}

/// A journal holds a great many, so they are saved without their field names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedIncident", into = "SavedIncident")]
pub struct Incident {
    pub at: Instant,
    pub what: Occurrence,
    /// Before and after.
    pub stamina: [u8; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occurrence {
    Passed(Climate),
    Failed(Climate),
    Rested,
    /// Anything else that passes, as it follows the character's name.
    Other(String),
    /// What lasts, or its end, as a story names it: `Mild Dehydration`.
    Harm(String),
}

impl Ordeal {
    pub fn before(&self) -> u8 {
        self.stamina[0]
    }

    pub fn after(&self) -> u8 {
        self.stamina[1]
    }

    pub fn harms(&self) -> impl Iterator<Item = (Instant, &str)> {
        self.incidents
            .iter()
            .filter_map(|incident| match &incident.what {
                Occurrence::Harm(harm) => Some((incident.at, harm.as_str())),
                _ => None,
            })
    }
}

impl Report {
    pub fn ordeal(&self) -> Option<&Ordeal> {
        match &self.detail {
            Some(Detail::Endured(ordeal)) => Some(ordeal),
            _ => None,
        }
    }
}

type SavedIncident = (Instant, Occurrence, u8, u8);

impl From<SavedIncident> for Incident {
    fn from((at, what, before, after): SavedIncident) -> Self {
        Self {
            at,
            what,
            stamina: [before, after],
        }
    }
}

impl From<Incident> for SavedIncident {
    fn from(
        Incident {
            at,
            what,
            stamina: [before, after],
        }: Incident,
    ) -> Self {
        (at, what, before, after)
    }
}
