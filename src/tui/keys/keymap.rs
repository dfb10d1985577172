//! The keys in force: the defaults, with the GM's own laid over them.

use std::{collections::BTreeMap, rc::Rc};

use crate::{
    command::Command,
    pages::Page,
    refusal::Refusal,
    tui::keys::{ALWAYS, AnyKeySet, Common, Key, KeySet, Label, Mode, Stroke},
    wording::join,
};

#[derive(Clone, Default)]
pub struct Keymap {
    /// By scope and name.
    rebound: Rc<BTreeMap<(&'static str, &'static str), Vec<Key>>>,
    /// Why the GM's own keys are not in use.
    pub faults: Vec<String>,
}

/// A stroke, with what it means.
pub struct Press<'a> {
    pub stroke: &'a Stroke,
    /// Its meaning among the keys that every screen shares.
    pub common: Option<Common>,
    keymap: &'a Keymap,
}

impl Press<'_> {
    /// The same stroke, taken to mean something else.
    pub fn meaning(&self, common: Option<Common>) -> Self {
        Self { common, ..*self }
    }

    /// Its meaning among a screen's own keys.
    pub fn action<A: Copy + Sync>(&self, set: &KeySet<A>) -> Option<A> {
        Some(set.bindings[self.position(set)?].action)
    }

    /// The row of a set that it is bound to.
    pub fn position<A: Sync>(&self, set: &KeySet<A>) -> Option<usize> {
        let Stroke::Key(key) = self.stroke else {
            return None;
        };
        set.bindings
            .iter()
            .position(|binding| self.keymap.keys(set, &binding.label).contains(key))
    }
}

impl Keymap {
    pub(in crate::tui) fn rebind(&mut self, set: &dyn AnyKeySet, label: &Label, keys: Vec<Key>) {
        Rc::make_mut(&mut self.rebound).insert((set.scope(), label.name), keys);
    }

    pub fn keys(&self, set: &dyn AnyKeySet, label: &Label) -> Vec<Key> {
        match self.rebound.get(&(set.scope(), label.name)) {
            Some(keys) => keys.clone(),
            None => label.keys.split(' ').flat_map(Key::parse).collect(),
        }
    }

    pub fn press<'a>(&'a self, mode: &Mode, stroke: &'a Stroke) -> Press<'a> {
        let mut press = Press {
            stroke,
            common: None,
            keymap: self,
        };
        press.common = mode.common.iter().find_map(|set| press.action(set));
        press
    }

    /// The first key of a binding, as it is written. Empty if it has none.
    pub fn first_key(&self, set: &dyn AnyKeySet, label: &Label) -> String {
        self.keys(set, label)
            .first()
            .map(Key::to_string)
            .unwrap_or_default()
    }

    /// The first key for an action, as it is written. Empty if it has none.
    pub fn key_for<A: PartialEq + Sync>(&self, set: &KeySet<A>, action: A) -> String {
        self.keys_for(set, action)
            .first()
            .map(Key::to_string)
            .unwrap_or_default()
    }

    pub fn keys_for<A: PartialEq + Sync>(&self, set: &KeySet<A>, action: A) -> Vec<Key> {
        let binding = set.bindings.iter().find(|binding| binding.action == action);
        binding
            .map(|binding| self.keys(set, &binding.label))
            .unwrap_or_default()
    }

    pub fn common_keys(&self, mode: &Mode, action: Common) -> Vec<Key> {
        mode.common
            .iter()
            .flat_map(|set| self.keys_for(set, action))
            .collect()
    }

    /// The key that does a command here. In a scene, those of the clock act and attack.
    pub fn key_for_command(
        &self,
        mode: &Mode,
        command: &Command,
        is_in_a_scene: bool,
    ) -> Option<Key> {
        let name = match command.name {
            "next" | "advance" if is_in_a_scene => return None,
            "act" if is_in_a_scene => "next",
            "attack" if is_in_a_scene => "advance",
            name => name,
        };
        mode.sets().find_map(|set| {
            let label = set
                .labels()
                .into_iter()
                .find(|label| label.commands.contains(&name))?;
            self.keys(set, label).first().copied()
        })
    }

    /// A refusal, with the key that overrides it.
    pub fn worded(&self, refusal: &Refusal) -> String {
        refusal.worded(&self.key_for(&ALWAYS, Common::Force))
    }

    /// The keys that work in one mode.
    pub fn help(&self, mode: &Mode) -> Page {
        let mut page = Page::new("Keys");
        for set in mode.sets() {
            page.heading(set.title());
            for label in set.labels() {
                page.fact(join(self.keys(set, label), " "), label.help);
            }
        }
        page
    }
}
