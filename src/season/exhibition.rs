//! Two teams set up for single games, even from different leagues.

use super::{Conditions, GameRecord, PreparedLeague};
use crate::baseball::{BySide, Rates, Side};
use crate::dice::{Purpose, StreamKey};
use crate::fault::Result;
use crate::game::{GameContext, GameResult};
use crate::league::{League, Rating, Team, TeamIndex};
use crate::manager::{Fitness, GamePlan, Stint};
use crate::rules::Rules;
use crate::scoring::Book;

/// The home team's league sets the rules, the park and the scale.
#[derive(Debug)]
pub struct Exhibition {
    pub prepared: PreparedLeague,
}

impl Exhibition {
    pub const TEAMS: BySide<TeamIndex> = BySide([TeamIndex(0), TeamIndex(1)]);

    pub fn new(
        teams: BySide<(&League, TeamIndex)>,
        rules: &Rules,
        no_injuries: bool,
    ) -> Result<Exhibition> {
        let BySide([mut away, home]) =
            BySide::new(|side| as_it_finished(teams[side].0, teams[side].1));
        let (from, to) =
            (&teams[Side::Away].0.settings.averages, &teams[Side::Home].0.settings.averages);
        let odds = |chance: f64| chance / (1.0 - chance);
        for player in &mut away.players {
            player.batting = translate(&player.batting, &from.rates(), &to.rates());
            player.pitching = translate(&player.pitching, &from.rates(), &to.rates());
            let stealing = odds(player[Rating::StealSuccess]) * odds(to.steal_success.0)
                / odds(from.steal_success.0);
            player[Rating::StealSuccess] = stealing / (1.0 + stealing);
            // A man may face himself, and is not to be taken for one who was traded.
            if home.players.iter().any(|other| other.id == player.id) {
                player.id.push_str("#2");
            }
        }
        let league = League::new(teams[Side::Home].0.settings.clone(), vec![away, home]);
        Ok(Exhibition {
            prepared: PreparedLeague::new(
                &league,
                rules,
                &Conditions { no_injuries, ..Conditions::default() },
            )?,
        })
    }

    pub fn team(&self, side: Side) -> &Team {
        self.prepared.league.team(Exhibition::TEAMS[side])
    }

    /// The aces start game 0, and the rotations take turns after it.
    pub fn plans(&self, game: u64) -> BySide<&GamePlan> {
        let designated_hitter =
            self.prepared.league.has_designated_hitter(Exhibition::TEAMS[Side::Home]);
        self.prepared.best_plans(
            Exhibition::TEAMS,
            BySide([(game % 12) as usize; 2]),
            designated_hitter,
        )
    }

    pub fn books(&self) -> [Book; 2] {
        Exhibition::TEAMS.0.map(|team| self.prepared.book(team))
    }

    /// Every game starts with everyone rested and well.
    pub fn play(&self, seed: u64, game: u64, books: &mut [Book; 2]) -> GameResult {
        let mut fitness = [Fitness::default(), Fitness::default()];
        self.prepared.play_game(
            game_context(seed, game),
            self.prepared.meeting(Exhibition::TEAMS, self.plans(game)),
            fitness.each_mut(),
            books.each_mut(),
            &mut (),
        )
    }

    pub fn record(&self, seed: u64, game: u64, with_dice: bool) -> GameRecord {
        let (mut fitness, mut books) = ([Fitness::default(), Fitness::default()], self.books());
        self.prepared.record_game(
            game_context(seed, game),
            self.prepared.meeting(Exhibition::TEAMS, self.plans(game)),
            fitness.each_mut(),
            books.each_mut(),
            with_dice,
        )
    }
}

fn game_context(seed: u64, game: u64) -> GameContext {
    GameContext {
        stream_key: StreamKey::root(seed).at(Purpose::Game, game),
        day: 0,
        playoff: false,
    }
}

/// Without those who were traded away, with the injured back, and with newcomers' whole seasons.
fn as_it_finished(league: &League, index: TeamIndex) -> Team {
    let (stints, mut team) = (&Stint::all(league)[index.get()], league.team(index).clone());
    for (player, stint) in team.players.iter_mut().zip(stints) {
        for rating in Rating::PLAYING_TIME {
            let whole: f64 =
                stint.rows.iter().map(|&(team, row)| league.team(team).player(row)[rating]).sum();
            player[rating] = whole.min(*rating.range().end());
        }
        player.dates.0.clear();
    }
    let mut kept = team.clone();
    kept.players
        .iter_mut()
        .zip(stints)
        .for_each(|(player, stint)| player.benched |= !stint.is_his_last);
    if kept.can_take_the_field() { kept } else { team }
}

/// Keeps a player's odds of each result against his own league's, and states them in another's.
fn translate(rates: &Rates, from: &Rates, to: &Rates) -> Rates {
    let moved = |own: f64, from: f64, to: f64| own * to.max(1e-5) / from.max(1e-5);
    let weights = Rates::new(|component| moved(rates[component], from[component], to[component]));
    let total = weights.0.iter().sum::<f64>()
        + moved(rates.in_play_outs(), from.in_play_outs(), to.in_play_outs());
    Rates(weights.0.map(|weight| weight / total))
}
