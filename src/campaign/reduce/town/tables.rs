//! Adding, editing and removing random tables.

use crate::{
    campaign::{Encounters, Table, TableId, reduce::reducer::Reducer},
    refusal::{Result, refuse},
    wording::count,
};

impl Reducer<'_> {
    pub(super) fn put_table(&mut self, table: &Table) -> Result<()> {
        let mut table = table.clone();
        match self.campaign.tables.named(&table.name) {
            Some(old) => {
                table.id = old.id;
                table.no_repeats |= old.no_repeats;
            }
            None => table.id = self.campaign.next_id(),
        }
        self.keep_table(table)
    }

    pub(super) fn edit_table(
        &mut self,
        id: TableId,
        dice: Option<&str>,
        no_repeats: Option<bool>,
    ) -> Result<()> {
        let mut table = self.campaign.tables.by_id(id)?.clone();
        table.dice = dice.map_or(table.dice, String::from);
        table.no_repeats = no_repeats.unwrap_or(table.no_repeats);
        self.keep_table(table)
    }

    /// Every row can come again.
    fn keep_table(&mut self, table: Table) -> Result<()> {
        let coverage = table
            .coverage()
            .map_err(|refusal| refusal.at(&table.name))?;
        if coverage.chances.iter().all(|chance| *chance == 0.0) {
            return refuse(
                format!("{}: {} gives none of its rows", table.name, table.dice),
                "give other dice",
            );
        }
        let mut parts = vec![format!(
            "{} on {}",
            count(table.rows.len() as i64, "row"),
            table.dice
        )];
        parts.extend(table.no_repeats.then(|| "no repeats".into()));
        parts.extend(coverage.faults());
        if let Ok(old) = self.campaign.tables.by_id(table.id)
            && old.rows != table.rows
        {
            parts.push(format!(
                "it replaces one of {}",
                count(old.rows.len() as i64, "row")
            ));
        }
        self.tell_gm(&format!("Table {}: {}", table.name, parts.join("; ")));
        self.campaign.drawn.retain(|drawn| drawn.id != table.id);
        self.campaign.tables_mut().put(table);
        Ok(())
    }

    pub(super) fn remove_table(&mut self, id: TableId) -> Result<()> {
        let name = self.campaign.tables.by_id(id)?.name.clone();
        let campaign = &*self.campaign;
        let on_a_road = campaign
            .roads
            .iter()
            .find(|road| road.encounters.table == name)
            .map(|road| campaign.road_name(road));
        let at_a_place = || {
            campaign
                .places()
                .find(|place| place.site.encounters.table == name)
                .map(|place| place.name.clone())
        };
        if let Some(user) = on_a_road.or_else(at_a_place) {
            return refuse(
                format!("{user} carries the table {name}"),
                "give it table=none first",
            );
        }
        self.campaign.drawn.retain(|drawn| drawn.id != id);
        self.campaign.tables_mut().remove(id);
        self.tell_gm(&format!("The table {name} is removed"));
        Ok(())
    }

    /// Gives a table that was typed its whole name.
    pub(in crate::campaign::reduce) fn settle_encounters(
        &self,
        encounters: &mut Encounters,
    ) -> Result<()> {
        if !encounters.table.is_empty() {
            encounters.table = self.campaign.pick_table(&encounters.table)?.name.clone();
        }
        Ok(())
    }
}
