//! Whole games with random rosters, audited from their play-by-play.

mod luck;
mod managers;
mod plays;
mod two_paths;

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::baseball::ByPosition;
use crate::baseball::{
    Bats, ByRole, ByWork, Component, Defence, Event, Hand, Keyword, LineupRole, ORDER_LENGTH,
    PlayerIndex, PlayerSet, Position, Rates, Speed, Stream, StreamKey,
};
use crate::input::{Between, Source};
use crate::league::{FieldingRuns, League, Player, Rating, Role, Settings, Team};
use crate::rules::Rules;
use crate::scoring::{Allowed, Batting, Fielding, Pitching, PlayerStats};
use crate::season::{Conditions, GameRecord, PlayMode, PreparedLeague, SeasonKey, prepare};
use crate::strategy::Strategy;

static TUNED: LazyLock<Rules> = LazyLock::new(|| Rules::open("tuned").unwrap());

fn pick<T: Keyword>(stream: &mut Stream) -> T {
    T::values().nth(stream.below(T::values().count())).unwrap()
}

/// A legal player. An extreme one has every number at one end of its range.
fn random_player(id: String, settings: &Settings, extreme: bool, stream: &mut Stream) -> Player {
    let mut player = Player::average(&id, &id, &settings.averages);
    (player.bats, player.throws) = (pick::<Bats>(stream), pick::<Hand>(stream));
    (player.defence, player.speed) = (pick::<Defence>(stream), pick::<Speed>(stream));
    player.role = (stream.below(3) == 0).then(|| pick::<Role>(stream));
    player.positions = ByRole::new(|_| f64::from(u8::from(stream.below(5) == 0)));
    let runs = |_| {
        (stream.below(2) == 0).then(|| FieldingRuns::MOST * f64::from(2.0 * stream.unit() - 1.0))
    };
    player.set_fielding_runs(FieldingRuns(ByPosition::new(runs)));
    for rating in Rating::values() {
        let (low, high) = rating.range().into_inner();
        let typical = (player[rating].max(1.0) * 2.0 * f64::from(stream.unit())).clamp(low, high);
        player[rating] = if extreme { [low, high][stream.below(2)] } else { typical };
    }
    if extreme {
        let only = [(); 2].map(|()| pick::<Component>(stream));
        [player.batting, player.pitching] =
            only.map(|only| Rates::new(|component| f64::from(u8::from(component == only))));
    }
    player
}

pub fn random_league(teams: usize, games: u16, stream: &mut Stream) -> League {
    let mut settings = Settings::default();
    (settings.schedule.games, settings.rules.innings) = (games, [3, 7, 9][stream.below(3)]);
    settings.rules.extra_inning_runner = stream.below(2) == 0;
    settings.rules.designated_hitter.truncate(stream.below(2));
    let extremes = [0, 3, 10][stream.below(3)];
    let team = |number: usize| {
        let size = [10, 11, 14, 30][stream.below(4)];
        let mut players: Vec<_> = (0..size)
            .map(|row| {
                random_player(
                    format!("p{number}_{row:02}"),
                    &settings,
                    stream.below(10) < extremes,
                    stream,
                )
            })
            .collect();
        players[0].role = Some(Role::Long);
        let (id, none) = (format!("T{number:03}"), String::new);
        Team {
            park_events: Default::default(),
            abbreviation: String::new(),
            name: id.clone(),
            id,
            retro_id: none(),
            league: none(),
            division: none(),
            park: none(),
            park_factor: 100.0,
            habits: [3.0; 4],
            relief_games: None,
            runs_factors: ByWork([1.0; 2]),
            players,
        }
    };
    let teams = (0..teams).map(team).collect();
    League::new(settings, teams)
}

pub fn each_game(prepared: &PreparedLeague, seed: u64, mut check: impl FnMut(u16, &GameRecord)) {
    let mut reporter = |calendar: &crate::league::Calendar, occasion, record: GameRecord| {
        if let crate::season::Occasion::Regular(place) = occasion {
            check(calendar.fixtures[place].day, &record)
        }
    };
    prepared.play_season(
        SeasonKey::new(seed, 0),
        &mut prepared.books(),
        &mut prepared.books(),
        PlayMode::Recorded(&mut reporter),
    );
}

/// Follows the lineups through the notes: nobody re-enters, everyone bats in turn, and nine men field.
fn assert_legal(record: &GameRecord) {
    let Note::Lineups(mut lineups) = record.notes[0] else { panic!("no lineups") };
    let (mut used, mut up, mut batting) =
        (BySide::new(|side| lineups[side].players()), BySide([0; 2]), Side::Away);
    for note in &record.notes {
        match *note {
            Note::HalfInning { batting: side, .. } => batting = side,
            Note::Substitution { side, player, slot, role, .. } => {
                assert!(
                    !used[side].has(player) || lineups[side].players().has(player),
                    "re-entry: {note:?}"
                );
                used[side].add(player);
                match slot {
                    Some(slot) => lineups[side].put(slot, player, role),
                    None => lineups[side].field[Position::Pitcher] = player,
                }
            }
            Note::Play { play, participants } => {
                let (offence, defence) = (lineups[batting], lineups[batting.other()]);
                assert_eq!(participants[0], offence.order[up[batting] % ORDER_LENGTH]);
                up[batting] += usize::from(play.event.ends_plate_appearance());
                let distinct = |players: &[PlayerIndex]| {
                    players.iter().copied().collect::<PlayerSet>().players().count()
                };
                assert_eq!((distinct(&offence.order), distinct(&defence.field.0)), (9, 9));
                assert!(
                    play.before
                        .bases()
                        .runners()
                        .all(|base| offence.slot_of(participants[base as usize]).is_some())
                );
                assert!(
                    Position::ALL[1..]
                        .iter()
                        .all(|&at| defence.slot_of(defence.fielder(at)).is_some())
                );
                assert!(
                    defence
                        .slot_at(LineupRole::PITCHER)
                        .is_none_or(|slot| defence.order[slot] == defence.pitcher())
                );
            }
            _ => {}
        }
    }
}

fn assert_balanced(record: &GameRecord) {
    for half in record.notes.split(|note| matches!(note, Note::HalfInning { .. })).skip(1) {
        let plays: Vec<_> = half
            .iter()
            .filter_map(|note| if let Note::Play { play, .. } = note { Some(play) } else { None })
            .collect();
        let men = plays.iter().filter(|play| play.event.ends_plate_appearance()).count()
            + half.iter().filter(|note| matches!(note, Note::PlacedRunner(_))).count();
        let accounted = plays.iter().map(|play| usize::from(play.runs + play.outs)).sum::<usize>()
            + usize::from(plays.last().unwrap().left_on_base);
        assert_eq!(men, accounted);
    }
    for side in Side::BOTH {
        let (book, other) = (&record.books[side], &record.books[side.other()]);
        let (own, theirs) =
            (PlayerStats::sum(&book.player_stats), PlayerStats::sum(&other.player_stats));
        let (runs, outs) = (u64::from(record.result.runs[side]), theirs[Pitching::Outs]);
        assert_eq!(
            [own[Batting::Runs], theirs[Pitching::Runs], theirs.fielding(Fielding::Putouts)],
            [runs, runs, outs]
        );
        assert_eq!(
            own.plate_appearances() + book[TeamCount::PlacedRunners],
            runs + outs + book[TeamCount::LeftOnBase]
        );
        assert_eq!(
            [own.plate_appearances(), own.hits(), own[Event::Strikeout]],
            [theirs.batters_faced(), theirs.hits_allowed(), theirs[Allowed(Event::Strikeout)]]
        );
        assert!(
            own[Batting::RunsBattedIn] <= runs
                && other[TeamCount::EarnedRuns] <= theirs[Pitching::EarnedRuns]
        );
        assert!(
            other
                .player_stats
                .iter()
                .all(|stats| stats[Pitching::EarnedRuns] <= stats[Pitching::Runs]
                    && stats[Batting::Games] <= 1)
        );
        assert_eq!(
            [own[Pitching::Wins], theirs[Pitching::Losses]],
            [u64::from(record.result.winner() == side); 2]
        );
    }
}

/// Injuries in nearly every game, so that teams run out of catchers and pitchers.
fn dangerous_rules() -> Rules {
    let mut rules = TUNED.clone();
    rules.model.injuries.chance = Between(1.0);
    rules
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn any_legal_rosters_give_legal_games_and_balanced_books(seed: u64, dangerous: bool) {
        let league = random_league(3, 12, &mut StreamKey::root(seed).stream());
        let prepared = prepare(&league, &if dangerous { dangerous_rules() } else { TUNED.clone() }, &Conditions::default()).unwrap();
        each_game(&prepared, seed, |_, record| {
            assert_legal(record);
            assert_balanced(record);
        });
    }
}

#[test]
fn real_seasons_are_legal_and_balanced_and_use_every_option() {
    for year in ["1975", "2025"] {
        let prepared =
            prepare(&League::open(year).unwrap(), &TUNED, &Conditions::default()).unwrap();
        let mut seen = std::collections::BTreeSet::new();
        each_game(&prepared, 1, |_, record| {
            assert_legal(record);
            assert_balanced(record);
            seen.extend(record.notes.iter().filter_map(|note| match note {
                Note::Call(call) => Some(call.word()),
                Note::Infield(infield) => Some(infield.word()),
                Note::Substitution { role, .. } => Some(role.abbreviation()),
                Note::Injury { .. } => Some("injury"),
                _ => None,
            }));
        });
        for option in [
            "bunt",
            "suicide_squeeze",
            "safety_squeeze",
            "steal",
            "hit_and_run",
            "in",
            "half_way",
            "PH",
            "PR",
            "SS",
            "injury",
        ] {
            assert!(seen.contains(option), "{year} never saw {option}");
        }
    }
}

#[test]
fn a_designated_hitter_who_must_catch_is_lost() {
    let mut league = random_league(2, 40, &mut StreamKey::root(3).stream());
    league.settings = Settings::default();
    for team in &mut league.teams {
        team.players = (0..12)
            .map(|row| {
                Player::average(&format!("{}{row:02}", team.id), "", &league.settings.averages)
            })
            .collect();
        for (row, player) in team.players.iter_mut().enumerate() {
            player.role = (row >= 9).then_some(Role::Middle);
            player[Rating::Starts] = 162.0;
            player.positions = ByRole(std::array::from_fn(|role| {
                f64::from(u8::from(role == row || (row, role) == (0, 1)))
            }));
        }
    }
    let mut lost = 0;
    each_game(
        &prepare(&league, &dangerous_rules(), &Conditions::default()).unwrap(),
        1,
        |_, record| {
            assert_legal(record);
            let pitcher_bats = |note: &&Note| {
                matches!(note, Note::Substitution { slot: Some(_), role: LineupRole::PITCHER, .. })
            };
            lost += record.notes.iter().filter(pitcher_bats).count();
        },
    );
    assert!(lost > 0);
}

#[test]
fn a_two_way_player_leaves_the_mound_and_keeps_batting() {
    let league = League::open("2025").unwrap();
    let team = league.find_team("LAN").unwrap();
    let (ohtani, mut turns_after) = (league.team(team).find_player("Ohtani").unwrap(), 0);
    each_game(&prepare(&league, &TUNED, &Conditions::default()).unwrap(), 1, |_, record| {
        let Some(ours) = Side::BOTH.into_iter().find(|&side| record.teams[side] == team) else {
            return;
        };
        let relieved = |note: &&Note| matches!(note, Note::Substitution { side, replaced, slot: None, .. } if *side == ours && *replaced == ohtani);
        let mut batting = ours.other();
        for note in record.notes.iter().skip_while(|note| !relieved(note)) {
            match note {
                Note::HalfInning { batting: side, .. } => batting = *side,
                Note::Play { participants, .. } => {
                    turns_after += usize::from(batting == ours && participants[0] == ohtani)
                }
                _ => {}
            }
        }
    });
    assert!(turns_after > 10, "{turns_after}");
}

#[test]
fn no_rule_can_walk_in_the_winning_run_or_make_a_game_endless() {
    let mut league = League::open("1927").unwrap();
    league.teams.truncate(2);
    league.calendar = None;
    let rule = "[[rule]]\ncall = \"intentional_walk\"\nfrom_inning = 9";
    let strategy = Strategy::read("always", Source::new("always", rule)).unwrap();
    let conditions = Conditions {
        strategies: league.indices().map(|team| (team, strategy.clone())).take(1).collect(),
        ..Conditions::default()
    };
    let mut loaded_and_tied = 0;
    each_game(&prepare(&league, &TUNED, &conditions).unwrap(), 1, |_, record| {
        let last = record
            .notes
            .iter()
            .rev()
            .find_map(|note| if let Note::Play { play, .. } = note { Some(play) } else { None })
            .unwrap();
        assert_ne!(last.event, Event::IntentionalWalk);
        loaded_and_tied += usize::from(last.runs > 0 && last.before.bases().count() == 3);
    });
    assert!(loaded_and_tied > 10);
}
