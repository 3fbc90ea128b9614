//! A situation as a user describes it, checked and filled out with the men who would be there.

use crate::baseball::{
    BaseOut, Bases, BySide, BySlot, Lineup, LineupRole, PlayerIndex, Position, Side, Situation,
};
use crate::game::Snapshot;
use crate::input::{Fault, Result};
use crate::season::Exhibition;

/// A moment of a game. Its default is the first pitch. Each man is an id or part of a name, and anyone who is not
/// named is the man whom the batting order would put there.
#[derive(Clone, Debug)]
pub struct Scene {
    /// From 1.
    pub inning: u16,
    /// Who is at bat.
    pub batting: Side,
    /// From 0 to 2.
    pub outs: u8,
    /// Such as `1_3`.
    pub bases: String,
    /// The visitors' runs first.
    pub score: [u8; 2],
    /// Those of them that have come in this half-inning, which matter under a cap on runs.
    pub runs_this_inning: u8,
    /// Who is batting.
    pub batter: Option<String>,
    /// Who bats next.
    pub on_deck: Option<String>,
    /// Who is pitching. It is otherwise the starter.
    pub pitcher: Option<String>,
    /// The lead runner first.
    pub runners: Vec<String>,
}

impl Default for Scene {
    fn default() -> Scene {
        let (outs, score, batter, on_deck, pitcher, runners) = Default::default();
        Scene {
            inning: 1,
            batting: Side::Away,
            outs,
            bases: "___".to_owned(),
            score,
            runs_this_inning: 0,
            batter,
            on_deck,
            pitcher,
            runners,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub situation: Situation,
    pub score: BySide<u8>,
    /// The batter and the runners, by base.
    pub participants: [PlayerIndex; 4],
    /// The whole order, the man on deck first.
    pub due_up: BySlot<PlayerIndex>,
    pub defence: Lineup,
    pub pitcher_is_batting: bool,
}

impl Moment {
    pub fn of(Snapshot { situation, runs, participants, lineups, up, .. }: Snapshot) -> Moment {
        let lineup = lineups[situation.batting];
        Moment {
            situation,
            score: runs.map(|runs| runs.min(u8::MAX.into()) as u8),
            participants,
            due_up: lineup
                .slots()
                .map(|place| lineup.order[(up + 1 + place) % lineup.order.len()])
                .collect(),
            defence: lineups[situation.batting.other()],
            pitcher_is_batting: lineup.roles[up] == LineupRole::PITCHER,
        }
    }

    pub fn new(scene: &Scene, exhibition: &Exhibition) -> Result<Moment> {
        let (&Scene { inning, batting, outs, .. }, score) = (scene, BySide(scene.score));
        let bases = Bases::parse(&scene.bases).filter(|_| outs < 3 && (1..=99).contains(&inning));
        let expected = "expected an inning from 1 to 99, up to 2 outs, and bases such as 1_3";
        let state = BaseOut::new(outs, bases.ok_or_else(|| Fault::usage(expected))?);
        let lead = i32::from(score[batting]) - i32::from(score[batting.other()]);
        let situation = Situation {
            inning,
            innings: exhibition.prepared.engine.rules.innings,
            batting,
            lead,
            state,
            runs: scene.runs_this_inning,
        };
        let rules = &exhibition.prepared.engine.rules;
        if rules.ties && inning > rules.innings {
            return Err(Fault::usage("this league has ties, and no extra innings").into());
        } else if rules.is_after_the_end(&situation) {
            return Err(Fault::usage(
                "that game is already over: --score gives the visitors' runs first",
            )
            .into());
        } else if situation.runs > score[batting] || rules.room(situation.runs) == 0 {
            return Err(Fault::usage(
                "--inning-runs must be under the cap, and no more than the batting side has",
            )
            .into());
        } else if scene.runners.len() > usize::from(state.bases().count()) {
            return Err(Fault::usage("there are more of --runner than --bases has runners").into());
        }
        let (plans, offence) = (exhibition.plans(0), exhibition.team(batting));
        let (lineup, mut defence) = (plans[batting].lineup, plans[batting.other()].lineup);
        let batters = lineup.order.len();
        if let Some(name) = &scene.pitcher {
            defence.field[Position::Pitcher] =
                exhibition.team(batting.other()).find_player(name)?;
        }
        let named = scene.batter.iter().chain(&scene.runners);
        let mut men = named.map(|name| offence.find_player(name)).collect::<Result<Vec<_>, _>>()?;
        let on_deck = scene.on_deck.as_ref().map(|name| offence.find_player(name)).transpose()?;
        let all: Vec<_> = men.iter().copied().chain(on_deck).collect();
        if let Some(twice) = (1..all.len()).find(|&place| all[..place].contains(&all[place])) {
            let fault = Fault::new(format!(
                "{} cannot be in two places at once",
                offence.player(all[twice]).label()
            ));
            return Err(fault.help("name another man for --batter, --runner or --on-deck").into());
        }
        // Anyone not named is the man whom the order would put there, or the next before him who is free.
        let free_man = |men: &[_], slot: usize| {
            let mut earlier = lineup.slots().map(|back| lineup.batter_before(slot, back));
            earlier.find(|man| !men.contains(man) && Some(*man) != on_deck).unwrap_or_default()
        };
        if scene.batter.is_none() {
            let first_free = lineup.order.into_iter().find(|man| !all.contains(man));
            let ahead = on_deck
                .and_then(|man| lineup.slot_of(man))
                .map(|slot| free_man(&men, slot + batters - 1));
            men.insert(0, ahead.or(first_free).unwrap_or_default());
        }
        let (batter, runners) = (men[0], usize::from(state.bases().count()));
        let (slot, mut participants) = (lineup.slot_of(batter), [batter; 4]);
        for (rank, base) in state.bases().runners().enumerate() {
            if men.len() == rank + 1 {
                men.push(free_man(&men, slot.unwrap_or(0) + batters + rank - runners));
            }
            participants[base as usize] = men[rank + 1];
        }
        let pitcher_is_batting = slot.map_or(!offence.player(batter).plays_the_field(), |slot| {
            lineup.roles[slot] == LineupRole::PITCHER
        });
        // The order goes on from the man on deck. Those who are at bat or on base come up last.
        let next = on_deck.and_then(|man| lineup.slot_of(man)).or(slot).map_or(1, |slot| slot + 1);
        let order = lineup.order.into_iter().cycle().skip(next).take(batters);
        let waiting = order.filter(|man| !men.contains(man) && Some(*man) != on_deck);
        let mut due: Vec<_> =
            on_deck.into_iter().chain(waiting).take(batters - 1 - runners).collect();
        due.extend(men[1..].iter().chain([&batter]));
        let due_up = due.into_iter().cycle().take(batters).collect();
        Ok(Moment { situation, score, participants, due_up, defence, pitcher_is_batting })
    }
}
