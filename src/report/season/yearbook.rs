//! One season's bracket, rare feats and streaks.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::report::formats::{Entry, Table, terminal};
use crate::run::SeasonReport;
use crate::season::{Feat, NoHitter, PlayedSeries, Round, Yearbook};

const PLACES: usize = 5;

pub struct BracketRound {
    pub name: String,
    pub series: Vec<BracketSeries>,
}

pub struct BracketSeries {
    /// The winner first: each one's name, its abbreviation and seed, and its wins.
    pub teams: [(String, String, usize); 2],
    /// Each game's, with the winner of the series first.
    pub scores: String,
    pub is_over: bool,
}

pub fn date(yearbook: &Yearbook, day: u16) -> Option<Date> {
    yearbook.opening_day.parse::<Date>().ok()?.checked_add(i32::from(day).days()).ok()
}

fn day_and_month(yearbook: &Yearbook, day: u16) -> String {
    date(yearbook, day).map_or(String::new(), |date| date.strftime("%-d %B").to_string())
}

pub fn bracket(report: &SeasonReport, yearbook: &Yearbook) -> Vec<BracketRound> {
    let has_seeds = yearbook.seeds.iter().any(|&seed| seed > 2);
    let shown = |series: &PlayedSeries| {
        let series = series.by_result();
        let team = |place: usize| {
            let index = usize::from(series.teams[place]);
            let (team, seed) = (&report.teams[index], yearbook.seeds[index]);
            let seed = if has_seeds && seed > 0 { format!(" ({seed})") } else { String::new() };
            (
                format!("{}{seed}", team.name),
                format!("{}{seed}", team.abbreviation()),
                series.wins()[place],
            )
        };
        let scores = series.scores.iter().map(|[scored, other]| format!("{scored}-{other}"));
        BracketSeries {
            teams: [0, 1].map(team),
            scores: scores.collect::<Vec<_>>().join(", "),
            is_over: series.is_over(),
        }
    };
    let (mut rounds, mut later) = (Vec::new(), Vec::<&PlayedSeries>::new());
    for round in
        Vec::from_iter([Round::Tiebreaker].into_iter().chain(Round::all())).into_iter().rev()
    {
        let mut series: Vec<_> =
            yearbook.series.iter().filter(|played| played.round == round).collect();
        // Each stands beside the one that its winner went on to.
        series.sort_by_key(|played| {
            later.iter().position(|next| next.teams.contains(&played.by_result().teams[0]))
        });
        if !series.is_empty() {
            let [_, name, _] = round.names(report.leagues().len());
            rounds.insert(
                0,
                BracketRound { name, series: series.iter().copied().map(shown).collect() },
            );
            later = series;
        }
    }
    rounds
}

/// A sentence for each, or `None` if hits were not counted.
pub fn no_hitters(report: &SeasonReport, yearbook: &Yearbook) -> Option<Vec<String>> {
    let sentence = |game: &NoHitter| {
        let [team, opponent] = game.teams.map(|team| &report.teams[usize::from(team)]);
        let pitchers: Vec<_> =
            game.pitchers.iter().map(|&man| team.players[usize::from(man)].name.as_str()).collect();
        let [own, other] = game.runs;
        format!(
            "{}: {} ({}) {} {} {own}-{other}{}.",
            day_and_month(yearbook, game.day),
            pitchers.join(", "),
            team.abbreviation(),
            if own > other { "beat" } else { "lost to" },
            opponent.abbreviation(),
            if game.is_perfect { ", a perfect game" } else { "" },
        )
    };
    (!report.odds_only).then(|| yearbook.no_hitters.iter().map(sentence).collect())
}

/// The cycles and the triple plays, if there were any: a heading, and a sentence for each.
pub fn feats(report: &SeasonReport, yearbook: &Yearbook) -> Vec<(&'static str, Vec<String>)> {
    let sentence = |&Feat { day, teams, batter }: &Feat| {
        let [team, opponent] = teams.map(|team| &report.teams[usize::from(team)]);
        let who = batter.map_or(team.abbreviation().to_owned(), |man| {
            format!("{} ({})", team.players[usize::from(man)].name, team.abbreviation())
        });
        format!("{}: {who} against {}.", day_and_month(yearbook, day), opponent.abbreviation())
    };
    let list = |(heading, is_a_cycle): (&'static str, bool)| {
        (
            heading,
            Vec::from_iter(
                yearbook
                    .feats
                    .iter()
                    .filter(|feat| feat.batter.is_some() == is_a_cycle)
                    .map(sentence),
            ),
        )
    };
    [("Cycles", true), ("Triple plays", false)]
        .map(list)
        .into_iter()
        .filter(|list| !list.1.is_empty())
        .collect()
}

/// The longest hitting, winning and losing streaks.
pub fn streaks(report: &SeasonReport, yearbook: &Yearbook) -> [Table; 3] {
    let list = |title, mut streaks: Vec<(&str, &str, usize)>| {
        streaks.retain(|streak| streak.2 > 0);
        streaks.sort_by_key(|streak| std::cmp::Reverse(streak.2));
        let row = |&(name, team, games): &(&str, &str, usize)| {
            vec![name.into(), team.into(), Entry::from(games.to_string())]
        };
        Table {
            rows: streaks.iter().take(PLACES).map(row).collect(),
            ..Table::new(title, 2, ["", "", ""])
        }
    };
    let of_batters =
        report.teams.iter().zip(&yearbook.hitting_streaks).flat_map(|(team, streaks)| {
            let men = team.players.iter().zip(streaks);
            men.map(|(man, &games)| (man.name.as_str(), team.abbreviation(), games.into()))
        });
    let of_teams = |won: bool| {
        let teams = report.teams.iter().zip(&yearbook.results).flat_map(|(team, games)| {
            let runs = games.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 == won);
            runs.map(|run| (team.name.as_str(), "", run.len()))
        });
        teams.collect()
    };
    [
        list("Hitting streaks", of_batters.collect()),
        list("Winning streaks", of_teams(true)),
        list("Losing streaks", of_teams(false)),
    ]
}

pub fn text(report: &SeasonReport) -> String {
    let Some(yearbook) = &report.yearbook else { return String::new() };
    let mut out = String::new();
    for round in bracket(report, yearbook) {
        out += &format!("{}\n", round.name);
        for BracketSeries { teams: [(_, winner, won), (_, loser, lost)], scores, is_over } in
            round.series
        {
            let verb = match (is_over, won > lost) {
                (true, _) => "beat",
                (false, true) => "lead",
                (false, false) => "are level with",
            };
            out +=
                &terminal::hang("  ", &format!("{winner} {verb} {loser} {won}-{lost}: {scores}"));
        }
    }
    out += "\n";
    if let Some(games) = no_hitters(report, yearbook) {
        out += if games.is_empty() { "Nobody threw a no-hitter.\n" } else { "No-hitters\n" };
        out.extend(games.iter().map(|game| terminal::hang("  ", game)));
    }
    for (heading, feats) in feats(report, yearbook) {
        out += &format!("{heading}\n");
        out.extend(feats.iter().map(|feat| terminal::hang("  ", feat)));
    }
    let lists = streaks(report, yearbook);
    let longest = lists.iter().zip(["hit in", "won", "lost"]).filter_map(|(list, deed)| {
        list.rows.first().map(|row| format!("{} {deed} {}", row[0].shown, row[2].shown))
    });
    out += &terminal::paragraph(&format!(
        "Longest streaks: {}.",
        longest.collect::<Vec<_>>().join("; ")
    ));
    out.trim_start().to_owned()
}
