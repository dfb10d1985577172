//! What the GM is told, in the form that the journal keeps.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{
    CardId, GroupId,
    attack::Attack,
    ordeal::Ordeal,
    payment::Payment,
    state::{CharacterId, SourceId},
};
use crate::{
    campaign::{Id, RecordId, roll::Roll},
    input::Keyword,
    rules::{
        Instant, mishaps,
        saving::is_default,
        test::{Stakes, TestRoll},
    },
    wording::{count, join, secret_mark},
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
pub enum Kind {
    #[default]
    Roll,
    Mishap,
    Pursuit,
    Note,
    Time,
    Survival,
    Death,
    Stop,
    Hazard,
    Supply,
    Travel,
    Party,
    Orders,
    Sheet,
    Session,
    Mark,
    Rules,
    History,
    Scene,
    Money,
    Card,
    Draw,
}

impl Kind {
    /// The players hear no kind that is not listed here.
    pub fn can_be_public(self) -> bool {
        matches!(
            self,
            Self::Roll
                | Self::Mishap
                | Self::Pursuit
                | Self::Note
                | Self::Time
                | Self::Survival
                | Self::Death
                | Self::Hazard
                | Self::Supply
                | Self::Travel
                | Self::Party
                | Self::Orders
                | Self::Sheet
                | Self::Session
                | Self::Rules
                | Self::Scene
                | Self::Money
                | Self::Draw
        )
    }
}

impl Keyword for Kind {
    const NOUN: &str = "kind of entry";
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Report {
    pub kind: Kind,
    /// The characters whom it is about.
    pub who: Vec<CharacterId>,
    /// The Supply Source that it is about.
    pub source: Option<SourceId>,
    /// Every other record that it names or gives away, of any kind.
    pub others: Vec<RecordId>,
    /// The GM made it secret, or it is the GM's own bookkeeping.
    pub secret: bool,
    /// It concerns a record that the players do not know of. That can change, so it is worked out
    /// whenever the report is read.
    #[serde_with(skip_apply)]
    #[serde(skip)]
    pub concealed: bool,
    /// What the GM has since made of its entry. This too is worked out when it is read.
    #[serde_with(skip_apply)]
    #[serde(skip)]
    pub standing: Standing,
    /// Its words are now the GM's own.
    #[serde_with(skip_apply)]
    #[serde(skip)]
    pub is_amended: bool,
    /// It is the ebb and flow of play, which the log may fold away.
    pub routine: bool,
    /// For people to read. Code reads the other fields.
    pub text: String,
    /// How a recap tells it. Most kinds are left out of the story unless they have this.
    pub told: String,
    /// When the clock did it, in the course of an advance.
    pub at: Option<Instant>,
    pub detail: Option<Detail>,
    pub tests: Vec<Tested>,
    /// The two Tests are the sides of a Contest, the acting one first.
    pub contest: bool,
    /// The result and faces of dice that are not a Test.
    pub total: Option<i64>,
    pub faces: Vec<u32>,
    /// Stands in for the Tests of an advance of over a Week.
    pub tally: Option<Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    #[default]
    Stands,
    Hidden,
    Struck,
    Reverted,
    #[strum(to_string = "rolled back")]
    RolledBack,
}

impl Standing {
    pub fn is_struck(self) -> bool {
        matches!(self, Self::Struck | Self::Reverted | Self::RolledBack)
    }
}

/// What a report tells, where a reader needs more than its kind, its ids and its dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Detail {
    /// A roll that the GM asked for, with its recipe.
    Rolled(Box<Roll>),
    /// A group Test, with the line that heads its grid. Format 1 kept no recipe.
    GroupTest {
        headline: String,
        recipe: Option<Box<Roll>>,
    },
    Attacked(Box<Attack>),
    SceneBegan(String),
    /// The summary of a scene.
    SceneEnded,
    /// A blow in a scene to one of the party. The story adds these up after its summary.
    Wounded {
        name: String,
        damage: u16,
    },
    Paid(Vec<Payment>),
    /// A note, with the place where the party was.
    NotedAt(CardId),
    /// A change to a card, which is no mention of it.
    CardEdited,
    /// The result of a table.
    Drawn(String),
    /// A new member of a group, each by name.
    Joined {
        name: String,
        group: String,
    },
    /// A group has come to a place, or sets out from one.
    At(GroupId, CardId),
    /// The line that opens the digest of an advance.
    Advanced,
    /// One character's part in an advance.
    Endured(Ordeal),
    /// What an advance did to a group's provisions.
    Consumed,
    /// A Mishap on a Stamina Test that the clock rolled.
    ClockMishap,
    /// An advance stopped short of its target.
    Stopped,
    Hazard(Hazard),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hazard {
    Damage,
    Fall,
    Fire,
    Smoke,
    Breath,
    Condition,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tested {
    pub who: Option<CharacterId>,
    /// Who rolled, in a report of several.
    pub name: String,
    /// How the pool was made up.
    pub how: String,
    pub skill: String,
    pub roll: TestRoll,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub rolls: u32,
    pub passed: u32,
    /// The passes to be expected, in millionths.
    pub expected: u64,
    pub mishaps: u32,
}

impl Report {
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self {
            kind,
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn about(self, who: &[CharacterId]) -> Self {
        Self {
            who: who.to_vec(),
            ..self
        }
    }

    pub fn naming<T>(mut self, id: Id<T>) -> Self {
        self.others.push(id.any());
        self
    }

    pub fn with(self, detail: Detail) -> Self {
        Self {
            detail: Some(detail),
            ..self
        }
    }

    pub fn told_as(self, told: impl Into<String>) -> Self {
        Self {
            told: told.into(),
            ..self
        }
    }

    /// A recap tells it in the words that it has.
    pub fn told_as_it_is(self) -> Self {
        Self {
            told: self.text.clone(),
            ..self
        }
    }

    pub fn secretly(self) -> Self {
        Self {
            secret: true,
            ..self
        }
    }

    /// Every record that the players must know of before they can hear it.
    pub fn concerns(&self) -> impl Iterator<Item = RecordId> {
        let who = self.who.iter().map(|id| id.any());
        who.chain(self.source.map(Id::any))
            .chain(self.others.iter().copied())
    }

    /// Whether the players hear it.
    pub fn is_public(&self) -> bool {
        self.kind.can_be_public()
            && !self.secret
            && !self.concealed
            && self.standing == Standing::Stands
    }

    /// It is out of the story and the statistics.
    pub fn is_struck(&self) -> bool {
        self.standing.is_struck()
    }

    /// The roll that made it, if that can be made again.
    pub fn recipe(&self) -> Option<&Roll> {
        match self.detail.as_ref()? {
            Detail::Rolled(recipe) => Some(recipe),
            Detail::GroupTest { recipe, .. } => recipe.as_deref(),
            _ => None,
        }
    }

    /// Its text, as the log has it.
    pub fn shown(&self) -> String {
        self.marked(&self.text)
    }

    /// Some of its words, after whatever marks this report in the log.
    pub fn marked(&self, words: &str) -> String {
        let may_be_secret = matches!(
            self.kind,
            Kind::Note | Kind::Draw | Kind::Roll | Kind::Mishap | Kind::Pursuit
        );
        if self.standing != Standing::Stands {
            format!("({}) {words}", self.standing)
        } else if self.kind == Kind::Mark {
            format!("Mark: {words}")
        } else if may_be_secret && !self.is_public() {
            format!("{}{words}", secret_mark(true))
        } else {
            words.into()
        }
    }

    pub fn has_dice(&self) -> bool {
        !self.tests.is_empty() || !self.faces.is_empty() || self.total.is_some()
    }

    /// The Test whose Mishap this reports. A digest reports its Mishaps on lines of their own.
    pub fn mishap(&self) -> Option<&Tested> {
        if self.kind == Kind::Survival {
            return None;
        }
        self.tests.iter().find(|test| test.roll.mishap)
    }

    /// Ideas for the consequence, if it reports a Mishap.
    pub fn prompts(&self) -> &'static [String] {
        if let Some(test) = self.mishap() {
            mishaps::prompts(&test.skill)
        } else if self.detail == Some(Detail::ClockMishap) {
            mishaps::prompts("stamina")
        } else {
            &[]
        }
    }

    /// A roll that brought a Mishap is of that kind too.
    pub fn is(&self, kind: Kind) -> bool {
        self.kind == kind || (kind == Kind::Mishap && self.mishap().is_some())
    }
}

impl Tested {
    /// What stands in for the dice, if there are none to show.
    pub fn without_faces(&self) -> Option<String> {
        if self.roll.pool <= 0 {
            Some("not rolled".into())
        } else if self.roll.faces.is_empty() {
            let sixes = count(self.roll.successes, "six");
            Some(format!("{sixes} at the table"))
        } else {
            None
        }
    }

    /// `[1 4] 6 6 2`, with the Hazard Dice in brackets.
    fn faces(&self) -> String {
        let (hazard, others) = self.roll.faces.split_at(self.roll.hazard_dice());
        if hazard.is_empty() {
            join(others, " ")
        } else {
            format!("[{}] {}", join(hazard, " "), join(others, " "))
        }
    }

    /// `AGI 3 + Athletics 2 = 5 dice → [1 4] 6 6 2`.
    pub fn line(&self) -> String {
        let dice = self.without_faces().unwrap_or_else(|| self.faces());
        let line = format!("{} → {}", self.how, dice.trim_end());
        if self.name.is_empty() {
            line
        } else {
            format!("{}: {line}", self.name)
        }
    }
}

const MILLION: f64 = 1e6;

impl Tally {
    /// An Advancement leaves nothing to chance, so it is not counted.
    pub fn add(&mut self, roll: &TestRoll) {
        if roll.stakes == Stakes::Advancement {
            return;
        }
        self.merge(&Self {
            rolls: 1,
            passed: if roll.passed() { 1 } else { 0 },
            expected: (roll.built().chance() * MILLION).round() as u64,
            mishaps: if roll.mishap { 1 } else { 0 },
        });
    }

    pub fn expected_passes(&self) -> f64 {
        self.expected as f64 / MILLION
    }

    pub fn merge(&mut self, other: &Self) {
        self.rolls = self.rolls.saturating_add(other.rolls);
        self.passed = self.passed.saturating_add(other.passed);
        self.expected = self.expected.saturating_add(other.expected);
        self.mishaps = self.mishaps.saturating_add(other.mishaps);
    }
}
