//! A command's arguments, read as values.

use super::{
    roll,
    spec::{Command, Param, Run, Slot},
};
use crate::{
    campaign::{Campaign, CharacterId, GroupId, Request, SourceId},
    input::{
        Value,
        field::{Edits, Field},
        words::Word,
    },
    refusal::{Refusal, Result, refuse},
    rules::{Duration, Instant, when::When},
    wording::{list, quoted},
};

pub struct Args<'a> {
    pub campaign: &'a Campaign,
    pub command: &'static Command,
    pub selected: Option<CharacterId>,
    pub forced: bool,
    pub secret: bool,
    /// The line as typed.
    pub did: &'a str,
    pub(super) values: Vec<(&'static Param, String, &'a [Word])>,
}

impl<'a> Args<'a> {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.values
            .iter()
            .find(|(param, ..)| param.name == name)
            .map(|(_, text, _)| text.as_str())
    }

    pub fn words(&self, name: &str) -> &'a [Word] {
        self.values
            .iter()
            .find(|(param, ..)| param.name == name)
            .map_or(&[], |(.., words)| words)
    }

    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    pub fn maybe<T: Value>(&self, name: &str) -> Result<Option<T>> {
        self.text(name)
            .map(|text| T::read(text).map_err(|refusal| refusal.at(name)))
            .transpose()
    }

    pub fn get<T: Value>(&self, name: &str) -> Result<T> {
        T::read(self.text(name).unwrap_or_default()).map_err(|refusal| refusal.at(name))
    }

    pub fn or<T: Value>(&self, name: &str, default: T) -> Result<T> {
        Ok(self.maybe(name)?.unwrap_or(default))
    }

    pub fn character(&self, name: &str) -> Result<CharacterId> {
        match self.text(name) {
            Some(typed) => self.campaign.pick_character(typed),
            None => self.selected.ok_or_else(|| {
                Refusal::new(
                    "nobody is named",
                    format!("write it like `{}`", self.command.example),
                )
            }),
        }
    }

    /// A character, or nobody for `none`.
    pub fn holder(&self, name: &str) -> Result<Option<CharacterId>> {
        self.get::<Option<String>>(name)?
            .map(|typed| self.campaign.pick_character(&typed))
            .transpose()
    }

    pub fn who(&self) -> Result<CharacterId> {
        self.character("who")
    }

    pub fn several(&self) -> Result<Vec<CharacterId>> {
        self.campaign
            .pick_several(self.text("who").unwrap_or("all"))
    }

    pub fn group(&self) -> Result<GroupId> {
        let selected = self.selected.and_then(|id| self.campaign.group_of(id).ok());
        match (self.text("group"), selected, &self.campaign.groups[..]) {
            (Some(typed), ..) => self.campaign.groups.pick(typed),
            (None, Some(group), _) | (None, None, [group]) => Ok(group.id),
            (None, None, groups) => refuse(
                "the party is split",
                format!(
                    "name the group: {}",
                    list(groups.iter().map(|it| &it.name), "or")
                ),
            ),
        }
    }

    pub fn source(&self) -> Result<SourceId> {
        self.campaign
            .sources
            .pick(self.text("source").unwrap_or_default())
    }

    /// The fields of a table that the line gives, in the table's order.
    pub fn edits<T>(&self, fields: impl IntoIterator<Item = &'static Field<T>>) -> Edits<T> {
        let keyed = |name: &str| {
            self.values
                .iter()
                .find(|(param, ..)| param.name == name && param.slot == Slot::Keyed)
        };
        Edits::typed(fields, |name| keyed(name).map(|(_, text, _)| text.as_str()))
    }

    /// A later moment: a duration from now, or a time or date, with or without `to` or `in`.
    pub fn later(&self, name: &str) -> Result<Instant> {
        let (text, now) = (
            self.text(name).unwrap_or_default().to_lowercase(),
            self.campaign.now,
        );
        let text = without_preposition(&text);
        match (Duration::read(text), When::parse(text)) {
            (Ok(time), _) => Ok(now + time),
            (_, Ok(when)) => when.after(now, self.campaign.rules.month_start),
            // It has a duration's shape, so the fault is in its size.
            (Err(refusal), _)
                if Duration::read(&format!("1{}", text.trim_start_matches(char::is_numeric)))
                    .is_ok() =>
            {
                Err(refusal)
            }
            _ => refuse(
                format!("{} is not a duration, a time or a date", quoted(text)),
                "write it like 90m, 2 shifts, 3d, to 0600 or to 14 Septar",
            ),
        }
    }

    /// None if the command does more than change the campaign.
    pub fn order(&self) -> Result<Option<Request>> {
        let order = match self.command.run {
            Run::Event(build) => {
                let typed = ["rolled", "sixes"]
                    .into_iter()
                    .filter(|name| self.has(name))
                    .map(|name| roll::typed(name, self.words(name)));
                match typed.collect::<Result<Vec<_>>>()? {
                    both if both.len() > 1 => {
                        return refuse("both faces and sixes are given", "give one or the other");
                    }
                    mut typed => Request {
                        typed: typed.pop(),
                        ..build(self)?.into()
                    },
                }
            }
            Run::Request(build) => build(self)?,
            Run::Page(_) | Run::Game(_) => return Ok(None),
        };
        Ok(Some(Request {
            forced: self.forced,
            secret: self.secret,
            ..order
        }))
    }
}

fn without_preposition(text: &str) -> &str {
    ["to ", "until ", "in ", "by "]
        .iter()
        .find_map(|word| text.strip_prefix(word))
        .unwrap_or(text)
}

pub fn is_later(text: &str) -> bool {
    let text = text.to_lowercase();
    Duration::read(without_preposition(&text)).is_ok()
        || When::parse(without_preposition(&text)).is_ok()
}
