//! The log in short, as both the Log pane and the player screen tell it.

use std::{borrow::Cow, collections::BTreeSet};

use crate::{
    campaign::{
        ordeal::{Occurrence, Ordeal},
        report::{Detail, Kind, Report},
    },
    rules::exposure::Climate,
    store::Entry,
    wording::{join, list, spelt_out},
};

/// Past this many who fare alike, they are counted and not named.
const MOST_NAMED: usize = 3;

/// It changed the books, and nothing happened in it.
pub fn is_bookkeeping(entry: &Entry) -> bool {
    entry.reports.iter().all(Report::is_bookkeeping)
}

/// An entry's reports, with the ebb and flow of an advance in one line. What the players cannot
/// hear of it has a line of its own.
pub fn in_short(entry: &Entry) -> Vec<Cow<'_, Report>> {
    if !entry.is_advance() || entry.reports.iter().any(Report::is_struck) {
        return entry.reports.iter().map(Cow::Borrowed).collect();
    }
    let is_ebb_and_flow = |report: &Report| report.routine && report.ordeal().is_some();
    let mut lines = Vec::new();
    for is_public in [true, false] {
        let alike = entry
            .reports
            .iter()
            .filter(|report| is_ebb_and_flow(report) && report.is_public() == is_public);
        let text = ebb_and_flow(&Vec::from_iter(alike.filter_map(Report::ordeal)));
        if !text.is_empty() {
            lines.push(Cow::Owned(Report {
                secret: !is_public,
                ..Report::new(Kind::Survival, text)
            }));
        }
    }

    let is_told_apart = |report: &&Report| {
        let is_plain_headline = report.detail == Some(Detail::Advanced) && !report.is_amended;
        !is_ebb_and_flow(report) && !is_plain_headline && report.detail != Some(Detail::Consumed)
    };
    lines.extend(
        entry
            .reports
            .iter()
            .filter(is_told_apart)
            .map(Cow::Borrowed),
    );
    // The headline says only that time has passed, so it is kept for want of anything else.
    if !lines.iter().any(|line| line.is_public()) {
        let headline = entry
            .reports
            .iter()
            .find(|report| report.detail == Some(Detail::Advanced) && !report.is_amended);
        lines.splice(..0, headline.map(Cow::Borrowed));
    }
    lines
}

/// In the order in which a line names them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    Heat,
    Cold,
    Strain,
    Rest,
}

impl Cause {
    fn word(self) -> &'static str {
        match self {
            Self::Heat => "heat",
            Self::Cold => "cold",
            Self::Strain => "strain",
            Self::Rest => "rest",
        }
    }
}

/// `Heat: Pell fails, Stamina 7 → 6; four pass`.
fn ebb_and_flow(ordeals: &[&Ordeal]) -> String {
    let mut causes = BTreeSet::new();
    let mut passers = Vec::new();
    let mut changed = Vec::new();
    for ordeal in ordeals {
        for incident in &ordeal.incidents {
            let cause = match incident.what {
                Occurrence::Passed(Climate::Heat(_)) | Occurrence::Failed(Climate::Heat(_)) => {
                    Cause::Heat
                }
                Occurrence::Passed(Climate::Cold(_)) | Occurrence::Failed(Climate::Cold(_)) => {
                    Cause::Cold
                }
                Occurrence::Rested => Cause::Rest,
                Occurrence::Other(_) | Occurrence::Harm(_) => Cause::Strain,
            };
            causes.insert(cause);
        }
        let only_passed = ordeal
            .incidents
            .iter()
            .all(|incident| matches!(incident.what, Occurrence::Passed(_)));
        if only_passed {
            passers.push(&ordeal.name)
        } else {
            changed.push(*ordeal)
        }
    }
    if causes.is_empty() {
        return String::new();
    }

    let mut clauses = changes(&changed);
    match passers[..] {
        [] => {}
        [only] => clauses.push(format!("{only} passes")),
        _ if changed.is_empty() => clauses.push(format!("all {} pass", spelt_out(passers.len()))),
        _ => clauses.push(format!("{} pass", spelt_out(passers.len()))),
    }
    let causes = crate::wording::capitalized(&list(causes.into_iter().map(Cause::word), "and"));
    format!("{causes}: {}", join(clauses, "; "))
}

fn changes(ordeals: &[&Ordeal]) -> Vec<String> {
    if let [only] = ordeals {
        let [before, after] = only.stamina;
        let failures = only
            .incidents
            .iter()
            .filter(|incident| matches!(incident.what, Occurrence::Failed(_)));
        let verb = match failures.count() {
            0 => "'s".into(),
            1 => " fails,".into(),
            several => format!(" fails {several} times,"),
        };
        let stamina = if before == after {
            format!("back at {after}")
        } else {
            format!("{before} → {after}")
        };
        return vec![format!("{}{verb} Stamina {stamina}", only.name)];
    }

    let mut clauses = Vec::new();
    for (order, words) in [
        (std::cmp::Ordering::Less, "lose Stamina"),
        (std::cmp::Ordering::Greater, "regain Stamina"),
    ] {
        let alike: Vec<_> = ordeals
            .iter()
            .filter(|ordeal| ordeal.after().cmp(&ordeal.before()) == order)
            .collect();
        if alike.len() > MOST_NAMED {
            clauses.push(format!("{} {words}", spelt_out(alike.len())));
        } else if !alike.is_empty() {
            let each = alike
                .iter()
                .map(|ordeal| format!("{} {} → {}", ordeal.name, ordeal.before(), ordeal.after()));
            clauses.push(join(each, ", "));
        }
    }
    let level: Vec<_> = ordeals
        .iter()
        .filter(|ordeal| ordeal.before() == ordeal.after())
        .collect();
    match level[..] {
        [] => {}
        [only] => clauses.push(format!("{} recovers", only.name)),
        _ => clauses.push(format!("{} recover", spelt_out(level.len()))),
    }
    clauses
}
