//! Everyone's Stamina and the provisions as one picture, a lane for each, on one axis of time.

use maud::{Markup, html};

use super::{Labels, rounded};
use crate::{
    campaign::view::{ChartView, Lane, MarkKind, Measure, Span},
    pages::history,
    rules::Duration,
};

/// In the picture's own units, which are about a phone's pixels.
const WIDTH: f64 = 380.0;
const COLUMNS: usize = 190;
/// Room for the marks' names, above the lanes.
const TOP: f64 = 40.0;
const LANE: f64 = 46.0;
const BARS: f64 = 26.0;

/// None if no time has passed, or there is nobody to chart.
pub fn svg(chart: &ChartView) -> Option<Markup> {
    let span = chart.span;
    let lanes: Vec<_> = chart.lanes_with(Measure::Stamina).collect();
    if lanes.is_empty() || span.length() < Duration::SHIFT {
        return None;
    }
    let bottom = TOP + LANE * lanes.len() as f64;
    Some(html! {
        svg viewBox={ "0 0 " (WIDTH) " " (bottom + 18.0) } role="img" aria-label="Stamina and provisions over game time" {
            (marks(chart, bottom))
            @for (index, lane) in lanes.iter().enumerate() {
                @let base = TOP + LANE * (index + 1) as f64;
                path.bars.stores[!lane.measure.is_a_gauge()] d=(outline(lane, span, base)) {}
                text.name x="0" y=(base - BARS - 4.0) { (lane.label()) }
                text.name.faint x=(WIDTH) y=(base - BARS - 4.0) text-anchor="end" { (figures(lane, span)) }
            }
            text.faint x="0" y=(bottom + 14.0) { (span.from.with_year()) }
            text.faint x=(WIDTH) y=(bottom + 14.0) text-anchor="end" { (span.to.with_year()) }
        }
    })
}

/// `4–9, ends at 8`.
fn figures(lane: &Lane, span: Span) -> String {
    match history::range(lane, span) {
        range if range.is_empty() => lane.reading(span.to),
        range => format!("{range}, ends at {}", lane.reading(span.to)),
    }
}

/// The steps of a lane, closed along its base.
fn outline(lane: &Lane, span: Span, base: f64) -> String {
    let mut path = format!("M0 {base}");
    let mut x = 0.0;
    for run in lane.heights(span, COLUMNS).chunk_by(PartialEq::eq) {
        x += run.len() as f64 * WIDTH / COLUMNS as f64;
        path += &format!("V{}H{x}", rounded(base - run[0].unwrap_or(0.0) * BARS));
    }
    path + &format!("V{base}Z")
}

/// A line down the picture for each mark that has room for its name.
fn marks(chart: &ChartView, bottom: f64) -> Markup {
    let mut labels = Labels::default();
    let mut drawn = Vec::new();
    for mark in &chart.marks {
        let x = rounded(chart.span.share(mark.at) * WIDTH);
        let width = Labels::width(&mark.label) + 6.0;
        let ends_at_its_line = x + width > WIDTH;
        let left = if ends_at_its_line { x - width } else { x };
        let (class, baseline) = match mark.kind {
            MarkKind::Session => ("faint", 10.0),
            MarkKind::Place => ("place", 23.0),
            MarkKind::Scene => ("scene", 36.0),
        };
        if labels.take(left, baseline, width) {
            drawn.push(html! {
                path.mark d={ "M" (x) " " (baseline - 9.0) "V" (bottom) } {}
                @if ends_at_its_line {
                    text class=(class) x=(x - 3.0) y=(baseline) text-anchor="end" { (mark.label) }
                } @else {
                    text class=(class) x=(x + 3.0) y=(baseline) { (mark.label) }
                }
            });
        }
    }
    html! { @for mark in drawn { (mark) } }
}
