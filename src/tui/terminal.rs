//! Takes the terminal over, and gives it back whatever happens.

use std::io;

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::Print,
    terminal::{
        DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
        disable_raw_mode, enable_raw_mode,
    },
};

use super::backend::BasicColours;

pub type Terminal = ratatui::Terminal<BasicColours>;

/// Gives the terminal back when it is dropped.
pub struct Takeover;

pub fn take() -> io::Result<(Terminal, Takeover)> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        // A panic on any thread ends it, or the others would go on drawing over the message.
        std::process::exit(101);
    }));
    let takeover = Takeover;
    enter()?;
    let mut terminal = Terminal::new(BasicColours::on_stdout())?;
    // Not every terminal has an alternate screen, and this clears it without asking where the cursor is.
    terminal.resize(terminal.size()?.into())?;
    Ok((terminal, takeover))
}

fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    // With no wrapping, a letter that the terminal draws wider than expected cannot push a row into the next.
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
    // The old Windows console has no bracketed paste.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    Ok(())
}

/// Elsewhere than on Windows it asks for clicks and the wheel alone, so that moving the mouse wakes nothing.
pub fn capture_mouse(is_wanted: bool) {
    let mut output = io::stdout();
    let captured = match (is_wanted, cfg!(windows)) {
        (true, true) => execute!(output, EnableMouseCapture),
        (true, false) => execute!(output, Print("\x1b[?1000h\x1b[?1006h")),
        (false, _) => execute!(output, DisableMouseCapture),
    };
    // Everything works without it.
    captured.ok();
}

/// Gives the terminal back for as long as `work` takes.
fn lend<T>(terminal: &mut Terminal, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    restore();
    let result = work();
    enter()?;
    terminal.resize(terminal.size()?.into())?;
    result
}

/// Shows a text in the user's own editor, and returns it as they saved it.
pub fn edit(terminal: &mut Terminal, text: &str) -> io::Result<String> {
    lend(terminal, || {
        edit::edit_with_builder(text, edit::Builder::new().suffix(".md"))
    })
}

/// Stops as Ctrl+z would stop it, and returns after the shell's `fg`.
pub fn suspend(terminal: &mut Terminal) -> io::Result<()> {
    lend(terminal, || {
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        Ok(())
    })
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
    }
}

/// A closed terminal needs no restoring, so errors are passed over. `ratatui::restore` would print them.
fn restore() {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    capture_mouse(false);
    execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen, Show).ok();
    disable_raw_mode().ok();
}
