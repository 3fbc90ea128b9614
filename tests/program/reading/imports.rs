//! `import stats`, `import lahman` and `accuracy`, on small made-up leagues.

use crate::scratch::{Scratch, total};

pub const STATS: &str = "import stats --batting examples/valley/batting.csv --pitching examples/valley/pitching.csv --innings 7";

#[test]
fn an_imported_league_plays_like_its_statistics() {
    let scratch = Scratch::new();
    scratch.fails(&format!("{STATS} --out mine"), 0, &["not given", " GIDP,", "assumed 30 games"]);
    scratch.ok("season mine --seasons 1000 --seed 1 --out long");
    let tables = ["examples/valley/batting.csv", "long/batting.csv"].map(|file| scratch.rows(file));
    // For each at-bat, since the example's batters have 5% too few outs for its pitchers' innings.
    for figure in ["H", "2B", "BB", "SO", "SB"] {
        let [real, played] = tables.each_ref().map(|rows| total(rows, figure) / total(rows, "AB"));
        assert!((played / real - 1.0).abs() < 0.025, "{figure}: {played} for {real}");
    }
    scratch.ok("season mine --seed 1 --games --out out");
    assert_eq!(
        scratch
            .rows("out/games.csv")
            .iter()
            .map(|game| game["innings"].parse::<u8>().unwrap())
            .min(),
        Some(7)
    );
}

#[test]
fn the_habits_of_web_exports_are_understood() {
    let scratch = Scratch::new();
    let two_teams = |file: &str| {
        scratch
            .read(file)
            .lines()
            .skip(1)
            .filter(|line| line.contains("Otters") || line.contains("Rapids"))
            .map(|line| format!("{line}\n"))
            .collect::<String>()
    };
    let header = "Player,Tm,Pos,G,AB,H,2B,3B,HR,BB,HBP,K,SB,CS,SH,GDP\n";
    let more = "Sam Trade#,2TM,*6/4,9,30,9,1,0,0,2,0,5,0,0,0,0\nSam Trade#,Rapids,*6/4,4,12.5,4.25,1,0,0,1,0,2,0,0,0,0\nSam Trade#,Otters,6,5,17.5,4.75,0,0,0,1,0,3,0,0,0,0\n\
        Lee Left*,Otters,OF,1,3,1,0,0,0,0,0,0,0,0,0,0\nLee Left*,TOT,OF,1,3,1,0,0,0,0,0,0,0,0,0,0\nNo Club,- - -,,1,3,1,0,0,0,0,0,0,0,0,0,0\n\
        League Average,,,1,600,150,1,1,1,1,1,1,1,1,1,1\nTeam Totals,Otters,,1,600,150,1,1,1,1,1,1,1,1,1,1\n";
    scratch.write(
        "batting.csv",
        format!("{header}{}{header}{more}", two_teams("examples/valley/batting.csv")),
    );
    scratch.write("pitching.csv", format!("Name,Team,G,GS,CG,SV,IP,H,HR,BB,HBP,K,TBF\n{}Lee Left*,Otters,2,0,0,0,6.1,5,0,1,0,4,26\nLeague Average,,2,0,0,0,57.7,5,0,1,0,4,26\n", two_teams("examples/valley/pitching.csv")));
    scratch.fails(
        "import stats --batting batting.csv --pitching pitching.csv --out mine",
        0,
        &["left out", "No Club"],
    );
    let (otters, real) = (scratch.rows("mine/Otters.csv"), scratch.rows("mine/real_totals.csv"));
    let player = |name: &str| otters.iter().find(|row| row["name"] == name).unwrap();
    assert_eq!((otters.len(), scratch.rows("mine/teams.csv").len()), (18, 2));
    assert_eq!(
        [
            &player("Sam Trade")["bats"],
            &player("Sam Trade")["stint"],
            &player("Lee Left")["bats"],
            &player("Lee Left")["throws"]
        ],
        ["S", "2", "L", "L"]
    );
    assert!(player("Sam Trade")["positions"].starts_with("SS:"));
    let lee = real.iter().find(|row| row["player_id"] == "lee_left").unwrap();
    assert_eq!([&lee["p_IPouts"], &lee["p_BFP"], &lee["AB"]], ["19", "26", "3"]);
}

/// Two clubs in the layout of an old release: `Master.csv` in Latin-1, blank stints, `inf`, and no Appearances.
pub fn old_lahman(scratch: &Scratch, wins: u8) {
    let mut files = [
        ("Teams", format!("yearID,lgID,teamID,G,W,L,R,RA,name\n1905,AL,AAA,20,{wins},{0},{wins}0,90,Ants\n1905,AL,BBB,20,{0},{wins},90,{wins}0,Bees\n1905,NA,CCC,1,1,0,9,0,Cats\n", 20 - wins)),
        ("Master", "lahmanID,playerID,nameFirst,nameLast,bats,throws\n".to_owned()),
        ("Batting", "playerID,yearID,stint,teamID,G,G_batting,AB,H,2B,3B,HR,SB,CS,BB,SO,IBB,HBP,SH,SF,GIDP,G_old\n".to_owned()),
        ("Pitching", "teamID,playerID,yearID,stint,G,GS,CG,IPouts,H,HR,BB,SO,ERA,BFP\n".to_owned()),
        ("Fielding", "playerID,yearID,stint,teamID,POS,G,InnOuts,PO,A,E\n".to_owned()),
    ];
    for team in ["AAA", "BBB"] {
        for (row, at) in
            ["C", "1B", "2B", "3B", "SS", "OF", "OF", "OF", "P", "P", "P"].into_iter().enumerate()
        {
            let (id, games) = (format!("{team}{row}"), if at == "P" { 7 } else { 20 });
            files[1].1 += &format!("{row},{id},José,{id},,\n");
            files[2].1 += &format!(
                "{id},1905,,{team},{games},,{},{},3,1,0,2,,4,,,1,1,,,\n",
                4 * games,
                games + row % 3
            );
            files[4].1 += &format!("{id},1905,,{team},{at},{games},,30,{},3\n", 5 + row);
            if at == "P" {
                files[3].1 += &format!("{team},{id},1905,,7,7,6,180,62,0,15,25,inf,\n");
            }
        }
    }
    for (name, text) in files {
        scratch.write(
            &format!("lahman/{name}.csv"),
            text.replace('\n', "\r\n").chars().map(|c| c as u8).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn an_old_lahman_release_imports_and_wins_and_runs_move_no_rating() {
    let scratch = Scratch::new();
    for wins in [5, 15] {
        old_lahman(&scratch, wins);
        scratch.fails(
            &format!("import lahman lahman --year 1905 --out won{wins}"),
            0,
            &["not given", " CS,"],
        );
    }
    let (losers, winners) = (scratch.files("won5"), scratch.files("won15"));
    assert_eq!(
        losers.keys().filter(|name| losers[*name] != winners[*name]).collect::<Vec<_>>(),
        ["real_totals.csv"]
    );
    assert_eq!(
        (
            scratch.rows("won5/AAA.csv")[0]["name"].as_str(),
            scratch.rows("won5/real_totals.csv")[1]["CS"].as_str()
        ),
        ("José AAA0", "")
    );
    assert!(scratch.read("won5/league.toml").contains("designated_hitter = []"));
    scratch.fails("import lahman lahman --year 1905 --leagues FL --out none", 1, &["AL,NA"]);
}
