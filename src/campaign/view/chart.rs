//! The party's gauges and provisions over game time, as an audience may see them.

use std::collections::HashMap;

use strum::Display;

use crate::{
    campaign::{Campaign, audience::Audience, sample::Sample},
    rules::{Duration, Instant, units::Quantity},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChartView {
    pub span: Span,
    /// Each person's, in marching order, and then each group's.
    pub lanes: Vec<Lane>,
    /// In order of time.
    pub marks: Vec<ChartMark>,
}

/// A stretch of game time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub from: Instant,
    pub to: Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum Measure {
    Stamina,
    #[strum(to_string = "END")]
    End,
    #[strum(to_string = "SUP")]
    Sup,
    #[strum(to_string = "water")]
    Water,
    #[strum(to_string = "food")]
    Food,
}

/// One measure of one character or group.
#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    pub name: String,
    pub measure: Measure,
    /// A value holds until the next. None is plenty.
    pub points: Vec<(Instant, Option<f64>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChartMark {
    pub at: Instant,
    pub kind: MarkKind,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkKind {
    Session,
    Place,
    Scene,
}

impl Span {
    pub fn length(self) -> Duration {
        self.to - self.from
    }

    /// The time at which `part` of `parts` equal ones have gone by.
    pub fn after(self, part: usize, parts: usize) -> Instant {
        self.from + Duration(self.length().0 * part as i64 / parts.max(1) as i64)
    }

    /// How far along it a time is: 0 at its start, and 1 at its end.
    pub fn share(self, time: Instant) -> f64 {
        (time - self.from).0 as f64 / self.length().0.max(1) as f64
    }

    pub fn holds(self, time: Instant) -> bool {
        (self.from..=self.to).contains(&time)
    }
}

impl Measure {
    pub const GAUGES: [Self; 3] = [Self::Stamina, Self::End, Self::Sup];

    pub fn is_a_gauge(self) -> bool {
        Self::GAUGES.contains(&self)
    }

    /// `7`, `44.5 L`, `plenty`.
    pub fn worded(self, value: Option<f64>) -> String {
        match (value, self) {
            (None, _) => "plenty".into(),
            (Some(value), Self::Water) => format!("{value} L"),
            (Some(value), Self::Food) => format!("{value} kg"),
            (Some(value), _) => value.to_string(),
        }
    }
}

impl Lane {
    /// `Bram`, or `Party water`.
    pub fn label(&self) -> String {
        if self.measure.is_a_gauge() {
            self.name.clone()
        } else {
            format!("{} {}", self.name, self.measure)
        }
    }

    /// Its value in words. Empty before its first point.
    pub fn reading(&self, time: Instant) -> String {
        let so_far = self.points.partition_point(|(at, _)| *at <= time);
        self.points[..so_far]
            .last()
            .map(|(_, value)| self.measure.worded(*value))
            .unwrap_or_default()
    }

    /// The values that it has at any time in a span.
    fn values_in(&self, span: Span) -> impl Iterator<Item = f64> {
        let first = self
            .points
            .partition_point(|(at, _)| *at <= span.from)
            .saturating_sub(1);
        let end = self.points.partition_point(|(at, _)| *at <= span.to);
        self.points[first..end.max(first)]
            .iter()
            .filter_map(|(_, value)| *value)
    }

    /// The lowest and the highest in a span, if it has any value there.
    pub fn range(&self, span: Span) -> Option<[f64; 2]> {
        Some([
            self.values_in(span).reduce(f64::min)?,
            self.values_in(span).reduce(f64::max)?,
        ])
    }

    /// For each of `count` equal parts of a span, how high it stands, from 0 to 1. A part takes its
    /// lowest value, so that no dip is lost. The scale runs from a little under the lowest of all.
    pub fn heights(&self, span: Span, count: usize) -> Vec<Option<f64>> {
        let [low, high] = self.range(span).unwrap_or_default();
        let floor = (low - ((high - low) / 3.0).max(1.0)).max(0.0);
        let height = |part: usize| {
            let to = span.after(part + 1, count);
            let within = Span {
                from: span.after(part, count),
                to: if part + 1 < count {
                    to + Duration(-1)
                } else {
                    to
                },
            };
            let lowest = self.values_in(within).reduce(f64::min)?;
            Some((lowest - floor) / (high - floor).max(f64::MIN_POSITIVE))
        };
        (0..count).map(height).collect()
    }

    fn add(&mut self, at: Instant, value: Option<f64>) {
        if self.points.last().is_none_or(|(_, last)| *last != value) {
            self.points.push((at, value));
        }
    }
}

impl ChartView {
    /// `samples` are oldest first, and `end` is the state that they lead to. Where the clock was set
    /// back, the later telling wins.
    pub fn of(samples: Vec<Sample>, end: &Campaign, audience: Audience) -> Self {
        let mut told = Vec::<Sample>::new();
        for sample in samples.into_iter().chain([Sample::of(end)]) {
            told.truncate(told.partition_point(|earlier| earlier.at <= sample.at));
            told.push(sample);
        }

        let mut lanes = Vec::new();
        // Where each character's or group's lanes begin.
        let mut first_lane = HashMap::new();
        let mut open = |id, name: &str, measures: &[Measure]| {
            first_lane.insert(id, lanes.len());
            for &measure in measures {
                lanes.push(Lane {
                    name: name.into(),
                    measure,
                    points: Vec::new(),
                });
            }
        };
        for member in end.followed_groups().flat_map(|group| end.members(group)) {
            if audience.knows(member.id, end)
                && (member.sheet.kind.is_person() || !member.sheet.exempt)
            {
                open(member.id.any(), member.name(), &Measure::GAUGES);
            }
        }
        for group in end
            .followed_groups()
            .filter(|group| audience.knows(group.id, end))
        {
            open(
                group.id.any(),
                &group.name,
                &[Measure::Water, Measure::Food],
            );
        }

        for sample in &told {
            let mut add = |id, values: &[Option<f64>]| {
                if let Some(&first) = first_lane.get(&id) {
                    for (lane, value) in lanes[first..].iter_mut().zip(values) {
                        lane.add(sample.at, *value);
                    }
                }
            };
            for vitals in &sample.vitals {
                add(
                    vitals.who.any(),
                    &[vitals.stamina, vitals.end, vitals.sup].map(|value| Some(value.into())),
                );
            }
            for stores in &sample.stores {
                add(
                    stores.group.any(),
                    &[
                        stores.water.map(in_large_units),
                        stores.food.map(in_large_units),
                    ],
                );
            }
        }
        lanes.retain(|lane| {
            lane.points
                .iter()
                .any(|(_, value)| value.is_some_and(|value| value > 0.0))
        });

        let from = told.first().map_or(end.now, |sample| sample.at);
        Self {
            span: Span { from, to: end.now },
            lanes,
            marks: Vec::new(),
        }
    }

    /// Everyone's lanes of one gauge, and then the provisions.
    pub fn lanes_with(&self, gauge: Measure) -> impl Iterator<Item = &Lane> {
        self.lanes
            .iter()
            .filter(move |lane| lane.measure == gauge || !lane.measure.is_a_gauge())
    }
}

fn in_large_units(amount: impl Quantity) -> f64 {
    amount.rounded().thousands()
}
