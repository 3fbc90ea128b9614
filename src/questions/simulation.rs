//! The set-up that seasons and comparisons share.

use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;

use super::comparison::PrecisionOn;
use super::origin::Origin;
use super::schedule::Schedule;
use crate::import::so_far;
use crate::input::{Fault, Fingerprint, Inputs, Result, Source};
use crate::league::{Calendar, League, Move};
use crate::rules::Rules;
use crate::run::Workers;
use crate::run::{CommandLine, Control, RunInfo, Shard, control_methods};
use crate::scoring::{Pitching, PlayerStats};
use crate::season::{Conditions, PreparedLeague};
use crate::strategy::Strategy;

/// The statistics may be for this share more or fewer games than count as played, since few games are of just the usual length.
const MOST_GAMES_AMISS: f64 = 0.04;

/// Seasons to be played. The same inputs and seed give the same results on any number of threads.
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(crate) league: Arc<League>,
    pub(super) rules: Arc<Rules>,
    pub(crate) conditions: Conditions,
    pub(super) plain: bool,
    pub(super) precision_on: PrecisionOn,
    pub(crate) player_odds: bool,
    /// Questions for `--chance`.
    pub(crate) chances: Vec<String>,
    pub(crate) shard: Option<Shard>,
    pub(crate) control: Control,
    /// Those of its schedule and strategies.
    pub(crate) inputs: Inputs,
    /// The flags that name its schedule, its statistics and its moves.
    pub(super) file_flags: CommandLine,
}

impl Simulation {
    /// With every team following its own habits, and one thread for each core.
    pub fn new(league: &League, rules: &Rules) -> Simulation {
        let (conditions, chances, control, inputs, file_flags) = Default::default();
        Simulation {
            league: Arc::new(league.clone()),
            rules: Arc::new(rules.clone()),
            conditions,
            plain: false,
            precision_on: PrecisionOn::default(),
            player_odds: false,
            chances,
            shard: None,
            control,
            inputs,
            file_flags,
        }
    }

    control_methods!(control);

    /// Switches injuries on or off. They are on unless this is called.
    pub fn injuries(mut self, on: bool) -> Simulation {
        self.conditions.no_injuries = !on;
        self
    }

    /// Has a comparison play every game of the league and leave their luck in, as `--plain` does. It is far slower, and
    /// is for checking.
    pub fn plain(self, plain: bool) -> Simulation {
        Simulation { plain, ..self }
    }

    /// Chooses the figure for [`Self::compare_to_precision`], as `--precision-on` does.
    pub fn precision_on(self, precision_on: PrecisionOn) -> Simulation {
        Simulation { precision_on, ..self }
    }

    /// Has [`Self::play`] keep no players' lines, as `--odds-only` does. It is quicker, and a seed gives the same
    /// standings and odds.
    pub fn odds_only(mut self, odds_only: bool) -> Simulation {
        self.conditions.odds_only = odds_only;
        self
    }

    /// Has [`Self::play`] add the tables `player_ranges` and `leaders`, as `--player-odds` does.
    pub fn player_odds(self, player_odds: bool) -> Simulation {
        Simulation { player_odds, ..self }
    }

    /// Adds a question such as `Judge HR>=60`, for [`Seasons::chances`](crate::Seasons::chances) to answer.
    pub fn chance(mut self, question: &str) -> Simulation {
        self.chances.push(question.to_owned());
        self
    }

    /// Plays only one part of the seasons, such as `2/16`. Its result is written as a file for [`merge`](crate::merge).
    ///
    /// # Errors
    ///
    /// If there is no such part.
    pub fn shard(self, part: &str) -> Result<Simulation> {
        Ok(Simulation { shard: Some(part.parse().map_err(Fault::usage)?), ..self })
    }

    /// Gives a team a strategy, in place of any that it had. Both are named as on the command line.
    ///
    /// # Errors
    ///
    /// If either name is unknown, or the strategy's file has a fault.
    pub fn manager(mut self, team: &str, strategy: &str) -> Result<Simulation> {
        let (team, strategy) =
            (self.league.find_team(team)?, Strategy::open(strategy)?.with_moves(&self.league)?);
        self.inputs.extend(&strategy.inputs());
        self.inputs.warnings.extend(strategy.idle_keys(&self.league, team));
        self.conditions.strategies.insert(team, strategy);
        Ok(self)
    }

    /// Makes the signings, trades and absences of a file that `--moves` reads, after any made before.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or a row has a fault such as a player who is not in the league.
    pub fn moves(mut self, path: impl AsRef<Path>) -> Result<Simulation> {
        let source = Source::read(path.as_ref())?;
        self.conditions.moves.extend(Move::read_all(&source, &self.league)?);
        self.inputs.extend(&source.inputs());
        self.file_flags = self.file_flags.value("--moves", path.as_ref().display());
        Ok(self)
    }

    /// Plays this schedule in every season, in place of the league's own or a generated one.
    ///
    /// Its games with scores count as played, unless it is a game log, which is replayed in full. If it has only the
    /// season so far, the [rest are added](Self::whole_season).
    ///
    /// # Errors
    ///
    /// If it was read for a league with other teams.
    pub fn schedule(mut self, schedule: &Schedule) -> Result<Simulation> {
        if schedule.teams != self.league.team_ids() {
            return Err(Fault::usage(format!(
                "the schedule was not read for {}",
                self.league.name()
            ))
            .into());
        }
        self.inputs.extend(&schedule.inputs);
        if self.conditions.as_of.is_some()
            || self.conditions.real_lineups
            || self.conditions.so_far.is_some()
        {
            return Err(Fault::usage(
                "the schedule must be given before `as_of`, `statistics` and `real_lineups`",
            )
            .into());
        }
        let (year, own) = (schedule.calendar.opening_day.year(), self.league.settings.year);
        if self.league.is_forecast() && year != own {
            self.inputs
                .warnings
                .push(format!("the schedule is for {year}, and the forecast for {own}"));
        }
        self.file_flags = self.file_flags.and(&schedule.flags);
        self.conditions.schedule = Some(schedule.calendar.clone());
        let is_whole = self.conditions.whole_season;
        Ok(self.whole_season(is_whole))
    }

    /// Says that the [schedule](Self::schedule) has all the games there are, as `--whole-season` does. Otherwise one with
    /// scores and too few games is taken as the season so far, and the rest are added.
    pub fn whole_season(mut self, is_whole: bool) -> Simulation {
        self.conditions.whole_season = is_whole;
        let short = self
            .conditions
            .schedule
            .iter()
            .filter(|schedule| is_whole && schedule.is_the_season_so_far(&self.league));
        self.inputs
            .warnings
            .extend(short.flat_map(|schedule| schedule.missing_games(&self.league)));
        self
    }

    /// Keeps the real scores of the games finished before a date, such as `2025-07-01`, and plays the rest.
    ///
    /// The scores are those of the [schedule](Self::schedule), which must be given first, or else of the league's own calendar.
    ///
    /// # Errors
    ///
    /// If the date is not written year-month-day. A season is refused if there are no real scores.
    pub fn as_of(self, date: &str) -> Result<Simulation> {
        self.keep_scores_before(parse_date(date)?)
    }

    pub(crate) fn keep_scores_before(mut self, date: Date) -> Result<Simulation> {
        if self.conditions.so_far.is_some() {
            return Err(Fault::usage("`as_of` must be given before `statistics`").into());
        }
        self.conditions.as_of = Some(date);
        Ok(self)
    }

    /// Adds this season's statistics so far, as `--batting` and `--pitching` do: totals, or with a `date` a row for each game.
    ///
    /// Players' lines are then for the whole season. A forecast also updates each man's talent, his club and his job. Give any
    /// schedule and as-of date first, and any moves afterwards. With no `pitching`, both tables are in the one file.
    ///
    /// # Errors
    ///
    /// If a file cannot be read, or a row has a fault such as a name that could be two men.
    pub fn statistics(
        mut self,
        batting: impl AsRef<Path>,
        pitching: Option<&Path>,
    ) -> Result<Simulation> {
        if self.conditions.so_far.is_some() || self.conditions.real_lineups {
            return Err(
                Fault::usage("`statistics` must be given once, and before `real_lineups`").into()
            );
        }
        let (batters, pitchers) =
            (Source::read(batting.as_ref())?, pitching.map(Source::read).transpose()?);
        // Games that have no score yet will be played, so their rows must not count as well.
        let before =
            self.conditions.as_of.or_else(|| self.conditions.day_after_the_scores(&self.league));
        let (league, warnings) = (Arc::make_mut(&mut self.league), &mut self.inputs.warnings);
        let so_far = Workers::new(self.control.threads)?.run(|| {
            so_far::learn(league, &self.rules, (&batters, pitchers.as_ref()), before, warnings)
        })?;
        [&batters].into_iter().chain(&pitchers).for_each(|file| self.inputs.extend(&file.inputs()));
        self.file_flags = self
            .file_flags
            .value("--batting", batting.as_ref().display())
            .values("--pitching", pitching.map(Path::display));
        self.conditions.so_far = Some(Arc::new(so_far));
        Ok(self)
    }

    /// A season needs the scores of the games that count as played, which a single day can do without. Gives any warnings.
    pub(crate) fn check_the_season(&self) -> Result<Vec<String>> {
        let mut warnings = Vec::from_iter(
            self.conditions.as_of.map(|date| self.check_the_date(date)).transpose()?.flatten(),
        );
        let Some(so_far) = &self.conditions.so_far else { return Ok(warnings) };
        let calendar = self
            .conditions
            .real_calendar(&self.league)
            .map(|calendar| calendar.to_be_played(self.conditions.as_of, false));
        let games = calendar.map_or(0, |calendar| calendar.played().count());
        let outs = PlayerStats::sum(so_far.lines.iter().flat_map(|lines| &lines.player_stats))
            [Pitching::Outs];
        let pitched = (outs as f64 / (6.0 * f64::from(self.league.settings.rules.innings))).round();
        if games == 0 && pitched > 0.0 {
            let fault = Fault::usage(
                "the statistics so far are for games that the season would play again",
            );
            return Err(fault.help("give their scores with --schedule, or with --as-of for a league that has its own").into());
        } else if (pitched - games as f64).abs() > MOST_GAMES_AMISS * games as f64 + 2.0 {
            warnings.push(format!(
                "the statistics so far cover about {pitched} games, and {games} count as played"
            ));
        }
        Ok(warnings)
    }

    fn check_the_date(&self, date: Date) -> Result<Option<String>> {
        let has_scores = |calendar: &&Calendar| {
            date <= calendar.opening_day
                || calendar.fixtures.iter().any(|fixture| fixture.score.is_some())
        };
        let calendar = self.conditions.real_calendar(&self.league).filter(has_scores).ok_or_else(|| {
            Fault::usage(format!("there are no real scores to keep as of {date}")).help("give a game log or a file of scores as the schedule, or import the league with --game-log")
        })?;
        let [first, last] = [0, calendar.days() - 1].map(|day| calendar.date(day));
        let earlier = calendar.fixtures.iter().filter(|fixture| calendar.date(fixture.day) < date);
        let unscored = earlier.filter(|fixture| fixture.score.is_none()).count();
        Ok(match (first.year()..=last.year()).contains(&date.year()) {
            false => Some(format!(
                "{date} is in another year than the season, which runs from {first} to {last}"
            )),
            true => (unscored > 0).then(|| {
                format!("games before {date} that have no score are simulated: {unscored} of them")
            }),
        })
    }

    /// Starts the pitchers and batting orders of the game log that was given as the [schedule](Self::schedule).
    ///
    /// Whoever is named plays. He is found by his `retro_id` or his name, and one who is not in the league joins it.
    ///
    /// # Errors
    ///
    /// If there is no game log, or none of its lineups is made of the league's players.
    pub fn real_lineups(mut self) -> Result<Simulation> {
        let lineups = |calendar: &Calendar| {
            calendar.fixtures.iter().flat_map(|fixture| fixture.lineups.0).flatten().count()
        };
        let Some(calendar) =
            self.conditions.schedule.as_mut().filter(|calendar| lineups(calendar) > 0)
        else {
            let fault = Fault::usage(format!(
                "the schedule has no lineups of the players of {}",
                self.league.name()
            ));
            return Err(fault
                .help("give a Retrosheet game log of the same year as the schedule")
                .into());
        };
        so_far::with_real_lineups(
            Arc::make_mut(&mut self.league),
            calendar,
            &self.rules,
            &mut self.inputs.warnings,
        )?;
        let (missing, all) =
            (2 * calendar.fixtures.len() - lineups(calendar), 2 * calendar.fixtures.len());
        self.inputs.warnings.extend((missing > 0).then(|| {
            format!(
                "the manager makes {missing} of the {all} lineups, since the game log lacks them"
            )
        }));
        self.conditions.real_lineups = true;
        Ok(self)
    }

    /// `command` has the words that are not this simulation's to say.
    pub(super) fn command(&self, command: CommandLine, seed: u64) -> CommandLine {
        let Simulation { league, rules, conditions, .. } = self;
        let managers = (conditions.strategies.iter())
            .map(|(&team, strategy)| format!("{}={}", league.team(team).id, strategy.name));
        command
            .value("--seed", seed)
            .value("--rules", &rules.name)
            .values("--manager", managers)
            .and(&self.file_flags)
            .values("--as-of", conditions.as_of)
            .flag("--whole-season", conditions.whole_season)
            .flag("--real-lineups", conditions.real_lineups)
            .flag("--no-injuries", conditions.no_injuries)
    }

    pub(super) fn info(
        &self,
        prepared: &PreparedLeague,
        command: CommandLine,
        seed: u64,
        seasons: u64,
        fingerprint: Fingerprint,
    ) -> RunInfo {
        let Simulation { league, rules, .. } = self;
        RunInfo {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            seed,
            seasons,
            rules: rules.name.clone(),
            league: league.name().to_owned(),
            fingerprint: fingerprint.to_string(),
            credit: league.settings.credit.clone(),
            forecast: league.settings.forecast.as_ref().map(|label| label.rosters.clone()),
            command: Some(self.command(command, seed)),
            games_added: prepared.games_added,
        }
    }

    /// `more` is what a run read and warned of, besides this simulation's own.
    pub(crate) fn origin(&self, more: &Inputs) -> Origin {
        let mut inputs = self.inputs.clone();
        inputs.extend(more);
        Origin {
            is_partial: self.control.is_stopped(),
            ..Origin::new(&[&self.league], &self.rules, inputs)
        }
    }
}

pub(super) fn parse_date(date: &str) -> Result<Date, Fault> {
    date.trim()
        .parse()
        .map_err(|_| Fault::usage(format!("expected a date such as 2025-07-01, found `{date}`")))
}
