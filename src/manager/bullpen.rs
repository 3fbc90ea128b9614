//! Which reliever to call.

use std::hint::select_unpredictable;

use super::card::Card;
use super::fitness::Fitness;
use super::weighted_draw::WeightedDraw;
use crate::baseball::{FineRoll, Hand, Keyword, PlayerIndex, PlayerSet, Situation};
use crate::league::{GameRules, Player, Rating, Role, Team};
use crate::personnel::earlier_saves;
use crate::personnel::{Personnel, Spot, relief_weights};
use crate::rules::Era;
use crate::rules::manager::{BullpenModel, ManagerModel};
use crate::strategy::{CloserUse, Level, Strategy, Tactic};

/// The table of spots covers leads up to this, each way.
const WIDEST_LEAD: i32 = 16;

#[derive(Clone, Debug)]
pub struct Bullpen {
    weighted_draws: [WeightedDraw; Spot::COUNT],
    /// Everyone, in the order to turn to when the draw finds nobody: relievers, starters, then the rest.
    pub(super) depth: Vec<PlayerIndex>,
    /// Those who can pitch, the likeliest spot starter first.
    pub(super) starters: Vec<PlayerIndex>,
    /// The chance of going to the closer for a save, whoever is pitching: high when he works one inning.
    closer_habit: f32,
    /// Position players, who pitch only in a rout.
    pub last_resorts: PlayerSet,
    /// Those who may come in from the field, and bat when they start.
    pub two_way_players: PlayerSet,
    /// By player: his throwing hand, plus 2 for a closer who works short outings and so is kept for the last innings.
    kinds: [u8; 128],
    /// Those who come in when the draw finds nobody, before anyone is desperate.
    pub relievers: PlayerSet,
    /// Whether it has enough of them to do without the starters.
    pub(super) is_deep: bool,
    /// They may be asked for a save when they are a day short of their rest, at this chance.
    closers: PlayerSet,
    closes_a_day_early: f32,
    /// The first inning in which a save is itself a reason for a change.
    closing_from: i32,
    /// By inning up to the tenth, and by lead.
    spots: [[Spot; 2 * WIDEST_LEAD as usize + 1]; 11],
    model: BullpenModel,
    rules: GameRules,
}

impl Bullpen {
    pub(super) fn new(
        team: &Team,
        personnel: &Personnel,
        strategy: &Strategy,
        rules: &GameRules,
        model: &ManagerModel,
        era: Era,
    ) -> Bullpen {
        let (weights, model) = (relief_weights(team, personnel, model), &model.bullpen);
        let weighted_draw =
            |spot: usize| WeightedDraw::new(team, |index, _| weights[index.get()][spot]);
        let ranked = |key: &dyn Fn(&Player) -> f64| {
            let mut players: Vec<_> = team.roster().map(|(index, _)| index).collect();
            players.sort_by(|&a, &b| key(team.player(b)).total_cmp(&key(team.player(a))));
            players
        };
        let mut starters = ranked(&|player| {
            player[Rating::PitchingStarts].min(model.spot_starter_most_starts.0)
                + player[Rating::ReliefLength] / model.spot_starter_batters_a_start.0
        });
        starters.retain(|&index| team.player(index).role.is_some());
        let closers = team
            .players
            .iter()
            .filter(|player| player.role == Some(Role::Closer) && !player.benched);
        let closer_use = strategy.orders.closer.map_or(CloserUse::Save, |closer| closer.0);
        let closer_habit = match closer_use {
            _ if strategy.level(Tactic::Hook) == Level::Never => 0.0,
            CloserUse::Save => closers
                .map(|closer| {
                    (model.closer_never_at.get() - closer[Rating::ReliefLength] as f32)
                        / model.closer_always_within.get()
                })
                .fold(0.0, f32::max),
            _ => 1.0,
        };
        let last_resorts = team.players_where(|player| {
            !player.is_a_pitcher() && player.role.is_none_or(|role| role == Role::MopUp)
        });
        let relievers =
            team.players_where(|player| player[Rating::ReliefGames] > 0.0).without(last_resorts);
        let is_deep = relievers.count() >= model.fewest_relievers.0.into();
        let kind = |player: &Player| {
            let is_kept_for_late = player.role == Some(Role::Closer)
                && player[Rating::ReliefLength] < model.closer_never_at.0
                && closer_use != CloserUse::Committee;
            player.throws as u8 + 2 * u8::from(is_kept_for_late)
        };
        let earlier = earlier_saves(team, model);
        Bullpen {
            closers: team.players_where(|player| player.role == Some(Role::Closer)),
            closes_a_day_early: model.closes_a_day_early.at(era)
                * f32::from(rules.pitch_limit.is_none()),
            closing_from: if closer_use == CloserUse::Eighth { 8 } else { 9 },
            relievers: if is_deep {
                relievers.or(team.players_where(Player::is_a_reserve_pitcher))
            } else {
                team.players_where(|player| player.role.is_some()).without(last_resorts)
            },
            is_deep,
            model: model.clone(),
            rules: rules.clone(),
            kinds: std::array::from_fn(|index| team.players.get(index).map_or(0, kind)),
            weighted_draws: std::array::from_fn(weighted_draw),
            depth: ranked(&|player| {
                if player.role.is_some() {
                    player[Rating::ReliefGames]
                } else {
                    -1.0 - player[Rating::Starts]
                }
            }),
            starters,
            closer_habit,
            last_resorts,
            two_way_players: team.players_where(|player| {
                (personnel.customs.two_way_players && player.role.is_some()
                    || rules.moves_fielders())
                    && player.plays_the_field()
            }),
            spots: std::array::from_fn(|inning| {
                std::array::from_fn(|lead| {
                    Spot::of(inning as i32, lead as i32 - WIDEST_LEAD, closer_use, earlier, model)
                })
            }),
        }
    }

    pub fn spot_starter(
        &self,
        unavailable: PlayerSet,
        fitness: &Fitness,
        day: u16,
    ) -> Option<PlayerIndex> {
        self.starters
            .iter()
            .copied()
            .find(|&player| !unavailable.has(player) && fitness.is_rested(player, day))
    }

    #[inline]
    pub fn spot(&self, situation: &Situation) -> Spot {
        let (inning, lead) = (
            situation.inning_of_nine().clamp(0, 10),
            (-situation.lead).clamp(-WIDEST_LEAD, WIDEST_LEAD),
        );
        // Rule 9.19: with the tying run on deck, a larger lead is a save too.
        let lead = select_unpredictable(
            lead <= 2 + i32::from(situation.state.bases().count()),
            lead.min(3),
            lead,
        );
        self.spots[inning as usize][(lead + WIDEST_LEAD) as usize]
    }

    pub fn is_time_to_close(&self, situation: &Situation) -> bool {
        (self.spot(situation) == Spot::Save) & (situation.inning_of_nine() >= self.closing_from)
    }

    /// Those who may come in now, though they would not be rested until tomorrow.
    pub fn ready_a_day_early(&self, situation: &Situation, roll: FineRoll) -> PlayerSet {
        let is_wanted =
            (self.spot(situation) == Spot::Save) & (roll.unit() < self.closes_a_day_early);
        select_unpredictable(is_wanted, self.closers, PlayerSet::NONE)
    }

    /// Whether a save chance is reason enough for a change.
    #[inline]
    pub fn goes_to_closer(&self, roll: FineRoll) -> bool {
        roll.unit() < self.closer_habit
    }

    /// A rested reliever who suits the spot. Outside a save, one with the platoon edge on the batter is preferred.
    #[inline(always)]
    pub fn reliever(
        &self,
        situation: &Situation,
        batter: &Card,
        unavailable: PlayerSet,
        is_rested: impl Fn(PlayerIndex) -> bool,
        roll: FineRoll,
    ) -> Option<PlayerIndex> {
        let (model, inning, lead) = (&self.model, situation.inning_of_nine(), -situation.lead);
        let is_allowed = -lead >= self.rules.position_player_pitches_behind_by.into();
        let is_won = self
            .rules
            .position_player_pitches_ahead_by
            .is_some_and(|runs| model.won.covers(inning, lead) & (lead >= runs.into()));
        let is_decided = (model.hopeless.covers(inning, lead) & is_allowed) | is_won;
        let barred =
            unavailable.or(select_unpredictable(is_decided, PlayerSet::NONE, self.last_resorts));
        let spot = self.spot(situation);
        let edge = |throws| {
            let has_it = (batter.against(throws).bats == throws) & (spot != Spot::Save);
            select_unpredictable(has_it, model.platoon_edge.get(), 1.0)
        };
        let (left, right) = (edge(Hand::Left), edge(Hand::Right));
        let is_save_ahead = (inning < 9) & (1..=3).contains(&lead);
        let is_late = (inning >= model.closer_from_inning.0.into()) & !is_save_ahead;
        let outside_a_save = select_unpredictable(is_late, &model.closer_late, &model.closer_early);
        let closer = *select_unpredictable(spot == Spot::Save, &1.0, &outside_a_save.0) as f32;
        // Looked up, since a branch on each man would be guessed wrong.
        let handicaps =
            [[f32::INFINITY; 4], [left, right, left * closer, right * closer].map(f32::recip)];
        let handicap = |player: PlayerIndex| {
            handicaps[usize::from(is_rested(player))]
                [usize::from(self.kinds[player.get() % 128] % 4)]
        };
        self.weighted_draws[spot as usize].draw(roll, barred, handicap)
    }

    /// Whoever is next in line among those who pass the test, pitchers first.
    pub fn first_pitcher_where(&self, test: impl Fn(PlayerIndex) -> bool) -> Option<PlayerIndex> {
        self.depth.iter().copied().find(|&player| test(player))
    }
}
