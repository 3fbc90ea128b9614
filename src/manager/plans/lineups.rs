//! Daily lineups: every player at the pace of his figures, with his days off against his own hand.

use super::amateurs::Attendance;
use super::batting_order::BattingOrder;
use super::club_season::ClubSeason;
use super::start_shares::{Period, by_role, periods};
use crate::baseball::{
    Bats, ByRole, BySlot, Hand, Lineup, LineupRole, ORDER_LENGTH, PlayerIndex, PlayerSet, Position,
    Purpose, StreamKey,
};
use crate::league::{Player, Rating, Team};
use crate::manager::club::Club;
use crate::personnel::assign;
use crate::rules::manager::LineupModel;

// What it costs to put a man in the lineup, in starts owed. Each outweighs all that follow it, so they
// only set the order in which a short-handed team gives things up.
const IS_PITCHING: f64 = 100_000.0;
const IS_NAMED_THERE: f64 = -50_000.0;
const IS_BENCHED: f64 = 20_000.0;
const IS_NOT_ACTIVE: f64 = 5000.0;
const IS_NO_BATTER: f64 = 1000.0;
const IS_NAMED_BY_THE_STRATEGY: f64 = -500.0;
const BATS_FOR_HIMSELF: f64 = -300.0;
const IS_NO_CATCHER: f64 = 200.0;
const SITS_IN_A_PLATOON: f64 = 150.0;
const IS_OUT_OF_POSITION: f64 = 100.0;

/// Fills the positions and the batting order, given each man's claim to each position.
pub struct LineupCard<'a> {
    team: &'a Team,
    club: &'a Club,
    order: BattingOrder<'a>,
    /// Those who bat for a living, or whom the strategy names.
    batters: PlayerSet,
    /// Those of them whose main job that is.
    designated_hitters: PlayerSet,
    /// By player, what it costs that he seldom or never plays there.
    position_costs: Vec<ByRole<f64>>,
}

impl<'a> LineupCard<'a> {
    pub fn new(team: &'a Team, club: &'a Club) -> LineupCard<'a> {
        let batters = club.hitters.or(club.everyday_players);
        let costs = |(index, player): (PlayerIndex, &Player)| {
            ByRole::new(|role| match role {
                LineupRole::DH => 0.0,
                _ if player.positions[role] > 0.0 => {
                    f64::from(club.bench.seldom[role].has(index))
                        * club.model.lineup.cost_of_a_rare_position.0
                }
                LineupRole::CATCHER => IS_NO_CATCHER,
                _ => IS_OUT_OF_POSITION,
            })
        };
        let designated_hitters = team.players_where(|player| {
            player.plays_the_field() && player.main_role() == LineupRole::DH
        });
        let position_costs = team.roster().map(costs).collect();
        LineupCard {
            team,
            club,
            order: BattingOrder::new(team, club),
            batters,
            designated_hitters,
            position_costs,
        }
    }

    /// The regulars, for a game that matters more than rest.
    pub fn best(
        &self,
        active: PlayerSet,
        pitcher: PlayerIndex,
        opponent: Hand,
        designated_hitter: bool,
    ) -> Lineup {
        let (club, model) = (self.club, &self.club.model.best_lineup);
        let claims = |index: PlayerIndex| {
            let (player, talent) = (self.team.player(index), &club.personnel.talents[index.get()]);
            let regular =
                (talent.starts / club.personnel.games_in_the_figures / model.regular_at_share.0)
                    .min(1.0);
            let bat = model.per_woba.0 * talent.batting
                + model.per_platoon_edge.0 * platoon_edge(player, opponent, &club.model.lineup);
            // Against his main position, so that a regular who moves about does not lose every place to a specialist.
            let games = player.positions.most().max(1e-9);
            player
                .positions
                .map(|count| regular.sqrt() * (bat - model.baseline.0) + regular * count / games)
        };
        let is_named = |role| club.named.iter().any(|man| man.role == Some(role));
        let designated_hitter =
            (designated_hitter || is_named(LineupRole::DH)) && !is_named(LineupRole::PITCHER);
        let chosen = match club.rules.batters.is_nine() {
            true => self.choose(active, (pitcher, opponent), designated_hitter, claims),
            false => Attendance::new(self.team, club).of_everyone().next(club, active, pitcher),
        };
        self.with_named_places(self.arrange(&chosen, pitcher, opponent))
    }

    /// The others keep their order.
    fn with_named_places(&self, usual: Lineup) -> Lineup {
        let named = |slot: usize| {
            self.club
                .named
                .iter()
                .find(|man| man.slot == Some(slot))
                .and_then(|man| usual.slot_of(man.player))
        };
        let mut others =
            usual.slots().filter(|&other| usual.slots().all(|slot| named(slot) != Some(other)));
        let from: BySlot<_> = usual
            .slots()
            .map(|slot| named(slot).or_else(|| others.next()).unwrap_or(slot))
            .collect();
        Lineup::new(
            from.map(|slot| usual.order[slot]),
            from.map(|slot| usual.roles[slot]),
            usual.pitcher(),
        )
    }

    /// Fills the positions so that the claims add up to the most, with nobody out of position needlessly.
    fn choose(
        &self,
        active: PlayerSet,
        (pitcher, opponent): (PlayerIndex, Hand),
        designated_hitter: bool,
        claims: impl Fn(PlayerIndex) -> ByRole<f64>,
    ) -> Vec<(PlayerIndex, LineupRole)> {
        let batters = active.and(self.batters);
        let mut candidates = Vec::with_capacity(self.team.players.len());
        match batters.count() <= ORDER_LENGTH {
            true => candidates.extend(self.team.roster().map(|(index, _)| index)),
            false => candidates.extend(batters.players()),
        }
        let weights = |&index: &PlayerIndex| {
            let (claims, costs) =
                (claims(index), self.costs(index, active, pitcher, designated_hitter));
            let in_a_platoon = match self
                .club
                .platoons
                .iter()
                .find(|pair| pair.0.contains(&index))
                .map(|pair| pair[opponent])
            {
                Some(starter) if starter != index && active.has(starter) => SITS_IN_A_PLATOON,
                Some(_) => -SITS_IN_A_PLATOON,
                None => 0.0,
            };
            let named = in_a_platoon
                + IS_NAMED_BY_THE_STRATEGY * f64::from(self.club.everyday_players.has(index));
            let there =
                self.club.named.iter().find(|man| man.player == index).and_then(|man| man.role);
            let named = |role| named + IS_NAMED_THERE * f64::from(there == Some(role));
            LineupRole::DH_LAST
                .map(|role| ((claims[role] - costs[role] - named(role)) * 256.0) as i64)
        };
        let roles = &LineupRole::DH_LAST
            [..Position::BEHIND_THE_PITCHER.len() + usize::from(designated_hitter)];
        let chosen = assign(&candidates.iter().map(weights).collect::<Vec<_>>(), roles.len());
        roles.iter().zip(chosen).map(|(&role, man)| (candidates[man], role)).collect()
    }

    /// Of putting a man at each position.
    fn costs(
        &self,
        index: PlayerIndex,
        active: PlayerSet,
        pitcher: PlayerIndex,
        designated_hitter: bool,
    ) -> ByRole<f64> {
        let player = self.team.player(index);
        let unfit = match () {
            _ if player.benched => Some(IS_BENCHED),
            _ if !active.has(index) => Some(IS_NOT_ACTIVE),
            _ if !self.batters.has(index) => Some(IS_NO_BATTER),
            _ => None,
        };
        if index != pitcher {
            let mut costs = self.position_costs[index.get()];
            if !designated_hitter && self.designated_hitters.has(index) {
                Position::FOR_A_DESIGNATED_HITTER.into_iter().for_each(|at| costs[at] = 0.0);
            }
            return unfit.map_or(costs, |cost| ByRole::new(|_| cost));
        }
        let (mut costs, is_two_way) =
            (ByRole::new(|_| IS_PITCHING), self.club.bullpen.two_way_players.has(index));
        if self.club.rules.pitcher_as_designated_hitter
            && (player.positions[LineupRole::DH] > 0.0 || is_two_way)
        {
            costs[LineupRole::DH] =
                unfit.unwrap_or(BATS_FOR_HIMSELF * f64::from(is_two_way && !player.is_a_pitcher()));
        }
        costs
    }

    fn arrange(
        &self,
        chosen: &[(PlayerIndex, LineupRole)],
        pitcher: PlayerIndex,
        opponent: Hand,
    ) -> Lineup {
        let mut rest: Vec<_> = chosen.iter().map(|&(player, _)| player).collect();
        self.order.arrange(&mut rest);
        let pitcher_bats = chosen.len() < ORDER_LENGTH && self.club.rules.batters.is_nine();
        let mut order: BySlot<_> =
            std::iter::repeat_n(None, chosen.len() + usize::from(pitcher_bats)).collect();
        for (slot, named) in self.club.fixed_order.iter().enumerate().take(order.len()) {
            order[slot] = match named {
                Some(named) => {
                    rest.iter().position(|player| player == named).map(|place| rest.remove(place))
                }
                None => pitcher_bats.then_some(pitcher),
            };
        }
        let mut rest = rest.into_iter();
        let mut order = order.map(|named| named.or_else(|| rest.next()));
        let ranked = &self.club.ranked_orders[opponent];
        if !ranked.is_empty() {
            // With no DH, the place that is left over is the pitcher's.
            order.sort_by_key(|batter| {
                ranked.iter().position(|listed| listed == batter).unwrap_or(usize::MAX)
            });
        }
        let role = |batter| {
            chosen.iter().find(|(player, _)| Some(*player) == batter).map(|&(_, role)| role)
        };
        Lineup::new(
            order.map(|batter| batter.unwrap_or(pitcher)),
            order.map(|batter| role(batter).unwrap_or(LineupRole::PITCHER)),
            pitcher,
        )
    }
}

/// These nine in this order, each where he fits best. With no DH one of them pitches, and otherwise `pitcher` does.
pub fn lineup_of(
    team: &Team,
    batters: BySlot<PlayerIndex>,
    pitcher: PlayerIndex,
    designated_hitter: bool,
) -> Lineup {
    let weight = |role: LineupRole, slot: usize| {
        let player = team.player(batters[slot]);
        let claim = match role {
            LineupRole::DH if !designated_hitter && player.role.is_none() => -IS_NO_BATTER,
            LineupRole::DH if !designated_hitter => player[Rating::PitchingStarts] / 256.0,
            _ if role == LineupRole::DH || player.positions[role] > 0.0 => {
                player.positions[role] / player.positions.most().max(1e-9)
            }
            LineupRole::CATCHER => -IS_NO_CATCHER,
            _ => -IS_OUT_OF_POSITION,
        };
        (claim * 256.0) as i64
    };
    let weights =
        ByRole::<[_; ORDER_LENGTH]>::new(|role| std::array::from_fn(|slot| weight(role, slot)));
    let role = |chosen: usize| match LineupRole::WITH_A_DH[chosen] {
        LineupRole::DH if !designated_hitter => LineupRole::PITCHER,
        role => role,
    };
    Lineup::new(batters, assign(&weights.0, batters.len()).map(role).into(), pitcher)
}

/// Makes one team's lineups in turn, remembering who is owed a start and where.
pub struct LineupMaker<'a> {
    card: LineupCard<'a>,
    active: &'a [PlayerSet],
    periods: Vec<Period>,
    /// For each game.
    period_of: Vec<usize>,
    /// By player.
    owed: Vec<ByRole<f64>>,
    /// In place of those, where an order is not of nine.
    attendance: Option<Attendance>,
}

impl<'a> LineupMaker<'a> {
    /// `active` has each game's roster.
    pub fn for_a_season(
        season: &ClubSeason<'a>,
        active: &'a [PlayerSet],
        stream_key: StreamKey,
    ) -> LineupMaker<'a> {
        let card = LineupCard::new(season.team, season.club);
        let (periods, period_of) =
            periods(season, active.iter().map(|active| active.and(card.batters)));
        // This varies who rests when.
        let owed = |(player, time): (u64, &crate::personnel::PlayingTime)| {
            let luck = f64::from(stream_key.at(Purpose::Plan, player).dice().roll().unit()) - 0.5;
            time.starts.map(|starts| luck * starts / time.all_starts().max(1e-9))
        };
        let owed = (0..).zip(&season.club.personnel.playing_time).map(owed).collect();
        let attendance = (!season.club.rules.batters.is_nine())
            .then(|| Attendance::new(season.team, season.club));
        LineupMaker { card, active, periods, period_of, owed, attendance }
    }

    pub fn next(&mut self, game: usize, pitcher: PlayerIndex, opponent: Hand) -> Lineup {
        if let Some(attendance) = &mut self.attendance {
            return self.card.arrange(
                &attendance.next(self.card.club, self.active[game], pitcher),
                pitcher,
                opponent,
            );
        }
        let (period, model) = (&self.periods[self.period_of[game]], &self.card.club.model.lineup);
        let most = model.most_starts_owed.0;
        for (player, rates) in &period.start_rates {
            let (owed, rates) = (&mut self.owed[player.get()], by_role(rates));
            *owed = ByRole::new(|role| (owed[role] + f64::from(rates[role])).clamp(-most, most));
        }
        let claims = |player: PlayerIndex| {
            let (owed, edge) = (
                self.owed[player.get()],
                platoon_edge(self.card.team.player(player), opponent, model),
            );
            let total = owed.total() + model.weight_of_platoon.0 * edge;
            owed.map(|owed| total + model.weight_of_position.0 * owed)
        };
        let chosen = self.card.choose(
            self.active[game],
            (pitcher, opponent),
            period.designated_hitter,
            claims,
        );
        chosen.iter().for_each(|&(player, role)| self.owed[player.get()][role] -= 1.0);
        self.card.arrange(&chosen, pitcher, opponent)
    }
}

/// From -1 to 1.
fn platoon_edge(player: &Player, pitcher: Hand, model: &LineupModel) -> f64 {
    let size =
        if pitcher == Hand::Left { model.edge_against_left } else { model.edge_against_right };
    match player.bats {
        Bats::Switch => 0.0,
        bats if bats.against(pitcher) == pitcher => -size.0,
        _ => size.0,
    }
}
