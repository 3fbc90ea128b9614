//! A batting order for a whole season: against each hand, a ranking of all the batters, in which any day's batters bat.
//!
//! It starts from the manager's own places. One man at a time is moved, or two are swapped, for as long as that adds
//! to the exact runs of the lineups that the club most often starts.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use super::best_order::{BestOrder, improve};
use super::order_runs::{Turn, runs_by_leadoff};
use crate::baseball::{ByHand, BySlot, Hand, Lineup, LineupRole, PlayerIndex, StreamKey};
use crate::input::{Result, Source};
use crate::league::Team;
use crate::questions::comparison::{Estimate, Length, Metric};
use crate::questions::study::run::StudyRun;
use crate::season::{AverageLeague, PreparedLeague};
use crate::strategy::Strategy;

/// How many of the commonest lineups count, and the least gain in runs over them that is worth a change.
const LINEUPS: usize = 24;
const LEAST_GAIN: f64 = 1e-3;
const SEASONS_TO_CONFIRM: u64 = 400;

/// `None` is the day's pitcher.
type Batter = Option<PlayerIndex>;

#[derive(Clone, Debug)]
pub enum OrderPolicy {
    /// By the opposing starter's hand.
    Ranked(ByHand<Vec<Batter>>),
    /// The same nine every day.
    Fixed(BySlot<Batter>),
}

impl OrderPolicy {
    pub fn search(
        &StudyRun { league, rules, team, .. }: &StudyRun<'_>,
        (prepared, average): (&PreparedLeague, &AverageLeague),
    ) -> OrderPolicy {
        // Any plan will do, so that the policy does not depend on the seed.
        let plan = prepared.new_plan(StreamKey::root(0), None);
        let (plans, club) = (&plan.clubs[team.get()], &prepared.clubs[team.get()]);
        let ranking = |hand: Hand| {
            let games = plans.plans.iter().zip(&plans.hands).filter(|game| *game.1 == hand);
            let lineups: Vec<_> = games.map(|game| game.0.lineup).collect();
            let share = rules.manager.best_order.from_the_starters_hand.0;
            let hands = [Hand::Left, Hand::Right]
                .map(|throws| (throws, if throws == hand { share } else { 1.0 - share }));
            let turn = |batter: &Batter| {
                Turn::new(club.card(batter.unwrap_or(lineups[0].pitcher())), average, &hands)
            };
            let men = by_mean_place(&lineups);
            let turns: Vec<_> = men.par_iter().map(turn).collect();
            let ranking =
                best_ranking(&turns, &commonest(&lineups, &men), league.settings.rules.innings);
            ranking.into_iter().map(|man| men[man]).collect()
        };
        OrderPolicy::Ranked(ByHand(
            rayon::join(|| ranking(Hand::Left), || ranking(Hand::Right)).into(),
        ))
    }

    /// Where an order is not of nine, it must not decide who is there.
    pub fn ranked(best: &BestOrder) -> OrderPolicy {
        OrderPolicy::Ranked(ByHand(
            [(); 2].map(|()| best.batters().into_iter().map(Some).collect()),
        ))
    }

    pub fn fixed(team: &Team, best: &BestOrder) -> OrderPolicy {
        let order = &best.managers.order;
        // A two-way player bats on other days too, and a man who only pitches stands for the day's pitcher.
        let batter = |slot: usize| {
            batters(&best.managers)[slot]
                .or(team.player(order[slot]).plays_the_field().then_some(order[slot]))
        };
        OrderPolicy::Fixed(best.order.map(batter))
    }

    /// As the keys of a strategy file.
    pub fn to_toml(&self, team: &Team) -> String {
        let line = |batter: &Batter| match batter.map(|index| team.player(index)) {
            Some(player) => {
                format!("    {}, # {}\n", toml::Value::from(player.id.as_str()), player.name)
            }
            None => "    \"pitcher\",\n".to_owned(),
        };
        let lists: Vec<(_, &[Batter])> = match self {
            OrderPolicy::Ranked(ByHand([left, right])) => {
                vec![("order_vs_left", left), ("order_vs_right", right)]
            }
            OrderPolicy::Fixed(nine) => vec![("batting_order", nine)],
        };
        lists
            .into_iter()
            .map(|(key, men)| format!("{key} = [\n{}]\n", men.iter().map(line).collect::<String>()))
            .collect()
    }

    /// What it does to the runs and the wins in full seasons, and how many were played.
    pub fn confirm(&self, study: &StudyRun<'_>, seed: u64) -> Result<([Estimate; 2], u64)> {
        let strategy = Strategy::read(
            "order",
            Source::new("order", &self.to_toml(study.league.team(study.team))),
        )?;
        let totals =
            study.play(&study.paired(&[strategy])?, seed, Length::Seasons(SEASONS_TO_CONFIRM))?;
        Ok(([Metric::Runs, Metric::Wins].map(|metric| totals.estimate(1, metric)), totals.seasons))
    }
}

fn batters(lineup: &Lineup) -> BySlot<Batter> {
    lineup
        .slots()
        .map(|slot| (lineup.roles[slot] != LineupRole::PITCHER).then_some(lineup.order[slot]))
        .collect()
}

/// Everyone who starts.
fn by_mean_place(lineups: &[Lineup]) -> Vec<Batter> {
    let mut places = BTreeMap::<Batter, (usize, usize)>::new();
    for (slot, batter) in lineups.iter().flat_map(|lineup| batters(lineup).into_iter().enumerate())
    {
        let (sum, games) = places.entry(batter).or_default();
        (*sum, *games) = (*sum + slot, *games + 1);
    }
    let mut men: Vec<_> = places.into_iter().collect();
    men.sort_by(|(_, a), (_, b)| (a.0 * b.1).cmp(&(b.0 * a.1)));
    men.into_iter().map(|(batter, _)| batter).collect()
}

/// Each as places in `men`, with its number of games.
fn commonest(lineups: &[Lineup], men: &[Batter]) -> Vec<(Vec<usize>, usize)> {
    let mut counts = BTreeMap::<_, usize>::new();
    for lineup in lineups {
        let mut nine =
            batters(lineup).map(|batter| men.iter().position(|&man| man == batter).unwrap_or(0));
        nine.sort_unstable();
        *counts.entry(nine.to_vec()).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
    counts.truncate(LINEUPS);
    counts
}

fn best_ranking(turns: &[Turn], lineups: &[(Vec<usize>, usize)], innings: u16) -> Vec<usize> {
    let mut known = HashMap::new();
    improve(turns.len(), LEAST_GAIN, |ranking| {
        let of_lineup = |(men, games): &(Vec<usize>, usize)| {
            let order = Vec::from_iter(ranking.iter().copied().filter(|man| men.contains(man)));
            let runs = |order: &Vec<_>| {
                runs_by_leadoff(turns, order.iter().copied().collect(), innings)[0]
            };
            *games as f64 * *known.entry(order).or_insert_with_key(runs)
        };
        lineups.iter().map(of_lineup).sum()
    })
}
