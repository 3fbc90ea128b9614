//! `run.json` has all that is needed to repeat a run.

use serde_json::Value;

use crate::scratch::Scratch;

#[test]
fn the_command_in_run_json_gives_the_same_files() {
    let scratch = Scratch::with_a_forecast();
    scratch.write(
        "games.csv",
        "day,away,home,away_R,home_R\n1906-05-01,AAA,BBB,3,2\n1906-05-09,AAA,BBB,1,2\n",
    );
    let runs = [
        "season valley --no-injuries --manager Otters=small-ball --manager Rapids=bunt=never,steal=often --games",
        "season valley --seasons 3 --rules printed --player-odds --chance \"Otters W>=15\"",
        "season forecast --schedule games.csv --column date=day --as-of 1906-05-05 --whole-season --odds-only",
        "season forecast --moves forecast/moves/trade.csv",
        "compare --league valley --team Otters --baseline small-ball --variant bunt=never --seasons 3 --plain",
        "game Otters Rapids --league valley --games 50 --manager away=small-ball --no-injuries --home-lineup Birch",
        "series Otters forecast:AAA --league valley --best-of 5 --score 1-0 --pattern 2-3 --off-days 1 --times 50 --no-fatigue",
    ];
    for (number, words) in runs.into_iter().enumerate() {
        let (first, again) = (format!("first{number}"), format!("again{number}"));
        let words = words.replace("Birch", &scratch.rows("valley/Rapids.csv")[0]["player_id"]);
        scratch.ok(&format!("{words} --out {first}"));
        let run: Value = serde_json::from_str(&scratch.read(&format!("{first}/run.json"))).unwrap();
        let command = run["command"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let output = scratch.command("").args(command).args(["--out", &again]).output().unwrap();
        assert!(output.status.success(), "{words}: {output:?}");
        assert!(scratch.files(&first) == scratch.files(&again), "{words}");
    }
}
