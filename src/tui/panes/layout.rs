//! Where the panes go. A large terminal shows them all, and a small one the first above one other.
//!
//! A pane with a list of its own is as tall as that needs. The Log and the Dice, which always have
//! more to show, take what is left.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Direction, Layout, Rect, Size,
};

use super::pane::Zoom;

/// From this size on, all the panes show.
const LARGE: Size = Size::new(110, 28);
/// A Month's grid, the Shifts and a border.
const CLOCK_ROWS: u16 = 11;
/// What the top band leaves to those below it.
const LOWER_ROWS: u16 = 17;
/// What the Log keeps, and the Dice.
const LEAST_LOG_ROWS: u16 = 8;
const LEAST_DICE_ROWS: u16 = 10;

/// A pane's place on a large terminal.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Top,
    TopRight,
    MiddleLeft,
    Middle,
    MiddleRight,
    Bottom,
    BottomRight,
}

#[derive(Default)]
pub struct Areas {
    /// One for each pane. One that is not shown is empty.
    pub panes: Vec<Rect>,
    /// Beside or under a zoomed pane.
    pub page: Rect,
    pub shows_all: bool,
}

impl Areas {
    /// `rows_wanted` is what a pane would like at some width, and `second` the pane to show under
    /// the first if there is room for only one. A pane with no place is left out.
    pub fn tiled(
        area: Rect,
        places: &[Option<Place>],
        rows_wanted: impl Fn(usize, u16) -> u16,
        second: usize,
    ) -> Self {
        if area.width >= LARGE.width && area.height >= LARGE.height {
            return Self {
                panes: all_at_once(area, places, rows_wanted),
                page: Rect::ZERO,
                shows_all: true,
            };
        }
        let rows = rows_wanted(0, area.width)
            .max(7)
            .min(area.height.saturating_sub(6));
        let [top, bottom] = Layout::vertical([Length(rows), Fill(1)]).areas(area);
        let mut panes = vec![Rect::ZERO; places.len()];
        panes[0] = top;
        panes[second] = bottom;
        Self {
            panes,
            ..Self::default()
        }
    }

    /// One of `count` panes, with its page.
    pub fn zoomed(area: Rect, count: usize, pane: usize, zoom: Zoom) -> Self {
        let direction = if area.width >= LARGE.width {
            Direction::Horizontal
        } else {
            Direction::Vertical
        };
        let layout = match zoom {
            Zoom::Rows(rows) => Layout::vertical([
                Length(rows.min(area.height.saturating_mul(3) / 5).max(4)),
                Fill(1),
            ]),
            Zoom::Half | Zoom::PagingHalf => Layout::new(direction, [Fill(1), Fill(1)]),
        };
        let [own, page] = layout.areas(area);
        let mut panes = vec![Rect::ZERO; count];
        panes[pane] = own;
        Self {
            panes,
            page,
            shows_all: false,
        }
    }

    /// Gives up the rows from `bottom` down, with nothing else moving.
    pub fn end_at(&mut self, bottom: u16) {
        for area in self.panes.iter_mut().chain([&mut self.page]) {
            area.height = area.height.min(bottom.saturating_sub(area.y));
        }
    }
}

fn all_at_once(
    area: Rect,
    places: &[Option<Place>],
    rows_wanted: impl Fn(usize, u16) -> u16,
) -> Vec<Rect> {
    let pane_at = |place: Place| places.iter().position(|own| *own == Some(place));
    let rows_of =
        |place: Place, width: u16| pane_at(place).map_or(0, |pane| rows_wanted(pane, width));
    let columns = Layout::horizontal([Fill(1), Length((area.width / 5 * 2).min(72))]);

    let top_rows = rows_of(Place::Top, area.width)
        .min(area.height - LOWER_ROWS)
        .max(CLOCK_ROWS);
    let [top, below] = Layout::vertical([Length(top_rows), Fill(1)]).areas(area);
    let [top, top_right] = if pane_at(Place::TopRight).is_some() {
        columns.areas(top)
    } else {
        [top, Rect::ZERO]
    };

    let [main, side] = columns.areas(below);
    let halves = Layout::horizontal([Fill(19), Fill(17)]);
    let [left, right] = halves.areas(main);
    let middle_rows =
        rows_of(Place::MiddleLeft, left.width).max(rows_of(Place::Middle, right.width));
    let middle_rows = middle_rows
        .min(below.height - LEAST_LOG_ROWS)
        .min(below.height.saturating_mul(3) / 5);
    let [middle, bottom] = Layout::vertical([Length(middle_rows), Fill(1)]).areas(main);
    let [middle_left, middle] = halves.areas(middle);

    let here_rows = rows_of(Place::BottomRight, side.width).min(below.height - LEAST_DICE_ROWS);
    let [middle_right, bottom_right] = Layout::vertical([Fill(1), Length(here_rows)]).areas(side);

    let area_of = |place: &Option<Place>| match place {
        None => Rect::ZERO,
        Some(Place::Top) => top,
        Some(Place::TopRight) => top_right,
        Some(Place::MiddleLeft) => middle_left,
        Some(Place::Middle) => middle,
        Some(Place::MiddleRight) => middle_right,
        Some(Place::Bottom) => bottom,
        Some(Place::BottomRight) => bottom_right,
    };
    places.iter().map(area_of).collect()
}
