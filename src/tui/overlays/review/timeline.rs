//! The history as a row of Days, under the sessions in which they were played.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    refusal::Result,
    rules::{Duration, Instant},
    store::{Store, outline::Outline},
    tui::{keys::Way, theme, widgets::Lines},
};

/// The columns of one Day.
const NARROWEST: usize = 3;
const WIDEST: usize = 14;

#[derive(Default)]
pub struct Timeline {
    pub outline: Outline,
    pub days: Vec<Day>,
}

/// One Day of one session.
#[derive(Clone, Copy, PartialEq)]
pub struct Day {
    pub start: Instant,
    pub session: u16,
    /// Its last entry, or the advance that ran through it.
    pub entry: u64,
    /// The clock never stopped in it, so there is no state to show.
    pub is_passed_over: bool,
}

/// What the review can leap over.
#[derive(Clone, Copy, PartialEq)]
pub enum Stretch {
    Day,
    Session,
}

/// Where the review stands.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub entry: u64,
    /// The start of a Day that this entry passed over.
    pub within: Option<Instant>,
}

impl Moment {
    pub fn after(entry: u64) -> Self {
        Self {
            entry,
            within: None,
        }
    }
}

impl Day {
    pub fn moment(self) -> Moment {
        Moment {
            entry: self.entry,
            within: self.is_passed_over.then_some(self.start),
        }
    }
}

impl Timeline {
    pub fn of(_: &Store, outline: Outline) -> Result<Self> {
        let mut days = Vec::<Day>::new();
        for point in &outline.points {
            let day = Day {
                start: point.at.floor(Duration::DAY),
                session: point.session,
                entry: point.n,
                is_passed_over: false,
            };
            match days.last_mut() {
                Some(last) if last.start == day.start && last.session == day.session => {
                    last.entry = point.n
                }
                Some(last) if point.is_advance => {
                    let mut start = last.start + Duration::DAY;
                    while start < day.start {
                        days.push(Day {
                            start,
                            is_passed_over: true,
                            ..day
                        });
                        start = start + Duration::DAY;
                    }
                    days.push(day);
                }
                _ => days.push(day),
            }
        }
        Ok(Self { outline, days })
    }

    /// The place of a moment's Day.
    pub fn place_of(&self, moment: Moment) -> usize {
        let is_before = |day: &Day| {
            let is_earlier_in_it =
                day.is_passed_over && moment.within.is_none_or(|within| day.start < within);
            day.entry < moment.entry || (day.entry == moment.entry && is_earlier_in_it)
        };
        self.days
            .partition_point(is_before)
            .min(self.days.len().saturating_sub(1))
    }

    /// The end of the stretch before, or the next end of a stretch. None past either end.
    pub fn leap(&self, from: Moment, stretch: Stretch, way: Way) -> Option<Moment> {
        let place = self.place_of(from);
        let here = self.days.get(place)?;
        let day = match way {
            Way::Back => self.days[..place]
                .iter()
                .rfind(|day| stretch == Stretch::Day || day.session != here.session),
            Way::Forward => {
                let ahead = &self.days[place + usize::from(here.moment() == from)..];
                let first = ahead.first()?;
                match stretch {
                    Stretch::Day => Some(first),
                    Stretch::Session => ahead
                        .iter()
                        .take_while(|day| day.session == first.session)
                        .last(),
                }
            }
        };
        day.map(|day| day.moment())
    }

    /// The next entry that stands. None if that is not known.
    pub fn step_on(&self, from: Moment) -> Option<Moment> {
        if from.within.is_some() {
            return Some(Moment::after(from.entry));
        }
        let points = &self.outline.points;
        points.first().filter(|first| first.n <= from.entry)?;
        points
            .get(self.outline.place_of(from.entry) + 1)
            .map(|point| Moment::after(point.n))
    }
}

/// Two tracks on one scale, with the moment near the middle.
pub struct Tracks<'a> {
    pub timeline: &'a Timeline,
    pub moment: Moment,
}

impl Widget for Tracks<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let all = &self.timeline.days;
        if all.is_empty() {
            return Line::styled(" Nothing has happened yet.", theme::QUIET).render(area, buffer);
        }
        let [labels, tracks] = Layout::horizontal([Length(10), Fill(1)]).areas(area);
        Lines::new(vec![
            Line::styled(" Sessions", theme::QUIET),
            Line::styled(" Days", theme::QUIET),
        ])
        .render(labels, buffer);

        let width = usize::from(tracks.width.saturating_sub(1));
        let each = (width / all.len()).clamp(NARROWEST, WIDEST);
        let count = (width / each).min(all.len());
        let here = self.timeline.place_of(self.moment);
        let first = here.saturating_sub(count / 2).min(all.len() - count);
        let shown = &all[first..first + count];

        let mut sessions = Line::default();
        for run in shown.chunk_by(|one, next| one.session == next.session) {
            let style = if run[0].session == all[here].session {
                theme::HEADING
            } else {
                theme::QUIET
            };
            let labels = [
                format!("Session {}", run[0].session),
                run[0].session.to_string(),
            ];
            sessions.push_span(Span::styled(segment(&labels, run.len() * each, '─'), style));
        }
        let mut days = Line::default();
        for (day, place) in shown.iter().zip(first..) {
            let style = if place == here {
                theme::CURSOR
            } else {
                theme::QUIET
            };
            let labels = [day.start.abbreviated(), day.start.date().day.to_string()];
            days.push_span(Span::styled(
                segment(&labels, each, if day.is_passed_over { '┄' } else { '─' }),
                style,
            ));
        }
        if first + count < all.len() {
            days.push_span(Span::styled("…", theme::QUIET));
        }
        Lines::new(vec![sessions, days]).render(tracks, buffer);
    }
}

/// A stretch of track, with the first of some labels that fits.
fn segment(labels: &[String], width: usize, rule: char) -> String {
    let label = labels
        .iter()
        .find(|label| label.len() < width)
        .map_or("", String::as_str);
    format!(
        "├{label}{}",
        rule.to_string().repeat(width - 1 - label.len())
    )
}
