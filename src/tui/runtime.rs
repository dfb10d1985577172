//! The event loop. Keys, signals and file changes feed one channel, and it sleeps in between.

use std::{
    path::Path,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::Duration,
};

use crossterm::event::Event;
use ratatui::layout::Rect;

use super::{Canvas, keys::Stroke, terminal::Terminal};
use crate::{
    refusal::{OnFile, Refusal, Result},
    store::Watcher,
};

/// How often a busy screen is drawn, to show progress and take up results.
const TICK: Duration = Duration::from_millis(15);

#[derive(Clone, Debug, PartialEq)]
enum Input {
    Stroke(Stroke),
    Resize,
    /// Some program has written to the campaign.
    Written,
    /// A signal came, or the terminal is gone.
    Close,
}

impl Input {
    /// None for an event that means nothing here, such as a key's release.
    fn from_event(event: Event) -> Option<Self> {
        match event {
            Event::Resize(..) => Some(Self::Resize),
            other => Stroke::from_event(other).map(Self::Stroke),
        }
    }
}

pub trait Screen {
    fn press(&mut self, stroke: &Stroke);

    /// Catches up with the files. True if that changes the screen.
    fn reload(&mut self) -> bool {
        false
    }

    /// It will not hear when other programs write.
    fn cannot_watch(&mut self, _: &Refusal) {}

    /// Works out what depends on the size or is slow, once for each frame and not for each key.
    fn fit(&mut self, area: Rect);

    fn draw(&self, canvas: &mut Canvas);

    /// Work that can wait until the frame is out. True if that changes the screen.
    fn settle(&mut self) -> bool {
        false
    }

    /// Another thread is working for it.
    fn is_busy(&self) -> bool {
        false
    }

    fn is_done(&self) -> bool;
}

pub struct Runtime {
    terminal: Terminal,
    inputs: Receiver<Input>,
    sender: Sender<Input>,
}

impl Runtime {
    pub fn start() -> Result<Self> {
        let (sender, inputs) = channel();
        let place = Path::new("the terminal");
        #[cfg(unix)]
        forward_signals(sender.clone()).on("use", place)?;
        let terminal = Terminal::take().on("use", place)?;
        forward_keys(sender.clone());
        Ok(Self {
            terminal,
            inputs,
            sender,
        })
    }

    /// Runs a screen until it is done or the terminal closes. It hears of writes to `folder`.
    pub fn show(&mut self, screen: &mut impl Screen, folder: Option<&Path>) {
        let mut open = self.draw(screen);
        // Started after the first frame, so whatever was written meanwhile is looked for at once.
        let sender = self.sender.clone();
        let watcher =
            folder.map(|folder| Watcher::start(folder, move || drop(sender.send(Input::Written))));
        self.sender.send(Input::Written).ok();
        if let Some(Err(refusal)) = &watcher {
            screen.cannot_watch(refusal);
            open = open && self.draw(screen);
        }
        while open {
            let mut changed = screen.settle();
            let first = match (changed, screen.is_busy()) {
                (true, _) => None,
                (_, true) => self.inputs.recv_timeout(TICK).ok(),
                _ => self.inputs.recv().ok(),
            };
            changed |= screen.is_busy();
            // Everything that is queued is handled before one frame is drawn.
            for input in first.into_iter().chain(self.inputs.try_iter()) {
                match &input {
                    Input::Stroke(stroke) => screen.press(stroke),
                    Input::Written if !screen.reload() => continue,
                    Input::Written => {}
                    Input::Resize => self.terminal.resize(),
                    Input::Close => open = false,
                }
                (changed, open) = (true, open && !screen.is_done());
                if !open {
                    break;
                }
            }
            open = open && (!changed || self.draw(screen));
        }
        screen.settle();
    }

    /// False if the terminal is gone.
    fn draw(&mut self, screen: &mut impl Screen) -> bool {
        let frame = |canvas: &mut Canvas| {
            screen.fit(canvas.area());
            screen.draw(canvas);
        };
        self.terminal.draw(frame).is_ok()
    }
}

/// The thread is never joined: it is blocked in a read for as long as the process lives.
fn forward_keys(sender: Sender<Input>) {
    thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            Input::from_event(event).map(|input| sender.send(input));
        }
        sender.send(Input::Close).ok();
    });
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|_| sender.send(Input::Close))
    });
    Ok(())
}
