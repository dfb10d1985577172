//! What is waiting on the clock: reminders, a paused advance, a pursuit in progress.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::CharacterId;
use crate::{
    input::Keyword,
    rules::{Duration, Instant, saving::is_default},
};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reminder {
    pub text: String,
    pub at: Instant,
    pub every: Option<Duration>,
    /// When one that repeats was first due, once it has fired.
    pub first: Option<Instant>,
}

impl Reminder {
    /// The first time that it falls due at `from` or later.
    pub fn next_from(&self, from: Instant) -> Option<Instant> {
        if self.at >= from {
            return Some(self.at);
        }
        let every = self.every?;
        Some(self.at.recurs_from(every, from))
    }
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pending {
    pub target: Instant,
    /// The next step of the current instant, if it is not finished.
    pub step: Option<Step>,
    /// Fatal losses that have been rolled, and wait for the GM to go on.
    pub dying: Vec<(CharacterId, Cause)>,
    pub reasons: Vec<String>,
    /// Each sort of reason once, for offering its remedy.
    pub causes: Vec<StopCause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StopCause {
    Provisions,
    Exhaustion,
    Fire,
    Breath,
    Fare,
    Arrival,
    Meeting,
    Encounter,
    /// A reminder, or a progress clock.
    Due,
}

/// What happens at one instant, in order. An advance can pause between any two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub enum Step {
    AwaitDice,
    ExposureTests,
    HeavyLoads,
    Thirst,
    Rest,
    Timers,
    CountProvisions,
    Midnight,
    Schedule,
}

impl Step {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::AwaitDice => Some(Self::ExposureTests),
            Self::ExposureTests => Some(Self::HeavyLoads),
            Self::HeavyLoads => Some(Self::Thirst),
            Self::Thirst => Some(Self::Rest),
            Self::Rest => Some(Self::Timers),
            Self::Timers => Some(Self::CountProvisions),
            Self::CountProvisions => Some(Self::Midnight),
            Self::Midnight => Some(Self::Schedule),
            Self::Schedule => None,
        }
    }
}

/// What can take END once Stamina is gone.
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
pub enum Cause {
    #[default]
    Exposure,
    Thirst,
    Smoke,
}

impl Keyword for Cause {
    const NOUN: &str = "cause";
}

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
pub enum Stage {
    #[default]
    Evader,
    Pursuer,
    Neither,
}

impl Keyword for Stage {
    const NOUN: &str = "stage";
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pursuit {
    pub label: String,
    /// One secret stage makes the rest secret too, since each gives the score.
    pub secret: bool,
    /// Everyone who has taken part, whom its label and score therefore concern.
    pub who: Vec<CharacterId>,
    /// Who won each stage so far.
    pub stages: Vec<Stage>,
}

impl Pursuit {
    /// The stages that each side has won.
    pub fn score(&self) -> String {
        let evader = self.stages_won(Stage::Evader);
        let pursuer = self.stages_won(Stage::Pursuer);
        format!("evader {evader}, pursuer {pursuer}")
    }

    fn stages_won(&self, side: Stage) -> usize {
        self.stages.iter().filter(|stage| **stage == side).count()
    }

    pub fn name(&self) -> String {
        if self.label.is_empty() {
            "Pursuit".into()
        } else {
            format!("Pursuit ({})", self.label)
        }
    }
}
