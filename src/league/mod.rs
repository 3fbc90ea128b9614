//! Validated rosters and the rules of an era.

pub(crate) mod structure;
