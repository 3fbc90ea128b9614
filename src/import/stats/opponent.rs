//! An average opponent for a coach with one club: it bats as his pitchers allowed, and pitches as his batters hit.

use crate::baseball::{LineupRole, Speed};
use crate::import::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::league::{Count, League};

const NAME: &str = "Opponents";
/// It has so many starters, and as many relievers.
const ROTATION: usize = 4;

pub fn is_an_opponent(player: &RealPlayer) -> bool {
    player.id.starts_with("opponent-")
}

/// The club's gaps must have been filled. What its sheet cannot say of the others, such as their steals, is like its own.
pub fn add(season: &mut RealSeason) {
    let (own, games) = (season.total(), f64::from(season.settings.schedule.games));
    let (turns, faced) = (own.plate_appearances(), own.get(Count::BattersFaced));
    let (mut batting, mut pitching) = (own.scaled(faced / turns, 0.0), own.scaled(0.0, 1.0));
    let lesser_hits = |hits, home_runs| (own.get(hits) - own.get(home_runs)).max(1e-9);
    let scale = lesser_hits(Count::HitsAllowed, Count::HomeRunsAllowed)
        / lesser_hits(Count::Hits, Count::HomeRuns);
    [Count::Doubles, Count::Triples]
        .into_iter()
        .for_each(|count| batting[count] = Some(scale * own.get(count)));
    for (batters, pitchers) in Count::BATTED_AND_ALLOWED {
        (batting[batters], pitching[pitchers]) = (own[pitchers], own[batters]);
    }
    batting.add(Count::AtBats, Some(faced - batting.plate_appearances()));
    (batting[Count::PinchHits], pitching[Count::BattersFaced], pitching[Count::Saves]) =
        (Some(0.0), Some(turns), None);

    let man = |job: String, counts| RealPlayer {
        id: format!("opponent-{}", job.to_lowercase().replace(' ', "-")),
        name: format!("Opposing {job}"),
        counts,
        ..RealPlayer::default()
    };
    let batter = |(place, role): (usize, LineupRole)| {
        let mut player = man(role.abbreviation().to_owned(), batting.times(1.0 / 9.0));
        player.set_positions(std::array::from_fn(|own| games * f64::from(own == place)));
        player.fielding[place].errors =
            season.players().map(|own| own.fielding[place].errors).sum();
        player
    };
    let pitcher = |number: usize| {
        let (starts, outings) = (own.get(Count::PitchingStarts), own.get(Count::GamesPitched));
        // A start is taken to be as long as two outings in relief.
        let starters_share = 2.0 * starts / (starts + outings).max(1e-9);
        let is_a_starter = number < ROTATION;
        let mut line = pitching.times(
            if is_a_starter { starters_share } else { 1.0 - starters_share } / ROTATION as f64,
        );
        let each = |all: f64| Some(all / ROTATION as f64);
        line[Count::GamesPitched] =
            each(if is_a_starter { starts } else { (outings - starts).max(1.0) });
        for count in [Count::PitchingStarts, Count::CompleteGames] {
            line[count] = each(own.get(count) * f64::from(is_a_starter));
        }
        man(format!("{} {}", if is_a_starter { "SP" } else { "RP" }, number % ROTATION + 1), line)
    };
    let players = LineupRole::lineup()
        .into_iter()
        .enumerate()
        .map(batter)
        .chain((0..2 * ROTATION).map(pitcher))
        .collect();
    let club = &season.teams[0];
    let name = if club.id.eq_ignore_ascii_case(NAME) { "Others" } else { NAME }.to_owned();
    let team = RealTeam {
        id: name.clone(),
        name,
        league: club.league.clone(),
        division: club.division.clone(),
        players,
        ..RealTeam::default()
    };
    season.teams.push(team);
}

/// With every opponent at the league's average, each of the club's men plays to his own rates.
pub fn make_average(league: &mut League, season: &RealSeason) {
    let averages = league.settings.averages.rates();
    let players = league.teams.iter_mut().flat_map(|team| &mut team.players);
    for (player, real) in players.zip(season.players()).filter(|(_, real)| is_an_opponent(real)) {
        player.pitching = averages;
        if !real.pitched() {
            (player.batting, player.speed) = (averages, Speed::Average);
        }
    }
}
