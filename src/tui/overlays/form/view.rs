//! Draws a form: its fields, help for the one in hand, and what Enter would do.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{Form, field::Field};
use crate::{
    command::{Given, Param, Subject},
    refusal::Refusal,
    tui::{
        keys::Keymap,
        theme,
        widgets::{Choices, Lines, Window, cells, divider, marker, popup, widest, wrapped},
    },
    wording::{capitalized, join},
};

const WIDTH: u16 = 72;
const TWO_COLUMN_WIDTH: u16 = 92;
/// More fields than this go in two columns.
const TALL: usize = 14;
const FOOT: u16 = 6;

pub fn render(form: &Form, frame: &mut Frame, area: Rect, keymap: &Keymap) {
    let (across, width) = if form.fields.len() > TALL {
        (2, TWO_COLUMN_WIDTH)
    } else {
        (1, WIDTH)
    };
    let down = form.fields.len().div_ceil(across).max(1);
    let title = format!("{}: {}", form.command.name, form.command.help);
    let size = Size::new(width.max(cells(title.width()).min(100)), cells(down) + FOOT);
    let inside = popup(frame, area, &title, size);
    let [body, foot] = Layout::vertical([Fill(1), Length(FOOT.min(area.height / 3))]).areas(inside);

    let labels = widest(form.fields.iter().map(|field| field.param.name)) + 1;
    let halves = Layout::horizontal(vec![Fill(1); across])
        .spacing(2)
        .split(body);
    form.spots.clear();
    // Both columns scroll together.
    let top = Window::around(form.cursor % down, down, body).rows().start;
    for (column, (fields, half)) in form.fields.chunks(down).zip(halves.iter()).enumerate() {
        let cursor = (form.cursor / down == column).then_some(form.cursor % down);
        render_fields(fields, cursor, top, labels, frame, *half);
        for (index, row) in (top..fields.len()).zip(half.rows()) {
            form.spots.add(row, column * down + index);
        }
    }
    let foot = divider(frame, foot);
    frame.render_widget(advice(form, foot.width, keymap), foot);
}

fn render_fields(
    fields: &[Field],
    cursor: Option<usize>,
    top: usize,
    labels: u16,
    frame: &mut Frame,
    area: Rect,
) {
    let window = Window::starting_at(top, fields.len(), area);
    for (index, row) in window.rows().zip(area.rows()) {
        let field = &fields[index];
        let is_current = cursor == Some(index);
        let [label_area, value_area] =
            Layout::horizontal([Length(labels + Window::MARKER_WIDTH), Fill(1)])
                .spacing(1)
                .areas(row);
        let label_style = if is_current {
            theme::HEADING
        } else {
            theme::PLAIN
        };
        frame.render_widget(
            Line::from(vec![
                marker(is_current),
                Span::styled(label(field.param), label_style),
            ]),
            label_area,
        );

        field.render(frame, value_area, is_current, theme::QUIET);
    }
    frame.render_widget(window, area);
}

fn label(param: &Param) -> String {
    let word = |word: &str| match word {
        "str" | "agi" | "end" | "wil" | "int" | "sup" => word.to_uppercase(),
        _ => word.into(),
    };
    let star = if param.required { "*" } else { "" };
    capitalized(&join(param.name.split('_').map(word), " ")) + star
}

fn advice(form: &Form, width: u16, keymap: &Keymap) -> Lines<'static> {
    let mut lines = Vec::new();
    if let Some(field) = form.fields.get(form.cursor) {
        lines.extend(help(field, width));
    }
    match &form.outlook {
        Some(Ok(reports)) => lines.extend(
            reports
                .iter()
                .flat_map(|text| wrapped(text, theme::ACCENT, width)),
        ),
        Some(Err(refusal)) => lines.extend(refusal_lines(refusal, keymap, width)),
        None => {}
    }
    Lines::new(lines)
}

/// What a field is for, and its choices.
pub fn help(field: &Field, width: u16) -> Vec<Line<'static>> {
    [
        wrapped(field.param.help, theme::QUIET, width),
        choices(field, width),
    ]
    .concat()
}

pub fn refusal_lines(refusal: &Refusal, keymap: &Keymap, width: u16) -> Vec<Line<'static>> {
    wrapped(&format!("✗ {}", keymap.worded(refusal)), theme::BAD, width)
}

/// In one row, or one to a row if they are few and long.
fn choices(field: &Field, width: u16) -> Vec<Line<'static>> {
    let words: Vec<_> = field.choices.iter().map(choice).collect();
    let chosen = field.chosen();
    if words.is_empty() {
        return Vec::new();
    }
    if words.len() > 3 || words.concat().width() <= width.into() {
        return vec![
            Choices {
                words: &words,
                chosen,
            }
            .line(width),
        ];
    }
    let line = |(index, word)| {
        let style = if chosen == Some(index) {
            theme::CURSOR
        } else {
            theme::PLAIN
        };
        Line::from(Span::styled(format!("• {word}"), style))
    };
    words.iter().enumerate().map(line).collect()
}

/// Reminders may share a text, so each shows its time.
fn choice(given: &Given) -> String {
    match &given.subject {
        Some(Subject::Reminder(reminder)) => format!("{} ({})", given.text, reminder.at.brief()),
        _ => given.text.clone(),
    }
}
