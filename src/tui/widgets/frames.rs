//! Borders, and cutting an area up.

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::BorderType,
};

use super::put;
use crate::tui::{Canvas, Ink, theme};

/// Draws a border with a title, and returns the inside. The focus shows in its weight too.
pub fn framed(canvas: &mut Canvas, area: Rect, mut title: Line, focused: bool) -> Rect {
    let (kind, style) = if focused {
        (BorderType::Thick, theme::ACCENT)
    } else {
        (BorderType::Rounded, theme::BORDER)
    };
    let (sides, width) = (
        kind.to_border_set(),
        usize::from(area.width.saturating_sub(2)),
    );
    let level = |left, right| {
        Line::styled(
            format!("{left}{}{right}", sides.horizontal_top.repeat(width)),
            style,
        )
    };
    canvas.mark(
        area.inner(Margin::new(0, 1)),
        Ink::Sides(sides.vertical_left, style),
    );
    put(
        canvas,
        area,
        usize::from(area.height).saturating_sub(1),
        &level(sides.bottom_left, sides.bottom_right),
    );
    put(canvas, area, 0, &level(sides.top_left, sides.top_right));
    title.spans.insert(0, Span::raw(" "));
    title.spans.push(Span::raw(" "));
    let words = if focused {
        theme::HEADING
    } else {
        theme::STRONG.fg(ratatui::style::Color::Reset)
    };
    put(
        canvas,
        Rect {
            x: area.x + 1,
            width: area.width.saturating_sub(2),
            ..area
        },
        0,
        &title.style(words),
    );
    area.inner(Margin::new(2, 1))
}

/// A window in the middle of `area`, with room inside for `width` columns and `height` rows.
pub fn popup(canvas: &mut Canvas, area: Rect, title: &str, (width, height): (u16, usize)) -> Rect {
    let (width, height) = (
        area.width.min(width.saturating_add(4)),
        usize::from(area.height).min(height + 2) as u16,
    );
    let window = Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    );
    canvas.mark(area, Ink::Wash(theme::BACKDROP));
    // A wide letter just outside would spill over the border.
    canvas.mark(
        Rect {
            x: window.x.saturating_sub(1),
            width: window.width + 2,
            ..window
        }
        .intersection(area),
        Ink::Blank,
    );
    framed(canvas, window, title.into(), true)
}

/// Cuts rows off the top, as many of them as there are.
pub fn take_top(area: &mut Rect, rows: usize) -> Rect {
    let taken = Rect {
        height: rows.min(area.height.into()) as u16,
        ..*area
    };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

pub fn take_bottom(area: &mut Rect, rows: usize) -> Rect {
    let mut taken = *area;
    *area = take_top(&mut taken, usize::from(area.height).saturating_sub(rows));
    taken
}

/// A left part `width` wide, and the rest after a gap.
pub fn columns(area: Rect, width: u16, gap: u16) -> (Rect, Rect) {
    let skipped = width.saturating_add(gap).min(area.width);
    (
        Rect {
            width: width.min(area.width),
            ..area
        },
        Rect {
            x: area.x + skipped,
            width: area.width - skipped,
            ..area
        },
    )
}
