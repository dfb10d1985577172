//! Everything that stands in a campaign's history, read once for search, review and export.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    thread,
};

use memchr::memmem::Finder;

use super::{
    Access, Entry, Gap, Store,
    entry::Part,
    files,
    journal::Journal,
    snapshot,
    survey::{Reach, Survey},
};
use crate::{
    campaign::{
        Campaign, CharacterId,
        report::{Kind, Report, Tally},
        sample::Sample,
    },
    input::{lookup, value::whole},
    refusal::{Refusal, Result, refuse},
    rules::{Duration, Instant, when::When},
};

#[derive(Debug, Default)]
pub struct Chronicle {
    folder: PathBuf,
    /// Of the pairs on the line of play.
    bases: Vec<u64>,
    /// Oldest first, without what was undone.
    pub entries: Vec<Entry>,
    /// Whoever shows the entries must show these too.
    pub gaps: Vec<Gap>,
    index: Vec<Indexed>,
}

#[derive(Debug)]
struct Indexed {
    /// Places among the entries, and among that entry's reports.
    entry: usize,
    report: usize,
    folded: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Every word must occur.
    pub words: String,
    pub who: Option<CharacterId>,
    pub kind: Option<Kind>,
    pub session: Option<u16>,
}

impl Filter {
    /// A test of an entry's report, given with its text [folded](lookup::folded).
    pub fn matcher(&self) -> impl Fn(&Entry, &Report, &str) -> bool {
        let finders: Vec<_> = lookup::folded(&self.words)
            .split_whitespace()
            .map(|word| Finder::new(word).into_owned())
            .collect();
        move |entry, report, text| {
            self.session.is_none_or(|session| entry.session == session)
                && self.kind.is_none_or(|kind| report.is(kind))
                && self.who.is_none_or(|who| report.who.contains(&who))
                && finders
                    .iter()
                    .all(|finder| finder.find(text.as_bytes()).is_some())
        }
    }
}

/// `work` for each pair's base, in order.
pub(super) fn map_on_all_cores<T: Send>(
    bases: &[u64],
    work: impl Fn(u64) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let work_through = |share: &[u64]| share.iter().copied().map(&work).collect::<Result<Vec<_>>>();
    thread::scope(|scope| {
        let shares = bases.chunks(bases.len().div_ceil(cores).max(1));
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(|| work_through(share)))
            .collect();
        let mut results = Vec::new();
        for worker in workers {
            results.extend(
                worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
            );
        }
        Ok(results)
    })
}

impl Chronicle {
    pub fn read(folder: &Path) -> Result<Self> {
        let store = Store::open(folder, Access::Read)?;
        let mut chronicle = Self {
            folder: folder.into(),
            ..Self::default()
        };
        chronicle.survey()?;
        let mut entries = standing(chronicle.read_each(|journal, n| journal.read_entry(n))?);
        for (entry_place, entry) in entries.iter_mut().enumerate() {
            store.bring_up_to_date(entry);
            for (report_place, report) in entry.reports.iter().enumerate() {
                chronicle.index.push(Indexed {
                    entry: entry_place,
                    report: report_place,
                    folded: lookup::folded(&report.text),
                });
            }
        }
        Ok(Self {
            entries,
            ..chronicle
        })
    }

    fn survey(&mut self) -> Result<()> {
        let found = snapshot::read(&self.folder.join(files::SNAPSHOT))?;
        let survey = Survey::of(&self.folder, &found, Reach::WHOLE)?;
        self.bases = survey.pairs.iter().map(|pair| pair.base()).collect();
        self.gaps = survey.gaps();
        Ok(())
    }

    /// Something of every line of the journals, oldest first.
    fn read_each<T: Send>(
        &self,
        read: impl Fn(&Journal, u64) -> Result<T> + Sync,
    ) -> Result<impl DoubleEndedIterator<Item = T>> {
        let journals = map_on_all_cores(&self.bases, |base| {
            let journal = Journal::read(&files::journal_path(&self.folder, base), base)?;
            journal
                .numbers(0, u64::MAX)
                .map(|n| read(&journal, n))
                .collect::<Result<Vec<_>>>()
        })?;
        Ok(journals.into_iter().flatten())
    }

    /// The places of the matching reports, oldest first, for [`Self::report`].
    pub fn search(&self, filter: &Filter) -> Vec<usize> {
        let matches = filter.matcher();
        let is_found = |place: &usize| {
            let (entry, report) = self.report(*place);
            matches(entry, report, &self.index[*place].folded)
        };
        (0..self.index.len()).filter(is_found).collect()
    }

    pub fn report(&self, place: usize) -> (&Entry, &Report) {
        let indexed = &self.index[place];
        let entry = &self.entries[indexed.entry];
        (entry, &entry.reports[indexed.report])
    }

    fn last_where(&self, is_met: impl Fn(&Entry) -> bool) -> Option<u64> {
        self.entries
            .iter()
            .rfind(|entry| is_met(entry))
            .map(|entry| entry.n)
    }

    /// The last standing entry of a moment: `now`, `start`, an entry's number, `session 3`, a
    /// mark's name, or a date. A date with no time means the end of that Day.
    pub fn moment(&self, text: &str, present: &Campaign) -> Result<u64> {
        let text = text.trim().trim_matches('"');
        let is_the_mark =
            |report: &Report| report.kind == Kind::Mark && lookup::alike(&report.text, text);
        if let Some(n) = self.last_where(|entry| entry.reports.iter().any(is_the_mark)) {
            return Ok(n);
        }
        let lower = text.to_lowercase();
        let found = if lower == "now" {
            Some(self.entries.last().map_or(0, |entry| entry.n))
        } else if lower == "start" {
            Some(self.entries.first().map_or(0, |entry| entry.n - 1))
        } else if let Some(number) = lower.strip_prefix("session") {
            let session: u16 = whole(number, 1, 9_999)?;
            self.last_where(|entry| entry.session == session)
        } else if let Some(Ok(n)) = lower.strip_prefix('#').map(str::parse::<u64>) {
            self.last_where(|entry| entry.n == n)
        } else {
            let end = end_of(text, present)?;
            self.last_where(|entry| entry.at <= end)
        };
        found.ok_or_else(|| {
            Refusal::new(
                format!("nothing in the history matches {text:?}"),
                "`log` shows what is there",
            )
        })
    }

    /// Each character's Tests, without those that were struck.
    pub fn tallies(&self) -> BTreeMap<CharacterId, Tally> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for report in self
            .entries
            .iter()
            .flat_map(|entry| &entry.reports)
            .filter(|report| !report.is_struck())
        {
            for test in &report.tests {
                if let Some(who) = test.who {
                    tallies.entry(who).or_default().add(&test.roll);
                }
            }
            if let Some(tally) = &report.tally
                && let Some(who) = report.who.first()
            {
                tallies.entry(*who).or_default().merge(tally);
            }
        }
        tallies
    }

    /// The points of the charts, in game time. Where the clock was set back, the later telling wins.
    pub fn samples(&self, present: &Campaign) -> Result<Vec<Sample>> {
        let all = self.read_each(|journal, n| {
            match self.entries.binary_search_by_key(&n, |entry| entry.n) {
                Ok(_) => journal.part::<Vec<Sample>>(n, Part::Samples),
                Err(_) => Ok(Vec::new()),
            }
        })?;
        let mut samples = Vec::<Sample>::new();
        for sample in all.flatten().chain([Sample::of(present)]) {
            samples.truncate(samples.partition_point(|earlier| earlier.at <= sample.at));
            samples.push(sample);
        }
        Ok(samples)
    }
}

/// Those that were not undone. Walking back, each entry's position names the next that stands.
fn standing(all: impl DoubleEndedIterator<Item = Entry>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut next = u64::MAX;
    for entry in all.rev() {
        if entry.n > next {
            continue;
        }
        next = entry.position().undo;
        if next == entry.n {
            entries.push(entry);
        }
    }
    entries.reverse();
    entries
}

fn end_of(date: &str, present: &Campaign) -> Result<Instant> {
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
