//! Looks over a campaign's files, writing nothing: which make up the line of play to go on with,
//! and what is wrong.

use std::path::Path;

use super::{
    files::{Contents, Piece, SaveFile},
    history::{ENTRIES_PER_PAIR, History},
    journal::Journal,
    lineage::{Gap, Kinship, Trail},
    pair::Pair,
    snapshot::{self, Found, Snapshot},
};
use crate::refusal::Result;

/// How far back a survey reads.
#[derive(Clone, Copy)]
pub enum Reach {
    /// About a megabyte, so that a long history opens as quickly as a short one.
    Recent,
    Whole,
}

pub struct Survey<'a> {
    folder: &'a Path,
    /// Of the line, oldest first, as far back as was read.
    pub pairs: Vec<Pair>,
    /// Nothing older is left to read.
    is_whole: bool,
    /// Files with steps or states that are not on the line.
    pub strays: Vec<SaveFile>,
    pub drafts: Vec<std::path::PathBuf>,
    /// `campaign.ron`, if it is sound and on the line.
    pub snapshot: Option<&'a Snapshot>,
}

impl<'a> Survey<'a> {
    pub fn of(folder: &'a Path, found: &'a Found, reach: Reach) -> Result<Self> {
        let Contents {
            bases,
            copies,
            drafts,
        } = Contents::of(folder);
        let mut survey = Self {
            folder,
            pairs: Vec::new(),
            is_whole: true,
            strays: Vec::new(),
            drafts,
            snapshot: found.sound(),
        };
        if let Some(anchor) = survey.anchor(&bases)? {
            let (earlier, later) =
                bases.split_at(bases.partition_point(|base| *base <= anchor.base()));
            survey.pairs.push(anchor);
            survey.follow_back(&earlier[..earlier.len() - 1], reach)?;
            survey.follow_on(later)?;
            survey.judge_snapshot();
            survey.judge_copies(copies)?;
        }
        let mismatched = survey.pairs.iter().filter(|pair| pair.is_mismatched());
        survey
            .strays
            .extend(mismatched.map(|pair| SaveFile::of(Piece::Checkpoint(pair.base()), folder)));
        Ok(survey)
    }

    /// A pair that is surely on the line: the snapshot's own, or else the newest with a checkpoint.
    fn anchor(&self, bases: &[u64]) -> Result<Option<Pair>> {
        if let Some(Snapshot { trail, .. }) = self.snapshot {
            for base in bases
                .iter()
                .rev()
                .filter(|base| **base <= trail.entry)
                .take(2)
            {
                let pair = Pair::read(self.folder, *base)?;
                if is_on_line(trail, &pair) {
                    return Ok(Some(pair));
                }
            }
        }
        for base in bases.iter().rev() {
            let pair = Pair::read(self.folder, *base)?;
            if pair.has_checkpoint() || Some(base) == bases.first() {
                return Ok(Some(pair));
            }
        }
        Ok(None)
    }

    fn follow_back(&mut self, bases: &[u64], reach: Reach) -> Result<()> {
        let mut size = 0;
        for base in bases.iter().rev() {
            let Some(next) = self.pairs.last() else { break };
            size += next.size;
            let is_far_enough = matches!(reach, Reach::Recent) && size > 1 << 20;
            if is_far_enough && next.has_checkpoint() {
                self.is_whole = false;
                break;
            }
            let pair = Pair::read(self.folder, *base)?;
            if pair.leads_to(next) {
                self.pairs.push(pair);
                continue;
            }
            let ancestry = next.ancestry();
            let keeps_checkpoint = pair
                .checkpoint
                .as_ref()
                .is_some_and(|trail| ancestry.kinship(|n| trail.checksum(n)) == Kinship::Same);
            self.disown(&pair, keeps_checkpoint);
        }
        self.pairs.reverse();
        Ok(())
    }

    /// A later pair is on the line only if it begins exactly where the line ends.
    fn follow_on(&mut self, bases: &[u64]) -> Result<()> {
        for base in bases {
            let pair = Pair::read(self.folder, *base)?;
            let Some(end) = self.pairs.last() else { break };
            let follows = |trail: &Trail| {
                end.last() == *base && trail.kinship(|n| end.checksum(n)) != Kinship::Other
            };
            if follows(&pair.ancestry()) {
                self.pairs.push(pair);
            } else {
                let keeps_checkpoint = pair
                    .checkpoint
                    .as_ref()
                    .is_some_and(|trail| trail.tip().is_some() && follows(trail));
                self.disown(&pair, keeps_checkpoint);
            }
        }
        Ok(())
    }

    fn disown(&mut self, pair: &Pair, keeps_checkpoint: bool) {
        let mut files = vec![SaveFile::of(Piece::Journal(pair.base()), self.folder)];
        if !keeps_checkpoint {
            files.push(SaveFile::of(Piece::Checkpoint(pair.base()), self.folder));
        }
        self.strays
            .extend(files.into_iter().filter(|file| file.path.exists()));
    }

    fn judge_snapshot(&mut self) {
        let Some(Snapshot { trail, .. }) = self.snapshot else {
            return;
        };
        let pair = self.pairs.iter().rfind(|pair| pair.base() <= trail.entry);
        if !pair.is_some_and(|pair| is_on_line(trail, pair)) {
            self.snapshot = None;
            self.strays.push(SaveFile::of(Piece::Snapshot, self.folder));
        }
    }

    /// A copy of something that the line already has is left where it lies.
    fn judge_copies(&mut self, copies: Vec<SaveFile>) -> Result<()> {
        let Some(newest) = self.pairs.last().filter(|_| !copies.is_empty()) else {
            return Ok(());
        };
        let history = History::up_to(self.folder, newest.base())?;
        for copy in copies {
            let trail = match copy.piece {
                Piece::Journal(base) => {
                    let pair = Pair {
                        journal: Journal::read(&copy.path, base)?,
                        ..Pair::default()
                    };
                    pair.trail_to(pair.last())
                }
                Piece::Checkpoint(_) | Piece::Snapshot => match snapshot::read(&copy.path) {
                    Ok(Found::Sound(snapshot)) => snapshot.trail,
                    _ => continue,
                },
            };
            if trail.entry > history.last()
                || trail.kinship(|n| history.checksum(n)) == Kinship::Other
            {
                self.strays.push(copy);
            }
        }
        Ok(())
    }

    /// The entry that a pair's journal should reach, by what comes after it.
    pub fn expected_end(&self, index: usize) -> u64 {
        let pair = &self.pairs[index];
        let end = match self.pairs.get(index + 1) {
            Some(next) if next.base() - pair.base() <= ENTRIES_PER_PAIR => next.base(),
            Some(_) => 0,
            None => self.snapshot.map_or(0, |snapshot| snapshot.trail.entry),
        };
        end.max(pair.last())
    }

    pub fn gaps(&self) -> Vec<Gap> {
        let mut gaps = Vec::new();
        let mut reached = self.is_whole.then_some(0);
        for pair in &self.pairs {
            if let Some(reached) = reached
                && reached < pair.base()
            {
                gaps.push(Gap(reached + 1..=pair.base()));
            }
            gaps.extend(pair.journal.gaps());
            reached = Some(pair.last());
        }
        gaps.extend(self.missing_end());
        gaps.sort_by_key(|gap| *gap.0.start());
        gaps
    }

    /// What `campaign.ron` is ahead of the journal by.
    pub fn missing_end(&self) -> Option<Gap> {
        let reached = self.pairs.last().map_or(0, Pair::last);
        let entry = self.snapshot?.trail.entry;
        (reached < entry).then(|| Gap(reached + 1..=entry))
    }
}

/// A state that names no entries is taken at its word, as format 1 has to be.
fn is_on_line(trail: &Trail, pair: &Pair) -> bool {
    match trail.kinship(|n| pair.checksum(n)) {
        Kinship::Same => true,
        Kinship::Other => false,
        Kinship::Unknown => {
            trail.tip().is_none()
                || (pair.checksum(pair.last()).is_none()
                    && trail.entry - pair.base() <= ENTRIES_PER_PAIR)
        }
    }
}
