//! Styles, by meaning. They use the terminal's own palette, so light themes work too.
//!
//! Each colour means one thing. Green is well, yellow is trouble for a character, red is harm or a
//! refusal, magenta is a Hazard Die, and cyan is the program's own voice.

use ratatui::style::{Color, Modifier, Style};

use crate::pages::Tone;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = PLAIN.bold();
pub const QUIET: Style = PLAIN.dim();
pub const ACCENT: Style = PLAIN.cyan();
pub const HEADING: Style = ACCENT.bold();
pub const GOOD: Style = PLAIN.green();
pub const WARNING: Style = PLAIN.yellow();
pub const BAD: Style = PLAIN.red();
pub const CURSOR: Style = PLAIN.reversed();
pub const ALARM: Style = BAD.bold().reversed();
pub const HAZARD: Style = PLAIN.magenta();
/// The program is waiting for the GM, or is not showing the present.
pub const NOTICE: Style = HEADING;
/// Bright black would vanish in some palettes.
pub const BORDER: Style = QUIET;
/// For words on a border, which must not take its colour.
pub const ON_BORDER: Style = PLAIN.fg(Color::Reset).not_dim();
/// For whatever lies behind a popup.
pub const BACKDROP: Style = PLAIN
    .fg(Color::Reset)
    .bg(Color::Reset)
    .remove_modifier(Modifier::all())
    .dim();

pub fn toned(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Quiet => QUIET,
        Tone::Heading => HEADING,
        Tone::Warning => WARNING,
    }
}

/// For a gauge that is `share` full.
pub fn gauge(share: f64) -> Style {
    if share > 0.5 {
        GOOD
    } else if share > 0.25 {
        WARNING
    } else {
        BAD
    }
}
