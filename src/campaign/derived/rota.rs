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
        let routines: Vec<_> = self
            .routines(group, members)
            .map(|(_, routine)| routine)
            .collect();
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

    /// What each active person does in each Shift.
    fn routines<'a>(
        &self,
        group: &Group,
        members: &[&'a Character],
    ) -> impl Iterator<Item = (&'a Character, [Activity; 4])> {
        let people = members
            .iter()
            .filter(|member| member.is_active() && member.sheet.kind.is_person());
        people.map(move |&person| {
            (
                person,
                SHIFTS.map(|shift| self.activity_in(person, group, shift)),
            )
        })
    }

    pub fn sleep_warning(&self, group: &Group, members: &[&Character]) -> Option<String> {
        let mut sleepless = Vec::new();
        for (person, routine) in self.routines(group, members) {
            if !person.sheet.exempt && !routine.contains(&Activity::Sleep) {
                sleepless.push(person.name());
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
