//! The pool builder: a Test, a Contest, a group Test or a stage of a pursuit, with its odds.

mod side;
mod view;

use ratatui::layout::Rect;
use side::Side;

use super::{CANCEL, Context, Overlay, Reply, SIDEWAYS, STEPS, TableDice};
use crate::{
    campaign::{
        Campaign,
        roll::{Approach, Roll, RollKind},
    },
    command::{RollRequest, roll::write_typed},
    dice::TypedDice,
    input::{Keyword, words::quote},
    refusal::{Result, refuse},
    rules::{contest, test::HAZARD_DICE},
    tui::{
        Canvas,
        keys::{Action, Mode, Motion, Part, Shape, Stroke, Way},
        widgets::{TextField, footer::Hint},
    },
};

pub struct Builder {
    shape: Shape,
    /// The words before the roll.
    command: String,
    /// The acting side or the evader first.
    sides: Vec<Side>,
    active: usize,
    part: Part,
    evader: contest::Side,
    dv: u8,
    secret: bool,
    label: TextField,
    labelling: bool,
}

impl Builder {
    pub fn new(shape: Shape, cx: &Context) -> Self {
        let (campaign, selected) = (cx.campaign(), cx.board.cursors.selected);
        let mut sides = vec![Side::new(shape, selected, campaign)];
        sides.extend(
            matches!(shape, Shape::Contest | Shape::Pursuit | Shape::Haggle)
                .then(|| Side::new(shape, None, campaign)),
        );
        let label = campaign
            .pursuit
            .as_ref()
            .filter(|_| shape == Shape::Pursuit)
            .map(|it| TextField::new(&it.label))
            .unwrap_or_default();
        let command = if shape == Shape::Pursuit {
            "pursuit"
        } else {
            "roll"
        }
        .into();
        Self {
            shape,
            command,
            part: sides[0].first_part(),
            sides,
            active: 0,
            evader: contest::Side::Acting,
            dv: 0,
            secret: false,
            label,
            labelling: false,
        }
    }

    pub fn haggle(source: &str, cx: &Context) -> Self {
        Self {
            command: format!("haggle {}", quote(source)),
            ..Self::new(Shape::Haggle, cx)
        }
    }

    fn parts(&self, side: usize, campaign: &Campaign) -> Vec<Part> {
        let shared = [Part::Damage, Part::Secret].into_iter().filter(|part| {
            side == 0
                && (*part != Part::Damage || !matches!(self.shape, Shape::Pursuit | Shape::Haggle))
        });
        self.sides[side]
            .parts(campaign)
            .into_iter()
            .chain(shared)
            .collect()
    }

    fn request(&self) -> RollRequest {
        let approach = |side: usize| self.sides[side].approach();
        let kind = match (self.shape, &self.sides[0].who[..]) {
            (Shape::Contest | Shape::Haggle, _) => RollKind::Contest([approach(0), approach(1)]),
            (Shape::Pursuit, _) => RollKind::Pursuit([approach(0), approach(1)], self.evader),
            (_, who @ [_, _, ..]) => RollKind::Group(who.into(), approach(0)),
            _ => RollKind::Test(approach(0)),
        };
        RollRequest {
            roll: Roll {
                kind,
                label: self.label.text().trim().into(),
                dv: Some(self.dv).filter(|dv| *dv > 0),
            },
            secret: self.secret,
        }
    }

    fn change(&mut self, part: Part, way: Way, campaign: &Campaign) {
        match part {
            Part::Damage => self.dv = self.dv.saturating_add_signed(way.sign()).min(99),
            Part::Secret => self.secret ^= true,
            _ => self.sides[self.active].change(part, way, campaign),
        }
    }

    /// A digit picks from a list and moves on, so a Test from the sheet is two digits and Enter.
    fn pick(&mut self, digit: u8, campaign: &Campaign) {
        if self.part == Part::Damage {
            self.dv = digit;
        } else if self.sides[self.active].pick(self.part, digit, campaign) {
            self.part = match self.part {
                Part::Who => self.sides[self.active].first_part(),
                Part::Attribute if self.parts(self.active, campaign).contains(&Part::Skill) => {
                    Part::Skill
                }
                _ if self.active + 1 < self.sides.len() => return self.turn_to(self.active + 1),
                _ => Part::Modifier,
            };
        }
    }

    fn turn_to(&mut self, side: usize) {
        (self.active, self.part) = (side, self.sides[side].first_part());
    }

    fn table_dice(&self, campaign: &Campaign) -> Result<TableDice> {
        let RollRequest { roll, secret } = self.request();
        let approaches: Vec<_> = self.sides.iter().flat_map(Side::each).collect();
        let built = approaches
            .iter()
            .map(|it| it.build(campaign))
            .collect::<Result<Vec<_>>>()?;
        let rolled: Vec<_> = (0..built.len())
            .filter(|at| built[*at].pool.dice > 0)
            .collect();
        if rolled.is_empty() {
            return refuse(
                "the pool is nullified, so no dice are rolled",
                "add dice, or roll it as it is",
            );
        }
        let name = |at: usize| {
            approaches[at]
                .who
                .map_or_else(|| self.role(at).into(), |id| campaign.name(id).to_owned())
        };
        let pools: Vec<_> = rolled
            .iter()
            .map(|at| (name(*at), built[*at].pool))
            .collect();
        let (campaign, command) = (campaign.clone(), self.command.clone());
        let write = move |typed: Vec<Option<TypedDice>>| {
            let mut request = RollRequest {
                roll: roll.clone(),
                secret,
            };
            match &mut request.roll.kind {
                RollKind::Contest(sides) | RollKind::Pursuit(sides, _) => {
                    rolled.iter().zip(typed).for_each(|(at, typed)| {
                        sides[*at] = Approach {
                            typed,
                            ..sides[*at].clone()
                        }
                    });
                    request.after(&command, &campaign)
                }
                _ => {
                    request.after(&command, &campaign)
                        + &TypedDice::joined(&typed, HAZARD_DICE)
                            .map(|typed| format!(" {}", write_typed(&typed)))
                            .unwrap_or_default()
                }
            }
        };
        Ok(TableDice::new(
            "Dice rolled at the table".into(),
            pools.into_iter(),
            Box::new(write),
        ))
    }

    fn role(&self, side: usize) -> &'static str {
        let acting = (side == 0) == (self.evader == contest::Side::Acting);
        match (self.shape, side, acting) {
            (Shape::Haggle, 0, _) => "The party",
            (Shape::Haggle, ..) => "The seller",
            (Shape::Contest, 0, _) => "Acting",
            (Shape::Contest, ..) => "Opposing",
            (Shape::Pursuit, 0, true) => "Evader, acting",
            (Shape::Pursuit, 0, false) => "Evader",
            (Shape::Pursuit, _, true) => "Pursuer, acting",
            (Shape::Pursuit, ..) => "Pursuer",
            _ => "Pool",
        }
    }
}

impl Overlay for Builder {
    fn mode(&self) -> Mode {
        if self.labelling {
            Mode::Typing
        } else {
            Mode::Builder
        }
    }

    fn hints(&self) -> &[Hint] {
        const ROLL: Hint = (&[Action::Accept], "roll");
        match self.sides.len() {
            _ if self.labelling => &[(&[Action::Accept], "done"), CANCEL],
            1 => &[ROLL, (SIDEWAYS, "change"), (STEPS, "dice"), CANCEL],
            _ if self.shape == Shape::Pursuit => &[
                ROLL,
                (&[Action::Tab(Way::On)], "other side"),
                (&[Action::Swap], "swap"),
                (&[Action::Run("pursuit end")], "end"),
            ],
            _ => &[
                ROLL,
                (&[Action::Tab(Way::On)], "other side"),
                (&[Action::Swap], "swap"),
                (SIDEWAYS, "change"),
            ],
        }
    }

    fn press(&mut self, action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply> {
        let campaign = cx.campaign();
        match action {
            Action::Accept | Action::Tab(_) if self.labelling => self.labelling = false,
            _ if self.labelling => drop(self.label.edit(stroke)),
            Action::Accept => return Ok(Reply::Run(self.request().after(&self.command, campaign))),
            Action::TableDice => return self.table_dice(campaign).map(Reply::open),
            Action::Label => self.labelling = true,
            Action::Tab(way) => self.turn_to(way.round(self.active, self.sides.len())),
            Action::Swap if self.shape == Shape::Pursuit => {
                self.evader = contest::Side::ALL[1 - self.evader as usize]
            }
            Action::Run(line) if self.shape == Shape::Pursuit => {
                return Ok(Reply::Run(line.into()));
            }
            Action::Swap if self.shape == Shape::Haggle => {}
            Action::Swap => {
                self.sides.reverse();
                self.active = self.sides.len() - 1 - self.active;
            }
            Action::Step(way) => self.change(Part::Modifier, way, campaign),
            Action::Toggle(Part::Who) if self.part != Part::Who => self.part = Part::Who,
            Action::Toggle(Part::Ingenuity) if self.sides[self.active].approach.ingenuity > 0 => {
                self.sides[self.active].approach.ingenuity = 0
            }
            Action::Toggle(part) => self.change(part, Way::On, campaign),
            Action::Move(Motion::Column(way)) => self.change(self.part, way, campaign),
            Action::Move(motion) => {
                let parts = self.parts(self.active, campaign);
                self.part = parts[motion.along(
                    parts.iter().position(|it| *it == self.part).unwrap_or(0),
                    parts.len(),
                )];
            }
            _ => stroke
                .digit()
                .into_iter()
                .for_each(|digit| self.pick(digit, campaign)),
        }
        if !self.parts(self.active, campaign).contains(&self.part) {
            self.part = Part::Modifier;
        }
        Ok(Reply::Stay)
    }

    fn back(&mut self) -> Reply {
        if std::mem::take(&mut self.labelling) {
            Reply::Stay
        } else {
            Reply::Close
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        view::draw(self, canvas, area, cx);
    }
}
