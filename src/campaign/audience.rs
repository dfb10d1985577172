//! The one place that decides what the players may see. The player screen and the Markdown export
//! both show [`Audience::view`] and pass each report through [`Audience::hears`].

use super::{
    report::{Kind, Report},
    state::{Campaign, CharacterId, Group, Porter},
};

/// What a secret condition is called in public. Its dice still show, or no pool would add up.
pub const VEILED: &str = "something amiss";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Gm,
    Players,
}

impl Campaign {
    fn is_hidden(&self, id: CharacterId) -> bool {
        self.character(id).is_ok_and(|it| it.sheet.hidden)
    }

    /// A group of nothing but hidden characters is a secret itself.
    pub fn is_secret_group(&self, group: &Group) -> bool {
        !group.members.is_empty() && group.members.iter().all(|id| self.is_hidden(*id))
    }
}

impl Audience {
    /// Asked when a report is written and again when it is read, so hiding someone later works too.
    pub fn hears(self, report: &Report, campaign: &Campaign) -> bool {
        let unvisited = report
            .source
            .and_then(|id| campaign.source(id).ok())
            .is_some_and(|it| !it.visited);
        let backstage = matches!(report.kind, Kind::Stop | Kind::History | Kind::Mark);
        self == Self::Gm
            || !(report.secret
                || backstage
                || unvisited
                || report.who.iter().any(|id| campaign.is_hidden(*id)))
    }

    /// A copy of the campaign that holds only what this audience may know.
    pub fn view(self, campaign: &Campaign) -> Campaign {
        let mut view = campaign.clone();
        if self == Self::Gm {
            return view;
        }
        let seen = |id: &CharacterId| !campaign.is_hidden(*id);
        view.groups = campaign
            .groups
            .iter()
            .filter(|group| !campaign.is_secret_group(group))
            .cloned()
            .collect();
        view.characters = campaign
            .characters
            .iter()
            .filter(|it| seen(&it.id))
            .cloned()
            .collect();
        view.sources = campaign
            .sources
            .iter()
            .filter(|it| it.visited)
            .cloned()
            .collect();
        (view.reminders, view.named_rolls, view.pending, view.pursuit) = Default::default();
        for group in view.groups.iter_mut() {
            group.members.retain(seen);
            (group.leader, group.navigator) =
                (group.leader.filter(seen), group.navigator.filter(seen));
            if matches!(&group.porter, Porter::One(id) if !seen(id)) {
                group.porter = Porter::Nobody;
            }
        }
        for character in view.characters.iter_mut() {
            character.sheet.notes.clear();
            character.sheet.handler = character.sheet.handler.filter(seen);
            character
                .afflictions
                .conditions
                .retain(|it| !it.secret || it.dice > 0);
            for condition in character
                .afflictions
                .conditions
                .iter_mut()
                .filter(|it| it.secret)
            {
                (condition.name, condition.until, condition.fluid_loss) =
                    (VEILED.into(), None, false);
            }
        }
        view
    }
}
