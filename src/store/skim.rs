//! Looks at an entry's line without parsing it, which is some fifty times as quick.
//!
//! A question that begins `may` can say yes wrongly, and never says no wrongly. Whatever it lets
//! through is parsed and asked again.

use memchr::memmem::{self, Finder};

use crate::{
    campaign::RecordId,
    input::{lookup, value::Value},
    rules::Instant,
};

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

    pub fn is_in(&self, text: &[u8]) -> bool {
        self.0.find(text).is_some()
    }
}

impl<'a> Skim<'a> {
    /// `body` is a whole line without its checksum.
    pub fn of(body: &'a [u8]) -> Self {
        let end = memchr::memchr(b'\t', body).unwrap_or(body.len());
        Self {
            entry: &body[..end],
            has_samples: !body.ends_with(b"[]"),
        }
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

    /// The value of one of the fields before `did`, none of which has a comma in it.
    fn field(self, label: &[u8]) -> Option<&'a str> {
        let fields = self.entry.split(|byte| *byte == b',');
        let value = fields
            .take_while(|field| !field.starts_with(b"did:"))
            .find_map(|field| field.strip_prefix(label))?;
        Some(str::from_utf8(value).ok()?.trim_matches(['"', ')']))
    }

    pub fn session(self) -> u16 {
        self.field(b"session:")
            .and_then(|number| number.parse().ok())
            .unwrap_or(0)
    }

    /// Most entries share the time of the one before, which is `known`.
    pub fn time(self, known: &mut (&'a str, Instant)) -> Instant {
        let text = self.field(b"at:").unwrap_or_default();
        if known.0 != text {
            *known = (text, Instant::read(text).unwrap_or_default());
        }
        known.1
    }

    /// Format 1 says nothing of what an entry follows.
    pub fn is_format_1(self) -> bool {
        self.field(b"follows:").is_none()
    }
}
