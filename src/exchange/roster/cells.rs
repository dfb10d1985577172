//! Puts one character's cells into the spelling that the sheet's fields read.

use std::collections::BTreeMap;

use super::{
    header::{Column, key, unit},
    spreadsheet::{is_placeholder, unguarded},
};
use crate::{
    campaign::{Campaign, Character, check_name, lists::whole_sheet},
    input::{Value, field::Edits, words::clauses},
    refusal::{Refusal, Result, refuse},
    wording::{join, quoted},
};

/// Each current value, and the field that holds it in full.
const FULL_VALUES: [(&str, &str); 2] = [("stamina", "total_stamina"), ("end", "base_end")];
/// Some locales write 1200 with one of these after the 1.
const THOUSANDS_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];
const FREE_TEXT: [&str; 5] = ["name", "player", "carries", "notes", "items"];

/// What a row says. A refusal about one cell begins with the name of its column.
#[derive(Default)]
pub struct Cells<'a> {
    fields: BTreeMap<&'static str, String>,
    skills: Vec<(&'a str, u8)>,
    /// The 4 of a SUP of `2/4`.
    max_sup: Option<u8>,
    pub group: Option<String>,
}

impl<'a> Cells<'a> {
    pub fn read(header: &[String], columns: &[Option<Column<'a>>], row: &[String]) -> Result<Self> {
        let mut cells = Self::default();
        for ((title, &column), text) in header.iter().zip(columns).zip(row) {
            if let Some(column) = column
                && !is_placeholder(text)
            {
                let added = cells.add(title, column, unguarded(text));
                added.map_err(|refusal| refusal.at(column.name()))?;
            }
        }
        if cells.name().is_empty() {
            return refuse("name: the cell is empty", "give every character a name");
        }
        check_name(cells.name()).map_err(|refusal| refusal.at("name"))?;
        for (current, full) in FULL_VALUES {
            let split = cells.split_fraction(current, full);
            split.map_err(|refusal| refusal.at(current))?;
        }
        // Only an export has these titles, spelt just so.
        let has_title = |name: &str| header.iter().any(|title| title == name);
        if FULL_VALUES.iter().all(|(_, full)| has_title(full)) {
            for list in ["skills", "attributes"] {
                if let Some(text) = cells.fields.get_mut(list) {
                    *text = join(clauses(text).map(quote_exported_name), "; ");
                }
            }
        }
        Ok(cells)
    }

    fn add(&mut self, title: &str, column: Column<'a>, text: &str) -> Result<()> {
        match column {
            Column::Field(field) => self.add_field(field.name, title, text)?,
            Column::Skill(skill) => {
                let dice = u8::read(text.trim_start_matches('+'))?;
                self.skills.push((skill, dice));
            }
            Column::Group => {
                let name = single_spaced(text);
                check_name(&name)?;
                self.group = Some(name);
            }
        }
        Ok(())
    }

    fn add_field(&mut self, name: &'static str, title: &str, text: &str) -> Result<()> {
        // A change would be made again at every import.
        if text.starts_with(['+', '-', '−']) && !FREE_TEXT.contains(&name) {
            return refuse(
                format!("{} is a change, and a roster holds values", quoted(text)),
                "give the value, with no sign",
            );
        }
        let is_bare_number = !text.contains(char::is_alphabetic);
        let text = if is_bare_number && !FREE_TEXT.contains(&name) {
            &text.replace(THOUSANDS_SPACES, "")
        } else {
            text
        };
        let text = if let Some(unit) = unit(title)
            && is_bare_number
        {
            format!("{text} {unit}")
        } else if name == "sup"
            && let Some((current, full)) = text.split_once('/')
        {
            self.max_sup = Some(u8::read(full)?);
            current.into()
        } else if name == "name" {
            single_spaced(text)
        } else if name == "kind" {
            kind_word(text).into()
        } else if name == "items" {
            let earlier = self.fields.get(name).map(String::as_str);
            join(earlier.into_iter().chain(text.lines()), "; ")
        } else {
            text.into()
        };
        self.fields.insert(name, text);
        Ok(())
    }

    /// `5/8` is the current value and the full one.
    fn split_fraction(&mut self, current: &'static str, full: &'static str) -> Result<()> {
        let Some((part, whole)) = self.text(current).and_then(|text| text.split_once('/')) else {
            return Ok(());
        };
        let part = u8::read(part)?;
        let whole = u8::read(whole)?;
        if let Some(other) = self.text(full)
            && u8::read(other)? != whole
        {
            return refuse(
                format!("{part}/{whole} disagrees with a {full} of {other}"),
                format!("write {part} alone"),
            );
        }
        self.fields.insert(current, part.write());
        self.fields.insert(full, whole.write());
        Ok(())
    }

    fn text(&self, field: &str) -> Option<&str> {
        self.fields.get(field).map(String::as_str)
    }

    fn name(&self) -> &str {
        self.text("name").unwrap_or_default()
    }

    /// A new character with these values, or their namesake with these values changed.
    pub fn character(&self, campaign: &Campaign) -> Result<Character> {
        let namesake = campaign.characters.named(self.name());
        let mut character = if let Some(namesake) = namesake {
            let mut character = namesake.clone();
            let edits = Edits::typed(whole_sheet(), |field| self.text_for_namesake(field));
            edits.apply(&mut character)?;
            character
        } else {
            let edits = Edits::typed(whole_sheet(), |field| self.text(field));
            Character::from_edits(self.name(), &edits, &campaign.rules)?
        };
        for &(skill, dice) in &self.skills {
            character.set_skill(skill, dice);
        }
        let max_sup = character.max_sup();
        if let Some(given) = self.max_sup
            && given != max_sup
        {
            let refusal = Refusal::new(
                format!("their Intellect makes the maximum {max_sup}, not {given}"),
                format!("write {} alone", character.vitals.sup),
            );
            return Err(refusal.at("sup"));
        }
        Ok(character)
    }

    /// Alone, `stamina` and `end` are the full values, as in `add`, so importing again heals nobody.
    fn text_for_namesake(&self, field: &str) -> Option<&str> {
        for (current, full) in FULL_VALUES {
            if self.text(full).is_none() {
                if field == full {
                    return self.text(current);
                }
                if field == current {
                    return None;
                }
            }
        }
        self.text(field)
    }
}

/// A name may be wrapped in its cell, or pasted with no-break spaces.
fn single_spaced(name: &str) -> String {
    join(name.split_whitespace(), " ")
}

fn kind_word(text: &str) -> &str {
    match key(text).as_str() {
        "pc" | "player_character" => "player",
        "non_player" | "non_player_character" => "npc",
        _ => text,
    }
}

/// Version 0.1 exported `Lore, old 2` and `Area 51 2` with no quotes round the name.
fn quote_exported_name(rating: &str) -> String {
    let Some((name, dice)) = rating.rsplit_once(' ') else {
        return rating.into();
    };
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_one_name = match name.rsplit_once(',') {
        Some((before, _)) => !before.contains(is_digit),
        None => name.ends_with(is_digit),
    };
    if is_one_name && !name.contains('"') {
        format!("\"{name}\" {dice}")
    } else {
        rating.into()
    }
}
