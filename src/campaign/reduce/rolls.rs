//! Tests, Contests, pursuits and other dice.

use std::borrow::Cow;

use super::Reducer;
use crate::{
    campaign::{
        derived::pool::{Approach, switches_off},
        event::{Bargain, Event, Roll, RollKind},
        report::{Kind, Report, Tested},
        state::{Campaign, CharacterId, Pursuit, Stage},
    },
    dice::{Expr, TypedDice},
    input::lookup::unknown,
    refusal::{Result, refuse},
    rules::{
        contest::{
            Side, Win, {self},
        },
        test::Stakes,
    },
    wording::{capitalized, count, join, minus, quoted},
};

/// Dice typed at the end of a Contest belong to its last side if there are just enough for that
/// side. Otherwise they serve the whole command, in order.
pub(super) fn hand_out<'a>(
    event: &'a Event,
    typed: Option<&'a TypedDice>,
    campaign: &Campaign,
) -> (Cow<'a, Event>, Option<&'a TypedDice>) {
    fn sides(event: &mut Event) -> Option<&mut [Approach; 2]> {
        match event {
            Event::Roll(Roll {
                kind: RollKind::Contest(sides) | RollKind::Pursuit(sides, _),
                ..
            }) => Some(sides),
            Event::Haggle {
                bargain: Bargain::Contest(sides),
                ..
            } => Some(sides),
            _ => None,
        }
    }
    let mut shared = typed
        .filter(|_| matches!(event, Event::Roll(_) | Event::Haggle { .. }))
        .map(|_| event.clone());
    if let Some([first, last]) = shared.as_mut().and_then(sides) {
        let dice = last
            .build(campaign)
            .map_or(0, |built| built.pool.rolled_dice().into());
        let fits = match typed {
            Some(TypedDice::Faces(faces)) => faces.len() == dice,
            Some(TypedDice::Sixes(counts)) => counts.len() == 1 && dice > 0,
            None => false,
        };
        if fits || first.typed.is_some() {
            last.typed = typed.cloned();
            return (shared.map_or(Cow::Borrowed(event), Cow::Owned), None);
        }
    }
    (Cow::Borrowed(event), typed)
}

/// One side's roll, and what it cost.
pub(super) struct Attempt {
    pub name: String,
    pub test: Tested,
    voluntary: bool,
    costs: Vec<String>,
}

impl Attempt {
    /// What follows the verdict: the Mishap and the costs.
    fn tail(&self) -> String {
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
                format!(
                    "succeeds: {}, MoS {margin}{}",
                    count(roll.successes, "success"),
                    damage(dv, margin)
                )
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

fn damage(dv: Option<u8>, margin: u8) -> String {
    dv.map(|dv| {
        format!(
            ", damage {} (DV {dv} + MoS)",
            u16::from(dv) + u16::from(margin)
        )
    })
    .unwrap_or_default()
}

fn with_attempts(report: Report, attempts: Vec<Attempt>) -> Report {
    let several = attempts.len() > 1;
    let named = |it: Attempt| {
        if several {
            Tested {
                how: format!("{}: {}", it.name, it.test.how),
                ..it.test
            }
        } else {
            it.test
        }
    };
    let tests: Vec<_> = attempts.into_iter().map(named).collect();
    Report {
        who: tests.iter().filter_map(|test| test.who).collect(),
        tests,
        ..report
    }
}

fn titled(label: &str, text: &str) -> String {
    if label.is_empty() {
        text.into()
    } else {
        format!("{}: {text}", capitalized(label))
    }
}

impl Reducer<'_> {
    pub(super) fn roll(&mut self, Roll { kind, label, dv }: &Roll) -> Result<()> {
        match kind {
            RollKind::Dice(expr, _) => self.roll_dice(expr, label),
            RollKind::Test(approach) => {
                self.check_switches(approach)?;
                let attempt = self.attempt(approach, "The roll")?;
                let skill = if label.is_empty() {
                    &attempt.test.skill
                } else {
                    label
                };
                let text = titled(skill, &format!("{} {}", attempt.name, attempt.verdict(*dv)));
                self.report_attempts(Kind::Roll, text, vec![attempt])
            }
            RollKind::Group(who, approach) => self.group_test(who, approach, label, *dv),
            RollKind::Contest(sides) => {
                let (attempts, win) = self.contest(
                    sides,
                    ["The acting side", "The opposing side"],
                    Side::Acting,
                )?;
                let text = titled(
                    if label.is_empty() {
                        &attempts[0].test.skill
                    } else {
                        label
                    },
                    &contest_verdict(&attempts, win, *dv),
                );
                self.report_contest(Kind::Roll, text, attempts)
            }
            RollKind::Pursuit(sides, evader) => self.pursue(sides, *evader, label),
        }
    }

    fn roll_dice(&mut self, expr: &Expr, label: &str) -> Result<()> {
        const SHOWN: usize = 60;
        let rolled = expr.roll(self.dice)?;
        let more = if rolled.faces.len() > SHOWN {
            " …"
        } else {
            ""
        };
        let text = format!(
            "{expr} = {}  [{}{more}]",
            minus(rolled.total),
            join(rolled.faces.iter().take(SHOWN), " ")
        );
        let faces = rolled.faces.iter().map(|face| face.value()).collect();
        self.report(Report {
            total: Some(rolled.total),
            faces,
            ..Report::new(Kind::Roll, titled(label, &text))
        })
    }

    /// A condition to leave out must be one that the character has.
    fn check_switches(&self, approach: &Approach) -> Result<()> {
        let conditions = approach.build(self.campaign)?.conditions;
        let idle = |word: &&String| {
            *word != "conditions" && !conditions.iter().any(|(name, ..)| switches_off(word, name))
        };
        match approach.without.iter().find(idle) {
            Some(word) if conditions.is_empty() => refuse(
                format!("no condition {} reaches this roll", quoted(word)),
                "leave out `without`",
            ),
            Some(word) => Err(unknown(
                "condition",
                word,
                conditions.iter().map(|(name, ..)| name.as_str()),
            )),
            None => Ok(()),
        }
    }

    /// Builds the pool, pays for it and rolls. A pool that is not rolled costs no Stamina.
    pub(super) fn attempt(&mut self, approach: &Approach, nameless: &str) -> Result<Attempt> {
        let built = approach.build(self.campaign)?;
        let (mut name, mut costs) = (nameless.to_owned(), Vec::new());
        if approach.stamina_test
            && (approach.gear
                || approach.environment
                || approach.ingenuity > 0
                || !approach.traits.is_empty())
        {
            self.forbid(
                "a Stamina Test takes no skill, Environment, Gear or Ingenuity",
                "leave them out",
            )?;
        }
        if let Some(id) = approach.who {
            let at = self.living(id)?;
            let (vitals, advancing) = (
                self.campaign.characters[at].vitals.clone(),
                approach.stakes == Stakes::Advancement,
            );
            name = self.campaign.name(id).into();
            if approach.push > vitals.stamina {
                self.forbid(
                    format!("{name} has only {} Stamina to push with", vitals.stamina),
                    "push less",
                )?;
            }
            if advancing && vitals.advancements == 0 {
                self.forbid(
                    format!("{name} has no Advancement banked"),
                    "roll without one",
                )?;
            }
            let paid = &mut self.campaign.characters[at].vitals;
            if approach.push > 0 && built.pool.dice > 0 {
                paid.stamina = paid.stamina.saturating_sub(approach.push);
                costs.push(format!(
                    "pushed, Stamina {} → {}",
                    vitals.stamina, paid.stamina
                ));
            }
            if advancing {
                paid.advancements = paid.advancements.saturating_sub(1);
                costs.push(format!("Advancement spent, {} left", paid.advancements));
            }
        }
        let roll = self.dice.using(approach.typed.as_ref(), |dice| {
            built.pool.roll(dice, name.replace("The", "the"))
        })?;
        let test = Tested {
            who: approach.who,
            how: built.how(),
            skill: built.skill,
            roll,
        };
        Ok(Attempt {
            name,
            test,
            voluntary: !approach.required && !approach.stamina_test,
            costs,
        })
    }

    pub(super) fn report_attempts(
        &mut self,
        kind: Kind,
        text: String,
        attempts: Vec<Attempt>,
    ) -> Result<()> {
        self.report(with_attempts(Report::new(kind, text), attempts))
    }

    pub(super) fn report_contest(
        &mut self,
        kind: Kind,
        text: String,
        attempts: [Attempt; 2],
    ) -> Result<()> {
        self.report(with_attempts(
            Report {
                contest: true,
                ..Report::new(kind, text)
            },
            attempts.into(),
        ))
    }

    /// Hidden characters get a report of their own, so that the others' result can be public.
    fn group_test(
        &mut self,
        who: &[CharacterId],
        approach: &Approach,
        label: &str,
        dv: Option<u8>,
    ) -> Result<()> {
        let mut reports = [Vec::new(), Vec::new()];
        for id in who {
            let attempt = self.attempt(
                &Approach {
                    who: Some(*id),
                    ..approach.clone()
                },
                "",
            )?;
            reports[usize::from(!self.campaign.character(*id)?.sheet.hidden)].push(attempt);
        }
        for attempts in reports.into_iter().filter(|attempts| !attempts.is_empty()) {
            let passed = attempts.iter().filter(|it| it.test.roll.passed()).count();
            let each = attempts.iter().map(|it| match it.test.roll.margin() {
                Some(margin) => format!(
                    "{} MoS {margin}{}{}",
                    it.name,
                    damage(dv, margin),
                    it.tail()
                ),
                None => format!("{} {}", it.name, it.verdict(dv)),
            });
            let text = format!("{passed} of {} pass: {}", attempts.len(), join(each, "; "));
            let text = titled(
                if label.is_empty() {
                    &attempts[0].test.skill
                } else {
                    label
                },
                &text,
            );
            self.report_attempts(Kind::Roll, text, attempts)?;
        }
        Ok(())
    }

    /// `first` is the side that the first approach takes. The result lists the acting side first.
    pub(super) fn contest(
        &mut self,
        sides: &[Approach; 2],
        nameless: [&str; 2],
        first: Side,
    ) -> Result<([Attempt; 2], Option<Win>)> {
        sides
            .iter()
            .try_for_each(|side| self.check_switches(side))?;
        let mut attempts = [
            self.attempt(&sides[0], nameless[0])?,
            self.attempt(&sides[1], nameless[1])?,
        ];
        if first == Side::Opposing {
            attempts.reverse();
        }
        let win = contest::winner(&attempts[0].test.roll, &attempts[1].test.roll);
        Ok((attempts, win))
    }

    fn pursue(&mut self, sides: &[Approach; 2], evader: Side, label: &str) -> Result<()> {
        let (attempts, win) = self.contest(sides, ["The evader", "The pursuer"], evader)?;
        let (stage, outcome) = match win {
            Some(win) if win.side == evader => (
                Stage::Evader,
                "The evader opens the distance or slips from sight",
            ),
            Some(_) => (Stage::Pursuer, "The pursuer closes in or keeps contact"),
            None => (Stage::Neither, "The gap holds"),
        };
        let same = |it: &Pursuit| label.is_empty() || it.label == label;
        let mut pursuit = self
            .campaign
            .pursuit
            .take()
            .filter(same)
            .unwrap_or(Pursuit {
                label: label.into(),
                ..Pursuit::default()
            });
        pursuit.stages.push(stage);
        pursuit.secret |= self.secret;
        self.secret = pursuit.secret;
        let verdict = contest_verdict(&attempts, win, None);
        let text = format!(
            "{}, stage {}: {verdict}. {outcome} ({})",
            pursuit.name(),
            pursuit.stages.len(),
            pursuit.score()
        );
        self.campaign.pursuit = Some(pursuit);
        self.report_contest(Kind::Pursuit, text, attempts)
    }

    pub(super) fn end_pursuit(&mut self) -> Result<()> {
        let Some(pursuit) = self.campaign.pursuit.take() else {
            return refuse("no pursuit is under way", "start one with `pursuit`");
        };
        self.secret |= pursuit.secret;
        let stages = count(pursuit.stages.len() as i64, "stage");
        self.say(
            Kind::Pursuit,
            &[],
            format!(
                "{} ends after {stages} ({})",
                pursuit.name(),
                pursuit.score()
            ),
        )
    }
}

impl Pursuit {
    /// The stages that each side has won.
    pub fn score(&self) -> String {
        join(
            [Stage::Evader, Stage::Pursuer].map(|side| {
                format!(
                    "{side} {}",
                    self.stages.iter().filter(|it| **it == side).count()
                )
            }),
            ", ",
        )
    }

    fn name(&self) -> String {
        if self.label.is_empty() {
            "Pursuit".into()
        } else {
            format!("Pursuit ({})", self.label)
        }
    }
}

pub(super) fn contest_verdict(attempts: &[Attempt; 2], win: Option<Win>, dv: Option<u8>) -> String {
    let mut text = match win {
        Some(Win { side, margin }) => {
            let (won, lost) = (&attempts[side as usize], &attempts[1 - side as usize]);
            let (score, loser) = (
                format!("{}–{}", won.test.roll.successes, lost.test.roll.successes),
                lost.name.replace("The ", "the "),
            );
            format!(
                "{} beats {loser} {score}, MoS {margin}{}",
                won.name,
                damage(dv, margin)
            )
        }
        None => "Neither side succeeds".into(),
    };
    for attempt in attempts {
        let failed = attempt.test.roll.mishap
            || (attempt.test.roll.pool <= 0 && !attempt.test.roll.passed());
        if failed || !attempt.costs.is_empty() {
            let what = if failed {
                format!(" {}", attempt.verdict(None))
            } else {
                format!(": {}", attempt.costs.join(", "))
            };
            text += &format!(". {}{what}", attempt.name);
        }
    }
    text
}
