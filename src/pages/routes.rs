//! The ways to a place, in words.

use super::{Page, Tone};
use crate::{
    campaign::{
        Campaign, Staple,
        forecast::{RouteForecast, Trip},
    },
    input::words::quote,
    rules::{Duration, Quantity},
    wording::{join, list, percent},
};

pub fn title(trip: &Trip, campaign: &Campaign) -> String {
    format!("Routes to {}", campaign.card_name(trip.itinerary.to))
}

/// One way. `choice` counts from 0.
pub fn way(route: &RouteForecast, choice: usize, trip: &Trip, campaign: &Campaign) -> Page {
    let places: Vec<_> = route
        .journey
        .destination
        .card()
        .into_iter()
        .chain(route.journey.ahead.iter().map(|leg| leg.to))
        .collect();
    let through = match &places[..places.len().saturating_sub(1)] {
        [] => "direct".into(),
        [first, .., last] if places.len() > 4 => format!(
            "via {} … {}",
            campaign.card_name(*first),
            campaign.card_name(*last)
        ),
        stops => format!(
            "via {}",
            join(stops.iter().map(|stop| campaign.card_name(*stop)), ", ")
        ),
    };
    let mut page = Page::new(format!("{} {through}", choice + 1));

    let distance = route.distance.rounded();
    match route.arrival {
        Some(time) => {
            let days = (time - campaign.now).0 as f64 / Duration::DAY.0 as f64;
            page.text(format!("{distance}, {days:.1} Days"));
            page.text(format!("due {}", time.floor(Duration::MINUTE).brief()));
        }
        None => page.toned(Tone::Warning, format!("{distance}, but not with this load")),
    }
    page.text(format!("Fares: {}", fares(route, trip, campaign)));
    match route.carry {
        Some(carry) => page.text(format!(
            "Carry {}, {}",
            Staple::Water.amount(carry.water.0),
            Staple::Food.amount(carry.food.0)
        )),
        None => page.toned(
            Tone::Warning,
            "Carry: no amount is enough without more carrying capacity",
        ),
    }
    page.text("All arrive alive:");
    for (chance, how) in [
        (Some(route.as_they_are), "as they are"),
        (route.stocked_up, "stocked up"),
    ] {
        if let Some(chance) = chance {
            let tone = if chance < 1.0 {
                Tone::Warning
            } else {
                Tone::Plain
            };
            page.toned(tone, format!("{:>6} {how}", percent(chance)));
        }
    }
    for leg in campaign.legs_in_words(&route.journey) {
        page.toned(Tone::Quiet, leg);
    }
    page
}

fn fares(route: &RouteForecast, trip: &Trip, campaign: &Campaign) -> String {
    if route.fares.is_zero() {
        return "none".into();
    }
    let short = campaign
        .groups
        .find(trip.group)
        .map(|group| campaign.unable_to_pay(group, route.fares))
        .unwrap_or_default();
    if short.is_empty() {
        return format!("{} each", route.fares);
    }
    format!(
        "{} each, too much for {}",
        route.fares,
        list(short.iter().map(|id| campaign.name(*id)), "and")
    )
}

/// For the shell, with the lines that stock up and set out.
pub fn page(routes: &[RouteForecast], trip: &Trip, campaign: &Campaign) -> Page {
    let mut page = Page::new(title(trip, campaign));
    for (choice, route) in routes.iter().enumerate() {
        page.section(way(route, choice, trip, campaign));
        if let Some(carry) = route.carry {
            let stock = campaign.topped_up(trip.group, carry);
            let group = whose(trip, campaign);
            page.fact(
                "Stock up",
                format!(
                    "stock {group}water={}L food={}kg",
                    stock.water.thousands(),
                    stock.food.thousands()
                ),
            );
        }
        page.fact("Set out", journey_line(trip, choice, campaign));
    }
    page
}

fn whose(trip: &Trip, campaign: &Campaign) -> String {
    match campaign.name_of(trip.group.any()) {
        Some(name) if campaign.groups.len() > 1 => quote(name) + " ",
        _ => String::new(),
    }
}

/// As a person would type it.
pub fn journey_line(trip: &Trip, choice: usize, campaign: &Campaign) -> String {
    let mut line = format!(
        "journey {}to {}",
        whose(trip, campaign),
        quote(campaign.card_name(trip.itinerary.to))
    );
    if !trip.itinerary.via.is_empty() {
        line += &format!(
            " via {}",
            join(
                trip.itinerary
                    .via
                    .iter()
                    .map(|stop| campaign.card_name(*stop)),
                ", "
            )
        );
    }
    for field in ["mode", "shifts"] {
        if let Some(text) = trip.edits.text(field) {
            line += &format!(" {field}={}", quote(text));
        }
    }
    line + &format!(" way={}", choice + 1)
}
