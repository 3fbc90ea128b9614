//! Gathers the tables' rows into teams, and each man's rows into one.

use std::collections::{BTreeMap, BTreeSet};

use super::tables::{Line, TeamCell, name_column};
use crate::baseball::{Bats, ByRole, Hand};
use crate::import::real_season::{RealPlayer, RealTeam};
use crate::input::{
    Error, Fault, Result, Row, is_near, key, one_line, same_but_for_case, share_a_word, slug,
    some_of, unify_case,
};
use crate::league::{
    Count, Counts, MOST_PLAYERS, MOST_TEAMS, MajorClub, check_player_id, check_team_id,
};

/// Team ids are cut to this many characters, and made longer only to tell two apart.
const SHORT_ID: usize = 24;
/// More than a league can have, since teams that are too small are left out later.
const MOST_NAMES: usize = 8 * MOST_TEAMS;
/// Beyond this many pairs of a batter and a pitcher, a club's sheet was not typed, and has no slips of spelling.
const MOST_PAIRS: usize = 2500;

#[derive(Debug)]
struct Club {
    team: RealTeam,
    /// How many rows spell its name each way.
    spellings: BTreeMap<String, usize>,
    /// Points at its first row.
    first_row: Fault,
    /// For each player: his name as it is compared, and whether a table gave his id.
    keys: Vec<(String, bool)>,
    /// Places in the list of players, by id in lower case and by name as it is compared.
    by_id: BTreeMap<String, usize>,
    by_name: BTreeMap<String, Vec<usize>>,
}

#[derive(Debug, Default)]
pub struct Clubs {
    /// By [`team_key`], which is empty for the free agents.
    clubs: BTreeMap<String, Club>,
    /// How many teams each man has been seen with so far, by id and name.
    stints: BTreeMap<(String, String), u16>,
    /// If so, a man with no team is a free agent.
    are_projected: bool,
}

/// Case, spacing and the marks in `St. Mary's` make no new team, but the sign in `Tigers A+` does.
pub fn team_key(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase().replace(['.', '\'', ','], "");
    one_line(&plain.replace('_', " "))
}

impl Clubs {
    pub fn new(are_projected: bool) -> Clubs {
        Clubs { are_projected, ..Clubs::default() }
    }

    /// One table's rows. Each gives `count`, which so shows whether a man's row has been met.
    pub fn add(
        &mut self,
        lines: &[Line<'_>],
        count: Count,
        file: &str,
        notes: &mut Vec<String>,
    ) -> Result<()> {
        let mut teams = BTreeMap::<String, Vec<&TeamCell>>::new();
        lines
            .iter()
            .for_each(|line| teams.entry(key(&line.who.name)).or_default().push(&line.who.team));
        // In a file that marks its left-handers, the rest are right-handed.
        let unmarked = lines.iter().any(|line| line.who.mark.is_some()).then_some(Bats::Right);
        let (mut faults, mut lost, mut sums) = (Error::default(), BTreeSet::new(), Vec::new());
        for line in lines {
            let (who, own_teams) = (&line.who, &teams[&key(&line.who.name)]);
            let team = match &who.team {
                TeamCell::Named(team) => team.as_str(),
                _ if own_teams.iter().any(|team| team.name().is_some())
                    && !(self.are_projected && who.id.is_some()) =>
                {
                    sums.push(&who.name);
                    continue;
                }
                _ if self.are_projected => "",
                _ => {
                    lost.insert(&who.name);
                    continue;
                }
            };
            self.check_limits(&line.row, team)?;
            let has_moved =
                own_teams.len() < MOST_TEAMS && own_teams.iter().any(|other| **other != who.team);
            let Some(player) = faults.keep(self.player(line, team, count, has_moved)) else {
                continue;
            };
            player.counts = Counts::sum([&player.counts, &line.figures.counts]);
            let (had, more) = (player.positions(), line.figures.positions());
            player.set_positions(ByRole::new(|role| had[role] + more[role]));
            let (mark, is_batting) = (who.mark.or(unmarked), count == Count::Hits);
            let marked_hand =
                mark.map(|mark| if mark == Bats::Left { Hand::Left } else { Hand::Right });
            player.bats = player.bats.or(who.bats).or(mark.filter(|_| is_batting));
            player.throws = who.throws.or(player.throws).or(marked_hand.filter(|_| !is_batting));
        }
        if !sums.is_empty() {
            notes.push(format!("these men's rows for each club are read from {file}, and their rows with no single club are passed over: {}", some_of(&sums, 5)));
        }
        if !lost.is_empty() {
            notes.push(format!(
                "left out of {file}, for having no row with a single team: {}",
                some_of(&Vec::from_iter(lost), 12)
            ));
        }
        faults.or(())
    }

    /// Fails once the team, or the league, has too many.
    fn check_limits(&self, row: &Row<'_>, team: &str) -> Result<(), Fault> {
        match self.clubs.get(&team_key(team)) {
            // A forecast keeps the best of any number.
            Some(club) if club.team.players.len() > MOST_PLAYERS && !self.are_projected => {
                let fault = row.fault(
                    "Team",
                    format!("{} has more than the limit of {MOST_PLAYERS} players", club.team.name),
                );
                Err(fault.help("if these are projections, add --projections"))
            }
            None if self.clubs.len() >= MOST_NAMES => {
                Err(row
                    .fault("Team", format!("there are more than the limit of {MOST_TEAMS} teams")))
            }
            _ => Ok(()),
        }
    }

    /// A man who has moved may have come back, and so have two rows for one team.
    fn player(
        &mut self,
        line: &Line<'_>,
        team: &str,
        count: Count,
        has_moved: bool,
    ) -> Result<&mut RealPlayer, Fault> {
        let (row, name, given) = (&line.row, &line.who.name, &line.who.id);
        let club = self.clubs.entry(team_key(team)).or_insert_with(|| Club {
            team: RealTeam::default(),
            spellings: BTreeMap::new(),
            first_row: row.fault("Team", ""),
            keys: Vec::new(),
            by_id: BTreeMap::new(),
            by_name: BTreeMap::new(),
        });
        club.count_spelling(team.to_owned());
        if !team.is_empty() {
            club.place_in_league(row, &line.who.league)?;
        }
        let place = match club.find(row, name, given.as_deref())? {
            Some(place) if club.team.players[place].counts[count].is_some() && !has_moved => {
                let fault =
                    row.fault(name_column(row), format!("{name} already has a row for this team"));
                return Err(fault
                    .help("if they are two people, add a column player_id that tells them apart"));
            }
            Some(place) => place,
            None => {
                let id = given.clone().unwrap_or_else(|| slug(&name.to_lowercase(), "_"));
                check_player_id(&id).map_err(|_| {
                    row.expected(name_column(row), "a name or an id of up to 100 characters")
                })?;
                let stint = self.stints.entry((key(&id), key(name))).or_default();
                *stint = (*stint + 1).min(99);
                club.by_id.entry(id.to_lowercase()).or_insert(club.keys.len());
                club.by_name.entry(key(name)).or_default().push(club.keys.len());
                club.team.players.push(RealPlayer {
                    id,
                    name: name.clone(),
                    stint: *stint,
                    ..RealPlayer::default()
                });
                club.keys.push((key(name), given.is_some()));
                club.keys.len() - 1
            }
        };
        Ok(&mut club.team.players[place])
    }

    pub fn take_free_agents(&mut self) -> Vec<RealPlayer> {
        let mut players = self.clubs.remove("").map(|club| club.team.players).unwrap_or_default();
        players.sort_by(|a, b| a.id.cmp(&b.id));
        players
    }

    /// Gives each team its id.
    pub fn finish(self, notes: &mut Vec<String>) -> Result<Vec<RealTeam>> {
        let (clubs, mut faults) = (Vec::from_iter(self.clubs.into_values()), Error::default());
        let short: Vec<_> =
            clubs.iter().filter(|club| club.is_short_of_men(self.are_projected)).collect();
        if let Some(first) =
            short.first().filter(|_| clubs.len() > 1 && 2 * short.len() >= clubs.len())
        {
            let message = format!(
                "{} of these {} teams have too few batters or pitchers, as in a leaderboard of only those who qualified",
                short.len(),
                clubs.len()
            );
            let help = "export the tables again with no minimum of plate appearances or innings";
            return Err(Fault::new(message).placed_like(first.first_row.clone()).help(help).into());
        }
        for club in clubs.iter().filter(|club| !club.team.is_playable()) {
            faults.keep(club.check_spelling(&clubs));
        }
        let ids = team_ids(&clubs);
        for (club, id) in clubs.iter().zip(&ids) {
            let fault = |expected| {
                Fault::new(format!("column `Team`: expected a name that makes {expected}"))
                    .placed_like(club.first_row.clone())
            };
            faults.keep(check_team_id(id).map_err(fault));
        }
        notes.extend(clubs.iter().flat_map(Club::unmatched_names));
        let mut teams: Vec<_> =
            clubs.into_iter().zip(ids).map(|(club, id)| RealTeam { id, ..club.team }).collect();
        unify_case(teams.iter_mut().map(|team| &mut team.league));
        unify_case(teams.iter_mut().map(|team| &mut team.division));
        faults.or(teams)
    }
}

impl Club {
    /// Whether it has too few for a lineup, or pitchers for under half its batters' games. A forecast fills such gaps, and
    /// a team that is in only one table is more likely a typo.
    fn is_short_of_men(&self, is_projected: bool) -> bool {
        let (players, total) = (&self.team.players, self.team.total());
        let batters = players.iter().filter(|player| player.counts[Count::Hits].is_some());
        let batted_out = total.plate_appearances()
            - [Count::Hits, Count::Walks, Count::HitByPitch]
                .map(|count| total.get(count))
                .iter()
                .sum::<f64>();
        let has_gaps = batters.count() < 8 || 2.0 * total.get(Count::Outs) < batted_out;
        total.get(Count::Outs) * batted_out > 0.0
            && (!self.team.is_playable() || (has_gaps && !is_projected))
    }

    /// Its name is the commonest spelling, so that one odd row does not change its id.
    fn count_spelling(&mut self, spelling: String) {
        *self.spellings.entry(spelling).or_default() += 1;
        let commonest = self.spellings.iter().rev().max_by_key(|(_, rows)| **rows);
        self.team.name = commonest.map(|(name, _)| name.clone()).unwrap_or_default();
    }

    /// For a team too small to play, which may be a typo for another.
    fn check_spelling(&self, clubs: &[Club]) -> Result<(), Fault> {
        let name = &self.team.name;
        let is_alike = |other: &str| {
            (is_near(name, other)
                || is_near(other, name)
                || key(other).starts_with(&key(name))
                || strsim::damerau_levenshtein(&key(name), &key(other)) <= 1)
                && !(MajorClub::is_real(name) && MajorClub::is_real(other))
        };
        let others = clubs
            .iter()
            .map(|club| &club.team)
            .filter(|team| team.name != *name && team.players.len() >= self.team.players.len());
        let Some(meant) =
            others.filter(|team| is_alike(&team.name)).max_by_key(|team| team.players.len())
        else {
            return Ok(());
        };
        let fault = Fault::new(format!("column `Team`: `{name}` has too few players to be a team"));
        Err(fault
            .placed_like(self.first_row.clone())
            .help(format!("did you mean `{}`?", meant.name)))
    }

    /// Notes on a batter and a pitcher, each in one table only, whose names could be one man's.
    fn unmatched_names(&self) -> Vec<String> {
        let only = |has: Count, lacks: Count| {
            let players =
                self.team.players.iter().zip(&self.keys).filter(|(_, (_, has_id))| !has_id);
            players.map(|(player, _)| player).filter(move |player| {
                player.counts[has].is_some() && player.counts[lacks].is_none()
            })
        };
        let pairs = only(Count::Hits, Count::HitsAllowed).flat_map(|batter| {
            only(Count::HitsAllowed, Count::Hits).map(move |pitcher| (&batter.name, &pitcher.name))
        });
        let is_typed = only(Count::Hits, Count::HitsAllowed).count()
            * only(Count::HitsAllowed, Count::Hits).count()
            <= MOST_PAIRS;
        let alike = pairs
            .take_while(|_| is_typed)
            .filter(|(batter, pitcher)| is_near(batter, pitcher) || is_near(pitcher, batter));
        alike.map(|(batter, pitcher)| format!("the batter {batter} and the pitcher {pitcher} are taken as two men; spell them alike if they are one")).collect()
    }

    /// Two clubs of one name in different leagues must not become one.
    fn place_in_league(&mut self, row: &Row<'_>, given: &str) -> Result<(), Fault> {
        let RealTeam { name, league, division, .. } = &mut self.team;
        for (column, known, given) in
            [("Lg", league, given.to_owned()), ("Div", division, one_line(row.text("Div")))]
        {
            if known.is_empty() {
                *known = given;
            } else if !given.is_empty() && !same_but_for_case(known, &given) {
                let fault = row.fault(column, format!("an earlier row has {name} in `{known}`"));
                return Err(
                    fault.help("correct one of them, or give the two teams different names")
                );
            }
        }
        Ok(())
    }

    /// By id where both rows have one, and otherwise by name.
    fn find(&self, row: &Row<'_>, name: &str, id: Option<&str>) -> Result<Option<usize>, Fault> {
        let (players, wanted) = (&self.team.players, key(name));
        if let Some(&place) = id.and_then(|id| self.by_id.get(&id.to_lowercase())) {
            let other = &players[place].name;
            if self.keys[place].0 != wanted && !share_a_word(other, name) {
                let fault = row.fault("player_id", format!("{other} has this id too"));
                return Err(fault.help("give each man one id in both tables, or delete the column"));
            }
            return Ok(Some(place));
        }
        let namesakes = self.by_name.get(&wanted).into_iter().flatten().copied();
        match namesakes.filter(|&place| id.is_none() || !self.keys[place].1).collect::<Vec<_>>()[..]
        {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            _ => Err(row
                .fault(name_column(row), format!("this team has two men named {name}"))
                .help("add his player_id to this row")),
        }
    }
}

/// As short as tells them apart: the start of the name, or its end, or else with a number.
fn team_ids(clubs: &[Club]) -> Vec<String> {
    let slugs: Vec<_> = clubs.iter().map(|club| slug(&club.team.name, "-")).collect();
    let start = |slug: &str| slug.chars().take(SHORT_ID).collect::<String>();
    let mut taken = BTreeSet::new();
    let id = |slug: &String| {
        let mut id = start(slug);
        if slugs.iter().filter(|other| same_but_for_case(&start(other), &id)).count() > 1 {
            let fits = |end: &&str| end.chars().count() <= SHORT_ID;
            let mut ends = [&slug[..]]
                .into_iter()
                .chain(slug.match_indices('-').map(|(at, _)| &slug[at + 1..]));
            id = ends.find(fits).map_or(id, str::to_owned);
        }
        let mut numbered =
            [id.clone()].into_iter().chain((2..).map(|number| format!("{id}-{number}")));
        numbered.find(|id| taken.insert(id.to_lowercase())).unwrap_or_default()
    };
    slugs.iter().map(id).collect()
}
