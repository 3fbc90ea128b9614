//! Who comes off the bench.

use strum::VariantArray;

use super::card::Card;
use super::club::Club;
use super::weighted_draw::WeightedDraw;
use crate::baseball::{
    Defence, FineRoll, Hand, Keyword, LineupRole, PlayerIndex, PlayerSet, Position, Situation,
    Speed,
};
use crate::league::{Player, Rating, Team};
use crate::personnel::PlayingTime;
use crate::rules::manager::ManagerModel;

#[derive(Clone, Debug)]
pub struct Bench {
    /// Against a left-hander and a right-hander.
    pinch_hitters: [WeightedDraw; 2],
    pinch_runners: WeightedDraw,
    fielders: WeightedDraw,
    /// For each of `LineupRole::lineup()`, everyone, the best suited first.
    depth: [Vec<PlayerIndex>; 9],
    /// By position, those who know it.
    listed: [PlayerSet; 9],
    /// Those of them who seldom play there.
    pub(super) seldom: [PlayerSet; 9],
    /// By batter and the pitcher's hand, those who are too much worse to hit for him.
    worse_hitters: Vec<[PlayerSet; 2]>,
    /// By [`Speed`], those who are no faster.
    no_faster: [PlayerSet; Speed::COUNT],
    /// By position and [`Defence`], those who are no better there.
    no_better: [[PlayerSet; Defence::COUNT]; 9],
}

impl Bench {
    pub(super) fn new(
        team: &Team,
        times: &[PlayingTime],
        cards: &[Card],
        model: &ManagerModel,
    ) -> Bench {
        let (most_worse, model) = (model.pinch_hit.most_worse.get(), &model.bench);
        // For each game that he spends on the bench.
        let turns = |index: PlayerIndex, player: &Player| {
            let time = &times[index.get()];
            let spare = if player.is_a_pitcher() { 0.0 } else { model.spare_turns.0 };
            (player[Rating::PinchHits] + spare)
                / (time.games_active() - time.all_starts()).max(model.fewest_games.0)
        };
        let hitters = |pitcher: Hand| {
            WeightedDraw::new(team, |index, player| {
                turns(index, player)
                    * if player.bats.against(pitcher) == pitcher {
                        model.same_hand_as_pitcher.0
                    } else {
                        1.0
                    }
            })
        };

        let depth = |role: usize| {
            let suits = |index: &PlayerIndex| {
                let player = team.player(*index);
                let games = if role == 0 { 0.0 } else { player.positions[role] };
                (
                    games,
                    f64::from(u8::from(player.plays_the_field() || player.role.is_none()))
                        + player[Rating::Starts],
                )
            };
            let mut players: Vec<_> = team.roster().map(|(index, _)| index).collect();
            players.sort_by(|a, b| {
                suits(b).0.total_cmp(&suits(a).0).then(suits(b).1.total_cmp(&suits(a).1))
            });
            players
        };
        let with_share = |at: usize, test: &dyn Fn(f64) -> bool| {
            let share = |player: &Player| {
                player.positions[at] / player.positions.iter().sum::<f64>().max(1e-9)
            };
            team.players_where(|player| test(share(player)))
        };
        let worse_than = |batter: &Card| {
            [0, 1].map(|hand| {
                men_where(cards, |card| {
                    card.expected_woba[hand] < batter.expected_woba[hand] - most_worse
                })
            })
        };
        Bench {
            worse_hitters: cards.iter().map(worse_than).collect(),
            no_faster: std::array::from_fn(|speed| {
                men_where(cards, |card| card.speed <= Speed::VARIANTS[speed])
            }),
            no_better: Position::ALL.map(|at| {
                std::array::from_fn(|held| {
                    men_where(cards, |card| card.defence(at) <= Defence::VARIANTS[held])
                })
            }),
            pinch_hitters: [hitters(Hand::Left), hitters(Hand::Right)],
            pinch_runners: WeightedDraw::new(team, |index, player| {
                turns(index, player) * model.runners.of(player.speed)
            }),
            fielders: WeightedDraw::new(team, |index, player| {
                turns(index, player) * model.fielders.of(player.defence)
            }),
            depth: std::array::from_fn(depth),
            listed: std::array::from_fn(|at| with_share(at, &|share| share > 0.0)),
            seldom: std::array::from_fn(|at| with_share(at, &|share| share < model.seldom_below.0)),
        }
    }

    /// Everyone, the best suited first.
    pub(super) fn at(&self, at: Position) -> impl Iterator<Item = PlayerIndex> {
        self.depth[at as usize].iter().copied()
    }

    /// The best man left for a position, whether or not he lists it.
    pub fn next_best(&self, role: LineupRole, unavailable: PlayerSet) -> Option<PlayerIndex> {
        let column = if let LineupRole::Field(at) = role { at as usize } else { 0 };
        self.depth[column].iter().copied().find(|&player| !unavailable.has(player))
    }
}

fn men_where(cards: &[Card], test: impl Fn(&Card) -> bool) -> PlayerSet {
    (0..).zip(cards).filter(|(_, card)| test(card)).map(|(index, _)| PlayerIndex(index)).collect()
}

impl Club {
    /// Whether someone could take over a position if this substitute came in for the man who plays it.
    fn can_cover(
        &self,
        role: LineupRole,
        substitute: PlayerIndex,
        mut unavailable: PlayerSet,
    ) -> bool {
        let LineupRole::Field(at) = role else { return true };
        unavailable.add(substitute);
        self.card(substitute).knows(at)
            || self.bench.listed[at as usize].without(unavailable) != PlayerSet::NONE
    }

    /// The best bat gets a big at-bat. Otherwise he is drawn from those who are not much worse than the batter.
    pub fn pinch_hitter(
        &self,
        situation: &Situation,
        (batter, role): (PlayerIndex, LineupRole),
        pitcher: Hand,
        unavailable: PlayerSet,
        roll: FineRoll,
    ) -> Option<PlayerIndex> {
        let (model, hitters) = (&self.model.pinch_hit, &self.bench.pinch_hitters[pitcher as usize]);
        let bat = |player| self.card(player).expected_woba[pitcher as usize];
        let worse = self.bench.worse_hitters[batter.get()][pitcher as usize];
        let can_draw_level = situation.lead + 1 + situation.state.bases().count() as i32 >= 0;
        let is_big =
            can_draw_level && model.big_at_bat.covers(situation.inning_of_nine(), situation.lead);
        self.first_who_can_cover(role, unavailable, |passed_over| match is_big {
            true => hitters
                .without(passed_over.or(worse))
                .players()
                .max_by(|&a, &b| bat(a).total_cmp(&bat(b))),
            false => hitters.draw(roll, passed_over.or(worse), |_| 1.0),
        })
    }

    /// Asks `choose` again, without each man whose coming in would leave the position unmanned.
    fn first_who_can_cover(
        &self,
        role: LineupRole,
        unavailable: PlayerSet,
        choose: impl Fn(PlayerSet) -> Option<PlayerIndex>,
    ) -> Option<PlayerIndex> {
        let mut passed_over = unavailable;
        loop {
            let player = choose(passed_over)?;
            if self.can_cover(role, player, unavailable) {
                return Some(player);
            }
            passed_over.add(player);
        }
    }

    pub fn pinch_runner(
        &self,
        role: LineupRole,
        slower: Speed,
        unavailable: PlayerSet,
        roll: FineRoll,
    ) -> Option<PlayerIndex> {
        let no_faster = self.bench.no_faster[slower as usize];
        self.first_who_can_cover(role, unavailable, |passed_over| {
            self.bench.pinch_runners.draw(roll, passed_over.or(no_faster), |_| 1.0)
        })
    }

    /// A better fielder than the one now at a position.
    pub fn better_fielder(
        &self,
        at: Position,
        holder: PlayerIndex,
        unavailable: PlayerSet,
        roll: FineRoll,
    ) -> Option<PlayerIndex> {
        let held = self.card(holder).defence(at);
        let unavailable = unavailable.or(self.bench.seldom[at as usize]);
        self.bench.fielders.draw(
            roll,
            unavailable.or(self.bench.no_better[at as usize][held as usize]),
            |_| 1.0,
        )
    }
}
