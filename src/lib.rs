//! A Monte Carlo baseball season simulator.

mod baseball;
mod charts;
mod dice;
mod fault;
mod files;
mod import;
mod league;
mod plate;
mod rules;
mod scoring;
mod season;
mod table;
