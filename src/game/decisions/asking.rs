//! Puts the automatic manager's choices to a game's own managers, if it has any, and takes only legal answers.

use crate::baseball::{
    Base, BySide, Call, Infield, Keyword, PlayerIndex, PlayerSet, Position, Side,
};
use crate::game::half::Half;
use crate::game::manager::{Change, GameState, Job, Man, Manager, Snapshot};
use crate::game::watcher::{Note, Watcher};
use crate::league::{Player, Team};

fn man(team: &Team, player: PlayerIndex) -> Man<'_> {
    let Player { id, name, .. } = team.player(player);
    Man { player_id: id, name }
}

impl<W: Watcher> Half<'_, '_, W> {
    /// `None` if the game has no managers of its own. The question is given that side's team.
    fn ask<T>(
        &mut self,
        side: Side,
        question: impl FnOnce(&mut dyn Manager, &GameState<'_>, &Team) -> T,
    ) -> Option<T> {
        let (situation, outing) = (self.situation(), &self.fielding.scorecard.outing);
        let notes = self.watcher.notes();
        let is_a_step = |note: &&Note| matches!(note, Note::Play { .. } | Note::HalfInning { .. });
        let (notes, step) = (notes.len(), notes.iter().filter(is_a_step).count());
        let (mut managers, teams) = self.watcher.managers()?;
        let (batting, bases) = (situation.batting, situation.state.bases());
        let cards = BySide::new(|side| {
            if side == batting { &self.batting.scorecard } else { &self.fielding.scorecard }
        });
        let runs = cards.map(|card| card.runs);
        let snapshot = Snapshot {
            situation,
            runs,
            participants: self.scorer.participants(cards[batting]),
            lineups: cards.map(|card| {
                let mut lineup = card.lineup;
                lineup.field[Position::Pitcher] = card.outing.pitcher;
                lineup
            }),
            up: cards[batting].up(),
            batters_faced: outing.faced,
            notes,
            step,
        };
        let game = GameState {
            inning: situation.inning,
            batting,
            outs: situation.state.outs(),
            score: runs.0.into(),
            batter: man(teams[batting], self.batting.scorecard.batter()),
            runners: [Base::First, Base::Second, Base::Third]
                .map(|base| bases.has(base).then(|| man(teams[batting], self.scorer.runner(base)))),
            pitcher: man(teams[batting.other()], outing.pitcher),
            batters_faced: outing.faced,
            snapshot,
        };
        Some(question(managers[side], &game, teams[side]))
    }

    /// Who is to go in, if anyone. Besides the usual man, it may be anyone who does that job and is not `barred`.
    #[cold]
    pub fn ask_for_a_substitute(
        &mut self,
        job: Job,
        replaces: PlayerIndex,
        barred: PlayerSet,
        usual: Option<PlayerIndex>,
        is_required: bool,
    ) -> Option<PlayerIndex> {
        let side =
            if matches!(job, Job::Bat | Job::Run) { self.batting.side } else { self.fielding.side };
        let answer = self.ask(side, |manager, game, team| {
            let able = team.players_where(|player| {
                if job == Job::Pitch { player.role.is_some() } else { player.plays_the_field() }
            });
            let men: Vec<_> =
                able.without(barred).or(usual.into_iter().collect()).players().collect();
            let candidates = men.iter().map(|&player| man(team, player)).collect();
            let change = Change { job, replaces: man(team, replaces), candidates, is_required };
            let place = men.iter().position(|&player| Some(player) == usual);
            let chosen = (!men.is_empty()).then(|| manager.substitute(game, &change, place))??;
            men.get(chosen).copied().or(usual)
        });
        answer.unwrap_or(usual).or(usual.filter(|_| is_required))
    }

    /// The defence's calls, and then the offence's.
    #[cold]
    pub fn ask_for_the_calls(
        &mut self,
        (usual, usual_infield): (Call, Infield),
    ) -> (Call, Infield) {
        let (situation, is_a_walk) = (self.situation(), usual == Call::IntentionalWalk);
        let (defence, state) = (self.fielding.side, situation.state);
        if !situation.walk_would_lose()
            && self.ask(defence, |manager, game, _| manager.intentional_walk(game, is_a_walk))
                == Some(true)
        {
            return (Call::IntentionalWalk, Infield::Back);
        }
        let infield = state
            .third_can_score_on_an_out()
            .then(|| self.ask(defence, |manager, game, _| manager.infield(game, usual_infield)));
        let legal: Vec<_> = Call::values()
            .filter(|&call| call != Call::IntentionalWalk && call.is_legal(state))
            .collect();
        let usual = if is_a_walk { Call::SwingAway } else { usual };
        let call = self.ask(defence.other(), |manager, game, _| manager.call(game, &legal, usual));
        (
            call.filter(|call| legal.contains(call)).unwrap_or(usual),
            infield.flatten().unwrap_or(usual_infield),
        )
    }
}
