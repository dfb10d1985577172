//! The event loop. Keys, signals and file changes feed one channel, and it sleeps in between.

use std::{
    path::Path,
    sync::mpsc::{Receiver, Sender, channel},
    time::Duration,
};

use super::{
    input::{self, Input},
    terminal::{self, Takeover, Terminal},
};
use crate::{
    refusal::{OnFile, Result},
    store::Watcher,
    tui::Screen,
};

/// How often a busy screen is drawn, to show progress and take up results.
const TICK: Duration = Duration::from_millis(8);

/// What the loop does after handling its inputs.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Sleep,
    Draw,
    Stop,
}

pub struct Runtime {
    terminal: Terminal,
    inputs: Receiver<Input>,
    sender: Sender<Input>,
    has_mouse: bool,
    /// Last, so that it is dropped after the terminal has written its last byte.
    _takeover: Takeover,
}

impl Runtime {
    pub fn start() -> Result<Self> {
        let (sender, inputs) = channel();
        let place = Path::new("the terminal");
        #[cfg(unix)]
        input::forward_signals(sender.clone()).on("use", place)?;
        let (terminal, _takeover) = terminal::take().on("use", place)?;
        input::forward_keys(sender.clone());
        #[cfg(unix)]
        input::forward_hang_up(sender.clone());
        Ok(Self {
            terminal,
            inputs,
            sender,
            has_mouse: false,
            _takeover,
        })
    }

    /// Runs a screen until it is done or the terminal closes. It hears of writes to `folder`.
    pub fn show(&mut self, screen: &mut impl Screen, folder: Option<&Path>) {
        // The first frame does not wait for the watcher.
        let mut next = self.draw(screen);
        let mut watcher = None;
        if let Some(folder) = folder {
            match self.watch(folder) {
                Ok(started) => watcher = Some(started),
                Err(refusal) => {
                    screen.cannot_watch(&refusal);
                    next = self.draw(screen);
                }
            }
        }
        while next != Next::Stop {
            let early = screen
                .lull_before_settling()
                .and_then(|lull| self.inputs.recv_timeout(lull).ok());
            next = if early.is_none() && screen.settle() {
                Next::Draw
            } else {
                self.handle_inputs(early, screen, watcher.as_mut())
            };
            if next == Next::Draw {
                next = self.draw(screen);
            }
        }
        screen.settle();
    }

    fn watch(&self, folder: &Path) -> Result<Watcher> {
        let sender = self.sender.clone();
        let watcher = Watcher::start(folder, move || {
            sender.send(Input::Written).ok();
        });
        // Something may have been written before it began to listen.
        self.sender.send(Input::Written).ok();
        watcher
    }

    /// Sleeps until there is an input, then handles all that are queued, so that they share one frame.
    fn handle_inputs(
        &mut self,
        early: Option<Input>,
        screen: &mut impl Screen,
        mut watcher: Option<&mut Watcher>,
    ) -> Next {
        let mut next = Next::Sleep;
        let first = if early.is_some() {
            early
        } else if screen.is_busy() {
            next = Next::Draw;
            self.inputs.recv_timeout(TICK).ok()
        } else {
            self.inputs.recv().ok()
        };
        for input in first.into_iter().chain(self.inputs.try_iter()) {
            match input {
                Input::KeysPaused(resume) => {
                    let terminal = &mut self.terminal;
                    let mut was_lent =
                        screen.edit_outside(&mut |text| terminal::edit(terminal, text));
                    if screen.asks_to_suspend() {
                        screen.settle();
                        if terminal::suspend(terminal).is_err() {
                            return Next::Stop;
                        }
                        was_lent = true;
                    }
                    resume.send(()).ok();
                    if !was_lent {
                        continue;
                    }
                    // Giving the terminal back let go of the mouse.
                    self.has_mouse = false;
                }
                // No word of a write comes from a network drive, so each key looks too.
                Input::Stroke(stroke) => {
                    screen.reload();
                    screen.press(&stroke);
                }
                Input::Written => {
                    if let Some(watcher) = &mut watcher {
                        watcher.renew();
                    }
                    if !screen.reload() {
                        continue;
                    }
                }
                // Even back at its old size, the terminal may have lost what it showed.
                Input::Resize(size) => {
                    if self.terminal.resize(size.into()).is_err() {
                        return Next::Stop;
                    }
                }
                Input::Close => return Next::Stop,
            }
            if screen.is_done() {
                return Next::Stop;
            }
            next = Next::Draw;
        }
        next
    }

    fn draw(&mut self, screen: &mut impl Screen) -> Next {
        if screen.wants_mouse() != self.has_mouse {
            self.has_mouse = screen.wants_mouse();
            terminal::capture_mouse(self.has_mouse);
        }
        let drawn = self.terminal.draw(|frame| {
            screen.prepare(frame.area());
            screen.render(frame);
        });
        if drawn.is_ok() {
            Next::Sleep
        } else {
            Next::Stop
        }
    }
}
