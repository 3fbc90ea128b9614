//! A day's games: their prices, their totals and their starters' lines.

use askama::Template;
use serde_json::{Value, json};

use super::many_games::RUN_LINES;
use crate::baseball::{ORDER_LENGTH, Side};
use crate::input::Result;
use crate::questions::{Origin, PricedGame, SlateOdds, Starter};
use crate::report::formats::html::{self, PageHeading};
use crate::report::formats::{Cell, Entry, Kind, Sheet, Table, terminal};
use crate::report::publish::Report;

pub const SHEETS: [&str; 5] = ["games", "totals", "run_lines", "players", "fantasy"];
/// The most runs that have a line: in the whole game, and in five innings.
const MOST_RUNS: [i32; 2] = [20, 12];
/// The lines that a page shows, each with its heading.
const BATTERS_LINES: [(&str, i32, &str); 7] = [
    ("H", 0, "1+ H"),
    ("H", 1, "2+ H"),
    ("TB", 1, "2+ TB"),
    ("HR", 0, "HR"),
    ("R", 0, "Run"),
    ("RBI", 0, "RBI"),
    ("SB", 0, "SB"),
];
const PITCHERS_LINES: [(&str, i32, &str); 7] = [
    ("p_SO", 3, "4+ K"),
    ("p_SO", 4, "5+ K"),
    ("p_SO", 5, "6+ K"),
    ("p_SO", 6, "7+ K"),
    ("p_IPouts", 14, "5+ IP"),
    ("p_IPouts", 17, "6+ IP"),
    ("p_ER", 2, "3+ ER"),
];

#[derive(Template)]
#[template(path = "slate.html")]
struct SlatePage {
    heading: PageHeading,
    table: Table,
    /// Each one's title, a sentence, and its tables.
    games: Vec<(String, String, Vec<Table>)>,
}

impl Report for SlateOdds {
    fn about(&self) -> Value {
        json!({ "date": self.date.to_string(), "seed": self.seed, "rules": self.rules, "times": self.times, "scoring": self.scoring })
    }

    fn tables(&self) -> Vec<Sheet> {
        let (sampled, text, number) =
            (Kind::Sampled(self.times), Kind::Text, ("number", Kind::Whole));
        let (game_key, man_key) = (
            [number, ("away", text), ("home", text)],
            [number, ("player_id", text), ("name", text), ("team", text)],
        );
        let prices = [
            ("p_home", sampled),
            ("moneyline", Kind::Signed),
            ("away_R", Kind::Rate),
            ("home_R", Kind::Rate),
            ("p_home_f5", sampled),
            ("p_tie_f5", sampled),
            ("p_run_first_inning", sampled),
            ("ci_low", Kind::Probability),
            ("ci_high", Kind::Probability),
            ("away_starter", text),
            ("home_starter", text),
        ];
        let mut games = Sheet::new("games", &["date"], game_key.into_iter().chain(prices));
        let of_games = |name, more: &[(&'static str, Kind)]| {
            Sheet::new(name, &[], game_key.iter().chain(more).copied())
        };
        let of_men = |name, more: &[(&'static str, Kind)]| {
            Sheet::new(name, &[], man_key.iter().chain(more).copied())
        };
        let mut totals = of_games(
            "totals",
            &[("innings", Kind::Whole), ("total", Kind::Count), ("p_over", sampled)],
        );
        let mut run_lines =
            of_games("run_lines", &[("line", Kind::Signed), ("p_home_covers", sampled)]);
        let mut players =
            of_men("players", &[("stat", text), ("line", Kind::Count), ("p_over", sampled)]);
        let mut fantasy =
            of_men("fantasy", &["mean", "p10", "p50", "p90"].map(|name| (name, Kind::Rate)));
        for game in &self.games {
            let ([away, home], number) =
                (Side::BOTH.map(|side| game.odds(side)), Cell::from(f64::from(game.number)));
            let key = [number.clone(), away.team.as_str().into(), home.team.as_str().into()];
            let row = |figures: &[f64]| {
                Vec::from_iter(
                    key.iter().cloned().chain(figures.iter().map(|&figure| figure.into())),
                )
            };
            let ahead = game.leads[1].share_over(0);
            let (tied, early) =
                (game.leads[1].share_over(-1) - ahead, game.first_inning.share_over(0));
            let prices = row(&[
                home.p_win,
                home.moneyline,
                away.runs,
                home.runs,
                ahead,
                tied,
                early,
                home.ci_low,
                home.ci_high,
            ]);
            games.push(
                &[&self.date.to_string()],
                prices.into_iter().chain(Side::BOTH.map(|side| pitcher(game, side).into())),
            );
            for ((innings, tally), most) in
                [game.exhibition.innings(), 5].into_iter().zip(&game.totals).zip(MOST_RUNS)
            {
                (0..=most).for_each(|runs| {
                    totals.push(
                        &[],
                        row(&[innings.into(), f64::from(runs) + 0.5, tally.share_over(runs)]),
                    )
                });
            }
            RUN_LINES
                .into_iter()
                .for_each(|line| run_lines.push(&[], row(&[line, covers(game, line)])));
            for starter in &game.starters {
                let (man, points) = (game.player(starter), &starter.points);
                let key = [
                    number.clone(),
                    man.id.as_str().into(),
                    man.name.as_str().into(),
                    game.team(starter.side).id.as_str().into(),
                ];
                for (stat, lines, tally) in starter.lines() {
                    let row = |count: i32| {
                        [
                            stat.into(),
                            (f64::from(count) + 0.5).into(),
                            tally.share_over(count).into(),
                        ]
                    };
                    lines
                        .for_each(|count| players.push(&[], key.iter().cloned().chain(row(count))));
                }
                let figures = [points.mean()]
                    .into_iter()
                    .chain([10, 50, 90].map(|percent| points.percentile(percent).into()));
                fantasy.push(
                    &[],
                    key.into_iter().chain(figures.map(|hundredths| Cell::from(hundredths / 100.0))),
                );
            }
        }
        vec![games, totals, run_lines, players, fantasy]
    }

    fn text(&self) -> String {
        let rows = self.games.iter().flat_map(|game| {
            let percent = |share| Kind::Sampled(self.times).show(share, false);
            let [line, over] = total(game);
            Side::BOTH.map(|side| {
                let (odds, is_home) = (game.odds(side), side == Side::Home);
                let ahead = if is_home {
                    game.leads[1].share_over(0)
                } else {
                    1.0 - game.leads[1].share_over(-1)
                };
                let of_the_game =
                    [format!("{line:.1}"), percent(over), percent(game.first_inning.share_over(0))];
                let who = [
                    format!("{}{}", if is_home { "at " } else { "" }, club(game, side)),
                    starter(game, side),
                ];
                let own = [
                    percent(odds.p_win),
                    price(odds.moneyline),
                    format!("{:.2}", odds.runs),
                    percent(ahead),
                ];
                Vec::from_iter(
                    who.into_iter()
                        .chain(own)
                        .chain(of_the_game.map(|cell| if is_home { String::new() } else { cell })),
                )
            })
        });
        let headings =
            ["", "Starter", "wins", "line", "runs", "first 5", "total", "over", "run in 1st"];
        self.heading().text(": ")
            + &terminal::table(headings, rows, 2)
            + "\n"
            + &terminal::paragraph(&self.footnote())
    }

    fn page(&self) -> Result<Option<String>> {
        let chance = |share| Entry::chance(share, Kind::Sampled(self.times));
        let row = |game: &PricedGame| {
            let ([away, home], [line, over]) =
                (Side::BOTH.map(|side| game.odds(side)), total(game));
            let starters = Side::BOTH.map(|side| starter(game, side).into());
            let prices = [
                chance(home.p_win),
                price(home.moneyline).into(),
                format!("{:.1}\u{2013}{:.1}", away.runs, home.runs).into(),
            ];
            let more = [
                chance(covers(game, -1.5)),
                format!("{line:.1}").into(),
                chance(over),
                chance(game.leads[1].share_over(0)),
                chance(game.first_inning.share_over(0)),
            ];
            Vec::from_iter(
                [format!("{} at {}", game.team(Side::Away).abbreviation, club(game, Side::Home))
                    .into()]
                .into_iter()
                .chain(starters)
                .chain(prices)
                .chain(more),
            )
        };
        let headings = [
            "Game",
            "Away starter",
            "Home starter",
            "Home wins",
            "Line",
            "Runs",
            "Home \u{2212}1.5",
            "Total",
            "Over",
            "Home leads after 5",
            "Run in 1st",
        ];
        let table = Table {
            rows: self.games.iter().map(row).collect(),
            footnote: self.footnote(),
            ..Table::new("", 3, headings)
        };
        html::file(
            SlatePage {
                heading: self.heading(),
                table,
                games: self.games.iter().map(|game| self.section(game)).collect(),
            }
            .render(),
        )
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn file_prefix(&self) -> &'static str {
        "slate_"
    }
}

impl SlateOdds {
    fn heading(&self) -> PageHeading {
        let kind = match (self.is_a_forecast, [self.has_statistics, self.has_dates]) {
            (false, _) => "A replay: the ratings come from the whole of that season.",
            (_, [false, _]) => {
                "A forecast that knows nothing of any man's season so far: give --batting and --pitching."
            }
            (_, [true, false]) => {
                "A forecast with each man's season so far. Its rows have no dates, so everyone is rested."
            }
            (_, [true, true]) => "A forecast with each man's season so far, and his recent work.",
        };
        PageHeading {
            title: self.date.strftime("%A %-d %B %Y").to_string(),
            subtitle: format!(
                "each game {}, {} rules, seed {}",
                terminal::count(self.times, "time"),
                self.rules,
                self.seed
            ),
            notes: vec![kind.to_owned()],
            credit: self.credit.clone(),
        }
    }

    fn footnote(&self) -> String {
        let margin = self
            .games
            .iter()
            .map(|game| game.odds(Side::Home))
            .map(|odds| 50.0 * (odds.ci_high - odds.ci_low))
            .fold(0.0, f64::max);
        let is_chosen =
            self.games.iter().any(|game| game.named.0.iter().any(|named| !named.starter));
        let star = if is_chosen { "* Not named, so the manager's choice. " } else { "" };
        format!(
            "{star}Lines are fair prices. The dice alone leave each chance within {margin:.1} points, 19 times in 20."
        )
    }

    fn section(&self, game: &PricedGame) -> (String, String, Vec<Table>) {
        let table = |title: &str,
                     lines: &[(&str, i32, &str)],
                     is_one: &dyn Fn(&Starter) -> Option<String>| {
            let row = |starter: &Starter| {
                let chance = |&(wanted, count, _): &(&str, i32, &str)| {
                    let share = starter
                        .lines()
                        .find(|line| line.0 == wanted)
                        .map_or(0.0, |line| line.2.share_over(count));
                    Entry {
                        shown: format!("{:.0}%", 100.0 * share),
                        ..Entry::chance(share, Kind::Probability)
                    }
                };
                let [low, high] = [10, 90].map(|percent| {
                    (f64::from(starter.points.percentile(percent)) / 100.0).round() + 0.0
                });
                let points =
                    [format!("{:.1}", starter.points.mean() / 100.0), format!("{low} to {high}")];
                let who = [game.player(starter).name.clone(), is_one(starter)?];
                Some(Vec::from_iter(
                    who.map(Entry::from)
                        .into_iter()
                        .chain(lines.iter().map(chance))
                        .chain(points.map(Entry::from)),
                ))
            };
            let headings = ["", ""]
                .into_iter()
                .chain(lines.iter().map(|line| line.2))
                .chain(["Points", "10\u{2013}90%"]);
            Table {
                rows: game.starters.iter().filter_map(row).collect(),
                ..Table::new(title, 2, headings)
            }
        };
        let batters = Side::BOTH.map(|side| {
            let whose = match game.named[side].batters {
                0 => ", the manager's lineup",
                // With no DH, the ninth is the pitcher.
                named if named < ORDER_LENGTH - 1 => ", partly the manager's lineup",
                _ => "",
            };
            let place = |starter: &Starter| {
                starter
                    .bats
                    .filter(|_| starter.side == side)
                    .map(|bats| bats.1.abbreviation().to_owned())
            };
            table(&format!("{}{whose}", game.team(side).name), &BATTERS_LINES, &place)
        });
        let pitchers = table("Starting pitchers", &PITCHERS_LINES, &|starter| {
            starter.pitches.then(|| game.team(starter.side).abbreviation.clone())
        });
        let [away, home] = Side::BOTH.map(|side| game.odds(side));
        let favourite = if away.p_win > home.p_win { &away } else { &home };
        let number =
            if game.number > 0 { format!(", game {}", game.number) } else { String::new() };
        let sentence = format!(
            "{} win {}. Points are by {}.",
            favourite.name,
            Kind::Sampled(self.times).show(favourite.p_win, false),
            self.scoring
        );
        (
            format!("{} at {}{number}", away.name, home.name),
            sentence,
            batters.into_iter().chain([pitchers]).collect(),
        )
    }
}

fn pitcher(game: &PricedGame, side: Side) -> &str {
    game.starters
        .iter()
        .find(|man| man.side == side && man.pitches)
        .map_or("", |man| &game.player(man).name)
}

fn starter(game: &PricedGame, side: Side) -> String {
    format!("{}{}", pitcher(game, side), if game.named[side].starter { "" } else { "*" })
}

/// The home team's has the number of a doubleheader's game.
fn club(game: &PricedGame, side: Side) -> String {
    let number = (side == Side::Home && game.number > 0).then(|| format!(" ({})", game.number));
    game.team(side).abbreviation.clone() + &number.unwrap_or_default()
}

/// A certainty has none.
fn price(moneyline: f64) -> String {
    if moneyline.is_finite() { Kind::Signed.show(moneyline, false) } else { String::new() }
}

/// `line` is added to the home team's runs.
fn covers(game: &PricedGame, line: f64) -> f64 {
    game.leads[0].share_over((-line).floor() as i32)
}

/// The line that is nearest to even, and the chance of going over it.
fn total(game: &PricedGame) -> [f64; 2] {
    let median = f64::from(game.totals[0].percentile(50));
    let [below, above] = [median - 0.5, median + 0.5].map(|line| [line, game.p_over(line)]);
    if below[1] - 0.5 < 0.5 - above[1] { below } else { above }
}
