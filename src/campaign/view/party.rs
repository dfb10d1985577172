//! The party at a glance: each group with its weather, provisions and journey, and each member.

use std::fmt;

use crate::{
    campaign::{
        Campaign, Character, CharacterId, Group, GroupId, Item, Scope, Spot, Staple,
        audience::{Audience, VEILED},
        derived::{
            load::Load,
            penalty::{Ailment, Penalty, TestKind},
            projection::{Projection, Verdict},
            situation::Situation,
        },
    },
    rules::{
        Celsius, Instant, Metres, burns::Location, exposure::Climate, rest::Activity,
        units::Quantity,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PartyView {
    pub title: String,
    pub session: String,
    pub now: Instant,
    pub date: String,
    pub groups: Vec<GroupView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupView {
    pub name: String,
    /// It has a player in it. The others fold to one line.
    pub followed: bool,
    /// Empty between places.
    pub place: String,
    /// `at Kesh`, or `40 km from Tarn`.
    pub whereabouts: String,
    pub temperature: Celsius,
    pub sky: Option<&'static str>,
    /// The nearest other group on its road.
    pub gap: Option<GapView>,
    pub climate: Option<Climate>,
    /// How long the stores last. None if they will not run out.
    pub water_days: Option<f64>,
    pub food_days: Option<f64>,
    pub journey: Option<JourneyView>,
    pub rota_warnings: Vec<String>,
    pub members: Vec<MemberView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GapView {
    pub other: String,
    pub distance: Metres,
    pub is_ahead: bool,
    /// None if they will not meet as they are going.
    pub closes: Option<Instant>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct JourneyView {
    pub destination: String,
    pub distance: Metres,
    pub covered: Metres,
    pub arrival: Option<Instant>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MemberView {
    pub id: CharacterId,
    pub name: String,
    pub absent: bool,
    pub stamina: Level,
    pub end: Level,
    pub sup: Level,
    /// The dice lost on any ordinary Test.
    pub penalty: i16,
    pub activity: Activity,
    pub load: LoadView,
    pub on_fire: Option<Location>,
    pub ailments: Vec<AilmentView>,
    pub jobs: Vec<String>,
}

/// A gauge's present value, out of its full one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    pub now: u8,
    pub full: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoadView {
    pub load: Load,
    /// Some of the mass is our estimate.
    pub estimated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AilmentView {
    pub name: String,
    /// Lost. It is negative for a bonus.
    pub dice: i16,
    pub scope: Scope,
    /// Set if it is the heat or the cold.
    pub climate: Option<Climate>,
}

impl PartyView {
    pub fn of(campaign: &Campaign, projection: &Projection, audience: Audience) -> Self {
        let groups = campaign
            .groups
            .iter()
            .filter(|group| audience.knows(group.id, campaign));
        Self {
            title: campaign.title.clone(),
            session: campaign.session.heading(),
            now: campaign.now,
            date: campaign.date(),
            groups: groups
                .map(|group| GroupView::of(group, campaign, projection, audience))
                .collect(),
        }
    }

    pub fn members(&self) -> impl Iterator<Item = &MemberView> {
        self.groups.iter().flat_map(|group| &group.members)
    }
}

impl GroupView {
    pub fn of(
        group: &Group,
        campaign: &Campaign,
        projection: &Projection,
        audience: Audience,
    ) -> Self {
        let prospects = projection.of(group.id);
        let weather = campaign.weather(group);
        let name = |spot: &Spot| match spot.card() {
            Some(place) if !audience.knows(place, campaign) => "somewhere".to_owned(),
            _ => campaign.spot_name(spot).into(),
        };
        let journey = group.journey.as_ref().map(|journey| JourneyView {
            destination: name(&journey.goal()),
            distance: journey.whole_distance(),
            covered: journey.whole_covered(),
            arrival: prospects.arrival,
            verdict: match (prospects.verdict(), used_up(group, campaign)) {
                (Verdict::Lasts, Some(staple)) => Verdict::IsGone(staple),
                (verdict, _) => verdict,
            },
        });
        let mut known = Vec::new();
        let mut members = Vec::new();
        for (member, situation) in campaign.situations(group) {
            if audience.knows(member.id, campaign) {
                known.push(member);
                members.push(MemberView::of(
                    member, &situation, group, campaign, audience,
                ));
            }
        }
        Self {
            name: group.name.clone(),
            followed: campaign.is_followed(group),
            place: group.spot().map(name).unwrap_or_default(),
            whereabouts: campaign.whereabouts(group, name),
            temperature: weather.temperature,
            sky: weather.sky_word(),
            gap: GapView::of(group, campaign, prospects.meeting, audience),
            climate: campaign.tier_in(weather, group.harsher.into()),
            water_days: prospects.water.days(),
            food_days: prospects.food.days(),
            journey,
            rota_warnings: campaign.rota_warnings(group, &known),
            members,
        }
    }
}

impl GapView {
    fn of(
        group: &Group,
        campaign: &Campaign,
        meeting: Option<(GroupId, Instant)>,
        audience: Audience,
    ) -> Option<Self> {
        let here = campaign.on_road(group)?;
        let mut nearest: Option<Self> = None;
        for other in campaign.groups.iter() {
            if other.id != group.id
                && audience.knows(other.id, campaign)
                && campaign.active(other).next().is_some()
                && let Some(there) = campaign.on_road(other)
                && let Some(distance) = here.gap_to(there)
                && !campaign.are_together(group, other)
                && nearest
                    .as_ref()
                    .is_none_or(|nearest| distance < nearest.distance)
            {
                nearest = Some(Self {
                    other: other.name.clone(),
                    distance,
                    is_ahead: (there.along - here.along) * here.facing > 0,
                    closes: meeting
                        .filter(|(met, _)| *met == other.id)
                        .map(|(_, time)| time),
                });
            }
        }
        nearest
    }
}

impl MemberView {
    pub(super) fn of(
        member: &Character,
        situation: &Situation,
        group: &Group,
        campaign: &Campaign,
        audience: Audience,
    ) -> Self {
        let penalties = member.penalties(situation, &campaign.rules);
        Self {
            id: member.id,
            name: member.name().into(),
            absent: member.sheet.absent,
            stamina: Level {
                now: member.vitals.stamina,
                full: member.total_stamina(),
            },
            end: Level {
                now: member.end(),
                full: member.sheet.end,
            },
            sup: Level {
                now: member.vitals.sup,
                full: member.max_sup(),
            },
            penalty: member.penalty(TestKind::Mental, situation, &campaign.rules),
            activity: situation.activity,
            load: LoadView::of(member, situation),
            on_fire: member
                .afflictions
                .on_fire
                .as_ref()
                .map(|fire| fire.location),
            ailments: penalties
                .filter_map(|penalty| AilmentView::of(penalty, audience))
                .collect(),
            jobs: jobs(member, group, campaign, audience),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.end.now > 0
    }

    pub fn is_active(&self) -> bool {
        self.is_alive() && !self.absent
    }
}

fn jobs(member: &Character, group: &Group, campaign: &Campaign, audience: Audience) -> Vec<String> {
    let id = Some(member.id);
    let simple = [
        ("absent", member.sheet.absent),
        ("hidden", member.sheet.hidden),
        ("leader", group.leader == id),
        ("navigator", group.navigator == id),
    ];
    let mut jobs = Vec::new();
    for (job, holds) in simple {
        if holds {
            jobs.push(job.to_owned());
        }
    }
    for other in campaign.characters.iter() {
        if other.sheet.handler == id && audience.knows(other.id, campaign) {
            jobs.push(format!("handles {}", other.name()));
        }
    }
    if !member.sheet.carries.is_empty() {
        jobs.push(format!("carries {}", member.sheet.carries));
    }
    jobs
}

impl LoadView {
    pub fn of(character: &Character, situation: &Situation) -> Self {
        let estimated = character.vitals.sup > 0 || character.items.iter().any(Item::is_estimated);
        Self {
            load: situation.load,
            estimated,
        }
    }
}

/// `~8.7/54 kg`.
impl fmt::Display for LoadView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.estimated { "~" } else { "" };
        let carried = self.load.total().rounded().thousands();
        write!(f, "{sign}{carried}/{}", self.load.capacity.rounded())
    }
}

/// `4/6`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.now, self.full)
    }
}

impl AilmentView {
    /// None if the audience cannot tell that anything is wrong.
    pub(super) fn of(penalty: Penalty, audience: Audience) -> Option<Self> {
        let veiled = is_veiled(penalty.ailment, audience);
        if veiled && penalty.dice == 0 {
            return None;
        }
        Some(Self {
            name: if veiled {
                VEILED.into()
            } else {
                penalty.ailment.name()
            },
            dice: penalty.dice,
            scope: penalty.scope,
            climate: match penalty.ailment {
                Ailment::Weather(climate) => Some(climate),
                _ => None,
            },
        })
    }
}

pub(super) fn is_veiled(ailment: Ailment, audience: Audience) -> bool {
    audience == Audience::Players && matches!(ailment, Ailment::Own(condition) if condition.secret)
}

fn used_up(group: &Group, campaign: &Campaign) -> Option<Staple> {
    let stores = &group.stores;
    if campaign.rations(group).is_some_and(|rations| rations > 0) {
        None
    } else if stores.water.amount() == Some(Default::default()) {
        Some(Staple::Water)
    } else {
        (stores.food.amount() == Some(Default::default())).then_some(Staple::Food)
    }
}
