//! The tasks that keys, builders and grids make. Each holds ids, and is worded once for the journal.

mod scene;
mod town;
mod world;

use crate::{
    campaign::{
        Campaign, Character, CharacterId, Event, GroupId, Sheet, Source,
        event::{Bargain, Gauge, Job, MarchPosition, Stops},
        report::{Detail, Report},
        roll::{Approach, Roll, RollKind},
    },
    command::{Moment, Operation, Plan, Remedy, Task, roll},
    dice::TypedDice,
    input::{field::Edits, value::Value, words::quote},
    rules::{house::Setting, rest::Activity},
};

/// `verb Name`, with the name as it would be typed.
fn verb_and(verb: &str, name: &str) -> String {
    format!("{verb} {}", quote(name))
}

impl Task {
    fn play(event: Event, did: impl Into<String>) -> Self {
        Self::new(Operation::play(event), did)
    }

    pub fn next_shift() -> Self {
        Self::play(
            Event::NextShift {
                stops: Stops::Stopping,
            },
            "next",
        )
    }

    pub fn correct(entry: u64, remedy: Remedy) -> Self {
        let did = match &remedy {
            Remedy::Hide => format!("hide #{entry}"),
            Remedy::Reveal => format!("reveal #{entry}"),
            Remedy::Strike => format!("strike #{entry}"),
            Remedy::Amend(text) => format!("amend #{entry} {text}"),
            Remedy::Revert => format!("revert #{entry}"),
        };
        Self::new(Operation::Correct { entry, remedy }, did)
    }

    pub fn undo() -> Self {
        Self::new(Operation::Undo(1), "undo")
    }

    pub fn redo() -> Self {
        Self::new(Operation::Redo(1), "redo")
    }

    pub fn halt() -> Self {
        Self::play(Event::Halt, "halt")
    }

    pub fn again() -> Self {
        Self::new(Operation::Again, "again")
    }

    pub fn end_pursuit() -> Self {
        Self::play(Event::EndPursuit, "pursuit end")
    }

    pub fn save_house_rules() -> Self {
        Self::new(Operation::SaveHouseRules, "house save")
    }

    pub fn load_house_rules() -> Self {
        Self::new(Operation::LoadHouseRules, "house load")
    }

    pub fn forecast(group: Option<GroupId>) -> Self {
        Self::new(
            Operation::Forecast {
                until: None,
                group,
                change: Plan::default(),
            },
            "forecast",
        )
    }

    pub fn adopt(plan: &Plan) -> Self {
        Self::new(Operation::Adopt(plan.clone()), format!("adopt {plan}"))
    }

    pub fn restore(n: u64) -> Self {
        Self::new(
            Operation::Restore(Moment::AfterEntry(n)),
            format!("restore #{n}"),
        )
    }

    /// With no value, back to the default.
    pub fn house_rule(setting: Setting, value: Option<&str>) -> Self {
        let did = format!("house {} {}", setting.name(), value.unwrap_or("default"));
        Self::play(
            Event::HouseRule {
                setting,
                value: value.map(String::from),
            },
            did,
        )
    }

    pub fn adjust_stamina(character: &Character, by: i8) -> Self {
        let event = Event::Adjust {
            who: vec![character.id],
            gauge: Gauge::Stamina,
            by,
        };
        Self::play(
            event,
            format!("{} stamina {by:+}", verb_and("adjust", character.name())),
        )
    }

    pub fn march(character: &Character, place: MarchPosition) -> Self {
        let word = match place {
            MarchPosition::Forward => "up".into(),
            MarchPosition::Back => "down".into(),
            MarchPosition::At(place) => place.to_string(),
        };
        Self::play(
            Event::March {
                who: character.id,
                place,
            },
            format!("{} {word}", verb_and("march", character.name())),
        )
    }

    pub fn rota(days: Vec<(CharacterId, [Activity; 4])>, campaign: &Campaign) -> Self {
        let mut orders = Vec::new();
        for (id, day) in &days {
            if let Some(person) = campaign.characters.find(*id) {
                let (routine, watches) = person.orders.split(*day);
                orders.push(format!(
                    "{} {}",
                    verb_and("routine", person.name()),
                    routine.write()
                ));
                orders.push(format!(
                    "{} {}",
                    verb_and("watch", person.name()),
                    watches.write()
                ));
            }
        }
        Self::play(Event::Rota(days), format!("adopt {}", orders.join("; ")))
    }

    pub fn make_navigator(character: &Character, group: GroupId) -> Self {
        let event = Event::Job {
            group,
            job: Job::Navigator,
            holder: Some(character.id),
        };
        Self::play(event, verb_and("navigator", character.name()))
    }

    pub fn toggle_table_dice(character: &Character) -> Self {
        Self::toggle(
            character,
            "table_dice",
            !character.sheet.table_dice,
            |sheet| &mut sheet.table_dice,
        )
    }

    pub fn toggle_absence(character: &Character) -> Self {
        Self::toggle(character, "absent", !character.sheet.absent, |sheet| {
            &mut sheet.absent
        })
    }

    fn toggle(
        character: &Character,
        field: &'static str,
        value: bool,
        flag: fn(&mut Sheet) -> &mut bool,
    ) -> Self {
        let edits = Edits::default().with(field, move |edited: &mut Character| {
            *flag(&mut edited.sheet) = value
        });
        let did = format!(
            "{} {field}={}",
            verb_and("set", character.name()),
            value.write()
        );
        Self::play(
            Event::Edit {
                who: vec![character.id],
                edits,
            },
            did,
        )
    }

    pub fn remove(character: &Character) -> Self {
        Self::play(
            Event::Remove(vec![character.id]),
            verb_and("remove", character.name()),
        )
    }

    pub fn reload(owner: &Character, weapon: &str) -> Self {
        let did = format!("{} {}", verb_and("reload", owner.name()), quote(weapon));
        Self::play(
            Event::Reload {
                who: owner.id,
                weapon: weapon.into(),
            },
            did,
        )
    }

    pub fn drop_item(owner: &Character, item: &str) -> Self {
        let did = format!("{} {}", verb_and("drop", owner.name()), quote(item));
        Self::play(
            Event::Drop {
                who: owner.id,
                item: item.into(),
                qty: None,
            },
            did,
        )
    }

    pub fn cure(character: &Character, condition: &str) -> Self {
        let did = format!(
            "{} {}",
            verb_and("cure", character.name()),
            quote(condition)
        );
        Self::play(
            Event::Cure {
                who: vec![character.id],
                name: condition.into(),
            },
            did,
        )
    }

    pub fn close(source: &Source) -> Self {
        Self::play(Event::Close(source.id), verb_and("close", &source.name))
    }

    pub fn buy(source: &Source, shares: Vec<(CharacterId, u8)>, campaign: &Campaign) -> Self {
        let mut did = verb_and("buy", &source.name);
        for (buyer, sup) in &shares {
            did += &format!(" {}={sup}", quote(campaign.name(*buyer)));
        }
        Self::play(
            Event::Buy {
                source: source.id,
                shares,
            },
            did,
        )
    }

    /// Goes on after a stop, with the players' dice for any Tests that are awaited.
    pub fn resume(stops: Stops, dice: Vec<(CharacterId, TypedDice)>, campaign: &Campaign) -> Self {
        let mut did = String::from("continue");
        for (who, typed) in &dice {
            did += &format!(
                " {} {}",
                quote(campaign.name(*who)),
                roll::write_typed(typed)
            );
        }
        if stops != Stops::Stopping {
            did += &format!(" {stops}");
        }
        Self::play(Event::Continue { stops, dice }, did)
    }

    pub fn roll(roll: Roll, dice: Option<TypedDice>, campaign: &Campaign) -> Self {
        let verb = if matches!(roll.kind, RollKind::Pursuit(..)) {
            "pursuit"
        } else {
            "roll"
        };
        let mut did = format!("{verb} {}", roll::write_named(&roll, campaign));
        if let Some(dice) = &dice {
            did += &format!(" {}", roll::write_typed(dice));
        }
        Self::new(
            Operation::Play {
                event: Event::Roll(roll).into(),
                dice,
            },
            did,
        )
    }

    /// The roll of a report, with new dice. Of a group, only those who can still roll.
    pub fn repeat(report: &Report, campaign: &Campaign) -> Option<Self> {
        if let Some(Detail::Attacked(attack)) = &report.detail {
            let task = Self::attack(attack.as_ref().clone(), campaign);
            let is_a_foes = report.who.iter().any(|id| campaign.hides_figures(*id));
            return Some(if report.secret && !is_a_foes {
                task.secretly()
            } else {
                task
            });
        }
        let mut roll = report.recipe()?.clone();
        if let RollKind::Group(who, _) = &mut roll.kind {
            let can_roll =
                |id: &CharacterId| campaign.character(*id).is_ok_and(Character::is_active);
            if who.iter().any(can_roll) {
                who.retain(can_roll);
            }
        }
        let task = Self::roll(roll, None, campaign);
        Some(if report.secret { task.secretly() } else { task })
    }

    pub fn haggle(source: &Source, sides: [Approach; 2], campaign: &Campaign) -> Self {
        let contest = Roll {
            kind: RollKind::Contest(sides.clone()),
            label: String::new(),
            dv: None,
        };
        let did = format!(
            "{} {}",
            verb_and("haggle", &source.name),
            roll::write_named(&contest, campaign)
        );
        Self::play(
            Event::Haggle {
                source: source.id,
                bargain: Bargain::Contest(sides.into()),
            },
            did,
        )
    }
}
