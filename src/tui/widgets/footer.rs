//! The two rows under every screen: what has just happened, and the keys that work here.

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::{put, put_all, take_bottom, wrapped};
use crate::tui::{
    Canvas, Ink,
    keys::{Action, Keymap, Mode},
    theme,
};

const ROWS: usize = 2;

/// What the keys of one or two actions do on a screen.
pub type Hint = (&'static [Action], &'static str);

/// The screen above the two rows.
pub fn body(mut screen: Rect) -> Rect {
    take_bottom(&mut screen, ROWS);
    screen
}

/// A long message grows upwards, so that its remedy is not lost.
pub fn status(canvas: &mut Canvas, text: &str, style: Style) {
    let mut area = canvas.area();
    take_bottom(&mut area, 1);
    let lines: Vec<_> = wrapped(text, style, area.width.saturating_sub(2)).collect();
    let rows = take_bottom(&mut area, lines.len().min(3));
    canvas.mark(rows, Ink::Blank);
    put_all(
        canvas,
        Rect {
            x: rows.x + 1,
            width: rows.width.saturating_sub(2),
            ..rows
        },
        &lines,
    );
}

/// `hints`, then the mode's own keys, for as long as they fit. Help is always there.
pub fn keys(canvas: &mut Canvas, keymap: &Keymap, mode: Mode, hints: &[Hint]) {
    let arrows = |key: String| {
        ["Up", "Down", "Left", "Right"]
            .iter()
            .position(|it| *it == key)
            .map_or(key, |at| ["↑", "↓", "←", "→"][at].into())
    };
    let named = |actions: &[Action]| {
        actions
            .iter()
            .map(|it| arrows(keymap.key(mode, *it)))
            .collect::<Vec<_>>()
            .join("/")
    };
    let own = keymap
        .active(mode)
        .filter(|it| !it.word.is_empty())
        .filter_map(|it| Some((it.keys.first()?.to_string(), it.word)));
    let pair = |(key, word): (String, &'static str)| {
        [
            Span::styled(format!(" {key} "), theme::HEADING),
            Span::raw(word),
            Span::raw(" "),
        ]
    };
    let help = pair((keymap.key(mode, Action::Help), "help"));
    let (mut area, mut line) = (canvas.area(), Line::default());
    let mut room = usize::from(area.width).saturating_sub(help.iter().map(Span::width).sum());
    for spans in hints
        .iter()
        .map(|(actions, word)| (named(actions), *word))
        .chain(own)
        .map(pair)
    {
        let Some(left) = room.checked_sub(spans.iter().map(Span::width).sum()) else {
            break;
        };
        room = left;
        line.spans.extend(spans);
    }
    line.spans.extend(help);
    put(canvas, take_bottom(&mut area, 1), 0, &line);
}
