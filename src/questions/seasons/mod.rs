//! Playing seasons, and what they come to.

mod games;
mod lines;
mod standing;

pub use games::Evening;
pub use lines::{BattingLine, PitchingLine};
pub use standing::Standing;

use super::comparison::{Length, Metric};
use super::origin::{Origin, check_count};
use super::proportion::chance_with_interval;
use super::simulation::Simulation;
use crate::input::{Error, Fault, Fingerprint, Inputs, Result};
use crate::run::{
    ChanceQuestion, CommandLine, MOST_SEASONS, PlayerOdds, RunInfo, SeasonRecorder, SeasonReport,
    Shard, Workers, in_standings_order, play_recorded_seasons, play_seasons,
};
use crate::season::{Conditions, PreparedLeague, prepare};
use crate::strategy::idle_rules;

impl Simulation {
    /// Plays this many seasons, with their playoffs.
    ///
    /// # Errors
    ///
    /// If there are no seasons or over a billion, if a strategy names a player whom it cannot have, or
    /// if the run is cancelled before any season is finished.
    pub fn play(&self, seasons: u64, seed: u64) -> Result<Seasons> {
        self.prepare_seasons(seasons)?.play(seed)
    }

    /// As [`Self::play`], for as many seasons as make every club's 95% intervals on its playoff and title odds this many
    /// percentage points on each side.
    ///
    /// # Errors
    ///
    /// As for [`Self::play`], if `points` is not from 0.001 to 100, or if this is a shard.
    pub fn play_to_precision(&self, points: f64, seed: u64) -> Result<Seasons> {
        Length::Precision(points, Metric::Title).check(self.shard)?;
        SeasonRun { precision: Some(points), ..self.prepare_seasons(SeasonRun::FIRST_LOOK)? }
            .play(seed)
    }

    /// Finds every fault that can be found before the first game.
    pub(crate) fn prepare_seasons(&self, seasons: u64) -> Result<SeasonRun<'_>> {
        check_count(seasons, MOST_SEASONS, "seasons")?;
        self.check_the_last_day(seasons)?;
        if self.conditions.odds_only && self.player_odds {
            return Err(Fault::usage("a run for the odds alone has no players' odds").into());
        }
        let (warnings, workers) = (self.check_the_season()?, Workers::new(self.control.threads)?);
        let conditions = Conditions {
            keeps_a_yearbook: seasons == 1,
            replays_the_playoffs: seasons > 1,
            ..self.conditions.clone()
        };
        let prepared = workers.run(|| prepare(&self.league, &self.rules, &conditions))?;
        let mut faults = Error::default();
        let question = |text: &String| faults.keep(ChanceQuestion::parse(text, &prepared));
        let questions = self.chances.iter().filter_map(question).collect();
        faults.or(SeasonRun {
            simulation: self,
            prepared,
            questions,
            workers,
            seasons,
            precision: None,
            warnings,
        })
    }
}

pub struct SeasonRun<'a> {
    pub simulation: &'a Simulation,
    pub prepared: PreparedLeague,
    questions: Vec<ChanceQuestion>,
    workers: Workers,
    seasons: u64,
    /// In percentage points. It goes on after its `seasons` until its odds are so sharp.
    pub precision: Option<f64>,
    pub warnings: Vec<String>,
}

impl SeasonRun<'_> {
    /// The seasons after which a run to a precision first looks at its intervals.
    pub const FIRST_LOOK: u64 = 100;

    /// `exports` are the flags for the files that are written as it is played.
    pub fn info(&self, seed: u64, exports: &CommandLine) -> RunInfo {
        let Simulation { league, rules, conditions, player_odds, chances, .. } = self.simulation;
        let mut fingerprint = conditions.fingerprint(league, rules);
        if *player_odds || !chances.is_empty() {
            fingerprint = Fingerprint::of(&(fingerprint, player_odds, chances));
        }
        if conditions.odds_only {
            fingerprint = Fingerprint::of(&(fingerprint, "odds only"));
        }
        if let Some(date) = conditions.until {
            fingerprint = Fingerprint::of(&(fingerprint, date.to_string()));
        }
        let command = CommandLine::new(&["season", &league.opened_as])
            .values("--seasons", self.precision.is_none().then_some(self.seasons))
            .values("--precision", self.precision)
            .flag("--odds-only", conditions.odds_only)
            .flag("--player-odds", *player_odds)
            .values("--chance", chances)
            .values("--until", conditions.until)
            .and(exports);
        self.simulation.info(&self.prepared, command, seed, self.seasons, fingerprint)
    }

    pub fn play(&self, seed: u64) -> Result<Seasons> {
        let SeasonRun { simulation, prepared, workers, .. } = self;
        if simulation.player_odds || !self.questions.is_empty() {
            return self.play_recorded(seed, &CommandLine::default(), |_| (), |()| Ok(()));
        }
        self.finish(seed, &CommandLine::default(), |seasons| {
            Ok(play_seasons(prepared, seed, seasons, workers, &simulation.control))
        })
    }

    /// Plays the seasons one by one, for a run that must see each one's own books. `sink` gets each recorder's output in turn.
    pub fn play_recorded<R: SeasonRecorder>(
        &self,
        seed: u64,
        exports: &CommandLine,
        recorder: impl Fn(u64) -> R + Sync + Send,
        mut sink: impl FnMut(R::Output) -> Result<()> + Send,
    ) -> Result<Seasons> {
        let SeasonRun { simulation, prepared, questions, workers, .. } = self;
        self.finish(seed, exports, |seasons| {
            let people =
                simulation.player_odds.then(|| PlayerOdds::people(&SeasonReport::empty(prepared)));
            let mut player_odds = people.as_ref().map(PlayerOdds::new);
            let mut chances: Vec<_> =
                questions.iter().map(|question| question.unanswered.clone()).collect();
            let mut number = seasons.start;
            let take = |output, season: &SeasonReport| {
                if let Some((odds, people)) = player_odds.as_mut().zip(people.as_ref()) {
                    odds.add_a_season(people, season);
                }
                let everyone = season.stats();
                for (chance, question) in chances.iter_mut().zip(questions) {
                    let came_true = question.came_true(season, &everyone);
                    chance.seasons += u64::from(came_true);
                    chance.by_plan.add_a_season(number, came_true);
                }
                number += 1;
                sink(output)
            };
            let report = play_recorded_seasons(
                prepared,
                seed,
                seasons,
                workers,
                &simulation.control,
                &recorder,
                take,
            )?;
            Ok(SeasonReport { player_odds, chances, ..report })
        })
    }

    fn finish(
        &self,
        seed: u64,
        exports: &CommandLine,
        mut play: impl FnMut(std::ops::Range<u64>) -> Result<SeasonReport> + Send,
    ) -> Result<Seasons> {
        let Simulation { shard, control, conditions, .. } = self.simulation;
        let seasons = shard.unwrap_or(Shard::WHOLE).seasons(self.seasons);
        control.progress.start(seasons.end - seasons.start);
        let (report, mut info) =
            self.workers.run(|| rayon::join(|| play(seasons), || self.info(seed, exports)));
        let mut report = report?;
        while let Some(points) = self.precision.filter(|_| !control.is_stopped()) {
            let widest =
                report.widest_margins().map_or(0.0, |[playoffs, title]| playoffs.max(title));
            let needed = ((report.seasons as f64 * (widest / points).powi(2)).ceil() as u64)
                .min(MOST_SEASONS);
            if needed <= report.seasons {
                break;
            }
            control.progress.set_length(needed);
            report.add(&self.workers.run(|| play(report.seasons..needed))?);
            info.seasons = report.seasons;
        }
        if control.is_stopped() && report.seasons == 0 {
            return Err(Fault::cancelled("interrupted before any season was finished").into());
        }
        // One shard is too few seasons to say that a rule never fires.
        let idle = conditions.strategies.iter().filter(|_| shard.is_none()).flat_map(
            |(team, strategy)| {
                let fired = &report.teams[team.get()].totals.rules_fired;
                idle_rules(&strategy.name, &strategy.rule_calls(), fired)
            },
        );
        let origin = self.simulation.origin(&Inputs {
            warnings: self.warnings.iter().cloned().chain(idle).collect(),
            files: Vec::new(),
        });
        let evening =
            conditions.until.map(|date| self.simulation.evening(date, seed)).transpose()?;
        Ok(Seasons { info, report, evening, shard: *shard, origin })
    }
}

/// What the seasons came to.
#[derive(Clone, Debug)]
pub struct Seasons {
    pub(crate) info: RunInfo,
    pub(crate) report: SeasonReport,
    /// That on which it was stopped, if it was.
    pub(crate) evening: Option<Evening>,
    pub(crate) shard: Option<Shard>,
    pub(crate) origin: Origin,
}

impl Seasons {
    /// How many were played.
    pub fn count(&self) -> u64 {
        self.report.seasons
    }

    /// Whether the run was cancelled, so that there may be fewer than were asked for.
    pub fn is_partial(&self) -> bool {
        self.origin.is_partial
    }

    /// Whether each season drew the players' true talent, as a forecast's do and a replay's do not.
    pub fn is_forecast(&self) -> bool {
        self.info.forecast.is_some()
    }

    /// By league and division from east to west, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        let teams = in_standings_order(&self.report).into_iter();
        teams.map(|team| Standing::new(team, self.report.seasons)).collect()
    }

    /// For each of [`Simulation::chance`]'s questions in turn, its chance and the ends of that chance's 95% interval.
    pub fn chances(&self) -> Vec<[f64; 3]> {
        self.report
            .chances
            .iter()
            .map(|chance| chance_with_interval(chance, self.count()))
            .collect()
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
        &self.origin.inputs.warnings
    }
}
