//! Retrosheet event, roster and team files. Every game is marked as simulated.

mod names;
mod play_codes;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use jiff::civil::Date;

use super::game::box_score::appearances;
use crate::baseball::{
    Base, Bats, BySide, BySlot, Keyword, LineupRole, ORDER_LENGTH, PlayerIndex, Side,
};
use crate::game::Note;
use crate::input::CsvText;
use crate::league::{League, Player, TeamIndex};
use crate::scoring::{Decisions, Pitching};
use crate::season::GameRecord;
use names::{city_and_nickname, first_and_last};
use play_codes::{Earned, code};

const FOLDER: &str = "retrosheet";

/// The format's three-letter team codes and eight-letter player ids.
#[derive(Debug)]
pub struct Retrosheet<'a> {
    league: &'a League,
    year: i16,
    teams: Vec<String>,
    players: BTreeMap<(&'a str, &'a str), String>,
}

/// Its own code if it is usable and free, or else one made from its name and a number.
fn allot(taken: &mut BTreeSet<String>, own: &[&str], name: &str, length: usize) -> String {
    let usable = |code: &String| {
        code.len() == length
            && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let stem: String = name
        .chars()
        .filter(char::is_ascii_alphabetic)
        .chain(std::iter::repeat('x'))
        .take(length)
        .collect();
    let numbered = (1..)
        .map(|number: u32| number.to_string())
        .map(|number| format!("{}{number}", &stem[..length - number.len()]));
    let mut candidates =
        own.iter().map(|&code| code.to_owned()).chain([stem.clone()]).chain(numbered);
    candidates.find(|code| usable(code) && taken.insert(code.to_lowercase())).unwrap_or(stem)
}

/// The format has no escapes, and its readers expect ASCII.
fn plain(text: &str) -> String {
    let kept = deunicode::deunicode(text).replace([',', '"'], "");
    kept.trim_start_matches(['=', '+', '-', '@']).chars().take(60).collect()
}

fn role_number(role: LineupRole) -> u8 {
    match role {
        LineupRole::Field(at) => at.number(),
        LineupRole::DH => 10,
        LineupRole::PinchHitter => 11,
        LineupRole::PinchRunner => 12,
    }
}

impl<'a> Retrosheet<'a> {
    pub fn new(league: &'a League, year: i16) -> Retrosheet<'a> {
        let mut taken = BTreeSet::new();
        let teams = league
            .teams
            .iter()
            .map(|team| allot(&mut taken, &[&team.retro_id, &team.id], &team.id, 3).to_uppercase())
            .collect();
        let mut players = BTreeMap::new();
        for player in league.teams.iter().flat_map(|team| &team.players) {
            players.entry(player.identity()).or_insert_with(|| {
                allot(&mut taken, &[&player.retro_id], &plain(&player.name).to_lowercase(), 8)
            });
        }
        Retrosheet { league, year, teams, players }
    }

    fn id(&self, player: &'a Player) -> &str {
        &self.players[&player.identity()]
    }

    fn league_letter(&self, team: TeamIndex) -> char {
        self.league
            .team(team)
            .league
            .chars()
            .next()
            .filter(|letter| "NF".contains(*letter))
            .unwrap_or('A')
    }

    pub fn event_file(&self, home: TeamIndex) -> String {
        format!("{FOLDER}/{}{}.EV{}", self.year, self.teams[home.get()], self.league_letter(home))
    }

    /// The team file, the rosters and `ids.csv`, by name.
    pub fn directories(&self) -> Vec<(String, String)> {
        let (mut files, mut teams) = (Vec::new(), String::new());
        let mut ids = CsvText::with_header(["team", "player_id", "retro_team", "retro_id"]);
        for (index, code) in self.league.indices().zip(&self.teams) {
            let (team, mut roster) = (self.league.team(index), String::new());
            let [city, nickname] = city_and_nickname(&team.name).map(|part| plain(&part));
            teams += &format!("{code},{},{city},{nickname}\r\n", self.league_letter(index));
            for player in &team.players {
                let [first, last] =
                    first_and_last(&player.name, &player.retro_id).map(|part| plain(&part));
                let bats = if player.bats == Bats::Switch { "B" } else { player.bats.word() };
                let roles = player.positions.pairs().filter(|&(_, games)| games > 0.0);
                let role = roles
                    .max_by(|a, b| a.1.total_cmp(&b.1))
                    .map_or("P", |(role, _)| role.abbreviation());
                roster += &format!(
                    "{},{last},{first},{bats},{},{code},{role}\r\n",
                    self.id(player),
                    player.throws.word()
                );
                [&team.id, &player.id, code, self.id(player)]
                    .into_iter()
                    .for_each(|text| ids.text(text));
                ids.end_row();
            }
            files.push((format!("{FOLDER}/{code}{}.ROS", self.year), roster));
        }
        files.extend([
            (format!("{FOLDER}/TEAM{}", self.year), teams),
            (format!("{FOLDER}/ids.csv"), ids.finish()),
        ]);
        files
    }

    /// `number` is 0 for a single game, and counts from 1 in a doubleheader.
    pub fn game(
        &self,
        record: &GameRecord,
        date: Date,
        number: usize,
        is_postseason: bool,
    ) -> String {
        let player =
            |side: Side, index: PlayerIndex| self.league.team(record.teams[side]).player(index);
        let [away, home] = record.teams.0.map(|team| &self.teams[team.get()]);
        let (mut out, winner, decisions) =
            (String::new(), record.result.winner(), record.result.decisions);
        // Writing to a string cannot fail.
        let mut line = |text: std::fmt::Arguments<'_>| _ = write!(out, "{text}\r\n");
        line(format_args!("id,{home}{}{number}\r\nversion,2", date.strftime("%Y%m%d")));
        line(format_args!(
            "info,visteam,{away}\r\ninfo,hometeam,{home}\r\ninfo,date,{}\r\ninfo,number,{number}",
            date.strftime("%Y/%m/%d")
        ));
        let has_a_dh = |note: &Note| matches!(note, Note::Lineups(lineups) if lineups[Side::Home].slot_at(LineupRole::DH).is_some());
        line(format_args!("info,usedh,{}", record.notes.iter().any(has_a_dh)));
        line(format_args!("info,innings,{}\r\ninfo,pitches,none", record.result.scheduled_innings));
        if self.league.settings.rules.extra_inning_runner && !is_postseason {
            line(format_args!("info,tiebreaker,2"));
        }
        line(format_args!("info,inputter,simulated by boxscore {}", env!("CARGO_PKG_VERSION")));
        if let Some(Decisions { win, loss, save }) = decisions {
            line(format_args!(
                "info,wp,{}\r\ninfo,lp,{}\r\ninfo,save,{}",
                self.id(player(winner, win)),
                self.id(player(winner.other(), loss)),
                save.map_or("", |pitcher| self.id(player(winner, pitcher)))
            ));
        }
        let entry = |side: Side, index, slot: Option<usize>, role| {
            let player = player(side, index);
            format!(
                "{},\"{}\",{},{},{}",
                self.id(player),
                plain(&player.name),
                side as u8,
                slot.map_or(0, |slot| slot + 1),
                role_number(role)
            )
        };
        let (notes, mut now) = (&record.notes, (1, Side::Away));
        let (mut orders, mut up) =
            (BySide([BySlot::from([PlayerIndex(0); ORDER_LENGTH]); 2]), BySide([0; 2]));
        for (place, note) in notes.iter().enumerate() {
            let batting = now.1;
            let turn = |batter| {
                format!("play,{},{},{},??,", now.0, batting as u8, self.id(player(now.1, batter)))
            };
            match *note {
                Note::Lineups(lineups) => {
                    for (side, lineup) in lineups.pairs() {
                        orders[side] = lineup.order;
                        lineup.slots().for_each(|slot| {
                            line(format_args!(
                                "start,{}",
                                entry(side, lineup.order[slot], Some(slot), lineup.roles[slot])
                            ))
                        });
                        if lineup.slot_at(LineupRole::DH).is_some() {
                            line(format_args!(
                                "start,{}",
                                entry(side, lineup.pitcher(), None, LineupRole::PITCHER)
                            ));
                        }
                    }
                    line(format_args!(
                        "com,\"Simulated by boxscore. This game was never played.\""
                    ));
                }
                Note::HalfInning { inning, batting } => now = (inning, batting),
                Note::PlacedRunner(runner) => {
                    line(format_args!("radj,{},2", self.id(player(now.1, runner))))
                }
                Note::Substitution { side, player, slot, role, .. } => {
                    line(format_args!(
                        "{},NP\r\nsub,{}",
                        turn(orders[batting][up[batting]]),
                        entry(side, player, slot, role)
                    ));
                    slot.into_iter().for_each(|slot| orders[side][slot] = player);
                }
                Note::Play { play, participants } => {
                    let earned = |runner: Base| {
                        how_earned(&notes[place + 1..], participants[runner as usize])
                    };
                    line(format_args!("{},{}", turn(participants[0]), code(&play, earned)));
                    up[batting] = (up[batting] + usize::from(play.event.ends_plate_appearance()))
                        % ORDER_LENGTH;
                }
                _ => {}
            }
        }
        for side in Side::BOTH {
            for pitcher in appearances(record, side).1 {
                line(format_args!(
                    "data,er,{},{}",
                    self.id(player(side, pitcher)),
                    record.books[side][pitcher][Pitching::EarnedRuns]
                ));
            }
        }
        out
    }
}

/// Looks ahead, since a run can prove earned later in the inning than it scored.
fn how_earned(later: &[Note], runner: PlayerIndex) -> Earned {
    let scores_again = |note: &Note| matches!(note, Note::Play { play, participants } if play.scorers().any(|base| participants[base as usize] == runner));
    let mut until = later
        .iter()
        .take_while(|note| !matches!(note, Note::HalfInning { .. }) && !scores_again(note));
    let found = until.find_map(|note| {
        if let Note::Earned(run) = note {
            (run.runner == runner).then_some(run.for_the_team)
        } else {
            None
        }
    });
    found.map_or(
        Earned::No,
        |for_the_team| if for_the_team { Earned::Yes } else { Earned::PitcherOnly },
    )
}
