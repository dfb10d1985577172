//! What an audience gets of a report that it hears. A recipe can name a secret, so it stays behind.

use crate::{
    campaign::report::{Detail, Report, Tested},
    rules::Instant,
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
    pub fn of(report: &Report) -> Self {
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
            text: report.shown(),
            arrangement,
        }
    }
}
