//! Borders: of a pane, and of a popup.

use ratatui::{
    Frame,
    layout::{Constraint::Length, Margin, Rect, Size},
    text::Line,
    widgets::{Block, BorderType, Borders, Clear, Padding},
};

use crate::tui::{theme, widgets::fit};

#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Here,
    Elsewhere,
}

/// What a border and its padding take, both sides together.
const FRAME: Size = Size::new(4, 2);

/// Draws a border with a title, and returns the inside. The focus shows in its weight too.
pub fn panel<'a>(frame: &mut Frame, area: Rect, title: impl Into<Line<'a>>, focus: Focus) -> Rect {
    let (kind, border, words) = match focus {
        Focus::Here => (BorderType::Thick, theme::ACCENT, theme::HEADING),
        Focus::Elsewhere => (BorderType::Rounded, theme::BORDER, theme::ON_BORDER.bold()),
    };
    let mut title = fit(title, area.width.saturating_sub(FRAME.width));
    if title.width() > 0 {
        title.spans.insert(0, " ".into());
        title.push_span(" ");
    }
    let block = Block::bordered()
        .border_type(kind)
        .border_style(border)
        .padding(Padding::horizontal(1))
        .title(title)
        .title_style(words);
    let inside = block.inner(area);
    frame.render_widget(block, area);
    inside
}

/// Draws a panel in the middle of `area` with room for `inside`, or for as much as fits.
pub fn popup(frame: &mut Frame, area: Rect, title: &str, inside: Size) -> Rect {
    let window = area.centered(
        Length(inside.width.saturating_add(FRAME.width)),
        Length(inside.height.saturating_add(FRAME.height)),
    );
    frame.buffer_mut().set_style(area, theme::BACKDROP);
    // A wide letter just outside would spill over the border.
    frame.render_widget(Clear, window.outer(Margin::new(1, 0)).intersection(area));
    panel(frame, window, title, Focus::Here)
}

/// Draws a line along the top of `area`, and returns the rest.
pub fn divider(frame: &mut Frame, area: Rect) -> Rect {
    let block = Block::new()
        .borders(Borders::TOP)
        .border_style(theme::BORDER);
    let below = block.inner(area);
    frame.render_widget(block, area);
    below
}
