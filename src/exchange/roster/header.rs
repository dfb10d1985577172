//! Works out from its title what each column holds, and in which unit.

use std::collections::HashMap;

use crate::{
    campaign::{Campaign, Character, lists::whole_sheet},
    input::{field::Field, lookup},
    refusal::{Result, refuse},
    wording::{join, quoted},
};

const GROUP: &str = "group";
const ALIASES: [(&str, &[&str]); 14] = [
    ("name", &["character", "character_name"]),
    ("kind", &["type"]),
    ("str", &["strength"]),
    ("agi", &["agility"]),
    ("end", &["endurance", "current_end"]),
    ("base_end", &["max_end", "end_max", "max_endurance"]),
    ("wil", &["willpower"]),
    ("int", &["intellect", "intelligence"]),
    ("stamina", &["current_stamina"]),
    (
        "total_stamina",
        &["max_stamina", "stamina_max", "stamina_total"],
    ),
    ("items", &["inventory", "equipment", "gear"]),
    ("capacity", &["carrying_capacity"]),
    ("player", &["player_name", "played_by"]),
    ("notes", &["note"]),
];
/// The fields whose title may give a unit.
const MEASURED: [&str; 4] = ["fluid", "food", "capacity", "purse"];
/// Words beside a unit, as in `Fluid (in ml per day)`.
const NOT_UNITS: [&str; 6] = ["in", "per", "a", "day", "d", "daily"];

#[derive(Clone, Copy)]
pub enum Column<'a> {
    Field(&'static Field<Character>),
    Group,
    Skill(&'a str),
}

/// The columns of an exported roster.
pub fn column_names() -> impl Iterator<Item = &'static str> {
    whole_sheet().map(|field| field.name).chain([GROUP])
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// A title, and what follows it in brackets.
fn split_brackets(title: &str) -> (&str, &str) {
    title.split_once(['(', '[']).unwrap_or((title, ""))
}

/// `Total Stamina`, `total-stamina`, `Stamina (max)` and `Fluid (L)` all find their field.
pub fn key(title: &str) -> String {
    let whole = join(words(title), "_");
    let plain = join(words(split_brackets(title).0), "_");
    for spelling in [&whole, &plain] {
        for (name, aliases) in ALIASES {
            if aliases.contains(&spelling.as_str()) {
                return name.into();
            }
        }
    }
    plain
}

/// The unit in the title of a measured field, for that field's own reader to judge.
pub fn unit(title: &str) -> Option<String> {
    let (plain, brackets) = split_brackets(title);
    let beside_name = if MEASURED.contains(&key(title).as_str()) {
        words(brackets).collect::<Vec<_>>()
    } else if MEASURED.contains(&words(plain).next()?.as_str()) {
        words(title).skip(1).collect()
    } else {
        return None;
    };
    let unit = beside_name.iter();
    let unit = join(unit.filter(|word| !NOT_UNITS.contains(&word.as_str())), " ");
    (!unit.is_empty()).then_some(unit)
}

/// The field of a title such as `fluid_ml`. `Food allergies` has none.
fn field_before_unit(title: &str) -> Option<&'static Field<Character>> {
    let one_unit = format!("1 {}", unit(title)?);
    let name = words(title).next()?;
    let field = whole_sheet().find(|field| field.name == name)?;
    let is_unit = (field.set)(&mut Character::default(), &one_unit).is_ok();
    is_unit.then_some(field)
}

impl<'a> Column<'a> {
    pub fn titled(title: &str, campaign: &'a Campaign) -> Option<Self> {
        let key = key(title);
        let named = whole_sheet().find(|field| field.name == key);
        if let Some(field) = named.or_else(|| field_before_unit(title)) {
            return Some(Self::Field(field));
        }
        if key == GROUP {
            return Some(Self::Group);
        }
        let mut skills = campaign.known_skills().into_iter();
        let skill = skills.find(|skill| lookup::same(skill, title))?;
        Some(Self::Skill(skill))
    }

    pub fn name(self) -> &'a str {
        match self {
            Self::Field(field) => field.name,
            Self::Group => GROUP,
            Self::Skill(skill) => skill,
        }
    }
}

/// Refuses a title that is repeated or looks misspelt, and remarks on any other that is not used.
/// Items may fill several columns. `noun` is what the file has a title for: a column, or a row.
pub fn check_titles(
    header: &[String],
    columns: &[Option<Column>],
    noun: &str,
) -> Result<Vec<String>> {
    let mut remarks = Vec::new();
    let mut titles = HashMap::new();
    for (title, column) in header.iter().zip(columns) {
        if title.is_empty() {
            continue;
        }
        let shown = quoted(title);
        if let Some(name) = column.map(Column::name) {
            if name != "items"
                && let Some(earlier) = titles.insert(name, title)
            {
                return refuse(
                    format!("{name} appears twice, as {} and {shown}", quoted(earlier)),
                    format!("delete or rename one {noun}"),
                );
            }
        } else if let Some(near) = misspelt(title) {
            return refuse(
                format!("there is no {noun} {shown}"),
                format!("did you mean {near}?"),
            );
        } else {
            remarks.push(format!("The {noun} {shown} is not used"));
        }
    }
    Ok(remarks)
}

/// Short names are left out, since too many other words are one slip away from them.
fn misspelt(title: &str) -> Option<&'static str> {
    lookup::misspelt(&key(title), column_names().filter(|name| name.len() > 4))
}
