//! A snapshot of each exporter. The reports are fed from stored shards, so they change only when an exporter
//! does. Those of games change with the dice too.

use insta::assert_snapshot;

use boxscore::{
    Destination, Expectancy, Exports, Game, Hand, Merged, Report, Scene, Schedule, Side,
    Simulation, Study, merge,
};

use crate::{stored, valley};

fn first_lines(text: &str, lines: usize) -> String {
    text.lines().take(lines).map(|line| format!("{line}\n")).collect()
}

#[test]
fn a_season_and_a_comparison_as_text_files_and_pages() {
    for name in ["season", "compare"] {
        let report: Box<dyn Report> =
            match merge(&[stored(&format!("{name}-shard.json"))], None).unwrap() {
                Merged::Seasons(seasons) => seasons,
                Merged::Comparison(comparison) => comparison,
                _ => panic!("a shard is of seasons or of a comparison"),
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
    assert_snapshot!("box_score", played.box_score());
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
    let checksums = std::fs::read_to_string(folder.path().join("boxscore-checksums.txt")).unwrap();
    let written = checksums
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(' '))
        .map(|line| line.1.trim().to_owned());
    assert_snapshot!(
        "exports",
        written.filter(|name| is_an_export(&name)).map(|name| show(&name)).collect::<String>()
    );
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
