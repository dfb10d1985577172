//! Binds the words of a line to a command's parameters, and reads them as values.

use super::{
    roll,
    spec::{Command, Offer, Param, Run, Slot, Span},
    table,
};
use crate::{
    base::{
        Refusal, Result, Value,
        field::{Edits, Field},
        line::{Line, Word, quote},
        lookup, refuse,
        wording::{join, quoted},
    },
    campaign::{Campaign, CharacterId, GroupId, Order, SourceId},
    rules::{Duration, Instant, when::When},
};

const MAX_LINE: usize = 32_000;

pub struct Args<'a> {
    pub campaign: &'a Campaign,
    pub command: &'static Command,
    pub selected: Option<CharacterId>,
    pub forced: bool,
    pub secret: bool,
    /// The line as typed.
    pub did: &'a str,
    values: Vec<(&'static Param, String, &'a [Word])>,
}

/// A line bound as far as it goes. Completion wants that even of a line with a fault.
pub struct Parsed<'a> {
    pub args: Args<'a>,
    pub fault: Option<Refusal>,
    /// The parameter that a further word would go to.
    pub next: Option<&'static Param>,
}

/// `force` and `secret` may come before any command.
pub fn parse<'a>(
    line: &'a Line,
    campaign: &'a Campaign,
    selected: Option<CharacterId>,
) -> Result<Parsed<'a>> {
    if line.source.len() > MAX_LINE {
        return refuse(format!("the line is over {MAX_LINE} bytes long"), "shorten it");
    }
    let lead = line.words.iter().take_while(|word| word.is("force") || word.is("secret")).count();
    let Some((verb, words)) = line.words[lead..].split_first() else {
        return refuse("no command is given", "`help` lists them");
    };
    let prefixed = |keyword| line.words[..lead].iter().any(|word| word.is(keyword));
    let (command, did) = (table::find(&verb.text)?, line.source.trim());
    let mut args = Args {
        campaign,
        command,
        selected,
        forced: prefixed("force"),
        secret: prefixed("secret"),
        did,
        values: Vec::new(),
    };
    let mut bare: Vec<_> = command.params.iter().filter(|param| param.slot == Slot::Bare).rev().collect();
    let bound = args.bind(line, words, &mut bare);
    let open = args
        .values
        .last()
        .map(|(param, ..)| *param)
        .filter(|param| !matches!(param.span, Span::One) && param.slot != Slot::Keyed);
    let next = open
        .filter(|param| param.slot == Slot::After || matches!(param.span, Span::Rest))
        .or(bare.last().copied())
        .or(open);
    let missing = command.params.iter().find(|param| param.required && args.text(param.name).is_none());
    let missing = missing.map(|param| {
        Refusal::new(
            format!("{} needs {}", command.name, param.usage()),
            format!("write it like `{}`", command.example),
        )
    });
    Ok(Parsed { fault: bound.err().or(missing), args, next })
}

impl<'a> Parsed<'a> {
    pub fn whole(self) -> Result<Args<'a>> {
        self.fault.map_or(Ok(self.args), Err)
    }
}

impl<'a> Args<'a> {
    /// `bare` holds the positional parameters still to fill, the next one last.
    fn bind(&mut self, line: &Line, mut words: &'a [Word], bare: &mut Vec<&'static Param>) -> Result<()> {
        while let Some(word) = words.first() {
            // A name that is due may be spelt like a keyword: an item called Ammunition.
            let name_due = bare
                .last()
                .is_some_and(|param| param.required && matches!(param.span, Span::One | Span::Name));
            let text_due = bare.last().is_some_and(|param| matches!(param.span, Span::Rest));
            let (param, skip) = match self
                .keyword(word)
                .filter(|param| !name_due || (param.slot == Slot::Keyed && word.text.contains('=')))
            {
                Some(param) if !text_due || self.fits_before_text(param, words) => {
                    (param, usize::from(param.slot == Slot::After))
                }
                _ if !text_due
                    && !word.quoted
                    && word.text.contains('=')
                    && !bare.last().is_some_and(|it| it.offer == Offer::Roll) =>
                {
                    let keys =
                        self.command.params.iter().filter(|it| it.slot == Slot::Keyed).map(|it| it.name);
                    return Err(lookup::unknown(
                        "field",
                        word.text.split('=').next().unwrap_or_default(),
                        keys,
                    )
                    .at(self.command.name));
                }
                _ => (self.next_bare(word, bare)?, 0),
            };
            if self.text(param.name).is_some() {
                return refuse(format!("{} is given twice", param.name), "give it once");
            }
            words = &words[skip..];
            let more_bare = bare.iter().any(|it| it.required);
            let (value, rest) = words.split_at(self.extent(param, words, more_bare));
            let text = match (param.slot, param.span, value.first()) {
                (Slot::Flag, ..) => "yes".into(),
                (_, Span::Rest, Some(first)) => line.source[first.start..].trim_end().into(),
                (Slot::Keyed, ..) => {
                    joined(value).split_once('=').map_or("yes".into(), |(_, value)| value.trim().into())
                }
                _ => joined(value),
            };
            self.values.push((param, text, value));
            words = rest;
        }
        Ok(())
    }

    fn keyword(&self, word: &Word) -> Option<&'static Param> {
        let key = word.text.split_once('=').map(|(key, _)| key.replace('-', "_"));
        self.command.params.iter().filter(|_| !word.quoted).find(|param| match (param.slot, &key) {
            (Slot::Keyed, Some(key)) => key.eq_ignore_ascii_case(param.name),
            (Slot::Keyed, None) => param.is_yes_or_no() && word.is(param.name),
            (Slot::Flag | Slot::After, None) => word.is(param.name),
            _ => false,
        })
    }

    /// Free text may begin with a keyword, as in "every door is locked".
    fn fits_before_text(&self, param: &Param, words: &[Word]) -> bool {
        let value_follows =
            || matches!(param.span, Span::Longest(accepts) if longest(accepts, &words[1..]).is_some());
        self.text(param.name).is_none() && (param.slot != Slot::After || value_follows())
    }

    /// Passes over optional parameters that the word cannot be meant for.
    fn next_bare(&self, word: &Word, bare: &mut Vec<&'static Param>) -> Result<&'static Param> {
        while let Some(param) = bare.pop() {
            let suits = match param.offer {
                _ if param.required || bare.is_empty() => true,
                Offer::Groups => self.campaign.pick_group(&word.text).is_ok(),
                Offer::Fixed(choices) => choices.iter().any(|choice| lookup::begins(choice, &word.text)),
                _ => true,
            };
            if suits {
                return Ok(param);
            }
        }
        refuse(
            format!("{} is not expected", quoted(&word.text)),
            format!("write it like `{}`", self.command.example),
        )
    }

    fn extent(&self, param: &Param, words: &[Word], more_bare: bool) -> usize {
        let first = usize::from(param.slot != Slot::After).min(words.len());
        let is_keyword = |word: &Word| {
            self.keyword(word).is_some()
                || (!word.quoted && word.text.contains('=') && param.offer != Offer::Roll)
        };
        let until = |stop: &dyn Fn(&Word) -> bool| {
            first + words[first..].iter().take_while(|word| !is_keyword(word) && !stop(word)).count()
        };
        match param.span {
            Span::One => words.len().min(1),
            Span::Words if param.slot == Slot::Keyed && (more_bare || !words[0].text.contains('=')) => 1,
            Span::Words => until(&|_| false),
            Span::Name => until(&|word| {
                word.text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '−'))
            }),
            Span::Longest(accepts) => longest(accepts, words).unwrap_or(words.len().min(1)),
            Span::Rest => words.len(),
        }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(param, ..)| param.name == name).map(|(_, text, _)| text.as_str())
    }

    pub fn words(&self, name: &str) -> &'a [Word] {
        self.values.iter().find(|(param, ..)| param.name == name).map_or(&[], |(.., words)| words)
    }

    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    pub fn maybe<T: Value>(&self, name: &str) -> Result<Option<T>> {
        self.text(name).map(|text| T::read(text).map_err(|no| no.at(name))).transpose()
    }

    pub fn get<T: Value>(&self, name: &str) -> Result<T> {
        T::read(self.text(name).unwrap_or_default()).map_err(|no| no.at(name))
    }

    pub fn or<T: Value>(&self, name: &str, default: T) -> Result<T> {
        Ok(self.maybe(name)?.unwrap_or(default))
    }

    pub fn character(&self, name: &str) -> Result<CharacterId> {
        match self.text(name) {
            Some(typed) => self.campaign.pick_character(typed),
            None => self.selected.ok_or_else(|| {
                Refusal::new("nobody is named", format!("write it like `{}`", self.command.example))
            }),
        }
    }

    /// A character, or nobody for `none`.
    pub fn holder(&self, name: &str) -> Result<Option<CharacterId>> {
        self.get::<Option<String>>(name)?.map(|typed| self.campaign.pick_character(&typed)).transpose()
    }

    pub fn who(&self) -> Result<CharacterId> {
        self.character("who")
    }

    pub fn several(&self) -> Result<Vec<CharacterId>> {
        self.campaign.pick_several(self.text("who").unwrap_or("all"))
    }

    pub fn group(&self) -> Result<GroupId> {
        let selected = self.selected.and_then(|id| self.campaign.group_of(id).ok());
        match (self.text("group"), selected, &self.campaign.groups[..]) {
            (Some(typed), ..) => self.campaign.pick_group(typed),
            (None, Some(group), _) | (None, None, [group]) => Ok(group.id),
            (None, None, groups) => refuse(
                "the party is split",
                format!(
                    "name the group: {}",
                    crate::base::wording::list(groups.iter().map(|it| &it.name), "or")
                ),
            ),
        }
    }

    pub fn source(&self) -> Result<SourceId> {
        self.campaign.pick_source(self.text("source").unwrap_or_default())
    }

    /// The fields of a table that the line gives, in the table's order.
    pub fn edits<T>(&self, fields: impl IntoIterator<Item = &'static Field<T>>) -> Edits<T> {
        let keyed =
            |name| self.values.iter().find(|(param, ..)| param.name == name && param.slot == Slot::Keyed);
        Edits(fields.into_iter().filter_map(|field| Some((field, keyed(field.name)?.1.clone()))).collect())
    }

    /// A later moment: a duration from now, or a time or date, with or without `to` or `in`.
    pub fn later(&self, name: &str) -> Result<Instant> {
        let (text, now) = (self.text(name).unwrap_or_default().to_lowercase(), self.campaign.now);
        let text = without_preposition(&text);
        match (Duration::read(text), When::parse(text)) {
            (Ok(time), _) => Ok(now + time),
            (_, Ok(when)) => when.after(now, self.campaign.rules.month_start),
            (Err(no), _) if no.cause.contains("over") || no.cause.contains("large") => Err(no),
            _ => refuse(
                format!("{} is not a duration, a time or a date", quoted(text)),
                "write it like 90m, 2 shifts, 3d, to 0600 or to 14 Septar",
            ),
        }
    }

    /// None if the command does more than change the campaign.
    pub fn order(&self) -> Result<Option<Order>> {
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
                    mut typed => Order { typed: typed.pop(), ..build(self)?.into() },
                }
            }
            Run::Order(build) => build(self)?,
            Run::Page(_) | Run::Desk(_) => return Ok(None),
        };
        Ok(Some(Order { forced: self.forced, secret: self.secret, ..order }))
    }
}

fn joined(words: &[Word]) -> String {
    join(words.iter().map(|word| &word.text), " ")
}

fn longest(accepts: fn(&str) -> bool, words: &[Word]) -> Option<usize> {
    (1..=words.len().min(8)).rfind(|n| accepts(&joined(&words[..*n])))
}

fn without_preposition(text: &str) -> &str {
    ["to ", "until ", "in ", "by "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text)
}

pub fn is_later(text: &str) -> bool {
    let text = text.to_lowercase();
    Duration::read(without_preposition(&text)).is_ok() || When::parse(without_preposition(&text)).is_ok()
}

impl Param {
    /// `WHO`, `qty=`, `once` or `rolled …`.
    pub fn usage(&self) -> String {
        match self.slot {
            Slot::Bare => self.name.to_uppercase(),
            Slot::Keyed => format!("{}=", self.name),
            Slot::Flag => self.name.into(),
            Slot::After => format!("{} …", self.name),
        }
    }

    /// How a value is typed, so that a form can write its command.
    pub fn spell(&self, value: &str) -> Option<String> {
        let word = if matches!(self.span, Span::One | Span::Name) || self.slot == Slot::Keyed {
            quote(value)
        } else {
            value.into()
        };
        match self.slot {
            Slot::Keyed => Some(format!("{}={word}", self.name)),
            _ if value.is_empty() => None,
            Slot::Flag => bool::read(value).is_ok_and(|yes| yes).then(|| self.name.into()),
            Slot::After => Some(format!("{} {word}", self.name)),
            Slot::Bare => Some(word),
        }
    }
}
