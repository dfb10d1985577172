//! The kinds of record. Ids, the journal, the checks, comparison and secrecy all go through
//! [`Campaign::kinds`], so a kind that is listed there is part of each.

mod rows;

use std::{marker::PhantomData, ptr};

use super::{
    change::Changed,
    check::{at_most, distinct},
};
use crate::{
    campaign::{Campaign, Id, Record, RecordId, Records, change::Change},
    refusal::Result,
};

/// What a kind of record must say about itself.
trait Kind: Record {
    fn all(campaign: &Campaign) -> &Records<Self>;
    fn all_mut(campaign: &mut Campaign) -> &mut Records<Self>;
    /// How the journal keeps new values.
    fn changes(records: &[Changed<Self>]) -> Vec<Change>;

    fn check_names(records: &Records<Self>) -> Result<()> {
        distinct(records.iter().map(Self::name))
    }

    /// What a comparison calls it.
    fn label(&self, _campaign: &Campaign) -> String {
        self.name().into()
    }

    /// What must hold of one record. `sound` is its last value, which passed.
    fn check(&self, _campaign: &Campaign, _sound: Option<&Self>) -> Result<()> {
        Ok(())
    }

    /// Whether the players know of it. They do not, unless the kind says so.
    fn is_known(&self, _campaign: &Campaign) -> bool {
        false
    }
}

impl Campaign {
    #[deny(unused_variables)]
    pub(super) fn kinds(&self) -> [&'static dyn AnyKind; 8] {
        // With no `..` here, a new list of records does not compile until it has its row.
        let Self {
            characters,
            groups,
            sources,
            cards,
            roads,
            climates,
            foes,
            tables,
            clocks: _,
            drawn: _,
            fund: _,
            scene: _,
            loot: _,
            title: _,
            now: _,
            session: _,
            pending: _,
            pursuit: _,
            reminders: _,
            past_reminders: _,
            named_rolls: _,
            skill_attributes: _,
            rules: _,
            corrections: _,
            last_id: _,
        } = self;
        [
            kind_of(characters),
            kind_of(groups),
            kind_of(sources),
            kind_of(cards),
            kind_of(roads),
            kind_of(climates),
            kind_of(foes),
            kind_of(tables),
        ]
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = RecordId> {
        self.kinds().into_iter().flat_map(|kind| kind.ids(self))
    }

    pub fn record_names(&self) -> impl Iterator<Item = &str> {
        self.kinds().into_iter().flat_map(|kind| kind.names(self))
    }

    /// Ids are never reused, so the journal's references stay true after a removal.
    pub(super) fn next_id<T>(&mut self) -> Id<T> {
        let highest = self
            .kinds()
            .map(|kind| kind.last_id(self))
            .into_iter()
            .max()
            .unwrap_or_default();
        self.last_id = self.last_id.max(highest.0).saturating_add(1);
        Id::new(RecordId(self.last_id))
    }

    /// Whether the players know of a record. None if there is no such record.
    pub fn is_known(&self, id: RecordId) -> Option<bool> {
        self.kinds()
            .into_iter()
            .find_map(|kind| kind.is_known(self, id))
    }

    pub fn name_of(&self, id: RecordId) -> Option<&str> {
        self.kinds()
            .into_iter()
            .find_map(|kind| kind.name(self, id))
    }
}

fn kind_of<T: Kind>(_: &Records<T>) -> &'static dyn AnyKind {
    &PhantomData::<T>
}

/// The work that is the same for every [`Kind`], in a form that one list can hold.
pub(super) trait AnyKind {
    fn ids(&self, campaign: &Campaign) -> Vec<RecordId>;
    fn last_id(&self, campaign: &Campaign) -> RecordId;
    fn label(&self, campaign: &Campaign, id: RecordId) -> Option<String>;
    fn clear(&self, campaign: &mut Campaign);
    fn names<'a>(&self, campaign: &'a Campaign) -> Vec<&'a str>;
    fn name<'a>(&self, campaign: &'a Campaign, id: RecordId) -> Option<&'a str>;
    fn is_known(&self, campaign: &Campaign, id: RecordId) -> Option<bool>;
    /// The record as a save has it.
    fn saved(&self, campaign: &Campaign, id: RecordId) -> Option<serde_json::Value>;
    fn remove(&self, campaign: &mut Campaign, id: RecordId);
    fn changes(&self, old: &Campaign, new: &Campaign) -> Vec<Change>;
    fn check(&self, campaign: &Campaign, sound: &Campaign) -> Result<()>;
}

impl<T: Kind> AnyKind for PhantomData<T> {
    fn ids(&self, campaign: &Campaign) -> Vec<RecordId> {
        T::all(campaign)
            .iter()
            .map(|record| record.id().any())
            .collect()
    }

    fn last_id(&self, campaign: &Campaign) -> RecordId {
        T::all(campaign)
            .last()
            .map(|record| record.id().any())
            .unwrap_or_default()
    }

    fn label(&self, campaign: &Campaign, id: RecordId) -> Option<String> {
        Some(T::all(campaign).find(Id::new(id))?.label(campaign))
    }

    fn clear(&self, campaign: &mut Campaign) {
        *T::all_mut(campaign) = Records::default();
    }

    fn names<'a>(&self, campaign: &'a Campaign) -> Vec<&'a str> {
        T::all(campaign).iter().map(T::name).collect()
    }

    fn name<'a>(&self, campaign: &'a Campaign, id: RecordId) -> Option<&'a str> {
        T::all(campaign).find(Id::new(id)).map(T::name)
    }

    fn is_known(&self, campaign: &Campaign, id: RecordId) -> Option<bool> {
        Some(T::all(campaign).find(Id::new(id))?.is_known(campaign))
    }

    fn saved(&self, campaign: &Campaign, id: RecordId) -> Option<serde_json::Value> {
        serde_json::to_value(T::all(campaign).find(Id::new(id))?).ok()
    }

    fn remove(&self, campaign: &mut Campaign, id: RecordId) {
        // A list that is shared is copied only if it must change.
        if T::all(campaign).find(Id::new(id)).is_some() {
            T::all_mut(campaign).remove(Id::new(id));
        }
    }

    fn changes(&self, old: &Campaign, new: &Campaign) -> Vec<Change> {
        let (old, new) = (T::all(old), T::all(new));
        if ptr::eq(old, new) {
            return Vec::new();
        }
        let removed = old.iter().filter(|record| new.find(record.id()).is_none());
        let removals = removed.map(|record| Change::Removed(record.id().any()));
        let changed: Vec<_> = new
            .iter()
            .map(|new| Changed {
                old: old.find(new.id()),
                new,
            })
            .filter(|record| record.old != Some(record.new))
            .collect();
        removals.chain(T::changes(&changed)).collect()
    }

    fn check(&self, campaign: &Campaign, sound: &Campaign) -> Result<()> {
        let (records, sound) = (T::all(campaign), T::all(sound));
        if ptr::eq(records, sound) {
            return Ok(());
        }
        at_most(
            &format!("the number of {}s", T::NOUN),
            records.len(),
            T::LIMIT,
        )?;
        if !records.names().eq(sound.names()) {
            T::check_names(records)?;
        }
        for record in records.iter() {
            record.check(campaign, sound.find(record.id()))?;
        }
        Ok(())
    }
}
