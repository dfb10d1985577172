//! The top row: the campaign, the date, and a word on its state.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    campaign::view::PartyView,
    tui::{
        theme,
        widgets::{cells, fit},
    },
};

pub struct Header<'a> {
    pub party: &'a PartyView,
    pub state: Span<'a>,
}

/// The date keeps the middle, and the title gives way to it.
impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const GAP: u16 = 2;
        let PartyView {
            title,
            session,
            date,
            now,
            ..
        } = self.party;
        let title = Line::styled(format!(" {title} · {session}"), theme::ACCENT);
        let date = Line::styled(
            format!("{date} · {} · Shift {}", now.exact_time(), now.shift() + 1),
            theme::STRONG,
        );

        let [area, corner] =
            Layout::horizontal([Fill(1), Length(cells(self.state.width() + 1))]).areas(area);
        let spare = area.width.saturating_sub(cells(date.width()) + 2 * GAP);
        let before_date = cells(title.width()).clamp(spare / 2, spare);
        let [left, middle] = Layout::horizontal([Length(before_date), Fill(1)])
            .spacing(GAP)
            .areas(area);
        fit(title, left.width).render(left, buffer);
        fit(date, middle.width).render(middle, buffer);
        Line::from(self.state).render(corner, buffer);
    }
}
