//! Asks about the Hazard Dice when a typed command gives no sixes and does not say.

use ratatui::{layout::Rect, text::Line as Row};

use super::{CANCEL, Context, Overlay, Reply};
use crate::{
    command::{parse, roll::unanswered_zero},
    input::words::CommandLine,
    refusal::Result,
    tui::{
        Canvas,
        keys::{Action, Mode, Stroke},
        theme,
        widgets::{footer::Hint, popup, put_all},
    },
};

pub struct HazardQuestion {
    /// The line up to the zero, and after it.
    halves: [String; 2],
}

impl HazardQuestion {
    /// None if the line leaves nothing to ask, or would be refused anyway.
    pub fn about(line: &CommandLine, cx: &Context) -> Option<Self> {
        let end = unanswered_zero(line)?;
        let command = parse(line, cx.campaign(), cx.game.selected)
            .ok()?
            .args
            .command;
        let rolls = command.param("sixes").is_some()
            || ["roll", "pursuit", "haggle", "continue"].contains(&command.name);
        let (front, back) = line
            .source
            .split_at_checked(end)
            .filter(|_| rolls && cx.game.preview(line).is_ok())?;
        Some(Self {
            halves: [front.into(), back.into()],
        })
    }
}

impl Overlay for HazardQuestion {
    fn mode(&self) -> Mode {
        Mode::Table
    }

    fn hints(&self) -> &[Hint] {
        &[
            (&[Action::Mishap], "yes, a Mishap"),
            (&[Action::Safe], "no"),
            CANCEL,
        ]
    }

    fn press(&mut self, action: Action, _: &Stroke, _: &Context) -> Result<Reply> {
        let [front, back] = &self.halves;
        Ok(match action {
            Action::Mishap => Reply::Run(format!("{front} mishap{back}")),
            Action::Safe => Reply::Run(format!("{front} safe{back}")),
            _ => Reply::Stay,
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let [yes, no] =
            [Action::Mishap, Action::Safe].map(|action| cx.keymap.key(Mode::Table, action));
        let inside = popup(canvas, area, "No sixes", (56, 2));
        put_all(
            canvas,
            inside,
            &[
                Row::styled(&self.halves[0], theme::QUIET),
                Row::raw(format!("Did the Hazard Dice all show 1? {yes} or {no}")),
            ],
        );
    }
}
