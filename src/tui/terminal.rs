//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, BufWriter, Stdout};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{DisableBracketedPaste, EnableBracketedPaste},
    execute, queue,
    terminal::{
        Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
    },
};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    layout::{Position, Rect},
};

use super::{
    canvas::{Canvas, Display},
    theme::Colours,
};

/// Holds a whole frame, so that it reaches the terminal in one write.
const FRAME_BYTES: usize = 1 << 16;

pub struct Terminal {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    display: Display,
    colours: Colours,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on any thread ends it, or the others would go on drawing over the message.
            std::process::exit(101);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = Self { backend, display: Display::default(), colours: Colours::from_environment() };
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // The old Windows console has no bracketed paste.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(terminal)
    }

    /// The next frame is drawn whole, at whatever size the terminal then has.
    pub fn resize(&mut self) {
        self.display = Display::default();
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> io::Result<()> {
        let mut area = self.display.last.area();
        if area.is_empty() {
            area = Rect::from((Position::ORIGIN, self.backend.size()?));
            queue!(self.backend, Clear(ClearType::All))?;
        }
        let mut canvas = Canvas::new(area);
        draw(&mut canvas);
        let (cursor, mut changes) = (canvas.cursor, self.display.show(canvas));
        changes.iter_mut().for_each(|(.., cell)| self.colours.apply(cell));
        self.backend.draw(changes.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
        match cursor {
            Some(at) => queue!(self.backend, MoveTo(at.x, at.y), Show)?,
            None => queue!(self.backend, Hide)?,
        }
        self.backend.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// A closed terminal needs no restoring, so errors are passed over.
fn restore() {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), LeaveAlternateScreen, Show).ok();
    disable_raw_mode().ok();
}
