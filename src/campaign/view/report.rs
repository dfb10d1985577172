//! What an audience gets of a report that it hears. A recipe can name a secret, so it stays behind.

use crate::{
    campaign::{
        Campaign,
        report::{Detail, Report, Tested},
        roll::RollKind,
    },
    input::Value,
    rules::{Instant, test::Stakes},
    wording::capitalized,
};
/// One line of the log.
#[derive(Clone, Debug, PartialEq)]
pub struct ReportView {
    pub session: u16,
    pub time: Instant,
    pub date: String,
    pub text: String,
    /// The players do not hear it. Only the GM is ever given such a line.
    pub secret: bool,
}

/// A roll, to be drawn as dice.
#[derive(Clone, Debug, PartialEq)]
pub struct RollView {
    /// What the dice and their result do not already show: who rolled, what for, and what came of it.
    pub text: String,
    pub arrangement: Arrangement,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arrangement {
    Dice {
        total: Option<i64>,
        faces: Vec<u32>,
    },
    Test(Tested),
    /// The acting side first.
    Contest([Tested; 2]),
    Group {
        headline: String,
        tests: Vec<Tested>,
    },
}

impl RollView {
    pub fn of(report: &Report, campaign: &Campaign) -> Self {
        let arrangement = match (&report.tests[..], &report.detail) {
            ([], _) => Arrangement::Dice {
                total: report.total,
                faces: report.faces.clone(),
            },
            ([test], _) => Arrangement::Test(test.clone()),
            (tests, Some(Detail::GroupTest { headline, .. })) => Arrangement::Group {
                headline: report.marked(headline),
                tests: tests.into(),
            },
            ([acting, opposing], _) if report.contest => {
                Arrangement::Contest([acting.clone(), opposing.clone()])
            }
            (tests, _) => Arrangement::Group {
                headline: report.shown(),
                tests: tests.into(),
            },
        };
        Self {
            text: caption(report, campaign)
                .map_or_else(|| report.shown(), |caption| report.marked(&caption)),
            arrangement,
        }
    }
}

/// None where the report's own words are needed.
fn caption(report: &Report, campaign: &Campaign) -> Option<String> {
    let roll = report.recipe().filter(|_| !report.is_amended)?;
    let mut parts = Vec::new();
    match (&roll.kind, &report.tests[..]) {
        (RollKind::Dice(notation), _) => {
            // Only the words say which dice were dropped, or exploded.
            let written = notation.write();
            if !written
                .chars()
                .all(|letter| letter.is_ascii_digit() || " d+-".contains(letter))
            {
                return None;
            }
            parts.push(written);
        }
        (RollKind::Test(approach), [test]) => {
            parts.extend(test.who.map(|who| campaign.name(who).to_owned()));
            if approach.push > 0 && test.roll.pool > 0 {
                parts.push(format!("{} Stamina pushed", approach.push));
            }
            if approach.stakes == Stakes::Advancement {
                parts.push("an Advancement spent".into());
            }
            if let (Some(dv), Some(margin)) = (roll.dv, test.roll.margin()) {
                parts.push(format!("damage {}", u16::from(dv) + u16::from(margin)));
            }
        }
        _ => return None,
    }
    if !roll.label.is_empty() {
        parts.insert(0, capitalized(&roll.label));
    }
    Some(parts.join(" · "))
}
