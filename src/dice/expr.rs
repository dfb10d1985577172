//! The syntax tree that rolling and odds both read, and how it is read back to the GM.

use std::fmt;

use crate::refusal::{Result, refuse};

/// A die stops exploding after this many extra rolls.
const MAX_EXPLOSIONS: u32 = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i64),
    Dice(Term),
    Negative(Box<Expr>),
    Brackets(Box<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// Some dice of one kind, such as `4d6kh3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub dice: u32,
    pub die: Die,
    pub keep: Option<Keep>,
    pub target: Option<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Die {
    Plain(u32),
    /// Its top face is rolled again and added.
    Exploding(u32),
    /// Two d6, read as tens and units.
    D66,
    /// −1, 0 or +1.
    Fudge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keep {
    Highest(u32),
    Lowest(u32),
}

/// Counts the faces that meet it, in place of adding them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    AtLeast(u32),
    AtMost(u32),
    Exactly(u32),
}

/// No result lies outside these.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: i64,
    pub high: i64,
}

impl Bounds {
    /// The extremes of a result come from the extremes of its operands.
    fn combined(self, operator: Operator, other: Self) -> Self {
        let mut low = i64::MAX;
        let mut high = i64::MIN;
        for left in [self.low, self.high] {
            for right in [other.low, other.high] {
                let result = operator.apply(left, right);
                low = low.min(result);
                high = high.max(result);
            }
        }
        Self { low, high }
    }
}

impl Die {
    /// How many extra rolls one die can make.
    pub fn max_explosions(self) -> u32 {
        match self {
            Self::Exploding(_) => MAX_EXPLOSIONS,
            Self::Plain(_) | Self::D66 | Self::Fudge => 0,
        }
    }
}

impl Target {
    fn is_met_by(self, face: u32) -> bool {
        match self {
            Self::AtLeast(target) => face >= target,
            Self::AtMost(target) => face <= target,
            Self::Exactly(target) => face == target,
        }
    }
}

impl Operator {
    /// Division rounds down. The parser has already refused overflow and a divisor of zero.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => {
                // Euclidean division rounds down only if the divisor is positive.
                let dividend = left * right.signum();
                dividend.checked_div_euclid(right.abs()).unwrap_or(0)
            }
        }
    }

    fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "−",
            Self::Multiply => "×",
            Self::Divide => "÷",
        }
    }
}

impl Term {
    /// What one face adds to the total.
    pub fn score(&self, face: u32) -> i64 {
        match self.target {
            None => face.into(),
            Some(target) if target.is_met_by(face) => 1,
            Some(_) => 0,
        }
    }

    pub fn kept(&self) -> u32 {
        match self.keep {
            Some(Keep::Highest(kept) | Keep::Lowest(kept)) => kept,
            None => self.dice,
        }
    }

    /// Of what one roll of one die scores.
    fn score_bounds(&self) -> Bounds {
        if self.target.is_some() {
            return Bounds { low: 0, high: 1 };
        }
        match self.die {
            Die::Plain(sides) | Die::Exploding(sides) => Bounds {
                low: 1,
                high: sides.into(),
            },
            Die::Fudge => Bounds { low: -1, high: 1 },
            Die::D66 => Bounds { low: 11, high: 66 },
        }
    }

    fn check_count_can_vary(&self) -> Result<()> {
        let Some(target) = self.target else {
            return Ok(());
        };
        let summed = Self {
            target: None,
            ..*self
        };
        let Bounds { low, high } = summed.score_bounds();
        let can_vary = match target {
            Target::AtLeast(face) => (low + 1..=high).contains(&face.into()),
            Target::AtMost(face) => (low..high).contains(&face.into()),
            Target::Exactly(face) => (low..=high).contains(&face.into()),
        };
        if can_vary {
            return Ok(());
        }
        refuse(
            format!("{self} counts dice, not their total, and so cannot vary"),
            format!("write `roll {}d{high}` and compare the total", self.dice),
        )
    }

    fn bounds(&self) -> Bounds {
        let score = self.score_bounds();
        let kept = i64::from(self.kept());
        let most_rolls = i64::from(self.die.max_explosions() + 1);
        Bounds {
            low: kept * score.low,
            high: kept * score.high * most_rolls,
        }
    }
}

impl Expr {
    /// Refuses `2d6>=7`, whose writer meant the total. It is no part of parsing, as saves hold such rolls.
    pub fn check_counts_can_vary(&self) -> Result<()> {
        match self {
            Self::Number(_) => Ok(()),
            Self::Dice(term) => term.check_count_can_vary(),
            Self::Negative(inner) | Self::Brackets(inner) => inner.check_counts_can_vary(),
            Self::Binary(left, _, right) => {
                left.check_counts_can_vary()?;
                right.check_counts_can_vary()
            }
        }
    }

    pub(super) fn bounds(&self) -> Bounds {
        match self {
            Self::Number(number) => Bounds {
                low: *number,
                high: *number,
            },
            Self::Dice(term) => term.bounds(),
            Self::Brackets(inner) => inner.bounds(),
            Self::Negative(inner) => {
                let Bounds { low, high } = inner.bounds();
                Bounds {
                    low: -high,
                    high: -low,
                }
            }
            Self::Binary(left, operator, right) => {
                left.bounds().combined(*operator, right.bounds())
            }
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Dice(term) => write!(f, "{term}"),
            Self::Negative(inner) => write!(f, "−{inner}"),
            Self::Brackets(inner) => write!(f, "({inner})"),
            Self::Binary(left, operator, right) => {
                write!(f, "{left} {} {right}", operator.sign())
            }
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.die {
            Die::Plain(sides) => write!(f, "{}d{sides}", self.dice)?,
            Die::Exploding(sides) => write!(f, "{}d{sides} exploding", self.dice)?,
            Die::Fudge => write!(f, "{}dF", self.dice)?,
            Die::D66 => write!(f, "{}d66 as tens and units", self.dice)?,
        }
        match self.keep {
            Some(Keep::Highest(kept)) => write!(f, " keeping the highest {kept}")?,
            Some(Keep::Lowest(kept)) => write!(f, " keeping the lowest {kept}")?,
            None => {}
        }
        match self.target {
            Some(Target::AtLeast(face)) => write!(f, " counting {face} or more"),
            Some(Target::AtMost(face)) => write!(f, " counting {face} or less"),
            Some(Target::Exactly(face)) => write!(f, " counting each {face}"),
            None => Ok(()),
        }
    }
}
