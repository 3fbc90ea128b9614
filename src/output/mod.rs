//! Puts files in place: whole or not at all, and replacing only what a run wrote.

mod checksums;
mod destination;
mod staging;

mod work_folder;

pub use checksums::{Checksums, matches_its_checksum, with_checksum};
pub use destination::Destination;
pub use staging::{Contents, Staging, Written};
pub use work_folder::abandon_output_and_exit;
