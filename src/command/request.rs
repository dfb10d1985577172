//! A roll as something to ask for: recalled from the journal, or written out as a command.

use super::{parse, roll};
use crate::{
    campaign::{
        Campaign, Event,
        event::{Roll, RollKind},
        report::Kind,
    },
    input::words::CommandLine,
    store::Entry,
};

pub struct RollRequest {
    pub roll: Roll,
    pub secret: bool,
}

impl RollRequest {
    /// The roll that an entry made, without its table dice. None if it no longer reads as one.
    pub fn recall(entry: &Entry, campaign: &Campaign) -> Option<Self> {
        let report = entry
            .reports
            .iter()
            .find(|it| matches!(it.kind, Kind::Roll | Kind::Pursuit))?;
        let line = CommandLine::new(&entry.did);
        let order = parse(&line, campaign, report.who.first().copied())
            .ok()?
            .whole()
            .ok()?
            .order()
            .ok()??;
        let Event::Roll(mut roll) = order.event else {
            return None;
        };
        match &mut roll.kind {
            RollKind::Test(side) | RollKind::Group(_, side) => side.typed = None,
            RollKind::Contest(sides) | RollKind::Pursuit(sides, _) => {
                sides.iter_mut().for_each(|side| side.typed = None)
            }
            RollKind::Dice(..) => {}
        }
        Some(Self {
            roll,
            secret: order.secret,
        })
    }

    pub fn line(&self, campaign: &Campaign) -> String {
        self.after(
            if matches!(self.roll.kind, RollKind::Pursuit(..)) {
                "pursuit"
            } else {
                "roll"
            },
            campaign,
        )
    }

    /// As the end of a command that begins with `start`.
    pub fn after(&self, start: &str, campaign: &Campaign) -> String {
        format!(
            "{}{start} {}",
            if self.secret { "secret " } else { "" },
            roll::write(&self.roll, &|id| campaign.name(id).into())
        )
    }
}
