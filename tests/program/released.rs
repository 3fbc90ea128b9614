//! What each release offered, which every later one must offer too.

use std::path::Path;

use serde_json::Value;

use crate::scratch::{Scratch, figure};

const FIRST_RELEASE: &str = include_str!("../released/0.1.0.txt");

/// A line's subject, and its list.
fn parts(line: &str) -> (&str, Vec<&str>) {
    let (subject, list) = line.split_once(':').unwrap();
    (subject, list.trim().split(',').collect())
}

#[test]
fn every_flag_is_still_there() {
    let scratch = Scratch::new();
    let commands: Vec<_> =
        FIRST_RELEASE.lines().filter_map(|line| line.strip_prefix("flags ")).map(parts).collect();
    assert_eq!(commands.len(), 13);
    for (command, flags) in commands {
        let help = scratch.ok(&format!("{command} --help"));
        for flag in flags {
            let listed =
                [' ', ',', '.', '\n'].iter().any(|end| help.contains(&format!(" {flag}{end}")));
            assert!(listed, "{command} has lost {flag}");
        }
    }
}

#[test]
fn every_file_column_and_json_key_is_still_there() {
    let has_keys = |object: Option<&Value>, keys: &[&str]| {
        object.is_some_and(|object| keys.iter().all(|key| object.get(key).is_some()))
    };
    let runs: Vec<_> = FIRST_RELEASE.split("\nrun ").skip(1).collect();
    assert_eq!(runs.len(), 14);
    for run in runs {
        let (scratch, (words, promises)) = (Scratch::new(), run.split_once('\n').unwrap());
        let printed = scratch.json(words);
        for promise in promises.lines().filter(|line| !line.is_empty()) {
            let (kind, rest) = promise.split_once(' ').unwrap();
            let (subject, names) = parts(rest);
            let file = format!("out/{subject}");
            let kept = match kind {
                "json" => has_keys(printed.pointer(subject), &names),
                "keys" => {
                    has_keys(serde_json::from_str(&scratch.read(&file)).ok().as_ref(), &names)
                }
                "csv" => {
                    let mut reader = csv::Reader::from_path(scratch.path(&file)).unwrap();
                    Vec::from_iter(reader.headers().unwrap()).starts_with(&names)
                }
                _ => scratch.path(&file).is_file(),
            };
            assert!(kept, "`{words}` has lost: {promise}");
        }
    }
}

#[test]
fn every_stored_file_opens_whole() {
    let scratch = Scratch::as_stored();
    let checked = scratch.run("check valley");
    assert!(String::from_utf8_lossy(&checked.stdout).contains("4 teams, 64 roster places"));
    assert_eq!(String::from_utf8_lossy(&checked.stderr), "");
    scratch.ok("season valley --rules valley/rules --manager Otters=valley/strategy.toml");
    scratch.ok("season valley --manager Otters=results/order.toml");
    let season = scratch.json("merge season-shard.json");
    let wins =
        season["standings"].as_array().unwrap().iter().map(|team| team["W"].as_f64().unwrap());
    assert!((wins.sum::<f64>() - 60.0).abs() < 1e-9);
    assert_eq!(season["seasons"], 3);
    assert_eq!(scratch.json("merge compare-shard.json")["seasons"], 3);
    scratch.edit("valley/league.toml", "format_version = 1", "format_version = 99");
    scratch.fails("check valley", 1, &["league.toml:1", "a newer boxscore"]);
}

#[test]
fn a_league_of_format_version_2_opens_whole() {
    let scratch = Scratch::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2/valley");
    for file in std::fs::read_dir(stored).unwrap().map(Result::unwrap) {
        scratch.write(
            &format!("valley/{}", file.file_name().display()),
            std::fs::read(file.path()).unwrap(),
        );
    }
    assert_eq!(String::from_utf8_lossy(&scratch.run("check valley").stderr), "");
    scratch.ok("season valley --seed 1 --no-injuries --box-scores --out out");
    // His row has him join on 1 May, and lead off.
    let rows = scratch.rows("out/box_batting.csv");
    let starts: Vec<_> =
        rows.iter().filter(|row| row["player_id"] == "newcomer" && row["POS"] == "SS").collect();
    assert!(starts.len() >= 10 && starts.iter().all(|row| row["date"].as_str() >= "2025-05-01"));
    assert!(starts.iter().filter(|row| row["slot"] == "1").count() >= 10);
}

#[test]
fn a_stored_forecast_opens_whole() {
    let scratch = Scratch::with_a_forecast();
    assert_eq!(String::from_utf8_lossy(&scratch.run("check forecast").stderr), "");
    let season =
        scratch.json("season forecast --seasons 40 --seed 1 --manager AAA=forecast/strategy.toml");
    assert_eq!(season["kind"], "forecast");
    assert!(figure(&season["batting"], &[("player_id", "BBB2"), ("team", "AAA")], "G") > 10.0);
    let merged = scratch.json("merge forecast/compare-shard.json");
    assert_eq!(
        (&merged["kind"], &merged["other_clubs"][0]["team"]),
        (&"forecast".into(), &"BBB".into())
    );
}

#[test]
fn stored_strategy_keys_and_shards_of_blocks_and_odds_open_whole() {
    let scratch = Scratch::new();
    for name in ["staff.toml", "blocks-shard.json", "odds-shard.json"] {
        let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2").join(name);
        scratch.write(name, std::fs::read(stored).unwrap());
    }
    let season = scratch.json("season --manager MIL=staff.toml --no-injuries --seed 1");
    assert!(figure(&season["pitching"], &[("name", "Jared Koenig")], "GS") > 5.0);
    let wins =
        figure(&scratch.json("merge blocks-shard.json")["compare"], &[("metric", "W")], "se");
    assert!(wins > 0.0);
    let odds = scratch.json("merge odds-shard.json");
    assert!(odds["chances"][0]["p"] == 1 && odds["leaders"].as_array().unwrap().len() >= 17);
    assert!(scratch.ok("merge odds-shard.json").contains("Final"));
}

/// Written as a program for 0.1.0 would be, with every type spelled out.
#[test]
fn every_library_item_is_still_there() -> Result<(), boxscore::Error> {
    use boxscore::{Error, League, Rules, Seasons, Simulation, Standing};

    fn is_plain_data<T: Clone + std::fmt::Debug + Send + Sync + std::panic::UnwindSafe>(_: &T) {}

    let scratch = Scratch::new();
    let league: League = League::open(scratch.path("valley"))?;
    let rules: Rules = Rules::open(Path::new("printed"))?;
    let name: &str = league.name();
    let simulation: Simulation =
        Simulation::new(&league, &rules).threads(2_usize).manager("Otters", "small-ball")?;
    let seasons: Seasons = simulation.play(2_u64, 1_u64)?;
    let (standings, played): (Vec<Standing>, u64) =
        (seasons.standings(), seasons.plate_appearances());
    let Standing { team, wins, losses, runs, runs_allowed, p_playoffs, p_title, .. } =
        standings[0].clone();
    let (_, figures): (String, [f64; 4]) = (team, [runs, runs_allowed, p_playoffs, p_title]);
    assert!(name == "Valley League" && wins + losses == 30.0 && played > 0 && figures[0] > 0.0);
    assert!(standings[0] != standings[1]);
    seasons.write(scratch.path("out"))?;
    assert_eq!(scratch.rows("out/standings.csv").len(), 4);

    let error: Error = League::open("1850").unwrap_err();
    is_plain_data(&(&league, &rules, &simulation, &seasons, &standings, &error, Error::default()));
    assert!(Box::<dyn std::error::Error>::from(error).to_string().contains("no league `1850`"));
    Ok(())
}

#[test]
fn stored_playoff_keys_and_a_shard_with_its_plans_open_whole() {
    let scratch = Scratch::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2/playoffs");
    let checked = scratch.run(&format!("check \"{}\"", stored.display()));
    assert!(checked.status.success() && checked.stderr.is_empty(), "{checked:?}");
    let merged = scratch.json(&format!("merge \"{}\"", stored.join("chance-shard.json").display()));
    assert_eq!(merged["command"][1], "playoffs");
    assert!((figure(&merged["chances"], &[], "ci_low") - 0.3614).abs() < 1e-4);
}

#[test]
fn stored_fielding_runs_ground_balls_and_parks_open_whole() {
    let scratch = Scratch::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2/details");
    let copied = scratch.run(&format!("init copy --league \"{}\"", stored.display()));
    assert!(copied.status.success(), "{copied:?}");
    assert_eq!(String::from_utf8_lossy(&scratch.run("check copy").stderr), "");
    // Its first park has twice the home runs, and its second half.
    scratch.ok("season copy --seasons 60 --seed 1 --out out");
    let home_runs = |team: &str| {
        let clubs = scratch.rows("out/team_totals.csv");
        let club = clubs.iter().find(|row| row["team"] == team).unwrap();
        ["HR", "p_HR"].map(|column| club[column].parse::<f64>().unwrap()).iter().sum::<f64>()
    };
    assert!(home_runs("AAA") > 1.3 * home_runs("BBB"));
}

#[test]
fn a_stored_forecast_and_a_shard_with_its_season_so_far_open_whole() {
    let scratch = Scratch::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/v2/under_way");
    scratch.ok(&format!("init copy --league \"{}\"", stored.display()));
    assert!(scratch.read("copy/league.toml").contains("extra_doubt = 0.027"));
    let merged = scratch.json(&format!("merge \"{}\"", stored.join("so_far/shard.json").display()));
    let of_the_catcher = |column| figure(&merged["batting"], &[("player_id", "AAA0")], column);
    assert_eq!(["PA", "rest_PA", "HR"].map(of_the_catcher), [523.5, 519.5, 3.0]);
}
