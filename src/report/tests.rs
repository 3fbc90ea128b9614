//! A snapshot of each exporter. The reports are fed from stored shards, so they change only when an exporter
//! does. Those of games change with the dice too.

use std::path::{Path, PathBuf};

use insta::assert_snapshot;

use super::formats::{terminal, xlsx};
use crate::{
    Destination, Expectancy, Exports, Game, Hand, Kind, League, Merged, Report, Rules, Scene,
    Schedule, Sheet, Side, Simulation, Study, merge,
};

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v1").join(name)
}

fn valley() -> (League, Rules) {
    (League::open(stored("valley")).unwrap(), Rules::open("tuned").unwrap())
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
    let bytes = xlsx::workbook(&[awkward_sheet()], &[("seed".to_owned(), "1".to_owned())]).unwrap();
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
        let report: Box<dyn Report> =
            match merge(&[stored(&format!("{name}-shard.json"))], None).unwrap() {
                Merged::Seasons(seasons) => seasons,
                Merged::Comparison(comparison) => comparison,
            };
        let folder = tempfile::tempdir().unwrap();
        assert_snapshot!(format!("{name}_text"), report.text());
        report.write_to(&Destination { html: true, ..Destination::new(&folder) }).unwrap();
        let read = |file: &str| std::fs::read_to_string(folder.path().join(file)).unwrap();
        let files: String = report
            .tables()
            .iter()
            .take(5)
            .map(|table| first_lines(&read(&format!("{}.csv", table.name)), 5))
            .collect();
        assert_snapshot!(format!("{name}_files"), files + &read("run.json"));
        let page = read("report.html");
        let body = &page[page.find("<h1").unwrap()
            ..page.find("<h2>Pitching").or(page.find("<script>")).unwrap()];
        assert_snapshot!(format!("{name}_html"), first_lines(body, 90));
    }
}

#[test]
fn one_game_and_many() {
    let (league, rules) = valley();
    let game = Game::new((&league, "Millers"), (&league, "Otters"), &rules).unwrap();
    let played = game.clone().dice(true).play(1).unwrap();
    assert_snapshot!("narrative", first_lines(&played.text(), 62));
    assert_snapshot!("box_score", crate::PlayedGame { has_plays: [false; 2], ..played }.text());
    assert_snapshot!("many_games", game.odds(200, 1).unwrap().text());
    let scene = Scene {
        inning: 7,
        batting: Side::Home,
        outs: 1,
        bases: "1_3".to_owned(),
        score: [2, 2],
        ..Scene::default()
    };
    assert_snapshot!("situation", game.situation(&scene).unwrap().text());
}

#[test]
fn each_games_files() {
    let ((league, rules), folder) = (valley(), tempfile::tempdir().unwrap());
    let schedule = Schedule::parse("date,away,home\n2025-04-13,Millers,Otters", &league).unwrap();
    let exports = Exports { games: true, box_scores: true, per_season: true, retrosheet: true };
    let simulation = Simulation::new(&league, &rules).schedule(&schedule).unwrap();
    let (seasons, _) =
        simulation.play_and_write(1, 1, exports, &Destination::new(&folder)).unwrap();
    let is_an_export = |name: &&String| {
        *name != "run.json"
            && seasons.tables().iter().all(|table| **name != format!("{}.csv", table.name))
    };
    let show = |name: &String| {
        let text = std::fs::read_to_string(folder.path().join(name))
            .unwrap()
            .replace(env!("CARGO_PKG_VERSION"), "VERSION");
        format!("== {name}\n{}", first_lines(&text, if name.contains(".EV") { 200 } else { 3 }))
    };
    let written = crate::output::Checksums::read(folder.path());
    assert_snapshot!("exports", written.names().filter(is_an_export).map(show).collect::<String>());
}

#[test]
fn the_exact_answers_and_the_accuracy_report() {
    let (league, rules) = valley();
    assert_snapshot!("expectancy", Expectancy::new(&league, &rules).unwrap().text());
    let study = Study::new((&league, "Otters"), &rules).unwrap();
    assert_snapshot!("batting_order", study.lineup(Hand::Right, &[], 1).unwrap().text());
    assert_snapshot!("value", study.value(1.0, 1).unwrap().text());
    assert_snapshot!("accuracy", Simulation::new(&league, &rules).accuracy(5, 1).unwrap().text());
}
