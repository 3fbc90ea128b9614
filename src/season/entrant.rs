//! One side of an exhibition, and the team that it brings.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::today::Today;
use crate::baseball::{PlayerIndex, PlayerSet};
use crate::input::{Error, Fault, Result};
use crate::league::{League, Rating, Team, TeamIndex};
use crate::personnel::{Stint, make_moves};
use crate::rules::Rules;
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
    /// With none, it is as it finished its season.
    pub today: Option<Today>,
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
            today: None,
        }
    }

    pub(super) fn shares_a_league_with(&self, other: &Entrant) -> bool {
        let [own, other] = [&self.league, &other.league]
            .map(|league| (league.name(), league.settings.year, league.team_ids()));
        own == other
    }

    /// An opponent from its own league may take a player from it.
    pub(super) fn enter(&self, opponent: &Entrant, rules: &Rules) -> Result<EnteredTeam> {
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
        let announced = self.today.iter().flat_map(|today| &today.batters).map(|man| &man.player);
        let named = order.iter().flatten().chain(&starters).chain(announced).copied().collect();
        let (mut team, mut warnings) =
            (as_it_stands(&league, self.team, named, self.today.as_ref()), Vec::new());
        let no_day = Today::default();
        let today = self.today.as_ref().unwrap_or(&no_day);
        for &starter in &starters {
            let man = &mut team.players[starter.get()];
            warnings.extend(today.limit_the_start(starter, man, &rules.forecast.so_far));
        }
        faults.or(EnteredTeam { team, starters, order, warnings })
    }
}

/// With newcomers' whole seasons. Those who are not there that day are gone, unless they are named. With no day, it is as it
/// finished, with the injured back.
fn as_it_stands(
    league: &League,
    index: TeamIndex,
    named: PlayerSet,
    today: Option<&Today>,
) -> Team {
    let (stints, mut team) = (&Stint::all(league)[index.get()], league.team(index).clone());
    for (player, stint) in team.players.iter_mut().zip(stints) {
        for rating in Rating::PLAYING_TIME {
            let whole: f64 =
                stint.rows.iter().map(|&(team, row)| league.team(team).player(row)[rating]).sum();
            player[rating] = whole.min(*rating.range().end());
        }
        player.dates.0.clear();
    }
    let at_the_end = (0..)
        .map(PlayerIndex)
        .zip(stints)
        .filter(|man| man.1.is_his_last)
        .map(|man| man.0)
        .collect();
    let choices = today.map_or([at_the_end, PlayerSet::ALL, PlayerSet::ALL], |today| {
        [today.here.without(today.absent), today.here, PlayerSet::ALL]
            .map(|men| men.without(today.out))
    });
    let with = |men: PlayerSet| {
        let mut kept = team.clone();
        for (player, man) in (0..).map(PlayerIndex).zip(&mut kept.players) {
            man.benched = !named.has(player) && (man.benched || !men.has(player));
        }
        kept
    };
    choices.into_iter().map(with).find(Team::can_take_the_field).unwrap_or(team)
}
