//! `season --odds-only`.

use crate::scratch::Scratch;

#[test]
fn a_seed_gives_the_standings_and_odds_of_a_full_run() {
    let scratch = Scratch::with_a_forecast();
    for (out, run) in [
        ("a", "2025 --seasons 5 --as-of 2025-09-20"),
        ("b", "1927 --seasons 3 --manager NYA=optimal"),
        ("c", "forecast --seasons 20"),
        ("d", "valley --seasons 40 --chance \"Otters W>15\""),
    ] {
        let full = scratch.ok(&format!("season {run} --seed 1 --out {out}/full"));
        let quick = scratch.ok(&format!("season {run} --seed 1 --out {out}/quick --odds-only"));
        let (_, tables) = quick.split_once("\n\n").unwrap();
        assert!(tables.lines().all(|line| full.contains(line)), "{quick}\n{full}");
        let [mut full, mut quick] =
            ["full", "quick"].map(|kind| scratch.files(&format!("{out}/{kind}")));
        for name in ["batting.csv", "pitching.csv", "fielding.csv", "team_totals.csv"] {
            full.remove(name).unwrap();
        }
        let played = [&mut full, &mut quick].map(|files| {
            files.remove("boxscore-checksums.txt");
            let record = files.remove("run.json").unwrap();
            serde_json::from_slice::<serde_json::Value>(&record).unwrap()["plate_appearances"]
                .take()
        });
        assert!(full == quick && played[0] == played[1], "{run}");
    }
}

#[test]
fn one_season_claims_nothing_that_was_not_counted() {
    let scratch = Scratch::new();
    let text = scratch.ok("season valley --seed 1 --odds-only --out out --html --xlsx");
    let page = scratch.read("out/report.html");
    assert!(text.contains("Longest streaks") && page.contains("Winning streaks"));
    for absent in ["no-hitter", "No-hitter", "hit in", "Hitting", "Leaders", "Batting", "ERA"] {
        assert!(!text.contains(absent) && !page.contains(absent), "{absent}");
    }
}

#[test]
fn its_shards_merge_with_each_other_and_not_with_a_full_runs() {
    let (scratch, run) = (Scratch::new(), "season valley --seasons 9 --seed 1");
    let whole = scratch.ok(&format!("{run} --odds-only --out whole"));
    scratch.ok(&format!("{run} --odds-only --shard 1/2 --out parts"));
    scratch.ok(&format!("{run} --shard 2/2 --out parts"));
    scratch.fails("merge parts", 1, &["is foreign"]);
    scratch.ok(&format!("{run} --odds-only --shard 2/2 --out parts"));
    assert_eq!(scratch.ok("merge parts --out merged"), whole);
    assert!(scratch.files("merged") == scratch.files("whole"));
}

#[test]
fn what_needs_players_lines_is_refused() {
    let scratch = Scratch::new();
    for flag in ["--player-odds", "--games", "--box-scores", "--per-season", "--retrosheet"] {
        scratch.fails(&format!("season valley --odds-only {flag} --out out"), 2, &[flag]);
    }
    for question in ["Yael Kestrel HR>=2", "Otters HR>=2"] {
        let words = format!("season valley --odds-only --chance \"{question}\"");
        scratch.fails(&words, 1, &["which --odds-only does not keep"]);
    }
}
