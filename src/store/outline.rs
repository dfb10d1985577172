//! Where each standing entry lies in game time and among the sessions, and moments by name.

use super::{Entry, Excerpt, Gap, Store, journal::Journal, skim::Clue};
use crate::{
    campaign::{
        Campaign,
        report::{Kind, Report},
    },
    input::{lookup, value::whole},
    refusal::{Refusal, Result, refuse},
    rules::{Duration, Instant, when::When},
};

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Oldest first.
    pub points: Vec<Point>,
    pub gaps: Vec<Gap>,
}

/// An entry that stands.
#[derive(Clone, Debug)]
pub struct Point {
    pub n: u64,
    /// Game time, after the entry.
    pub at: Instant,
    pub session: u16,
    /// The clock ran up to it, and was not just set.
    pub is_advance: bool,
    /// Kept only if it begins a journal, a session or a scene, or has a mark, a title or an arrival.
    pub entry: Option<Box<Entry>>,
}

impl Point {
    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.entry.iter().flat_map(|entry| &entry.reports)
    }
}

fn points(journal: &Journal, standing: &[u64], clues: &[Clue]) -> Result<Vec<Point>> {
    let mut points = Vec::<Point>::with_capacity(standing.len());
    let mut known_time = Default::default();
    let advanced = Clue::new("Some(Advanced)");
    for &n in standing.iter().rev() {
        let line = journal.skim(n)?;
        let session = line.session();
        let is_landmark = points.last().is_none_or(|before| before.session != session)
            || clues.iter().any(|clue| line.has(clue));
        points.push(Point {
            n,
            at: line.time(&mut known_time),
            session,
            is_advance: line.has_samples || line.has(&advanced),
            entry: if is_landmark {
                Some(journal.read_entry(n)?.into())
            } else {
                None
            },
        });
    }
    points.reverse();
    Ok(points)
}

impl Store {
    pub fn outline(&self) -> Result<Outline> {
        self.outline_until(|_| false)
    }

    /// It goes back at least as far as a point that is `far_enough`.
    pub fn outline_until(&self, far_enough: impl Fn(&Point) -> bool) -> Result<Outline> {
        let clues = ["kind:Session", "kind:Mark", "Some(At(", "SceneBegan"].map(Clue::new);
        let mut whole = Excerpt::default();
        for part in self.scan(0, |journal, standing| points(journal, standing, &clues)) {
            whole.add_earlier(part?);
            if whole.items.last().is_some_and(&far_enough) {
                break;
            }
        }
        whole.items.reverse();
        for entry in whole
            .items
            .iter_mut()
            .filter_map(|point| point.entry.as_mut())
        {
            self.bring_up_to_date(entry);
        }
        Ok(Outline {
            points: whole.items,
            gaps: whole.gaps,
        })
    }
}

impl Outline {
    /// The place of entry `n` or, if that does not stand, of the nearest before it.
    pub fn place_of(&self, n: u64) -> usize {
        self.points
            .partition_point(|point| point.n <= n)
            .saturating_sub(1)
    }

    fn last_where(&self, is_met: impl Fn(&Point) -> bool) -> Option<u64> {
        self.points
            .iter()
            .rfind(|point| is_met(point))
            .map(|point| point.n)
    }

    /// The latest advance that ran through `time`, or else the last entry by then.
    pub fn entry_at(&self, time: Instant) -> Option<u64> {
        let index = self.points.iter().rposition(|point| point.at <= time)?;
        match self.points.get(index + 1) {
            Some(next) if next.is_advance && self.points[index].at < time => Some(next.n),
            _ => Some(self.points[index].n),
        }
    }

    /// The last standing entry of a moment: `now`, `start`, an entry's number, `session 3`, a
    /// mark's name, or a date. A date with no time means the end of that Day.
    pub fn moment(&self, text: &str, present: &Campaign) -> Result<u64> {
        let text = text.trim().trim_matches('"');
        let is_the_mark =
            |report: &Report| report.kind == Kind::Mark && lookup::alike(&report.text, text);
        if let Some(n) = self.last_where(|point| point.reports().any(is_the_mark)) {
            return Ok(n);
        }

        let lower = text.to_lowercase();
        let found = if lower == "now" {
            Some(self.points.last().map_or(0, |point| point.n))
        } else if lower == "start" {
            Some(self.points.first().map_or(0, |point| point.n - 1))
        } else if let Some(number) = lower.strip_prefix("session") {
            let session: u16 = whole(number, 1, 9_999)?;
            self.last_where(|point| point.session == session)
        } else if let Some(Ok(n)) = lower.strip_prefix('#').map(str::parse::<u64>) {
            self.last_where(|point| point.n == n)
        } else {
            let end = end_of(text, present)?;
            self.last_where(|point| point.at <= end)
        };
        found.ok_or_else(|| {
            Refusal::new(
                format!("nothing in the history matches {text:?}"),
                "`log` shows what is there",
            )
        })
    }
}

/// The last instant of a date in the past.
pub fn end_of(date: &str, present: &Campaign) -> Result<Instant> {
    let Ok(when) = When::parse(date) else {
        return refuse(
            format!("there is no moment {date:?}"),
            "give a mark's name, `session 2`, a date, #entry, start or now",
        );
    };
    let start = when.before(present.now, present.rules.month_start)?;
    Ok(if when.has_time() {
        start
    } else {
        start + (Duration::DAY - Duration(1))
    })
}
