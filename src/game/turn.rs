//! A batter's turn with every step spelled out, in the order of the rules.

use super::dugout::PlateDice;
use super::field::{LiveField, next_word};
use super::half::Half;
use super::{Note, Watcher};
use crate::baseball::{Base, Call, Event, Infield, Play, Position, Squeeze, Word};
use crate::charts::Signal;
use crate::dice::{FineRoll, Roll};
use crate::expectancy::Batter;
use crate::manager::{Club, Confrontation, Impulses, Tactic, Whims};
use crate::plate::{AtBat, Chances, Dice, Line, Outcome, Umpire};

/// Past this many runs nobody calls a play, so that no strategy or chart can make an inning endless.
const MERCY: u16 = 99;

impl<W: Watcher> Half<'_, '_, W> {
    /// Plays until the batter's turn ends or a runner's play restarts it.
    ///
    /// The line is given if it is already known that neither manager stirs.
    #[inline(never)]
    pub fn turn_in_full(&mut self, quiet_line: Option<Line>) {
        let mut dice = self.batting.dice;
        let mut seed = dice.seed();
        self.batting.ahead = None;
        let (call, infield) = if quiet_line.is_some() {
            (Call::SwingAway, Infield::Back)
        } else {
            self.ask_the_managers(&dice)
        };
        let (engine, state, bats) = (self.engine, self.scorer.state, self.bats(self.batter()));
        let has_a_jump = call == Call::Steal && self.impulses().steal();
        let mut field = LiveField::new(self, &mut seed, None, infield);
        let called = match call {
            Call::SwingAway | Call::HitAndRun => None,
            Call::IntentionalWalk => Some(Play::award(Event::IntentionalWalk, state)),
            Call::Steal if has_a_jump => Some(engine.umpire.steal(state, bats, &mut field)),
            Call::Steal => Some(engine.umpire.steal_without_a_jump(state, bats, &mut field)),
            Call::Bunt => engine.umpire.bunt(state, &mut field),
            Call::SuicideSqueeze => {
                Some(engine.umpire.squeeze(state, Squeeze::Suicide, &mut field))
            }
            Call::SafetySqueeze => Some(engine.umpire.squeeze(state, Squeeze::Safety, &mut field)),
        };
        let signal = if called.is_some() {
            Signal::Nothing
        } else {
            engine.umpire.charts.first_roll.signal(dice.first.roll())
        };
        let casualty = if signal == Signal::Injury {
            self.possible_injury(dice.first.fraction(), seed)
        } else {
            None
        };
        let play = called.unwrap_or_else(|| {
            self.roll(signal, quiet_line, &dice, call == Call::HitAndRun, infield, &mut seed)
        });
        self.record(&play);
        if play.event.ends_plate_appearance() {
            self.batting.next_dice();
        } else {
            if !self.is_over()
                && let Some(play) = engine.umpire.runner_goes(
                    &play,
                    bats,
                    &mut LiveField::new(self, &mut seed, None, infield),
                )
            {
                self.record(&play);
            }
            // The batter starts again, with whichever of his dice are still unread.
            if called.is_none() {
                dice.first = FineRoll(next_word(&mut seed) as u32);
            }
            self.batting.dice =
                PlateDice { whims: Whims([next_word(&mut seed), next_word(&mut seed)]), ..dice };
        }
        if let Some(casualty) = casualty {
            self.injure(casualty);
        }
    }

    /// Substitutions, then the defence's calls, then the offence's.
    #[inline(never)]
    fn ask_the_managers(&mut self, dice: &PlateDice) -> (Call, Infield) {
        if self.fielding.hook_is_near() {
            self.consider_the_pitcher();
        }
        let mut impulses = self.impulses();
        let thinking = self.batting.club.always_thinks | self.fielding.club.always_thinks;
        if impulses.any() && self.consider_the_bench(impulses, dice.whims) {
            impulses = self.impulses();
        }
        if !(impulses.any() | thinking) || self.batting.card.runs > MERCY {
            return (Call::SwingAway, Infield::Back);
        }
        let at = self.confrontation(impulses, dice.whims);
        let (offence, defence) = (&mut *self.batting, &mut *self.fielding);
        if defence.club.walks_batter(&at, &mut defence.card.book.rules_fired) {
            defence.card.book[Tactic::IntentionalWalk.count()] += 1;
            return (Call::IntentionalWalk, Infield::Back);
        }
        let infield = defence.club.infield(&at, &mut defence.card.book.rules_fired);
        if infield != Infield::Back {
            defence.card.book[Tactic::InfieldIn.count()] += 1;
            self.watcher.note(|| Note::Infield(infield));
        }
        let call = offence.club.call(&at, infield, &mut offence.card.book.rules_fired);
        if let Some(tactic) = Club::tactic(call) {
            offence.card.book[tactic.count()] += 1;
            if call != Call::HitAndRun {
                self.watcher.note(|| Note::Call(call));
            }
        }
        (call, infield)
    }

    /// The First Roll, and the Second unless the First has settled things.
    #[inline]
    fn roll(
        &mut self,
        signal: Signal,
        known: Option<Line>,
        dice: &PlateDice,
        hit_and_run: bool,
        infield: Infield,
        seed: &mut u64,
    ) -> Play {
        let (umpire, state, batter) = (&self.engine.umpire, self.scorer.state, self.batter());
        let matchup = || {
            umpire
                .hit_and_run
                .filter(|_| hit_and_run)
                .map_or(self.matchup(batter), |cost| self.matchup(batter) * cost)
        };
        let (bats, line) =
            (self.bats(batter), known.unwrap_or_else(|| dice.read(matchup(), umpire.limits)));
        let watched = self.watcher.wants_dice().then(|| matchup().chances(umpire.limits));
        let mut field = LiveField::new(self, seed, Some(dice.first.fraction()), infield);
        if let Some(chances) = watched {
            cite_first_roll(&mut field, signal, dice.first.roll(), chances, line.outcome());
        }
        if let Some(play) = umpire.before_contact(signal, state, bats, &mut field) {
            return play;
        }
        let omen = umpire.omen(signal, state, &mut field);
        let hit_and_run = hit_and_run && !line.is_free_pass() && umpire.allows_hit_and_run(omen);
        if hit_and_run {
            field.announce(Note::Call(Call::HitAndRun));
        }
        if let Some(chances) = watched.filter(|_| !line.is_free_pass()) {
            cite_second_roll(&mut field, umpire, dice.second.roll(), chances, line.outcome());
        }
        umpire.at_bat(
            &AtBat { state, bats, omen, line, second: dice.second.roll(), hit_and_run },
            &mut field,
        )
    }
}

impl<'h, 'a: 'h, W: Watcher> Half<'h, 'a, W> {
    #[inline]
    fn confrontation(&self, impulses: Impulses, whims: Whims) -> Confrontation<'h> {
        let (bases, batter, umpire) =
            (self.scorer.state.bases(), self.batter(), &self.engine.umpire);
        let base = bases.lead_runner_with_room().or_else(|| bases.runners().next());
        let runner = base.map(|base| self.runner(base));
        let odds = runner
            .map_or(0.0, |runner| runner.steal_odds_on(self.fielding.fielder(Position::Catcher)));
        let jump =
            if impulses.steal() { 1.0 } else { umpire.additions.steals.without_a_jump.get() };
        let steal_chance = umpire.steal_chance(base.unwrap_or(Base::First), odds * jump);
        let optimal =
            self.batting.club.strategy.is_optimal() | self.fielding.club.strategy.is_optimal();
        let advice = self.engine.advisor.as_ref().filter(|_| optimal).map(|advisor| {
            let speed = runner.map(|runner| runner.speed).unwrap_or_default();
            (advisor, Batter::new(umpire, self.matchup(batter), speed, steal_chance))
        });
        Confrontation {
            situation: self.situation(),
            slot: self.batting.card.up,
            batter,
            pitcher_batting: self.batting.pitcher_is_due_up(),
            pitcher_throws: self.fielding.pitcher.throws,
            runner,
            steal_chance,
            tendency: self.tendency(),
            whims,
            impulses,
            advice,
        }
    }
}

/// The last roll that a share of the 216 reaches into.
fn up_to(share: f64) -> Roll {
    Roll::nth((share * Roll::COUNT as f64) as usize)
}

fn cite_first_roll(
    field: &mut impl Dice,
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
    field.cite("First Roll", format_args!("{roll}, {reading}"));
}

fn cite_second_roll(
    field: &mut impl Dice,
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
    field.cite(
        "Second Roll",
        format_args!("{roll} (hits run to {}), {reading}", up_to(chances.hit)),
    );
}
