//! What one entry began, for hiding it along with the entry.

use super::Store;
use crate::campaign::{Campaign, audience::Audience};

/// The states on either side of an entry.
pub struct Step {
    before: Campaign,
    after: Campaign,
}

impl Step {
    pub fn of(store: &Store, n: u64) -> Option<Self> {
        Some(Self {
            before: store.state_at(n.saturating_sub(1)).ok()?,
            after: store.state_at(n).ok()?,
        })
    }

    /// A condition that it began, or a pursuit that it carried on, would otherwise tell of it later.
    pub fn set_secrecy(&self, state: &mut Campaign, known_to: Audience) {
        let secret = known_to == Audience::Gm;
        if self.before.pursuit != self.after.pursuit
            && let (Some(then), Some(now)) = (&self.after.pursuit, &mut state.pursuit)
            && now.label == then.label
            && now.stages.starts_with(&then.stages)
        {
            now.secret = secret;
        }
        for character in state.characters.iter_mut() {
            let had = |campaign: &Campaign, name: &str| {
                campaign.characters.find(character.id).is_some_and(|then| {
                    then.afflictions
                        .conditions
                        .iter()
                        .any(|condition| condition.name == name)
                })
            };
            for condition in &mut character.afflictions.conditions {
                if had(&self.after, &condition.name) && !had(&self.before, &condition.name) {
                    condition.secret = secret;
                }
            }
        }
    }
}
