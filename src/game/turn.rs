//! A batter's turn in a game, with every step of `plate/turn.rs` taken.

use super::context::LiveContext;
use super::half::Half;
use super::watcher::{Note, Watcher};
use crate::baseball::{
    Base, Call, Event, FineRoll, Infield, Keyword, MoreDice, Play, Position, Roll, mix,
};
use crate::plate::{AtBat, Chances, Dice, FirstRoll, Outcome, Umpire};
use crate::rules::Signal;

impl<W: Watcher> Half<'_, '_, W> {
    /// Once the managers have made their calls.
    #[inline(never)]
    pub fn turn_in_full(&mut self, call: Call, infield: Infield) {
        if let Some(more) = self.play_the_call(call, infield) {
            self.roll(call, infield, more);
        }
    }

    /// Gives what is left of the dice if the batter is to swing.
    #[inline(always)]
    pub fn play_the_call(&mut self, call: Call, infield: Infield) -> Option<MoreDice> {
        let (umpire, state, bats) = (&self.engine.umpire, self.scorer.state, self.bats());
        let jump = if call == Call::Steal { self.jump() } else { 1.0 };
        let mut context = LiveContext::new(self, self.batting.due_up.dice.more(), infield);
        let called = umpire.called_play(call, state, jump, bats, &mut context);
        let more = context.more;
        called.iter().for_each(|play| self.conclude(play, more, false));
        called.is_none().then_some(more)
    }

    /// True if they move up, on a ball that gets away or by the defence's indifference.
    #[cold]
    pub fn move_the_runners(&mut self) -> bool {
        let (umpire, dice, defence) =
            (&self.engine.umpire, self.batting.due_up.dice, &self.fielding);
        let chances =
            [defence.pitcher.loose_balls[0], defence.fielder(Position::Catcher).loose_balls[1]];
        let mut roll = FineRoll(mix(u64::from(dice.tactic_rolls) << 32) as u32).unit();
        for (play, chance) in umpire.loose_balls(self.scorer.state, chances).into_iter().flatten() {
            if roll < chance {
                self.watcher.note(|| Note::Dice("House rule: the ball gets away".to_owned()));
                self.conclude(&play, dice.more(), false);
                return true;
            }
            roll -= chance;
        }
        self.may_ignore_runners() && self.concede_second()
    }

    /// True if the man on first is given the base.
    fn concede_second(&mut self) -> bool {
        let is_given =
            self.tactic_rolls().spare_passes(self.engine.umpire.indifference(&self.situation()));
        if is_given {
            let mut play = Play::new(Event::Indifference, self.scorer.state);
            play.send(Base::First, Base::Second);
            self.conclude(&play.settled(), self.batting.due_up.dice.more(), false);
        }
        is_given
    }

    #[inline(always)]
    pub fn swing(&mut self, infield: Infield) {
        self.roll(Call::SwingAway, infield, self.batting.due_up.dice.more());
    }

    /// The First Roll, and the Second unless the First has settled things.
    #[inline(never)]
    pub fn roll(&mut self, call: Call, infield: Infield, more: MoreDice) {
        let (umpire, state, bats) = (&self.engine.umpire, self.scorer.state, self.bats());
        let due_up = &self.batting.due_up;
        let (dice, mut code, mut watched) = (due_up.dice, due_up.code(umpire, state), None);
        // The batter's dice were read ahead, in vectors. Here `Weights::outcome` reads them again.
        if call == Call::HitAndRun || self.watcher.wants_dice() {
            let usual = due_up.matchup(umpire, state);
            let matchup = if call == Call::HitAndRun {
                self.batting.on_a_hit_and_run(umpire, usual)
            } else {
                usual
            };
            code = matchup.outcome(umpire.limits, &dice).into();
            watched = self.watcher.wants_dice().then(|| matchup.chances(umpire.limits));
        }
        let (signal, second) =
            (umpire.charts.first_roll.signal(dice.first().roll()), dice.second().roll());
        let injury = if signal == Signal::Injury { self.possible_injury(&dice) } else { None };

        let (rolled, code) = (code, self.as_fielded(code));
        let mut context = LiveContext::new(self, more, infield).after(dice.first());
        if let Some(chances) = watched {
            cite_first_roll(&mut context, signal, dice.first().roll(), chances, rolled.outcome());
        }
        let play = match umpire.first_roll(signal, call, state, bats, &mut context) {
            FirstRoll::Play(play) => play,
            FirstRoll::GoesOn { pending, hit_and_run } => {
                let hit_and_run = hit_and_run && !code.is_free_pass();
                if hit_and_run {
                    context.announce(Note::Call(Call::HitAndRun));
                }
                if let Some(chances) = watched.filter(|_| !rolled.is_free_pass()) {
                    cite_second_roll(&mut context, umpire, second, chances, rolled.outcome());
                }
                if watched.is_some() && code != rolled {
                    context.cite(
                        "House rule",
                        format_args!("{}", umpire.fielding.explain(rolled, code, bats)),
                    );
                }
                umpire.at_bat(
                    &AtBat { state, bats, pending, code, second, hit_and_run },
                    &mut context,
                )
            }
        };
        let more = context.more;
        self.conclude(&play, more, true);
        if let Some(injury) = injury {
            self.injure(injury);
        }
    }

    /// Scores the play, and brings up the next batter or starts this one again. `more` gives any further rolls.
    #[inline(never)]
    fn conclude(&mut self, play: &Play, mut more: MoreDice, used_first_roll: bool) {
        if play.event.ends_plate_appearance() {
            self.batting.read_next_batter();
            return self.record(&play.summary, play);
        }
        self.record_in_full(play);
        if play.event == Event::PickOff && !self.is_over() {
            let (umpire, bats) = (&self.engine.umpire, self.bats());
            let mut context = LiveContext::new(self, more, Infield::Back);
            let sequel = umpire.runner_goes(play, bats, &mut context);
            more = context.more;
            sequel.iter().for_each(|play| self.record_in_full(play));
        }
        self.batting.due_up.dice.again(&mut more, used_first_roll);
        if used_first_roll {
            self.batting.due_up.read_again(self.batting.batter());
        }
    }
}

/// The last roll that a share of the 216 reaches into.
fn up_to(share: f64) -> Roll {
    Roll::nth((share * Roll::COUNT as f64) as usize)
}

fn cite_first_roll(
    context: &mut impl Dice,
    signal: Signal,
    roll: Roll,
    chances: Chances,
    outcome: Outcome,
) {
    let reading = match (signal, outcome) {
        (Signal::Walk, _) => {
            let result = [(Outcome::Walk, "a walk"), (Outcome::HitByPitch, "hit by the pitch")]
                .into_iter()
                .find(|(pass, _)| *pass == outcome);
            format!(
                "possible walk (walks run to {}): {}",
                up_to(chances.walk),
                result.map_or("no", |(_, words)| words)
            )
        }
        (Signal::Nothing, _) => "nothing".to_owned(),
        (Signal::SureDoublePlay, _) => "double play, with a runner on first".to_owned(),
        _ => format!("possible {}", signal.word().replace('_', " ")),
    };
    context.cite("First Roll", format_args!("{roll}, {reading}"));
}

fn cite_second_roll(
    context: &mut impl Dice,
    umpire: &Umpire,
    roll: Roll,
    chances: Chances,
    outcome: Outcome,
) {
    let reading = match outcome {
        Outcome::Hit(kind, fresh) => format!(
            "a hit; the check gives a {}, white {}, green {}",
            kind.hit_name(),
            fresh.white(),
            fresh.green()
        ),
        Outcome::Strikeout => "no hit; the check gives a strikeout".to_owned(),
        _ => format!(
            "no hit or strikeout: {}, green {}",
            umpire.charts.second_roll.contact(roll).word().replace('_', " "),
            roll.green()
        ),
    };
    context.cite(
        "Second Roll",
        format_args!("{roll} (hits run to {}), {reading}", up_to(chances.hit)),
    );
}
