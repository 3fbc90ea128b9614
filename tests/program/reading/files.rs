//! People's own files going in, and nothing lost coming out.

use std::process::Stdio;

use crate::scratch::Scratch;

#[test]
fn a_league_saved_by_a_european_excel_gives_the_same_bytes() {
    let scratch = Scratch::as_stored();
    scratch.ok("season valley --rules valley/rules --seasons 3 --seed 1 --out clean");
    for folder in ["valley", "valley/rules"] {
        for name in scratch
            .files(folder)
            .into_keys()
            .filter(|name| name.ends_with(".csv"))
            .map(|name| format!("{folder}/{name}"))
        {
            let text = scratch.read(&name);
            let line = |line: &str| {
                format!(
                    "x; {} \r\n",
                    line.rsplit(',')
                        .map(|cell| cell.replace('.', ","))
                        .collect::<Vec<_>>()
                        .join(" ;")
                )
            };
            let mut lines = text.trim_start_matches('\u{feff}').lines().map(line);
            let header = lines.next().unwrap().to_uppercase();
            let saved = format!(
                "\u{feff}sep=;\r\nMy table\r\n\r\n{header};;\r\n{}",
                lines.rev().collect::<String>()
            );
            scratch
                .write(&name, saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        }
    }
    scratch.ok("season valley --rules valley/rules --seasons 3 --seed 1 --out saved");
    assert!(scratch.files("saved") == scratch.files("clean"));
}

#[test]
fn check_lists_every_fault_with_its_line() {
    let scratch = Scratch::as_stored();
    scratch.edit("valley/Otters.csv", ",R,R,", ",Q,R,");
    scratch.edit("valley/Rapids.csv", "C:", "Goalie:");
    scratch.edit("valley/league.toml", "innings = 7", "innings = 70");
    scratch.edit("valley/rules/second_roll_outs.csv", "5-3,5-3", "3-May,5-3");
    scratch.edit("valley/rules/first_roll.csv", "3-1-1,3-1-6", "3-1-1,3-1-5");
    scratch.edit("valley/rules/squeeze.csv", "1-1-1,2-6-6", "1-1-1,3-1-1");
    let parts = [
        "Otters.csv:",
        "column `bats`: expected one of L, R, S",
        "Goalie:",
        "`innings`: expected",
        "second_roll_outs.csv:30:",
        "turned into a date",
        "no row covers the roll 3-1-6",
        "already covers",
        "6 faults",
    ];
    scratch.fails("check valley", 1, &parts);
}

#[test]
fn an_edited_chart_is_the_one_that_is_played() {
    let scratch = Scratch::new();
    scratch.ok("init mine --league valley");
    let balks = |rules: &str| {
        scratch.ok(&format!("season mine --rules {rules} --seasons 20 --seed 1 --out out"));
        crate::scratch::total(&scratch.rows("out/pitching.csv"), "BK")
    };
    assert!(balks("mine") > 0.0 && balks("mine") == balks("tuned"));
    scratch.edit("mine/rules/first_roll.csv", "balk", "nothing");
    assert_eq!(balks("mine"), 0.0);
}

#[test]
fn an_edited_manager_is_the_one_who_manages_and_an_old_folder_gets_the_usual_one() {
    let scratch = Scratch::new();
    scratch.ok("init mine --league valley");
    let count = |rules: &str, file: &str, column: &str| {
        scratch.ok(&format!("season mine --rules {rules} --seasons 20 --seed 1 --out out"));
        crate::scratch::total(&scratch.rows(&format!("out/{file}.csv")), column)
    };
    let (steals, outings) = (count("tuned", "batting", "SB"), count("tuned", "pitching", "G"));
    assert_eq!(count("mine", "batting", "SB"), steals);
    scratch.edit("mine/rules/manager.toml", "1__ = [8.5, 9.3, 9.2]", "1__ = [0, 0, 0]");
    assert!(count("mine", "batting", "SB") < 0.5 * steals);
    scratch.write("mine/rules/manager.toml", "[hook]\nstrain_per_batter = 1");
    assert!(count("mine", "pitching", "G") > outings);
    std::fs::remove_file(scratch.path("mine/rules/manager.toml")).unwrap();
    assert_eq!(count("mine", "batting", "SB"), steals);
}

#[test]
fn awkward_names_stay_text_everywhere() {
    let scratch = Scratch::new();
    let rows = scratch.rows("valley/Otters.csv");
    for (row, name) in rows.iter().zip(["=1+1", "<b>", "\"O\"\"Neil, Jr.\""]) {
        scratch.edit("valley/Otters.csv", &row["name"], name);
    }
    scratch.ok("season valley --seed 1 --out out --html --xlsx --retrosheet");
    let names: Vec<_> =
        scratch.rows("out/batting.csv").into_iter().map(|row| row["name"].clone()).collect();
    assert!(
        ["'=1+1", "<b>", "O\"Neil, Jr."].iter().all(|name| names.contains(&(*name).to_owned()))
    );
    assert!(
        !scratch.read("out/report.html").contains("<b>")
            && scratch.read("out/report.html").contains("&#60;b&#62;")
    );
    let events = scratch.read("out/retrosheet/2025OTT.EVA");
    assert!(events.contains("ONeil Jr.") && events.contains("Simulated by boxscore"));
    assert!(
        events.lines().filter(|line| line.starts_with("start,")).all(|line| line
            .split(',')
            .count()
            == 6
            && line.matches('"').count() == 2)
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let scratch = Scratch::new();
    let mut child = scratch
        .command("season valley --seed 1")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_mistake_in_a_settings_file_is_never_played() {
    for (file, from, to, message) in [
        (
            "rules/manager.toml",
            "[8.5, 9.3, 9.2]",
            "[8,5, 9.3, 9.2]",
            "a list of 3 numbers, found 4",
        ),
        ("rules/additions.toml", "15, 30]", "15, 30, 60]", "a list of 6 numbers, found 7"),
        (
            "rules/house_rules.toml",
            "0.81, 0.83]",
            "0.81, 0.83, 0.9]",
            "a list of 3 numbers, found 4",
        ),
        ("league.toml", "errors = [", "errors = [0, ", "a list of 9 numbers, found 10"),
        ("rules/manager.toml", "often = 2.0", "often = 0.1", "more than `often` at 0.1"),
        ("rules/manager.toml", "max_lead = -7", "max_lead = -100", "more than `max_lead` at -100"),
        ("rules/manager.toml", "size = 6", "size = \"6\"", "expected a number"),
        ("rules/manager.toml", "1__ = [8.5", "1_ = [8.5", "1_ = [8.5"),
    ] {
        let scratch = Scratch::new();
        scratch.ok("init mine --league valley");
        scratch.edit(&format!("mine/{file}"), from, to);
        scratch.fails("check mine", 1, &[message]);
    }
    let scratch = Scratch::new();
    scratch.ok("init mine --league valley");
    std::fs::rename(
        scratch.path("mine/rules/manager.toml"),
        scratch.path("mine/rules/manager.toml.txt"),
    )
    .unwrap();
    scratch.warns("season mine --rules mine/rules", &["manager.toml.txt is not read"]);
}
