//! Searches the campaign, the rules and the whole log as the GM types. The history is read on another thread.

use std::{mem, sync::Arc};

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::{Line, Span},
};

use super::{
    Pager,
    reading::{self, Reading},
};
use crate::{
    campaign::{
        Campaign,
        report::{Kind, Report},
    },
    input::Keyword,
    pages::search::{Hit, Index},
    refusal::Result,
    rules::Duration,
    store::{Entry, Store, chronicle::Filter},
    tui::{
        intent::Intent,
        keys::{Common, KeySet, Mode, Motion, Press, Way, key},
        overlays::{Context, Overlay, Reply, Review},
        theme,
        widgets::{
            Finder, Focus, Footer, Lines, Status, audience_sign, divider, panel, report_style,
            wrapped,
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

#[derive(Clone, Copy, PartialEq)]
struct Correct;

static KEYS: KeySet<Correct> = KeySet {
    scope: "search",
    title: "Search",
    bindings: &[key(
        Correct,
        "Ctrl+x",
        "correct",
        "Correct the entry under the cursor",
    )],
};

pub fn mode() -> Mode {
    Mode::typing().with(&KEYS)
}

pub struct Search {
    /// The latest entry when the history was read.
    entry: u64,
    reading: Reading,
    filter: Filter,
    part: Part,
    /// Made at the first letter.
    index: Option<Index>,
    finder: Finder<Match>,
    /// The filter has changed since the last search.
    stale: bool,
}

#[derive(Clone, Copy)]
enum Match {
    /// By its place in the index.
    Thing(usize),
    /// By its place in the chronicle.
    Report(usize),
}

/// The next of some values, with "any" between the last and the first.
fn cycled<T: Copy + PartialEq>(
    current: Option<T>,
    values: impl Iterator<Item = T>,
    way: Way,
) -> Option<T> {
    let mut all = vec![None];
    all.extend(values.map(Some));
    let index = all.iter().position(|value| *value == current).unwrap_or(0);
    all[way.around(index, all.len())]
}

impl Search {
    pub fn new(store: &Store) -> Self {
        Self {
            entry: store.last(),
            reading: Reading::of(store),
            index: None,
            filter: Filter::default(),
            part: Part::Words,
            finder: Finder::new(Vec::new()),
            stale: true,
        }
    }

    fn narrow(&mut self, way: Way, campaign: &Campaign) {
        let filter = &mut self.filter;
        match self.part {
            Part::Who => {
                filter.who = cycled(
                    filter.who,
                    campaign.roster().map(|character| character.id),
                    way,
                )
            }
            Part::Kind => filter.kind = cycled(filter.kind, Kind::ALL.iter().copied(), way),
            Part::Session => {
                filter.session = cycled(filter.session, (1..=campaign.session.number).rev(), way)
            }
            Part::Words => {}
        }
        self.stale = true;
    }

    /// What the campaign holds comes first, and need not wait for the history. A filter leaves the log alone.
    fn search(&mut self, campaign: &Campaign) {
        let was_reading = self.reading.is_running();
        self.reading.poll();
        self.stale |= was_reading != self.reading.is_running();
        if !mem::take(&mut self.stale) {
            return;
        }
        self.filter.words = self.finder.query.text();
        let mut found = Vec::new();
        let is_unfiltered = self.filter
            == Filter {
                words: self.filter.words.clone(),
                ..Filter::default()
            };
        if is_unfiltered && !self.filter.words.trim().is_empty() {
            let index = self.index.get_or_insert_with(|| Index::of(campaign));
            found.extend(index.find(&self.filter.words).into_iter().map(Match::Thing));
        }
        if let Some(chronicle) = self.reading.chronicle() {
            found.extend(
                chronicle
                    .search(&self.filter)
                    .into_iter()
                    .rev()
                    .map(Match::Report),
            );
        }
        self.finder.show(found);
    }

    fn chosen(&self) -> Option<(&Entry, &Report)> {
        let Match::Report(place) = self.finder.chosen()? else {
            return None;
        };
        Some(self.reading.chronicle()?.report(*place))
    }

    fn chosen_thing(&self) -> Option<&Hit> {
        let Match::Thing(place) = self.finder.chosen()? else {
            return None;
        };
        Some(self.index.as_ref()?.hit(*place))
    }

    fn filters(&self, campaign: &Campaign) -> Line<'static> {
        let Filter {
            who, kind, session, ..
        } = &self.filter;
        let who = who.map(|id| campaign.name(id).to_owned());
        let kind = kind.map(|kind| kind.to_string());
        let session = session.map(|number| number.to_string());

        let mut line = Line::default();
        let mut add = |part: Part, label: &str, value: Option<String>| {
            let style = if part == self.part {
                theme::CURSOR
            } else if value.is_some() {
                theme::STRONG
            } else {
                theme::PLAIN
            };
            line.push_span(Span::styled(format!("{label}: "), theme::QUIET));
            line.push_span(Span::styled(value.unwrap_or("any".into()), style));
            line.push_span("   ");
        };
        add(Part::Who, "Who", who);
        add(Part::Kind, "Kind", kind);
        add(Part::Session, "Session", session);
        if !self.stale {
            line.push_span(Span::styled(
                format!("{} found", self.finder.found.len()),
                theme::ACCENT,
            ));
        }
        line
    }
}

fn row(entry: &Entry, report: &Report, width: u16) -> Line<'static> {
    let stamp = format!(
        "s{:<3} {:>16} ",
        entry.session,
        entry.at.floor(Duration::MINUTE).brief()
    );
    let text: String = report.shown().chars().take(width.into()).collect();
    vec![
        Span::styled(stamp, theme::QUIET),
        audience_sign(report),
        Span::styled(text.replace('\n', " ↵ "), report_style(report)),
    ]
    .into()
}

fn thing_row(hit: &Hit) -> Line<'_> {
    vec![
        Span::styled(format!("{:>21}   ", hit.kind), theme::ACCENT),
        Span::styled(&hit.name, theme::STRONG),
        Span::styled(format!("  {}", hit.gist), theme::QUIET),
    ]
    .into()
}

impl Overlay for Search {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(
                &[Common::Accept],
                if self.chosen_thing().is_some() {
                    "look"
                } else {
                    "review"
                },
            )
            .feature(&KEYS, &[Correct], "correct")
            .hint(&[Common::TAB], "filter")
            .hint(&[Common::LEFT, Common::RIGHT], "change it")
            .hint(&[Common::Cancel], "close");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if press.action(&KEYS).is_some() {
            self.stale |= self.reading.is_running();
            self.reading.wait();
            self.search(context.campaign());
            return Ok(self.chosen().map_or(Reply::Stay, |(entry, _)| {
                Reply::Follow(Intent::Correct(entry.clone().into()))
            }));
        }
        if matches!(
            press.common,
            Some(Common::Accept | Common::Move(Motion::Row(_) | Motion::Page(_)))
        ) {
            self.search(context.campaign());
        }
        match press.common {
            Some(Common::Accept) => {
                if let Some(hit) = self.chosen_thing() {
                    let chronicle = self.reading.chronicle().map(|chronicle| &**chronicle);
                    return Ok(Reply::open(Pager::new(
                        hit.target.page(context.campaign(), chronicle),
                    )));
                }
                if let Some((entry, _)) = self.chosen()
                    && let Some(chronicle) = self.reading.chronicle()
                {
                    return Ok(Reply::open(Review::at(
                        entry.n,
                        Arc::clone(chronicle),
                        context,
                    )));
                }
            }
            Some(Common::Tab(way)) => {
                let index = PARTS.iter().position(|part| *part == self.part);
                self.part = PARTS[way.around(index.unwrap_or(0), PARTS.len())];
            }
            Some(Common::Move(Motion::Column(way))) if self.part != Part::Words => {
                self.narrow(way, context.campaign())
            }
            _ => {
                if self.finder.press(press) {
                    self.stale = true;
                }
            }
        }
        Ok(Reply::Stay)
    }

    fn prepare(&mut self, _: Rect, context: &Context) {
        let store = &context.game.store;
        if self.entry != store.last() {
            self.entry = store.last();
            self.reading = Reading::of(store);
            self.index = None;
            self.stale = true;
        }
        self.search(context.campaign());
    }

    fn status(&self) -> Option<Status> {
        reading::gaps(self.reading.chronicle()?)
    }

    fn outlives_commands(&self) -> bool {
        true
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let inside = panel(frame, area, "Search", Focus::Here);
        let [filters, list, foot] =
            Layout::vertical([Length(1), Fill(1), Length((area.height / 5).min(7))]).areas(inside);
        frame.render_widget(Lines::one(self.filters(context.campaign())), filters);
        if self.reading.chronicle().is_none() && self.finder.found.is_empty() {
            let below = self.finder.render_query(frame, list);
            return frame.render_widget(reading::progress(&self.reading), below);
        }
        self.finder.render_list(frame, list, |found| {
            match (found, &self.index, self.reading.chronicle()) {
                (Match::Thing(place), Some(index), _) => thing_row(index.hit(*place)),
                (Match::Report(place), _, Some(chronicle)) => {
                    let (entry, report) = chronicle.report(*place);
                    row(entry, report, list.width)
                }
                _ => Line::default(),
            }
        });
        let foot = divider(frame, foot);
        if let Some(hit) = self.chosen_thing() {
            frame.render_widget(
                Lines::new(wrapped(&hit.gist, theme::PLAIN, foot.width)),
                foot,
            );
        } else if let Some((_, report)) = self.chosen() {
            let mut lines = wrapped(&report.shown(), theme::PLAIN, foot.width);
            lines.extend(
                report
                    .tests
                    .iter()
                    .take(foot.height.into())
                    .map(|test| Line::styled(test.line(), theme::QUIET)),
            );
            frame.render_widget(Lines::new(lines), foot);
        }
    }

    fn fills_screen(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        self.reading.is_running()
    }
}
