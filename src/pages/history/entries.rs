//! The journal's reports, as one entry or as the log.

use crate::{
    campaign::report::{Kind, Report},
    pages::{Page, Tone},
    store::{Entry, Excerpt, Gap, search::Finding},
};

/// Whether the dice of the Tests that the clock rolled are listed.
#[derive(Clone, Copy, PartialEq)]
pub enum Rolls {
    Folded,
    Shown,
}

pub fn tone(report: &Report) -> Tone {
    if report.is(Kind::Mishap) {
        return Tone::Warning;
    }
    match report.kind {
        Kind::Stop | Kind::Death => Tone::Warning,
        Kind::Session | Kind::Mark => Tone::Heading,
        Kind::Sheet | Kind::Orders | Kind::Rules | Kind::History => Tone::Quiet,
        _ => Tone::Plain,
    }
}

pub fn entry(entry: &Entry, rolls: Rolls) -> Page {
    let command = entry.did.lines().next().unwrap_or_default();
    let mut page = Page::new(format!("#{} · {} · {command}", entry.n, entry.at.brief()));
    if rolls == Rolls::Shown && entry.reports.iter().any(|report| report.ordeal().is_some()) {
        super::days::add_advance(entry, &mut page);
        add_clock_dice(entry, &mut page);
        return page;
    }
    for report in &entry.reports {
        page.toned(tone(report), report.shown());
        if rolls == Rolls::Shown || report.kind != Kind::Survival {
            for test in &report.tests {
                page.toned(Tone::Quiet, format!("  {}", test.line()));
            }
        }
    }
    let mut all_prompts = entry.reports.iter().map(Report::prompts);
    if let Some(prompts) = all_prompts.find(|prompts| !prompts.is_empty()) {
        page.toned(Tone::Quiet, "Name the consequence with `mishap`. Perhaps:");
        for prompt in prompts {
            page.bullet(prompt);
        }
    }
    page
}

fn add_clock_dice(entry: &Entry, page: &mut Page) {
    if entry.reports.iter().any(|report| !report.tests.is_empty()) {
        page.heading("The dice");
    }
    for report in &entry.reports {
        for test in &report.tests {
            page.fact(
                report.ordeal().map_or("", |ordeal| &ordeal.name),
                test.line(),
            );
        }
    }
}

pub fn log(found: &Excerpt<Finding>, rolls: Rolls) -> Page {
    let mut page = Page::default();
    for finding in found.items.iter().rev() {
        let report = finding.report();
        let mut text = report.shown();
        if rolls == Rolls::Shown {
            for test in &report.tests {
                text += &format!("\n  {}", test.line());
            }
        }
        page.fact(
            format!("#{} {}", finding.entry.n, finding.entry.at.brief()),
            text,
        );
    }
    with_gaps(page, &found.gaps)
}

/// A page that was made from the history, saying what that lacks.
pub fn with_gaps(mut page: Page, gaps: &[Gap]) -> Page {
    for gap in gaps {
        page.toned(Tone::Warning, gap.to_string());
    }
    page
}
