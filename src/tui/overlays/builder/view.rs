//! Draws the pool builder: each side's parts, and the choices for the one in hand.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::{Line, Span},
};

use super::{Action, Builder, KEYS, part::Part, side::Side};
use crate::{
    campaign::{Campaign, derived::pool::Hindrance},
    input::Value,
    pages::{odds::Odds, page::hang},
    refusal::Result,
    rules::test::Stakes,
    tui::{
        keys::dashboard::Shape,
        overlays::Context,
        theme,
        widgets::{Choices, Columns, Lines, Window, cells, divider, popup},
    },
    wording::{dice_change, signed},
};

const VALUE_COLUMN: usize = 2;

/// A part's value, and whether that is anything to notice.
struct Shown {
    value: String,
    is_set: bool,
}

impl Shown {
    fn dice(dice: impl Into<i16>) -> Self {
        match dice.into() {
            0 => Self {
                value: "0".into(),
                is_set: false,
            },
            dice => Self {
                value: signed(dice),
                is_set: true,
            },
        }
    }

    fn flag(on: bool) -> Self {
        Self {
            value: on.write(),
            is_set: on,
        }
    }
}

impl Builder {
    pub(super) fn render_popup(
        &self,
        frame: &mut Frame,
        area: Rect,
        odds: &Result<Odds>,
        context: &Context,
    ) {
        let campaign = context.campaign();
        let is_single = self.sides.len() == 1;
        let tallest = (0..self.sides.len())
            .map(|side| self.parts(side, campaign).len())
            .fold(16, usize::max);
        let height = cells(tallest + if is_single { 4 } else { 8 });
        let inside = popup(frame, area, &self.title(campaign), Size::new(96, height));

        let outlook = Lines::new(self.outlook(odds, inside.width));
        let purpose = match self.continued_pursuit(campaign) {
            Some(pursuit) => &pursuit.label,
            None => self.label.shown(),
        };
        let has_label = self.labelling || !purpose.is_empty();
        let label_rows = if has_label { 1 } else { 0 };
        let [label, body, foot] =
            Layout::vertical([Length(label_rows), Fill(1), Length(outlook.height() + 1)])
                .areas(inside);
        let foot = divider(frame, foot);
        frame.render_widget(outlook, foot);
        if self.labelling {
            self.label
                .render(frame, label, Span::styled("For: ", theme::HEADING));
        } else {
            frame.render_widget(Lines::one(format!("For: {purpose}")), label);
        }
        if is_single {
            self.render_one_side(frame, body, odds, context);
        } else {
            self.render_two_sides(frame, body, context);
        }
    }

    fn title(&self, campaign: &Campaign) -> String {
        match (self.shape, self.continued_pursuit(campaign)) {
            (Shape::Attack, _) => {
                let attack = self.attack.clone().unwrap_or_default();
                let with = attack
                    .weapon
                    .as_ref()
                    .map(|name| format!(" with {name}"))
                    .unwrap_or_default();
                format!(
                    "{} attacks {}{with}",
                    campaign.name(attack.attacker()),
                    campaign.name(attack.target)
                )
            }
            (Shape::Test, _) => "Test".into(),
            (Shape::Contest, _) => "Contest".into(),
            (Shape::Group, _) => "Group Test".into(),
            (Shape::Haggle(_), _) => "Haggle".into(),
            (Shape::Pursuit, Some(pursuit)) => format!(
                "Pursuit, stage {} ({})",
                pursuit.stages.len() + 1,
                pursuit.score()
            ),
            (Shape::Pursuit, None) => "Pursuit".into(),
        }
    }

    /// Beside it stand the choices, or else the odds in full.
    fn render_one_side(
        &self,
        frame: &mut Frame,
        area: Rect,
        odds: &Result<Odds>,
        context: &Context,
    ) {
        let width = (area.width.saturating_sub(2) / 2).min(area.width.saturating_sub(42).max(34));
        let [left, right] = Layout::horizontal([Length(width), Fill(1)])
            .spacing(2)
            .areas(area);
        self.render_side(0, frame, left, context);
        if let Some((words, chosen)) = self.numbered_options(context.campaign()) {
            let style = |index| {
                if chosen == Some(index) {
                    theme::CURSOR
                } else {
                    theme::PLAIN
                }
            };
            let lines = words
                .into_iter()
                .enumerate()
                .map(|(index, word)| Span::styled(word, style(index)).into());
            frame.render_widget(
                Lines::new(lines.collect()).around(chosen.unwrap_or(0)),
                right,
            );
        } else if let Ok(odds) = odds {
            frame.render_widget(Lines::new(odds_in_full(odds, right)), right);
        }
    }

    fn render_two_sides(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let options = self.numbered_options(context.campaign());
        let option_rows = if options.is_some() { 1 } else { 0 };
        let [above, row] = Layout::vertical([Fill(1), Length(option_rows)]).areas(area);
        if let Some((words, chosen)) = &options {
            frame.render_widget(
                Choices {
                    words,
                    chosen: *chosen,
                },
                row,
            );
        }
        let columns: [Rect; 2] = Layout::horizontal([Fill(1); 2]).spacing(2).areas(above);
        for (side, column) in columns.into_iter().enumerate() {
            let [heading, rows] = Layout::vertical([Length(1), Fill(1)]).areas(column);
            let style = if side == self.active {
                theme::HEADING
            } else {
                theme::STRONG
            };
            let acting = if self.shape == Shape::Pursuit && self.acts(side) {
                ", acting"
            } else {
                ""
            };
            frame.render_widget(
                Line::styled(format!("{}{acting}", self.role(side)), style),
                heading,
            );
            self.render_side(side, frame, rows, context);
        }
    }

    /// The choices of the part in hand, each after the digit that picks it, and the one in force.
    fn numbered_options(&self, campaign: &Campaign) -> Option<(Vec<String>, Option<usize>)> {
        let side = &self.sides[self.active];
        let options = side.options(self.part, campaign)?;
        let mut words = Vec::new();
        for (name, number) in options.names.iter().zip(options.first_digit..) {
            let digit = if number < 10 {
                number.to_string()
            } else {
                " ".into()
            };
            words.push(format!("{digit} {}", side.rated(self.part, name, campaign)));
        }
        Some((words, options.chosen))
    }

    fn render_side(&self, index: usize, frame: &mut Frame, area: Rect, context: &Context) {
        let side = &self.sides[index];
        let parts = self.parts(index, context.campaign());
        let cursor = parts
            .iter()
            .position(|part| index == self.active && *part == self.part);
        let window = Window::with_cursor(cursor, parts.len(), area);
        let columns = Columns::after_marker(area, [Length(1), Length(13), Fill(1)]);
        let rows = parts[window.rows()].iter().map(|part| {
            let Shown { value, is_set } = self.shown(side, *part, context.campaign());
            let style = match part {
                Part::Condition(_) if is_set => theme::WARNING,
                _ if is_set => theme::STRONG,
                _ => theme::QUIET,
            };
            let label = if *part == Part::Modifier && side.is_bare() {
                "Dice"
            } else {
                part.label()
            };
            // While a name is being typed, letters are no switches.
            let key = if self.takes_a_name() {
                String::new()
            } else {
                context.keymap.key_for(&KEYS, Action::Change(*part))
            };
            columns.row([
                Line::styled(key, theme::HEADING),
                label.into(),
                Line::styled(value, style),
            ])
        });
        window.render_table(
            columns.marked_table(rows),
            VALUE_COLUMN,
            area,
            frame.buffer_mut(),
        );
    }

    fn shown(&self, side: &Side, part: Part, campaign: &Campaign) -> Shown {
        let extras = &side.extras;
        match part {
            Part::Who | Part::Method | Part::Attribute | Part::Skill => {
                let name = side
                    .options(part, campaign)
                    .and_then(|options| options.names.into_iter().nth(options.chosen?));
                Shown {
                    value: side.rated(part, &name.unwrap_or_default(), campaign),
                    is_set: true,
                }
            }
            Part::Modifier if side.is_bare() => Shown {
                value: side.dice.to_string(),
                is_set: true,
            },
            Part::Modifier => Shown::dice(side.dice),
            Part::Environment => Shown::dice(extras.environment),
            Part::Gear => Shown::dice(extras.gear),
            Part::Ingenuity => Shown::dice(extras.ingenuity),
            Part::Complications => Shown::dice(-i16::from(extras.complications)),
            Part::Push => Shown::dice(extras.push),
            Part::Advancement => Shown::flag(extras.stakes == Stakes::Advancement),
            Part::Condition(index) => {
                let Hindrance { name, dice, counts } = side.conditions(campaign).swap_remove(index);
                let effect = if counts {
                    dice_change(dice)
                } else {
                    "off".into()
                };
                Shown {
                    value: format!("{effect} {name}"),
                    is_set: counts,
                }
            }
            Part::Physical => Shown {
                value: side.is_physical(campaign).write(),
                is_set: extras.physical.is_some(),
            },
            Part::Required => Shown::flag(extras.required),
            Part::Hazard => Shown {
                value: (extras.stakes == Stakes::Hazard).write(),
                is_set: extras.stakes != Stakes::Hazard,
            },
            Part::Armour => Shown::dice(-i16::from(
                self.attack.as_ref().map_or(0, |attack| attack.armour),
            )),
            Part::Damage if self.dv == 0 => Shown {
                value: "none".into(),
                is_set: false,
            },
            Part::Damage => Shown {
                value: self.dv.to_string(),
                is_set: true,
            },
            Part::Secret => {
                // Once a stage has been secret, so is the rest of its pursuit.
                let pursuit = self.continued_pursuit(campaign);
                Shown::flag(self.secret || pursuit.is_some_and(|pursuit| pursuit.secret))
            }
        }
    }
}

/// A group's sums end in the size of each pool, so they are wrapped if everyone still fits.
fn odds_in_full(odds: &Odds, area: Rect) -> Vec<Line<'static>> {
    if matches!(odds, Odds::Group(_)) {
        let lines = odds_table(odds, area.width.into());
        if lines.len() <= area.height.into() {
            return lines;
        }
    }
    odds_table(odds, usize::MAX)
}

/// The page of odds without the summary that opens it, which is in the foot.
fn odds_table(odds: &Odds, width: usize) -> Vec<Line<'static>> {
    let summary_rows = hang("", &odds.summary(), width).count();
    let lines = odds.page(10).lines(width).into_iter().skip(summary_rows);
    lines
        .map(|(tone, line)| Line::styled(line, theme::toned(tone)))
        .collect()
}
