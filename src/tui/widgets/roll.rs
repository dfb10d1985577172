//! One roll, drawn as dice. The result comes first, so it shows at any size.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::{Line, Span},
    widgets::Widget,
};

use super::faces::Faces;
use crate::{
    campaign::{
        report::Tested,
        view::{Arrangement, RollView},
    },
    pages::odds::chances,
    rules::test::TestRoll,
    tui::{
        theme,
        widgets::{Columns, Lines, Window, cells, widest, wrapped},
    },
    wording::{count, minus},
};

/// The most rows that one side of a Contest gives its dice.
const SIDE_DICE_ROWS: u16 = 6;

/// A roll laid out for some room, so that its height is known before it is drawn.
pub struct RollTray<'a> {
    parts: Vec<Part<'a>>,
    width: u16,
}

enum Part<'a> {
    Text(Lines<'a>),
    /// With the most rows that they may take.
    Dice(Faces, u16),
    Sides(Box<[RollTray<'a>; 2]>),
    Grid(&'a [Tested]),
}

impl<'a> RollTray<'a> {
    pub fn new(roll: &'a RollView, room: Size) -> Self {
        let text = |text: &str, style| Lines::new(wrapped(text, style, room.width));
        let sentence = if roll.text.is_empty() {
            Lines::new(Vec::new())
        } else {
            text(&roll.text, theme::PLAIN)
        };
        // One row goes to the result.
        let for_dice = Size {
            height: room
                .height
                .saturating_sub(sentence.height())
                .saturating_sub(1),
            ..room
        };
        let parts = match &roll.arrangement {
            Arrangement::Dice { total, faces } => {
                let total = total
                    .map(|total| Line::styled(format!("TOTAL {}", minus(total)), theme::HEADING));
                vec![
                    Part::Text(Lines::new(Vec::from_iter(total))),
                    Part::Dice(Faces::plain(faces).within(for_dice), for_dice.height),
                    Part::Text(sentence),
                ]
            }
            Arrangement::Test(test) => {
                let odds = Span::styled(format!("  {}", chances(test.roll.built())), theme::QUIET);
                vec![
                    Part::Text(Lines::one(vec![verdict(&test.roll), odds])),
                    thrown(test, for_dice),
                    Part::Text(sentence),
                    Part::Text(text(&test.how, theme::QUIET)),
                ]
            }
            Arrangement::Contest(sides) => {
                let half = Size::new(
                    room.width.saturating_sub(2) / 2,
                    for_dice.height.min(SIDE_DICE_ROWS),
                );
                vec![
                    Part::Text(sentence),
                    Part::Sides(sides.each_ref().map(|test| Self::side(test, half)).into()),
                ]
            }
            Arrangement::Group { headline, tests } => {
                vec![Part::Text(text(headline, theme::STRONG)), Part::Grid(tests)]
            }
        };
        Self {
            parts,
            width: room.width,
        }
    }

    fn side(test: &'a Tested, for_dice: Size) -> Self {
        let result = if test.roll.mishap {
            verdict(&test.roll)
        } else {
            Span::styled(count(test.roll.successes, "six"), theme::STRONG)
        };
        let name = Span::styled(format!(" {}", test.name), theme::ACCENT);
        let how = Lines::new(wrapped(&test.how, theme::QUIET, for_dice.width));
        Self {
            parts: vec![
                Part::Text(Lines::one(vec![result, name])),
                thrown(test, for_dice),
                Part::Text(how),
            ],
            width: for_dice.width,
        }
    }

    pub fn height(&self) -> u16 {
        self.parts
            .iter()
            .map(|part| part.height(self.width))
            .fold(0, u16::saturating_add)
    }
}

impl Part<'_> {
    fn height(&self, width: u16) -> u16 {
        match self {
            Self::Text(lines) => lines.height(),
            Self::Dice(faces, most) => faces.height(width).min(*most),
            Self::Sides(sides) => sides[0].height().max(sides[1].height()),
            Self::Grid(tests) => cells(tests.len()),
        }
    }
}

/// The parts go from the top, and those that do not fit are left out.
impl Widget for RollTray<'_> {
    fn render(self, mut rest: Rect, buffer: &mut Buffer) {
        for part in self.parts {
            let [area, below] =
                Layout::vertical([Length(part.height(self.width)), Fill(1)]).areas(rest);
            rest = below;
            match part {
                Part::Text(lines) => lines.render(area, buffer),
                Part::Dice(faces, _) => faces.render(area, buffer),
                Part::Sides(sides) => {
                    let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(area);
                    for (side, half) in sides.into_iter().zip(halves) {
                        side.render(half, buffer);
                    }
                }
                Part::Grid(tests) => render_grid(tests, area, buffer),
            }
        }
    }
}

fn verdict(roll: &TestRoll) -> Span<'static> {
    match roll.margin() {
        Some(margin) => Span::styled(format!("SUCCESS  MoS {margin}"), theme::GOOD.bold()),
        None if roll.mishap => Span::styled(" MISHAP ", theme::ALARM),
        None => Span::styled("FAILURE", theme::BAD.bold()),
    }
}

/// Every die of a Test shows before any of the words under it.
fn thrown(test: &Tested, room: Size) -> Part<'static> {
    match test.without_faces() {
        Some(words) => Part::Text(Lines::one(Span::styled(words, theme::QUIET))),
        None => Part::Dice(Faces::of_test(&test.roll).within(room), u16::MAX),
    }
}

/// One row for each character of a group Test.
fn render_grid(tests: &[Tested], area: Rect, buffer: &mut Buffer) {
    let names = widest(tests.iter().map(|test| &test.name)).min(area.width / 3);
    let columns = Columns::new(area.width, [Length(names), Length(6), Fill(1)]);
    let window = Window::starting_at(0, tests.len(), area);
    let rows = tests[window.rows()].iter().map(|test| {
        let result = match test.roll.margin() {
            Some(margin) => Line::styled(format!("MoS {margin}"), theme::GOOD),
            None if test.roll.mishap => Line::styled("MISHAP", theme::ALARM),
            None => Line::styled("fails", theme::BAD),
        };
        let dice = match test.without_faces() {
            Some(words) => Line::styled(words, theme::QUIET),
            None => Faces::of_test(&test.roll).small(),
        };
        columns.row([test.name.as_str().into(), result, dice])
    });
    window.render_table(columns.table(rows), 0, area, buffer);
}
