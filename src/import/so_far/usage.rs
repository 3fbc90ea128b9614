//! Each man's job, his playing time and the length of his outings, from how his club has been using him.
//!
//! A share of games is a mix of his share lately and his share all season. Each begins as a few games of what the
//! forecast gave him.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::coverage::Coverage;
use super::men::{Identity, identity};
use super::read::{Appearance, Record};
use crate::baseball::{ByRole, ORDER_LENGTH, PlayerSet, Work};
use crate::import::projection::UNKNOWN_POSITIONS;
use crate::league::{League, Player, Rating, Role, Team, TeamIndex};
use crate::personnel::{
    GameDays, Stint, designated_hitter_share, games_a_turn, make_depth_charts, worth,
};
use crate::rules::Rules;
use crate::rules::forecast::SoFarModel;

type Men = [(Identity, Record)];

/// By team, those who have not played for so long that they must be hurt, or in the minors.
pub fn absent(
    league: &League,
    men: &Men,
    coverage: Coverage,
    model: &SoFarModel,
) -> Vec<PlayerSet> {
    let records: BTreeMap<_, _> = men.iter().map(|(identity, record)| (identity, record)).collect();
    let of_the_club = |team: TeamIndex| {
        let games =
            || men.iter().flat_map(|man| &man.1.appearances).filter(|each| each.team == Some(team));
        let (first, last) = (
            games().filter_map(|each| each.date).min(),
            games().filter_map(|each| each.date).max(),
        );
        let played: f64 =
            games().filter(|each| each.work == Work::Pitching).map(|each| each.starts).sum();
        league.team(team).players_where(|man| {
            let latest = records.get(&identity(man)).and_then(|his| his.appearances.last());
            let is_a_starter =
                latest.map_or(man.role == Some(Role::Long), |latest| latest.starts > 0.0);
            let allowed = match (man.is_a_pitcher(), is_a_starter) {
                (false, _) => model.absent_after_days.batter,
                (true, false) => model.absent_after_days.reliever,
                (true, true) => model.absent_after_days.starter,
            };
            let days = match (latest.map_or(first, |latest| latest.date), last) {
                (Some(since), Some(last)) => f64::from((last - since).get_days()),
                _ => played * f64::from(latest.is_none()),
            };
            let work = if man.is_a_pitcher() { Work::Pitching } else { Work::Batting };
            days >= allowed.0 && (latest.is_some() || coverage.has_whole_clubs(work))
        })
    };
    league.indices().map(of_the_club).collect()
}

/// Weighs games by how long ago they were.
#[derive(Clone, Copy)]
struct Recency {
    today: Option<Date>,
    days_to_halve: f64,
}

impl Recency {
    fn sum<'a>(
        self,
        games: impl IntoIterator<Item = &'a Appearance>,
        work: Work,
        figure: impl Fn(&Appearance) -> f64,
    ) -> f64 {
        let weight = |game: &Appearance| {
            self.today.zip(game.date).map_or(1.0, |(today, date)| {
                libm::exp2(f64::from((date - today).get_days()) / self.days_to_halve)
            })
        };
        games
            .into_iter()
            .filter(|game| game.work == work)
            .map(|game| weight(game) * figure(game))
            .sum()
    }
}

/// Scales shares to a total, with none above the most.
fn scale_to(shares: &mut [f64], total: f64, most: f64) {
    for _ in 0..8 {
        let factor = total / shares.iter().sum::<f64>().max(1e-9);
        shares.iter_mut().for_each(|share| *share = (*share * factor).min(most));
    }
}

/// A row's starts, or its games in relief. One with both kinds says nothing of the length of either.
fn outings(game: &Appearance, is_a_start: bool) -> f64 {
    game.games * f64::from(game.starts == if is_a_start { game.games } else { 0.0 })
}

/// How long pitchers have lasted lately. The arrays are for starts, and then for relief.
struct OutingLengths<'a> {
    today: Option<Date>,
    rating_a_batter: [f64; 2],
    /// The batters in everyone's mean start, if there has been one.
    usual_start: Option<f64>,
    model: &'a SoFarModel,
}

impl<'a> OutingLengths<'a> {
    fn new(
        men: &Men,
        today: Option<Date>,
        rating_a_batter: [f64; 2],
        model: &'a SoFarModel,
    ) -> Self {
        let lengths = OutingLengths { today, rating_a_batter, usual_start: None, model };
        let [batters, starts] = lengths.lately(men.iter().flat_map(|man| &man.1.appearances), 0);
        OutingLengths { usual_start: (starts > 0.0).then(|| batters / starts), ..lengths }
    }

    /// Batters, and outings.
    fn lately<'g>(
        &self,
        games: impl Iterator<Item = &'g Appearance> + Clone,
        kind: usize,
    ) -> [f64; 2] {
        let recency =
            Recency { today: self.today, days_to_halve: self.model.outings_days_to_halve[kind].0 };
        [
            recency.sum(games.clone(), Work::Pitching, |game| {
                game.turns * outings(game, kind == 0).min(1.0)
            }),
            recency.sum(games, Work::Pitching, |game| outings(game, kind == 0)),
        ]
    }

    fn update(&self, man: &mut Player, his: &[Appearance]) {
        for (kind, rating) in [Rating::Stamina, Rating::ReliefLength].into_iter().enumerate() {
            let ([mut batters, mut outings], before) =
                (self.lately(his.iter(), kind), self.model.outings_of_the_forecast[kind].0);
            if let (Rating::Stamina, Some(usual)) = (rating, self.usual_start) {
                batters += self.model.starts_of_the_league.0 * usual;
                outings += self.model.starts_of_the_league.0;
            }
            let length =
                (batters * self.rating_a_batter[kind] + before * man[rating]) / (outings + before);
            man[rating] = length.clamp(*rating.range().start(), *rating.range().end());
        }
    }
}

pub fn update(
    league: &mut League,
    men: &Men,
    coverage: Coverage,
    today: Option<Date>,
    rating_a_batter: [f64; 2],
    rules: &Rules,
) {
    let (model, mut planned) = (&rules.forecast.so_far, league.clone());
    make_depth_charts(&mut planned, &Stint::all(league), rules);
    let within = |days_to_halve| Recency { today, days_to_halve };
    // Only whole clubs show which days they played on.
    let (is_whole, all_season) = (coverage.has_whole_clubs(Work::Batting), within(f64::INFINITY));
    let lately = if is_whole { within(model.days_to_halve.0) } else { all_season };
    let records: BTreeMap<_, _> =
        men.iter().map(|(identity, record)| (identity, &record.appearances[..])).collect();
    let woba = league.settings.averages.rates().woba();
    let lengths = OutingLengths::new(men, today, rating_a_batter, model);

    for index in league.indices() {
        let (before, games) =
            (planned.team(index), GameDays::of_the_roster(league, index).days.len() as f64);
        let clubs_games: Vec<_> = men
            .iter()
            .flat_map(|(_, his)| {
                his.appearances.iter().filter(|game| game.team.or(his.club()) == Some(index))
            })
            .collect();
        let played = [lately, all_season].map(|recency| {
            let starts =
                recency.sum(clubs_games.iter().copied(), Work::Batting, |game| game.starts);
            if is_whole { starts / ORDER_LENGTH as f64 } else { coverage.games }
        });
        // Until the rotation has gone round a few times, that a man has not played says little.
        let of_the_forecast = model.games_of_the_forecast.0
            + model.opening_day.games.0
                * libm::exp2(-played[1] / model.opening_day.games_to_halve.0);
        let his = |man: &Player| records.get(&identity(man)).copied().unwrap_or_default();
        let shares = |rating: Rating, work: Work, count: &dyn Fn(&Appearance) -> f64| -> Vec<f64> {
            let share = |man: &Player| {
                let [recent, whole] =
                    [(lately, played[0]), (all_season, played[1])].map(|(recency, played)| {
                        let is_known = coverage.has_whole_clubs(work)
                            || his(man).iter().any(|game| game.work == work);
                        (recency.sum(his(man), work, count) + of_the_forecast * man[rating] / games)
                            / (played * f64::from(is_known) + of_the_forecast)
                    });
                let (does_it, quality) = match work {
                    Work::Batting => (!man.is_a_pitcher(), man.batting.woba() - woba),
                    Work::Pitching => (man.role.is_some(), woba - man.pitching.woba()),
                };
                let share =
                    model.weight_of_lately.0 * recent + (1.0 - model.weight_of_lately.0) * whole;
                libm::pow(share, model.share_power.0)
                    * libm::exp(model.share_per_woba.0 * quality)
                    * f64::from(does_it && !man.benched)
            };
            before.players.iter().map(share).collect()
        };
        let mut starts = shares(Rating::Starts, Work::Batting, &|game| game.starts);
        let mut pitching = shares(Rating::PitchingStarts, Work::Pitching, &|game| game.starts);
        let mut relief =
            shares(Rating::ReliefGames, Work::Pitching, &|game| game.games - game.starts);
        let calls = before
            .relief_games
            .map_or(rules.forecast.depth_chart.relievers_a_game.0, |calls| calls / games);
        scale_to(
            &mut starts,
            (ORDER_LENGTH - 1) as f64 + designated_hitter_share(league, before),
            model.most_starts.0,
        );
        scale_to(
            &mut pitching,
            1.0,
            1.0 / games_a_turn(&league.settings.customs, &rules.manager.rotation),
        );
        scale_to(&mut relief, calls, rules.manager.playing_time.most_relief_games.0);

        let team = &mut league.teams[index.get()];
        for (row, man) in team.players.iter_mut().enumerate().filter(|man| !man.1.benched) {
            let his = his(man);
            if !man.is_a_pitcher() {
                (man[Rating::Starts], man.projection.chart_sets_starts) =
                    (games * starts[row], false);
                man[Rating::PinchHits] = games
                    * rules.forecast.depth_chart.pinch_hits.0
                    * (1.0 - starts[row])
                    * f64::from(
                        !his.is_empty()
                            || before.players[row][Rating::PinchHits] > 0.0
                                && (!is_whole || played[1] == 0.0),
                    );
                place_a_batter(man, his, lately, model);
            }
            if man.role.is_some() {
                let has_work = pitching[row] + relief[row] > model.least_share.0;
                [man[Rating::PitchingStarts], man[Rating::ReliefGames]] =
                    [pitching[row], relief[row]].map(|share| games * share * f64::from(has_work));
                man.projection.chart_sets_pitching = !has_work;
                man.role = if has_work {
                    Some(if pitching[row] > relief[row] { Role::Long } else { Role::Middle })
                } else {
                    man.role
                };
                lengths.update(man, his);
            }
            let (usual, own) =
                (model.lost_time[usize::from(man.is_a_pitcher())].0, man.projection.lost_time);
            let kept = of_the_forecast / (played[1] + of_the_forecast);
            man.projection.lost_time = Some(usual + kept * (own.unwrap_or(usual) - usual));
        }
        let saves = |man: &Player| {
            within(model.saves_days_to_halve.0).sum(his(man), Work::Pitching, |game| game.saves)
        };
        let was_the_closer = |row: usize| {
            f64::from(before.players[row].role == Some(Role::Closer))
                * model.saves_of_the_forecast.0
        };
        let claims: Vec<_> = team
            .players
            .iter()
            .enumerate()
            .map(|(row, man)| saves(man) + was_the_closer(row))
            .collect();
        name_the_bullpen(team, &claims, rules);
    }
}

/// His positions, and how high he bats.
fn place_a_batter(man: &mut Player, his: &[Appearance], lately: Recency, model: &SoFarModel) {
    let (total, before) = (man.positions.total().max(1e-9), model.games_of_the_forecast.0);
    let all_season = Recency { days_to_halve: f64::INFINITY, ..lately };
    let at = |role| {
        let share = |game: &Appearance| {
            game.games * game.positions[role] / game.positions.total().max(1e-9)
        };
        lately.sum(his, Work::Batting, share)
            + model.least_share.0 * all_season.sum(his, Work::Batting, share)
    };
    // A newcomer's own were only assumed.
    let is_placed = his.iter().any(|game| game.positions.most() > 0.0);
    let is_new = man.positions.total() <= UNKNOWN_POSITIONS.len() as f64;
    let before = if is_new && is_placed { 0.0 } else { before };
    man.positions = ByRole::new(|role| at(role) + before * man.positions[role] / total);
    let is_whole = |game: &Appearance| f64::from(game.date.is_some() && game.starts >= 1.0);
    let [turns, starts] = [
        lately.sum(his, Work::Batting, |game| game.turns * is_whole(game)),
        lately.sum(his, Work::Batting, is_whole),
    ];
    if starts > 0.0 {
        man.turns_per_start = Some(
            (turns + model.turns_a_start.0 * model.games_of_the_forecast.0)
                / (starts + model.games_of_the_forecast.0),
        );
    }
}

/// The man with the best claim closes, and the best of the other busy relievers set him up. `claims` are by player.
fn name_the_bullpen(team: &mut Team, claims: &[f64], rules: &Rules) {
    let (model, most) = (
        &rules.forecast.depth_chart,
        team.players.iter().map(|man| man[Rating::ReliefGames]).fold(0.0, f64::max),
    );
    let is_busy = |man: &Player| {
        man.role == Some(Role::Middle)
            && man.is_a_pitcher()
            && man[Rating::ReliefGames] > most / 2.0
    };
    let mut bullpen = worth::best_first(team, is_busy, |man| worth::as_a_reliever(man, model));
    let closer = (0..bullpen.len())
        .rev()
        .max_by(|&a, &b| claims[bullpen[a].get()].total_cmp(&claims[bullpen[b].get()]));
    team.players
        .iter_mut()
        .filter(|man| man.role == Some(Role::Closer))
        .for_each(|man| man.role = Some(Role::Middle));
    if let Some(closer) = closer.map(|place| bullpen.remove(place)) {
        team.players[closer.get()].role = Some(Role::Closer);
    }
    for man in bullpen.into_iter().take(model.set_up_men.0.into()) {
        team.players[man.get()].role = Some(Role::SetUp);
    }
}
