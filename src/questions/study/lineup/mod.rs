//! A club's best batting order: for one day, for a season, and as a card for the dugout.

mod best_order;
mod dugout_card;
mod field_plan;
mod order_policy;
mod order_runs;

pub use dugout_card::BatterAdvice;
pub use field_plan::{FieldPlan, is_unlisted};
pub use order_policy::OrderPolicy;

use std::path::PathBuf;

use super::run::StudyRun;
use crate::baseball::{BySlot, Hand, ORDER_LENGTH, PlayerIndex, Position, SHORTEST_ORDER};
use crate::input::{Fault, Result};
use crate::league::{Rating, Team};
use crate::questions::comparison::Estimate;
use crate::questions::origin::Origin;
use crate::season::{AverageLeague, Conditions, prepare};
use best_order::BestOrder;
use dugout_card::DugoutCard;

/// The best order for some batters, and what a strategy of better orders gains in full seasons.
#[derive(Clone, Debug)]
pub struct BestLineup {
    /// The players' ids, the leadoff man first.
    pub order: Vec<String>,
    /// What that order scores in a game against an average club.
    pub runs_per_game: f64,
    /// What the strategy does to a season's runs.
    pub runs: Estimate,
    /// To its wins.
    pub wins: Estimate,
    /// How many measured that.
    pub seasons: u64,
    pub(crate) best: BestOrder,
    pub(crate) policy: OrderPolicy,
    pub(crate) card: DugoutCard,
    /// Where fielders change places freely.
    pub(crate) field_plan: Option<FieldPlan>,
    /// Whether the user named the batters.
    pub(crate) is_chosen: bool,
    pub(crate) team: Team,
    pub(crate) credit: String,
    pub(crate) origin: Origin,
    /// Where its strategy has been written.
    pub(crate) saved_as: Option<PathBuf>,
}

pub fn best_lineup(
    study: &StudyRun<'_>,
    against: Hand,
    players: &[&str],
    pitchers: &[String],
    seed: u64,
) -> Result<BestLineup> {
    let StudyRun { league, rules, .. } = *study;
    let (team, chosen, game_rules) =
        (league.team(study.team), chosen(players, study)?, &league.settings.rules);
    let pitchers = find_each(team, pitchers, "--pitchers")?;
    if !pitchers.is_empty() && !game_rules.moves_fielders() {
        return Err(Fault::usage(
            "--pitchers is for a league with `free_substitution`, or more than nine batters",
        )
        .into());
    }
    let (prepared, average) =
        (prepare(league, rules, &Conditions::default())?, AverageLeague::new(league, rules)?);
    let (tables, club) = ((&prepared, &average), &prepared.clubs[study.team.get()]);
    let best = study.workers.run(|| BestOrder::search(study, tables, against, chosen));
    let field_plan = game_rules
        .moves_fielders()
        .then(|| FieldPlan::new(team, club, best.batters(), &pitchers))
        .transpose()?;
    let policy = match chosen {
        _ if !game_rules.batters.is_nine() => OrderPolicy::ranked(&best),
        Some(_) => OrderPolicy::fixed(team, &best),
        None => study.workers.run(|| OrderPolicy::search(study, tables)),
    };
    let ([runs, wins], seasons) = policy.confirm(study, seed)?;
    let catcher = team.player(best.managers.fielder(Position::Catcher));
    let warning =
        (chosen.is_some() && field_plan.is_none() && catcher.positions[Position::Catcher] == 0.0)
            .then(|| format!("none of these is a catcher, so {} catches", catcher.name));
    Ok(BestLineup {
        order: best.batters().iter().map(|&man| team.player(man).id.clone()).collect(),
        runs_per_game: best.runs,
        runs,
        wins,
        seasons,
        best,
        policy,
        card: DugoutCard::new(study, tables, &best),
        field_plan,
        is_chosen: chosen.is_some(),
        team: team.clone(),
        credit: study.league.settings.credit.clone(),
        origin: study.origin(Vec::from_iter(warning)),
        saved_as: None,
    })
}

fn find_each(
    team: &Team,
    names: &[impl AsRef<str>],
    flag: &str,
) -> Result<Vec<PlayerIndex>, Fault> {
    let mut players = Vec::new();
    for name in names {
        let player = team.find_player(name.as_ref())?;
        if players.contains(&player) {
            return Err(Fault::new(format!("{flag} has {} twice", team.player(player).label())));
        }
        players.push(player);
    }
    Ok(players)
}

/// For an order of nine with no DH, eight will do, and the busiest starter who is left is the ninth.
fn chosen(names: &[&str], study: &StudyRun<'_>) -> Result<Option<BySlot<PlayerIndex>>, Fault> {
    let (team, batters) = (study.league.team(study.team), study.league.settings.rules.batters);
    let mut players = find_each(team, names, "--players")?;
    if players.is_empty() {
        return Ok(None);
    } else if !batters.is_nine() {
        let fault = || {
            Fault::new(format!(
                "--players needs from {SHORTEST_ORDER} to {} batters, and has {}",
                batters.most(),
                names.len()
            ))
        };
        return (SHORTEST_ORDER..=batters.most())
            .contains(&players.len())
            .then(|| Some(players.into_iter().collect()))
            .ok_or_else(fault);
    }
    let pitcher_bats = !study.league.has_designated_hitter(study.team);
    if pitcher_bats && players.len() == ORDER_LENGTH - 1 {
        let others = team
            .roster()
            .filter(|(index, player)| player.role.is_some() && !players.contains(index));
        let starter = others
            .max_by(|a, b| a.1[Rating::PitchingStarts].total_cmp(&b.1[Rating::PitchingStarts]));
        players.extend(starter.map(|(index, _)| index));
    }
    match <[_; ORDER_LENGTH]>::try_from(&players[..]) {
        Ok(nine) if pitcher_bats && nine.iter().all(|&index| team.player(index).role.is_none()) => {
            Err(Fault::new("this league has no DH, and none of the nine pitches")
                .help("name a pitcher among them, or only eight"))
        }
        Ok(nine) => Ok(Some(nine.into())),
        Err(_) => Err(Fault::new(format!("--players needs nine batters, and has {}", names.len()))
            .help("if your order is of another length, set `batters` in league.toml, or import with --batters")),
    }
}
