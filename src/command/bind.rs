//! Binds the words of a line to a command's parameters, and spells a parameter as words.

use super::{
    Args,
    spec::{Command, Offer, Param, Slot, Span},
    table,
};
use crate::{
    campaign::{Campaign, CharacterId},
    input::{
        Value, lookup,
        words::{CommandLine, Word, quote},
    },
    refusal::{Refusal, Result, refuse},
    wording::{join, quoted},
};

const MAX_LINE: usize = 32_000;

/// A line bound as far as it goes. Completion wants that even of a line with a fault.
pub struct Parsed<'a> {
    pub args: Args<'a>,
    pub fault: Option<Refusal>,
    /// The parameter that a further word would go to.
    pub next: Option<&'static Param>,
}

/// `force` and `secret` may come before any command.
pub fn parse<'a>(
    line: &'a CommandLine,
    campaign: &'a Campaign,
    selected: Option<CharacterId>,
) -> Result<Parsed<'a>> {
    if line.source.len() > MAX_LINE {
        return refuse(
            format!("the line is over {MAX_LINE} bytes long"),
            "shorten it",
        );
    }
    let lead = line
        .words
        .iter()
        .take_while(|word| word.is("force") || word.is("secret"))
        .count();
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
    let mut bare: Vec<_> = command
        .params
        .iter()
        .filter(|param| param.slot == Slot::Bare)
        .rev()
        .collect();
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
    let missing = command
        .params
        .iter()
        .find(|param| param.required && args.text(param.name).is_none());
    let missing = missing.map(|param| {
        Refusal::new(
            format!("{} needs {}", command.name, param.usage()),
            format!("write it like `{}`", command.example),
        )
    });
    Ok(Parsed {
        fault: bound.err().or(missing),
        args,
        next,
    })
}

impl<'a> Parsed<'a> {
    pub fn whole(self) -> Result<Args<'a>> {
        self.fault.map_or(Ok(self.args), Err)
    }
}

impl<'a> Args<'a> {
    /// `bare` holds the positional parameters still to fill, the next one last.
    fn bind(
        &mut self,
        line: &CommandLine,
        mut words: &'a [Word],
        bare: &mut Vec<&'static Param>,
    ) -> Result<()> {
        while let Some(word) = words.first() {
            // A name that is due may be spelt like a keyword: an item called Ammunition.
            let name_due = bare.last().is_some_and(|param| {
                param.required && matches!(param.span, Span::One | Span::Name)
            });
            let text_due = bare
                .last()
                .is_some_and(|param| matches!(param.span, Span::Rest));
            // `--` says that the free text begins here.
            if text_due && word.is("--") && words.len() > 1 {
                self.values.extend(bare.pop().map(|param| {
                    (
                        param,
                        line.source[words[1].start..].trim_end().into(),
                        &words[1..],
                    )
                }));
                break;
            }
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
                    let keys = self
                        .command
                        .params
                        .iter()
                        .filter(|it| it.slot == Slot::Keyed)
                        .map(|it| it.name);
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
                (Slot::Keyed, ..) => joined(value)
                    .split_once('=')
                    .map_or("yes".into(), |(_, value)| value.trim().into()),
                _ => joined(value),
            };
            self.values.push((param, text, value));
            words = rest;
        }
        Ok(())
    }

    fn keyword(&self, word: &Word) -> Option<&'static Param> {
        let key = word
            .text
            .split_once('=')
            .map(|(key, _)| key.replace('-', "_"));
        self.command
            .params
            .iter()
            .filter(|_| !word.quoted)
            .find(|param| match (param.slot, &key) {
                (Slot::Keyed, Some(key)) => key.eq_ignore_ascii_case(param.name),
                (Slot::Keyed, None) => param.is_yes_or_no() && word.is(param.name),
                (Slot::Flag | Slot::After, None) => word.is(param.name),
                _ => false,
            })
    }

    /// Free text may begin with a keyword, as in "every door is locked".
    fn fits_before_text(&self, param: &Param, words: &[Word]) -> bool {
        let value_follows = || matches!(param.span, Span::Longest(accepts) if longest(accepts, &words[1..]).is_some());
        self.text(param.name).is_none() && (param.slot != Slot::After || value_follows())
    }

    /// Passes over optional parameters that the word cannot be meant for.
    fn next_bare(&self, word: &Word, bare: &mut Vec<&'static Param>) -> Result<&'static Param> {
        while let Some(param) = bare.pop() {
            let suits = match param.offer {
                _ if param.required || bare.is_empty() => true,
                Offer::Groups => self.campaign.groups.pick(&word.text).is_ok(),
                Offer::Fixed(choices) => choices
                    .iter()
                    .any(|choice| lookup::begins(choice, &word.text)),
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
            first
                + words[first..]
                    .iter()
                    .take_while(|word| !is_keyword(word) && !stop(word))
                    .count()
        };
        match param.span {
            Span::One
                if matches!(
                    param.offer,
                    Offer::Characters | Offer::Several | Offer::Groups | Offer::Sources
                ) =>
            {
                self.campaign.name_length(words)
            }
            Span::One => words.len().min(1),
            Span::Words
                if param.slot == Slot::Keyed && (more_bare || !words[0].text.contains('=')) =>
            {
                1
            }
            Span::Words => until(&|_| false),
            Span::Name => until(&|word| {
                word.text
                    .starts_with(|c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '−'))
            }),
            Span::Longest(accepts) => longest(accepts, words).unwrap_or(words.len().min(1)),
            Span::Rest => words.len(),
        }
    }
}

fn joined(words: &[Word]) -> String {
    join(words.iter().map(|word| &word.text), " ")
}

fn longest(accepts: fn(&str) -> bool, words: &[Word]) -> Option<usize> {
    (1..=words.len().min(8)).rfind(|n| accepts(&joined(&words[..*n])))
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

    /// How a value is typed in `command`, so that a form can write it.
    pub fn spell(&self, value: &str, command: &Command) -> Option<String> {
        let is_keyword = |word: &str| {
            word.contains(['=', '"'])
                || command
                    .params
                    .iter()
                    .any(|it| it.slot != Slot::Bare && it.name.eq_ignore_ascii_case(word))
        };
        let follows_a_time = command
            .params
            .iter()
            .any(|it| matches!(it.span, Span::Longest(_)));
        let word = match self.span {
            Span::One | Span::Name => quote(value),
            _ if self.slot == Slot::Keyed => quote(value),
            Span::Words
                if self.offer != Offer::Roll && value.split_whitespace().any(is_keyword) =>
            {
                format!("\"{}\"", value.replace('"', "\"\""))
            }
            Span::Rest if follows_a_time => format!("-- {value}"),
            _ => value.into(),
        };
        match self.slot {
            Slot::Keyed => Some(format!("{}={word}", self.name)),
            _ if value.is_empty() => None,
            Slot::Flag => bool::read(value)
                .is_ok_and(|yes| yes)
                .then(|| self.name.into()),
            Slot::After => Some(format!("{} {word}", self.name)),
            Slot::Bare => Some(word),
        }
    }
}
