//! The only source of chance. It answers with what the GM typed, or else from its generator.

use std::fmt::Display;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    refusal::{Result, refuse},
    wording::count,
};

/// Dice that were rolled at the table.
#[derive(Clone, Debug, PartialEq)]
pub enum TypedDice {
    /// Every face, in the order that the command rolls.
    Faces(Vec<u32>),
    /// One count for each pool. Other dice, and a pool with no count, come from the generator.
    Sixes(Vec<Option<Count>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    pub sixes: u8,
    /// Whether the pool's marked dice all showed 1, if anyone looked.
    pub marked_ones: Option<bool>,
}

/// A pool of d6 as it fell.
#[derive(Clone, Debug, PartialEq)]
pub enum Thrown {
    Faces(Vec<u8>),
    Counted(Count),
}

impl TypedDice {
    /// The dice of several pools in a row, None where the generator rolls. Faces are kept only if
    /// every pool has them. Otherwise they are counted, the first `marked` as the marked dice.
    pub fn joined(pools: &[Option<Self>], marked: usize) -> Option<Self> {
        let faces = |pool: &Option<Self>| {
            if let Some(Self::Faces(faces)) = pool {
                Some(faces.clone())
            } else {
                None
            }
        };
        let count = |pool: &Option<Self>| match pool.as_ref()? {
            Self::Sixes(counts) => *counts.first()?,
            Self::Faces(faces) => {
                let sixes = faces.iter().filter(|face| **face == 6).count() as u8;
                Some(Count {
                    sixes,
                    marked_ones: (sixes == 0)
                        .then(|| faces.iter().take(marked).all(|face| *face == 1)),
                })
            }
        };
        let all_faces = pools
            .iter()
            .map(faces)
            .collect::<Option<Vec<_>>>()
            .map(|faces| Self::Faces(faces.concat()));
        pools
            .iter()
            .any(Option::is_some)
            .then(|| all_faces.unwrap_or_else(|| Self::Sixes(pools.iter().map(count).collect())))
    }

    fn len(&self) -> usize {
        match self {
            Self::Faces(faces) => faces.len(),
            Self::Sixes(counts) => counts.len(),
        }
    }
}

pub struct Dice {
    generator: Xoshiro256PlusPlus,
    typed: Option<TypedDice>,
    used: usize,
}

impl Dice {
    /// Repeatable with a seed, and seeded by the system without one.
    pub fn new(seed: Option<u64>) -> Self {
        let generator = seed.map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64);
        Self {
            generator,
            typed: None,
            used: 0,
        }
    }

    /// A seed for another generator, such as a forecast's.
    pub fn seed(&mut self) -> u64 {
        self.generator.random()
    }

    /// Whether chance has played any part since it was made with `seed`.
    pub fn has_rolled_since(&self, seed: u64) -> bool {
        self.generator != Xoshiro256PlusPlus::seed_from_u64(seed)
    }

    pub fn is_typed(&self) -> bool {
        self.typed.is_some()
    }

    /// Runs `rolls` on the typed dice, all of which it must use. Without any, it changes nothing.
    pub fn using<T>(
        &mut self,
        typed: Option<&TypedDice>,
        rolls: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let Some(typed) = typed else {
            return rolls(self);
        };
        let outer = (
            self.typed.replace(typed.clone()),
            std::mem::take(&mut self.used),
        );
        let result = rolls(self);
        let used = self.used;
        (self.typed, self.used) = outer;
        let result = result?;
        if used == typed.len() {
            return Ok(result);
        }
        let (given, needed) = match typed {
            TypedDice::Faces(_) => (count(typed.len() as i64, "face"), count(used as i64, "die")),
            TypedDice::Sixes(_) => (
                count(typed.len() as i64, "count") + " of sixes",
                count(used as i64, "pool"),
            ),
        };
        let remedy = if used == 0 {
            "leave them out".into()
        } else {
            format!("give exactly {used}")
        };
        refuse(format!("{given} typed, but this rolls {needed}"), remedy)
    }

    /// One die. Once the typed faces run out, the generator stands in so that [`Self::using`] can
    /// say how many were needed.
    pub fn roll(&mut self, sides: u32, purpose: impl Display) -> Result<u32> {
        if let Some(TypedDice::Faces(faces)) = &self.typed {
            self.used += 1;
            match faces.get(self.used - 1) {
                Some(face) if (1..=sides).contains(face) => return Ok(*face),
                Some(face) => {
                    let cause = format!("the d{sides} for {purpose} cannot show {face}");
                    return refuse(cause, format!("give a face from 1 to {sides}"));
                }
                None => {}
            }
        }
        Ok(self.generator.random_range(1..=sides.max(1)))
    }

    pub fn d6s(&mut self, dice: u8, purpose: impl Display) -> Result<Vec<u8>> {
        let mut faces = Vec::with_capacity(dice.into());
        for _ in 0..dice {
            faces.push(self.roll(6, &purpose)? as u8);
        }
        Ok(faces)
    }

    pub fn pool(&mut self, dice: u8, purpose: impl Display) -> Result<Thrown> {
        if let Some(TypedDice::Sixes(counts)) = &self.typed {
            self.used += 1;
            match counts.get(self.used - 1).and_then(Option::as_ref) {
                Some(typed) if typed.sixes <= dice => return Ok(Thrown::Counted(*typed)),
                Some(typed) => {
                    let cause = format!(
                        "{} for {purpose} cannot show {} sixes",
                        count(dice, "die"),
                        typed.sixes
                    );
                    return refuse(cause, format!("give at most {dice}"));
                }
                None => {}
            }
        }
        self.d6s(dice, purpose).map(Thrown::Faces)
    }
}
