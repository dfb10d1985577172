//! Every screen's keys in one place: for `keys.ron`, for finding clashes, and for the manual.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{keys::dashboard, overlays, panes, picker};
use crate::{
    exchange::decode,
    input::lookup,
    pages::Page,
    refusal::Result,
    store::read_limited,
    tui::keys::{ALWAYS, AnyKeySet, Key, Keymap, Label, MOVING, Mode, READING, TYPING},
    wording::join,
};

pub fn all_modes() -> Vec<Mode> {
    let mut modes = panes::dashboard_modes();
    modes.extend(overlays::modes());
    modes.extend([picker::mode(), Mode::reading(), Mode::typing()]);
    modes
}

/// Each set once: the dashboard's first, and those that every screen shares last.
fn all_sets() -> Vec<&'static dyn AnyKeySet> {
    let shared: [&dyn AnyKeySet; 4] = [&READING, &MOVING, &TYPING, &ALWAYS];
    let mut sets: Vec<&dyn AnyKeySet> = vec![&dashboard::KEYS];
    for mode in all_modes() {
        for set in mode.sets() {
            let mut known = sets.iter().chain(&shared);
            if !known.any(|other| other.title() == set.title()) {
                sets.push(set);
            }
        }
    }
    sets.extend(shared);
    sets
}

impl Keymap {
    /// With `keys.ron` from the user's config directory, if there is one.
    pub fn load() -> Self {
        let Some(directories) = directories::ProjectDirs::from("", "", "veyrath") else {
            return Self::default();
        };
        let path = directories.config_dir().join("keys.ron");
        if !path.exists() {
            return Self::default();
        }
        let read = match read_limited(&path, 1) {
            Ok(bytes) => Self::with(&decode(&bytes)),
            Err(refusal) => Err(vec![refusal.to_string()]),
        };
        read.unwrap_or_else(|faults| {
            let mut defaults = Self::default();
            defaults.faults.push(format!(
                "{} is not used, so the default keys are in force.",
                path.display()
            ));
            defaults.faults.extend(faults);
            defaults
        })
    }

    /// The defaults, changed by a RON map from names to keys. Any fault leaves all of it out.
    pub fn with(text: &str) -> Result<Self, Vec<String>> {
        let changes: BTreeMap<String, String> =
            ron::from_str(text).map_err(|error| vec![error.to_string()])?;
        let mut keymap = Self::default();
        let mut faults = Vec::new();
        for (name, keys) in &changes {
            if let Err(refusal) = keymap.rebind_by_name(name, keys) {
                faults.push(refusal.to_string());
            }
        }
        faults.extend(keymap.clashes());
        if faults.is_empty() {
            Ok(keymap)
        } else {
            Err(faults)
        }
    }

    fn rebind_by_name(&mut self, name: &str, keys: &str) -> Result<()> {
        let mut names = Vec::new();
        for set in all_sets() {
            for label in set.labels() {
                if lookup::same(&set.full_name(label), name) {
                    let keys: Result<_> = keys.split_whitespace().map(Key::parse).collect();
                    self.rebind(set, label, keys.map_err(|refusal| refusal.at(name))?);
                    return Ok(());
                }
                names.push(set.full_name(label));
            }
        }
        Err(lookup::unknown(
            "action",
            name,
            names.iter().map(String::as_str),
        ))
    }

    fn clashes(&self) -> BTreeSet<String> {
        let mut clashes = BTreeSet::new();
        for mode in all_modes() {
            let mut owners = HashMap::new();
            for (key, name) in self.bound_in(&mode) {
                if let Some(other) = owners.get(&key) {
                    clashes.insert(format!("{key} is bound to both {other} and {name}"));
                } else if key.letter().is_some_and(mode.takes) {
                    clashes.insert(format!("{key} is bound to both typing and {name}"));
                }
                owners.entry(key).or_insert(name);
            }
        }
        clashes
    }

    /// Each key of a mode, with its binding's name.
    fn bound_in(&self, mode: &Mode) -> Vec<(Key, String)> {
        let mut bound = Vec::new();
        for set in mode.sets() {
            for label in set.labels() {
                for key in self.keys(set, label) {
                    bound.push((key, set.full_name(label)));
                }
            }
        }
        bound
    }

    /// Every key, with the name that rebinds it. A test writes `docs/keys.md` from it.
    pub fn manual(&self) -> Page {
        let mut page = Page::new("Keys");
        for set in all_sets() {
            let row = |label: &Label| {
                [
                    join(self.keys(set, label), " "),
                    label.help.into(),
                    set.full_name(label),
                ]
            };
            page.heading(set.title());
            page.table(
                ["Keys", "What they do", "Name"],
                set.labels().into_iter().map(row),
            );
        }
        page
    }
}
