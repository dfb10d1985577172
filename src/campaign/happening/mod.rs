//! What the rules do of their own accord, as typed values. They are worded only if a sink keeps
//! them, so a forecast pays nothing for words.

mod travel;

use super::{
    report::{Kind, Report},
    state::{Campaign, Cause, CharacterId, Condition, GroupId, Source, SourceId, Staple},
};
use crate::{
    campaign::{
        ProgressClock, Spot, StopCause, payment::Holder, report::Detail, telling::group_does,
    },
    rules::{
        Instant, Sp,
        burns::Burn,
        exposure::{Climate, Tier},
        food::HungerTier,
        test::TestRoll,
    },
    wording::{capitalized, count, join},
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
    DayEnded,
    LegEnded,
    To(CharacterId, Effect),
    FellShort {
        group: GroupId,
        staple: Staple,
        by: u64,
        /// What they did get.
        drawn: u64,
    },
    /// At the end of its last leg.
    Arrived {
        group: GroupId,
    },
    /// At the end of any other.
    Reached {
        group: GroupId,
        place: Spot,
    },
    Met([GroupId; 2]),
    FarePaid {
        group: GroupId,
        fare: Sp,
        to: Spot,
        payers: Vec<Holder>,
    },
    FareLacking {
        group: GroupId,
        fare: Sp,
        short: Vec<CharacterId>,
    },
    /// A new Day's has been rolled.
    Weather {
        group: GroupId,
    },
    Refreshed {
        source: SourceId,
        faces: Vec<u32>,
    },
    Reminder(String),
    /// As it now stands.
    Ticked(ProgressClock),
    Encountered {
        group: GroupId,
        table: String,
        result: String,
    },
}

/// Something that the rules do to one character.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Tested(Climate, TestRoll),
    Rested(u8),
    MissedRest,
    RestBroken,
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
    /// Of an animal with a preset, for which the rules have no consequence.
    WentShort(Staple),
    OpenedRations(u16),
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
                let verb = if roll.passed() { "passes" } else { "fails" };
                format!("{verb} a Stamina Test for {climate}")
            }
            Self::Rested(stamina) => format!("regains {stamina} by rest"),
            Self::MissedRest => "loses 1 Stamina to missed rest".into(),
            Self::RestBroken => "has their sleep or rest broken for this Shift".into(),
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
            Self::WentShort(staple) => {
                format!("goes short of {staple}, and what comes of it is the GM's call")
            }
            Self::OpenedRations(1) => "opens a Ration".into(),
            Self::OpenedRations(several) => format!("opens {several} Rations"),
            Self::SupplyCheck {
                item,
                face,
                dc,
                sup,
            } => {
                let check = format!("a Supply Check for {item} ({face} against DC {dc})");
                if *face >= u32::from(*dc) {
                    format!("passes {check}: SUP stays {sup}")
                } else {
                    format!("fails {check}: SUP drops to {sup}")
                }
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

    /// What a story calls it, if it lasts or ends something that did.
    pub fn harm(&self) -> Option<String> {
        Some(match self {
            Self::Exhausted => "Down to 0 Stamina".into(),
            Self::LostEnd(cause) => format!("END lost to {cause}"),
            Self::Dehydrated(tier) => format!("{tier} Dehydration"),
            Self::Rehydrated => "Over the dehydration".into(),
            Self::Hunger(Some(tier)) => capitalized(&tier.to_string()),
            Self::Hunger(None) => "No longer hungry".into(),
            Self::Wasted => "Wasted by starvation".into(),
            Self::Burnt(burn) => format!("A {}-degree burn to the {}", burn.degree, burn.location),
            Self::Healed(burn) => format!("Healed of the {} burn", burn.location),
            Self::ConditionEnded(condition) => format!("Rid of {}", condition.name),
            _ => return None,
        })
    }

    /// Not counting a failed Test.
    pub fn stamina_lost(&self) -> u8 {
        match self {
            Self::MissedRest | Self::Parched => 1,
            Self::Overburdened(loss) => *loss,
            _ => 0,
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

    fn report(&self, who: CharacterId, campaign: &Campaign) -> Report {
        let kind = match self {
            Self::SupplyCheck { .. } => Kind::Supply,
            Self::Died => Kind::Death,
            _ => Kind::Survival,
        };
        let text = format!("{} {}", campaign.name(who), self.phrase());
        let mut report = Report::new(kind, text).about(&[who]);
        report.secret = self.is_secret();
        if self.harm().is_some() {
            report = report.told_as_it_is();
        }
        if let Self::SupplyCheck { face, .. } = self {
            report.faces.push(*face);
        }
        report
    }
}

impl Happening {
    /// Why the players would want to act on it, if they would.
    pub fn stop_cause(&self, campaign: &Campaign) -> Option<StopCause> {
        let (cause, group) = match self {
            Self::Ticked(clock) if clock.is_full() => return Some(StopCause::Due),
            Self::Reminder(_) => return Some(StopCause::Due),
            Self::Encountered { .. } => return Some(StopCause::Encounter),
            Self::Met(_) => return Some(StopCause::Meeting),
            Self::To(_, Effect::Burnt(_)) => return Some(StopCause::Fire),
            Self::To(_, Effect::OutOfBreath) => return Some(StopCause::Breath),
            Self::Arrived { group } | Self::Reached { group, .. } => {
                (StopCause::Arrival, campaign.group(*group))
            }
            Self::FareLacking { group, .. } => (StopCause::Fare, campaign.group(*group)),
            Self::To(who, Effect::Exhausted) => (StopCause::Exhaustion, campaign.group_of(*who)),
            Self::To(who, Effect::Dehydrated(_) | Effect::Hunger(Some(_))) => {
                (StopCause::Provisions, campaign.group_of(*who))
            }
            _ => return None,
        };
        campaign.is_followed(group.ok()?).then_some(cause)
    }

    /// None for what only marks the passing of time.
    pub fn report(&self, campaign: &Campaign) -> Option<Report> {
        match self {
            Self::LegBegan { .. } | Self::ShiftEnded | Self::DayEnded | Self::LegEnded => None,
            Self::To(who, effect) => Some(effect.report(*who, campaign)),
            Self::FellShort {
                group, staple, by, ..
            } => {
                let group = campaign
                    .groups
                    .find(*group)
                    .filter(|group| campaign.is_followed(group))?;
                let amount = staple.amount(*by);
                let text = format!("{} falls {amount} short of {staple}", group.name);
                let told = format!(
                    "{} short of {staple}",
                    group_does(&group.name, "runs", "run")
                );
                Some(
                    Report::new(Kind::Survival, text)
                        .naming(group.id)
                        .told_as(told),
                )
            }
            Self::Arrived { .. }
            | Self::Reached { .. }
            | Self::Met(_)
            | Self::FarePaid { .. }
            | Self::FareLacking { .. }
            | Self::Weather { .. } => self.travel_report(campaign),
            Self::Refreshed { source, faces } => {
                let source = campaign.sources.find(*source)?;
                Some(refresh_report(source, faces))
            }
            Self::Ticked(clock) => {
                let full = if clock.is_full() { ", and full" } else { "" };
                let text = format!("{}: {}{full}", campaign.card_name(clock.id), clock.face());
                Some(Report::new(Kind::Card, text).naming(clock.id).secretly())
            }
            Self::Encountered {
                group,
                table,
                result,
            } => {
                let name = campaign.name_of(group.any())?;
                let text = format!("{name}, {table} ({}): {result}", campaign.now.brief());
                Some(
                    Report::new(Kind::Draw, text)
                        .naming(*group)
                        .with(Detail::Drawn(result.clone()))
                        .told_as(result)
                        .secretly(),
                )
            }
            Self::Reminder(text) => {
                Some(Report::new(Kind::Note, format!("Reminder: {text}")).secretly())
            }
        }
    }
}

fn refresh_report(source: &Source, faces: &[u32]) -> Report {
    let text = format!(
        "{} has {} ({} rolled {})",
        source.name,
        source.offer(),
        source.dice(),
        join(faces, " ")
    );
    let mut report = Report::new(Kind::Supply, text);
    report.source = Some(source.id);
    report.faces = faces.to_vec();
    report.routine = !source.is_find();
    report
}
