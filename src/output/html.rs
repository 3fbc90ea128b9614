//! What all pages share. They are self-contained, and the templates escape every name.

use crate::fault::Fault;
use crate::files::Fingerprint;
use crate::spelling::printable;

const CHECKSUM: &str = "\n<!-- checksum ";

/// Takes out control characters, and adds the checksum that [`is_unedited`] looks for.
fn finish(page: &str) -> String {
    let page = printable(page);
    format!("{page}{CHECKSUM}{} -->\n", Fingerprint::of_bytes(page.as_bytes()))
}

/// Release 0.1.0 wrote no checksum, so for its pages the footer must do.
pub fn is_unedited(file: &str) -> bool {
    match file.rsplit_once(CHECKSUM) {
        Some((page, _)) => finish(page) == file,
        None => {
            file.contains(r#"<footer class="soft">Simulated by boxscore."#)
                && file.trim_end().ends_with("</html>")
        }
    }
}

/// What stands at the top and the foot of a page.
#[derive(Clone, Debug)]
pub struct PageHeading {
    pub title: String,
    pub subtitle: String,
    /// What a reader must know about the figures.
    pub notes: Vec<String>,
    pub credit: String,
}

/// The file, from a rendered template.
pub fn file(page: askama::Result<String>) -> Result<String, Fault> {
    page.map(|page| finish(&page))
        .map_err(|error| Fault::new(format!("cannot make the page: {error}")))
}
