//! Supply Sources: stocking, haggling and buying.

use super::{Reducer, attempt::contest_verdict};
use crate::{
    campaign::{
        Campaign,
        event::Bargain,
        fields::SOURCE,
        happening::Happening,
        reduce::attempt::{Stranger, with_contest},
        report::{Kind, Report},
        state::{CharacterId, Source, SourceCondition, SourceId},
    },
    input::{
        field::{Edits, differences},
        lookup,
    },
    refusal::{Result, refuse},
    rules::{
        Instant, Quantity,
        contest::Side,
        supply::{
            SourceDice, SupplyDie, {self},
        },
    },
    wording::{join, signed},
};

/// A source given no level or dice is a town.
const DEFAULT_LEVEL: usize = 2;

impl Reducer<'_> {
    fn say_of_source(&mut self, id: SourceId, who: &[CharacterId], text: &str) -> Result<()> {
        let report = Report::new(
            Kind::Supply,
            format!("{}: {text}", self.campaign.source(id)?.name),
        );
        self.report(Report {
            source: Some(id),
            ..report.about(who)
        })
    }

    /// Opens a source, or edits the one of that name. `level` counts from 0.
    pub(super) fn source(
        &mut self,
        name: &str,
        level: Option<usize>,
        edits: &Edits<Source>,
    ) -> Result<()> {
        let old = self
            .campaign
            .sources
            .iter()
            .find(|it| lookup::same(&it.name, name))
            .cloned();
        let mut source = old.clone().unwrap_or_else(|| Source {
            name: name.into(),
            ..Source::default()
        });
        let level = level
            .or(old.is_none().then_some(DEFAULT_LEVEL))
            .and_then(|at| self.campaign.rules.supply_levels.get(at));
        if let Some(SourceDice(availability, price)) = level.map(|level| level.dice) {
            (source.availability_die, source.price_die) = (availability, Some(price));
        }
        edits.apply(&mut source)?;
        let Some(old) = old else {
            return self.open(source, edits);
        };
        let due = source
            .refreshes
            .unwrap_or(self.campaign.now + self.campaign.rules.refresh);
        source.refreshes = source.price_die.map(|_| due);
        let changes =
            Some(differences(SOURCE, &old, &source).join(", ")).filter(|it| !it.is_empty());
        *self.campaign.sources.by_id_mut(old.id)? = source;
        self.say_of_source(old.id, &[], changes.as_deref().unwrap_or("no change"))
    }

    pub(super) fn find(&mut self, name: &str, die: SupplyDie) -> Result<()> {
        self.open(
            Source {
                name: name.into(),
                availability_die: die,
                visited: !self.secret,
                ..Source::default()
            },
            &Edits::default(),
        )
    }

    /// A stock or price that the GM gives stands in place of the one rolled.
    fn open(&mut self, source: Source, edits: &Edits<Source>) -> Result<()> {
        let id = self.campaign.next_id();
        self.campaign.sources.put(Source { id, ..source });
        self.restock(id)?;
        let source = self.campaign.sources.by_id_mut(id)?;
        let rolled = source.offer();
        edits.apply(source)?;
        let offer = source.offer();
        if offer == rolled {
            Ok(())
        } else {
            self.say_of_source(id, &[], &format!("set to {offer}"))
        }
    }

    pub(super) fn restock(&mut self, id: SourceId) -> Result<()> {
        let (now, rules) = (self.campaign.now, self.campaign.rules.clone());
        let source = self.campaign.sources.by_id_mut(id)?;
        let (availability, price) = source.effective_dice();
        let mut faces = vec![self.dice.roll(availability.sides(), "Availability")?];
        (
            source.available,
            source.haggled,
            source.bought,
            source.asked,
        ) = (faces[0] as u16, false, false, None);
        if let Some(die) = price {
            faces.push(self.dice.roll(die.sides(), "Price")?);
            source.price = supply::normal_price(rules.price_per_pip.times(faces[1].into()), &rules);
            source.refreshes = Some(now + rules.refresh);
        }
        self.happened(Happening::Refreshed { source: id, faces });
        Ok(())
    }

    pub(super) fn refresh(&mut self, id: SourceId, at: Option<Instant>) -> Result<()> {
        let source = self.campaign.sources.by_id_mut(id)?;
        match at {
            _ if source.price_die.is_none() => refuse(
                format!("{} is a find, which never refreshes", source.name),
                "roll a new `find`",
            ),
            Some(at) => {
                source.refreshes = Some(at);
                self.say_of_source(id, &[], &format!("next refresh at {}", at.brief()))
            }
            None => self.restock(id),
        }
    }

    /// A condition of no steps is removed.
    pub(super) fn market(&mut self, id: SourceId, condition: &SourceCondition) -> Result<()> {
        let source = self.campaign.sources.by_id_mut(id)?;
        let names: Vec<_> = source.conditions.iter().map(|it| it.name.clone()).collect();
        source
            .conditions
            .retain(|old| !lookup::same(&old.name, &condition.name));
        let SourceCondition {
            name,
            availability,
            price,
        } = condition;
        let text = if (*availability, *price) != (0, 0) {
            source.conditions.push(condition.clone());
            format!(
                "{name}, Availability {}, Price {}",
                signed(*availability),
                signed(*price)
            )
        } else if source.conditions.len() < names.len() {
            format!("{name} is over")
        } else {
            return refuse(
                format!("{name} steps neither die"),
                "add availability=-1 or price=+1, say",
            );
        };
        let text = format!("{text}. The next roll is {}", source.dice());
        self.say_of_source(id, &[], &text)
    }

    pub(super) fn haggle(&mut self, id: SourceId, bargain: &Bargain) -> Result<()> {
        let source = self.campaign.source(id)?.clone();
        if source.price_die.is_none() {
            return refuse(
                format!("{} is a find, and free", source.name),
                "take what is there with `buy`",
            );
        }
        let overruled = source
            .asked
            .filter(|_| matches!(bargain, Bargain::Steps(_)));
        let source = Source {
            price: overruled.unwrap_or(source.price),
            ..source
        };
        if source.haggled && overruled.is_none() {
            self.forbid(
                format!("the party has had its one Haggle at {}", source.name),
                "wait for the refresh",
            )?;
        } else if source.bought {
            self.forbid(
                format!("buying at {} has set the price", source.name),
                "wait for the refresh",
            )?;
        }
        let steps = match bargain {
            Bargain::Steps(steps) => i64::from(*steps),
            Bargain::Contest(sides) => {
                let (attempts, win) =
                    self.contest(sides, [Stranger::Party, Stranger::Seller], Side::Acting)?;
                let text = format!("Haggle: {}", contest_verdict(&attempts, win, None));
                self.report(with_contest(Report::new(Kind::Roll, text), attempts))?;
                win.filter(|win| win.side == Side::Acting)
                    .map_or(0, |win| -1 - i64::from(win.margin / 2))
            }
        };
        let wanted = supply::step_price(source.price, steps, &self.campaign.rules);
        let normal = if steps == 0 {
            wanted
        } else {
            supply::normal_price(wanted, &self.campaign.rules)
        };
        if self.forced && wanted != normal {
            self.forbid(format!("{wanted} is outside the normal prices"), "")?;
        }
        let (price, held) = if self.forced || wanted == normal {
            (wanted, "")
        } else {
            (normal, ", the normal limit")
        };
        let asked = matches!(bargain, Bargain::Contest(_)).then_some(source.price);
        *self.campaign.sources.by_id_mut(id)? = Source {
            price,
            asked,
            haggled: true,
            visited: true,
            ..source
        };
        self.say_of_source(
            id,
            &[],
            &format!(
                "haggled {}: {} → {price}{held}",
                signed(steps),
                source.price
            ),
        )?;
        asked.map_or(Ok(()), |_| {
            self.advise("Until they buy, a Haggle in steps overrules the Contest")
        })
    }

    pub(super) fn buy(&mut self, id: SourceId, shares: &[(CharacterId, u8)]) -> Result<()> {
        let source = self.campaign.source(id)?.clone();
        let shares: Vec<_> = shares.iter().copied().filter(|(_, sup)| *sup > 0).collect();
        let total: u64 = shares.iter().map(|(_, sup)| u64::from(*sup)).sum();
        if total == 0 {
            return refuse(
                format!("nothing to buy: {} has {}", source.name, source.offer()),
                "give a share to someone with room, like bram=3",
            );
        }
        if total > source.available.into() {
            self.forbid(
                format!(
                    "{} has only {} SUP, not {total}",
                    source.name, source.available
                ),
                "buy less",
            )?;
        }
        for (who, sup) in &shares {
            let at = self.living(*who)?;
            let (buyer, cost) = (
                self.campaign.characters[at].clone(),
                source.price.times((*sup).into()),
            );
            let room = buyer.max_sup().saturating_sub(buyer.vitals.sup);
            if *sup > room {
                self.forbid(
                    format!(
                        "{} holds {} of {} SUP, so {sup} more will not fit",
                        buyer.name(),
                        buyer.vitals.sup,
                        buyer.max_sup()
                    ),
                    "buy less",
                )?;
            }
            if let Some(purse) = buyer.vitals.purse.filter(|purse| *purse < cost) {
                self.forbid(
                    format!("{} has {purse}, and {sup} SUP cost {cost}", buyer.name()),
                    "buy less",
                )?;
            }
            let vitals = &mut self.campaign.characters[at].vitals;
            (vitals.sup, vitals.purse) = (
                vitals.sup.saturating_add(*sup),
                vitals.purse.map(|purse| purse - cost),
            );
        }
        let available = source.available.saturating_sub(total as u16);
        let each = join(
            shares
                .iter()
                .map(|(who, sup)| format!("{} {sup}", self.campaign.name(*who))),
            ", ",
        );
        let cost = if source.price_die.is_some() {
            format!("bought for {}", source.price.times(total))
        } else {
            "taken".into()
        };
        *self.campaign.sources.by_id_mut(id)? = Source {
            available,
            bought: true,
            visited: true,
            ..source
        };
        let who: Vec<_> = shares.iter().map(|(who, _)| *who).collect();
        self.say_of_source(
            id,
            &who,
            &format!("{total} SUP {cost} ({each}), {available} left"),
        )
    }

    pub(super) fn close(&mut self, id: SourceId) -> Result<()> {
        self.say_of_source(id, &[], "removed")?;
        self.campaign.sources.remove(id);
        Ok(())
    }
}

impl Campaign {
    /// Deals a source's stock out one SUP at a time to whoever has the least and can pay.
    pub fn fill_everyone(&self, source: &Source, who: &[CharacterId]) -> Vec<(CharacterId, u8)> {
        let mut buyers: Vec<_> = who
            .iter()
            .filter_map(|id| Some((self.character(*id).ok()?, 0_u8)))
            .collect();
        for _ in 0..source.available {
            let wanting = buyers.iter_mut().filter(|(it, share)| {
                let affords = it
                    .vitals
                    .purse
                    .is_none_or(|purse| purse >= source.price.times(u64::from(*share) + 1));
                affords && it.vitals.sup + share < it.max_sup()
            });
            let Some((_, share)) = wanting.min_by_key(|(it, share)| it.vitals.sup + share) else {
                break;
            };
            *share += 1;
        }
        buyers
            .into_iter()
            .map(|(it, share)| (it.id, share))
            .collect()
    }
}
