//! Comparing one team's strategies on the same dice.

use super::{Estimate, Length, Method, Metric, PairedRun, PairedTotals, Verdict};
use crate::baseball::Keyword;
use crate::input::{Error, Fault, Fingerprint, Inputs, Result};
use crate::league::TeamIndex;
use crate::questions::origin::Origin;
use crate::questions::simulation::Simulation;
use crate::run::{CommandLine, RunInfo, Shard, Workers};
use crate::strategy::{Strategy, idle_rules};

impl Simulation {
    /// Plays this many seasons with a team's baseline strategy, and the same seasons with each variant.
    /// They are named as on the command line, and `"normal"` is the team's own habits.
    ///
    /// # Errors
    ///
    /// As for [`Self::manager`] and [`Self::play`], and if there is no variant.
    pub fn compare(
        &self,
        team: &str,
        baseline: &str,
        variants: &[&str],
        seasons: u64,
        seed: u64,
    ) -> Result<Comparison> {
        self.compare_for(team, baseline, variants, Length::Seasons(seasons), seed)
    }

    /// As [`Self::compare`], for as many seasons as make every 95% interval this narrow on each side. They are
    /// those on wins, unless [`Self::precision_on`] names another figure.
    ///
    /// # Errors
    ///
    /// As for [`Self::compare`], if `margin` is not from 0.001 to 100, or if this is a shard.
    pub fn compare_to_precision(
        &self,
        team: &str,
        baseline: &str,
        variants: &[&str],
        margin: f64,
        seed: u64,
    ) -> Result<Comparison> {
        let length = Length::Precision(margin, self.precision_on.into());
        self.compare_for(team, baseline, variants, length, seed)
    }

    fn compare_for(
        &self,
        team: &str,
        baseline: &str,
        variants: &[&str],
        length: Length,
        seed: u64,
    ) -> Result<Comparison> {
        let variants = variants.iter().copied().map(Strategy::open).collect();
        self.prepare_comparison(self.league.find_team(team)?, baseline, variants, length)?
            .play(seed)
    }

    /// Finds every fault that can be found before the first game.
    pub(crate) fn prepare_comparison(
        &self,
        team: TeamIndex,
        baseline: &str,
        variants: Vec<Result<Strategy>>,
        length: Length,
    ) -> Result<ComparisonRun<'_>> {
        if variants.is_empty() {
            return Err(Fault::usage("a comparison needs a variant").into());
        }
        length.check(self.shard)?;
        let (mut faults, mut inputs) =
            (Error::default(), Inputs { warnings: self.check_the_season()?, files: Vec::new() });
        let strategies: Vec<_> = [Strategy::open(baseline)]
            .into_iter()
            .chain(variants)
            .filter_map(|opened| faults.keep(opened.and_then(|each| each.with_moves(&self.league))))
            .collect();
        faults.or(())?;
        for strategy in &strategies {
            inputs.extend(&strategy.inputs());
            inputs.warnings.extend(strategy.idle_keys(&self.league, team));
        }
        let workers = Workers::new(self.control.threads)?;
        let method =
            if self.plain { Method::Plain } else { Method::Reruns { with_playoffs: true } };
        let paired = workers.run(|| {
            PairedRun::new(&self.league, &self.rules, &self.conditions, team, &strategies, method)
        })?;
        let texts: Vec<_> =
            strategies.iter().map(|strategy| (&strategy.name, strategy.fingerprint())).collect();
        let fingerprint = Fingerprint::of(&(
            self.conditions.fingerprint(&self.league, &self.rules),
            team,
            texts,
            self.plain,
        ));
        let command = CommandLine::new(&["compare"])
            .value("--league", &self.league.opened_as)
            .value("--team", &self.league.team(team).id)
            .value("--baseline", baseline)
            .values("--variant", strategies[1..].iter().map(|variant| &variant.name))
            .flag("--plain", self.plain);
        let command = match length {
            Length::Seasons(seasons) => command.value("--seasons", seasons),
            Length::Precision(wins, Metric::Wins) => command.value("--precision", wins),
            Length::Precision(points, metric) => command
                .value("--precision", points)
                .value("--precision-on", metric.word().trim_start_matches("p_")),
        };
        Ok(ComparisonRun {
            simulation: self,
            paired,
            workers,
            length,
            fingerprint,
            command,
            inputs,
        })
    }
}

pub(crate) struct ComparisonRun<'a> {
    simulation: &'a Simulation,
    paired: PairedRun,
    workers: Workers,
    length: Length,
    fingerprint: Fingerprint,
    command: CommandLine,
    /// Those of the strategies compared.
    pub inputs: Inputs,
}

impl ComparisonRun<'_> {
    pub fn info(&self, seed: u64) -> RunInfo {
        let (prepared, seasons) = (self.paired.baseline(), self.length.seasons());
        self.simulation.info(prepared, self.command.clone(), seed, seasons, self.fingerprint)
    }

    pub fn play(&self, seed: u64) -> Result<Comparison> {
        let Simulation { shard, control, .. } = self.simulation;
        let totals = self.paired.play(
            seed,
            self.length,
            shard.unwrap_or(Shard::WHOLE),
            &self.workers,
            control,
        );
        if control.is_stopped() && totals.seasons == 0 {
            return Err(Fault::cancelled("interrupted before any season was finished").into());
        }
        Ok(Comparison::new(self.info(seed), totals, *shard, self.simulation.origin(&self.inputs)))
    }
}

/// What some changes of strategy are worth to a team.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub(crate) info: RunInfo,
    pub(crate) totals: PairedTotals,
    pub(crate) shard: Option<Shard>,
    pub(crate) origin: Origin,
}

/// One variant, against the baseline.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variant {
    /// As it was given.
    pub name: String,
    /// On wins.
    pub verdict: Verdict,
    /// Wins in the regular season.
    pub wins: Estimate,
    /// Runs scored.
    pub runs: Estimate,
    /// Runs allowed.
    pub runs_allowed: Estimate,
    /// The chance of making the playoffs, from 0 to 1.
    pub p_playoffs: Estimate,
    /// The chance of winning them.
    pub p_title: Estimate,
    /// The other clubs whose rosters it changes.
    pub other_clubs: Vec<OtherClub>,
}

/// What a variant is worth to a club that its moves involve.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OtherClub {
    /// The club's id.
    pub team: String,
    /// Wins in the regular season.
    pub wins: Estimate,
    /// The chance of making the playoffs, from 0 to 1.
    pub p_playoffs: Estimate,
    /// The chance of winning them.
    pub p_title: Estimate,
}

impl Comparison {
    pub(crate) fn new(
        info: RunInfo,
        totals: PairedTotals,
        shard: Option<Shard>,
        mut origin: Origin,
    ) -> Comparison {
        // One shard is too few seasons to say that a rule never fires.
        for strategy in totals.strategies.iter().filter(|_| shard.is_none()) {
            origin.inputs.warnings.extend(idle_rules(
                &strategy.name,
                &strategy.rule_calls,
                &strategy.rules_fired,
            ));
        }
        Comparison { info, totals, shard, origin }
    }

    /// How many seasons were played with each strategy.
    pub fn seasons(&self) -> u64 {
        self.totals.seasons
    }

    /// Whether the run was cancelled, so that it may be shorter than was asked.
    pub fn is_partial(&self) -> bool {
        self.origin.is_partial
    }

    /// In the order in which they were given.
    pub fn variants(&self) -> Vec<Variant> {
        let variant = |place: usize| {
            let estimate = |metric| self.totals.estimate(place, metric);
            let other_club = |club: &PairedTotals| OtherClub {
                team: club.team.clone(),
                wins: club.estimate(place, Metric::Wins),
                p_playoffs: club.estimate(place, Metric::Playoffs),
                p_title: club.estimate(place, Metric::Title),
            };
            Variant {
                other_clubs: self.totals.clubs_touched_by(place).map(other_club).collect(),
                name: self.totals.strategies[place].name.clone(),
                verdict: self.totals.verdict(place),
                wins: estimate(Metric::Wins),
                runs: estimate(Metric::Runs),
                runs_allowed: estimate(Metric::RunsAllowed),
                p_playoffs: estimate(Metric::Playoffs),
                p_title: estimate(Metric::Title),
            }
        };
        (1..self.totals.strategies.len()).map(variant).collect()
    }

    /// About the schedule and the strategies, such as a rule that never fired.
    pub fn warnings(&self) -> &[String] {
        &self.origin.inputs.warnings
    }
}
