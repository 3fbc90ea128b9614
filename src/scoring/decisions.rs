//! Closes a game's books: wins, losses, saves, holds and the rest (Rules 9.17 to 9.19).

use std::cmp::Reverse;

use super::book::{Pitching, TeamCount};
use super::scorecard::{Outing, Scorecard};
use super::scorer::Scorer;
use crate::baseball::PlayerIndex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decisions {
    pub win: PlayerIndex,
    pub loss: PlayerIndex,
    pub save: Option<PlayerIndex>,
}

/// `innings` is the scheduled length, or less if the mercy rule ended it.
pub fn decide<S: Scorer>(
    winner: &mut Scorecard<'_, S>,
    loser: &mut Scorecard<'_, S>,
    innings: u16,
    saves_at_any_lead: bool,
) -> Decisions {
    let starter_needs = outs_for_a_win(innings);
    let of_record = winner.stands_to_win;
    let outings = winner.outings();
    let (won, last) = (winning_outing(outings, of_record, starter_needs), outings.len() - 1);
    let saved = (last != won) & earns_save(&outings[last], saves_at_any_lead);
    let (win, save) = (outings[won].pitcher, saved.then_some(outings[last].pitcher));
    let loss = loser.outing_at(loser.stands_to_lose).pitcher;

    winner.book[win][Pitching::Wins] += 1;
    winner.book[TeamCount::Wins] += 1;
    loser.book[loss][Pitching::Losses] += 1;
    winner.book[winner.outing.pitcher][Pitching::Saves] += u32::from(saved);
    close(winner, loser.runs, Some(win), starter_needs);
    // A man who left with the lead keeps his hold, even if the runners that he left lose the game.
    close(loser, winner.runs, None, starter_needs);
    Decisions { win, loss, save }
}

/// Nobody wins, loses or saves it.
#[cold]
pub fn close_a_tie<S: Scorer>(both: [&mut Scorecard<'_, S>; 2], innings: u16) {
    both.into_iter()
        .for_each(|scorecard| close(scorecard, scorecard.runs, None, outs_for_a_win(innings)));
}

/// For a starter.
fn outs_for_a_win(innings: u16) -> u16 {
    3 * if innings >= 6 { 5 } else { innings - 1 }
}

fn winning_outing(outings: &[Outing], of_record: usize, starter_needs: u16) -> usize {
    // Rule 9.17(c) counts the runners whom he inherited and let score, as well as his own.
    let allowed = |outing: &Outing| outing.runs + outing.inherited_scored;
    // Outs, less three for each run. The earlier pitcher has it when two are alike.
    let most_effective = |from: usize| {
        (from..outings.len()).min_by_key(|&place| {
            Reverse(i32::from(outings[place].outs) - 3 * i32::from(allowed(&outings[place])))
        })
    };
    let brief_and_ineffective = |outing: &Outing| outing.outs < 3 && allowed(outing) >= 2;
    match of_record {
        0 if outings[0].outs < starter_needs => most_effective(1),
        1.. if brief_and_ineffective(&outings[of_record]) => {
            most_effective(of_record + 1).filter(|&later| !brief_and_ineffective(&outings[later]))
        }
        _ => None,
    }
    .unwrap_or(of_record)
}

/// The tying run is on base, at bat or on deck.
fn faces_tying_run(outing: &Outing) -> bool {
    outing.lead <= outing.inherited as i16 + 2
}

fn earns_save(outing: &Outing, at_any_lead: bool) -> bool {
    let tested =
        ((outing.lead <= 3) & (outing.outs >= 3)) | faces_tying_run(outing) | (outing.outs >= 9);
    (outing.lead > 0) & !outing.lost_lead & (outing.outs > 0) & (tested | at_any_lead)
}

fn close<S: Scorer>(
    scorecard: &mut Scorecard<'_, S>,
    runs_allowed: u16,
    winning_pitcher: Option<PlayerIndex>,
    starter_needs: u16,
) {
    scorecard.save_all_counts();
    let (book, outings) = scorecard.book_and_outings();
    let (mut outs_before, count) = (0, outings.len());
    for (place, outing) in outings.iter().enumerate() {
        // Before the starter could have won, a reliever is in line for the win and not for a save.
        let save_situation = (outs_before >= starter_needs)
            & (outing.lead > 0)
            & ((outing.lead <= 3) | faces_tying_run(outing));
        let held = save_situation
            & (place + 1 < count)
            & !outing.lost_lead
            & (outing.outs > 0)
            & (Some(outing.pitcher) != winning_pitcher);
        let stats = &mut book[outing.pitcher];
        stats[Pitching::Games] += 1;
        stats[Pitching::Outs] += u32::from(outing.outs);
        stats[Pitching::Runs] += u32::from(outing.runs);
        stats[Pitching::EarnedRuns] += u32::from(outing.earned_runs);
        stats[Pitching::Inherited] += u32::from(outing.inherited);
        stats[Pitching::InheritedScored] += u32::from(outing.inherited_scored);
        stats[Pitching::BlownSaves] += u32::from(save_situation & outing.lost_lead);
        stats[Pitching::Holds] += u32::from(held);
        outs_before += outing.outs;
    }
    let (first, last) = (outings[0], outings[count - 1]);
    book[first.pitcher][Pitching::FacedAsStarter] += u32::from(first.faced);
    let stats = &mut book[last.pitcher];
    stats[Pitching::Finishes] += u32::from(count > 1);
    stats[Pitching::CompleteGames] += u32::from(count == 1);
    // Rule 9.18: a reliever who gets every out has the shutout too.
    stats[Pitching::Shutouts] += u32::from((last.outs == outs_before) & (runs_allowed == 0));
    let book = &mut *scorecard.book;
    book[TeamCount::Runs] += u32::from(scorecard.runs);
    book[TeamCount::RunsAllowed] += u32::from(runs_allowed);
    book[TeamCount::Shutouts] += u32::from(runs_allowed == 0);
    book[TeamCount::OneRunGames] += u32::from(scorecard.runs.abs_diff(runs_allowed) == 1);
}
