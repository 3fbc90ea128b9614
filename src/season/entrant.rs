//! One side of an exhibition, and the team that it brings.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::baseball::{ORDER_LENGTH, PlayerIndex};
use crate::input::{Error, Fault, Result};
use crate::league::{League, Rating, Role, Team, TeamIndex};
use crate::personnel::{Stint, make_moves};
use crate::strategy::Strategy;

#[derive(Clone, Debug)]
pub struct Entrant {
    pub league: Arc<League>,
    pub team: TeamIndex,
    pub strategy: Strategy,
    /// Those who take turns to start. With none, its best do.
    pub starters: Vec<String>,
    /// Its batting order, or the top of it.
    pub lineup: Vec<String>,
}

/// An entrant's team, with the names found.
pub(super) struct EnteredTeam {
    pub team: Team,
    pub starters: Vec<PlayerIndex>,
    /// `None` is the day's pitcher.
    pub order: Vec<Option<PlayerIndex>>,
    pub warnings: Vec<String>,
}

impl Entrant {
    /// With its own habits, starters and lineup.
    pub fn new(league: Arc<League>, team: TeamIndex) -> Entrant {
        Entrant {
            league,
            team,
            strategy: Strategy::default(),
            starters: Vec::new(),
            lineup: Vec::new(),
        }
    }

    pub(super) fn shares_a_league_with(&self, other: &Entrant) -> bool {
        let [own, other] = [&self.league, &other.league]
            .map(|league| (league.name(), league.settings.year, league.team_ids()));
        own == other
    }

    /// An opponent from its own league may take a player from it.
    pub(super) fn enter(&self, opponent: &Entrant) -> Result<EnteredTeam> {
        let mut strategies = BTreeMap::new();
        if self.shares_a_league_with(opponent) {
            strategies.insert(opponent.team, opponent.strategy.clone());
        }
        strategies.insert(self.team, self.strategy.clone());
        let mut league = League::clone(&self.league);
        make_moves(&mut league, &[], &strategies)?;
        let (team, mut faults) = (league.team(self.team), Error::default());
        let find = |name: &String| match team.find_player(name)? {
            index if team.player(index).benched => Err(Fault::new(format!(
                "{} is benched or traded away by a strategy",
                team.player(index).name
            ))),
            index => Ok(index),
        };
        let starter = |name| match find(name)? {
            index if team.player(index).role.is_none() => {
                Err(Fault::new(format!("{} is not a pitcher", team.player(index).name)))
            }
            index => Ok(index),
        };
        let starters: Vec<_> =
            self.starters.iter().filter_map(|name| faults.keep(starter(name))).collect();
        let mut order = Vec::new();
        for name in &self.lineup {
            let is_the_pitcher = name.trim().eq_ignore_ascii_case("pitcher");
            match faults.keep((!is_the_pitcher).then(|| find(name)).transpose()) {
                Some(batter) if order.contains(&batter) => {
                    faults.push(Fault::new(format!("`{name}` is in the lineup twice")))
                }
                batter => order.extend(batter),
            }
        }
        if order.len() > ORDER_LENGTH {
            faults.push(Fault::new(format!(
                "the lineup of {} has {} names, and only nine can bat",
                team.label(),
                order.len()
            )));
        }
        let named: Vec<_> = order.iter().flatten().chain(&starters).copied().collect();
        let (mut team, mut warnings) = (as_it_finished(&league, self.team, &named), Vec::new());
        for starter in &starters {
            let man = &mut team.players[starter.get()];
            // His `stamina` is only a guess for an emergency, and his rates are for short outings.
            if man.role != Some(Role::Long) && man[Rating::PitchingStarts] == 0.0 {
                let batters = man[Rating::ReliefLength].max(*Rating::Stamina.range().start());
                (man[Rating::Stamina], man[Rating::Finish]) =
                    (batters.min(man[Rating::Stamina]), 0.0);
                warnings.push(format!(
                    "{} is a reliever, and lasts only about as long as he does in relief",
                    man.name
                ));
            }
        }
        faults.or(EnteredTeam { team, starters, order, warnings })
    }
}

/// With the injured back, and with newcomers' whole seasons. Those who were traded away are gone, unless they are named.
fn as_it_finished(league: &League, index: TeamIndex, named: &[PlayerIndex]) -> Team {
    let (stints, mut team) = (&Stint::all(league)[index.get()], league.team(index).clone());
    for (player, stint) in team.players.iter_mut().zip(stints) {
        for rating in Rating::PLAYING_TIME {
            let whole: f64 =
                stint.rows.iter().map(|&(team, row)| league.team(team).player(row)[rating]).sum();
            player[rating] = whole.min(*rating.range().end());
        }
        player.dates.0.clear();
    }
    let mut kept = team.clone();
    kept.players
        .iter_mut()
        .zip(stints)
        .for_each(|(player, stint)| player.benched |= !stint.is_his_last);
    named.iter().for_each(|player| kept.players[player.get()].benched = false);
    if kept.can_take_the_field() { kept } else { team }
}
