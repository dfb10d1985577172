//! The dice tray: one roll drawn as dice, and those before it.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::View;
use crate::{
    campaign::{
        report::Tested,
        view::{Arrangement, RollView},
    },
    pages::{odds::chances, page::hang},
    rules::test::TestRoll,
    tui::{
        Canvas,
        keys::{Action, Shape},
        theme,
        widgets::{cell, columns, faces::Faces, put, put_all, take_top, wrapped},
    },
    wording::{count, minus},
};

fn verdict(roll: &TestRoll) -> Span<'static> {
    match roll.margin() {
        Some(margin) => Span::styled(
            format!("SUCCESS  MoS {margin}"),
            theme::GOOD.patch(theme::STRONG),
        ),
        None if roll.mishap => Span::styled(" MISHAP ", theme::ALARM),
        None => Span::styled("FAILURE", theme::BAD.patch(theme::STRONG)),
    }
}

fn thrown(test: &Tested, width: u16, rows: usize) -> Vec<Line<'static>> {
    test.without_faces().map_or_else(
        || Faces::of_test(&test.roll).lines(width, rows),
        |text| vec![Line::styled(text, theme::QUIET)],
    )
}

/// Draws one roll, and returns the area that is left. The result comes first, so it shows at any size.
pub fn roll(canvas: &mut Canvas, mut area: Rect, roll: &RollView) -> Rect {
    let sentence: Vec<_> = wrapped(&roll.text, theme::PLAIN, area.width).collect();
    let spare = |used: usize| usize::from(area.height).saturating_sub(used + sentence.len());
    let lines = match &roll.arrangement {
        Arrangement::Dice { total, faces } => {
            let total =
                total.map(|total| Line::styled(format!("TOTAL {}", minus(total)), theme::HEADING));
            total
                .into_iter()
                .chain(
                    Faces::plain(faces)
                        .lines(area.width, spare(1))
                        .into_iter()
                        .take(spare(1)),
                )
                .chain(sentence)
                .collect()
        }
        Arrangement::Test(test) => {
            let headline = Line::from(vec![
                verdict(&test.roll),
                Span::styled(format!("  {}", chances(test.roll.built())), theme::QUIET),
            ]);
            let how = wrapped(&test.how, theme::QUIET, area.width);
            [headline]
                .into_iter()
                .chain(thrown(test, area.width, spare(1)))
                .chain(sentence)
                .chain(how)
                .collect()
        }
        Arrangement::Contest([acting, opposing]) => {
            let (left, right) = columns(area, area.width.saturating_sub(2) / 2, 2);
            let sides = [acting, opposing].map(|test| side(test, left.width, spare(1)));
            area = put_all(canvas, area, &sentence);
            let rows = take_top(&mut area, sides[0].len().max(sides[1].len()));
            for (column, lines) in [left, right].into_iter().zip(sides) {
                put_all(
                    canvas,
                    Rect {
                        x: column.x,
                        width: column.width,
                        ..rows
                    },
                    &lines,
                );
            }
            Vec::new()
        }
        Arrangement::Group { headline, tests } => grid(headline, tests, area.width),
    };
    put_all(canvas, area, &lines)
}

fn side(test: &Tested, width: u16, rows: usize) -> Vec<Line<'static>> {
    let (name, how) = (&test.name, &test.how);
    let result = if test.roll.mishap {
        verdict(&test.roll)
    } else {
        Span::styled(count(test.roll.successes, "six"), theme::STRONG)
    };
    let heading = Line::from(vec![
        result,
        Span::styled(format!(" {name}"), theme::ACCENT),
    ]);
    [heading]
        .into_iter()
        .chain(thrown(test, width, rows.min(6)))
        .chain(wrapped(how, theme::QUIET, width))
        .collect()
}

/// One row for each character of a group Test.
fn grid(headline: &str, tests: &[Tested], width: u16) -> Vec<Line<'static>> {
    let name = |test: &Tested| test.name.clone();
    let names = tests
        .iter()
        .map(|test| name(test).width())
        .max()
        .unwrap_or(0)
        .min(usize::from(width) / 4);
    let row = |test: &Tested| {
        let result = match test.roll.margin() {
            Some(margin) => Span::styled(format!("{:<7}", format!("MoS {margin}")), theme::GOOD),
            None if test.roll.mishap => Span::styled("MISHAP ", theme::ALARM),
            None => Span::styled("fails  ", theme::BAD),
        };
        let cells = [Span::raw(cell(&name(test), names) + " "), result]
            .into_iter()
            .chain(
                test.without_faces()
                    .map(|text| Span::styled(text, theme::QUIET)),
            );
        cells.chain(Faces::of_test(&test.roll).small()).collect()
    };

    wrapped(headline, theme::STRONG, width)
        .chain(tests.iter().map(row))
        .collect()
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: View) {
    let (board, mut rolls) = (view.board, view.board.rolls().skip(view.board.cursors.dice));
    let Some((entry, report)) = rolls.next() else {
        let keys = [
            (Action::Prompt("roll "), "roll a pool (5) or any dice (2d6)"),
            (Action::Build(Shape::Test), "build a Test from the sheet"),
            (Action::Build(Shape::Contest), "build a Contest"),
        ];
        return view.invite(canvas, area, "Nothing has been rolled lately.", &keys);
    };
    let mut area = roll(canvas, area, &RollView::of(report));
    let prompts = report.prompts();
    if !prompts.is_empty() && board.feed.iter().all(|later| later.amends != Some(entry.n)) {
        let ask = Line::styled(
            format!(
                "{} names the consequence. Perhaps:",
                view.key(Action::Form("mishap"))
            ),
            theme::WARNING,
        );
        let prompts = prompts
            .iter()
            .flat_map(|it| hang("• ", it, area.width.into()))
            .map(Line::raw);
        area = put_all(
            canvas,
            area,
            &[ask].into_iter().chain(prompts).collect::<Vec<_>>(),
        );
    }
    take_top(&mut area, 1);
    for (row, (entry, report)) in rolls.take(area.height.into()).enumerate() {
        put(
            canvas,
            area,
            row,
            &Line::styled(
                format!("{} {}", entry.at.time(), report.shown()),
                theme::QUIET,
            ),
        );
    }
}
