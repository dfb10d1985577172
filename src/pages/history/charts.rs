//! Vitals and provisions over game time, from the samples that the clock took.

use crate::{
    campaign::{
        Campaign,
        audience::Audience,
        report::{Detail, Report},
        view::{ChartMark, ChartView, Lane, MarkKind, Measure, Span},
    },
    pages::{Page, spark},
    refusal::Result,
    store::{Store, outline::Point},
};

/// The cells in a chart of the shell.
const WIDTH: usize = 48;

/// Of some entries in a row, which lead to `end`.
pub fn chart(
    store: &Store,
    points: &[Point],
    end: &Campaign,
    audience: Audience,
) -> Result<ChartView> {
    let samples = match (points.first(), points.last()) {
        (Some(first), Some(last)) => store.samples(first.n, last.n)?,
        _ => Vec::new(),
    };
    let mut chart = ChartView::of(samples, end, audience);
    let mut session = None;
    for point in points {
        if session.replace(point.session) != Some(point.session) {
            let label = format!("Session {}", point.session);
            chart.marks.push(ChartMark {
                at: point.at.max(chart.span.from),
                kind: MarkKind::Session,
                label,
            });
        }
        let heard = point
            .reports()
            .filter(|report| audience.hears(report) && !report.is_struck());
        for mark in heard.filter_map(|report| mark(report, point, store.campaign(), audience)) {
            // They set out from where they last arrived.
            let before = chart.marks.iter().rfind(|before| before.kind == mark.kind);
            if mark.kind != MarkKind::Place
                || before.is_none_or(|before| before.label != mark.label)
            {
                chart.marks.push(mark);
            }
        }
    }
    chart.marks.retain(|mark| chart.span.holds(mark.at));
    chart.marks.sort_by_key(|mark| mark.at);
    Ok(chart)
}

fn mark(
    report: &Report,
    point: &Point,
    present: &Campaign,
    audience: Audience,
) -> Option<ChartMark> {
    let (kind, label) = match &report.detail {
        Some(Detail::SceneBegan(name)) => (MarkKind::Scene, name.as_str()),
        _ => (
            MarkKind::Place,
            present.card_name(report.party_place(present, audience)?.1),
        ),
    };
    Some(ChartMark {
        at: report.at.unwrap_or(point.at),
        kind,
        label: label.into(),
    })
}

pub fn charts(chart: &ChartView) -> Page {
    let Span { from, to } = chart.span;
    let mut page = Page::new(format!("From {} to {}", from.brief(), to.brief()));
    let gauges = Measure::GAUGES.iter().flat_map(|gauge| {
        chart
            .lanes
            .iter()
            .filter(move |lane| lane.measure == *gauge)
    });
    let stores = chart.lanes.iter().filter(|lane| !lane.measure.is_a_gauge());
    page.table(
        ["Who", "What", "Now", "Range", "Over time"],
        gauges.chain(stores).map(|lane| row(lane, chart.span)),
    );

    let marks = chart
        .marks
        .iter()
        .filter(|mark| mark.kind != MarkKind::Session);
    for mark in marks.rev().take(12).collect::<Vec<_>>().into_iter().rev() {
        page.fact(mark.at.brief(), &mark.label);
    }
    page
}

/// `4–9`, or nothing for one that never changes.
pub fn range(lane: &Lane, span: Span) -> String {
    match lane.range(span) {
        Some([low, high]) if low < high => format!("{low}–{high}"),
        _ => String::new(),
    }
}

fn row(lane: &Lane, span: Span) -> [String; 5] {
    let cells = lane
        .heights(span, WIDTH)
        .into_iter()
        .map(|height| height.map_or(' ', |height| spark(height, 1.0)));
    [
        lane.name.clone(),
        lane.measure.to_string(),
        lane.reading(span.to),
        range(lane, span),
        cells.collect(),
    ]
}
