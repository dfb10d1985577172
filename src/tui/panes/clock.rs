//! The Month's grid, the Day's four Shifts, and what falls due.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::View;
use crate::{
    campaign::derived::agenda::Due,
    input::Keyword,
    pages::page::hang,
    rules::{Duration, Instant},
    tui::{
        Canvas,
        board::Board,
        keys::Action,
        theme,
        widgets::{columns, list, put, put_all, take_bottom, take_top},
    },
};

const GRID_WIDTH: u16 = 20;
const GRID_ROWS: usize = 7;

pub fn draw(canvas: &mut Canvas, mut area: Rect, view: View) {
    let board = view.board;
    if board.cursors.zoomed {
        let rows = usize::from(area.height).saturating_sub(2 * GRID_ROWS) / (GRID_ROWS + 1)
            * (GRID_ROWS + 1);
        later_months(canvas, take_bottom(&mut area, rows), board);
    }
    let below = usize::from(area.height) >= GRID_ROWS + 2;
    if below {
        shifts(canvas, take_bottom(&mut area, 2), board);
    }
    let (left, mut right) = columns(area, GRID_WIDTH, 1);
    if !below && right.width >= 44 {
        shifts(canvas, take_top(&mut right, 2), board);
    }
    // A short pane does without the Month's name.
    let grid = grid(board, board.day(), view.is_focused())
        .split_off(usize::from(usize::from(left.height) < GRID_ROWS));
    list(
        canvas,
        left,
        grid.len(),
        usize::from(board.day().date().day - 1) / 5 + 1,
        |at| grid[at].clone(),
    );
    let day = board
        .cursors
        .day
        .map(|day| board.campaign.agenda_on(&board.agenda, day));
    let heading = board.cursors.day.map_or("Next".into(), |day| {
        day.written(board.campaign.rules.month_start)
    });
    let due = day.as_ref().unwrap_or(&board.agenda);
    let mut lines = vec![Line::styled(heading, theme::HEADING)];
    lines.extend(
        due.iter()
            .take(right.height.into())
            .flat_map(|due| due_lines(due, board.day(), right.width)),
    );
    if due.is_empty() {
        lines.push(Line::styled("Nothing is due.", theme::QUIET));
        lines.push(Line::styled(
            format!("{} sets a reminder", view.key(Action::Form("remind"))),
            theme::QUIET,
        ));
    }
    put_all(canvas, right, &lines);
}

/// The time if it is on `day`, and otherwise the date.
fn due_lines(due: &Due, day: Instant, width: u16) -> impl Iterator<Item = Line<'static>> {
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
    hang(
        &format!("{when} "),
        &format!("{sign}{}", due.what),
        width.into(),
    )
    .map(move |line| Line::styled(line, style))
}

/// As many of the Months to come as fit.
fn later_months(canvas: &mut Canvas, area: Rect, board: &Board) {
    let (width, height) = (GRID_WIDTH + 4, GRID_ROWS as u16 + 1);
    let places = (0..area.height / height).flat_map(|row| {
        (0..(area.width + 4) / width).map(move |column| {
            Rect::new(
                area.x + column * width,
                area.y + row * height + 1,
                GRID_WIDTH,
                height - 1,
            )
        })
    });
    for (place, ahead) in places.zip(1..) {
        put_all(
            canvas,
            place,
            &grid(board, board.day() + Duration::MONTH * ahead, false),
        );
    }
}

/// The Month that holds `cursor`.
fn grid(board: &Board, cursor: Instant, focused: bool) -> Vec<Line<'static>> {
    let campaign = &board.campaign;
    let (first, today) = (
        cursor.floor(Duration::MONTH),
        campaign.now.floor(Duration::DAY),
    );
    let cell = |day: Instant| {
        let (number, due) = (day.date().day, campaign.is_due_on(&board.agenda, day));
        let text = if day == today {
            format!("[{number:>2}]")
        } else {
            format!(" {number:>2}{}", if due { "•" } else { " " })
        };
        let style = if day == today {
            theme::HEADING
        } else {
            theme::only(theme::QUIET, day < today)
        };
        Span::styled(
            text,
            style.patch(theme::only(theme::CURSOR, focused && day == cursor)),
        )
    };
    let title = Line::styled(
        format!("{} {}", first.date().month_name(), first.date().year),
        theme::HEADING,
    );
    let weekdays = Line::styled(
        (1..=5)
            .map(|day| format!("{:.3} ", campaign.rules.month_start.of_day(day).word()))
            .collect::<String>(),
        theme::QUIET,
    );
    let weeks = (0..5).map(|week| {
        (0..5)
            .map(|day| cell(first + Duration::DAY * (week * 5 + day)))
            .collect()
    });
    [title, weekdays].into_iter().chain(weeks).collect()
}

/// Each Shift with its temperature, and what the selected character does in it.
fn shifts(canvas: &mut Canvas, area: Rect, board: &Board) {
    let (campaign, now) = (&board.campaign, board.campaign.now);
    let character = board
        .cursors
        .selected
        .and_then(|id| campaign.situation(id).ok());
    let Some(group) = character
        .and_then(|(it, _)| campaign.group_of(it.id).ok())
        .or(campaign.groups.first())
    else {
        return;
    };
    let width = (area.width / 4).min(16);
    for shift in 0..4 {
        let (area, current) = (
            Rect {
                x: area.x + width * shift as u16,
                width,
                ..area
            },
            shift == now.shift(),
        );
        let (sign, style) = if current {
            ("▸", theme::HEADING)
        } else {
            (" ", theme::QUIET)
        };
        let weather = if current {
            group.temperature(now)
        } else {
            group.weather[shift]
        };
        let doing = character.map(|(it, situation)| {
            if current {
                situation.activity
            } else {
                campaign.activity_in(it, group, shift)
            }
        });
        put(
            canvas,
            area,
            0,
            &Line::styled(format!("{sign}{:02}00 {weather}", shift * 6), style),
        );
        put(
            canvas,
            area,
            1,
            &Line::styled(format!(" {}", doing.map_or("", |it| it.word())), style),
        );
    }
}
