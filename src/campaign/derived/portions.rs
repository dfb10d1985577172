//! Who gets what at midnight. The clock, its stops and its warnings all go by this one plan.
//!
//! Loose provisions go first, then Rations on the animals and vehicles, then each person's own.

use crate::{
    campaign::{Campaign, Character, CharacterId, Fare, Group, Provision},
    rules::{
        Duration, Grams, Millilitres, Ruleset,
        exposure::Weathered,
        units::{Quantity, divide},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portion<Q> {
    pub who: CharacterId,
    pub need: Q,
    pub ordered: Q,
    /// Taken by hand, or covered by time at plenty or out of play.
    pub had: Q,
    /// What the provisions and Rations give.
    pub drawn: Q,
}

impl<Q: Provision> Portion<Q> {
    pub fn total(&self) -> Q {
        self.had + self.drawn
    }

    pub fn missing(&self) -> Q {
        self.ordered - self.total()
    }
}

/// The portions of one staple: one for each active member, in marching order.
pub struct Course<Q> {
    pub portions: Vec<Portion<Q>>,
    /// What is there to hand out, and has not been yet.
    spare: Q,
}

impl<Q: Provision> Course<Q> {
    pub fn missing(&self) -> Q {
        self.portions.iter().map(Portion::missing).sum()
    }

    pub fn drawn(&self) -> Q {
        self.portions.iter().map(|portion| portion.drawn).sum()
    }

    fn lacks(&self) -> Q {
        self.missing() - self.spare
    }

    /// If it falls short, in proportion to what each still wants.
    fn share_out(&mut self) {
        if self.spare >= self.missing() {
            for index in 0..self.portions.len() {
                self.serve(index, self.spare);
            }
        } else if !self.spare.is_zero() {
            let wants: Vec<_> = self
                .portions
                .iter()
                .map(|portion| portion.missing().amount())
                .collect();
            for (index, share) in divide(self.spare, &wants).enumerate() {
                self.serve(index, share);
            }
        }
    }

    /// Gives one member what they want of `offered`, out of what is spare.
    fn serve(&mut self, index: usize, offered: Q) {
        let portion = &mut self.portions[index];
        let taken = offered.min(portion.missing());
        portion.drawn = portion.drawn + taken;
        self.spare = self.spare - taken;
    }

    /// Nobody goes short for the hours in which they were not in play.
    fn excuse_time_away<'a>(&mut self, members: impl Iterator<Item = &'a Character>) {
        for (portion, member) in self.portions.iter_mut().zip(members) {
            portion.had = portion.had
                + portion
                    .missing()
                    .min(part_of_day(portion.ordered, member.today.away));
        }
    }
}

/// So many of one item on a sheet are opened.
pub struct Opening {
    pub owner: CharacterId,
    pub item_index: usize,
    pub count: u16,
}

pub struct Meal {
    pub water: Course<Millilitres>,
    pub food: Course<Grams>,
    pub opened: Vec<Opening>,
}

impl Meal {
    /// Opens as many of an owner's Rations as go towards `wanted`, and returns what they held.
    fn open(&mut self, owner: &Character, wanted: Fare, campaign: &Campaign) -> Fare {
        let (openings, got) = owner.rations_for(wanted, &campaign.rules);
        self.opened.extend(openings);
        self.water.spare = self.water.spare + got.water;
        self.food.spare = self.food.spare + got.food;
        got
    }

    fn share_out(&mut self) {
        self.water.share_out();
        self.food.share_out();
    }
}

impl Character {
    /// Which of their Rations go towards `wanted`, and what those hold.
    pub fn rations_for(&self, wanted: Fare, rules: &Ruleset) -> (Vec<Opening>, Fare) {
        let mut openings = Vec::new();
        let mut got = Fare::default();
        for (item_index, item) in self
            .items
            .iter()
            .enumerate()
            .filter(|(_, item)| item.qty > 0)
        {
            let Some(fare) = item.fare(rules) else {
                continue;
            };
            let for_water = servings(wanted.water - got.water, fare.water);
            let count = for_water
                .max(servings(wanted.food - got.food, fare.food))
                .min(item.qty);
            if count > 0 {
                openings.push(Opening {
                    owner: self.id,
                    item_index,
                    count,
                });
                got = got.plus(fare, count);
            }
        }
        (openings, got)
    }
}

fn servings<Q: Quantity>(wanted: Q, each: Q) -> u16 {
    if each.is_zero() {
        return 0;
    }
    u16::try_from(wanted.amount().div_ceil(each.amount())).unwrap_or(u16::MAX)
}

impl Campaign {
    /// `weather` gives each character's whole Day.
    pub fn meal(&self, group: &Group, weather: impl Fn(&Character) -> Weathered) -> Meal {
        let mut meal = Meal {
            water: self.course(group, &weather),
            food: self.course(group, &weather),
            opened: Vec::new(),
        };
        let is_short = |meal: &Meal| !meal.water.lacks().is_zero() || !meal.food.lacks().is_zero();
        if !is_short(&meal) {
            meal.share_out();
            return meal;
        }
        for carrier in self
            .active(group)
            .filter(|member| !member.sheet.kind.is_person())
        {
            meal.open(
                carrier,
                Fare {
                    water: meal.water.lacks(),
                    food: meal.food.lacks(),
                },
                self,
            );
        }
        meal.share_out();
        meal.water.excuse_time_away(self.active(group));
        meal.food.excuse_time_away(self.active(group));

        // Every owner is served before anything more is shared, so the marching order decides nothing.
        for (index, owner) in self.active(group).enumerate() {
            if !owner.sheet.kind.is_person() {
                continue;
            }
            let wanted = Fare {
                water: meal.water.portions[index].missing(),
                food: meal.food.portions[index].missing(),
            };
            let got = meal.open(owner, wanted, self);
            meal.water.serve(index, got.water);
            meal.food.serve(index, got.food);
        }
        meal.share_out();
        meal
    }

    /// What each still wants, before anything is handed out.
    pub fn course<Q: Provision>(
        &self,
        group: &Group,
        weather: impl Fn(&Character) -> Weathered,
    ) -> Course<Q> {
        let portions = self
            .active(group)
            .map(|character| self.portion(character, &weather(character)))
            .collect();
        let mut course = Course {
            portions,
            spare: Q::new(0),
        };
        course.spare = self.stock_at_hand::<Q>(group).covers(course.missing());
        course
    }

    fn portion<Q: Provision>(&self, character: &Character, weather: &Weathered) -> Portion<Q> {
        let need = Q::need(character, weather, &self.rules);
        let intake = Q::intake(&character.today);
        let ordered = Q::order_today(character).of(need);
        let covered = part_of_day(ordered, intake.plenty).min(ordered - intake.taken);
        Portion {
            who: character.id,
            need,
            ordered,
            had: intake.taken + covered,
            drawn: Q::new(0),
        }
    }
}

/// How much of a Day's amount falls in `time`.
fn part_of_day<Q: Provision>(daily: Q, time: Duration) -> Q {
    daily.share(time.0 as u64, Duration::DAY.0 as u64)
}
