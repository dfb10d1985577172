//! Takes the terminal over, and gives it back whatever happens.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, EnableBracketedPaste},
    execute,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{Frame, backend::CrosstermBackend};

/// Holds a whole frame, so that it reaches the terminal in one write.
const FRAME_BYTES: usize = 1 << 16;

/// ratatui's own `Drop` prints if the terminal is gone, which aborts, so it is never run.
pub struct Terminal(ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = Self(ManuallyDrop::new(ratatui::Terminal::new(backend)?));
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // The old Windows console has no bracketed paste.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(terminal)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // The panic hook has done it, and leaving the screen twice would move the cursor over its message.
        if !std::thread::panicking() {
            restore();
        }
    }
}

/// A closed terminal needs no restoring, so errors are passed over.
fn restore() {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), LeaveAlternateScreen, Show).ok();
    disable_raw_mode().ok();
}
