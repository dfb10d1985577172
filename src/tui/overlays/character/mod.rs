//! A character sheet to fill in or to edit. It is the form of `add` and of `set`, laid out as paper is.

mod list;
mod sections;
mod view;

use list::Ending;
use ratatui::{Frame, layout::Rect};

use self::{
    list::{List, ListKind},
    sections::Section,
};
use super::form::{Field, Value};
use crate::{
    campaign::{Character, CharacterId},
    command::{FilledForm, Given, Instruction, Preview, table::characters::ADD},
    refusal::Result,
    tui::{
        keys::{Common, KeySet, Mode, Motion, Press, Stroke, Way, key},
        overlays::{Context, Overlay, Reply},
        widgets::{Footer, Spots},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Timers,
    Remove,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "character",
    title: "A character sheet",
    bindings: &[
        key(
            Action::Timers,
            "Ctrl+t",
            "timers",
            "The timers of rest, thirst, hunger and weather, or back to the sheet",
        ),
        key(
            Action::Remove,
            "Ctrl+x",
            "remove",
            "Take the skill or item off the sheet, or keep it after all",
        ),
    ],
};

pub fn mode() -> Mode {
    Mode::typing().with(&KEYS)
}

pub struct CharacterSheet {
    /// The command, with whom it is for.
    start: FilledForm,
    /// None for a new character.
    who: Option<CharacterId>,
    fields: Vec<Field>,
    /// The skills, then the items.
    lists: [List; 2],
    cursor: Cursor,
    shows_timers: bool,
    /// The last key ended a skill, so an Enter after it does not end the sheet.
    has_just_rated: bool,
    /// What Enter would do. None once something has changed, until the next frame.
    outlook: Option<Result<Preview>>,
    spots: Spots<Cursor>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cursor {
    Field(usize),
    Row { list: usize, row: usize },
}

/// Up and Down go through all of a list, and Tab to its blank row.
#[derive(Clone, Copy)]
enum ListRows {
    All,
    Blank,
}

impl CharacterSheet {
    pub fn new(start: FilledForm, who: Option<&Character>, context: &Context) -> Self {
        let fields = start
            .command
            .params
            .iter()
            .filter(|param| param.name != "who")
            .map(|param| Field::new(param, None))
            .collect();
        let mut sheet = Self {
            who: who.map(|character| character.id),
            fields,
            lists: [ListKind::Skills, ListKind::Items].map(|kind| List::of(kind, who)),
            cursor: Cursor::Field(0),
            shows_timers: false,
            has_just_rated: false,
            outlook: None,
            spots: Spots::default(),
            start,
        };
        // A number comes first for one who exists, so that stray letters cannot rename them.
        sheet.cursor = Cursor::Field(
            sheet
                .place_of(if who.is_some() { "stamina" } else { "name" })
                .unwrap_or(0),
        );
        sheet.refresh(context);
        sheet
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.fields
            .iter()
            .position(|field| field.param.name == name)
    }

    /// Those above the lists, and those below.
    fn sections(&self) -> [&'static [Section]; 2] {
        match (self.shows_timers, self.who) {
            (true, _) => [sections::TIMERS, &[]],
            (false, None) => [sections::ABOVE_FOR_NEW, sections::BELOW],
            (false, Some(_)) => [sections::ABOVE, sections::BELOW],
        }
    }

    fn cursors_of(&self, section: &Section) -> Vec<Cursor> {
        section
            .fields
            .iter()
            .filter_map(|(name, _)| self.place_of(name))
            .map(Cursor::Field)
            .collect()
    }

    /// The sheet from top to bottom.
    fn lines(&self, of_lists: ListRows) -> Vec<Vec<Cursor>> {
        let [above, below] = self.sections();
        let mut lines: Vec<_> = above
            .iter()
            .map(|section| self.cursors_of(section))
            .collect();
        for (list, List { rows, .. }) in
            self.lists.iter().enumerate().filter(|_| !self.shows_timers)
        {
            let first = match of_lists {
                ListRows::All => 0,
                ListRows::Blank => rows.len() - 1,
            };
            lines.extend((first..rows.len()).map(|row| vec![Cursor::Row { list, row }]));
        }
        lines.extend(below.iter().map(|section| self.cursors_of(section)));
        lines
    }

    fn tab(&mut self, way: Way) {
        let stops = self.lines(ListRows::Blank).concat();
        let is_here = |stop: &Cursor| match (*stop, self.cursor) {
            (Cursor::Row { list, .. }, Cursor::Row { list: own, .. }) => list == own,
            (stop, cursor) => stop == cursor,
        };
        self.cursor = stops[way.around(stops.iter().position(is_here).unwrap_or(0), stops.len())];
    }

    fn move_down(&mut self, way: Way) {
        let lines = self.lines(ListRows::All);
        let place = lines
            .iter()
            .position(|line| line.contains(&self.cursor))
            .unwrap_or(0);
        self.cursor = lines[way.around(place, lines.len())][0];
    }

    fn filled(&self, context: &Context) -> Result<FilledForm> {
        let mut form = self.fields_filled();
        for list in &self.lists {
            let clauses = list.clauses(context.campaign())?;
            if !clauses.is_empty() {
                form = form.with(list.param(), Given::text(clauses));
            }
        }
        Ok(form)
    }

    fn fields_filled(&self) -> FilledForm {
        let mut form = self.start.clone();
        form.values.extend(
            self.fields
                .iter()
                .filter_map(|field| Some((field.param, field.given()?))),
        );
        form
    }

    /// What holds now, which for a new character follows from the other fields.
    fn refresh(&mut self, context: &Context) {
        let args = self
            .fields_filled()
            .args(context.campaign(), context.game.selected);
        for field in &mut self.fields {
            // While another field cannot be read, the last that could be worked out stays.
            if let Some(present) = (self.start.command.current)(&args, field.param.name) {
                field.present = present;
            }
            field.choices = field.param.offer.choices(&args);
        }
    }

    fn submit(&mut self, context: &Context) -> Result<Reply> {
        self.refresh(context);
        if let Some(missing) = self.fields.iter().position(Field::is_missing)
            && self.cursor != Cursor::Field(missing)
        {
            self.cursor = Cursor::Field(missing);
            return Ok(Reply::Stay);
        }
        let form = self.filled(context)?;
        let is_untouched = self.who.is_some() && form.values.len() == self.start.values.len();
        Ok(if is_untouched {
            Reply::Close
        } else {
            Reply::Run(Instruction::Form(form))
        })
    }

    fn press_field(&mut self, index: usize, press: &Press) {
        let field = &mut self.fields[index];
        let is_typing = matches!(field.value, Value::Typed(_));
        match press.common {
            Some(Common::Move(Motion::Column(way))) if !is_typing && !field.is_choosing() => {
                self.tab(way)
            }
            _ => {
                field.press(press);
                if !is_typing
                    && sections::RATINGS.contains(&field.param.name)
                    && press.stroke.digit().is_some()
                {
                    self.tab(Way::Forward);
                }
            }
        }
    }

    fn press_row(
        &mut self,
        list: usize,
        row: usize,
        press: &Press,
        context: &Context,
    ) -> Result<()> {
        let (owner, campaign) = (self.owner(context), context.campaign());
        let list = &mut self.lists[list];
        if press.action(&KEYS) == Some(Action::Remove) {
            list.rows[row].remove_or_keep();
            return Ok(());
        }
        let ending = list.type_in(row, press);
        if ending != Ending::NotYet {
            list.reading(&list.rows[row], owner, campaign)?;
            self.move_down(Way::Forward);
        }
        self.has_just_rated = ending == Ending::Rated;
        Ok(())
    }

    fn owner<'a>(&self, context: &Context<'a>) -> Option<&'a Character> {
        context.campaign().characters.find(self.who?)
    }

    /// Enter there ends the row, and not the sheet.
    fn is_adding_a_row(&self) -> bool {
        let Cursor::Row { list, row } = self.cursor else {
            return false;
        };
        let row = &self.lists[list].rows[row];
        row.held.is_none() && !row.is_blank()
    }
}

impl Overlay for CharacterSheet {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        let done = if *self.start.command == *ADD {
            "add them"
        } else {
            "keep it"
        };
        footer
            .hint(
                &[Common::Accept],
                if self.is_adding_a_row() || self.has_just_rated {
                    "next row"
                } else {
                    done
                },
            )
            .hint(&[Common::TAB], "next");
        match self.cursor {
            Cursor::Field(index) if !self.fields[index].choices.is_empty() => {
                footer.hint(&[Common::LEFT, Common::RIGHT], "choose")
            }
            Cursor::Field(_) => footer.hint(&[Common::UP, Common::DOWN], "section"),
            Cursor::Row { .. } => footer.feature(&KEYS, &[Action::Remove], "remove"),
        };
        if self.who.is_some() {
            footer.feature(
                &KEYS,
                &[Action::Timers],
                if self.shows_timers { "sheet" } else { "timers" },
            );
        }
        footer.hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        // Keys typed ahead get no frame between them, so the choices may be behind.
        if self.outlook.take().is_none() && press.common.is_some() {
            self.refresh(context);
        }
        if std::mem::take(&mut self.has_just_rated) && press.common == Some(Common::Accept) {
            return Ok(Reply::Stay);
        }
        match (press.stroke, press.common, self.cursor) {
            (Stroke::Click(position), ..) => {
                self.cursor = self.spots.at(*position).unwrap_or(self.cursor)
            }
            _ if press.action(&KEYS) == Some(Action::Timers) => {
                self.shows_timers = !self.shows_timers && self.who.is_some();
                self.cursor = self.lines(ListRows::Blank)[0][0];
            }
            (_, Some(Common::Accept), _) if !self.is_adding_a_row() => return self.submit(context),
            (_, Some(Common::Tab(way)), _) => self.tab(way),
            (_, Some(Common::Move(Motion::Row(way) | Motion::Page(way))), _) => self.move_down(way),
            (.., Cursor::Field(index)) => self.press_field(index, press),
            (.., Cursor::Row { list, row }) => self.press_row(list, row, press, context)?,
        }
        Ok(Reply::Stay)
    }

    fn has_writing(&self) -> bool {
        // A word or two is no loss.
        const FEW_LETTERS: usize = 12;
        let set: Vec<_> = self.fields.iter().filter(|field| field.is_set()).collect();
        set.len() > 2
            || set.iter().any(|field| field.text().len() > FEW_LETTERS)
            || self
                .lists
                .iter()
                .any(|list| list.rows.iter().any(|row| !row.text().is_empty()))
    }

    fn prepare(&mut self, _: Rect, context: &Context) {
        if self.outlook.is_some() {
            return;
        }
        self.refresh(context);
        let has_nothing = self.fields.iter().any(Field::is_missing) || self.is_adding_a_row();
        self.outlook = Some(self.filled(context).and_then(|form| {
            if has_nothing || form.values.len() == self.start.values.len() {
                return Ok(Preview::Unknown);
            }
            context.game.preview(&Instruction::Form(form))
        }));
    }

    fn shows_a_refusal(&self) -> bool {
        matches!(self.outlook, Some(Err(_)))
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        self.render_sheet(frame, area, context);
    }
}
