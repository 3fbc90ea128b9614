//! Rule 9.16: the inning as it would have gone without errors and passed balls.

use super::scorecard::MOST_PITCHERS;
use crate::baseball::{Base, Bases, Event, Fate, Play, PlayerIndex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EarnedRun {
    pub runner: PlayerIndex,
    /// The place of the charged pitcher's outing among the game's.
    pub outing: usize,
    pub for_the_team: bool,
}

/// A man who has scored, but who with errorless play would still be on base.
#[derive(Clone, Copy, Debug)]
struct ScoredEarly {
    runner: PlayerIndex,
    outing: u8,
}

/// A play, with its batter and runners and the outing that is charged with each.
type ChargedPlay = (Play, [PlayerIndex; 4], [u8; 4]);

/// Most innings end before this many plays have waited.
const MOST_WAITING: usize = 4;

#[derive(Clone, Debug)]
pub struct Reconstruction {
    /// Plays that are not yet replayed. They matter only if a run scores, and mostly none does.
    waiting: [Option<ChargedPlay>; MOST_WAITING],
    /// Where the runner on each base would be. `None` if he would not be on base at all.
    on_base: [Option<Base>; 4],
    /// By the base where each would be.
    scored_early: [Option<ScoredEarly>; 4],
    /// Outs that the defence should have had.
    missed: u8,
    /// A reliever has no benefit of the chances missed before he came in (Rule 9.16(i)).
    missed_at_entry: [u8; MOST_PITCHERS],
}

impl Reconstruction {
    /// Starts from runners who earned their bases.
    #[cold]
    pub fn new(earned: Bases) -> Reconstruction {
        let mut on_base = [None; 4];
        earned.runners().for_each(|base| on_base[base as usize] = Some(base));
        Reconstruction {
            waiting: [None; MOST_WAITING],
            on_base,
            scored_early: [None; 4],
            missed: 0,
            missed_at_entry: [0; MOST_PITCHERS],
        }
    }

    pub fn pitcher_enters(&mut self, outing: usize) {
        self.catch_up();
        self.missed_at_entry[outing] = self.missed;
    }

    /// Takes account of a play, and reports the runs that it proves to be earned.
    #[inline]
    pub fn follow(
        &mut self,
        play: &Play,
        participants: [PlayerIndex; 4],
        charged: [u8; 4],
        earn: impl FnMut(EarnedRun),
    ) {
        let may_earn = play.runs > 0 || self.scored_early.iter().any(Option::is_some);
        match self.waiting.iter_mut().find(|place| place.is_none()).filter(|_| !may_earn) {
            Some(place) => *place = Some((*play, participants, charged)),
            None => {
                self.catch_up();
                self.replay(play, participants, charged, earn);
            }
        }
    }

    /// Nobody scored on the plays that wait, so none earns a run.
    #[inline(never)]
    fn catch_up(&mut self) {
        for place in 0..MOST_WAITING {
            let Some((play, participants, charged)) = self.waiting[place].take() else { return };
            self.replay(&play, participants, charged, |_| ());
        }
    }

    /// Applies a play to the errorless inning, and reports the runs that score in it.
    #[inline(never)]
    fn replay(
        &mut self,
        play: &Play,
        participants: [PlayerIndex; 4],
        charged: [u8; 4],
        mut earn: impl FnMut(EarnedRun),
    ) {
        let errorless = play.errorless.unwrap_or(play.fates);
        let missed_now: u8 = (0..4)
            .map(|man| u8::from((errorless[man] == Fate::Out) & (play.fates[man] != Fate::Out)))
            .sum();
        // A third out on the batter or on a force would have cancelled the play's runs.
        let cancels = (missed_now > 0) | play.has_a_force();
        let outs =
            play.before.outs() + self.missed + if cancels { play.outs + missed_now } else { 0 };
        let mut score = |man: ScoredEarly| {
            if outs - self.missed_at_entry[usize::from(man.outing)] < 3 {
                earn(EarnedRun {
                    runner: man.runner,
                    outing: usize::from(man.outing),
                    for_the_team: outs < 3,
                });
            }
        };
        // Rule 9.16(f): a batter who replaces an unearned runner is unearned in his turn.
        let replaces_unearned = play.is_fielders_choice()
            && play.putouts().any(|out| {
                out.runner != Base::Plate && self.on_base[out.runner as usize].is_none()
            });
        self.on_base[0] = (!replaces_unearned).then_some(Base::Plate);

        let (mut on_base, mut scored_early, sure_bases) = ([None; 4], [None; 4], sure_bases(play));
        // From the batter forward, so that each man pushes the next only if he must.
        let mut behind = Base::Plate;
        let mut place = |reached: Base, man: ScoredEarly| {
            behind = reached.max(behind.ahead(1));
            if behind == Base::Home {
                score(man);
            }
            behind
        };
        for &runner in Base::LEAD_FIRST.iter().rev() {
            let index = runner as usize;
            let (Some(from), Some(should), Some(did)) =
                (self.on_base[index], errorless[index].base(), play.fates[index].base())
            else {
                continue;
            };
            let as_played = runner == Base::Plate || (from == runner && !is_award(play.event));
            let man = ScoredEarly { runner: participants[index], outing: charged[index] };
            match (
                place(if as_played { should } else { from.ahead(sure_bases).min(should) }, man),
                did,
            ) {
                (Base::Home, _) => {}
                (base, Base::Home) => scored_early[base as usize] = Some(man),
                (base, did) => on_base[did as usize] = Some(base),
            }
        }
        for from in [Base::First, Base::Second, Base::Third] {
            if let Some(man) = self.scored_early[from as usize] {
                let base = place(from.ahead(sure_bases), man);
                scored_early.get_mut(base as usize).into_iter().for_each(|spot| *spot = Some(man));
            }
        }
        (self.on_base, self.scored_early) = (on_base, scored_early);
        self.missed = (self.missed + missed_now).min(200);
    }
}

fn is_award(event: Event) -> bool {
    matches!(event, Event::Walk | Event::IntentionalWalk | Event::HitByPitch)
}

/// What any runner would surely have gained. The pitcher has the benefit of every doubt.
fn sure_bases(play: &Play) -> u8 {
    match play.event {
        Event::WildPitch | Event::Balk | Event::SacrificeFly | Event::SacrificeBunt => 1,
        event => event.hit_bases(),
    }
}
