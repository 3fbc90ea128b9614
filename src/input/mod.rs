//! Text, tables and settings in, from disk or from the binary, with their faults.

mod csv_text;
mod fault;
mod fingerprint;
mod folder;
mod inputs;
mod settings;
mod source;
pub mod spelling;
mod table;
mod workbook;

pub use csv_text::CsvText;
pub use fault::{Error, Fault, FaultKind, Result};
pub use fingerprint::Fingerprint;
pub use folder::Folder;
pub use inputs::Inputs;
pub(crate) use settings::tables;
pub use settings::{Between, Chance, Factor, List, Spelled, Whole, built_in};
pub use source::Source;
pub use spelling::{
    is_a_slip, is_a_suffix, is_near, key, one_line, printable, same_but_for_case, share_a_word,
    slug, some_of, unify_case, words, words_without_suffix,
};
pub use table::{
    Dates, Rename, Row, Table, columns_of, looks_converted, month_and_day, typed_as,
    warn_of_rows_left_out,
};

/// In bytes. A workbook may unpack to as many.
const LARGEST_FILE: u64 = 64 << 20;
