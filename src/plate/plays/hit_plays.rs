//! Every way that a hit to the outfield can end, and each runner's chances, worked out before the first game.

use strum::VariantArray;

use super::cover::cover;
use crate::baseball::{Ball, Base, BaseOut, Event, Keyword, Play, Position};
use crate::plate::playbook::{Playbook, Ruling};
use crate::rules::{Advance, Rules, RunnerResult};

/// The house rule's checks for one extra base with one number of outs.
#[derive(Clone, Copy, Debug)]
pub struct ClosePlay {
    /// The chart's limit, for a die that may have been modified to beyond 1 or 6.
    pub highest_die_sent: i8,
    /// The chances of going: for a runner who does not try, one whom the chart holds and one whom it sends.
    pub goes: [f32; 3],
    /// For one who stays, and one who goes.
    pub thrown_out: [f32; 2],
}

#[derive(Clone, Debug)]
pub struct ClosePlays(pub [[ClosePlay; 3]; 3]);

impl ClosePlays {
    /// Finds the checks that turn the chart's rates into the real ones. Without the rule, they change nothing.
    pub fn new(rules: &Rules, daring: f64) -> ClosePlays {
        let as_printed = |advance, outs| ClosePlay {
            highest_die_sent: match rules.charts.advancing.limit(advance, outs) {
                0 => i8::MIN,
                6.. => i8::MAX,
                limit => limit as i8,
            },
            goes: [0.0, 0.0, 1.0],
            thrown_out: [0.0; 2],
        };
        let mut plays: [_; 3] = std::array::from_fn(|advance| {
            [0, 1, 2].map(|outs| as_printed(Advance::VARIANTS[advance], outs))
        });
        let Some(rule) = rules.house.close_plays() else { return ClosePlays(plays) };
        let [bolder, riskier] =
            [rule.bolder, rule.riskier].map(|slope| 1.0 + slope.0 * (daring - 1.0));
        for (advance, outs) in
            Advance::values().flat_map(|advance| (0..3).map(move |outs| (advance, outs)))
        {
            let limit = f64::from(rules.charts.advancing.limit(advance, outs as u8));
            // A white 1 on a single stays in the infield.
            let sent = if advance == Advance::FirstToHome {
                limit / 6.0
            } else {
                (limit - 1.0).max(0.0) / 5.0
            };
            let real = rule.rates(advance);
            let tries = (real.safe[outs].0 + real.out[outs].0).clamp(1e-6, 1.0);
            let goes = tries * bolder / (tries * bolder + 1.0 - tries);
            let goes =
                if goes <= sent { [0.0, goes / sent] } else { [(goes - sent) / (1.0 - sent), 1.0] };
            plays[advance as usize][outs] = ClosePlay {
                goes: [0.0, goes[0] as f32, goes[1] as f32],
                thrown_out: [0.0, (riskier * real.out[outs].0 / tries) as f32],
                ..plays[advance as usize][outs]
            };
        }
        ClosePlays(plays)
    }
}

/// With every runner taking as many bases as the batter. `kind` is the hit before SD or LD changed it.
pub fn outfield_hit(state: BaseOut, bases: u8, kind: Event, fielder: Position) -> Play {
    let ball = if kind == Event::HomeRun && bases == 4 { Ball::OverTheFence } else { Ball::Liner };
    let mut play = Play::batted(Event::hit(bases), state, ball, fielder);
    play.send(Base::Plate, Base::Plate.ahead(bases));
    play.advance_runners(bases);
    play
}

/// Every hit that an outfielder handles: by its bases, by what the runners on second and first did
/// about an extra one, and by outfielder.
#[derive(Clone, Debug)]
pub struct OutfieldHits(Playbook<{ 4 * 3 * 3 * 3 }>);

impl OutfieldHits {
    pub fn new() -> OutfieldHits {
        OutfieldHits(Playbook::new(|state, case| {
            let (bases, fielder) = (case as u8 / 27 + 1, Position::OUTFIELD[case % 3]);
            let mut play = outfield_hit(state, bases, Event::Single, fielder);
            for (runner, tag) in [(Base::Second, case / 9 % 3), (Base::First, case / 3 % 3)] {
                let target = runner.ahead(bases + 1);
                let is_running = play.fate(runner).is_on_base() && play.outs == 0;
                match RunnerResult::ALL[tag] {
                    RunnerResult::Safe if is_running => play.send(runner, target),
                    RunnerResult::Out if is_running => {
                        play.retire(runner, target, fielder, cover(target, fielder))
                    }
                    _ => {}
                }
            }
            Some(play)
        }))
    }

    #[inline(always)]
    pub fn ruling(
        &self,
        state: BaseOut,
        bases: u8,
        fielder: Position,
        second: RunnerResult,
        first: RunnerResult,
    ) -> Ruling<'_> {
        let runners = 3 * second as usize + first as usize;
        self.0
            .ruling(state, 27 * usize::from(bases - 1) + 3 * runners + fielder.place_in_outfield())
    }
}

/// By the infielder, the pitcher and the catcher included.
pub fn infield_singles() -> Playbook<6> {
    Playbook::new(|state, fielder| {
        let mut play = Play::batted(Event::Single, state, Ball::Ground, Position::ALL[fielder]);
        if state.outs() == 2 {
            play.advance_runners(1);
        }
        play.advance_forced();
        Some(play)
    })
}
