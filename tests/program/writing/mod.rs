//! Result files: nothing lost, and every run repeatable.

#[cfg(unix)]
mod cluster;
mod overwriting;
mod repeating;
#[cfg(unix)]
mod stopping;
