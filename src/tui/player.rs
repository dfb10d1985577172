//! The player screen. It holds only what [`Audience::Players`] may know, so nothing else can be drawn.

use ratatui::{layout::Rect, text::Line};
use tui_big_text::{BigText, PixelSize};

use super::{
    Canvas, Screen,
    keys::{Action, Keymap, Mode, Stroke},
    panes::{dice, party},
    theme,
    widgets::{columns, framed, list, put, take_top, wrapped},
};
use crate::{
    refusal::Refusal,
    story::{PlayerFeed, PlayerView},
};

pub struct PlayerScreen {
    feed: PlayerFeed,
    keymap: Keymap,
    view: PlayerView,
    done: bool,
}

impl PlayerScreen {
    pub fn new(feed: PlayerFeed, keymap: Keymap) -> Self {
        Self {
            view: feed.view(),
            feed,
            keymap,
            done: false,
        }
    }
}

/// Lines in the largest type that fits them all. In few `rows`, only the last is shown.
fn banners(canvas: &mut Canvas, area: &mut Rect, lines: &[Line], rows: usize) {
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let size = [(PixelSize::HalfHeight, 8), (PixelSize::Quadrant, 4)]
        .into_iter()
        .find(|(_, each)| widest * each <= area.width.into() && rows >= 4);
    for line in lines
        .iter()
        .skip(if rows < 8 { lines.len() - 1 } else { 0 })
        .cloned()
    {
        match size {
            Some((size, _)) => canvas.widget(
                take_top(area, if rows >= 16 { 5 } else { 4 }),
                BigText::builder()
                    .pixel_size(size)
                    .lines(vec![line])
                    .centered()
                    .build(),
            ),
            None => canvas.widget(take_top(area, 1), line.centered()),
        }
    }
}

impl Screen for PlayerScreen {
    fn press(&mut self, stroke: &Stroke) {
        self.done = matches!(
            self.keymap.action(Mode::Reading, stroke),
            Action::Quit | Action::Cancel
        );
    }

    /// A fault is for the GM's screen to tell. This one keeps what it last saw.
    fn reload(&mut self) -> bool {
        let changed = self.feed.refresh() == Ok(true);
        if changed {
            self.view = self.feed.view();
        }
        changed
    }

    fn cannot_watch(&mut self, refusal: &Refusal) {
        self.view.party.title = format!("NOT LIVE: {}", refusal.cause);
    }

    fn fit(&mut self, _: Rect) {}

    fn draw(&self, canvas: &mut Canvas) {
        let (mut area, campaign, now) = (canvas.area(), &self.view.party, self.view.party.now);
        let title = Line::styled(
            format!("{} · {}", campaign.title, campaign.date),
            theme::QUIET,
        );
        canvas.widget(take_top(&mut area, 1), title.centered());
        let lines = [
            Line::styled(now.day_and_month(), theme::ACCENT),
            Line::raw(format!("{} Shift {}", now.time(), now.shift() + 1)),
        ];
        let rows = usize::from(area.height).saturating_sub(party::rows(&self.view.party).len() + 7);
        banners(canvas, &mut area, &lines, rows);
        let rows = (party::rows(&self.view.party).len() + 2)
            .min(usize::from(area.height).saturating_sub(4).max(3));
        let inside = framed(canvas, take_top(&mut area, rows), "Party".into(), false);
        party::table(canvas, inside, &party::rows(&self.view.party), None);
        let (left, right) = columns(
            area,
            if area.width >= 100 {
                area.width / 2
            } else {
                area.width
            },
            0,
        );
        let inside = framed(canvas, right, "Lately".into(), false);
        let news: Vec<_> = self
            .view
            .news
            .iter()
            .flat_map(|text| wrapped(text, theme::PLAIN, inside.width))
            .collect();
        list(canvas, inside, news.len(), news.len(), |at| {
            news[at].clone()
        });
        let inside = framed(canvas, left, "Latest roll".into(), false);
        match &self.view.roll {
            Some(report) => drop(dice::roll(canvas, inside, report)),
            None => put(canvas, inside, 0, &Line::styled("None yet.", theme::QUIET)),
        }
    }

    fn is_done(&self) -> bool {
        self.done
    }
}
