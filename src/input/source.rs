//! A text file or a workbook, decoded, that can point at its own faults.

use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::fault::{Fault, Place};
use super::inputs::{InputLog, Inputs};
use super::spelling::{key, same_but_for_case, some_of};
use super::{LARGEST_FILE, workbook};

/// Characters of a long line that a message shows on each side of the fault.
const CONTEXT: usize = 400;
/// The detector takes a country's domain as a hint. Any in western Europe favours Windows-1252.
const WESTERN: &[u8] = b"es";

#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    /// Every line end is `\n`.
    text: String,
    line_starts: OnceLock<Vec<usize>>,
    /// Those of a workbook that has several, each under its name. It then has no text of its own.
    sheets: Vec<(String, Source)>,
    log: InputLog,
}

fn has_a_word(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| key(name).contains(word))
}

impl Source {
    /// The two parts of `FILE#SHEET`, unless a file has that whole name.
    pub fn file_and_sheet(path: &Path) -> (PathBuf, Option<&str>) {
        match path.to_str().and_then(|text| text.rsplit_once('#')) {
            Some((file, sheet)) if !path.exists() => (file.into(), Some(sheet)),
            _ => (path.to_owned(), None),
        }
    }

    /// `FILE#SHEET` is one sheet of a workbook.
    pub fn read(given: &Path) -> Result<Source, Fault> {
        let (path, sheet) = Source::file_and_sheet(given);
        let path = path.as_path();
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
        let name = path.display().to_string();
        let source = match sheet {
            _ if workbook::is_a_workbook(&bytes) => Source::of_a_workbook(name, &bytes, sheet)?,
            Some(sheet) => {
                return Err(Fault::new(format!(
                    "{name} is not a workbook, and so has no sheet `{sheet}`"
                )));
            }
            None => Source::decode(name, &bytes)?,
        };
        source.log.inputs().files.push(path.to_owned());
        Ok(source)
    }

    fn of_a_workbook(name: String, bytes: &[u8], wanted: Option<&str>) -> Result<Source, Fault> {
        let mut sheets =
            workbook::sheets(bytes).map_err(|cause| Fault::new(format!("{name} {cause}")))?;
        let names: Vec<_> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        sheets.retain(|sheet| {
            wanted.map_or(!sheet.is_hidden, |wanted| same_but_for_case(&sheet.name, wanted))
        });
        let log = InputLog::default();
        let named = |sheet: &workbook::Sheet| Source {
            log: log.clone(),
            ..Source::new(format!("{name}#{}", sheet.name), &sheet.csv)
        };
        match (&sheets[..], wanted) {
            ([], Some(wanted)) => {
                Err(Fault::new(format!("{name} has no sheet `{wanted}` with anything in it"))
                    .help(format!("its sheets are {}", some_of(&names, 20))))
            }
            ([], None) => Err(Fault::new(format!("{name} is empty"))),
            ([only], _) => Ok(named(only)),
            _ => {
                let sheets =
                    sheets.iter().map(|sheet| (sheet.name.clone(), named(sheet))).collect();
                Ok(Source { sheets, log, ..Source::new(name, "") })
            }
        }
    }

    /// Whether the file passes this test, or any sheet passes it or has a name with one of these words in it.
    pub fn has_a_sheet(&self, words: &[&str], test: impl Fn(&Source) -> bool) -> bool {
        test(self) || self.sheets.iter().any(|(name, sheet)| has_a_word(name, words) || test(sheet))
    }

    /// The sheet of a workbook that holds a table, or any other file itself. `fit` is higher for a likelier sheet, and 0 for one
    /// that cannot be it. Among those that could be, a name with one of these words in it comes first.
    pub fn sheet(&self, words: &[&str], fit: impl Fn(&Source) -> u8) -> Result<&Source, Fault> {
        let rank = |(name, sheet): &(String, Source)| {
            let (fit, is_named) = (fit(sheet), has_a_word(name, words));
            (fit > 0, is_named, if is_named { 0 } else { fit })
        };
        let ranks: Vec<_> = self.sheets.iter().map(rank).collect();
        let Some(&best) = ranks.iter().max() else { return Ok(self) };
        let likeliest: Vec<_> = self
            .sheets
            .iter()
            .zip(ranks)
            .filter(|ranked| ranked.1 == best)
            .map(|ranked| ranked.0)
            .collect();
        if let [(name, only)] = likeliest[..] {
            let fits_as_well = |(other, sheet): &&(String, Source)| {
                other != name && fit(sheet) >= fit(only).max(1)
            };
            for (other, _) in self.sheets.iter().filter(fits_as_well) {
                let fault = Fault::new(format!(
                    "the sheet `{name}` of {} is read, and not `{other}`, which has such a table too",
                    self.name
                ));
                self.warn(&fault.help("to have both read, put their rows on one sheet"));
            }
            return Ok(only);
        }
        let names: Vec<_> = likeliest.iter().map(|(name, _)| name).collect();
        let cause =
            if best.0 { "several sheets that could hold" } else { "no sheet with the columns of" };
        let fault = Fault::new(format!(
            "{} has {cause} the table that is wanted: it has {}",
            self.name,
            some_of(&names, 20)
        ));
        Err(fault.help(format!("name one, as in {}#{}", self.name, names[0])))
    }

    pub fn decode(name: String, bytes: &[u8]) -> Result<Source, Fault> {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // `decode` lets a byte-order mark overrule the guess.
        let source =
            Source::new(name, &detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(bytes).0);
        match source.text.find(['\0', char::REPLACEMENT_CHARACTER]) {
            None => Ok(source),
            Some(at) => Err(source
                .fault(at..at, "this is not text, or its encoding is damaged")
                .help("save it again as UTF-8, or as a workbook")),
        }
    }

    pub fn new(name: impl Into<String>, text: &str) -> Source {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text.to_owned()
        };
        // macOS may save ñ as n and a combining tilde.
        let text = if text.is_ascii() || is_nfc(&text) { text } else { text.nfc().collect() };
        Source {
            name: name.into(),
            text,
            line_starts: OnceLock::new(),
            sheets: Vec::new(),
            log: InputLog::default(),
        }
    }

    /// Makes it one of a folder's inputs.
    pub(super) fn logged_in(mut self, log: &InputLog) -> Source {
        log.inputs().files.extend(self.inputs().files);
        self.sheets.iter_mut().for_each(|(_, sheet)| sheet.log = log.clone());
        Source { log: log.clone(), ..self }
    }

    /// Notes something that is legal, but probably not meant.
    pub fn warn(&self, warning: &Fault) {
        self.log.warn(warning);
    }

    pub fn inputs(&self) -> Inputs {
        self.log.inputs().clone()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A fault that underlines these bytes, as far as the end of their first line.
    pub fn fault(&self, span: Range<usize>, message: impl Into<String>) -> Fault {
        let (starts, start) = (self.line_starts(), self.boundary(span.start));
        let line = self.line_at(start);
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

    /// The number, from 1, of the line that holds this byte.
    pub fn line_at(&self, at: usize) -> usize {
        self.line_starts().partition_point(|&line_start| line_start <= at)
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        })
    }

    fn boundary(&self, at: usize) -> usize {
        (0..=at.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
    }
}
