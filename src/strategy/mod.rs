//! A strategy: a preset, a TOML file, or settings such as `bunt=never,steal=often`.

mod names;
mod user_rules;
mod variants_file;

pub use user_rules::{Order, RuleInputs};
pub use variants_file::VariantsFile;

use std::collections::BTreeMap;
use std::path::Path;

use include_dir::{Dir, include_dir};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::baseball::{Call, Keyword, LONGEST_ORDER};
use crate::input::{Error, Fault, Fingerprint, Folder, Inputs, Result, Source, Spelled};
use crate::league::{League, Move, Player};
use crate::rules::manager::Levels;
use crate::scoring::TeamCount;
use user_rules::StrategyRule;

static PRESETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data/strategies");
const FORMAT_VERSION: u32 = 1;
const MOST_RULES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tactic {
    Bunt,
    Squeeze,
    Steal,
    HitAndRun,
    InfieldIn,
    IntentionalWalk,
    PinchHit,
    Hook,
}

impl Tactic {
    pub fn of(call: Call) -> Option<Tactic> {
        match call {
            Call::SwingAway => None,
            Call::Bunt => Some(Tactic::Bunt),
            Call::SuicideSqueeze | Call::SafetySqueeze => Some(Tactic::Squeeze),
            Call::Steal => Some(Tactic::Steal),
            Call::HitAndRun => Some(Tactic::HitAndRun),
            Call::IntentionalWalk => Some(Tactic::IntentionalWalk),
        }
    }

    /// Where its uses are counted.
    pub fn count(self) -> TeamCount {
        match self {
            Tactic::Bunt => TeamCount::Bunts,
            Tactic::Squeeze => TeamCount::Squeezes,
            Tactic::Steal => TeamCount::StealCalls,
            Tactic::HitAndRun => TeamCount::HitAndRuns,
            Tactic::InfieldIn => TeamCount::InfieldIns,
            Tactic::IntentionalWalk => TeamCount::IntentionalWalks,
            Tactic::PinchHit => TeamCount::PinchHits,
            Tactic::Hook => TeamCount::PitchingChanges,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    Never,
    Seldom,
    Normal,
    Often,
}

impl Level {
    /// The multiple of the team's own habit.
    pub fn factor(self, levels: &Levels) -> f32 {
        match self {
            Level::Never => 0.0,
            Level::Seldom => levels.seldom.get(),
            Level::Normal => 1.0,
            Level::Often => levels.often.get(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum CloserUse {
    #[default]
    Save,
    Tied,
    Eighth,
    Committee,
}

/// A cost that the event files do not settle, and that a verdict can lean on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AssumedCost {
    Steals,
    Bunts,
    HitAndRuns,
    Overwork,
}

type Setting<T> = Option<Spelled<T>>;

/// The keys of a strategy file. `docs/strategies.md` explains each.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Orders {
    #[serde(rename = "format_version")]
    _version: IgnoredAny,
    bunt: Setting<Level>,
    squeeze: Setting<Level>,
    steal: Setting<Level>,
    hit_and_run: Setting<Level>,
    infield_in: Setting<Level>,
    intentional_walk: Setting<Level>,
    pinch_hit: Setting<Level>,
    hook: Setting<Level>,
    pub optimal: bool,
    pub batting_order: Vec<Spanned<String>>,
    pub order_vs_left: Vec<Spanned<String>>,
    pub order_vs_right: Vec<Spanned<String>>,
    pub rest_days: bool,
    pub rotation_size: Option<u8>,
    pub closer: Setting<CloserUse>,
    pub starter_max_batters: Option<u16>,
    pub starter_max_innings: Option<u16>,
    pub starter_max_runs: Option<u16>,
    pub opener: Vec<Spanned<String>>,
    pub bulk: Vec<Spanned<String>>,
    pub bench: Vec<Spanned<String>>,
    pub acquire: Vec<Spanned<String>>,
    pub edit: Vec<Spanned<String>>,
    pub platoon: Vec<Spanned<String>>,
    moves: Option<Spanned<String>>,
    pub rule: Vec<StrategyRule>,
}

#[derive(Clone, Debug)]
pub struct Strategy {
    /// As the user gave it.
    pub name: String,
    pub orders: Orders,
    /// Those of its `moves` file, once that has been read.
    pub moves: Vec<Move>,
    /// The men in `acquire` who are of other leagues, by the names that it gives them.
    pub from_elsewhere: BTreeMap<String, Player>,
    source: Source,
    /// Its line, if it is written out in a file of variants.
    line: Option<Fault>,
    moves_inputs: Inputs,
}

impl Default for Strategy {
    fn default() -> Strategy {
        Strategy {
            name: "normal".to_owned(),
            orders: Orders::default(),
            moves: Vec::new(),
            from_elsewhere: BTreeMap::new(),
            source: Source::new("normal", ""),
            line: None,
            moves_inputs: Inputs::default(),
        }
    }
}

impl Strategy {
    pub const TEMPLATE: &str = include_str!("../../data/strategy-template.toml");

    pub fn open(name: &str) -> Result<Strategy> {
        let presets = Folder::bundled("presets", &PRESETS);
        let preset = format!("{}.toml", name.replace('_', "-"));
        let source = if presets.has(&preset) {
            presets.open(&preset)?
        } else if Path::new(name).exists() || name.ends_with(".toml") {
            Source::read(Path::new(name))?
        } else if name.contains('=') {
            Source::new(name, &settings_as_toml(name)?)
        } else {
            let known = presets.files().join(", ").replace(".toml", "");
            let message = format!(
                "no strategy `{name}`: expected a preset ({known}), a TOML file, or settings such as bunt=never"
            );
            return Err(Fault::unknown_name(message).suggest(name, known.split(", ")).into());
        };
        Strategy::read(name, source)
    }

    pub fn read(name: &str, source: Source) -> Result<Strategy> {
        let orders: Orders = source.toml(FORMAT_VERSION)?;
        let mut faults = Error::default();
        let checks = [
            ("batting_order", orders.batting_order.len() <= LONGEST_ORDER, "at most 15 players"),
            (
                "rotation_size",
                orders.rotation_size.is_none_or(|size| (2..=10).contains(&size)),
                "from 2 to 10",
            ),
            ("starter_max_batters", orders.starter_max_batters != Some(0), "at least 1"),
            ("starter_max_innings", orders.starter_max_innings != Some(0), "at least 1"),
            ("starter_max_runs", orders.starter_max_runs != Some(0), "at least 1"),
            (
                "bulk",
                orders.bulk.is_empty() || !orders.opener.is_empty(),
                "an `opener` to go with it",
            ),
            (
                "batting_order",
                orders.batting_order.is_empty()
                    || orders.order_vs_left.len() + orders.order_vs_right.len() == 0,
                "either this, or `order_vs_left` and `order_vs_right`",
            ),
            ("[[rule]]", orders.rule.len() <= MOST_RULES, "at most 200 rules"),
        ];
        for (key, _, expected) in checks.into_iter().filter(|check| !check.1) {
            faults.push(source.fault_at_key(key, format!("`{key}`: expected {expected}")));
        }
        if orders.rest_days && orders.batting_order.is_empty() {
            let fault = source.fault_at_key("rest_days", "`rest_days` does nothing without a `batting_order`, since everyone has his usual days off anyway");
            // A file that was stored with such a key must still open.
            if source.inputs().files.is_empty() { faults.push(fault) } else { source.warn(&fault) }
        }
        for (number, rule) in (1..).zip(&orders.rule) {
            if let Some(cause) = rule.contradiction() {
                source
                    .warn(&Fault::new(format!("rule {number} of {name} can never fire: {cause}")));
            }
        }
        faults.or(Strategy { name: name.to_owned(), orders, source, ..Strategy::default() })
    }

    pub fn moves_file(&self) -> Option<&str> {
        self.orders.moves.as_ref().map(|name| name.get_ref().as_str())
    }

    /// Reads the file that its `moves` names, which is looked for beside the strategy's own, and any leagues that `acquire` names.
    pub fn with_moves(mut self, league: &League) -> Result<Strategy> {
        for name in &self.orders.acquire {
            let found = league.player_from_elsewhere(name.get_ref());
            let found = found.map_err(|error| self.point_at(name, error.faults()[0].clone()))?;
            self.from_elsewhere.extend(found.map(|man| (name.get_ref().clone(), man)));
        }
        let Some(name) = &self.orders.moves else { return Ok(self) };
        let own = self.source.inputs().files.pop().unwrap_or_default();
        let file = Source::read(&own.with_file_name("").join(name.get_ref()));
        let file = file.map_err(|fault| self.point_at(name, fault))?;
        Ok(Strategy { moves: Move::read_all(&file, league)?, moves_inputs: file.inputs(), ..self })
    }

    /// For a league in which its moves have been made already.
    pub fn without_moves(mut self) -> Strategy {
        (self.orders.bench, self.orders.acquire, self.orders.edit, self.moves) = Default::default();
        self
    }

    pub fn inputs(&self) -> Inputs {
        let mut inputs = self.source.inputs();
        inputs.extend(&self.moves_inputs);
        inputs
    }

    pub fn level(&self, tactic: Tactic) -> Level {
        let level = match tactic {
            Tactic::Bunt => self.orders.bunt,
            Tactic::Squeeze => self.orders.squeeze,
            Tactic::Steal => self.orders.steal,
            Tactic::HitAndRun => self.orders.hit_and_run,
            Tactic::InfieldIn => self.orders.infield_in,
            Tactic::IntentionalWalk => self.orders.intentional_walk,
            Tactic::PinchHit => self.orders.pinch_hit,
            Tactic::Hook => self.orders.hook,
        };
        level.map_or(Level::Normal, |level| level.0)
    }

    pub fn is_optimal(&self) -> bool {
        self.orders.optimal
    }

    /// Whether win expectancy decides when to use a tactic. One that has a level of its own follows that.
    pub fn optimises(&self, tactic: Tactic) -> bool {
        self.orders.optimal && self.level(tactic) == Level::Normal
    }

    pub fn rule_count(&self) -> usize {
        self.orders.rule.len()
    }

    /// The first of its keys that has a say in who is active or who starts.
    fn key_about_the_plans(&self) -> Option<&'static str> {
        let orders = &self.orders;
        let given = [
            ("batting_order", !orders.batting_order.is_empty()),
            ("order_vs_left", !orders.order_vs_left.is_empty()),
            ("order_vs_right", !orders.order_vs_right.is_empty()),
            ("rotation_size", orders.rotation_size.is_some()),
            ("opener", !orders.opener.is_empty()),
            ("bench", !orders.bench.is_empty()),
            ("acquire", !orders.acquire.is_empty()),
            ("platoon", !orders.platoon.is_empty()),
            ("moves", orders.moves.is_some()),
        ];
        given.into_iter().find(|(_, is_given)| *is_given).map(|(key, _)| key)
    }

    pub fn changes_the_plans(&self) -> bool {
        self.key_about_the_plans().is_some() || !self.orders.edit.is_empty()
    }

    /// Refuses the orders that real lineups would overrule without a word.
    pub fn allow_real_lineups(&self) -> Result<(), Fault> {
        self.key_about_the_plans().map_or(Ok(()), |key| {
            Err(Fault::usage(format!(
                "the strategy {} has `{key}`, which cannot be used with real lineups",
                self.name
            )))
        })
    }

    /// Of all that decides the games.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&(self.source.text(), &self.moves, &self.from_elsewhere))
    }

    /// The assumed costs that bear on what it is worth.
    pub fn assumed_costs(&self) -> Vec<AssumedCost> {
        let orders = &self.orders;
        let adds = |tactic: Tactic| {
            let calls_it =
                |rule: &StrategyRule| rule.order().offence().and_then(Tactic::of) == Some(tactic);
            self.level(tactic) == Level::Often
                || self.optimises(tactic)
                || orders.rule.iter().any(calls_it)
        };
        let moves_innings = self.level(Tactic::Hook) != Level::Normal
            || orders.rotation_size.is_some()
            || !orders.opener.is_empty()
            || orders
                .starter_max_batters
                .or(orders.starter_max_innings)
                .or(orders.starter_max_runs)
                .is_some();
        let costs = [
            (AssumedCost::Steals, adds(Tactic::Steal)),
            (AssumedCost::Bunts, adds(Tactic::Bunt) || adds(Tactic::Squeeze)),
            (
                AssumedCost::HitAndRuns,
                adds(Tactic::HitAndRun) || self.level(Tactic::HitAndRun) != Level::Normal,
            ),
            (AssumedCost::Overwork, moves_innings),
        ];
        costs.into_iter().filter(|cost| cost.1).map(|cost| cost.0).collect()
    }

    pub fn benches_someone(&self) -> bool {
        !self.orders.bench.is_empty()
    }

    /// What each of the user's rules calls for.
    pub fn rule_calls(&self) -> Vec<String> {
        self.orders.rule.iter().map(|rule| rule.order().word().to_owned()).collect()
    }
}

/// `bunt=never,bench=Yelich+Chourio` is short for the same keys in a file.
fn settings_as_toml(settings: &str) -> Result<String, Fault> {
    let quoted = |text: &str| toml::Value::String(text.trim().to_owned()).to_string();
    let line = |setting: &str| {
        let (key, value) = setting.split_once('=').ok_or_else(|| {
            Fault::new(format!("`{}` in `{settings}` has no value", setting.trim())).help(
                "put commas between settings, and + between names: bunt=never,bench=Yelich+Chourio",
            )
        })?;
        let (key, value) = (key.trim().to_lowercase().replace('-', "_"), value.trim());
        Ok(match key.as_str() {
            "bench" | "acquire" | "batting_order" | "order_vs_left" | "order_vs_right"
            | "opener" | "bulk" | "platoon" => format!(
                "{key} = [{}]\n",
                value.split('+').map(quoted).collect::<Vec<_>>().join(", ")
            ),
            "edit" => {
                // In `fielding_runs=+10`, the sign does not begin another edit.
                let parts: Vec<_> = value.split('+').collect();
                let edits = parts
                    .chunk_by(|_, next| !next.contains(['=', '*']))
                    .map(|edit| quoted(&edit.join("+")));
                format!("edit = [{}]\n", edits.collect::<Vec<_>>().join(", "))
            }
            _ if value.parse::<i64>().is_ok() || value.parse::<bool>().is_ok() => {
                format!("{key} = {value}\n")
            }
            _ => format!("{key} = {}\n", quoted(value)),
        })
    };
    settings.split(',').filter(|setting| !setting.trim().is_empty()).map(line).collect()
}

/// A warning for each of a strategy's own rules that never matched.
pub fn idle_rules(strategy: &str, calls: &[String], fired: &[u64]) -> Vec<String> {
    let idle = (1..).zip(calls).zip(fired).filter(|&(_, &times)| times == 0);
    let warn = |((number, call), _): ((usize, &String), _)| {
        format!(
            "rule {number} of {strategy} ({call}) never fired: check its conditions, and the rules above it"
        )
    };
    idle.map(warn).collect()
}
