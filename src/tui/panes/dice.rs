//! The dice tray: one roll drawn as dice, and those before it.

use std::{iter, rc::Rc};

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Line,
};

use super::pane::{Pane, View, invitation};
use crate::{
    campaign::{
        report::{Kind, Report},
        view::RollView,
    },
    command::{Task, roll, table},
    pages::{
        Page,
        odds::{Odds, success_table},
        page::hang,
    },
    refusal::Result,
    store::{Entry, Store},
    tui::{
        board::{Board, Target},
        intent::Intent,
        keys::{
            Common, Motion,
            dashboard::{self, Shape, form},
        },
        theme,
        widgets::{Footer, Lines, RollTray},
    },
};

/// How many entries are read, at most, in search of one more roll.
const ROLLS_WITHIN: usize = 120;

#[derive(Default)]
pub struct Dice {
    /// Counts back from the latest roll.
    cursor: usize,
    /// The board's entry when the cursor was last moved. A new one takes it back to the latest.
    entry: u64,
}

/// Newest first.
fn rolls(feed: &[Rc<Entry>]) -> impl Iterator<Item = (&Rc<Entry>, &Report)> {
    feed.iter()
        .flat_map(|entry| entry.rolls().map(move |report| (entry, report)))
}

impl Dice {
    fn chosen<'a>(&self, board: &'a Board) -> Option<(&'a Rc<Entry>, &'a Report)> {
        rolls(&board.feed).nth(self.cursor)
    }
}

impl Pane for Dice {
    fn target(&self, board: &Board) -> Target {
        self.chosen(board)
            .map_or(Target::Nothing, |(entry, _)| Target::Entry(entry.clone()))
    }

    fn move_cursor(&mut self, motion: Motion, board: &mut Board) {
        self.cursor = motion.along(self.cursor, rolls(&board.feed).count());
    }

    fn rewind(&mut self) {
        self.cursor = 0;
    }

    fn catch_up(&mut self, board: &mut Board, store: &Store, rows: u16) {
        if self.entry != board.entry {
            *self = Self {
                cursor: 0,
                entry: board.entry,
            };
        }
        // An earlier roll takes about two rows, under the latest.
        let wanted = self.cursor + 2 + usize::from(rows.saturating_sub(8) / 2);
        board.read_back(store, |feed| {
            feed.len() < ROLLS_WITHIN * (self.cursor + 1) && rolls(feed).count() < wanted
        });
    }

    fn shows(&self, entry: &Entry) -> bool {
        entry.rolls().any(|report| report.kind != Kind::Supply)
    }

    /// Puts the roll on the command line, for the GM to alter.
    fn open(&self, board: &Board) -> Result<Intent> {
        let line = match self.chosen(board) {
            Some((entry, report)) => {
                Task::repeat(report, &board.campaign).map_or(entry.did.clone(), |task| task.did)
            }
            None => "roll ".into(),
        };
        Ok(Intent::Prompt(line))
    }

    fn hints(&self, footer: &mut Footer) {
        footer.hint(&[Common::Accept], "alter and roll").feature(
            &dashboard::KEYS,
            &[dashboard::Action::Again],
            "again",
        );
    }

    /// The odds of rolling it again, the named rolls, and the success table.
    fn full_page(&self, board: &Board) -> Page {
        let campaign = &board.campaign;
        let mut page = Page::new("Odds");
        if let Some((_, report)) = self.chosen(board)
            && let Some(recipe) = report.recipe()
            && let Ok(odds) = Odds::of(&recipe.kind, campaign)
        {
            page.section(odds.page(12));
        }
        if !campaign.named_rolls.is_empty() {
            page.heading("Named rolls");
        }
        for (name, words) in &campaign.named_rolls {
            page.fact(name, roll::with_names(words, campaign));
        }
        page.section(success_table());
        page
    }

    fn render(&self, frame: &mut Frame, area: Rect, view: &View) {
        let Some((entry, report)) = self.chosen(view.board) else {
            let keys = [
                (
                    view.key(dashboard::ROLL),
                    "roll a pool (5) or any dice (2d6)",
                ),
                (
                    view.key(dashboard::Action::Build(Shape::Test)),
                    "build a Test from the sheet",
                ),
                (
                    view.key(dashboard::Action::Build(Shape::Contest)),
                    "build a Contest",
                ),
            ];
            frame.render_widget(
                invitation("Nothing has been rolled lately.", &keys, area.width),
                area,
            );
            return;
        };
        let roll = RollView::of(report, &view.board.campaign);
        let tray = RollTray::new(&roll, area.as_size());
        let [top, below] = Layout::vertical([Length(tray.height()), Fill(1)]).areas(area);
        frame.render_widget(tray, top);

        let mut lines = mishap_prompts(entry, report, view, area.width);
        let spare = usize::from(below.height).saturating_sub(lines.len());
        let earlier = rolls(&view.board.feed).skip(self.cursor + 1);
        let earlier = earlier.flat_map(|(entry, report)| {
            hang(
                &format!("{} ", entry.at.time()),
                &report.shown(),
                area.width.into(),
            )
            .map(|line| Line::styled(line, theme::QUIET))
        });
        let gap = iter::once(Line::default());
        lines.extend(gap.chain(earlier).take(spare));
        frame.render_widget(Lines::new(lines), below);
    }
}

/// Nothing, unless the report has a Mishap whose consequence is still to be named.
fn mishap_prompts(entry: &Entry, report: &Report, view: &View, width: u16) -> Vec<Line<'static>> {
    let is_named = view
        .board
        .feed
        .iter()
        .any(|later| later.amends == Some(entry.n));
    if report.prompts().is_empty() || is_named {
        return Vec::new();
    }
    let key = view.key(form(&table::dice::MISHAP));
    let mut lines = vec![Line::styled(
        format!("{key} names the consequence. Perhaps:"),
        theme::NOTICE,
    )];
    for prompt in report.prompts() {
        lines.extend(hang("• ", prompt, width.into()).map(Line::raw));
    }
    lines
}
