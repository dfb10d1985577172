//! Drawing from a table, with the dice and the tables inside its result.

use crate::{
    campaign::{
        Card, Drawn, GroupId, Table, TableRow,
        event::{CardChange, Entrance, SceneEvent, Use},
        happening::Happening,
        reduce::reducer::Reducer,
        report::{Detail, Kind, Report},
    },
    dice::{Dice, Expr, has_dice},
    input::{field::Edits, lookup},
    refusal::{Result, refuse},
    rules::Duration,
    wording::capitalized,
};

/// How deep tables may lie within tables.
const DEEPEST: usize = 12;
/// How many may be drawn from for one result.
const MOST_DRAWS: usize = 200;

pub(super) struct Draw {
    pub total: i64,
    pub result: String,
}

/// How far one result has got.
#[derive(Default)]
struct Nesting {
    depth: usize,
    draws: usize,
}

impl Reducer<'_> {
    pub(super) fn draw_and_tell(
        &mut self,
        table: &str,
        into: Option<Use>,
        group: GroupId,
    ) -> Result<()> {
        let Draw { total, result } = self.draw(table)?;
        self.dice.roll_the_rest();
        let text = format!("{} ({total}): {result}", capitalized(table));
        self.report(
            Report::new(Kind::Draw, text)
                .with(Detail::Drawn(result.clone()))
                .told_as(&result)
                .secretly(),
        );
        into.map_or(Ok(()), |into| self.use_draw(&result, into, group))
    }

    pub(super) fn draw(&mut self, table: &str) -> Result<Draw> {
        self.draw_within(table, &mut Nesting::default())
    }

    fn draw_within(&mut self, name: &str, nesting: &mut Nesting) -> Result<Draw> {
        nesting.draws += 1;
        if nesting.depth == DEEPEST || nesting.draws > MOST_DRAWS {
            return refuse(
                format!("the table {name} goes over {DEEPEST} tables deep, or {MOST_DRAWS} draws"),
                "see that it does not name itself",
            );
        }
        let (total, text) = self.draw_a_row(name)?;
        nesting.depth += 1;
        let result = self.fill_in(&text, nesting)?;
        nesting.depth -= 1;
        Ok(Draw { total, result })
    }

    /// A gap, or a row that may not come again, gives way to another by the rows' own chances.
    fn draw_a_row(&mut self, name: &str) -> Result<(i64, String)> {
        let table = self.campaign.pick_table(name)?;
        let mut total = Expr::parse(&table.dice)?.roll(self.dice)?.total;
        let mut used = self
            .campaign
            .drawn
            .iter()
            .find(|drawn| drawn.id == table.id)
            .map(|drawn| drawn.rows.clone())
            .unwrap_or_default();
        let row = match table.row_for(total) {
            Some(row) if !used.contains(&row) => row,
            _ => {
                let row = other_row(table, &mut used, self.dice.share())?;
                total = table.rows[row].0;
                row
            }
        };
        let TableRow(_, _, text) = table.rows[row].clone();
        if table.no_repeats {
            let id = table.id;
            used.push(row);
            self.campaign.drawn.retain(|drawn| drawn.id != id);
            self.campaign.drawn.push(Drawn { id, rows: used });
        }
        Ok((total, text))
    }

    /// `[Other table]` is drawn from, and dice are rolled. Brackets that name no table stay.
    fn fill_in(&mut self, text: &str, nesting: &mut Nesting) -> Result<String> {
        let mut result = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('[')
            && let Some((name, after)) = after.split_once(']')
        {
            result += &self.roll_dice_in(before)?;
            if self.campaign.table_named(name.trim()).is_some() {
                result += &self.draw_within(name.trim(), nesting)?.result;
            } else {
                result += &format!("[{}]", self.roll_dice_in(name)?);
            }
            rest = after;
        }
        Ok(result + &self.roll_dice_in(rest)?)
    }

    fn roll_dice_in(&mut self, text: &str) -> Result<String> {
        let mut words = Vec::new();
        for word in text.split(' ') {
            let notation =
                word.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '%');
            // `3d` would rather be three Days.
            let is_dice = has_dice(notation) && !notation.ends_with(['d', 'D']);
            words.push(match Expr::parse(notation) {
                Ok(expr) if is_dice => {
                    word.replacen(notation, &expr.roll(self.dice)?.total.to_string(), 1)
                }
                _ => word.into(),
            });
        }
        Ok(words.join(" "))
    }

    pub(super) fn use_draw(&mut self, result: &str, into: Use, group: GroupId) -> Result<()> {
        match into {
            Use::Note => self.write_note(&self.with_mentions(result)),
            Use::Card => {
                let (name, is_whole) = card_name(result);
                let notes = if is_whole {
                    String::new()
                } else {
                    result.to_owned()
                };
                let edits = Edits::default().with("notes", move |card: &mut Card| {
                    card.notes.clone_from(&notes)
                });
                self.set_card(&CardChange {
                    name: Some(name),
                    edits,
                    ..CardChange::default()
                })
            }
            Use::Foes => {
                let (name, count) = self.foes_in(result);
                if self.campaign.scene.is_none() {
                    self.play_scene(&SceneEvent::Begin {
                        name: self.campaign.usual_scene_name(group),
                        group,
                    })?;
                }
                self.play_scene(&SceneEvent::Foe {
                    name,
                    edits: Edits::default(),
                    entrance: Some(Entrance {
                        count,
                        ..Entrance::default()
                    }),
                })
            }
        }
    }

    /// `@"Odo"` for each `[Odo]` that names a record.
    fn with_mentions(&self, result: &str) -> String {
        let mut text = result.to_owned();
        for part in result.split('[').skip(1) {
            if let Some((name, _)) = part.split_once(']')
                && matches!(self.record_called(name), Ok(Some(_)))
            {
                text = text.replace(&format!("[{name}]"), &format!("@\"{name}\""));
            }
        }
        text
    }

    /// A remembered foe that the result names, or else the word after its first number.
    fn foes_in(&self, result: &str) -> (String, Option<u16>) {
        let words: Vec<_> = result
            .split_whitespace()
            .map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()))
            .collect();
        let counted = words
            .windows(2)
            .find_map(|pair| Some((pair[0].parse::<u16>().ok()?.clamp(1, 200), pair[1])));
        let count = counted.map(|(count, _)| count);
        if let Some(foe) = self
            .campaign
            .foes
            .iter()
            .find(|foe| lookup::has_words(&words.join(" "), foe.character.name()))
        {
            return (foe.character.name().into(), count);
        }
        match counted {
            Some((1, name)) => (capitalized(name), count),
            Some((_, name)) => (capitalized(&lookup::singular(name)), count),
            None => (card_name(result).0, None),
        }
    }

    /// At the end of a Shift, for each group with a player in it.
    pub(in crate::campaign::reduce) fn check_for_encounters(&mut self) {
        if !self.pretence.is_real()
            || self.campaign.scene.is_some()
            || self.campaign.cards.is_empty()
        {
            return;
        }
        for index in 0..self.campaign.groups.len() {
            let campaign = &*self.campaign;
            let group = &campaign.groups[index];
            let encounters = match campaign.place_of(group) {
                Some(place) => Some(&place.site.encounters),
                None => campaign.on_road(group).map(|point| &point.road.encounters),
            };
            let Some(encounters) = encounters.filter(|encounters| {
                !encounters.table.is_empty()
                    && campaign.now.begins(encounters.every.max(Duration::SHIFT))
            }) else {
                continue;
            };
            let [hits, among] = encounters.chance;
            if campaign.is_followed(group)
                && campaign.active(group).next().is_some()
                && self.dice.happens(f64::from(hits) / f64::from(among))
            {
                let (group, table) = (group.id, encounters.table.clone());
                // A table that cannot be drawn from must not keep the clock from moving.
                let result = self
                    .aside_from_table_dice(|reducer| reducer.draw(&table))
                    .map_or_else(|refusal| refusal.to_string(), |draw| draw.result);
                self.announce(Happening::Encountered {
                    group,
                    table,
                    result,
                });
            }
        }
    }

    /// The faces that the players rolled are for their Tests.
    fn aside_from_table_dice<T>(&mut self, rolls: impl FnOnce(&mut Self) -> T) -> T {
        let mut own = Dice::new(Some(self.dice.seed()));
        std::mem::swap(self.dice, &mut own);
        let outcome = rolls(self);
        std::mem::swap(self.dice, &mut own);
        outcome
    }
}

/// Among the rows that have not come. Once all have, they all can again. `share` is from 0 to 1.
fn other_row(table: &Table, used: &mut Vec<usize>, share: f64) -> Result<usize> {
    let all = table.coverage()?.chances;
    let mut chances = all.clone();
    for row in used.iter() {
        if let Some(chance) = chances.get_mut(*row) {
            *chance = 0.0;
        }
    }
    if chances.iter().all(|chance| *chance == 0.0) {
        used.clear();
        chances = all;
    }
    let mut left = share * chances.iter().sum::<f64>();
    let mut last = None;
    for (row, chance) in chances
        .into_iter()
        .enumerate()
        .filter(|(_, chance)| *chance > 0.0)
    {
        last = Some(row);
        left -= chance;
        if left < 0.0 {
            break;
        }
    }
    last.map_or_else(
        || {
            refuse(
                format!("the dice of {} give none of its rows", table.name),
                "give it other dice",
            )
        },
        Ok,
    )
}

/// The first few words of a result, and whether that is all of it.
fn card_name(result: &str) -> (String, bool) {
    const MOST_WORDS: usize = 5;

    let phrase = result
        .split([',', ';', ':', '.', '(', '"', '='])
        .next()
        .unwrap_or_default();
    let name = crate::wording::join(phrase.split_whitespace().take(MOST_WORDS), " ");
    (capitalized(&name), name == result)
}
