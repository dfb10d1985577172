//! The party at a glance, in words. It is made from views alone, so it is safe for any audience.

use super::bar;
use crate::{
    campaign::view::{GapView, GroupView, JourneyView, MemberView},
    pages::Page,
    rules::{Duration, Instant, exposure::Climate, units::Quantity},
    wording::{count, dice_change},
};

/// The dice lost on an ordinary Test, or nothing.
pub fn penalty(member: &MemberView) -> String {
    if member.penalty != 0 {
        dice_change(member.penalty)
    } else {
        String::new()
    }
}

/// `3`, or `2/3` once it is damaged.
pub fn end(member: &MemberView) -> String {
    if member.end.now < member.end.full {
        member.end.to_string()
    } else {
        member.end.now.to_string()
    }
}

/// Nothing for an animal or a vehicle.
pub fn sup(member: &MemberView) -> String {
    if member.sup.full > 0 {
        member.sup.to_string()
    } else {
        String::new()
    }
}

/// What ails them, worst news first, leaving out a climate that is named elsewhere.
pub fn conditions(member: &MemberView, except: Option<Climate>) -> Vec<String> {
    if !member.is_alive() {
        return vec!["dead".into()];
    }
    let mut conditions = Vec::new();
    if member.on_fire.is_some() {
        conditions.push("ON FIRE".into());
    }
    for ailment in &member.ailments {
        if ailment.climate.is_none() || ailment.climate != except {
            conditions.push(ailment.name.clone());
        }
    }
    conditions
}

/// `42°C Severe Heat`.
pub fn weather(group: &GroupView) -> String {
    let mut text = group.temperature.to_string();
    if let Some(climate) = group.climate {
        text += &format!(" {climate}");
    }
    if let Some(sky) = group.sky {
        text += &format!(", {sky}");
    }
    text
}

/// `12 km behind, meeting 14 Septar 0900`.
pub fn gap(gap: &GapView, now: Instant) -> String {
    let side = if gap.is_ahead { "ahead" } else { "behind" };
    match gap.closes {
        Some(time) => format!(
            "{} {side}, meeting {}",
            gap.distance.rounded(),
            time.floor(Duration::MINUTE).seen_from(now)
        ),
        None => format!("{} {side}, not closing", gap.distance.rounded()),
    }
}

/// All that is said of a group with no player in it, after its name.
pub fn folded(group: &GroupView, now: Instant) -> String {
    let mut parts = vec![match &group.members[..] {
        [only] => only.name.clone(),
        members => count(members.len() as i64, "member"),
    }];
    match &group.journey {
        Some(journey) => parts.push(progress(journey, now)),
        None if group.whereabouts.is_empty() => {}
        None => parts.push(group.whereabouts.clone()),
    }
    parts.join(" · ")
}

/// `to Kesh ■■■··· 48/120 km, due 15 Septar 1400`.
pub fn progress(journey: &JourneyView, now: Instant) -> String {
    let covered = journey.covered.thousands();
    let bar = bar(covered / journey.distance.thousands(), 8);
    let mut text = format!(
        "to {} {bar} {}/{}",
        journey.destination,
        covered.floor(),
        journey.distance.rounded()
    );
    if let Some(arrival) = journey.arrival {
        text += &format!(", due {}", arrival.floor(Duration::MINUTE).seen_from(now));
    }
    text
}

pub fn vitals<'a>(page: &mut Page, members: impl IntoIterator<Item = &'a MemberView>) {
    let row = |member: &MemberView| {
        let notes = [conditions(member, None), member.jobs.clone()].concat();
        [
            member.name.clone(),
            member.stamina.to_string(),
            end(member),
            penalty(member),
            sup(member),
            notes.join(", "),
        ]
    };
    page.table(
        ["Name", "Stamina", "END", "Penalty", "SUP", "Notes"],
        members.into_iter().map(row),
    );
}
