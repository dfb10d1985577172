//! Standard output and standard error. A user's text stays text, and a closed pipe is no error.

use std::{
    io::{
        ErrorKind, IsTerminal, Write, {self},
    },
    path::Path,
};

use crate::{
    pages::Page,
    refusal::{OnFile, Result},
    store::Store,
    tui::columns,
    wording::printable,
};

pub struct Output {
    /// Lines are wrapped only for a terminal.
    width: usize,
    failure: Option<io::Error>,
}

impl Output {
    pub fn new() -> Self {
        let columns = io::stdout().is_terminal().then(columns).flatten();
        Self {
            width: columns.unwrap_or(usize::MAX),
            failure: None,
        }
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        if self.failure.is_none() {
            self.failure = io::stdout()
                .write_all(bytes)
                .and_then(|()| io::stdout().flush())
                .err();
        }
    }

    pub fn line(&mut self, text: &str) {
        self.raw(format!("{}\n", printable(text.trim_end_matches('\n'))).as_bytes());
    }

    pub fn page(&mut self, page: &Page) {
        if !page.title.is_empty() {
            self.line(&page.title);
        }
        self.body(page);
    }

    pub fn body(&mut self, page: &Page) {
        let text: String = page
            .lines(self.width)
            .into_iter()
            .map(|(_, line)| line + "\n")
            .collect();
        self.raw(printable(&text).as_bytes());
    }

    pub fn finish(&mut self) -> Result<()> {
        match self.failure.take() {
            Some(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(error).on("write", Path::new("standard output"))
            }
            _ => Ok(()),
        }
    }
}

pub fn warn(text: &str) {
    // With standard error closed there is nobody left to tell.
    writeln!(
        io::stderr(),
        "veyrath: {}",
        printable(text).replace('\n', " ")
    )
    .ok();
}

pub fn pass_on_notices(store: &mut Store) {
    for notice in store.notices.drain(..) {
        warn(&notice);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Done = 0,
    Refused = 1,
    /// An advance stopped short of its target. 2 is clap's, for a bad flag.
    Stopped = 3,
}

impl From<Exit> for std::process::ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
