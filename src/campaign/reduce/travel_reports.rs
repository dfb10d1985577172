//! What the GM is told as a group sets out.

use super::reducer::Reducer;
use crate::{
    campaign::{
        GroupId, Journey, Spot, Stock,
        report::{Detail, Kind},
        telling::group_does,
    },
    input::Value,
    refusal::Result,
    rules::{
        Duration, Grams, Quantity,
        travel::{Mode, by_mode},
    },
    wording::{count, join},
};

impl Reducer<'_> {
    pub(super) fn report_journey(
        &mut self,
        id: GroupId,
        journey: &Journey,
        mode: &Mode,
        old_goal: Option<&Spot>,
    ) -> Result<()> {
        let campaign = &*self.campaign;
        let group = campaign.group(id)?;
        let goal = journey.goal();
        let left = (journey.whole_distance() - journey.whole_covered()).rounded();
        let arrival = match campaign.project().of(id).arrival {
            Some(time) if journey.road.is_some() => {
                format!("due {}", time.floor(Duration::MINUTE).brief())
            }
            Some(time) => format!("arriving {}", time.brief()),
            None if !campaign
                .unable_to_pay(group, campaign.fares_ahead(group))
                .is_empty() =>
            {
                "once they can pay".into()
            }
            None => "not moving".into(),
        };
        let going = if journey.ahead.is_empty() {
            format!(
                "({}, {}), moving in Shift {}",
                mode.name,
                journey.route,
                journey.shifts.write()
            )
        } else {
            format!("in {}", count(journey.ahead.len() as i64 + 1, "leg"))
        };
        let mut text = format!("{left} to {} {going}, {arrival}", campaign.spot_name(&goal));
        let fares = campaign.fares_ahead(group);
        if !fares.is_zero() {
            text += &format!("; fares {fares} each");
        }
        let legs = join(campaign.legs_in_words(journey), ", then ");
        let members = group.members.clone();

        let mut report = self.travel_report(id, &text, goal.card())?;
        if old_goal != Some(&goal) {
            let going = if old_goal.is_some() {
                group_does(&group.name, "turns", "turn")
            } else {
                group_does(&group.name, "sets out", "set out")
            };
            let distance = (journey.whole_distance() - journey.whole_covered()).roughly();
            let by = if journey.ahead.is_empty() {
                format!(" {}", by_mode(&journey.mode))
            } else {
                String::new()
            };
            report.told = format!(
                "{going} for {}, {distance} away{by}",
                campaign.spot_name(&goal)
            );
            report.detail = group.at().map(|place| Detail::At(id, place));
        }
        self.report(report);
        if !journey.ahead.is_empty() {
            self.report(self.travel_report(id, &legs, journey.places())?);
        }
        self.warn_of_rota(&members);
        Ok(())
    }

    pub(super) fn report_cargo(&mut self, id: GroupId) -> Result<()> {
        let group = self.campaign.group(id)?;
        let carried: Grams = self
            .campaign
            .loads(group)
            .map(|(_, load)| load.provisions)
            .sum();
        if carried.is_zero() {
            return Ok(());
        }
        self.report_on_group(
            Kind::Travel,
            id,
            &[],
            &format!("now carries {} of provisions", carried.rounded()),
        )
    }

    pub(super) fn warn_of_uncounted_stock(&mut self, id: GroupId) -> Result<()> {
        let group = self.campaign.group(id)?;
        let staples = match (
            group.stores.water == Stock::Plenty,
            group.stores.food == Stock::Plenty,
        ) {
            (true, true) => "water and food are",
            (true, false) => "water is",
            (false, true) => "food is",
            (false, false) => return Ok(()),
        };
        if self.campaign.is_followed(group) {
            self.tell_gm(&format!(
                "Their {staples} plenty, and so not being counted; `stock` sets what they carry"
            ));
        }
        Ok(())
    }
}
