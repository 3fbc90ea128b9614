//! The Squeeze Play and Sacrifice Bunt charts.

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::grid::{self, Key};
use super::notation::{self, Throw};
use crate::baseball::{Base, Position, Roll, Speed, Squeeze};
use crate::input::{Error, Fault, Folder, Result, Row};

const A_THROW: &str = "a play such as 1-3 or 3ua";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum SqueezeResult {
    EveryoneSafe,
    RunnerSafe,
    RunnerOut,
    DoublePlay,
    PopOutDoublePlay,
    RunnerHolds,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct SqueezeCell {
    pub result: SqueezeResult,
    pub throw: Throw,
    /// Who takes the second throw of a double play.
    pub relay_to: Position,
}

#[derive(Clone, Debug, Serialize)]
pub struct SqueezeChart(Vec<SqueezeCell>);

impl SqueezeChart {
    pub fn read(folder: &Folder) -> Result<SqueezeChart> {
        let keys = [
            Key::Column("infield", vec!["back", "in"]),
            Key::words::<Squeeze>("squeeze"),
            Key::Rolls,
        ];
        let cells = grid::read(folder, "squeeze.csv", &keys, &["result", "play"], |row| {
            let result = row.word("result")?;
            if result != SqueezeResult::DoublePlay {
                let throw = row.parsed("play", A_THROW, Throw::parse)?;
                return Ok(SqueezeCell { result, throw, relay_to: throw.to });
            }
            row.parsed("play", "three fielders, such as 1-2-3", |text| {
                match notation::fielders(text)?.0[..] {
                    [from, to, relay_to] => {
                        Some(SqueezeCell { result, throw: Throw { from, to }, relay_to })
                    }
                    _ => None,
                }
            })
        });
        cells.map(SqueezeChart)
    }

    fn start(infield_in: bool, squeeze: Squeeze) -> usize {
        (usize::from(infield_in) * 2 + squeeze as usize) * Roll::COUNT
    }

    pub fn cell(&self, infield_in: bool, squeeze: Squeeze, roll: Roll) -> SqueezeCell {
        self.0[SqueezeChart::start(infield_in, squeeze) + roll.index()]
    }

    /// As if the ranges on which the run does not score filled the chart. `None` if there are none.
    pub fn failure(&self, infield_in: bool, squeeze: Squeeze, roll: Roll) -> Option<SqueezeCell> {
        let cells = &self.0[SqueezeChart::start(infield_in, squeeze)..][..Roll::COUNT];
        let mut failures = cells.iter().filter(|cell| cell.result > SqueezeResult::RunnerSafe);
        failures.nth(roll.index() * failures.clone().count() / Roll::COUNT).copied()
    }

    /// Stretches the ranges on which the run scores to this share of the rolls.
    pub fn set_scoring_chance(&mut self, infield_in: bool, squeeze: Squeeze, chance: f64) {
        let start = SqueezeChart::start(infield_in, squeeze);
        stretch(&mut self.0[start..start + Roll::COUNT], chance, |cell| {
            cell.result <= SqueezeResult::RunnerSafe
        });
    }
}

/// Gives the chosen cells that share of the places, keeping the mix within and outside them.
fn stretch<T: Copy>(cells: &mut [T], share: f64, chosen: impl Fn(&T) -> bool) {
    let (within, outside): (Vec<T>, Vec<T>) = cells.iter().partition(|cell| chosen(cell));
    if within.is_empty() || outside.is_empty() {
        return;
    }
    let (first, rest) = cells.split_at_mut((share * cells.len() as f64).round() as usize);
    for (places, from) in [(first, within), (rest, outside)] {
        let count = places.len();
        for (index, place) in places.iter_mut().enumerate() {
            *place = from[index * from.len() / count];
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum LeadRunner {
    Slow,
    Average,
    Fast,
}

impl From<Speed> for LeadRunner {
    fn from(speed: Speed) -> LeadRunner {
        match speed {
            Speed::Slow => LeadRunner::Slow,
            Speed::Average => LeadRunner::Average,
            Speed::AboveAverage | Speed::Superior => LeadRunner::Fast,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum BuntTry {
    Foul,
    Success(Throw),
    Failure,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub enum BuntFailure {
    LeadRunnerOut(Throw),
    Strikeout,
    FoulOut(Position),
    PopOutDoublePlay(Throw),
}

/// What a failure comes to, for one face of the green die.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct FailureRow {
    lead_on_first: BuntFailure,
    lead_on_second: BuntFailure,
    /// The rest is the error that replaces it when the white die matches.
    pub error_by: Position,
    pub lone_runner_bases: u8,
    pub lead_runner_bases: u8,
    pub trailing_runner_bases: u8,
}

impl FailureRow {
    pub fn result(&self, lead: Base) -> BuntFailure {
        if lead == Base::First { self.lead_on_first } else { self.lead_on_second }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum TryWord {
    Foul,
    Success,
    Failure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum FailureWord {
    LeadRunnerOut,
    Strikeout,
    FoulOut,
    PopOutDoublePlay,
}

#[derive(Clone, Debug, Serialize)]
pub struct BuntCharts {
    tries: Vec<BuntTry>,
    failures: Vec<FailureRow>,
}

impl BuntCharts {
    pub const TRIES: usize = 3;

    pub fn read(folder: &Folder) -> Result<BuntCharts> {
        let mut faults = Error::default();
        let keys = [
            Key::Column("try", vec!["1", "2", "3"]),
            Key::words::<LeadRunner>("lead_runner"),
            Key::Rolls,
        ];
        let tries = faults.keep(grid::read(
            folder,
            "sacrifice_bunt.csv",
            &keys,
            &["result", "play"],
            |row| {
                Ok(match row.word("result")? {
                    TryWord::Foul => BuntTry::Foul,
                    TryWord::Success => {
                        BuntTry::Success(row.parsed("play", A_THROW, Throw::parse)?)
                    }
                    TryWord::Failure => BuntTry::Failure,
                })
            },
        ));
        let columns = [
            "result",
            "lead_on_first",
            "lead_on_second",
            "error_by",
            "lone_runner_bases",
            "lead_runner_bases",
            "trailing_runner_bases",
        ];
        let failures = faults.keep(grid::read(
            folder,
            "sacrifice_bunt_failures.csv",
            &[Key::die("green")],
            &columns,
            failure_row,
        ));
        faults.or_some(tries.zip(failures).map(|(tries, failures)| BuntCharts { tries, failures }))
    }

    fn start(fouls: usize, lead: LeadRunner) -> usize {
        (fouls * 3 + lead as usize) * Roll::COUNT
    }

    /// The result of the try that follows this many fouls.
    pub fn attempt(&self, fouls: usize, lead: LeadRunner, roll: Roll) -> BuntTry {
        self.tries[BuntCharts::start(fouls, lead) + roll.index()]
    }

    pub fn failure(&self, green: u8) -> &FailureRow {
        &self.failures[usize::from(green - 1)]
    }

    /// Stretches the successes to this share of the rolls that are not fouls.
    pub fn set_success(&mut self, fouls: usize, lead: LeadRunner, chance: f64) {
        let start = BuntCharts::start(fouls, lead);
        let rolls = &mut self.tries[start..start + Roll::COUNT];
        rolls.sort_by_key(|&result| result != BuntTry::Foul);
        let fair = rolls.partition_point(|&result| result == BuntTry::Foul);
        stretch(&mut rolls[fair..], chance, |&result| result != BuntTry::Failure);
    }
}

fn failure_row(row: &Row<'_>) -> Result<FailureRow, Fault> {
    let result = row.word("result")?;
    let failure = |column| match result {
        FailureWord::LeadRunnerOut => {
            row.parsed(column, A_THROW, Throw::parse).map(BuntFailure::LeadRunnerOut)
        }
        FailureWord::Strikeout => Ok(BuntFailure::Strikeout),
        FailureWord::PopOutDoublePlay => {
            row.parsed(column, A_THROW, Throw::parse).map(BuntFailure::PopOutDoublePlay)
        }
        FailureWord::FoulOut => row.parsed(column, "a foul out such as 2fo", |text| {
            match notation::fielders(text)?.0[..] {
                [fielder] => Some(BuntFailure::FoulOut(fielder)),
                _ => None,
            }
        }),
    };
    let bases = |column, most: u8| {
        let count = |text: &str| text.parse().ok().filter(|count| (1..=most).contains(count));
        row.parsed(column, &format!("a number of bases from 1 to {most}"), count)
    };
    let lead_runner_bases = bases("lead_runner_bases", 2)?;
    Ok(FailureRow {
        lead_on_first: failure("lead_on_first")?,
        lead_on_second: failure("lead_on_second")?,
        error_by: row.word("error_by")?,
        lone_runner_bases: bases("lone_runner_bases", 2)?,
        lead_runner_bases,
        trailing_runner_bases: bases("trailing_runner_bases", lead_runner_bases)?,
    })
}
