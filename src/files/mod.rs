//! Text in from disk or from the binary, and files out whole or not at all.

mod checksums;
mod csv_text;
mod fingerprint;
mod folder;
mod inputs;
mod settings;
mod source;
mod staging;
mod work_folder;
mod workbook;

pub use checksums::{Checksums, matches_its_checksum, with_checksum};
pub use csv_text::{CsvText, unguard};
pub use fingerprint::Fingerprint;
pub use folder::Folder;
pub use inputs::Inputs;
pub(crate) use settings::tables;
pub use settings::{Between, Chance, Factor, List, Spelled, Whole};
pub use source::Source;
pub use staging::{Contents, Staging, Written};
pub use work_folder::abandon_output_and_exit;
