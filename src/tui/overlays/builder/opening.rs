//! What the builder starts with, for each kind of roll.

use super::{Builder, part::Part, side::Side};
use crate::{
    campaign::{CharacterId, SourceId, attack::Attack, roll::Approach},
    rules::contest,
    tui::{keys::dashboard::Shape, overlays::Context, widgets::TextField},
};

impl Builder {
    pub fn new(shape: Shape, context: &Context) -> Self {
        let campaign = context.campaign();
        let mut sides = vec![Side::new(shape, context.board().selected, campaign)];
        if !matches!(shape, Shape::Test | Shape::Group | Shape::Attack) {
            sides.push(Side::new(shape, None, campaign));
        }
        let label = match &campaign.pursuit {
            Some(pursuit) if shape == Shape::Pursuit => TextField::new(&pursuit.label),
            _ => TextField::default(),
        };
        Self {
            shape,
            part: sides[0].first_part(),
            sides,
            active: 0,
            evader: contest::Side::Acting,
            dv: 0,
            attack: None,
            secret: false,
            label,
            labelling: false,
            typed: String::new(),
            odds: None,
        }
    }

    /// It starts on the haggler's Persuasion.
    pub fn haggle(source: SourceId, haggler: Option<CharacterId>, context: &Context) -> Self {
        const SKILL: &str = "Persuasion";
        let mut builder = Self::new(Shape::Haggle(source), context);
        let campaign = context.campaign();
        if let Some(character) = haggler.and_then(|id| campaign.characters.find(id)) {
            let attribute = campaign
                .attribute_for(SKILL, character)
                .map_or("WIL", |(name, _)| name);
            let approach = Approach {
                who: haggler,
                traits: vec![attribute.into(), SKILL.into()],
                ..Approach::default()
            };
            builder.sides[0] = Side::of(approach, campaign);
            builder.part = Part::Attribute;
        }
        builder
    }

    /// With nobody to navigate, it is any Test.
    pub fn navigation(context: &Context) -> Self {
        let mut builder = Self::new(Shape::Test, context);
        let campaign = context.campaign();
        if let Some(group) = context.board().home_group()
            && let Ok(approach) = campaign.navigation_test(group)
        {
            builder.sides = vec![Side::of(approach, campaign)];
            builder.part = Part::Modifier;
            builder.label = TextField::new("Navigation");
        }
        builder
    }

    /// It starts on the weapon's own pool and DV.
    pub fn attack(attack: &Attack, context: &Context) -> Self {
        let campaign = context.campaign();
        let pool = attack.pool(campaign);
        Self {
            part: if pool.is_ok() {
                Part::Modifier
            } else {
                Part::Attribute
            },
            sides: vec![Side::of(pool.unwrap_or(attack.approach.clone()), campaign)],
            dv: attack.dv(campaign).unwrap_or(0),
            attack: Some(attack.clone()),
            ..Self::new(Shape::Attack, context)
        }
    }
}
