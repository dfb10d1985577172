//! The command line, with completions, hints, history, and the odds of a roll as it is typed.

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Span,
    widgets::Clear,
};

use crate::{
    campaign::{Campaign, Event, report::Report, roll::RollKind},
    command::{
        Instruction, Preview,
        complete::{Completion, complete},
    },
    input::{lookup, words::CommandLine},
    pages::odds::Odds,
    refusal::Result,
    rules::{Duration, Instant},
    tui::{
        job::Job,
        keys::{Common, Mode, Motion, Press, Way},
        overlays::{Context, Overlay, Reply},
        theme,
        widgets::{Choices, Focus, Footer, Lines, TextField, panel, wrapped},
    },
};

/// How many journal entries the history reaches back.
const RECALLED: usize = 300;

pub struct Prompt {
    field: TextField,
    /// None once the text has changed, until the next frame.
    advice: Option<Advice>,
    cycle: Option<Cycle>,
    recall: Option<Recall>,
}

struct Advice {
    completion: Completion,
    /// The odds of a roll, or what any other command would do.
    outlook: Job<String>,
}

/// Tab is going through several completions.
struct Cycle {
    typed: String,
    completion: Completion,
    chosen: usize,
}

/// Up and Down are going through earlier lines.
struct Recall {
    /// What was typed, then the earlier lines that begin with it.
    lines: Vec<String>,
    chosen: usize,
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

    fn complete(&mut self, way: Way, context: &Context) {
        let cycle = match self.cycle.take() {
            Some(cycle) => Cycle {
                chosen: way.around(cycle.chosen, cycle.completion.words.len()),
                ..cycle
            },
            None => {
                let typed = self.field.text();
                Cycle {
                    completion: complete(&typed, context.campaign(), context.game.selected),
                    typed,
                    chosen: 0,
                }
            }
        };
        let Completion { start, words, .. } = &cycle.completion;
        let (Some(front), Some(word)) = (cycle.typed.get(..*start), words.get(cycle.chosen)) else {
            return;
        };
        let is_settled = words.len() == 1;
        let space = if is_settled && !word.ends_with('=') {
            " "
        } else {
            ""
        };
        self.field = TextField::new(&format!("{front}{word}{space}"));
        if !is_settled {
            self.cycle = Some(cycle);
        }
    }

    fn recall(&mut self, way: Way, context: &Context) {
        let recall = self
            .recall
            .get_or_insert_with(|| Recall::of(self.field.text(), context));
        recall.chosen = match way {
            Way::Back => (recall.chosen + 1).min(recall.lines.len() - 1),
            Way::Forward => recall.chosen.saturating_sub(1),
        };
        self.field = TextField::new(&recall.lines[recall.chosen]);
    }
}

impl Recall {
    fn of(typed: String, context: &Context) -> Self {
        let journalled = context
            .game
            .store
            .entries()
            .take(RECALLED)
            .map(|entry| entry.did.clone());
        let mut lines = vec![typed];
        for line in context.typed.iter().rev().cloned().chain(journalled) {
            if lookup::begins(&line, &lines[0]) && !lines.contains(&line) {
                lines.push(line);
            }
        }
        Self { lines, chosen: 0 }
    }
}

fn outlook(instruction: &Instruction, context: &Context) -> Job<String> {
    let campaign = context.campaign();
    let Ok(task) = instruction.task(campaign, context.game.selected) else {
        return Job::Done(String::new());
    };
    let advance_to = |time: Instant| {
        format!(
            "{} on, to {}, {}",
            time - campaign.now,
            time.written(campaign.rules.month_start),
            time.exact_time()
        )
    };
    Job::Done(match task.event() {
        Some(Event::Roll(roll)) => return odds_of(roll.kind.clone(), campaign.clone()),
        Some(Event::Advance { to, .. }) => advance_to(*to),
        Some(Event::NextShift { .. }) => advance_to(campaign.now.next(Duration::SHIFT)),
        _ => match context.game.preview(instruction) {
            Ok(Preview::Certain(_, reports)) => {
                reports.first().map(Report::shown).unwrap_or_default()
            }
            Ok(Preview::Chance(stakes)) => stakes,
            Ok(Preview::Unknown) | Err(_) => String::new(),
        },
    })
}

fn odds_of(roll: RollKind, campaign: Campaign) -> Job<String> {
    Job::start(move || match Odds::of(&roll, &campaign) {
        Ok(odds) => format!("{}: {}", odds.title(), odds.summary()),
        Err(refusal) => refusal.to_string(),
    })
}

impl Overlay for Prompt {
    fn mode(&self) -> Mode {
        Mode::typing()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "do it")
            .hint(&[Common::TAB], "complete")
            .hint(&[Common::UP, Common::DOWN], "history")
            .hint(&[Common::Cancel], "cancel");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        if !matches!(press.common, Some(Common::Tab(_))) {
            self.cycle = None;
        }
        if !matches!(press.common, Some(Common::Move(Motion::Row(_)))) {
            self.recall = None;
        }
        let before = self.field.text();
        match press.common {
            Some(Common::Accept) if before.trim().is_empty() => return Ok(Reply::Close),
            Some(Common::Accept) => {
                return Ok(Reply::Run(Instruction::Line(CommandLine::new(&before))));
            }
            Some(Common::Tab(way)) => self.complete(way, context),
            Some(Common::Move(Motion::Row(way))) => self.recall(way, context),
            Some(Common::Newline) => self.field.insert("\n"),
            _ => {
                self.field.edit(press.stroke);
            }
        }
        if self.field.text() != before {
            self.advice = None;
        }
        Ok(Reply::Stay)
    }

    fn prepare(&mut self, _: Rect, context: &Context) {
        let text = self.field.text();
        let advice = self.advice.get_or_insert_with(|| Advice {
            completion: complete(&text, context.campaign(), context.game.selected),
            outlook: outlook(&Instruction::Line(CommandLine::new(&text)), context),
        });
        advice.outlook.poll();
    }

    fn render(&self, frame: &mut Frame, area: Rect, _: &Context) {
        let Some(Advice {
            completion,
            outlook,
        }) = &self.advice
        else {
            return;
        };
        let choices = match &self.cycle {
            Some(cycle) => Choices {
                words: &cycle.completion.words,
                chosen: Some(cycle.chosen),
            },
            None => Choices {
                words: &completion.words,
                chosen: None,
            },
        };
        let hint = completion
            .hint
            .as_deref()
            .unwrap_or("Type a command. `help` lists them");
        let outlook = outlook.result().map_or("…", String::as_str);
        let width = area.width.saturating_sub(4);
        let mut lines = vec![choices.line(width)];
        lines.extend(wrapped(hint, theme::QUIET, width).into_iter().take(2));
        lines.extend(wrapped(outlook, theme::ACCENT, width).into_iter().take(2));
        let lines = Lines::new(lines);

        let [_, window] = Layout::vertical([Fill(1), Length(lines.height() + 3)]).areas(area);
        frame.render_widget(Clear, window);
        let inside = panel(
            frame,
            window,
            completion.usage.as_deref().unwrap_or("Command"),
            Focus::Here,
        );
        let [above, field] = Layout::vertical([Fill(1), Length(1)]).areas(inside);
        frame.render_widget(lines, above);
        self.field
            .render(frame, field, Span::styled(": ", theme::HEADING));
    }

    fn is_busy(&self) -> bool {
        self.advice
            .as_ref()
            .is_some_and(|advice| advice.outlook.is_running())
    }
}
