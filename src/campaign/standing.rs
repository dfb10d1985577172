//! Lays the corrections over the reports of an entry.

use super::{
    Corrections, Visibility,
    report::{Kind, Report, Standing},
};

impl Corrections {
    pub fn standing(&self, n: u64) -> Standing {
        let correction = self.of(n);
        if self.is_rolled_back(n) {
            Standing::RolledBack
        } else if correction.reverted {
            Standing::Reverted
        } else if correction.struck {
            Standing::Struck
        } else if correction.visibility == Visibility::Hidden {
            Standing::Hidden
        } else {
            Standing::Stands
        }
    }

    /// Corrects the reports of entry `n`.
    pub fn apply(&self, n: u64, reports: &mut [Report]) {
        let correction = self.of(n);
        let standing = self.standing(n);
        if let Some(text) = correction.text
            && let Some(main) = main_report(reports)
        {
            reports[main].reword(text);
        }
        for report in reports {
            report.standing = standing;
            match correction.visibility {
                Visibility::AsMade => {}
                Visibility::Hidden => report.secret = true,
                Visibility::Revealed => report.secret = false,
            }
        }
    }
}

/// The place of the report that says what a step did. A session may have begun just before it.
pub fn main_report(reports: &[Report]) -> Option<usize> {
    reports
        .iter()
        .position(|report| report.kind != Kind::Session)
        .or(reports.len().checked_sub(1))
}
