//! Styles, by meaning. They use the terminal's own palette, so light themes work too.

use anstyle::{AnsiColor, Effects};
use ratatui::{
    buffer::Cell,
    style::{Color, Modifier, Style},
};

use crate::pages::Tone;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = PLAIN.add_modifier(Modifier::BOLD);
pub const QUIET: Style = PLAIN.add_modifier(Modifier::DIM);
pub const BORDER: Style = PLAIN.fg(Color::DarkGray);
pub const BACKDROP: Style = BORDER.bg(Color::Reset).remove_modifier(Modifier::all());
pub const ACCENT: Style = PLAIN.fg(Color::Cyan);
pub const HEADING: Style = STRONG.fg(Color::Cyan);
pub const GOOD: Style = PLAIN.fg(Color::Green);
pub const WARNING: Style = PLAIN.fg(Color::Yellow);
pub const BAD: Style = PLAIN.fg(Color::Red);
pub const CURSOR: Style = PLAIN.add_modifier(Modifier::REVERSED);
pub const ALARM: Style = STRONG.fg(Color::Red).add_modifier(Modifier::REVERSED);
pub const HAZARD: Style = PLAIN.fg(Color::Black).bg(Color::LightYellow);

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
    match share {
        _ if share > 0.5 => GOOD,
        _ if share > 0.25 => WARNING,
        _ => BAD,
    }
}

/// `style` where `wanted`, and plain otherwise.
pub fn only(style: Style, wanted: bool) -> Style {
    if wanted { style } else { PLAIN }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Colours {
    On,
    Off,
}

impl Colours {
    pub fn from_environment() -> Self {
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::Off
        } else {
            Self::On
        }
    }

    /// A cell's style in the sixteen basic colour codes, which every terminal takes from its theme.
    /// crossterm would write them as indices into 256 colours, and under `NO_COLOR` would drop bold too.
    pub fn escape(self, cell: &Cell) -> anstyle::Style {
        let basic = |colour| match colour {
            _ if self == Self::Off => None,
            Color::Black => Some(AnsiColor::Black),
            Color::Red => Some(AnsiColor::Red),
            Color::Green => Some(AnsiColor::Green),
            Color::Yellow => Some(AnsiColor::Yellow),
            Color::Cyan => Some(AnsiColor::Cyan),
            Color::DarkGray => Some(AnsiColor::BrightBlack),
            Color::LightYellow => Some(AnsiColor::BrightYellow),
            _ => None,
        };
        let effects = [
            (Modifier::BOLD, Effects::BOLD),
            (Modifier::DIM, Effects::DIMMED),
            (Modifier::REVERSED, Effects::INVERT),
        ];
        let effects = effects
            .into_iter()
            .fold(Effects::new(), |all, (modifier, effect)| {
                all.set(effect, cell.modifier.contains(modifier))
            });
        anstyle::Style::new()
            .fg_color(basic(cell.fg).map(Into::into))
            .bg_color(basic(cell.bg).map(Into::into))
            .effects(effects)
    }
}
