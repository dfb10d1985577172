//! The syntax tree that rolling and odds both read, and how it is read back to the GM.

use std::fmt;

/// A die stops exploding after this many extra rolls.
pub const MAX_EXPLOSIONS: u32 = 60;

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

impl Operator {
    /// Division rounds down. The parser has already refused overflow and a divisor of zero.
    pub fn apply(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Add => a.saturating_add(b),
            Self::Subtract => a.saturating_sub(b),
            Self::Multiply => a.saturating_mul(b),
            Self::Divide => (a * b.signum()).checked_div_euclid(b.abs()).unwrap_or(0),
        }
    }
}

impl Term {
    /// What one face adds to the total.
    pub fn score(&self, face: u32) -> i64 {
        match self.target {
            None => face.into(),
            Some(Target::AtLeast(n)) => (face >= n).into(),
            Some(Target::AtMost(n)) => (face <= n).into(),
            Some(Target::Exactly(n)) => (face == n).into(),
        }
    }

    pub fn kept(&self) -> u32 {
        self.keep
            .map_or(self.dice, |(Keep::Highest(n) | Keep::Lowest(n))| n)
    }

    fn bounds(&self) -> (i64, i64) {
        let (low, high, rolls) = match self.die {
            Die::Plain(sides) => (1, sides, 1),
            Die::Exploding(sides) => (1, sides, MAX_EXPLOSIONS + 1),
            Die::D66 => (11, 66, 1),
        };
        let (low, high) = if self.target.is_some() {
            (0, 1)
        } else {
            (low, i64::from(high))
        };
        let kept = i64::from(self.kept());
        (kept * low, kept * high * i64::from(rolls))
    }
}

impl Expr {
    /// No result lies outside these.
    pub(super) fn bounds(&self) -> (i64, i64) {
        match self {
            Self::Number(n) => (*n, *n),
            Self::Dice(term) => term.bounds(),
            Self::Brackets(inner) => inner.bounds(),
            Self::Negative(inner) => {
                let (low, high) = inner.bounds();
                (-high, -low)
            }
            Self::Binary(left, operator, right) => {
                let ((a, b), (c, d)) = (left.bounds(), right.bounds());
                let corners = [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| operator.apply(x, y));
                corners
                    .iter()
                    .fold((i64::MAX, i64::MIN), |(low, high), &n| {
                        (low.min(n), high.max(n))
                    })
            }
        }
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(n) => write!(f, "{n}"),
            Self::Dice(term) => write!(f, "{term}"),
            Self::Negative(inner) => write!(f, "−{inner}"),
            Self::Brackets(inner) => write!(f, "({inner})"),
            Self::Binary(left, operator, right) => {
                write!(
                    f,
                    "{left} {} {right}",
                    ["+", "−", "×", "÷"][*operator as usize]
                )
            }
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.die {
            Die::Plain(sides) => write!(f, "{}d{sides}", self.dice)?,
            Die::Exploding(sides) => write!(f, "{}d{sides} exploding", self.dice)?,
            Die::D66 => write!(f, "{}d66 as tens and units", self.dice)?,
        }
        match self.keep {
            Some(Keep::Highest(n)) => write!(f, " keeping the highest {n}")?,
            Some(Keep::Lowest(n)) => write!(f, " keeping the lowest {n}")?,
            None => {}
        }
        match self.target {
            Some(Target::AtLeast(n)) => write!(f, " counting {n} or more"),
            Some(Target::AtMost(n)) => write!(f, " counting {n} or less"),
            Some(Target::Exactly(n)) => write!(f, " counting each {n}"),
            None => Ok(()),
        }
    }
}
