//! Where the panes go. A large terminal shows them all, and a small one the first above one other.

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

/// A pane's place on a large terminal.
#[derive(Clone, Copy)]
pub struct Place {
    pub band: Band,
    pub width: Width,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Band {
    Top,
    Middle,
    Bottom,
}

#[derive(Clone, Copy)]
pub enum Width {
    /// A share of what the side column leaves.
    Share(u16),
    /// The column down the right.
    Side,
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
    /// `first_rows` is what the first pane would like, and `second` the pane to show under it if
    /// there is room for only one. A pane with no place is left out.
    pub fn tiled(area: Rect, places: &[Option<Place>], first_rows: u16, second: usize) -> Self {
        if area.width >= LARGE.width && area.height >= LARGE.height {
            return Self {
                panes: in_bands(area, places, first_rows),
                page: Rect::ZERO,
                shows_all: true,
            };
        }
        let rows = first_rows.max(7).min(area.height.saturating_sub(6));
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
            Zoom::Rows(rows) => {
                Layout::vertical([Length(rows.min(three_fifths(area.height)).max(4)), Fill(1)])
            }
            Zoom::Third => Layout::new(direction, [Fill(1), Fill(2)]),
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
}

fn three_fifths(rows: u16) -> u16 {
    rows.saturating_mul(3) / 5
}

fn in_bands(area: Rect, places: &[Option<Place>], first_rows: u16) -> Vec<Rect> {
    let top = first_rows
        .min(area.height - LOWER_ROWS)
        .max(CLOCK_ROWS)
        .max(area.height / 3);
    let middle = three_fifths(area.height - top).min(20);
    let [top_area, middle_area, bottom_area] =
        Layout::vertical([Length(top), Length(middle), Fill(1)]).areas(area);
    let side = (area.width / 5 * 2).min(72);

    let mut areas = vec![Rect::ZERO; places.len()];
    let bands = [
        (Band::Top, top_area),
        (Band::Middle, middle_area),
        (Band::Bottom, bottom_area),
    ];
    for (band, band_area) in bands {
        let shown = places
            .iter()
            .enumerate()
            .filter_map(|(index, place)| Some((index, (*place)?)));
        let members: Vec<_> = shown.filter(|(_, place)| place.band == band).collect();
        let widths = members.iter().map(|(_, place)| match place.width {
            Width::Share(share) => Fill(share),
            Width::Side => Length(side),
        });
        let columns = Layout::horizontal(widths).split(band_area);
        for ((index, _), area) in members.iter().zip(columns.iter()) {
            areas[*index] = *area;
        }
    }
    areas
}
