//! How a row of the command table is declared.

use super::{
    Slot,
    amounts::{self, Unrolled},
    param::{after, keyed},
    roll,
};
use crate::{
    campaign::Event,
    command::{Args, InForm, Offer, Operation, Param, Task},
    dice::TypedDice,
    input::field::Field,
    pages::Page,
    refusal::{Result, refuse},
};

pub struct Command {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub help: &'static str,
    pub example: &'static str,
    pub params: Vec<Param>,
    pub(super) run: Run,
    /// A parameter's present value, for a form to start from.
    pub current: fn(&Args, &str) -> Option<String>,
}

/// What a command makes of its arguments. None of these changes anything.
#[derive(Clone, Copy)]
pub(super) enum Run {
    Event(fn(&Args) -> Result<Event>),
    /// An event that reads its own table dice.
    EventWithDice(fn(&Args) -> Result<Rolled>),
    Page(fn(&Args) -> Result<Page>),
    /// It needs the history or other files.
    Operation(fn(&Args) -> Result<Operation>),
}

pub(super) fn command(
    name: &'static str,
    help: &'static str,
    example: &'static str,
    run: Run,
) -> Command {
    Command {
        name,
        aliases: &[],
        help,
        example,
        params: Vec::new(),
        run,
        current: |_, _| None,
    }
}

/// Each command exists once, in the table.
impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Command {
    pub(super) fn alias(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) fn takes(mut self, params: impl IntoIterator<Item = Param>) -> Self {
        self.params.extend(params);
        self
    }

    /// It takes `name=value` for each of a record's fields.
    pub(super) fn fields<T: 'static>(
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

    pub(super) fn in_form(mut self, names: &[&str], in_form: InForm) -> Self {
        for param in &mut self.params {
            if names.contains(&param.name) {
                param.in_form = in_form;
            }
        }
        self
    }

    pub(super) fn offering(mut self, name: &str, offer: Offer) -> Self {
        for param in self.params.iter_mut().filter(|param| param.name == name) {
            param.offer = offer;
        }
        self
    }

    /// It accepts the faces of table dice.
    pub(super) fn rolls(self) -> Self {
        self.takes([after(roll::FACES, "Faces rolled at the table, in order")])
    }

    /// It rolls Tests, so it also accepts counts of sixes.
    pub(super) fn tests(self) -> Self {
        self.rolls().takes([after(
            roll::SIXES,
            "Or the sixes of each Test; after a 0, mishap or safe",
        )])
    }

    pub(super) fn current(self, current: fn(&Args, &str) -> Option<String>) -> Self {
        Self { current, ..self }
    }

    /// The field that has this very word among its choices, as `level` has `village`.
    pub(super) fn field_offering(&self, word: &str) -> Option<&Param> {
        if !word.starts_with(char::is_alphabetic) {
            return None;
        }
        self.params.iter().find(|param| {
            param.slot == Slot::Keyed
                && !param.is_yes_or_no()
                && matches!(param.offer, Offer::Fixed(words) if words.contains(&word))
        })
    }

    /// It goes through the reducer, so `secret` applies to it.
    pub fn is_event(&self) -> bool {
        matches!(self.run, Run::Event(_) | Run::EventWithDice(_))
    }

    /// `note secret the duke lies` is kept secret. Its words all stay, in case it began "secret door".
    fn text_says_secret(&self, args: &Args) -> bool {
        let text = self.params.iter().find(|param| param.is_free_text());
        let first = text
            .and_then(|param| args.words(param.name).first())
            .filter(|word| !word.quoted && !args.verbatim);
        first.is_some_and(|word| {
            word.text
                .trim_matches(|letter: char| letter.is_ascii_punctuation())
                .eq_ignore_ascii_case("secret")
        })
    }

    /// `did` is how the journal will show it.
    pub(super) fn task(&self, args: &Args, did: String) -> Result<Task> {
        if let Some(missing) = self
            .params
            .iter()
            .find(|param| param.required && !args.has(param.name))
        {
            return Err(args.misused(format!("{} needs {}", self.name, missing.usage())));
        }
        args.check_renaming()?;
        let operation = match self.run {
            Run::Event(build) if amounts::has_dice(args) => {
                Operation::RollAmounts(Unrolled::new(build, args)?.into())
            }
            Run::Event(build) => {
                let dice = table_dice(args)?;
                Operation::Play {
                    event: build(args)?.into(),
                    dice,
                }
            }
            Run::EventWithDice(build) => {
                let (event, dice) = build(args)?;
                Operation::Play {
                    event: event.into(),
                    dice,
                }
            }
            Run::Page(build) => Operation::Show(build(args)?),
            Run::Operation(build) => build(args)?,
        };
        if args.secret && !operation.can_be_secret() {
            return refuse(format!("{} cannot be secret", self.name), "leave that out");
        }
        let secret = args.secret || (operation.is_prose() && self.text_says_secret(args));
        Ok(Task {
            operation,
            did,
            forced: args.forced,
            secret,
        })
    }
}

pub(super) fn table_dice(args: &Args) -> Result<Option<TypedDice>> {
    let read = |name| {
        if args.has(name) {
            roll::typed(name, args.words(name)).map(Some)
        } else {
            Ok(None)
        }
    };
    match (read(roll::FACES)?, read(roll::SIXES)?) {
        (Some(_), Some(_)) => refuse("both faces and sixes are given", "give one or the other"),
        (faces, sixes) => Ok(faces.or(sixes)),
    }
}

/// An event, and the dice that were rolled for it at the table.
pub type Rolled = (Event, Option<TypedDice>);
