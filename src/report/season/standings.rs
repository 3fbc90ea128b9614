//! Standings and playoff odds, for people to read.

use std::collections::BTreeSet;

use crate::report::formats::{Entry, Kind, Table};
use crate::report::season::leaders;
use crate::report::season::player_odds;
use crate::report::season::sheets::divisions;
use crate::report::season::yearbook;
use crate::run::Settled;
use crate::run::in_standings_order;
use crate::run::{Finishes, SeasonReport, TeamReport};
use crate::season::Round;

/// Something that a team can win.
#[derive(Clone, Copy, PartialEq)]
enum Prize {
    Division,
    Bye,
    WildCard,
    Playoffs,
    /// Reaching it. With its place in [`Round::all`].
    Round(usize, Round),
    Pennant,
    Title,
}

impl Prize {
    fn seasons(self, finishes: &Finishes) -> u64 {
        let postseasons = finishes.postseasons.unwrap_or_default();
        match self {
            Prize::Division => finishes.honours[0],
            Prize::Bye => postseasons.byes,
            Prize::WildCard => postseasons.wild_cards,
            Prize::Playoffs => finishes.honours[1],
            Prize::Round(place, _) => postseasons.reached[place],
            Prize::Pennant => finishes.honours[2],
            Prize::Title => finishes.honours[3],
        }
    }

    fn places(self, report: &SeasonReport) -> u64 {
        report.teams.iter().map(|team| self.seasons(&team.finishes)).sum()
    }

    fn heading(self, report: &SeasonReport) -> String {
        match self {
            Prize::Division if has_divisions(report) => "Div".to_owned(),
            Prize::Division => "First".to_owned(),
            Prize::Bye => "Bye".to_owned(),
            Prize::WildCard => "Wild card".to_owned(),
            Prize::Playoffs => "Playoffs".to_owned(),
            Prize::Round(_, round) => format!("To {}", round.names(report.leagues().len())[2]),
            Prize::Pennant => "Pennant".to_owned(),
            Prize::Title => "Title".to_owned(),
        }
    }

    fn odds(self, report: &SeasonReport, team: &TeamReport, settled: Settled) -> Entry {
        let tallies = team.finishes.playoffs();
        let share = |prize: Prize| match prize {
            Prize::Round(place, _) => tallies.share(tallies.reached[place]),
            Prize::Pennant => tallies.share(tallies.pennants),
            Prize::Title => tallies.share(tallies.titles),
            _ => prize.seasons(&team.finishes) as f64 / report.seasons as f64,
        };
        let is_out = settled.playoffs && share(Prize::Playoffs) == 0.0;
        let is_certain = match self {
            Prize::Division => settled.division,
            Prize::Bye => settled.every_game,
            Prize::WildCard => settled.division && settled.playoffs,
            Prize::Playoffs => settled.playoffs,
            Prize::Round(place, _) => {
                let is_second_round = report.rounds().get(1).is_some_and(|round| round.0 == place);
                settled.every_game && is_second_round && share(Prize::Bye) == 1.0
            }
            Prize::Pennant => {
                settled.playoffs && self.places(report) == Prize::Playoffs.places(report)
            }
            Prize::Title => false,
        };
        Entry::chance(share(self), Kind::share(report.seasons, is_out || is_certain))
    }
}

fn has_divisions(report: &SeasonReport) -> bool {
    let places: BTreeSet<_> =
        report.teams.iter().map(|team| (&team.league, &team.division)).collect();
    places.len() > report.leagues().len()
}

/// In the order that they are won, without any that is another under a second name.
fn main_prizes(report: &SeasonReport) -> Vec<Prize> {
    let differs = |prize: Prize, others: &[Prize]| {
        others.iter().all(|other| other.places(report) != prize.places(report))
    };
    let wanted = [
        (Prize::Division, has_divisions(report) || differs(Prize::Playoffs, &[Prize::Pennant])),
        (Prize::Playoffs, differs(Prize::Playoffs, &[Prize::Division, Prize::Pennant])),
        (Prize::Pennant, differs(Prize::Pennant, &[Prize::Title])),
        (Prize::Title, true),
    ];
    wanted
        .into_iter()
        .filter(|prize| prize.1 && prize.0.places(report) > 0)
        .map(|prize| prize.0)
        .collect()
}

pub fn team_name(team: &TeamReport) -> Entry {
    Entry::with_short(&team.name, team.abbreviation())
}

/// One table for each division.
pub fn standings(report: &SeasonReport) -> Vec<Table> {
    let (prizes, now) = (main_prizes(report), report.is_under_way());
    let has_ties = report.teams.iter().any(|team| team.mean_ties(report.seasons) > 0.0);
    let mut headings: Vec<_> = ["Team"]
        .into_iter()
        .chain(now.then_some("Now"))
        .chain(["W", "L"])
        .chain(has_ties.then_some("T"))
        .map(str::to_owned)
        .collect();
    if report.seasons == 1 {
        headings.extend(["PCT", "GB", "R", "RA", ""].map(str::to_owned));
    } else {
        headings.extend(["5%", "95%"].map(str::to_owned));
        headings.extend(prizes.iter().map(|prize| prize.heading(report)));
    }
    let row = |team: &TeamReport, leader: &TeamReport| {
        let (finishes, mut row) = (&team.finishes, vec![team_name(team)]);
        let mean = |total: u64| {
            Kind::Count.show(total as f64 / report.seasons as f64, report.seasons > 1).into()
        };
        row.extend(now.then(|| format!("{}-{}", team.record_now[0], team.record_now[1]).into()));
        row.extend([finishes.wins(), finishes.losses].map(mean));
        row.extend(has_ties.then(|| mean(u64::from(team.ties) * report.seasons + finishes.ties)));
        if report.seasons == 1 {
            row.extend(one_seasons_finish(report, finishes, &leader.finishes).map(Entry::from));
        } else {
            let settled = Settled::for_team(report, team);
            row.extend([5, 95].map(|percent| finishes.wins_percentile(percent).to_string().into()));
            row.extend(prizes.iter().map(|prize| prize.odds(report, team, settled)));
        }
        row
    };
    let table = |(title, teams): (String, Vec<&TeamReport>)| Table {
        rows: teams.iter().map(|team| row(team, teams[0])).collect(),
        ..Table::new(&title, 1, &headings)
    };
    divisions(report).into_iter().map(table).collect()
}

/// Its percentage, games behind, runs, runs allowed and best honour.
fn one_seasons_finish(report: &SeasonReport, own: &Finishes, leader: &Finishes) -> [String; 5] {
    let over_even = |finishes: &Finishes| finishes.wins() as f64 - finishes.losses as f64;
    let behind = (over_even(leader) - over_even(own)) / 2.0;
    let honours = [
        (Prize::Title, "champion"),
        (Prize::Pennant, "pennant"),
        (Prize::WildCard, "wild card"),
        (Prize::Division, if has_divisions(report) { "division" } else { "playoffs" }),
        (Prize::Playoffs, "playoffs"),
    ];
    [
        own.percentage().map_or(String::new(), |share| Kind::Average.show(share, false)),
        if behind == 0.0 { "-".to_owned() } else { format!("{behind:.1}") },
        own.runs.to_string(),
        own.runs_allowed.to_string(),
        honours
            .into_iter()
            .find(|(prize, _)| prize.seasons(own) > 0)
            .map_or("", |(_, word)| word)
            .to_owned(),
    ]
}

/// One table for each league, if the playoffs have more to them than the standings show.
pub fn postseason_odds(report: &SeasonReport) -> Vec<Table> {
    let ways_in =
        [Prize::Bye, Prize::WildCard].into_iter().filter(|prize| prize.places(report) > 0);
    let rounds =
        report.rounds().into_iter().skip(1).map(|(place, round)| Prize::Round(place, round));
    let rounds = rounds.filter(|round| round.places(report) != Prize::Pennant.places(report));
    let (mut prizes, rounds): (Vec<_>, Vec<_>) = (ways_in.collect(), rounds.collect());
    if report.seasons == 1 || prizes.len() + rounds.len() == 0 {
        return Vec::new();
    }
    let is_everyone_in =
        Prize::Playoffs.places(report) == report.seasons * report.teams.len() as u64;
    prizes.extend((!is_everyone_in).then_some(Prize::Playoffs));
    prizes.extend(rounds);
    prizes.extend(
        main_prizes(report)
            .into_iter()
            .filter(|prize| [Prize::Pennant, Prize::Title].contains(prize)),
    );
    let table = |league: &str| {
        let mut teams = in_standings_order(report);
        teams.retain(|team| team.league == league);
        teams.sort_by_key(|team| {
            std::cmp::Reverse((team.finishes.honours[1], team.finishes.playoffs().titles))
        });
        let row = |team: &TeamReport| {
            let settled = Settled::for_team(report, team);
            [team_name(team)]
                .into_iter()
                .chain(prizes.iter().map(|prize| prize.odds(report, team, settled)))
                .collect()
        };
        let headings =
            ["Team".to_owned()].into_iter().chain(prizes.iter().map(|prize| prize.heading(report)));
        Table {
            rows: teams.into_iter().map(row).collect(),
            ..Table::new(format!("{league} Postseason").trim(), 1, headings)
        }
    };
    report.leagues().into_iter().map(table).collect()
}

pub fn margins(report: &SeasonReport) -> Option<String> {
    report.widest_margins().map(|[playoffs, title]| {
        format!("At 95%, playoff odds are within {playoffs:.1} points, and title odds within {title:.1}.")
    })
}

pub fn text(report: &SeasonReport) -> String {
    let parts = [
        Table::stacked(&standings(report)),
        Table::stacked(&postseason_odds(report)),
        margins(report).map(|line| line + "\n").unwrap_or_default(),
        yearbook::text(report),
        leaders::text(report),
        Table::stacked(player_odds::chances(report).as_slice()),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
