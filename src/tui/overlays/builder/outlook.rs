//! The lines under the pool builder: how each pool adds up, and its chances.

use ratatui::text::Line;

use super::Builder;
use crate::{
    campaign::derived::pool::BuiltPool,
    pages::{odds::Odds, page::hang},
    refusal::Result,
    rules::{contest, test::Pool},
    tui::{theme, widgets::wrapped},
    wording::percent,
};

impl Builder {
    pub(super) fn outlook(&self, odds: &Result<Odds>, width: u16) -> Vec<Line<'static>> {
        match odds {
            Err(refusal) => wrapped(&refusal.to_string(), theme::BAD, width),
            Ok(Odds::Contest(built, _)) => (0..2)
                .flat_map(|side| self.contest_outlook(side, built, width))
                .collect(),
            Ok(odds) => [
                wrapped(&odds.title(), theme::PLAIN, width),
                wrapped(&odds.summary(), theme::HEADING, width),
            ]
            .concat(),
        }
    }

    /// For the side in hand, it also says what one more die would buy.
    fn contest_outlook(
        &self,
        side: usize,
        [acting, opposing]: &[BuiltPool; 2],
        width: u16,
    ) -> Vec<Line<'static>> {
        let own = if self.acts(side) { acting } else { opposing };
        let wins_with = |dice| {
            let pool = Pool { dice, ..own.pool };
            percent(if self.acts(side) {
                contest::odds(pool, opposing.pool).acting
            } else {
                contest::odds(acting.pool, pool).opposing
            })
        };
        let mut chances = format!("{} wins {}", self.role(side), wins_with(own.pool.dice));
        if side == self.active {
            chances += &format!(", {} with one more die", wins_with(own.pool.dice + 1));
        }
        chances += &format!("; Mishap {}", percent(own.pool.odds().mishap));

        let mut lines = vec![Line::styled(chances, theme::HEADING)];
        lines.extend(hang("  ", &own.how(), width.into()).map(Line::raw));
        lines
    }
}
