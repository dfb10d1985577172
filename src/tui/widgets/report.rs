//! How a report looks in a list.

use ratatui::{
    style::Style,
    text::{Line, Span},
};

use crate::{
    campaign::report::{Kind, Report},
    pages::history,
    tui::theme,
};

/// Stands before each line that the players can see.
pub const PUBLIC: &str = "•";

pub fn audience_sign(report: &Report) -> Span<'static> {
    if report.is_public() {
        Span::styled(format!("{PUBLIC} "), theme::GOOD)
    } else {
        "  ".into()
    }
}

pub fn report_style(report: &Report) -> Style {
    if report.is_struck() {
        theme::QUIET.crossed_out()
    } else if report.kind == Kind::Time {
        theme::QUIET
    } else {
        theme::toned(history::tone(report))
    }
}

pub fn day_heading(date: &str) -> Line<'static> {
    Line::styled(format!("── {date}"), theme::ACCENT)
}
