//! Nothing that a user gave is dropped in silence.

use crate::scratch::{Scratch, figure};

const TABLES: &str = "import stats --batting cases/tables/batting.csv --pitching cases/tables/pitching.csv --out mine";

#[test]
fn a_column_or_a_file_of_players_that_matches_nothing_is_a_fault() {
    let scratch = Scratch::with_cases();
    scratch.fails(
        &format!("{TABLES} --column 2B=dd --players cases/tables/players.csv"),
        1,
        &["no file has a column `dd`"],
    );
    scratch.fails(
        &format!("{TABLES} --players cases/tables/nobody.csv"),
        1,
        &["nobody in cases/tables/nobody.csv"],
    );
    scratch.write("some.csv", scratch.read("cases/tables/players.csv") + "No Such,C,L,L\n");
    scratch
        .warns(&format!("{TABLES} --column 2B=d --players some.csv"), &["are not used: No Such"]);
    assert_eq!(crate::reading::downloads::read(&scratch, "Ants Batj", "2B"), [9.0]);
}

#[test]
fn a_flag_with_nothing_to_do_is_named() {
    let scratch = Scratch::new();
    for (words, flag) in [
        ("season valley --force", "--force"),
        ("expectancy valley --seed 1", "--seed"),
        ("situation Otters Rapids --league valley --threads 2", "--threads"),
        ("game valley:Otters valley:Rapids --league 1927", "--league"),
        ("merge season-shard.json --of 1", "--of"),
    ] {
        scratch.warns(words, &[&format!("{flag} does nothing")]);
    }
}

#[test]
fn a_strategys_key_works_or_says_why_not() {
    let scratch = Scratch::with_cases();
    let steals = |strategy: &str| {
        let run = scratch
            .json(&format!("season valley --seasons 20 --seed 1 --manager Otters={strategy}"));
        figure(&run["team_totals"], &[("team", "Otters")], "SB")
    };
    let [never, seldom, often] = ["never", "seldom", "often"]
        .map(|level| steals(&format!("optimal=true,steal={level},hit_and_run=never")));
    assert!(never == 0.0 && often > 2.0 * seldom && seldom > 0.0, "{seldom} {often}");
    let season = "season cases/ten-batters --manager Ants=";
    scratch.fails(&format!("{season}rest_days=true"), 1, &["without a `batting_order`"]);
    scratch.fails(&format!("{season}opener=Reliever,bench=Reliever"), 1, &["Reliever is benched"]);
    scratch.fails(
        &format!("{season}opener=Starter0,bulk=Reliever"),
        1,
        &["nobody in `bulk` has any starts"],
    );
    scratch.warns(&format!("{season}closer=eighth"), &["`closer` does nothing"]);
}

#[test]
fn scores_under_any_name_are_noticed() {
    let scratch = Scratch::new();
    for (columns, cells) in [
        ("Ergebnis", ["5-3", "1-2", "0-4"]),
        ("x,y", ["5,3", "1,2", "2,4"]),
        ("Winner", ["Otters"; 3]),
    ] {
        let rows =
            (1..).zip(cells).map(|(day, own)| format!("2025-05-0{day},Otters,Rapids,{own}\n"));
        scratch
            .write("games.csv", format!("date,away,home,{columns}\n{}", rows.collect::<String>()));
        let first = columns.split(',').next().unwrap();
        scratch.warns("season valley --schedule games.csv", &[&format!("`{first}` is not read")]);
    }
}

#[test]
fn a_hint_never_offers_one_real_club_for_another() {
    let scratch = Scratch::new();
    let message = |words| String::from_utf8(scratch.run(words).stderr).unwrap();
    for words in ["game 1927:SEA 1927:NYA", "game 1927:Rays 1927:NYA", "game 1927:Mets 1927:NYA"] {
        assert!(
            message(words).contains("error") && !message(words).contains("did you mean"),
            "{words}"
        );
    }
    assert!(message("game 1927:Yankes 1927:PIT").contains("did you mean `Yankees`"));
}

#[test]
fn a_file_of_unknown_names_is_refused_without_reading_them_all() {
    let scratch = Scratch::new();
    let rows: String = (0..10_000).map(|row| format!("Nobody {row},Otters\n")).collect();
    scratch.write("moves.csv", format!("player,team\n{rows}"));
    scratch.fails("season valley --moves moves.csv", 1, &["200 faults, and more not listed"]);
}

#[test]
fn a_leagues_own_rules_are_its_default_and_are_copied() {
    let scratch = Scratch::new();
    let wins = |words: &str| scratch.json(&format!("season {words} --seed 1"))["batting"].clone();
    scratch.ok("init first --league valley");
    let before = wins("first");
    scratch.edit("first/rules/house_rules.toml", "= true", "= false");
    scratch.ok("init second --league first");
    let edited = wins("first");
    assert!(
        edited != before
            && edited == wins("second")
            && edited == wins("valley --rules first/rules")
    );
    assert!(wins("first --rules tuned") == before);
}
