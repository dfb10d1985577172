//! Tests, Contests and other dice.

use super::{
    attempt::{Attempt, Stranger, contest_verdict, damage, with_attempts, with_contest},
    reducer::Reducer,
};
use crate::{
    campaign::{
        report::{Detail, Kind, Report},
        roll::{Approach, Roll, RollKind},
        state::CharacterId,
    },
    dice::Expr,
    refusal::Result,
    rules::{
        contest::Side,
        test::{Stakes, TestRoll},
    },
    wording::{agreeing, capitalized, join, list},
};

impl Reducer<'_> {
    pub(super) fn roll(&mut self, roll: &Roll) -> Result<()> {
        match &roll.kind {
            RollKind::Dice(notation) => {
                (0..notation.times).try_for_each(|_| self.roll_dice(roll, &notation.expr))
            }
            RollKind::Test(approach) => self.roll_test(roll, approach),
            RollKind::Group(who, approach) => self.roll_group_test(roll, who, approach),
            RollKind::Contest(sides) => self.roll_contest(roll, sides),
            RollKind::Pursuit(sides, evader) => self.roll_pursuit_stage(roll, sides, *evader),
        }
    }

    fn roll_dice(&mut self, roll: &Roll, expr: &Expr) -> Result<()> {
        let rolled = expr.roll(self.dice)?;
        let text = rolled.told(expr);

        let mut report = roll_report(roll, "", &text);
        report.total = Some(rolled.total);
        report.faces = rolled.faces.iter().map(|face| face.value()).collect();
        self.report(report);
        Ok(())
    }

    fn roll_test(&mut self, roll: &Roll, approach: &Approach) -> Result<()> {
        self.check_switches(approach)?;
        let attempt = self.attempt(approach, Stranger::Roll)?;
        let text = format!("{} {}", attempt.name, attempt.verdict(roll.dv));
        let report = roll_report(roll, &attempt.test.skill, &text);
        let attempts = vec![attempt];
        let told = story(roll, &attempts, outcomes(&attempts));
        self.report(with_attempts(report, attempts).told_as(told));
        Ok(())
    }

    fn roll_contest(&mut self, roll: &Roll, sides: &[Approach; 2]) -> Result<()> {
        let strangers = [Stranger::Acting, Stranger::Opposing];
        let (attempts, win) = self.contest(sides, strangers, Side::Acting)?;
        let text = contest_verdict(&attempts, win, roll.dv);
        let report = roll_report(roll, &attempts[0].test.skill, &text);
        let result = match win {
            Some(win) if win.side == Side::Acting => {
                format!("{} beats {}", attempts[0].name, attempts[1].inner_name)
            }
            Some(_) => format!("{} loses to {}", attempts[0].name, attempts[1].inner_name),
            None => format!(
                "neither {} nor {} succeeds",
                attempts[0].inner_name, attempts[1].inner_name
            ),
        };
        let told = story(roll, &attempts, result);
        self.report(with_contest(report, attempts).told_as(told));
        Ok(())
    }

    /// Hidden characters get a report of their own, so that the others' result can be public.
    fn roll_group_test(
        &mut self,
        roll: &Roll,
        who: &[CharacterId],
        approach: &Approach,
    ) -> Result<()> {
        let mut hidden = Vec::new();
        let mut seen = Vec::new();
        for &id in who {
            let own_approach = Approach {
                who: Some(id),
                ..approach.clone()
            };
            let attempt = self.attempt(&own_approach, Stranger::Roll)?;
            if self.campaign.character(id)?.sheet.hidden {
                hidden.push(attempt);
            } else {
                seen.push(attempt);
            }
        }
        self.report_group_test(roll, hidden);
        self.report_group_test(roll, seen);
        Ok(())
    }

    fn report_group_test(&mut self, roll: &Roll, attempts: Vec<Attempt>) {
        let Some(first) = attempts.first() else {
            return;
        };
        let passed = attempts.iter().filter(|attempt| attempt.test.roll.passed());
        let score = format!("{} of {} pass", passed.count(), attempts.len());
        let headline = titled(&roll.label, &first.test.skill, &score);
        let results = attempts
            .iter()
            .map(|attempt| short_result(attempt, roll.dv));
        let text = format!("{headline}: {}", join(results, "; "));

        let recipe = Some(roll.recipe().into());
        let report = Report::new(Kind::Roll, text).with(Detail::GroupTest { headline, recipe });
        let told = story(roll, &attempts, outcomes(&attempts));
        self.report(with_attempts(report, attempts).told_as(told));
    }

    /// The players hear it only if they heard of the Mishap.
    pub(super) fn report_consequence(&mut self, mishap: &Report, text: &str) {
        let who = match mishap.mishap() {
            Some(test) => test.who.as_slice(),
            None => &mishap.who,
        };
        // Of the clock's many Tests, it has to say whose.
        let whose = if mishap.detail == Some(Detail::ClockMishap) {
            format!(" for {}", self.names(who))
        } else {
            String::new()
        };
        let mut report = Report::new(Kind::Mishap, format!("Mishap{whose}: {text}"))
            .about(who)
            .told_as(text);
        report.secret = mishap.secret;
        report.others = mishap.concerns().collect();
        self.report(report);
    }
}

fn roll_report(roll: &Roll, skill: &str, text: &str) -> Report {
    let text = titled(&roll.label, skill, text);
    Report::new(Kind::Roll, text).with(Detail::Rolled(roll.recipe().into()))
}

/// `text` after the roll's label or, if it has none, its skill.
fn titled(label: &str, skill: &str, text: &str) -> String {
    let title = if label.is_empty() { skill } else { label };
    if title.is_empty() {
        text.into()
    } else {
        format!("{}: {text}", capitalized(title))
    }
}

/// One character's part in a group Test.
fn short_result(attempt: &Attempt, dv: Option<u8>) -> String {
    let name = &attempt.name;
    match attempt.test.roll.margin() {
        Some(margin) => format!(
            "{name} MoS {margin}{}{}",
            damage(dv, margin),
            attempt.tail()
        ),
        None => format!("{name} {}", attempt.verdict(dv)),
    }
}

/// `Bram and Ysa succeed; Pell fails`.
fn outcomes(attempts: &[Attempt]) -> String {
    let mut clauses = Vec::new();
    for (verb, passed) in [("succeed", true), ("fail", false)] {
        let alike = attempts
            .iter()
            .filter(|attempt| attempt.test.roll.passed() == passed);
        let names: Vec<_> = alike.map(|attempt| &attempt.inner_name).collect();
        if !names.is_empty() {
            clauses.push(format!(
                "{} {}",
                list(&names, "and"),
                agreeing(verb, names.len())
            ));
        }
    }
    join(clauses, "; ")
}

/// A roll matters to the story if the GM said what it was for, or if it brought a Mishap or cost an Advancement.
fn story(roll: &Roll, attempts: &[Attempt], mut result: String) -> String {
    let mut matters = !roll.label.is_empty();
    let mut add = |words: &str, applies: fn(&TestRoll) -> bool| {
        let whom = attempts
            .iter()
            .filter(|attempt| applies(&attempt.test.roll));
        let names = list(whom.map(|attempt| &attempt.inner_name), "and");
        if !names.is_empty() {
            matters = true;
            result += &if attempts.len() > 1 {
                format!(", {words} for {names}")
            } else {
                format!(", {words}")
            };
        }
    };
    add("with a Mishap", |roll| roll.mishap);
    add("at the cost of an Advancement", |roll| {
        roll.stakes == Stakes::Advancement
    });
    match attempts.first() {
        Some(first) if matters => capitalized(&titled(&roll.label, &first.test.skill, &result)),
        _ => String::new(),
    }
}
