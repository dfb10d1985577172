//! Why something was not done, and what to do instead. A refusal changes nothing.

use std::{fmt::Display, path::Path};

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// The input makes no sense.
    Input,
    /// The game's rules forbid it, so the GM may override it.
    Rule,
    /// A file could not be read or written.
    Storage,
    /// Another program is writing. The same may work in a moment.
    Busy,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded("`force`"))]
pub struct Refusal {
    pub kind: RefusalKind,
    pub cause: String,
    pub remedy: String,
}

impl Refusal {
    pub fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self {
            kind: RefusalKind::Input,
            cause: cause.into(),
            remedy: remedy.into(),
        }
    }

    /// `remedy` ends with what forcing would do, such as "or override it".
    pub fn rule(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self {
            kind: RefusalKind::Rule,
            ..Self::new(cause, remedy)
        }
    }

    /// In one line. `force` is how this front end overrides a rule: a word, or a key.
    pub fn worded(&self, force: &str) -> String {
        let Self {
            kind,
            cause,
            remedy,
        } = self;
        match kind {
            RefusalKind::Rule => format!("{cause}; {remedy} with {force}"),
            RefusalKind::Input | RefusalKind::Storage | RefusalKind::Busy => {
                format!("{cause}; {remedy}")
            }
        }
    }

    pub fn storage(verb: &str, path: &Path, error: impl Display) -> Self {
        Self {
            kind: RefusalKind::Storage,
            cause: format!("cannot {verb} {}: {error}", path.display()),
            remedy: "check the path, its permissions and the free space".into(),
        }
    }

    /// Names the place of the fault: a field, a row, a line.
    pub fn at(mut self, place: impl Display) -> Self {
        self.cause = format!("{place}: {}", self.cause);
        self
    }
}

pub fn refuse<T>(cause: impl Into<String>, remedy: impl Into<String>) -> Result<T> {
    Err(Refusal::new(cause, remedy))
}

/// Turns a file error into a refusal that names the file.
pub trait OnFile<T> {
    fn on(self, verb: &str, path: &Path) -> Result<T>;
}

impl<T, E: Display> OnFile<T> for Result<T, E> {
    fn on(self, verb: &str, path: &Path) -> Result<T> {
        self.map_err(|error| Refusal::storage(verb, path, error))
    }
}
