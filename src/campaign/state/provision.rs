//! Water and food behind one trait, so that one piece of code serves both.

use crate::{
    campaign::{Allowance, Character, Group, Intake, Orders, Staple, Stock, Today},
    rules::{Grams, Millilitres, Quantity, Ruleset, exposure::Weathered, food, hydration},
};

/// Water is `Millilitres` and food is `Grams`.
pub trait Provision: Quantity {
    const STAPLE: Staple;

    fn stock(group: &Group) -> Stock<Self>;
    fn stock_mut(group: &mut Group) -> &mut Stock<Self>;
    fn order(orders: &Orders) -> Allowance<Self>;
    fn order_mut(orders: &mut Orders) -> &mut Allowance<Self>;
    fn intake(today: &Today) -> Intake<Self>;
    fn intake_mut(today: &mut Today) -> &mut Intake<Self>;
    fn need(character: &Character, weather: &Weathered, rules: &Ruleset) -> Self;

    /// The order for today only, or else the standing one.
    fn order_today(character: &Character) -> Allowance<Self> {
        let today_only = Self::intake(&character.today).order;
        today_only.unwrap_or(Self::order(&character.orders))
    }
}

impl Provision for Millilitres {
    const STAPLE: Staple = Staple::Water;

    fn stock(group: &Group) -> Stock<Self> {
        group.stores.water
    }

    fn stock_mut(group: &mut Group) -> &mut Stock<Self> {
        &mut group.stores.water
    }

    fn order(orders: &Orders) -> Allowance<Self> {
        orders.water
    }

    fn order_mut(orders: &mut Orders) -> &mut Allowance<Self> {
        &mut orders.water
    }

    fn intake(today: &Today) -> Intake<Self> {
        today.water
    }

    fn intake_mut(today: &mut Today) -> &mut Intake<Self> {
        &mut today.water
    }

    fn need(character: &Character, weather: &Weathered, rules: &Ruleset) -> Self {
        hydration::need(character.sheet.fluid, weather, rules)
    }
}

impl Provision for Grams {
    const STAPLE: Staple = Staple::Food;

    fn stock(group: &Group) -> Stock<Self> {
        group.stores.food
    }

    fn stock_mut(group: &mut Group) -> &mut Stock<Self> {
        &mut group.stores.food
    }

    fn order(orders: &Orders) -> Allowance<Self> {
        orders.food
    }

    fn order_mut(orders: &mut Orders) -> &mut Allowance<Self> {
        &mut orders.food
    }

    fn intake(today: &Today) -> Intake<Self> {
        today.food
    }

    fn intake_mut(today: &mut Today) -> &mut Intake<Self> {
        &mut today.food
    }

    fn need(character: &Character, weather: &Weathered, rules: &Ruleset) -> Self {
        food::need(character.usual_food(), weather, rules)
    }
}
