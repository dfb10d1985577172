//! The watch rota, and its gaps.

use crate::{
    campaign::{Campaign, Character, Group},
    rules::rest::Activity,
    wording::list,
};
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
        let active = || members.iter().filter(|member| member.is_active());
        let people: Vec<_> = active()
            .filter(|member| member.sheet.kind.is_person())
            .collect();
        let routine =
            |person: &Character| [0, 1, 2, 3].map(|shift| self.activity_in(person, group, shift));
        let mut warnings = Vec::new();

        // A Shift counts as unwatched only in a group that keeps watches at all.
        if people
            .iter()
            .any(|person| routine(person).contains(&Activity::Watch))
        {
            for shift in 0..4 {
                let all_idle = people.iter().all(|person| {
                    matches!(routine(person)[shift], Activity::Sleep | Activity::Rest)
                });
                if all_idle {
                    warnings.push(format!("Shift {} is unwatched", shift + 1));
                }
            }
        }
        let sleepless: Vec<_> = people
            .iter()
            .filter(|person| !person.sheet.exempt && !routine(person).contains(&Activity::Sleep))
            .map(|person| person.name())
            .collect();
        if !sleepless.is_empty() {
            warnings.push(format!("No sleep for {}", list(sleepless, "and")));
        }
        for helpless in active().filter(|member| member.is_immobilized()) {
            warnings.push(format!(
                "{} cannot move, and must be carried",
                helpless.name()
            ));
        }
        warnings
    }
}
