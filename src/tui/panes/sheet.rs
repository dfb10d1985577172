//! The selected character: their numbers, then what ails them and what they carry.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect,
    },
    text::{Line, Span},
};

use super::{
    pane::{Pane, View, invitation},
    shared,
};
use crate::{
    campaign::{Character, CharacterId, derived::penalty::Ailment, view::SheetView},
    command::{
        Task,
        table::{characters, items},
    },
    pages::{self, Page},
    refusal::{Result, refuse},
    store::Store,
    tui::{
        board::{Board, Target},
        intent::Intent,
        keys::{
            AnyKeySet, Common, KeySet, Motion, Press,
            dashboard::{self, form},
            key,
        },
        theme,
        widgets::{Footer, Lines, ListRow, Listing, cells, marker, wrapped},
    },
    wording::{count, dice_change},
};

#[derive(Default)]
pub struct Sheet {
    /// Among [`targets`].
    cursor: usize,
    /// Whose sheet the cursor is on.
    owner: Option<CharacterId>,
}

#[derive(Clone, Copy)]
enum Action {
    Give,
    Reload,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "sheet",
    title: "In the Sheet pane",
    bindings: &[
        key(Action::Give, "G", "give", "Give the item to someone")
            .does(&["give"])
            .footer("give"),
        key(Action::Reload, "O", "reload", "Reload the weapon").does(&["reload"]),
    ],
};

/// The character, each ailment, then each item.
fn targets(board: &Board) -> Vec<Target> {
    let Some(id) = board.selected else {
        return Vec::new();
    };
    let Ok((character, situation)) = board.campaign.situation(id) else {
        return Vec::new();
    };
    let mut targets = vec![Target::Character(character.id)];
    for penalty in character.penalties(&situation, &board.campaign.rules) {
        targets.push(match penalty.ailment {
            Ailment::Own(condition) => Target::Condition(condition.name.clone()),
            Ailment::Burn(_) => Target::Burn(penalty.ailment.name()),
            imposed => Target::Hardship(imposed.topic()),
        });
    }
    for item in &character.items {
        targets.push(Target::Item(item.name.clone()));
    }
    targets
}

impl Pane for Sheet {
    fn target(&self, board: &Board) -> Target {
        targets(board)
            .into_iter()
            .nth(self.cursor)
            .unwrap_or(Target::Nothing)
    }

    fn move_cursor(&mut self, motion: Motion, board: &mut Board) {
        match motion {
            Motion::Column(way) => board.select_by(|place, len| way.around(place, len)),
            _ => self.cursor = motion.along(self.cursor, targets(board).len()),
        }
    }

    fn catch_up(&mut self, board: &mut Board, _: &Store, _: u16) {
        if self.owner != board.selected {
            *self = Self {
                cursor: 0,
                owner: board.selected,
            };
        }
        if self.cursor > 0 {
            self.cursor = self.cursor.min(targets(board).len().saturating_sub(1));
        }
    }

    fn keys(&self) -> Option<&'static dyn AnyKeySet> {
        Some(&KEYS)
    }

    fn press(&mut self, press: &Press, board: &Board) -> Result<Option<Intent>> {
        let intent = match press.action(&KEYS) {
            Some(Action::Give) => Intent::form(&items::GIVE),
            Some(Action::Reload) => {
                let Target::Item(weapon) = self.target(board) else {
                    return refuse("the cursor is not on a weapon", "move it there first");
                };
                Intent::Run(Task::reload(board.needed_character()?, &weapon))
            }
            None => return Ok(None),
        };
        Ok(Some(intent))
    }

    fn open(&self, board: &Board) -> Result<Intent> {
        Ok(match self.target(board) {
            Target::Nothing => Intent::form(&characters::ADD),
            Target::Item(_) => Intent::form(&items::USE),
            other => Intent::Page(other.explanation(board)),
        })
    }

    fn topic(&self, board: &Board) -> &'static str {
        match self.target(board) {
            Target::Character(_) => "Encumbrance",
            other => other.topic(),
        }
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "use")
            .feature(&dashboard::KEYS, &[dashboard::Action::Remove], "remove")
            .feature(&dashboard::KEYS, &[form(&items::ITEM)], "item")
            .feature(&dashboard::KEYS, &[form(&characters::SKILL)], "skill")
            .feature(&shared::KEYS, &[shared::Action::Rules], "rule");
    }

    fn title(&self, board: &Board) -> Option<String> {
        Some(board.character()?.name().into())
    }

    fn full_page(&self, board: &Board) -> Page {
        sheet_of(board).map_or_else(
            || Page::new("Nothing is here yet"),
            |sheet| pages::sheet::workings(&sheet),
        )
    }

    /// It is the same for everyone in a group, so that the panes keep still as the cursor moves.
    fn rows_wanted(&self, board: &Board, width: u16) -> u16 {
        let lines = |length: usize| length.div_ceil(width.max(1).into());
        let rows = |character: &Character| {
            let skills: usize = character.skills().map(|(name, _)| name.len() + 6).sum();
            let afflictions = &character.afflictions;
            lines(36)
                + lines(skills).max(1)
                + lines(90)
                + character.items.len().max(1)
                + afflictions.conditions.len()
                + afflictions.burns.len()
                + lines(character.sheet.notes.len()).min(2)
        };
        let members = board
            .group()
            .into_iter()
            .flat_map(|group| board.campaign.members(group));
        cells(members.map(rows).max().unwrap_or(0) + 3)
    }

    fn point_at(&mut self, position: Position, area: Rect, board: &mut Board) {
        let Some(sheet) = sheet_of(board) else { return };
        let above = cells(numbers(&sheet, area.width).len() + 1);
        let [_, list] = Layout::vertical([Length(above), Fill(1)]).areas(area);
        let rows = rows(&sheet, false);
        let listing = Listing {
            rows: &rows,
            cursor: self.cursor.checked_sub(1),
        };
        self.cursor = listing.row_at(list, position.y).map_or(0, |row| row + 1);
    }

    fn render(&self, frame: &mut Frame, area: Rect, view: &View) {
        let Some(sheet) = sheet_of(view.board) else {
            let news = "The selected character's sheet will be here.";
            return frame.render_widget(invitation(news, &[], area.width), area);
        };
        let mut lines = vec![heading(&sheet, view, view.focused && self.cursor == 0)];
        lines.extend(numbers(&sheet, area.width));
        let numbers = Lines::new(lines);

        let rows = rows(&sheet, view.zoomed);
        let listing = Listing {
            rows: &rows,
            cursor: self.cursor.checked_sub(1).filter(|_| view.focused),
        };
        let mut below = Vec::new();
        if !sheet.notes.is_empty() {
            below.extend(wrapped(&sheet.notes, theme::QUIET, area.width));
        }

        // In few rows, the numbers make way for the row under the cursor.
        let most = if view.focused && self.cursor > 0 {
            area.height.saturating_sub(3)
        } else {
            area.height
        };
        let [top, rest] =
            Layout::vertical([Length(numbers.height().min(most)), Fill(1)]).areas(area);
        let list_rows = listing.height(area.width).min(
            rest.height
                .saturating_sub(cells(below.len()))
                .max(cells(rows.len())),
        );
        let [list, spare] = Layout::vertical([Length(list_rows), Fill(1)]).areas(rest);
        frame.render_widget(numbers, top);
        frame.render_widget(&listing, list);
        below.extend(fillers(&sheet, view));
        below.truncate(spare.height.into());
        frame.render_widget(Lines::new(below), spare);
    }
}

fn sheet_of(board: &Board) -> Option<SheetView> {
    SheetView::of(&board.campaign, board.selected?).ok()
}

/// The name, unless the border has it, and who they are.
fn heading<'a>(sheet: &'a SheetView, view: &View, under_cursor: bool) -> Line<'a> {
    let mut line = Line::default();
    if view.focused {
        line.push_span(marker(under_cursor));
    }
    if view.focused || !view.titled {
        line.push_span(Span::styled(
            &sheet.member.name,
            if under_cursor {
                theme::CURSOR
            } else {
                theme::STRONG
            },
        ));
        line.push_span("  ");
    }
    line.push_span(Span::styled(
        format!(
            "{}, level {}, {}",
            sheet.kind, sheet.level, sheet.member.activity
        ),
        theme::QUIET,
    ));
    line
}

/// Each ailment and item. Zoomed, the page beside it explains the ailments, and there is room for masses.
fn rows(sheet: &SheetView, is_zoomed: bool) -> Vec<ListRow> {
    let mut rows = Vec::new();
    for (ailment, explanation) in &sheet.explained {
        let name = Span::styled(
            format!("{} {}", dice_change(ailment.dice), ailment.name),
            theme::WARNING,
        );
        rows.push(ListRow {
            name,
            value: String::new(),
            details: if is_zoomed {
                String::new()
            } else {
                explanation.clone()
            },
        });
    }
    for item in &sheet.items {
        let mass = if is_zoomed {
            format!("  {:>8}", item.written_mass())
        } else {
            String::new()
        };
        rows.push(ListRow {
            name: item.name.clone().into(),
            value: format!("{:>2}{mass}", item.qty),
            details: item.details.clone(),
        });
    }
    rows
}

fn numbers(sheet: &SheetView, width: u16) -> Vec<Line<'static>> {
    let rating = |(name, dice): &(String, u8)| (name.clone(), dice.to_string());
    let mut others = vec![
        ("Load", sheet.member.load.to_string()),
        ("Move", sheet.stride.to_string()),
        ("Stamina Test", count(sheet.stamina_pool, "die")),
    ];
    if sheet.advancements > 0 {
        others.push(("Advancements", sheet.advancements.to_string()));
    }
    if let Some(purse) = sheet.purse {
        others.push(("Purse", purse.to_string()));
    }

    let mut lines = packed(sheet.attributes.iter().map(rating), width);
    lines.extend(packed(sheet.skills.iter().map(rating), width));
    lines.extend(packed(
        others
            .into_iter()
            .map(|(label, value)| (label.into(), value)),
        width,
    ));
    lines
}

/// Labelled numbers, as many to a line as fit.
fn packed(pairs: impl Iterator<Item = (String, String)>, width: u16) -> Vec<Line<'static>> {
    const GAP: &str = "  ";
    let mut lines: Vec<Line> = Vec::new();
    for (label, value) in pairs {
        let pair = Line::from(vec![
            Span::raw(label + " "),
            Span::styled(value, theme::STRONG),
        ]);
        match lines.last_mut() {
            Some(line) if line.width() + GAP.len() + pair.width() <= width.into() => {
                line.push_span(GAP);
                line.spans.extend(pair);
            }
            _ => lines.push(pair),
        }
    }
    lines
}

/// What is worth showing only if there are rows to spare.
fn fillers(sheet: &SheetView, view: &View) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if sheet.skills.is_empty() {
        lines.push(format!(
            "{} sets a skill",
            view.key(form(&characters::SKILL))
        ));
    }
    if sheet.items.is_empty() {
        lines.push(format!("{} adds an item", view.key(form(&items::ITEM))));
    }

    lines
        .into_iter()
        .map(|line| Line::styled(line, theme::QUIET))
        .collect()
}
