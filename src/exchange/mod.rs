//! Formats for other programs: CSV, RON for one character, Markdown and JSON.

pub mod json;
pub mod markdown;
pub mod recap;
pub mod roster;
pub mod sheet_file;

use std::path::Path;

use crate::{
    campaign::{Campaign, Event},
    refusal::Result,
    store::read_limited,
};

const MAX_MEGABYTES: u64 = 8;

/// A text file in whatever encoding it was saved.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    detector.guess(None, true).decode(bytes).0.into_owned()
}

/// What importing a file would do, and any remarks about the file. `.ron` is one character, and
/// anything else a roster.
pub fn import(path: &Path, campaign: &Campaign) -> Result<(Event, Vec<String>)> {
    let text = decode(&read_limited(path, MAX_MEGABYTES)?);
    let read = match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("ron") => {
            sheet_file::read(&text, campaign).map(|it| (vec![(it, None)], Vec::new()))
        }
        _ => roster::read(&text, campaign),
    };
    read.map(|(characters, remarks)| (Event::Import(characters), remarks))
        .map_err(|refusal| refusal.at(path.display()))
}
