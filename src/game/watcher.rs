//! What a spectator sees. A game is generic over this, and with nobody watching it costs nothing.

use super::luck::Luck;
use super::manager::Manager;
use crate::baseball::Situation;
use crate::baseball::{BySide, Call, Infield, Lineup, LineupRole, Play, PlayerIndex, Side};
use crate::league::Team;
use crate::scoring::{EarnedRun, NoScorer, OfficialScorer, Scorer};

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Lineups(BySide<Lineup>),
    HalfInning {
        inning: u16,
        batting: Side,
    },
    PlacedRunner(PlayerIndex),
    /// A pitcher who does not bat has no `slot`. A man who only changes position replaces himself.
    Substitution {
        side: Side,
        player: PlayerIndex,
        replaced: PlayerIndex,
        slot: Option<usize>,
        role: LineupRole,
    },
    Infield(Infield),
    Call(Call),
    Injury {
        side: Side,
        player: PlayerIndex,
        days: u8,
    },
    /// A roll or a chart line, in words.
    Dice(String),
    /// `participants` is the batter and the runners as the play began, by base.
    Play {
        play: Play,
        participants: [PlayerIndex; 4],
    },
    /// Follows the play on which the run scored, or a later one that proved it earned.
    Earned(EarnedRun),
}

pub trait Watcher {
    type Scorer: Scorer;

    #[inline(always)]
    fn note(&mut self, _: impl FnOnce() -> Note) {}

    /// With the batting side's runs in the game so far.
    #[inline(always)]
    fn half_inning_ends(&mut self, _: Situation, _: u16) {}

    #[inline(always)]
    fn wants_dice(&self) -> bool {
        false
    }

    /// Whether each decision is put to [`Self::managers`]. Such a game must want its dice, which makes it take every step.
    #[inline(always)]
    fn has_managers(&self) -> bool {
        false
    }

    fn managers(&mut self) -> Option<Managers<'_>> {
        None
    }

    fn notes(&self) -> &[Note] {
        &[]
    }

    /// Where each roll's luck is to be added up, if anywhere.
    #[inline(always)]
    fn luck(&mut self) -> Option<&mut Luck> {
        None
    }
}

impl Watcher for () {
    type Scorer = OfficialScorer;
}

/// Wants nothing of a game but its score.
pub struct ScoreOnly;

impl Watcher for ScoreOnly {
    type Scorer = NoScorer;
}

/// Keeps everything that happened.
#[derive(Default)]
pub struct Log<'a> {
    pub notes: Vec<Note>,
    pub with_dice: bool,
    pub managers: Option<Managers<'a>>,
}

/// Each side's manager, and its team.
pub type Managers<'a> = (BySide<&'a mut dyn Manager>, BySide<&'a Team>);

impl Watcher for Log<'_> {
    type Scorer = OfficialScorer;

    fn note(&mut self, note: impl FnOnce() -> Note) {
        self.notes
            .extend(Some(note()).filter(|note| self.with_dice || !matches!(note, Note::Dice(_))));
    }

    fn notes(&self) -> &[Note] {
        &self.notes
    }

    fn wants_dice(&self) -> bool {
        self.with_dice || self.has_managers()
    }

    fn has_managers(&self) -> bool {
        self.managers.is_some()
    }

    fn managers(&mut self) -> Option<Managers<'_>> {
        let (BySide([away, home]), teams) = self.managers.as_mut()?;
        Some((BySide([&mut **away, &mut **home]), *teams))
    }
}

impl Watcher for Luck {
    type Scorer = NoScorer;

    #[inline(always)]
    fn luck(&mut self) -> Option<&mut Luck> {
        Some(self)
    }
}
