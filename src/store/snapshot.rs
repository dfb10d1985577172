//! The format of `campaign.ron` and of checkpoints.
//!
//! The last line of each is a seal: a checksum of the text mixed with that of the entry that it
//! follows, and then its [`Trail`]. So an untouched file needs no replay.

use std::path::Path;

use ron::{error::SpannedError, extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    files,
    lineage::{Trail, UNKNOWN},
};
use crate::{
    campaign::Campaign,
    refusal::{Refusal, Result, refuse},
};

pub const FORMAT: u32 = 2;
pub const MAX_MEGABYTES: u64 = 64;
const SEAL: &str = "// seal ";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved<C> {
    format: u32,
    /// The entry that this state follows.
    entry: u64,
    /// The checkpoint before that entry.
    #[serde(default)]
    pair: u64,
    campaign: C,
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

pub struct Snapshot {
    pub campaign: Campaign,
    pub trail: Trail,
    /// The checksum of the entry that it was sealed to. An edit garbles that number.
    pub sealed_to: Option<u32>,
}

pub enum Found {
    Missing,
    /// Cut short, and where.
    Damaged(String),
    Sound(Box<Snapshot>),
}

impl Found {
    pub fn sound(&self) -> Option<&Snapshot> {
        match self {
            Self::Sound(snapshot) => Some(snapshot),
            _ => None,
        }
    }
}

struct Seal {
    sealed_to: u32,
    checksums: Vec<u32>,
}

impl Seal {
    fn of(text: &str) -> Option<Self> {
        let (body, line) = text.rsplit_once(SEAL)?;
        let mut numbers = line
            .split_whitespace()
            .map_while(|word| u32::from_str_radix(word, 16).ok());
        // Git may have changed the line endings.
        let mut hasher = crc32fast::Hasher::new();
        for piece in body.split('\r') {
            hasher.update(piece.as_bytes());
        }
        let sealed_to = numbers.next()? ^ hasher.finalize();
        Some(Self {
            sealed_to,
            checksums: numbers.collect(),
        })
    }
}

fn sealed(body: &str, trail: &Trail) -> String {
    let mut text = format!("{body}\n");
    let seal = crc32fast::hash(text.as_bytes()) ^ trail.tip().unwrap_or(UNKNOWN);
    text += &format!("{SEAL}{seal:08x}");
    for checksum in &trail.checksums {
        text += &format!(" {checksum:08x}");
    }
    text + "\n"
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

/// Stands in for a state. A campaign's first entry follows this.
pub fn fingerprint(state: &Campaign) -> Result<u32> {
    compact(state).map(|text| crc32fast::hash(text.as_bytes()))
}

pub fn checkpoint(campaign: &Campaign, trail: &Trail) -> Result<String> {
    Ok(sealed(
        &compact(&Saved {
            format: FORMAT,
            entry: trail.entry,
            pair: trail.entry,
            campaign,
        })?,
        trail,
    ))
}

pub fn pretty(campaign: &Campaign, pair: u64, trail: &Trail) -> Result<String> {
    let config = PrettyConfig::new()
        .new_line("\n")
        .indentor("  ")
        .depth_limit(4);
    let saved = Saved {
        format: FORMAT,
        entry: trail.entry,
        pair,
        campaign,
    };
    Ok(sealed(
        &ron::ser::to_string_pretty(&saved, config).map_err(unwritable)?,
        trail,
    ))
}

fn refuse_if_newer(path: &Path, format: u32) -> Result<()> {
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

/// What led to a checkpoint, or None if it is damaged. One with a good seal need not be parsed.
pub fn checkpoint_trail(path: &Path, bytes: &[u8], base: u64) -> Result<Option<Trail>> {
    let Ok(text) = str::from_utf8(bytes) else {
        return Ok(None);
    };
    let mut trail = Trail {
        entry: base,
        checksums: Vec::new(),
    };
    if text.starts_with(&format!("(format:{FORMAT},entry:{base},")) {
        let Some(seal) = Seal::of(text) else {
            return Ok(None);
        };
        trail.checksums = seal.checksums;
        return Ok((seal.sealed_to == trail.tip().unwrap_or(UNKNOWN)).then_some(trail));
    }
    let Ok(Version { format }) = parse(text) else {
        return Ok(None);
    };
    refuse_if_newer(path, format)?;
    let is_whole = parse::<Saved<Campaign>>(text).is_ok_and(|saved| saved.entry == base);
    Ok(is_whole.then_some(trail))
}

fn place(error: &SpannedError) -> String {
    format!(
        "line {}, column {}: {}",
        error.span.start.line, error.span.start.col, error.code
    )
}

/// A newer format, and a whole file with a mistake in it, are refused: neither is damage.
pub fn read(path: &Path) -> Result<Found> {
    const REMEDY: &str = "correct it, or delete the file to rebuild it from the history";
    let Some(bytes) = files::read_piece(path, MAX_MEGABYTES)? else {
        return Ok(Found::Missing);
    };
    let (text, _, garbled) = encoding_rs::UTF_8.decode(&bytes);
    let seal = Seal::of(&text);
    let saved = match parse::<Saved<Campaign>>(&text) {
        Ok(saved) => saved,
        Err(error) => {
            match parse(&text) {
                Ok(Version { format }) => refuse_if_newer(path, format)?,
                Err(error) if seal.is_none() => return Ok(Found::Damaged(place(&error))),
                Err(_) => {}
            }
            return refuse(format!("{}, {}", path.display(), place(&error)), REMEDY);
        }
    };
    refuse_if_newer(path, saved.format)?;
    if garbled {
        return refuse(format!("{} is not UTF-8", path.display()), REMEDY);
    }
    saved
        .campaign
        .check()
        .map_err(|refusal| refusal.at(path.display()))?;
    let sealed_to = seal.as_ref().map(|seal| seal.sealed_to);
    let trail = Trail {
        entry: saved.entry,
        checksums: seal.map(|seal| seal.checksums).unwrap_or_default(),
    };
    Ok(Found::Sound(
        Snapshot {
            campaign: saved.campaign,
            trail,
            sealed_to,
        }
        .into(),
    ))
}
