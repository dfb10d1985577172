//! The skills or the items of a sheet that is being edited: those it has, and those being added.

use crate::{
    campaign::{
        Campaign, Character,
        lists::{set_items, set_skills},
    },
    input::{
        lookup,
        words::{in_quotes, quote},
    },
    refusal::{Result, refuse},
    tui::{
        keys::{Common, Press},
        widgets::TextField,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum ListKind {
    Skills,
    Items,
}

pub struct List {
    pub kind: ListKind,
    /// The last is always an empty one, for adding.
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Row {
    /// The name of one that is on the sheet already. What is typed then changes that one.
    pub held: Option<String>,
    pub typed: TextField,
    pub is_removed: bool,
}

impl Row {
    pub fn text(&self) -> String {
        self.typed.text().trim().into()
    }

    pub fn remove_or_keep(&mut self) {
        self.typed = TextField::default();
        self.is_removed = self.held.is_some() && !self.is_removed;
    }

    pub fn is_blank(&self) -> bool {
        self.held.is_none() && self.text().is_empty()
    }
}

/// Whether a key has finished a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    NotYet,
    Entered,
    /// A rating is one digit, and so ends its skill.
    Rated,
}

impl List {
    pub fn of(kind: ListKind, character: Option<&Character>) -> Self {
        let names: Vec<&str> = match (kind, character) {
            (_, None) => Vec::new(),
            (ListKind::Skills, Some(character)) => {
                character.skills().map(|(name, _)| name).collect()
            }
            (ListKind::Items, Some(character)) => character
                .items
                .iter()
                .map(|item| item.name.as_str())
                .collect(),
        };
        let held = names.into_iter().map(|name| Row {
            held: Some(name.into()),
            ..Row::default()
        });
        Self {
            kind,
            rows: held.chain([Row::default()]).collect(),
        }
    }

    pub fn type_in(&mut self, index: usize, press: &Press) -> Ending {
        let row = &mut self.rows[index];
        let letter = press.stroke.letter();
        let is_quoted = row.text().matches('"').count() % 2 == 1;
        if row.is_blank() && matches!(letter, Some(' ' | ',' | ';')) {
            return Ending::NotYet;
        }
        if press.common == Some(Common::Accept) || (letter == Some(';') && !is_quoted) {
            return Ending::Entered;
        }

        let is_rating = self.kind == ListKind::Skills
            && press.stroke.digit().is_some()
            && !row.is_blank()
            && !is_quoted;
        if is_rating && row.held.is_some() {
            row.typed = TextField::default();
        }
        if row.typed.edit(press.stroke) {
            row.is_removed = false;
        }
        if self.rows.last().is_none_or(|last| !last.is_blank()) {
            self.rows.push(Row::default());
        }
        if is_rating {
            Ending::Rated
        } else {
            Ending::NotYet
        }
    }

    /// The name of the command's field that takes it.
    pub fn param(&self) -> &'static str {
        match self.kind {
            ListKind::Skills => "skills",
            ListKind::Items => "items",
        }
    }

    /// What a row gives that field. Empty if it changes nothing.
    pub fn clause(&self, row: &Row, campaign: &Campaign) -> Result<String> {
        let text = row.text();
        let name = row.held.as_deref().map(in_quotes);
        Ok(match (self.kind, name) {
            (ListKind::Skills, Some(name)) if row.is_removed => format!("{name} 0"),
            (ListKind::Items, Some(name)) if row.is_removed => format!("-{name}"),
            _ if text.is_empty() => text,
            (ListKind::Items, Some(name)) if text.parse::<u16>().is_ok() => {
                format!("{name} qty={text}")
            }
            (ListKind::Items, Some(_))
                if !text.contains('=')
                    && !["consumable", "ammunition"].contains(&text.as_str()) =>
            {
                return refuse(
                    "that is no change to an item",
                    "type a count, or a field such as mass=2kg",
                );
            }
            (_, Some(name)) => format!("{name} {text}"),
            (ListKind::Skills, None) => skill_in_full(&text, campaign)?,
            (ListKind::Items, None) => text,
        })
    }

    pub fn clauses(&self, campaign: &Campaign) -> Result<String> {
        let mut clauses = Vec::new();
        for row in &self.rows {
            clauses.push(self.clause(row, campaign)?);
        }
        clauses.retain(|clause| !clause.is_empty());
        Ok(clauses.join("; "))
    }

    /// A sheet with only this row on it, as it will be read. `owner` has what is held already.
    pub fn reading(
        &self,
        row: &Row,
        owner: Option<&Character>,
        campaign: &Campaign,
    ) -> Result<Character> {
        let mut sheet = Character::default();
        if let (Some(name), Some(owner)) = (&row.held, owner) {
            sheet.items.extend(
                owner
                    .items
                    .iter()
                    .filter(|item| item.name == *name)
                    .cloned(),
            );
            sheet.sheet.skills.extend(
                owner
                    .sheet
                    .skills
                    .get(name)
                    .map(|dice| (name.clone(), *dice)),
            );
        }
        if !row.is_removed {
            let set = if self.kind == ListKind::Skills {
                set_skills
            } else {
                set_items
            };
            set(&mut sheet, &self.clause(row, campaign)?)?;
        }
        Ok(sheet)
    }
}

pub fn skills_beginning<'a>(letters: &str, campaign: &'a Campaign) -> Vec<&'a str> {
    let skills = campaign.known_skills().into_iter();
    skills
        .filter(|name| lookup::begins(name, letters))
        .collect()
}

/// The known skill that some letters are, or the only one that they begin.
pub fn completion<'a>(letters: &str, campaign: &'a Campaign) -> Option<&'a str> {
    match skills_beginning(letters, campaign)[..] {
        [only] if !letters.is_empty() => Some(only),
        ref several => several
            .iter()
            .find(|name| lookup::alike(name, letters))
            .copied(),
    }
}

/// `Athletics 2`, from `ath2`. One that is nearly a known skill is refused, unless it is in quotes.
fn skill_in_full(text: &str, campaign: &Campaign) -> Result<String> {
    let name = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let dice = &text[name.len()..];
    let name = name.trim_end_matches([' ', '+', ':', '=']);
    if dice.is_empty() {
        return refuse(format!("{name} has no dice"), "type its rating after it");
    }
    if name.contains(['"', ',', ';']) {
        return Ok(format!("{name} {dice}"));
    }
    if let Some(known) = completion(name, campaign) {
        return Ok(format!("{} {dice}", quote(known)));
    }
    let mut near = skills_beginning(name, campaign);
    near.extend(lookup::misspelt(name, campaign.known_skills()));
    if !near.is_empty() {
        let near = crate::wording::list(near.iter().take(3), "or");
        return refuse(
            format!("{name} is not a known skill"),
            format!("did you mean {near}? Put a new one in quotes"),
        );
    }
    // So few letters were meant to stand for a skill.
    if name.chars().count() <= 3 && name.starts_with(char::is_lowercase) {
        return refuse(
            format!("{name} begins no skill that is known yet"),
            "type its whole name this once",
        );
    }
    Ok(format!("{name} {dice}"))
}
