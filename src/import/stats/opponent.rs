//! An average opponent for a coach with one club: it bats as his pitchers allowed, and pitches as his batters hit.

use crate::baseball::{ByRole, LineupRole, ORDER_LENGTH, Position, Speed};
use crate::import::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::league::{Count, Counts, League};

const NAME: &str = "Opponents";
/// It has so many starters, and as many relievers.
const ROTATION: usize = 4;

/// How the ids of made-up men begin.
const OPPONENT: &str = "opponent-";
const AVERAGE: &str = "average-";

pub fn is_made_up(player: &RealPlayer) -> bool {
    player.id.starts_with(OPPONENT) || player.id.starts_with(AVERAGE)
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

    let man = |job: String, counts| made_up(OPPONENT, "Opposing", &job, counts);
    let own_batters = season.players().filter(|player| player.games_in_lineup() > 0.0).count();
    let length = season.settings.rules.batters.most().min(own_batters).max(ORDER_LENGTH);
    let batter = |place: usize| {
        let role = LineupRole::WITH_A_DH.get(place).copied().unwrap_or(LineupRole::DH);
        let job = if place < ORDER_LENGTH {
            role.abbreviation().to_owned()
        } else {
            format!("EH {}", place + 1 - ORDER_LENGTH)
        };
        let mut player = man(job, batting.times(1.0 / length as f64));
        player.set_positions(ByRole::new(|other| games * f64::from(other == role)));
        if let Some(&at) = Position::ALL.get(place) {
            player.fielding[at].errors = season.players().map(|man| man.fielding[at].errors).sum();
        }
        player.counts[Count::PassedBalls] =
            batting[Count::PassedBalls].map(|all| all * f64::from(role == LineupRole::CATCHER));
        player.counts[Count::Games] = Some(games);
        player
    };
    let players = (0..length).map(batter).chain(staff(&pitching, man)).collect();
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

/// Starters and relievers who share a line between them.
fn staff(pitching: &Counts, man: impl Fn(String, Counts) -> RealPlayer) -> Vec<RealPlayer> {
    let (starts, outings) =
        (pitching.get(Count::PitchingStarts), pitching.get(Count::GamesPitched));
    // A start is taken to be as long as two outings in relief.
    let starters_share = 2.0 * starts / (starts + outings).max(1e-9);
    let pitcher = |number: usize| {
        let is_a_starter = number < ROTATION;
        let mut line = pitching.times(
            if is_a_starter { starters_share } else { 1.0 - starters_share } / ROTATION as f64,
        );
        let each = |all: f64| Some(all / ROTATION as f64);
        line[Count::GamesPitched] =
            each(if is_a_starter { starts } else { (outings - starts).max(1.0) });
        for count in [Count::PitchingStarts, Count::CompleteGames] {
            line[count] = each(pitching.get(count) * f64::from(is_a_starter));
        }
        man(format!("{} {}", if is_a_starter { "SP" } else { "RP" }, number % ROTATION + 1), line)
    };
    (0..2 * ROTATION).map(pitcher).collect()
}

/// For a club whose sheet has only its batters. They allow what those hit, with one reliever a game.
pub fn add_an_average_staff(team: &mut RealTeam, innings: u16) {
    let (own, mut pitching) = (team.total(), Counts::default());
    Count::BATTED_AND_ALLOWED
        .into_iter()
        .for_each(|(batters, pitchers)| pitching[pitchers] = own[batters]);
    let on_base = own.get(Count::Hits) + own.get(Count::Walks) + own.get(Count::HitByPitch);
    let outs = own.plate_appearances() - on_base;
    let games = (outs / f64::from(3 * innings)).max(1.0);
    (pitching[Count::Outs], pitching[Count::BattersFaced]) =
        (Some(outs), Some(own.plate_appearances()));
    (pitching[Count::PitchingStarts], pitching[Count::GamesPitched]) =
        (Some(games), Some(2.0 * games));
    team.players.extend(staff(&pitching, |job, counts| made_up(AVERAGE, "Average", &job, counts)));
    team.players.sort_by(|a, b| a.id.cmp(&b.id));
}

fn made_up(prefix: &str, title: &str, job: &str, counts: Counts) -> RealPlayer {
    let id = format!("{prefix}{}", job.to_lowercase().replace(' ', "-"));
    RealPlayer { id, name: format!("{title} {job}"), counts, ..RealPlayer::default() }
}

/// With every made-up man at the league's average, each of the club's men plays to his own rates.
pub fn make_average(league: &mut League, season: &RealSeason) {
    let averages = league.settings.averages.rates();
    let players = league.teams.iter_mut().flat_map(|team| &mut team.players);
    for (player, real) in players.zip(season.players()).filter(|(_, real)| is_made_up(real)) {
        player.pitching = averages;
        if !real.pitched() {
            (player.batting, player.speed) = (averages, Speed::Average);
        }
    }
}
