//! The top row: the campaign, the date and whether all is saved.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    campaign::Campaign,
    tui::{
        Canvas, theme,
        widgets::{columns, put},
    },
};

/// The date keeps the middle, and the title gives way to it.
pub fn draw(canvas: &mut Canvas, area: Rect, campaign: &Campaign, state: Span) {
    let now = campaign.now;
    let date = Line::styled(
        format!(
            "{} · {} · Shift {}",
            campaign.date(),
            now.exact_time(),
            now.shift() + 1
        ),
        theme::STRONG,
    );
    let (state, title) = (
        Line::from(state),
        format!(" {} · {}", campaign.title, campaign.session.heading()),
    );
    let (area, corner) = columns(area, area.width.saturating_sub(state.width() as u16 + 1), 0);
    let spare = area.width.saturating_sub(date.width() as u16 + 4);
    let title = Line::styled(title, theme::ACCENT);
    let (left, middle) = columns(area, (spare / 2).max(title.width() as u16).min(spare), 2);
    put(canvas, left, 0, &title);
    put(canvas, middle, 0, &date);
    put(canvas, corner, 0, &state);
}
