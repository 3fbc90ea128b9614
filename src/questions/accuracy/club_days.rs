//! How a club's days look: the men it uses in a week, its starters' rest, and who leads off.

use std::collections::BTreeMap;

use crate::baseball::{LineupRole, PlayerSet, Side};
use crate::game::Note;
use crate::league::{Calendar, League, TeamIndex};
use crate::run::{SeasonRecorder, SeasonReport};
use crate::scoring::{Batting, Pitching};
use crate::season::{GameRecord, Occasion};

/// Weeks are counted in May to August, when rosters are at their usual size.
const MONTHS: std::ops::RangeInclusive<i8> = 5..=8;
const LONG_REST: usize = 9;

#[derive(Clone, Debug, Default)]
pub struct ClubDays {
    weeks: f64,
    pitchers: f64,
    batters: f64,
    /// By the days off since his last start.
    starts: [f64; LONG_REST + 1],
    lineups: f64,
    catchers_leading_off: f64,
}

impl ClubDays {
    pub fn add(&mut self, other: &ClubDays) {
        self.weeks += other.weeks;
        self.pitchers += other.pitchers;
        self.batters += other.batters;
        self.starts.iter_mut().zip(other.starts).for_each(|(sum, more)| *sum += more);
        self.lineups += other.lineups;
        self.catchers_leading_off += other.catchers_leading_off;
    }

    /// Each with its name, and whether the league's settings steer it.
    pub fn figures(&self) -> [(&'static str, f64, bool); 6] {
        let share = |starts: &[f64]| starts.iter().sum::<f64>() / self.starts.iter().sum::<f64>();
        [
            ("pitchers used in a week", self.pitchers / self.weeks, false),
            ("batters used in a week", self.batters / self.weeks, false),
            ("starts on 3 days' rest or less", share(&self.starts[..4]), true),
            ("starts on 4 or 5 days' rest", share(&self.starts[4..6]), false),
            ("starts on 9 days' rest or more", share(&self.starts[LONG_REST..]), false),
            ("catchers leading off", self.catchers_leading_off / self.lineups, false),
        ]
    }
}

pub struct ClubDaysRecorder<'a> {
    league: &'a League,
    totals: ClubDays,
    last_starts: BTreeMap<(&'a str, &'a str), u16>,
    /// By team and week from Monday: those who played, and those who pitched.
    weeks: BTreeMap<(TeamIndex, i8), [PlayerSet; 2]>,
}

impl<'a> ClubDaysRecorder<'a> {
    pub fn new(league: &'a League) -> ClubDaysRecorder<'a> {
        ClubDaysRecorder {
            league,
            totals: ClubDays::default(),
            last_starts: BTreeMap::new(),
            weeks: BTreeMap::new(),
        }
    }
}

impl SeasonRecorder for ClubDaysRecorder<'_> {
    type Output = ClubDays;

    fn wants_games(&self) -> bool {
        true
    }

    fn game(&mut self, calendar: &Calendar, occasion: Occasion, record: &GameRecord) {
        let Occasion::Regular(place) = occasion else { return };
        let Some(Note::Lineups(lineups)) = record.notes.first() else { return };
        let day = calendar.fixtures[place].day;
        let week = calendar.date(day).iso_week_date();
        let is_counted = [week.first_of_week(), week.last_of_week()]
            .into_iter()
            .all(|end| end.is_ok_and(|end| MONTHS.contains(&end.date().month())));
        for side in Side::BOTH {
            let (team, lineup) = (self.league.team(record.teams[side]), lineups[side]);
            if let Some(last) =
                self.last_starts.insert(team.player(lineup.pitcher()).identity(), day)
            {
                self.totals.starts[usize::from(day - last).saturating_sub(1).min(LONG_REST)] += 1.0;
            }
            self.totals.lineups += 1.0;
            self.totals.catchers_leading_off += f64::from(lineup.roles[0] == LineupRole::CATCHER);
            for (player, _) in team.roster().filter(|_| is_counted) {
                let (stats, used) = (
                    &record.books[side][player],
                    self.weeks.entry((record.teams[side], week.week())).or_default(),
                );
                if stats[Batting::Games] > 0 {
                    used[usize::from(stats[Pitching::Games] > 0)].add(player);
                }
            }
        }
    }

    fn finish(mut self, _: &SeasonReport) -> ClubDays {
        for [played, pitched] in self.weeks.into_values() {
            self.totals.weeks += 1.0;
            self.totals.pitchers += pitched.count() as f64;
            self.totals.batters += played.without(pitched).count() as f64;
        }
        self.totals
    }
}
