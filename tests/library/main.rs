//! The library, through its public items alone. These need no command line.

mod reports;
mod requests;
mod shards;

use std::path::{Path, PathBuf};

use boxscore::{League, Rules};

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1").join(name)
}

fn valley() -> (League, Rules) {
    (League::open(stored("valley")).unwrap(), Rules::open("tuned").unwrap())
}
