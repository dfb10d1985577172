//! Rolls an expression.

use std::{cmp::Reverse, fmt, ops::Range};

use super::{
    Dice,
    expr::{Die, Expr, Keep, Term},
};
use crate::{
    refusal::Result,
    wording::{join, minus},
};

/// The most faces that are listed.
const FACES_SHOWN: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Rolled {
    pub total: i64,
    pub faces: Vec<Face>,
}

impl Rolled {
    /// `2d6 = 7  [3 4]`.
    pub fn told(&self, expr: &Expr) -> String {
        let mut faces = join(self.faces.iter().take(FACES_SHOWN), " ");
        if self.faces.len() > FACES_SHOWN {
            faces += " …";
        }
        format!("{expr} = {}  [{faces}]", minus(self.total))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    /// 1, 2 or 3, for minus, blank or plus.
    Fudge(u32),
    Kept(u32),
    Exploded(u32),
    Dropped(u32),
}

impl Face {
    pub fn value(self) -> u32 {
        let (Self::Fudge(value) | Self::Kept(value) | Self::Exploded(value) | Self::Dropped(value)) =
            self;
        value
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fudge(1) => f.write_str("−"),
            Self::Fudge(2) => f.write_str("0"),
            Self::Fudge(_) => f.write_str("+"),
            Self::Kept(value) => write!(f, "{value}"),
            Self::Exploded(value) => write!(f, "{value}!"),
            Self::Dropped(value) => write!(f, "({value})"),
        }
    }
}

impl Expr {
    pub fn roll(&self, dice: &mut Dice) -> Result<Rolled> {
        let mut faces = Vec::new();
        let total = self.total(dice, &mut faces)?;
        Ok(Rolled { total, faces })
    }

    fn total(&self, dice: &mut Dice, faces: &mut Vec<Face>) -> Result<i64> {
        Ok(match self {
            Self::Number(number) => *number,
            Self::Dice(term) => term.roll(dice, faces)?,
            Self::Negative(inner) => -inner.total(dice, faces)?,
            Self::Brackets(inner) => inner.total(dice, faces)?,
            Self::Binary(left, operator, right) => {
                operator.apply(left.total(dice, faces)?, right.total(dice, faces)?)
            }
        })
    }
}

/// One die of a term, with its explosions.
struct RolledDie {
    /// What ranks it, when only some dice are kept.
    value: u32,
    score: i64,
    /// Where its faces stand among those of the whole roll.
    places: Range<usize>,
}

impl Term {
    fn roll(&self, dice: &mut Dice, faces: &mut Vec<Face>) -> Result<i64> {
        let mut rolled = Vec::new();
        for _ in 0..self.dice {
            let die = match self.die {
                Die::Plain(sides) | Die::Exploding(sides) => self.roll_die(sides, dice, faces)?,
                Die::Fudge => self.roll_fudge(dice, faces)?,
                Die::D66 => self.roll_d66(dice, faces)?,
            };
            rolled.push(die);
        }

        match self.keep {
            Some(Keep::Lowest(_)) => rolled.sort_by_key(|die| die.value),
            Some(Keep::Highest(_)) => rolled.sort_by_key(|die| Reverse(die.value)),
            None => {}
        }
        let (kept, dropped) = rolled.split_at(self.kept() as usize);
        for die in dropped {
            for face in &mut faces[die.places.clone()] {
                *face = Face::Dropped(face.value());
            }
        }
        Ok(kept.iter().map(|die| die.score).sum())
    }

    fn roll_die(&self, sides: u32, dice: &mut Dice, faces: &mut Vec<Face>) -> Result<RolledDie> {
        let start = faces.len();
        let mut value = 0;
        let mut score = 0;
        for explosions_left in (0..=self.die.max_explosions()).rev() {
            let face = dice.roll(sides, self)?;
            value += face;
            score += self.score(face);
            if face < sides || explosions_left == 0 {
                faces.push(Face::Kept(face));
                break;
            }
            faces.push(Face::Exploded(face));
        }
        Ok(RolledDie {
            value,
            score,
            places: start..faces.len(),
        })
    }

    fn roll_fudge(&self, dice: &mut Dice, faces: &mut Vec<Face>) -> Result<RolledDie> {
        let value = dice.roll(3, self)?;
        faces.push(Face::Fudge(value));
        Ok(RolledDie {
            value,
            score: i64::from(value) - 2,
            places: faces.len() - 1..faces.len(),
        })
    }

    fn roll_d66(&self, dice: &mut Dice, faces: &mut Vec<Face>) -> Result<RolledDie> {
        let start = faces.len();
        let tens = dice.roll(6, self)?;
        let units = dice.roll(6, self)?;
        faces.extend([Face::Kept(tens), Face::Kept(units)]);
        let value = tens * 10 + units;
        Ok(RolledDie {
            value,
            score: self.score(value),
            places: start..faces.len(),
        })
    }
}
