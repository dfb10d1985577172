//! Supply Sources: opening, editing and restocking them.

use super::reducer::{Reducer, list_changes};
use crate::{
    campaign::{
        CardId,
        event::NewValue,
        fields::SOURCE,
        happening::Happening,
        state::{Source, SourceCondition, SourceId},
    },
    input::{
        field::{Edits, differences},
        lookup,
    },
    refusal::{Result, refuse},
    rules::{
        Instant, Quantity,
        supply::{self, SourceDice, SupplyDie},
    },
    wording::signed,
};

/// A source given no level or dice is a town.
const DEFAULT_LEVEL: usize = 2;

impl Reducer<'_> {
    /// Opens a source, or edits the one of that name. `level` counts from 0.
    pub(super) fn set_source(
        &mut self,
        name: &str,
        level: Option<usize>,
        at: Option<&NewValue<CardId>>,
        edits: &Edits<Source>,
    ) -> Result<()> {
        let given_place = at.map(|at| match at {
            NewValue::To(place) => Some(*place),
            NewValue::Cleared => None,
        });
        if let Some(old) = self.campaign.sources.named(name) {
            return self.edit_source(old.clone(), level, given_place, edits);
        }
        let mut source = Source {
            name: name.into(),
            at: given_place.unwrap_or(self.campaign.place_named(name).map(|place| place.id)),
            ..Source::default()
        };
        self.give_dice_of_level(&mut source, level.unwrap_or(DEFAULT_LEVEL));
        edits.apply(&mut source)?;
        let id = self.open_source(source)?;

        // A stock or price that the GM gives stands in place of the one rolled.
        let source = self.campaign.sources.by_id_mut(id)?;
        let rolled = source.offer();
        edits.apply(source)?;
        let offer = source.offer();
        if offer != rolled {
            self.report_on_source(id, &[], &format!("set to {offer}"))?;
        }
        Ok(())
    }

    fn edit_source(
        &mut self,
        old: Source,
        level: Option<usize>,
        given_place: Option<Option<CardId>>,
        edits: &Edits<Source>,
    ) -> Result<()> {
        let mut source = old.clone();
        if let Some(level) = level {
            self.give_dice_of_level(&mut source, level);
        }
        edits.apply(&mut source)?;
        if source.is_find() {
            source.refreshes = None;
        } else if source.refreshes.is_none() {
            source.refreshes = Some(self.campaign.now + self.campaign.rules.refresh);
        }

        let changes = differences(SOURCE, &old, &source);
        source.at = given_place.unwrap_or(old.at);
        if source.at != old.at {
            let place = source
                .at
                .map_or("no place", |place| self.campaign.card_name(place));
            self.report_preparation(format!("{} is at {place}", source.name));
        }
        let has_only_moved = source.at != old.at && changes.is_empty();
        self.campaign.sources.put(source);
        if has_only_moved {
            return Ok(());
        }
        self.report_on_source(old.id, &[], &list_changes(&changes))
    }

    fn give_dice_of_level(&self, source: &mut Source, level: usize) {
        if let Some(level) = self.campaign.rules.supply_levels.get(level) {
            let SourceDice(availability, price) = level.dice;
            source.availability_die = availability;
            source.price_die = Some(price);
        }
    }

    pub(super) fn open_find(&mut self, name: &str, die: SupplyDie) -> Result<()> {
        self.open_source(Source {
            name: name.into(),
            availability_die: die,
            visited: !self.secret,
            ..Source::default()
        })?;
        Ok(())
    }

    fn open_source(&mut self, source: Source) -> Result<SourceId> {
        let id = self.campaign.next_id();
        self.campaign.sources.put(Source { id, ..source });
        self.restock_source(id)?;
        Ok(id)
    }

    /// Rolls a new stock and, unless it is a find, a new price.
    fn restock_source(&mut self, id: SourceId) -> Result<()> {
        let faces = self.roll_stock(id)?;
        self.announce(Happening::Refreshed { source: id, faces });
        Ok(())
    }

    fn roll_stock(&mut self, id: SourceId) -> Result<Vec<u32>> {
        let rules = &self.campaign.rules;
        let source = self.campaign.sources.by_id_mut(id)?;
        let stock = self
            .dice
            .roll(source.next_availability_die().sides(), "Availability")?;
        source.available = stock as u16;
        source.haggled = false;
        source.bought = false;
        source.asked = None;

        let mut faces = vec![stock];
        if let Some(die) = source.next_price_die() {
            let pips = self.dice.roll(die.sides(), "Price")?;
            faces.push(pips);
            source.price = supply::normal_price(rules.price_per_pip.times(pips.into()), rules);
            source.refreshes = Some(self.campaign.now + rules.refresh);
        }
        Ok(faces)
    }

    pub(super) fn restock_due_sources(&mut self) -> Result<()> {
        for source_index in 0..self.campaign.sources.len() {
            let source = &self.campaign.sources[source_index];
            if source.refreshes.is_none_or(|due| due > self.campaign.now) {
                continue;
            }
            if self.campaign.is_watched(source) {
                self.restock_source(source.id)?;
            } else {
                self.roll_stock(source.id)?;
            }
        }
        Ok(())
    }

    /// With no time, at once.
    pub(super) fn refresh_source(&mut self, id: SourceId, time: Option<Instant>) -> Result<()> {
        let source = self.campaign.sources.by_id_mut(id)?;
        if source.is_find() {
            return refuse(
                format!("{} is a find, which never refreshes", source.name),
                "roll a new `find`",
            );
        }
        let Some(time) = time else {
            return self.restock_source(id);
        };
        source.refreshes = Some(time);
        self.report_on_source(id, &[], &format!("next refresh at {}", time.brief()))
    }

    /// A condition of no steps is removed.
    pub(super) fn set_market_condition(
        &mut self,
        id: SourceId,
        condition: &SourceCondition,
    ) -> Result<()> {
        let name = &condition.name;
        let source = self.campaign.sources.by_id_mut(id)?;
        let count_before = source.conditions.len();
        source
            .conditions
            .retain(|old| !lookup::same(&old.name, name));
        let was_in_force = source.conditions.len() < count_before;

        let change = if condition.availability != 0 || condition.price != 0 {
            source.conditions.push(condition.clone());
            let availability = signed(condition.availability);
            let price = signed(condition.price);
            format!("{name}, Availability {availability}, Price {price}")
        } else if was_in_force {
            format!("{name} is over")
        } else {
            return refuse(
                format!("{name} steps neither die"),
                "add availability=-1 or price=+1, say",
            );
        };
        let text = format!("{change}. The next roll is {}", source.dice());
        self.report_on_source(id, &[], &text)
    }

    pub(super) fn close_source(&mut self, id: SourceId) -> Result<()> {
        self.report_on_source(id, &[], "removed")?;
        self.campaign.sources.remove(id);
        Ok(())
    }
}
