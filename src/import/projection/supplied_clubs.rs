//! Brings each club of someone else's projections to a size that can be played.

use super::model::MODEL;
use crate::baseball::{Keyword, Position};
use crate::import::ratings::woba;
use crate::import::real_season::{RealPlayer, RealSeason};
use crate::league::{Count, Counts};

const MADE_UP: &str = "minors-";
/// Enough plate appearances, or batters, that a made-up man's rates are not regressed.
const TRIALS: f64 = 300.0;

pub fn is_made_up(player: &RealPlayer) -> bool {
    player.id.starts_with(MADE_UP)
}

pub fn is_a_starter(player: &RealPlayer) -> bool {
    player.pitched()
        && player.get(Count::PitchingStarts)
            >= MODEL.jobs.starter_from * player.get(Count::GamesPitched)
}

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Batter,
    Starter,
    Reliever,
}

impl Job {
    fn of(player: &RealPlayer) -> Job {
        match player.is_mainly_a_pitcher() {
            false => Job::Batter,
            true if is_a_starter(player) => Job::Starter,
            true => Job::Reliever,
        }
    }

    fn trials(self, line: &Counts) -> f64 {
        line.trials(self != Job::Batter)
    }
}

/// By their rates if their playing time says nothing, and otherwise by that.
pub fn keep_the_best(season: &mut RealSeason, by_rates: bool) {
    let (model, before) = (&MODEL.supplied, season.players().count());
    let worth = |player: &RealPlayer| {
        let (job, line) = (Job::of(player), &player.counts);
        match job {
            _ if !by_rates => job.trials(line),
            Job::Batter => woba(line, job.trials(line), false),
            _ => -woba(line, job.trials(line), true),
        }
    };
    for team in &mut season.teams {
        team.players.sort_by(|a, b| worth(b).total_cmp(&worth(a)).then(a.id.cmp(&b.id)));
        let (mut room, mut catchers) = ([model.batters, model.starters, model.relievers], 0);
        team.players.retain(|player| {
            let room = &mut room[Job::of(player) as usize];
            let catches = player.fielding[Position::Catcher].games > 0.0;
            catchers += usize::from(catches);
            let is_kept = *room > 0 || (catches && catchers <= 2);
            *room = room.saturating_sub(1);
            is_kept
        });
    }
    let left_out = before - season.players().count();
    if left_out > 0 {
        season.notes.push(format!(
            "each club keeps its best {} batters, {} starters and {} relievers, which leaves out {left_out} players",
            model.batters, model.starters, model.relievers
        ));
    }
}

/// Adds minor leaguers, so that somebody can always stand in.
pub fn fill_out(season: &mut RealSeason) {
    let line = |job: Job| {
        let like_him = season.players().filter(|player| Job::of(player) == job);
        let mut line = Counts::sum(like_him.map(|player| &player.counts));
        let factor = TRIALS / job.trials(&line).max(1e-9);
        line = if job == Job::Batter { line.scaled(factor, 0.0) } else { line.scaled(0.0, factor) };
        for (count, factor) in &MODEL.supplied.minor_leaguer {
            line[count.0] = line[count.0].map(|total| total * factor);
        }
        line[Count::Saves] = Some(0.0);
        line
    };
    let (lines, model, mut added) =
        ([Job::Batter, Job::Starter, Job::Reliever].map(line), &MODEL.organisation, 0);
    let at_each = model.at_each.iter().map(|(at, &wanted)| (Job::Batter, Some(at.0), wanted));
    let others = [
        (Job::Batter, None, model.batters),
        (Job::Starter, None, model.starters),
        (Job::Reliever, None, model.relievers),
    ];
    // A job that nobody in the file has gives no line to start from.
    let needs: Vec<_> =
        at_each.chain(others).filter(|&(job, ..)| job.trials(&lines[job as usize]) > 0.0).collect();
    for team in &mut season.teams {
        let own = team.players.len();
        for &(job, at, wanted) in &needs {
            let does_it = |player: &&RealPlayer| {
                Job::of(player) == job && at.is_none_or(|at| player.fielding[at].games > 0.0)
            };
            for _ in team.players.iter().filter(does_it).count()..wanted {
                let (number, at) =
                    (team.players.len() - own + 1, at.unwrap_or(Position::LeftField));
                let mut player = RealPlayer {
                    id: format!("{MADE_UP}{}-{number}", team.id),
                    name: format!(
                        "Minor-league {} {number}",
                        [at.word(), "SP", "RP"][job as usize]
                    ),
                    counts: lines[job as usize],
                    ..RealPlayer::default()
                };
                player.fielding[at].games =
                    player.counts.plate_appearances() / MODEL.full_season.turns;
                team.players.push(player);
            }
        }
        added += team.players.len() - own;
    }
    if added > 0 {
        season.notes.push(format!(
            "{added} made-up minor leaguers fill out the clubs, and play when others are hurt"
        ));
    }
}
