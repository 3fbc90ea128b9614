//! Simulated figures beside the real ones.
//!
//! Each error is a root mean square: RMSE = sqrt(mean((simulated - real)^2)), over teams or regulars.

mod club_days;

use std::path::Path;

use super::origin::Origin;
use super::simulation::Simulation;
use crate::baseball::Keyword;
use crate::import::Sacrifices;
use crate::input::{Fault, Inputs, Result};
use crate::league::League;
use crate::league::{Count, Counts, RealTotals};
use crate::run::{
    Control, Named, SeasonReport, TeamReport, Workers, play_recorded_seasons, play_seasons,
};
use crate::scoring::{PlayerStats, TeamCount};
use club_days::{ClubDays, ClubDaysRecorder};

/// Plate appearances, or batters faced, that make a player a regular in a 162-game season.
const REGULAR: f64 = 400.0;
/// Following every game is slow, and a few seasons hold thousands of weeks.
const SEASONS_BY_THE_DAY: u64 = 6;

/// A simulated figure beside the real one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Figure {
    /// Such as `HR`.
    pub name: String,
    /// `None` if the import did not have it.
    pub real: Option<f64>,
    /// `None` if it is undefined.
    pub simulated: Option<f64>,
    /// Whether the import steered toward it.
    pub fitted: bool,
}

/// A team's or a player's figures.
#[derive(Clone, Debug)]
pub struct Entry {
    pub team: String,
    pub who: Named,
    pub figures: Vec<Figure>,
}

/// An imported league's simulated figures beside its real ones.
#[derive(Clone, Debug, Default)]
pub struct Accuracy {
    /// For each team-game.
    pub league: Vec<Figure>,
    /// Root mean square errors and shares over the teams and the regulars, as `simulated`.
    pub summary: Vec<Figure>,
    pub(crate) teams: Vec<Entry>,
    /// Regulars only.
    pub(crate) batters: Vec<Entry>,
    pub(crate) pitchers: Vec<Entry>,
    pub(crate) league_name: String,
    pub(crate) rules: String,
    pub(crate) seed: u64,
    pub(crate) seasons: u64,
    pub(crate) origin: Origin,
}

fn figure(name: &str, real: Option<f64>, simulated: f64, fitted: bool) -> Figure {
    Figure {
        name: name.to_owned(),
        real: real.filter(|real| real.is_finite()),
        simulated: simulated.is_finite().then_some(simulated),
        fitted,
    }
}

impl Simulation {
    /// Plays this many seasons, and sets their means beside the real totals that the league's import kept.
    ///
    /// # Errors
    ///
    /// If the league has no real totals, or as for [`Self::play`].
    pub fn accuracy(&self, seasons: u64, seed: u64) -> Result<Accuracy> {
        let (name, control) = (self.league.name(), &self.control);
        if self.league.is_forecast() {
            let fault =
                Fault::new(format!("{name} is a forecast, and has no real totals to compare with"));
            return Err(fault
                .help("the manual's page on forecasting says how well forecasts have done")
                .into());
        }
        let mut inputs = Inputs::default();
        let mut read = || {
            let folder = League::folder(Path::new(&self.league.opened_as))?;
            RealTotals::read(&folder, Some(&self.league.teams))
                .inspect(|_| inputs = folder.inputs())
        };
        let real =
            self.league.real_totals.clone().map_or_else(&mut read, Ok)?.ok_or_else(|| {
                Fault::new(format!("{name} has no real totals to compare with"))
                    .help("`boxscore import` keeps them, in real_totals.csv")
            })?;
        let (prepared, workers) =
            (&self.prepare_seasons(seasons)?.prepared, &Workers::new(control.threads)?);
        control.progress.start(seasons);
        let (report, settings) =
            (play_seasons(prepared, seed, 0..seasons, workers, control), &prepared.league.settings);
        let (mut days, recorder) =
            (ClubDays::default(), |_| ClubDaysRecorder::new(&prepared.league));
        let unseen = Control { progress: Default::default(), ..control.clone() };
        play_recorded_seasons(
            prepared,
            seed,
            0..seasons.min(SEASONS_BY_THE_DAY),
            workers,
            &unseen,
            recorder,
            |season, _| {
                days.add(&season);
                Ok(())
            },
        )?;
        if control.is_stopped() {
            return Err(Fault::nothing_written().into());
        }
        let mut accuracy = Accuracy::new(&report, &real, settings.year, settings.schedule.games);
        accuracy
            .league
            .extend(days.figures().map(|(name, value, fitted)| figure(name, None, value, fitted)));
        let (league_name, rules) = (name.to_owned(), self.rules.name.clone());
        Ok(Accuracy { league_name, rules, seed, seasons, origin: self.origin(&inputs), ..accuracy })
    }
}

impl Accuracy {
    fn new(report: &SeasonReport, real: &RealTotals, year: i16, games: u16) -> Accuracy {
        let by_team: Vec<Counts> = report.teams.iter().map(|team| real.team(&team.id)).collect();
        let sacrifices = Sacrifices::of(year, &Counts::sum(&by_team));
        let line = |stats: &PlayerStats| sacrifices.score(stats, report.seasons);
        let regular = REGULAR * (f64::from(games) / 154.0).min(1.0);
        let regulars = |time: fn(&Counts) -> f64,
                        figures: &dyn Fn(&Counts, &Counts) -> Vec<Figure>|
         -> Vec<Entry> {
            let players = report
                .teams
                .iter()
                .flat_map(|team| team.player_stats().map(move |(who, stats)| (team, who, stats)));
            let entry = |(team, who, stats): (&TeamReport, &Named, &PlayerStats)| {
                let real = real.player(&team.id, &who.id).filter(|real| time(real) >= regular)?;
                Some(Entry {
                    team: team.id.clone(),
                    who: who.clone(),
                    figures: figures(real, &line(stats)),
                })
            };
            players.filter_map(entry).collect()
        };
        let both = |name, real: &Counts, played: &Counts, value: &dyn Fn(&Counts) -> f64| {
            figure(name, Some(value(real)), value(played), true)
        };
        let faced = |line: &Counts| line.get(Count::BattersFaced);
        let batters = regulars(Counts::plate_appearances, &|real, played| {
            vec![
                both("PA", real, played, &Counts::plate_appearances),
                both("OPS", real, played, &ops),
            ]
        });
        let pitchers = regulars(faced, &|real, played| {
            let rate = |name, count| {
                both(name, real, played, &|line| 100.0 * line.get(count) / faced(line))
            };
            vec![
                both("BFP", real, played, &faced),
                rate("SO%", Count::StrikeoutsThrown),
                rate("BB%", Count::WalksAllowed),
            ]
        });
        let teams = teams(report, &by_team);
        let error = |name, entries: &[Entry], of: &str, fitted| {
            let mean =
                mean_over(entries, of, |real, simulated| (simulated - real) * (simulated - real));
            figure(name, None, mean.sqrt(), fitted)
        };
        let on_time = |name, entries: &[Entry], of: &str| {
            figure(
                name,
                None,
                mean_over(entries, of, |real, simulated| {
                    f64::from(u8::from((simulated - real).abs() <= 0.1 * real))
                }),
                true,
            )
        };
        let summary = vec![
            error("team wins, RMSE", &teams, "W", false),
            error("BaseRuns wins on the real lines, RMSE", &teams, "BaseRuns_W", false),
            error("team runs, RMSE", &teams, "R", false),
            error("team runs allowed, RMSE", &teams, "RA", false),
            error("batters' OPS, RMSE", &batters, "OPS", true),
            error("pitchers' strikeout rate, RMSE in points", &pitchers, "SO%", true),
            error("pitchers' walk rate, RMSE in points", &pitchers, "BB%", true),
            on_time("batters within 10% of their PA, share", &batters, "PA"),
            on_time("pitchers within 10% of their BFP, share", &pitchers, "BFP"),
        ];
        Accuracy {
            league: league(report, &by_team, sacrifices),
            teams,
            batters,
            pitchers,
            summary,
            ..Accuracy::default()
        }
    }
}

fn mean_over(entries: &[Entry], name: &str, value: impl Fn(f64, f64) -> f64) -> f64 {
    let pairs = entries
        .iter()
        .flat_map(|entry| &entry.figures)
        .filter(|figure| figure.name == name)
        .filter_map(|figure| figure.real.zip(figure.simulated));
    let (sum, count) = pairs.fold((0.0, 0.0), |(sum, count), (real, simulated)| {
        (sum + value(real, simulated), count + 1.0)
    });
    sum / count
}

fn ops(line: &Counts) -> f64 {
    let passes = line.get(Count::Walks) + line.get(Count::HitByPitch);
    let at_bats = line.get(Count::AtBats);
    (line.get(Count::Hits) + passes) / (at_bats + passes + line.get(Count::SacrificeFlies))
        + line.total_bases() / at_bats
}

fn league(report: &SeasonReport, by_team: &[Counts], sacrifices: Sacrifices) -> Vec<Figure> {
    let total = |count: TeamCount| {
        report.teams.iter().map(|team| team.totals[count]).sum::<u64>() as f64
            / report.seasons as f64
    };
    let games = total(TeamCount::Games);
    // Where one league recorded a count and the other did not, only the first is compared.
    let teams = || report.teams.iter().zip(by_team);
    let recorded = |count: Count| {
        let kept = move |league: &str| {
            teams().any(|(team, real)| team.league == league && real.get(count) > 0.0)
        };
        teams().filter(move |(team, _)| kept(&team.league))
    };
    let played_rate = |count: Count| {
        let mut counted: Vec<_> = recorded(count).map(|(team, _)| team).collect();
        if counted.is_empty() {
            counted = report.teams.iter().collect();
        }
        let played = sacrifices
            .score(&PlayerStats::sum(counted.iter().flat_map(|team| &team.totals.player_stats)), 1);
        played[count].unwrap_or(f64::NAN)
            / counted.iter().map(|team| team.totals[TeamCount::Games]).sum::<u64>() as f64
    };
    let real_rate = |count: Count| {
        let kept = Counts::sum(recorded(count).map(|(_, real)| real));
        kept[count]
            .map(|sum| sum / kept[Count::TeamGames].unwrap_or(kept.get(Count::PitchingStarts)))
    };
    let mut figures =
        vec![figure("R", real_rate(Count::Runs), total(TeamCount::Runs) / games, false)];
    let counts = [
        Count::Hits,
        Count::Doubles,
        Count::Triples,
        Count::HomeRuns,
        Count::Walks,
        Count::Strikeouts,
        Count::HitByPitch,
        Count::Steals,
        Count::CaughtStealing,
        Count::GroundedIntoDoublePlays,
        Count::SacrificeFlies,
        Count::Errors,
        Count::Bunts,
        Count::IntentionalWalks,
    ];
    let named = [
        ("WP", Count::WildPitches),
        ("pitchers", Count::GamesPitched),
        ("complete games", Count::CompleteGames),
        ("pinch hitters", Count::PinchHits),
    ];
    for (name, count) in counts.map(|count| (count.word(), count)).into_iter().chain(named) {
        figures.push(figure(
            name,
            real_rate(count),
            played_rate(count),
            real_rate(count).is_some(),
        ));
    }
    figures.extend([
        figure("saves", real_rate(Count::Saves), played_rate(Count::Saves), false),
        figure(
            "double plays",
            real_rate(Count::DoublePlays),
            total(TeamCount::DoublePlays) / games,
            false,
        ),
        figure("home wins", None, 2.0 * total(TeamCount::HomeWins) / games, false),
        figure("one-run games", None, total(TeamCount::OneRunGames) / games, false),
        figure("extra-inning games", None, total(TeamCount::ExtraInningGames) / games, false),
        figure("shutouts", None, total(TeamCount::Shutouts) / games, false),
    ]);
    figures
}

/// Smyth's simplest formula, from hits, home runs, walks, total bases and outs.
fn base_runs([hits, home_runs, walks, total_bases, outs]: [f64; 5]) -> f64 {
    let advancement = 1.02 * (1.4 * total_bases - 0.6 * hits - 3.0 * home_runs + 0.1 * walks);
    (hits + walks - home_runs) * advancement / (advancement + outs) + home_runs
}

fn teams(report: &SeasonReport, by_team: &[Counts]) -> Vec<Entry> {
    let all = Counts::sum(by_team);
    let scored = |line: &Counts| {
        let walks = line.get(Count::Walks) + line.get(Count::HitByPitch);
        base_runs([
            line.get(Count::Hits),
            line.get(Count::HomeRuns),
            walks,
            line.total_bases(),
            line.get(Count::AtBats) - line.get(Count::Hits),
        ])
    };
    let bases_per_hit = (all.total_bases() - 4.0 * all.get(Count::HomeRuns))
        / (all.get(Count::Hits) - all.get(Count::HomeRuns));
    let allowed = |line: &Counts| {
        let (hits, home_runs) = (line.get(Count::HitsAllowed), line.get(Count::HomeRunsAllowed));
        let walks = line.get(Count::WalksAllowed) + line.get(Count::HitBatters);
        base_runs([
            hits,
            home_runs,
            walks,
            (hits - home_runs) * bases_per_hit + 4.0 * home_runs,
            0.95 * line.get(Count::Outs),
        ])
    };
    let level = by_team.iter().map(scored).sum::<f64>() / by_team.iter().map(allowed).sum::<f64>();
    let entry = |(team, real): (&TeamReport, &Counts)| {
        // The simulated season is stretched to the length of the team's real one.
        let (games, decided) =
            (team.totals[TeamCount::Games] as f64, real.get(Count::Wins) + real.get(Count::Losses));
        let per = |count: TeamCount, length: f64| {
            team.totals[count] as f64 / games
                * if length > 0.0 { length } else { games / report.seasons as f64 }
        };
        let pythagorean = decided / (1.0 + libm::pow(level * allowed(real) / scored(real), 1.83));
        let figures = vec![
            figure("W", real[Count::Wins], per(TeamCount::Wins, decided), false),
            figure("R", real[Count::Runs], per(TeamCount::Runs, real.get(Count::TeamGames)), false),
            figure(
                "RA",
                real[Count::RunsAllowed],
                per(TeamCount::RunsAllowed, real.get(Count::TeamGames)),
                false,
            ),
            figure("BaseRuns_W", real[Count::Wins], pythagorean, false),
        ];
        Entry {
            team: team.id.clone(),
            who: Named { id: team.id.clone(), name: team.name.clone() },
            figures,
        }
    };
    report.teams.iter().zip(by_team).map(entry).collect()
}
