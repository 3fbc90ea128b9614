//! Files with a row for every game or season.

use crate::input::Fault;
use crate::questions::Simulation;
use crate::run::CommandLine;
use std::collections::{BTreeMap, BTreeSet};

use crate::baseball::Side;
use crate::input::CsvText;
use crate::league::{Calendar, Fixture, League};
use crate::report::game::box_score::{appearances, totals};
use crate::report::retrosheet::Retrosheet;
use crate::report::season::sheets as season;
use crate::report::season::sheets::SeasonSheets;
use crate::run::{SeasonRecorder, SeasonReport};
use crate::scoring::{BATTING, Column, Format, PITCHING, PlayerStats};
use crate::season::{GameRecord, Occasion, Round};

/// `game` counts a season's or a postseason's games from 1, which tells the two of a doubleheader apart.
const GAME_KEY: [&str; 5] = ["season", "date", "away", "home", "game"];
const GAME: [&str; 15] = [
    "season",
    "date",
    "away",
    "home",
    "away_R",
    "home_R",
    "innings",
    "away_H",
    "home_H",
    "away_E",
    "home_E",
    "winning_pitcher",
    "losing_pitcher",
    "saving_pitcher",
    "game",
];

/// What the names of the regular season's files, and the postseason's, begin with.
const PREFIXES: [&str; 2] = ["", "postseason_"];

/// Its name, its statistics, and the columns that follow them.
type BoxFile = (&'static str, &'static [Column], &'static [&'static str]);

fn box_files(league: &League) -> [BoxFile; 2] {
    let pitches: &[_] =
        if league.settings.rules.pitch_limit.is_some() { &["pitches"] } else { &[] };
    [("box_batting", &BATTING, &["slot", "POS"]), ("box_pitching", &PITCHING, pitches)]
}

/// The files with a row for every game or season, for [`Simulation::play_and_write`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exports {
    /// `games.csv`, and the postseason's.
    pub games: bool,
    /// `box_batting.csv` and `box_pitching.csv`, and the postseason's.
    pub box_scores: bool,
    /// Each season's own tables, as `season_*.csv`.
    pub per_season: bool,
    /// Retrosheet's event files, for one season.
    pub retrosheet: bool,
}

/// One season's share of each file.
#[derive(Default)]
struct Pieces {
    is_postseason: bool,
    tables: BTreeMap<String, CsvText>,
    events: BTreeMap<String, String>,
}

impl Pieces {
    fn box_table(&mut self, (name, columns, more): BoxFile, season: u64) -> &mut CsvText {
        let header = GAME_KEY
            .into_iter()
            .chain(["player_id", "name", "team"])
            .chain(counts(columns).map(|column| column.name));
        self.table(name, season, header.chain(more.iter().copied()))
    }

    fn prefix(&self) -> &'static str {
        PREFIXES[usize::from(self.is_postseason)]
    }

    /// The first season's piece starts with the header.
    fn table<'h>(
        &mut self,
        name: &str,
        season: u64,
        header: impl IntoIterator<Item = &'h str>,
    ) -> &mut CsvText {
        let header = header.into_iter().chain(self.is_postseason.then_some("round"));
        self.tables.entry(format!("{}{name}.csv", self.prefix())).or_insert_with(|| {
            if season == 1 { CsvText::with_header(header) } else { CsvText::default() }
        })
    }
}

fn counts(columns: &[Column]) -> impl Iterator<Item = &Column> {
    columns.iter().filter(|column| column.format == Format::Count)
}

impl Exports {
    pub(crate) fn check(self, simulation: &Simulation, seasons: u64) -> Result<(), Fault> {
        let rules = &simulation.league.settings.rules;
        if self.retrosheet
            && (!rules.batters.is_nine() || rules.run_cap.is_some() || rules.free_substitution)
        {
            Err(Fault::usage(
                "Retrosheet's files hold only games of nine batters, with no cap on runs or free substitution",
            ))
        } else if self.retrosheet && seasons > 1 {
            Err(Fault::usage(
                "--retrosheet writes one season, and cannot be used with --seasons above 1",
            ))
        } else if self != Exports::default()
            && (simulation.conditions.odds_only || simulation.shard.is_some())
        {
            Err(Fault::usage("a shard, or a run for the odds alone, has no games to export"))
        } else {
            Ok(())
        }
    }

    pub(crate) fn flags(self) -> CommandLine {
        CommandLine::default()
            .flag("--games", self.games)
            .flag("--box-scores", self.box_scores)
            .flag("--per-season", self.per_season)
            .flag("--retrosheet", self.retrosheet)
    }

    /// The tables that it writes. Retrosheet's files, which are for one season, are checked after it.
    pub(crate) fn file_names(self) -> Vec<String> {
        let per_season = season::SHEETS.map(|name| (format!("season_{name}"), self.per_season));
        let per_game = [
            ("games", self.games),
            ("box_batting", self.box_scores),
            ("box_pitching", self.box_scores),
        ];
        let per_game = PREFIXES
            .iter()
            .flat_map(|prefix| per_game.map(|(name, wanted)| (format!("{prefix}{name}"), wanted)));
        let all = per_game.chain(per_season);
        all.filter(|(_, wanted)| *wanted).map(|(name, _)| format!("{name}.csv")).collect()
    }

    /// `season` counts from 1.
    pub(crate) fn recorder(self, league: &League, season: u64) -> SeasonExports<'_> {
        let pieces =
            [false, true].map(|is_postseason| Pieces { is_postseason, ..Pieces::default() });
        SeasonExports {
            wanted: self,
            league,
            season,
            pieces,
            deciding_games: 0,
            playoff_games: 0,
            retrosheet: None,
        }
    }
}

/// Formats one season as it is played.
pub struct SeasonExports<'a> {
    wanted: Exports,
    league: &'a League,
    season: u64,
    /// The regular season's, and the postseason's.
    pieces: [Pieces; 2],
    deciding_games: usize,
    playoff_games: usize,
    retrosheet: Option<Retrosheet<'a>>,
}

impl SeasonRecorder for SeasonExports<'_> {
    /// What to add to each file, by name.
    type Output = Vec<(String, String)>;

    fn wants_games(&self) -> bool {
        self.wanted.games || self.wanted.box_scores || self.wanted.retrosheet
    }

    fn game(&mut self, calendar: &Calendar, occasion: Occasion, record: &GameRecord) {
        let (league, season) = (self.league, self.season);
        let (number, day, number_in_day, round) = match occasion {
            Occasion::Regular(place) => {
                (place + 1, calendar.fixtures[place].day, number_in_day(calendar, place), None)
            }
            Occasion::AfterTheSchedule { day, round: Round::Tiebreaker } => {
                self.deciding_games += 1;
                (calendar.fixtures.len() + self.deciding_games, day, 0, None)
            }
            Occasion::AfterTheSchedule { day, round } => {
                let leagues: BTreeSet<_> = league.teams.iter().map(|team| &team.league).collect();
                let [id, ..] = round.names(leagues.len());
                self.playoff_games += 1;
                (self.playoff_games, day, 0, Some(id))
            }
        };
        let game = Game { league, season, number, date: calendar.date(day), round, record };
        let pieces = &mut self.pieces[usize::from(game.round.is_some())];
        if self.wanted.games {
            game.write_result(pieces.table("games", season, GAME));
        }
        if self.wanted.box_scores {
            game.write_box_scores(pieces);
        }
        if self.wanted.retrosheet {
            let writer = self
                .retrosheet
                .get_or_insert_with(|| Retrosheet::new(league, calendar.opening_day.year()));
            let text = writer.game(record, game.date, number_in_day, pieces.is_postseason);
            pieces
                .events
                .entry(writer.event_file(record.teams[Side::Home]))
                .or_default()
                .push_str(&text);
        }
    }

    fn finish(self, report: &SeasonReport) -> Vec<(String, String)> {
        let SeasonExports { wanted, league, season, mut pieces, retrosheet, .. } = self;
        let sheets = wanted.per_season.then(|| SeasonSheets::new(report));
        for sheet in sheets
            .into_iter()
            .flat_map(SeasonSheets::all)
            .filter(|sheet| season::SHEETS.contains(&sheet.name))
        {
            let header = ["season"].into_iter().chain(sheet.names());
            sheet.write_rows(
                pieces[0].table(&format!("season_{}", sheet.name), season, header),
                Some(season),
            );
        }
        let mut files = Vec::new();
        for mut pieces in pieces {
            // If there were no such games, these files must still replace an earlier run's.
            if wanted.games {
                pieces.table("games", season, GAME);
            }
            for file in box_files(league).into_iter().filter(|_| wanted.box_scores) {
                pieces.box_table(file, season);
            }
            let (prefix, has_events) = (pieces.prefix(), !pieces.events.is_empty());
            files.extend(pieces.tables.into_iter().map(|(name, csv)| (name, csv.finish())));
            let directories =
                retrosheet.iter().filter(|_| has_events).flat_map(Retrosheet::directories);
            files.extend(
                pieces
                    .events
                    .into_iter()
                    .chain(directories)
                    .map(|(name, text)| (format!("{prefix}{name}"), text)),
            );
        }
        files
    }
}

/// 0 for a park's only game of the day, and else its place among them, from 1.
fn number_in_day(calendar: &Calendar, place: usize) -> usize {
    let game = &calendar.fixtures[place];
    let same_day = |other: &&Fixture| other.day == game.day;
    let same_park = |other: &&Fixture| other.teams[Side::Home] == game.teams[Side::Home];
    let before =
        calendar.fixtures[..place].iter().rev().take_while(same_day).filter(same_park).count();
    let after =
        calendar.fixtures[place + 1..].iter().take_while(same_day).filter(same_park).count();
    if before + after == 0 { 0 } else { before + 1 }
}

struct Game<'a> {
    league: &'a League,
    season: u64,
    number: usize,
    date: jiff::civil::Date,
    round: Option<String>,
    record: &'a GameRecord,
}

impl Game<'_> {
    fn write_key(&self, csv: &mut CsvText) {
        csv.value(self.season);
        csv.value(self.date);
        self.record.teams.0.into_iter().for_each(|team| csv.text(&self.league.team(team).id));
    }

    fn write_result(&self, csv: &mut CsvText) {
        self.write_key(csv);
        let ([away, home], result) =
            (Side::BOTH.map(|side| totals(self.record, side)), self.record.result);
        [away[0], home[0], result.innings.into(), away[1], home[1], away[2], home[2]]
            .into_iter()
            .for_each(|count| csv.value(count));
        let (won, decisions) = (result.winner(), result.decisions);
        for (side, pitcher) in [
            (won, decisions.map(|pitchers| pitchers.win)),
            (won.other(), decisions.map(|pitchers| pitchers.loss)),
            (won, decisions.and_then(|pitchers| pitchers.save)),
        ] {
            csv.text(pitcher.map_or("", |pitcher| {
                &self.league.team(self.record.teams[side]).player(pitcher).id
            }));
        }
        csv.value(self.number);
        self.end_row(csv);
    }

    fn end_row(&self, csv: &mut CsvText) {
        self.round.iter().for_each(|round| csv.text(round));
        csv.end_row();
    }

    fn write_box_scores(&self, pieces: &mut Pieces) {
        for side in Side::BOTH {
            let (team, (batters, pitchers)) =
                (self.league.team(self.record.teams[side]), appearances(self.record, side));
            let batters = batters.iter().map(|batter| {
                (
                    batter.player,
                    vec![
                        batter.slot.map_or(String::new(), |slot| (slot + 1).to_string()),
                        batter.roles(),
                    ],
                )
            });
            let pitchers = pitchers.iter().map(|&pitcher| {
                (
                    pitcher,
                    Vec::from_iter(
                        self.record.pitches[side].get(pitcher.get()).map(u16::to_string),
                    ),
                )
            });
            let players: [Vec<_>; 2] = [batters.collect(), pitchers.collect()];
            for (file, players) in box_files(self.league).into_iter().zip(players) {
                let (csv, columns) = (pieces.box_table(file, self.season), file.1);
                for (player, more) in players {
                    self.write_key(csv);
                    csv.value(self.number);
                    [&team.player(player).id, &team.player(player).name, &team.id]
                        .into_iter()
                        .for_each(|text| csv.text(text));
                    let stats: &PlayerStats = &self.record.books[side][player];
                    counts(columns).for_each(|column| {
                        csv.rounded((column.value)(stats, stats).unwrap_or(0.0), 4)
                    });
                    more.iter().for_each(|text| csv.text(text));
                    self.end_row(csv);
                }
            }
        }
    }
}
