//! A team and its strategy, with everything worked out that can be before the season.

use strum::VariantArray;

use super::bench::Bench;
use super::bullpen::Bullpen;
use super::card::{Card, CardMaker, Cards};
use super::fitness::Workload;
use super::hook::Hook;
use super::opener::Openers;
use super::overwork::{RecentWork, usual_work};
use super::tactics::RolledTactic;
use crate::baseball::LineupRole;
use crate::baseball::{ByHand, ByPosition, BySide, Keyword, PlayerIndex, PlayerSet, Side};
use crate::input::{Fault, Result};
use crate::league::{GameRules, Habit, League, Rating, Team, TeamIndex};
use crate::personnel::{DepthOrder, Personnel, Stint, Talent, worth};
use crate::plate::{Environment, Umpire, Weights};
use crate::rules::Rules;
use crate::rules::manager::ManagerModel;
use crate::scoring::Outing;
use crate::strategy::{Level, Strategy, Tactic};

/// Days from one start to the next on three days' rest.
pub const SHORT_GAP: i32 = 4;

/// A man who is announced for a game, with his place in the order and his position if they are too.
#[derive(Clone, Copy, Debug)]
pub struct Named {
    pub player: PlayerIndex,
    pub slot: Option<usize>,
    pub role: Option<LineupRole>,
}

#[derive(Clone, Debug)]
pub struct Club {
    pub cards: Box<Cards>,
    roster_size: usize,
    /// In this team's park, for each side at bat.
    pub park: BySide<Environment>,
    /// By [`Tactic`]: the team's habit times the strategy's level.
    frequencies: [f32; Tactic::COUNT],
    /// The same by [`RolledTactic`].
    frequencies_of_rolls: [f32; RolledTactic::COUNT],
    /// Whether its strategy has rules of its own or is `optimal`, and so has a say before every pitch.
    pub consults_strategy: bool,
    /// Whether it may bunt, squeeze or hit and run where its habit would not.
    pub may_call_more: bool,
    pub hit_and_run_habit: f32,
    pub openers: Option<Openers>,
    /// By player: what one batter adds to his [`RecentWork`].
    work_per_batter: Vec<f32>,
    pub hook: Hook,
    pub bench: Bench,
    pub bullpen: Bullpen,
    pub(super) depth_order: DepthOrder,
    /// Those who are to make some starts on the mound.
    pub(super) with_starts: PlayerSet,
    pub(super) fixed_order: Vec<Option<PlayerIndex>>,
    /// By the opposing starter's hand, the order in which any nine of these bat.
    pub(super) ranked_orders: ByHand<Vec<Option<PlayerIndex>>>,
    /// For a single game.
    pub(super) named: Vec<Named>,
    pub strategy: Strategy,
    pub model: ManagerModel,
    pub rules: GameRules,
    /// Whether a game's plan must be checked against a pitch limit or a long order.
    pub has_amateur_rules: bool,
    /// Those who bat for a living.
    pub(super) hitters: PlayerSet,
    /// By player: how well each position suits him, and his multiple of the usual pitches.
    pub(super) fits: Vec<ByPosition<f64>>,
    pitches: Vec<f64>,
    pub personnel: Personnel,
    /// Those whom the strategy starts whenever it can.
    pub(super) everyday_players: PlayerSet,
    /// For each of its pairs, the man who starts against each hand.
    pub(super) platoons: Vec<ByHand<PlayerIndex>>,
}

impl Club {
    /// `stints` are this team's players'.
    pub fn new(
        league: &League,
        index: TeamIndex,
        strategy: &Strategy,
        umpire: &Umpire,
        rules: &Rules,
        stints: &[Stint],
    ) -> Result<Club> {
        let (team, model) = (league.team(index), &rules.manager);
        let personnel = Personnel::new(league, index, stints, model);
        let fixed_order = strategy.batters(&strategy.orders.batting_order, team)?;
        let (game_rules, names) = (&league.settings.rules, &strategy.orders.batting_order);
        if let Some(name) = names.get(game_rules.batters.most()) {
            let fault =
                Fault::new(format!("only {} can bat in this league", game_rules.batters.most()));
            return Err(strategy.point_at(name, fault).into());
        }
        if let Some(pair) =
            strategy.orders.platoon.first().filter(|_| !game_rules.batters.is_nine())
        {
            return Err(strategy
                .point_at(pair, Fault::new("`platoon` needs a league with an order of nine"))
                .into());
        }
        let maker = CardMaker::new(
            &league.settings.averages,
            umpire,
            model,
            lineup_woba(team, &personnel.talents),
        );
        let frequency = |tactic: Tactic| {
            let habit = match tactic {
                Tactic::HitAndRun => team.habit(Habit::HitAndRun),
                Tactic::IntentionalWalk => team.habit(Habit::IntentionalWalk),
                Tactic::PinchHit => team.habit(Habit::PinchHit),
                _ => 1.0,
            };
            strategy.level(tactic).factor(&model.levels) * habit as f32
        };
        let frequency_of_roll = |tactic| match tactic {
            RolledTactic::Bunt => frequency(Tactic::Bunt).max(frequency(Tactic::Squeeze)),
            RolledTactic::IntentionalWalk => frequency(Tactic::IntentionalWalk),
            RolledTactic::PinchHit => frequency(Tactic::PinchHit),
            RolledTactic::HitAndRun => frequency(Tactic::HitAndRun),
            RolledTactic::Steal => frequency(Tactic::Steal),
            RolledTactic::PinchRun => team.habit(Habit::PinchRun) as f32,
            RolledTactic::InfieldIn => frequency(Tactic::InfieldIn),
        };
        let for_runs = team.runs_factors.map(|factor| Weights::for_runs(&umpire.model, factor));
        let card = |(player, talent)| {
            let mut card = maker.card(player, talent);
            card.multiply(for_runs);
            card
        };
        let consults_strategy = strategy.is_optimal() || strategy.rule_count() > 0;
        let recent_work = usual_work(team, &personnel, league.settings.rules.innings, model);
        let work_per_batter = |usual: &f64| (1.0 / usual / model.overwork.fading_days.0) as f32;
        let cards: Vec<_> = team.players.iter().zip(&personnel.talents).map(card).collect();
        let park = Weights::for_a_park(
            &umpire.model,
            &league.settings.averages.rates(),
            team.park_factor / 100.0,
            |component| team.park_events.factor(component),
        );
        Ok(Club {
            cards: Cards::new(&cards),
            roster_size: team.players.len(),
            park: BySide::new(|side: Side| Environment::new(&umpire.model, park, Some(side))),
            frequencies: std::array::from_fn(|place| frequency(Tactic::VARIANTS[place])),
            frequencies_of_rolls: std::array::from_fn(|place| {
                frequency_of_roll(RolledTactic::VARIANTS[place])
            }),
            consults_strategy,
            may_call_more: consults_strategy
                || frequency_of_roll(RolledTactic::Bunt) > 1.0
                || strategy.level(Tactic::HitAndRun) == Level::Often,
            hit_and_run_habit: team.habit(Habit::HitAndRun) as f32,
            openers: Openers::new(strategy, team, &personnel)?,
            work_per_batter: recent_work.iter().map(work_per_batter).collect(),
            hook: Hook::new(strategy, model, umpire.era, game_rules.pitch_limit.is_some()),
            bench: Bench::new(team, &personnel.playing_time, &cards, model),
            bullpen: Bullpen::new(
                team,
                &personnel,
                strategy,
                &league.settings.rules,
                model,
                umpire.era,
            ),
            everyday_players: fixed_order
                .iter()
                .flatten()
                .copied()
                .filter(|_| !strategy.orders.rest_days)
                .collect(),
            platoons: strategy.platoons(team)?,
            with_starts: team
                .roster()
                .map(|(index, _)| index)
                .filter(|index| personnel.playing_time[index.get()].pitching_starts > 0.0)
                .collect(),
            depth_order: DepthOrder::new(team, &rules.forecast.depth_chart),
            fixed_order,
            ranked_orders: ByHand([
                strategy.batters(&strategy.orders.order_vs_left, team)?,
                strategy.batters(&strategy.orders.order_vs_right, team)?,
            ]),
            named: Vec::new(),
            strategy: strategy.clone(),
            model: model.clone(),
            rules: game_rules.clone(),
            has_amateur_rules: game_rules.are_for_amateurs(),
            hitters: team.players_where(|player| player.plays_the_field() || player.role.is_none()),
            fits: team
                .players
                .iter()
                .map(|player| ByPosition::new(|at| worth::fit_at(player, at)))
                .collect(),
            pitches: team.players.iter().map(|player| player[Rating::Pitches]).collect(),
            personnel,
        })
    }

    /// In place of any order that its strategy gives. `None` is the day's pitcher.
    pub fn fix_the_order(&mut self, order: Vec<Option<PlayerIndex>>) {
        self.everyday_players = order.iter().flatten().copied().collect();
        (self.fixed_order, self.ranked_orders) = (order, Default::default());
    }

    /// Those whom the strategy keeps on the active roster.
    pub(super) fn wanted(&self) -> PlayerSet {
        self.everyday_players.or(self.platoons.iter().flat_map(|pair| pair.0).collect())
    }

    pub fn name_the_batters(&mut self, named: &[Named]) {
        self.everyday_players =
            self.everyday_players.or(named.iter().map(|man| man.player).collect());
        self.named = named.to_vec();
    }

    /// How many days sooner than he is used to it is, for a regular starter to go again after this many.
    pub fn short_rest(&self, days: u16) -> u8 {
        let usual = if self.personnel.is_short_rest_usual { SHORT_GAP } else { SHORT_GAP + 1 };
        (usual - i32::from(days)).max(0) as u8
    }

    #[inline]
    pub fn card(&self, player: PlayerIndex) -> &Card {
        &self.cards[player]
    }

    /// After facing this many batters.
    #[inline]
    pub fn days_off(&self, faced: u16) -> u8 {
        let days = self.model.fatigue.days_off(faced);
        days - u8::from(self.personnel.is_short_rest_usual && days > 1)
    }

    /// An estimate, since the game has no balls and strikes.
    pub fn pitches(&self, outing: &Outing) -> u16 {
        let counts = [outing.faced, outing.strikeouts, outing.walks].map(f64::from);
        (self.pitches[outing.pitcher.get()] * self.model.pitch_counts.estimate(counts)).round()
            as u16
    }

    #[inline]
    pub fn is_at_the_pitch_limit(&self, outing: &Outing) -> bool {
        self.rules.pitch_limit.is_some_and(|limit| self.pitches(outing) >= limit.0.into())
    }

    #[inline]
    pub fn workload(
        &self,
        outing @ &Outing { pitcher, faced, .. }: &Outing,
        is_a_start: bool,
    ) -> Workload {
        Workload::Pitched {
            pitcher,
            days_off: match self.rules.pitch_limit {
                Some(limit) => self.model.pitch_counts.days_off(self.pitches(outing), limit.0),
                None => self.days_off(faced).max(is_a_start.into()),
            },
            recent_work: RecentWork(f32::from(faced) * self.work_per_batter[pitcher.get()]),
            fading_days: self.model.overwork.fading_days.get(),
        }
    }

    pub fn roster_size(&self) -> usize {
        self.roster_size
    }

    pub(super) fn frequency(&self, tactic: Tactic) -> f32 {
        self.frequencies[tactic as usize]
    }

    #[inline(always)]
    pub(super) fn frequency_of_roll(&self, tactic: RolledTactic) -> f32 {
        self.frequencies_of_rolls[tactic as usize]
    }
}

pub(super) fn lineup_woba(team: &Team, talents: &[Talent]) -> f64 {
    let starts = || team.players.iter().map(|player| player[Rating::Starts] + 1e-6);
    starts().zip(talents).map(|(starts, talent)| starts * talent.batting).sum::<f64>()
        / starts().sum::<f64>()
}
