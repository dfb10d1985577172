//! The party. Its cursor is the selected character, whom the other panes follow.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect,
    },
    text::Line,
};

use super::{
    first_steps,
    pane::{Pane, View, Zoom, invitation},
};
use crate::{
    campaign::event::MarchPosition,
    command::{Task, table::characters},
    pages,
    pages::Page,
    refusal::Result,
    store::Store,
    tui::{
        board::{Board, Target},
        intent::Intent,
        keys::{
            AnyKeySet, Common, KeySet, MOVING, Motion, Press,
            dashboard::{self, form},
            key,
        },
        theme,
        widgets::{Footer, Lines, PartyTable, cells},
    },
};

#[derive(Default)]
pub struct Party {
    /// With the entry that they follow.
    first_steps: (u64, Vec<(dashboard::Action, &'static str)>),
}

#[derive(Clone, Copy)]
enum Action {
    March(MarchPosition),
    Navigator,
    TableDice,
    Absent,
    Copy,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "party",
    title: "In the Party pane",
    bindings: &[
        key(
            Action::March(MarchPosition::Forward),
            "K",
            "forward",
            "Move up the marching order",
        )
        .does(&["march"]),
        key(
            Action::March(MarchPosition::Back),
            "J",
            "back",
            "Move down the marching order",
        ),
        key(
            Action::Navigator,
            "N",
            "navigator",
            "Make them the navigator",
        )
        .does(&["navigator"]),
        key(
            Action::TableDice,
            "O",
            "table_dice",
            "Their player rolls the clock's Tests, or not",
        ),
        key(Action::Absent, "B", "absent", "Absent, or back"),
        key(Action::Copy, "y", "copy", "Copy the character").does(&["copy"]),
    ],
};

impl Pane for Party {
    fn target(&self, board: &Board) -> Target {
        board.selected.map_or(Target::Nothing, Target::Character)
    }

    fn move_cursor(&mut self, motion: Motion, board: &mut Board) {
        board.select_by(|place, len| motion.along(place, len));
    }

    fn keys(&self) -> Option<&'static dyn AnyKeySet> {
        Some(&KEYS)
    }

    fn press(&mut self, press: &Press, board: &Board) -> Result<Option<Intent>> {
        let Some(action) = press.action(&KEYS) else {
            return Ok(None);
        };
        let character = board.needed_character()?;
        let task = match action {
            Action::March(place) => Task::march(character, place),
            Action::Navigator => {
                Task::make_navigator(character, board.campaign.group_of(character.id)?.id)
            }
            Action::TableDice => Task::toggle_table_dice(character),
            Action::Absent => Task::toggle_absence(character),
            Action::Copy => return Ok(Some(Intent::form(&characters::COPY))),
        };
        Ok(Some(Intent::Run(task)))
    }

    fn open(&self, board: &Board) -> Result<Intent> {
        Ok(match self.target(board) {
            Target::Nothing => Intent::form(&characters::ADD),
            character => Intent::Page(character.explanation(board)),
        })
    }

    fn hints(&self, footer: &mut Footer) {
        footer.feature(
            &dashboard::KEYS,
            &[1, -1].map(dashboard::Action::Stamina),
            "Stamina",
        );
    }

    fn catch_up(&mut self, board: &mut Board, store: &Store, _: u16) {
        if self.first_steps.0 != board.entry {
            let is_the_present = board.entry == store.last();
            self.first_steps = (
                board.entry,
                if is_the_present {
                    first_steps::next(&board.campaign, store)
                } else {
                    Vec::new()
                },
            );
        }
    }

    fn rows_wanted(&self, board: &Board, _: u16) -> u16 {
        let steps = &self.first_steps.1;
        let lead = if steps.is_empty() {
            0
        } else {
            cells(steps.len() + 1)
        };
        PartyTable::new(&board.party, board.selected)
            .height()
            .saturating_add(lead)
    }

    fn point_at(&mut self, position: Position, area: Rect, board: &mut Board) {
        let mut table = PartyTable::new(&board.party, board.selected);
        if let Some(selected) = board.selected {
            table = table.select(selected, theme::PLAIN);
        }
        board.selected = table.member_at(area, position.y).or(board.selected);
    }

    fn zoom(&self, board: &Board) -> Zoom {
        Zoom::Rows(self.rows_wanted(board, 0).saturating_add(2))
    }

    fn full_page(&self, board: &Board) -> Page {
        board
            .group()
            .map_or(Target::Nothing, |group| Target::Group(group.id))
            .explanation(board)
    }

    fn render(&self, frame: &mut Frame, area: Rect, view: &View) {
        let board = view.board;
        let (Some(selected), Some(group)) = (board.selected, board.group()) else {
            let keys = [
                (
                    view.key(form(&characters::ADD)),
                    "add a character; only the name is needed",
                ),
                (view.key(dashboard::ROLL), "roll some dice"),
                (view.key(dashboard::Action::Menu(None)), "see every command"),
                (view.keymap.key_for(&MOVING, Common::Help), "see every key"),
            ];
            frame.render_widget(invitation("Nobody is here yet.", &keys, area.width), area);
            return;
        };
        let style = if view.focused {
            theme::CURSOR
        } else {
            theme::STRONG
        };
        let table = PartyTable::new(&board.party, board.selected).select(selected, style);
        let [top, spare] = Layout::vertical([Length(table.height()), Fill(1)]).areas(area);
        frame.render_widget(table, top);

        if !self.first_steps.1.is_empty() {
            let keys: Vec<_> = self
                .first_steps
                .1
                .iter()
                .map(|(action, words)| (view.key(*action), *words))
                .collect();
            return frame.render_widget(invitation("", &keys, spare.width), spare);
        }

        // Spare rows take what the selected group has agreed on.
        let mut page = Page::default();
        pages::party::agreements(&mut page, group, &board.campaign);
        let mut lines: Vec<_> = page
            .lines(usize::MAX)
            .into_iter()
            .map(|(_, line)| Line::styled(line, theme::QUIET))
            .collect();
        if lines.len() < spare.height.into() {
            lines.insert(0, Line::default());
        }
        frame.render_widget(Lines::new(lines), spare);
    }
}
