//! The only source of chance. It answers with what the GM typed, or else from its generator.

use std::fmt::Display;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::typed::{Count, TypedDice};
use crate::{
    refusal::{Result, refuse},
    wording::count,
};

/// A pool of d6 as it fell.
#[derive(Clone, Debug, PartialEq)]
pub enum Thrown {
    Faces(Vec<u8>),
    Counted(Count),
}

pub struct Dice {
    generator: Xoshiro256PlusPlus,
    typed: Option<TypedDice>,
    /// How many typed faces or counts have been asked for, which may be more than there are.
    used: usize,
}

impl Dice {
    /// Repeatable with a seed, and seeded by the system without one.
    pub fn new(seed: Option<u64>) -> Self {
        let generator = match seed {
            Some(seed) => Xoshiro256PlusPlus::seed_from_u64(seed),
            None => rand::make_rng(),
        };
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

    /// For chance that is no die at the table, and so never takes a typed face.
    pub fn happens(&mut self, chance: f64) -> bool {
        self.share() < chance
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f64 {
        self.generator.random()
    }

    /// It is no fault if the typed faces have run out: the generator has stood in for the rest.
    pub fn roll_the_rest(&mut self) {
        if let Some(TypedDice::Faces(faces)) = &self.typed {
            self.used = self.used.min(faces.len());
        }
    }

    /// From a bell curve around 0, with a deviation of 1.
    pub fn normal(&mut self) -> f64 {
        self.generator.sample(rand_distr::StandardNormal)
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
        let outer_typed = self.typed.replace(typed.clone());
        let outer_used = std::mem::take(&mut self.used);
        let result = rolls(self);
        let used = self.used;
        self.typed = outer_typed;
        self.used = outer_used;

        let outcome = result?;
        typed.check_all_used(used)?;
        Ok(outcome)
    }

    /// Runs `rolls` on the first of the typed faces, and also returns the dice that are left.
    pub fn using_first<T>(
        &mut self,
        typed: Option<&TypedDice>,
        rolls: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, Option<TypedDice>)> {
        let Some(TypedDice::Faces(faces)) = typed else {
            return Ok((rolls(self)?, typed.cloned()));
        };
        self.using(typed, |dice| {
            let outcome = rolls(dice)?;
            let left = faces.get(dice.used..).unwrap_or_default();
            dice.used += left.len();
            Ok((
                outcome,
                (!left.is_empty()).then(|| TypedDice::Faces(left.into())),
            ))
        })
    }

    /// One die. Once the typed faces run out, the generator stands in so that [`Self::using`] can
    /// say how many were needed.
    pub fn roll(&mut self, sides: u32, purpose: impl Display) -> Result<u32> {
        let Some(face) = self.next_typed_face() else {
            return Ok(self.generator.random_range(1..=sides.max(1)));
        };
        if !(1..=sides).contains(&face) {
            return refuse(
                format!("the d{sides} for {purpose} cannot show {face}"),
                format!("give a face from 1 to {sides}"),
            );
        }
        Ok(face)
    }

    pub fn d6s(&mut self, dice: u8, purpose: impl Display) -> Result<Vec<u8>> {
        let mut faces = Vec::with_capacity(dice.into());
        for _ in 0..dice {
            faces.push(self.roll(6, &purpose)? as u8);
        }
        Ok(faces)
    }

    pub fn pool(&mut self, dice: u8, purpose: impl Display) -> Result<Thrown> {
        let Some(typed) = self.next_typed_count() else {
            return self.d6s(dice, purpose).map(Thrown::Faces);
        };
        if typed.sixes > dice {
            let pool = count(dice, "die");
            return refuse(
                format!("{pool} for {purpose} cannot show {} sixes", typed.sixes),
                format!("give at most {dice}"),
            );
        }
        Ok(Thrown::Counted(typed))
    }

    fn next_typed_face(&mut self) -> Option<u32> {
        let Some(TypedDice::Faces(faces)) = &self.typed else {
            return None;
        };
        let face = faces.get(self.used).copied();
        self.used += 1;
        face
    }

    fn next_typed_count(&mut self) -> Option<Count> {
        let Some(TypedDice::Sixes(counts)) = &self.typed else {
            return None;
        };
        let count = counts.get(self.used).copied().flatten();
        self.used += 1;
        count
    }
}
