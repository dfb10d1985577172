//! One grid for the dice that players rolled at the table: a count of sixes, or every face.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::{Line, Span},
};

use super::roll_draft::RollDraft;
use crate::{
    campaign::{Campaign, CharacterId, event::Stops},
    command::Task,
    dice::{Count, TypedDice},
    refusal::{Result, refuse},
    rules::test::{Pool, Stakes},
    tui::{
        keys::{Common, KeySet, Keymap, Mode, Press, Stroke, key},
        overlays::{Context, Overlay, Reply},
        theme,
        widgets::{Columns, Footer, Lines, TextField, Window, cells, popup, widest, wrapped},
    },
    wording::{count, join},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Mishap,
    Safe,
    Auto,
}

pub static KEYS: KeySet<Action> = KeySet {
    scope: "table",
    title: "Table dice",
    bindings: &[
        key(
            Action::Mishap,
            "y",
            "mishap",
            "After no sixes: the Hazard Dice were all 1s",
        ),
        key(Action::Safe, "n", "safe", "After no sixes: they were not"),
        key(
            Action::Auto,
            "a",
            "auto",
            "The app rolls the rest of this advance",
        ),
    ],
};

pub fn mode() -> Mode {
    Mode::moving(&[&KEYS]).taking_digits()
}

/// `y or n`.
pub fn answer_keys(keymap: &Keymap) -> String {
    format!(
        "{} or {}",
        keymap.key_for(&KEYS, Action::Mishap),
        keymap.key_for(&KEYS, Action::Safe)
    )
}

const FIELD_COLUMN: usize = 2;

pub struct DiceGrid {
    title: String,
    purpose: Purpose,
    rows: Vec<PoolRow>,
    cursor: usize,
}

enum Purpose {
    /// The clock is waiting for these characters, one for each row.
    Awaited(Vec<CharacterId>),
    /// With the place in the roll of each row's pool.
    Roll(Box<RollDraft>, Vec<usize>),
}

pub struct PoolRow {
    name: String,
    pool: Pool,
    field: TextField,
    /// Whether the Hazard Dice all showed 1, once the GM has said.
    marked_ones: Option<bool>,
}

/// What a row's text comes to.
#[derive(PartialEq)]
enum Reading {
    Empty,
    Sixes(u8),
    Faces(Vec<u32>),
    Unfinished,
}

impl PoolRow {
    pub fn new(name: &str, pool: Pool) -> Self {
        Self {
            name: name.into(),
            pool,
            field: TextField::default(),
            marked_ones: None,
        }
    }

    /// As many digits as dice are faces. With one die, only a 0 or a 1 is a count.
    fn reading(&self) -> Reading {
        let text = self.field.shown().trim();
        let dice = self.pool.rolled_dice();
        let digits: Vec<_> = text
            .chars()
            .filter_map(|digit| digit.to_digit(10))
            .collect();
        if digits.is_empty() {
            Reading::Empty
        } else if let Ok(sixes) = text.parse()
            && sixes <= dice
        {
            Reading::Sixes(sixes)
        } else if digits.len() == usize::from(dice)
            && digits.iter().all(|face| (1..=6).contains(face))
        {
            Reading::Faces(digits)
        } else {
            Reading::Unfinished
        }
    }

    /// None if the app is to roll.
    fn dice(&self) -> Result<Option<TypedDice>> {
        let dice = self.pool.rolled_dice();
        match self.reading() {
            Reading::Empty => Ok(None),
            Reading::Sixes(sixes) => Ok(Some(TypedDice::Sixes(vec![Some(Count {
                sixes,
                marked_ones: self.marked_ones,
            })]))),
            Reading::Faces(faces) => Ok(Some(TypedDice::Faces(faces))),
            Reading::Unfinished => refuse(
                format!("{} rolls {}", self.name, count(dice, "die")),
                format!("give up to {dice} sixes, or all {dice} faces from 1 to 6"),
            ),
        }
    }

    fn awaits_answer(&self) -> bool {
        self.pool.stakes == Stakes::Hazard
            && self.reading() == Reading::Sixes(0)
            && self.marked_ones.is_none()
    }

    fn edit(&mut self, stroke: &Stroke) {
        let is_dice = |letter: char| letter.is_ascii_digit() || letter == ' ';
        let fits = match stroke {
            Stroke::Key(key) => key.letter().is_none_or(is_dice),
            Stroke::Paste(text) => text.chars().all(is_dice),
            Stroke::Click(_) | Stroke::Wheel(..) => false,
        };
        if fits && self.field.edit(stroke) {
            self.marked_ones = None;
        }
    }

    fn described(&self, keymap: &Keymap) -> Line<'static> {
        if self.awaits_answer() {
            return Line::styled(
                format!("Hazard Dice all 1s? {}", answer_keys(keymap)),
                theme::NOTICE,
            );
        }
        match self.reading() {
            Reading::Empty => Line::styled("the app rolls", theme::QUIET),
            Reading::Sixes(_) if self.marked_ones == Some(true) => {
                Span::styled(" MISHAP ", theme::ALARM).into()
            }
            Reading::Sixes(sixes) => Line::styled(count(sixes, "six"), theme::ACCENT),
            Reading::Faces(faces) => {
                Line::styled(format!("faces {}", join(faces, " ")), theme::ACCENT)
            }
            Reading::Unfinished => Line::styled("faces…", theme::QUIET),
        }
    }
}

impl DiceGrid {
    /// A row for each pool of a roll that has dice to roll.
    pub fn for_roll(draft: RollDraft, pools: Vec<PoolRow>) -> Result<Self> {
        let rolled = pools
            .into_iter()
            .enumerate()
            .filter(|(_, row)| row.pool.dice > 0);
        let (places, rows): (Vec<_>, Vec<_>) = rolled.unzip();
        if rows.is_empty() {
            return refuse(
                "the pool is nullified, so no dice are rolled",
                "add dice, or roll it as it is",
            );
        }
        Ok(Self {
            title: "Dice rolled at the table".into(),
            purpose: Purpose::Roll(draft.into(), places),
            rows,
            cursor: 0,
        })
    }

    /// For the Stamina Tests that the clock is waiting on, if any.
    pub fn awaited(campaign: &Campaign) -> Option<Self> {
        let awaited = campaign.awaited();
        let (first, _) = awaited.first()?;
        let mut title = format!("Stamina Tests at {}", campaign.now.exact_time());
        if let Some(climate) = campaign.characters.find(*first)?.exposure.climate {
            title += &format!(" for {climate}");
        }
        let rows = awaited
            .iter()
            .map(|(id, dice)| PoolRow::new(campaign.name(*id), Pool::ordinary(*dice)));
        let who = awaited.iter().map(|(id, _)| *id).collect();
        Some(Self {
            title,
            purpose: Purpose::Awaited(who),
            rows: rows.collect(),
            cursor: 0,
        })
    }

    fn is_awaited(&self) -> bool {
        matches!(self.purpose, Purpose::Awaited(_))
    }

    /// Rolls, unless a row still has a question open.
    fn finish(&mut self, stops: Stops, campaign: &Campaign) -> Result<Reply> {
        if let Some(open) = self.rows.iter().position(PoolRow::awaits_answer) {
            self.cursor = open;
            return Ok(Reply::Stay);
        }
        let dice = self
            .rows
            .iter()
            .map(PoolRow::dice)
            .collect::<Result<Vec<_>>>()?;
        Ok(Reply::run(match &self.purpose {
            Purpose::Awaited(who) => {
                let given = who
                    .iter()
                    .zip(dice)
                    .filter_map(|(id, typed)| Some((*id, typed?)));
                Task::resume(stops, given.collect(), campaign)
            }
            Purpose::Roll(draft, places) => {
                draft.task(places.iter().copied().zip(dice).collect(), campaign)?
            }
        }))
    }

    /// Enter goes down the grid, and rolls from its last row.
    fn accept(&mut self, campaign: &Campaign) -> Result<Reply> {
        let row = &self.rows[self.cursor];
        row.dice()?;
        if row.awaits_answer() {
            return refuse(
                "with no sixes, the Hazard Dice matter",
                "say whether they all show 1",
            );
        }
        if self.cursor + 1 == self.rows.len() {
            return self.finish(Stops::Stopping, campaign);
        }
        self.cursor += 1;
        Ok(Reply::Stay)
    }
}

impl Overlay for DiceGrid {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        if self.rows[self.cursor].awaits_answer() {
            footer
                .feature(&KEYS, &[Action::Mishap], "all 1s, a Mishap")
                .feature(&KEYS, &[Action::Safe], "not all 1s");
        } else {
            footer.hint(&[Common::Accept], "next, then roll");
            if self.is_awaited() {
                footer.feature(&KEYS, &[Action::Auto], "the app rolls from here on");
            }
            footer.hint(&[Common::UP, Common::DOWN], "move");
        }
        footer.hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        let campaign = context.campaign();
        let has_no_sixes = self.rows[self.cursor].reading() == Reading::Sixes(0);
        match (press.action(&KEYS), press.common) {
            (Some(Action::Auto), _) if self.is_awaited() => {
                return self.finish(Stops::Auto, campaign);
            }
            (Some(answer @ (Action::Mishap | Action::Safe)), _) if has_no_sixes => {
                self.rows[self.cursor].marked_ones = Some(answer == Action::Mishap);
                return self.accept(campaign);
            }
            (_, Some(Common::Accept)) => return self.accept(campaign),
            (_, Some(Common::Move(motion))) => {
                self.cursor = motion.along(self.cursor, self.rows.len())
            }
            _ => self.rows[self.cursor].edit(press.stroke),
        }
        Ok(Reply::Stay)
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let inside = popup(
            frame,
            area,
            &self.title,
            Size::new(68, cells(self.rows.len() + 3)),
        );
        let [list, foot] = Layout::vertical([Fill(1), Length(2)]).areas(inside);
        let help = "Type the number of sixes, or every face with the Hazard Dice first. The app rolls for an empty row.";
        frame.render_widget(Lines::new(wrapped(help, theme::QUIET, foot.width)), foot);

        let names = widest(self.rows.iter().map(|row| &row.name)).min(18);
        let fields = widest(self.rows.iter().map(|row| row.field.shown())).max(10);
        let columns =
            Columns::after_marker(list, [Length(names), Length(8), Length(fields), Fill(1)]);
        let window = Window::with_cursor(Some(self.cursor), self.rows.len(), list);
        let rows = self.rows[window.rows()].iter().map(|row| {
            let pool = Line::raw(count(row.pool.dice, "die") + " ").right_aligned();
            columns.row([
                row.name.as_str().into(),
                pool,
                Line::styled(row.field.shown(), theme::STRONG),
                row.described(context.keymap),
            ])
        });
        window.render_table(
            columns.marked_table(rows),
            FIELD_COLUMN,
            list,
            frame.buffer_mut(),
        );
    }
}
