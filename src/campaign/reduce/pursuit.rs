//! A pursuit: a Contest for each stage, and the score so far.

use super::{
    attempt::{Stranger, contest_verdict, with_contest},
    reducer::Reducer,
};
use crate::{
    campaign::{
        report::{Detail, Kind, Report},
        roll::{Approach, Roll},
        state::{Pursuit, Stage},
    },
    refusal::{Result, refuse},
    rules::contest::Side,
    wording::count,
};

impl Reducer<'_> {
    pub(super) fn roll_pursuit_stage(
        &mut self,
        roll: &Roll,
        sides: &[Approach; 2],
        evader: Side,
    ) -> Result<()> {
        let (attempts, win) = self.contest(sides, [Stranger::Evader, Stranger::Pursuer], evader)?;
        let stage = match win {
            Some(win) if win.side == evader => Stage::Evader,
            Some(_) => Stage::Pursuer,
            None => Stage::Neither,
        };

        let mut pursuit = self.take_or_begin_pursuit(&roll.label);
        pursuit.stages.push(stage);
        pursuit.secret |= self.secret;
        for id in sides.iter().filter_map(|side| side.who) {
            if !pursuit.who.contains(&id) {
                pursuit.who.push(id);
            }
        }

        let text = format!(
            "{}, stage {}: {}. {} ({})",
            pursuit.name(),
            pursuit.stages.len(),
            contest_verdict(&attempts, win, None),
            outcome(stage),
            pursuit.score()
        );
        let report = pursuit_report(&pursuit, text).with(Detail::Rolled(roll.recipe().into()));
        self.campaign.pursuit = Some(pursuit);
        self.report(with_contest(report, attempts));
        self.report_gap(sides.each_ref().map(|side| side.who));
        Ok(())
    }

    /// The pursuit under way, unless `label` names another.
    fn take_or_begin_pursuit(&mut self, label: &str) -> Pursuit {
        if let Some(pursuit) = self.campaign.pursuit.take()
            && (label.is_empty() || pursuit.label == label)
        {
            return pursuit;
        }
        Pursuit {
            label: label.into(),
            ..Pursuit::default()
        }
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
        self.report(pursuit_report(&pursuit, text).told_as_it_is());
        Ok(())
    }
}

fn outcome(stage: Stage) -> &'static str {
    match stage {
        Stage::Evader => "The evader opens the distance or slips from sight",
        Stage::Pursuer => "The pursuer closes in or keeps contact",
        Stage::Neither => "The gap holds",
    }
}

/// A pursuit's label and score give its earlier stages away, so a report is as secret as they are.
fn pursuit_report(pursuit: &Pursuit, text: String) -> Report {
    let mut report = Report::new(Kind::Pursuit, text);
    report.secret = pursuit.secret;
    report.others = pursuit.who.iter().map(|id| id.any()).collect();
    report
}
