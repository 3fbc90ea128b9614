//! The requests that no example makes.

use boxscore::{
    Destination, EditableCopy, Game, League, Merged, Report, Series, Side, Simulation, merge,
};

use crate::valley;

#[test]
fn a_copy_of_a_league_is_checked_and_lists_its_rosters() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("mine");
    EditableCopy::of("1927").unwrap().write(&copy, false).unwrap();
    let league = League::check(&copy).unwrap().league.unwrap();
    assert!(
        league
            .roster("Yankees")
            .unwrap()
            .iter()
            .any(|man| (&*man.name, man.bats) == ("Babe Ruth", "L"))
    );

    std::fs::write(copy.join("NYA.csv"), "player_id,name\n").unwrap();
    let checked = League::check(&copy).unwrap();
    assert!(checked.league.is_none() && checked.faults.to_string().contains("NYA.csv"));
}

#[test]
fn shards_merge_to_the_whole_run_with_its_players_odds() {
    let ((league, rules), folder) = (valley(), tempfile::tempdir().unwrap());
    let simulation = Simulation::new(&league, &rules).player_odds(true).chance("Otters W>=10");
    for part in ["1/2", "2/2"] {
        let shard = simulation.clone().shard(part).unwrap().play(9, 1).unwrap();
        shard.write_to(&Destination::new(&folder)).unwrap();
    }
    let Ok(Merged::Seasons(merged)) = merge(&[folder.path().to_owned()], None) else {
        panic!("they are seasons")
    };
    let whole = simulation.play(9, 1).unwrap();
    assert_eq!(serde_json::to_value(&merged).unwrap(), whole.json());
    assert!(
        whole.tables().iter().any(|table| table.name == "leaders") && merged.chances().len() == 1
    );
}

#[test]
fn a_named_starter_starts_and_a_series_goes_on_from_its_score() {
    let (league, rules) = valley();
    let teams = [(&league, "Millers"), (&league, "Otters")];
    let game = Game::new(teams[0], teams[1], &rules).unwrap().starter(Side::Away, "Vic Quill");
    let odds = game.odds(10, 1).unwrap().json();
    assert!(
        odds["away_starters"].as_array().unwrap().len() == 1
            && game.play(1).unwrap().box_score().contains("Vic Quill")
    );

    let series = Series::new(teams[0], teams[1], &rules).unwrap();
    let [ahead, behind] = [(3, 0), (0, 3)]
        .map(|(won, lost)| series.clone().score(won, lost).odds(200, 1).unwrap().higher.p_win);
    assert!(ahead > 0.7 && behind < 0.3, "{ahead} {behind}");
}

/// So that a request can be kept, and played on another thread.
#[test]
fn a_request_owns_its_inputs() {
    let simulation = {
        let (league, rules) = valley();
        Simulation::new(&league, &rules)
    };
    assert_eq!(
        std::thread::spawn(move || simulation.play(2, 1)).join().unwrap().unwrap().count(),
        2
    );
}
