//! Searches the campaign, the rules and the whole log as the GM types. The history is read on another thread.

use std::mem;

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
    command::{Operation, Task},
    input::Keyword,
    pages::search::{Found, Hit, Index},
    refusal::Result,
    rules::Duration,
    store::{
        Entry, Store,
        search::{Filter, Finding, Matcher},
    },
    tui::{
        intent::Intent,
        job::Job,
        keys::{Common, KeySet, Mode, Motion, Press, Way, key},
        overlays::{Context, Overlay, Reply},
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

/// How many lines of the log are looked for at first. Moving near the last of them looks for more.
const FIRST_FINDINGS: usize = 200;

pub struct Search {
    /// The latest entry when the search began.
    entry: u64,
    reading: Reading,
    filter: Filter,
    part: Part,
    index: Job<Index>,
    /// The things come first, and then the lines of the log.
    finder: Finder<Match>,
    things: usize,
    /// The filter has changed since the last search.
    stale: bool,
}

enum Match {
    /// By its place in the index.
    Thing(usize),
    Report(Finding),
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
    pub fn new(context: &Context) -> Self {
        let store = &context.game.store;
        let campaign = store.campaign().clone();
        Self {
            entry: store.last(),
            reading: Reading::start(store, Filter::default(), FIRST_FINDINGS),
            index: Job::spawn(move || Index::of(&campaign)),
            filter: Filter::default(),
            part: Part::Words,
            finder: Finder::new(Vec::new()),
            things: 0,
            stale: false,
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

    /// What the campaign holds comes first, unless a filter is set. The lines that still match stay until the history has been read anew.
    fn search(&mut self, store: &Store) {
        self.filter.words = self.finder.query.text();
        self.reading = Reading::start(store, self.filter.clone(), FIRST_FINDINGS);
        let mut found = Vec::new();
        let is_unfiltered = self.filter
            == Filter {
                words: self.filter.words.clone(),
                ..Filter::default()
            };
        if is_unfiltered && !self.filter.words.trim().is_empty() {
            self.index.wait();
            found.extend(
                self.index
                    .result()
                    .into_iter()
                    .flat_map(|index| index.find(&self.filter.words))
                    .map(Match::Thing),
            );
        }
        self.things = found.len();
        let matcher = Matcher::new(&self.filter);
        let still_matches = |found: &Match| matches!(found, Match::Report(finding) if matcher.matches(&finding.entry, finding.report()));
        found.extend(self.finder.found.drain(..).filter(still_matches));
        self.finder.show(found);
    }

    fn catch_up(&mut self, context: &Context) {
        let store = &context.game.store;
        if self.entry != store.last() {
            let campaign = store.campaign().clone();
            self.entry = store.last();
            self.index = Job::spawn(move || Index::of(&campaign));
            self.stale = true;
        }
        if mem::take(&mut self.stale) {
            self.search(store);
        }
        let is_near_the_end = self.finder.cursor + FIRST_FINDINGS / 2 > self.finder.found.len();
        if is_near_the_end && !self.reading.is_running() && !self.reading.is_whole() {
            self.reading = Reading::start(store, self.filter.clone(), self.finder.found.len() * 2);
        }
        self.reading.poll();
        let found = &self.reading.found.items;
        if !self.reading.is_running() || self.things + found.len() >= self.finder.found.len() {
            self.show_findings();
        }
    }

    fn show_findings(&mut self) {
        self.finder.found.truncate(self.things);
        self.finder
            .found
            .extend(self.reading.found.items.iter().cloned().map(Match::Report));
        self.finder.cursor = self
            .finder
            .cursor
            .min(self.finder.found.len().saturating_sub(1));
    }

    /// A key that was typed ahead acts on what will be under the cursor.
    fn settle_cursor(&mut self, context: &Context, rows_on: usize) {
        self.catch_up(context);
        let needed = (self.finder.cursor + rows_on + 1).saturating_sub(self.things);
        if self.reading.found.items.len() < needed
            && (rows_on == 0 || self.finder.found.len() < self.things + needed)
        {
            self.reading.wait_for(needed);
            self.show_findings();
        }
    }

    fn chosen(&self) -> Option<&Finding> {
        match self.finder.chosen()? {
            Match::Report(finding) => Some(finding),
            Match::Thing(_) => None,
        }
    }

    fn chosen_thing(&self) -> Option<&Hit> {
        let Match::Thing(place) = self.finder.chosen()? else {
            return None;
        };
        Some(self.index.result()?.hit(*place))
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
        let count = self.finder.found.len();
        let progress = if self.reading.is_running() {
            format!("{count} so far")
        } else if self.reading.is_whole() {
            format!("{count} found")
        } else {
            format!("over {count} found")
        };
        line.push_span(Span::styled(progress, theme::ACCENT));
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
            self.settle_cursor(context, 0);
            return Ok(self.chosen().map_or(Reply::Stay, |finding| {
                Reply::Follow(Intent::Correct(Entry::clone(&finding.entry).into()))
            }));
        }
        if matches!(press.common, Some(Common::DOWN | Common::PAGE_DOWN)) {
            self.settle_cursor(context, 1);
        }
        match press.common {
            Some(Common::Accept) => {
                self.settle_cursor(context, 0);
                match (self.chosen_thing().map(|hit| &hit.target), self.chosen()) {
                    (Some(Found::Record(record)), _) => {
                        return Ok(Reply::run(Task::new(Operation::Look(*record), "look")));
                    }
                    (Some(other), _) => {
                        return Ok(Reply::open(Pager::new(
                            other.page(context.campaign(), None),
                        )));
                    }
                    (_, Some(finding)) => {
                        return Ok(Reply::Follow(Intent::Review {
                            entry: finding.entry.n,
                            time: None,
                        }));
                    }
                    _ => {}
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
        self.catch_up(context);
    }

    fn status(&self) -> Option<Status> {
        match &self.reading.fault {
            Some(refusal) => Some(Status::new(refusal.to_string(), theme::BAD)),
            None => reading::gaps(&self.reading.found.gaps),
        }
    }

    fn outlives_commands(&self) -> bool {
        true
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let inside = panel(frame, area, "Search", Focus::Here);
        let [filters, list, foot] =
            Layout::vertical([Length(1), Fill(1), Length((area.height / 5).min(7))]).areas(inside);
        frame.render_widget(Lines::one(self.filters(context.campaign())), filters);
        if self.reading.is_running() && self.finder.found.is_empty() {
            let below = self.finder.render_query(frame, list);
            return frame
                .render_widget(Line::styled("  Reading the history…", theme::QUIET), below);
        }
        self.finder.render_list(frame, list, |found| match found {
            Match::Thing(place) => self
                .index
                .result()
                .map(|index| thing_row(index.hit(*place)))
                .unwrap_or_default(),
            Match::Report(finding) => row(&finding.entry, finding.report(), list.width),
        });
        let foot = divider(frame, foot);
        if let Some(hit) = self.chosen_thing() {
            frame.render_widget(
                Lines::new(wrapped(&hit.gist, theme::PLAIN, foot.width)),
                foot,
            );
        } else if let Some(report) = self.chosen().map(Finding::report) {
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
