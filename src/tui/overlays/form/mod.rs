//! A form for any command, made from its row of the command table. It writes the command, so a
//! form can do nothing that the command line cannot.

mod view;

use ratatui::layout::Rect;

use super::{CANCEL, Context, Overlay, Reply, SIDEWAYS};
use crate::{
    campaign::report::Report,
    command::{Args, Command, Offer, Param, Preview, SECRET, Slot, Span, parse},
    input::{lookup, words::CommandLine},
    refusal::Result,
    tui::{
        Canvas,
        board::Target,
        keys::{Action, Mode, Motion, Stroke, Way},
        widgets::{TextField, footer::Hint},
    },
    wording::join,
};

pub struct Form {
    command: &'static Command,
    rows: Vec<Row>,
    cursor: usize,
    edited: bool,
    /// What Enter would do. None once a field has changed, until the next frame.
    outlook: Option<Result<Vec<String>, String>>,
}

struct Row {
    param: &'static Param,
    /// None until it is given or typed in.
    value: Option<TextField>,
    /// The value was filled in for the GM, so typing replaces it.
    offered: bool,
    /// What holds now, shown while there is no value.
    present: String,
    choices: Vec<String>,
}

impl Row {
    fn text(&self) -> String {
        self.value
            .as_ref()
            .map_or(self.present.clone(), TextField::text)
    }

    fn offer(&mut self, text: &str) {
        (self.value, self.offered) = (Some(TextField::new(text)), true);
    }

    fn is_missing(&self) -> bool {
        self.param.required && self.text().trim().is_empty()
    }

    fn chosen(&self) -> Option<usize> {
        self.choices
            .iter()
            .position(|choice| lookup::same(choice, &self.text()))
    }

    /// How it is written in the command, if it has to be.
    fn spelt(&self, command: &Command) -> Option<String> {
        let text = self.text();
        let changed = self.value.is_some() && text != self.present;
        self.param
            .spell(text.trim(), command)
            .filter(|_| changed || (self.param.required && !text.is_empty()))
    }

    fn choose(&mut self, way: Way) {
        let at = self.chosen().map_or(
            if way == Way::On {
                0
            } else {
                self.choices.len() - 1
            },
            |at| way.round(at, self.choices.len()),
        );
        self.offer(&self.choices[at].clone());
    }

    /// Typing replaces what is shown, and any other key edits it.
    fn edit(&mut self, stroke: &Stroke) {
        let types = !matches!(stroke, Stroke::Key(key) if key.letter().is_none());
        let mut field = match self.value.clone().filter(|_| !self.offered) {
            Some(field) => field,
            None if types => TextField::default(),
            None => TextField::new(&self.text()),
        };
        field.edit(stroke);
        (self.value, self.offered) = (Some(field), false);
    }
}

impl Form {
    /// `start` is the beginning of the command. Whatever else it needs starts on what is under the cursor.
    pub fn new(start: &str, cx: &Context) -> Result<Self> {
        let line = CommandLine::new(start);
        let args = parse(&line, cx.campaign(), cx.game.selected)?.args;
        let row = |param: &'static Param| {
            let given = if param.name == SECRET.name {
                args.secret.then_some("yes")
            } else {
                args.text(param.name)
            };
            let value = given.filter(|text| !text.is_empty()).map(TextField::new);
            Row {
                param,
                offered: true,
                value,
                present: String::new(),
                choices: Vec::new(),
            }
        };
        let params = args
            .command
            .params
            .iter()
            .filter(|it| !it.typed_only)
            .chain(args.command.is_event().then_some(&SECRET));
        let mut form = Self {
            command: args.command,
            rows: params.map(row).collect(),
            cursor: 0,
            edited: false,
            outlook: None,
        };
        let mut guessed = None;
        for at in 0..form.rows.len() {
            let row = &form.rows[at];
            if let Some(text) = (row.value.is_none() && !row.param.fresh)
                .then(|| form.guess(at, cx))
                .flatten()
            {
                guessed =
                    guessed.or(Some(at).filter(|_| row.param.name != "who" && row.param.required));
                form.rows[at].offer(&text);
            }
        }
        form.refresh(cx);
        let empty = form.rows.iter().position(|it| {
            it.value.is_none() && it.param.offer != Offer::Groups && it.param.name != SECRET.name
        });
        form.cursor = form
            .rows
            .iter()
            .position(Row::is_missing)
            .or(guessed)
            .or(empty)
            .unwrap_or(0);
        Ok(form)
    }

    /// Nothing is left to fill in.
    pub fn is_empty(&self) -> bool {
        self.command.params.is_empty()
    }

    fn guess(&self, at: usize, cx: &Context) -> Option<String> {
        let (param, board, campaign) = (self.rows[at].param, cx.board, cx.campaign());
        match (param.offer, board.target()) {
            (_, Target::Day(day))
                if self.command.name == "remind" && param.name == "when" && day > campaign.now =>
            {
                Some(format!("{} 0600", day.with_year()))
            }
            (Offer::Characters | Offer::Several, _)
                if param.name == "who" && param.slot == Slot::Bare =>
            {
                let everyone = ["routine", "ration", "wear"].contains(&self.command.name);
                let group = campaign.group_of(board.cursors.selected?).ok()?;
                Some(if everyone {
                    group.name.clone()
                } else {
                    board.character()?.name().into()
                })
            }
            (Offer::Groups, _)
                if param.slot == Slot::Bare && at == 0 && campaign.groups.len() > 1 =>
            {
                Some(
                    campaign
                        .group_of(board.cursors.selected?)
                        .ok()?
                        .name
                        .clone(),
                )
            }
            _ if !param.required => None,
            (Offer::Items, Target::Item(name))
            | (
                Offer::Curable,
                Target::Ailment {
                    name,
                    curable: true,
                    ..
                },
            ) => Some(name),
            (Offer::Sources, _) => Some(campaign.source(board.source()?).ok()?.name.clone()),
            (Offer::Items | Offer::Curable | Offer::Reminders, _) => {
                self.with_args(cx, |args| param.offer.choices(args).into_iter().next())?
            }
            _ => None,
        }
    }

    fn line(&self) -> String {
        let (secret, rows): (Vec<_>, Vec<_>) = self
            .rows
            .iter()
            .partition(|row| row.param.name == SECRET.name);
        let words = secret
            .into_iter()
            .filter_map(|row| row.spelt(self.command))
            .chain([self.command.name.into()]);
        join(
            words.chain(rows.into_iter().filter_map(|row| row.spelt(self.command))),
            " ",
        )
    }

    fn with_args<T>(&self, cx: &Context, read: impl FnOnce(&Args) -> T) -> Option<T> {
        parse(
            &CommandLine::new(&self.line()),
            cx.campaign(),
            cx.game.selected,
        )
        .ok()
        .map(|parsed| read(&parsed.args))
    }

    /// Works out what holds now and what can be chosen, which follow from the other fields.
    fn refresh(&mut self, cx: &Context) {
        let describe = |args: &Args, row: &Row| {
            let present = (self.command.current)(args, row.param.name).unwrap_or_else(|| {
                if row.param.slot == Slot::Flag {
                    "no"
                } else {
                    ""
                }
                .into()
            });
            let choices = match row.param.offer {
                Offer::Roll => Vec::new(),
                _ if self.command.name == "mishap" => cx
                    .board
                    .feed
                    .iter()
                    .flat_map(|it| &it.reports)
                    .map(Report::prompts)
                    .find(|it| !it.is_empty())
                    .unwrap_or_default()
                    .into(),
                offer => offer.choices(args),
            };
            (present, choices)
        };
        let described = self.with_args(cx, |args| {
            self.rows
                .iter()
                .map(|row| describe(args, row))
                .collect::<Vec<_>>()
        });
        for (row, (present, choices)) in self.rows.iter_mut().zip(described.unwrap_or_default()) {
            (row.present, row.choices) = (present, choices);
        }
    }

    /// It edits fields, and none has been touched.
    fn is_idle(&self) -> bool {
        !self.edited && self.rows.iter().any(|row| row.param.slot == Slot::Keyed)
    }

    fn submit(&mut self, cx: &Context) -> Reply {
        self.refresh(cx);
        let line = self.line();
        let changes = || match cx.game.preview(&CommandLine::new(&line)) {
            Ok(Preview::Certain(state, _)) => *state != *cx.campaign(),
            other => other.is_ok(),
        };
        match self.rows.iter().position(Row::is_missing) {
            Some(missing) if missing != self.cursor => self.cursor = missing,
            None if self.is_idle() && !changes() => return Reply::Close,
            None if self.command.param("preview").is_some() => {
                return Reply::Run(line + " preview");
            }
            _ => return Reply::Run(line),
        }
        Reply::Stay
    }
}

impl Overlay for Form {
    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn hints(&self) -> &[Hint] {
        const ACCEPT: Hint = (&[Action::Accept], "do it");
        const NEXT: Hint = (&[Action::Tab(Way::On)], "next field");
        match self.rows.get(self.cursor) {
            Some(row) if !row.choices.is_empty() => &[ACCEPT, NEXT, (SIDEWAYS, "choose"), CANCEL],
            Some(row) if matches!(row.param.span, Span::Rest) || row.param.name == "notes" => {
                &[ACCEPT, NEXT, (&[Action::Newline], "new line"), CANCEL]
            }
            _ => &[ACCEPT, NEXT, CANCEL],
        }
    }

    fn press(&mut self, action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply> {
        let len = self.rows.len();
        if self.outlook.is_none() && action != Action::Type {
            self.refresh(cx);
        }
        match (action, self.rows.get_mut(self.cursor)) {
            (Action::Accept, _) | (_, None) => return Ok(self.submit(cx)),
            (Action::Move(Motion::Column(way)), Some(row))
                if !row.choices.is_empty()
                    && (row.offered || row.text().is_empty() || row.chosen().is_some()) =>
            {
                row.choose(way)
            }
            (Action::Type, Some(row))
                if row.param.is_yes_or_no()
                    && matches!(stroke, Stroke::Key(key) if key.letter() == Some(' ')) =>
            {
                row.choose(Way::On)
            }
            (Action::Move(Motion::Column(_)) | Action::Type, Some(row)) => row.edit(stroke),
            (Action::Newline, Some(row)) => {
                (row.value, row.offered) = (
                    row.value
                        .take()
                        .or_else(|| Some(TextField::new(&row.present))),
                    false,
                );
                row.edit(&Stroke::Paste("\n".into()));
            }
            (Action::Tab(way) | Action::Move(Motion::Row(way)), _) => {
                self.cursor = way.round(self.cursor, len);
                return Ok(Reply::Stay);
            }
            (Action::Move(motion), _) => self.cursor = motion.along(self.cursor, len),
            _ => {}
        }
        (self.outlook, self.edited) = (None, true);
        Ok(Reply::Stay)
    }

    fn fit(&mut self, _: Rect, cx: &Context) {
        if self.outlook.is_none() {
            self.refresh(cx);
            let ready = !self.is_idle() && !self.rows.iter().any(Row::is_missing);
            let preview = if ready {
                cx.game.preview(&CommandLine::new(&self.line()))
            } else {
                Ok(Preview::Unknown)
            };
            self.outlook = Some(match preview {
                Ok(Preview::Certain(_, reports)) => Ok(reports.iter().map(Report::shown).collect()),
                Ok(Preview::Chance(stakes)) => Ok(vec![stakes]),
                Ok(Preview::Unknown) => Ok(Vec::new()),
                Err(refusal) => Err(cx.keymap.worded(&refusal)),
            });
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        view::draw(self, canvas, area);
    }
}
