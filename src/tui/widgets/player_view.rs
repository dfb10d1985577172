//! What the players see: the date in large type, the party, the latest roll and the news.

use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::Line,
    widgets::Widget,
};
use tui_big_text::{BigText, PixelSize};

use super::{
    panel::{Focus, panel},
    party_table::PartyTable,
    roll::RollTray,
    text::{Lines, cells, wrapped},
};
use crate::{campaign::view::PartyView, story::PlayerView, tui::theme};

/// The height of a line of large type.
const LARGE: u16 = 4;

pub fn render_player_view(view: &PlayerView, frame: &mut Frame, area: Rect) {
    let PartyView {
        title, date, now, ..
    } = &view.party;
    let table = PartyTable::new(&view.party);
    let lines = vec![
        Line::styled(now.day_and_month(), theme::ACCENT),
        Line::raw(format!("{} Shift {}", now.time(), now.shift() + 1)),
    ];
    let banner = Banner::within(
        lines,
        Size::new(area.width, area.height.saturating_sub(table.height() + 8)),
    );
    let party_rows =
        (table.height() + 2).min(area.height.saturating_sub(banner.height() + 5).max(3));
    let [heading, clock, party, below] = Layout::vertical([
        Length(1),
        Length(banner.height()),
        Length(party_rows),
        Fill(1),
    ])
    .areas(area);
    let [roll, news] = Layout::horizontal([Fill(1), Fill((area.width >= 100).into())]).areas(below);

    frame.render_widget(
        Line::styled(format!("{title} · {date}"), theme::QUIET).centered(),
        heading,
    );
    frame.render_widget(banner, clock);
    let party = panel(frame, party, "Party", Focus::Elsewhere);
    frame.render_widget(table, party);

    let roll = panel(frame, roll, "Latest roll", Focus::Elsewhere);
    match &view.roll {
        Some(latest) => frame.render_widget(RollTray::new(latest, roll.as_size()), roll),
        None => frame.render_widget(Line::styled("None yet.", theme::QUIET), roll),
    }

    let news = panel(frame, news, "Lately", Focus::Elsewhere);
    let lines: Vec<_> = view
        .news
        .iter()
        .flat_map(|text| wrapped(text, theme::PLAIN, news.width))
        .collect();
    let last = lines.len().saturating_sub(1);
    frame.render_widget(Lines::new(lines).around(last), news);
}

/// Lines in the largest type that fits them all.
struct Banner {
    lines: Vec<Line<'static>>,
    size: Option<PixelSize>,
    rows_each: u16,
}

impl Banner {
    /// In few rows, only the last line is kept.
    fn within(mut lines: Vec<Line<'static>>, room: Size) -> Self {
        let letters = lines.iter().map(Line::width).max().unwrap_or(0);
        let size = match usize::from(room.width) / letters.max(1) {
            _ if room.height < LARGE => None,
            8.. => Some(PixelSize::HalfHeight),
            4.. => Some(PixelSize::Quadrant),
            _ => None,
        };
        if room.height < 2 * LARGE {
            lines = Vec::from_iter(lines.pop());
        }
        let rows_each = if size.is_some() {
            LARGE + u16::from(room.height >= 4 * LARGE)
        } else {
            1
        };
        Self {
            lines,
            size,
            rows_each,
        }
    }

    fn height(&self) -> u16 {
        cells(self.lines.len()) * self.rows_each
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = Layout::vertical(self.lines.iter().map(|_| Length(self.rows_each))).split(area);
        for (line, row) in self.lines.into_iter().zip(&*rows) {
            match self.size {
                Some(size) => BigText::builder()
                    .pixel_size(size)
                    .lines(vec![line])
                    .centered()
                    .build()
                    .render(*row, buffer),
                None => line.centered().render(*row, buffer),
            }
        }
    }
}
