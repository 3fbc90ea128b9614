//! The league's settings, from the user's options and from what its figures show.

use std::collections::BTreeSet;

use super::StatsImport;
use super::majors::Majors;
use super::roles::Length;
use super::shape::{self, Played};
use crate::import::model::MODEL;
use crate::import::real_season::RealSeason;
use crate::input::{Fault, Result, Whole, one_line};
use crate::league::{Batters, ScheduleShape};

/// Gives the season that the figures are for, and whether the clubs have far too much playing time for it.
pub fn set_the_length(
    season: &mut RealSeason,
    options: &StatsImport,
    majors: Option<&Majors>,
) -> Result<(Length, bool)> {
    let (innings, model) = (f64::from(options.innings), &MODEL.tables);
    let played = Played::of(season, innings);
    if played.is_overfull && !options.are_projections {
        let message = format!(
            "each team's innings come to {:.0} games, far more than any of its batters has",
            played.games
        );
        return Err(Fault::new(message).help("if these are projections that give every minor leaguer a full year, add --projections").into());
    }
    let own = (!options.are_projections).then(|| played.whole_games());
    let scheduled = majors.and_then(|majors| majors.games(own));
    let games = options.games.or(scheduled).or(own).unwrap_or(ScheduleShape::default().games);
    if options.games.is_none() {
        let why = if own == Some(games) {
            "from the innings pitched and the games played"
        } else {
            "a full season"
        };
        season.notes.push(format!("assumed {games} games a team, {why}; --games sets it"));
    }
    season.settings.schedule.games = games;
    season.teams.iter().try_for_each(|team| shape::check_games(team, innings))?;
    // Projections of a whole season need not add up to one. Those for the rest of a year are much shorter.
    let is_whole = options.are_projections
        && (played.is_overfull || played.games * model.overfull_from > games.into());
    let full = if played.is_overfull { ScheduleShape::default().games } else { games };
    Ok((
        Length { games: if is_whole { full.into() } else { played.games.max(1.0) }, innings },
        played.is_overfull,
    ))
}

/// `is_major` if it has the rules of a major-league year already.
pub fn set_the_rules(
    season: &mut RealSeason,
    options: &StatsImport,
    is_major: bool,
    scale: f64,
) -> Result<(), Fault> {
    if options.mercy.iter().any(|mercy| !mercy.starts_before(options.innings)) {
        let fault = Fault::new(format!(
            "--mercy needs an inning before the last, and a game has {}",
            options.innings
        ));
        return Err(fault.help("write the lead and then the inning, such as 10@5"));
    }
    let games = f64::from(season.settings.schedule.games) / scale;
    let batters = options.batters.unwrap_or_else(|| match is_major || options.are_projections {
        true => Batters::NINE,
        false => shape::batters(season, games, options.innings),
    });
    if options.batters.is_none() && !batters.is_nine() {
        let who = if batters == Batters::All {
            "everyone who is there bats".to_owned()
        } else {
            format!("{} bat", batters.most())
        };
        season.notes.push(format!("assumed from the plate appearances that {who}, with free substitution; --batters sets it"));
    }
    season.is_amateur = !is_major;
    let settings = &mut season.settings;
    let rules = &mut settings.rules;
    (rules.batters, rules.free_substitution, rules.ties) =
        (batters, batters.most() > Batters::NINE.most(), options.ties);
    (rules.run_cap, rules.pitch_limit) =
        (whole("--run-cap", options.run_cap)?, whole("--pitch-limit", options.pitch_limit)?);
    (settings.name, settings.rules.innings, settings.rules.mercy) =
        (one_line(&options.name), options.innings, options.mercy.clone());
    if !options.designated_hitter {
        settings.rules.designated_hitter.clear();
    }
    if is_major {
        return Ok(());
    }
    if !options.are_projections {
        let days = (scale * shape::days_needed(season, games)).min(1000.0) as u16;
        season.settings.customs.two_way_players = shape::has_two_way_players(season, games);
        season.settings.schedule.days =
            Some(days).filter(|&days| days > season.settings.schedule.days());
    }
    let leagues = BTreeSet::from_iter(season.teams.iter().map(|team| &team.league)).len();
    let places = ((season.teams.len() / leagues) as f64 * MODEL.tables.playoff_share) as usize;
    season.settings.playoffs.teams_per_league = places.max(if leagues > 1 { 1 } else { 2 }) as u8;
    Ok(())
}

fn whole<const LOW: u8, const HIGH: u8>(
    flag: &str,
    given: Option<u8>,
) -> Result<Option<Whole<LOW, HIGH>>, Fault> {
    match given {
        Some(number) if !(LOW..=HIGH).contains(&number) => {
            Err(Fault::usage(format!("{flag} must be from {LOW} to {HIGH}")))
        }
        _ => Ok(given.map(Whole)),
    }
}
