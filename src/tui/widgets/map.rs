//! The map: roads on a canvas, and over them the places, the groups and as many names as fit.

use ratatui::{
    buffer::Buffer,
    layout::{Offset, Position, Rect},
    style::{Color, Style},
    symbols::Marker,
    text::{Line, Span},
    widgets::{
        Clear, Widget,
        canvas::{self, Canvas},
    },
};

use super::{cells, fit};
use crate::{
    campaign::{
        CardId,
        view::{MapView, Point, Stroke},
    },
    tui::theme,
};

/// A cell is about twice as high as it is wide.
const CELL_SHAPE: f64 = 2.0;
/// Kept free at the sides when the whole map shows, for the names of the outermost places.
const SIDE_ROOM: f64 = 8.0;
/// A map of more places is stretched one way to fill its area, so that their names fit.
const FEW_PLACES: usize = 12;
const MOST_STRETCH: f64 = 2.0;
/// With more places, no order would give them all a name.
const MOST_SORTED: usize = 100;
const LONGEST_LABEL: u16 = 28;
const SHORTENED_LABEL: u16 = 5;
/// How many rows away from its mark a name may stand.
const LABEL_REACH: i32 = 3;

/// What part of the map shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Viewport {
    /// The middle of everything, unless given.
    pub centre: Option<Point>,
    /// Each step is half as large again.
    pub zoom: u8,
}

/// A viewport, fitted to an area.
#[derive(Clone, Copy)]
pub struct Scale {
    pub centre: Point,
    km_per_column: f64,
    km_per_row: f64,
    area: Rect,
}

impl Scale {
    pub fn of(view: &MapView, viewport: Viewport, area: Rect) -> Self {
        let [[west, east], [south, north]] = view.bounds();
        let columns = (f64::from(area.width) - SIDE_ROOM).max(1.0);
        let rows = (f64::from(area.height) - 1.0).max(1.0);
        let across = (east - west) / columns;
        let down = (north - south) / rows / CELL_SHAPE;
        let true_to_scale = if across.max(down) > 0.0 {
            across.max(down)
        } else {
            1.0
        };
        let stretch = if view.places.len() > FEW_PLACES {
            MOST_STRETCH
        } else {
            1.0
        };
        let zoomed =
            |fitted: f64| fitted.max(true_to_scale / stretch) / 1.5_f64.powi(viewport.zoom.into());
        Self {
            centre: viewport.centre.unwrap_or(Point {
                x: (west + east) / 2.0,
                y: (south + north) / 2.0,
            }),
            km_per_column: zoomed(across),
            km_per_row: zoomed(down) * CELL_SHAPE,
            area,
        }
    }

    /// From the middle cell to the outermost ones, in kilometres.
    pub fn reach(self) -> Point {
        let half = |length: u16| f64::from(length.saturating_sub(1)) / 2.0;
        Point {
            x: half(self.area.width) * self.km_per_column,
            y: half(self.area.height) * self.km_per_row,
        }
    }

    fn cell(self, point: Point) -> Option<Position> {
        let reach = self.reach();
        let column = ((point.x - self.centre.x + reach.x) / self.km_per_column).round();
        let row = ((self.centre.y - point.y + reach.y) / self.km_per_row).round();
        let is_inside = (0.0..f64::from(self.area.width)).contains(&column)
            && (0.0..f64::from(self.area.height)).contains(&row);
        is_inside.then(|| Position::new(self.area.x + column as u16, self.area.y + row as u16))
    }

    fn draw(self, strokes: &[Stroke], marker: Marker, style: Style, buffer: &mut Buffer) {
        let (Point { x, y }, reach) = (self.centre, self.reach());
        Canvas::default()
            .marker(marker)
            .x_bounds([x - reach.x, x + reach.x])
            .y_bounds([y - reach.y, y + reach.y])
            .paint(|context| {
                for Stroke(from, to) in strokes {
                    context.draw(&canvas::Line::new(
                        from.x,
                        from.y,
                        to.x,
                        to.y,
                        style.fg.unwrap_or(Color::Reset),
                    ));
                }
            })
            .render(self.area, buffer);
    }
}

pub struct Map<'a> {
    pub view: &'a MapView,
    pub viewport: Viewport,
    pub chosen: Option<CardId>,
    /// A way that they might take.
    pub proposal: &'a [Stroke],
}

/// A sign at a point, with its name.
struct Mark {
    sign: Span<'static>,
    label: Line<'static>,
    point: Point,
}

impl<'a> Map<'a> {
    pub fn new(view: &'a MapView) -> Self {
        Self {
            view,
            viewport: Viewport::default(),
            chosen: None,
            proposal: &[],
        }
    }

    /// Those that must be named come first: the groups, and the chosen place.
    fn marks(&self) -> Vec<Mark> {
        let mut first = Vec::new();
        let mut others = Vec::new();
        let style_of = |followed| {
            if followed {
                theme::HEADING
            } else {
                theme::BAD.bold()
            }
        };
        for group in self.view.groups.iter().filter(|group| group.at.is_none()) {
            let style = style_of(group.followed);
            first.push(Mark {
                sign: Span::styled("@", style),
                label: Span::styled(group.name.clone(), style).into(),
                point: group.point,
            });
        }
        for place in &self.view.places {
            let is_chosen = self.chosen == Some(place.id);
            let style = match (is_chosen, place.known) {
                (true, _) => theme::CURSOR,
                (false, true) => theme::STRONG,
                (false, false) => theme::PLAIN,
            };
            let mut label = Line::from(Span::styled(place.name.clone(), style));
            for group in self
                .view
                .groups
                .iter()
                .filter(|group| group.at == Some(place.id))
            {
                label.push_span(Span::styled(
                    format!(" @{}", group.name),
                    style_of(group.followed),
                ));
            }
            let list = if is_chosen || label.spans.len() > 1 {
                &mut first
            } else {
                &mut others
            };
            list.push(Mark {
                sign: Span::styled(if place.known { "●" } else { "○" }, style),
                label,
                point: place.point,
            });
        }
        // Those in the thick of it choose before those at the edge, who have room to spare.
        if others.len() <= MOST_SORTED {
            others.sort_by_cached_key(|mark| self.remoteness(mark.point));
        }
        first.append(&mut others);
        first
    }

    /// The metres to all other places together.
    fn remoteness(&self, point: Point) -> u64 {
        let distances = self
            .view
            .places
            .iter()
            .map(|place| place.point.distance_to(point));
        (distances.sum::<f64>() * 1000.0) as u64
    }

    /// Returns how many marks are in view with no room for their name.
    fn draw_marks(&self, scale: Scale, room: &mut Room, buffer: &mut Buffer) -> usize {
        let mut unnamed = 0;
        let mut placed = Vec::new();
        for mark in self.marks() {
            let Some(cell) = scale.cell(mark.point) else {
                continue;
            };
            let beside = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| Offset::new(x, y));
            match beside
                .into_iter()
                .find_map(|offset| room.take(cell, offset, 1, 0))
            {
                Some(area) => {
                    Clear.render(area, buffer);
                    (&mark.sign).render(area, buffer);
                    placed.push((area.as_position(), mark.label));
                }
                None => unnamed += 1,
            }
        }
        for (cell, label) in placed {
            let mut find_room = |most| {
                let label = fit(label.clone(), most);
                let width = cells(label.width());
                let area =
                    label_offsets(width).find_map(|offset| room.take(cell, offset, width, 1))?;
                Some((label, area))
            };
            match find_room(LONGEST_LABEL).or_else(|| find_room(SHORTENED_LABEL)) {
                Some((label, area)) => {
                    Clear.render(area, buffer);
                    label.render(area, buffer);
                }
                None => unnamed += 1,
            }
        }
        unnamed
    }
}

/// Beside the mark, then over and under it, ever further off.
fn label_offsets(width: u16) -> impl Iterator<Item = Offset> {
    let width = i32::from(width);
    let beside = [Offset::new(2, 0), Offset::new(-width - 1, 0)];
    let rows = (1..=LABEL_REACH).flat_map(|rows| [-rows, rows]);
    let columns = [-width / 2, 0, 1 - width, 1, -width, 2, -width - 1];
    beside
        .into_iter()
        .chain(rows.flat_map(move |row| columns.map(|column| Offset::new(column, row))))
}

/// Which cells of the map already hold a sign or a name.
struct Room {
    area: Rect,
    taken: Vec<bool>,
}

impl Room {
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (column, row) = (x - i32::from(self.area.x), y - i32::from(self.area.y));
        let is_inside = (0..self.area.width.into()).contains(&column)
            && (0..self.area.height.into()).contains(&row);
        is_inside.then(|| (row * i32::from(self.area.width) + column) as usize)
    }

    /// Takes `width` cells in a row, if they and a `margin` at either end are free.
    fn take(&mut self, cell: Position, offset: Offset, width: u16, margin: i32) -> Option<Rect> {
        let (left, y) = (i32::from(cell.x) + offset.x, i32::from(cell.y) + offset.y);
        let right = left + i32::from(width);
        let indices = self.index(left, y)?..=self.index(right - 1, y)?;
        if (left - margin..right + margin)
            .filter_map(|x| self.index(x, y))
            .any(|index| self.taken[index])
        {
            return None;
        }
        self.taken.get_mut(indices)?.fill(true);
        Some(Rect::new(left as u16, y as u16, width, 1))
    }
}

/// `├────┤ 50 km`, about a sixth of the width long.
fn scale_bar(scale: Scale) -> String {
    let wanted = scale.km_per_column * f64::from(scale.area.width) / 6.0;
    let power = 10_f64.powf(wanted.log10().floor());
    let length = [5.0, 2.0, 1.0]
        .map(|step| step * power)
        .into_iter()
        .find(|length| *length <= wanted)
        .unwrap_or(power);
    let columns = (length / scale.km_per_column).round() as usize;
    format!(
        "├{}┤ {} km",
        "─".repeat(columns.saturating_sub(1)),
        (length * 1000.0).round() / 1000.0
    )
}

/// Its last row has the scale, and says how many names were left off.
impl Widget for Map<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width < 4 || area.height < 3 {
            return;
        }
        let foot = Rect {
            y: area.bottom() - 1,
            height: 1,
            ..area
        };
        let area = Rect {
            height: area.height - 1,
            ..area
        };
        let scale = Scale::of(self.view, self.viewport, area);
        scale.draw(&self.view.roads, Marker::Custom('·'), theme::BORDER, buffer);
        scale.draw(self.proposal, Marker::Custom('+'), theme::NOTICE, buffer);
        scale.draw(&self.view.routes, Marker::Dot, theme::ACCENT, buffer);

        let mut room = Room {
            area,
            taken: vec![false; area.area() as usize],
        };
        let unnamed = self.draw_marks(scale, &mut room, buffer);
        let mut legend = scale_bar(scale);
        if scale.km_per_row != scale.km_per_column * CELL_SHAPE {
            legend += " across";
        }
        if unnamed > 0 {
            legend += &format!(" · {unnamed} more, zoomed in");
        }
        fit(Line::styled(legend, theme::QUIET), foot.width).render(foot, buffer);
    }
}

/// The whole map as plain lines, for the shell.
pub fn map_lines(view: &MapView, width: u16) -> Vec<String> {
    let rows = cells(8 + view.places.len()).min(40);
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, rows));
    Map::new(view).render(buffer.area, &mut buffer);

    let mut lines = Vec::new();
    for cells in buffer.content.chunks(width.into()) {
        let mut line = String::new();
        let mut rest = cells;
        // A wide letter covers the cell after it.
        while let Some(cell) = rest.first() {
            line += cell.symbol();
            rest = rest
                .get(Span::raw(cell.symbol()).width().max(1)..)
                .unwrap_or_default();
        }
        if !line.trim().is_empty() || !lines.is_empty() {
            lines.push(line.trim_end().to_owned());
        }
    }
    lines
}
