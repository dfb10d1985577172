//! The dashboard: the panes of the present moment, a stack of overlays, and the line that says
//! what has just happened.

use std::{collections::VecDeque, time::Duration};

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
};

use crate::{
    command::{Game, Instruction},
    refusal::{Refusal, RefusalKind, Result},
    store::Patience,
    story,
    tui::{
        Screen,
        intent::Intent,
        keys::{
            Common, Keymap, Mode, Press, Stroke,
            dashboard::{self, Action},
        },
        overlays::{Context, Draft, Form, Overlay, Pager, Reply},
        panes::Panes,
        screen::OutsideEditor,
        theme,
        widgets::{Footer, Header, Status},
    },
};
mod actions;
mod mouse;
mod running;
mod slips;
mod status;

/// The longest that a key waits for the lock. After that the screen says so, and tries on.
const PATIENCE: Patience = Patience {
    longest: Duration::from_millis(20),
    ..Patience::NONE
};

pub struct Dashboard {
    game: Game,
    keymap: Keymap,
    panes: Panes,
    overlays: Vec<Box<dyn Overlay>>,
    status: Option<Status>,
    /// What a rule has just refused, which one key can force.
    refused: Option<Instruction>,
    /// Why the last write failed, until one succeeds.
    unsaved: Option<Refusal>,
    /// The lines typed since it opened, for the command line to recall.
    typed: Vec<String>,
    /// What is to be done as soon as another program lets go of the lock, in order.
    waiting: VecDeque<Instruction>,
    /// Where the game was left, until the first key.
    last_time: Option<Pager>,
    draft: Option<Draft>,
    /// Esc has been pressed once on something that it would throw away.
    is_leaving: bool,
    slips: slips::Slips,
    pub has_mouse: bool,
    wants_to_suspend: bool,
    /// As it was last drawn.
    screen: Rect,
    done: bool,
}

impl Dashboard {
    pub fn new(mut game: Game, keymap: Keymap) -> Self {
        game.store.patience = PATIENCE;
        game.store.notices.extend(keymap.faults.iter().cloned());
        let panes = Panes::new(&game.store);
        let status = status::greeting(&game.store, &panes.board);
        let mut dashboard = Self {
            game,
            keymap,
            panes,
            overlays: Vec::new(),
            status,
            refused: None,
            unsaved: None,
            typed: Vec::new(),
            waiting: VecDeque::new(),
            last_time: None,
            screen: Rect::ZERO,
            draft: None,
            is_leaving: false,
            slips: Default::default(),
            has_mouse: true,
            wants_to_suspend: false,
            done: false,
        };
        dashboard.catch_up();
        if dashboard.overlays.is_empty() && dashboard.game.follows_a_break() {
            dashboard.last_time =
                story::last_time(&dashboard.game.store, &dashboard.panes.board.agenda)
                    .map(Pager::new);
            if dashboard.last_time.is_some() {
                dashboard.status = Some(Status::new("Any key goes on.", theme::HEADING));
            }
        }
        dashboard
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn context(&self) -> Context<'_> {
        Context {
            game: &self.game,
            panes: &self.panes,
            keymap: &self.keymap,
            typed: &self.typed,
        }
    }

    /// The overlays to change, and everything else for them to read.
    fn split(&mut self) -> (&mut Vec<Box<dyn Overlay>>, Context<'_>) {
        (
            &mut self.overlays,
            Context {
                game: &self.game,
                panes: &self.panes,
                keymap: &self.keymap,
                typed: &self.typed,
            },
        )
    }

    fn mode(&self) -> Mode {
        match self.overlays.last() {
            Some(overlay) => overlay.mode(),
            None => self.panes.dashboard_mode(),
        }
    }

    fn shown_status(&self) -> Option<Status> {
        self.status.clone().or_else(|| self.standing_status())
    }

    /// All that the status line and the footer leave.
    fn body(&self) -> Rect {
        let body = Footer::body(self.screen);
        let bottom = self
            .shown_status()
            .map_or(body.bottom(), |status| status.area(self.screen).y);
        Rect {
            height: body.height.min(bottom.saturating_sub(body.y)),
            ..body
        }
    }

    fn is_locked_out(&self) -> bool {
        !self.waiting.is_empty()
            || self
                .unsaved
                .as_ref()
                .is_some_and(|refusal| refusal.kind == RefusalKind::Busy)
    }

    fn open(&mut self, overlay: impl Overlay + 'static) {
        self.overlays.push(Box::new(overlay));
    }

    fn handle(&mut self, press: &Press) -> Result<Reply> {
        let refused = self.refused.take();
        let was_leaving = std::mem::take(&mut self.is_leaving);
        if self.slips.is_a_word(press, self.overlays.is_empty()) {
            self.overlays.clear();
            let key = |action| self.keymap.key_for(&dashboard::KEYS, action);
            let hint = format!(
                "Single keys act here, and nothing was changed. {} quits, and {} takes a typed command",
                key(Action::Quit),
                key(Action::Prompt(""))
            );
            return Ok(self.say(&hint));
        }
        let top = self.overlays.last();
        match (press.common, refused) {
            (Some(Common::Quit), _) => Ok(Reply::Quit),
            (Some(Common::Help), _) => Ok(Reply::open(Pager::new(self.keymap.help(&self.mode())))),
            (Some(Common::Mouse), _) => {
                self.has_mouse = !self.has_mouse;
                Ok(self.say(if self.has_mouse {
                    "The mouse is on."
                } else {
                    "The mouse is off, so your terminal selects text again."
                }))
            }
            (Some(Common::Cancel), _)
                if !was_leaving && top.is_some_and(|overlay| overlay.has_writing()) =>
            {
                self.is_leaving = true;
                Ok(self.say("This is not kept yet. Once more throws it away."))
            }
            (Some(Common::Cancel), _) => Ok(self.back()),
            (Some(Common::Force), Some(instruction)) => Ok(Reply::Run(instruction.forced())),
            (Some(Common::Force), None) if top.is_some_and(|overlay| overlay.shows_a_refusal()) => {
                self.accept_by_force(press)
            }
            // With nothing to override, it is a key like any other.
            (Some(Common::Force), None) => self.pass_on(&press.meaning(None)),
            _ => self.pass_on(press),
        }
    }

    fn pass_on(&mut self, press: &Press) -> Result<Reply> {
        let (overlays, context) = self.split();
        match overlays.last_mut() {
            Some(overlay) => overlay.press(press, &context),
            None => self.press_panes(press),
        }
    }

    fn say(&mut self, text: &str) -> Reply {
        self.status = Some(Status::new(text, theme::NOTICE));
        Reply::Stay
    }

    fn back(&mut self) -> Reply {
        if let Some(overlay) = self.overlays.last_mut() {
            self.draft = overlay.draft().or(self.draft.take());
            return overlay.back();
        }
        if !self.waiting.is_empty() {
            self.waiting.clear();
            self.status = Some(Status::new(
                "Gave up waiting. Nothing was done.",
                theme::NOTICE,
            ));
        } else if !self.panes.leave_zoom() {
            self.panes.rewind();
        }
        Reply::Stay
    }

    /// As Enter in an overlay, but what it runs is forced.
    fn accept_by_force(&mut self, press: &Press) -> Result<Reply> {
        Ok(match self.pass_on(&press.meaning(Some(Common::Accept)))? {
            Reply::Run(instruction) => Reply::Run(instruction.forced()),
            other => other,
        })
    }

    fn follow(&mut self, reply: Reply) {
        match reply {
            Reply::Stay => {}
            Reply::Quit => self.done = true,
            Reply::Close => {
                self.overlays.pop();
            }
            Reply::Open(overlay) => self.overlays.push(overlay),
            Reply::Replace(overlay) => {
                self.overlays.pop();
                self.overlays.push(overlay);
            }
            Reply::Follow(intent) => self.fulfil(intent),
            Reply::Instead(intent) => {
                self.overlays.pop();
                self.fulfil(intent);
            }
            Reply::Run(instruction) => {
                let lasting = self
                    .overlays
                    .iter()
                    .rposition(|overlay| overlay.outlives_commands());
                self.run(instruction, lasting.map_or(0, |index| index + 1));
            }
            Reply::Finish(instruction) => self.run(instruction, 0),
        }
    }

    fn fulfil(&mut self, intent: Intent) {
        if let Intent::Form(start) = &intent
            && let Some(draft) = self
                .draft
                .take_if(|draft| draft.command == start.command && start.values.is_empty())
        {
            return self.open(Form::resume(draft, start.clone(), &self.context()));
        }
        match actions::fulfil(intent, &self.context()) {
            Ok(reply) => self.follow(reply),
            Err(refusal) => self.complain(&refusal),
        }
    }
}

/// The header and the panes.
fn areas(body: Rect) -> [Rect; 2] {
    Layout::vertical([Length(1), Fill(1)]).areas(body)
}

impl Screen for Dashboard {
    fn press(&mut self, stroke: &Stroke) {
        let dismisses = self.last_time.take().is_some();
        let stroke = self.point(stroke);
        self.game.selected = self.panes.board.selected;
        self.status = None;
        let Some(stroke) = &stroke else { return };
        // The press borrows a keymap, and handling it borrows all of `self`. The copy is shallow.
        let keymap = self.keymap.clone();
        let press = keymap.press(&self.mode(), stroke);
        // The key that dismisses "last time" changes nothing. One that opens something still opens it,
        // or the rest of a line that is typed blind would act as keys.
        if dismisses && press.common == Some(Common::Accept) {
            return;
        }
        let reply = self.handle(&press);
        let opens_nothing = matches!(
            reply,
            Ok(Reply::Run(_) | Reply::Follow(Intent::Run(_))) | Err(_)
        );
        match reply {
            _ if dismisses && opens_nothing => {}
            Ok(reply) => self.follow(reply),
            Err(refusal) => self.complain(&refusal),
        }
        self.game.selected = self.panes.board.selected;
    }

    fn prepare(&mut self, screen: Rect) {
        self.screen = screen;
        let [_, panes] = areas(Footer::body(screen));
        let body = self.body();
        self.panes.prepare(panes, body.bottom(), &self.game.store);
        if let Some(pager) = &mut self.last_time {
            pager.fit(body);
        }
        let (overlays, context) = self.split();
        for overlay in overlays {
            overlay.prepare(body, &context);
        }
    }

    fn render(&self, frame: &mut Frame) {
        let screen = frame.area();
        let body = self.body();
        let cover = self
            .overlays
            .iter()
            .rposition(|overlay| overlay.fills_screen());
        if cover.is_none() {
            let [header, _] = areas(body);
            frame.render_widget(
                Header {
                    party: &self.panes.board.party,
                    state: self.state(),
                },
                header,
            );
            self.panes.render(frame, &self.keymap);
        }
        for overlay in &self.overlays[cover.unwrap_or(0)..] {
            overlay.render(frame, body, &self.context());
        }
        if let Some(pager) = &self.last_time {
            pager.render(frame, body, &self.context());
        }
        if let Some(status) = self.shown_status() {
            frame.render_widget(&status, screen);
        }
        frame.render_widget(self.footer(), screen);
    }

    fn reload(&mut self) -> bool {
        match self.game.store.refresh_unless_saving() {
            Ok(false) => return false,
            Ok(true) => {
                self.status = None;
                self.catch_up();
            }
            Err(refusal) => self.complain(&refusal),
        }
        true
    }

    fn cannot_watch(&mut self, refusal: &Refusal) {
        self.complain(refusal);
    }

    fn settle(&mut self) -> bool {
        if self.retry() {
            return true;
        }
        let store = &mut self.game.store;
        let fault = store.settle().err();
        let changed = fault != self.unsaved
            || self.panes.board.entry != store.last()
            || !store.notices.is_empty();
        self.unsaved = fault;
        if changed {
            self.catch_up();
        }
        changed
    }

    fn lull_before_settling(&self) -> Option<std::time::Duration> {
        const LULL: std::time::Duration = std::time::Duration::from_millis(250);
        // After a failure it is tried again as soon as there is an input, and never on a timer.
        (self.unsaved.is_none() && self.game.store.owes_a_large_snapshot()).then_some(LULL)
    }

    fn edit_outside(&mut self, editor: &mut OutsideEditor) -> bool {
        let Some(overlay) = self.overlays.last_mut() else {
            return false;
        };
        overlay.edit_outside(editor).unwrap_or_else(|refusal| {
            self.complain(&refusal);
            true
        })
    }

    fn wants_mouse(&self) -> bool {
        self.has_mouse
    }

    fn asks_to_suspend(&mut self) -> bool {
        std::mem::take(&mut self.wants_to_suspend)
    }

    fn is_busy(&self) -> bool {
        self.is_locked_out() || self.overlays.iter().any(|overlay| overlay.is_busy())
    }

    fn is_done(&self) -> bool {
        self.done
    }
}
