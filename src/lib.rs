//! A Monte Carlo baseball season simulator.

mod import;
mod league;
mod season;
