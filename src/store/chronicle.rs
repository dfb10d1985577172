//! Everything that stands in a campaign's history, read once for search, review and export.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::de::DeserializeOwned;

use super::{
    Entry,
    entry::Part,
    pair::{self, Pair},
};
use crate::{
    base::{Refusal, Result, lookup, refuse, value::whole},
    campaign::{
        Campaign, CharacterId,
        report::{Kind, Report, Sample, Tally},
    },
    rules::{Duration, when::When},
};

#[derive(Debug, Default)]
pub struct Chronicle {
    folder: PathBuf,
    /// Oldest first, without what was undone.
    pub entries: Vec<Entry>,
    /// For each report: its entry, its place there, and its text in lower case.
    index: Vec<(usize, usize, String)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Every word must occur.
    pub words: String,
    pub who: Option<CharacterId>,
    pub kind: Option<Kind>,
    pub session: Option<u16>,
}

/// One part of every entry, with its number. The pairs are shared between the machine's cores.
fn read_all<T: DeserializeOwned + Send>(folder: &Path, part: Part) -> Result<Vec<(u64, T)>> {
    let read = |bases: &[u64]| -> Result<Vec<_>> {
        let mut parts = Vec::new();
        for base in bases {
            let pair = Pair::read(folder, *base)?;
            for n in base + 1..=pair.last() {
                parts.push((n, pair.part(n, part)?));
            }
        }
        Ok(parts)
    };
    let (bases, threads) = (pair::bases(folder), std::thread::available_parallelism().map_or(1, usize::from));
    std::thread::scope(|scope| {
        let readers: Vec<_> = bases
            .chunks(bases.len().div_ceil(threads).max(1))
            .map(|bases| scope.spawn(|| read(bases)))
            .collect();
        let mut parts = Vec::new();
        for reader in readers {
            parts.append(&mut reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(parts)
    })
}

impl Chronicle {
    pub fn read(folder: &Path) -> Result<Self> {
        // Walking back, each entry's position names the one that stands at that point.
        let (mut entries, mut wanted) = (Vec::new(), None);
        for (n, entry) in read_all::<Entry>(folder, Part::Entry)?.into_iter().rev() {
            let top = wanted.filter(|top| *top <= n).unwrap_or(entry.position().undo);
            wanted = (top < n).then_some(top);
            if top == n {
                entries.push(entry);
            }
        }
        entries.reverse();
        let reports = entries.iter().enumerate().flat_map(|(at, entry)| {
            entry
                .reports
                .iter()
                .enumerate()
                .map(move |(place, report)| (at, place, report.text.to_lowercase()))
        });
        Ok(Self { folder: folder.into(), index: reports.collect(), entries })
    }

    /// The places of the matching reports, oldest first, for [`Self::report`].
    pub fn search(&self, filter: &Filter) -> Vec<usize> {
        let words = filter.words.to_lowercase();
        let finders: Vec<_> = words.split_whitespace().map(memchr::memmem::Finder::new).collect();
        let matches = |place: &usize| {
            let (entry, report) = self.report(*place);
            filter.session.is_none_or(|session| entry.session == session)
                && filter.kind.is_none_or(|kind| report.is(kind))
                && filter.who.is_none_or(|who| report.who.contains(&who))
                && finders.iter().all(|finder| finder.find(self.index[*place].2.as_bytes()).is_some())
        };
        (0..self.index.len()).filter(matches).collect()
    }

    pub fn report(&self, place: usize) -> (&Entry, &Report) {
        let (at, place, _) = self.index[place];
        (&self.entries[at], &self.entries[at].reports[place])
    }

    /// The last standing entry of a moment: `now`, `start`, an entry's number, `session 3`, a
    /// mark's name, or a date. A date with no time means the end of that Day.
    pub fn moment(&self, text: &str, present: &Campaign) -> Result<u64> {
        let text = text.trim().trim_matches('"');
        let last =
            |met: &dyn Fn(&Entry) -> bool| self.entries.iter().rfind(|entry| met(entry)).map(|entry| entry.n);
        let marked = |entry: &Entry| {
            entry.reports.iter().any(|it| it.kind == Kind::Mark && lookup::same(&it.text, text))
        };
        let found = match (text.to_lowercase().as_str(), last(&marked)) {
            (_, Some(n)) => Some(n),
            ("now", _) => last(&|_| true).or(Some(0)),
            ("start", _) => Some(self.entries.first().map_or(0, |entry| entry.n - 1)),
            (lower, _) => {
                match (lower.strip_prefix("session"), lower.strip_prefix('#').map(str::parse::<u64>)) {
                    (Some(number), _) => {
                        whole(number, 1, 9_999).map(|session: u16| last(&|entry| entry.session == session))?
                    }
                    (_, Some(Ok(n))) => last(&|entry| entry.n == n),
                    _ => {
                        let unknown = |_| {
                            Refusal::new(
                                format!("there is no moment {text:?}"),
                                "give a mark's name, `session 2`, a date, #entry, start or now",
                            )
                        };
                        let when = When::parse(text).map_err(unknown)?;
                        let at = when.before(present.now, present.rules.month_start)?
                            + if when.has_time() { Duration::ZERO } else { Duration::DAY - Duration(1) };
                        last(&|entry| entry.at <= at)
                    }
                }
            }
        };
        found.map_or_else(
            || refuse(format!("nothing in the history matches {text:?}"), "`log` shows what is there"),
            Ok,
        )
    }

    /// Each character's Tests.
    pub fn tallies(&self) -> BTreeMap<CharacterId, Tally> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for report in self.entries.iter().flat_map(|entry| &entry.reports) {
            report
                .tests
                .iter()
                .filter_map(|test| Some((test.who?, &test.roll)))
                .for_each(|(who, roll)| tallies.entry(who).or_default().add(roll));
            report
                .tally
                .iter()
                .zip(&report.who)
                .for_each(|(tally, who)| tallies.entry(*who).or_default().merge(tally));
        }
        tallies
    }

    /// The points of the charts, in game time. Where the clock was set back, the later telling wins.
    pub fn samples(&self, present: &Campaign) -> Result<Vec<Sample>> {
        let stands = |n: &u64| self.entries.binary_search_by_key(n, |entry| entry.n).is_ok();
        let all =
            read_all::<Vec<Sample>>(&self.folder, Part::Samples)?.into_iter().filter(|(n, _)| stands(n));
        let mut samples = Vec::<Sample>::new();
        for sample in all.flat_map(|(_, samples)| samples).chain([Sample::of(present)]) {
            samples.truncate(samples.partition_point(|earlier| earlier.at <= sample.at));
            samples.push(sample);
        }
        Ok(samples)
    }
}
