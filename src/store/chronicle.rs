//! Everything that stands in a campaign's history, read once for search, review and export.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::de::DeserializeOwned;

use super::{
    Entry,
    entry::Part,
    pair::{
        Pair, {self},
    },
};
use crate::{
    campaign::{
        Campaign, CharacterId,
        report::{Kind, Report, Tally},
        sample::Sample,
    },
    input::{lookup, value::whole},
    refusal::{Refusal, Result, refuse},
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

impl Filter {
    /// A test of an entry's report, given with its text in lower case.
    pub fn matcher(&self) -> impl Fn(&Entry, &Report, &str) -> bool {
        let finders: Vec<_> = self
            .words
            .to_lowercase()
            .split_whitespace()
            .map(|word| memchr::memmem::Finder::new(word).into_owned())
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

/// One part of every entry, with its number.
fn read_all<T: DeserializeOwned + Send>(
    folder: &Path,
    part: Part,
) -> Result<impl DoubleEndedIterator<Item = (u64, T)>> {
    let read = |base| {
        let pair = Pair::read(folder, base)?;
        (base + 1..=pair.last())
            .map(|n| Ok((n, pair.part(n, part)?)))
            .collect::<Result<Vec<_>>>()
    };
    Ok(pair::map_all(folder, read)?.into_iter().flatten())
}

impl Chronicle {
    pub fn read(folder: &Path) -> Result<Self> {
        // Walking back, each entry's position names the one that stands at that point.
        let (mut entries, mut wanted) = (Vec::new(), None);
        for (n, entry) in read_all::<Entry>(folder, Part::Entry)?.rev() {
            let top = wanted
                .filter(|top| *top <= n)
                .unwrap_or(entry.position().undo);
            wanted = (top < n).then_some(top);
            if top == n {
                entries.push(entry);
            }
        }
        entries.reverse();
        let store = super::Store::open(folder, super::Access::Read)?;
        for entry in &mut entries {
            super::format_1::upgrade(entry);
            store.history.conceal(entry, store.campaign());
        }
        let reports = entries.iter().enumerate().flat_map(|(at, entry)| {
            entry
                .reports
                .iter()
                .enumerate()
                .map(move |(place, report)| (at, place, report.text.to_lowercase()))
        });
        Ok(Self {
            folder: folder.into(),
            index: reports.collect(),
            entries,
        })
    }

    /// The places of the matching reports, oldest first, for [`Self::report`].
    pub fn search(&self, filter: &Filter) -> Vec<usize> {
        let matches = filter.matcher();
        let found = self
            .index
            .iter()
            .enumerate()
            .filter(|(_, (at, place, text))| {
                matches(&self.entries[*at], &self.entries[*at].reports[*place], text)
            });
        found.map(|(place, _)| place).collect()
    }

    pub fn report(&self, place: usize) -> (&Entry, &Report) {
        let (at, place, _) = self.index[place];
        (&self.entries[at], &self.entries[at].reports[place])
    }

    /// The last standing entry of a moment: `now`, `start`, an entry's number, `session 3`, a
    /// mark's name, or a date. A date with no time means the end of that Day.
    pub fn moment(&self, text: &str, present: &Campaign) -> Result<u64> {
        let text = text.trim().trim_matches('"');
        let last = |met: &dyn Fn(&Entry) -> bool| {
            self.entries
                .iter()
                .rfind(|entry| met(entry))
                .map(|entry| entry.n)
        };
        let marked = |entry: &Entry| {
            entry
                .reports
                .iter()
                .any(|it| it.kind == Kind::Mark && lookup::same(&it.text, text))
        };
        let found = match (text.to_lowercase().as_str(), last(&marked)) {
            (_, Some(n)) => Some(n),
            ("now", _) => last(&|_| true).or(Some(0)),
            ("start", _) => Some(self.entries.first().map_or(0, |entry| entry.n - 1)),
            (lower, _) => {
                match (
                    lower.strip_prefix("session"),
                    lower.strip_prefix('#').map(str::parse::<u64>),
                ) {
                    (Some(number), _) => whole(number, 1, 9_999)
                        .map(|session: u16| last(&|entry| entry.session == session))?,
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
                            + if when.has_time() {
                                Duration::ZERO
                            } else {
                                Duration::DAY - Duration(1)
                            };
                        last(&|entry| entry.at <= at)
                    }
                }
            }
        };
        found.map_or_else(
            || {
                refuse(
                    format!("nothing in the history matches {text:?}"),
                    "`log` shows what is there",
                )
            },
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
        let stands = |n: &u64| {
            self.entries
                .binary_search_by_key(n, |entry| entry.n)
                .is_ok()
        };
        let all = read_all::<Vec<Sample>>(&self.folder, Part::Samples)?.filter(|(n, _)| stands(n));
        let mut samples = Vec::<Sample>::new();
        for sample in all
            .flat_map(|(_, samples)| samples)
            .chain([Sample::of(present)])
        {
            samples.truncate(samples.partition_point(|earlier| earlier.at <= sample.at));
            samples.push(sample);
        }
        Ok(samples)
    }
}
