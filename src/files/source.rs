//! A text file, decoded, that can point at its own faults.

use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::fault::{Fault, Place};

const LARGEST_FILE: u64 = 64 << 20;
/// Characters of a long line that a message shows on each side of the fault.
const CONTEXT: usize = 400;

#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    /// Every line end is `\n`.
    text: String,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source, Fault> {
        let failed = |error| Fault::io("read", path, &error);
        let too_large = || {
            let limit = LARGEST_FILE >> 20;
            Fault::new(format!("{} is larger than the limit of {limit} MB", path.display()))
        };
        if fs::metadata(path).map_err(failed)?.len() > LARGEST_FILE {
            return Err(too_large());
        }
        // A pipe or a device has no length, so the limit is applied again while reading.
        let mut bytes = Vec::new();
        let file = File::open(path).map_err(failed)?;
        file.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map_err(failed)?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(too_large());
        }
        Source::decode(path.display().to_string(), &bytes)
    }

    pub fn decode(name: String, bytes: &[u8]) -> Result<Source, Fault> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            let fault = Fault::new(format!("{name} is a workbook or an archive, not text"));
            return Err(fault.help("save the sheet as CSV"));
        }
        let text = match (Encoding::for_bom(bytes), bytes) {
            (Some((encoding, _)), _) => encoding.decode(bytes).0,
            (None, [1..=255, 0, _, 0, ..]) => UTF_16LE.decode(bytes).0,
            (None, [0, 1..=255, 0, _, ..]) => UTF_16BE.decode(bytes).0,
            _ => str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Into::into),
        };
        let source = Source::new(name, &text);
        match source.text.find(['\0', char::REPLACEMENT_CHARACTER]) {
            None => Ok(source),
            Some(at) => Err(source
                .fault(at..at, "this is not text, or its encoding is damaged")
                .help("save the file again as UTF-8")),
        }
    }

    pub fn new(name: impl Into<String>, text: &str) -> Source {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // macOS may save ñ as n and a combining tilde.
        let text = if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() };
        Source { name: name.into(), text, line_starts: OnceLock::new() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A fault that underlines these bytes, as far as the end of their first line.
    pub fn fault(&self, span: Range<usize>, message: impl Into<String>) -> Fault {
        let starts = self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let start = self.boundary(span.start);
        let line = starts.partition_point(|&line_start| line_start <= start);
        let line_end = starts.get(line).map_or(self.text.len(), |next| next - 1);
        let from = self.boundary(start.saturating_sub(CONTEXT)).max(starts[line - 1]);
        let to = self.boundary(start + CONTEXT).min(line_end);
        let end = self.boundary(span.end).clamp(start, to);
        let text = self.text[from..to].to_owned();
        Fault::new(message).at(Place {
            file: self.name.clone(),
            line,
            text,
            span: start - from..end - from,
        })
    }

    fn boundary(&self, at: usize) -> usize {
        (0..=at.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
    }
}
