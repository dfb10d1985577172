//! Who could take a side of a roll.

use crate::{
    campaign::{Campaign, Character, CharacterId},
    tui::keys::dashboard::Shape,
};

pub struct Candidate {
    pub name: String,
    /// Empty for a bare number.
    pub who: Vec<CharacterId>,
}

/// A bare number, then the groups for a group Test, or the living for any other roll.
pub fn candidates(shape: Shape, campaign: &Campaign) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    if shape == Shape::Group {
        for group in &campaign.groups {
            candidates.push(Candidate {
                name: group.name.clone(),
                who: active(campaign.members(group)),
            });
        }
        candidates.push(Candidate {
            name: "all".into(),
            who: active(campaign.roster()),
        });
        candidates.push(Candidate {
            name: "foes".into(),
            who: active(campaign.foes_in_scene()),
        });
        candidates.retain(|candidate| !candidate.who.is_empty());
    } else {
        for character in campaign.lineup().filter(|character| character.is_alive()) {
            candidates.push(Candidate {
                name: character.name().into(),
                who: vec![character.id],
            });
        }
    }
    let bare = Candidate {
        name: "a bare number".into(),
        who: Vec::new(),
    };
    candidates.insert(0, bare);
    candidates
}

pub fn active<'a>(characters: impl Iterator<Item = &'a Character>) -> Vec<CharacterId> {
    characters
        .filter(|character| character.is_active())
        .map(|character| character.id)
        .collect()
}
