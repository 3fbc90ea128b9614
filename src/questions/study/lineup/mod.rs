//! A club's best batting order: for one day, for a season, and as a card for the dugout.

mod best_order;
mod dugout_card;
mod order_policy;

pub use dugout_card::BatterAdvice;
pub use order_policy::OrderPolicy;

use std::path::PathBuf;

use super::run::StudyRun;
use crate::baseball::{BySlot, Hand, ORDER_LENGTH, PlayerIndex, Position};
use crate::input::{Fault, Result};
use crate::league::{Rating, Team};
use crate::questions::comparison::Estimate;
use crate::questions::origin::Origin;
use best_order::{BestOrder, best_order};
use dugout_card::DugoutCard;

/// The best order for nine men, and what a strategy of better orders gains in full seasons.
#[derive(Clone, Debug)]
pub struct BestLineup {
    /// The players' ids, the leadoff man first.
    pub order: Vec<String>,
    /// What that order scores against an average pitcher.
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
    seed: u64,
) -> Result<BestLineup> {
    let (team, chosen) = (study.league.team(study.team), chosen(players, study)?);
    let best = best_order(study, against, chosen)?;
    let policy = if chosen.is_none() {
        OrderPolicy::search(study)?
    } else {
        OrderPolicy::fixed(team, &best)
    };
    let ([runs, wins], seasons) = policy.confirm(study, seed)?;
    let catcher = team.player(best.managers.fielder(Position::Catcher));
    let warning = (chosen.is_some() && catcher.positions[Position::Catcher] == 0.0)
        .then(|| format!("none of the nine is a catcher, so {} catches", catcher.name));
    Ok(BestLineup {
        order: best
            .order
            .iter()
            .map(|&slot| team.player(best.managers.order[slot]).id.clone())
            .collect(),
        runs_per_game: best.runs,
        runs,
        wins,
        seasons,
        best,
        policy,
        card: DugoutCard::new(study, &best)?,
        team: team.clone(),
        credit: study.league.settings.credit.clone(),
        origin: study.origin(Vec::from_iter(warning)),
        saved_as: None,
    })
}

/// With no DH, eight will do, and the busiest starter who is left is the ninth.
fn chosen(names: &[&str], study: &StudyRun<'_>) -> Result<Option<BySlot<PlayerIndex>>, Fault> {
    let (team, mut players) = (study.league.team(study.team), Vec::new());
    for name in names {
        let player = team.find_player(name)?;
        if players.contains(&player) {
            return Err(Fault::new(format!("--players has {} twice", team.player(player).label())));
        }
        players.push(player);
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
    match BySlot::try_from(&players[..]) {
        _ if players.is_empty() => Ok(None),
        Ok(nine) if pitcher_bats && nine.iter().all(|&index| team.player(index).role.is_none()) => {
            Err(Fault::new("this league has no DH, and none of the nine pitches")
                .help("name a pitcher among them, or only eight"))
        }
        Ok(nine) => Ok(Some(nine)),
        Err(_) => Err(Fault::new(format!("--players needs nine batters, and has {}", names.len()))),
    }
}
