//! Dice that the GM rolled by hand and typed in.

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

impl Count {
    /// The first `marked` faces are the marked dice. They matter only if there is no six.
    pub fn of<F: Copy + Into<u32>>(faces: &[F], marked: usize) -> Self {
        let values = || faces.iter().map(|&face| face.into());
        let sixes = values().filter(|&face| face == 6).count() as u8;
        let marked_ones = if sixes == 0 {
            Some(values().take(marked).all(|face| face == 1))
        } else {
            None
        };
        Self { sixes, marked_ones }
    }
}

impl TypedDice {
    /// The dice of several pools in a row, None where the generator rolls. Faces are kept only if
    /// every pool has them. Otherwise they are counted, the first `marked` as the marked dice.
    pub fn joined(pools: &[Option<Self>], marked: usize) -> Option<Self> {
        if pools.iter().all(Option::is_none) {
            return None;
        }
        if let Some(faces) = Self::all_faces(pools) {
            return Some(Self::Faces(faces));
        }
        let counts = pools.iter().map(|pool| match pool {
            Some(Self::Faces(faces)) => Some(Count::of(faces, marked)),
            Some(Self::Sixes(counts)) => counts.first().copied().flatten(),
            None => None,
        });
        Some(Self::Sixes(counts.collect()))
    }

    /// None unless every pool has its faces.
    fn all_faces(pools: &[Option<Self>]) -> Option<Vec<u32>> {
        let mut all = Vec::new();
        for pool in pools {
            let Some(Self::Faces(faces)) = pool else {
                return None;
            };
            all.extend(faces);
        }
        Some(all)
    }

    /// Refuses unless a command took exactly as many faces or counts as were typed.
    pub(super) fn check_all_used(&self, used: usize) -> Result<()> {
        let typed = match self {
            Self::Faces(faces) => faces.len(),
            Self::Sixes(counts) => counts.len(),
        };
        if used == typed {
            return Ok(());
        }

        let cause = match self {
            Self::Faces(_) => format!(
                "{} typed, but this rolls {}",
                count(typed as i64, "face"),
                count(used as i64, "die")
            ),
            Self::Sixes(_) => format!(
                "{} of sixes typed, but this rolls {}",
                count(typed as i64, "count"),
                count(used as i64, "pool")
            ),
        };
        if used == 0 {
            refuse(cause, "leave them out")
        } else {
            refuse(cause, format!("give exactly {used}"))
        }
    }
}
