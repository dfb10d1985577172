//! Formats for other programs: CSV, RON for one character, Markdown and JSON.

pub(crate) mod html;
pub mod json;
pub mod markdown;
pub(crate) mod recap;
pub(crate) mod roster;
pub(crate) mod sheet_file;
pub(crate) mod tables;
pub(crate) mod vault;

use std::path::Path;

use crate::{
    campaign::{Campaign, Event, Table, event::TownEvent},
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

/// What importing a file would do, and any remarks about the file. A folder or `.md` is cards, `.ron` is one character, and
/// anything else a roster.
pub fn import(path: &Path, campaign: &Campaign) -> Result<(Event, Vec<String>)> {
    if path.is_dir()
        || path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("md"))
    {
        return Ok((
            Event::Town(TownEvent::ImportCards(vault::read(path, campaign)?)),
            Vec::new(),
        ));
    }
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

/// A table that the file does not name is named for the file.
pub fn read_tables(path: &Path) -> Result<Vec<Table>> {
    let text = decode(&read_limited(path, MAX_MEGABYTES)?);
    tables::read(
        &text,
        &path.file_stem().unwrap_or_default().to_string_lossy(),
    )
    .map_err(|refusal| refusal.at(path.display()))
}
