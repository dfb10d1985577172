//! Takes the terminal over, and gives it back whatever happens.

use std::io;

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, EnableBracketedPaste},
    execute,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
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
    execute!(io::stdout(), EnterAlternateScreen)?;
    // The old Windows console has no bracketed paste.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    Ok(())
}

/// Lends the terminal to the user's own editor, and returns the text as they saved it.
pub fn edit(terminal: &mut Terminal, text: &str) -> io::Result<String> {
    restore();
    let edited = edit::edit_with_builder(text, edit::Builder::new().suffix(".md"));
    enter()?;
    terminal.resize(terminal.size()?.into())?;
    edited
}

impl Drop for Takeover {
    fn drop(&mut self) {
        restore();
    }
}

/// A closed terminal needs no restoring, so errors are passed over. `ratatui::restore` would print them.
fn restore() {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), LeaveAlternateScreen, Show).ok();
    disable_raw_mode().ok();
}
