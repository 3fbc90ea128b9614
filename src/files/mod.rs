//! Text in from disk or from the binary, and files out whole or not at all.

mod csv_text;
mod fingerprint;
mod folder;
mod settings;
mod source;
mod staging;

pub use csv_text::{CsvText, unguard};
pub use fingerprint::Fingerprint;
pub use folder::Folder;
pub use settings::{Between, Chance, Factor, Spelled};
pub use source::Source;
pub use staging::Staging;
