//! Cards as a folder of Markdown files with `[[links]]`, as Obsidian keeps them.
//!
//! A file has its fields as front matter, then a section for the players and one for the GM. Whatever
//! stands outside the players' section is the GM's, and whatever a file leaves out stays as it is.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use super::decode;
use crate::{
    campaign::{
        Campaign, Card, CardKind, Record,
        audience::Audience,
        event::{CardChange, NewValue},
        fields::CARD,
    },
    input::{Keyword, Value, field::Edits, lookup},
    refusal::{OnFile, Refusal, Result, refuse},
    store::read_limited,
};

const PLAYERS: &str = "## For the players";
const GM: &str = "## GM notes";
const DEEPEST_FOLDER: usize = 16;

/// A file's name, and its text.
pub type File = (String, String);

pub fn write(campaign: &Campaign, audience: Audience) -> Vec<File> {
    let mut taken = HashSet::new();
    let mut files = Vec::new();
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
            file_text(card, &stem, campaign, audience),
        ));
    }
    files
}

fn file_text(card: &Card, stem: &str, campaign: &Campaign, audience: Audience) -> String {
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
    let mut body = format!("{PLAYERS}\n\n{}\n", guarded(&card.text));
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
        body += &format!("\n{GM}\n\n{}\n", guarded(&card.notes));
    }
    format!("---\n{}\n---\n\n{body}", fields.join("\n"))
}

fn is_our_heading(line: &str) -> bool {
    [PLAYERS, GM]
        .iter()
        .any(|heading| lookup::same(heading, line.trim_start_matches('\\').trim_end()))
}

/// A line of the GM's own that reads like one of our headings must not begin a section.
fn guarded(text: &str) -> String {
    crate::wording::join(
        text.lines().map(|line| {
            if is_our_heading(line) {
                format!("\\{line}")
            } else {
                line.into()
            }
        }),
        "\n",
    )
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

    let mut changes = Vec::new();
    let mut seen = HashMap::new();
    for path in paths {
        let mut change = read_file(&path).map_err(|refusal| refusal.at(path.display()))?;
        let name = lookup::folded(change.name.as_deref().unwrap_or_default());
        let mut namesakes = cards.get(&name).into_iter().flatten();
        let namesake = namesakes.find(|card| change.kind.is_none_or(|kind| kind == card.kind));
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

fn read_file(path: &Path) -> Result<CardChange> {
    let text = decode(&read_limited(path, 1)?);
    let (front, body) = match text
        .strip_prefix("---\n")
        .and_then(|rest| rest.split_once("\n---"))
    {
        Some((front, body)) => (front, body.trim_start_matches('-')),
        None => ("", text.as_str()),
    };
    let mut change = CardChange {
        name: Some(String::read(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        )?),
        ..CardChange::default()
    };
    let mut texts = sections(body);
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

/// The `text` and the `notes`, where the file has them.
fn sections(body: &str) -> HashMap<String, String> {
    let mut sections: HashMap<String, String> = HashMap::new();
    let mut field = "notes";
    for line in body.lines() {
        if is_our_heading(line) && !line.starts_with('\\') {
            field = if lookup::same(line.trim_end(), PLAYERS) {
                "text"
            } else {
                "notes"
            };
            sections.entry(field.into()).or_default();
        } else if !line.trim().is_empty() || sections.contains_key(field) {
            *sections.entry(field.into()).or_default() += &format!(
                "{}\n",
                if is_our_heading(line) {
                    &line[1..]
                } else {
                    line
                }
            );
        }
    }
    sections
}
