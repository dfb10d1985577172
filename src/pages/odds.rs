//! The exact odds of any roll, with a histogram.

use crate::{
    campaign::{
        Campaign,
        derived::pool::BuiltPool,
        roll::{Approach, Notation, RollKind},
    },
    dice::Distribution,
    pages::{Page, reference},
    refusal::Result,
    rules::{
        contest::{
            ContestOdds, Side, {self},
        },
        test::Pool,
    },
    wording::{minus, percent},
};

pub enum Odds {
    /// How it was read, and its results.
    Dice(String, Distribution),
    Test(BuiltPool),
    Group(Vec<(String, BuiltPool)>),
    Contest([BuiltPool; 2], ContestOdds),
}

impl Odds {
    pub fn of(roll: &RollKind, campaign: &Campaign) -> Result<Self> {
        let contest = |acting: &Approach, opposing: &Approach| {
            let sides = [acting.build(campaign)?, opposing.build(campaign)?];
            let odds = contest::odds(sides[0].pool, sides[1].pool);
            Ok(Self::Contest(sides, odds))
        };
        match roll {
            RollKind::Dice(Notation { expr, .. }) => Ok(Self::Dice(expr.to_string(), expr.odds()?)),
            RollKind::Test(approach) => approach.build(campaign).map(Self::Test),
            RollKind::Group(who, approach) => {
                let each = who.iter().map(|id| {
                    Ok((
                        campaign.name(*id).into(),
                        Approach {
                            who: Some(*id),
                            ..approach.clone()
                        }
                        .build(campaign)?,
                    ))
                });
                each.collect::<Result<_>>().map(Self::Group)
            }
            RollKind::Contest([first, second])
            | RollKind::Pursuit([first, second], Side::Acting) => contest(first, second),
            RollKind::Pursuit([first, second], Side::Opposing) => contest(second, first),
        }
    }

    /// The gist, in a line.
    pub fn summary(&self) -> String {
        match self {
            Self::Dice(_, spread) => {
                format!(
                    "mean {:.2}; 8 in 10 from {} to {}",
                    spread.mean(),
                    minus(spread.quantile(0.1)),
                    minus(spread.quantile(0.9))
                )
            }
            Self::Test(built) => format!(
                "{}; one more die {}",
                chances(built.pool),
                percent(
                    Pool {
                        dice: built.pool.dice + 1,
                        ..built.pool
                    }
                    .chance()
                )
            ),
            Self::Group(each) => {
                let chances = || each.iter().map(|(_, built)| built.pool.chance());
                format!(
                    "all pass {}, at least one {}",
                    percent(chances().product()),
                    percent(1.0 - chances().map(|it| 1.0 - it).product::<f64>())
                )
            }
            Self::Contest(_, odds) => format!(
                "acting {}, opposing {}, neither {}",
                percent(odds.acting),
                percent(odds.opposing),
                percent(odds.neither)
            ),
        }
    }

    /// What is rolled.
    pub fn title(&self) -> String {
        match self {
            Self::Dice(read, _) => read.clone(),
            Self::Test(built) => built.how(),
            Self::Group(each) => format!("A group Test for {}", each.len()),
            Self::Contest([acting, opposing], _) => {
                format!("{} against {}", acting.how(), opposing.how())
            }
        }
    }

    /// The histogram has at most `rows` bars.
    pub fn page(&self, rows: usize) -> Page {
        let mut page = Page::new(self.title());
        page.text(self.summary());
        match self {
            Self::Dice(_, spread) => histogram(&mut page, "Total", spread, rows),
            Self::Test(built) => histogram(&mut page, "Sixes", &built.pool.odds().successes, rows),
            Self::Contest(_, odds) => histogram(&mut page, "Lead", &odds.lead, rows),
            Self::Group(each) => page.table(
                ["Pass", "Mishap", "Who"],
                each.iter().map(|(name, it)| {
                    [
                        percent(it.pool.chance()),
                        percent(it.pool.odds().mishap),
                        format!("{name}: {}", it.how()),
                    ]
                }),
            ),
        }
        page
    }
}

pub fn success_table() -> Page {
    let mut page = Page::new("Success by pool size");
    reference::success_table(&mut page);
    page
}

pub fn chances(pool: Pool) -> String {
    let odds = pool.odds();
    format!(
        "pass {}, Mishap {}",
        percent(odds.success),
        percent(odds.mishap)
    )
}

/// Leaves out tails of under one in two thousand, and gathers the rest into equal bins.
fn histogram(page: &mut Page, noun: &str, spread: &Distribution, rows: usize) {
    let (low, high) = (spread.quantile(0.0005), spread.quantile(0.9995));
    let width = (high - low) / rows.max(1) as i64 + 1;
    let bins = (low..=high)
        .step_by(width as usize)
        .map(|from| (from, spread.chance(|n| (from..from + width).contains(&n))));
    let bins: Vec<_> = bins.filter(|(_, chance)| *chance > 0.0).collect();
    let top = bins.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
    let row = |(from, chance): &(i64, f64)| {
        let label = if width == 1 {
            minus(*from)
        } else {
            format!("{} to {}", minus(*from), minus(from + width - 1))
        };
        [
            label,
            percent(*chance),
            percent(spread.chance(|n| n >= *from).min(1.0)),
            "▇".repeat((chance / top * 16.0).round() as usize),
        ]
    };
    page.table([noun, "Chance", "Or more", ""], bins.iter().map(row));
}
