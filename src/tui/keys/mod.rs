//! The keymap: the table of defaults, with the GM's own keys laid over it.

mod action;
mod key;
mod table;

use std::{collections::BTreeMap, rc::Rc};

pub use action::{Action, Mode, Motion, Pane, Part, Scope, Shape, Way};
pub use key::{Key, Stroke};
use table::TABLE;

use crate::{
    exchange::decode,
    input::lookup,
    pages::Page,
    refusal::{Refusal, Result},
    store::read_limited,
    wording::join,
};

#[derive(Clone)]
pub struct Binding {
    scope: Scope,
    name: &'static str,
    pub keys: Vec<Key>,
    /// Empty if it is not for the footer.
    pub word: &'static str,
    help: &'static str,
    pub action: Action,
}

#[derive(Clone)]
pub struct Keymap {
    /// In order of scope.
    bindings: Rc<[Binding]>,
    /// Why the GM's own keys are not in use.
    pub faults: Vec<String>,
}

impl Binding {
    fn full_name(&self) -> String {
        format!("{}.{}", self.scope, self.name)
    }
}

impl Default for Keymap {
    fn default() -> Self {
        let bindings = TABLE.iter().flat_map(|(scope, _, entries)| {
            entries.iter().map(|&(name, keys, word, help, action)| {
                let keys = keys
                    .split(' ')
                    .filter_map(|key| Key::parse(key).ok())
                    .collect();
                Binding {
                    scope: *scope,
                    name,
                    keys,
                    word,
                    help,
                    action,
                }
            })
        });
        let mut bindings: Vec<_> = bindings.collect();
        bindings.sort_by_key(|it| it.scope);
        Self {
            bindings: bindings.into(),
            faults: Vec::new(),
        }
    }
}

impl Keymap {
    /// With `keys.ron` from the user's config directory, if there is one.
    pub fn load() -> Self {
        let path = directories::ProjectDirs::from("", "", "veyrath")
            .map(|dirs| dirs.config_dir().join("keys.ron"));
        let Some(path) = path.filter(|path| path.exists()) else {
            return Self::default();
        };
        let keymap = read_limited(&path, 1)
            .map_err(|refusal| vec![refusal.to_string()])
            .and_then(|bytes| Self::with(&decode(&bytes)));
        keymap.unwrap_or_else(|mut faults| {
            faults.insert(
                0,
                format!(
                    "{} is not used, so the default keys are in force.",
                    path.display()
                ),
            );
            Self {
                faults,
                ..Self::default()
            }
        })
    }

    /// The defaults, changed by a RON map from names to keys. Any fault leaves all of it out.
    pub fn with(text: &str) -> Result<Self, Vec<String>> {
        let changes: BTreeMap<String, String> =
            ron::from_str(text).map_err(|error| vec![error.to_string()])?;
        let mut bindings = Self::default().bindings.to_vec();
        let names: Vec<_> = bindings.iter().map(Binding::full_name).collect();
        let rebind = |(name, keys): (&String, &String)| -> Result<()> {
            let at = names.iter().position(|known| lookup::same(known, name));
            let at = at
                .ok_or_else(|| lookup::unknown("action", name, names.iter().map(String::as_str)))?;
            bindings[at].keys = keys
                .split_whitespace()
                .map(Key::parse)
                .collect::<Result<_>>()
                .map_err(|refusal| refusal.at(name))?;
            Ok(())
        };
        let mut faults: Vec<_> = changes
            .iter()
            .map(rebind)
            .filter_map(Result::err)
            .map(|refusal: Refusal| refusal.to_string())
            .collect();
        let keymap = Self {
            bindings: bindings.into(),
            faults: Vec::new(),
        };
        faults.extend(keymap.clashes());
        if faults.is_empty() {
            Ok(keymap)
        } else {
            Err(faults)
        }
    }

    fn clashes(&self) -> Vec<String> {
        let mut clashes = Vec::new();
        for mode in Mode::all() {
            let bound: Vec<_> = self
                .active(mode)
                .flat_map(|it| it.keys.iter().map(move |key| (*key, it)))
                .collect();
            for (at, (key, binding)) in bound.iter().enumerate() {
                let takes_digits = matches!(mode, Mode::Builder | Mode::Table | Mode::Shop);
                let typed = key.letter().is_some_and(|letter| {
                    mode == Mode::Typing || (takes_digits && letter.is_ascii_digit())
                });
                let other = bound[..at]
                    .iter()
                    .find(|(other, _)| other == key)
                    .map(|(_, it)| it.full_name());
                let other = other.or(typed.then(|| "typing".into()));
                clashes.extend(other.map(|other| {
                    format!("{key} is bound to both {other} and {}", binding.full_name())
                }));
            }
        }
        clashes.sort();
        clashes.dedup();
        clashes
    }

    pub fn active(&self, mode: Mode) -> impl Iterator<Item = &Binding> {
        mode.scopes().iter().flat_map(|scope| self.section(*scope))
    }

    pub fn action(&self, mode: Mode, stroke: &Stroke) -> Action {
        let Stroke::Key(key) = stroke else {
            return Action::Type;
        };
        self.active(mode)
            .find(|it| it.keys.contains(key))
            .map_or(Action::Type, |it| it.action)
    }

    /// The first key for an action, as it is written. Empty if there is none.
    pub fn key(&self, mode: Mode, action: Action) -> String {
        let key = self
            .active(mode)
            .filter(|it| it.action == action)
            .find_map(|it| it.keys.first());
        key.map(Key::to_string).unwrap_or_default()
    }

    /// A refusal, with the key for what the shell would type.
    pub fn worded(&self, refusal: &Refusal) -> String {
        refusal.worded(&self.key(Mode::Typing, Action::Force))
    }

    /// The keys that work in one mode.
    pub fn help(&self, mode: Mode) -> Page {
        let mut page = Page::new("Keys");
        for (scope, title, _) in mode
            .scopes()
            .iter()
            .flat_map(|scope| TABLE.iter().find(|it| it.0 == *scope))
        {
            page.heading(*title);
            self.section(*scope)
                .for_each(|it| page.fact(join(&it.keys, " "), it.help));
        }
        page
    }

    /// Every key, with the name that rebinds it.
    pub fn manual(&self) -> Page {
        let mut page = Page::new("Keys");
        for (scope, title, _) in TABLE {
            page.heading(*title);
            page.table(
                ["Keys", "What they do", "Name"],
                self.section(*scope)
                    .map(|it| [join(&it.keys, " "), it.help.into(), it.full_name()]),
            );
        }
        page
    }

    fn section(&self, scope: Scope) -> impl Iterator<Item = &Binding> {
        let start = self.bindings.partition_point(|it| it.scope < scope);
        self.bindings[start..]
            .iter()
            .take_while(move |it| it.scope == scope)
    }
}
