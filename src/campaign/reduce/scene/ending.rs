//! The end of a scene: its summary, and the gear that its foes leave.

use crate::{
    campaign::{
        Campaign, Character, CharacterId, Departure, Item, Scene, Team, TurnSoFar,
        reduce::{giving::receive, reducer::Reducer},
        report::{Detail, Kind, Report},
        unnumbered,
    },
    refusal::{Result, refuse},
    wording::{agreeing, capitalized, count, join, list, so_many, spelt_out},
};

impl Reducer<'_> {
    pub(super) fn end_scene(&mut self) -> Result<()> {
        let scene = self.scene()?.clone();
        let report = summary(&scene, self.campaign);
        self.report(report);

        let mut pile = Character::default();
        let foes: Vec<_> = self.campaign.foes_in_scene().cloned().collect();
        for foe in foes {
            // One who was never seen slips away with what they have.
            if !foe.sheet.hidden {
                receive(
                    &mut pile,
                    foe.items.into_iter().filter(|item| item.qty > 0).collect(),
                );
            }
            self.leave_all_jobs(foe.id);
            self.campaign.characters.remove(foe.id);
        }
        self.campaign.scene = None;
        self.campaign.loot = pile.items;
        if !self.campaign.loot.is_empty() {
            self.tell_gm(&format!(
                "Loot: {}. `loot NAME` takes it",
                listed(&self.campaign.loot)
            ));
        }
        Ok(())
    }

    pub(super) fn take_loot(
        &mut self,
        id: CharacterId,
        typed: Option<&str>,
        qty: Option<u16>,
    ) -> Result<()> {
        self.check_there_is_loot()?;
        let mut pile = Character {
            items: std::mem::take(&mut self.campaign.loot),
            ..Character::default()
        };
        pile.sheet.name = "the loot".into();
        let taken = match typed {
            None => std::mem::take(&mut pile.items),
            Some(typed) => {
                let item_index = pile.pick_item(typed)?;
                let item = &mut pile.items[item_index];
                match qty {
                    Some(qty) if qty > item.qty => {
                        return refuse(
                            format!("there is only {} of {}", item.qty, item.name),
                            "take fewer",
                        );
                    }
                    Some(qty) if qty < item.qty => {
                        item.qty -= qty;
                        vec![Item {
                            qty,
                            loaded: 0,
                            inside: None,
                            ..item.clone()
                        }]
                    }
                    _ => vec![Item {
                        inside: None,
                        ..pile.remove_item(item_index)
                    }],
                }
            }
        };
        self.campaign.loot = pile.items;
        let text = format!("{} takes {}", self.campaign.name(id), listed(&taken));
        let things = list(
            taken
                .iter()
                .map(|item| so_many(unnumbered(&item.name), item.qty.into())),
            "and",
        );
        let told = format!("{} takes {things} from the foes", self.campaign.name(id));
        receive(self.campaign.characters.by_id_mut(id)?, taken);
        self.report(Report::new(Kind::Supply, text).about(&[id]).told_as(told));
        Ok(())
    }

    pub(super) fn leave_loot(&mut self) -> Result<()> {
        self.check_there_is_loot()?;
        let left = std::mem::take(&mut self.campaign.loot);
        self.tell_gm(&format!("Left behind: {}", listed(&left)));
        Ok(())
    }

    fn check_there_is_loot(&self) -> Result<()> {
        if self.campaign.loot.is_empty() {
            return refuse(
                "there is no loot",
                "foes leave theirs when a scene ends; `item` adds anything else",
            );
        }
        Ok(())
    }
}

fn listed(items: &[Item]) -> String {
    join(
        items
            .iter()
            .map(|item| format!("{} ×{}", item.name, item.qty)),
        ", ",
    )
}

/// It names only those whom the players have seen, so that they can hear it.
fn summary(scene: &Scene, campaign: &Campaign) -> Report {
    let stayed = campaign.actors().map(|(actor, character)| Departure {
        actor: actor.clone(),
        name: character.name().into(),
        stamina: if character.is_alive() {
            character.vitals.stamina
        } else {
            0
        },
        seen: !character.sheet.hidden,
    });
    let everyone: Vec<_> = stayed
        .chain(scene.gone.iter().cloned())
        .filter(|part| part.seen)
        .collect();
    let names = |is_meant: &dyn Fn(&Departure) -> bool| {
        roll_call(everyone.iter().filter(|part| is_meant(part)))
    };

    let party = names(&|part| part.actor.side == Team::Party);
    let foes = names(&|part| part.actor.side == Team::Foes);
    let who = [party, foes].into_iter().filter(|names| !names.is_empty());
    let mut text = format!(
        "{} ends after {}: {}",
        scene.name,
        count(turns_played(scene), "Turn"),
        join(who, " against ")
    );
    let fell = names(&|part| part.stamina == 0);
    let fled = names(&|part| scene.gone.contains(part));
    let costs = everyone
        .iter()
        .filter(|part| !part.actor.is_foe && part.actor.side == Team::Party)
        .filter_map(cost);
    for (heading, entries) in [("Fell", fell), ("Fled", fled), ("Cost", join(costs, "; "))] {
        if !entries.is_empty() {
            text += &format!(". {heading}: {entries}");
        }
    }

    let named: Vec<_> = everyone
        .iter()
        .map(|part| part.actor.id)
        .filter(|id| campaign.characters.find(*id).is_some())
        .collect();
    Report::new(Kind::Scene, text)
        .with(Detail::SceneEnded)
        .told_as(story_of(scene, &everyone))
        .about(&named)
        .naming(scene.group)
}

/// `Ambush: Bram and Ysa face Bandit ×4. Three fall, and one flees`.
fn story_of(scene: &Scene, everyone: &[Departure]) -> String {
    let (foes, party): (Vec<_>, Vec<_>) = everyone
        .iter()
        .partition(|part| part.actor.side == Team::Foes);
    let [ours, theirs] = [&party, &foes].map(|side| roll_call(side.iter().copied()));
    let title = if scene.name == Scene::NAMELESS {
        String::new()
    } else {
        format!("{}: ", scene.name)
    };
    let mut sentences = vec![match (party.len(), foes.len()) {
        (0, _) | (_, 0) => format!("{}, with {ours}{theirs}", scene.name),
        (fighters, _) => format!("{title}{ours} {} {theirs}", agreeing("face", fighters)),
    }];

    let fell = foes.iter().filter(|part| part.stamina == 0).count();
    let fled = foes
        .iter()
        .filter(|part| part.stamina > 0 && scene.gone.contains(part))
        .count();
    let mut fates = Vec::new();
    for (number, verb) in [(fell, "fall"), (fled, "flee")] {
        let who = match number {
            0 => continue,
            1 if foes.len() == 1 => theirs.clone(),
            2 if foes.len() == 2 => "both".into(),
            all if all == foes.len() => format!("all {}", spelt_out(all)),
            some => spelt_out(some),
        };
        fates.push(format!("{who} {}", agreeing(verb, number)));
    }
    if !fates.is_empty() {
        sentences.push(capitalized(&fates.join(", and ")));
    }

    for part in party {
        if part.stamina == 0 {
            sentences.push(format!("{} falls", part.name));
        } else if scene.gone.contains(part) {
            sentences.push(format!("{} flees", part.name));
        }
    }
    sentences.join(". ")
}

/// A Turn in which nobody has done anything yet does not count.
fn turns_played(scene: &Scene) -> u32 {
    let is_untouched = scene
        .order
        .iter()
        .all(|actor| actor.this_turn == TurnSoFar::default());
    if is_untouched && scene.turn > 1 {
        scene.turn - 1
    } else {
        scene.turn
    }
}

/// `Bram 3 Stamina and 4 shots`.
fn cost(part: &Departure) -> Option<String> {
    let mut costs = Vec::new();
    let lost = part.actor.stamina_at_start.saturating_sub(part.stamina);
    if lost > 0 {
        costs.push(format!("{lost} Stamina"));
    }
    if part.actor.rounds_spent > 0 {
        costs.push(count(part.actor.rounds_spent, "shot"));
    }
    (!costs.is_empty()).then(|| format!("{} {}", part.name, list(costs, "and")))
}

/// Several foes of one kind are counted: `Bram, Ysa and Bandit ×4`.
fn roll_call<'a>(parts: impl Iterator<Item = &'a Departure>) -> String {
    let mut kinds: Vec<(&str, Vec<&str>)> = Vec::new();
    for part in parts {
        let kind = if part.actor.is_foe || part.actor.side == Team::Foes {
            unnumbered(&part.name)
        } else {
            &part.name
        };
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, names)) => names.push(&part.name),
            None => kinds.push((kind, vec![&part.name])),
        }
    }
    list(
        kinds.iter().map(|(kind, names)| match names[..] {
            [only] => only.into(),
            _ => so_many(kind, names.len()),
        }),
        "and",
    )
}
