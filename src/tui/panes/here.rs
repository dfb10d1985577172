//! What is with the party: the place or the road, who else is there, its markets and the ways on.

use ratatui::{
    Frame,
    layout::{Position, Rect},
};

use super::pane::{Pane, View, invitation};
use crate::{
    campaign::{Campaign, Card, Group, GroupId, Named, Spot},
    command::{
        FilledForm, Given, Operation, Task,
        table::{party, travel},
    },
    pages::glance,
    refusal::Result,
    rules::{Duration, Quantity, travel::by_mode},
    store::Store,
    tui::{
        board::{Board, Target},
        intent::Intent,
        keys::{
            Common, Motion,
            dashboard::{self, form},
        },
        widgets::{Footer, ListRow, Listing},
    },
    wording::list,
};

#[derive(Default)]
pub struct Here {
    cursor: usize,
    rows: Vec<ListRow>,
    /// One for each row.
    targets: Vec<Target>,
    /// The entry and the group that the rows are of.
    made_for: Option<(u64, GroupId)>,
}

struct HereRow {
    target: Target,
    name: String,
    details: String,
}

impl HereRow {
    fn new(target: Target, name: impl Into<String>, details: impl Into<String>) -> Self {
        Self {
            target,
            name: name.into(),
            details: details.into(),
        }
    }
}

fn rows(group: &Group, board: &Board) -> Vec<HereRow> {
    let campaign = &board.campaign;
    let mut rows = journey_rows(group, board);
    for item in &campaign.loot {
        rows.push(HereRow::new(
            Target::Loot(item.name.clone()),
            format!("! {} ×{}", item.name, item.qty),
            "loot",
        ));
    }
    for other in campaign.groups.iter() {
        if other.id != group.id
            && other.place != Spot::default()
            && campaign.are_together(group, other)
        {
            let names = list(campaign.active(other).map(|member| member.name()), "and");
            rows.push(HereRow::new(
                Target::Group(other.id),
                format!("@ {}", other.name),
                names,
            ));
        }
    }
    let is_with_them = |card: &&Card| {
        !card.closed && (card.pinned || (card.at.is_some() && card.at == group.at()))
    };
    for card in campaign.cards.iter().filter(is_with_them) {
        let (name, details) = match campaign.clock_of(card.id) {
            Some(clock) => (format!("◆ {}", card.name), campaign.clock_in_words(clock)),
            None => (
                format!("{} {}", if card.pinned { '◆' } else { ' ' }, card.name),
                card.gist(),
            ),
        };
        rows.push(HereRow::new(Target::Card(card.id), name, details));
    }
    let Some(place) = campaign.place_of(group) else {
        return rows;
    };
    for source in campaign
        .sources
        .iter()
        .filter(|source| source.at == Some(place.id))
    {
        rows.push(HereRow::new(
            Target::Source(source.id),
            format!("$ {}", source.name),
            source.offer(),
        ));
    }
    let about = [
        campaign.features(place),
        place.text.clone(),
        place.notes.clone(),
    ];
    let about: Vec<_> = about
        .iter()
        .filter_map(|text| text.lines().next())
        .collect();
    rows.insert(
        0,
        HereRow::new(
            Target::Card(place.id),
            format!("● {}", place.name),
            about.join(" · "),
        ),
    );
    for (road, to) in campaign.roads_from(place.id) {
        rows.push(HereRow::new(
            Target::Road { road: road.id, to },
            format!("→ {}", campaign.card_name(to)),
            campaign.road_terms(road),
        ));
    }
    rows
}

fn journey_rows(group: &Group, board: &Board) -> Vec<HereRow> {
    let campaign = &board.campaign;
    let mut rows = Vec::new();
    if let Some(leg) = group.leg() {
        let prospects = board.projection.of(group.id);
        let mut details = format!(
            "{} {}",
            (leg.distance - leg.covered).rounded(),
            by_mode(&leg.mode)
        );
        match prospects.next_stop.or(prospects.arrival) {
            Some(time) => {
                details += &format!(
                    ", due {}",
                    time.floor(Duration::MINUTE).seen_from(campaign.now)
                )
            }
            None => details += ", halted",
        }
        rows.push(HereRow::new(
            Target::Journey(group.id),
            format!("» {}", campaign.spot_name(&leg.destination)),
            details,
        ));
        for (later, words) in leg
            .ahead
            .iter()
            .zip(campaign.legs_in_words(leg).into_iter().skip(1))
        {
            rows.push(HereRow::new(Target::Card(later.to), "  then", words));
        }
    }
    let view = board
        .party
        .groups
        .iter()
        .find(|view| view.name == group.name);
    if let Some(gap) = view.and_then(|view| view.gap.as_ref()) {
        rows.push(HereRow::new(
            Target::Nothing,
            format!("@ {}", gap.other),
            glance::gap(gap, campaign.now),
        ));
    }
    rows
}

fn heading(group: &Group, campaign: &Campaign) -> String {
    let place = match group.spot().map(|spot| campaign.spot_name(spot)) {
        Some("") => "Here",
        Some(name) => name,
        None => "On the road",
    };
    let weather = campaign.weather(group);
    match weather.sky_word() {
        Some(sky) => format!("{place} · {sky}, {}", weather.temperature),
        None => format!("{place} · {}", weather.temperature),
    }
}

impl Pane for Here {
    fn target(&self, _: &Board) -> Target {
        self.targets
            .get(self.cursor)
            .cloned()
            .unwrap_or(Target::Nothing)
    }

    fn move_cursor(&mut self, motion: Motion, _: &mut Board) {
        self.cursor = motion.along(self.cursor, self.rows.len());
    }

    fn catch_up(&mut self, board: &mut Board, _: &Store, _: u16) {
        let Some(group) = board.home_group() else {
            return;
        };
        if self.made_for != Some((board.entry, group.id)) {
            self.made_for = Some((board.entry, group.id));
            let apart = |row: HereRow| {
                (
                    row.target,
                    ListRow {
                        name: row.name.into(),
                        value: String::new(),
                        details: row.details,
                    },
                )
            };
            (self.targets, self.rows) = rows(group, board).into_iter().map(apart).unzip();
            self.cursor = self.cursor.min(self.rows.len().saturating_sub(1));
        }
    }

    fn rows_wanted(&self, _: &Board, width: u16) -> u16 {
        Listing {
            rows: &self.rows,
            cursor: Some(0),
        }
        .height(width)
        .max(3)
    }

    fn point_at(&mut self, position: Position, area: Rect, _: &mut Board) {
        self.cursor = Listing {
            rows: &self.rows,
            cursor: Some(self.cursor),
        }
        .row_at(area, position.y)
        .unwrap_or(self.cursor);
    }

    fn is_idle(&self) -> bool {
        self.rows.is_empty()
    }

    fn title(&self, board: &Board) -> Option<String> {
        Some(heading(board.home_group()?, &board.campaign))
    }

    fn open(&self, board: &Board) -> Result<Intent> {
        Ok(match (self.target(board), board.home_group()) {
            (Target::Loot(_), _) => self.target(board).edit(board)?,
            (Target::Card(id), _) => {
                Intent::Run(Task::new(Operation::Look(Named::Card(id)), "look"))
            }
            (Target::Source(id), _) => Intent::Shop(id),
            (Target::Road { to, .. }, Some(group)) => Intent::Run(Task::routes(group.id, to)),
            (Target::Journey(_), _) => Intent::Navigate,
            (Target::Nothing, Some(group)) if self.rows.is_empty() => {
                Intent::Form(FilledForm::new(&party::GROUP).with("group", Given::group(group)))
            }
            (target, _) => Intent::Page(target.explanation(board)),
        })
    }

    fn hints(&self, footer: &mut Footer) {
        let word = match self.targets.get(self.cursor) {
            Some(Target::Loot(_)) => "take",
            Some(Target::Source(_)) => "buy",
            Some(Target::Road { .. }) => "routes",
            Some(Target::Journey(_)) => "Navigation Test",
            _ => "open",
        };
        footer.hint(&[Common::Accept], word).feature(
            &dashboard::KEYS,
            &[form(&travel::JOURNEY)],
            "journey",
        );
    }

    fn render(&self, frame: &mut Frame, area: Rect, view: &View) {
        if self.rows.is_empty() {
            let keys = [
                ("Enter".into(), " say where they are"),
                (view.key(form(&travel::JOURNEY)), "set out on a journey"),
            ];
            frame.render_widget(
                invitation("They are at no place yet.", &keys, area.width),
                area,
            );
            return;
        }
        frame.render_widget(
            &Listing {
                rows: &self.rows,
                cursor: view.focused.then_some(self.cursor),
            },
            area,
        );
    }
}
