//! Slow work on another thread, so that keys never wait for it.

use std::{
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

/// Work that is over this soon shows in the same frame, with no flicker.
const MOMENT: Duration = Duration::from_millis(4);

pub enum Job<T> {
    Running(Receiver<T>),
    Done(T),
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        thread::spawn(move || drop(sender.send(work())));
        result
            .recv_timeout(MOMENT)
            .map_or(Self::Running(result), Self::Done)
    }

    pub fn poll(&mut self) {
        if let Self::Running(result) = self
            && let Ok(value) = result.try_recv()
        {
            *self = Self::Done(value);
        }
    }

    /// For a key that means nothing without the result.
    pub fn wait(&mut self) {
        if let Self::Running(result) = self
            && let Ok(value) = result.recv()
        {
            *self = Self::Done(value);
        }
    }

    pub fn result(&self) -> Option<&T> {
        if let Self::Done(value) = self {
            Some(value)
        } else {
            None
        }
    }

    pub fn is_running(&self) -> bool {
        self.result().is_none()
    }
}
