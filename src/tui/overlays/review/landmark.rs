//! The sessions, Days and marks that the review can go to.

use ratatui::text::Line;

use super::timeline::{Moment, Timeline};
use crate::{
    campaign::{
        Campaign,
        report::{Detail, Kind},
    },
    input::lookup::folded,
    rules::Duration,
    store::outline::end_of,
    tui::theme,
};

#[derive(Clone)]
pub struct Landmark {
    pub moment: Moment,
    text: String,
    level: Level,
}

/// The list is an outline: Days within sessions, and marks and scenes within Days.
#[derive(Clone, Copy)]
enum Level {
    Top,
    Day,
    Mark,
}

impl Landmark {
    pub fn line(&self) -> Line<'_> {
        match self.level {
            Level::Top => Line::styled(&self.text, theme::STRONG),
            Level::Day => Line::raw(format!("  {}", self.text)),
            Level::Mark => Line::raw(format!("    {}", self.text)),
        }
    }
}

/// Every session, Day, scene and mark, newest first.
pub fn landmarks(timeline: &Timeline) -> Vec<Landmark> {
    let mut landmarks = Vec::new();
    let mut points = timeline
        .outline
        .points
        .iter()
        .filter(|point| point.entry.is_some())
        .peekable();
    for days in timeline
        .days
        .chunk_by(|one, next| one.session == next.session)
    {
        let mut title = format!("Session {}", days[0].session);
        let mut played = None;
        for day in days {
            while let Some(point) = points.next_if(|point| point.n <= day.entry) {
                played = played.or(point.entry.as_ref().map(|entry| entry.played()));
                for report in point.reports() {
                    let text = match (&report.detail, report.kind) {
                        (Some(Detail::SceneBegan(name)), _) => format!("Scene: {name}"),
                        (_, Kind::Mark) => format!("Mark: {}", report.text),
                        (_, Kind::Session) if report.is_amended => {
                            title = format!("Session {}: {}", day.session, report.text);
                            continue;
                        }
                        (_, Kind::Session) => {
                            title.clone_from(&report.text);
                            continue;
                        }
                        _ => continue,
                    };
                    landmarks.push(Landmark {
                        moment: Moment::after(point.n),
                        text,
                        level: Level::Mark,
                    });
                }
            }
            let text = format!("{}, in session {}", day.start.with_year(), day.session);
            landmarks.push(Landmark {
                moment: day.moment(),
                text,
                level: Level::Day,
            });
        }
        let text = format!("{title}, played {}", played.unwrap_or_default());
        landmarks.extend(days.last().map(|last| Landmark {
            moment: last.moment(),
            text,
            level: Level::Top,
        }));
    }
    landmarks.reverse();
    landmarks
}

/// What is typed is tried as a moment first, then as a filter on the list.
pub fn matching(
    all: &[Landmark],
    timeline: &Timeline,
    query: &str,
    campaign: &Campaign,
) -> Vec<Landmark> {
    let plain = folded(query);
    let mut found = Vec::from_iter(named(timeline, query, campaign));
    found.extend(
        all.iter()
            .filter(|landmark| folded(&landmark.text).contains(&plain))
            .cloned(),
    );
    found
}

fn named(timeline: &Timeline, query: &str, campaign: &Campaign) -> Option<Landmark> {
    let entry = timeline
        .outline
        .moment(query, campaign)
        .ok()
        .filter(|_| !query.is_empty())?;
    let date = end_of(query, campaign)
        .ok()
        .map(|time| time.floor(Duration::DAY));
    let day = timeline.days.iter().rfind(|day| Some(day.start) == date);
    let moment = day
        .filter(|day| day.is_passed_over)
        .map_or(Moment::after(entry), |day| day.moment());
    Some(Landmark {
        moment,
        text: format!("{query} (entry {})", moment.entry),
        level: Level::Top,
    })
}
