//! The reports of one game, of many, and of a series.

pub mod box_score;
mod dialogue;
mod game_page;
mod many_games;
mod narrative;
mod series;
mod slate;

pub use {
    dialogue::Dialogue, many_games::SHEETS as MANY_GAMES_SHEETS, series::SHEETS as SERIES_SHEETS,
    slate::SHEETS as SLATE_SHEETS,
};

use serde_json::{Value, json};

use crate::baseball::{BaseOut, Side, Situation};
use crate::input::Result;
use crate::questions::Origin;
use crate::questions::{GameOdds, PlayedGame, Setting};
use crate::report::formats::html::{self, PageHeading};
use crate::report::formats::{Sheet, Table};
use crate::report::publish::PARTIAL;
use crate::report::publish::Report;
use narrative::Remark;

pub const GAME_SHEETS: [&str; 3] = ["plays", "batting", "pitching"];

fn heading(setting: &Setting) -> PageHeading {
    let (teams, Setting { occasion, rules, seed, credit, .. }) = (setting.teams(), setting);
    PageHeading {
        title: format!("{} at {}", teams[Side::Away].name, teams[Side::Home].name),
        subtitle: format!("{occasion}{rules} rules, seed {seed}"),
        notes: Vec::new(),
        credit: credit.clone(),
    }
}

impl PlayedGame {
    fn remarks(&self, are_wanted: bool) -> Vec<Remark> {
        if are_wanted {
            narrative::remarks(self.setting.teams(), &self.record, &self.wins)
        } else {
            Vec::new()
        }
    }
}

impl PlayedGame {
    /// Its line score and box score, without the play-by-play.
    pub fn box_score(&self) -> String {
        box_score::text(self.setting.teams(), &self.record)
    }
}

impl Report for PlayedGame {
    fn about(&self) -> Value {
        let about = json!({ "seed": self.setting.seed, "rules": self.setting.rules });
        box_score::about(about, self.setting.teams(), &self.record)
    }

    fn tables(&self) -> Vec<Sheet> {
        let [batting, pitching] =
            many_games::box_sheets(self.setting.teams(), &self.record.books, 1);
        vec![narrative::sheet(&self.remarks(self.has_plays[1])), batting, pitching]
    }

    fn text(&self) -> String {
        heading(&self.setting).text(": ")
            + &narrative::text(&self.remarks(self.has_plays[0]))
            + &self.box_score()
    }

    fn page(&self) -> Result<Option<String>> {
        let at_the_start =
            1.0 - self.wins.batting(&Situation::opening(self.wins.innings(), BaseOut::START));
        html::file(game_page::game_page(
            &heading(&self.setting),
            self.setting.teams(),
            &self.record,
            &self.remarks(true),
            at_the_start,
        ))
    }

    fn origin(&self) -> &Origin {
        &self.setting.origin
    }

    fn file_prefix(&self) -> &'static str {
        "game_"
    }
}

impl GameOdds {
    fn heading(&self) -> PageHeading {
        let (usual, partial) =
            (heading(&self.setting), if self.origin().is_partial { PARTIAL } else { "" });
        PageHeading {
            subtitle: format!("{} games, {}{partial}", self.games, usual.subtitle),
            notes: vec![many_games::starters(&self.exhibition)],
            ..usual
        }
    }
}

impl Report for GameOdds {
    fn about(&self) -> Value {
        let (Setting { rules, seed, origin, .. }, exhibition) = (&self.setting, &self.exhibition);
        let [away, home] = Side::BOTH.map(|side| {
            Vec::from_iter(
                exhibition
                    .starters(side)
                    .into_iter()
                    .map(|man| &exhibition.team(side).player(man).id),
            )
        });
        json!({ "seed": seed, "rules": rules, "games": self.games, "partial": origin.is_partial, "away_starters": away, "home_starters": home })
    }

    fn tables(&self) -> Vec<Sheet> {
        many_games::sheets(self).into()
    }

    fn text(&self) -> String {
        self.heading().text(": ")
            + &many_games::tables(self).iter().map(Table::text).collect::<Vec<_>>().join("\n")
    }

    fn page(&self) -> Result<Option<String>> {
        html::file(game_page::many_games_page(&self.heading(), many_games::tables(self)))
    }

    fn origin(&self) -> &Origin {
        &self.setting.origin
    }

    fn file_prefix(&self) -> &'static str {
        "game_"
    }
}
