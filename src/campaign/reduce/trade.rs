//! Haggling and buying at a Supply Source.

use super::{
    attempt::{Stranger, contest_verdict, with_contest},
    reducer::Reducer,
};
use crate::{
    campaign::{
        event::Bargain,
        payment::{Holder, Payment},
        report::{Detail, Kind, Report},
        roll::Approach,
        state::{Campaign, Character, CharacterId, Source, SourceId},
    },
    refusal::{Result, refuse},
    rules::{Quantity, Sp, contest::Side, supply},
    wording::{agreeing, join, signed},
};

impl Reducer<'_> {
    pub(super) fn haggle(&mut self, id: SourceId, bargain: &Bargain) -> Result<()> {
        let mut source = self.campaign.source(id)?.clone();
        if source.is_find() {
            return refuse(
                format!("{} is a find, and free", source.name),
                "take what is there with `buy`",
            );
        }
        // Steps overrule a Contest, so they take back its price and its use of the one Haggle.
        if let Bargain::Steps(_) = bargain
            && let Some(asked) = source.asked
        {
            source.price = asked;
            source.haggled = false;
        }
        let hagglers = match bargain {
            Bargain::Contest(sides) => Vec::from_iter(sides[0].who),
            Bargain::Steps(_) => Vec::new(),
        };
        self.check_within_reach(&source, &hagglers)?;
        self.check_may_haggle(&source)?;

        let steps = match bargain {
            Bargain::Steps(steps) => i64::from(*steps),
            Bargain::Contest(sides) => self.roll_haggle(sides)?,
        };
        let old_price = source.price;
        let text = self.move_price(&mut source, steps);
        source.haggled = true;
        source.visited |= hagglers.is_empty() || self.shows_to_the_players(&hagglers);
        source.asked = match bargain {
            Bargain::Steps(_) => None,
            Bargain::Contest(_) => Some(old_price),
        };

        self.campaign.sources.put(source);
        self.report_on_source(id, &[], &text)?;
        if let Bargain::Contest(_) = bargain {
            self.tell_gm("Until they buy, a Haggle in steps overrules the Contest");
        }
        Ok(())
    }

    /// What only the hidden, or a rival group, do at a source tells the players nothing of it.
    fn shows_to_the_players(&self, who: &[CharacterId]) -> bool {
        let campaign = &*self.campaign;
        who.iter().any(|id| {
            campaign.is_known(id.any()) == Some(true)
                && campaign
                    .group_of(*id)
                    .is_ok_and(|group| campaign.is_followed(group))
        })
    }

    /// With nobody named, some group with a player in it must be there.
    fn check_within_reach(&mut self, source: &Source, who: &[CharacterId]) -> Result<()> {
        let campaign = &*self.campaign;
        let is_far = |id: &CharacterId| {
            campaign
                .group_of(*id)
                .is_ok_and(|group| !campaign.can_reach(group, source))
        };
        let far: Vec<_> = who.iter().copied().filter(is_far).collect();
        if far.is_empty() && (!who.is_empty() || campaign.is_near(source)) {
            return Ok(());
        }
        let names = if far.is_empty() {
            "the party".into()
        } else {
            self.names(&far)
        };
        let cause = match source.at {
            Some(place) => format!(
                "{} is at {}, out of reach of {names}",
                source.name,
                campaign.card_name(place)
            ),
            None => format!(
                "{} is open to the players' groups, and not to {names}",
                source.name
            ),
        };
        self.refuse_unless_forced(cause, "travel there")
    }

    fn check_may_haggle(&mut self, source: &Source) -> Result<()> {
        let cause = if source.haggled {
            format!("the party has had its one Haggle at {}", source.name)
        } else if source.bought {
            format!("buying at {} has set the price", source.name)
        } else {
            return Ok(());
        };
        self.refuse_unless_forced(cause, "wait for the refresh")
    }

    /// Returns the price steps won: one down for a win, and another for every 2 MoS.
    fn roll_haggle(&mut self, sides: &[Approach; 2]) -> Result<i64> {
        let strangers = [Stranger::Party, Stranger::Seller];
        let (attempts, win) = self.contest(sides, strangers, Side::Acting)?;
        let text = format!("Haggle: {}", contest_verdict(&attempts, win, None));
        self.report(with_contest(Report::new(Kind::Roll, text), attempts));
        match win {
            Some(win) if win.side == Side::Acting => Ok(-1 - i64::from(win.margin / 2)),
            _ => Ok(0),
        }
    }

    /// Steps the price, within the normal prices unless forced, and words the result.
    fn move_price(&mut self, source: &mut Source, steps: i64) -> String {
        let old = source.price;
        let wanted = supply::step_price(old, steps, &self.campaign.rules);
        let normal = supply::normal_price(wanted, &self.campaign.rules);
        let passes_limit = steps != 0 && wanted != normal;
        let haggled = format!("haggled {}: {old}", signed(steps));

        if passes_limit && !self.forced {
            source.price = normal;
            return format!("{haggled} → {normal}, the normal limit");
        }
        if passes_limit {
            self.log_override(&format!("{wanted} is outside the normal prices"));
        }
        source.price = wanted;
        format!("{haggled} → {wanted}")
    }

    /// `shares` gives the SUP that each buyer takes.
    pub(super) fn buy(&mut self, id: SourceId, shares: &[(CharacterId, u8)]) -> Result<()> {
        let mut source = self.campaign.source(id)?.clone();
        let total: u64 = shares.iter().map(|(_, sup)| u64::from(*sup)).sum();
        let buyers: Vec<_> = shares
            .iter()
            .filter(|(_, sup)| *sup > 0)
            .map(|(buyer, _)| *buyer)
            .collect();
        self.check_within_reach(&source, &buyers)?;
        self.check_in_stock(&source, total)?;

        let mut purchases = Vec::new();
        for &(buyer, sup) in shares {
            if sup > 0 {
                self.buy_share(buyer, sup, source.price)?;

                purchases.push(format!("{} {sup}", self.campaign.name(buyer)));
            }
        }
        source.available = source.available.saturating_sub(total as u16);
        source.bought = true;
        source.visited |= self.shows_to_the_players(&buyers);

        let cost = if source.is_find() {
            "taken".into()
        } else {
            format!("bought for {}", source.price.times(total))
        };
        let purchases = join(purchases, ", ");
        let text = format!(
            "{total} SUP {cost} ({purchases}), {} left",
            source.available
        );
        let payments = shares
            .iter()
            .filter(|(_, sup)| *sup > 0 && !source.price.is_zero())
            .map(|(buyer, sup)| {
                Payment::spent(
                    Holder::Character(*buyer),
                    source.price.times((*sup).into()),
                    format!("{sup} SUP at {}", source.name),
                )
            });
        let told = format!(
            "{} {} {total} SUP {}",
            self.names(&buyers),
            agreeing(if source.is_find() { "take" } else { "buy" }, buyers.len()),
            if source.is_find() {
                format!("from {}", source.name)
            } else {
                format!("at {} for {}", source.name, source.price.times(total))
            }
        );
        let report = Report {
            source: Some(id),
            told,
            ..Report::new(Kind::Supply, format!("{}: {text}", source.name))
                .about(&buyers)
                .with(Detail::Paid(payments.collect()))
        };
        self.campaign.sources.put(source);
        self.report(report);
        Ok(())
    }

    fn check_in_stock(&mut self, source: &Source, wanted: u64) -> Result<()> {
        let name = &source.name;
        if wanted == 0 {
            return refuse(
                format!("nothing to buy: {name} has {}", source.offer()),
                "give a share to someone with room, like bram=3",
            );
        }
        if wanted > u64::from(source.available) {
            let cause = format!("{name} has only {} SUP, not {wanted}", source.available);
            self.refuse_unless_forced(cause, "buy less")?;
        }
        Ok(())
    }

    /// Only a buyer with a purse pays.
    fn buy_share(&mut self, id: CharacterId, sup: u8, price: Sp) -> Result<()> {
        let index = self.index_of_living(id)?;
        let buyer = &self.campaign.characters[index];
        let name = buyer.name().to_owned();
        let held = buyer.vitals.sup;
        let most = buyer.max_sup();
        let purse = buyer.vitals.purse;
        let cost = price.times(sup.into());

        if sup > most.saturating_sub(held) {
            let cause = format!("{name} holds {held} of {most} SUP, so {sup} more will not fit");
            self.refuse_unless_forced(cause, "buy less")?;
        }
        if let Some(purse) = purse
            && !purse.covers(cost)
        {
            let cause = format!("{name} has {purse}, and {sup} SUP cost {cost}");
            self.refuse_unless_forced(cause, "buy less")?;
        }

        let vitals = &mut self.campaign.characters[index].vitals;
        vitals.sup = held.saturating_add(sup);
        if let Some(purse) = &mut vitals.purse {
            purse.take(cost.into());
        }
        Ok(())
    }
}

impl Campaign {
    /// Deals a source's stock out one SUP at a time to whoever has the least and can pay.
    pub fn fill_everyone(&self, source: &Source, who: &[CharacterId]) -> Vec<(CharacterId, u8)> {
        let characters = who.iter().filter_map(|id| self.characters.find(*id));
        let mut buyers: Vec<_> = characters
            .map(|character| Buyer {
                character,
                share: 0,
            })
            .collect();
        for _ in 0..source.available {
            let able = buyers
                .iter_mut()
                .filter(|buyer| buyer.can_take_another(source.price));
            let Some(neediest) = able.min_by_key(|buyer| buyer.sup_after()) else {
                break;
            };
            neediest.share += 1;
        }
        buyers
            .iter()
            .map(|buyer| (buyer.character.id, buyer.share))
            .collect()
    }
}

struct Buyer<'a> {
    character: &'a Character,
    /// The SUP dealt to them so far.
    share: u8,
}

impl Buyer<'_> {
    fn sup_after(&self) -> u8 {
        self.character.vitals.sup + self.share
    }

    fn can_take_another(&self, price: Sp) -> bool {
        let cost = price.times(u64::from(self.share) + 1);
        let can_pay = self
            .character
            .vitals
            .purse
            .is_none_or(|purse| purse.covers(cost));
        can_pay && self.sup_after() < self.character.max_sup()
    }
}
