//! A form for any command, made from its row of the command table.

mod field;
mod preset;
mod view;

pub use field::{Field, Value};
use ratatui::{Frame, layout::Rect};
pub use view::{help, refusal_lines};

use super::overlay::{Context, Overlay, Reply};
use crate::{
    campaign::report::Report,
    command::{
        Args, Command, FilledForm, Game, Given, InForm, Instruction, Offer, Preset, Preview,
        SECRET, Slot, complete::complete_mention,
    },
    input::Value as _,
    refusal::Result,
    tui::{
        keys::{Common, Mode, Motion, Press, Stroke},
        overlays::Draft,
        widgets::{Footer, Spots, TextField},
    },
};

pub struct Form {
    command: &'static Command,
    /// For an event, the last is [`SECRET`].
    fields: Vec<Field>,
    cursor: usize,
    edited: bool,
    spots: Spots<usize>,
    /// What Enter would do. None once a field has changed, until the next frame.
    outlook: Option<Result<Vec<String>>>,
}

impl Form {
    /// Whatever `start` leaves open begins on what is under the cursor.
    pub fn new(start: FilledForm, context: &Context) -> Self {
        let command = start.command;
        let mut fields = Vec::new();
        for param in &command.params {
            if !matches!(param.in_form, InForm::Shown | InForm::Long) {
                continue;
            }
            let given = start
                .values
                .iter()
                .find(|(given, _)| given.name == param.name);
            fields.push(Field::new(param, given.map(|(_, given)| given.clone())));
        }
        if command.is_event() {
            fields.push(Field::new(
                &SECRET,
                start.secret.then(|| Given::text(true.write())),
            ));
        }

        let mut form = Self {
            command,
            fields,
            cursor: 0,
            edited: false,
            spots: Spots::default(),
            outlook: None,
        };
        let guessed = form.fill_presets(context);
        form.refresh(context);
        form.cursor = form.starting_field(guessed);
        form
    }

    /// Goes on with words that were left half written. What was secret stays so.
    pub fn resume(draft: Draft, start: FilledForm, context: &Context) -> Self {
        let mut form = Self::new(
            FilledForm {
                secret: start.secret || draft.secret,
                ..start
            },
            context,
        );
        if let Some(field) = form.fields.first_mut() {
            field.value = Value::Typed(TextField::new(&draft.text));
        }
        form
    }

    /// The field that most needs the GM's attention.
    fn starting_field(&self, guessed: Option<usize>) -> usize {
        let first = |wanted: fn(&Field) -> bool| self.fields.iter().position(wanted);
        let missing = first(Field::is_missing);
        let open = first(|field| {
            !field.is_set() && field.param.offer != Offer::Groups && !is_secrecy(field)
        });
        let free_text = first(|field| field.param.is_free_text());
        missing.or(guessed).or(open).or(free_text).unwrap_or(0)
    }

    /// Returns the first field that is only a guess, which the GM should look at.
    fn fill_presets(&mut self, context: &Context) -> Option<usize> {
        let mut guessed = None;
        for index in 0..self.fields.len() {
            let param = self.fields[index].param;
            if !self.fields[index].is_set()
                && let Some(given) = preset::preset(param, index == 0, &self.args(context), context)
            {
                self.fields[index].value = Value::Offered(given);
                if param.required && matches!(param.preset, Preset::ByOffer | Preset::Day) {
                    guessed.get_or_insert(index);
                }
            }
        }
        guessed
    }

    fn filled(&self) -> FilledForm {
        let mut form = FilledForm::new(self.command);
        for field in &self.fields {
            if is_secrecy(field) {
                // Anything but a clear no keeps it secret.
                form.secret = !field.text().is_empty() && bool::read(&field.text()) != Ok(false);
            } else if let Some(given) = field.given() {
                form.values.push((field.param, given));
            }
        }
        for param in &self.command.params {
            if param.in_form == InForm::AlwaysSet {
                form.values.push((param, Given::text(true.write())));
            }
        }
        form
    }

    fn args<'a>(&self, context: &Context<'a>) -> Args<'a> {
        self.filled()
            .args(context.campaign(), context.game.selected)
    }

    /// Works out what holds now and what can be chosen, which follow from the other fields.
    fn refresh(&mut self, context: &Context) {
        let args = self.args(context);
        for field in &mut self.fields {
            let usual = if field.param.slot == Slot::Flag {
                false.write()
            } else {
                String::new()
            };
            field.present = (self.command.current)(&args, field.param.name).unwrap_or(usual);
            field.choices = match field.param.offer {
                Offer::Roll => Vec::new(),
                Offer::MishapPrompts => mishap_prompts(context.game),
                offer => offer.choices(&args),
            };
        }
    }

    /// It edits fields, and none has been touched.
    fn is_idle(&self) -> bool {
        !self.edited
            && self
                .fields
                .iter()
                .any(|field| field.param.slot == Slot::Keyed)
    }

    fn submit(&mut self, context: &Context) -> Reply {
        self.refresh(context);
        let instruction = Instruction::Form(self.filled());
        match self.fields.iter().position(Field::is_missing) {
            Some(missing) if missing != self.cursor => {
                self.cursor = missing;
                Reply::Stay
            }
            None if self.is_idle() && !changes_anything(&instruction, context.game) => Reply::Close,
            _ => Reply::Run(instruction),
        }
    }

    fn outlook(&self, game: &Game) -> Result<Vec<String>> {
        if self.is_idle() || self.fields.iter().any(Field::is_missing) {
            return Ok(Vec::new());
        }
        Ok(match game.preview(&Instruction::Form(self.filled()))? {
            Preview::Certain(_, reports) => reports.iter().map(Report::shown).collect(),
            Preview::Chance(stakes) => vec![stakes],
            Preview::Unknown => Vec::new(),
        })
    }
}

fn is_secrecy(field: &Field) -> bool {
    std::ptr::eq(field.param, &SECRET)
}

fn mishap_prompts(game: &Game) -> Vec<Given> {
    let Some((_, mishap)) = game.last_mishap() else {
        return Vec::new();
    };
    mishap.prompts().iter().map(Given::text).collect()
}

fn changes_anything(instruction: &Instruction, game: &Game) -> bool {
    match game.preview(instruction) {
        Ok(Preview::Certain(after, _)) => *after != *game.campaign(),
        Ok(Preview::Chance(_) | Preview::Unknown) => true,
        Err(_) => false,
    }
}

impl Overlay for Form {
    fn mode(&self) -> Mode {
        Mode::typing()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "do it")
            .hint(&[Common::TAB], "next field");
        if let Some(field) = self.fields.get(self.cursor) {
            if !field.choices.is_empty() {
                footer.hint(&[Common::LEFT, Common::RIGHT], "choose");
            } else if field.param.in_form == InForm::Long {
                footer.hint(&[Common::Newline], "new line");
            }
        }
        footer.hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        // Keys typed ahead get no frame between them, so the choices may be behind.
        if self.outlook.is_none() && press.common.is_some() {
            self.refresh(context);
        }
        if let Stroke::Click(position) = press.stroke {
            self.cursor = self.spots.at(*position).unwrap_or(self.cursor);
            return Ok(Reply::Stay);
        }
        let len = self.fields.len();
        let Some(field) = self.fields.get_mut(self.cursor) else {
            return Ok(self.submit(context));
        };
        let text = field.text();
        let mention = complete_mention(&text, context.campaign())
            .filter(|_| field.param.in_form == InForm::Long && press.common == Some(Common::TAB));
        if let Some((start, name)) = mention {
            field.value = Value::Typed(TextField::new(&format!("{}{name}", &text[..start])));
            self.outlook = None;
            return Ok(Reply::Stay);
        }
        match press.common {
            Some(Common::Accept) => return Ok(self.submit(context)),
            Some(Common::Tab(way) | Common::Move(Motion::Row(way))) => {
                self.cursor = way.around(self.cursor, len);
                return Ok(Reply::Stay);
            }
            Some(Common::Move(motion @ (Motion::Page(_) | Motion::End(_)))) => {
                self.cursor = motion.along(self.cursor, len)
            }
            _ => field.press(press),
        }
        self.outlook = None;
        self.edited = true;
        Ok(Reply::Stay)
    }

    fn draft(&self) -> Option<Draft> {
        let field = self
            .fields
            .first()
            .filter(|field| field.param.is_free_text() && matches!(field.value, Value::Typed(_)))?;
        let text = field.text();
        (!text.trim().is_empty()).then(|| Draft {
            command: self.command,
            text,
            secret: self.filled().secret,
        })
    }

    fn shows_a_refusal(&self) -> bool {
        matches!(self.outlook, Some(Err(_)))
    }

    fn prepare(&mut self, _: Rect, context: &Context) {
        if self.outlook.is_none() {
            self.refresh(context);
            self.outlook = Some(self.outlook(context.game));
        }
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        view::render(self, frame, area, context.keymap);
    }
}
