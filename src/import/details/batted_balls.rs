//! `--batted-balls`: each pitcher's share of ground balls.

use std::collections::BTreeMap;

use super::rows::{self, figure, identity};
use crate::import::model::MODEL;
use crate::input::{Between, Error, Result, Source, columns_of};
use crate::league::{League, Player, Rating};

pub fn apply(source: &Source, league: &mut League) -> Result<()> {
    let table = rows::open(
        source,
        &columns_of(&["players", "batted_balls"], &[]),
        &["GB%"],
        &["batted", "ground"],
    )?;
    let (mut faults, mut shares) = (Error::default(), BTreeMap::new());
    for (man, rows) in rows::by_player(&table, league, |player| player.role.is_some())? {
        let read = |row| {
            Ok::<_, Error>(
                figure(row, "GB%", 0.0, 100.0)?.zip(figure(row, "BBE", 0.0, 1e5)?.or(Some(1.0))),
            )
        };
        shares.insert(
            man,
            rows.iter().filter_map(|row| faults.keep(read(row)).flatten()).collect::<Vec<_>>(),
        );
    }
    faults.or(())?;
    // Savant's leaderboards give percentages with no sign.
    let is_in_percent = shares.values().flatten().any(|&(share, _)| share > 1.0);
    let given = |player: &Player| {
        let rows = shares.get(&identity(player))?;
        let balls: f64 = rows.iter().map(|row| row.1).sum();
        let share = rows.iter().map(|(share, balls)| share * balls).sum::<f64>() / balls;
        (balls > 0.0).then_some(if is_in_percent { share / 100.0 } else { share })
    };

    let model = &MODEL.ground_balls;
    let balls_in_play = |player: &Player| {
        let by_his_games = player[Rating::PitchingStarts] * player[Rating::Stamina]
            + player[Rating::ReliefGames] * player[Rating::ReliefLength];
        model.balls_a_batter * player.projection.pitching_sample.unwrap_or(by_his_games)
    };
    // A table of most of the league sets its average too, and the estimates move with it.
    let (mut on_the_ground, mut known, mut all) = (0.0, 0.0, 0.0);
    for player in league.teams.iter().flat_map(|team| &team.players) {
        let (balls, share) = (balls_in_play(player), given(player));
        (on_the_ground, known, all) = (
            on_the_ground + balls * share.unwrap_or(0.0),
            known + balls * f64::from(share.is_some()),
            all + balls,
        );
    }
    let Between(before) = league.settings.averages.ground_balls;
    if known > all / 2.0 {
        league.settings.averages.ground_balls.scale(on_the_ground / known / before);
    }
    let level = league.settings.averages.ground_balls.0 / before;
    let mixed_in =
        if league.is_forecast() { model.balls_for_the_future } else { model.balls_for_a_replay };
    for player in league.everyone_mut() {
        let (estimate, balls) = (level * player[Rating::GroundBalls], balls_in_play(player));
        let share = given(player)
            .map_or(estimate, |share| (share * balls + estimate * mixed_in) / (balls + mixed_in));
        player[Rating::GroundBalls] = model.limits.clamp(share);
    }
    Ok(())
}
