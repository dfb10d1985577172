//! The party in marching order, each group under its weather and provisions.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Cell, Row, Table, Widget},
};

use crate::{
    campaign::{
        CharacterId, Staple,
        derived::projection::Verdict,
        view::{GapView, GroupView, JourneyView, Level, MemberView, PartyView},
    },
    pages::{bar, glance, provisions},
    rules::Instant,
    tui::{
        theme,
        widgets::{Columns, Window, cells, fit, marker, widest},
    },
    wording::capitalized,
};

/// From this width on there is room for what each is doing and carrying.
const WIDE: u16 = 101;
const COLUMNS: usize = 6;
const STAMINA_COLUMN: usize = 1;
const DOING_COLUMN: usize = 4;

struct Widths {
    stamina: u16,
    doing: u16,
    /// What is kept from the names and the notes, for the other columns and the gaps.
    figures: u16,
}

const WIDE_WIDTHS: Widths = Widths {
    stamina: 18,
    doing: 22,
    figures: 60,
};
const NARROW_WIDTHS: Widths = Widths {
    stamina: 14,
    doing: 0,
    figures: 34,
};

/// The names of its columns go in the border above its area, which saves a row.
pub struct PartyTable<'a> {
    party: &'a PartyView,
    rows: Vec<PartyRow<'a>>,
    /// Who has the cursor, and how that shows.
    selected: Option<(CharacterId, Style)>,
}

enum PartyRow<'a> {
    Folded(&'a GroupView),
    Gap(&'a GapView),
    Heading(&'a GroupView),
    Journey(&'a JourneyView),
    Member(&'a GroupView, &'a MemberView),
    Warnings(Vec<String>),
}

impl<'a> PartyTable<'a> {
    /// A group with no player in it takes one row, unless `open` is one of its members.
    pub fn new(party: &'a PartyView, open: Option<CharacterId>) -> Self {
        let mut rows = Vec::new();
        for group in &party.groups {
            if !group.followed && group.members.iter().all(|member| Some(member.id) != open) {
                rows.push(PartyRow::Folded(group));
                continue;
            }
            rows.push(PartyRow::Heading(group));
            if let Some(journey) = &group.journey {
                rows.push(PartyRow::Journey(journey));
            }
            rows.extend(group.gap.iter().map(PartyRow::Gap));
            for member in &group.members {
                rows.push(PartyRow::Member(group, member));
            }
            let warnings = warnings(group);
            if group.followed && !warnings.is_empty() {
                rows.push(PartyRow::Warnings(warnings));
            }
        }
        Self {
            party,
            rows,
            selected: None,
        }
    }

    pub fn select(self, id: CharacterId, style: Style) -> Self {
        Self {
            selected: Some((id, style)),
            ..self
        }
    }

    pub fn height(&self) -> u16 {
        cells(self.rows.len())
    }

    /// The rows that show in an area: those around the cursor.
    fn window(&self, area: Rect) -> Window {
        let is_selected = |row: &PartyRow| matches!(row, PartyRow::Member(_, member) if self.cursor_style(member).is_some());
        Window::around(
            self.rows.iter().position(is_selected).unwrap_or(0),
            self.rows.len(),
            area,
        )
    }

    /// Who is drawn on the line `y` of an area. A folded group stands for its first member.
    pub fn member_at(&self, area: Rect, y: u16) -> Option<CharacterId> {
        match self.rows[self.window(area).row_at(area, y)?] {
            PartyRow::Member(_, member) => Some(member.id),
            PartyRow::Folded(group) | PartyRow::Heading(group) => {
                group.members.first().map(|member| member.id)
            }
            _ => None,
        }
    }

    fn cursor_style(&self, member: &MemberView) -> Option<Style> {
        let (id, style) = self.selected?;
        (id == member.id).then_some(style)
    }

    /// Names take whatever the notes do not need.
    fn columns(&self, width: u16) -> Columns<COLUMNS> {
        let Widths {
            stamina,
            doing,
            figures,
        } = if width >= WIDE {
            WIDE_WIDTHS
        } else {
            NARROW_WIDTHS
        };
        let notes = self.party.groups.iter().flat_map(|group| {
            group
                .members
                .iter()
                .map(|member| notes(member, group).width())
        });
        let spare = width
            .saturating_sub(figures)
            .saturating_sub(cells(notes.max().unwrap_or(0)));
        let longest = widest(self.party.members().map(|member| &member.name));
        let name = longest.min(spare.max(width / 4)).max(8) + Window::MARKER_WIDTH;
        Columns::new(
            width,
            [
                Length(name),
                Length(stamina),
                Length(3),
                Length(5),
                Length(doing),
                Fill(1),
            ],
        )
    }

    fn row(&self, row: &PartyRow<'a>, columns: &Columns<COLUMNS>, width: u16) -> Row<'a> {
        let line = match row {
            PartyRow::Member(group, member) => return self.member_row(member, group, columns),
            PartyRow::Heading(group) => heading(group),
            PartyRow::Folded(group) => Line::from(vec![
                Span::styled(group.name.as_str(), theme::ACCENT),
                Span::styled(
                    format!(" · {}", glance::folded(group, self.party.now)),
                    theme::QUIET,
                ),
            ]),
            PartyRow::Gap(gap) => Line::raw(format!(
                "  {}: {}",
                gap.other,
                glance::gap(gap, self.party.now)
            )),
            PartyRow::Journey(journey) => progress(journey, self.party.now),
            PartyRow::Warnings(warnings) => {
                Line::styled(format!("  ! {}", warnings.join(" · ")), theme::WARNING)
            }
        };
        Row::new([Cell::new(fit(line, width)).column_span(cells(COLUMNS))])
    }

    fn member_row(
        &self,
        member: &'a MemberView,
        group: &GroupView,
        columns: &Columns<COLUMNS>,
    ) -> Row<'a> {
        let cursor = self.cursor_style(member);
        let name = vec![
            marker(cursor.is_some()),
            Span::styled(&member.name, cursor.unwrap_or_default()),
        ];
        let end_style = if member.end.now < member.end.full {
            theme::BAD
        } else {
            theme::PLAIN
        };
        let row = columns.row([
            name.into(),
            stamina(member.stamina, columns.width(STAMINA_COLUMN)),
            Line::styled(glance::end(member), end_style).right_aligned(),
            Line::raw(glance::sup(member)).right_aligned(),
            format!(" {:<8}{}", member.activity, member.load).into(),
            notes(member, group),
        ]);
        if member.is_active() {
            row
        } else {
            row.style(theme::QUIET)
        }
    }
}

impl Widget for PartyTable<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let window = self.window(area);
        let columns = self.columns(area.width);
        let rows = self.rows[window.rows()]
            .iter()
            .map(|row| self.row(row, &columns, area.width));
        Widget::render(columns.table(rows), area, buffer);
        window.render(area, buffer);
        render_column_names(&columns, area, buffer);
    }
}

/// They go in the row above `area`, over the panel's border.
fn render_column_names(columns: &Columns<COLUMNS>, area: Rect, buffer: &mut Buffer) {
    let label = |words: String| Cell::new(Span::styled(words, theme::ON_BORDER.dim()));
    let doing = if columns.width(DOING_COLUMN) > 0 {
        "  Doing   Load "
    } else {
        " "
    };
    let names = Row::new([
        Cell::new(""),
        label(" Stamina ".into()),
        label(format!(" END   SUP{doing}")),
    ]);
    let border = Rect {
        y: area.y.saturating_sub(1),
        height: 1,
        ..area
    };
    // Each name has a space before it, and so begins a cell early.
    let widths = [
        Length(columns.width(0).saturating_sub(1)),
        Length(columns.width(STAMINA_COLUMN)),
        Fill(1),
    ];
    Widget::render(Table::new([names], widths), border, buffer);
}

fn heading(group: &GroupView) -> Line<'static> {
    let weather = if group.climate.is_some() {
        theme::WARNING
    } else {
        theme::PLAIN
    };
    let mut parts = vec![Span::styled(glance::weather(group), weather)];
    parts.extend(group.water_days.map(|days| days_left(Staple::Water, days)));
    parts.extend(group.food_days.map(|days| days_left(Staple::Food, days)));
    if !group.place.is_empty() {
        parts.push(Span::styled(group.place.clone(), theme::QUIET));
    }

    let mut line = Line::from(Span::styled(group.name.clone(), theme::HEADING));
    for part in parts {
        line.spans.extend([Span::styled(" · ", theme::QUIET), part]);
    }
    line
}

fn days_left(staple: Staple, days: f64) -> Span<'static> {
    let words = format!("{staple} {}", provisions::days_left(days));
    if days < 1.0 {
        Span::styled(words + " !", theme::BAD)
    } else if days < 2.0 {
        Span::styled(words, theme::WARNING)
    } else {
        Span::raw(words)
    }
}

fn progress(journey: &JourneyView, now: Instant) -> Line<'static> {
    let mut line = Line::raw(format!("  {}", glance::progress(journey, now)));
    if journey.verdict == Verdict::Lasts {
        line.push_span(Span::styled(
            format!(" · {}", journey.verdict),
            theme::QUIET,
        ));
    }
    line
}

fn warnings(group: &GroupView) -> Vec<String> {
    let mut warnings = group.rota_warnings.clone();
    if let Some(journey) = &group.journey
        && journey.verdict != Verdict::Lasts
    {
        warnings.insert(0, capitalized(&journey.verdict.to_string()));
    }
    warnings
}

/// A bar, then the numbers.
pub(super) fn stamina(Level { now, full }: Level, width: u16) -> Line<'static> {
    let share = f64::from(now) / f64::from(full.max(1));
    let numbers = format!(" {now:>2}/{full:<2}");
    let bar = bar(share, usize::from(width).saturating_sub(numbers.len()));
    let style = if now == 0 {
        theme::BAD.bold()
    } else {
        theme::STRONG
    };
    Line::from(vec![
        Span::styled(bar, theme::gauge(share)),
        Span::styled(numbers, style),
    ])
}

/// The dice that they lose and what ails them, beyond the weather that the group's own line names, then their jobs.
fn notes(member: &MemberView, group: &GroupView) -> Line<'static> {
    let mut conditions = glance::conditions(member, group.climate);
    if member.penalty != 0 && member.is_alive() {
        let noun = if member.penalty.abs() == 1 {
            "die"
        } else {
            "dice"
        };
        conditions.insert(0, format!("{} {noun}", glance::penalty(member)));
    }
    let conditions = conditions.join(", ");
    let jobs = member.jobs.join(", ");
    let between = if conditions.is_empty() || jobs.is_empty() {
        ""
    } else {
        ", "
    };
    Line::from(vec![
        Span::styled(conditions, theme::WARNING),
        Span::styled(format!("{between}{jobs}"), theme::QUIET),
    ])
}
