//! Who comes off the bench.

use strum::VariantArray;

use super::card::Card;
use super::weighted_draw::WeightedDraw;
use crate::baseball::{
    ByHand, ByPosition, ByRole, Defence, FineRoll, Hand, Keyword, LineupRole, PlayerIndex,
    PlayerSet, Position, Situation, Speed,
};
use crate::league::{Player, Rating, Team};
use crate::personnel::PlayingTime;
use crate::rules::manager::{ManagerModel, When};

#[derive(Clone, Debug)]
pub struct Bench {
    /// By the pitcher's hand.
    pinch_hitters: ByHand<WeightedDraw>,
    pinch_runners: WeightedDraw,
    fielders: WeightedDraw,
    /// Everyone, the best suited first.
    depth: ByRole<Vec<PlayerIndex>>,
    /// Those who know the position.
    pub(super) listed: ByRole<PlayerSet>,
    /// Those of them who seldom play there.
    pub(super) seldom: ByRole<PlayerSet>,
    /// By batter and the pitcher's hand, those who are too much worse to hit for him.
    worse_hitters: Vec<ByHand<PlayerSet>>,
    /// By player and the pitcher's hand.
    pub(super) expected_woba: Vec<ByHand<f32>>,
    big_at_bat: When,
    /// By [`Speed`], those who are no faster.
    no_faster: [PlayerSet; Speed::COUNT],
    /// By [`Defence`], those who are no better there.
    no_better: ByPosition<[PlayerSet; Defence::COUNT]>,
}

impl Bench {
    pub(super) fn new(
        team: &Team,
        times: &[PlayingTime],
        cards: &[Card],
        model: &ManagerModel,
    ) -> Bench {
        let (pinch_hit, model) = (&model.pinch_hit, &model.bench);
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

        let depth = |role: LineupRole| {
            let suits = |index: &PlayerIndex| {
                let player = team.player(*index);
                let games = if role == LineupRole::DH { 0.0 } else { player.positions[role] };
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
        let with_share = |at: LineupRole, test: &dyn Fn(f64) -> bool| {
            let share = |player: &Player| player.positions[at] / player.positions.total().max(1e-9);
            team.players_where(|player| test(share(player)))
        };
        let worse_than = |batter: &Card| {
            ByHand::new(|hand| {
                men_where(cards, |card| {
                    let needs = f32::from(card.against(hand).bats == hand)
                        * pinch_hit.better_without_the_edge.get();
                    card.expected_woba[hand] - needs
                        < batter.expected_woba[hand] - pinch_hit.most_worse.get()
                })
            })
        };
        Bench {
            worse_hitters: cards.iter().map(worse_than).collect(),
            no_faster: std::array::from_fn(|speed| {
                men_where(cards, |card| card.speed <= Speed::VARIANTS[speed])
            }),
            no_better: ByPosition::new(|at| {
                std::array::from_fn(|held| {
                    men_where(cards, |card| card.defence(at) <= Defence::VARIANTS[held])
                })
            }),
            pinch_hitters: ByHand::new(hitters),
            expected_woba: cards.iter().map(|card| card.expected_woba).collect(),
            big_at_bat: pinch_hit.big_at_bat.clone(),
            pinch_runners: WeightedDraw::new(team, |index, player| {
                turns(index, player) * model.runners.of(player.speed)
            }),
            fielders: WeightedDraw::new(team, |index, player| {
                turns(index, player) * model.fielders.of(player.defence)
            }),
            depth: ByRole::new(depth),
            listed: ByRole::new(|at| with_share(at, &|share| share > 0.0)),
            seldom: ByRole::new(|at| with_share(at, &|share| share < model.seldom_below.0)),
        }
    }

    /// Everyone, the best suited first.
    pub(super) fn at(&self, at: Position) -> impl Iterator<Item = PlayerIndex> {
        self.depth[at].iter().copied()
    }

    /// The best man left for a position, whether or not he lists it.
    pub fn next_best(&self, role: LineupRole, unavailable: PlayerSet) -> Option<PlayerIndex> {
        self.depth[role].iter().copied().find(|&player| !unavailable.has(player))
    }

    /// Whether someone could take over a position if this substitute came in for the man who plays it.
    fn can_cover(&self, role: LineupRole, substitute: PlayerIndex, unavailable: PlayerSet) -> bool {
        role.position().is_none_or(|at| {
            at == Position::Pitcher
                || self.listed[at].has(substitute)
                || self.listed[at].without(unavailable) != PlayerSet::NONE
        })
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
        let hitters = &self.pinch_hitters[pitcher];
        let bat = |player: PlayerIndex| self.expected_woba[player.get()][pitcher];
        let worse = self.worse_hitters[batter.get()][pitcher];
        let can_draw_level = situation.lead + 1 + situation.state.bases().count() as i32 >= 0;
        let is_big =
            can_draw_level && self.big_at_bat.covers(situation.inning_of_nine(), situation.lead);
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
        let no_faster = self.no_faster[slower as usize];
        self.first_who_can_cover(role, unavailable, |passed_over| {
            self.pinch_runners.draw(roll, passed_over.or(no_faster), |_| 1.0)
        })
    }

    /// A better fielder than the one now at a position.
    pub fn better_fielder(
        &self,
        at: Position,
        held: Defence,
        unavailable: PlayerSet,
        roll: FineRoll,
    ) -> Option<PlayerIndex> {
        let unavailable = unavailable.or(self.seldom[at]);
        self.fielders.draw(roll, unavailable.or(self.no_better[at][held as usize]), |_| 1.0)
    }
}

fn men_where(cards: &[Card], test: impl Fn(&Card) -> bool) -> PlayerSet {
    (0..).zip(cards).filter(|(_, card)| test(card)).map(|(index, _)| PlayerIndex(index)).collect()
}
