//! Statistics that could be misread in silence, through `import`.

use crate::reading::imports::old_lahman;
use crate::scratch::Scratch;

const BATTING: &str = "examples/valley/batting.csv";
const PITCHING: &str = "examples/valley/pitching.csv";
const LARCH: &str = "Dov Larch,Millers,C,24,68,16,1,0,0,8,0,14,1,0,0,1";
const HERON: &str = "Ivo Heron,Millers,13,13,5,0,75.1,70,4,35,4,72";

fn import(batting: &str, pitching: &str) -> String {
    format!("import stats --batting {batting} --pitching {pitching} --innings 7 --out mine --force")
}

/// A scratch folder whose example tables have had every `from` replaced.
fn edited(from: &str, to: &str) -> Scratch {
    let scratch = Scratch::new();
    assert!([BATTING, PITCHING].iter().any(|file| scratch.read(file).contains(from)), "{from}");
    [BATTING, PITCHING]
        .iter()
        .for_each(|file| scratch.write(file, scratch.read(file).replace(from, to)));
    scratch
}

fn real(scratch: &Scratch, player: &str, column: &str) -> String {
    let rows = scratch.rows("mine/real_totals.csv");
    rows.iter().find(|row| row["player_id"] == player).unwrap()[column].clone()
}

#[test]
fn long_team_names_stay_apart() {
    let scratch = Scratch::new();
    scratch.warns(
        &import("damaged/long-teams-batting.csv", "damaged/long-teams-pitching.csv"),
        &["assumed 30 games"],
    );
    let ids: Vec<_> =
        scratch.rows("mine/teams.csv").into_iter().map(|team| team["id"].clone()).collect();
    assert_eq!(ids, ["Quarrymen", "Rapids", "Recreation-League-Blues", "Recreation-League-Reds"]);
}

#[test]
fn other_things_that_are_alike_stay_apart() {
    let scratch = edited("Millers", "Otters+");
    let long = "Maximiliano de la Santa Cruz";
    scratch.edit(BATTING, "Dov Larch", &format!("{long} Sr"));
    scratch.edit(BATTING, "Bram Vetch", &format!("{long} Jr"));
    scratch.ok(&import(BATTING, PITCHING));
    assert!(scratch.ok("check mine").contains("4 teams, 64 roster places"));

    let with_column = |name: &str, value: &dyn Fn(usize, &str) -> String| {
        let scratch = Scratch::new();
        for file in [BATTING, PITCHING] {
            let text = scratch.read(file);
            let rows = text.lines().enumerate().map(|(row, line)| {
                format!("{line},{}\n", if row == 0 { name.to_owned() } else { value(row, line) })
            });
            scratch.write(file, rows.collect::<String>());
        }
        scratch
    };
    with_column("id", &|row, _| row.to_string()).fails(
        &import(BATTING, PITCHING),
        1,
        &["pitching.csv:2", "Dov Larch has this id too"],
    );
    with_column("Lg", &|row, _| ["A", "B"][usize::from(row == 3)].to_owned()).fails(
        &import(BATTING, PITCHING),
        1,
        &["batting.csv:4", "Millers in `A`"],
    );
    let scratch =
        with_column("Lg", &|_, line| if line.contains("Otters") { "vl" } else { "VL" }.to_owned());
    scratch.ok(&import(BATTING, PITCHING));
    assert!(scratch.rows("mine/teams.csv").iter().all(|team| team["league"] == "VL"));
}

#[test]
fn a_slip_in_a_teams_name_is_a_fault() {
    let scratch = Scratch::new();
    scratch.fails(
        &import("damaged/typo-team-batting.csv", PITCHING),
        1,
        &["typo-team-batting.csv:2", "did you mean `Millers`"],
    );
    scratch.edit(BATTING, "Dov Larch,Millers", "Dov Larch,Free agent");
    scratch.warns(
        &import(BATTING, PITCHING),
        &["Free agent is left out, with Dov Larch", "assumed 30 games"],
    );
}

#[test]
fn positions_in_words_are_read_and_anything_else_is_a_fault() {
    let scratch = Scratch::new();
    scratch.ok(&import("damaged/positions-batting.csv", PITCHING));
    let roster = scratch.rows("mine/Millers.csv");
    let positions =
        |id: &str| roster.iter().find(|row| row["player_id"] == id).unwrap()["positions"].clone();
    assert_eq!(
        ["lena_birch", "noor_alder", "gus_wagtail"].map(positions),
        ["2B:25", "3B:28", "LF:27"]
    );
    edited("Larch,Millers,C,", "Larch,Millers,Goalie,").fails(
        &import(BATTING, PITCHING),
        1,
        &["batting.csv:2", "`Goalie`"],
    );
}

#[test]
fn a_blank_that_matters_is_a_fault() {
    let scratch = Scratch::new();
    scratch.fails(
        &import("damaged/blank-h-batting.csv", PITCHING),
        1,
        &["blank-h-batting.csv:2:27", "column `H`", "blank"],
    );
    scratch.fails(
        &import("damaged/blank-name-batting.csv", PITCHING),
        1,
        &["blank-name-batting.csv:2", "no name"],
    );
    edited(HERON, "Ivo Heron,Millers,13,13,5,0,75.1,70,4,,4,72").fails(
        &import(BATTING, PITCHING),
        1,
        &["pitching.csv:2", "column `BB`"],
    );
}

#[test]
fn a_short_row_gets_a_warning() {
    Scratch::new().warns(
        &import("damaged/short-row-batting.csv", PITCHING),
        &["short-row-batting.csv:2: this row has fewer cells"],
    );
}

#[test]
fn an_impossible_row_is_a_fault() {
    Scratch::new().fails(
        &import("damaged/so-batting.csv", PITCHING),
        1,
        &["so-batting.csv:2", "column `SO`"],
    );
    let cases = [
        (LARCH, "Dov Larch,Millers,C,2,68,16,1,0,0,8,0,14,1,0,0,1", "column `G`"),
        (LARCH, "Dov Larch,Millers,C,24,68,16,1,0,0,8%,0,14,1,0,0,1", "not a percentage"),
        (LARCH, "Dov Larch,Millers,C,24,68,16,1,0,0,8,0,14,100,0,0,1", "column `SB`"),
        (HERON, "Ivo Heron,Millers,13,13,13,0,15.1,70,4,35,4,7", "column `CG`"),
        (HERON, "Ivo Heron,Millers,13,13,5,0,75.1,700,4,35,4,72", "column `H`"),
        (HERON, "Ivo Heron,Millers,13,31,5,0,75.1,70,4,35,4,72", "column `GS`"),
        (HERON, "Ivo Heron,Millers,13,13,15,0,75.1,70,4,35,4,72", "column `CG`"),
        (HERON, "Ivo Heron,Millers,13,13,5,9,75.1,70,4,35,4,72", "column `SV`"),
        (HERON, "Ivo Heron,Millers,13,13,5,0,75.1,7,40,35,4,72", "column `HR`"),
        (HERON, "Ivo Heron,Millers,13,13,5,0,75.1,70,4,35,4,720", "column `SO`"),
    ];
    for (from, to, cause) in cases {
        edited(from, to).fails(&import(BATTING, PITCHING), 1, &["ing.csv:2", cause]);
    }
}

#[test]
fn nobody_plays_far_more_games_than_his_team() {
    edited("Larch,Millers,C,24,", "Larch,Millers,C,240,").fails(
        &import(BATTING, PITCHING),
        1,
        &["Dov Larch of Millers has 240 games"],
    );
}

#[test]
fn one_man_is_not_split_by_the_way_his_name_is_written() {
    let with_batter = |name: &str| {
        edited(LARCH, &format!("{LARCH}\n{name},Millers,P,13,20,3,0,0,0,1,0,8,0,0,0,0"))
    };
    assert_eq!(with_batter("\"HERON, Ivo\"").json(&import(BATTING, PITCHING))["players"], 64);
    with_batter("Ivo Heron Jr.").warns(
        &import(BATTING, PITCHING),
        &["Ivo Heron Jr. and the pitcher Ivo Heron are taken as two men"],
    );
}

#[test]
fn dashes_blank_zeros_and_thirds_read_as_the_clean_file() {
    let scratch = Scratch::new();
    scratch.ok(&import(BATTING, PITCHING));
    let clean = scratch.files("mine");
    scratch.write(
        "blanks.csv",
        scratch.read(BATTING).replace(",0,", ",,").replace(",0,", ",,").replace(",0\n", ",\n"),
    );
    scratch.edit("blanks.csv", "Dov Larch,Millers", "Dov Larch,MILLERS");
    scratch.write("signs.csv", scratch.read(PITCHING).replace("75.1", "75⅓"));
    for (batting, pitching) in
        [("damaged/dash-batting.csv", "damaged/thirds-pitching.csv"), ("blanks.csv", "signs.csv")]
    {
        scratch.ok(&import(batting, pitching));
        assert_eq!(real(&scratch, "ivo_heron", "p_IPouts"), "226");
        assert!(scratch.files("mine") == clean, "{batting}");
    }
}

#[test]
fn a_near_miss_for_a_column_gets_a_warning() {
    edited(",SB,", ",SBs,")
        .warns(&import(BATTING, PITCHING), &["the column `SBs` is not read; did you mean `SB`?"]);
    edited(",AB,H,", ",AB,Hs,").fails(
        &import(BATTING, PITCHING),
        1,
        &["if `Hs` is meant, rename it `H`"],
    );
}

#[test]
fn a_total_under_any_name_is_no_player() {
    let scratch =
        edited(LARCH, &format!("{LARCH}\nMillers Totals,Millers,,30,680,160,1,0,0,8,0,14,1,0,0,1"));
    assert_eq!(scratch.json(&import(BATTING, PITCHING))["players"], 64);
}

#[test]
fn a_large_number_is_not_blamed_on_a_date() {
    let output =
        edited("Larch,Millers,C,24,", "Larch,Millers,C,20000,").run(&import(BATTING, PITCHING));
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        message.contains("from 0 to 400, found `20000`") && !message.contains("date"),
        "{message}"
    );
}

#[test]
fn a_huge_table_is_refused_at_its_first_row_too_many() {
    let scratch = Scratch::new();
    let rows = (0..100_000).map(|row| format!("Man {row},Millers,10,3\n"));
    scratch.write("long.csv", format!("Name,Team,AB,H\n{}", rows.collect::<String>()));
    scratch.fails(&import("long.csv", PITCHING), 1, &["long.csv:123", "limit of 120 players"]);
    for text in [
        ",".repeat(1 << 20),
        format!("Name,Team,AB,H{}\n", ",".repeat(1 << 20)),
        format!("Name,Team,AB,H\nA{}", ",\"\n\"".repeat(20_000)),
    ] {
        scratch.write("wide.csv", text);
        scratch.fails(&import("wide.csv", PITCHING), 1, &["wide.csv:", "limit of 16384 columns"]);
    }
}

#[test]
fn the_lahman_reader_has_none_of_these_faults_either() {
    let (scratch, words) = (Scratch::new(), "import lahman lahman --year 1905 --out mine --force");
    old_lahman(&scratch, 10);
    scratch.ok(words);
    let clean = scratch.files("mine");
    scratch.edit("lahman/Batting.csv", "AAA1,1905,,AAA,", "aaa1,1905.0,,aaa,");
    scratch.ok(words);
    assert!(scratch.files("mine") == clean);

    scratch.edit("lahman/Batting.csv", "AAA2,1905,,AAA,", "AAA2,1905,,AAB,");
    scratch.edit("lahman/Batting.csv", "AAA3,1905,,AAA,20,,80,20", "AAA4,1905,,AAA,20,,8,20");
    scratch.warns(
        words,
        &["Teams.csv has no `AAB`", "the same stint of AAA4", "no more hits than at-bats"],
    );
}
