//! What a person who manages a game is told, and what he may type.

use super::narrative;
use crate::baseball::{Base, Call, Component, Infield, Keyword, Rates, Side, Work};
use crate::game::{Job, Snapshot};
use crate::input::{is_a_suffix, key, words};
use crate::league::{Player, Team};
use crate::questions::{Choices, ManagedGame, Order, PlayedGame};
use crate::report::Report;
use crate::report::formats::{Kind, terminal};

const HELP: &str = "Enter plays on, and does nothing unless you say so. Type a call, or `bat`, `run`, `pitch` or `field` for a list of men, and then \
    `pitch 2`, or a name. `ok` does what your coach would, `skip` leaves him the half-inning, and `quit` the rest. `advice` ranks \
    the calls, `lineup` shows yours, `dice` shows the rolls or hides them, and `help` says this again.";

/// Each job's word, and then others that people type for it.
const JOBS: [(Job, &[&str]); 4] = [
    (Job::Bat, &["bat", "pinch hit", "pinch hitter", "ph"]),
    (Job::Run, &["run", "pinch run", "pinch runner", "pr"]),
    (Job::Pitch, &["pitch", "relieve", "reliever", "pitcher", "bullpen"]),
    (Job::Field, &["field", "sub", "defence", "defense"]),
];
const CALLS: [(Order, &[&str]); 8] = [
    (Order::Call(Call::Steal), &["steal"]),
    (Order::Call(Call::Bunt), &["bunt", "sacrifice", "sac"]),
    (Order::Call(Call::HitAndRun), &["hit and run", "hit run"]),
    (Order::Call(Call::SuicideSqueeze), &["squeeze", "suicide squeeze", "suicide"]),
    (Order::Call(Call::SafetySqueeze), &["safety squeeze", "safety"]),
    (Order::Call(Call::IntentionalWalk), &["walk", "intentional walk", "ibb"]),
    (Order::Infield(Infield::In), &["infield in", "in"]),
    (Order::Infield(Infield::HalfWay), &["half-way", "half way", "halfway", "infield half way"]),
];

pub struct Dialogue {
    game: ManagedGame,
    shows_dice: bool,
    /// The lines of the play-by-play that he has been told, or has skipped.
    told: Vec<(u16, &'static str, String)>,
    half: Option<(u16, &'static str)>,
}

impl Dialogue {
    pub fn new(game: ManagedGame, shows_dice: bool) -> Dialogue {
        Dialogue { game, shows_dice, told: Vec::new(), half: None }
    }

    pub fn opening(&self) -> String {
        let [away, home] = self.game.setting.teams.0.each_ref().map(|team| &team.name);
        let lineups = Side::BOTH.map(|side| self.lineup(side)).join("\n");
        let own = &self.team(self.game.side).name;
        terminal::paragraph(&format!("{away} at {home}. You manage the {own}."))
            + "\n"
            + &lineups
            + "\n"
            + &terminal::paragraph(HELP)
    }

    pub fn is_over(&self) -> bool {
        self.game.choices().is_none()
    }

    /// What has happened since he was last told.
    pub fn news(&mut self) -> String {
        let game = &self.game;
        let (mut earlier, mut out) = (std::mem::take(&mut self.told), String::new());
        let remarks =
            narrative::remarks_on(game.setting.teams(), game.notes(), game.innings(), &game.wins);
        let now = game
            .choices()
            .map(|choices| (choices.now.situation.inning, choices.now.situation.batting.word()));
        let mut begin = |half: (u16, &'static str), out: &mut String| {
            if self.half.replace(half) != Some(half) {
                *out += &format!("\n{}", narrative::heading(half.0, half.1));
            }
        };
        for remark in remarks {
            let line = (remark.inning, remark.half, remark.text.clone());
            // Two changes before one pitch may come in another order than he made them.
            match earlier.iter().position(|told| *told == line) {
                Some(place) => _ = earlier.remove(place),
                None if remark.kind == "dice" && !self.shows_dice => {}
                None => {
                    begin((remark.inning, remark.half), &mut out);
                    out += &narrative::line(&remark);
                }
            }
            self.told.push(line);
        }
        now.into_iter().for_each(|half| begin(half, &mut out));
        out
    }

    /// The situation and his choices.
    pub fn question(&self) -> String {
        let Some(choices @ Choices { now, orders, usual, required }) = self.game.choices() else {
            return String::new();
        };
        let calls = CALLS.iter().filter(|call| orders.contains(&call.0)).map(|call| call.1[0]);
        let jobs =
            JOBS.iter().filter(|job| !self.men_for(choices, job.0).is_empty()).map(|job| job.1[0]);
        let coach = match required {
            Some(order) => format!("You must make a change. Enter is: {}.", self.describe(order)),
            None if usual.is_empty() => String::new(),
            None => format!(
                "Your coach says: {}.",
                Vec::from_iter(usual.iter().map(|order| self.describe(order))).join(", and ")
            ),
        };
        let lines = [self.situation(now), coach].into_iter().filter(|line| !line.is_empty());
        let lines: String = lines.map(|line| terminal::hang("      ", &line)).collect();
        format!("{lines}      [{}] ", Vec::from_iter(calls.chain(jobs)).join(", "))
            .replace("[] ", "")
    }

    /// Gives any reply. `None` is the end of his input.
    pub fn hear(&mut self, line: Option<&str>) -> String {
        let typed = line.map_or("quit".to_owned(), |line| words(line).join(" "));
        let Some(choices) = self.game.choices().cloned() else { return String::new() };
        match typed.as_str() {
            "" if line.is_some_and(|line| !line.trim().is_empty()) => {
                return terminal::paragraph(HELP);
            }
            "" | "play on" | "swing" | "swing away" | "back" | "infield back" => {
                self.game.play_on(false)
            }
            "ok" | "auto" => self.game.play_on(true),
            "skip" | "quit" | "exit" => {
                let half = |now: Snapshot| (now.situation.inning, now.situation.batting);
                while self
                    .game
                    .choices()
                    .is_some_and(|next| typed != "skip" || half(next.now) == half(choices.now))
                {
                    self.game.play_on(true);
                }
            }
            "help" => return terminal::paragraph(HELP),
            "advice" | "advise" => {
                return self.game.advice().map_or(String::new(), |advice| advice.text());
            }
            "lineup" => return self.lineup(self.game.side),
            "dice" => {
                self.shows_dice = !self.shows_dice;
                return format!(
                    "The dice are {}.\n",
                    if self.shows_dice { "shown" } else { "hidden" }
                );
            }
            _ => match self.order(&choices, &typed) {
                Ok(order) => self.game.give(order),
                Err(reply) => return reply,
            },
        }
        String::new()
    }

    pub fn finish(self) -> PlayedGame {
        self.game.finish(self.shows_dice)
    }

    /// What he is told instead, if it is no order that he can give.
    fn order(&self, choices: &Choices, typed: &str) -> Result<Order, String> {
        let refuse = |reply: String| Err(terminal::paragraph(&reply));
        if let Some((order, names)) = CALLS.iter().find(|call| call.1.contains(&typed)) {
            return if choices.orders.contains(order) {
                Ok(order.clone())
            } else {
                refuse(format!("You cannot call `{}` now.", names[0]))
            };
        }
        let rest = |&(job, names): &(Job, &'static [&str])| {
            let rest = names
                .iter()
                .filter_map(|name| typed.strip_prefix(name))
                .find(|rest| rest.is_empty() || rest.starts_with(' '));
            Some((job, names[0], rest?.trim()))
        };
        let Some((job, word, names)) = JOBS.iter().find_map(rest) else {
            return refuse(format!(
                "`{typed}` is no order. Type one of those in brackets, or `help`."
            ));
        };
        let men = self.men_for(choices, job);
        if men.is_empty() {
            let when = match job {
                Job::Pitch => {
                    " A pitcher must first face a batter, or three where that is the rule."
                }
                Job::Field => " Fielders change before a half-inning.",
                _ => "",
            };
            return refuse(format!("Nobody can be sent in to {word} now.{when}"));
        }
        let (name, other) = names.split_once(" for ").unwrap_or((names, ""));
        let named = match name.parse::<usize>() {
            Ok(number) => Vec::from_iter(men.get(number.wrapping_sub(1)).copied()),
            Err(_) => Player::matching(name, men.iter().map(|&man| (man, man))),
        };
        let [man] = named[..] else {
            let cause = match named.len() {
                _ if name.is_empty() => String::new(),
                0 => terminal::paragraph(&format!("`{name}` is not one of these.")),
                _ => terminal::paragraph(&format!("`{name}` could be more than one of these.")),
            };
            return Err(cause + &self.list(&men, job));
        };
        let his = choices.orders.iter().filter_map(|order| match order {
            Order::Substitute { job: its, man: id, replaces, .. }
                if (*its, id) == (job, &man.id) =>
            {
                Some((order, self.man(replaces)))
            }
            _ => None,
        });
        let orders = if other.is_empty() && job != Job::Field {
            Vec::from_iter(his.map(|his| his.0).next_back())
        } else {
            Player::matching(other, his)
        };
        match orders[..] {
            [order] => Ok(order.clone()),
            _ => refuse(format!(
                "Say whom he replaces: `{word} {name} for NAME`. `lineup` shows who is in the game."
            )),
        }
    }

    fn team(&self, side: Side) -> &Team {
        &self.game.setting.teams[side]
    }

    /// One of his own.
    fn man(&self, id: &str) -> &Player {
        let men = &self.team(self.game.side).players;
        men.iter().find(|man| man.id == id).unwrap_or(&men[0])
    }

    /// The best first.
    fn men_for(&self, choices: &Choices, job: Job) -> Vec<&Player> {
        let is_offered = |man: &&Player| {
            choices.orders.iter().any(|order| matches!(order, Order::Substitute { job: its, man: id, .. } if (*its, id) == (job, &man.id)))
        };
        let mut men: Vec<_> = self.team(self.game.side).players.iter().filter(is_offered).collect();
        let worth = |man: &Player| {
            if job == Job::Pitch { -man.pitching.woba() } else { man.batting.woba() }
        };
        men.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        men.sort_by_key(|man| (job == Job::Pitch) != man.is_a_pitcher());
        men
    }

    fn describe(&self, order: &Order) -> String {
        match order {
            Order::Substitute { job, man, replaces, .. } => {
                let word = JOBS.iter().find(|named| named.0 == *job).map_or("", |named| named.1[0]);
                let other = if *job == Job::Field {
                    format!(" for {}", self.man(replaces).name)
                } else {
                    String::new()
                };
                format!("{word} {}{other}", self.man(man).name)
            }
            _ => CALLS.iter().find(|call| call.0 == *order).map_or("", |call| call.1[0]).to_owned(),
        }
    }

    fn situation(&self, now: &Snapshot) -> String {
        let (batting, state) = (now.situation.batting, now.situation.state);
        let [own, other] = [self.game.side, self.game.side.other()].map(|side| now.runs[side]);
        let score = ["Down", "Tied", "Up"][(own.cmp(&other) as i8 + 1) as usize];
        let man = |base: Base| self.team(batting).player(now.participants[base as usize]);
        let runners: String = state
            .bases()
            .runners()
            .map(|base| format!(", {} on {}", surname(man(base)), base.name()))
            .collect();
        let (batter, pitcher) = (
            man(Base::Plate),
            self.team(batting.other()).player(now.lineups[batting.other()].pitcher()),
        );
        format!(
            "{score} {own}-{other}, {} out{runners}. {} ({}) v {} ({}, {} faced).",
            state.outs(),
            surname(batter),
            batter.bats.word(),
            surname(pitcher),
            pitcher.throws.word(),
            now.batters_faced
        )
    }

    fn lineup(&self, side: Side) -> String {
        let Some(lineup) = self.game.choices().map(|choices| choices.now.lineups[side]) else {
            return String::new();
        };
        let (team, rows) = (self.team(side), lineup.slots());
        let row = |slot: usize| {
            let man = team.player(lineup.order[slot]);
            let who = [
                format!("{} {}", slot + 1, man.name),
                lineup.roles[slot].abbreviation().to_owned(),
                man.bats.word().to_owned(),
            ];
            who.into_iter().chain(self.line(man, Work::Batting)).collect()
        };
        let pitcher = team.player(lineup.pitcher());
        terminal::table([team.name.as_str(), "", "", "AVG", "OBP", "SLG"], rows.map(row), 3)
            + &terminal::paragraph(&format!(
                "Pitching: {} ({})",
                pitcher.name,
                pitcher.throws.word()
            ))
    }

    /// Against an average opponent in a neutral park. A pitcher's is what batters hit against him.
    fn line(&self, man: &Player, work: Work) -> [String; 3] {
        let own = if work == Work::Batting { &man.batting } else { &man.pitching };
        let rates = Rates::new(|rate| own[rate] * self.game.to_real_rates[work][rate]);
        let at_bats = (1.0 - rates[Component::Walk] - rates[Component::HitByPitch]).max(0.01);
        let bases = |weights: [f64; 4]| {
            rates.0.iter().zip(weights).map(|(rate, weight)| rate * weight).sum::<f64>() / at_bats
        };
        [bases([1.0; 4]), rates.on_base(), bases([1.0, 2.0, 3.0, 4.0])]
            .map(|figure| Kind::Average.show(figure, false))
    }

    fn list(&self, men: &[&Player], job: Job) -> String {
        let row = |(number, man): (usize, &&Player)| {
            let speed = if man.speed.is_fast() { ", fast" } else { "" };
            let (hand, note, work) = match job {
                Job::Pitch => (
                    man.throws.word(),
                    man.role.map_or("", Keyword::word).to_owned(),
                    Work::Pitching,
                ),
                _ => (
                    man.bats.word(),
                    format!("{}{speed}", man.main_role().abbreviation()),
                    Work::Batting,
                ),
            };
            [format!("{number:>2} {}", man.name), hand.to_owned(), note]
                .into_iter()
                .chain(self.line(man, work))
                .collect()
        };
        terminal::table(["", "", "", "AVG", "OBP", "SLG"], (1..).zip(men).map(row), 3)
    }
}

fn surname(man: &Player) -> &str {
    let last = man.name.rsplit(' ').find(|word| !is_a_suffix(&key(word)));
    // `Opposing RP 3` has none.
    last.filter(|word| {
        word.contains(|letter: char| letter.is_alphabetic() && !letter.is_uppercase())
    })
    .unwrap_or(&man.name)
}
