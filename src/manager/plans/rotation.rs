//! Who starts each game. Each pitcher's starts are spread over his spells in the rotation, and the rested
//! man whose turn comes first gets the ball.

use super::club_season::ClubSeason;
use super::spells::{self, Request};
use crate::baseball::{PlayerIndex, PlayerSet, Purpose, StreamKey};
use crate::league::{Role, Team};
use crate::manager::club::{Club, SHORT_GAP};

/// The same on five days' rest, beyond which more is no reason to start him.
const LONG_GAP: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub pitcher: PlayerIndex,
    /// How many days sooner this is than he is used to.
    pub short_rest: u8,
}

struct Starter {
    pitcher: PlayerIndex,
    /// The games at which his remaining starts are due, the last first.
    turns: Vec<f64>,
    /// The fewest days between starts that his own pace calls for.
    gap: i32,
    last: Option<i32>,
}

impl Starter {
    fn days_since(&self, day: u16) -> i32 {
        self.last.map_or(i32::MAX, |last| i32::from(day) - last)
    }
}

pub fn rotation(season: &ClubSeason<'_>, stream_key: StreamKey) -> Vec<Start> {
    let club = season.club;
    let mut starters = starters(season, stream_key);
    let (short_share, mut short_starts_owed) = (club.personnel.customs.short_rest.0, 0.0);
    let mut starts = Vec::with_capacity(season.games.len());
    for (number, game) in season.games.iter().enumerate() {
        let choose = || match club.strategy.orders.rotation_size {
            Some(size) => next_of_a_fixed_rotation(&starters, season, number, size),
            None => next_in_turn(&starters, season, number, short_starts_owed),
        };
        let pitcher = game.real_lineup.map_or_else(choose, |lineup| lineup.pitcher());
        let mut short_rest = 0;
        // A real lineup may name a position player.
        if let Some(chosen) = starters.iter_mut().find(|starter| starter.pitcher == pitcher) {
            let days = chosen.days_since(game.day);
            let usual = if club.personnel.is_short_rest_usual {
                chosen.gap.min(SHORT_GAP)
            } else {
                chosen.gap
            };
            short_rest = (usual - days).clamp(0, 4) as u8;
            if chosen.last.is_some() {
                short_starts_owed += short_share - f64::from(days <= SHORT_GAP);
            }
            chosen.last = Some(game.day.into());
            chosen.turns.pop();
        }
        starts.push(Start { pitcher, short_rest });
    }
    starts
}

/// Everyone who can pitch, the busiest starter first.
fn starters(season: &ClubSeason<'_>, stream_key: StreamKey) -> Vec<Starter> {
    let (club, model) = (season.club, &season.club.model.rotation);
    let pitchers =
        season.team.roster().filter(|(_, player)| player.role.is_some() && !player.benched);
    let pitchers: Vec<_> =
        pitchers.map(|(index, _)| (index, &club.personnel.playing_time[index.get()])).collect();
    let wanted = |pitcher: PlayerIndex| {
        club.personnel.playing_time[pitcher.get()].pitching_starts * season.scale(pitcher)
    };
    let request = |&(player, time): &(PlayerIndex, &crate::personnel::PlayingTime)| Request {
        player,
        allowed: (0..season.games.len())
            .filter(|&game| season.games[game].availability.here.has(player))
            .collect(),
        days: time.games_in_rotation * season.scale(player),
        days_a_spell: {
            let in_relief = time.relief_games / (time.relief_games + time.pitching_starts);
            model.games_a_spell.0 * (1.0 - in_relief) + model.games_a_relievers_spell.0 * in_relief
        },
        work: [(time.pitching_starts / time.games_in_rotation) as f32],
    };
    let requests: Vec<_> =
        pitchers.iter().filter(|(_, time)| time.games_in_rotation > 0.0).map(request).collect();
    let in_rotation = spells::place(&requests, &vec![[1.0]; season.games.len()], stream_key);

    // Rounding a running total keeps both each man's mean and the team's sum.
    let scale = season.games.len() as f64
        / pitchers.iter().map(|&(pitcher, _)| wanted(pitcher)).sum::<f64>().max(1e-9);
    let mut so_far = f64::from(stream_key.at(Purpose::Bullpen, 0).dice().roll().unit());
    let starter = |&(pitcher, time): &(PlayerIndex, &crate::personnel::PlayingTime)| {
        let before = so_far as usize;
        so_far += wanted(pitcher) * scale;
        let count = so_far as usize - before;
        let days = if count > 0 { 0..in_rotation.len() } else { 0..0 };
        let games: Vec<_> = days.filter(|&game| in_rotation[game].has(pitcher)).collect();
        // The busiest starter opens the season.
        let phase = (1.0 - time.pitching_starts * model.games_a_turn.0 / club.personnel.games)
            .clamp(0.0, 0.5);
        let turn = |number: usize| {
            let place = (number as f64 + phase) * games.len() as f64 / count as f64;
            games.get(place as usize).map(|&game| game as f64 + place.fract())
        };
        let days_a_start =
            model.days_per_game.0 * time.games_in_rotation / time.pitching_starts.max(1e-9);
        let is_pressed = time.games_in_rotation >= time.games_here && time.pitching_starts > 1.0;
        let gap = if is_pressed { days_a_start as i32 } else { i32::MAX };
        Starter {
            pitcher,
            turns: (0..count).rev().filter_map(turn).collect(),
            gap: gap.clamp(model.fewest_days.0.into(), model.most_days.0.into()),
            last: None,
        }
    };
    let mut starters: Vec<_> = pitchers.iter().map(starter).collect();
    let starts = |starter: &Starter| club.personnel.talents[starter.pitcher.get()].pitching_starts;
    starters.sort_by(|a, b| starts(b).total_cmp(&starts(a)));
    starters
}

fn next_in_turn(
    starters: &[Starter],
    season: &ClubSeason<'_>,
    number: usize,
    short_starts_owed: f64,
) -> PlayerIndex {
    let (game, model) = (&season.games[number], &season.club.model.rotation);
    let rank = |starter: &Starter| {
        let (days, is_here) =
            (starter.days_since(game.day), game.availability.here.has(starter.pitcher));
        let is_early = days == SHORT_GAP && short_starts_owed >= 0.5;
        let is_rested = days >= starter.gap || is_early;
        let is_in_rotation = days <= model.stays_up_within_days.0.into();
        let games_until_due =
            starter.turns.last().filter(|_| is_here).map(|turn| turn - number as f64);
        let urgency = match games_until_due {
            _ if !is_rested => f64::from(days),
            Some(games) if is_early => {
                model.games_per_short_start_owed.0 * short_starts_owed - games
            }
            Some(games) if is_in_rotation => {
                model.games_per_day_of_rest.0 * f64::from(days.min(LONG_GAP) - SHORT_GAP) - games
            }
            Some(games) => -games,
            // A spot start goes to whoever made the last one, or else to the likeliest starter.
            None => f64::from(is_in_rotation),
        };
        let can_play = game.availability.anyone().has(starter.pitcher);
        let is_a_starter =
            season.club.personnel.playing_time[starter.pitcher.get()].pitching_starts > 0.0
                || season.club.personnel.pitchers.has(starter.pitcher);
        ([can_play, days >= 2, is_a_starter, is_rested, games_until_due.is_some()], urgency)
    };
    let best = |among: &mut dyn Iterator<Item = &Starter>| {
        let ranks = among.map(|starter| (rank(starter), starter.pitcher));
        ranks.reduce(|best, next| if next.0 > best.0 { next } else { best })
    };
    // Nearly always it is one of the few with starts left, who outranks the rest if he passes every test.
    best(&mut starters.iter().filter(|starter| !starter.turns.is_empty()))
        .filter(|(rank, _)| rank.0 == [true; 5])
        .or_else(|| best(&mut starters.iter()))
        .map_or(PlayerIndex(0), |best| best.1)
}

/// The busiest starters who can be had take turns, and the next man makes a start that none is rested for.
fn next_of_a_fixed_rotation(
    starters: &[Starter],
    season: &ClubSeason<'_>,
    number: usize,
    size: u8,
) -> PlayerIndex {
    let game = &season.games[number];
    let ready =
        || starters.iter().filter(|starter| game.availability.anyone().has(starter.pitcher));
    let is_rested =
        |starter: &&Starter| starter.days_since(game.day) >= starter.gap.min(size.max(2).into());
    let longest_rested = |starter: &&Starter| starter.last;
    let in_turn = ready().take(size.into()).min_by_key(longest_rested).filter(is_rested);
    let chosen =
        in_turn.or_else(|| ready().find(is_rested)).or_else(|| ready().min_by_key(longest_rested));
    chosen.or(starters.first()).map_or(PlayerIndex(0), |starter| starter.pitcher)
}

/// The best first, judged by their talent and by how regularly they started. A reliever is among them only if nobody starts.
pub fn playoff_rotation(team: &Team, club: &Club, here: PlayerSet, most: u8) -> Vec<PlayerIndex> {
    let model = &club.model.rotation;
    let pitchers = team.roster().filter(|(_, player)| player.role.is_some() && !player.benched);
    let mut starters: Vec<_> = pitchers.map(|(index, _)| index).collect();
    let has_starts = |pitcher: &PlayerIndex| {
        here.has(*pitcher) && club.personnel.talents[pitcher.get()].pitching_starts > 0.0
    };
    if starters.iter().any(has_starts) {
        starters.retain(has_starts);
    }
    let trust = |&pitcher: &PlayerIndex| {
        let talent = &club.personnel.talents[pitcher.get()];
        let starts = talent.pitching_starts * 162.0 / club.personnel.games_in_the_figures;
        let is_needed_late = team.player(pitcher).role == Some(Role::Closer)
            && talent.relief_games > talent.pitching_starts;
        // Being there at all outweighs the rest, and then a closer's being wanted in every game.
        f64::from(here.has(pitcher)) * 10.0 - f64::from(is_needed_late)
            + starts.min(model.most_starts_counted.0) / model.starts_per_woba.0
            - talent.pitching
    };
    starters.sort_by(|a, b| trust(b).total_cmp(&trust(a)));
    let count = starters.iter().filter(|&&pitcher| here.has(pitcher)).count();
    starters.truncate(count.clamp(1, most.into()));
    starters
}
