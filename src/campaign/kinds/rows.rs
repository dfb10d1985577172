//! What each kind of record says about itself.

use super::Kind;
use crate::{
    campaign::{
        Campaign, Card, CardKind, Character, Foe, Group, Record, Records, Road, Source, Table,
        Zone,
        change::{Change, Changed, character_changes},
        check::{at_most, distinct},
    },
    dice::Expr,
    input::Keyword,
    refusal::Result,
};

impl Kind for Character {
    fn all(campaign: &Campaign) -> &Records<Self> {
        &campaign.characters
    }

    fn all_mut(campaign: &mut Campaign) -> &mut Records<Self> {
        &mut campaign.characters
    }

    fn changes(records: &[Changed<Self>]) -> Vec<Change> {
        character_changes(records)
    }

    fn check(&self, campaign: &Campaign, sound: Option<&Self>) -> Result<()> {
        campaign
            .check_character(self, sound)
            .map_err(|refusal| refusal.at(self.name()))
    }

    fn is_known(&self, _: &Campaign) -> bool {
        !self.sheet.hidden
    }
}

impl Kind for Group {
    fn all(campaign: &Campaign) -> &Records<Self> {
        &campaign.groups
    }

    fn all_mut(campaign: &mut Campaign) -> &mut Records<Self> {
        &mut campaign.groups
    }

    fn changes(records: &[Changed<Self>]) -> Vec<Change> {
        records
            .iter()
            .map(|group| Change::Group(group.new.clone().into()))
            .collect()
    }

    fn check(&self, campaign: &Campaign, _: Option<&Self>) -> Result<()> {
        campaign
            .check_group(self)
            .map_err(|refusal| refusal.at(format!("group {}", self.name)))
    }

    fn is_known(&self, campaign: &Campaign) -> bool {
        if self.members.is_empty() {
            return self.remembered;
        }
        campaign
            .members(self)
            .any(|member| member.is_known(campaign))
    }
}

impl Kind for Source {
    fn all(campaign: &Campaign) -> &Records<Self> {
        &campaign.sources
    }

    fn all_mut(campaign: &mut Campaign) -> &mut Records<Self> {
        &mut campaign.sources
    }

    fn changes(records: &[Changed<Self>]) -> Vec<Change> {
        records
            .iter()
            .map(|source| Change::Source(source.new.clone()))
            .collect()
    }

    fn check(&self, campaign: &Campaign, _: Option<&Self>) -> Result<()> {
        self.at
            .map_or(Ok(()), |place| campaign.check_place(place))
            .map_err(|refusal| refusal.at(&self.name))
    }

    fn is_known(&self, _: &Campaign) -> bool {
        self.visited
    }
}

impl Kind for Card {
    fn all(campaign: &Campaign) -> &Records<Self> {
        &campaign.cards
    }

    fn all_mut(campaign: &mut Campaign) -> &mut Records<Self> {
        campaign.cards_mut()
    }

    fn changes(records: &[Changed<Self>]) -> Vec<Change> {
        records
            .iter()
            .map(|record| Change::Card(record.new.clone().into()))
            .collect()
    }

    /// Cards of different kinds may share a name.
    fn check_names(cards: &Records<Self>) -> Result<()> {
        for kind in CardKind::ALL {
            distinct(
                cards
                    .iter()
                    .filter(|card| card.kind == *kind)
                    .map(Card::name),
            )?;
        }
        Ok(())
    }

    fn check(&self, campaign: &Campaign, _: Option<&Self>) -> Result<()> {
        if let Some(place) = self.at {
            campaign
                .check_place(place)
                .map_err(|refusal| refusal.at(&self.name))?;
        }
        if let Some(climate) = self.site.climate {
            campaign
                .climates
                .by_id(climate)
                .map_err(|refusal| refusal.at(&self.name))?;
        }
        Ok(())
    }

    fn is_known(&self, _: &Campaign) -> bool {
        self.known
    }
}

impl Kind for Road {
    fn all(campaign: &Campaign) -> &Records<Self> {
        &campaign.roads
    }

    fn all_mut(campaign: &mut Campaign) -> &mut Records<Self> {
        campaign.roads_mut()
    }

    fn changes(records: &[Changed<Self>]) -> Vec<Change> {
        records
            .iter()
            .map(|record| Change::Road(record.new.clone()))
            .collect()
    }

    fn check_names(_: &Records<Self>) -> Result<()> {
        Ok(())
    }

    fn label(&self, campaign: &Campaign) -> String {
        campaign.road_name(self)
    }

    fn check(&self, campaign: &Campaign, _: Option<&Self>) -> Result<()> {
        campaign
            .check_road(self)
            .map_err(|refusal| refusal.at(format!("the road {}", campaign.road_name(self))))
    }

    fn is_known(&self, campaign: &Campaign) -> bool {
        self.ends
            .iter()
            .all(|end| campaign.cards.find(*end).is_some_and(|place| place.known))
    }
}

impl Kind for Zone {
    fn all(campaign: &Campaign) -> &Records<Self> {
        &campaign.climates
    }

    fn all_mut(campaign: &mut Campaign) -> &mut Records<Self> {
        &mut campaign.climates
    }

    fn changes(records: &[Changed<Self>]) -> Vec<Change> {
        records
            .iter()
            .map(|record| Change::Climate(record.new.clone()))
            .collect()
    }

    fn check(&self, _: &Campaign, _: Option<&Self>) -> Result<()> {
        at_most(
            &format!("the wet percentage of {}", self.name),
            self.profile.wet.into(),
            100,
        )
    }
}

impl Kind for Foe {
    fn all(campaign: &Campaign) -> &Records<Self> {
        &campaign.foes
    }

    fn all_mut(campaign: &mut Campaign) -> &mut Records<Self> {
        &mut campaign.foes
    }

    fn changes(records: &[Changed<Self>]) -> Vec<Change> {
        records
            .iter()
            .map(|record| Change::Foe(record.new.clone().into()))
            .collect()
    }

    fn check(&self, _: &Campaign, sound: Option<&Self>) -> Result<()> {
        if sound == Some(self) {
            return Ok(());
        }
        self.character
            .check()
            .map_err(|refusal| refusal.at(self.name()))
    }
}

impl Kind for Table {
    fn all(campaign: &Campaign) -> &Records<Self> {
        &campaign.tables
    }

    fn all_mut(campaign: &mut Campaign) -> &mut Records<Self> {
        campaign.tables_mut()
    }

    fn changes(records: &[Changed<Self>]) -> Vec<Change> {
        records
            .iter()
            .map(|record| Change::Table(record.new.clone().into()))
            .collect()
    }

    fn check(&self, _: &Campaign, _: Option<&Self>) -> Result<()> {
        Expr::parse(&self.dice).map_err(|refusal| refusal.at(&self.name))?;
        at_most(
            &format!("the number of rows of {}", self.name),
            self.rows.len(),
            Self::MOST_ROWS,
        )
    }
}
