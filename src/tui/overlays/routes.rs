//! The ways to a place side by side, over the map. They are played forward on other threads.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
};

use super::{Context, Overlay, Reply};
use crate::{
    campaign::{
        Leg,
        audience::Audience,
        forecast::{Progress, RouteForecast, Trip},
        view::MapView,
    },
    command::Task,
    pages::routes,
    refusal::{Result, refuse},
    tui::{
        board::Board,
        job::Job,
        keys::{Common, KeySet, Mode, Motion, Press, key},
        theme,
        widgets::{Focus, Footer, Lines, Map, cells, panel, wrapped},
    },
};

static KEYS: KeySet<()> = KeySet {
    scope: "routes",
    title: "Routes",
    bindings: &[key((), "s", "stock", "Stock up with what this way needs").footer("stock up")],
};

/// With less, a map would show nothing.
const LEAST_MAP_ROWS: u16 = 8;

pub fn mode() -> Mode {
    Mode::moving(&[&KEYS]).taking_digits()
}

pub struct Routes {
    trip: Trip,
    /// The entry that the forecasts follow.
    entry: u64,
    map: MapView,
    progress: Arc<Progress>,
    routes: Job<Result<Vec<RouteForecast>>>,
    cursor: usize,
}

impl Routes {
    pub fn new(trip: Trip, board: &Board) -> Self {
        let progress = Arc::new(Progress::default());
        let routes = {
            let trip = trip.clone();
            let campaign = board.campaign.clone();
            let progress = Arc::clone(&progress);
            Job::start(move || trip.compare(&campaign, &progress))
        };
        Self {
            trip,
            entry: board.entry,
            map: MapView::of(&board.campaign, Audience::Gm),
            progress,
            routes,
            cursor: 0,
        }
    }

    fn found(&self) -> &[RouteForecast] {
        match self.routes.result() {
            Some(Ok(routes)) => routes,
            _ => &[],
        }
    }

    fn stock_up(&mut self, context: &Context) -> Result<Reply> {
        self.routes.wait();
        let Some(carry) = self.found().get(self.cursor).and_then(|route| route.carry) else {
            return refuse(
                "they cannot carry enough for this way",
                "give them an animal or a vehicle",
            );
        };
        Ok(Reply::run(Task::stock_up(
            self.trip.group,
            carry,
            context.campaign(),
        )))
    }

    fn render_map(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let mut proposal = Vec::new();
        if let Some(RouteForecast { journey, .. }) = self.found().get(self.cursor)
            && let Some(to) = journey.destination.card()
        {
            let first = Leg {
                to,
                road: journey.road,
                distance: journey.distance,
            };
            proposal = self
                .map
                .strokes_along(self.trip.group, &[&[first], &journey.ahead[..]].concat());
        }
        let inside = panel(
            frame,
            area,
            routes::title(&self.trip, context.campaign()),
            Focus::Elsewhere,
        );
        frame.render_widget(
            Map {
                chosen: Some(self.trip.itinerary.to),
                proposal: &proposal,
                ..Map::new(&self.map)
            },
            inside,
        );
    }
}

/// Closing it stops its threads.
impl Drop for Routes {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Relaxed);
    }
}

impl Overlay for Routes {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "set out")
            .hint(&[Common::LEFT, Common::RIGHT], "way")
            .hint(&[Common::Cancel], "close");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if press.action(&KEYS).is_some() {
            return self.stock_up(context);
        }
        let ways = || self.trip.count_ways(context.campaign());
        match (press.common, press.stroke.digit()) {
            (Some(Common::Accept), _) => {
                return Ok(Reply::Finish(
                    Task::set_out(&self.trip, self.cursor, context.campaign()).into(),
                ));
            }
            (Some(Common::Move(Motion::Column(way) | Motion::Row(way))), _) => {
                self.cursor = way.around(self.cursor, ways()?)
            }
            (_, Some(digit @ 1..)) => self.cursor = usize::from(digit).min(ways()?) - 1,
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn prepare(&mut self, _: Rect, context: &Context) {
        if self.entry != context.board().entry {
            let cursor = self.cursor;
            *self = Self::new(self.trip.clone(), context.board());
            self.cursor = cursor;
        }
        self.routes.poll();
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let campaign = context.campaign();
        let width = (area.width / cells(self.found().len().max(1))).saturating_sub(4);
        let mut panels = Vec::new();
        for (choice, route) in self.found().iter().enumerate() {
            let page = routes::way(route, choice, &self.trip, campaign);
            let lines = page
                .lines(width.into())
                .into_iter()
                .map(|(tone, text)| Line::styled(text, theme::toned(tone)));
            panels.push((page.title.clone(), Lines::new(lines.collect())));
        }
        match self.routes.result() {
            None => panels.push((
                "Routes".into(),
                Lines::one(Line::styled("Playing each way forward…", theme::QUIET)),
            )),
            Some(Err(refusal)) => panels.push((
                "Routes".into(),
                Lines::new(wrapped(&refusal.to_string(), theme::BAD, width)),
            )),
            Some(Ok(_)) => {}
        }

        let mut rows = panels
            .iter()
            .map(|(_, lines)| lines.height() + 2)
            .max()
            .unwrap_or(0)
            .clamp(11, 20);
        if area.height < rows + LEAST_MAP_ROWS {
            rows = area.height;
        }
        let [top, map] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
        let columns = Layout::horizontal(vec![Fill(1); panels.len()]).split(top);
        for (choice, (title, lines)) in panels.into_iter().enumerate() {
            let focus = if choice == self.cursor {
                Focus::Here
            } else {
                Focus::Elsewhere
            };
            let inside = panel(frame, columns[choice], title, focus);
            frame.render_widget(lines, inside);
        }
        self.render_map(frame, map, context);
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn outlives_commands(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.routes.is_running()
    }
}
