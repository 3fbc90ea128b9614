//! Play-by-play in plain baseball English.

use crate::baseball::{
    Ball, Base, BaseOut, Bases, BySide, Call, Event, Fate, Infield, LineupRole, Play, PlayerIndex,
    Position, Side, Situation,
};
use crate::expectancy::WinExpectancy;
use crate::game::Note;
use crate::league::Team;
use crate::report::formats::{Cell, Kind, Sheet, terminal};
use crate::season::GameRecord;

/// One thing that happened, in words.
#[derive(Clone, Debug)]
pub struct Remark {
    pub inning: u16,
    pub half: &'static str,
    /// `play`, `move` or `dice`.
    pub kind: &'static str,
    pub text: String,
    /// These are as they stand after it.
    pub state: BaseOut,
    pub runs: BySide<u32>,
    pub p_home_win: f64,
}

pub fn sheet(remarks: &[Remark]) -> Sheet {
    let columns = [
        ("inning", Kind::Whole),
        ("half", Kind::Text),
        ("kind", Kind::Text),
        ("text", Kind::Text),
        ("outs", Kind::Whole),
        ("bases", Kind::Text),
        ("away_R", Kind::Whole),
        ("home_R", Kind::Whole),
        ("p_home_win", Kind::Probability),
    ];
    let mut sheet = Sheet::new("plays", &[], columns);
    for Remark { inning, half, kind, text, state, runs, p_home_win } in remarks {
        let number = |count: u32| Cell::from(f64::from(count));
        let words = [*half, *kind, text.as_str()].map(Cell::from);
        let state = [number(state.outs().into()), state.bases().to_string().as_str().into()];
        let cells = [number((*inning).into())].into_iter().chain(words).chain(state);
        sheet.push(&[], cells.chain(runs.0.map(number)).chain([(*p_home_win).into()]));
    }
    sheet
}

pub fn remarks(teams: BySide<&Team>, record: &GameRecord, wins: &WinExpectancy) -> Vec<Remark> {
    let mut remarks = remarks_on(teams, &record.notes, record.result.scheduled_innings, wins);
    let last_play = remarks.iter().rposition(|remark| remark.kind == "play").unwrap_or(0);
    for remark in &mut remarks[last_play..] {
        remark.p_home_win = if record.result.is_tied() {
            0.5
        } else {
            f64::from(record.result.winner() == Side::Home)
        };
    }
    remarks
}

/// The notes may stop short of the game's end.
pub fn remarks_on(
    teams: BySide<&Team>,
    notes: &[Note],
    innings: u16,
    wins: &WinExpectancy,
) -> Vec<Remark> {
    let (mut state, mut in_the_inning) = (BaseOut::START, 0_u8);
    let (mut remarks, mut now, mut runs) = (Vec::new(), (1, Side::Away), BySide([0_u32; 2]));
    for note in notes {
        let name = |side: Side, player: PlayerIndex| teams[side].player(player).name.as_str();
        let (kind, text) = match note {
            Note::Lineups(_)
            | Note::Earned(_)
            | Note::Infield(Infield::Back)
            | Note::Call(Call::SwingAway | Call::IntentionalWalk) => continue,
            Note::HalfInning { inning, batting } => {
                (now, state, in_the_inning) = ((*inning, *batting), BaseOut::START, 0);
                continue;
            }
            Note::Dice(text) => ("dice", text.clone()),
            Note::PlacedRunner(runner) => {
                state = BaseOut::new(0, Bases::EMPTY.with(Base::Second));
                ("move", format!("{} starts the inning on second.", name(now.1, *runner)))
            }
            Note::Substitution { side, player, replaced, role, .. } => (
                "move",
                substitution(
                    name(*side, *player),
                    name(*side, *replaced),
                    player == replaced,
                    *role,
                ),
            ),
            Note::Infield(Infield::In) => ("move", "The infield comes in.".to_owned()),
            Note::Infield(Infield::HalfWay) => ("move", "The infield plays half-way.".to_owned()),
            Note::Call(call) => (
                "move",
                format!("The {} is on.", crate::baseball::Keyword::word(*call).replace('_', " ")),
            ),
            Note::Injury { side, player, days } => (
                "move",
                format!(
                    "{} is hurt, and will miss {}.",
                    name(*side, *player),
                    terminal::count((*days).into(), "day")
                ),
            ),
            Note::Play { play, participants } => {
                runs[now.1] += u32::from(play.runs);
                state = play.after;
                let mut text = describe(play, participants.map(|player| name(now.1, player)));
                if play.outs > 0 {
                    text += [" ", " One out.", " Two out.", " Three out."]
                        [usize::from(play.after.outs())];
                }
                if play.runs > 0 {
                    text += &format!(
                        " {} {}, {} {}.",
                        teams[Side::Away].abbreviation,
                        runs[Side::Away],
                        teams[Side::Home].abbreviation,
                        runs[Side::Home]
                    );
                }
                in_the_inning = in_the_inning.saturating_add(play.runs);
                if wins.rules().room(in_the_inning) == 0 {
                    state = BaseOut::OVER;
                    text += " That is the cap.";
                }
                ("play", text)
            }
        };
        let lead = runs[now.1] as i32 - runs[now.1.other()] as i32;
        let situation =
            Situation { inning: now.0, innings, batting: now.1, lead, state, runs: in_the_inning };
        // Rounded, so that a game that is over comes to exactly 0 or 1.
        let batting = (1e6 * wins.batting(&situation)).round();
        remarks.push(Remark {
            state,
            runs,
            p_home_win: (if now.1 == Side::Home { batting } else { 1e6 - batting }) / 1e6,
            inning: now.0,
            half: crate::baseball::Keyword::word(now.1),
            kind,
            text: text.replace("..", "."),
        });
    }
    remarks
}

pub fn text(remarks: &[Remark]) -> String {
    let mut out = String::new();
    for half in remarks.chunk_by(|a, b| (a.inning, a.half) == (b.inning, b.half)) {
        out += &heading(half[0].inning, half[0].half);
        out.extend(half.iter().map(line));
        out.push('\n');
    }
    out
}

pub fn heading(inning: u16, half: &str) -> String {
    let suffix = match inning / 10 % 10 {
        1 => "th",
        _ => ["th", "st", "nd", "rd"].get(usize::from(inning % 10)).unwrap_or(&"th"),
    };
    format!("{} of the {inning}{suffix}\n", if half == "top" { "Top" } else { "Bottom" })
}

pub fn line(remark: &Remark) -> String {
    let lead = match remark.kind {
        "dice" => "      | ",
        "move" => "  * ",
        _ => "  ",
    };
    terminal::hang(lead, &remark.text)
}

fn substitution(player: &str, replaced: &str, moves: bool, role: LineupRole) -> String {
    match role {
        LineupRole::PinchHitter => format!("{player} bats for {replaced}."),
        LineupRole::PinchRunner => format!("{player} runs for {replaced}."),
        LineupRole::DH => {
            format!("{player} replaces {replaced} as designated hitter.")
        }
        LineupRole::PITCHER => {
            format!("{player} replaces {replaced}, and is the pitcher.")
        }
        LineupRole::Field(at) if moves => {
            format!("{player} stays in the game as the {}.", fielder(at))
        }
        LineupRole::Field(at) => {
            format!("{player} replaces {replaced}, and is the {}.", fielder(at))
        }
    }
}

fn fielder(at: Position) -> &'static str {
    [
        "pitcher",
        "catcher",
        "first baseman",
        "second baseman",
        "third baseman",
        "shortstop",
        "left fielder",
        "center fielder",
        "right fielder",
    ][at as usize]
}

fn place(at: Position) -> &'static str {
    ["the pitcher", "the catcher", "first", "second", "third", "short", "left", "center", "right"]
        [at as usize]
}

/// The fielders' numbers in the order that they handled the ball: `6-4-3`, or `3 unassisted`.
fn chain(putouts: impl Iterator<Item = crate::baseball::Putout>) -> String {
    let mut numbers: Vec<_> = putouts
        .flat_map(|out| out.assist.into_iter().chain([out.by]))
        .map(|at| at.number().to_string())
        .collect();
    numbers.dedup();
    numbers.join("-") + if numbers.len() == 1 { " unassisted" } else { "" }
}

/// `names` are by base, the batter first.
pub fn describe(play: &Play, names: [&str; 4]) -> String {
    let mut text = opening(play, names[0]);
    for runner in Base::LEAD_FIRST {
        let (name, stealing) = (names[runner as usize], play.stealing.has(runner));
        let out = play.putouts().find(|out| out.runner == runner);
        let batters_due = Base::Plate.ahead(play.event.hit_bases().max(1));
        let clause = match (out, play.fate(runner).base()) {
            (Some(out), _) if runner == Base::Plate && out.at <= Base::First => continue,
            (Some(_), _) if play.ball == Ball::StruckRunner => {
                "is hit by the ball, and is out".to_owned()
            }
            (Some(out), _) if play.ball == Ball::Ground && play.outs > 1 => {
                format!("is out at {}", out.at.name())
            }
            (Some(out), _) => {
                let how = match play.event {
                    _ if stealing => "caught stealing",
                    Event::PickOff => "picked off",
                    _ if out.at == runner => "doubled off",
                    _ if out.force => "forced at",
                    _ => "thrown out at",
                };
                format!("is {how} {}, {}", out.at.name(), chain([out].into_iter()))
            }
            (None, Some(to)) if stealing && to > runner.ahead(1) => {
                format!("steals {}, and goes on to {}", runner.ahead(1).name(), to.name())
            }
            (None, Some(to)) if stealing => format!("steals {}", to.name()),
            (None, Some(to)) if to == runner || (runner == Base::Plate && to == batters_due) => {
                continue;
            }
            (None, Some(Base::Home)) => "scores".to_owned(),
            (None, Some(to)) if !play.ends_inning() => format!("goes to {}", to.name()),
            _ => continue,
        };
        text += &format!(" {name} {clause}.");
    }
    if let Some(at) =
        play.error.filter(|_| !matches!(play.event, Event::ReachedOnError | Event::Interference))
    {
        text += &format!(" Error on the {}.", fielder(at));
    }
    text.trim().to_owned()
}

fn opening(play: &Play, batter: &str) -> String {
    let (to, who) = play.fielder.map_or(("", ""), |at| (place(at), fielder(at)));
    let safe = play.fate(Base::Plate) != Fate::Out;
    let deed = match (play.event, play.ball) {
        (Event::Steal | Event::RunnerGoes, _) => return String::new(),
        (Event::PickOff, _) => return format!("The {who} tries a pick-off."),
        (Event::WildPitch, _) => return "Wild pitch.".to_owned(),
        (Event::PassedBall, _) => return "Passed ball.".to_owned(),
        (Event::Balk, _) => return "Balk.".to_owned(),
        (Event::Indifference, _) => return "Defensive indifference.".to_owned(),
        (Event::Walk, _) => "walks".to_owned(),
        (Event::IntentionalWalk, _) => "is walked intentionally".to_owned(),
        (Event::HitByPitch, _) => "is hit by a pitch".to_owned(),
        (Event::Interference, Ball::Obstructed) => {
            format!("is awarded first on obstruction by the {who}")
        }
        (Event::Interference, _) => "reaches on catcher's interference".to_owned(),
        (Event::Strikeout, Ball::Uncaught) => "strikes out, but reaches on a wild pitch".to_owned(),
        (Event::Strikeout, _) => "strikes out".to_owned(),
        (Event::HomeRun, Ball::OverTheFence) if play.runs == 4 => {
            format!("hits a grand slam to {to}")
        }
        (Event::HomeRun, Ball::OverTheFence) => format!("homers to {to}"),
        (Event::HomeRun, _) => format!("hits an inside-the-park home run to {to}"),
        (Event::Single, Ball::Bunt) => "beats out a bunt".to_owned(),
        (Event::Single, Ball::Ground) => format!("hits an infield single to {to}"),
        (Event::Single | Event::Double | Event::Triple, _) => {
            format!("{}s to {to}", play.event.hit_name())
        }
        (Event::ReachedOnError, Ball::Bunt) => {
            format!("bunts, and reaches on an error by the {who}")
        }
        (Event::ReachedOnError, _) => format!("reaches on an error by the {who}"),
        (Event::SacrificeFly, _) => format!("hits a sacrifice fly to {to}"),
        (Event::SacrificeBunt, _) if safe => {
            "lays down a sacrifice, and everyone is safe".to_owned()
        }
        (Event::SacrificeBunt, _) => format!("sacrifices, {}", chain(play.putouts())),
        (Event::GroundedIntoDoublePlay, _) => {
            format!("grounds into a double play, {}", chain(play.putouts()))
        }
        (_, Ball::Ground) if play.outs == 3 => {
            format!("grounds into a triple play, {}", chain(play.putouts()))
        }
        (_, Ball::Bunt) if safe => "bunts into a fielder's choice".to_owned(),
        (_, Ball::Bunt) => format!(
            "bunts, and is out {}",
            chain(play.putouts().filter(|out| out.runner == Base::Plate))
        ),
        (_, Ball::Ground) if safe => format!("grounds to {to}, and reaches on a fielder's choice"),
        (_, Ball::Ground) => format!("grounds out to {to}"),
        (_, Ball::Liner) => format!("lines out to {to}"),
        (_, Ball::FoulPop) => format!("fouls out to {to}"),
        (_, Ball::BuntPop) => format!("pops a bunt up to {to}"),
        (_, Ball::Pop) => format!("pops out to {to}"),
        (_, Ball::DeepFly) => format!("flies out to deep {to}"),
        _ => format!("flies out to {to}"),
    };
    format!("{batter} {deed}.")
}
