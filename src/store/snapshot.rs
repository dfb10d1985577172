//! The format of `campaign.ron` and of checkpoints.

use std::path::Path;

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::files::read_limited;
use crate::{
    campaign::Campaign,
    refusal::{Refusal, Result, refuse},
};

pub const FORMAT: u32 = 2;
const SEAL: &str = "// seal ";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot<C = Campaign> {
    format: u32,
    /// The entry that this state follows.
    pub entry: u64,
    /// Where that entry's pair begins, which saves listing the history.
    #[serde(default)]
    pub pair: u64,
    pub campaign: C,
}

pub enum Found {
    Missing,
    /// Not whole RON, and why.
    Damaged(String),
    /// With the checksum of the journal line that it was sealed to. An edit garbles that number.
    Sound(Box<Snapshot>, Option<u32>),
}

pub(super) fn compact(value: &impl Serialize) -> Result<String> {
    ron::to_string(value).map_err(unwritable)
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> ron::error::SpannedResult<T> {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .from_str(text)
}

fn unwritable(error: ron::Error) -> Refusal {
    Refusal::new(
        format!("the campaign cannot be written as RON: {error}"),
        "report this as a bug",
    )
}

pub fn checkpoint(campaign: &Campaign, entry: u64) -> Result<String> {
    compact(&Snapshot {
        format: FORMAT,
        entry,
        pair: entry,
        campaign,
    })
    .map(|text| text + "\n")
}

/// The last line seals the text to its journal entry, so that an untouched file needs no replay.
pub fn pretty(campaign: &Campaign, entry: u64, pair: u64, checksum: u32) -> Result<String> {
    let config = PrettyConfig::new()
        .new_line("\n")
        .indentor("  ")
        .depth_limit(4);
    let text = ron::ser::to_string_pretty(
        &Snapshot {
            format: FORMAT,
            entry,
            pair,
            campaign,
        },
        config,
    )
    .map_err(unwritable)?
        + "\n";
    Ok(format!(
        "{text}{SEAL}{:08x}\n",
        crc32fast::hash(text.as_bytes()) ^ checksum
    ))
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

fn not_newer(path: &Path, format: u32) -> Result<()> {
    if format > FORMAT {
        return refuse(
            format!(
                "{} was saved by a newer veyrath, in format {format}",
                path.display()
            ),
            "upgrade to open it",
        );
    }
    Ok(())
}

/// Refuses only a newer format. Any other fault is for [`read`] to find.
pub fn check_version(path: &Path) -> Result<()> {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    parse(&text).map_or(Ok(()), |version: Version| not_newer(path, version.format))
}

/// A newer format, and a whole file with a mistake in it, are refused: neither is damage.
pub fn read(path: &Path) -> Result<Found> {
    if !path.exists() {
        return Ok(Found::Missing);
    }
    let bytes = read_limited(path, 64)?;
    let (text, _, garbled) = encoding_rs::UTF_8.decode(&bytes);
    let parsed = parse::<Snapshot>(&text);
    let place = |error: &ron::error::SpannedError| {
        format!(
            "line {}, column {}: {}",
            error.span.start.line, error.span.start.col, error.code
        )
    };
    let format = match parsed
        .as_ref()
        .map(|it| it.format)
        .or_else(|_| parse(&text).map(|it: Version| it.format))
    {
        Ok(format) => format,
        Err(error) => return Ok(Found::Damaged(place(&error))),
    };
    let name = path.display();
    not_newer(path, format)?;
    let remedy = "correct it, or delete the file to rebuild it from the history";
    if garbled {
        return refuse(format!("{name} is not UTF-8"), remedy);
    }
    let snapshot =
        parsed.map_err(|error| Refusal::new(format!("{name}, {}", place(&error)), remedy))?;

    snapshot
        .campaign
        .check()
        .map_err(|refusal| refusal.at(name))?;
    let sealed_to = text.rsplit_once(SEAL).and_then(|(body, seal)| {
        Some(u32::from_str_radix(seal.trim(), 16).ok()? ^ crc32fast::hash(body.as_bytes()))
    });
    Ok(Found::Sound(snapshot.into(), sealed_to))
}
