//! Each league's leaders, by Rule 9.22, or their odds of leading.

use crate::report::formats::{Entry, Kind, Table, terminal};
use crate::report::season::player_odds;
use crate::run::{MAIN_STATS, MainStat, People, Race, SeasonReport};
use crate::scoring::Format;

const SHOWN: [&str; 8] = ["AVG", "HR", "RBI", "SB", "ERA", "W", "SO", "SV"];

/// By statistic, and then by league. Each has three columns.
pub fn leaders(report: &SeasonReport, places: usize) -> Vec<Table> {
    if report.odds_only {
        return Vec::new();
    }
    let (leagues, everyone) = (report.leagues(), People::new(report, None));
    let people: Vec<_> = leagues.iter().map(|name| People::new(report, Some(name))).collect();
    let races: Vec<_> = people.iter().map(|league| league.race(report)).collect();
    let mut lists = Vec::new();
    for stat in
        SHOWN.iter().filter_map(|&name| MAIN_STATS.iter().position(|stat| stat.name == name))
    {
        for (league, (people, race)) in people.iter().zip(&races).enumerate() {
            let mut list = match report.player_odds.as_ref().filter(|_| report.seasons > 1) {
                Some(odds) => {
                    player_odds::favourites(report, odds, [&everyone, people], league, stat, places)
                }
                None => best(report, people, race, &MAIN_STATS[stat], places),
            };
            list.title = format!("{} {}", leagues[league], MAIN_STATS[stat].name).trim().to_owned();
            lists.push(list);
        }
    }
    lists
}

fn best(
    report: &SeasonReport,
    people: &People,
    race: &Race,
    stat: &MainStat,
    places: usize,
) -> Table {
    let (column, mut merits, needed) =
        (stat.column(), race.merits(stat), race.plate_appearances_needed);
    merits.sort_by(|a, b| b.1.total_cmp(&a.1));
    let is_short = |man: usize| {
        column.format == Format::Average && race.lines[man].plate_appearances() < needed
    };
    let mut list = Table::new("", 2, ["", "", ""]);
    // A man short of plate appearances is listed only if he has the title.
    let listed =
        merits.iter().enumerate().filter(|&(place, &(man, _))| place == 0 || !is_short(man));
    for (_, &(man, _)) in
        listed.filter(|(_, merit)| merit.1 != 0.0 || stat.name == "ERA").take(places)
    {
        let value = (column.value)(&race.lines[man], &race.lines[man]).unwrap_or(0.0);
        let value =
            if column.format == Format::Count { value / report.seasons as f64 } else { value };
        let mut shown = Kind::from(column.format).show(value, report.seasons > 1);
        if is_short(man) {
            shown.push('*');
            list.footnote = format!(
                "* Short of {} PA, but first even with the rest added as hitless at-bats.",
                needed / report.seasons
            );
        }
        let man = &people.men[man];
        list.rows.push(
            [man.named(report).name.clone(), man.team(report), shown].map(Entry::from).into(),
        );
    }
    list
}

pub fn title(report: &SeasonReport) -> &'static str {
    match report.is_under_way() {
        true if report.has_lines_so_far() => "Leaders for the whole season",
        true => "Leaders in the games still to be played",
        false => "Leaders",
    }
}

/// Two lists side by side.
pub fn text(report: &SeasonReport) -> String {
    let lists = leaders(report, if report.leagues().len() > 1 { 3 } else { 5 });
    let mut parts = Vec::from_iter(report.is_under_way().then(|| format!("{}\n", title(report))));
    for pair in lists.chunks_exact(2).filter(|pair| pair.iter().any(|list| !list.rows.is_empty())) {
        let line = |list: &Table, place: usize| {
            let (middle, cells) = match place.checked_sub(1).map(|place| list.rows.get(place)) {
                None => (&list.headings[1].0, [&list.title, &list.headings[2].0]),
                Some(Some(row)) => (&row[1].shown, [&row[0].shown, &row[2].shown]),
                Some(None) => return String::new(),
            };
            let width =
                list.rows.iter().map(|row| row[1].shown.chars().count()).fold(6, usize::max).min(9);
            let room = 30 - width;
            format!(
                "{:<room$} {:<width$} {:>6}",
                terminal::shorten(cells[0], room),
                terminal::shorten(middle, width),
                cells[1]
            )
        };
        let mut part = String::new();
        for place in 0..=pair[0].rows.len().max(pair[1].rows.len()) {
            part = part
                + format!("{:<42}{}", line(&pair[0], place), line(&pair[1], place)).trim_end()
                + "\n";
        }
        let notes = pair.iter().map(|list| &list.footnote).filter(|note| !note.is_empty());
        parts.push(part + &notes.map(|note| terminal::paragraph(note)).collect::<String>());
    }
    if lists.iter().all(|list| list.rows.is_empty()) { String::new() } else { parts.join("\n") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::baseball::Event;
    use crate::league::League;
    use crate::rules::Rules;
    use crate::scoring::{Batting, TeamCount};
    use crate::season::{Conditions, prepare};

    /// Each batter is his team, his name, his hits and his outs, in a season of 162 games.
    fn batting_leaders(batters: &[(usize, &str, u64, u64)]) -> Vec<String> {
        let (league, rules) = (League::open("1927").unwrap(), Rules::open("tuned").unwrap());
        let mut report =
            SeasonReport::empty(&prepare(&league, &rules, &Conditions::default()).unwrap());
        report.seasons = 1;
        report.teams.iter_mut().for_each(|team| team.totals[TeamCount::Games] = 162);
        for (row, &(team, name, hits, outs)) in batters.iter().enumerate() {
            let team = &mut report.teams[team];
            (team.players[row].id, team.players[row].name) = (name.to_owned(), name.to_owned());
            let stats = &mut team.totals.player_stats[row];
            (stats[Event::Single], stats[Event::Out]) = (hits, outs);
            stats[Batting::Games] = 1;
        }
        let row = |row: &Vec<Entry>| {
            row.iter().map(|entry| entry.shown.as_str()).collect::<Vec<_>>().join(" ")
        };
        let list = leaders(&report, 5).into_iter().find(|list| list.title == "NL AVG").unwrap();
        list.rows.iter().map(row).collect()
    }

    #[test]
    fn the_batting_title_follows_the_rule_book() {
        let steady = (2, "Steady", 200, 400);
        assert_eq!(
            batting_leaders(&[steady, (1, "Just", 170, 332)]),
            ["Just BRO .339", "Steady BSN .333"]
        );
        assert_eq!(
            batting_leaders(&[steady, (1, "Short", 168, 312)]),
            ["Short BRO .350*", "Steady BSN .333"]
        );
        assert_eq!(batting_leaders(&[steady, (1, "Shorter", 167, 300)]), ["Steady BSN .333"]);
        assert_eq!(
            batting_leaders(&[steady, (1, "Traded", 100, 200), (4, "Traded", 110, 190)]),
            ["Traded 2TM .350", "Steady BSN .333"]
        );
    }
}
