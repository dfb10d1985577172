//! What the players see: the date in large type, the party, the latest roll and the news.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::Line,
};

use super::{
    Map, SceneTable,
    banner::Banner,
    day_heading,
    panel::{Focus, panel},
    party_table::PartyTable,
    roll::RollTray,
    text::{Lines, wrapped},
};
use crate::{
    campaign::view::PartyView,
    story::{News, PlayerView},
    tui::theme,
};

/// From this width on, the news stands beside the latest roll.
const WIDE: u16 = 100;
const LEAST_MAP_ROWS: u16 = 7;

pub fn render_player_view(view: &PlayerView, frame: &mut Frame, area: Rect) {
    let PartyView {
        title, date, now, ..
    } = &view.party;
    let table = PartyTable::new(&view.party, None);
    let scene = view.scene.as_ref().map(|scene| SceneTable {
        scene,
        selected: None,
    });
    let rows = scene.as_ref().map_or(table.height(), SceneTable::height);
    let lines = vec![
        Line::styled(now.day_and_month(), theme::ACCENT),
        Line::raw(format!("{} Shift {}", now.time(), now.shift() + 1)),
    ];
    let banner = Banner::within(
        lines,
        Size::new(area.width, area.height.saturating_sub(rows + 8)),
    );
    let party_rows = (rows + 2).min(area.height.saturating_sub(banner.height() + 5).max(3));
    let [heading, clock, party, below] = Layout::vertical([
        Length(1),
        Length(banner.height()),
        Length(party_rows),
        Fill(1),
    ])
    .areas(area);
    let news_width = if area.width >= WIDE { Fill(1) } else { Fill(0) };
    let has_map =
        view.scene.is_none() && view.map.places.len() > 1 && below.height >= LEAST_MAP_ROWS;
    let [roll, news, map] =
        Layout::horizontal([Fill(1), news_width, Fill(has_map.into())]).areas(below);
    if has_map {
        let inside = panel(frame, map, "Map", Focus::Elsewhere);
        frame.render_widget(Map::new(&view.map), inside);
    }

    frame.render_widget(
        Line::styled(format!("{title} · {date}"), theme::QUIET).centered(),
        heading,
    );
    frame.render_widget(banner, clock);
    match scene {
        Some(table) => {
            let title = format!("{} · Turn {}", table.scene.name, table.scene.turn);
            let inside = panel(frame, party, title, Focus::Elsewhere);
            frame.render_widget(table, inside);
        }
        None => {
            let inside = panel(frame, party, "Party", Focus::Elsewhere);
            frame.render_widget(table, inside);
        }
    }

    let roll = panel(frame, roll, "Latest roll", Focus::Elsewhere);
    match &view.roll {
        Some(latest) => frame.render_widget(RollTray::new(latest, roll.as_size()), roll),
        None => frame.render_widget(Line::styled("None yet.", theme::QUIET), roll),
    }

    let news = panel(frame, news, "Lately", Focus::Elsewhere);
    let lines: Vec<_> = view
        .news
        .iter()
        .flat_map(|item| match item {
            News::Day(date) => vec![day_heading(date)],
            News::Line(text) => wrapped(text, theme::PLAIN, news.width),
        })
        .collect();
    let last = lines.len().saturating_sub(1);
    frame.render_widget(Lines::new(lines).around(last), news);
}
