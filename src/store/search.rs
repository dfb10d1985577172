//! Finding reports in the history: for the log, the search, a card's mentions and the ledger.

use std::sync::Arc;

use super::{
    Entry, Excerpt, Store,
    journal::Journal,
    skim::{Clue, Skim},
};
use crate::{
    campaign::{
        CharacterId, Corrections, RecordId,
        report::{Detail, Kind, Report},
    },
    input::lookup,
    refusal::Result,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Every word must occur.
    pub words: String,
    pub who: Option<CharacterId>,
    pub kind: Option<Kind>,
    pub session: Option<u16>,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Topic {
    #[default]
    Any,
    Payments,
    /// What happened to a record in play, as against edits of it.
    MentionsOf(RecordId),
}

/// One report, in its entry.
#[derive(Clone, Debug)]
pub struct Finding {
    pub entry: Arc<Entry>,
    index: usize,
}

impl Finding {
    pub fn report(&self) -> &Report {
        &self.entry.reports[self.index]
    }
}

/// A filter, made ready for many lines.
pub struct Matcher {
    filter: Filter,
    words: Vec<Clue>,
    /// Each is in any line that can match.
    clues: Vec<Clue>,
}

impl Matcher {
    pub fn new(filter: &Filter) -> Self {
        let mut clues = Vec::new();
        match filter.kind {
            // The first is saved by leaving the kind out, and any roll can be the second.
            None | Some(Kind::Roll | Kind::Mishap) => {}
            Some(kind) => clues.push(Clue::new(&format!("kind:{kind:?}"))),
        }
        if filter.topic == Topic::Payments {
            clues.push(Clue::new("Paid("));
        }
        let words = lookup::folded(&filter.words);
        Self {
            filter: filter.clone(),
            words: words.split_whitespace().map(Clue::new).collect(),
            clues,
        }
    }

    pub fn matches(&self, entry: &Entry, report: &Report) -> bool {
        let Filter {
            who,
            kind,
            session,
            topic,
            ..
        } = self.filter;
        let is_on_topic = match topic {
            Topic::Any => true,
            Topic::Payments => {
                !report.is_struck() && matches!(report.detail, Some(Detail::Paid(_)))
            }
            Topic::MentionsOf(id) => {
                let is_play = !report.is_struck()
                    && !report.routine
                    && report.detail != Some(Detail::CardEdited);
                is_play && report.concerns().any(|other| other == id)
            }
        };
        is_on_topic
            && session.is_none_or(|session| entry.session == session)
            && kind.is_none_or(|kind| report.is(kind))
            && who.is_none_or(|who| report.who.contains(&who))
            && self.has_words(&report.text)
    }

    fn has_words(&self, text: &str) -> bool {
        if self.words.is_empty() {
            return true;
        }
        let text = lookup::folded(text);
        self.words.iter().all(|word| word.is_in(text.as_bytes()))
    }

    fn may_match(&self, line: Skim) -> bool {
        let Filter {
            who,
            session,
            topic,
            ..
        } = self.filter;
        let record = match topic {
            Topic::MentionsOf(id) => Some(id),
            _ => who.map(CharacterId::any),
        };
        self.clues.iter().all(|clue| line.has(clue))
            && session.is_none_or(|session| line.session() == session)
            && record.is_none_or(|id| line.may_concern(id))
            && line.may_say(&self.words)
    }

    /// The entries with a matching report.
    fn pick(
        &self,
        journal: &Journal,
        standing: &[u64],
        corrections: &Corrections,
    ) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for &n in standing {
            // An amendment's words are not in the line.
            if corrections.entries.contains_key(&n) || self.may_match(journal.skim(n)?) {
                let mut entry = journal.read_entry(n)?;
                corrections.apply(n, &mut entry.reports);
                if entry
                    .reports
                    .iter()
                    .any(|report| self.matches(&entry, report))
                {
                    entries.push(entry);
                }
            }
        }
        Ok(entries)
    }
}

impl Store {
    pub fn search(
        &self,
        filter: &Filter,
    ) -> impl Iterator<Item = Result<Excerpt<Finding>>> + use<'_> {
        let matcher = Arc::new(Matcher::new(filter));
        let picker = Arc::clone(&matcher);
        let corrections = &self.campaign.corrections;
        let parts = self.scan(0, move |journal, standing| {
            picker.pick(journal, standing, corrections)
        });
        parts.map(move |part| {
            let Excerpt {
                items: entries,
                gaps,
            } = part?;
            let mut items = Vec::new();
            for mut entry in entries {
                self.conceal(&mut entry);
                let entry = Arc::new(entry);
                for (index, report) in entry.reports.iter().enumerate().rev() {
                    if matcher.matches(&entry, report) {
                        items.push(Finding {
                            entry: Arc::clone(&entry),
                            index,
                        });
                    }
                }
            }
            Ok(Excerpt { items, gaps })
        })
    }

    /// The reports of some entries that may have a part in a story.
    pub fn narrative(&self, first: u64, last: u64) -> impl Iterator<Item = Result<Excerpt<Entry>>> {
        // A line with none of these has nothing that `Report::may_be_story` would take.
        let mut clues = Vec::from(Kind::ALWAYS_TOLD.map(Clue::of_kind));
        clues.extend([",told:", "Harm(", "Wounded("].map(Clue::new));
        let corrections = &self.campaign.corrections;
        let parts = self.scan(first.saturating_sub(1), move |journal, standing| {
            let mut entries = Vec::new();
            for &n in standing {
                let line = journal.skim(n)?;
                let may_matter = line.is_format_1()
                    || corrections.entries.contains_key(&n)
                    || clues.iter().any(|clue| line.has(clue));
                if may_matter && n <= last {
                    let mut entry = journal.read_entry(n)?;
                    corrections.apply(n, &mut entry.reports);
                    entry.reports.retain(Report::may_be_story);
                    if !entry.reports.is_empty() {
                        entries.push(entry);
                    }
                }
            }
            Ok(entries)
        });
        parts.map(|part| {
            let mut part = part?;
            for entry in &mut part.items {
                self.conceal(entry);
            }
            Ok(part)
        })
    }
}
