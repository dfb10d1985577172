//! Rolls an expression.

use std::fmt;

use super::{
    Dice,
    expr::{Die, Expr, Keep, MAX_EXPLOSIONS, Term},
};
use crate::refusal::Result;

#[derive(Clone, Debug, PartialEq)]
pub struct Rolled {
    pub total: i64,
    pub faces: Vec<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Kept(u32),
    Exploded(u32),
    Dropped(u32),
}

impl Face {
    pub fn value(self) -> u32 {
        let (Self::Kept(value) | Self::Exploded(value) | Self::Dropped(value)) = self;
        value
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kept(value) => write!(f, "{value}"),
            Self::Exploded(value) => write!(f, "{value}!"),
            Self::Dropped(value) => write!(f, "({value})"),
        }
    }
}

impl Expr {
    pub fn roll(&self, dice: &mut Dice) -> Result<Rolled> {
        let mut faces = Vec::new();
        Ok(Rolled {
            total: self.total(dice, &mut faces)?,
            faces,
        })
    }

    fn total(&self, dice: &mut Dice, faces: &mut Vec<Face>) -> Result<i64> {
        Ok(match self {
            Self::Number(n) => *n,
            Self::Dice(term) => term.roll(dice, faces)?,
            Self::Negative(inner) => -inner.total(dice, faces)?,
            Self::Brackets(inner) => inner.total(dice, faces)?,
            Self::Binary(left, operator, right) => {
                operator.apply(left.total(dice, faces)?, right.total(dice, faces)?)
            }
        })
    }
}

impl Term {
    fn roll(&self, dice: &mut Dice, faces: &mut Vec<Face>) -> Result<i64> {
        let mut thrown = Vec::new();
        for _ in 0..self.dice {
            let start = faces.len();
            let (value, score) = self.roll_one(dice, faces)?;
            thrown.push((value, score, start..faces.len()));
        }
        thrown.sort_by_key(|(value, ..)| {
            if let Some(Keep::Lowest(_)) = self.keep {
                *value
            } else {
                -value
            }
        });
        let (kept, dropped) = thrown.split_at(self.kept() as usize);
        for at in dropped.iter().flat_map(|(.., places)| places.clone()) {
            faces[at] = Face::Dropped(faces[at].value());
        }
        Ok(kept.iter().map(|(_, score, _)| score).sum())
    }

    /// One die with its explosions: the value that ranks it, and what it scores.
    fn roll_one(&self, dice: &mut Dice, faces: &mut Vec<Face>) -> Result<(i64, i64)> {
        let (sides, explosions) = match self.die {
            Die::Plain(sides) => (sides, 0),
            Die::Exploding(sides) => (sides, MAX_EXPLOSIONS),
            Die::D66 => {
                let (tens, units) = (dice.roll(6, self)?, dice.roll(6, self)?);
                faces.extend([Face::Kept(tens), Face::Kept(units)]);
                return Ok(((tens * 10 + units).into(), self.score(tens * 10 + units)));
            }
        };
        let (mut value, mut score) = (0, 0);
        for left in (0..=explosions).rev() {
            let face = dice.roll(sides, self)?;
            value += i64::from(face);
            score += self.score(face);
            if face < sides || left == 0 {
                faces.push(Face::Kept(face));
                break;
            }
            faces.push(Face::Exploded(face));
        }
        Ok((value, score))
    }
}
