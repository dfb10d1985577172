//! Every command, for a GM who has not learnt them. Each opens as its form.

use ratatui::{layout::Rect, text::Span};

use super::{Builder, CANCEL, Context, Form, Overlay, Reply, Settings, UP_DOWN};
use crate::{
    command::{
        COMMANDS, Command, {self},
    },
    input::lookup,
    refusal::Result,
    tui::{
        Canvas,
        keys::{Action, Mode, Pane, Shape, Stroke},
        theme,
        widgets::{Finder, cell, footer::Hint, popup},
    },
};

pub struct Menu {
    /// Empty for all.
    section: &'static str,
    finder: Finder<&'static Command>,
}

/// Those whose name begins so, then those whose name or help holds it.
fn matching(section: &str, query: &str) -> Vec<&'static Command> {
    let query = query.trim().to_lowercase();
    let rank = |it: &Command| {
        let named = command::find(&query).is_ok_and(|found| found.name == it.name);
        let tests = [
            named && it.name == query,
            lookup::begins(it.name, &query),
            named,
            it.help.to_lowercase().contains(&query) || lookup::begins(it.section, &query),
        ];
        tests.iter().position(|met| *met)
    };
    let mut found: Vec<_> = COMMANDS
        .iter()
        .filter(|it| section.is_empty() || it.section == section)
        .filter_map(|it| Some((rank(it)?, it)))
        .collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, it)| it).collect()
}

impl Menu {
    pub fn new(section: &'static str) -> Self {
        Self {
            section,
            finder: Finder::new(matching(section, "")),
        }
    }
}

impl Overlay for Menu {
    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn hints(&self) -> &[Hint] {
        &[(&[Action::Accept], "open"), (UP_DOWN, "move"), CANCEL]
    }

    fn press(&mut self, action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply> {
        if self.finder.press(action, stroke) {
            self.finder
                .show(matching(self.section, &self.finder.query.text()));
        }
        Ok(
            match self
                .finder
                .chosen()
                .filter(|_| action == Action::Accept)
                .map(|it| it.name)
            {
                Some("roll") => Reply::Replace(Box::new(Builder::new(Shape::Test, cx))),
                Some("house") => Reply::Replace(Box::new(Settings::default())),
                Some(name) => match Form::new(name, cx)? {
                    form if form.is_empty() => Reply::Run(name.into()),
                    form => Reply::Replace(Box::new(form)),
                },
                None => Reply::Stay,
            },
        )
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let rows = COMMANDS
            .iter()
            .filter(|it| self.section.is_empty() || it.section == self.section)
            .count()
            .min(24);
        let inside = popup(
            canvas,
            area,
            if self.section.is_empty() {
                "Commands"
            } else {
                self.section
            },
            (92, rows + 1),
        );
        self.finder.draw(canvas, inside, |it| {
            let key = [Action::Form(it.name), Action::Run(it.name)]
                .map(|action| cx.keymap.key(Mode::Dashboard(Pane::Log), action))
                .concat();
            vec![
                Span::raw(cell(it.name, 10)),
                Span::styled(format!(" {key:<2}"), theme::HEADING),
                Span::styled(it.help, theme::QUIET),
            ]
            .into()
        });
    }
}
