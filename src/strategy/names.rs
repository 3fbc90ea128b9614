//! Finds the men whom a strategy names, and says which of its keys a team gives nothing to do.

use toml::Spanned;

use super::{CloserUse, Strategy};
use crate::baseball::{ByHand, PlayerIndex, Position};
use crate::input::{Error, Fault, Result};
use crate::league::{League, Player, Role, Team, TeamIndex};

impl Strategy {
    /// Keys that this team gives nothing to do, each with why.
    pub fn idle_keys(&self, league: &League, index: TeamIndex) -> Vec<String> {
        let (orders, team) = (&self.orders, league.team(index));
        let has_a_closer = team.has_a_depth_chart()
            || !orders.acquire.is_empty()
            || !orders.edit.is_empty()
            || !self.moves.is_empty()
            || team.players.iter().any(|man| man.role == Some(Role::Closer) && !man.benched);
        let lists = [&orders.batting_order, &orders.order_vs_left, &orders.order_vs_right];
        let names_the_pitcher =
            lists.into_iter().flatten().any(|name| name.get_ref().eq_ignore_ascii_case("pitcher"));
        let unlike = |pair: ByHand<PlayerIndex>| {
            let [second, first] = pair.0.map(|man| team.player(man));
            let is_an_outfielder =
                |man: &Player| Position::OUTFIELD.iter().any(|&at| man.positions[at] > 0.0);
            let share =
                first.positions.pairs().any(|(at, games)| games * second.positions[at] > 0.0)
                    || (is_an_outfielder(first) && is_an_outfielder(second));
            (!share).then(|| {
                format!(
                    "{} and {} share no position, so others move when one of them sits",
                    first.name, second.name
                )
            })
        };
        let idle = [
            (
                "`closer`",
                orders.closer.is_some_and(|closer| closer.0 != CloserUse::Save) && !has_a_closer,
                "nobody on the team has that `role`",
            ),
            (
                "`pitcher` in an order",
                names_the_pitcher && !league.pitchers_bat(),
                "every park has a DH",
            ),
        ];
        idle.into_iter()
            .filter(|key| key.1)
            .map(|(key, _, why)| format!("{key} does nothing in {}, since {why}", self.name))
            .chain(self.platoons(team).into_iter().flatten().filter_map(unlike))
            .collect()
    }

    /// Points a fault about a player at his name in the file.
    pub fn point_at(&self, name: &Spanned<String>, fault: Fault) -> Fault {
        fault.placed_like(self.line.clone().unwrap_or_else(|| self.source.fault(name.span(), "")))
    }

    /// For each pair, the man who starts against each hand.
    pub fn platoons(&self, team: &Team) -> Result<Vec<ByHand<PlayerIndex>>, Fault> {
        let mut taken = Vec::new();
        let mut man = |name: &str| {
            let index = team.find_player(name.trim())?;
            let player = team.player(index);
            let cause = match () {
                _ if taken.contains(&index) => "is in `platoon` twice",
                _ if player.benched => "is benched or traded away",
                _ if !player.plays_the_field() && player.role.is_some() => "is a pitcher",
                _ if !self.orders.rest_days
                    && self.orders.batting_order.iter().any(|name| {
                        team.find_player(name.get_ref()).is_ok_and(|named| named == index)
                    }) =>
                {
                    "starts every day, by `batting_order`"
                }
                _ => "",
            };
            taken.push(index);
            if cause.is_empty() {
                Ok(index)
            } else {
                Err(Fault::new(format!("{} {cause}", player.name)))
            }
        };
        let mut pair = |text: &str| match text.split('/').collect::<Vec<_>>()[..] {
            [first, second] => man(first).and_then(|first| Ok(ByHand([man(second)?, first]))),
            _ => Err(Fault::new(format!("`{text}` is not a pair"))
                .help("write the man who starts against right-handers first: Frelick/Perkins")),
        };
        self.orders
            .platoon
            .iter()
            .map(|text| pair(text.get_ref()).map_err(|fault| self.point_at(text, fault)))
            .collect()
    }

    /// One of its lists of batters. `None` is the day's pitcher.
    pub fn batters(
        &self,
        names: &[Spanned<String>],
        team: &Team,
    ) -> Result<Vec<Option<PlayerIndex>>> {
        let (mut faults, mut order) = (Error::default(), Vec::new());
        for name in names {
            if name.get_ref().eq_ignore_ascii_case("pitcher") && !order.contains(&None) {
                order.push(None);
                continue;
            }
            let found = team.find_player(name.get_ref()).and_then(|player| match player {
                _ if order.contains(&Some(player)) => {
                    Err(Fault::new(format!("{} is in the order twice", team.player(player).name)))
                }
                _ if team.player(player).benched => Err(Fault::new(format!(
                    "{} is benched or traded away",
                    team.player(player).name
                ))),
                _ => Ok(Some(player)),
            });
            order.extend(faults.keep(found.map_err(|fault| self.point_at(name, fault))));
        }
        faults.or(order)
    }
}
