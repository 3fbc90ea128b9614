//! Players' ranges, their odds of leading, and the answers to `--chance`.

use crate::questions::chance_with_interval;
use crate::report::formats::{Cell, Entry, Kind, Sheet, Table};
use crate::run::{MAIN_STATS, People, PlayerOdds, SeasonReport};
use crate::scoring::Format;

/// Those that the run asked for.
pub fn sheets(report: &SeasonReport) -> Vec<Sheet> {
    let odds =
        report.player_odds.iter().flat_map(|odds| [ranges(report, odds), leaders(report, odds)]);
    odds.chain((!report.chances.is_empty()).then(|| chances_sheet(report))).collect()
}

fn ranges(report: &SeasonReport, odds: &PlayerOdds) -> Sheet {
    let names =
        ["p10", "p50", "p90"].into_iter().chain(report.has_lines_so_far().then_some("so_far"));
    let percentiles = names.map(|name| (name, Kind::Statistic));
    let mut sheet = Sheet::new("player_ranges", &["player_id", "name", "stat"], percentiles);
    for (place, man) in People::new(report, None).men.iter().enumerate() {
        let (named, stats) = (man.named(report), man.stats(report));
        let (has_batted, so_far) = (stats.plate_appearances() > 0, man.stats_so_far(report));
        for (stat, main) in MAIN_STATS.iter().enumerate() {
            if main.took_part(&stats) && (main.is_pitching || has_batted) {
                let so_far =
                    report.has_lines_so_far().then(|| (main.column().value)(&so_far, &so_far));
                sheet.push(
                    &[&named.id, &named.name, main.name],
                    odds.range(place, stat).into_iter().chain(so_far),
                );
            }
        }
    }
    sheet
}

fn leaders(report: &SeasonReport, odds: &PlayerOdds) -> Sheet {
    let mut sheet = Sheet::new(
        "leaders",
        &["league", "stat", "player_id", "name"],
        [("p_lead", Kind::Sampled(report.seasons))],
    );
    for (league, name) in report.leagues().into_iter().enumerate() {
        let people = People::new(report, Some(name));
        for (stat, main) in MAIN_STATS.iter().enumerate() {
            for (man, seasons) in odds.leaders(league, stat) {
                let named = people.men[man].named(report);
                sheet.push(
                    &[name, main.name, &named.id, &named.name],
                    [seasons / report.seasons as f64],
                );
            }
        }
    }
    sheet
}

fn chances_sheet(report: &SeasonReport) -> Sheet {
    let figures = [
        ("p", Kind::Sampled(report.seasons)),
        ("ci_low", Kind::Probability),
        ("ci_high", Kind::Probability),
    ];
    let mut sheet =
        Sheet::new("chances", &["question"], figures.into_iter().chain([("meaning", Kind::Text)]));
    for chance in &report.chances {
        let figures = chance_with_interval(chance, report.seasons).map(Cell::from);
        sheet
            .push(&[&chance.question], figures.into_iter().chain([chance.meaning.as_str().into()]));
    }
    sheet
}

pub fn chances(report: &SeasonReport) -> Option<Table> {
    let (sheet, columns) =
        (chances_sheet(report), ["meaning:Question", "p:Chance", "ci_low:95% from", "ci_high:to"]);
    let mut table = Table::of_sheet("", &sheet, &columns, &sheet.rows);
    for (row, chance) in table.rows.iter_mut().zip(&report.chances).filter(|pair| pair.1.is_settled)
    {
        row[1..]
            .fill(Entry::chance(chance.seasons as f64 / report.seasons as f64, Kind::Probability));
    }
    (!table.rows.is_empty()).then_some(table)
}

/// From the 10th percentile to the 90th.
fn range(odds: &PlayerOdds, man: usize, stat: usize) -> String {
    let format = MAIN_STATS[stat].column().format;
    let kind = if format == Format::Count { Kind::Whole } else { format.into() };
    let [low, _, high] =
        odds.range(man, stat).map(|value| value.map(|value| kind.show(value, false)));
    low.zip(high).map_or(String::new(), |(low, high)| format!("{low}-{high}"))
}

/// The likeliest leaders of one league. `people` are everyone, and that league's men.
pub fn favourites(
    report: &SeasonReport,
    odds: &PlayerOdds,
    [everyone, people]: [&People; 2],
    league: usize,
    stat: usize,
    places: usize,
) -> Table {
    let row = |(man, seasons): (usize, f64)| {
        let named = people.men[man].named(report);
        let place = everyone.men.iter().position(|other| other.named(report) == named);
        let range = place.map_or(String::new(), |place| range(odds, place, stat));
        vec![
            named.name.as_str().into(),
            range.into(),
            Entry::chance(seasons / report.seasons as f64, Kind::Sampled(report.seasons)),
        ]
    };
    Table {
        rows: odds.leaders(league, stat).into_iter().take(places).map(row).collect(),
        ..Table::new("", 2, ["", "10-90%", "Leads"])
    }
}

/// The batters' and the pitchers', the busiest first, without those who play in fewer than half the seasons.
pub fn range_tables(report: &SeasonReport) -> Vec<Table> {
    let Some(odds) = report.player_odds.as_ref().filter(|_| report.seasons > 1) else {
        return Vec::new();
    };
    let everyone = People::new(report, None);
    let table = |(title, is_pitching)| {
        let stats: Vec<_> = (0..MAIN_STATS.len())
            .filter(|&stat| MAIN_STATS[stat].is_pitching == is_pitching)
            .collect();
        let work = |man: usize| odds.range(man, stats[0])[1].unwrap_or(0.0);
        let mut men: Vec<_> = (0..everyone.men.len()).filter(|&man| work(man) > 0.0).collect();
        men.sort_by(|&a, &b| work(b).total_cmp(&work(a)));
        let row = |man: usize| {
            let who =
                [everyone.men[man].named(report).name.clone(), everyone.men[man].team(report)];
            who.into_iter()
                .chain(stats.iter().map(|&stat| range(odds, man, stat)))
                .map(Entry::from)
                .collect()
        };
        let headings =
            ["Name", "Team"].into_iter().chain(stats.iter().map(|&stat| MAIN_STATS[stat].name));
        Table {
            rows: men.into_iter().map(row).collect(),
            ..Table::new(&format!("{title}{}", super::for_the_games_left(report)), 2, headings)
        }
    };
    [("Batters' ranges, from 10% to 90%", false), ("Pitchers' ranges, from 10% to 90%", true)]
        .map(table)
        .into()
}
