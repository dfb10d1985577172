//! ratatui's crossterm backend, but with the sixteen basic colours and one write for each frame.
//!
//! crossterm writes even the basic colours as indices into 256, which some terminals do not take
//! from their theme, and under `NO_COLOR` it drops bold and reverse video too.

use std::io::{self, BufWriter, Stdout, Write};

use anstyle::{AnsiColor, Effects};
use crossterm::{
    cursor::{Hide, MoveTo, Show},
    queue,
    style::Print,
};
use ratatui::{
    backend::{Backend, ClearType, CrosstermBackend, WindowSize},
    buffer::{Cell, CellWidth},
    layout::{Position, Size},
    style::{Color, Modifier},
};

/// Holds a whole frame.
const FRAME_BYTES: usize = 1 << 16;

pub struct BasicColours {
    inner: CrosstermBackend<BufWriter<Stdout>>,
    no_colour: bool,
}

impl BasicColours {
    pub fn on_stdout() -> Self {
        Self {
            inner: CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout())),
            no_colour: std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()),
        }
    }

    fn style_of(&self, cell: &Cell) -> anstyle::Style {
        let effects = Effects::new()
            .set(Effects::BOLD, cell.modifier.contains(Modifier::BOLD))
            .set(Effects::DIMMED, cell.modifier.contains(Modifier::DIM))
            .set(
                Effects::STRIKETHROUGH,
                cell.modifier.contains(Modifier::CROSSED_OUT),
            )
            .set(Effects::INVERT, cell.modifier.contains(Modifier::REVERSED));
        let style = anstyle::Style::new().effects(effects);
        if self.no_colour {
            style
        } else {
            style.fg_color(basic(cell.fg)).bg_color(basic(cell.bg))
        }
    }
}

/// The colours that the theme uses. Any other is the terminal's default.
fn basic(colour: Color) -> Option<anstyle::Color> {
    let basic = match colour {
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Yellow => AnsiColor::Yellow,
        Color::Cyan => AnsiColor::Cyan,
        Color::Magenta => AnsiColor::Magenta,
        _ => return None,
    };
    Some(basic.into())
}

/// Terminals disagree on the width of an emoji, and most of all on one that is made of several.
fn is_of_sure_width(symbol: &str) -> bool {
    let is_emoji = |sign: char| matches!(sign, '\u{fe0f}' | '\u{1f000}'..='\u{1faff}');
    symbol.len() < 4 || !symbol.contains(is_emoji)
}

impl Backend for BasicColours {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        let mut cursor = None;
        let mut pen = anstyle::Style::new();
        for (x, y, cell) in cells {
            if cursor != Some((x, y)) {
                queue!(self.inner, MoveTo(x, y))?;
            }
            let style = self.style_of(cell);
            if style != pen {
                write!(self.inner, "{}{style}", pen.render_reset())?;
                pen = style;
            }
            let symbol = cell.symbol();
            if is_of_sure_width(symbol) {
                self.inner.write_all(symbol.as_bytes())?;
                cursor = Some((x + cell.cell_width(), y));
                continue;
            }
            // Its cells are blanked, only its first sign is drawn, and the next cell is found by its place.
            let first = symbol.chars().next().unwrap_or(' ');
            queue!(
                self.inner,
                Print(" ".repeat(cell.cell_width().into())),
                MoveTo(x, y),
                Print(first)
            )?;
            cursor = None;
        }
        write!(self.inner, "{}", pen.render_reset())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        queue!(self.inner, Hide)
    }

    /// It never fails: a dropped `Terminal` would print the error, which aborts if the terminal is
    /// gone. The next flush reports it.
    fn show_cursor(&mut self) -> io::Result<()> {
        queue!(self.inner, Show).or(Ok(()))
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let Position { x, y } = position.into();
        queue!(self.inner, MoveTo(x, y))
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.inner.get_cursor_position()
    }

    fn clear(&mut self) -> io::Result<()> {
        self.inner.clear()
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.inner.clear_region(region)
    }

    fn size(&self) -> io::Result<Size> {
        self.inner.size()
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.inner.window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        Backend::flush(&mut self.inner)
    }
}
