//! How fast a group moves, and when it will arrive.

use crate::{
    campaign::state::{Campaign, Group, Journey, Staple},
    rules::{
        Duration, Grams, Instant, Metres, Millilitres, Quantity,
        encumbrance::Encumbrance,
        travel::{Effort, Mode},
    },
};

impl Campaign {
    pub fn mode_of(&self, journey: &Journey) -> Option<&Mode> {
        self.rules
            .modes
            .iter()
            .find(|mode| mode.key == journey.mode)
    }

    /// An hour's distance while under way. On foot, the slowest member sets it.
    pub fn speed(&self, group: &Group) -> Metres {
        let Some((journey, mode)) = group
            .journey
            .as_ref()
            .and_then(|it| Some((it, self.mode_of(it)?)))
        else {
            return Metres(0);
        };
        let quarters = |tier: Encumbrance| {
            if mode.effort == Effort::Walk {
                tier.quarters()
            } else {
                4
            }
        };
        let slowest = self
            .loads(group)
            .filter(|(it, _)| it.is_active())
            .map(|(_, load)| quarters(load.encumbrance()))
            .min();
        mode.rate
            .share(u64::from(journey.pace.0) * slowest.unwrap_or(0), 400)
    }

    /// At the present speed. None if they are not getting anywhere.
    pub fn arrival(&self, group: &Group) -> Option<Instant> {
        let (journey, speed) = (group.journey.as_ref()?, self.speed(group).0);
        let mut left = (speed > 0).then(|| journey.parts_left().div_ceil(speed) as i64)?;
        let (mut at, mut moving) = (self.now, journey.is_moving(self.now));
        let daily = Duration::SHIFT.0 * i64::from(journey.shifts.count());
        // After the current Shift, whole Days are skipped at once, so this takes at most five turns.
        for _ in 0..6 {
            let span = if moving {
                (at.next(Duration::SHIFT) - at).0
            } else {
                0
            };
            if left <= span {
                return Some(at + Duration(left));
            }
            let days = (left - span - 1).checked_div(daily)?;
            left -= span + days * daily;
            at = at.next(Duration::SHIFT) + Duration::DAY * days;
            moving = journey.shifts.has(at.shift());
        }
        None
    }

    /// Whether the provisions will last, in a few words.
    pub fn provisions_verdict(&self, group: &Group) -> Result<&'static str, String> {
        let arrival = self.arrival(group).ok_or("not moving")?;
        let mut short = [
            (self.runs_short::<Millilitres>(group), Staple::Water),
            (self.runs_short::<Grams>(group), Staple::Food),
        ];
        short.sort_by_key(|(at, _)| at.unwrap_or(Instant::LAST));
        // Provisions are drawn at midnight, so those of the Day of arrival are needed only after it.
        match short[0] {
            (Some(at), staple) if at <= arrival => Err(format!(
                "{staple} runs out first, on {}",
                (at + Duration(-1)).day_and_month()
            )),
            (Some(at), staple) if at == arrival.next(Duration::DAY) => {
                Err(format!("{staple} runs out on the Day of arrival"))
            }
            _ => Ok("provisions last"),
        }
    }
}
