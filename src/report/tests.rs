//! A snapshot of each exporter. The reports are fed from stored shards, so they change only when an exporter
//! does. Those of games change with the dice too.

use std::path::{Path, PathBuf};

use insta::assert_snapshot;

use super::files::Staging;
use super::formats::{Kind, xlsx};
use super::publish::{Formats, Report, Results};
use super::season::exports::Exports;
use super::*;
use crate::baseball::{BaseOut, Bases, BySide, Hand, Side};
use crate::input::Source;
use crate::league::{Calendar, League, RealTotals, TeamIndex};
use crate::questions::{
    Accuracy, ExpectancyTables, ManyGames, OrderPolicy, Question, Scene, Study, advise, best_order,
    value,
};
use crate::rules::Rules;
use crate::run::{Control, Workers, merge, play_recorded_seasons};
use crate::season::{AverageLeague, Conditions, Entrant, Exhibition, PreparedLeague};

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1").join(name)
}

fn valley() -> (League, Rules, Workers) {
    (
        League::open(stored("valley")).unwrap(),
        Rules::open("tuned").unwrap(),
        Workers::new(Some(1)).unwrap(),
    )
}

fn first_lines(text: &str, lines: usize) -> String {
    text.lines().take(lines).map(|line| format!("{line}\n")).collect()
}

/// A cell of every kind, and the text that each format must guard.
fn awkward_sheet() -> Sheet {
    let kinds =
        [Kind::Count, Kind::Whole, Kind::Average, Kind::Rate, Kind::Probability, Kind::Statistic];
    let mut sheet = Sheet::new("awkward", &["name"], kinds.map(|kind| (format!("{kind:?}"), kind)));
    sheet.push(&["Peña, \"Tony\""], [12.5, 3.0, 0.3125, 3.456_78, 0.5, -1e-9]);
    sheet
        .push(&["=1+1"], [Some(0.0), Some(-2.0), None, Some(f64::NAN), Some(1.0), Some(1.0 / 3.0)]);
    sheet
}

#[test]
fn a_sheet_as_csv_json_and_text() {
    let sheet = awkward_sheet();
    assert_snapshot!("sheet_csv", sheet.to_csv());
    assert_snapshot!("sheet_json", format!("{:#}", sheet.to_json()));
    assert_snapshot!("sheet_text", terminal::whole(&sheet));
}

#[test]
fn a_sheet_as_a_workbook() {
    let bytes =
        xlsx::workbook(&[&awkward_sheet()], &[("seed".to_owned(), "1".to_owned())]).unwrap();
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let mut part = |name, from: &str, to: &str| {
        let xml = std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
        xml[xml.find(from).unwrap()..xml.find(to).unwrap()].replace("<row", "\n<row") + "\n"
    };
    let parts = [
        part("xl/worksheets/sheet1.xml", "<sheetData>", "</sheetData>"),
        part("xl/sharedStrings.xml", "<si>", "</sst>"),
        part("xl/styles.xml", "<numFmts", "</numFmts>"),
    ];
    assert_snapshot!("sheet_xlsx", parts.concat());
}

#[test]
fn a_season_and_a_comparison_as_text_files_and_pages() {
    for name in ["season", "compare"] {
        let shard = Source::read(&stored(&format!("{name}-shard.json")));
        let (run, results) = merge::<Results>([shard].into_iter()).unwrap();
        let (report, folder) = (Report::new(&run, &results, false), tempfile::tempdir().unwrap());
        assert_snapshot!(format!("{name}_text"), report.text());
        let mut staging =
            Staging::new(folder.path(), crate::report::files::Contents::Results, false, Vec::new())
                .unwrap();
        report.write(&mut staging, Formats { html: true, xlsx: false }).unwrap();
        staging.commit().unwrap();
        let read = |file: &str| std::fs::read_to_string(folder.path().join(file)).unwrap();
        let sheets = if name == "season" { &season::SHEETS[..] } else { &comparison::SHEETS };
        let files: String =
            sheets.iter().map(|sheet| first_lines(&read(&format!("{sheet}.csv")), 5)).collect();
        assert_snapshot!(format!("{name}_files"), files + &read("run.json"));
        let page = read("report.html");
        let body = &page[page.find("<h1").unwrap()
            ..page.find("<h2>Pitching").or(page.find("<script>")).unwrap()];
        assert_snapshot!(format!("{name}_html"), first_lines(body, 90));
    }
}

#[test]
fn one_game_and_many() {
    let (league, rules, workers) = valley();
    let entrants = [0, 1].map(|team| Entrant::new(&league, TeamIndex(team)));
    let exhibition = Exhibition::new(BySide(entrants.each_ref()), &rules, false).unwrap();
    let wins = AverageLeague::new(&league, &rules).unwrap().wins();
    let (teams, record) =
        (BySide::new(|side| exhibition.team(side)), exhibition.record(1, 0, true));
    assert_snapshot!("box_score", box_score::text(teams, &record));
    assert_snapshot!(
        "narrative",
        first_lines(&narrative::text(&narrative::remarks(teams, &record, &wins)), 60)
    );
    let played = ManyGames::play(&exhibition, 1, 200, &workers, &Control::default()).unwrap();
    assert_snapshot!("many_games", many_games::text(teams, &played));

    let state = BaseOut::new(1, Bases::parse("1_3").unwrap());
    let scene = Scene {
        inning: 7,
        batting: Side::Home,
        state,
        score: BySide([2, 2]),
        batter: None,
        on_deck: None,
        pitcher: None,
        runners: Vec::new(),
    };
    let question = Question::new(&scene, &exhibition).unwrap();
    let advice = advise(&exhibition, &wins, &question);
    assert_snapshot!("situation", situation::text(teams, &question, &advice));
}

#[test]
fn each_games_files() {
    let (league, rules, workers) = valley();
    let schedule = Calendar::read(
        &Source::new("games", "date,away,home\n2025-04-13,Millers,Otters"),
        &league,
        &[],
    )
    .ok();
    let prepared =
        PreparedLeague::new(&league, &rules, &Conditions { schedule, ..Conditions::default() })
            .unwrap();
    let (exports, mut shown) = (
        Exports { games: true, box_scores: true, per_season: true, retrosheet: true },
        String::new(),
    );
    let show = |files: Vec<(String, String)>, _: &_| {
        for (name, text) in files {
            let text = text.replace(env!("CARGO_PKG_VERSION"), "VERSION");
            shown += &format!(
                "== {name}\n{}",
                first_lines(&text, if name.contains(".EV") { 200 } else { 3 })
            );
        }
        Ok(())
    };
    play_recorded_seasons(
        &prepared,
        1,
        0..1,
        &workers,
        &Control::default(),
        |season| exports.recorder(&league, season),
        show,
    )
    .unwrap();
    assert_snapshot!("exports", shown);
}

#[test]
fn the_exact_answers_and_the_accuracy_report() {
    let (league, rules, workers) = valley();
    let tables = ExpectancyTables::new(&AverageLeague::new(&league, &rules).unwrap());
    assert_snapshot!("expectancy", expectancy::text("Valley", "tuned", &tables));
    let (team, control) = (&league.teams[1], Control::default());
    let study = Study {
        league: &league,
        rules: &rules,
        team: TeamIndex(1),
        workers: &workers,
        control: &control,
    };
    let (best, policy) =
        (best_order(&study, Hand::Right, None).unwrap(), OrderPolicy::search(&study).unwrap());
    let ([runs, wins], seasons) = policy.confirm(&study, 1).unwrap();
    assert_snapshot!(
        "batting_order",
        batting_order::OrderReport { team, best, policy, runs, wins, seasons }.text(None)
    );
    let players = value(&study, 1.0, 1).unwrap();
    assert_snapshot!("value", value::text(team, &players, &rules.manager.replacement, 1));
    let real = RealTotals::read(&League::folder(&stored("valley")).unwrap(), Some(&league))
        .unwrap()
        .unwrap();
    let prepared = PreparedLeague::new(&league, &rules, &Conditions::default()).unwrap();
    let measured =
        Accuracy::measure(&prepared, &real, 1, 5, &workers, &Control::default()).unwrap();
    assert_snapshot!("accuracy", accuracy::text(&accuracy::sheets(&measured)));
}
