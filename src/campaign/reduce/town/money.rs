//! Paying, earning, lending and sharing out.

use crate::{
    campaign::{
        CharacterId,
        event::Deal,
        payment::{Holder, Payment},
        reduce::reducer::Reducer,
        report::{Detail, Kind, Report},
    },
    refusal::{Result, refuse},
    rules::money::{Purse, Sum, Terms},
    wording::{agreeing, capitalized, count, join, list},
};

impl Reducer<'_> {
    pub(in crate::campaign::reduce) fn pay(&mut self, deal: &Deal) -> Result<()> {
        let (reason, mentioned) = self.link_reason(&deal.reason)?;
        let deal = &Deal {
            reason,
            ..deal.clone()
        };
        let mut payments = payments(deal)?;
        let outsider = deal
            .card
            .map(|card| self.campaign.card_name(card).to_owned());
        for payment in &mut payments {
            self.transfer(payment)?;
            if let Some(name) = &outsider {
                payment.reason = if deal.reason.is_empty() {
                    name.clone()
                } else {
                    format!("{} ({name})", deal.reason)
                };
            }
        }
        let holders: Vec<_> = deal.from.iter().chain(&deal.to).copied().collect();
        let who: Vec<_> = holders
            .iter()
            .filter_map(|holder| holder.character())
            .collect();
        let told = self.deal_in_words(deal, &payments, outsider.as_deref());
        let text = format!("{told}{}", self.balances(&holders));
        payments.retain(|payment| payment.sum.coins > 0 && payment.from != payment.to);
        let mut report = Report::new(Kind::Money, text)
            .told_as(told)
            .about(&who)
            .with(Detail::Paid(payments));
        report
            .others
            .extend(mentioned.iter().map(|record| record.id()));
        self.report(deal.card.into_iter().fold(report, Report::naming));
        self.tell_what_keeps_it_secret(deal.card.as_slice());
        Ok(())
    }

    /// Someone with no purse pays nothing, and gets one with the first money that they are given.
    pub(in crate::campaign::reduce) fn transfer(&mut self, payment: &Payment) -> Result<()> {
        if let Some(payer) = payment.from
            && let Some(mut purse) = self.campaign.purse_of(payer)
        {
            if !purse.covers(payment.sum) {
                let cause = format!(
                    "{} cannot pay {} ({})",
                    capitalized(self.campaign.holder_name(payer)),
                    payment.sum,
                    self.balance(payer)
                );
                self.refuse_unless_forced(cause, "pay less")?;
            }
            purse.take(payment.sum);
            self.set_purse(payer, purse)?;
        }
        if let Some(payee) = payment.to {
            let mut purse = self.campaign.purse_of(payee).unwrap_or_default();
            purse.put(payment.sum);
            self.set_purse(payee, purse)?;
        }
        Ok(())
    }

    fn set_purse(&mut self, holder: Holder, purse: Purse) -> Result<()> {
        if !purse.is_within_limits() {
            return refuse(
                "a purse holds at most a thousand million coins",
                "give a smaller sum",
            );
        }
        match holder {
            Holder::Character(id) => {
                self.campaign.characters.by_id_mut(id)?.vitals.purse = Some(purse)
            }
            Holder::Fund => self.campaign.fund = purse,
        }
        Ok(())
    }

    /// `Bram pays 12 sp to Ysa for rooms`.
    fn deal_in_words(&self, deal: &Deal, payments: &[Payment], outsider: Option<&str>) -> String {
        let names = |holders: &[Holder]| {
            list(
                holders
                    .iter()
                    .map(|holder| self.campaign.holder_name(*holder)),
                "and",
            )
        };
        let (subjects, verb, preposition) = match deal.terms {
            Terms::Outright if deal.from.is_empty() => (&deal.to, "earn", "from"),
            Terms::Loan if deal.from.is_empty() => (&deal.to, "borrow", "from"),
            Terms::Outright => (&deal.from, "pay", "to"),
            Terms::Loan => (&deal.from, "lend", "to"),
            Terms::Repayment => (&deal.from, "repay", "to"),
        };
        let mut text = format!(
            "{} {} {}",
            capitalized(&names(subjects)),
            agreeing(verb, subjects.len()),
            deal.sum
        );
        if deal.each && payments.len() > 1 {
            text += &format!(" each, {} in all", deal.sum.times(payments.len()));
        }
        if let Some(other) = outsider
            .map(String::from)
            .or((!deal.from.is_empty() && !deal.to.is_empty()).then(|| names(&deal.to)))
        {
            text += &format!(" {preposition} {other}");
        }
        if !deal.reason.is_empty() {
            text += &format!(" for {}", deal.reason);
        }
        if let [first, second, ..] = payments
            && !deal.each
        {
            text += &format!(": {} each", second.sum);
            let holder = if deal.to.len() > 1 {
                first.to
            } else {
                first.from
            };
            if let Some(holder) = holder
                && first.sum != second.sum
            {
                let remainder = Sum {
                    coins: first.sum.coins - second.sum.coins,
                    ..first.sum
                };
                text += &format!(
                    ", and the remainder of {remainder} falls to {}",
                    self.campaign.holder_name(holder)
                );
            }
        }
        text
    }

    /// ` (Bram 88 sp)`.
    fn balances(&self, holders: &[Holder]) -> String {
        format!(
            " ({})",
            join(holders.iter().map(|holder| self.balance(*holder)), ", ")
        )
    }

    fn balance(&self, holder: Holder) -> String {
        let name = self.campaign.holder_name(holder);
        match self.campaign.purse_of(holder) {
            Some(purse) => format!("{name} {purse}"),
            None => format!("{name} keeps no purse"),
        }
    }

    pub(super) fn award(&mut self, who: &[CharacterId], advancements: u8) -> Result<()> {
        for &id in who {
            let vitals = &mut self.campaign.characters.by_id_mut(id)?.vitals;
            vitals.advancements = vitals.advancements.saturating_add(advancements);
        }
        let names = self.names(who);
        let prize = count(advancements, "Advancement");
        let each = if who.len() > 1 { " each" } else { "" };
        let told = format!("{names} {} {prize}{each}", agreeing("earn", who.len()));
        self.report(
            Report::new(Kind::Party, format!("{names}: awarded {prize}"))
                .about(who)
                .told_as(told),
        );
        Ok(())
    }
}

/// One for each of the several, whether they pay or are paid.
fn payments(deal: &Deal) -> Result<Vec<Payment>> {
    if deal.sum.coins == 0 {
        return refuse("the sum is nothing", "give one, like 12sp");
    }
    if (deal.from.len() > 1 && deal.to.len() > 1) || (deal.from == deal.to) {
        return refuse(
            "no money would change hands one way",
            "name someone else, and several on one side at most",
        );
    }
    let several = deal.from.len().max(deal.to.len());
    let sums: Vec<_> = if deal.each {
        vec![deal.sum; several]
    } else {
        deal.sum.shares(several).collect()
    };
    let at = |holders: &[Holder], place: usize| holders.get(place).or(holders.first()).copied();
    let payment = |(place, sum)| Payment {
        from: at(&deal.from, place),
        to: at(&deal.to, place),
        sum,
        terms: deal.terms,
        reason: deal.reason.clone(),
        card: deal.card,
    };
    Ok(sums.into_iter().enumerate().map(payment).collect())
}
