//! The program, as its users run it.

mod commands;
mod library;
mod manual;
mod reading;
mod released;
mod scratch;
mod writing;
