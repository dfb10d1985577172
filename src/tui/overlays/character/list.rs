//! The skills or the items of a sheet that is being edited: those it has, and those being added.

use crate::{
    campaign::{
        Campaign, Character,
        lists::{set_items, set_skills},
    },
    input::{lookup, words::quote},
    refusal::{Result, refuse},
    tui::widgets::TextField,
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

    pub fn is_blank(&self) -> bool {
        self.held.is_none() && self.text().is_empty()
    }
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

    pub fn keep_a_blank_row(&mut self) {
        if self.rows.last().is_none_or(|last| !last.is_blank()) {
            self.rows.push(Row::default());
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
        let name = row.held.as_deref().map(|name| format!("\"{name}\""));
        Ok(match (self.kind, name) {
            (ListKind::Skills, Some(name)) if row.is_removed => format!("{name} 0"),
            (ListKind::Items, Some(name)) if row.is_removed => format!("-{name}"),
            _ if text.is_empty() => text,
            (ListKind::Items, Some(name)) if text.parse::<u16>().is_ok() => {
                format!("{name} qty={text}")
            }
            (ListKind::Items, Some(_)) if !text.contains('=') && text != "consumable" => {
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

/// The known skill that some letters begin, if there is just one.
pub fn completion<'a>(letters: &str, campaign: &'a Campaign) -> Option<&'a str> {
    let known = campaign.known_skills();
    let whole = known.iter().find(|name| lookup::alike(name, letters));
    let mut begun = known
        .iter()
        .filter(|name| !letters.is_empty() && lookup::begins(name, letters));
    whole
        .or(begun.next().filter(|_| begun.next().is_none()))
        .copied()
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
    let skills = campaign.known_skills();
    let begun = skills
        .iter()
        .copied()
        .filter(|known| lookup::begins(known, name));
    let near: Vec<_> = begun
        .chain(lookup::misspelt(name, skills.iter().copied()))
        .collect();
    if !near.is_empty() {
        let near = crate::wording::list(near.iter().take(3), "or");
        return refuse(
            format!("{name} is not a known skill"),
            format!("did you mean {near}? Put a new one in quotes"),
        );
    }
    Ok(format!("{name} {dice}"))
}
