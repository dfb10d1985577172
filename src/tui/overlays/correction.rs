//! The ways to correct one entry, with what reverting it would change.

use std::rc::Rc;

use ratatui::{
    Frame,
    layout::{Rect, Size},
    text::{Line, Span},
};

use crate::{
    campaign::standing::main_report,
    command::{FilledForm, Given, Preview, Remedy, Task, table::corrections::AMEND},
    pages::history,
    refusal::Result,
    store::Entry,
    tui::{
        Game,
        keys::{Common, KeySet, Keymap, Mode, Press, key},
        overlays::{Context, Form, Overlay, Reply},
        theme,
        widgets::{Footer, Lines, cells, popup, wrapped},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Hide,
    Reveal,
    Strike,
    Amend,
    Revert,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "correct",
    title: "Correcting an entry",
    bindings: &[
        key(Action::Hide, "h", "hide", "Hide it from the players").footer("hide"),
        key(
            Action::Reveal,
            "v",
            "reveal",
            "Reveal it, or bring back a struck entry",
        )
        .footer("reveal"),
        key(
            Action::Strike,
            "s",
            "strike",
            "Strike it from the story and the statistics",
        )
        .footer("strike"),
        key(Action::Amend, "a", "amend", "Amend its words").footer("amend"),
        key(
            Action::Revert,
            "r",
            "revert",
            "Revert it, and keep every later step",
        )
        .footer("revert"),
    ],
};

pub fn mode() -> Mode {
    Mode::choosing(&KEYS)
}

const WIDTH: u16 = 72;
/// How many of the entry's reports are shown.
const REPORTS: usize = 3;

pub struct Correction {
    entry: Rc<Entry>,
    /// What a revert would do.
    outlook: Result<Preview>,
}

impl Correction {
    pub fn new(entry: Rc<Entry>, game: &Game) -> Self {
        Self {
            outlook: game.preview(&Task::correct(entry.n, Remedy::Revert).into()),
            entry,
        }
    }

    fn amendment(&self) -> FilledForm {
        let form = FilledForm::new(&AMEND).with("entry", Given::entry(self.entry.n));
        match main_report(&self.entry.reports) {
            Some(main) => form.with("text", Given::text(&self.entry.reports[main].text)),
            None => form,
        }
    }

    fn lines(&self, width: u16, keymap: &Keymap) -> Lines<'static> {
        let mut lines = Vec::new();
        for report in self.entry.reports.iter().take(REPORTS) {
            lines.extend(
                wrapped(&report.shown(), theme::toned(history::tone(report)), width)
                    .into_iter()
                    .take(2),
            );
        }
        lines.push(if self.entry.is_public() {
            Line::styled("The players can see this.", theme::GOOD)
        } else {
            Line::styled("Only you can see this.", theme::QUIET)
        });
        lines.push(Line::default());
        for binding in KEYS.bindings {
            let key = Span::styled(
                format!("{:<3}", keymap.first_key(&KEYS, &binding.label)),
                theme::HEADING,
            );
            lines.push(vec![key, binding.label.help.into()].into());
        }
        lines.extend(self.effect_of_revert(width));
        Lines::new(lines)
    }

    fn effect_of_revert(&self, width: u16) -> Vec<Line<'static>> {
        const INDENT: &str = "   ";
        let width = width.saturating_sub(cells(INDENT.len()));
        let mut lines = match &self.outlook {
            // The first report only names the entry.
            Ok(Preview::Certain(_, reports)) if reports.len() > 1 => reports[1..]
                .iter()
                .flat_map(|report| wrapped(&report.text, theme::ACCENT, width))
                .collect(),
            Ok(_) => wrapped(
                "Nothing is left to reverse, so this only strikes it.",
                theme::QUIET,
                width,
            ),
            Err(refusal) => wrapped(&format!("✗ {refusal}"), theme::BAD, width),
        };
        for line in &mut lines {
            line.spans.insert(0, INDENT.into());
        }
        lines
    }
}

impl Overlay for Correction {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer.hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        let remedy = match press.action(&KEYS) {
            Some(Action::Hide) => Remedy::Hide,
            Some(Action::Reveal) => Remedy::Reveal,
            Some(Action::Strike) => Remedy::Strike,
            Some(Action::Revert) => Remedy::Revert,
            Some(Action::Amend) => return Ok(Reply::replace(Form::new(self.amendment(), context))),
            None => return Ok(Reply::Stay),
        };
        Ok(Reply::run(Task::correct(self.entry.n, remedy)))
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let lines = self.lines(area.width.saturating_sub(4).clamp(8, WIDTH), context.keymap);
        let title = format!("Correct #{} · {}", self.entry.n, self.entry.at.brief());
        let inside = popup(frame, area, &title, Size::new(WIDTH, lines.height()));
        frame.render_widget(lines, inside);
    }
}
