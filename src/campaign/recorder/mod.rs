//! The sink that feeds the journal. It folds each leg of an advance into one digest.

mod experience;
mod leg;

use leg::Leg;

use super::{
    happening::{Happening, Sink},
    report::Report,
    sample::Sample,
    state::Campaign,
};
use crate::campaign::report::Kind;

#[derive(Default)]
pub struct Recorder {
    pub reports: Vec<Report>,
    pub samples: Vec<Sample>,
    leg: Option<Leg>,
}

impl Sink for Recorder {
    fn report(&mut self, campaign: &Campaign, mut report: Report) {
        let concealed = report
            .concerns()
            .any(|id| campaign.is_known(id) != Some(true));
        report.concealed = concealed;
        // Only a scene's own reports are worded without a foe's numbers.
        report.secret |=
            report.kind != Kind::Scene && report.who.iter().any(|id| campaign.hides_figures(*id));
        if report.routine || report.is_offstage(campaign) {
            report.told.clear();
        }
        if report.told.is_empty() && report.mishap().is_some() {
            report = report.told_as_it_is();
        }
        self.reports.push(report);
    }

    fn happened(&mut self, campaign: &Campaign, happening: Happening) {
        if let Happening::LegBegan { target } = happening {
            self.leg = Some(Leg::new(campaign, target));
            return;
        }
        let Some(leg) = &mut self.leg else {
            if let Some(report) = happening.report(campaign) {
                self.report(campaign, report);
            }
            return;
        };
        match happening {
            Happening::ShiftEnded => leg.sample(campaign, &mut self.samples),
            Happening::LegEnded => self.end_leg(campaign),
            Happening::To(who, effect) if !effect.is_secret() => leg.note(campaign, who, effect),
            other => leg.remark(campaign, other),
        }
    }
}

impl Recorder {
    fn end_leg(&mut self, campaign: &Campaign) {
        if let Some(leg) = self.leg.take() {
            for report in leg.digest(campaign) {
                self.report(campaign, report);
            }
        }
    }
}
