//! A play in Retrosheet's event notation.

use crate::baseball::{Ball, Base, Event, Fate, Play, Putout};

/// How a run was charged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earned {
    No,
    PitcherOnly,
    Yes,
}

fn letter(base: Base) -> char {
    ['B', '1', '2', '3', 'H'][base as usize]
}

fn fielders(out: Putout) -> String {
    out.assist.into_iter().chain([out.by]).map(|at| at.number().to_string()).collect()
}

/// Outs that the main part of the code names. The others are written as failed advances.
fn in_main_part(play: &Play, out: Putout) -> bool {
    match play.event {
        _ if play.event.hit_bases() > 0 => false,
        Event::PickOff => true,
        _ => out.force || play.stealing.has(out.runner),
    }
}

pub fn code(play: &Play, earned: impl Fn(Base) -> Earned) -> String {
    let advances: Vec<_> =
        Base::LEAD_FIRST.into_iter().filter_map(|runner| advance(play, runner, &earned)).collect();
    let many = ["", "", "/DP", "/TP"][usize::from(play.outs)];
    let many = if play.event == Event::GroundedIntoDoublePlay { "/GDP" } else { many };
    format!(
        "{}{many}{}{}",
        main_part(play),
        if advances.is_empty() { "" } else { "." },
        advances.join(";")
    )
}

fn main_part(play: &Play) -> String {
    let fielder = play.fielder.map_or(0, |at| at.number());
    let ball = match play.ball {
        Ball::NotHit | Ball::Uncaught | Ball::Obstructed => "",
        Ball::Ground => "/G",
        Ball::Liner => "/L",
        Ball::Pop => "/P",
        Ball::FoulPop => "/P/FL",
        Ball::ShallowFly | Ball::DeepFly | Ball::OverTheFence => "/F",
        Ball::Bunt => "/BG",
        Ball::BuntPop => "/BP",

        Ball::StruckRunner => "/G/BR",
    };
    let caught = || play.putouts().filter(|&out| in_main_part(play, out));
    match play.event {
        Event::HomeRun if play.ball == Ball::OverTheFence => format!("HR{ball}{fielder}"),
        Event::Single | Event::Double | Event::Triple | Event::HomeRun => {
            format!("{}{fielder}{ball}", ["S", "D", "T", "HR"][play.event as usize])
        }
        Event::Walk => "W".to_owned(),
        Event::IntentionalWalk => "IW".to_owned(),
        Event::HitByPitch => "HP".to_owned(),
        // `C` is the only code that gives first base with no time at bat.
        Event::Interference if play.ball == Ball::Obstructed => format!("C/E{fielder}/OBS"),
        Event::Interference => "C/E2".to_owned(),
        Event::Strikeout if play.ball == Ball::Uncaught => "K+WP".to_owned(),
        Event::Strikeout if play.stealing.count() > 0 => format!("K+{}", steals(play)),
        Event::Strikeout => "K".to_owned(),
        Event::Steal => steals(play),
        Event::RunnerGoes => "OA".to_owned(),
        Event::WildPitch => "WP".to_owned(),
        Event::PassedBall => "PB".to_owned(),
        Event::Balk => "BK".to_owned(),
        Event::Indifference => "DI".to_owned(),
        Event::PickOff => match (caught().next(), play.error) {
            (Some(out), _) => format!("PO{}({})", letter(out.at), fielders(out)),
            (None, error) => {
                let base = play.before.bases().runners().last().unwrap_or(Base::First);
                format!("PO{}(E{}/TH)", letter(base), error.map_or(fielder, |at| at.number()))
            }
        },
        event => {
            let sacrifice = [(Event::SacrificeFly, "/SF"), (Event::SacrificeBunt, "/SH")]
                .into_iter()
                .find(|&(kind, _)| kind == event);
            let fielding = match caught().count() {
                _ if play.error.is_some() => format!("E{fielder}"),
                0 => format!("FC{fielder}"),
                _ => outs(caught()),
            };
            let force_out = play.outs == 1 && caught().any(|out| out.runner != Base::Plate);
            format!(
                "{fielding}{}{ball}",
                sacrifice.map_or(if force_out { "/FO" } else { "" }, |(_, flag)| flag)
            )
        }
    }
}

/// `64(1)3`: a fielder who has just made a putout is not named again for his throw.
fn outs(putouts: impl Iterator<Item = Putout>) -> String {
    let (mut text, mut holder) = (String::new(), None);
    for out in putouts {
        text += &fielders(Putout { assist: out.assist.filter(|&at| Some(at) != holder), ..out });
        if out.runner != Base::Plate {
            text += &format!("({})", letter(out.runner));
        }
        holder = Some(out.by);
    }
    text
}

fn steals(play: &Play) -> String {
    let one = |runner: Base| match play.putouts().find(|out| out.runner == runner) {
        Some(out) => format!("CS{}({})", letter(out.at), fielders(out)),
        None => format!("SB{}", letter(runner.ahead(1))),
    };
    play.stealing.runners().map(one).collect::<Vec<_>>().join(";")
}

fn advance(play: &Play, runner: Base, earned: impl Fn(Base) -> Earned) -> Option<String> {
    if let Some(out) = play.putouts().find(|out| out.runner == runner) {
        return (!in_main_part(play, out))
            .then(|| format!("{}X{}({})", letter(runner), letter(out.at), fielders(out)));
    }
    let to = play.fate(runner).base().filter(|&to| to != runner)?;
    let mut text = format!("{}-{}", letter(runner), letter(to));
    // An error that the main part does not name goes with the hindmost runner whom it helped.
    if let (Some(at), Some(errorless)) = (play.error, play.errorless)
        && (play.event.hit_bases() > 0
            || matches!(play.event, Event::Steal | Event::RunnerGoes | Event::Strikeout))
    {
        let helped = Base::LEAD_FIRST
            .into_iter()
            .rfind(|&other| errorless[other as usize] != play.fate(other));
        if helped == Some(runner) {
            text +=
                &format!("(E{}{})", at.number(), if play.fielder.is_none() { "/TH" } else { "" });
        }
    }
    if play.fate(runner) == Fate::Scores {
        // Readers work out the RBI themselves, except where an error leaves it to the scorer.
        if play.error.is_some() && play.event.ends_plate_appearance() {
            text += if play.runs_batted_in > 0 && play.bats_in(runner) { "(RBI)" } else { "(NR)" };
        }
        text += ["(UR)", "(TUR)", ""][earned(runner) as usize];
    }
    Some(text)
}
