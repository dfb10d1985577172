//! Pages about the past: one entry, the log, a comparison, dice statistics and charts.

use super::sparkline;
use crate::{
    campaign::{
        Campaign, CharacterId, GroupId,
        compare::{Difference, compare},
        report::{Kind, Report},
        sample::Sample,
    },
    pages::{Page, Tone},
    rules::{Duration, Instant, Quantity},
    store::{Entry, chronicle::Chronicle},
    wording::percent,
};

/// Whether the dice of the Tests that the clock rolled are listed.
#[derive(Clone, Copy, PartialEq)]
pub enum Rolls {
    Folded,
    Shown,
}

pub fn tone(report: &Report) -> Tone {
    match report.kind {
        _ if report.is(Kind::Mishap) => Tone::Warning,
        Kind::Stop | Kind::Death => Tone::Warning,
        Kind::Session | Kind::Mark => Tone::Heading,
        Kind::Sheet | Kind::Orders | Kind::Rules | Kind::History => Tone::Quiet,
        _ => Tone::Plain,
    }
}

pub fn entry(entry: &Entry, rolls: Rolls) -> Page {
    let mut page = Page::new(format!(
        "#{} · {} · {}",
        entry.n,
        entry.at.brief(),
        entry.did.lines().next().unwrap_or_default()
    ));
    for report in &entry.reports {
        page.toned(tone(report), report.shown());
        if rolls == Rolls::Shown || report.kind != Kind::Survival {
            report
                .tests
                .iter()
                .for_each(|test| page.toned(Tone::Quiet, format!("  {}", test.line())));
        }
    }
    if let Some(prompts) = entry
        .reports
        .iter()
        .map(Report::prompts)
        .find(|prompts| !prompts.is_empty())
    {
        page.toned(Tone::Quiet, "Name the consequence with `mishap`. Perhaps:");
        prompts.iter().for_each(|prompt| page.bullet(prompt));
    }
    page
}

pub fn log<'a>(found: impl Iterator<Item = (&'a Entry, &'a Report)>, rolls: Rolls) -> Page {
    let mut page = Page::default();
    for (entry, report) in found {
        let rolls = report
            .tests
            .iter()
            .filter(|_| rolls == Rolls::Shown)
            .map(|test| format!("\n  {}", test.line()));
        page.fact(
            format!("#{} {}", entry.n, entry.at.brief()),
            report.shown() + &rolls.collect::<String>(),
        );
    }
    page
}

pub fn comparison(old: &Campaign, new: &Campaign) -> Page {
    let mut page = Page::new(format!("From {} to {}", old.now.brief(), new.now.brief()));
    let is_clock = |it: &Difference| {
        [
            "rest",
            "exposure",
            "today",
            "marched",
            "pending",
            "journey remainder",
        ]
        .iter()
        .any(|clock| it.field.starts_with(clock))
    };
    let (clocks, rest): (Vec<_>, Vec<_>) = compare(old, new).into_iter().partition(is_clock);
    if clocks.is_empty() && rest.is_empty() {
        page.text("Nothing differs.");
    }
    let row = |it: Difference| [it.subject, it.field, format!("{} → {}", it.old, it.new)];
    page.table(["What", "Field", "Change"], rest.into_iter().map(row));
    page.table(
        ["What", "Running count", "Change"],
        clocks.into_iter().map(row),
    );
    page
}

pub fn statistics(chronicle: &Chronicle, campaign: &Campaign) -> Page {
    let (mut page, tallies) = (Page::new("Dice"), chronicle.tallies());
    let rows = campaign.roster().filter_map(|it| {
        let tally = tallies.get(&it.id).filter(|tally| tally.rolls > 0)?;
        let expected = tally.expected as f64 / 1e6;
        let passed = format!(
            "{} ({})",
            tally.passed,
            percent(f64::from(tally.passed) / f64::from(tally.rolls))
        );
        Some([
            it.name().into(),
            tally.rolls.to_string(),
            passed,
            format!("{expected:.1}"),
            format!("{:+.1}", f64::from(tally.passed) - expected),
            tally.mishaps.to_string(),
        ])
    });
    page.table(
        ["Who", "Tests", "Passed", "Expected", "Luck", "Mishaps"],
        rows,
    );
    if page.blocks.is_empty() {
        page.text("Nobody has made a Test yet.");
    }
    page
}

/// A value over game time. It holds from each point until the next. None is plenty.
pub type Series = Vec<(Instant, Option<f64>)>;

pub fn value_at(series: &Series, at: Instant) -> Option<f64> {
    series[..series.partition_point(|(when, _)| *when <= at)]
        .last()?
        .1
}

pub fn highest(series: &Series) -> f64 {
    series
        .iter()
        .filter_map(|(_, value)| *value)
        .fold(0.0, f64::max)
}

pub const VITALS: [&str; 3] = ["Stamina", "END", "SUP"];
pub const STORES: [&str; 2] = ["Water, L", "Food, kg"];

/// In the order of [`VITALS`].
pub fn vitals(samples: &[Sample], who: CharacterId) -> [Series; 3] {
    let points = || {
        samples
            .iter()
            .filter_map(|sample| Some((sample.at, sample.vitals.iter().find(|it| it.0 == who)?)))
    };
    [0, 1, 2].map(|gauge| {
        points()
            .map(|(at, (_, stamina, end, sup))| (at, Some((*[stamina, end, sup][gauge]).into())))
            .collect()
    })
}

/// In the order of [`STORES`].
pub fn stores(samples: &[Sample], group: GroupId) -> [Series; 2] {
    let points = || {
        samples
            .iter()
            .filter_map(|sample| Some((sample.at, sample.stores.iter().find(|it| it.0 == group)?)))
    };
    [
        points()
            .map(|(at, (_, water, _))| (at, water.map(|it| it.rounded().thousands())))
            .collect(),
        points()
            .map(|(at, (.., food))| (at, food.map(|it| it.rounded().thousands())))
            .collect(),
    ]
}

pub fn charts(samples: &[Sample], campaign: &Campaign) -> Page {
    const WIDTH: usize = 48;
    let from = samples.first().map_or(campaign.now, |sample| sample.at);
    let mut page = Page::new(format!("From {} to {}", from.brief(), campaign.now.brief()));
    let moments: Vec<_> = (0..WIDTH as i64)
        .map(|n| from + Duration((campaign.now - from).0 * n / (WIDTH as i64 - 1)))
        .collect();
    let row = |name: &str, gauge: &str, series: &Series| {
        let (last, top) = (
            series.last()?.1,
            Some(highest(series)).filter(|top| *top > 0.0)?,
        );
        let line = moments.iter().map(|at| {
            value_at(series, *at).map_or(" ".into(), |value| sparkline(std::iter::once(value), top))
        });
        Some([
            name.into(),
            gauge.into(),
            last.map_or("plenty".into(), |last| format!("{last} of {top}")),
            line.collect(),
        ])
    };
    let people = campaign.roster().flat_map(|it| {
        VITALS
            .into_iter()
            .zip(vitals(samples, it.id))
            .map(move |chart| (it.name(), chart))
    });
    let groups = campaign.groups.iter().flat_map(|it| {
        STORES
            .into_iter()
            .zip(stores(samples, it.id))
            .map(move |chart| (it.name.as_str(), chart))
    });
    page.table(
        ["Who", "What", "Now", "Over time"],
        people
            .chain(groups)
            .filter_map(|(name, (gauge, series))| row(name, gauge, &series)),
    );
    page
}
