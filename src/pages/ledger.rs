//! Who paid what, when and why. It is read from the log, and nothing of it is stored.

use std::collections::BTreeMap;

use super::{Page, history::with_gaps};
use crate::{
    campaign::{
        Campaign, CardId,
        payment::{Holder, Payment},
        report::Detail,
    },
    rules::{
        Duration,
        money::{Purse, Terms},
    },
    store::{Excerpt, search::Finding},
};

pub fn page(found: &Excerpt<Finding>, campaign: &Campaign, only: Option<Holder>) -> Page {
    let mut page = Page::new("Ledger");
    let name = |holder: Option<Holder>| {
        holder
            .map_or("", |holder| campaign.holder_name(holder))
            .to_owned()
    };
    let mut rows = Vec::new();
    // For each borrower and lender, what is still owed.
    let mut loans: BTreeMap<([Option<Holder>; 2], Option<CardId>), Purse> = BTreeMap::new();
    for finding in found.items.iter().rev() {
        let entry = &finding.entry;
        let Some(Detail::Paid(payments)) = &finding.report().detail else {
            continue;
        };
        for payment in payments
            .iter()
            .filter(|payment| only.is_none() || [payment.from, payment.to].contains(&only))
        {
            match payment.terms {
                Terms::Loan => loans
                    .entry(([payment.to, payment.from], payment.card))
                    .or_default()
                    .put(payment.sum),
                Terms::Repayment => loans
                    .entry(([payment.from, payment.to], payment.card))
                    .or_default()
                    .take(payment.sum),
                Terms::Outright => {}
            }
            rows.push([
                format!("#{}", entry.n),
                entry.at.floor(Duration::MINUTE).brief(),
                name(payment.from),
                name(payment.to),
                payment.sum.to_string(),
                why(payment),
            ]);
        }
    }
    if rows.is_empty() {
        page.text("No money has changed hands.");
    }
    page.table(["Entry", "When", "From", "To", "Sum", "For"], rows);

    page.heading("Purses");
    let holders = campaign
        .roster()
        .map(|character| Holder::Character(character.id))
        .chain([Holder::Fund]);
    for holder in holders.filter(|holder| only.is_none_or(|only| only == *holder)) {
        page.fact(
            name(Some(holder)),
            campaign
                .purse_of(holder)
                .map(|purse| purse.to_string())
                .unwrap_or_default(),
        );
    }
    for (([borrower, lender], card), balance) in loans {
        let outsider = card
            .and_then(|card| campaign.cards.find(card))
            .map_or("someone outside", |card| &card.name);
        let [borrower, lender] = [borrower, lender]
            .map(|holder| holder.map_or(outsider, |holder| campaign.holder_name(holder)));
        let [owed, overpaid] = [1, -1].map(|sign| Purse {
            sp: (sign * balance.sp).max(0),
            cents: (sign * balance.cents).max(0),
        });
        if owed != Purse::default() {
            page.text(format!("{borrower} owes {lender} {owed}"));
        }
        if overpaid != Purse::default() {
            page.text(format!(
                "{borrower} has repaid {lender} {overpaid} too much"
            ));
        }
    }
    with_gaps(page, &found.gaps)
}

fn why(payment: &Payment) -> String {
    let terms = match payment.terms {
        Terms::Outright => return payment.reason.clone(),
        Terms::Loan => "a loan",
        Terms::Repayment => "a repayment",
    };
    format!("{terms}: {}", payment.reason)
        .trim_end_matches([':', ' '])
        .into()
}
