//! One grid for the dice that players rolled at the table: a count of sixes, or every face.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{CANCEL, Context, Overlay, Reply, UP_DOWN};
use crate::{
    campaign::Campaign,
    command::roll::write_typed,
    dice::{Count, TypedDice},
    input::words::quote,
    refusal::{Result, refuse},
    rules::test::{Pool, Stakes},
    tui::{
        Canvas,
        keys::{Action, Mode, Stroke},
        theme,
        widgets::{
            TextField, cell, footer::Hint, list, marker, popup, put_all, take_bottom, wrapped,
        },
    },
    wording::{count, join},
};

/// Writes the command, from each row's dice. None is left to the app.
type Write = Box<dyn Fn(Vec<Option<TypedDice>>) -> String>;

pub struct TableDice {
    title: String,
    rows: Vec<Row>,
    cursor: usize,
    write: Write,
    /// The clock is waiting, so there may be more to come.
    awaited: bool,
}

struct Row {
    name: String,
    pool: Pool,
    field: TextField,
    marked_ones: Option<bool>,
}

impl Row {
    /// As many digits as dice are faces. With one die, only a 0 or a 1 is a count.
    fn read(&self) -> Result<Option<TypedDice>> {
        let (digits, dice): (Vec<_>, _) = (
            self.field
                .shown()
                .chars()
                .filter_map(|it| it.to_digit(10))
                .collect(),
            self.pool.rolled_dice(),
        );
        let sixes = self
            .field
            .shown()
            .trim()
            .parse::<u8>()
            .ok()
            .filter(|sixes| *sixes <= dice);
        match (sixes, digits.len()) {
            (_, 0) => Ok(None),
            (Some(sixes), _) => Ok(Some(TypedDice::Sixes(vec![Some(Count {
                sixes,
                marked_ones: self.marked_ones.filter(|_| sixes == 0),
            })]))),
            (_, given)
                if given == usize::from(dice)
                    && digits.iter().all(|face| (1..=6).contains(face)) =>
            {
                Ok(Some(TypedDice::Faces(digits)))
            }
            _ => refuse(
                format!("{} rolls {}", self.name, count(dice, "die")),
                format!("give up to {dice} sixes, or all {dice} faces from 1 to 6"),
            ),
        }
    }

    fn awaits_answer(&self) -> bool {
        self.pool.stakes == Stakes::Hazard
            && self.read()
                == Ok(Some(TypedDice::Sixes(vec![Some(Count {
                    sixes: 0,
                    marked_ones: None,
                })])))
    }

    fn reading(&self, cx: &Context) -> Span<'static> {
        let [yes, no] =
            [Action::Mishap, Action::Safe].map(|action| cx.keymap.key(Mode::Table, action));
        match self.read() {
            _ if self.awaits_answer() => {
                Span::styled(format!("Hazard Dice all 1s? {yes} or {no}"), theme::WARNING)
            }
            Ok(None) => Span::styled("the app rolls", theme::QUIET),
            Ok(Some(TypedDice::Faces(faces))) => {
                Span::styled(format!("faces {}", join(faces, " ")), theme::ACCENT)
            }
            Ok(_) if self.marked_ones == Some(true) => Span::styled(" MISHAP ", theme::ALARM),
            Ok(_) => Span::styled(
                count(self.field.shown().trim().parse().unwrap_or(0), "six"),
                theme::ACCENT,
            ),
            Err(_) => Span::styled("faces…", theme::QUIET),
        }
    }
}

impl TableDice {
    pub fn new(title: String, pools: impl Iterator<Item = (String, Pool)>, write: Write) -> Self {
        let rows = pools.map(|(name, pool)| Row {
            name,
            pool,
            field: TextField::default(),
            marked_ones: None,
        });
        Self {
            title,
            rows: rows.collect(),
            cursor: 0,
            write,
            awaited: false,
        }
    }

    /// For the Stamina Tests that the clock is waiting on, if any.
    pub fn awaited(campaign: &Campaign) -> Option<Self> {
        let awaited = campaign.awaited();
        let first = campaign.character(awaited.first()?.0).ok()?;
        let pools: Vec<_> = awaited
            .into_iter()
            .map(|(id, dice)| (campaign.name(id).to_owned(), Pool::ordinary(dice)))
            .collect();
        let names: Vec<_> = pools.iter().map(|(name, _)| quote(name)).collect();
        let write = move |typed: Vec<Option<TypedDice>>| {
            let given = names
                .iter()
                .zip(typed)
                .filter_map(|(name, typed)| Some(format!(" {name} {}", write_typed(&typed?))));
            std::iter::once("continue".into())
                .chain(given)
                .collect::<String>()
        };

        let cause = first
            .exposure
            .climate
            .map(|it| format!(" for {it}"))
            .unwrap_or_default();
        let title = format!("Stamina Tests at {}{cause}", campaign.now.exact_time());
        Some(Self {
            awaited: true,
            ..Self::new(title, pools.into_iter(), Box::new(write))
        })
    }

    fn line(&self) -> Result<String> {
        self.rows
            .iter()
            .map(Row::read)
            .collect::<Result<_>>()
            .map(&self.write)
    }

    /// Enter goes down the grid, and rolls from its last row.
    fn accept(&mut self) -> Result<Reply> {
        self.rows.get(self.cursor).map(Row::read).transpose()?;
        if self.rows.get(self.cursor).is_some_and(Row::awaits_answer) {
            return refuse(
                "with no sixes, the Hazard Dice matter",
                "say whether they all show 1",
            );
        }
        let next = Some(self.cursor + 1).filter(|next| *next < self.rows.len());
        match self
            .rows
            .iter()
            .position(Row::awaits_answer)
            .filter(|at| *at <= self.cursor)
            .or(next)
        {
            Some(at) => self.cursor = at,
            None => {
                return Ok(Reply::Run(self.line()?));
            }
        }
        Ok(Reply::Stay)
    }
}

impl Overlay for TableDice {
    fn mode(&self) -> Mode {
        Mode::Table
    }

    fn hints(&self) -> &[Hint] {
        const NEXT: Hint = (&[Action::Accept], "next, then roll");
        match self.rows.get(self.cursor) {
            Some(row) if row.awaits_answer() => &[
                (&[Action::Mishap], "all 1s, a Mishap"),
                (&[Action::Safe], "not all 1s"),
                CANCEL,
            ],
            _ if self.awaited => &[
                NEXT,
                (&[Action::Auto], "the app rolls from here on"),
                (UP_DOWN, "move"),
                CANCEL,
            ],
            _ => &[NEXT, (UP_DOWN, "move"), CANCEL],
        }
    }

    fn press(&mut self, action: Action, stroke: &Stroke, _: &Context) -> Result<Reply> {
        let is_dice = |text: &str| text.chars().all(|it| it.is_ascii_digit() || it == ' ');
        let fits = match stroke {
            Stroke::Key(key) => key
                .letter()
                .is_none_or(|letter| is_dice(&letter.to_string())),
            Stroke::Paste(text) => is_dice(text),
        };
        match (action, self.rows.get_mut(self.cursor)) {
            (Action::Accept, _) => return self.accept(),
            (Action::Auto, _) if self.awaited => return Ok(Reply::Run(self.line()? + " auto")),
            (Action::Mishap | Action::Safe, Some(row)) if row.field.shown().trim() == "0" => {
                row.marked_ones = Some(action == Action::Mishap);
                return self.accept();
            }
            (Action::Move(motion), _) => self.cursor = motion.along(self.cursor, self.rows.len()),
            (_, Some(row)) if fits => {
                let changed = row.field.edit(stroke);
                row.marked_ones.take_if(|_| changed);
            }
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let mut inside = popup(canvas, area, &self.title, (68, self.rows.len() + 3));
        let help = "Type the number of sixes, or every face with the Hazard Dice first. The app rolls for an empty row.";
        let foot = take_bottom(&mut inside, 2);
        put_all(
            canvas,
            foot,
            &wrapped(help, theme::QUIET, foot.width).collect::<Vec<_>>(),
        );
        let names = self
            .rows
            .iter()
            .map(|row| row.name.width())
            .max()
            .unwrap_or(0)
            .min(18);
        list(canvas, inside, self.rows.len(), self.cursor, |at| {
            let (row, current) = (&self.rows[at], at == self.cursor);
            let entry = Span::styled(
                format!("{:<10}", row.field.shown()),
                if current {
                    theme::CURSOR
                } else {
                    theme::STRONG
                },
            );
            let pool = format!(
                "{} {:>7}  ",
                cell(&row.name, names),
                count(row.pool.dice, "die")
            );
            Line::from(vec![
                marker(current),
                Span::raw(pool),
                entry,
                Span::raw("  "),
                row.reading(cx),
            ])
        });
    }
}
