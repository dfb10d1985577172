//! The log, with the latest at the bottom.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::View;
use crate::{
    campaign::report::Kind,
    pages::history,
    store::Entry,
    tui::{
        Canvas, theme,
        widgets::{marker, put_all, wrapped},
    },
};

/// An entry's lines, under its time.
fn lines(entry: &Entry, width: u16, lit: Option<bool>) -> impl Iterator<Item = Line<'static>> {
    let stamp = if width > 90 {
        format!(
            "{:<14}",
            format!("{} {}", entry.at.day_and_month(), entry.at.time())
        )
    } else {
        entry.at.time()
    };
    let room = width.saturating_sub(stamp.len() as u16 + if lit.is_some() { 4 } else { 2 });
    let text = entry.reports.iter().flat_map(move |report| {
        let style = if report.kind == Kind::Time {
            theme::ACCENT
        } else {
            theme::toned(history::tone(report))
        };
        wrapped(&report.shown(), style, room)
    });
    let stamped = move |(at, line): (usize, Line<'static>)| {
        let first = lit.map(|lit| lit && at == 0);
        let stamp = if at == 0 {
            stamp.clone()
        } else {
            " ".repeat(stamp.len())
        };
        let stamp = Span::styled(
            stamp,
            if first == Some(true) {
                theme::CURSOR
            } else {
                theme::QUIET
            },
        );
        first
            .map(marker)
            .into_iter()
            .chain([stamp, Span::raw("  ")])
            .chain(line.spans.into_iter().map(|span| span.style(line.style)))
            .collect()
    };
    text.enumerate().map(stamped)
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: View) {
    let (feed, cursor, height) = (
        &view.board.feed,
        view.board.cursors.log,
        usize::from(area.height),
    );
    if feed.is_empty() {
        return view.invite(
            canvas,
            area,
            "Everything that happens is written here, and is saved as it happens.",
            &[],
        );
    }
    let whole = |at: usize| {
        lines(
            &feed[at],
            area.width,
            view.is_focused().then_some(at == cursor),
        )
    };
    let of = |at: usize| whole(at).take(height + 1);
    // The entry under the cursor shows from its top. Later ones take up to half of the rest.
    let mut shown: Vec<_> = of(cursor.min(feed.len() - 1)).collect();
    let mut later = (0..cursor).rev().flat_map(of);
    shown.extend(later.by_ref().take(height.saturating_sub(shown.len()) / 2));
    let earlier: Vec<_> = (cursor + 1..feed.len())
        .flat_map(|at| whole(at).collect::<Vec<_>>().into_iter().rev())
        .take(height.saturating_sub(shown.len()))
        .collect();
    shown.splice(..0, earlier.into_iter().rev());
    shown.extend(later.take((height + 1).saturating_sub(shown.len())));
    put_all(canvas, area, &shown);
}
