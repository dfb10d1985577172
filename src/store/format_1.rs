//! Reads entries of format 1, whose reports have words but no typed details.
//!
//! That format's wording can no longer change, so this is the one place that may look at it.

use super::lineage::UNKNOWN;
use crate::{
    campaign::report::{Detail, Hazard, Kind, Report, Tested},
    store::Entry,
};

pub fn upgrade(entry: &mut Entry) {
    if entry.follows != UNKNOWN {
        return;
    }
    let hazard = hazard_of(&entry.did);
    mark_the_story(entry);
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
        Kind::Time if !report.secret && report.text.contains(" on: ") => Some(Detail::Advanced),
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

/// Those reports that are news are told in the words that they have, less their figures.
fn mark_the_story(entry: &mut Entry) {
    let verb = entry
        .did
        .split(' ')
        .find(|word| !matches!(*word, "force" | "secret"))
        .unwrap_or_default();
    let is_by_the_clock = entry.reports.iter().any(|report| report.kind == Kind::Time);
    for report in entry
        .reports
        .iter_mut()
        .filter(|report| report.told.is_empty())
    {
        let text = report.text.as_str();
        let told = match report.kind {
            _ if report.mishap().is_some() => text,
            Kind::Roll if entry.did.contains(" for ") && !report.tests.is_empty() => text,
            Kind::Mishap => text.strip_prefix("Mishap: ").unwrap_or_default(),
            Kind::Pursuit if report.tests.is_empty() => text,
            Kind::Survival if is_by_the_clock && !report.routine => text,
            Kind::Party
                if matches!(verb, "add" | "copy" | "import" | "split" | "join" | "merge") =>
            {
                before(text, ", with water")
            }
            Kind::Supply if matches!(verb, "buy" | "give") => text,
            Kind::Travel if is_by_the_clock || verb == "journey" => before(text, " ("),
            _ => "",
        };
        report.told = told.into();
    }
}

fn before<'a>(text: &'a str, figures: &str) -> &'a str {
    text.split(figures).next().unwrap_or(text)
}
