//! A change of plan: a few steps that a forecast tries, and that the GM may then adopt.

use std::fmt;

use crate::{
    campaign::{Campaign, GroupId},
    input::words::{clauses, quote},
    rules::{Millilitres, units::Quantity},
    wording::join,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    clauses: Vec<Clause>,
    /// As it is shown.
    wording: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Clause {
    /// Travel by night, and rest by day.
    Night,
    Strip,
    /// Half rations.
    Half,
    MoreWater {
        group: GroupId,
        amount: Millilitres,
    },
    /// A command, as the GM typed it.
    Typed(String),
}

impl Plan {
    /// `night`, `strip`, `half` or any commands, with semicolons between.
    pub fn read(text: &str) -> Self {
        let read = |clause: &str| match clause.to_lowercase().as_str() {
            "night" => Clause::Night,
            "strip" => Clause::Strip,
            "half" => Clause::Half,
            _ => Clause::Typed(clause.into()),
        };
        Self {
            clauses: clauses(text).map(read).collect(),
            wording: text.into(),
        }
    }

    fn of(clauses: Vec<Clause>, campaign: &Campaign) -> Self {
        let wording = join(clauses.iter().map(|clause| clause.worded(campaign)), "; ");
        Self { clauses, wording }
    }

    pub fn clauses(&self) -> &[Clause] {
        &self.clauses
    }

    pub fn is_empty(&self) -> bool {
        self.clauses.is_empty()
    }

    pub fn with(&self, more: Vec<Clause>, campaign: &Campaign) -> Self {
        Self::of([self.clauses.clone(), more].concat(), campaign)
    }

    /// With the clause put in, or taken out again.
    pub fn toggled(&self, clause: &Clause, campaign: &Campaign) -> Self {
        if !self.clauses.contains(clause) {
            return self.with(vec![clause.clone()], campaign);
        }
        let others = self.clauses.iter().filter(|other| *other != clause);
        Self::of(others.cloned().collect(), campaign)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wording)
    }
}

impl Clause {
    fn worded(&self, campaign: &Campaign) -> String {
        match self {
            Self::Night => "night".into(),
            Self::Strip => "strip".into(),
            Self::Half => "half".into(),
            Self::MoreWater { group, amount } => {
                let name = campaign.name_of(group.any()).unwrap_or_default();
                format!("stock {} water=+{}L", quote(name), amount.thousands())
            }
            Self::Typed(line) => line.clone(),
        }
    }
}
