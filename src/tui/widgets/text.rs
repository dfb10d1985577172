//! Lines and lists. Whatever is cut off leaves a sign.

use std::ops::Range;

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::{
    pages::page::{hang, padded},
    tui::{Canvas, theme},
};

/// `text` in exactly `width` columns.
pub fn cell(text: &str, width: usize) -> String {
    if text.width() <= width {
        return padded(text, width);
    }
    let mut used = 0;
    let fits = |letter: &&str| {
        used += letter.width();
        used < width
    };
    padded(
        &text
            .graphemes(true)
            .take_while(fits)
            .chain((width > 0).then_some("…"))
            .collect::<String>(),
        width,
    )
}

/// Draws a line on one row of `area`, if there is such a row.
pub fn put(canvas: &mut Canvas, area: Rect, row: usize, line: &Line) {
    if row < area.height.into() {
        canvas.line(
            Rect {
                y: area.y + row as u16,
                height: 1,
                ..area
            },
            line,
        );
    }
}

/// Draws lines from the top, and returns the area below them.
pub fn put_all(canvas: &mut Canvas, mut area: Rect, lines: &[Line]) -> Rect {
    list(canvas, area, lines.len(), 0, |at| lines[at].clone());
    super::take_top(&mut area, lines.len());
    area
}

pub fn wrapped(
    text: &str,
    style: Style,
    width: u16,
) -> impl Iterator<Item = Line<'static>> + use<> {
    hang("", text, width.into()).map(move |line| Line::styled(line, style))
}

pub fn divider(width: u16) -> Line<'static> {
    Line::styled("─".repeat(width.into()), theme::BORDER)
}

/// The sign before a row, which shows the cursor without colour.
pub fn marker(under_cursor: bool) -> Span<'static> {
    Span::styled(if under_cursor { "▸ " } else { "  " }, theme::HEADING)
}

/// The first row to show, so that the cursor stays near the middle.
pub fn list_top(area: Rect, len: usize, cursor: usize) -> usize {
    let height = usize::from(area.height);
    cursor
        .saturating_sub(height / 2)
        .min(len.saturating_sub(height))
}

/// Draws the rows around the cursor. Only those are built.
pub fn list<'a>(
    canvas: &mut Canvas,
    area: Rect,
    len: usize,
    cursor: usize,
    row: impl FnMut(usize) -> Line<'a>,
) {
    window(canvas, area, len, list_top(area, len, cursor), row);
}

/// Draws the rows from `top` on.
pub fn window<'a>(
    canvas: &mut Canvas,
    area: Rect,
    len: usize,
    top: usize,
    row: impl FnMut(usize) -> Line<'a>,
) {
    let shown = top..len.min(top + usize::from(area.height));
    shown
        .clone()
        .map(row)
        .enumerate()
        .for_each(|(at, line)| put(canvas, area, at, &line));
    more_signs(canvas, area, shown, len);
}

/// Arrows in the margin to the right, where rows lie above or below.
fn more_signs(canvas: &mut Canvas, area: Rect, shown: Range<usize>, len: usize) {
    let margin = Rect {
        x: area.right(),
        width: 1,
        ..area
    };
    for (row, sign, more) in [
        (0, "▲", shown.start > 0),
        (area.height.saturating_sub(1), "▼", shown.end < len),
    ] {
        if more {
            put(
                canvas,
                margin,
                row.into(),
                &Line::styled(sign, theme::ACCENT),
            );
        }
    }
}

/// Words in a row, scrolled so that the chosen one shows.
pub fn choices(words: &[String], chosen: Option<usize>, width: u16) -> Line<'static> {
    let mut room = usize::from(width).saturating_sub(3);
    let fits = |word: &&String| {
        room.checked_sub(word.width() + 2)
            .map(|left| room = left)
            .is_some()
    };
    let upto = chosen.map_or(0, |at| at + 1).min(words.len());
    let first = upto
        - words[..upto]
            .iter()
            .rev()
            .take_while(fits)
            .count()
            .max(upto.min(1));
    let word = |(at, word): (usize, &String)| {
        [
            Span::styled(word.clone(), theme::only(theme::CURSOR, chosen == Some(at))),
            Span::raw("  "),
        ]
    };
    let mut spans: Vec<_> = (first > 0)
        .then(|| Span::raw("… "))
        .into_iter()
        .chain(
            words
                .iter()
                .enumerate()
                .skip(first)
                .take(width.into())
                .flat_map(word),
        )
        .collect();
    spans.pop();
    spans.into()
}
