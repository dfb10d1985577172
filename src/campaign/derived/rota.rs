//! The watch rota, and its gaps.

use crate::{
    campaign::state::{Campaign, Character, Group},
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
            .filter(move |it| self.activity_in(it, group, shift) == Activity::Watch)
    }

    /// A Shift counts as unwatched only in a group that keeps watches at all.
    pub fn rota_warnings(&self, group: &Group) -> Vec<String> {
        let activity = |it: &Character, shift| self.activity_in(it, group, shift);
        let keeps_watch = (0..4).any(|shift| self.watchers(group, shift).next().is_some());
        let idle = |shift: &usize| {
            self.people(group)
                .all(|it| matches!(activity(it, *shift), Activity::Sleep | Activity::Rest))
        };
        let unwatched = (0..4)
            .filter(|_| keeps_watch)
            .filter(idle)
            .map(|shift| format!("Shift {} is unwatched", shift + 1));
        let sleepless = self.people(group).filter(|it| {
            !it.sheet.exempt && (0..4).all(|shift| activity(it, shift) != Activity::Sleep)
        });
        let sleepless =
            Some(list(sleepless.map(Character::name), "and")).filter(|names| !names.is_empty());
        let helpless = self
            .active(group)
            .filter(|it| it.is_immobilized())
            .map(|it| format!("{} cannot move, and must be carried", it.name()));
        unwatched
            .chain(sleepless.map(|names| format!("No sleep for {names}")))
            .chain(helpless)
            .collect()
    }
}
