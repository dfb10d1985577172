//! How keys are declared.

/// Keys that work together, each bound to an action of type `A`.
pub struct KeySet<A: 'static> {
    /// The first part of each key's name in `keys.ron`.
    pub scope: &'static str,
    /// Its heading in the help.
    pub title: &'static str,
    pub bindings: &'static [Binding<A>],
}

pub struct Binding<A> {
    pub action: A,
    pub label: Label,
}

/// All of a binding but its action.
pub struct Label {
    /// The default keys, with spaces between.
    pub keys: &'static str,
    pub name: &'static str,
    pub help: &'static str,
    pub footer: Option<&'static str>,
    /// The names of the commands that it does or opens, which the menu shows it beside.
    pub commands: &'static [&'static str],
}

pub const fn key<A>(
    action: A,
    keys: &'static str,
    name: &'static str,
    help: &'static str,
) -> Binding<A> {
    Binding {
        action,
        label: Label {
            keys,
            name,
            help,
            footer: None,
            commands: &[],
        },
    }
}

impl<A> Binding<A> {
    /// Shows it in the footer, where there is room.
    pub const fn footer(mut self, word: &'static str) -> Self {
        self.label.footer = Some(word);
        self
    }

    pub const fn does(mut self, commands: &'static [&'static str]) -> Self {
        self.label.commands = commands;
        self
    }
}

/// A [`KeySet`] of any action, which is all that the help, the footer and rebinding need.
pub trait AnyKeySet: Sync {
    fn scope(&self) -> &'static str;
    fn title(&self) -> &'static str;
    fn labels(&self) -> Vec<&'static Label>;

    /// A key's name in `keys.ron`.
    fn full_name(&self, label: &Label) -> String {
        format!("{}.{}", self.scope(), label.name)
    }
}

impl<A: Sync> AnyKeySet for KeySet<A> {
    fn scope(&self) -> &'static str {
        self.scope
    }

    fn title(&self) -> &'static str {
        self.title
    }

    fn labels(&self) -> Vec<&'static Label> {
        self.bindings.iter().map(|binding| &binding.label).collect()
    }
}
