//! The moments at which a game asks its managers, and the rules for carrying out their answers.

mod asking;
mod calls;
mod pitching_changes;
mod substitutions;
