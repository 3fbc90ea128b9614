//! Who does what, and when, in seasons of the bundled years. The ranges are around the real figures of the event files.

use super::*;
use crate::baseball::{Ball, Base, Bases, Call, Play};
use crate::league::{ParkEvents, TeamIndex};
use crate::{Simulation, Standing};

fn each_of(league: &League, rules: &Rules, seasons: u64, mut check: impl FnMut(&GameRecord)) {
    let prepared = prepare(league, rules, &Conditions::default()).unwrap();
    (0..seasons).for_each(|seed| each_game(&prepared, seed, |_, record| check(record)));
}

/// Each with its batter's side of the plate, unless he has both.
fn plays(league: &League, rules: &Rules, seasons: u64) -> Vec<(Play, Bats)> {
    let (mut plays, mut batting) = (Vec::new(), Side::Away);
    each_of(league, rules, seasons, |record| {
        for note in &record.notes {
            match *note {
                Note::HalfInning { batting: side, .. } => batting = side,
                Note::Play { play, participants } => plays
                    .push((play, league.team(record.teams[batting]).player(participants[0]).bats)),
                _ => {}
            }
        }
    });
    plays
}

fn share(
    plays: &[(Play, Bats)],
    among: impl Fn(&Play) -> bool,
    is_one: impl Fn(&Play) -> bool,
) -> f64 {
    let all = || plays.iter().map(|play| &play.0).filter(|play| among(play));
    all().filter(|play| is_one(play)).count() as f64 / all().count() as f64
}

#[track_caller]
fn assert_within(value: f64, least: f64, most: f64) {
    assert!((least..=most).contains(&value), "{value} is not from {least} to {most}");
}

fn is_a_ground_out(play: &Play) -> bool {
    play.event == Event::Out && play.ball == Ball::Ground
}

fn changed(year: &str, change: impl Fn(&mut Player)) -> League {
    let mut league = League::open(year).unwrap();
    league.everyone_mut().for_each(change);
    league
}

#[test]
fn balls_go_to_the_real_fielders_and_walks_follow_the_open_base() {
    let league = League::open("2025").unwrap();
    let [tuned, printed] =
        [&*TUNED, &Rules::open("printed").unwrap()].map(|rules| plays(&league, rules, 1));
    let to_the_pitcher =
        |plays| share(plays, is_a_ground_out, |play| play.fielder == Some(Position::Pitcher));
    assert_within(to_the_pitcher(&tuned), 0.06, 0.1);
    assert_within(to_the_pitcher(&printed), 0.12, 0.2);
    let of_right_handers: Vec<_> =
        tuned.iter().copied().filter(|play| play.1 == Bats::Right).collect();
    let is_pulled =
        |play: &Play| matches!(play.fielder, Some(Position::ThirdBase | Position::Shortstop));
    assert_within(share(&of_right_handers, is_a_ground_out, is_pulled), 0.65, 0.75);

    let walks = |plays, bases| {
        let is_there = |play: &Play| {
            play.event.ends_plate_appearance()
                && play.before.bases() == Bases::parse(bases).unwrap()
        };
        share(plays, is_there, |play| play.event == Event::Walk)
    };
    assert_within(walks(&tuned, "_2_") / walks(&tuned, "1__"), 1.3, 1.7);
    assert_within(walks(&printed, "_2_") / walks(&printed, "1__"), 0.85, 1.15);
}

#[test]
fn the_rarest_plays_come_about_as_often_as_they_do() {
    let league = League::open("2025").unwrap();
    let count = |rules, seasons: u64| {
        let plays = plays(&league, rules, seasons);
        let steals_home = |play: &Play| {
            play.event == Event::Steal && play.stealing.has(Base::Third) && play.runs > 0
        };
        let kinds: [&dyn Fn(&Play) -> bool; 3] =
            [&|play| play.outs == 3, &steals_home, &|play| play.event == Event::Indifference];
        kinds.map(|is_one| {
            plays.iter().filter(|play| is_one(&play.0)).count() as f64 / seasons as f64
        })
    };
    let [triple_plays, steals_of_home, indifference] = count(&TUNED, 10);
    assert_within(triple_plays, 1.5, 6.0);
    assert_within(steals_of_home, 8.0, 30.0);
    assert_within(indifference, 180.0, 380.0);
    assert_eq!(count(&Rules::open("printed").unwrap(), 1)[1..], [0.0; 2]);
}

#[test]
fn ground_ball_pitchers_get_more_ground_outs_and_double_plays() {
    let [low, high] = [0.34, 0.52]
        .map(|share| plays(&changed("2025", |man| man[Rating::GroundBalls] = share), &TUNED, 1));
    let on_the_ground = |plays| share(plays, |play| play.event == Event::Out, is_a_ground_out);
    let double_plays = |plays| {
        let is_a_chance = |play: &Play| {
            play.event.ends_plate_appearance()
                && play.before.outs() < 2
                && play.before.bases().has(Base::First)
        };
        share(plays, is_a_chance, |play| play.outs == 2 && play.ball == Ball::Ground)
    };
    assert_within(on_the_ground(&high) / on_the_ground(&low), 1.35, 1.65);
    assert_within(double_plays(&high) / double_plays(&low), 1.35, 1.75);
}

/// In 150 games, on the same dice.
fn runs_saved(year: &str, change: impl Fn(&mut Player, bool)) -> f64 {
    let [before, after] = [false, true].map(|is_after| {
        let seasons = Simulation::new(&changed(year, |man| change(man, is_after)), &TUNED)
            .play(20, 1)
            .unwrap();
        let total =
            |figure: fn(&Standing) -> f64| seasons.standings().iter().map(figure).sum::<f64>();
        150.0 * total(|team| team.runs_allowed) / total(|team| team.wins + team.losses)
    });
    before - after
}

#[test]
fn a_fielder_saves_the_runs_that_he_is_rated_for() {
    let rate = |man: &mut Player, at: Position, runs| {
        man.defence = Defence::Average;
        man.set_fielding_runs(FieldingRuns(ByPosition::new(|other| {
            Some(if other == at { runs } else { 0.0 })
        })));
    };
    for at in [Position::Shortstop, Position::CenterField] {
        let saved = runs_saved("2025", |man, is_good| rate(man, at, 15.0 * f64::from(is_good)));
        assert_within(saved, 12.0, 18.0);
    }
    let by_grade = runs_saved("2025", |man, is_good| {
        let is_a_shortstop = man.main_role() == Position::Shortstop.into();
        man.fielding_runs = FieldingRuns::default();
        man.defence = if is_good && is_a_shortstop { Defence::Superior } else { Defence::Average };
    });
    assert_within(by_grade, 8.0, 16.0);
}

#[test]
fn a_park_moves_each_event_by_its_own_factor() {
    let [neutral, park] = [[100.0; 6], [100.0, 100.0, 100.0, 130.0, 100.0, 90.0]].map(|factors| {
        let mut league = League::open("2025").unwrap();
        league.teams.iter_mut().for_each(|team| team.park_events = ParkEvents(factors.map(Some)));
        plays(&league, &TUNED, 1)
    });
    let ratio = |event| {
        let rate = |plays| {
            share(plays, |play| play.event.ends_plate_appearance(), |play| play.event == event)
        };
        rate(&park) / rate(&neutral)
    };
    assert_within(ratio(Event::HomeRun), 1.24, 1.36);
    assert_within(ratio(Event::Strikeout), 0.88, 0.92);
    assert_within(ratio(Event::Single), 0.97, 1.03);
}

/// Each side's starter, with his line.
fn starts(year: &str, seasons: u64) -> Vec<PlayerStats> {
    let mut starts = Vec::new();
    each_of(&League::open(year).unwrap(), &TUNED, seasons, |record| {
        let Note::Lineups(lineups) = record.notes[0] else { panic!("no lineups") };
        starts
            .extend(Side::BOTH.map(|side| {
                record.books[side].player_stats[lineups[side].pitcher().get()].clone()
            }));
    });
    starts
}

#[test]
fn starters_last_as_their_eras_did() {
    let share = |year, outs: std::ops::Range<u64>| {
        let starts = starts(year, 1);
        starts.iter().filter(|line| outs.contains(&line[Pitching::Outs])).count() as f64
            / starts.len() as f64
    };
    assert_within(share("2025", 21..99), 0.09, 0.14);
    assert_within(share("1975", 0..9), 0.065, 0.105);
}

#[test]
fn a_starter_of_old_is_left_to_finish_his_no_hitter() {
    let is_hitless = |line: &PlayerStats| {
        line[Pitching::Outs] >= 18 && line.hits_allowed() + line[Pitching::Runs] == 0
    };
    let outs: Vec<_> =
        starts("1975", 6).into_iter().filter(is_hitless).map(|line| line[Pitching::Outs]).collect();
    assert!(outs.len() >= 6 && outs.iter().filter(|&&outs| outs < 24).count() <= 1, "{outs:?}");
}

#[test]
fn the_leaders_get_their_saves() {
    // Each year's five leaders had these in all.
    for (year, names, real) in [
        ("1975", ["Gossage", "Fingers", "Eastwick", "Hrabosky", "Giusti"], 111.0),
        (
            "2025",
            ["Carlos Est", "Robert Suarez", "Andres Munoz", "Jeff Hoffman", "Aroldis Chapman"],
            185.0,
        ),
    ] {
        let (league, mut saves) = (League::open(year).unwrap(), 0);
        let is_a_leader = |team: TeamIndex, place: usize| {
            let man = &league.team(team).players[place];
            man.role == Some(Role::Closer) && names.iter().any(|name| man.name.contains(name))
        };
        each_of(&league, &TUNED, 5, |record| {
            for side in Side::BOTH {
                let lines = record.books[side].player_stats.iter().enumerate();
                saves += lines
                    .filter(|line| {
                        line.1[Pitching::Saves] > 0 && is_a_leader(record.teams[side], line.0)
                    })
                    .count();
            }
        });
        assert_within(saves as f64 / 5.0 / real, 0.8, 1.15);
    }
}

#[test]
fn behind_in_the_ninth_hardly_a_pitcher_bats_and_two_down_hardly_anyone_bunts() {
    let (league, mut turns, mut by_pitchers, mut bunts) = (League::open("1975").unwrap(), 0, 0, 0);
    each_of(&league, &TUNED, 3, |record| {
        let (mut runs, mut batting, mut is_the_ninth) = (BySide([0; 2]), Side::Away, false);
        for note in &record.notes {
            let behind = i32::from(is_the_ninth) * (runs[batting.other()] - runs[batting]);
            match *note {
                Note::HalfInning { inning, batting: side } => {
                    (batting, is_the_ninth) = (side, inning == 9)
                }
                Note::Play { play, participants } => {
                    let batter = league.team(record.teams[batting]).player(participants[0]);
                    turns += usize::from(behind > 0);
                    by_pitchers += usize::from(behind > 0 && batter.is_a_pitcher());
                    runs[batting] += i32::from(play.runs);
                }
                Note::Call(Call::Bunt) => bunts += usize::from(behind > 1),
                _ => {}
            }
        }
    });
    // That year really had 3 such turns by pitchers, and 27 such bunts. Here a bench is sometimes used up.
    assert!(
        turns > 15_000 && by_pitchers < 3 * 25 && bunts < 3 * 35,
        "{by_pitchers} and {bunts} in {turns}"
    );
}

#[test]
fn with_no_designated_hitter_the_best_of_them_take_the_field() {
    let mut league = League::open("2025").unwrap();
    league.settings.rules.designated_hitter.clear();
    let team = league.find_team("LAN").unwrap();
    let (men, mut turns) =
        (["Ohtani", "Freeman"].map(|name| league.team(team).find_player(name).unwrap()), [0; 2]);
    each_of(&league, &TUNED, 1, |record| {
        for side in Side::BOTH.into_iter().filter(|&side| record.teams[side] == team) {
            (0..2).for_each(|man| {
                turns[man] += record.books[side].player_stats[men[man].get()].plate_appearances()
            });
        }
    });
    assert!(turns.iter().all(|&turns| turns > 520), "{turns:?}");
}
