//! A team and its strategy, with everything worked out that can be before the season.

use strum::VariantArray;

use super::bench::Bench;
use super::bullpen::Bullpen;
use super::card::CardMaker;
use super::hook::Hook;
use super::playing_time::Season;
use super::roster_places::{RosterPlaces, set_games_active};
use super::rotation::is_short_rest_usual;
use super::stints::{availability, part_timers};
use super::strategy::{Level, Strategy, Tactic};
use super::{Availability, Card, Cards, GameDays, PlayingTime, RolledTactic, Stint, Talent};
use crate::baseball::{BySide, Keyword, PlayerIndex, PlayerSet, Side};
use crate::fault::Result;
use crate::files::Fingerprint;
use crate::league::{Customs, GameRules, Habit, League, Rating, Team, TeamIndex};
use crate::plate::{Environment, Umpire};
use crate::rules::ManagerModel;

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
    pub hook: Hook,
    pub bench: Bench,
    pub bullpen: Bullpen,
    pub(super) fixed_order: Vec<Option<PlayerIndex>>,
    pub strategy: Strategy,
    pub model: ManagerModel,
    pub(super) rules: GameRules,
    pub(super) customs: Customs,
    /// If so, a pitcher needs a day less between any two outings.
    pub(super) is_short_rest_usual: bool,
    /// In the season that its figures are for.
    pub(super) games: f64,
    /// These three are by player.
    stints: Vec<Stint>,
    pub(super) talents: Vec<Talent>,
    pub(super) playing_time: Vec<PlayingTime>,
    /// Before September, and in it.
    pub(super) places: [RosterPlaces; 2],
    /// Those who take a pitcher's place on the roster.
    pub pitchers: PlayerSet,
    part_timers: PlayerSet,
    /// Those whom the strategy starts whenever it can.
    pub(super) everyday_players: PlayerSet,
    /// By his whole season's work.
    pub(super) busiest_first: Vec<PlayerIndex>,
    pub(super) at_the_end: Availability,
}

impl Club {
    /// `stints` are this team's players'.
    pub fn new(
        league: &League,
        index: TeamIndex,
        strategy: &Strategy,
        umpire: &Umpire,
        model: &ManagerModel,
        stints: &[Stint],
    ) -> Result<Club> {
        let team = league.team(index);
        let talent = |(player, stint)| Talent::new(league, team, player, stint, &model.talent);
        let talents: Vec<_> = team.players.iter().zip(stints).map(talent).collect();
        let days = GameDays::of_the_roster(league, index);
        let games = days.days.len() as f64;
        let part_timers = part_timers(&team.players, games, &model.roster);
        let available = availability(&team.players, stints, &days, part_timers);
        let games_here =
            |(player, _)| available.iter().filter(|game| game.here.has(player)).count() as f64;
        let games_here: Vec<_> = team.roster().map(games_here).collect();
        let mut playing_time =
            Season { league, team, talents: &talents, games, games_here: &games_here, model }
                .playing_time();
        let relievers = playing_time.iter().map(|time| time.relief_games).sum::<f64>() / games;
        let places = RosterPlaces::new(league.settings.roster, relievers, &model.roster);
        let each_game: Vec<_> =
            days.days.iter().map(|&day| places[usize::from(days.is_september(day))]).collect();
        set_games_active(team, &mut playing_time, &each_game, &model.roster);
        let fixed_order = strategy.batting_order(team)?;
        let cards =
            CardMaker::new(&league.settings.averages, umpire, model, lineup_woba(team, &talents));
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
        Ok(Club {
            cards: Cards::new(
                &team
                    .players
                    .iter()
                    .zip(&talents)
                    .map(|(player, talent)| cards.card(player, talent))
                    .collect::<Vec<_>>(),
            ),
            roster_size: team.players.len(),
            park: BySide::new(|side: Side| {
                Environment::new(&umpire.model, team.park_factor / 100.0, Some(side))
            }),
            frequencies: std::array::from_fn(|place| frequency(Tactic::VARIANTS[place])),
            frequencies_of_rolls: std::array::from_fn(|place| {
                frequency_of_roll(RolledTactic::VARIANTS[place])
            }),
            consults_strategy: strategy.is_optimal() || strategy.rule_count() > 0,
            hook: Hook::new(strategy, model),
            bench: Bench::new(team, &playing_time, &model.bench),
            bullpen: Bullpen::new(
                team,
                &playing_time,
                games,
                &league.settings.customs,
                strategy,
                model,
            ),
            everyday_players: fixed_order
                .iter()
                .flatten()
                .copied()
                .filter(|_| !strategy.orders.rest_days)
                .collect(),
            fixed_order,
            strategy: strategy.clone(),
            model: model.clone(),
            rules: league.settings.rules.clone(),
            customs: league.settings.customs,
            is_short_rest_usual: is_short_rest_usual(&league.settings.customs, &model.rotation),
            pitchers: team
                .roster()
                .filter(|(_, player)| player.is_a_pitcher())
                .map(|(index, _)| index)
                .collect(),
            busiest_first: busiest_first(team, &talents),
            at_the_end: available.last().copied().unwrap_or_default(),
            stints: stints.to_vec(),
            games,
            talents,
            playing_time,
            places,
            part_timers,
        })
    }

    /// For each of these games.
    pub(super) fn availability(&self, team: &Team, days: &GameDays) -> Vec<Availability> {
        availability(&team.players, &self.stints, days, self.part_timers)
    }

    /// All that its plans and its cards take from other teams' rosters.
    pub fn fingerprint_of_stints(&self) -> Fingerprint {
        Fingerprint::of(&(&self.stints, &self.talents))
    }

    #[inline]
    pub fn card(&self, player: PlayerIndex) -> &Card {
        &self.cards[player]
    }

    /// After facing this many batters.
    #[inline]
    pub fn days_off(&self, faced: u16) -> u8 {
        let days = self.model.fatigue.days_off(faced);
        days - u8::from(self.is_short_rest_usual && days > 1)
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

    pub(super) fn allows(&self, tactic: Tactic) -> bool {
        self.strategy.level(tactic) != Level::Never
    }
}

fn lineup_woba(team: &Team, talents: &[Talent]) -> f64 {
    let starts = || team.players.iter().map(|player| player[Rating::Starts] + 1e-6);
    starts().zip(talents).map(|(starts, talent)| starts * talent.batting).sum::<f64>()
        / starts().sum::<f64>()
}

fn busiest_first(team: &Team, talents: &[Talent]) -> Vec<PlayerIndex> {
    let games = |player: &PlayerIndex| {
        let Talent { starts, pitching_starts, relief_games, .. } = talents[player.get()];
        starts + pitching_starts + relief_games
    };
    let mut players: Vec<_> = team.roster().map(|(index, _)| index).collect();
    players.sort_by(|a, b| games(b).total_cmp(&games(a)));
    players
}
