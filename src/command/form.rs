//! A command as a form has it: a value for each of some parameters, with no line to parse.

use crate::{
    campaign::{Campaign, CharacterId},
    command::{Args, Command, Given, Offer, Param, Slot, Span, Task},
    input::{
        value::Value,
        words::{CommandLine, quote},
    },
    refusal::Result,
};

#[derive(Clone)]
pub struct FilledForm {
    pub command: &'static Command,
    pub values: Vec<(&'static Param, Given)>,
    pub secret: bool,
}

impl FilledForm {
    pub fn new(command: &'static Command) -> Self {
        Self {
            command,
            values: Vec::new(),
            secret: false,
        }
    }

    pub fn with(mut self, name: &str, given: Given) -> Self {
        if let Some(param) = self.command.params.iter().find(|param| param.name == name) {
            self.values.push((param, given));
        }
        self
    }

    /// The values that say anything. An empty `name=` does: it clears a field.
    fn meant(&self) -> impl Iterator<Item = &(&'static Param, Given)> {
        self.values
            .iter()
            .filter(|(param, given)| match param.slot {
                Slot::Keyed => true,
                Slot::Flag => !given.text.is_empty() && bool::read(&given.text) != Ok(false),
                Slot::Bare | Slot::After => !given.text.is_empty(),
            })
    }

    pub fn args<'a>(&self, campaign: &'a Campaign, selected: Option<CharacterId>) -> Args<'a> {
        let mut args = Args::new(campaign, selected, self.command);
        args.secret = self.secret;
        args.is_from_a_form = true;
        for (param, given) in self.meant() {
            args.give(param, given.clone(), CommandLine::new(&given.text).words);
        }
        args
    }

    pub fn task(&self, campaign: &Campaign, selected: Option<CharacterId>) -> Result<Task> {
        let args = self.args(campaign, selected);
        for (flag, _) in self.meant().filter(|(param, _)| param.slot == Slot::Flag) {
            args.get::<bool>(flag.name)?;
        }
        self.command.task(&args, self.as_line())
    }

    /// The line that a person would type for it, which is how the journal shows it.
    fn as_line(&self) -> String {
        let mut line = String::from(if self.secret { "secret " } else { "" });
        line += self.command.name;
        for (param, given) in self.meant() {
            let value = self.spelt(param, &given.text);
            line += &match param.slot {
                Slot::Bare => format!(" {value}"),
                Slot::Keyed => format!(" {}={value}", param.name),
                Slot::Flag => format!(" {}", param.name),
                Slot::After => format!(" {} {value}", param.name),
            };
        }
        line
    }

    fn spelt(&self, param: &Param, value: &str) -> String {
        let params = &self.command.params;
        let is_keyword = |word: &str| {
            let names =
                |other: &Param| other.slot != Slot::Bare && other.name.eq_ignore_ascii_case(word);
            word.contains(['=', '"']) || params.iter().any(names)
        };
        let follows_a_time = params
            .iter()
            .any(|other| matches!(other.span, Span::Longest(_)));
        match (param.slot, param.span) {
            (Slot::Keyed, _) | (_, Span::One | Span::Name) => quote(value),
            (_, Span::Words)
                if param.offer != Offer::Roll && value.split_whitespace().any(is_keyword) =>
            {
                format!("\"{}\"", value.replace('"', "\"\""))
            }
            (_, Span::Rest) if follows_a_time => format!("-- {value}"),
            _ => value.into(),
        }
    }
}
