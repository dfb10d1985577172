//! A group's routines and watches, as one grid: a row for each person, and a column for each Shift.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::{Line, Span},
};

use crate::{
    campaign::{Campaign, CharacterId, Group, GroupId},
    command::{Preview, Task},
    input::Keyword,
    refusal::{Result, refuse},
    rules::rest::Activity,
    tui::{
        keys::{Common, KeySet, Mode, Motion, Press, Stroke, key},
        overlays::{Context, Overlay, Reply},
        theme,
        widgets::{
            Footer, Lines, Spots, Window, cells, divider, fit, marker, popup, widest, wrapped,
        },
    },
};

static KEYS: KeySet<Activity> = KeySet {
    scope: "rota",
    title: "Routines and watches",
    bindings: &[
        key(Activity::Sleep, "s", "sleep", "Sleep").footer("sleep"),
        key(Activity::Rest, "r", "rest", "Rest").footer("rest"),
        key(Activity::Watch, "w", "watch", "Keep watch").footer("watch"),
        key(Activity::Work, "o", "work", "Work").footer("work"),
        key(
            Activity::Travel,
            "t",
            "travel",
            "Travel, though no journey is under way",
        )
        .footer("travel"),
    ],
};

pub fn mode() -> Mode {
    Mode::moving(&[&KEYS])
}

const SHIFTS: usize = 4;
const COLUMN_WIDTH: u16 = 13;

pub struct Rota {
    group: GroupId,
    days: Vec<(CharacterId, [Activity; SHIFTS])>,
    cursor: Cell,
    /// What is amiss with the grid as it stands. None once it has changed, until the next frame.
    warnings: Option<Vec<String>>,
    is_changed: bool,
    spots: Spots<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    /// The first row stands for everyone.
    row: usize,
    shift: usize,
}

impl Rota {
    pub fn new(context: &Context) -> Result<Self> {
        let campaign = context.campaign();
        let Some(group) = context
            .board()
            .home_group()
            .filter(|group| campaign.people(group).next().is_some())
        else {
            return refuse("there is nobody to give orders to", "add a character first");
        };
        Ok(Self {
            group: group.id,
            days: campaign
                .people(group)
                .map(|person| (person.id, person.orders.day()))
                .collect(),
            cursor: Cell { row: 0, shift: 0 },
            warnings: None,
            is_changed: false,
            spots: Spots::default(),
        })
    }

    /// It moves on as typing does, so that a whole Day is four letters.
    fn set(&mut self, activity: Activity) {
        self.warnings = None;
        self.is_changed = true;
        let Cell { row, shift } = self.cursor;
        for (index, (_, day)) in self.days.iter_mut().enumerate() {
            if row == 0 || row == index + 1 {
                day[shift] = activity;
            }
        }
        self.cursor = if shift + 1 < SHIFTS {
            Cell {
                row,
                shift: shift + 1,
            }
        } else {
            Cell {
                row: (row + 1).min(self.days.len()),
                shift: 0,
            }
        };
    }

    /// None if nothing has changed.
    fn task(&self, campaign: &Campaign) -> Option<Task> {
        let mut changed = self.days.clone();
        changed.retain(|(id, day)| {
            campaign
                .characters
                .find(*id)
                .is_some_and(|person| person.orders.day() != *day)
        });
        (!changed.is_empty()).then(|| Task::rota(changed, campaign))
    }

    /// None where they differ.
    fn activity(&self, Cell { row, shift }: Cell) -> Option<Activity> {
        let first = self.days[row.saturating_sub(1)].1[shift];
        (row > 0 || self.days.iter().all(|(_, day)| day[shift] == first)).then_some(first)
    }

    fn render_cell(&self, cell: Cell, is_on_the_road: bool, frame: &mut Frame, area: Rect) {
        let activity = self.activity(cell);
        let word = activity.map_or("mixed", Activity::word);
        let style = match activity {
            _ if cell == self.cursor => theme::CURSOR,
            _ if is_on_the_road => theme::QUIET,
            Some(Activity::Watch) => theme::HEADING,
            Some(Activity::Sleep | Activity::Rest) | None => theme::QUIET,
            Some(_) => theme::PLAIN,
        };
        let word = if is_on_the_road {
            format!("({word})")
        } else {
            word.into()
        };
        frame.render_widget(
            Line::from(vec![marker(cell == self.cursor), Span::styled(word, style)]),
            area,
        );
        self.spots.add(area, cell);
    }

    fn find_warnings(&self, context: &Context) -> Vec<String> {
        let preview = self
            .task(context.campaign())
            .map(|task| context.game.preview(&task.into()));
        let campaign = match &preview {
            Some(Ok(Preview::Certain(after, _))) => after,
            _ => context.campaign(),
        };
        let Some(group) = campaign.groups.find(self.group) else {
            return Vec::new();
        };
        let members: Vec<_> = campaign.members(group).collect();
        campaign.rota_warnings(group, &members)
    }

    fn advice(&self, group: &Group, width: u16) -> Lines<'static> {
        let warnings = self.warnings.as_deref().unwrap_or_default();
        let help = if !warnings.is_empty() {
            "Two can share the night: each keeps watch in one Shift, and sleeps in the other."
        } else if group.journey.is_some() {
            "In brackets: the journey takes this Shift, and this is what they do without one."
        } else {
            "A letter sets this Shift and moves on to the next. The first row sets everyone."
        };
        let mut lines = wrapped(&warnings.join(" · "), theme::WARNING, width);
        lines.extend(wrapped(help, theme::QUIET, width));
        Lines::new(lines)
    }
}

impl Overlay for Rota {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "keep")
            .hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        match (press.action(&KEYS), press.common, press.stroke) {
            (Some(activity), ..) => self.set(activity),
            (_, Some(Common::Accept), _) => {
                return Ok(self
                    .task(context.campaign())
                    .map_or(Reply::Close, Reply::run));
            }
            (_, Some(Common::Move(Motion::Column(way))), _) => {
                self.cursor.shift = way.around(self.cursor.shift, SHIFTS)
            }
            (_, Some(Common::Move(motion)), _) => {
                self.cursor.row = motion.along(self.cursor.row, self.days.len() + 1)
            }
            (.., Stroke::Click(position)) => {
                self.cursor = self.spots.at(*position).unwrap_or(self.cursor)
            }
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn has_writing(&self) -> bool {
        self.is_changed
    }

    fn prepare(&mut self, _: Rect, context: &Context) {
        if self.warnings.is_none() {
            self.warnings = Some(self.find_warnings(context));
        }
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let campaign = context.campaign();
        let Some(group) = campaign.groups.find(self.group) else {
            return;
        };
        let names: Vec<_> = ["Everyone"]
            .into_iter()
            .chain(self.days.iter().map(|(id, _)| campaign.name(*id)))
            .collect();
        let name_width = widest(&names).min(20) + 1;
        let size = Size::new(
            name_width + COLUMN_WIDTH * cells(SHIFTS),
            cells(names.len() + 6),
        );
        let inside = popup(
            frame,
            area,
            &format!("{} · routines and watches", group.name),
            size,
        );
        let [heading, body, foot] = Layout::vertical([Length(2), Fill(1), Length(4)]).areas(inside);
        let columns = Layout::horizontal([
            name_width,
            COLUMN_WIDTH,
            COLUMN_WIDTH,
            COLUMN_WIDTH,
            COLUMN_WIDTH,
        ]);

        for (shift, area) in columns.split(heading)[1..].iter().enumerate() {
            let hours = Line::styled(
                format!("  {:02}00–{:02}00", shift * 6, shift * 6 + 6),
                theme::ACCENT,
            );
            let weather = Line::styled(
                format!("  {}", campaign.weather_in(group, shift).temperature),
                theme::QUIET,
            );
            frame.render_widget(Lines::new(vec![hours, weather]), *area);
        }
        self.spots.clear();
        let window = Window::around(self.cursor.row, names.len(), body);
        for (row, area) in window.rows().zip(body.rows()) {
            let areas = columns.split(area);
            frame.render_widget(
                fit(
                    Span::styled(
                        names[row],
                        if row == 0 {
                            theme::STRONG
                        } else {
                            theme::PLAIN
                        },
                    ),
                    name_width,
                ),
                areas[0],
            );
            for shift in 0..SHIFTS {
                self.render_cell(
                    Cell { row, shift },
                    campaign.is_on_the_road_in(group, shift),
                    frame,
                    areas[shift + 1],
                );
            }
        }
        frame.render_widget(window, body);
        let foot = divider(frame, foot);
        frame.render_widget(self.advice(group, foot.width), foot);
    }
}
