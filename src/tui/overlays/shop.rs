//! The shop: a source's stock and price, each buyer's share, the cost and the load that results.

use std::collections::BTreeMap;

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect, Size,
    },
    text::Line,
};

use crate::{
    campaign::{Campaign, Character, CharacterId, Group, Source, SourceId, view::LoadView},
    command::{Command, FilledForm, Given, Preview, Task, table::supply},
    pages,
    refusal::Result,
    rules::{encumbrance::Encumbrance, units::Quantity},
    tui::{
        board::Board,
        keys::{Common, KeySet, Mode, Motion, Press, Way, key},
        overlays::{Builder, Context, Overlay, Reply},
        theme,
        widgets::{Columns, Footer, Lines, Window, cells, popup, widest, wrapped},
    },
};

#[derive(Clone, Copy)]
enum Action {
    Fill,
    Share(Way),
    Haggle,
    HaggleContest,
    NextSource,
    Market,
    Refresh,
    Edit,
    Undo,
}

static KEYS: KeySet<Action> = KeySet {
    scope: "shop",
    title: "Shop",
    bindings: &[
        key(
            Action::Fill,
            "f",
            "fill",
            "Share the stock out to those with least",
        )
        .footer("fill"),
        key(Action::Share(Way::Forward), "+ =", "more", "One more SUP"),
        key(Action::Share(Way::Back), "-", "fewer", "One SUP fewer"),
        key(Action::Haggle, "H", "haggle", "Make the party's Haggle").footer("Haggle"),
        key(
            Action::HaggleContest,
            "t",
            "contest",
            "Make it as a Contest",
        )
        .footer("Haggle Contest"),
        key(Action::NextSource, "Tab", "next", "The next source").footer("next"),
        key(
            Action::Market,
            "c",
            "market",
            "Step the dice for a named condition",
        )
        .footer("condition"),
        key(
            Action::Refresh,
            "r",
            "refresh",
            "Force or delay the refresh",
        )
        .footer("refresh"),
        key(Action::Edit, "e", "edit", "Edit the source").footer("edit"),
        key(Action::Undo, "u", "undo", "Undo"),
    ],
};

pub fn mode() -> Mode {
    Mode::moving(&[&KEYS]).taking_digits()
}

const SHARE_COLUMN: usize = 1;

pub struct Shop {
    source: SourceId,
    shares: BTreeMap<CharacterId, u8>,
    cursor: usize,
    /// The entry that the shares were chosen after. A later one, such as the purchase, clears them.
    entry: u64,
    /// What the purchase would do. None once a share has changed, until the next frame.
    preview: Option<Result<Preview>>,
}

/// Those who are there. If nobody is, the party is listed, for the GM to override the rules.
fn buyers(source: SourceId, campaign: &Campaign) -> Vec<&Character> {
    let is_there = |group: &&Group| {
        campaign
            .source(source)
            .is_ok_and(|source| campaign.can_reach(group, source))
    };
    let mut groups: Vec<_> = campaign.followed_groups().filter(is_there).collect();
    if groups.is_empty() {
        groups = campaign.followed_groups().collect();
    }
    groups
        .into_iter()
        .flat_map(|group| campaign.people(group))
        .collect()
}

impl Shop {
    pub fn new(source: SourceId) -> Self {
        Self {
            source,
            shares: BTreeMap::new(),
            cursor: 0,
            entry: 0,
            preview: None,
        }
    }

    fn catch_up(&mut self, board: &Board) {
        if self.entry != board.entry {
            *self = Self {
                cursor: self.cursor,
                entry: board.entry,
                ..Self::new(self.source)
            };
        }
    }

    fn purchase(&self, source: &Source, campaign: &Campaign) -> Task {
        let shares = self
            .shares
            .iter()
            .filter(|(_, sup)| **sup > 0)
            .map(|(id, sup)| (*id, *sup));
        Task::buy(source, shares.collect(), campaign)
    }

    fn total(&self) -> u64 {
        self.shares.values().map(|sup| u64::from(*sup)).sum()
    }

    /// Changes the share of the buyer under the cursor.
    fn share(&mut self, campaign: &Campaign, change: impl FnOnce(u8) -> u8) {
        if let Some(buyer) = buyers(self.source, campaign).get(self.cursor) {
            let share = self.shares.entry(buyer.id).or_default();
            *share = change(*share).min(99);
            self.preview = None;
        }
    }

    /// Shares the stock out in the group of the buyer under the cursor.
    fn fill(&mut self, source: &Source, campaign: &Campaign) -> Result<()> {
        if let Some(buyer) = buyers(self.source, campaign).get(self.cursor) {
            let group: Vec<_> = campaign
                .people(campaign.group_of(buyer.id)?)
                .map(|person| person.id)
                .collect();
            self.shares = campaign.fill_everyone(source, &group).into_iter().collect();
            self.preview = None;
        }
        Ok(())
    }

    fn act(&mut self, action: Action, source: &Source, context: &Context) -> Result<Reply> {
        let campaign = context.campaign();
        let form = |command: &'static Command| {
            Reply::form(FilledForm::new(command).with("source", Given::source(source)))
        };
        match action {
            Action::Fill => self.fill(source, campaign)?,
            Action::Share(way) => {
                self.share(campaign, |share| share.saturating_add_signed(way.sign()))
            }
            Action::NextSource => {
                let next = Way::Forward.around(
                    campaign.sources.index_of(source.id)?,
                    campaign.sources.len(),
                );
                *self = Self::new(campaign.sources[next].id);
            }
            Action::HaggleContest => {
                let haggler = buyers(source.id, campaign)
                    .get(self.cursor)
                    .map(|buyer| buyer.id);
                return Ok(Reply::open(Builder::haggle(source.id, haggler, context)));
            }
            Action::Haggle => return Ok(form(&supply::HAGGLE)),
            Action::Market => return Ok(form(&supply::MARKET)),
            Action::Refresh => return Ok(form(&supply::REFRESH)),
            Action::Edit => return Ok(form(&supply::SOURCE)),
            Action::Undo => return Ok(Reply::run(Task::undo())),
        }
        Ok(Reply::Stay)
    }

    fn cells<'a>(
        &self,
        buyer: &'a Character,
        source: &Source,
        campaign: &Campaign,
    ) -> [Line<'a>; 6] {
        let share = self.shares.get(&buyer.id).copied().unwrap_or(0);
        let is_paid = share > 0 && source.price_die.is_some();
        let cost = if is_paid {
            source.price.times(share.into()).to_string()
        } else {
            String::new()
        };
        let after = match &self.preview {
            Some(Ok(Preview::Certain(after, _))) => after,
            _ => campaign,
        };
        let sup = buyer.vitals.sup.saturating_add(share);
        let purse = match buyer.vitals.purse {
            Some(purse) => purse.to_string(),
            None => String::new(),
        };
        [
            buyer.name().into(),
            Line::styled(format!(" {share:>2} "), theme::STRONG),
            Line::raw(format!("{sup}/{}", buyer.max_sup())).right_aligned(),
            Line::raw(cost).right_aligned(),
            Line::raw(purse).right_aligned(),
            load(buyer.id, after),
        ]
    }

    fn summary(&self, source: &Source, width: u16) -> Lines<'static> {
        let total = self.total();
        let left = u64::from(source.available).saturating_sub(total);
        let cost = match source.price_die {
            Some(_) => source.price.times(total).to_string(),
            None => "free".into(),
        };
        let mut lines = vec![Line::styled(
            format!("Total: {total} SUP for {cost}, leaving {left}"),
            theme::STRONG,
        )];
        if let Some(Err(refusal)) = &self.preview {
            lines.extend(wrapped(
                &format!("✗ {}", refusal.cause),
                theme::WARNING,
                width,
            ));
        }
        Lines::new(lines)
    }
}

fn load(id: CharacterId, campaign: &Campaign) -> Line<'static> {
    let Ok((character, situation)) = campaign.situation(id) else {
        return Line::default();
    };
    let load = LoadView::of(character, &situation);
    match situation.load.encumbrance() {
        Encumbrance::Free => format!(" {load}").into(),
        tier => Line::styled(format!(" {load} {tier}"), theme::WARNING),
    }
}

fn about(source: &Source, campaign: &Campaign) -> Lines<'static> {
    let mut facts = vec![source.dice()];
    facts.extend(pages::supply::refresh(source, campaign));
    if source.price_die.is_some() && !source.haggled && !source.bought {
        facts.push("the Haggle is open".into());
    }
    facts.extend(pages::supply::remarks(source));
    Lines::new(vec![
        Line::styled(source.offer(), theme::HEADING),
        Line::styled(facts.join(" · "), theme::QUIET),
    ])
}

impl Overlay for Shop {
    fn mode(&self) -> Mode {
        mode()
    }

    fn hints(&self, footer: &mut Footer) {
        footer
            .hint(&[Common::Accept], "buy")
            .hint(&[Common::LEFT, Common::RIGHT], "share")
            .hint(&[Common::Cancel], "close");
    }

    fn press(&mut self, press: &Press, context: &Context) -> Result<Reply> {
        self.catch_up(context.board());
        let campaign = context.campaign();
        let Ok(source) = campaign.source(self.source) else {
            return Ok(Reply::Close);
        };
        if let Some(action) = press.action(&KEYS) {
            return self.act(action, source, context);
        }
        match (press.common, press.stroke.digit()) {
            (Some(Common::Accept), _) if self.total() == 0 => return Ok(Reply::Close),
            (Some(Common::Accept), _) => return Ok(Reply::run(self.purchase(source, campaign))),
            (Some(Common::Move(Motion::Column(way))), _) => {
                return self.act(Action::Share(way), source, context);
            }
            (Some(Common::Move(motion)), _) => {
                self.cursor = motion.along(self.cursor, buyers(self.source, campaign).len())
            }
            (_, Some(digit)) => self.share(campaign, |_| digit),
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn prepare(&mut self, _: Rect, context: &Context) {
        self.catch_up(context.board());
        if self.preview.is_none()
            && self.total() > 0
            && let Ok(source) = context.campaign().source(self.source)
        {
            let purchase = self.purchase(source, context.campaign());
            self.preview = Some(context.game.preview(&purchase.into()));
        }
    }

    fn render(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let campaign = context.campaign();
        let Ok(source) = campaign.source(self.source) else {
            return;
        };
        let buyers = buyers(self.source, campaign);
        let inside = popup(
            frame,
            area,
            &source.name,
            Size::new(76, cells(buyers.len() + 8)),
        );
        let [head, heading, list, foot] =
            Layout::vertical([Length(3), Length(1), Fill(1), Length(3)]).areas(inside);
        frame.render_widget(about(source, campaign), head);
        frame.render_widget(self.summary(source, foot.width), foot);

        let names = widest(buyers.iter().map(|buyer| buyer.name())).clamp(4, 20);
        let columns = Columns::after_marker(
            list,
            [
                Length(names),
                Length(4),
                Length(6),
                Length(8),
                Length(8),
                Fill(1),
            ],
        );
        let right = |name| Line::raw(name).right_aligned();
        frame.render_widget(
            columns.heading([
                "Name".into(),
                " Buy".into(),
                right("SUP"),
                right("Cost"),
                right("Purse"),
                " Load".into(),
            ]),
            heading,
        );
        let window = Window::with_cursor(Some(self.cursor), buyers.len(), list);
        let rows = buyers[window.rows()]
            .iter()
            .map(|buyer| columns.row(self.cells(buyer, source, campaign)));
        window.render_table(
            columns.marked_table(rows),
            SHARE_COLUMN,
            list,
            frame.buffer_mut(),
        );
    }

    fn outlives_commands(&self) -> bool {
        true
    }
}
