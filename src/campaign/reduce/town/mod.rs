//! An evening in town: the notebook, money and random tables.

mod cards;
mod clocks;
mod draws;
mod links;
mod money;
mod tables;

use super::reducer::Reducer;
use crate::{campaign::event::TownEvent, refusal::Result};

impl Reducer<'_> {
    pub(super) fn play_town(&mut self, event: &TownEvent) -> Result<()> {
        match event {
            TownEvent::Card(change) => self.set_card(change),
            TownEvent::RemoveCard(id) => self.remove_card(*id),
            TownEvent::ImportCards(changes) => self.import_cards(changes),
            TownEvent::Tick { card, by } => self.tick(*card, *by),
            TownEvent::Pay(deal) => self.pay(deal),
            TownEvent::Award { who, advancements } => self.award(who, *advancements),
            TownEvent::Tables(tables) => tables.iter().try_for_each(|table| self.put_table(table)),
            TownEvent::EditTable {
                table,
                dice,
                no_repeats,
            } => self.edit_table(*table, dice.as_deref(), *no_repeats),
            TownEvent::RemoveTable(id) => self.remove_table(*id),
            TownEvent::Draw { table, into, group } => self.draw_and_tell(table, *into, *group),
            TownEvent::UseDraw {
                result,
                into,
                group,
            } => self.use_draw(result, *into, *group),
        }
    }
}
