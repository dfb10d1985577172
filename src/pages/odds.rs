//! The exact odds of any roll, with a histogram.

use crate::{
    campaign::{
        Campaign, CharacterId,
        derived::pool::BuiltPool,
        roll::{Approach, Notation, RollKind},
    },
    dice::Distribution,
    pages::{Page, reference},
    refusal::Result,
    rules::{
        contest::{self, ContestOdds, Side},
        test::Pool,
    },
    wording::{minus, percent},
};

pub enum Odds {
    /// How it was read, and its results.
    Dice(String, Distribution),
    Test(BuiltPool),
    /// Each member's name and pool.
    Group(Vec<(String, BuiltPool)>),
    Contest([BuiltPool; 2], ContestOdds),
}

impl Odds {
    pub fn of(roll: &RollKind, campaign: &Campaign) -> Result<Self> {
        match roll {
            RollKind::Dice(Notation { expr, .. }) => Ok(Self::Dice(expr.to_string(), expr.odds()?)),
            RollKind::Test(approach) => Ok(Self::Test(approach.build(campaign)?)),
            RollKind::Group(members, approach) => Self::of_group(members, approach, campaign),
            RollKind::Contest([acting, opposing])
            | RollKind::Pursuit([acting, opposing], Side::Acting)
            | RollKind::Pursuit([opposing, acting], Side::Opposing) => {
                Self::of_contest(acting, opposing, campaign)
            }
        }
    }

    fn of_group(members: &[CharacterId], approach: &Approach, campaign: &Campaign) -> Result<Self> {
        let mut pools = Vec::new();
        for &id in members {
            let own = Approach {
                who: Some(id),
                ..approach.clone()
            };
            pools.push((campaign.name(id).into(), own.build(campaign)?));
        }
        Ok(Self::Group(pools))
    }

    fn of_contest(acting: &Approach, opposing: &Approach, campaign: &Campaign) -> Result<Self> {
        let acting = acting.build(campaign)?;
        let opposing = opposing.build(campaign)?;
        let odds = contest::odds(acting.pool, opposing.pool);
        Ok(Self::Contest([acting, opposing], odds))
    }

    /// The gist, in a line.
    pub fn summary(&self) -> String {
        match self {
            Self::Dice(_, spread) => dice_summary(spread),
            Self::Test(built) => test_summary(built.pool),
            Self::Group(pools) => group_summary(pools),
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
            Self::Group(pools) => format!("A group Test for {}", pools.len()),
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
            Self::Group(pools) => group_table(&mut page, pools),
        }
        page
    }
}

fn dice_summary(spread: &Distribution) -> String {
    let mean = spread.mean();
    let low = minus(spread.quantile(0.1));
    let high = minus(spread.quantile(0.9));
    format!("mean {mean:.2}; 8 in 10 from {low} to {high}")
}

fn test_summary(pool: Pool) -> String {
    let larger = Pool {
        dice: pool.dice + 1,
        ..pool
    };
    let with_one_more = percent(larger.chance());
    format!("{}; one more die {with_one_more}", chances(pool))
}

fn group_summary(pools: &[(String, BuiltPool)]) -> String {
    let mut all_pass = 1.0;
    let mut all_fail = 1.0;
    for (_, built) in pools {
        let chance = built.pool.chance();
        all_pass *= chance;
        all_fail *= 1.0 - chance;
    }
    format!(
        "all pass {}, at least one {}",
        percent(all_pass),
        percent(1.0 - all_fail)
    )
}

fn group_table(page: &mut Page, pools: &[(String, BuiltPool)]) {
    let rows = pools.iter().map(|(name, built)| {
        [
            percent(built.pool.chance()),
            percent(built.pool.odds().mishap),
            format!("{name}: {}", built.how()),
        ]
    });
    page.table(["Pass", "Mishap", "Who"], rows);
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

/// One bar of a histogram: the results from `first` to `last`.
struct Bin {
    first: i64,
    last: i64,
    chance: f64,
}

/// Leaves out tails of under one in two thousand, and gathers the rest into equal bins.
fn bins(spread: &Distribution, most: usize) -> Vec<Bin> {
    let low = spread.quantile(0.0005);
    let high = spread.quantile(0.9995);
    let width = (high - low) / most.max(1) as i64 + 1;
    let mut bins = Vec::new();
    for first in (low..=high).step_by(width as usize) {
        let last = first + width - 1;
        let chance = spread.chance(|result| (first..=last).contains(&result));
        if chance > 0.0 {
            bins.push(Bin {
                first,
                last,
                chance,
            });
        }
    }
    bins
}

fn histogram(page: &mut Page, noun: &str, spread: &Distribution, rows: usize) {
    const LONGEST_BAR: f64 = 16.0;

    let bins = bins(spread, rows);
    let top = bins.iter().map(|bin| bin.chance).fold(0.0, f64::max);
    let row = |bin: &Bin| {
        let label = if bin.first == bin.last {
            minus(bin.first)
        } else {
            format!("{} to {}", minus(bin.first), minus(bin.last))
        };
        let or_more = spread.chance(|result| result >= bin.first).min(1.0);
        let length = (bin.chance / top * LONGEST_BAR).round() as usize;
        [
            label,
            percent(bin.chance),
            percent(or_more),
            "▇".repeat(length),
        ]
    };
    page.table([noun, "Chance", "Or more", ""], bins.iter().map(row));
}
