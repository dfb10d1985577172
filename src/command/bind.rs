//! Binds the words of a line to a command's parameters.

use super::{amounts, table};
use crate::{
    campaign::{Campaign, CharacterId, name_length_among, roll::repeats},
    command::{Args, Command, Given, Offer, Param, Slot, Span, Task},
    dice::has_dice,
    input::{
        lookup,
        value::Value,
        words::{CommandLine, Word, spelt},
    },
    refusal::{Refusal, Result, refuse},
    wording::{list, quoted},
};

const MAX_LINE: usize = 32_000;

/// A line bound as far as it goes. Completion wants that even of a line with a fault.
pub struct Parsed<'a> {
    pub command: &'static Command,
    pub args: Args<'a>,
    /// The parameter that a further word would go to.
    pub next: Option<&'static Param>,
    fault: Option<Refusal>,
    did: String,
}

impl Parsed<'_> {
    pub fn task(self) -> Result<Task> {
        match self.fault {
            Some(fault) => Err(fault),
            None => self.command.task(&self.args, self.did),
        }
    }
}

/// `force` and `secret` may come before any command.
pub fn is_prefix(word: &Word) -> bool {
    word.is("force") || word.is("secret") || word.is("secretly")
}

pub fn parse<'a>(
    line: &CommandLine,
    campaign: &'a Campaign,
    selected: Option<CharacterId>,
) -> Result<Parsed<'a>> {
    // `rolled` may end any command that has dice for an amount.
    if let Some((front, faces)) = amounts::split_off_faces(line)
        && let Ok(mut parsed) = bind_line(&front, campaign, selected)
        && amounts::has_dice(&parsed.args)
        && !parsed.args.has(amounts::FACES_PARAM.name)
    {
        parsed
            .args
            .give(&amounts::FACES_PARAM, Given::default(), faces.into());
        parsed.did = line.source.trim().into();
        return Ok(parsed);
    }
    bind_line(line, campaign, selected)
}

fn bind_line<'a>(
    line: &CommandLine,
    campaign: &'a Campaign,
    selected: Option<CharacterId>,
) -> Result<Parsed<'a>> {
    if line.source.len() > MAX_LINE {
        return refuse(
            format!("the line is over {MAX_LINE} bytes long"),
            "shorten it",
        );
    }
    let (prefixes, rest) = line
        .words
        .split_at(line.words.iter().take_while(|word| is_prefix(word)).count());
    let Some((verb, words)) = rest.split_first() else {
        return refuse("no command is given", "`help` lists them");
    };
    // Dice need no verb, and chat tools put a slash before one.
    let name = verb.text.strip_prefix('/').unwrap_or(&verb.text);
    let (command, words) = if has_dice(name) || repeats(name).is_some() && !words.is_empty() {
        (&*table::dice::ROLL, rest)
    } else {
        (table::find(name)?, words)
    };
    let mut args = Args::new(campaign, selected, command);
    args.forced = prefixes.iter().any(|word| word.is("force"));
    args.secret = prefixes.iter().any(|word| !word.is("force"));

    let has_free_text = command.params.iter().any(Param::is_free_text);
    let mut words = words.to_vec();
    if (command.is_event() || command.params.is_empty()) && !has_free_text {
        args.secret |= take_secret(&mut words, command);
    }
    let positional = command
        .params
        .iter()
        .filter(|param| param.slot == Slot::Bare);
    let mut binder = Binder {
        command,
        line,
        args,
        words: &words,
        due: positional.rev().collect(),
    };
    let fault = binder.bind().err();
    Ok(Parsed {
        command,
        next: binder.next_param(),
        args: binder.args,
        fault,
        did: line.source.trim().into(),
    })
}

/// Takes `secret` out from wherever it cannot be the middle of a name or a label: at the end,
/// beside a `name=value`, or among the dice of a roll. True if it was there.
fn take_secret(words: &mut Vec<Word>, command: &Command) -> bool {
    let is_roll = command
        .params
        .iter()
        .any(|param| param.offer == Offer::Roll);
    let label = words
        .iter()
        .position(|word| word.is("for"))
        .unwrap_or(words.len());
    let is_meant = |index: &usize| {
        let ends_a_value = words.get(index + 1).is_none_or(|next| {
            is_assignment(next)
                || command
                    .params
                    .iter()
                    .any(|param| param.slot != Slot::Bare && next.is(param.name))
        });
        (words[*index].is("secret") || words[*index].is("secretly"))
            && (ends_a_value || (is_roll && *index < label))
    };
    let Some(index) = (0..words.len()).find(is_meant) else {
        return false;
    };
    words.remove(index);
    true
}

struct Binder<'a, 'line> {
    command: &'static Command,
    line: &'line CommandLine,
    args: Args<'a>,
    /// Those not yet bound.
    words: &'line [Word],
    /// The positional parameters still to fill, the next one last.
    due: Vec<&'static Param>,
}

impl Binder<'_, '_> {
    fn bind(&mut self) -> Result<()> {
        while let Some(word) = self.words.first() {
            let param = self.param_for(word)?;
            if self.args.has(param.name) {
                return refuse(format!("{} is given twice", param.name), "give it once");
            }
            // `--` says that the free text begins after it.
            let opens_text =
                matches!(param.span, Span::Rest) && word.is("--") && self.words.len() > 1;
            self.args.verbatim |= opens_text;
            if param.slot == Slot::After || opens_text {
                self.words = &self.words[1..];
            }
            let (value, rest) = self.words.split_at(self.extent(param));
            self.args
                .give(param, Given::text(self.text_of(param, value)), value.into());
            self.words = rest;
        }
        Ok(())
    }

    /// The parameter whose value begins with `word`, the first of those left.
    fn param_for(&mut self, word: &Word) -> Result<&'static Param> {
        if let Some(param) = self.keyword(word)
            && self.acts_as_keyword(param, word)
        {
            return Ok(param);
        }
        let takes_anything = self
            .due
            .last()
            .is_some_and(|param| matches!(param.span, Span::Rest) || param.offer == Offer::Roll);
        if is_assignment(word) && !takes_anything {
            let key = word.text.split('=').next().unwrap_or_default();
            let keyed = self
                .command
                .params
                .iter()
                .filter(|param| param.slot == Slot::Keyed);
            return Err(
                lookup::unknown("field", key, keyed.map(|param| param.name)).at(self.command.name)
            );
        }
        self.next_positional(word)
    }

    /// The parameter that a word names: `qty=2`, `once`, `rolled`.
    fn keyword(&self, word: &Word) -> Option<&'static Param> {
        if word.quoted {
            return None;
        }
        let key = word
            .text
            .split_once('=')
            .map(|(key, _)| key.replace('-', "_"));
        self.command
            .params
            .iter()
            .find(|param| match (param.slot, &key) {
                (Slot::Keyed, Some(key)) => key.eq_ignore_ascii_case(param.name),
                (Slot::Keyed, None) => param.is_yes_or_no() && word.is(param.name),
                (Slot::Flag | Slot::After, None) => word.is(param.name),
                _ => false,
            })
    }

    /// Whether a word that names `param` is meant so, and not as the value that is due.
    fn acts_as_keyword(&self, param: &Param, word: &Word) -> bool {
        let Some(due) = self.due.last() else {
            return true;
        };
        match due.span {
            // A name may be spelt like a keyword: an item called Ammunition.
            Span::One | Span::Name if due.required => is_assignment(word),
            // Free text may begin with one, as in "every door is locked".
            Span::Rest => {
                !self.args.has(param.name)
                    && (param.slot != Slot::After || self.value_follows(param))
            }
            _ => true,
        }
    }

    fn value_follows(&self, param: &Param) -> bool {
        match param.span {
            Span::Longest(accepts) => longest(accepts, &self.words[1..]).is_some(),
            _ => false,
        }
    }

    /// Passes over optional parameters that the word cannot be meant for.
    fn next_positional(&mut self, word: &Word) -> Result<&'static Param> {
        while let Some(param) = self.due.pop() {
            if param.required || self.due.is_empty() || self.suits(param, word) {
                return Ok(param);
            }
        }
        let mut refusal = self
            .args
            .misused(format!("{} is not expected", quoted(&word.text)));
        if let Some(param) = self.args.latest()
            && let Offer::Fixed(choices @ [_, _, ..]) = param.offer
            && param.slot == Slot::Bare
        {
            refusal.remedy += &format!(", with {}", list(choices, "or"));
        }
        Err(refusal)
    }

    fn suits(&self, param: &Param, word: &Word) -> bool {
        match param.offer {
            Offer::Groups => self.args.campaign.groups.pick(&word.text).is_ok(),
            Offer::Fixed(choices) => choices
                .iter()
                .any(|choice| lookup::begins(choice, &word.text)),
            _ => true,
        }
    }

    /// How many of the words that are left belong to `param`.
    fn extent(&self, param: &Param) -> usize {
        let words = self.words;
        let one = words.len().min(1);
        match param.span {
            Span::One => match param.offer {
                Offer::Places => name_length_among(
                    self.args.campaign.places().map(|place| place.name.as_str()),
                    words,
                ),
                Offer::Several | Offer::Holders => self.args.campaign.list_length(words),
                Offer::Characters | Offer::Groups | Offer::Sources => {
                    self.args.campaign.name_length(words)
                }
                _ => one,
            },
            Span::Words => {
                let more_is_due = self.due.iter().any(|due| due.required);
                if param.slot == Slot::Keyed && (more_is_due || !words[0].text.contains('=')) {
                    one
                } else {
                    self.extent_until(param, |_| false)
                }
            }
            Span::Name if self.due.is_empty() => self.extent_until(param, |_| false),
            Span::Name => self.extent_until(param, is_number),
            Span::Longest(accepts) => longest(accepts, words).unwrap_or(one),
            Span::Rest => words.len(),
            Span::Reason => self.reason_length(),
        }
    }

    fn reason_length(&self) -> usize {
        let words = match self.words {
            [words @ .., each] if each.is("each") => words,
            words => words,
        };
        let names_someone = |index: &usize| {
            let name = spelt(&words[index + 1..]);
            self.keyword(&words[*index])
                .is_some_and(|param| param.offer == Offer::Holders && !self.args.has(param.name))
                && ["fund", "all"].contains(&name.as_str())
        };
        (0..words.len()).rfind(names_someone).unwrap_or(words.len())
    }

    /// Up to the next keyword, or the next word that `ends` it.
    fn extent_until(&self, param: &Param, ends: fn(&Word) -> bool) -> usize {
        // The first word is the value's own, unless a keyword came before it.
        let own = if param.slot == Slot::After {
            0
        } else {
            self.words.len().min(1)
        };
        let goes_on = |word: &&Word| {
            let is_keyword =
                self.keyword(word).is_some() || (is_assignment(word) && param.offer != Offer::Roll);
            !is_keyword && !ends(word)
        };
        own + self.words[own..].iter().take_while(goes_on).count()
    }

    fn text_of(&self, param: &Param, value: &[Word]) -> String {
        match (param.slot, param.span, value.first()) {
            (Slot::Flag, ..) => true.write(),
            (_, Span::Rest, Some(first)) => self.line.source[first.start..].trim_end().into(),
            (Slot::Keyed, ..) => match spelt(value).split_once('=') {
                Some((_, text)) => text.trim().into(),
                None => true.write(),
            },
            _ => spelt(value),
        }
    }

    fn next_param(&self) -> Option<&'static Param> {
        let due = self.due.last().copied();
        let Some(latest) = self.args.latest() else {
            return due;
        };
        match (latest.slot, latest.span) {
            (Slot::Keyed, _) | (_, Span::One) => due,
            (Slot::After, _) | (_, Span::Rest) => Some(latest),
            _ => due.or(Some(latest)),
        }
    }
}

fn is_assignment(word: &Word) -> bool {
    !word.quoted && word.text.contains('=')
}

fn is_number(word: &Word) -> bool {
    word.text
        .starts_with(|letter: char| letter.is_ascii_digit() || matches!(letter, '+' | '-' | '−'))
}

/// The most words that make a value which `accepts` takes.
fn longest(accepts: fn(&str) -> bool, words: &[Word]) -> Option<usize> {
    (1..=words.len().min(8)).rfind(|length| accepts(&spelt(&words[..*length])))
}
