//! What the clock did, Day by Day: each cause, its result, and Stamina before and after.

use std::{collections::BTreeMap, rc::Rc};

use crate::{
    campaign::{
        ordeal::{Incident, Occurrence},
        report::{Detail, Kind, Report},
    },
    pages::{Page, Tone},
    refusal::Result,
    rules::{Duration, Instant, exposure::Climate},
    store::{Entry, Store, outline::Outline},
    wording::{capitalized, list},
};

/// One row of a Day.
struct Row {
    at: Instant,
    who: String,
    stamina: String,
    what: String,
}

#[derive(Default)]
struct Day {
    rows: Vec<Row>,
    /// Those who pass a Test share a row.
    passes: Vec<(Instant, Climate, Vec<String>)>,
}

/// By the start of each.
#[derive(Default)]
struct Days(BTreeMap<Instant, Day>);

impl Days {
    fn add_entry(&mut self, entry: &Entry) {
        for report in &entry.reports {
            if let Some(ordeal) = report.ordeal() {
                for incident in &ordeal.incidents {
                    self.0
                        .entry(incident.at.day_ended())
                        .or_default()
                        .add(&ordeal.name, incident);
                }
            } else if !is_summary(report)
                && !report.is_bookkeeping()
                && !retells_an_attack(report, entry)
            {
                let day = if entry.is_advance() {
                    report.at.unwrap_or(entry.at).day_ended()
                } else {
                    entry.day_of(report)
                };
                self.0.entry(day).or_default().rows.push(Row {
                    at: report.at.unwrap_or(entry.at),
                    who: String::new(),
                    stamina: String::new(),
                    what: if report.kind == Kind::Death {
                        report.story().unwrap_or(&report.text).into()
                    } else {
                        report.shown()
                    },
                });
            }
        }
    }
}

/// An attack that shows a foe's dice is told again without them, for the players.
fn retells_an_attack(report: &Report, entry: &Entry) -> bool {
    let is_attack = |report: &Report| matches!(report.detail, Some(Detail::Attacked(_)));
    report.kind == Kind::Scene && entry.reports.iter().any(is_attack)
}

/// It is about an advance as a whole.
fn is_summary(report: &Report) -> bool {
    report.kind == Kind::Stop || matches!(report.detail, Some(Detail::Advanced | Detail::Consumed))
}

impl Day {
    fn add(&mut self, name: &str, incident: &Incident) {
        let what = match &incident.what {
            Occurrence::Passed(climate) => return self.add_pass(name, incident.at, *climate),
            Occurrence::Failed(climate) => format!("{climate}: fails a Stamina Test"),
            Occurrence::Rested => "Rest".into(),
            Occurrence::Other(phrase) | Occurrence::Harm(phrase) => capitalized(phrase),
        };
        let [before, after] = incident.stamina;
        let stamina = if before == after {
            before.to_string()
        } else {
            format!("{before} → {after}")
        };
        self.rows.push(Row {
            at: incident.at,
            who: name.into(),
            stamina,
            what,
        });
    }

    fn add_pass(&mut self, name: &str, at: Instant, climate: Climate) {
        match self
            .passes
            .iter_mut()
            .find(|(time, known, _)| *time == at && *known == climate)
        {
            Some((.., names)) => names.push(name.into()),
            None => self.passes.push((at, climate, vec![name.into()])),
        }
    }

    fn write(mut self, start: Instant, page: &mut Page) {
        for (at, climate, names) in self.passes {
            let verb = if names.len() == 1 { "passes" } else { "pass" };
            let what = format!("{climate}: {} {verb}", list(names, "and"));
            self.rows.push(Row {
                at,
                who: String::new(),
                stamina: String::new(),
                what,
            });
        }
        // What happened to one character comes before what it led to.
        self.rows.sort_by_key(|row| (row.at, row.who.is_empty()));
        let cells = |row: Row| {
            [
                row.at.floor(Duration::MINUTE).seen_from(start),
                row.who,
                row.stamina,
                row.what,
            ]
        };
        page.table(
            ["When", "Who", "Stamina", "What"],
            self.rows.into_iter().map(cells),
        );
    }
}

/// Adds an advance to a page: each Day, and then what it came to.
pub fn add_advance(entry: &Entry, page: &mut Page) {
    let mut days = Days::default();
    days.add_entry(entry);
    for (start, day) in days.0 {
        page.heading(start.with_year());
        day.write(start, page);
    }

    page.heading("In all");
    for report in entry
        .reports
        .iter()
        .filter(|report| is_summary(report) || report.ordeal().is_some())
    {
        page.text(report.shown());
    }
    warn_if_cut_short(entry, page);
}

fn warn_if_cut_short(entry: &Entry, page: &mut Page) {
    if entry
        .reports
        .iter()
        .filter_map(Report::ordeal)
        .any(|ordeal| ordeal.is_cut_short)
    {
        let text = format!(
            "#{} was too long to keep every Test of its later Days. The charts have each Day's Stamina.",
            entry.n
        );
        page.toned(Tone::Quiet, text);
    }
}

/// All that happened on the Day that begins at `start`, whichever entries hold it.
pub fn day(store: &Store, outline: &Outline, start: Instant) -> Result<Page> {
    let end = start + Duration::DAY;
    let mut page = Page::new(start.written(store.campaign().rules.month_start));
    let mut days = Days::default();
    let mut entries = Vec::new();
    let mut before = None;
    for point in &outline.points {
        let runs_through =
            point.is_advance && before.is_some_and(|before| before <= end) && point.at > start;
        if runs_through || point.at.floor(Duration::DAY) == start {
            let mut entry = Rc::unwrap_or_clone(store.original_entry(point.n)?);
            store.bring_up_to_date(&mut entry);
            days.add_entry(&entry);
            // One that began at midnight has only the end of this Day in it.
            if before.is_none_or(|before| before < end) {
                entries.push(entry);
            }
        }
        before = Some(point.at);
    }

    match days.0.remove(&start) {
        Some(day) => day.write(start, &mut page),
        None => page.toned(Tone::Quiet, "The log has nothing for this Day."),
    }
    for entry in entries
        .iter()
        .filter(|entry| entry.is_advance() && entry.at > end)
    {
        page.toned(
            Tone::Quiet,
            format!("#{} ran on from here to {}.", entry.n, entry.at.brief()),
        );
        warn_if_cut_short(entry, &mut page);
    }
    Ok(page)
}
