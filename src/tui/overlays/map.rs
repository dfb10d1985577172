//! The map, beside a list of places that narrows as the GM types, and the chosen one's roads.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    text::{Line, Span},
};

use super::{Context, Overlay, Reply};
use crate::{
    campaign::{
        Campaign, CardId, GroupId, Journey,
        audience::Audience,
        derived::ways::Itinerary,
        view::{MapView, Point, Stroke},
    },
    command::{
        FilledForm, Given, Task,
        table::{party, world},
    },
    input::lookup,
    pages,
    refusal::{Result, refuse},
    tui::{
        board::Board,
        keys::{Common, KeySet, Mode, Press, Way, key},
        theme,
        widgets::{Finder, Focus, Footer, Lines, Map, Scale, Viewport, cells, panel, wrapped},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Zoom(Way),
    PanEast(Way),
    PanNorth(Way),
    Edit,
    NewRoad,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "map",
    title: "Map",
    bindings: &[
        key(
            Action::Zoom(Way::Forward),
            "+ =",
            "closer",
            "Zoom in on the chosen place",
        ),
        key(Action::Zoom(Way::Back), "-", "further", "Zoom out"),
        key(Action::PanEast(Way::Back), "Ctrl+Left", "west", "Pan west"),
        key(
            Action::PanEast(Way::Forward),
            "Ctrl+Right",
            "east",
            "Pan east",
        ),
        key(
            Action::PanNorth(Way::Forward),
            "Ctrl+Up",
            "north",
            "Pan north",
        ),
        key(
            Action::PanNorth(Way::Back),
            "Ctrl+Down",
            "south",
            "Pan south",
        ),
        key(
            Action::Edit,
            "Ctrl+e",
            "edit",
            "Edit the chosen place, or add the one that is typed",
        )
        .footer("place"),
        key(
            Action::NewRoad,
            "Ctrl+n",
            "road",
            "Lay a road from the chosen place",
        )
        .footer("road"),
    ],
};

const CLOSEST: u8 = 16;

pub fn mode() -> Mode {
    Mode::typing()
        .with(&KEYS)
        .taking(|letter| !matches!(letter, '+' | '=' | '-'))
}

pub struct MapScreen {
    campaign: Campaign,
    /// The entry that the campaign follows. None for a moment of the past, which stays as it is.
    entry: Option<u64>,
    group: Option<GroupId>,
    view: MapView,
    places: Finder<CardId>,
    viewport: Viewport,
    /// Where the map was last drawn.
    area: Rect,
    /// The quickest way to a place, worked out once a frame.
    proposal: Option<(CardId, Vec<Stroke>)>,
}

impl MapScreen {
    pub fn new(board: &Board) -> Self {
        Self {
            entry: Some(board.entry),
            ..Self::of_the_past(board)
        }
    }

    pub fn of_the_past(board: &Board) -> Self {
        let mut screen = Self {
            view: MapView::of(&board.campaign, Audience::Gm),
            campaign: board.campaign.clone(),
            entry: None,
            group: board.home_group().map(|group| group.id),
            places: Finder::new(Vec::new()),
            viewport: Viewport::default(),
            area: Rect::ZERO,
            proposal: None,
        };
        screen.filter();
        screen.choose(board.home_group().and_then(|group| group.place.card()));
        screen
    }

    fn filter(&mut self) {
        let query = lookup::folded(self.places.query.text().trim());
        let mut found: Vec<_> = self
            .view
            .places
            .iter()
            .map(|place| (lookup::folded(&place.name), place.id))
            .filter(|(name, _)| name.contains(&query))
            .collect();
        found.sort_by(|(one, _), (other, _)| {
            other
                .starts_with(&query)
                .cmp(&one.starts_with(&query))
                .then(one.cmp(other))
        });
        self.places
            .show(found.into_iter().map(|(_, id)| id).collect());
    }

    fn choose(&mut self, place: Option<CardId>) {
        self.places.cursor = self
            .places
            .found
            .iter()
            .position(|id| Some(*id) == place)
            .unwrap_or(0);
    }

    fn chosen(&self) -> Option<CardId> {
        self.places.chosen().copied()
    }

    /// Zoomed in, the map follows the cursor.
    fn follow(&mut self) {
        let point = self.chosen().and_then(|place| self.view.point_of(place));
        self.viewport.centre = point.filter(|_| self.viewport.zoom > 0);
    }

    fn pan(&mut self, east: i8, north: i8) {
        let scale = Scale::of(&self.view, self.viewport, self.area);
        let reach = scale.reach();
        self.viewport.centre = Some(Point {
            x: scale.centre.x + f64::from(east) * reach.x / 2.0,
            y: scale.centre.y + f64::from(north) * reach.y / 2.0,
        });
    }

    fn check_is_present(&self) -> Result<()> {
        if self.entry.is_none() {
            return refuse(
                "this map is of the past",
                "close the review to change things",
            );
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<Reply> {
        let name = match self.chosen() {
            Some(place) => self.campaign.card_name(place).to_owned(),
            None => self.places.query.text().trim().into(),
        };
        match action {
            Action::Zoom(way) => {
                self.viewport.zoom = self
                    .viewport
                    .zoom
                    .saturating_add_signed(way.sign())
                    .min(CLOSEST);
                self.follow();
            }
            Action::PanEast(way) => self.pan(way.sign(), 0),
            Action::PanNorth(way) => self.pan(0, way.sign()),
            Action::Edit => {
                self.check_is_present()?;
                return Ok(Reply::form(
                    FilledForm::new(&world::PLACE).with("place", Given::text(name)),
                ));
            }
            Action::NewRoad => {
                self.check_is_present()?;
                return Ok(Reply::form(
                    FilledForm::new(&world::ROAD).with("from", Given::text(name)),
                ));
            }
        }
        Ok(Reply::Stay)
    }

    fn way_to(&self, to: CardId) -> Option<Vec<Stroke>> {
        let group = self.campaign.groups.find(self.group?)?;
        let mode = self
            .campaign
            .own_mode(group.leg().unwrap_or(&Journey::default()))
            .ok()?;
        let ways = self
            .campaign
            .ways(
                group,
                &Itinerary {
                    via: Vec::new(),
                    to,
                },
                mode,
                1,
            )
            .ok()?;
        Some(self.view.strokes_along(group.id, &ways.first()?.legs))
    }

    fn road_lines(&self, width: u16) -> Vec<Line<'static>> {
        let Some(place) = self.chosen().and_then(|id| self.campaign.cards.find(id)) else {
            return Vec::new();
        };
        let features = self.campaign.features(place);
        let mut lines = if features.is_empty() {
            Vec::new()
        } else {
            wrapped(&features, theme::QUIET, width)
        };
        for (road, to) in self.campaign.roads_from(place.id) {
            let name = Span::raw(format!("→ {} ", self.campaign.card_name(to)));
            let terms = self.campaign.road_terms(road);
            if name.width() + terms.len() <= width.into() {
                lines.push(Line::from(vec![name, Span::styled(terms, theme::QUIET)]));
            } else {
                lines.push(name.into());
                lines.extend(
                    pages::page::hang("  ", &terms, width.into())
                        .map(|line| Line::styled(line, theme::QUIET)),
                );
            }
        }
        lines
    }
}

/// The lists, and the map.
fn areas(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Length((area.width / 10 * 3).clamp(24, 44)), Fill(1)]).areas(area)
}

impl Overlay for MapScreen {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        if self.entry.is_some() {
            footer.hint(&[Common::Accept], "routes");
        }
        footer
            .hint(&[Common::Cancel], "close")
            .feature(&KEYS, &[Way::Forward, Way::Back].map(Action::Zoom), "zoom")
            .feature(&KEYS, &[Action::PanNorth(Way::Forward)], "pan");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if let Some(action) = press.action(&KEYS) {
            return self.act(action);
        }
        if press.common == Some(Common::Accept) {
            self.check_is_present()?;
            return match self.chosen().zip(self.group) {
                Some((place, group)) => go_to(place, group, context.campaign()),
                None => self.act(Action::NewRoad),
            };
        }
        if self.places.press(press) {
            self.filter();
        }
        self.follow();
        Ok(Reply::Stay)
    }

    fn prepare(&mut self, area: Rect, context: &Context) {
        if self
            .entry
            .is_some_and(|entry| entry != context.board().entry)
        {
            let chosen = self.chosen();
            *self = Self {
                viewport: self.viewport,
                ..Self::new(context.board())
            };
            self.choose(chosen);
        }
        let [_, map] = areas(area);
        self.area = map.inner(Margin::new(2, 1));
        if self.proposal.as_ref().map(|(place, _)| *place) != self.chosen() {
            self.proposal = self
                .chosen()
                .map(|place| (place, self.way_to(place).unwrap_or_default()));
        }
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let [side, map] = areas(area);
        let roads = self.road_lines(side.width.saturating_sub(4));
        let road_rows = cells(roads.len() + 2)
            .max(side.height / 3)
            .min(side.height / 2);
        let [places, below] = Layout::vertical([Fill(1), Length(road_rows)]).areas(side);

        let places = panel(frame, places, "Places", Focus::Here);
        self.places
            .render_list(frame, places, |id| self.campaign.card_name(*id).into());
        let name = self
            .chosen()
            .map_or("Roads", |place| self.campaign.card_name(place));
        let below = panel(frame, below, name, Focus::Elsewhere);
        frame.render_widget(Lines::new(roads), below);

        let title = match self.entry {
            Some(_) => "Map · ● known ○ unknown • journey + quickest way".into(),
            None => format!("Map on {}", self.campaign.now.brief()),
        };
        let map = panel(frame, map, title, Focus::Elsewhere);
        if self.view.places.is_empty() {
            let key = context.keymap.key_for(&KEYS, Action::NewRoad);
            let text = format!(
                "No place is known yet. {key} lays a road: two names and a distance are enough."
            );
            frame.render_widget(Lines::new(wrapped(&text, theme::QUIET, map.width)), map);
            return;
        }
        let proposal = self
            .proposal
            .as_ref()
            .map_or(&[][..], |(_, strokes)| strokes);
        frame.render_widget(
            Map {
                view: &self.view,
                viewport: self.viewport,
                chosen: self.chosen(),
                proposal,
            },
            map,
        );
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn outlives_commands(&self) -> bool {
        true
    }
}

/// A group that is nowhere yet is put there.
fn go_to(place: CardId, group: GroupId, campaign: &Campaign) -> Result<Reply> {
    let group = campaign.group(group)?;
    if group.journey.is_some() || group.at().is_some() {
        return Ok(Reply::run(Task::routes(group.id, place)));
    }
    let form = FilledForm::new(&party::GROUP)
        .with("group", Given::group(group))
        .with("place", Given::text(campaign.card_name(place)));
    Ok(Reply::form(form))
}
