//! Standing orders, and changing them for one Shift.

use super::Reducer;
use crate::{
    campaign::{
        event::Term,
        report::Kind,
        state::{Allowance, Character, CharacterId, GroupId, Provision, Shifts},
    },
    input::Value,
    refusal::{Result, refuse},
    rules::{
        Celsius, Grams, Millilitres,
        exposure::{Climate, Clothing, Tier},
        rest::{Activity, Spent},
    },
    wording::join,
};

impl Term {
    fn this(self, unit: &str) -> String {
        if self == Self::Once {
            format!(", this {unit} only")
        } else {
            String::new()
        }
    }
}

fn order<Q: Provision>(character: &mut Character, ration: Option<Allowance<Q>>, term: Term) {
    let Some(ration) = ration else { return };
    Q::intake_mut(&mut character.today).order = (term == Term::Once).then_some(ration);
    if term == Term::Standing {
        *Q::order_mut(&mut character.orders) = ration;
    }
}

impl Reducer<'_> {
    pub(super) fn routine(&mut self, who: &[CharacterId], routine: [Activity; 4]) -> Result<()> {
        self.change(
            Kind::Orders,
            who,
            &format!("routine {}", join(routine, " ")),
            |it| {
                (it.orders.routine, it.orders.activity_once) = (routine, None);
            },
        )?;
        self.warn_of_rota(who)
    }

    pub(super) fn watch(&mut self, who: &[CharacterId], shifts: Shifts) -> Result<()> {
        let text = if shifts.count() == 0 {
            "off the watch rota".into()
        } else {
            format!("on watch in Shift {}", shifts.write())
        };
        self.change(Kind::Orders, who, &text, |it| it.orders.watches = shifts)?;
        self.warn_of_rota(who)
    }

    pub(super) fn warn_of_rota(&mut self, who: &[CharacterId]) -> Result<()> {
        let touched = self
            .campaign
            .groups
            .iter()
            .filter(|group| who.iter().any(|id| group.members.contains(id)));
        let warnings: Vec<_> = touched
            .flat_map(|group| {
                self.campaign
                    .rota_warnings(group, &Vec::from_iter(self.campaign.members(group)))
            })
            .collect();
        warnings
            .into_iter()
            .try_for_each(|warning| self.say(Kind::Stop, &[], warning))
    }

    pub(super) fn doing(&mut self, who: &[CharacterId], activity: Option<Activity>) -> Result<()> {
        let text = activity.map_or("back to the routine".into(), |it| {
            format!("{it} for the rest of this Shift")
        });
        self.change(Kind::Orders, who, &text, |it| {
            it.orders.activity_once = activity
        })
    }

    /// Returns the point that the Shift cost, if it cost one.
    pub(super) fn count_as_rest(&mut self, who: &[CharacterId]) -> Result<()> {
        let shift = self.campaign.now.shift();
        self.change(Kind::Orders, who, "this Shift counts as rest", |it| {
            it.vitals.stamina += u8::from(it.rest.spent == Spent::Overworked);
            it.cap_stamina();
            let sleeps = [Some(it.orders.standing(shift)), it.orders.activity_once]
                .contains(&Some(Activity::Sleep));
            it.rest.spent = if sleeps {
                Spent::CountedAsSleep
            } else {
                Spent::CountedAsRest
            };
        })
    }

    pub(super) fn wear(
        &mut self,
        who: &[CharacterId],
        clothing: Clothing,
        term: Term,
    ) -> Result<()> {
        self.change(
            Kind::Orders,
            who,
            &format!("{}{}", clothing.described(), term.this("Shift")),
            |it| match term {
                Term::Once => it.orders.clothing_once = Some(clothing),
                Term::Standing => (it.orders.clothing, it.orders.clothing_once) = (clothing, None),
            },
        )?;
        self.warn_of_insulation(who)
    }

    /// Cold gear in Deadly Heat is past the end of the book's scale.
    fn warn_of_insulation(&mut self, who: &[CharacterId]) -> Result<()> {
        for id in who {
            let (character, group) = (self.campaign.character(*id)?, self.campaign.group_of(*id)?);
            let deadly = group
                .weather
                .iter()
                .chain(&group.weather_once)
                .any(|temperature| {
                    let bare =
                        self.campaign
                            .exposure(character, group, *temperature, Clothing::Normal);
                    bare.is_some_and(|it| it.climate == Climate::Heat(Tier::Deadly))
                });
            if deadly && character.orders.worn().cold_rating().is_some() {
                let text = format!(
                    "{} wears cold gear in Deadly Heat: it stays Deadly, and anything worse is the GM's call",
                    character.name()
                );
                self.say(Kind::Stop, &[*id], text)?;
            }
        }
        Ok(())
    }

    pub(super) fn ration(
        &mut self,
        who: &[CharacterId],
        water: Option<Allowance<Millilitres>>,
        food: Option<Allowance<Grams>>,
        spare_sup: Option<bool>,
        term: Term,
    ) -> Result<()> {
        let parts = [
            water.map(|it| format!("water {}", it.write())),
            food.map(|it| format!("food {}", it.write())),
            spare_sup.map(|spare| format!("{} SUP for Rations", if spare { "no" } else { "uses" })),
        ];
        let text = join(parts.into_iter().flatten(), ", ");
        if text.is_empty() {
            return refuse(
                "no order is given",
                "write it like `ration all water=half food=full`",
            );
        }
        self.change(
            Kind::Orders,
            who,
            &format!("{text}{}", term.this("Day")),
            |it| {
                order(it, water, term);
                order(it, food, term);
                it.orders.spare_sup = spare_sup.unwrap_or(it.orders.spare_sup);
            },
        )
    }

    pub(super) fn weather(&mut self, id: GroupId, pattern: [Celsius; 4], term: Term) -> Result<()> {
        let (group, steady) = (
            self.campaign.groups.by_id_mut(id)?,
            pattern == [pattern[0]; 4],
        );
        match term {
            Term::Once if steady => group.weather_once = Some(pattern[0]),
            Term::Once => {
                return refuse(
                    "one Shift has one temperature",
                    "give one, or leave out `once`",
                );
            }
            Term::Standing => (group.weather, group.weather_once) = (pattern, None),
        }
        let (members, shown) = (group.members.clone(), if steady { 1 } else { 4 });
        self.say_of_group(
            Kind::Orders,
            id,
            &[],
            &format!("{}{}", join(&pattern[..shown], " "), term.this("Shift")),
        )?;
        self.warn_of_insulation(&members)
    }
}
