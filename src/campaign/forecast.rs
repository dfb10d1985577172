//! "Will they make it?" Plays the standing orders forward many times, through the real reducer.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use super::{
    happening::{Effect, Happening, Sink},
    reduce::play_forward,
    report::Report,
    state::{Campaign, Character, CharacterId, GroupId, Staple},
};
use crate::{
    dice::{Dice, Distribution},
    refusal::{Result, refuse},
    rules::{Duration, Instant},
};

pub const RUNS: u32 = 2_000;
/// A chart has at most this many points.
const POINTS: i64 = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub from: Instant,
    pub to: Instant,
    pub runs: u32,
    pub characters: Vec<Prospect>,
    pub shortfalls: Vec<Shortfall>,
    pub arrivals: Vec<Arrival>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub who: CharacterId,
    /// The 10th, 50th and 90th percentiles of Stamina, at even steps from the start to the end.
    pub stamina: Vec<[u8; 3]>,
    pub exhausted: f64,
    pub end_damage: f64,
    pub death: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shortfall {
    pub group: GroupId,
    pub staple: Staple,
    /// The first midnight that it happened in any run.
    pub from: Instant,
    /// The most that any run lacked.
    pub lacking: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub group: GroupId,
    pub earliest: Instant,
    pub chance: f64,
}

/// Lets another thread watch a forecast, and cancel it.
#[derive(Debug, Default)]
pub struct Progress {
    pub done: AtomicU32,
    pub cancelled: AtomicBool,
}

/// The sink of a forecast: it counts, and words nothing.
#[derive(Clone, Default)]
struct Tallies {
    /// A point is taken every so many Shifts.
    stride: usize,
    shifts: usize,
    point: usize,
    /// By character and point, how many runs had each value of Stamina.
    stamina: Vec<Vec<Vec<u32>>>,
    /// By character: whether this run has been at 0 Stamina, then the runs that were, lost END, and died.
    exhausted_now: Vec<bool>,
    fates: Vec<[u32; 3]>,
    lacking_now: Vec<Shortfall>,
    shortfalls: Vec<Shortfall>,
    arrivals: Vec<Arrival>,
}

impl Sink for Tallies {
    fn report(&mut self, _: &Campaign, _: Report) {}

    fn happened(&mut self, campaign: &Campaign, happening: Happening) {
        match happening {
            Happening::LegBegan { .. } | Happening::LegEnded => self.plot(campaign),
            Happening::ShiftEnded => {
                self.shifts += 1;
                if self.shifts.is_multiple_of(self.stride) {
                    self.plot(campaign);
                }
            }
            Happening::To(who, Effect::Exhausted) => campaign
                .characters
                .index_of(who)
                .into_iter()
                .for_each(|at| self.exhausted_now[at] = true),
            Happening::FellShort { group, staple, by } => {
                merge_shortfall(
                    &mut self.lacking_now,
                    Shortfall {
                        group,
                        staple,
                        from: campaign.now,
                        lacking: by,
                    },
                    u64::saturating_add,
                );
            }
            Happening::Arrived { group } => self.arrive(Arrival {
                group,
                earliest: campaign.now,
                chance: 1.0,
            }),
            _ => {}
        }
    }
}

impl Shortfall {
    /// How much more would have been enough.
    pub fn enough(&self) -> String {
        self.staple.amount(self.lacking.next_multiple_of(100))
    }
}

fn merge_shortfall(list: &mut Vec<Shortfall>, new: Shortfall, combine: fn(u64, u64) -> u64) {
    match list
        .iter_mut()
        .find(|it| (it.group, it.staple) == (new.group, new.staple))
    {
        Some(known) => {
            (known.from, known.lacking) = (
                known.from.min(new.from),
                combine(known.lacking, new.lacking),
            )
        }
        None => list.push(new),
    }
}

impl Tallies {
    fn plot(&mut self, campaign: &Campaign) {
        for (chart, character) in self.stamina.iter_mut().zip(campaign.characters.iter()) {
            if chart.len() == self.point {
                chart.push(vec![0; usize::from(character.sheet.total_stamina) + 1]);
            }
            chart[self.point][usize::from(character.vitals.stamina)] += 1;
        }
        self.point += 1;
    }

    fn arrive(&mut self, new: Arrival) {
        match self.arrivals.iter_mut().find(|it| it.group == new.group) {
            Some(known) => {
                (known.earliest, known.chance) =
                    (known.earliest.min(new.earliest), known.chance + new.chance)
            }
            None => self.arrivals.push(new),
        }
    }

    fn run(&mut self, start: &Campaign, to: Instant, seed: u64) -> Result<()> {
        (self.shifts, self.point) = (0, 0);
        self.exhausted_now.clear();
        self.exhausted_now
            .extend(start.characters.iter().map(|it| it.vitals.stamina == 0));
        let mut end = start.clone();
        play_forward(&mut end, to, &mut Dice::new(Some(seed)), self)?;
        for (at, (before, after)) in start
            .characters
            .iter()
            .zip(end.characters.iter())
            .enumerate()
        {
            let fate = [
                self.exhausted_now[at],
                after.end() < before.end(),
                !after.is_alive(),
            ];
            self.fates[at]
                .iter_mut()
                .zip(fate)
                .for_each(|(runs, met)| *runs += u32::from(met));
        }
        self.lacking_now
            .drain(..)
            .for_each(|it| merge_shortfall(&mut self.shortfalls, it, u64::max));
        Ok(())
    }

    fn merge(mut self, other: Self) -> Self {
        let counts = self
            .stamina
            .iter_mut()
            .flatten()
            .flatten()
            .zip(other.stamina.iter().flatten().flatten());
        counts
            .chain(
                self.fates
                    .iter_mut()
                    .flatten()
                    .zip(other.fates.iter().flatten()),
            )
            .for_each(|(sum, more)| *sum += more);
        other
            .shortfalls
            .into_iter()
            .for_each(|it| merge_shortfall(&mut self.shortfalls, it, u64::max));
        other.arrivals.into_iter().for_each(|it| self.arrive(it));
        self
    }
}

impl Campaign {
    /// Those whom a forecast reports on.
    pub fn forecast_subjects(&self) -> impl Iterator<Item = &Character> {
        self.roster()
            .filter(|it| it.is_active() && (it.sheet.kind.is_person() || !it.sheet.exempt))
    }

    /// Each run has a seed of its own, so the result does not depend on the number of threads.
    pub fn forecast(
        &self,
        to: Instant,
        runs: u32,
        seed: u64,
        progress: &Progress,
    ) -> Result<Forecast> {
        if to - self.now > Duration::YEAR || runs == 0 {
            return refuse(
                "a forecast can look at most a year ahead",
                "give a shorter time",
            );
        }
        let blank = Tallies {
            stride: ((to - self.now).0 / Duration::SHIFT.0 / POINTS + 1) as usize,
            stamina: vec![Vec::new(); self.characters.len()],
            fates: vec![[0; 3]; self.characters.len()],
            ..Tallies::default()
        };
        let threads = std::thread::available_parallelism()
            .map_or(1, usize::from)
            .min(runs as usize);
        let work = |first: usize| {
            let mut tallies = blank.clone();
            for run in (first as u64..runs.into()).step_by(threads) {
                if progress.cancelled.load(Relaxed) {
                    return refuse("the forecast was cancelled", "run it again");
                }
                tallies.run(self, to, seed.wrapping_add(run))?;
                progress.done.fetch_add(1, Relaxed);
            }
            Ok(tallies)
        };
        let tallies = std::thread::scope(|scope| {
            let others: Vec<_> = (1..threads)
                .map(|first| scope.spawn(move || work(first)))
                .collect();
            others
                .into_iter()
                .try_fold(work(0)?, |sum, other| -> Result<_> {
                    Ok(sum.merge(
                        other
                            .join()
                            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
                    ))
                })
        })?;
        Ok(self.summarize(tallies, to, runs))
    }

    fn summarize(&self, mut tallies: Tallies, to: Instant, runs: u32) -> Forecast {
        let share = |count: u32| f64::from(count) / f64::from(runs);
        let range = |counts: &Vec<u32>| {
            let spread = Distribution::from_dense(0, counts.iter().copied().map(share).collect());
            [0.1, 0.5, 0.9].map(|share| spread.quantile(share) as u8)
        };

        let prospect = |at: usize| {
            let [exhausted, end_damage, death] = tallies.fates[at].map(share);
            Prospect {
                who: self.characters[at].id,
                stamina: tallies.stamina[at].iter().map(range).collect(),
                exhausted,
                end_damage,
                death,
            }
        };
        let characters = self
            .forecast_subjects()
            .filter_map(|it| self.characters.index_of(it.id).ok())
            .map(prospect)
            .collect();
        tallies.shortfalls.sort_by_key(|it| (it.group, it.staple));
        tallies.arrivals.sort_by_key(|it| it.group);
        tallies
            .arrivals
            .iter_mut()
            .for_each(|it| it.chance /= f64::from(runs));
        Forecast {
            from: self.now,
            to,
            runs,
            characters,
            shortfalls: tallies.shortfalls,
            arrivals: tallies.arrivals,
        }
    }
}
