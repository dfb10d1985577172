//! The shop: a source's stock and price, each buyer's share, the cost and the load that results.

use std::collections::BTreeMap;

use ratatui::{
    layout::Rect,
    text::{Line as Row, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{Builder, CLOSE, Context, Form, Overlay, Reply, SIDEWAYS};
use crate::{
    campaign::{Campaign, Character, CharacterId, Source, SourceId, view::LoadView},
    command::Preview,
    input::words::{CommandLine, quote},
    pages::supply,
    refusal::Result,
    rules::{Quantity, encumbrance::Encumbrance},
    tui::{
        Canvas,
        keys::{Action, Mode, Motion, Stroke},
        theme,
        widgets::{cell, footer::Hint, list, marker, popup, put_all, take_bottom, wrapped},
    },
    wording::join,
};

pub struct Shop {
    source: SourceId,
    shares: BTreeMap<CharacterId, u8>,
    cursor: usize,
    /// The entry that the shares were chosen after. A later one, such as the purchase, clears them.
    at: u64,
    /// The campaign after the purchase, or why it would be refused.
    after: Option<Result<Campaign>>,
}

fn buyers(campaign: &Campaign) -> Vec<&Character> {
    campaign
        .roster()
        .filter(|it| it.is_active() && it.max_sup() > 0)
        .collect()
}

impl Shop {
    pub fn new(source: SourceId) -> Self {
        Self {
            source,
            shares: BTreeMap::new(),
            cursor: 0,
            at: 0,
            after: None,
        }
    }

    fn catch_up(&mut self, cx: &Context) {
        if std::mem::replace(&mut self.at, cx.board.at) != cx.board.at {
            (self.shares, self.after) = Default::default();
        }
    }

    fn line(&self, source: &Source, campaign: &Campaign) -> String {
        let shares = self
            .shares
            .iter()
            .filter(|(_, sup)| **sup > 0)
            .map(|(id, sup)| format!("{}={sup}", quote(campaign.name(*id))));
        format!("buy {} {}", quote(&source.name), join(shares, " "))
    }

    fn total(&self) -> u64 {
        self.shares.values().map(|sup| u64::from(*sup)).sum()
    }

    fn row(
        &self,
        it: &Character,
        current: bool,
        names: usize,
        source: &Source,
        campaign: &Campaign,
    ) -> Row<'static> {
        let share = self.shares.get(&it.id).copied().unwrap_or(0);
        let after = self
            .after
            .as_ref()
            .and_then(|after| after.as_ref().ok())
            .unwrap_or(campaign);
        let load =
            after
                .situation(it.id)
                .map(|(it, situation)| match situation.load.encumbrance() {
                    Encumbrance::Free => Span::raw(LoadView::of(it, &situation).to_string()),
                    tier => Span::styled(
                        format!("{} {tier}", LoadView::of(it, &situation).to_string()),
                        theme::WARNING,
                    ),
                });
        let (sup, cost) = (
            format!("{}/{}", it.vitals.sup.saturating_add(share), it.max_sup()),
            source.price.times(share.into()).to_string(),
        );
        let purse = it
            .vitals
            .purse
            .map(|purse| purse.to_string())
            .unwrap_or_default();
        Row::from(vec![
            marker(current),
            Span::raw(cell(it.name(), names) + " "),
            Span::styled(
                format!(" {share:>2} "),
                if current {
                    theme::CURSOR
                } else {
                    theme::STRONG
                },
            ),
            Span::raw(format!(
                " {sup:>6} {:>8} {purse:>8}  ",
                if share > 0 && source.price_die.is_some() {
                    &cost
                } else {
                    ""
                }
            )),
            load.unwrap_or_default(),
        ])
    }
}

impl Overlay for Shop {
    fn mode(&self) -> Mode {
        Mode::Shop
    }

    fn hints(&self) -> &[Hint] {
        &[(&[Action::Accept], "buy"), (SIDEWAYS, "share"), CLOSE]
    }

    fn press(&mut self, action: Action, stroke: &Stroke, cx: &Context) -> Result<Reply> {
        self.catch_up(cx);
        let (campaign, buyers) = (cx.campaign(), buyers(cx.campaign()));
        let Ok(source) = campaign.source(self.source) else {
            return Ok(Reply::Close);
        };
        let buyer = buyers.get(self.cursor).map(|it| it.id);
        match (action, buyer, stroke.digit()) {
            (Action::Accept, ..) if self.total() == 0 => return Ok(Reply::Close),
            (Action::Accept, ..) => return Ok(Reply::Run(self.line(source, campaign))),
            (Action::Run(line), ..) => return Ok(Reply::Run(line.into())),
            (Action::Form(template), ..) => {
                return Form::new(&template.replace("{source}", &quote(&source.name)), cx)
                    .map(Reply::open);
            }
            (Action::Build(_), ..) => return Ok(Reply::open(Builder::haggle(&source.name, cx))),
            (Action::Tab(way), ..) => {
                let at = campaign
                    .sources
                    .iter()
                    .position(|it| it.id == self.source)
                    .unwrap_or(0);
                *self = Self::new(campaign.sources[way.round(at, campaign.sources.len())].id);
            }
            (Action::Fill, Some(id), _) => {
                self.shares = campaign
                    .fill_everyone(
                        source,
                        &campaign.pick_several(&campaign.group_of(id)?.name)?,
                    )
                    .into_iter()
                    .collect()
            }
            (Action::Step(way) | Action::Move(Motion::Column(way)), Some(id), _) => {
                let share = self.shares.entry(id).or_default();
                *share = share.saturating_add_signed(way.sign()).min(99);
            }
            (Action::Move(motion), ..) => {
                self.cursor = motion.along(self.cursor, buyers.len());
                return Ok(Reply::Stay);
            }
            (_, Some(id), Some(digit)) => drop(self.shares.insert(id, digit)),
            _ => {}
        }
        self.after = None;
        Ok(Reply::Stay)
    }

    fn fit(&mut self, _: Rect, cx: &Context) {
        self.catch_up(cx);
        if let Some(source) = cx
            .campaign()
            .source(self.source)
            .ok()
            .filter(|_| self.after.is_none() && self.total() > 0)
        {
            let after = |preview| {
                if let Preview::Certain(state, _) = preview {
                    *state
                } else {
                    cx.campaign().clone()
                }
            };
            self.after = Some(
                cx.game
                    .preview(&CommandLine::new(&self.line(source, cx.campaign())))
                    .map(after),
            );
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let (campaign, buyers) = (cx.campaign(), buyers(cx.campaign()));
        let Ok(source) = campaign.source(self.source) else {
            return;
        };
        let mut inside = popup(canvas, area, &source.name, (76, buyers.len() + 8));
        let refresh = supply::refresh(source, campaign);
        let haggle = (source.price_die.is_some() && !source.haggled && !source.bought)
            .then(|| "the Haggle is open".into());
        let about = join(
            [source.dice()]
                .into_iter()
                .chain(refresh)
                .chain(haggle)
                .chain(supply::remarks(source)),
            " · ",
        );
        let names = buyers
            .iter()
            .map(|it| it.name().width())
            .max()
            .unwrap_or(0)
            .clamp(4, 20);
        let columns = format!(
            "  {}  Buy    SUP     Cost    Purse  Load",
            cell("Name", names)
        );
        let foot = take_bottom(&mut inside, 3);
        let inside = put_all(
            canvas,
            inside,
            &[
                Row::styled(source.offer(), theme::HEADING),
                Row::styled(about, theme::QUIET),
                Row::default(),
                Row::styled(columns, theme::QUIET),
            ],
        );
        list(canvas, inside, buyers.len(), self.cursor, |at| {
            self.row(buyers[at], at == self.cursor, names, source, campaign)
        });
        let left = u64::from(source.available).saturating_sub(self.total());
        let cost = source.price_die.map_or("for free".into(), |_| {
            format!("for {}", source.price.times(self.total()))
        });
        let total = Row::styled(
            format!("Total: {} SUP {cost}, leaving {left}", self.total()),
            theme::STRONG,
        );
        let fault = self
            .after
            .iter()
            .filter_map(|after| after.as_ref().err())
            .flat_map(|refusal| {
                wrapped(&format!("✗ {}", refusal.cause), theme::WARNING, foot.width)
            });
        put_all(
            canvas,
            foot,
            &[total].into_iter().chain(fault).collect::<Vec<_>>(),
        );
    }

    fn outlives_commands(&self) -> bool {
        true
    }
}
