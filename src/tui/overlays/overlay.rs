//! What an overlay is, what it can see, and what it can ask for.

use ratatui::{Frame, layout::Rect};

use crate::{
    campaign::Campaign,
    command::{Command, FilledForm, Game, Instruction, Task},
    refusal::Result,
    tui::{
        board::Board,
        intent::Intent,
        keys::{Keymap, Mode, Press},
        panes::Panes,
        screen::OutsideEditor,
        widgets::{Footer, Status},
    },
};

pub trait Overlay {
    fn mode(&self) -> Mode;

    /// What the keys that every screen shares do on this one.
    fn hints(&self, footer: &mut Footer);

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply>;

    /// It holds so much that was typed that Esc must be pressed twice to throw it away.
    fn has_writing(&self) -> bool {
        false
    }

    /// Words that are to be there again when it is next opened.
    fn draft(&self) -> Option<Draft> {
        None
    }

    /// It is showing that what it would do is refused, so the key that overrides a rule applies.
    fn shows_a_refusal(&self) -> bool {
        false
    }

    /// What Esc does.
    fn back(&mut self) -> Reply {
        Reply::Close
    }

    /// Works out what depends on the size or is slow, once for each frame and not for each key.
    fn prepare(&mut self, _area: Rect, _context: &Context) {}

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context);

    /// What the status line says while it is on top, and nothing has just happened.
    fn status(&self) -> Option<Status> {
        None
    }

    /// Nothing under it needs drawing.
    fn fills_screen(&self) -> bool {
        false
    }

    /// It stays open when a command has run.
    fn outlives_commands(&self) -> bool {
        false
    }

    /// Calls `editor` if a key has asked for it. True if it did.
    fn edit_outside(&mut self, _editor: &mut OutsideEditor) -> Result<bool> {
        Ok(false)
    }

    /// Another thread is working for it.
    fn is_busy(&self) -> bool {
        false
    }
}

/// A note that was left half written.
pub struct Draft {
    pub command: &'static Command,
    pub text: String,
    pub secret: bool,
}

pub struct Context<'a> {
    pub game: &'a Game,
    /// The dashboard's own, with their cursors.
    pub panes: &'a Panes,
    pub keymap: &'a Keymap,
    /// The lines typed since the dashboard opened.
    pub typed: &'a [String],
}

impl<'a> Context<'a> {
    pub fn board(&self) -> &'a Board {
        &self.panes.board
    }

    pub fn campaign(&self) -> &'a Campaign {
        &self.panes.board.campaign
    }
}

pub enum Reply {
    Stay,
    Close,
    Open(Box<dyn Overlay>),
    Replace(Box<dyn Overlay>),
    /// Do as a pane asks.
    Follow(Intent),
    /// Close, and then do that.
    Instead(Intent),
    /// Unless it is refused, the overlays that led to it close.
    Run(Instruction),
    /// As `Run`, but every overlay closes.
    Finish(Instruction),
    Quit,
}

impl Reply {
    pub fn open(overlay: impl Overlay + 'static) -> Self {
        Self::Open(Box::new(overlay))
    }

    pub fn replace(overlay: impl Overlay + 'static) -> Self {
        Self::Replace(Box::new(overlay))
    }

    pub fn run(task: Task) -> Self {
        Self::Run(task.into())
    }

    pub fn form(form: FilledForm) -> Self {
        Self::Follow(Intent::Form(form))
    }
}
