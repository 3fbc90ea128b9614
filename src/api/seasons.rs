//! Playing seasons, and what they come to.

use std::ops::Range;
use std::path::Path;

use super::lines::{BattingLine, PitchingLine};
use super::simulation::Simulation;
use super::{RunRecord, check_count};
use crate::input::{Error, Fault, Fingerprint, Result};
use crate::report::Staging;
use crate::report::exports::Exports;
use crate::report::publish::Results;
use crate::report::season::in_standings_order;
use crate::run::{
    ChanceQuestion, CommandLine, Control, MOST_SEASONS, PlayerOdds, RunInfo, SeasonReport, Shard,
    TeamReport, Workers, play_recorded_seasons, play_seasons,
};
use crate::season::PreparedLeague;
use crate::strategy::idle_rules;

impl<'a> Simulation<'a> {
    /// Plays this many seasons, with their playoffs.
    ///
    /// # Errors
    ///
    /// If there are no seasons or over a billion, if a strategy names a player whom it cannot have, or
    /// if the run is cancelled before any season is finished.
    pub fn play(&self, seasons: u64, seed: u64) -> Result<Seasons> {
        self.prepare_seasons(seasons)?.play(
            seed,
            None,
            (Exports::default(), None),
            &Control::new(self.cancellation.clone()),
        )
    }

    /// Finds every fault that can be found before the first game.
    pub(crate) fn prepare_seasons(&'a self, seasons: u64) -> Result<SeasonRun<'a>> {
        check_count(seasons, MOST_SEASONS, "seasons")?;
        let workers = Workers::new(self.threads)?;
        let mut prepared =
            workers.run(|| PreparedLeague::new(self.league, self.rules, &self.conditions))?;
        (prepared.keeps_a_yearbook, prepared.keeps_books) = (seasons == 1, !self.odds_only);
        let mut faults = Error::default();
        let question = |text: &String| faults.keep(ChanceQuestion::parse(text, &prepared));
        let questions = self.chances.iter().filter_map(question).collect();
        faults.or(SeasonRun { simulation: self, prepared, questions, workers, seasons })
    }
}

pub(crate) struct SeasonRun<'a> {
    simulation: &'a Simulation<'a>,
    prepared: PreparedLeague,
    questions: Vec<ChanceQuestion>,
    workers: Workers,
    seasons: u64,
}

impl SeasonRun<'_> {
    pub fn info(&self, seed: u64, exports: Exports) -> RunInfo {
        let Simulation { league, rules, conditions, player_odds, chances, .. } = self.simulation;
        let mut fingerprint = conditions.fingerprint(league, rules);
        if *player_odds || !chances.is_empty() {
            fingerprint = Fingerprint::of(&(fingerprint, player_odds, chances));
        }
        if self.simulation.odds_only {
            fingerprint = Fingerprint::of(&(fingerprint, "odds only"));
        }
        let command = CommandLine::new(&["season", &league.opened_as])
            .value("--seasons", self.seasons)
            .flag("--odds-only", self.simulation.odds_only)
            .flag("--player-odds", *player_odds)
            .values("--chance", chances)
            .flag("--games", exports.games)
            .flag("--box-scores", exports.box_scores)
            .flag("--per-season", exports.per_season)
            .flag("--retrosheet", exports.retrosheet);
        self.simulation.info(&self.prepared, command, seed, self.seasons, fingerprint)
    }

    /// For a run that must see each season's own books.
    fn play_one_by_one(
        &self,
        seed: u64,
        seasons: Range<u64>,
        (exports, mut folder): (Exports, Option<&mut Staging>),
        control: &Control,
    ) -> Result<SeasonReport> {
        let SeasonRun { simulation, prepared, questions, workers, .. } = self;
        let people =
            simulation.player_odds.then(|| PlayerOdds::people(&SeasonReport::empty(prepared)));
        let mut player_odds = people.as_ref().map(PlayerOdds::new);
        let mut chances: Vec<_> = questions.iter().map(|own| own.unanswered.clone()).collect();
        let mut number = seasons.start;
        let take = |files: Vec<(String, String)>, season: &SeasonReport| {
            player_odds
                .iter_mut()
                .zip(&people)
                .for_each(|(odds, people)| odds.add_a_season(people, season));
            let everyone = season.stats();
            for (chance, question) in chances.iter_mut().zip(questions) {
                let came_true = question.came_true(season, &everyone);
                chance.seasons += u64::from(came_true);
                chance.by_plan.add_a_season(number, came_true);
            }
            number += 1;
            let Some(folder) = &mut folder else { return Ok(()) };
            Ok(files.iter().try_for_each(|(name, text)| folder.append(name, text))?)
        };
        let recorder = |season| exports.recorder(&prepared.league, season);
        let report =
            play_recorded_seasons(prepared, seed, seasons, workers, control, recorder, take)?;
        Ok(SeasonReport { player_odds, chances, ..report })
    }

    /// Plays one shard of the seasons, or else all of them with any exports added to their folder.
    pub fn play(
        &self,
        seed: u64,
        shard: Option<Shard>,
        exports: (Exports, Option<&mut Staging>),
        control: &Control,
    ) -> Result<Seasons> {
        let SeasonRun { simulation, prepared, questions, workers, seasons } = self;
        let seasons = shard.unwrap_or(Shard::WHOLE).seasons(*seasons);
        let wanted = exports.0;
        let play = || match wanted.any() || simulation.player_odds || !questions.is_empty() {
            true => self.play_one_by_one(seed, seasons, exports, control),
            false => Ok(play_seasons(prepared, seed, seasons, workers, control)),
        };
        let (report, info) = workers.run(|| rayon::join(play, || self.info(seed, wanted)));
        let (report, run) = (report?, simulation.record(info, &[], control));
        if run.partial && report.seasons == 0 {
            return Err(Fault::cancelled("interrupted before any season was finished").into());
        }
        let idle = simulation.conditions.strategies.iter().flat_map(|(team, strategy)| {
            idle_rules(
                &strategy.name,
                &strategy.rule_calls(),
                &report.teams[team.get()].totals.rules_fired,
            )
        });
        let warnings = simulation.inputs.warnings.iter().cloned().chain(idle).collect();
        Ok(Seasons { run, report, warnings })
    }
}

/// What the seasons came to.
#[derive(Clone, Debug)]
pub struct Seasons {
    pub(crate) run: RunRecord,
    pub(crate) report: SeasonReport,
    warnings: Vec<String>,
}

/// A team's mean regular season, and its odds from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The team's id.
    pub team: String,
    /// Its name.
    pub name: String,
    /// Its league, which may be empty.
    pub league: String,
    /// Its division, which may be empty.
    pub division: String,
    /// Mean wins.
    pub wins: f64,
    /// The 5th and 95th percentiles of its wins.
    pub wins_range: (usize, usize),
    /// Mean losses.
    pub losses: f64,
    /// Mean runs scored.
    pub runs: f64,
    /// Mean runs allowed.
    pub runs_allowed: f64,
    /// The share of seasons in which it won its division.
    pub p_division: f64,
    /// The share in which it made the playoffs.
    pub p_playoffs: f64,
    /// The share in which it won its league.
    pub p_pennant: f64,
    /// The share in which it won the playoffs.
    pub p_title: f64,
    /// Its wins in the games that count as played, which `wins` includes.
    pub wins_now: u16,
    /// Its losses in them.
    pub losses_now: u16,
    /// The share of seasons in which it sat out the first round of the playoffs.
    pub p_bye: f64,
    /// The share in which it was a wild card.
    pub p_wild_card: f64,
    /// Its ties in the games that count as played.
    pub ties: u16,
}

impl Seasons {
    /// How many were played.
    pub fn count(&self) -> u64 {
        self.report.seasons
    }

    /// Whether the run was cancelled, so that there may be fewer than were asked for.
    pub fn is_partial(&self) -> bool {
        self.run.partial
    }

    /// Whether each season drew the players' true talent, as a forecast's do and a replay's do not.
    pub fn is_forecast(&self) -> bool {
        self.run.info.forecast.is_some()
    }

    /// By league and division from east to west, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        let mean = |total: u64| total as f64 / self.report.seasons as f64;
        let standing = |TeamReport {
                            id,
                            name,
                            league,
                            division,
                            finishes,
                            record_now,
                            ties,
                            ..
                        }: &TeamReport| {
            let [wins, losses, runs, runs_allowed] =
                [finishes.wins(), finishes.losses, finishes.runs, finishes.runs_allowed].map(mean);
            let [p_division, p_playoffs, p_pennant, p_title] = finishes.honours.map(mean);
            let (team, name) = (id.clone(), name.clone());
            let postseasons = finishes.postseasons.unwrap_or_default();
            Standing {
                team,
                name,
                league: league.clone(),
                division: division.clone(),
                wins,
                wins_range: (finishes.wins_percentile(5), finishes.wins_percentile(95)),
                losses,
                runs,
                runs_allowed,
                p_division,
                p_playoffs,
                p_pennant,
                p_title,
                wins_now: record_now[0],
                losses_now: record_now[1],
                p_bye: mean(postseasons.byes),
                p_wild_card: mean(postseasons.wild_cards),
                ties: *ties,
            }
        };
        in_standings_order(&self.report).into_iter().map(standing).collect()
    }

    /// The rows of `batting.csv`: one for each player with each team that he played for. With
    /// [`Simulation::odds_only`] there are none.
    pub fn batting(&self) -> Vec<BattingLine> {
        BattingLine::all(&self.report)
    }

    /// The rows of `pitching.csv`.
    pub fn pitching(&self) -> Vec<PitchingLine> {
        PitchingLine::all(&self.report)
    }

    /// All that were simulated, the playoffs' too.
    pub fn plate_appearances(&self) -> u64 {
        self.report.plate_appearances
    }

    /// About the schedule and the strategies, such as a rule that never fired.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Writes the files that `boxscore season --out` does, replacing an earlier run's. A cancelled run's
    /// go in the subfolder `partial`, if there are earlier ones.
    ///
    /// # Errors
    ///
    /// If the folder cannot be written, or any other file is in the way. Nothing is then changed.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<()> {
        self.run.write(&Results::Season(Box::new(self.report.clone())), folder.as_ref())
    }
}
