//! Errors on batted balls.

use crate::baseball::{Ball, Base, Event, Fate, Play};
use crate::plate::Umpire;
use crate::plate::at_bat::AtBat;
use crate::plate::context::{PlayContext, Skill};

impl Umpire {
    /// The Second Roll names the fielder, and a check against his rating settles it.
    pub fn possible_error(&self, at_bat: &AtBat, context: &mut impl PlayContext) -> Play {
        let clean = self.ordinary(at_bat, context);
        let Some(fielder) = clean.fielder else { return clean };
        let chance = self.error_exposure(&clean) * context.skill(Skill::Error(fielder));
        if chance == 0.0 || !context.confirm("error", chance) {
            return clean;
        }
        let mut play = Play {
            errorless: Some(clean.fates),
            error: Some(fielder),
            ..Play::batted(clean.event, clean.before, clean.ball, fielder)
        };
        if clean.event.hit_bases() > 0 {
            for runner in Base::LEAD_FIRST {
                if let Some(reached) = clean.fate(runner).base() {
                    play.send(runner, reached.ahead(1));
                }
            }
            return play.settled();
        }
        let errors = &self.model.errors;
        let two_bases =
            if fielder.is_outfield() { errors.two_bases_in_outfield } else { errors.two_bases };
        let bases = 1 + u8::from(context.check("two-base error", two_bases.get()));
        // Rule 9.08(d)(2): a dropped fly that would have scored the runner is still a sacrifice.
        if clean.event != Event::SacrificeFly {
            play.event = Event::ReachedOnError;
        }
        let may_gain = bases == 1
            && (play.before.bases().has(Base::First) || play.before.bases().has(Base::Second));
        let gain =
            may_gain && context.check("runners take two bases", errors.runners_take_two.get());
        play.advance_runners(bases + u8::from(gain));
        play.send(Base::Plate, Base::Plate.ahead(bases));
        play.settled()
    }

    /// How open a play is to an error, from 0 to the 1 of a ground ball.
    #[inline]
    pub fn error_exposure(&self, play: &Play) -> f32 {
        let errors = &self.model.errors;
        let runner_out = play.outs > u8::from(play.fate(Base::Plate) == Fate::Out);
        match play.ball {
            _ if play.event == Event::HomeRun => 0.0,
            _ if play.event.hit_bases() > 0 && runner_out => 0.0,
            _ if play.event.hit_bases() > 0 => errors.hit.get(),
            _ if play.outs != 1 => 0.0,
            Ball::Ground => 1.0,
            Ball::Pop | Ball::Liner => errors.pop_up.get(),
            Ball::ShallowFly | Ball::DeepFly => errors.fly_ball.get(),
            _ => 0.0,
        }
    }
}
