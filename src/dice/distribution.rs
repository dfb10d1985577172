//! A probability distribution over whole numbers.

/// Each possible value with its chance, in rising order of value.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution(Vec<(i64, f64)>);

impl FromIterator<(i64, f64)> for Distribution {
    fn from_iter<I: IntoIterator<Item = (i64, f64)>>(outcomes: I) -> Self {
        let mut outcomes: Vec<_> = outcomes
            .into_iter()
            .filter(|(_, chance)| *chance > 0.0)
            .collect();
        outcomes.sort_by_key(|(value, _)| *value);
        // Outcomes with the same value merge into one, with the sum of their chances.
        outcomes.dedup_by(|(value, chance), (kept_value, kept_chance)| {
            let repeated = value == kept_value;
            if repeated {
                *kept_chance += *chance;
            }
            repeated
        });
        Self(outcomes)
    }
}

impl Distribution {
    pub fn certain(value: i64) -> Self {
        Self(vec![(value, 1.0)])
    }

    /// `chances[i]` is the chance of `low + i`.
    pub fn from_dense(low: i64, chances: Vec<f64>) -> Self {
        (low..).zip(chances).collect()
    }

    pub fn outcomes(&self) -> &[(i64, f64)] {
        &self.0
    }

    pub fn low(&self) -> i64 {
        self.0.first().map_or(0, |(value, _)| *value)
    }

    pub fn high(&self) -> i64 {
        self.0.last().map_or(0, |(value, _)| *value)
    }

    /// How many whole numbers lie from the lowest value to the highest.
    pub fn span(&self) -> u64 {
        self.high().abs_diff(self.low()) + 1
    }

    pub fn mean(&self) -> f64 {
        self.0
            .iter()
            .map(|(value, chance)| *value as f64 * chance)
            .sum()
    }

    /// The lowest value that at least `share` of results do not pass.
    pub fn quantile(&self, share: f64) -> i64 {
        let mut so_far = 0.0;
        for &(value, chance) in &self.0 {
            so_far += chance;
            if so_far >= share {
                return value;
            }
        }
        self.high()
    }

    pub fn chance(&self, wanted: impl Fn(i64) -> bool) -> f64 {
        let mut total = 0.0;
        for &(value, chance) in &self.0 {
            if wanted(value) {
                total += chance;
            }
        }
        total
    }

    pub fn map(&self, change: impl Fn(i64) -> i64) -> Self {
        self.0
            .iter()
            .map(|(value, chance)| (change(*value), *chance))
            .collect()
    }

    /// The distribution of the sum. It takes `self.outcomes().len() × other.span()` steps.
    pub(super) fn plus(&self, other: &Self) -> Self {
        let mut dense = vec![0.0; other.span() as usize];
        for (value, chance) in &other.0 {
            dense[(value - other.low()) as usize] = *chance;
        }
        let mut sum = vec![0.0; (self.span() + other.span() - 1) as usize];
        for (value, chance) in &self.0 {
            let offset = (value - self.low()) as usize;
            add_scaled(&mut sum[offset..], &dense, *chance);
        }
        Self::from_dense(self.low() + other.low(), sum)
    }
}

/// Adds `from × weight` to `to`, place by place.
pub(super) fn add_scaled(to: &mut [f64], from: &[f64], weight: f64) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += from * weight;
    }
}

/// The chance of each number of hits in `tries`, from none to all.
pub fn binomial(tries: usize, hit: f64) -> Vec<f64> {
    let miss = 1.0 - hit;
    // Working outwards from the likeliest count keeps long rows from underflowing.
    let likeliest = (((tries + 1) as f64 * hit) as usize).min(tries);
    let mut row = vec![0.0; tries + 1];
    row[likeliest] = 1.0;
    for hits in likeliest..tries {
        row[hits + 1] = row[hits] * (tries - hits) as f64 / (hits + 1) as f64 * hit / miss;
    }
    for hits in (0..likeliest).rev() {
        row[hits] = row[hits + 1] * (hits + 1) as f64 / (tries - hits) as f64 * miss / hit;
    }
    let total: f64 = row.iter().sum();
    row.iter().map(|weight| weight / total).collect()
}
