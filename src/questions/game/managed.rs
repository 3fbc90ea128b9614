//! A game that a person manages, one pitch at a time.
//!
//! The engine asks its questions one by one, and he wants to see all his choices at once. So the game is played again from its
//! start after each of his orders. The dice belong to their places, and so everything before that order comes out the same.

use super::situation::{self, Advice, Moment};
use super::{Game, PlayedGame, Setting};
use crate::baseball::{BySide, ByWork, Call, Infield, Rates, Side};
use crate::expectancy::WinExpectancy;
use crate::game::{Automatic, Change, GameState, Job, Manager, Note, Snapshot};
use crate::input::Result;
use crate::season::{Exhibition, GameRecord};

/// Men are named by their ids.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// `batter` tells a pitcher who answers a pinch hitter from one who came in before him.
    Substitute {
        job: Job,
        replaces: String,
        man: String,
        batter: String,
    },
    /// The intentional walk is one of them.
    Call(Call),
    Infield(Infield),
}

/// What he may do before one pitch.
#[derive(Clone, Debug)]
pub struct Choices {
    pub now: Snapshot,
    pub orders: Vec<Order>,
    /// Those of them that the automatic manager would give.
    pub usual: Vec<Order>,
    /// The usual change for a man who cannot go on. It must be settled before anything else.
    pub required: Option<Order>,
}

pub struct ManagedGame {
    pub side: Side,
    pub setting: Setting,
    pub wins: WinExpectancy,
    /// What multiplies a rating, so that the mean of the batters, or of the pitchers, is the league's real rate.
    pub to_real_rates: ByWork<Rates>,
    exhibition: Exhibition,
    /// Each with its [`Snapshot::step`].
    orders: Vec<(usize, Order)>,
    /// For each step that is past, whether it was left to the automatic manager.
    is_automatic: Vec<bool>,
    record: GameRecord,
    choices: Option<Choices>,
}

impl ManagedGame {
    /// The team is named as for [`Game::manager`].
    pub fn new(game: &Game, team: &str, seed: u64) -> Result<ManagedGame> {
        let (side, exhibition) =
            (Side::BOTH[game.opponents.place_of(team, "--manage", |_| false)?], game.exhibition()?);
        let mut setting = game.setting(&exhibition, 1, seed);
        setting.origin.command =
            setting.origin.command.map(|command| command.value("--manage", team));
        let (record, choices) = play(&exhibition, side, seed, &[], &[]);
        let league = &game.opponents.entrants[1].league;
        let (level, real) = (league.level(), league.settings.averages.rates());
        let to_real_rates = ByWork([level.batters, level.pitchers])
            .map(|peers| Rates::new(|rate| real[rate] / peers.mean[rate as usize].0.max(1e-5)));
        Ok(ManagedGame {
            side,
            setting,
            to_real_rates,
            wins: game.wins()?,
            exhibition,
            orders: Vec::new(),
            is_automatic: Vec::new(),
            record,
            choices,
        })
    }

    /// `None` once the game is over.
    pub fn choices(&self) -> Option<&Choices> {
        self.choices.as_ref()
    }

    /// All that has happened, with the dice.
    pub fn notes(&self) -> &[Note] {
        &self.record.notes
            [..self.choices.as_ref().map_or(self.record.notes.len(), |choices| choices.now.notes)]
    }

    pub fn innings(&self) -> u16 {
        self.exhibition.innings()
    }

    /// After a substitution he chooses again, before the same pitch.
    pub fn give(&mut self, order: Order) {
        let Some(step) = self.choices.as_ref().map(|choices| choices.now.step) else { return };
        let is_the_last = !matches!(order, Order::Substitute { .. });
        self.orders.push((step, order));
        if is_the_last { self.play_on(false) } else { self.play_again() }
    }

    pub fn play_on(&mut self, is_automatic: bool) {
        let Some(Choices { now, required, .. }) = self.choices.clone() else { return };
        match required.filter(|_| !is_automatic) {
            Some(order) => self.orders.push((now.step, order)),
            None => self.is_automatic.resize(now.step + 1, is_automatic),
        }
        self.play_again();
    }

    pub fn advice(&self) -> Option<Advice> {
        let moment = Moment::of(self.choices.as_ref()?.now);
        Some(situation::advise(&self.exhibition, &self.wins, moment, self.setting.origin.clone()))
    }

    pub fn finish(mut self, with_dice: bool) -> PlayedGame {
        self.record.notes.retain(|note| with_dice || !matches!(note, Note::Dice(_)));
        PlayedGame::new(self.record, self.wins, self.setting)
    }

    fn play_again(&mut self) {
        (self.record, self.choices) =
            play(&self.exhibition, self.side, self.setting.seed, &self.orders, &self.is_automatic);
    }
}

fn play(
    exhibition: &Exhibition,
    side: Side,
    seed: u64,
    orders: &[(usize, Order)],
    is_automatic: &[bool],
) -> (GameRecord, Option<Choices>) {
    let mut person = Person { orders, is_automatic, choices: None };
    let mut managers: BySide<&mut dyn Manager> = BySide([&mut person, &mut Automatic]);
    if side == Side::Home {
        managers.0.reverse();
    }
    (exhibition.record(seed, managers, true), person.choices)
}

/// Answers as he did, and notes his choices at the first step that he has not come to.
struct Person<'a> {
    orders: &'a [(usize, Order)],
    is_automatic: &'a [bool],
    choices: Option<Choices>,
}

impl Person<'_> {
    /// The place of the one that is given, if any is.
    fn choose(
        &mut self,
        game: &GameState<'_>,
        offered: Vec<Order>,
        usual: Option<usize>,
        is_required: bool,
    ) -> Option<usize> {
        let (now, step) = (game.snapshot, game.snapshot.step);
        let given = offered
            .iter()
            .position(|order| self.orders.iter().any(|given| given.0 == step && given.1 == *order));
        if let Some(&is_automatic) = self.is_automatic.get(step) {
            return given.or(usual.filter(|_| is_automatic));
        }
        let choices = self.choices.get_or_insert(Choices {
            now,
            orders: Vec::new(),
            usual: Vec::new(),
            required: None,
        });
        if choices.now.step == step && given.is_none() && choices.required.is_none() {
            choices.now = now;
            // A pitching change that is offered again, after a pinch hitter, takes the place of the first.
            let is_stale = |order: &Order| {
                is_a_change_of_pitcher(order) && offered.first().is_some_and(is_a_change_of_pitcher)
            };
            choices.orders.retain(|order| !is_stale(order));
            let usual = usual.map(|place| offered[place].clone());
            choices.required = usual.clone().filter(|_| is_required);
            choices.usual.extend(usual);
            choices.orders.extend(offered);
        }
        given
    }

    /// The first of `answers` is what happens with no order.
    fn one_of<T: Copy + PartialEq>(
        &mut self,
        game: &GameState<'_>,
        answers: &[T],
        usual: T,
        order: impl Fn(T) -> Order,
    ) -> T {
        let (plain, others) = (answers[0], &answers[1..]);
        let offered = others.iter().map(|&answer| order(answer)).collect();
        self.choose(game, offered, others.iter().position(|&answer| answer == usual), false)
            .map_or(plain, |place| others[place])
    }
}

fn is_a_change_of_pitcher(order: &Order) -> bool {
    matches!(order, Order::Substitute { job: Job::Pitch, .. })
}

impl Manager for Person<'_> {
    fn substitute(
        &mut self,
        game: &GameState<'_>,
        change: &Change<'_>,
        usual: Option<usize>,
    ) -> Option<usize> {
        let batter = if change.job == Job::Pitch { game.batter.player_id } else { "" };
        let offered = change.candidates.iter().map(|man| Order::Substitute {
            job: change.job,
            replaces: change.replaces.player_id.to_owned(),
            man: man.player_id.to_owned(),
            batter: batter.to_owned(),
        });
        self.choose(game, offered.collect(), usual, change.is_required)
    }

    fn intentional_walk(&mut self, game: &GameState<'_>, usual: bool) -> bool {
        self.one_of(game, &[false, true], usual, |_| Order::Call(Call::IntentionalWalk))
    }

    fn infield(&mut self, game: &GameState<'_>, usual: Infield) -> Infield {
        self.one_of(game, &[Infield::Back, Infield::HalfWay, Infield::In], usual, Order::Infield)
    }

    fn call(&mut self, game: &GameState<'_>, legal: &[Call], usual: Call) -> Call {
        self.one_of(game, legal, usual, Order::Call)
    }
}
