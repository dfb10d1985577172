//! A command's arguments, read as values. A line and a form both fill them in.

use super::{amounts::sample_duration, roll::Reader};
use crate::{
    campaign::{
        Campaign, CardId, Character, CharacterId, Group, GroupId, Reminder, RoadId, Source,
        SourceId,
    },
    command::{Command, Param, Slot},
    dice::has_dice,
    input::{
        Value,
        field::{Edits, Field},
        words::Word,
    },
    refusal::{Refusal, Result, refuse},
    rules::{Duration, Instant, time_of_day::read_time, when::When},
    wording::{list, quoted},
};

pub struct Args<'a> {
    pub campaign: &'a Campaign,
    pub selected: Option<CharacterId>,
    pub forced: bool,
    pub secret: bool,
    /// The free text came after `--`, so its first word is only a word.
    pub verbatim: bool,
    /// So each value stands apart, and none has run into the next.
    pub is_from_a_form: bool,
    pub(super) command: &'static Command,
    pub(super) values: Vec<Argument>,
}

#[derive(Clone)]
pub(super) struct Argument {
    pub param: &'static Param,
    pub given: Given,
    pub words: Vec<Word>,
}

/// A parameter's value: what was typed, or what was chosen and how that is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Given {
    pub text: String,
    pub subject: Option<Subject>,
}

/// Something chosen by a cursor or from a list, which therefore needs no looking up by name.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Character(CharacterId),
    Group(GroupId),
    Source(SourceId),
    Road(RoadId),
    Card(CardId),
    Reminder(Reminder),
    Entry(u64),
    Time(Instant),
}

impl Given {
    pub fn text(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            subject: None,
        }
    }

    fn chosen(text: impl Into<String>, subject: Subject) -> Self {
        Self {
            text: text.into(),
            subject: Some(subject),
        }
    }

    pub fn character(character: &Character) -> Self {
        Self::chosen(character.name(), Subject::Character(character.id))
    }

    pub fn group(group: &Group) -> Self {
        Self::chosen(&group.name, Subject::Group(group.id))
    }

    pub fn source(source: &Source) -> Self {
        Self::chosen(&source.name, Subject::Source(source.id))
    }

    /// By the name of one of its ends.
    pub fn road(road: RoadId, end: &str) -> Self {
        Self::chosen(end, Subject::Road(road))
    }

    pub fn card(card: &crate::campaign::Card) -> Self {
        Self::chosen(&card.name, Subject::Card(card.id))
    }

    pub fn reminder(reminder: &Reminder) -> Self {
        Self::chosen(&reminder.text, Subject::Reminder(reminder.clone()))
    }

    pub fn entry(n: u64) -> Self {
        Self::chosen(format!("#{n}"), Subject::Entry(n))
    }

    pub fn time(time: Instant) -> Self {
        Self::chosen(
            format!("{} {}", time.with_year(), time.time()),
            Subject::Time(time),
        )
    }
}

impl<'a> Args<'a> {
    pub(super) fn new(
        campaign: &'a Campaign,
        selected: Option<CharacterId>,
        command: &'static Command,
    ) -> Self {
        Self {
            campaign,
            selected,
            forced: false,
            secret: false,
            verbatim: false,
            is_from_a_form: false,
            command,
            values: Vec::new(),
        }
    }

    pub(super) fn give(&mut self, param: &'static Param, given: Given, words: Vec<Word>) {
        self.values.push(Argument {
            param,
            given,
            words,
        });
    }

    /// The parameter that was given last.
    pub(super) fn latest(&self) -> Option<&'static Param> {
        self.values.last().map(|value| value.param)
    }

    /// A refusal whose remedy is the command's example.
    pub(super) fn misused(&self, cause: String) -> Refusal {
        Refusal::new(cause, format!("write it like `{}`", self.command.example))
    }

    fn find(&self, name: &str) -> Option<&Argument> {
        self.values.iter().find(|value| value.param.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        Some(&self.find(name)?.given.text)
    }

    pub fn subject(&self, name: &str) -> Option<&Subject> {
        self.find(name)?.given.subject.as_ref()
    }

    pub fn words(&self, name: &str) -> &[Word] {
        self.find(name).map_or(&[], |value| &value.words)
    }

    pub fn get<T: Value>(&self, name: &str) -> Result<T> {
        T::read(self.text(name).unwrap_or_default()).map_err(|refusal| refusal.at(name))
    }

    pub fn maybe<T: Value>(&self, name: &str) -> Result<Option<T>> {
        if self.has(name) {
            self.get(name).map(Some)
        } else {
            Ok(None)
        }
    }

    pub fn or<T: Value>(&self, name: &str, default: T) -> Result<T> {
        Ok(self.maybe(name)?.unwrap_or(default))
    }

    /// The one given, or else the selected one.
    pub fn character(&self, name: &str) -> Result<CharacterId> {
        if let Some(Subject::Character(id)) = self.subject(name) {
            return Ok(*id);
        }
        match self.text(name) {
            Some(typed) => self.campaign.pick_character(typed),
            None => self
                .selected
                .ok_or_else(|| self.misused("nobody is named".into())),
        }
    }

    /// A character, or nobody for `none`.
    pub fn holder(&self, name: &str) -> Result<Option<CharacterId>> {
        match self.get::<Option<String>>(name)? {
            Some(_) => self.character(name).map(Some),
            None => Ok(None),
        }
    }

    pub fn who(&self) -> Result<CharacterId> {
        self.character("who")
    }

    pub fn several(&self) -> Result<Vec<CharacterId>> {
        self.several_in("who")
    }

    pub fn several_in(&self, name: &str) -> Result<Vec<CharacterId>> {
        match self.subject(name) {
            Some(Subject::Character(id)) => Ok(vec![*id]),
            Some(Subject::Group(id)) => {
                let group = self.campaign.group(*id)?;
                let people: Vec<_> = self
                    .campaign
                    .people(group)
                    .map(|person| person.id)
                    .collect();
                if people.is_empty() {
                    return refuse(
                        format!("{} holds nobody present", quoted(&group.name)),
                        "add a character first",
                    );
                }
                Ok(people)
            }
            _ => self.campaign.pick_several(self.text(name).unwrap_or("all")),
        }
    }

    /// The first character that the command names.
    pub fn first_character(&self) -> Option<&'a Character> {
        let who = self.several().ok()?;
        self.campaign.characters.find(*who.first()?)
    }

    pub fn group(&self) -> Result<GroupId> {
        self.group_in("group")
    }

    /// The one given, or else the selected one, or the only one with a player in it.
    pub fn group_in(&self, name: &str) -> Result<GroupId> {
        if let Some(Subject::Group(id)) = self.subject(name) {
            return Ok(*id);
        }
        if let Some(typed) = self.text(name) {
            return self.campaign.groups.pick(typed);
        }
        if let Some(Ok(group)) = self.selected.map(|id| self.campaign.group_of(id)) {
            return Ok(group.id);
        }
        match &self.campaign.followed_groups().collect::<Vec<_>>()[..] {
            [only] => Ok(only.id),
            groups => {
                let names = list(groups.iter().map(|group| &group.name), "or");
                refuse("the party is split", format!("name the group: {names}"))
            }
        }
    }

    /// For a command that will do with any: of several parties, the first.
    pub fn group_or_first(&self) -> Result<GroupId> {
        match (self.group(), self.campaign.followed_groups().next()) {
            (Err(_), Some(first)) if !self.has("group") => Ok(first.id),
            (group, _) => group,
        }
    }

    /// The group that [`Self::group`] finds, for a form to show its present values.
    pub fn found_group(&self) -> Option<&'a Group> {
        self.campaign.groups.find(self.group().ok()?)
    }

    pub fn source(&self) -> Result<SourceId> {
        match self.subject("source") {
            Some(Subject::Source(id)) => Ok(*id),
            _ => self
                .campaign
                .sources
                .pick(self.text("source").unwrap_or_default()),
        }
    }

    pub fn place(&self, name: &str) -> Result<CardId> {
        self.campaign
            .pick_place(self.text(name).unwrap_or_default())
    }

    /// The fields of a table that are given, in the table's order.
    pub fn edits<T>(&self, fields: impl IntoIterator<Item = &'static Field<T>>) -> Edits<T> {
        Edits::typed(fields, |name| {
            let mut keyed = self
                .values
                .iter()
                .filter(|value| value.param.slot == Slot::Keyed);
            let value = keyed.find(|value| value.param.name == name)?;
            Some(value.given.text.as_str())
        })
    }

    /// A later moment: a duration from now, or a time or date, with or without `to` or `in`.
    pub fn later(&self, name: &str) -> Result<Instant> {
        let now = self.campaign.now;
        if let Some(Subject::Time(time)) = self.subject(name)
            && *time > now
        {
            return Ok(*time);
        }
        let text = self.text(name).unwrap_or_default().to_lowercase();
        let text = without_preposition(&text);
        if let Some((wait, time)) = wait_then_time(text) {
            return Ok((now + wait).floor(Duration::DAY) + time);
        }
        let not_a_duration = match Duration::read(text) {
            Ok(time) => return Ok(now + time),
            Err(refusal) => refusal,
        };
        if let Ok(when) = When::parse(text) {
            return when.after(now, self.campaign.rules.month_start);
        }
        // If it has a duration's shape, the fault is in its size or its dice.
        let unit = text.trim_start_matches(char::is_numeric);
        if has_dice(text) || Duration::read(&format!("1{unit}")).is_ok() {
            return Err(not_a_duration);
        }
        refuse(
            format!("{} is not a duration, a time or a date", quoted(text)),
            "write it like 90m, 2 shifts, 3d, to 0600 or to 14 Septar",
        )
    }

    pub fn reader(&self) -> Reader<'a> {
        Reader {
            campaign: self.campaign,
            selected: self.selected,
        }
    }
}

fn without_preposition(text: &str) -> &str {
    ["to ", "until ", "till ", "in ", "by ", "for "]
        .iter()
        .find_map(|word| text.strip_prefix(word))
        .unwrap_or(text)
}

/// `3d at 0900`: how long until the Day, and the time on it.
fn wait_then_time(text: &str) -> Option<(Duration, Duration)> {
    let (wait, time) = text.split_once(" at ")?;
    let wait = Duration::read(wait).ok()?;
    let time = read_time(&time.replace(" am", "am").replace(" pm", "pm"))?;
    (wait >= Duration::DAY).then_some((wait, time))
}

pub fn is_later(text: &str) -> bool {
    let text = sample_duration(&text.to_lowercase());
    let text = without_preposition(&text);
    Duration::read(text).is_ok() || When::parse(text).is_ok() || wait_then_time(text).is_some()
}
