//! The exact distribution of an expression.
//!
//! Each step is priced before it runs, so a sum that would take seconds is refused, not begun.

use super::{
    distribution::{Distribution, add_scaled, binomial},
    expr::{Die, Expr, Keep, Operator, Term},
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
            Self::Number(number) => Ok(Distribution::certain(*number)),
            Self::Dice(term) => term.odds(budget),
            Self::Negative(inner) => Ok(inner.odds_within(budget)?.map(|value| -value)),
            Self::Brackets(inner) => inner.odds_within(budget),
            Self::Binary(left, operator, right) => {
                let left = left.odds_within(budget)?;
                let right = right.odds_within(budget)?;
                combine(&left, *operator, &right, budget)
            }
        }
    }
}

/// A sum or a difference can be worked out in two ways, and takes the cheaper.
fn combine(
    left: &Distribution,
    operator: Operator,
    right: &Distribution,
    budget: &mut Budget,
) -> Result<Distribution> {
    let outcomes = left.outcomes().len() as f64;
    let paired_work = outcomes * right.outcomes().len() as f64 * OUTCOME_WORK;
    let dense_work =
        outcomes * right.span() as f64 + (left.span() + right.span()) as f64 * OUTCOME_WORK;
    match operator {
        Operator::Add if dense_work < paired_work => {
            budget.spend(dense_work)?;
            Ok(left.plus(right))
        }
        Operator::Subtract if dense_work < paired_work => {
            budget.spend(dense_work)?;
            Ok(left.plus(&right.map(|value| -value)))
        }
        _ => {
            budget.spend(paired_work)?;
            Ok(every_pair(left, operator, right))
        }
    }
}

fn every_pair(left: &Distribution, operator: Operator, right: &Distribution) -> Distribution {
    let mut outcomes = Vec::with_capacity(left.outcomes().len() * right.outcomes().len());
    for &(left_value, left_chance) in left.outcomes() {
        for &(right_value, right_chance) in right.outcomes() {
            let value = operator.apply(left_value, right_value);
            outcomes.push((value, left_chance * right_chance));
        }
    }
    outcomes.into_iter().collect()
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
            let one_die = falls.iter().map(|fall| (fall.score, fall.chance)).collect();
            return sum_of(self.dice, &one_die, budget);
        }
        if let Some(Keep::Highest(_)) = self.keep {
            falls.reverse();
        }
        sum_of_first(self.kept() as usize, self.dice as usize, &falls, budget)
    }

    /// In rising order of the value that ranks the die.
    fn falls(&self, budget: &mut Budget) -> Result<Vec<Fall>> {
        let sides = match self.die {
            Die::Plain(sides) | Die::Exploding(sides) => sides,
            Die::Fudge => {
                return Ok((-1..=1)
                    .map(|score| Fall {
                        score,
                        chance: 1.0 / 3.0,
                    })
                    .collect());
            }
            Die::D66 => return Ok(self.d66_falls()),
        };
        let mut falls = Vec::new();
        // What the top faces rolled so far have scored.
        let mut banked = 0;
        let mut chance = 1.0;
        for explosions_left in (0..=self.die.max_explosions()).rev() {
            budget.spend(f64::from(sides) * OUTCOME_WORK)?;
            chance /= f64::from(sides);
            for face in 1..sides {
                let score = banked + self.score(face);
                falls.push(Fall { score, chance });
            }

            banked += self.score(sides);
            if explosions_left == 0 || chance < NEGLIGIBLE {
                falls.push(Fall {
                    score: banked,
                    chance,
                });
                break;
            }
        }
        Ok(falls)
    }

    fn d66_falls(&self) -> Vec<Fall> {
        let mut falls = Vec::new();
        for tens in 1..=6 {
            for units in 1..=6 {
                falls.push(Fall {
                    score: self.score(tens * 10 + units),
                    chance: 1.0 / 36.0,
                });
            }
        }
        falls
    }
}

/// The sum of `dice` copies of `one`, by repeated doubling.
fn sum_of(dice: u32, one: &Distribution, budget: &mut Budget) -> Result<Distribution> {
    let span = f64::from(dice) * (one.span() - 1) as f64;
    if dice > 1 {
        budget.spend(span * span / 3.0 + span * OUTCOME_WORK)?;
    }
    let mut sum = Distribution::certain(0);
    let binary_digits = u32::BITS - dice.leading_zeros();
    for bit in (0..binary_digits).rev() {
        sum = sum.plus(&sum);
        if (dice >> bit) & 1 == 1 {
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
    let top_score = falls.iter().map(|fall| fall.score).max().unwrap_or(0) as usize;
    let possible_totals = kept * top_score + 1;
    let work_per_row =
        kept as f64 * possible_totals as f64 / 6.0 + possible_totals as f64 + dice as f64 * 20.0;
    budget.spend(falls.len() as f64 * kept as f64 * work_per_row)?;
    if kept == 0 {
        return Ok(Distribution::certain(0));
    }

    let mut open = empty_rows(kept, top_score);
    open[0][0] = 1.0;
    let mut done = vec![0.0; possible_totals];
    for (fall, chance_from_here) in falls.iter().zip(chances_from_each(falls)) {
        let score = fall.score as usize;
        let mut next = empty_rows(kept, top_score);
        for (placed, totals) in open.iter().enumerate() {
            // The chance of each number of the other dice falling this way.
            let counts = binomial(dice - placed, fall.chance / chance_from_here);
            let wanted = kept - placed;
            let (too_few, enough) = counts.split_at(wanted);
            for (more, chance) in too_few.iter().enumerate() {
                add_scaled(&mut next[placed + more][more * score..], totals, *chance);
            }
            add_scaled(&mut done[wanted * score..], totals, enough.iter().sum());
        }
        open = next;
    }
    Ok(Distribution::from_dense(0, done))
}

/// A row for each number of dice below `kept`, with a place for each total that they can score.
fn empty_rows(kept: usize, top_score: usize) -> Vec<Vec<f64>> {
    (0..kept)
        .map(|placed| vec![0.0; placed * top_score + 1])
        .collect()
}

/// For each fall, the chance of it or any later one.
fn chances_from_each(falls: &[Fall]) -> Vec<f64> {
    let mut chances = vec![0.0; falls.len()];
    let mut total = 0.0;
    for (index, fall) in falls.iter().enumerate().rev() {
        total += fall.chance;
        chances[index] = total;
    }
    chances
}
