//! Tests, Contests, pursuits and other dice.

use std::borrow::Cow;

use super::{
    Reducer,
    attempt::{Stranger, contest_verdict, damage, with_attempts, with_contest},
};
use crate::{
    campaign::{
        Campaign, CharacterId, Event, Pursuit, Stage,
        event::Bargain,
        reduce::attempt::Attempt,
        report::{Detail, Kind, Report},
        roll::{Approach, Roll, RollKind},
    },
    dice::{Expr, TypedDice},
    refusal::{Result, refuse},
    rules::contest::Side,
    wording::{capitalized, count, join, minus},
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

/// `text` after the roll's label or, if it has none, its skill.
fn titled(label: &str, skill: &str, text: &str) -> String {
    let title = if label.is_empty() { skill } else { label };
    if title.is_empty() {
        text.into()
    } else {
        format!("{}: {text}", capitalized(title))
    }
}

fn roll_report(kind: Kind, text: String, roll: &Roll) -> Report {
    Report::new(kind, text).with(Detail::Rolled(roll.recipe().into()))
}

impl Reducer<'_> {
    pub(super) fn roll(&mut self, roll: &Roll) -> Result<()> {
        match &roll.kind {
            RollKind::Dice(notation) => self.roll_dice(roll, &notation.expr),
            RollKind::Test(approach) => self.single_test(roll, approach),
            RollKind::Group(who, approach) => self.group_test(roll, who, approach),
            RollKind::Contest(sides) => self.roll_contest(roll, sides),
            RollKind::Pursuit(sides, evader) => self.pursue(roll, sides, *evader),
        }
    }

    fn roll_dice(&mut self, roll: &Roll, expr: &Expr) -> Result<()> {
        const SHOWN: usize = 60;
        let rolled = expr.roll(self.dice)?;
        let shown = join(rolled.faces.iter().take(SHOWN), " ");
        let more = if rolled.faces.len() > SHOWN {
            " …"
        } else {
            ""
        };
        let text = format!("{expr} = {}  [{shown}{more}]", minus(rolled.total));
        self.report(Report {
            total: Some(rolled.total),
            faces: rolled.faces.iter().map(|face| face.value()).collect(),
            ..roll_report(Kind::Roll, titled(&roll.label, "", &text), roll)
        })
    }

    fn single_test(&mut self, roll: &Roll, approach: &Approach) -> Result<()> {
        self.check_switches(approach)?;
        let attempt = self.attempt(approach, Stranger::Roll)?;
        let text = format!("{} {}", attempt.name, attempt.verdict(roll.dv));
        let text = titled(&roll.label, &attempt.test.skill, &text);
        self.report(with_attempts(
            roll_report(Kind::Roll, text, roll),
            vec![attempt],
        ))
    }

    fn roll_contest(&mut self, roll: &Roll, sides: &[Approach; 2]) -> Result<()> {
        let (attempts, win) =
            self.contest(sides, [Stranger::Acting, Stranger::Opposing], Side::Acting)?;
        let text = contest_verdict(&attempts, win, roll.dv);
        let text = titled(&roll.label, &attempts[0].test.skill, &text);
        self.report(with_contest(roll_report(Kind::Roll, text, roll), attempts))
    }

    /// Hidden characters get a report of their own, so that the others' result can be public.
    fn group_test(&mut self, roll: &Roll, who: &[CharacterId], approach: &Approach) -> Result<()> {
        let mut hidden = Vec::new();
        let mut seen = Vec::new();
        for &id in who {
            let attempt = self.attempt(
                &Approach {
                    who: Some(id),
                    ..approach.clone()
                },
                Stranger::Roll,
            )?;
            if self.campaign.character(id)?.sheet.hidden {
                hidden.push(attempt);
            } else {
                seen.push(attempt);
            }
        }
        self.report_group(roll, hidden)?;
        self.report_group(roll, seen)
    }

    fn report_group(&mut self, roll: &Roll, attempts: Vec<Attempt>) -> Result<()> {
        let Some(first) = attempts.first() else {
            return Ok(());
        };
        let passed = attempts.iter().filter(|attempt| attempt.test.roll.passed());
        let score = format!("{} of {} pass", passed.count(), attempts.len());
        let headline = titled(&roll.label, &first.test.skill, &score);
        let each = attempts
            .iter()
            .map(|attempt| match attempt.test.roll.margin() {
                Some(margin) => format!(
                    "{} MoS {margin}{}{}",
                    attempt.name,
                    damage(roll.dv, margin),
                    attempt.tail()
                ),
                None => format!("{} {}", attempt.name, attempt.verdict(roll.dv)),
            });
        let report = Report::new(Kind::Roll, format!("{headline}: {}", join(each, "; ")));
        let recipe = Some(roll.recipe().into());
        self.report(with_attempts(
            report.with(Detail::GroupTest { headline, recipe }),
            attempts,
        ))
    }

    fn pursue(&mut self, roll: &Roll, sides: &[Approach; 2], evader: Side) -> Result<()> {
        let (attempts, win) = self.contest(sides, [Stranger::Evader, Stranger::Pursuer], evader)?;
        let (stage, outcome) = match win {
            Some(win) if win.side == evader => (
                Stage::Evader,
                "The evader opens the distance or slips from sight",
            ),
            Some(_) => (Stage::Pursuer, "The pursuer closes in or keeps contact"),
            None => (Stage::Neither, "The gap holds"),
        };
        let mut pursuit = match self.campaign.pursuit.take() {
            Some(pursuit) if roll.label.is_empty() || pursuit.label == roll.label => pursuit,
            _ => Pursuit {
                label: roll.label.clone(),
                ..Pursuit::default()
            },
        };
        pursuit.stages.push(stage);
        pursuit.secret |= self.secret;
        for id in sides.iter().filter_map(|side| side.who) {
            if !pursuit.who.contains(&id) {
                pursuit.who.push(id);
            }
        }
        let verdict = contest_verdict(&attempts, win, None);
        let text = format!(
            "{}, stage {}: {verdict}. {outcome} ({})",
            pursuit.name(),
            pursuit.stages.len(),
            pursuit.score()
        );
        let report = of_pursuit(roll_report(Kind::Pursuit, text, roll), &pursuit);
        self.campaign.pursuit = Some(pursuit);
        self.report(with_contest(report, attempts))
    }

    pub(super) fn end_pursuit(&mut self) -> Result<()> {
        let Some(pursuit) = self.campaign.pursuit.take() else {
            return refuse("no pursuit is under way", "start one with `pursuit`");
        };
        let stages = count(pursuit.stages.len() as i64, "stage");
        let text = format!(
            "{} ends after {stages} ({})",
            pursuit.name(),
            pursuit.score()
        );
        self.report(of_pursuit(Report::new(Kind::Pursuit, text), &pursuit))
    }

    /// The players hear it only if they heard of the Mishap.
    pub(super) fn consequence(&mut self, mishap: &Report, text: &str) -> Result<()> {
        let who = match mishap.mishap() {
            Some(test) => test.who.as_slice(),
            None => &mishap.who,
        };
        self.report(Report {
            secret: mishap.secret,
            others: mishap.concerns().collect(),
            ..Report::new(Kind::Mishap, format!("Mishap: {text}")).about(who)
        })
    }
}

/// A pursuit's label and score give its earlier stages away, so a report is as secret as they are.
fn of_pursuit(report: Report, pursuit: &Pursuit) -> Report {
    Report {
        secret: pursuit.secret,
        others: pursuit.who.iter().map(|id| id.any()).collect(),
        ..report
    }
}
