//! Changes the rosters as a run's moves and its strategies ask.

use std::collections::BTreeMap;

use super::dated_moves::make_dated_moves;
use crate::input::{Error, Fault, Result};
use crate::league::{League, Move, Player, Rating, Team, TeamIndex};
use crate::strategy::Strategy;

/// The dated moves come first, and then each strategy's `bench`, `acquire` and `edit`. A man who leaves keeps his row.
pub fn make_moves(
    league: &mut League,
    dated: &[Move],
    strategies: &BTreeMap<TeamIndex, Strategy>,
) -> Result<()> {
    make_dated_moves(
        league,
        dated.iter().chain(strategies.values().flat_map(|strategy| &strategy.moves)),
    )?;
    let (mut faults, mut acquired) = (Error::default(), Acquired::new());
    for (&team, strategy) in strategies {
        for name in &strategy.orders.bench {
            let club = &mut league.teams[team.get()];
            let benched =
                club.find_player(name.get_ref()).and_then(|player| bench(club, player.get()));
            faults.keep(benched.map_err(|fault| strategy.point_at(name, fault)));
        }
        for name in &strategy.orders.acquire {
            let wanted = (name.get_ref().as_str(), strategy.from_elsewhere.get(name.get_ref()));
            let moved = acquire(league, team, wanted, &mut acquired);
            faults.keep(moved.map_err(|fault| strategy.point_at(name, fault)));
        }
        for edit in &strategy.orders.edit {
            faults.keep(
                league.edit(team, edit.get_ref()).map_err(|fault| strategy.point_at(edit, fault)),
            );
        }
    }
    faults.or(())
}

/// The team that has taken each man so far, by his id and name.
type Acquired = BTreeMap<(String, String), TeamIndex>;

fn bench(team: &mut Team, row: usize) -> Result<(), Fault> {
    team.players[row].benched = true;
    if team.can_take_the_field() { Ok(()) } else { Err(team.left_short()) }
}

fn acquire(
    league: &mut League,
    team: TeamIndex,
    (name, from_elsewhere): (&str, Option<&Player>),
    acquired: &mut Acquired,
) -> Result<(), Fault> {
    let newcomer = match from_elsewhere {
        Some(man) => man.clone(),
        None => league.whole_season_of(league.find_player(name)?),
    };
    if let Some(rival) = acquired
        .insert((newcomer.id.clone(), newcomer.name.clone()), team)
        .filter(|&rival| rival != team)
    {
        let message =
            format!("{} is already acquired by {}", newcomer.name, league.team(rival).label());
        return Err(Fault::new(message).help("only one team can have him"));
    }
    let club = league.team(team);
    if club.players.iter().any(|player| player.identity() == newcomer.identity()) {
        return Err(Fault::new(format!(
            "{} is already on the roster of {}",
            newcomer.name,
            club.label()
        )));
    }
    for club in &mut league.teams {
        if let Some(row) =
            club.players.iter().position(|player| player.identity() == newcomer.identity())
        {
            bench(club, row)?;
        }
    }
    let club = &mut league.teams[team.get()];
    if !club.has_a_depth_chart() {
        make_room(&mut club.players, &newcomer);
    }
    club.add(newcomer)
}

/// His playing time comes from the weakest men who do his job.
fn make_room(players: &mut [Player], newcomer: &Player) {
    let role = newcomer.main_role();
    for rating in [Rating::Starts, Rating::PitchingStarts, Rating::ReliefGames] {
        let batting = rating == Rating::Starts;
        let (benched, mut rivals): (Vec<_>, Vec<_>) = players
            .iter_mut()
            .filter(|player| !batting || player.main_role() == role)
            .partition(|player| player.benched);
        let worth =
            |player: &Player| if batting { player.batting.woba() } else { -player.pitching.woba() };
        rivals.sort_by(|a, b| worth(a).total_cmp(&worth(b)));
        let mut needed = newcomer[rating];
        for rival in benched.into_iter().chain(rivals) {
            let given = needed.min(rival[rating]);
            rival[rating] -= given;
            needed -= given;
        }
    }
}
