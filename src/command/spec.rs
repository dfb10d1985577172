//! How a row of the command table is declared.

use super::{Args, Game, Outcome};
use crate::{
    campaign::{Event, Request},
    input::{Value, field::Field},
    pages::Page,
    refusal::Result,
};

pub struct Command {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub section: &'static str,
    pub help: &'static str,
    pub example: &'static str,
    pub params: Vec<Param>,
    pub run: Run,
    /// A parameter's present value, for a form to start from.
    pub current: fn(&Args, &str) -> Option<String>,
}

#[derive(Clone, Copy)]
pub enum Run {
    Event(fn(&Args) -> Result<Event>),
    /// An event that reads its own table dice.
    Request(fn(&Args) -> Result<Request>),
    Page(fn(&Args) -> Result<Page>),
    /// It needs the history or other files.
    Game(fn(&Args, &mut Game) -> Result<Outcome>),
}

#[derive(Clone, Copy)]
pub struct Param {
    pub name: &'static str,
    pub help: &'static str,
    pub slot: Slot,
    pub span: Span,
    pub offer: Offer,
    pub required: bool,
    /// It may name something new, so a form does not start it on what exists.
    pub fresh: bool,
    /// A form leaves it out.
    pub typed_only: bool,
}

/// How a parameter is recognised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// By its place.
    Bare,
    /// `name=value`.
    Keyed,
    /// Its name alone.
    Flag,
    /// Its name, then its value.
    After,
}

/// How many words a value takes.
#[derive(Clone, Copy)]
pub enum Span {
    One,
    /// Up to a keyword or a number.
    Name,
    /// Up to a keyword.
    Words,
    /// The most that the test accepts.
    Longest(fn(&str) -> bool),
    /// The rest of the line, as it is.
    Rest,
}

/// What to offer as completions, or as a form's choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Fixed(&'static [&'static str]),
    Characters,
    Several,
    Groups,
    Sources,
    Items,
    Skills,
    Curable,
    Modes,
    Settings,
    Topics,
    Reminders,
    Commands,
    Roll,
}

pub fn command(name: &'static str, help: &'static str, example: &'static str, run: Run) -> Command {
    Command {
        name,
        aliases: &[],
        section: "",
        help,
        example,
        params: Vec::new(),
        run,
        current: |_, _| None,
    }
}

impl Command {
    pub fn alias(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub fn takes(mut self, params: impl IntoIterator<Item = Param>) -> Self {
        self.params.extend(params);
        self
    }

    pub fn fields<T: 'static>(
        self,
        fields: impl IntoIterator<Item = &'static Field<T>>,
        except: &[&str],
    ) -> Self {
        let wanted = fields
            .into_iter()
            .filter(|field| !except.contains(&field.name));
        self.takes(
            wanted.map(|field| keyed(field.name, field.help).offer(Offer::Fixed(field.choices))),
        )
    }

    pub fn typed_only(mut self, names: &[&str]) -> Self {
        self.params
            .iter_mut()
            .for_each(|it| it.typed_only |= names.contains(&it.name));
        self
    }

    /// It goes through the reducer, so `secret` applies to it.
    pub fn is_event(&self) -> bool {
        matches!(self.run, Run::Event(_) | Run::Request(_))
    }

    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|it| it.name == name)
    }

    /// It accepts the faces of table dice.
    pub fn rolls(self) -> Self {
        self.takes([after("rolled", "Faces rolled at the table, in order")])
    }

    /// It rolls Tests, so it also accepts counts of sixes.
    pub fn tests(self) -> Self {
        self.rolls().takes([after(
            "sixes",
            "Or the sixes of each Test; after a 0, mishap or safe",
        )])
    }

    pub fn current(self, current: fn(&Args, &str) -> Option<String>) -> Self {
        Self { current, ..self }
    }
}

pub fn word(name: &'static str, help: &'static str) -> Param {
    Param {
        name,
        help,
        slot: Slot::Bare,
        span: Span::One,
        offer: Offer::Fixed(&[]),
        required: true,
        fresh: false,
        typed_only: false,
    }
}

pub fn name(name: &'static str, help: &'static str) -> Param {
    word(name, help).span(Span::Name)
}

pub fn words(name: &'static str, help: &'static str) -> Param {
    word(name, help).span(Span::Words)
}

pub fn text(name: &'static str, help: &'static str) -> Param {
    word(name, help).span(Span::Rest)
}

pub fn keyed(name: &'static str, help: &'static str) -> Param {
    Param {
        slot: Slot::Keyed,
        ..words(name, help).optional()
    }
}

pub fn after(name: &'static str, help: &'static str) -> Param {
    Param {
        slot: Slot::After,
        ..words(name, help).optional()
    }
}

pub fn flag(name: &'static str, help: &'static str) -> Param {
    Param {
        slot: Slot::Flag,
        ..word(name, help).optional().of::<bool>()
    }
}

pub fn who() -> Param {
    word("who", "A character").offer(Offer::Characters)
}

pub fn several() -> Param {
    word("who", "A character, several with commas, a group, or all").offer(Offer::Several)
}

pub fn group() -> Param {
    word("group", "The selected or only one, unless given")
        .offer(Offer::Groups)
        .optional()
}

impl Param {
    pub fn optional(self) -> Self {
        Self {
            required: false,
            ..self
        }
    }

    pub fn required(self) -> Self {
        Self {
            required: true,
            ..self
        }
    }

    pub fn fresh(self) -> Self {
        Self {
            fresh: true,
            ..self
        }
    }

    pub fn span(self, span: Span) -> Self {
        Self { span, ..self }
    }

    pub fn offer(self, offer: Offer) -> Self {
        Self { offer, ..self }
    }

    pub fn of<T: Value>(self) -> Self {
        self.offer(Offer::Fixed(T::CHOICES))
    }

    pub fn is_yes_or_no(&self) -> bool {
        self.offer == Offer::Fixed(bool::CHOICES)
    }
}

/// The prefix that any event takes, as a form's last field.
pub static SECRET: Param = Param {
    name: "secret",
    help: "Keep it from the player screen and exports",
    slot: Slot::Flag,
    span: Span::One,
    offer: Offer::Fixed(bool::CHOICES),
    required: false,
    fresh: false,
    typed_only: false,
};
