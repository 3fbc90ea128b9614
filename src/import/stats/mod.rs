//! A league from ordinary batting and pitching tables: exports, projections or a club's own sheet.

mod batting_places;
mod clubs;
mod majors;
mod opponent;
mod options;
mod people;
mod roles;
mod settings;
mod shape;
mod tables;

pub use options::{Purpose, StatsImport};
pub use people::People;
pub use tables::{
    Line, TeamCell, Who, check_names, is_total, name_column, read_count, read_positions, with_lines,
};

use super::NewLeague;
use super::details::Details;
use super::model::MODEL;
use super::projection::Supplied;
use super::ratings::fielders;
use super::ratings::{estimates, fit, rate, targets};
use super::read_and_played::ReadAndPlayed;
use super::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::input::{Result, Source};
use crate::league::{Count, FEWEST_PLAYERS, League, Rating};
use crate::rules::Rules;
use crate::run::{Control, Workers};
use roles::Guesses;
use settings::{set_the_length, set_the_rules};

/// The tables, read and made ready to be rated.
#[derive(Debug)]
pub struct Stats {
    pub season: RealSeason,
    /// `None` for a season that was played.
    projections: Option<Supplied>,
    purpose: Purpose,
    /// The league's games, over those that the figures are for.
    scale: f64,
}

impl Stats {
    /// `people` opens the user's source of hands and positions for a year, if he gave one.
    pub fn read(
        batters: &Source,
        pitchers: Option<&Source>,
        options: &StatsImport,
        people: impl FnOnce(i16) -> Result<Option<People>>,
    ) -> Result<Stats> {
        let mut season = RealSeason::default();
        let tables = tables::read(batters, pitchers, options, &mut season.notes)?;
        (season.teams, season.settings.year) =
            (tables.teams, tables.year.unwrap_or(season.settings.year));
        if options.team.is_some() {
            if let [team] = &mut season.teams[..]
                && team.total()[Count::Outs].is_none()
            {
                opponent::add_an_average_staff(team, options.innings);
                season.notes.push("no pitching is given, so made-up average pitchers allow what these batters hit".to_owned());
            }
            if let [team] = &mut season.teams[..]
                && team.players.len() + 1 == FEWEST_PLAYERS
            {
                team.players.push(RealPlayer {
                    id: "substitute-1".to_owned(),
                    name: "Substitute".to_owned(),
                    ..RealPlayer::default()
                });
                season
                    .notes
                    .push("a team needs ten players, so a made-up substitute is added".to_owned());
            }
            season.teams.first().unwrap_or(&RealTeam::default()).check_playable()?;
        } else {
            // Before the games are counted, so that a team that is left out does not shorten the season.
            season.make_playable()?;
        }
        let (length, is_overfull) = set_the_length(&mut season, options, tables.majors.as_ref())?;
        let is_major = tables.majors.as_ref().is_some_and(|majors| majors.apply(&mut season));
        if tables.has_fractions && !options.are_projections {
            season.notes.push("these look like projections, and are read as a season that was played; --projections makes a forecast".to_owned());
        }

        let (year, mut unsigned) =
            (season.settings.year, RealTeam { players: tables.free_agents, ..RealTeam::default() });
        let bundled = tables.majors.as_ref().map(|_| People::bundled(year)).transpose()?.flatten();
        let given = people(year)?;
        let is_used = |rename| given.iter().any(|people| people.renames.contains(rename));
        if let Some((_, fault)) = tables.unused_renames.iter().find(|(rename, _)| !is_used(rename))
        {
            return Err(fault.clone().into());
        }
        let mut supply = |people: &People| {
            people.supply(season.teams.iter_mut().chain([&mut unsigned]), year, &mut season.notes)
        };
        given.iter().try_for_each(&mut supply)?;
        // Invented players are no fault of the bundled rosters.
        bundled.iter().for_each(|people| _ = supply(people));
        let mut guesses = Guesses::default();
        season.teams.iter_mut().chain([&mut unsigned]).for_each(|team| guesses.fill(team, length));
        season.notes.extend(guesses.notes());
        note_what_is_missing(&mut season, tables.majors.is_some());

        let scale = f64::from(season.settings.schedule.games) / length.games;
        let has_many_majors =
            tables.majors.is_some() && season.teams.len() >= MODEL.tables.many_major_clubs;
        season.played_other_clubs =
            options.team.is_some() || !(has_many_majors || shape::is_closed(&season));
        set_the_rules(&mut season, options, is_major, scale)?;
        if season.settings.customs.two_way_players && season.settings.rules.batters.is_nine() {
            let has_designated_hitter = options.designated_hitter;
            season.teams.iter_mut().for_each(|team| {
                roles::cover_for_the_pitchers(team, length, has_designated_hitter)
            });
        }
        if options.are_projections {
            for player in
                season.teams.iter_mut().chain([&mut unsigned]).flat_map(|team| &mut team.players)
            {
                player.scale(scale, scale);
            }
        } else {
            note_the_sample(&mut season, options, length.games);
        }
        let projections = options
            .are_projections
            .then_some(Supplied { free_agents: unsigned.players, is_overfull });
        Ok(Stats { season, projections, purpose: options.purpose(), scale })
    }

    /// What had to be assumed is added to the season's notes.
    pub fn build(
        &mut self,
        details: &Details,
        workers: &Workers,
        control: &Control,
    ) -> Result<NewLeague> {
        let season = &mut self.season;
        if let Some(projections) = &self.projections {
            return projections.build(season, details, workers, control);
        }
        let mut real = season.totals();
        estimates::fill(season);
        // Its outs and its batters are of different games, so they say nothing of base running.
        season.counts_batters_faced &= !season.played_other_clubs;
        // Otherwise the fit could not take the fielders out of their pitchers' rates.
        if !season.played_other_clubs && season.teams.len() >= MODEL.fit.fewest_teams {
            fielders::estimate(season);
        }
        if season.teams.len() == 1 {
            opponent::add(season);
            season.make_playable()?;
            real.0 = season.totals().0.into_iter().chain(real.0).collect();
        }
        let strength =
            if self.purpose == Purpose::Advice { MODEL.regression.for_advice } else { 1.0 };
        let targets = targets::regress(season, strength);
        let mut league = rate::first_ratings(season, &targets);
        opponent::make_average(&mut league, season);
        set_pitches(&mut league, season)?;
        details.apply(&mut league, &[])?;
        workers.run(|| batting_places::assign(&mut league, season))?;
        fit::fit(&mut league, season, &targets, (&MODEL.fit.rounds, &|_, _| {}), workers, control)?;
        let is_read = |player: &_| !opponent::is_made_up(player);
        let check = ReadAndPlayed::new(
            &league,
            (season, &targets),
            (&is_read, self.scale),
            workers,
            control,
        )?;
        if !control.is_stopped() {
            check.check()?;
        }
        Ok(NewLeague { read_and_played: Some(check), ..NewLeague::new(&league, Some(&real))? })
    }
}

/// Each man's pitches, where they were counted, as a multiple of the usual estimate.
fn set_pitches(league: &mut League, season: &RealSeason) -> Result<()> {
    let (model, range) = (Rules::open("tuned")?.manager.pitch_counts, Rating::Pitches.range());
    let players = league.teams.iter_mut().flat_map(|team| &mut team.players);
    for (player, real) in
        players.zip(season.players()).filter(|(_, real)| real.get(Count::Pitches) > 0.0)
    {
        let usual = model.estimate(
            [Count::BattersFaced, Count::StrikeoutsThrown, Count::WalksAllowed]
                .map(|count| real.get(count)),
        );
        player[Rating::Pitches] =
            (real.get(Count::Pitches) / usual.max(1.0)).clamp(*range.start(), *range.end());
    }
    Ok(())
}

fn note_what_is_missing(season: &mut RealSeason, has_parks: bool) {
    let lacks_a_hand = season
        .players()
        .filter(|player| {
            if player.is_mainly_a_pitcher() {
                player.throws.is_none()
            } else {
                player.bats.is_none()
            }
        })
        .count();
    let notes = [
        (lacks_a_hand > 0).then(|| format!("handedness is not given for {lacks_a_hand} players: assumed right-handed, unless --players says otherwise")),
        season.total()[Count::Errors].is_none().then(|| "errors are not given: assumed 2025's rate of them".to_owned()),
        (!has_parks).then(|| "assumed neutral parks; teams.csv has each team's park factor and division".to_owned()),
    ];
    season.notes.extend(notes.into_iter().flatten());
}

fn note_the_sample(season: &mut RealSeason, options: &StatsImport, games: f64) {
    let trust = match options.purpose() {
        Purpose::Advice => {
            "so each man is pulled well toward his peers; --for replay follows his record closely"
        }
        Purpose::Replay => {
            "and this replay follows each record closely; --for advice trusts it less"
        }
    };
    let notes = [
        match options.team {
            Some(_) => Some("the opponents are one average club, made from what these pitchers allowed and these batters did".to_owned()),
            None => season.played_other_clubs.then(|| "the batting and the pitching do not add up to the same games, so the batters set the league's level, and the pitchers are rated against one another".to_owned()),
        },
        shape::note_small_samples(season, games).map(|note| format!("{note}, {trust}")),
    ];
    season.notes.extend(notes.into_iter().flatten());
}
