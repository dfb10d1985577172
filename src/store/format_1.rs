//! Reads entries of format 1, whose reports have words but no typed details.
//!
//! That format's wording can no longer change, so this is the one place that may look at it.

use crate::{
    campaign::report::{Detail, Hazard, Kind, Report, Tested},
    store::Entry,
};
pub fn upgrade(entry: &mut Entry) {
    let hazard = hazard_of(&entry.did);
    for report in entry
        .reports
        .iter_mut()
        .filter(|report| report.detail.is_none())
    {
        report.detail = detail(report, hazard);
        if report.tests.len() > 1 && report.kind != Kind::Survival {
            for test in &mut report.tests {
                split_name(test);
            }
        }
    }
}

fn detail(report: &Report, hazard: Option<Hazard>) -> Option<Detail> {
    match report.kind {
        Kind::Mishap if report.text.starts_with("MISHAP") => Some(Detail::ClockMishap),
        Kind::Hazard => hazard.map(Detail::Hazard),
        Kind::Roll if report.tests.len() > 1 && !report.contest => {
            let headline = report.text.split_inclusive(" pass").next()?.into();
            Some(Detail::GroupTest {
                headline,
                recipe: None,
            })
        }
        _ => None,
    }
}

fn hazard_of(did: &str) -> Option<Hazard> {
    match did.split(' ').next()? {
        "damage" => Some(Hazard::Damage),
        "fall" => Some(Hazard::Fall),
        "burn" | "ignite" | "extinguish" | "care" | "infection" => Some(Hazard::Fire),
        "smoke" | "gas" => Some(Hazard::Smoke),
        "breath" => Some(Hazard::Breath),
        "condition" | "cure" => Some(Hazard::Condition),
        _ => None,
    }
}

/// Each of several Tests began with who rolled it: `Bram: STR 3 = 3 dice`.
fn split_name(test: &mut Tested) {
    if test.name.is_empty()
        && let Some((name, how)) = test.how.split_once(": ")
    {
        test.name = name.into();
        test.how = how.into();
    }
}
