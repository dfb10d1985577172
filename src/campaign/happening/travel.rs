//! The words for what happens on the road.

use super::Happening;
use crate::{
    campaign::{
        Campaign, GroupId, Spot,
        payment::Payment,
        report::{Detail, Kind, Report},
        telling::group_does,
    },
    rules::{Duration, Quantity},
    wording::list,
};

impl Happening {
    pub(super) fn travel_report(&self, campaign: &Campaign) -> Option<Report> {
        let name = |id: &GroupId| campaign.name_of(id.any()).unwrap_or_default();
        let report = |id: &GroupId, place: Option<&Spot>, text: String| {
            let report = Report::new(Kind::Travel, text).naming(*id);
            match place.and_then(Spot::card) {
                Some(place) => report.naming(place),
                None => report,
            }
        };
        let coming = |id: &GroupId, place: &Spot, [verb, plural]: [&str; 2], when: &str| {
            let there = campaign.spot_name(place);
            let told = format!("{} {there}", group_does(name(id), verb, plural));
            Report {
                detail: place.card().map(|place| Detail::At(*id, place)),
                ..report(
                    id,
                    Some(place),
                    format!("{} {verb} {there}{when}", name(id)),
                )
                .told_as(told)
            }
        };
        let time = campaign.now.floor(Duration::MINUTE).brief();
        Some(match self {
            Self::Arrived { group } => coming(
                group,
                &campaign.groups.find(*group)?.place,
                ["arrives at", "arrive at"],
                "",
            ),
            Self::Reached { group, place } => {
                coming(group, place, ["reaches", "reach"], &format!(" ({time})"))
            }
            Self::Met([one, other]) => {
                let group = campaign.groups.find(*one)?;
                let whereabouts =
                    campaign.whereabouts(group, |spot| campaign.spot_name(spot).into());
                let place = group.spot().or(group.leg().map(|leg| &leg.destination));
                let told = format!("{} and {} meet {whereabouts}", name(one), name(other));
                report(one, place, format!("{told} ({time})"))
                    .told_as(told)
                    .naming(*other)
            }
            Self::FarePaid {
                group,
                fare,
                to,
                payers,
            } => {
                let total = fare.times(payers.len() as u64);
                let travellers: Vec<_> = payers
                    .iter()
                    .filter_map(|payer| payer.character())
                    .collect();
                let payments = payers.iter().map(|payer| {
                    Payment::spent(
                        *payer,
                        *fare,
                        format!("the fare to {}", campaign.spot_name(to)),
                    )
                });
                let what = format!(
                    "the fare to {}: {fare} each, {total} in all",
                    campaign.spot_name(to)
                );
                report(group, Some(to), format!("{} pays {what}", name(group)))
                    .about(&travellers)
                    .told_as(format!("{} {what}", group_does(name(group), "pays", "pay")))
                    .with(Detail::Paid(payments.collect()))
            }
            Self::FareLacking { group, fare, short } => {
                let names = list(short.iter().map(|id| campaign.name(*id)), "and");
                report(
                    group,
                    None,
                    format!(
                        "{} waits: {names} cannot pay the fare of {fare}",
                        name(group)
                    ),
                )
                .about(short)
            }
            Self::Weather { group } => {
                let found = campaign.groups.find(*group)?;
                campaign.weather(found).sky?;
                Report {
                    routine: true,
                    ..report(
                        group,
                        None,
                        format!("{}: {}", found.name, campaign.todays_weather(found)),
                    )
                }
            }
            _ => return None,
        })
    }
}
