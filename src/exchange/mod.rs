//! Formats for other programs: CSV, RON for one character, Markdown and JSON.

pub mod json;
pub mod markdown;
pub mod recap;
pub mod roster;
pub mod sheet_file;

use std::path::Path;

use crate::{
    campaign::{Campaign, Event},
    refusal::{Refusal, Result},
    store::read_limited,
};

const MAX_MEGABYTES: u64 = 8;

/// A text file in whatever encoding it was saved, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    // With no region to favour, a few accents in Windows-1252 are taken for a Baltic encoding.
    let encoding = detector.guess(Some(b"fr"), true);
    let (text, ..) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// What importing a file would do, and any remarks about the file. `.ron` is one character, and
/// anything else a roster.
pub fn import(path: &Path, campaign: &Campaign) -> Result<(Event, Vec<String>)> {
    let text = decode(&read_limited(path, MAX_MEGABYTES)?);
    let extension = path.extension().unwrap_or_default();
    let in_file = |refusal: Refusal| refusal.at(path.display());
    if extension.eq_ignore_ascii_case("ron") {
        let character = sheet_file::read(&text, campaign).map_err(in_file)?;
        Ok((Event::Import(vec![(character, None)]), Vec::new()))
    } else {
        let (rows, remarks) = roster::read(&text, campaign).map_err(in_file)?;
        Ok((Event::Import(rows), remarks))
    }
}
