//! Records: the things in a campaign that have an id and a name, and the list that holds one kind.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use serde::{Deserialize, Serialize};

use crate::{
    input::lookup,
    refusal::{Refusal, Result},
};

pub trait Record: Clone + Default + PartialEq + Serialize + 'static {
    /// What a message calls one.
    const NOUN: &str;
    /// The most that a campaign can hold.
    const LIMIT: usize;

    fn id(&self) -> Id<Self>;
    fn name(&self) -> &str;
}

/// The id of a record of any kind. All kinds share one count, so no two records have the same.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct RecordId(pub u32);

/// The id of a `T`.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id<T> {
    id: RecordId,
    #[serde(skip)]
    kind: PhantomData<T>,
}

impl<T> Id<T> {
    pub const fn new(id: RecordId) -> Self {
        Self {
            id,
            kind: PhantomData,
        }
    }

    /// Without its kind.
    pub fn any(self) -> RecordId {
        self.id
    }
}

// Deriving these would ask `T` to be `Copy` and `Ord` as well.
impl<T> Copy for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.id.cmp(&other.id)
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{self}")
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.0.fmt(f)
    }
}

/// Every record of one kind, in order of id. It reads as a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Records<T>(Vec<T>);

impl<T: Record> Records<T> {
    fn search(&self, id: Id<T>) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, T::id)
    }

    pub fn index_of(&self, id: Id<T>) -> Result<usize> {
        self.search(id).map_err(|_| missing(id))
    }

    pub fn find(&self, id: Id<T>) -> Option<&T> {
        self.0.get(self.search(id).ok()?)
    }

    /// As [`Self::find`], but a missing record is refused.
    pub fn by_id(&self, id: Id<T>) -> Result<&T> {
        Ok(&self.0[self.index_of(id)?])
    }

    pub fn by_id_mut(&mut self, id: Id<T>) -> Result<&mut T> {
        let index = self.index_of(id)?;
        Ok(&mut self.0[index])
    }

    /// Adds a record, or replaces the one with its id.
    pub fn put(&mut self, record: T) {
        match self.search(record.id()) {
            Ok(index) => self.0[index] = record,
            Err(index) => self.0.insert(index, record),
        }
    }

    pub fn remove(&mut self, id: Id<T>) {
        if let Ok(index) = self.search(id) {
            self.0.remove(index);
        }
    }

    pub fn names(&self) -> impl Iterator<Item = (&str, Id<T>)> + Clone {
        self.0.iter().map(|record| (record.name(), record.id()))
    }

    /// The record whose whole name this is, in any case.
    pub fn named(&self, name: &str) -> Option<&T> {
        self.0
            .get(lookup::position(self.0.iter().map(T::name), name)?)
    }

    /// The record that a person means by a name, or by how one begins.
    pub fn pick(&self, typed: &str) -> Result<Id<T>> {
        lookup::pick(T::NOUN, typed, self.names())
    }
}

pub fn missing<T: Record>(id: Id<T>) -> Refusal {
    Refusal::new(
        format!("there is no {} with id {id}", T::NOUN),
        "name one that exists",
    )
}

impl<T: Record> FromIterator<T> for Records<T> {
    fn from_iter<I: IntoIterator<Item = T>>(records: I) -> Self {
        let mut records = Vec::from_iter(records);
        records.sort_by_key(T::id);
        Self(records)
    }
}

/// A person who edits a save may put the records in any order.
impl<'de, T: Record + Deserialize<'de>> Deserialize<'de> for Records<T> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Vec::deserialize(from).map(Self::from_iter)
    }
}

impl<T> Deref for Records<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Records<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<'a, T> IntoIterator for &'a Records<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
