//! The command line, with completions, hints, history, and the odds of a roll as it is typed.

use ratatui::{layout::Rect, text::Span};

use super::{CANCEL, Context, Overlay, Reply, UP_DOWN};
use crate::{
    campaign::Event,
    command::{
        Preview,
        complete::{Completion, complete},
        {self},
    },
    input::{lookup, words::CommandLine},
    pages::odds::Odds,
    refusal::Result,
    tui::{
        Canvas, Ink,
        job::Job,
        keys::{Action, Mode, Motion, Stroke, Way},
        theme,
        widgets::{TextField, choices, footer::Hint, framed, put_all, take_bottom, wrapped},
    },
};

/// How many journal entries the history reaches back.
const RECALLED: usize = 300;

pub struct Prompt {
    field: TextField,
    /// None once the text has changed, until the next frame.
    advice: Option<Advice>,
    /// The text before Tab was first pressed, its completions, and the one in place.
    cycle: Option<(String, Completion, usize)>,
    /// What was typed, then the earlier lines that begin with it, and the one in place.
    recall: Option<(Vec<String>, usize)>,
}

struct Advice {
    completion: Completion,
    /// The odds of a roll, or what any other command would do.
    outlook: Job<String>,
}

impl Prompt {
    pub fn new(text: &str) -> Self {
        let mut field = TextField::default();
        field.insert(text);
        Self {
            field,
            advice: None,
            cycle: None,
            recall: None,
        }
    }

    fn complete(&mut self, way: Way, cx: &Context) {
        let (text, completion, at) = match self.cycle.take() {
            Some((text, completion, at)) => {
                let at = way.round(at, completion.words.len());
                (text, completion, at)
            }
            None => (
                self.field.text(),
                complete(&self.field.text(), cx.campaign(), cx.game.selected),
                0,
            ),
        };
        let Some((word, front)) = completion.words.get(at).zip(text.get(..completion.start)) else {
            return;
        };
        let only = completion.words.len() == 1;
        self.field = TextField::new(&format!(
            "{front}{word}{}",
            if only && !word.ends_with('=') {
                " "
            } else {
                ""
            }
        ));
        self.cycle = (!only).then_some((text, completion, at));
    }

    fn recall(&mut self, way: Way, cx: &Context) {
        let typed = self.field.text();
        let (lines, at) = self.recall.get_or_insert_with(|| {
            let journalled = cx
                .game
                .store
                .entries()
                .take(RECALLED)
                .map(|entry| entry.did.clone());
            let mut lines = vec![typed.clone()];
            for line in cx
                .typed
                .iter()
                .rev()
                .cloned()
                .chain(journalled)
                .filter(|line| lookup::begins(line, &typed))
            {
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
            (lines, 0)
        });
        *at = at
            .saturating_add_signed(-isize::from(way.sign()))
            .min(lines.len() - 1);
        self.field = TextField::new(&lines[*at]);
    }
}

fn outlook(line: &CommandLine, cx: &Context) -> Job<String> {
    let order =
        command::parse(line, cx.campaign(), cx.game.selected).and_then(|it| it.whole()?.order());
    match order.ok().flatten().map(|it| it.event) {
        Some(Event::Roll(roll)) => {
            let campaign = cx.campaign().clone();
            Job::start(move || {
                Odds::of(&roll.kind, &campaign).map_or_else(
                    |refusal| refusal.to_string(),
                    |odds| format!("{}: {}", odds.title(), odds.summary()),
                )
            })
        }
        Some(Event::Advance { to, .. }) => Job::Done(format!(
            "{} on, to {}, {}",
            to - cx.campaign().now,
            to.written(cx.campaign().rules.month_start),
            to.exact_time()
        )),
        _ => Job::Done(match cx.game.preview(line) {
            Ok(Preview::Certain(_, reports)) => reports
                .into_iter()
                .next()
                .map(|it| it.text)
                .unwrap_or_default(),
            Ok(Preview::Chance(stakes)) => stakes,
            _ => String::new(),
        }),
    }
}

impl Overlay for Prompt {
    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn hints(&self) -> &[Hint] {
        &[
            (&[Action::Accept], "do it"),
            (&[Action::Tab(Way::On)], "complete"),
            (UP_DOWN, "history"),
            CANCEL,
        ]
    }

    fn press(&mut self, action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply> {
        self.cycle.take_if(|_| !matches!(action, Action::Tab(_)));
        self.recall
            .take_if(|_| !matches!(action, Action::Move(Motion::Row(_))));
        match action {
            Action::Accept if self.field.text().trim().is_empty() => return Ok(Reply::Close),
            Action::Accept => return Ok(Reply::Run(self.field.text())),
            Action::Tab(way) => self.complete(way, cx),
            Action::Move(Motion::Row(way)) => self.recall(way, cx),
            Action::Newline => self.field.insert("\n"),
            _ if self.field.edit(stroke) => {}
            _ => return Ok(Reply::Stay),
        }
        self.advice = None;
        Ok(Reply::Stay)
    }

    fn fit(&mut self, _: Rect, cx: &Context) {
        let text = self.field.text();
        let advice = || Advice {
            completion: complete(&text, cx.campaign(), cx.game.selected),
            outlook: outlook(&CommandLine::new(&text), cx),
        };
        self.advice.get_or_insert_with(advice).outlook.poll();
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let Some(Advice {
            completion,
            outlook,
        }) = &self.advice
        else {
            return;
        };
        let (words, chosen) = self
            .cycle
            .as_ref()
            .map_or((&completion.words, None), |(_, completion, at)| {
                (&completion.words, Some(*at))
            });
        let width = area.width.saturating_sub(4);
        let mut rows = vec![choices(words, chosen, width)];
        rows.extend(
            wrapped(
                completion
                    .hints
                    .get(1)
                    .map_or("Type a command. `help` lists them", String::as_str),
                theme::QUIET,
                width,
            )
            .take(2),
        );
        rows.extend(
            wrapped(
                outlook.result().map_or("…", String::as_str),
                theme::ACCENT,
                width,
            )
            .take(2),
        );
        let window = take_bottom(&mut area, rows.len() + 3);
        canvas.mark(window, Ink::Blank);
        let mut inside = framed(
            canvas,
            window,
            completion
                .hints
                .first()
                .map_or("Command", String::as_str)
                .into(),
            true,
        );
        self.field.draw(
            canvas,
            take_bottom(&mut inside, 1),
            &Span::styled(": ", theme::HEADING).into(),
        );
        put_all(canvas, inside, &rows);
    }

    fn is_busy(&self) -> bool {
        self.advice
            .as_ref()
            .is_some_and(|it| it.outlook.is_running())
    }
}
