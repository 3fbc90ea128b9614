//! A Monte Carlo baseball season simulator that plays the charts of a three-dice game.
//!
//! Replay a season, and read its standings and its players' lines:
//!
//! ```
//! use boxscore::{League, Rules, Simulation};
//!
//! let (league, rules) = (League::open("1927")?, Rules::open("tuned")?);
//! let seasons = Simulation::new(&league, &rules).play(10, 7)?;
//! assert_eq!(seasons.standings()[0].team, "NYA");
//! let batting = seasons.batting();
//! let ruth = batting.iter().find(|line| line.name == "Babe Ruth").unwrap();
//! assert!((50.0..70.0).contains(&ruth.home_runs));
//! # Ok::<(), boxscore::Error>(())
//! ```
//!
//! Ask what a change of strategy is worth:
//!
//! ```
//! use boxscore::{League, Rules, Simulation, Verdict};
//!
//! let (league, rules) = (League::open("1927")?, Rules::open("tuned")?);
//! let simulation = Simulation::new(&league, &rules);
//! let comparison = simulation.compare("Yankees", "normal", &["bench=Ruth"], 30, 1)?;
//! let without_ruth = &comparison.variants()[0];
//! assert_eq!(without_ruth.verdict, Verdict::Worse);
//! println!("{:+.1} wins, give or take {:.1?}", without_ruth.wins.difference, without_ruth.wins.margin);
//! # Ok::<(), boxscore::Error>(())
//! ```
//!
//! Get the odds of one game, and look into an error:
//!
//! ```
//! use boxscore::{FaultKind, Game, League, Rules};
//!
//! let (then, now, rules) = (League::open("1927")?, League::open("2025")?, Rules::open("tuned")?);
//! let odds = Game::new((&then, "NYA"), (&now, "Rockies"), &rules)?.odds(2000, 1)?;
//! assert!(odds.away.ci_low > 0.5);
//!
//! let error = Game::new((&then, "NYA"), (&now, "Brewrs"), &rules).unwrap_err();
//! assert_eq!(error.faults()[0].kind(), FaultKind::UnknownName);
//! assert_eq!(error.faults()[0].hint(), Some("did you mean `Brewers`?"));
//! # Ok::<(), boxscore::Error>(())
//! ```
//!
//! Every command of the program is a request here: [`Simulation`] for seasons and comparisons, [`Game`], [`Series`], [`Slate`], [`Study`] for
//! questions about one club, [`Expectancy`], [`LahmanImport`], [`StatsImport`] and [`TeamsImport`]. Their results serialise, and are each a [`Report`],
//! which gives text, CSV, JSON, a workbook and a page. A [`Manager`] of your own can make a game's decisions.
//!
//! A [`Schedule`] gives rest-of-season odds, and a [`Cancellation`] stops a run from another thread.

// A few of the steps behind a request are taken one at a time only by the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod baseball;
#[cfg(feature = "cli")]
mod cli;
mod expectancy;
mod game;
mod import;
mod input;
mod league;
mod manager;
mod output;
mod personnel;
mod plate;
mod questions;
mod report;
mod rules;
mod run;
mod scoring;
mod season;
mod strategy;

pub use baseball::{Call, Hand, Infield, Side};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
#[cfg(feature = "cli")]
pub use cli::{Invocation, Outcome};
pub use game::{Automatic, Change, GameState, Job, Man, Manager};
pub use import::{Purpose, StatsImport, TeamsImport};
pub use input::{Error, Fault, FaultKind};
pub use league::League;
pub use output::{Destination, Written};
pub use questions::{
    Accuracy, Advice, BattingLine, BestLineup, BestStrategy, Checked, Comparison, EditableCopy,
    Estimate, Expectancy, Figure, Game, GameOdds, Imported, LahmanImport, Merged, OtherClub,
    PitchingLine, PlayedGame, PlayerValue, PlayerValues, PrecisionOn, PricedGame, RosterRow, Scene,
    Schedule, ScheduledGame, Seasons, Series, SeriesOdds, Simulation, Slate, SlateOdds, Standing,
    Study, TeamOdds, Variant, Verdict, merge,
};
pub use report::{Cell, Exports, Kind, Report, Sheet};
pub use rules::Rules;
pub use run::{Cancellation, Progress};
