//! Daily lineups: every player at the pace of his figures, with his days off against his own hand.

use pathfinding::prelude::{Matrix, kuhn_munkres};

use super::{Club, Fitness, Start};
use crate::baseball::{Bats, Component, Hand, Lineup, PlayerIndex, PlayerSet, Position, Post};
use crate::dice::Stream;
use crate::league::{Player, Rating, Team};

/// A team's intentions for one game, made before the season.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GamePlan {
    pub lineup: Lineup,
    pub short_rest: u8,
    pub pitchers_slot: Option<u8>,
    pub starters: PlayerSet,
    /// Those who may not come in: with another team, or starting pitchers near their turn.
    pub reserved: PlayerSet,
}

impl GamePlan {
    pub fn new(lineup: Lineup, short_rest: u8, reserved: PlayerSet) -> GamePlan {
        let pitchers_slot = lineup.slot_at(Post::Field(Position::Pitcher)).map(|slot| slot as u8);
        GamePlan { lineup, short_rest, pitchers_slot, starters: lineup.players(), reserved }
    }

    /// The plan with the injured replaced. A man for whom there is no replacement plays hurt.
    pub fn without(&self, hurt: PlayerSet, club: &Club, fitness: &Fitness, day: u16) -> GamePlan {
        let (mut lineup, mut taken) = (self.lineup, self.starters.or(self.reserved).or(hurt));
        let mut short_rest = self.short_rest;
        if hurt.has(lineup.pitcher())
            && let Some(pitcher) = club.bullpen.spot_starter(taken, fitness, day)
        {
            taken.add(pitcher);
            lineup = Lineup::new(lineup.order, lineup.posts, pitcher);
            if let Some(slot) = lineup.slot_at(Post::Field(Position::Pitcher)) {
                lineup.put(slot, pitcher, Post::Field(Position::Pitcher));
            }
            short_rest = 0;
        }
        for slot in 0..9 {
            let post = lineup.posts[slot];
            if hurt.has(lineup.order[slot])
                && post != Post::Field(Position::Pitcher)
                && let Some(player) = club.bench.next_best(post, taken)
            {
                taken.add(player);
                lineup.put(slot, player, post);
            }
        }
        GamePlan::new(lineup, short_rest, self.reserved)
    }
}

/// Makes one team's lineups in turn, remembering who is owed a start and where.
pub struct LineupMaker<'a> {
    team: &'a Team,
    club: &'a Club,
    /// By player and by `Post::lineup()`: starts for each game while he is with the team.
    wanted: Vec<[f64; 9]>,
    owed: Vec<[f64; 9]>,
    /// `wanted`, balanced for those now here, without the DH and with him.
    paces: [Vec<[f64; 9]>; 2],
    away: Option<PlayerSet>,
}

impl<'a> LineupMaker<'a> {
    pub fn new(
        team: &'a Team,
        club: &'a Club,
        presence: &[f64],
        season_games: f64,
    ) -> LineupMaker<'a> {
        let wanted = |(index, player): (PlayerIndex, &Player)| {
            let pace = player[Rating::Starts] / (season_games * presence[index.get()]);
            let total: f64 = player.positions.iter().sum();
            // A trace everywhere, so that a post that nobody lists is still shared out.
            player
                .positions
                .map(|share| pace * (if total > 0.0 { share / total } else { 0.1 } + 1e-4))
        };
        let wanted: Vec<_> = team.roster().map(wanted).collect();
        LineupMaker {
            team,
            club,
            owed: vec![[0.0; 9]; wanted.len()],
            paces: [Vec::new(), Vec::new()],
            wanted,
            away: None,
        }
    }

    /// Varies who rests when.
    pub fn stagger(&mut self, stream: &mut Stream) {
        for (owed, wanted) in self.owed.iter_mut().zip(&self.wanted) {
            let (luck, total) =
                (f64::from(stream.unit()) - 0.5, wanted.iter().sum::<f64>().max(1e-9));
            *owed = wanted.map(|pace| luck * pace / total);
        }
    }

    /// The next regular-season lineup. `away` are those not with the team.
    pub fn next(
        &mut self,
        start: Start,
        opponent: Hand,
        designated_hitter: bool,
        away: PlayerSet,
    ) -> Lineup {
        if self.away.replace(away) != Some(away) {
            self.paces =
                [false, true].map(|designated_hitter| self.balanced(away, designated_hitter));
        }
        for (owed, paces) in self.owed.iter_mut().zip(&self.paces[usize::from(designated_hitter)]) {
            owed.iter_mut()
                .zip(paces)
                .for_each(|(owed, pace)| *owed = (*owed + pace).clamp(-12.0, 12.0));
        }
        let claims = |player: usize| {
            let total: f64 = self.owed[player].iter().sum();
            self.owed[player].map(|owed| {
                total + 0.3 * owed + 0.9 * platoon_edge(&self.team.players[player], opponent)
            })
        };
        let chosen = self.choose(start.pitcher, designated_hitter, away, claims);
        chosen.iter().for_each(|&(player, post)| self.owed[player.get()][post] -= 1.0);
        self.arrange(&chosen, start.pitcher)
    }

    /// The regulars, for a game that matters more than rest.
    pub fn best(
        &self,
        pitcher: PlayerIndex,
        opponent: Hand,
        designated_hitter: bool,
        away: PlayerSet,
    ) -> Lineup {
        let claims = |index: usize| {
            let (player, wanted) = (&self.team.players[index], self.wanted[index]);
            let regular =
                wanted.iter().sum::<f64>().min(1.0) * (player[Rating::Starts] / 30.0).min(1.0);
            let bat = 10.0 * player.batting.woba() + 0.12 * platoon_edge(player, opponent);
            wanted.map(|pace| regular.sqrt() * (bat - 1.5) + pace.min(regular))
        };
        self.arrange(&self.choose(pitcher, designated_hitter, away, claims), pitcher)
    }

    /// Scales the paces until each post has one starter a game, and nobody has more than one start.
    fn balanced(&self, away: PlayerSet, designated_hitter: bool) -> Vec<[f64; 9]> {
        let mut paces = self.wanted.clone();
        away.players().for_each(|player| paces[player.get()] = [0.0; 9]);
        for _ in 0..12 {
            for post in 0..9 {
                let total: f64 = paces.iter().map(|pace| pace[post]).sum();
                let scale =
                    if total > 0.0 && (post > 0 || designated_hitter) { 1.0 / total } else { 0.0 };
                paces.iter_mut().for_each(|pace| pace[post] *= scale);
            }
            for pace in &mut paces {
                let total = pace.iter().sum::<f64>().max(1.0);
                *pace = pace.map(|share| share / total);
            }
        }
        paces
    }

    /// Fills the posts so that the claims add up to the most, with nobody out of position needlessly.
    fn choose(
        &self,
        pitcher: PlayerIndex,
        designated_hitter: bool,
        away: PlayerSet,
        claims: impl Fn(usize) -> [f64; 9],
    ) -> Vec<(PlayerIndex, usize)> {
        let named = |index| {
            self.club.fixed_order.contains(&Some(index)) && !self.club.strategy.orders.rest_days
        };
        let is_batter = |index, player: &Player| {
            !away.has(index) && (player.plays_the_field() || player.role.is_none() || named(index))
        };
        let mut candidates: Vec<_> =
            self.team.roster().filter(|&(index, player)| is_batter(index, player)).collect();
        if candidates.len() < 10 {
            candidates = self.team.roster().collect();
        }
        let first_post = usize::from(!designated_hitter);
        let mut weights = Matrix::new(9 - first_post, candidates.len(), 0_i32);
        for (column, &(index, player)) in candidates.iter().enumerate() {
            let claims = claims(index.get());
            for post in first_post..9 {
                let two_way = post == 0 && player.positions[0] > 0.0;
                let cost = match post {
                    _ if index == pitcher && !two_way => 100_000.0,
                    _ if player.benched => 20_000.0,
                    _ if away.has(index) => 5000.0,
                    _ if !is_batter(index, player) => 1000.0,
                    0 => 0.0,
                    _ if player.positions[post] > 0.0 => 0.0,
                    1 => 200.0,
                    _ => 100.0,
                };
                let bonus = if named(index) { 500.0 } else { 0.0 };
                weights[(post - first_post, column)] =
                    ((claims[post] - cost + bonus) * 256.0) as i32;
            }
        }
        kuhn_munkres(&weights)
            .1
            .into_iter()
            .zip(first_post..)
            .map(|(column, post)| (candidates[column].0, post))
            .collect()
    }

    fn arrange(&self, chosen: &[(PlayerIndex, usize)], pitcher: PlayerIndex) -> Lineup {
        let mut rest: Vec<_> = chosen.iter().map(|&(player, _)| player).collect();
        batting_order(self.team, &mut rest);
        let mut order = [None; 9];
        for (slot, named) in self.club.fixed_order.iter().enumerate() {
            order[slot] = match named {
                Some(named) => {
                    rest.iter().position(|player| player == named).map(|place| rest.remove(place))
                }
                None => (chosen.len() < 9).then_some(pitcher),
            };
        }
        let mut rest = rest.into_iter();
        let order = order.map(|named| named.or_else(|| rest.next()));
        let post = |batter| {
            chosen
                .iter()
                .find(|(player, _)| Some(*player) == batter)
                .map(|&(_, post)| Post::lineup()[post])
        };
        Lineup::new(
            order.map(|batter| batter.unwrap_or(pitcher)),
            order.map(|batter| post(batter).unwrap_or(Post::Field(Position::Pitcher))),
            pitcher,
        )
    }
}

/// From -1 to 1. Left-handers start seldom, so facing one counts for more.
fn platoon_edge(player: &Player, pitcher: Hand) -> f64 {
    match (player.bats, pitcher) {
        (Bats::Switch, _) => 0.0,
        (Bats::Left, Hand::Left) => -1.0,
        (Bats::Right, Hand::Left) => 1.0,
        (Bats::Left, Hand::Right) => 0.4,
        (Bats::Right, Hand::Right) => -0.4,
    }
}

/// The traditional order: a quick man who gets on base leads off, and the best bat third, fourth and second.
fn batting_order(team: &Team, batters: &mut [PlayerIndex]) {
    batters.sort_by(|&a, &b| {
        team.player(b).batting.woba().total_cmp(&team.player(a).batting.woba()).then(a.cmp(&b))
    });
    let table_setter = |place: usize| {
        let player = team.player(batters[place]);
        player.batting.on_base() + 0.015 * f64::from(player.speed as u8)
            - 1.5 * player.batting[Component::HomeRun]
    };
    let leadoff = (1..6).max_by(|&a, &b| table_setter(a).total_cmp(&table_setter(b))).unwrap_or(0);
    batters[..=leadoff].rotate_right(1);
    batters[1..4].rotate_right(1);
}
