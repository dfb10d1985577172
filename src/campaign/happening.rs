//! What the rules do of their own accord, as typed values. They are worded only if a sink keeps
//! them, so a forecast pays nothing for words.

use super::{
    report::{Kind, Report},
    state::{Campaign, Cause, CharacterId, Condition, GroupId, SourceId, Staple},
};
use crate::{
    rules::{
        Instant,
        burns::Burn,
        exposure::{Climate, Tier},
        food::HungerTier,
        test::TestRoll,
    },
    wording::{count, join},
};

/// Where the reducer sends what it has to say.
pub trait Sink {
    fn report(&mut self, campaign: &Campaign, report: Report);
    fn happened(&mut self, campaign: &Campaign, happening: Happening);
}

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    LegBegan {
        target: Instant,
    },
    ShiftEnded,
    LegEnded,
    To(CharacterId, Effect),
    FellShort {
        group: GroupId,
        staple: Staple,
        by: u64,
    },
    Arrived {
        group: GroupId,
    },
    Refreshed {
        source: SourceId,
        faces: Vec<u32>,
    },
    Reminder(String),
}

/// Something that the rules do to one character.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Tested(Climate, TestRoll),
    Rested(u8),
    MissedRest,
    Overburdened(u8),
    Parched,
    Exhausted,
    LostEnd(Cause),
    Died,
    Dehydrated(Tier),
    RecoveryBegan(Vec<u8>),
    RecoveryCancelled,
    Rehydrated,
    Hunger(Option<HungerTier>),
    Wasted,
    OpenedRation,
    SupplyCheck {
        item: String,
        face: u32,
        dc: u8,
        sup: u8,
    },
    Burnt(Burn),
    Healed(Burn),
    OutOfBreath,
    ConditionEnded(Condition),
}

impl Effect {
    /// As it follows the character's name.
    pub fn phrase(&self) -> String {
        match self {
            Self::Tested(climate, roll) => {
                format!(
                    "{} a Stamina Test for {climate}",
                    if roll.passed() { "passes" } else { "fails" }
                )
            }
            Self::Rested(stamina) => format!("regains {stamina} by rest"),
            Self::MissedRest => "loses 1 Stamina to missed rest".into(),
            Self::Overburdened(loss) => format!("loses {loss} Stamina to the load"),
            Self::Parched => "loses 1 Stamina to thirst".into(),
            Self::Exhausted => "is at 0 Stamina".into(),
            Self::LostEnd(cause) => format!("loses 1 END to {cause}"),
            Self::Died => "dies".into(),
            Self::Dehydrated(tier) => format!("has {tier} Dehydration"),
            Self::RecoveryBegan(faces) => {
                let shifts = count(faces.iter().sum::<u8>(), "Shift");
                format!(
                    "has drunk enough and recovers in {shifts} (rolled {})",
                    join(faces, " ")
                )
            }
            Self::RecoveryCancelled => "drank too little to keep recovering".into(),
            Self::Rehydrated => "is over the dehydration".into(),
            Self::Hunger(Some(tier)) => format!("is {tier}"),
            Self::Hunger(None) => "is no longer hungry".into(),
            Self::Wasted => "loses Total Stamina to starvation".into(),
            Self::OpenedRation => "opens a Ration".into(),
            Self::SupplyCheck {
                item,
                face,
                dc,
                sup,
            } if *face >= u32::from(*dc) => {
                format!(
                    "passes a Supply Check for {item} ({face} against DC {dc}): SUP stays {sup}"
                )
            }
            Self::SupplyCheck {
                item,
                face,
                dc,
                sup,
            } => {
                format!(
                    "fails a Supply Check for {item} ({face} against DC {dc}): SUP drops to {sup}"
                )
            }
            Self::Burnt(burn) => {
                format!(
                    "takes a {}-degree burn to the {} from burning clothes",
                    burn.degree, burn.location
                )
            }
            Self::Healed(burn) => format!("is healed of the {} burn", burn.location),
            Self::OutOfBreath => "must breathe".into(),
            Self::ConditionEnded(condition) => format!("is rid of {}", condition.name),
        }
    }

    /// The ebb and flow of Stamina, which a recap can do without.
    pub fn is_routine(&self) -> bool {
        matches!(
            self,
            Self::Tested(..)
                | Self::Rested(_)
                | Self::MissedRest
                | Self::Overburdened(_)
                | Self::Parched
        )
    }

    pub fn is_secret(&self) -> bool {
        matches!(self, Self::ConditionEnded(condition) if condition.secret)
    }
}

impl Happening {
    /// Whether the players would want to act on it.
    pub fn stops_the_clock(&self) -> bool {
        use Effect::{Burnt, Dehydrated, Exhausted, Hunger, OutOfBreath};
        matches!(
            self,
            Self::Arrived { .. }
                | Self::Reminder(_)
                | Self::To(
                    _,
                    Exhausted | Dehydrated(_) | Hunger(Some(_)) | Burnt(_) | OutOfBreath
                )
        )
    }

    /// None for what only marks the passing of time.
    pub fn report(&self, campaign: &Campaign) -> Option<Report> {
        let of_group = |id: GroupId, kind, text: &dyn Fn(&super::Group) -> String| {
            let group = campaign.group(id).ok()?;
            Some(Report::new(kind, text(group)).naming(id))
        };
        match self {
            Self::LegBegan { .. } | Self::ShiftEnded | Self::LegEnded => None,
            Self::To(who, effect) => {
                let (kind, faces) = match effect {
                    Effect::SupplyCheck { face, .. } => (Kind::Supply, vec![*face]),
                    Effect::Died => (Kind::Death, Vec::new()),
                    _ => (Kind::Survival, Vec::new()),
                };
                let report =
                    Report::new(kind, format!("{} {}", campaign.name(*who), effect.phrase()));
                Some(Report {
                    secret: effect.is_secret(),
                    faces,
                    ..report.about(&[*who])
                })
            }
            Self::FellShort { group, staple, by } => of_group(*group, Kind::Survival, &|it| {
                format!("{} falls {} short of {staple}", it.name, staple.amount(*by))
            }),
            Self::Arrived { group } => of_group(*group, Kind::Travel, &|it| {
                format!("{} arrives at {}", it.name, it.place)
            }),
            Self::Refreshed { source, faces } => {
                let it = campaign.source(*source).ok()?;
                let text = format!(
                    "{} has {} ({} rolled {})",
                    it.name,
                    it.offer(),
                    it.dice(),
                    join(faces, " ")
                );
                Some(Report {
                    source: Some(*source),
                    faces: faces.clone(),
                    ..Report::new(Kind::Supply, text)
                })
            }
            Self::Reminder(text) => {
                Some(Report::new(Kind::Note, format!("Reminder: {text}")).secretly())
            }
        }
    }
}
