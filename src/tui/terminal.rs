//! Takes the terminal over, and gives it back whatever happens.

use std::io::{
    BufWriter, Stdout, Write, {self},
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{DisableBracketedPaste, EnableBracketedPaste},
    execute, queue,
    terminal::{
        Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
        enable_raw_mode,
    },
};
use ratatui::buffer::{Cell, CellWidth};

use super::{
    canvas::{Canvas, Display},
    theme::Colours,
};

/// Holds a whole frame, so that it reaches the terminal in one write.
const FRAME_BYTES: usize = 1 << 16;

pub struct Terminal {
    out: BufWriter<Stdout>,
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
        let out = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let terminal = Self {
            out,
            display: Display::default(),
            colours: Colours::from_environment(),
        };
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
            (area.width, area.height) = crossterm::terminal::size()?;
            queue!(self.out, Clear(ClearType::All))?;
        }
        let mut canvas = Canvas::new(area);
        draw(&mut canvas);
        let (cursor, changes) = (canvas.cursor, self.display.show(canvas));
        self.write(&changes)?;
        match cursor {
            Some(at) => queue!(self.out, MoveTo(at.x, at.y), Show)?,
            None => queue!(self.out, Hide)?,
        }
        self.out.flush()
    }

    fn write(&mut self, cells: &[(u16, u16, Cell)]) -> io::Result<()> {
        let (mut next, mut pen) = (None, anstyle::Style::new());
        for (x, y, cell) in cells {
            if next != Some((*x, *y)) {
                queue!(self.out, MoveTo(*x, *y))?;
            }
            let style = self.colours.escape(cell);
            if style != pen {
                write!(self.out, "{pen:#}{style}")?;
            }
            self.out.write_all(cell.symbol().as_bytes())?;
            (next, pen) = (Some((x + cell.cell_width(), *y)), style);
        }
        write!(self.out, "{pen:#}")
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
