//! What the dashboard's keys do while no overlay is open.

use super::{Dashboard, slips};
use crate::{
    campaign::event::Stops,
    command::{
        Command, FilledForm, Given, Instruction, Subject, Task,
        table::{characters, dice, fighting, history, orders, reference, supply},
    },
    refusal::Result,
    tui::{
        board::Target,
        intent::Intent,
        keys::{
            Common, Press, Stroke,
            dashboard::{Action, KEYS, Shape, TableRow},
        },
        overlays::{
            Builder, CharacterSheet, Context, Correction, DiceGrid, Form, MapScreen, Menu,
            Notebook, Pager, PlayerPreview, Prompt, Reference, Reply, Review, Rota, Search,
            Settings, Shop, Tables, TargetPicker,
        },
        theme,
        widgets::Status,
    },
};

impl Dashboard {
    pub(super) fn press_panes(&mut self, press: &Press) -> Result<Reply> {
        if let Stroke::Paste(text) = press.stroke {
            return Ok(Reply::open(Prompt::new(text)));
        }
        if let Some(intent) = self.panes.press(press)? {
            return Ok(Reply::Follow(intent));
        }
        if let Some(action) = press.action(&KEYS) {
            return act(action, &self.context());
        }
        if press.common == Some(Common::Accept) {
            return self
                .panes
                .focused()
                .open(&self.panes.board)
                .map(Reply::Follow);
        }
        let intent = self.panes.browse(press, &self.game.store);
        if intent.is_none() {
            self.status = slips::layout_hint(press).map(|hint| Status::new(hint, theme::NOTICE));
        }
        Ok(intent.map_or(Reply::Stay, Reply::Follow))
    }
}

fn act(action: Action, context: &Context) -> Result<Reply> {
    let Context { panes, .. } = context;
    let board = context.board();
    Ok(match action {
        Action::Prompt(start) => Reply::open(Prompt::new(start)),
        Action::Form(TableRow(command)) => Reply::form(FilledForm::new(command)),
        Action::SecretNote => Reply::form(FilledForm {
            secret: true,
            ..FilledForm::new(&history::NOTE)
        }),
        Action::Menu(section) => Reply::open(Menu::new(section, context)),
        Action::Build(shape) => Reply::open(Builder::new(shape, context)),
        Action::Notebook => Reply::open(Notebook::new(context)),
        Action::Tables => Reply::open(Tables::new(context)),
        Action::Rota => Reply::open(Rota::new(context)?),
        Action::Navigate => Reply::Follow(Intent::Navigate),
        Action::Scene => match (&board.scene, board.home_group()) {
            (None, Some(group)) => Reply::run(Task::begin_scene(group.id, &board.campaign)),
            _ => Reply::run(Task::end_scene()),
        },
        Action::Advance if board.scene.is_some() => Reply::open(TargetPicker::new(board)?),
        Action::Advance => Reply::open(Prompt::new("advance ")),
        Action::NextShift if board.scene.is_some() => Reply::run(Task::next_actor()),
        Action::NextShift => Reply::run(Task::next_shift()),
        Action::Continue => match DiceGrid::awaited(&board.campaign) {
            Some(grid) => Reply::open(grid),
            None => Reply::run(Task::resume(Stops::Stopping, Vec::new(), &board.campaign)),
        },
        Action::Halt => Reply::run(Task::halt()),
        Action::Undo => Reply::run(Task::undo()),
        Action::Redo => Reply::run(Task::redo()),
        Action::Again => Reply::run(Task::again()),
        Action::Stamina(by) => Reply::run(Task::adjust_stamina(board.needed_character()?, by)),
        Action::Edit => Reply::Follow(panes.target().edit(board)?),
        Action::Remove => Reply::Follow(panes.focused().remove(board)?),
        Action::Shop => match board.likely_source(&panes.target()) {
            Some(source) => Reply::open(Shop::new(source.id)),
            None => {
                let mut form = FilledForm::new(&supply::SOURCE);
                if let Some(place) = board
                    .home_group()
                    .and_then(|group| board.campaign.place_of(group))
                {
                    form = form.with("source", Given::text(&place.name));
                }
                Reply::form(form)
            }
        },
        Action::Forecast => Reply::run(Task::forecast(board.group().map(|group| group.id))),
        Action::Review => Reply::open(Review::new(context)),
        Action::Players => Reply::open(PlayerPreview::new(&context.game.store)),
        Action::Settings => Reply::open(Settings::default()),
        Action::Quit => Reply::Quit,
    })
}

/// Opens or runs what a pane has asked for.
pub fn fulfil(intent: Intent, context: &Context) -> Result<Reply> {
    Ok(match intent {
        Intent::Nothing => Reply::Stay,
        Intent::Run(task) => Reply::run(task),
        Intent::Form(start) => open_form(start, context),
        Intent::Command(command) => open_command(command, context)?,
        Intent::Prompt(start) => Reply::open(Prompt::new(&start)),
        Intent::Page(page) => Reply::open(Pager::new(page)),
        Intent::Rules(topic) => Reply::open(Reference::at(topic)),
        Intent::Map => Reply::open(MapScreen::new(context.board())),
        Intent::Navigate => Reply::open(Builder::navigation(context)),
        Intent::Search => Reply::open(Search::new(context)),
        Intent::Review { entry, time } => Reply::open(Review::at(entry, time, context)),
        Intent::Correct(entry) => Reply::open(Correction::new(entry, context.game)),
        Intent::Shop(source) => Reply::open(Shop::new(source)),
    })
}

/// A character's own form is their sheet.
fn open_form(start: FilledForm, context: &Context) -> Reply {
    let args = start.args(context.campaign(), context.game.selected);
    match (args.subject("who"), start.command) {
        (Some(Subject::Character(id)), command) if *command == *characters::SET => Reply::open(
            CharacterSheet::new(start, context.campaign().characters.find(*id), context),
        ),
        (_, command) if *command == *characters::ADD => {
            Reply::open(CharacterSheet::new(start, None, context))
        }
        _ => Reply::open(Form::new(start, context)),
    }
}

/// Some commands have screens of their own, and one with nothing to fill in runs at once.
fn open_command(command: &'static Command, context: &Context) -> Result<Reply> {
    let screens = [
        (&dice::ROLL, Action::Build(Shape::Test)),
        (&dice::PURSUIT, Action::Build(Shape::Pursuit)),
        (&reference::HOUSE, Action::Settings),
        (&orders::ROUTINE, Action::Rota),
        (&orders::WATCH, Action::Rota),
        (&supply::BUY, Action::Shop),
    ];
    if let Some((_, action)) = screens.into_iter().find(|(own, _)| ***own == *command) {
        act(action, context)
    } else if *command == *fighting::ATTACK && context.board().scene.is_some() {
        act(Action::Advance, context)
    } else if *command == *characters::SET {
        Target::Nothing.edit(context.board()).map(Reply::Follow)
    } else if command.params.is_empty() {
        Ok(Reply::Run(Instruction::Form(FilledForm::new(command))))
    } else {
        Ok(Reply::form(FilledForm::new(command)))
    }
}
