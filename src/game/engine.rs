//! What every game of a league shares, and when and where one is played.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::baseball::StreamKey;
use crate::expectancy::{Advisor, LuckTables};
use crate::league::{GameRules, Rating, Settings};
use crate::manager::{Tendencies, TendencyVectors};
use crate::plate::{Environment, LeagueStyle, RareEvent, RareEventBounds, Umpire};
use crate::rules::{Era, Rules};

/// The inning from which `closer = "eighth"` wants him.
const EARLIEST_SAVE: i32 = 8;

/// What depends on the inning alone.
#[derive(Clone, Debug)]
pub(super) struct Inning {
    /// The lead that ends the game.
    pub deciding_lead: i32,
    /// Whether a closer or a defensive substitute can be wanted.
    pub is_late: bool,
    pub tendencies: TendencyVectors,
}

#[derive(Clone, Debug)]
pub struct Engine {
    pub umpire: Umpire,
    pub rules: GameRules,
    pub tendencies: Tendencies,
    /// From the first, as far as the one from which all are alike: of a full game, and of one in a doubleheader.
    innings: [Vec<Inning>; 2],
    /// It favours neither side.
    pub(super) neutral_park: Environment,
    /// Present if some manager goes by win expectancy.
    pub advisor: Option<Advisor>,
    /// Present if a comparison is to take the luck out.
    pub luck_tables: Option<Arc<LuckTables>>,
    /// For the rare events that are the same whoever is playing.
    pub(super) bounds: RareEventBounds,

    pub(super) injury_chance: f32,
    /// Whether it has more wild pitches or passed balls than the First Roll can give.
    pub(super) has_loose_balls: bool,
}

impl Engine {
    pub fn new(rules: &Rules, settings: &Settings, injuries: bool) -> Engine {
        let averages = &settings.averages;
        let style = LeagueStyle {
            era: Era::of(settings.year),
            rates: averages.rates(),
            daring: averages.daring.0,
            tagging: averages.tagging.0,
            has_many_errors: averages.errors.iter().any(|chance| chance.0 > 1.0),
        };
        let umpire = Umpire::new(rules, style);
        let injury_chance = if injuries { umpire.model.injuries.chance.get() } else { 0.0 };
        let bounds = RareEventBounds::new(|rare_event| match rare_event {
            RareEvent::Injury => injury_chance * *Rating::Injury.range().end() as f32,
            // These depend on both the batter and the pitcher, so the fast path works them out.
            RareEvent::DoublePlay | RareEvent::ExtraDoublePlay => 1.0,
            _ => umpire.chance(rare_event, |_| 0.0),
        });
        let tendencies = Tendencies::new(&rules.manager);
        let late_from = EARLIEST_SAVE.min(rules.manager.bench.for_defence.from_inning.0.into());
        let innings_of = |innings: u16| {
            let inning = |((inning, of_nine), tendencies)| Inning {
                deciding_lead: settings.rules.deciding_lead(inning, innings),
                is_late: late_from <= of_nine,
                tendencies,
            };
            let vectors = TendencyVectors::by_inning(&tendencies, innings_of_nine(innings));
            (1..).zip(innings_of_nine(innings)).zip(vectors).map(inning).collect()
        };
        Engine {
            rules: settings.rules.clone(),
            has_loose_balls: averages.wild_pitch.0.max(averages.passed_ball.0) > 1.0,
            innings: [false, true]
                .map(|is_short| innings_of(settings.rules.scheduled_innings(is_short))),
            neutral_park: Environment::neutral(&umpire.model),
            tendencies,
            advisor: None,
            luck_tables: None,
            umpire,
            bounds,
            injury_chance,
        }
    }

    pub fn set_tendencies(&mut self, tendencies: Tendencies) {
        for innings in &mut self.innings {
            let vectors =
                TendencyVectors::by_inning(&tendencies, innings_of_nine(innings.len() as u16 - 1));
            innings.iter_mut().zip(vectors).for_each(|(inning, vector)| inning.tendencies = vector);
        }
        self.tendencies = tendencies;
    }

    #[inline(always)]
    pub(super) fn inning(&self, inning: u16, scheduled: u16) -> &Inning {
        let innings = &self.innings[usize::from(scheduled < self.rules.innings)];
        &innings[usize::from(inning).min(innings.len()) - 1]
    }
}

/// The game's innings and one extra, as they would be numbered if it were of nine.
fn innings_of_nine(innings: u16) -> RangeInclusive<i32> {
    10 - i32::from(innings)..=10
}

/// When and where a game is played.
#[derive(Clone, Copy, Debug)]
pub struct GameContext {
    pub stream_key: StreamKey,
    pub day: u16,
    /// The extra-inning runner is for the regular season only.
    pub playoff: bool,
    pub in_a_doubleheader: bool,
    pub in_a_neutral_park: bool,
    /// If the league has ties.
    pub may_be_tied: bool,
}

impl GameContext {
    /// For a single game of the regular season.
    #[inline]
    pub fn new(stream_key: StreamKey, day: u16) -> GameContext {
        GameContext {
            stream_key,
            day,
            playoff: false,
            in_a_doubleheader: false,
            in_a_neutral_park: false,
            may_be_tied: false,
        }
    }
}
