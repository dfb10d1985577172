//! Asks about the Hazard Dice when a typed command gives no sixes and does not say.

use ratatui::{
    Frame,
    layout::{Rect, Size},
    text::Line,
};

use super::dice_grid::{self, Action, KEYS};
use crate::{
    command::{Game, Instruction, roll::HazardDice},
    refusal::Result,
    tui::{
        keys::{Common, Mode, Press},
        overlays::{Context, Overlay, Reply},
        theme,
        widgets::{Footer, Lines, popup},
    },
};

pub struct HazardQuestion {
    /// What was typed.
    about: String,
    if_all_ones: Instruction,
    otherwise: Instruction,
}

impl HazardQuestion {
    /// None if the instruction leaves nothing to ask, or would be refused anyway.
    pub fn about(instruction: &Instruction, game: &Game) -> Option<Self> {
        let answering = |answer| instruction.answering(answer, game.campaign(), game.selected);
        let question = Self {
            if_all_ones: answering(HazardDice::AllOnes)?,
            otherwise: answering(HazardDice::NotAllOnes)?,
            about: instruction.task(game.campaign(), game.selected).ok()?.did,
        };
        game.preview(&question.otherwise).ok()?;
        Some(question)
    }
}

impl Overlay for HazardQuestion {
    fn mode(&self) -> Mode {
        dice_grid::mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .feature(&KEYS, &[Action::Mishap], "yes, a Mishap")
            .feature(&KEYS, &[Action::Safe], "no")
            .hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, _: &Context) -> Result<Reply> {
        Ok(match press.action(&KEYS) {
            Some(Action::Mishap) => Reply::Run(self.if_all_ones.clone()),
            Some(Action::Safe) => Reply::Run(self.otherwise.clone()),
            Some(Action::Auto) | None => Reply::Stay,
        })
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let question = format!(
            "Did the Hazard Dice all show 1? {}",
            dice_grid::answer_keys(context.keymap)
        );
        let inside = popup(frame, area, "No sixes", Size::new(56, 2));
        frame.render_widget(
            Lines::new(vec![
                Line::styled(&self.about, theme::QUIET),
                question.into(),
            ]),
            inside,
        );
    }
}
