//! Every command, for a GM who has not learnt them. Each opens as its form.

use std::sync::LazyLock;

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Rect, Size,
    },
    text::Line,
};

use crate::{
    command::{
        Command, FilledForm, Instruction, Section,
        table::{self, SECTIONS},
    },
    input::lookup,
    refusal::Result,
    tui::{
        keys::{
            Common, Keymap, Mode, Press,
            dashboard::{self, Shape},
        },
        overlays::{Builder, Context, Form, Overlay, Reply, Settings},
        theme,
        widgets::{Finder, Footer, cells, popup},
    },
};

const MOST_ROWS: usize = 24;

pub struct Menu {
    /// None for all.
    section: Option<&'static Section>,
    finder: Finder<&'static Command>,
}

impl Menu {
    pub fn new(section: Option<&'static Section>) -> Self {
        Self {
            section,
            finder: Finder::new(matching(section, "")),
        }
    }
}

/// How a command matches a query, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    WholeName,
    StartOfName,
    Alias,
    Mentioned,
}

/// The commands of a section that match a query, the closest first.
fn matching(only: Option<&Section>, query: &str) -> Vec<&'static Command> {
    let query = query.trim().to_lowercase();
    let named = table::find(&query).ok();
    let mut found = Vec::new();
    for section in SECTIONS {
        if only.is_some_and(|only| only != section) {
            continue;
        }
        for row in section.commands {
            let command = LazyLock::force(row);
            let closeness = if command.name == query {
                Closeness::WholeName
            } else if lookup::begins(command.name, &query) {
                Closeness::StartOfName
            } else if named == Some(command) {
                Closeness::Alias
            } else if command.help.to_lowercase().contains(&query)
                || lookup::begins(section.title, &query)
            {
                Closeness::Mentioned
            } else {
                continue;
            };
            found.push((closeness, command));
        }
    }
    found.sort_by_key(|(closeness, _)| *closeness);
    found.into_iter().map(|(_, command)| command).collect()
}

/// Two commands have screens of their own, and one with nothing to fill in runs at once.
fn open(command: &'static Command, context: &Context) -> Reply {
    if *command == *table::dice::ROLL {
        Reply::replace(Builder::new(Shape::Test, context))
    } else if *command == *table::reference::HOUSE {
        Reply::replace(Settings::default())
    } else if command.params.is_empty() {
        Reply::Run(Instruction::Form(FilledForm::new(command)))
    } else {
        Reply::replace(Form::new(FilledForm::new(command), context))
    }
}

fn shortcut(command: &Command, keymap: &Keymap) -> String {
    let mut bindings = dashboard::KEYS.bindings.iter();
    let binding = bindings.find(|binding| binding.action.command() == Some(command));
    binding
        .map(|binding| keymap.first_key(&dashboard::KEYS, &binding.label))
        .unwrap_or_default()
}

impl Overlay for Menu {
    fn mode(&self) -> Mode {
        Mode::typing()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "open")
            .hint(&[Common::UP, Common::DOWN], "move")
            .hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if press.common == Some(Common::Accept)
            && let Some(command) = self.finder.chosen()
        {
            return Ok(open(command, context));
        }
        if self.finder.press(press) {
            self.finder
                .show(matching(self.section, &self.finder.query.text()));
        }
        Ok(Reply::Stay)
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let (title, rows) = match self.section {
            Some(section) => (section.title, section.commands.len()),
            None => ("Commands", MOST_ROWS),
        };
        let inside = popup(frame, area, title, Size::new(92, cells(rows + 1)));
        self.finder
            .render_table(frame, inside, [Length(10), Length(1), Fill(1)], |command| {
                [
                    command.name.into(),
                    Line::styled(shortcut(command, context.keymap), theme::HEADING),
                    Line::styled(command.help, theme::QUIET),
                ]
            });
    }
}
