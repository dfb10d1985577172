//! Draws a form: its fields, help for the one in hand, and what Enter would do.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{Form, Row};
use crate::{
    tui::{
        Canvas, Ink, theme,
        widgets::{
            cell, choices, columns, divider, list_top, marker, popup, put_all, take_bottom, window,
            wrapped,
        },
    },
    wording::{capitalized, join},
};

const WIDTH: u16 = 72;
/// More fields than this go in two columns.
const TALL: usize = 14;
const FOOT: usize = 6;

pub fn draw(form: &Form, canvas: &mut Canvas, area: Rect) {
    let (rows, across) = (&form.rows, if form.rows.len() > TALL { 2 } else { 1 });
    let (down, width) = (
        rows.len().div_ceil(across),
        if across == 2 { WIDTH + 20 } else { WIDTH },
    );
    let title = format!("{}: {}", form.command.name, form.command.help);
    let mut inside = popup(
        canvas,
        area,
        &title,
        (width.max(title.len().min(100) as u16), down + FOOT),
    );
    let foot = take_bottom(&mut inside, FOOT.min(usize::from(area.height) / 3));
    let labels = rows
        .iter()
        .map(|row| row.param.name.len())
        .max()
        .unwrap_or(0)
        + 2;
    let sides = columns(
        inside,
        if across == 2 {
            inside.width.saturating_sub(2) / 2
        } else {
            inside.width
        },
        2,
    );
    let top = list_top(inside, down, form.cursor % down.max(1));
    for (first, side) in [(0, sides.0), (down, sides.1)].into_iter().take(across) {
        let line = |at: usize| line(&rows[first + at], first + at == form.cursor, labels);
        window(canvas, side, down.min(rows.len() - first), top, line);
        let Some(at) = form
            .cursor
            .checked_sub(first + top)
            .filter(|at| *at < down.min(side.height.into()) && form.cursor < first + down)
        else {
            continue;
        };
        let (row, place) = (
            &rows[form.cursor],
            Rect {
                y: side.y + at as u16,
                height: 1,
                ..side
            },
        );
        if let Some(field) = row.value.as_ref().filter(|_| !row.offered) {
            canvas.mark(place, Ink::Blank);
            field.draw(canvas, place, &label(row, true, labels));
        } else if usize::from(place.width) > labels + 2 {
            canvas.cursor = Some((place.x + labels as u16 + 2, place.y).into());
        }
    }
    put_all(canvas, foot, &advice(form, foot.width));
}

fn label(row: &Row, current: bool, width: usize) -> Line<'static> {
    let word = |word: &str| {
        if ["str", "agi", "end", "wil", "int", "sup"].contains(&word) {
            word.to_uppercase()
        } else {
            word.into()
        }
    };
    let name = capitalized(&join(row.param.name.split('_').map(word), " "))
        + if row.param.required { "*" } else { "" };
    vec![
        marker(current),
        Span::styled(cell(&name, width), theme::only(theme::HEADING, current)),
    ]
    .into()
}

fn line(row: &Row, current: bool, labels: usize) -> Line<'static> {
    let style = match row.value {
        _ if current => theme::CURSOR,
        Some(_) => theme::STRONG,
        None => theme::QUIET,
    };
    let mut line = label(row, current, labels);
    line.push_span(Span::styled(row.text().replace('\n', "↵"), style));
    line
}

fn advice(form: &Form, width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![divider(width)];
    if let Some(row) = form.rows.get(form.cursor) {
        lines.extend(wrapped(row.param.help, theme::QUIET, width));
        if (1..=3).contains(&row.choices.len()) && row.choices.concat().len() > width.into() {
            lines.extend(row.choices.iter().map(|it| {
                Line::styled(
                    format!("• {it}"),
                    theme::only(theme::CURSOR, *it == row.text()),
                )
            }));
        } else if !row.choices.is_empty() {
            lines.push(choices(&row.choices, row.chosen(), width));
        }
    }
    match &form.outlook {
        Some(Ok(reports)) => lines.extend(
            reports
                .iter()
                .flat_map(|text| wrapped(text, theme::ACCENT, width)),
        ),
        Some(Err(refusal)) => lines.extend(wrapped(&format!("✗ {refusal}"), theme::WARNING, width)),
        None => {}
    }
    lines
}
