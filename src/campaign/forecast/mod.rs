//! "Will they make it?" Plays the standing orders forward many times, through the real reducer.

mod advice;
mod outcome;
mod routes;
mod tallies;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

pub use outcome::{Advice, Arrival, Forecast, Prospect, Shortfall};
use rayon::prelude::*;
pub use routes::{RouteForecast, Trip};
use tallies::Tallies;

use super::state::{Campaign, Character};
use crate::{
    refusal::{Result, refuse},
    rules::{Duration, Instant},
};

pub const RUNS: u32 = 2_000;

/// Lets another thread watch a forecast, and cancel it.
#[derive(Debug, Default)]
pub struct Progress {
    pub done: AtomicU32,
    pub cancelled: AtomicBool,
}

impl Campaign {
    /// Those whom a forecast reports on.
    pub fn forecast_subjects(&self) -> impl Iterator<Item = &Character> {
        self.followed_groups()
            .flat_map(|group| self.members(group))
            .filter(|character| {
                character.is_active()
                    && (character.sheet.kind.is_person() || !character.sheet.exempt)
            })
    }

    /// Each run has a seed of its own, so the result does not depend on the number of threads.
    pub fn forecast(
        &self,
        to: Instant,
        runs: u32,
        seed: u64,
        progress: &Progress,
    ) -> Result<Forecast> {
        if self.scene.is_some() {
            return self.without_scene().forecast(to, runs, seed, progress);
        }
        if to - self.now > Duration::YEAR || runs == 0 {
            return refuse(
                "a forecast can look at most a year ahead",
                "give a shorter time",
            );
        }
        // Reminders change nothing that a forecast counts, and each would break the clock's stride.
        let start = Self {
            reminders: Vec::new(),
            past_reminders: Vec::new(),
            corrections: Default::default(),
            ..self.clone()
        };
        let job = Job {
            start: &start,
            to,
            runs,
            seed,
            threads: rayon::current_num_threads().min(runs as usize),
            progress,
        };
        let tallies = job.play_all()?;
        let mut forecast = tallies.into_forecast(self, to, runs);
        self.advise(&mut forecast.shortfalls, &forecast.projection, to);
        Ok(forecast)
    }
}

/// The runs of one forecast, which are dealt out to the threads in turn.
struct Job<'a> {
    start: &'a Campaign,
    to: Instant,
    runs: u32,
    seed: u64,
    threads: usize,
    progress: &'a Progress,
}

impl Job<'_> {
    fn play_all(&self) -> Result<Tallies> {
        let shares: Result<Vec<_>> = (0..self.threads)
            .into_par_iter()
            .map(|share| self.play_share(share))
            .collect();
        let mut shares = shares?.into_iter();
        let mut tallies = shares
            .next()
            .unwrap_or_else(|| Tallies::new(self.start, self.to));
        for share in shares {
            tallies.merge(share);
        }
        Ok(tallies)
    }

    fn play_share(&self, share: usize) -> Result<Tallies> {
        let mut tallies = Tallies::new(self.start, self.to);
        for run in (share..self.runs as usize).step_by(self.threads) {
            if self.progress.cancelled.load(Relaxed) {
                return refuse("the forecast was cancelled", "run it again");
            }
            let seed = self.seed.wrapping_add(run as u64);
            tallies.play(self.start, self.to, seed)?;
            self.progress.done.fetch_add(1, Relaxed);
        }
        Ok(tallies)
    }
}
