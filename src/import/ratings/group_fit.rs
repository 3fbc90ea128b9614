//! One step of a fit that moves whole groups' rates together: each kind of batter and pitcher, and each club.
//!
//! It serves where a man's own rates must not be fitted. In a league whose clubs played others, his opponents here are
//! not those that he had. In a forecast, one unlucky round would cost him his job, and so the chance to be corrected.

use std::collections::BTreeMap;

use super::corrections::{correction, scale_rates};
use super::rate::{batting_component, pitching_component};
use super::targets::Target;
use crate::baseball::Component;
use crate::league::{Count, Counts, League, Player, Role};
use crate::run::SeasonReport;

/// What a group should have had, and what it had, by [`Component::RATED`].
type Sums = [[f64; 2]; Component::RATED.len()];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Everyone,
    /// By hand, and whether he is a starting pitcher, or a pitcher at bat.
    Kind(u8, bool),
    Club(usize),
}

/// With `by_club`, a club's park, defence and opponents are taken out of its men's ratings.
pub fn fit_groups(
    league: &mut League,
    targets: &[Vec<Target>],
    report: &SeasonReport,
    by_club: bool,
) {
    for is_pitching in [false, true] {
        let kind = |player: &Player| match is_pitching {
            true => Group::Kind(player.throws as u8, player.role == Some(Role::Long)),
            false => Group::Kind(player.bats as u8, !player.plays_the_field()),
        };
        let count: fn(&Counts, Component) -> f64 =
            if is_pitching { pitching_component } else { batting_component };
        let mut sums = BTreeMap::<Group, Sums>::new();
        for (club, ((team, targets), played)) in
            league.teams.iter().zip(targets).zip(&report.teams).enumerate()
        {
            for ((player, target), stats) in
                team.players.iter().zip(targets).zip(&played.totals.player_stats)
            {
                let line = stats.counts(1);
                let trials = line.trials(is_pitching);
                for group in [Group::Everyone, kind(player), Group::Club(club)] {
                    for ([wanted, had], component) in
                        sums.entry(group).or_default().iter_mut().zip(Component::RATED)
                    {
                        *wanted += trials * count(&target.rates, component);
                        *had += count(&line, component);
                    }
                }
            }
        }
        let factor = |group: Group, component: Component| {
            let [all_wanted, all_had] = sums[&Group::Everyone][component as usize];
            let [wanted, had] =
                sums.get(&group).map_or([0.0; 2], |totals| totals[component as usize]);
            // Against the rest, so that no error is mended twice.
            correction(wanted * (all_had + 1.0) / (all_wanted + 1.0), had)
        };
        // The league's level is the batters' to set.
        let level = |component: Component| {
            let [wanted, had] = sums[&Group::Everyone][component as usize];
            if is_pitching { 1.0 } else { correction(wanted, had) }
        };
        let signed = league.teams.iter_mut().enumerate().flat_map(|(club, team)| {
            team.players.iter_mut().map(move |player| (Some(club), player))
        });
        for (club, player) in
            signed.chain(league.free_agents.iter_mut().map(|player| (None, player)))
        {
            let groups = [Some(kind(player)), club.filter(|_| by_club).map(Group::Club)];
            let rates = if is_pitching { &mut player.pitching } else { &mut player.batting };
            let of_groups =
                |component| groups.iter().flatten().map(move |&group| factor(group, component));
            scale_rates(rates, |component| {
                level(component) * of_groups(component).product::<f64>()
            });
        }
    }
}

/// Managers give those, and a group's step would not take them out of one feared man's rate.
pub fn take_out_intentional_walks(league: &mut League, targets: &[Vec<Target>]) {
    let players = league.teams.iter_mut().flat_map(|team| &mut team.players);
    for (player, Target { rates, .. }) in players.zip(targets.iter().flatten()) {
        let share = rates.get(Count::IntentionalWalks) / rates.get(Count::Walks).max(1e-9);
        player.batting[Component::Walk] *= (1.0 - share).max(0.0);
    }
}
