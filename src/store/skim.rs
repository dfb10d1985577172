//! Looks at an entry's line without parsing it, which is some fifty times as quick.
//!
//! A question that begins `may` can say yes wrongly, and never says no wrongly. Whatever it lets
//! through is parsed and asked again.

use std::sync::LazyLock;

use memchr::memmem::{self, Finder};

use super::{Move, entry::number_after};
use crate::{
    campaign::{RecordId, report::Kind},
    input::{lookup, value::Value},
    rules::Instant,
};

/// The fields before the reports end within so many bytes, if what was typed is as short as `undo`.
const HEAD: usize = 192;

struct Labels {
    at: Clue,
    session: Clue,
    step: Clue,
    undoing: Clue,
}

static LABELS: LazyLock<Labels> = LazyLock::new(|| Labels {
    at: Clue::new(",at:\""),
    session: Clue::new(",session:"),
    step: Clue::new(",step:"),
    undoing: Clue::new("do\",step:"),
});

/// The first of a line's three parts, as it is on the disk.
#[derive(Clone, Copy)]
pub struct Skim<'a> {
    entry: &'a [u8],
    /// The clock took a sample, as it does in any advance that ends a Shift.
    pub has_samples: bool,
}

/// Bytes to look for in many lines.
pub struct Clue(Finder<'static>);

impl Clue {
    pub fn new(text: &str) -> Self {
        Self(Finder::new(text).into_owned())
    }

    pub fn of_kind(kind: Kind) -> Self {
        Self::new(&format!("kind:{kind:?}"))
    }

    pub fn is_in(&self, text: &[u8]) -> bool {
        self.0.find(text).is_some()
    }
}

impl<'a> Skim<'a> {
    pub fn new(entry: &'a [u8], has_samples: bool) -> Self {
        Self { entry, has_samples }
    }

    pub fn has(self, clue: &Clue) -> bool {
        clue.is_in(self.entry)
    }

    /// `words` are [folded](lookup::folded). An escape could stand inside any of them.
    pub fn may_say(self, words: &[Clue]) -> bool {
        if words.is_empty() || memchr::memchr(b'\\', self.entry).is_some() {
            return true;
        }
        let text = lookup::folded(&encoding_rs::UTF_8.decode_without_bom_handling(self.entry).0);
        words.iter().all(|word| word.is_in(text.as_bytes()))
    }

    /// Whether any of its lists of ids has this one.
    pub fn may_concern(self, id: RecordId) -> bool {
        let digits = id.0.to_string();
        memmem::find_iter(self.entry, &digits).any(|start| {
            let before = self.entry[..start].last();
            let after = self.entry.get(start + digits.len());
            matches!(before, Some(b'[' | b'(' | b',')) && matches!(after, Some(b']' | b')' | b','))
        })
    }

    /// What follows a label near the start of the line.  Ours come before any of a user's text, in which quotes are escaped.
    fn after(self, label: &Clue) -> Option<&'a [u8]> {
        let head = &self.entry[..self.entry.len().min(HEAD)];
        Some(&self.entry[label.0.find(head)? + label.0.needle().len()..])
    }

    /// Up to the first `end`.
    fn value(self, label: &Clue, end: u8) -> Option<&'a str> {
        let rest = self.after(label)?;
        str::from_utf8(&rest[..rest.iter().position(|byte| *byte == end)?]).ok()
    }

    /// None if only a parser can say.
    pub fn step(self) -> Option<Move> {
        if self.after(&LABELS.step).is_none() {
            return Some(Move::Do);
        }
        let mut rest = self.after(&LABELS.undoing)?;
        if let Some(of) = number_after(b"Undo(of:", &mut rest) {
            return Some(Move::Undo {
                of,
                undo: number_after(b",undo:", &mut rest)?,
            });
        }
        Some(Move::Redo {
            of: number_after(b"Redo(of:", &mut rest)?,
            redo: number_after(b",redo:", &mut rest)?,
        })
    }

    pub fn session(self) -> u16 {
        self.value(&LABELS.session, b',')
            .and_then(|number| number.parse().ok())
            .unwrap_or(0)
    }

    /// Most entries share the time of the one before, which is `known`.
    pub fn time(self, known: &mut (&'a str, Instant)) -> Instant {
        let text = self.value(&LABELS.at, b'"').unwrap_or_default();
        if known.0 != text {
            *known = (text, Instant::read(text).unwrap_or_default());
        }
        known.1
    }

    /// Format 1 says nothing of what an entry follows.
    pub fn is_format_1(self) -> bool {
        !self
            .entry
            .iter()
            .skip_while(|byte| **byte != b',')
            .take(9)
            .eq(b",follows:")
    }
}
