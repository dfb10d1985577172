//! The map as a picture: roads, the way that they came, and the places.

use maud::{Markup, html};

use super::{Labels, rounded};
use crate::campaign::view::{MapView, Point, Stroke};

/// In the picture's own units, which are about a phone's pixels.
const WIDTH: f64 = 380.0;
const MOST_HEIGHT: f64 = 440.0;
const MARGIN: f64 = 28.0;

/// Takes kilometres to the picture's units.
struct Projection {
    centre: Point,
    scale: f64,
    height: f64,
}

impl Projection {
    fn of(map: &MapView) -> Self {
        let [[west, east], [south, north]] = map.bounds();
        let fitted = |room: f64, km: f64| (room - 2.0 * MARGIN) / km.max(f64::EPSILON);
        let scale = fitted(WIDTH, east - west).min(fitted(MOST_HEIGHT, north - south));
        Self {
            centre: Point {
                x: (west + east) / 2.0,
                y: (south + north) / 2.0,
            },
            scale,
            height: (north - south) * scale + 2.0 * MARGIN,
        }
    }

    fn place(&self, point: Point) -> [f64; 2] {
        [
            WIDTH / 2.0 + (point.x - self.centre.x) * self.scale,
            self.height / 2.0 - (point.y - self.centre.y) * self.scale,
        ]
        .map(rounded)
    }

    fn path(&self, strokes: &[Stroke]) -> String {
        let mut path = String::new();
        for Stroke(from, to) in strokes {
            let ([x1, y1], [x2, y2]) = (self.place(*from), self.place(*to));
            path += &format!("M{x1} {y1}L{x2} {y2}");
        }
        path
    }
}

/// Above its mark, below it, or to one side: wherever there is room.
fn label(text: &str, [x, y]: [f64; 2], class: &str, labels: &mut Labels) -> Markup {
    let width = Labels::width(text);
    let centred = (x - width / 2.0).min(WIDTH - width).max(0.0);
    let spots = [
        (centred, y - 9.0),
        (centred, y + 17.0),
        (x + 8.0, y + 4.0),
        (x - 8.0 - width, y + 4.0),
    ];
    let mut within = spots
        .into_iter()
        .filter(|(left, _)| *left >= 0.0 && left + width <= WIDTH);
    match within.find(|(left, baseline)| labels.take(*left, *baseline, width)) {
        Some((left, baseline)) => {
            html! { text class=(class) x=(rounded(left + width / 2.0)) y=(baseline) text-anchor="middle" { (text) } }
        }
        None => html! {},
    }
}

pub fn svg(map: &MapView, trail: &[Stroke]) -> Markup {
    let projection = Projection::of(map);
    let groups: Vec<_> = map.groups.iter().filter(|group| group.followed).collect();
    let mut labels = Labels::default();
    for place in &map.places {
        let [x, y] = projection.place(place.point);
        labels.reserve(x - 3.0, y + 4.0, 6.0);
    }
    // Where there is not room for every name, the places on their way come first.
    let mut places: Vec<_> = map.places.iter().collect();
    places.sort_by_cached_key(|place| {
        !trail
            .iter()
            .any(|Stroke(from, to)| [*from, *to].contains(&place.point))
    });

    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (rounded(projection.height)) } role="img" aria-label="A map of the places that they know" {
            path.road d=(projection.path(&map.roads)) {}
            path.ahead d=(projection.path(&map.routes)) {}
            path.trail d=(projection.path(trail)) {}
            @for group in &groups {
                @let [x, y] = projection.place(group.point);
                circle.party cx=(x) cy=(y) r="7" {}
            }
            @for place in places {
                @let [x, y] = projection.place(place.point);
                circle.place cx=(x) cy=(y) r="3.5" { title { (place.name) } }
                (label(&place.name, [x, y], "name", &mut labels))
            }
            @for group in &groups { (label(&group.name, projection.place(group.point), "name group", &mut labels)) }
        }
        p.quiet { "The heavy line is the way they came, the dashed one the way ahead, and the ring is where they are." }
    }
}
