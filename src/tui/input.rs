//! The threads that feed the event loop: keys, signals, and a terminal that has gone.

use std::{
    sync::mpsc::{Sender, channel},
    thread,
    time::Duration,
};

use crossterm::event::{self, Event};
use ratatui::layout::Size;

use super::keys::{Keyboard, Stroke, as_paste};

/// How long to look for a further key. With no time at all, crossterm does not look. On Windows a
/// paste comes as keys, with short pauses in it.
const GLANCE: Duration = if cfg!(windows) {
    Duration::from_millis(4)
} else {
    Duration::from_micros(50)
};

pub enum Input {
    Stroke(Stroke),
    Resize(Size),
    /// The keys so far are all sent, and no more are read until the loop says so. So an editor can have the terminal.
    KeysPaused(Sender<()>),
    /// Some program has written to the campaign.
    Written,
    /// A signal came, or the terminal is gone.
    Close,
}

/// The thread is never joined: it is blocked in a read for as long as the process lives.
pub fn forward_keys(sender: Sender<Input>) {
    thread::spawn(move || {
        let mut keyboard = Keyboard::default();
        let mut burst = Vec::new();
        while let Ok(event) = event::read() {
            if let Event::Resize(width, height) = event {
                sender.send(Input::Resize(Size { width, height })).ok();
            } else if let Some(stroke) = keyboard.stroke(event) {
                if cfg!(windows) {
                    burst.push(stroke);
                } else {
                    sender.send(Input::Stroke(stroke)).ok();
                }
            }
            if !event::poll(GLANCE).unwrap_or(true) {
                for stroke in as_paste(std::mem::take(&mut burst)) {
                    sender.send(Input::Stroke(stroke)).ok();
                }
                let (resume, resumed) = channel();
                sender.send(Input::KeysPaused(resume)).ok();
                resumed.recv().ok();
            }
        }
        sender.send(Input::Close).ok();
    });
}

#[cfg(unix)]
pub fn forward_signals(sender: Sender<Input>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for _signal in signals.forever() {
            sender.send(Input::Close).ok();
        }
    });
    Ok(())
}

/// A terminal can go with no signal, and crossterm would then read nothing from it for ever.
#[cfg(unix)]
pub fn forward_hang_up(sender: Sender<Input>) {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::spawn(move || {
        let input = std::io::stdin();
        // It asks for no event, and so hears only of a hang-up or a fault.
        let mut terminal = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
        if terminal[0].revents().contains(PollFlags::HUP) {
            sender.send(Input::Close).ok();
        }
    });
}
