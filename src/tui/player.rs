//! The player screen. It holds only what [`Audience::Players`] may know, so nothing else can be drawn.

use ratatui::{Frame, layout::Rect, text::Line};
use tui_big_text::{BigText, PixelSize};

use super::{
    Screen,
    keys::{Action, Keymap, Mode, Stroke},
    panes::{dice, party},
    theme,
    widgets::{framed, put, take_top},
};
use crate::{
    campaign::{Campaign, audience::Audience, report::Report},
    store::Store,
};

/// How many entries back the latest public roll may lie.
const ROLL_WITHIN: usize = 400;

pub struct PlayerScreen {
    store: Store,
    keymap: Keymap,
    campaign: Campaign,
    party: Vec<party::Row>,
    roll: Option<Report>,
    done: bool,
}

impl PlayerScreen {
    pub fn new(store: Store, keymap: Keymap) -> Self {
        let mut screen =
            Self { store, keymap, campaign: Campaign::default(), party: Vec::new(), roll: None, done: false };
        screen.look();
        screen
    }

    fn look(&mut self) {
        let whole = self.store.campaign();
        self.campaign = Audience::Players.view(whole);
        self.party = party::rows(&self.campaign);
        let public = |entry: std::rc::Rc<_>| {
            dice::rolls(&entry).find(|it| Audience::Players.hears(it, whole)).cloned()
        };
        self.roll = self.store.entries().take(ROLL_WITHIN).find_map(public);
    }
}

/// A line in the largest type that fits, in the middle.
fn banner(frame: &mut Frame, area: &mut Rect, text: String, style: ratatui::style::Style) {
    let sizes = [(PixelSize::HalfHeight, 8), (PixelSize::Quadrant, 4)];
    let fits =
        sizes.into_iter().find(|(_, each)| text.len() * each <= area.width.into() && area.height >= 12);
    let line = Line::styled(text, style).centered();
    match fits {
        Some((size, _)) => frame.render_widget(
            BigText::builder().pixel_size(size).lines(vec![line]).centered().build(),
            take_top(area, 4),
        ),
        None => frame.render_widget(line, take_top(area, 1)),
    }
}

impl Screen for PlayerScreen {
    fn press(&mut self, stroke: &Stroke) {
        self.done = matches!(self.keymap.action(Mode::Reading, stroke), Action::Quit | Action::Cancel);
    }

    /// A fault is for the GM's screen to tell. This one keeps what it last saw.
    fn reload(&mut self) -> bool {
        let changed = self.store.refresh() == Ok(true);
        if changed {
            self.look();
        }
        changed
    }

    fn fit(&mut self, _: Rect) {}

    fn draw(&self, frame: &mut Frame) {
        let (mut area, campaign, now) = (frame.area(), &self.campaign, self.campaign.now);
        let title = Line::styled(format!("{} · {}", campaign.title, campaign.date()), theme::QUIET);
        frame.render_widget(title.centered(), take_top(&mut area, 1));
        let (weekday, day) = (campaign.rules.month_start.of_day(now.date().day), now.day_and_month());
        banner(frame, &mut area, format!("{weekday} {day}"), theme::ACCENT);
        banner(frame, &mut area, format!("{}  Shift {}", now.time(), now.shift() + 1), theme::PLAIN);
        let rows = (self.party.len() + 2).min(usize::from(area.height).saturating_sub(4).max(3));
        let inside = framed(frame, take_top(&mut area, rows), "Party".into(), false);
        party::table(frame, inside, &self.party, None);
        let inside = framed(frame, area, "Latest roll".into(), false);
        match &self.roll {
            Some(report) => drop(dice::roll(frame, inside, report, campaign)),
            None => put(frame, inside, 0, &Line::styled("None yet.", theme::QUIET)),
        }
    }

    fn is_done(&self) -> bool {
        self.done
    }
}
