//! The version of a rule set's files.

pub const FORMAT_VERSION: u32 = 1;
