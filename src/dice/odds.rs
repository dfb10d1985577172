//! The exact distribution of an expression.
//!
//! Each step is priced before it runs, so a sum that would take seconds is refused, not begun.

use super::{
    distribution::{Distribution, add_scaled, binomial},
    expr::{Die, Expr, Keep, MAX_EXPLOSIONS, Operator, Term},
};
use crate::refusal::{Result, refuse};

/// In multiply-and-adds.
const MAX_WORK: f64 = 6e8;
/// What one stored and sorted outcome costs, in the same unit.
const OUTCOME_WORK: f64 = 200.0;
/// An explosion less likely than this cannot show in an `f64` total.
const NEGLIGIBLE: f64 = 1e-18;

struct Budget(f64);

impl Budget {
    fn spend(&mut self, work: f64) -> Result<()> {
        self.0 -= work;
        if self.0 < 0.0 {
            return refuse(
                "there are too many outcomes to work out exactly",
                "use fewer or smaller dice",
            );
        }
        Ok(())
    }
}

impl Expr {
    pub fn odds(&self) -> Result<Distribution> {
        self.odds_within(&mut Budget(MAX_WORK))
    }

    fn odds_within(&self, budget: &mut Budget) -> Result<Distribution> {
        match self {
            Self::Number(n) => Ok(Distribution::certain(*n)),
            Self::Dice(term) => term.odds(budget),
            Self::Negative(inner) => Ok(inner.odds_within(budget)?.map(|value| -value)),
            Self::Brackets(inner) => inner.odds_within(budget),
            Self::Binary(left, operator, right) => combine(
                &left.odds_within(budget)?,
                *operator,
                &right.odds_within(budget)?,
                budget,
            ),
        }
    }
}

fn combine(
    a: &Distribution,
    operator: Operator,
    b: &Distribution,
    budget: &mut Budget,
) -> Result<Distribution> {
    let outcomes = a.outcomes().len() as f64;
    let paired = outcomes * b.outcomes().len() as f64 * OUTCOME_WORK;
    let dense = outcomes * b.span() as f64 + (a.span() + b.span()) as f64 * OUTCOME_WORK;
    match operator {
        Operator::Add if dense < paired => budget.spend(dense).map(|()| a.plus(b)),
        Operator::Subtract if dense < paired => {
            budget.spend(dense).map(|()| a.plus(&b.map(|value| -value)))
        }
        _ => {
            budget.spend(paired)?;
            let with = |&(x, p): &(i64, f64)| {
                b.outcomes()
                    .iter()
                    .map(move |&(y, q)| (operator.apply(x, y), p * q))
            };
            Ok(a.outcomes().iter().flat_map(with).collect())
        }
    }
}

/// One way that a die can fall.
struct Fall {
    score: i64,
    chance: f64,
}

impl Term {
    fn odds(&self, budget: &mut Budget) -> Result<Distribution> {
        let mut falls = self.falls(budget)?;
        if self.kept() == self.dice {
            return sum_of(
                self.dice,
                &falls.iter().map(|fall| (fall.score, fall.chance)).collect(),
                budget,
            );
        }
        if let Some(Keep::Highest(_)) = self.keep {
            falls.reverse();
        }
        sum_of_first(self.kept() as usize, self.dice as usize, &falls, budget)
    }

    /// In rising order of the value that ranks the die.
    fn falls(&self, budget: &mut Budget) -> Result<Vec<Fall>> {
        let (sides, explosions) = match self.die {
            Die::Plain(sides) => (sides, 0),
            Die::Exploding(sides) => (sides, MAX_EXPLOSIONS),
            Die::D66 => {
                let fall = |n: u32| Fall {
                    score: self.score(n / 6 * 10 + n % 6 + 11),
                    chance: 1.0 / 36.0,
                };
                return Ok((0..36).map(fall).collect());
            }
        };
        let (mut falls, mut banked, mut chance) = (Vec::new(), 0, 1.0);
        for left in (0..=explosions).rev() {
            budget.spend(f64::from(sides) * OUTCOME_WORK)?;
            chance /= f64::from(sides);
            let last = left == 0 || chance < NEGLIGIBLE;
            let faces = 1..sides + u32::from(last);
            falls.extend(faces.map(|face| Fall {
                score: banked + self.score(face),
                chance,
            }));
            if last {
                break;
            }
            banked += self.score(sides);
        }
        Ok(falls)
    }
}

/// The sum of `dice` copies of `one`, by repeated doubling.
fn sum_of(dice: u32, one: &Distribution, budget: &mut Budget) -> Result<Distribution> {
    let span = f64::from(dice) * (one.span() - 1) as f64;
    if dice > 1 {
        budget.spend(span * span / 3.0 + span * OUTCOME_WORK)?;
    }
    let mut sum = Distribution::certain(0);
    for bit in (0..u32::BITS - dice.leading_zeros()).rev() {
        sum = sum.plus(&sum);
        if dice >> bit & 1 == 1 {
            sum = sum.plus(one);
        }
    }
    Ok(sum)
}

/// The total score of the `kept` dice that come first in the order of `falls`.
///
/// It deals out the falls in turn. `open[n]` holds the totals where `n` dice have been placed.
fn sum_of_first(
    kept: usize,
    dice: usize,
    falls: &[Fall],
    budget: &mut Budget,
) -> Result<Distribution> {
    let top = falls.iter().map(|fall| fall.score).max().unwrap_or(0) as usize;
    let (k, size) = (kept as f64, kept * top + 1);
    budget.spend(
        falls.len() as f64 * k * (k * size as f64 / 6.0 + size as f64 + dice as f64 * 20.0),
    )?;
    if kept == 0 {
        return Ok(Distribution::certain(0));
    }
    let mut remaining = vec![0.0; falls.len() + 1];
    for at in (0..falls.len()).rev() {
        remaining[at] = remaining[at + 1] + falls[at].chance;
    }
    let empty = || {
        (0..kept)
            .map(|placed| vec![0.0; placed * top + 1])
            .collect::<Vec<_>>()
    };
    let (mut open, mut done) = (empty(), vec![0.0; size]);
    open[0][0] = 1.0;
    for (fall, remaining) in falls.iter().zip(remaining) {
        let (mut next, score) = (empty(), fall.score as usize);
        for (placed, totals) in open.iter().enumerate() {
            let counts = binomial(dice - placed, fall.chance / remaining);
            let (short, enough) = counts.split_at(kept - placed);
            for (more, chance) in short.iter().enumerate() {
                add_scaled(&mut next[placed + more][more * score..], totals, *chance);
            }
            add_scaled(
                &mut done[short.len() * score..],
                totals,
                enough.iter().sum(),
            );
        }
        open = next;
    }
    Ok(Distribution::from_dense(0, done))
}
