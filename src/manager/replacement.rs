//! The replacement-level man whom `value` puts in a player's place.
//!
//! He has the player's hands, positions and length of outings, so that the manager uses him in the same way. In all else
//! he is the league's average, with his runs multiplied as `[replacement]` in `manager.toml` says.

use super::card::{Card, CardMaker};
use super::club::{Club, lineup_woba};
use crate::baseball::{ByWork, Defence, PlayerIndex, Rates, Speed, Work};
use crate::league::{FieldingRuns, League, Player, Rating, TeamIndex};
use crate::plate::{Umpire, Weights};

const OF_BATTERS: [Rating; 8] = [
    Rating::Steal,
    Rating::StealSuccess,
    Rating::Bunt,
    Rating::Feared,
    Rating::DoublePlay,
    Rating::Errors,
    Rating::PassedBall,
    Rating::ThrowsOut,
];

fn mean(league: &League, weight: impl Fn(&Player) -> f64, figure: impl Fn(&Player) -> f64) -> f64 {
    let everyone = || league.teams.iter().flat_map(|team| &team.players);
    everyone().map(|player| (weight(player) + 1e-9) * figure(player)).sum::<f64>()
        / everyone().map(|player| weight(player) + 1e-9).sum::<f64>()
}

impl Club {
    pub fn replacement(
        &self,
        league: &League,
        team: TeamIndex,
        index: PlayerIndex,
        umpire: &Umpire,
    ) -> Card {
        let (own, time) =
            (league.team(team).player(index), &self.personnel.playing_time[index.get()]);
        let (mut player, model, mut factors) =
            (own.clone(), &self.model.replacement, ByWork([1.0; 2]));
        // Rates are for a neutral opponent, so each hand has its own average.
        if !own.is_a_pitcher() {
            let starts = |other: &Player| other[Rating::Starts];
            let weight = |other: &Player| starts(other) * f64::from(other.bats == own.bats);
            player.batting =
                Rates::new(|component| mean(league, weight, |other| other.batting[component]));
            OF_BATTERS
                .into_iter()
                .for_each(|rating| player[rating] = mean(league, starts, |other| other[rating]));
            player.fielding_runs = FieldingRuns::default();
            (player.defence, player.speed, player.top_arm, player.bunt_skill) =
                (Defence::Average, Speed::Average, false, None);
            let at_each = own
                .positions
                .0
                .iter()
                .zip(time.starts.0)
                .map(|(known, starts)| starts + 1e-3 * known + 1e-9);
            factors[Work::Batting] = at_each
                .clone()
                .zip(model.batters.iter())
                .map(|(starts, factor)| starts * factor.0)
                .sum::<f64>()
                / at_each.sum::<f64>();
        }
        if own.role.is_some() {
            let batters = |man: &Player| {
                [
                    man[Rating::PitchingStarts] * man[Rating::Stamina],
                    man[Rating::ReliefGames] * man[Rating::ReliefLength],
                ]
            };
            let weight = |other: &Player| {
                batters(other).iter().sum::<f64>() * f64::from(other.throws == own.throws)
            };
            player.pitching =
                Rates::new(|component| mean(league, weight, |other| other.pitching[component]));
            (player[Rating::WildPitch], player[Rating::Balk]) = (1.0, 1.0);
            player[Rating::GroundBalls] = league.settings.averages.ground_balls.0;
            let [starting, relieving] = batters(own);
            let share = starting / (starting + relieving).max(1e-9);
            factors[Work::Pitching] = share * model.starter.0 + (1.0 - share) * model.reliever.0;
        }
        let (team, talents) = (league.team(team), &self.personnel.talents);
        let maker = CardMaker::new(
            &league.settings.averages,
            umpire,
            &self.model,
            lineup_woba(team, talents),
        );
        let mut card = maker.card(&player, &talents[index.get()]);
        card.multiply(ByWork::new(|work| {
            Weights::for_runs(&umpire.model, factors[work] * team.runs_factors[work])
        }));
        card
    }
}
