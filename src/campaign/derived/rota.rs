//! The watch rota, and its gaps.

use crate::{
    campaign::{Campaign, Character, Group},
    rules::rest::Activity,
    wording::list,
};

const SHIFTS: [usize; 4] = [0, 1, 2, 3];

impl Campaign {
    pub fn watchers<'a>(
        &'a self,
        group: &'a Group,
        shift: usize,
    ) -> impl Iterator<Item = &'a Character> {
        self.people(group)
            .filter(move |person| self.activity_in(person, group, shift) == Activity::Watch)
    }

    /// What is amiss among some of a group's `members`.
    pub fn rota_warnings(&self, group: &Group, members: &[&Character]) -> Vec<String> {
        let mut routines = Vec::new();

        for member in members {
            if member.is_active() && member.sheet.kind.is_person() {
                let routine = SHIFTS.map(|shift| self.activity_in(member, group, shift));

                routines.push(routine);
            }
        }

        let mut warnings = Vec::new();
        for shift in SHIFTS {
            if is_unwatched(shift, &routines) {
                warnings.push(format!("Shift {} is unwatched", shift + 1));
            }
        }
        warnings.extend(self.sleep_warning(group, members));
        for member in members {
            if member.is_active() && member.is_immobilized() {
                let name = member.name();
                warnings.push(format!("{name} cannot move, and must be carried"));
            }
        }
        warnings
    }

    pub fn sleep_warning(&self, group: &Group, members: &[&Character]) -> Option<String> {
        let mut sleepless = Vec::new();
        for member in members {
            let needs_sleep =
                member.is_active() && member.sheet.kind.is_person() && !member.sheet.exempt;
            let routine = SHIFTS.map(|shift| self.activity_in(member, group, shift));
            if needs_sleep && !routine.contains(&Activity::Sleep) {
                sleepless.push(member.name());
            }
        }
        (!sleepless.is_empty()).then(|| format!("No sleep for {}", list(sleepless, "and")))
    }
}

/// A Shift counts as unwatched only in a group that keeps watches at all.
fn is_unwatched(shift: usize, routines: &[[Activity; 4]]) -> bool {
    let keeps_watches = routines
        .iter()
        .any(|routine| routine.contains(&Activity::Watch));
    let all_idle = routines
        .iter()
        .all(|routine| matches!(routine[shift], Activity::Sleep | Activity::Rest));
    keeps_watches && all_idle
}
