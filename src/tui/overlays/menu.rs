//! Every command, for a GM who has not learnt them: first those that fit the moment, then each section.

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
    command::{Command, SECTIONS, Section, near_misses},
    input::lookup,
    refusal::Result,
    tui::{
        intent::Intent,
        keys::{Common, Mode, Press},
        overlays::{Context, Overlay, Reply},
        suggestions, theme,
        widgets::{Finder, Footer, cells, popup, widest},
    },
};

const MOST_ROWS: usize = 30;

pub struct Menu {
    /// None for all.
    section: Option<&'static Section>,
    /// What shows until something is typed.
    whole: Vec<Row>,
    finder: Finder<Row>,
}

#[derive(Clone, Copy)]
struct Row {
    /// Only the first row under a heading has it.
    heading: &'static str,
    command: &'static Command,
}

fn under(
    heading: &'static str,
    commands: impl IntoIterator<Item = &'static Command>,
) -> impl Iterator<Item = Row> {
    let headings = [heading].into_iter().chain(std::iter::repeat(""));
    headings
        .zip(commands)
        .map(|(heading, command)| Row { heading, command })
}

fn commands_of(section: &Section) -> impl Iterator<Item = &'static Command> + use<> {
    section.commands.iter().map(|row| LazyLock::force(row))
}

impl Menu {
    pub fn new(section: Option<&'static Section>, context: &Context) -> Self {
        let whole: Vec<_> = match section {
            Some(section) => under("", commands_of(section)).collect(),
            None => {
                let fitting = under(
                    "Now",
                    suggestions::fitting(context.board(), &context.panes.target()),
                );
                fitting
                    .chain(
                        SECTIONS
                            .iter()
                            .flat_map(|section| under(section.title, commands_of(section))),
                    )
                    .collect()
            }
        };
        Self {
            section,
            finder: Finder::new(whole.clone()),
            whole,
        }
    }
}

/// How a command matches a query, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    WholeName,
    StartOfName,
    OtherName,
    InHelp,
    InSection,
}

fn closeness(command: &Command, section: &Section, query: &str) -> Option<Closeness> {
    let has_words = |text: &str| {
        query
            .split_whitespace()
            .all(|word| text.to_lowercase().contains(word))
    };
    let is_other_name = command
        .aliases
        .iter()
        .any(|alias| lookup::begins(alias, query))
        || near_misses::find(query).is_some_and(|near_miss| near_miss.leads_to(command.name));
    if command.name == query {
        Some(Closeness::WholeName)
    } else if lookup::begins(command.name, query) {
        Some(Closeness::StartOfName)
    } else if is_other_name {
        Some(Closeness::OtherName)
    } else if has_words(&format!("{} {}", command.name, command.help)) {
        Some(Closeness::InHelp)
    } else {
        has_words(section.title).then_some(Closeness::InSection)
    }
}

/// The commands that match a query, the closest first, each beside its section.
fn matching(only: Option<&Section>, query: &str) -> Vec<Row> {
    let mut found = Vec::new();
    for section in SECTIONS
        .into_iter()
        .filter(|section| only.is_none_or(|only| only == *section))
    {
        for command in commands_of(section) {
            let heading = if only.is_some() { "" } else { section.title };
            found.extend(
                closeness(command, section, query)
                    .map(|closeness| (closeness, Row { heading, command })),
            );
        }
    }
    found.sort_by_key(|(closeness, _)| *closeness);
    found.into_iter().map(|(_, row)| row).collect()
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

    fn press(&mut self, press: &Press, _: &Context) -> Result<Reply> {
        if press.common == Some(Common::Accept)
            && let Some(row) = self.finder.chosen()
        {
            return Ok(Reply::Instead(Intent::Command(row.command)));
        }
        if self.finder.press(press) {
            let query = self.finder.query.text().trim().to_lowercase();
            self.finder.show(if query.is_empty() {
                self.whole.clone()
            } else {
                matching(self.section, &query)
            });
        }
        Ok(Reply::Stay)
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let title = self.section.map_or("Commands", |section| section.title);
        let inside = popup(
            frame,
            area,
            title,
            Size::new(110, cells(self.whole.len().min(MOST_ROWS) + 1)),
        );
        let headings = widest(self.whole.iter().map(|row| row.heading)).min(inside.width / 7);
        let mode = context.panes.dashboard_mode();
        let is_in_a_scene = context.board().scene.is_some();
        self.finder.render_table(
            frame,
            inside,
            [Length(headings), Length(10), Length(5), Fill(1)],
            |Row { heading, command }| {
                [
                    Line::styled(*heading, theme::ACCENT),
                    command.name.into(),
                    Line::styled(
                        context
                            .keymap
                            .key_for_command(&mode, command, is_in_a_scene)
                            .map(|key| key.to_string())
                            .unwrap_or_default(),
                        theme::HEADING,
                    ),
                    Line::styled(command.help, theme::QUIET),
                ]
            },
        );
    }
}
