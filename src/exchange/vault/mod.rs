//! Cards as a folder of Markdown files with `[[links]]`, as Obsidian keeps them.
//!
//! A file has its fields as front matter, then a section for the players and one for the GM. Whatever
//! stands outside the players' section is the GM's, and whatever a file leaves out stays as it is.

mod sections;

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use self::sections::{GM, PLAYERS, guarded};
use super::decode;
use crate::{
    campaign::{
        Campaign, Card, CardKind, Record,
        audience::Audience,
        event::{CardChange, NewValue},
        fields::CARD,
        view::KnownNames,
    },
    input::{Keyword, Value, field::Edits, lookup},
    refusal::{OnFile, Refusal, Result, refuse},
    store::read_limited,
};

/// The field that says which card a file was written from, and how it read then.
const STAMP: &str = "veyrath: ";
const DEEPEST_FOLDER: usize = 16;

/// A file's name, and its text.
pub type File = (String, String);

pub fn write(campaign: &Campaign, audience: Audience) -> Vec<File> {
    let mut taken = HashSet::new();
    let mut files = Vec::new();
    let known_names = KnownNames::of(campaign, audience);
    for card in campaign
        .cards
        .iter()
        .filter(|card| audience.knows(card.id, campaign))
    {
        let options = sanitize_filename::Options {
            windows: true,
            truncate: false,
            replacement: "_",
        };
        let plain =
            sanitize_filename::sanitize_with_options(card.name.trim_start_matches('.'), options);
        let stems = [
            plain.clone(),
            format!("{plain} ({})", card.kind),
            format!("{plain} ({})", card.id),
        ];
        let stem = stems
            .into_iter()
            .find(|stem| !stem.is_empty() && taken.insert(lookup::folded(stem)))
            .unwrap_or_default();
        files.push((
            format!("{stem}.md"),
            file_text(card, &stem, campaign, audience, &known_names),
        ));
    }
    files
}

fn file_text(
    card: &Card,
    stem: &str,
    campaign: &Campaign,
    audience: Audience,
    known_names: &KnownNames,
) -> String {
    // JSON's quoting is also YAML's.
    let in_quotes = |text: &str| serde_json::Value::from(text).to_string();
    let mut fields = vec![format!("kind: {}", card.kind)];
    if stem != card.name {
        fields.push(format!("name: {}", in_quotes(&card.name)));
    }
    if let Some(place) = card.at.filter(|place| audience.knows(*place, campaign)) {
        fields.push(format!(
            "at: {}",
            in_quotes(&format!("[[{}]]", campaign.card_name(place)))
        ));
    }
    fields.push(format!("closed: {}", card.closed));
    let text = known_names.veiled(&card.text, |link| format!("[[{}]]", link.whole));
    let mut body = format!("{PLAYERS}\n\n{}\n", guarded(&text, true));
    if audience == Audience::Gm {
        fields.extend([
            format!("known: {}", card.known),
            format!("pinned: {}", card.pinned),
        ]);
        if let Some(clock) = campaign.clock_of(card.id) {
            fields.extend([
                format!("segments: {}", clock.segments),
                format!("filled: {}", clock.filled),
            ]);
            fields.extend(clock.every.map(|every| format!("every: {}", every.write())));
        }
        body += &format!("\n{GM}\n\n{}\n", guarded(&card.notes, false));
    }
    let file = |fields: &[String]| format!("---\n{}\n---\n\n{body}", fields.join("\n"));
    fields.push(format!(
        "{STAMP}{} {:08x}",
        origin(card, campaign),
        checksum(&file(&fields))
    ));
    file(&fields)
}

/// Whether some file of a folder has a GM's notes in it.
pub fn holds_notes(folder: &Path) -> Result<bool> {
    let mut paths = Vec::new();
    find_files(folder, 0, &mut paths)?;
    for path in paths {
        if sections::has_notes(&decode(&read_limited(&path, 1)?)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Tells this campaign's card from one with the same id in another.
fn origin(card: &Card, campaign: &Campaign) -> String {
    format!(
        "{:08x}-{}",
        crc32fast::hash(campaign.title.as_bytes()),
        card.id
    )
}

/// Of a file without its stamp.
fn checksum(file: &str) -> u32 {
    let lines = file.lines().filter(|line| !line.starts_with(STAMP));
    crc32fast::hash(crate::wording::join(lines, "\n").trim_end().as_bytes())
}

pub fn read(folder: &Path, campaign: &Campaign) -> Result<Vec<CardChange>> {
    let mut paths = Vec::new();
    find_files(folder, 0, &mut paths)?;
    if paths.is_empty() {
        return refuse(
            format!("{} holds no Markdown file", folder.display()),
            "give a folder of .md files",
        );
    }
    let mut cards: HashMap<String, Vec<&Card>> = HashMap::new();
    for card in campaign.cards.iter() {
        cards
            .entry(lookup::folded(&card.name))
            .or_default()
            .push(card);
    }

    let by_origin: HashMap<_, _> = campaign
        .cards
        .iter()
        .map(|card| (origin(card, campaign), card))
        .collect();

    let mut changes = Vec::new();
    let mut seen = HashMap::new();
    let stems: HashSet<_> = paths
        .iter()
        .map(|path| lookup::folded(&path.file_stem().unwrap_or_default().to_string_lossy()))
        .collect();
    for path in paths {
        let text = decode(&read_limited(&path, 1)?);
        let mut change = read_file(&path, &text).map_err(|refusal| refusal.at(path.display()))?;
        let name = lookup::folded(change.name.as_deref().unwrap_or_default());
        let stamp = text
            .lines()
            .find_map(|line| line.strip_prefix(STAMP)?.trim().split_once(' '));
        let by_name = Card::meant_among(cards.get(&name).map_or(&[], Vec::as_slice), change.kind);
        let stamped = stamp.and_then(|(origin, _)| by_origin.get(origin).copied());
        // A copy of a file has its stamp too, so a card follows a stamp only once its own name has no file.
        let was_renamed = |card: &&Card| {
            !stems.contains(&lookup::folded(&card.name))
                || by_name.is_some_and(|other| other.id == card.id)
        };
        let namesake = stamped.filter(was_renamed).or(by_name);

        let sum = checksum(&text);
        let is_as_written = stamp.is_some_and(|(_, written)| written == format!("{sum:08x}"));
        let is_old = |card: &Card| {
            card.imported == sum
                || (is_as_written && stamped.is_some_and(|stamped| stamped.id == card.id))
        };
        if namesake.is_some_and(is_old) {
            continue;
        }
        change.edits = change
            .edits
            .with("imported", move |card| card.imported = sum);
        change.card = namesake.map(|card| card.id);
        change.kind = change
            .kind
            .or(namesake.map(|card| card.kind))
            .or(kind_of_folder(&path))
            .or(Some(CardKind::Lore));
        if let Some(other) = seen.insert((name, change.kind.map(CardKind::word)), path.clone()) {
            return refuse(
                format!(
                    "{} and {} are the same card",
                    other.display(),
                    path.display()
                ),
                "rename one",
            );
        }
        changes.push(change);
    }
    Ok(changes)
}

/// In order of name. Hidden folders, such as Obsidian's own, are passed over.
fn find_files(path: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Result<()> {
    if path.is_dir() && depth < DEEPEST_FOLDER {
        let entries = fs::read_dir(path)
            .on("read", path)?
            .map(|entry| entry.map(|entry| entry.path()));
        let mut paths = entries
            .collect::<std::io::Result<Vec<_>>>()
            .on("read", path)?;
        paths.sort();
        for inner in paths.iter().filter(|inner| {
            !inner.is_symlink()
                && !inner
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .starts_with('.')
        }) {
            find_files(inner, depth + 1, found)?;
        }
    } else if path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("md"))
    {
        found.push(path.into());
    }
    if found.len() > Card::LIMIT {
        return refuse(
            format!("there are over {} files", Card::LIMIT),
            "import a smaller folder",
        );
    }
    Ok(())
}

fn kind_called(word: &str) -> Option<CardKind> {
    match word.to_lowercase().trim_end_matches('s') {
        "npc" | "people" | "character" => Some(CardKind::Person),
        "location" => Some(CardKind::Place),
        "quest" | "plot" => Some(CardKind::Thread),
        "organization" | "organisation" => Some(CardKind::Faction),
        word => CardKind::ALL
            .iter()
            .copied()
            .find(|kind| kind.word() == word),
    }
}

fn kind_of_folder(path: &Path) -> Option<CardKind> {
    kind_called(path.parent()?.file_name()?.to_str()?)
}

fn read_file(path: &Path, text: &str) -> Result<CardChange> {
    let (front, body) = match text.strip_prefix("---").and_then(|rest| {
        rest.trim_start_matches(' ')
            .strip_prefix('\n')?
            .split_once("\n---")
    }) {
        Some((front, body)) => (front, body.trim_start_matches('-')),
        None => ("", text),
    };
    let mut change = CardChange {
        name: Some(String::read(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        )?),
        ..CardChange::default()
    };
    let sections = sections::read(body);
    let mut texts = HashMap::new();
    texts.extend(sections.text.map(|text| ("text".to_owned(), text)));
    texts.extend(sections.notes.map(|notes| ("notes".to_owned(), notes)));
    for (field, line) in front.lines().zip(2..) {
        let Some((key, value)) = field.split_once(':') else {
            continue;
        };
        let value = serde_json::from_str(value)
            .unwrap_or_else(|_| value.trim().trim_matches('\'').to_owned());
        set_field(
            &mut change,
            &mut texts,
            &key.trim_end().to_lowercase(),
            value,
        )
        .map_err(|refusal: Refusal| refusal.at(format!("line {line}")))?;
    }
    change.edits = Edits::typed(CARD, |field| texts.get(field).map(String::as_str));
    change.edits.applied_to(&Card::default())?;
    Ok(change)
}

/// Keys that are not ours, such as tags, are the vault's own business.
fn set_field(
    change: &mut CardChange,
    texts: &mut HashMap<String, String>,
    key: &str,
    value: String,
) -> Result<()> {
    match key {
        "kind" => {
            change.kind = Some(kind_called(&value).map_or_else(|| CardKind::read(&value), Ok)?)
        }
        "type" => change.kind = change.kind.or(kind_called(&value)),
        "name" => change.name = Some(String::read(&value)?),
        "at" => {
            change.at = Some(
                Option::read(value.trim_matches(['[', ']']))?
                    .map_or(NewValue::Cleared, NewValue::To),
            )
        }
        "segments" => change.segments = Some(u8::read(&value)?),
        "filled" => change.filled = Some(u8::read(&value)?),
        "every" => {
            change.every = Some(Option::read(&value)?.map_or(NewValue::Cleared, NewValue::To))
        }
        "known" | "pinned" | "closed" => {
            texts.insert(key.into(), bool::read(&value)?.write());
        }
        _ => {}
    }
    Ok(())
}
