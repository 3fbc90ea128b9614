//! What the reports of seasons and of comparisons share: a heading, `run.json`, and a shard's file.

use serde_json::{Value, json};

use super::formats::html::PageHeading;
use super::publish::PARTIAL;
use crate::input::Result;
use crate::questions::{Origin, ShardContents};
use crate::run::{RunInfo, Shard, ShardFile};
use crate::season::GamesAdded;

pub struct RunRecord<'a> {
    pub info: &'a RunInfo,
    pub origin: &'a Origin,
    pub seasons: u64,
    pub plate_appearances: u64,
}

impl RunRecord<'_> {
    /// `remark` follows the seed, and `note` what is said of the kind of run.
    pub fn heading(&self, title: String, remark: &str, note: Option<String>) -> PageHeading {
        let (run, partial) = (self.info, if self.origin.is_partial { PARTIAL } else { "" });
        let kind = match run.forecast.as_deref() {
            None if self.seasons == 1 => "A replay: another seed gives another season.".to_owned(),
            None => {
                "A replay: the ranges show the luck of the games, and no doubt about the ratings."
                    .to_owned()
            }
            Some(rosters) => format!(
                "A forecast{}{rosters}: each season draws its own talent for every player and club.",
                if rosters.is_empty() { "" } else { " from " }
            ),
        };
        PageHeading {
            title,
            subtitle: format!("{} rules, seed {}{remark}{partial}", run.rules, run.seed),
            notes: [kind]
                .into_iter()
                .chain(note)
                .chain(run.games_added.map(note_of_games_added))
                .collect(),
            credit: run.credit.clone(),
        }
    }

    pub fn about(&self) -> Value {
        let run = self.info;
        json!({
            "version": run.version,
            "seed": run.seed,
            "seasons": self.seasons,
            "partial": self.origin.is_partial,
            "rules": run.rules,
            "league": run.league,
            "fingerprint": run.fingerprint,
            "plate_appearances": self.plate_appearances,
            "credit": run.credit,
            "kind": if run.forecast.is_some() { "forecast" } else { "replay" },
            "command": run.command,
            "games_added": run.games_added,
        })
    }

    /// Its name and its text.
    pub fn shard_file(&self, shard: Shard, totals: ShardContents) -> Result<(String, String)> {
        Ok((shard.file_name(), ShardFile { run: self.info.clone(), shard, totals }.to_json()?))
    }
}

fn note_of_games_added(GamesAdded { games, are_generated }: GamesAdded) -> String {
    let source = if are_generated { "are generated" } else { "are from the league's calendar" };
    format!(
        "The schedule has only part of the season, so the other {games} games {source}. With --whole-season, only its own are played."
    )
}
