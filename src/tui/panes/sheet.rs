//! The selected character: their numbers, then what ails them and what they carry.

use ratatui::{
    Frame,
    layout::Rect,
    text::{Line, Span},
};

use super::{
    pane::{Pane, View, Zoom, invitation},
    shared,
};
use crate::{
    campaign::{CharacterId, derived::penalty::Ailment, view::SheetView},
    command::{
        Task,
        table::{characters, items},
    },
    input::Value,
    pages::page::padded,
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
        widgets::{Footer, Lines, fit, marker, widest, wrapped},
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
        key(Action::Give, "G", "give", "Give the item to someone").footer("give"),
        key(Action::Reload, "O", "reload", "Reload the weapon"),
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

    fn zoom(&self, _: &Board) -> Zoom {
        Zoom::Third
    }

    fn render(&self, frame: &mut Frame, area: Rect, view: &View) {
        let board = view.board;
        let sheet = board.selected.map(|id| SheetView::of(&board.campaign, id));
        let Some(Ok(sheet)) = sheet else {
            let news = "The selected character's sheet will be here.";
            frame.render_widget(invitation(news, &[], area.width), area);
            return;
        };
        let is_cursor = |target| view.focused && self.cursor == target;
        let mut lines = Vec::new();
        if view.focused || !view.titled {
            let about = Span::styled(
                format!("  {}, level {}", sheet.kind, sheet.level),
                theme::QUIET,
            );
            lines.push(target_line(
                Span::styled(&sheet.member.name, theme::STRONG),
                vec![about],
                is_cursor(0),
            ));
        }
        lines.extend(numbers(&sheet, area.width));

        let first_row = lines.len();
        for (index, (name, rest)) in rows(&sheet, area.width).into_iter().enumerate() {
            lines.push(target_line(name, rest, is_cursor(index + 1)));
        }
        if !sheet.notes.is_empty() {
            lines.extend(wrapped(&sheet.notes, theme::QUIET, area.width));
        }
        let spare = usize::from(area.height).saturating_sub(lines.len());
        lines.extend(fillers(&sheet, view).into_iter().take(spare));

        let in_view = if view.focused && self.cursor > 0 {
            first_row + self.cursor - 1
        } else {
            0
        };
        frame.render_widget(Lines::new(lines).around(in_view), area);
    }
}

fn target_line<'a>(name: Span<'a>, rest: Vec<Span<'a>>, under_cursor: bool) -> Line<'a> {
    let name = if under_cursor {
        name.patch_style(theme::CURSOR)
    } else {
        name
    };
    let mut line = Line::from(vec![marker(under_cursor), name]);
    line.spans.extend(rest);
    line
}

/// The name of each ailment and item, and what follows it.
fn rows(sheet: &SheetView, width: u16) -> Vec<(Span<'_>, Vec<Span<'_>>)> {
    let mut rows = Vec::new();
    for (ailment, explanation) in &sheet.explained {
        let name = format!("{} {}", dice_change(ailment.dice), ailment.name);
        rows.push((
            Span::styled(name, theme::WARNING),
            vec![Span::styled(format!("  {explanation}"), theme::QUIET)],
        ));
    }
    let names = widest(sheet.items.iter().map(|item| &item.name)).min(width / 2);
    for item in &sheet.items {
        let name = padded(&fit(item.name.as_str(), names).to_string(), names.into());
        let qty = Span::styled(format!(" {:>2}  ", item.qty), theme::STRONG);
        rows.push((
            Span::raw(name),
            vec![qty, Span::styled(&item.details, theme::QUIET)],
        ));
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
    lines.push(format!(
        "Orders: {} water, {} food, {}",
        sheet.water.ordered.write(),
        sheet.food.ordered.write(),
        sheet.clothing.described()
    ));
    lines
        .into_iter()
        .map(|line| Line::styled(line, theme::QUIET))
        .collect()
}
