//! A scene's actors in their order, and the line of hexes if anyone stands on it.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Row, Widget},
};

use super::{Columns, Window, cells, party_table::stamina, widest};
use crate::{
    campaign::{
        CharacterId, Team,
        view::{ActorView, SceneView},
    },
    pages::scene,
    tui::theme,
    wording::{dice_change, minus},
};

const COLUMNS: usize = 9;
const STAMINA_COLUMN: usize = 3;
const LINE_COLUMN: usize = 7;
/// From this width on, the bars are long and each hex takes two columns.
const WIDE: u16 = 100;

/// The letter that picks the actor at a place in the order.
pub fn letter(place: usize) -> Option<char> {
    ('a'..='z').chain('A'..='Z').nth(place)
}

pub struct SceneTable<'a> {
    pub scene: &'a SceneView,
    /// Who has the cursor, and how that shows. Distances are from them.
    pub selected: Option<(CharacterId, Style)>,
}

/// The hexes that show, and the columns that each takes.
#[derive(Clone, Copy)]
struct Stretch {
    first: i32,
    hexes: i32,
    wide: bool,
}

impl SceneTable<'_> {
    fn has_line(&self) -> bool {
        self.scene.actors.iter().any(|actor| actor.hex.is_some())
    }

    pub fn height(&self) -> u16 {
        cells(self.scene.actors.len())
    }

    fn focus(&self) -> Option<&ActorView> {
        let selected = self
            .selected
            .and_then(|(id, _)| self.scene.actors.iter().find(|actor| actor.id == id));
        selected.or(self.scene.acting())
    }

    fn window(&self, area: Rect) -> Window {
        let actors = &self.scene.actors;
        let focus = self
            .focus()
            .and_then(|focus| actors.iter().position(|actor| actor.id == focus.id));
        Window::around(focus.unwrap_or(0), actors.len(), area)
    }

    /// Who is drawn on the line `y` of an area.
    pub fn actor_at(&self, area: Rect, y: u16) -> Option<CharacterId> {
        Some(self.scene.actors[self.window(area).row_at(area, y)?].id)
    }

    fn columns(&self, width: u16) -> Columns<COLUMNS> {
        let actors = &self.scene.actors;
        let figures = || actors.iter().filter_map(|actor| actor.figures.as_ref());
        let name = widest(actors.iter().map(|actor| &actor.name)).min(width / 5);
        let initiative = widest(
            figures()
                .filter_map(|figures| figures.initiative)
                .map(minus),
        );
        let weapon = widest(figures().map(|figures| &figures.weapon)).min(width / 5);
        let notes = widest(actors.iter().map(scene::notes)).min(width / 4);
        let [notes, line, distance] = if self.has_line() {
            [Length(notes), Fill(1), Length(6)]
        } else {
            [Fill(1), Length(0), Length(0)]
        };
        Columns::new(
            width,
            [
                Length(3),
                Length(name),
                Length(initiative),
                Length(if width >= WIDE { 16 } else { 11 }),
                Length(2),
                Length(weapon),
                notes,
                line,
                distance,
            ],
        )
    }

    /// Everyone if they fit, and otherwise around the one in focus.
    fn stretch(&self, width: u16) -> Stretch {
        let hexes = || {
            self.scene
                .actors
                .iter()
                .filter_map(|actor| actor.hex)
                .map(i32::from)
        };
        let low = hexes().min().unwrap_or(0) - 1;
        let span = hexes().max().unwrap_or(0) + 2 - low;
        let wide = span * 2 <= width.into();
        let hexes = i32::from(if wide { width / 2 } else { width });
        let focus = self
            .focus()
            .and_then(|actor| actor.hex)
            .map_or(low, i32::from);
        Stretch {
            first: if span <= hexes {
                low
            } else {
                (focus - hexes / 2).max(low)
            },
            hexes,
            wide,
        }
    }

    /// The one in focus has their reach drawn: solid with their Action kept, and dashed with it spent.
    fn line(&self, actor: &ActorView, stretch: Stretch) -> Line<'static> {
        let Some(own) = actor.hex.map(i32::from) else {
            return Line::default();
        };
        let has_focus = self.focus().is_some_and(|focus| focus.id == actor.id);
        let [walk, run] = actor
            .figures
            .as_ref()
            .filter(|_| has_focus)
            .map_or([0, 0], |figures| figures.reach);
        let last = stretch.first + stretch.hexes - 1;
        let cell = |hex: i32| {
            let away = hex.abs_diff(own);
            let (sign, style) = match actor.side {
                _ if hex == last && own > last => (">", side_style(actor)),
                _ if hex == stretch.first && own < hex => ("<", side_style(actor)),
                Team::Party if away == 0 => ("●", side_style(actor)),
                Team::Foes if away == 0 => ("○", side_style(actor)),
                _ if away <= walk.into() => ("─", theme::ACCENT),
                _ if away <= run.into() => ("┄", theme::ACCENT),
                _ => ("·", theme::BORDER),
            };
            Span::styled(
                if stretch.wide {
                    format!("{sign} ")
                } else {
                    sign.into()
                },
                style,
            )
        };
        (stretch.first..=last).map(cell).collect()
    }

    fn row(&self, place: usize, columns: &Columns<COLUMNS>, stretch: Stretch) -> Row<'_> {
        let actor = &self.scene.actors[place];
        let cursor = self
            .selected
            .filter(|(id, _)| *id == actor.id)
            .map(|(_, style)| style);
        let letter = self.selected.and(letter(place)).unwrap_or(' ');
        let figures = actor.figures.as_ref();
        let row = columns.row([
            Line::from(vec![
                Span::styled(scene::sign(actor), theme::HEADING),
                Span::styled(format!(" {letter}"), theme::QUIET),
            ]),
            Span::styled(
                &actor.name,
                side_style(actor).patch(cursor.unwrap_or_default()),
            )
            .into(),
            Line::raw(
                figures
                    .and_then(|figures| figures.initiative)
                    .map(minus)
                    .unwrap_or_default(),
            )
            .right_aligned(),
            figures.map_or(actor.state.into(), |figures| {
                stamina(figures.stamina, columns.width(STAMINA_COLUMN))
            }),
            Line::styled(
                figures
                    .filter(|figures| figures.penalty != 0)
                    .map(|figures| dice_change(figures.penalty))
                    .unwrap_or_default(),
                theme::WARNING,
            ),
            figures.map_or("", |figures| &figures.weapon).into(),
            Line::styled(scene::notes(actor), theme::WARNING),
            self.line(actor, stretch),
            match actor.hex {
                Some(hex) if self.focus().is_some_and(|focus| focus.id == actor.id) => {
                    Line::styled(format!("hex {}", minus(hex)), theme::QUIET)
                }
                _ => Line::raw(scene::distance(self.focus(), actor)),
            }
            .right_aligned(),
        ]);
        if actor.is_out {
            row.style(theme::QUIET)
        } else {
            row
        }
    }
}

fn side_style(actor: &ActorView) -> Style {
    match actor.side {
        Team::Party => theme::STRONG,
        Team::Foes => theme::BAD.italic(),
    }
}

impl Widget for SceneTable<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let window = self.window(area);
        let columns = self.columns(area.width);
        let stretch = self.stretch(columns.width(LINE_COLUMN));
        let rows = window
            .rows()
            .map(|place| self.row(place, &columns, stretch));
        Widget::render(columns.table(rows), area, buffer);
        window.render(area, buffer);
    }
}
