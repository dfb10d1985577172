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
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        // If the send fails, nobody wants the result any more.
        thread::spawn(move || sender.send(work()).ok());
        Self::Running(receiver)
    }

    /// As [`Self::spawn`], for a screen that has nothing to show without the result.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let job = Self::spawn(work);
        if let Self::Running(receiver) = &job
            && let Ok(result) = receiver.recv_timeout(MOMENT)
        {
            return Self::Done(result);
        }
        job
    }

    pub fn poll(&mut self) {
        if let Self::Running(receiver) = self
            && let Ok(result) = receiver.try_recv()
        {
            *self = Self::Done(result);
        }
    }

    /// For a key that means nothing without the result.
    pub fn wait(&mut self) {
        if let Self::Running(receiver) = self
            && let Ok(result) = receiver.recv()
        {
            *self = Self::Done(result);
        }
    }

    pub fn result(&self) -> Option<&T> {
        match self {
            Self::Done(result) => Some(result),
            Self::Running(_) => None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.result().is_none()
    }
}
