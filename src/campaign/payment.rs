//! Money that has changed hands. Reports keep these, and the ledger is read from them.

use serde::{Deserialize, Serialize};

use super::{Campaign, CardId, CharacterId, Group};
use crate::rules::{
    Sp,
    money::{Purse, Sum, Terms},
    saving::is_default,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Holder {
    Character(CharacterId),
    Fund,
}

impl Holder {
    pub fn character(self) -> Option<CharacterId> {
        match self {
            Self::Character(id) => Some(id),
            Self::Fund => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payment {
    /// None is the world outside the party.
    pub from: Option<Holder>,
    pub to: Option<Holder>,
    pub sum: Sum,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terms: Terms,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: String,
    /// Who the world outside is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub card: Option<CardId>,
}

impl Payment {
    /// To the world outside.
    pub fn spent(from: Holder, sum: impl Into<Sum>, reason: impl Into<String>) -> Self {
        Self {
            from: Some(from),
            to: None,
            sum: sum.into(),
            terms: Terms::Outright,
            reason: reason.into(),
            card: None,
        }
    }
}

/// Who would pay each traveller's fare, and who cannot be paid for.
#[derive(Default)]
pub struct FarePlan {
    pub payers: Vec<Holder>,
    pub short: Vec<CharacterId>,
}

impl Campaign {
    pub fn holder_name(&self, holder: Holder) -> &str {
        holder.character().map_or("the fund", |id| self.name(id))
    }

    /// None for a character whose money is not counted.
    pub fn purse_of(&self, holder: Holder) -> Option<Purse> {
        match holder {
            Holder::Character(id) => self.characters.find(id)?.vitals.purse,
            Holder::Fund => Some(self.fund),
        }
    }

    /// From each one's own purse, or else from the fund. With neither, the cost is only reported.
    pub fn plan_fares(&self, group: &Group, fare: Sp) -> FarePlan {
        let mut plan = FarePlan::default();
        let mut fund = if self.is_followed(group) {
            self.fund
        } else {
            Purse::default()
        };
        for person in self.people(group) {
            let purse = person.vitals.purse;
            if !purse.is_some_and(|purse| purse.covers(fare)) && fund.covers(fare) {
                fund.take(fare.into());
                plan.payers.push(Holder::Fund);
                continue;
            }
            plan.payers.push(Holder::Character(person.id));
            if purse.is_some_and(|purse| !purse.covers(fare)) {
                plan.short.push(person.id);
            }
        }
        plan
    }
}
