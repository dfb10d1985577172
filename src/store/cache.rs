//! Results that are slow to work out, kept in a campaign's `.cache` folder.
//!
//! It can be deleted at any time. A file that is missing, damaged or out of date is made again, and
//! one that cannot be written is done without.

use std::{fs, io, path::Path};

use serde::{Serialize, de::DeserializeOwned};

use crate::refusal::Result;

const FOLDER: &str = ".cache";

/// What `work` gives. `source` is a checksum of everything that it depends on.
pub fn kept<T: Serialize + DeserializeOwned>(
    campaign: &Path,
    name: &str,
    source: u32,
    work: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let folder = campaign.join(FOLDER);
    // A link that came with someone else's campaign is neither read nor written through.
    if folder.is_symlink() || folder.join(name).is_symlink() {
        return work();
    }
    if let Some(value) = read(&folder.join(name), source) {
        return Ok(value);
    }
    let value = work()?;
    write(&folder, name, source, &value).ok();
    Ok(value)
}

/// A later version may work the same thing out another way.
fn seal(json: &str, source: u32) -> String {
    format!(
        "{} {source:08x} {:08x}",
        env!("CARGO_PKG_VERSION"),
        crc32fast::hash(json.as_bytes())
    )
}

fn read<T: DeserializeOwned>(path: &Path, source: u32) -> Option<T> {
    let text = fs::read_to_string(path).ok()?;
    let (found, json) = text.split_once('\n')?;
    if found != seal(json, source) {
        return None;
    }
    serde_json::from_str(json).ok()
}

fn write(folder: &Path, name: &str, source: u32, value: &impl Serialize) -> io::Result<()> {
    if fs::create_dir(folder).is_ok() {
        fs::write(folder.join(".gitignore"), "*\n")?;
    }
    let json = serde_json::to_string(value)?;
    fs::write(
        folder.join(name),
        format!("{}\n{json}", seal(&json, source)),
    )
}
