//! Searches the whole log as the GM types. The history is read on another thread.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{CLOSE, Context, Overlay, Reply, Review, SIDEWAYS, timeline::Reading};
use crate::{
    campaign::{Campaign, report::Kind},
    input::Keyword,
    pages::history,
    refusal::Result,
    rules::Duration,
    store::chronicle::Filter,
    tui::{
        Canvas,
        keys::{Action, Mode, Motion, Stroke, Way},
        theme,
        widgets::{
            Finder, divider, footer::Hint, framed, put, put_all, take_bottom, take_top, wrapped,
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Words,
    Who,
    Kind,
    Session,
}

const PARTS: [Part; 4] = [Part::Words, Part::Who, Part::Kind, Part::Session];

pub struct Search {
    reading: Reading,
    filter: Filter,
    part: Part,
    /// Places in the chronicle, newest first.
    finder: Finder<usize>,
    stale: bool,
}

/// The next of some values, with "any" between the last and the first.
fn cycled<T: Copy + PartialEq>(
    current: Option<T>,
    values: impl Iterator<Item = T>,
    way: Way,
) -> Option<T> {
    let all: Vec<_> = std::iter::once(None).chain(values.map(Some)).collect();
    all[way.round(
        all.iter().position(|it| *it == current).unwrap_or(0),
        all.len(),
    )]
}

impl Search {
    pub fn new(cx: &Context) -> Self {
        Self {
            reading: Reading::of(&cx.game.store),
            filter: Filter::default(),
            part: Part::Words,
            finder: Finder::new(Vec::new()),
            stale: true,
        }
    }

    fn narrow(&mut self, way: Way, campaign: &Campaign) {
        let it = &mut self.filter;
        match self.part {
            Part::Who => it.who = cycled(it.who, campaign.roster().map(|it| it.id), way),
            Part::Kind => it.kind = cycled(it.kind, Kind::ALL.iter().copied(), way),
            Part::Session => {
                it.session = cycled(it.session, (1..=campaign.session.number).rev(), way)
            }
            Part::Words => {}
        }
        self.stale = true;
    }

    fn search(&mut self) {
        self.reading.poll();
        if let Some(chronicle) = self.reading.chronicle().filter(|_| self.stale) {
            self.filter.words = self.finder.query.text();
            self.finder
                .show(chronicle.search(&self.filter).into_iter().rev().collect());
            self.stale = false;
        }
    }

    fn filters(&self, campaign: &Campaign) -> Line<'static> {
        let it = &self.filter;
        let values = [
            (Part::Who, "Who", it.who.map(|id| campaign.name(id).into())),
            (Part::Kind, "Kind", it.kind.map(|kind| kind.to_string())),
            (
                Part::Session,
                "Session",
                it.session.map(|number| number.to_string()),
            ),
        ];
        let spans = values.into_iter().flat_map(|(part, label, value)| {
            let style = if part == self.part {
                theme::CURSOR
            } else {
                theme::only(theme::STRONG, value.is_some())
            };
            [
                Span::styled(format!("{label}: "), theme::QUIET),
                Span::styled(value.unwrap_or("any".into()), style),
                Span::raw("   "),
            ]
        });
        spans
            .chain(
                (!self.stale).then(|| {
                    Span::styled(format!("{} found", self.finder.found.len()), theme::ACCENT)
                }),
            )
            .collect()
    }
}

impl Overlay for Search {
    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn hints(&self) -> &[Hint] {
        &[
            (&[Action::Accept], "review that moment"),
            (&[Action::Tab(Way::On)], "filter"),
            (SIDEWAYS, "change it"),
            CLOSE,
        ]
    }

    fn press(&mut self, action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply> {
        if matches!(
            action,
            Action::Accept | Action::Move(Motion::Row(_) | Motion::Page(_))
        ) {
            self.search();
        }
        match action {
            Action::Accept => {
                let Some((chronicle, place)) = self.reading.chronicle().zip(self.finder.chosen())
                else {
                    return Ok(Reply::Stay);
                };
                return Ok(Reply::open(Review::at(
                    chronicle.report(*place).0.n,
                    chronicle.clone(),
                    cx,
                )));
            }
            Action::Tab(way) => self.part = PARTS[way.round(self.part as usize, PARTS.len())],
            Action::Move(Motion::Column(way)) if self.part != Part::Words => {
                self.narrow(way, cx.campaign())
            }
            _ => self.stale |= self.finder.press(action, stroke),
        }
        Ok(Reply::Stay)
    }

    fn fit(&mut self, _: Rect, _: &Context) {
        self.search();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let mut inside = framed(canvas, area, "Search the log".into(), true);
        put(
            canvas,
            take_top(&mut inside, 1),
            0,
            &self.filters(cx.campaign()),
        );
        let Some(chronicle) = self.reading.chronicle() else {
            self.finder
                .query
                .draw(canvas, inside, &Line::styled("Find: ", theme::QUIET));
            return put(canvas, inside, 1, &self.reading.state());
        };
        let foot = take_bottom(&mut inside, (usize::from(area.height) / 5).min(7));
        self.finder.draw(canvas, inside, |place| {
            let (entry, report) = chronicle.report(*place);
            let stamp = Span::styled(
                format!(
                    "s{:<3} {:>16}",
                    entry.session,
                    entry.at.floor(Duration::MINUTE).brief()
                ),
                theme::QUIET,
            );
            let text: String = report.shown().chars().take(inside.width.into()).collect();
            vec![
                stamp,
                Span::styled(
                    format!("  {}", text.replace('\n', " ↵ ")),
                    theme::toned(history::tone(report)),
                ),
            ]
            .into()
        });
        let mut lines = vec![divider(foot.width)];
        if let Some((_, report)) = self.finder.chosen().map(|place| chronicle.report(*place)) {
            lines.extend(wrapped(&report.shown(), theme::PLAIN, foot.width));
            lines.extend(
                report
                    .tests
                    .iter()
                    .take(foot.height.into())
                    .map(|test| Line::styled(test.line(), theme::QUIET)),
            );
        }
        put_all(canvas, foot, &lines);
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.reading.is_running()
    }
}
