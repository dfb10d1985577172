//! What opens over the dashboard. An overlay reads the campaign, and changes it only by handing
//! back a command line.

mod builder;
mod charts;
mod forecast;
mod form;
mod hazard_question;
mod menu;
mod pager;
mod prompt;
mod reference;
mod review;
mod search;
mod settings;
mod shop;
mod table_dice;
mod timeline;

pub use builder::Builder;
pub use forecast::ForecastView;
pub use form::Form;
pub use hazard_question::HazardQuestion;
pub use menu::Menu;
pub use pager::Pager;
pub use prompt::Prompt;
use ratatui::layout::Rect;
pub use reference::Reference;
pub use review::Review;
pub use search::Search;
pub use settings::Settings;
pub use shop::Shop;
pub use table_dice::TableDice;

use super::{
    Canvas,
    board::Board,
    keys::{Action, Keymap, Mode, Motion, Stroke, Way},
    widgets::footer::Hint,
};
use crate::{campaign::Campaign, command::Game, refusal::Result};

const SIDEWAYS: &[Action] = &[
    Action::Move(Motion::Column(Way::Back)),
    Action::Move(Motion::Column(Way::On)),
];
const UP_DOWN: &[Action] = &[
    Action::Move(Motion::Row(Way::Back)),
    Action::Move(Motion::Row(Way::On)),
];
const PAGES: &[Action] = &[
    Action::Move(Motion::Page(Way::Back)),
    Action::Move(Motion::Page(Way::On)),
];
const STEPS: &[Action] = &[Action::Step(Way::On), Action::Step(Way::Back)];
const CANCEL: Hint = (&[Action::Cancel], "cancel");
const CLOSE: Hint = (&[Action::Cancel], "close");

pub struct Context<'a> {
    pub game: &'a Game,
    pub board: &'a Board,
    pub keymap: &'a Keymap,
    pub typed: &'a [String],
}

impl Context<'_> {
    fn campaign(&self) -> &Campaign {
        &self.board.campaign
    }
}

pub enum Reply {
    Stay,
    Close,
    Open(Box<dyn Overlay>),
    Replace(Box<dyn Overlay>),
    /// Run a command. Unless it is refused, the overlays that led to it close.
    Run(String),
    /// As `Run`, but every overlay closes.
    Finish(String),
}

impl Reply {
    pub fn open(overlay: impl Overlay + 'static) -> Self {
        Self::Open(Box::new(overlay))
    }
}

pub trait Overlay {
    fn mode(&self) -> Mode;

    /// What the keys that every screen has do on this one.
    fn hints(&self) -> &[Hint];

    fn press(&mut self, action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply>;

    /// What Esc does.
    fn back(&mut self) -> Reply {
        Reply::Close
    }

    /// See [`super::Screen::fit`].
    fn fit(&mut self, _area: Rect, _cx: &Context) {}

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context);

    /// Nothing under it needs drawing.
    fn fills_screen(&self) -> bool {
        false
    }

    /// It stays open when a command has run.
    fn outlives_commands(&self) -> bool {
        false
    }

    fn is_busy(&self) -> bool {
        false
    }
}
