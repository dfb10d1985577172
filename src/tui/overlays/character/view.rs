//! Draws a character sheet: rows of fields, the two lists side by side, and what Enter would do.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::{Line, Span},
};

use super::{
    CharacterSheet, Cursor,
    list::{List, ListKind, Row, completion, skills_beginning},
    sections::Section,
};
use crate::{
    campaign::{Campaign, Character, view::ItemView},
    command::Preview,
    input::lookup,
    tui::{
        overlays::{Context, form},
        theme,
        widgets::{Lines, Window, cells, divider, fit, marker, popup, widest, wrapped},
    },
    wording::join,
};

const WIDTH: u16 = 96;
const HEADING_WIDTH: u16 = 8;
const FOOT: u16 = 4;
const LEAST_LIST_ROWS: usize = 5;

impl CharacterSheet {
    pub(super) fn render_sheet(&self, frame: &mut Frame, area: Rect, context: &Context) {
        self.spots.clear();
        let [above, below] = self.sections();
        let longest = self
            .lists
            .iter()
            .map(|list| list.rows.len())
            .fold(LEAST_LIST_ROWS, usize::max);
        // A heading, and a rule above and below.
        let list_rows = if self.shows_timers {
            0
        } else {
            cells(longest + 3)
        };
        let name = self
            .owner(context)
            .map_or("A new character", Character::name);
        let title = if self.shows_timers {
            format!("{name} · timers")
        } else {
            name.into()
        };
        let inside = popup(
            frame,
            area,
            &title,
            Size::new(
                WIDTH,
                cells(above.len() + below.len()).saturating_add(list_rows + FOOT),
            ),
        );

        let rows = [
            Length(cells(above.len())),
            Fill(1),
            Length(cells(below.len())),
            Length(FOOT),
        ];
        let [top, middle, bottom, foot] = Layout::vertical(rows).areas(inside);
        for (section, row) in above
            .iter()
            .zip(top.rows())
            .chain(below.iter().zip(bottom.rows()))
        {
            self.render_section(section, frame, row);
        }
        if !self.shows_timers {
            let [lists, rule] =
                Layout::vertical([Fill(1), Length(1)]).areas(divider(frame, middle));
            divider(frame, rule);
            let columns: [Rect; 2] = Layout::horizontal([Fill(2), Fill(3)])
                .spacing(2)
                .areas(lists);
            for (list, column) in columns.into_iter().enumerate() {
                self.render_list(list, frame, column, context);
            }
        }
        let foot = divider(frame, foot);
        frame.render_widget(self.advice(foot.width, context), foot);
    }

    /// Each field is as wide as what it holds, and the last takes the rest.
    fn render_section(&self, section: &Section, frame: &mut Frame, row: Rect) {
        let [heading, mut rest] = Layout::horizontal([Length(HEADING_WIDTH), Fill(1)]).areas(row);
        frame.render_widget(Span::styled(section.heading, theme::ACCENT), heading);
        let fields: Vec<_> = section
            .fields
            .iter()
            .filter_map(|(name, label)| Some((self.place_of(name)?, *label)))
            .collect();
        let widths = fields.iter().map(|(index, label)| {
            let field = &self.fields[*index];
            let least = if field.param.name == "name" { 24 } else { 2 };
            let room = widest([field.text()]).saturating_add(1).max(least);
            widest([label])
                + 2
                + if fields.len() == 1 {
                    u16::MAX / 2
                } else {
                    room.min(32)
                }
        });
        rest.width = rest.width.max(1);
        let areas =
            Layout::horizontal(widths.map(|width| Length(width.min(rest.width)))).split(rest);
        for ((index, label), area) in fields.iter().zip(areas.iter()) {
            let is_current = self.cursor == Cursor::Field(*index);
            let lead = Span::styled(
                format!("{}{label}", if is_current { '▸' } else { ' ' }),
                if is_current {
                    theme::HEADING
                } else {
                    theme::QUIET
                },
            );
            let [label_area, value] = Layout::horizontal([Length(cells(lead.width())), Fill(1)])
                .spacing(u16::from(!label.is_empty()))
                .areas(*area);
            frame.render_widget(lead, label_area);
            self.fields[*index].render(frame, value, is_current, theme::STRONG);
            self.spots.add(*area, Cursor::Field(*index));
        }
    }

    fn render_list(&self, index: usize, frame: &mut Frame, area: Rect, context: &Context) {
        let list = &self.lists[index];
        let [heading, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        frame.render_widget(
            Span::styled(
                if list.kind == ListKind::Skills {
                    "Skills"
                } else {
                    "Items"
                },
                theme::ACCENT,
            ),
            heading,
        );
        let cursor = match self.cursor {
            Cursor::Row { list, row } if list == index => Some(row),
            _ => None,
        };
        let window = Window::with_cursor(cursor, list.rows.len(), body);
        for (place, area) in window.rows().zip(body.rows()) {
            let row = &list.rows[place];
            let mut line = Line::from(marker(cursor == Some(place)));
            if cursor == Some(place) && !row.is_removed {
                if row.held.is_some() {
                    line.spans.extend(self.as_read(
                        list,
                        &Row {
                            held: row.held.clone(),
                            ..Row::default()
                        },
                        context,
                    ));
                    line.push_span(" → ");
                }
                row.typed
                    .render(frame, area, fit(line, area.width.saturating_sub(8)));
            } else {
                line.spans.extend(self.as_read(list, row, context));
                frame.render_widget(fit(line, area.width), area);
            }
            self.spots.add(
                area,
                Cursor::Row {
                    list: index,
                    row: place,
                },
            );
        }
        frame.render_widget(window, body);
    }

    /// A row as the sheet will have it.
    fn as_read(&self, list: &List, row: &Row, context: &Context) -> Vec<Span<'static>> {
        if row.is_blank() {
            return vec![Span::styled("+", theme::QUIET)];
        }
        let campaign = context.campaign();
        let Ok(sheet) = list.reading(row, self.owner(context), campaign) else {
            return vec![Span::styled(
                format!(
                    "✗ {} {}",
                    row.held.as_deref().unwrap_or_default(),
                    row.text()
                ),
                theme::BAD,
            )];
        };
        let (names, remarks) = match list.kind {
            ListKind::Skills => skills_on(&sheet, campaign),
            ListKind::Items => items_on(&sheet, campaign),
        };
        if row.is_removed || names.is_empty() {
            let name = row.held.clone().unwrap_or_default();
            return vec![
                Span::styled(name, theme::QUIET.crossed_out()),
                Span::styled("  removed", theme::QUIET),
            ];
        }
        let style = if row.text().is_empty() {
            theme::PLAIN
        } else {
            theme::STRONG
        };
        vec![
            Span::styled(names, style),
            Span::styled(format!("  {remarks}"), theme::QUIET),
        ]
    }

    fn advice(&self, width: u16, context: &Context) -> Lines<'static> {
        let mut lines = match self.cursor {
            Cursor::Field(index) => form::help(&self.fields[index], width),
            Cursor::Row { list, row } => self.row_help(
                &self.lists[list],
                &self.lists[list].rows[row],
                width,
                context,
            ),
        };
        match &self.outlook {
            Some(Ok(Preview::Certain(_, reports))) => lines.extend(
                reports
                    .iter()
                    .flat_map(|report| wrapped(&report.shown(), theme::ACCENT, width)),
            ),
            Some(Err(refusal)) if !self.is_adding_a_row() => {
                lines.extend(form::refusal_lines(refusal, context.keymap, width))
            }
            _ => {}
        }
        Lines::new(lines)
    }

    fn row_help(
        &self,
        list: &List,
        row: &Row,
        width: u16,
        context: &Context,
    ) -> Vec<Line<'static>> {
        let help = match (list.kind, &row.held) {
            (ListKind::Skills, None) => {
                "A few letters of a skill, then its rating: ath2 is Athletics 2"
            }
            (ListKind::Skills, Some(_)) => "A digit sets its rating",
            (ListKind::Items, None) => {
                "Such as Rope mass=4kg, or 3 torches consumable, or Revolver dv=3 capacity=6"
            }
            (ListKind::Items, Some(_)) => "A count, or fields such as mass=2kg consumable",
        };
        let mut lines = wrapped(help, theme::QUIET, width);
        let campaign = context.campaign();
        let is_unrated = list.kind == ListKind::Skills
            && row.held.is_none()
            && !row.text().ends_with(|letter: char| letter.is_ascii_digit());
        if is_unrated {
            let text = row.text();
            let begun = skills_beginning(&text, campaign);
            let style = if completion(&text, campaign).is_some() {
                theme::HEADING
            } else {
                theme::PLAIN
            };
            lines.extend(wrapped(&join(begun, "  "), style, width));
        } else if self.is_adding_a_row() {
            match list.reading(row, None, campaign) {
                Ok(_) => lines.push(self.as_read(list, row, context).into()),
                Err(refusal) => lines.extend(form::refusal_lines(&refusal, context.keymap, width)),
            }
        }
        lines
    }
}

/// Their names and ratings, and a remark.
fn skills_on(sheet: &Character, campaign: &Campaign) -> (String, String) {
    let known = campaign.known_skills();
    let is_new = |name| !known.iter().any(|known| lookup::alike(known, name));
    let names = join(
        sheet.skills().map(|(name, dice)| format!("{name} {dice}")),
        ", ",
    );
    let remark = if sheet.skills().any(|(name, _)| is_new(name)) {
        "a new skill"
    } else {
        ""
    };
    (names, remark.into())
}

/// Their names and counts, and their details.
fn items_on(sheet: &Character, campaign: &Campaign) -> (String, String) {
    let mut names = Vec::new();
    let mut details = Vec::new();
    for item in &sheet.items {
        let view = ItemView::of(item, sheet, &campaign.rules);
        names.push(format!("{} ×{}", item.name, item.qty));
        details.extend([view.written_mass(), view.details]);
    }
    details.retain(|detail| !detail.is_empty());
    (names.join(", "), details.join(", "))
}
