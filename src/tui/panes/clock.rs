//! The Month's grid, the Day's four Shifts, and what falls due.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Position, Rect, Size,
    },
    text::{Line, Text},
};

use super::{
    month::{GRID, Month, day_at},
    pane::{Pane, View},
};
use crate::{
    campaign::derived::agenda::Due,
    command::table,
    input::Keyword,
    pages::{self, Page, page::hang},
    refusal::Result,
    rules::{Duration, Instant},
    tui::{
        board::{Board, Target},
        intent::Intent,
        keys::{
            AnyKeySet, Common, KeySet, Motion, Press, Way,
            dashboard::{self, form},
            key,
        },
        theme,
        widgets::{Footer, Lines},
    },
};

#[derive(Default)]
pub struct Clock {
    /// The start of the Day under the cursor. None follows the clock.
    day: Option<Instant>,
}

#[derive(Clone, Copy)]
enum Action {
    Month(Way),
    Year(Way),
}

static KEYS: KeySet<Action> = KeySet {
    scope: "clock",
    title: "In the Clock pane",
    bindings: &[
        key(Action::Month(Way::Back), "<", "last_month", "A Month back"),
        key(Action::Month(Way::Forward), ">", "next_month", "A Month on").footer("Month"),
        key(Action::Year(Way::Back), "{", "last_year", "A year back"),
        key(Action::Year(Way::Forward), "}", "next_year", "A year on").footer("year"),
    ],
};

const SHIFT_ROWS: u16 = 2;

impl Clock {
    fn day(&self, board: &Board) -> Instant {
        self.day.unwrap_or(board.campaign.now).floor(Duration::DAY)
    }

    fn step(&mut self, unit: Duration, way: Way, board: &Board) {
        let day = self.day(board) + unit * way.sign().into();
        let is_today = day == board.campaign.now.floor(Duration::DAY);
        self.day = if is_today { None } else { Some(day) };
    }

    fn agenda(&self, view: &View, room: Rect) -> Lines<'static> {
        let Board {
            campaign, agenda, ..
        } = view.board;
        let (heading, due) = match self.day {
            Some(day) => (
                day.written(campaign.rules.month_start),
                &campaign.agenda_on(agenda, day),
            ),
            None => ("Next".into(), agenda),
        };
        let mut lines = vec![Line::styled(heading, theme::HEADING)];
        for due in due.iter().take(room.height.into()) {
            lines.extend(due_lines(due, self.day(view.board), room.width));
        }
        if due.is_empty() {
            let hint = format!("{} sets a reminder", view.key(form(&table::clock::REMIND)));
            lines.extend([
                Line::styled("Nothing is due.", theme::QUIET),
                Line::styled(hint, theme::QUIET),
            ]);
        }
        Lines::new(lines)
    }

    /// Draws as many of the Months to come as fit, and returns the area left above them.
    fn render_later_months(&self, frame: &mut Frame, area: Rect, board: &Board) -> Rect {
        let tile = Size::new(GRID.width + 4, GRID.height + 1);
        let down = area.height.saturating_sub(2 * GRID.height) / tile.height;
        let across = area.width.saturating_add(4) / tile.width;
        let [above, below] = Layout::vertical([Fill(1), Length(down * tile.height)]).areas(area);
        let rows = Layout::vertical(vec![GRID.height; down.into()])
            .spacing(1)
            .flex(Flex::End);
        let columns = Layout::horizontal(vec![GRID.width; across.into()]).spacing(4);
        let mut day = self.day(board);
        for row in rows.split(below).iter() {
            for place in columns.split(*row).iter() {
                day = day + Duration::MONTH;
                let month = Month {
                    board,
                    day,
                    cursor: None,
                };
                frame.render_widget(month, *place);
            }
        }
        above
    }
}

impl Pane for Clock {
    fn target(&self, board: &Board) -> Target {
        Target::Day(self.day(board))
    }

    fn move_cursor(&mut self, motion: Motion, board: &mut Board) {
        match motion {
            Motion::Column(way) => self.step(Duration::DAY, way, board),
            Motion::Row(way) => self.step(Duration::WEEK, way, board),
            Motion::Page(way) => self.step(Duration::MONTH, way, board),
            Motion::End(_) => self.rewind(),
        }
    }

    fn point_at(&mut self, position: Position, area: Rect, board: &mut Board) {
        if let Some(day) = day_at(position, area, self.day(board)) {
            self.day = Some(day).filter(|day| *day != board.campaign.now.floor(Duration::DAY));
        }
    }

    fn rewind(&mut self) {
        self.day = None;
    }

    fn keys(&self) -> Option<&'static dyn AnyKeySet> {
        Some(&KEYS)
    }

    fn press(&mut self, press: &Press, board: &Board) -> Result<Option<Intent>> {
        match press.action(&KEYS) {
            Some(Action::Month(way)) => self.step(Duration::MONTH, way, board),
            Some(Action::Year(way)) => self.step(Duration::YEAR, way, board),
            None => return Ok(None),
        }
        Ok(Some(Intent::Nothing))
    }

    fn open(&self, board: &Board) -> Result<Intent> {
        let day = self.day(board);
        let morning = if day > board.campaign.now {
            format!("to {} 0600", day.with_year())
        } else {
            String::new()
        };
        Ok(Intent::Prompt(format!("advance {morning}")))
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::LEFT, Common::RIGHT], "Day")
            .hint(&[Common::Accept], "advance to it")
            .feature(&dashboard::KEYS, &[form(&table::clock::REMIND)], "remind");
    }

    fn full_page(&self, board: &Board) -> Page {
        pages::clock::due_in_month(&board.campaign, self.day(board))
    }

    fn render(&self, frame: &mut Frame, mut area: Rect, view: &View) {
        let board = view.board;
        if view.zoomed {
            area = self.render_later_months(frame, area, board);
        }
        // The Shifts go under the grid if there is room, or else above the agenda.
        let rows_below = if area.height >= GRID.height + SHIFT_ROWS {
            SHIFT_ROWS
        } else {
            0
        };
        let [main, below] = Layout::vertical([Fill(1), Length(rows_below)]).areas(area);
        let [left, right] = Layout::horizontal([Length(GRID.width), Fill(1)])
            .spacing(1)
            .areas(main);
        let rows_above = if rows_below == 0 && right.width >= 44 {
            SHIFT_ROWS
        } else {
            0
        };
        let [above, agenda] = Layout::vertical([Length(rows_above), Fill(1)]).areas(right);

        let day = self.day(board);
        frame.render_widget(
            Month {
                board,
                day,
                cursor: view.focused.then_some(day),
            },
            left,
        );
        render_shifts(frame, if rows_below > 0 { below } else { above }, board);
        frame.render_widget(self.agenda(view, agenda), agenda);
    }
}

/// The time if it is on `day`, and otherwise the date.
fn due_lines(due: &Due, day: Instant, width: u16) -> Vec<Line<'static>> {
    let when = if due.day() == day {
        due.at.floor(Duration::MINUTE).seen_from(day)
    } else {
        due.day().abbreviated()
    };
    let (sign, style) = if due.ominous {
        ("! ", theme::WARNING)
    } else {
        ("", theme::PLAIN)
    };
    let lines = hang(
        &format!("{when} "),
        &format!("{sign}{}", due.what),
        width.into(),
    );
    lines.map(|line| Line::styled(line, style)).collect()
}

/// Each Shift with its temperature, and what the selected character does in it.
fn render_shifts(frame: &mut Frame, area: Rect, board: &Board) {
    let campaign = &board.campaign;
    let Some(group) = board.group().or(campaign.groups.first()) else {
        return;
    };
    let selected = board.selected.and_then(|id| campaign.situation(id).ok());
    let columns: [Rect; 4] = Layout::horizontal([(area.width / 4).min(16); 4]).areas(area);
    for (shift, column) in columns.into_iter().enumerate() {
        let is_now = shift == campaign.now.shift();
        let (sign, style) = if is_now {
            ('▸', theme::HEADING)
        } else {
            (' ', theme::QUIET)
        };
        let weather = campaign.weather_in(group, shift).temperature;
        let doing = match selected {
            Some((_, situation)) if is_now => situation.activity.word(),
            Some((character, _)) => campaign.activity_in(character, group, shift).word(),
            None => "",
        };
        let text = format!("{sign}{:02}00 {weather}\n {doing}", shift * 6);
        frame.render_widget(Text::styled(text, style), column);
    }
}
