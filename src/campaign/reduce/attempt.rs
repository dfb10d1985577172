//! One side's Test: building its pool, paying for it, rolling it and wording the result.

use strum::Display;

use super::reducer::Reducer;
use crate::{
    campaign::{
        CharacterId,
        derived::pool::names_condition,
        report::{Report, Tested},
        roll::Approach,
    },
    input::lookup,
    refusal::{Result, refuse},
    rules::{
        contest::{self, Side, Win},
        test::{Pool, Stakes, usual_attribute},
    },
    wording::{count, minus, quoted},
};

/// What a side is called that is only a number of dice.
#[derive(Clone, Copy, Display)]
pub(super) enum Stranger {
    #[strum(serialize = "roll")]
    Roll,
    #[strum(serialize = "acting side")]
    Acting,
    #[strum(serialize = "opposing side")]
    Opposing,
    #[strum(serialize = "evader")]
    Evader,
    #[strum(serialize = "pursuer")]
    Pursuer,
    #[strum(serialize = "party")]
    Party,
    #[strum(serialize = "seller")]
    Seller,
}

/// One side's roll, and what it cost.
pub(super) struct Attempt {
    /// As it begins a sentence.
    pub name: String,
    /// As it stands inside one.
    pub inner_name: String,
    pub test: Tested,
    voluntary: bool,
    costs: Vec<String>,
}

impl Attempt {
    /// What follows the verdict: the Mishap and the costs.
    pub fn tail(&self) -> String {
        let mishap = if self.test.roll.mishap {
            " with a MISHAP"
        } else {
            ""
        };
        if self.costs.is_empty() {
            mishap.into()
        } else {
            format!("{mishap} ({})", self.costs.join(", "))
        }
    }

    pub fn verdict(&self, dv: Option<u8>) -> String {
        let roll = &self.test.roll;
        let verdict = match roll.margin() {
            Some(margin) => {
                let successes = count(roll.successes, "success");
                format!("succeeds: {successes}, MoS {margin}{}", damage(dv, margin))
            }
            None if roll.pool > 0 => "fails".into(),
            None if self.voluntary => {
                format!("cannot attempt it with a pool of {}", minus(roll.pool))
            }
            None => format!("fails unrolled with a pool of {}", minus(roll.pool)),
        };
        verdict + &self.tail()
    }
}

pub(super) fn damage(dv: Option<u8>, margin: u8) -> String {
    let Some(dv) = dv else { return String::new() };
    format!(
        ", damage {} (DV {dv} + MoS)",
        u16::from(dv) + u16::from(margin)
    )
}

pub(super) fn with_attempts(mut report: Report, attempts: Vec<Attempt>) -> Report {
    let several = attempts.len() > 1;
    for Attempt { name, mut test, .. } in attempts {
        if several {
            test.name = name;
        }
        report.who.extend(test.who);
        report.tests.push(test);
    }
    report
}

pub(super) fn with_contest(report: Report, attempts: [Attempt; 2]) -> Report {
    with_attempts(
        Report {
            contest: true,
            ..report
        },
        attempts.into(),
    )
}

pub(super) fn contest_verdict(attempts: &[Attempt; 2], win: Option<Win>, dv: Option<u8>) -> String {
    let [acting, opposing] = attempts;
    let mut text = match win {
        Some(Win { side, margin }) => {
            let (winner, loser) = match side {
                Side::Acting => (acting, opposing),
                Side::Opposing => (opposing, acting),
            };
            let score = format!(
                "{}–{}",
                winner.test.roll.successes, loser.test.roll.successes
            );
            format!(
                "{} beats {} {score}, MoS {margin}{}",
                winner.name,
                loser.inner_name,
                damage(dv, margin)
            )
        }
        None => "Neither side succeeds".into(),
    };
    for attempt in attempts {
        let roll = &attempt.test.roll;
        let unrolled = roll.pool <= 0 && !roll.passed();
        if roll.mishap || unrolled {
            text += &format!(". {} {}", attempt.name, attempt.verdict(None));
        } else if !attempt.costs.is_empty() {
            text += &format!(". {}: {}", attempt.name, attempt.costs.join(", "));
        }
    }
    text
}

impl Reducer<'_> {
    pub(super) fn attempt(&mut self, approach: &Approach, stranger: Stranger) -> Result<Attempt> {
        let built = approach.build(self.campaign)?;
        let has_bonus = approach.gear || approach.environment || approach.ingenuity > 0;
        if approach.stamina_test && (has_bonus || !approach.traits.is_empty()) {
            self.refuse_unless_forced(
                "a Stamina Test takes no skill, Environment, Gear or Ingenuity",
                "leave them out",
            )?;
        }
        let costs = match approach.who {
            Some(id) => self.pay_for(id, approach, built.pool)?,
            None => Vec::new(),
        };
        let (name, inner_name) = match approach.who.map(|id| self.campaign.name(id)) {
            Some(name) => (name.to_owned(), name.to_owned()),
            None => (format!("The {stranger}"), format!("the {stranger}")),
        };
        let roll = self.dice.using(approach.typed.as_ref(), |dice| {
            built.pool.roll(dice, &inner_name)
        })?;
        if let Some(attribute) = &built.attribute {
            self.remember_attribute(&built.skill, attribute);
        }
        let test = Tested {
            who: approach.who,
            name: String::new(),
            how: built.how(),
            skill: built.skill,
            roll,
        };
        let voluntary = !approach.required && !approach.stamina_test;
        Ok(Attempt {
            name,
            inner_name,
            test,
            voluntary,
            costs,
        })
    }

    fn remember_attribute(&mut self, skill: &str, attribute: &str) {
        let pairs = &mut self.campaign.skill_attributes;
        if usual_attribute(skill) == Some(attribute) {
            pairs.remove(&skill.to_lowercase());
        } else {
            pairs.insert(skill.to_lowercase(), attribute.into());
        }
    }

    /// Spends what was pushed and declared, and words each cost. A pool that is not rolled costs no
    /// Stamina.
    fn pay_for(&mut self, id: CharacterId, approach: &Approach, pool: Pool) -> Result<Vec<String>> {
        let index = self.index_of_living(id)?;
        let name = self.campaign.name(id).to_owned();
        let before = self.campaign.characters[index].vitals.clone();
        let advancing = approach.stakes == Stakes::Advancement;
        if approach.push > before.stamina {
            self.refuse_unless_forced(
                format!("{name} has only {} Stamina to push with", before.stamina),
                "push less",
            )?;
        }
        if advancing && before.advancements == 0 {
            self.refuse_unless_forced(
                format!("{name} has no Advancement banked"),
                "roll without one",
            )?;
        }

        let vitals = &mut self.campaign.characters[index].vitals;
        let mut costs = Vec::new();
        let pushes = approach.push > 0 && pool.dice > 0;
        if pushes {
            vitals.stamina = vitals.stamina.saturating_sub(approach.push);
            costs.push(format!(
                "pushed, Stamina {} → {}",
                before.stamina, vitals.stamina
            ));
        }
        if advancing {
            vitals.advancements = vitals.advancements.saturating_sub(1);
            costs.push(format!("Advancement spent, {} left", vitals.advancements));
        }
        if pushes && self.break_rest(index) {
            costs.push("sleep or rest broken for this Shift".into());
        }
        Ok(costs)
    }

    /// `first` is the side that the first approach takes. The result lists the acting side first.
    pub(super) fn contest(
        &mut self,
        sides: &[Approach; 2],
        strangers: [Stranger; 2],
        first: Side,
    ) -> Result<([Attempt; 2], Option<Win>)> {
        for side in sides {
            self.check_switches(side)?;
        }
        let mut attempts = [
            self.attempt(&sides[0], strangers[0])?,
            self.attempt(&sides[1], strangers[1])?,
        ];
        if first == Side::Opposing {
            attempts.reverse();
        }
        let win = contest::winner(&attempts[0].test.roll, &attempts[1].test.roll);
        Ok((attempts, win))
    }

    /// A condition to leave out must be one that the character has.
    pub(super) fn check_switches(&self, approach: &Approach) -> Result<()> {
        let conditions = approach.build(self.campaign)?.conditions;
        let names = || conditions.iter().map(|condition| condition.name.as_str());
        for word in &approach.without {
            if word == "conditions"
                || names().any(|name| names_condition(word, name, self.campaign))
            {
                continue;
            }
            if conditions.is_empty() {
                return refuse(
                    format!("no condition {} reaches this roll", quoted(word)),
                    "leave out `without`",
                );
            }
            return Err(lookup::unknown("condition", word, names()));
        }
        Ok(())
    }
}
