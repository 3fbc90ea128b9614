//! A Monte Carlo baseball season simulator.

mod baseball;
mod charts;
mod dice;
mod expectancy;
mod fault;
mod files;
mod game;
mod import;
mod league;
mod manager;
mod plate;
mod rules;
mod scoring;
mod season;
mod simulation;
mod table;
