//! Finds the men whom a file names, and gives rows to those who are new to a club or to the league.

use std::collections::{BTreeMap, BTreeSet};

use crate::baseball::{Bats, Hand, Keyword, PlayerIndex, Rates};
use crate::import::projection::{UNKNOWN_POSITIONS, is_a_lahman_id};
use crate::input::{Error, Fault, Result, is_a_slip, slug, words_without_suffix};
use crate::league::{League, Player, Projection, Rating, Role, Team, TeamIndex};

/// A newcomer is like the men whose records are shorter than this many plate appearances.
const SHORT_RECORD: f64 = 50.0;

/// A player's id and name, which are the same on each of his rosters.
pub type Identity = (String, String);

pub fn identity(player: &Player) -> Identity {
    (player.id.clone(), player.name.clone())
}

fn is_he(player: &Player, identity: &Identity) -> bool {
    player.identity() == (&identity.0, &identity.1)
}

/// A man as a file names him.
#[derive(Clone, Debug)]
pub struct Mention {
    /// Empty if it has none.
    pub id: String,
    pub name: String,
    pub is_a_pitcher: bool,
    pub teams: Vec<TeamIndex>,
    pub bats: Option<Bats>,
    pub throws: Option<Hand>,
    /// Points at his row.
    pub row: Fault,
}

impl Mention {
    pub fn new(id: &str, name: &str, row: Fault) -> Mention {
        Mention {
            id: id.to_owned(),
            name: name.to_owned(),
            is_a_pitcher: false,
            teams: Vec::new(),
            bats: None,
            throws: None,
            row,
        }
    }

    /// The man of his club and his job whose name is nearly his.
    pub fn meant<'l>(&self, league: &'l League) -> Option<&'l Player> {
        let alike =
            self.teams.iter().filter_map(|&team| nearly_named(league.team(team), &self.name));
        alike.filter(|man| man.is_a_pitcher() == self.is_a_pitcher).find(|man| !self.is_not(man))
    }

    /// Whether his id is of a kind that the player has another of.
    fn is_not(&self, player: &Player) -> bool {
        (is_a_retro_id(&self.id) && !player.retro_id.is_empty())
            || (is_a_lahman_id(&self.id) && is_a_lahman_id(&player.id))
    }
}

/// Such as `judga001`.
fn is_a_retro_id(id: &str) -> bool {
    id.len() == 8
        && id.bytes().enumerate().all(|(place, byte)| byte.is_ascii_digit() == (place >= 5))
}

/// By either of a man's ids, or else by his name: first on the mention's own clubs, and then anywhere. `None` is a newcomer.
pub fn find_all(league: &League, mentions: &[&Mention]) -> Result<Vec<Option<Identity>>> {
    let (id_key, name_key) = (
        |id: &str| slug(&id.to_lowercase(), "_"),
        |name: &str| words_without_suffix(name).concat(),
    );
    let signed = league
        .indices()
        .flat_map(|team| league.team(team).players.iter().map(move |man| (Some(team), man)));
    let (mut by_id, mut by_name) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for man in signed.chain(league.free_agents.iter().map(|man| (None, man))) {
        [&man.1.id, &man.1.retro_id]
            .into_iter()
            .for_each(|id| by_id.entry(id_key(id)).or_default().push(man));
        by_name.entry(name_key(&man.1.name)).or_default().push(man);
    }
    let (mut found, mut taken, mut faults) =
        (vec![None; mentions.len()], BTreeSet::new(), Error::default());
    for (by_his_id, on_his_clubs) in [(true, true), (true, false), (false, true), (false, false)] {
        for (mention, found) in mentions.iter().zip(&mut found).filter(|(_, found)| found.is_none())
        {
            let alike = match by_his_id {
                true => by_id.get(&id_key(&mention.id)).filter(|_| !mention.id.is_empty()),
                false => by_name.get(&name_key(&mention.name)),
            };
            let fits = |&&(team, man): &&(Option<TeamIndex>, &Player)| {
                let does_the_job =
                    if mention.is_a_pitcher { man.role.is_some() } else { !man.is_a_pitcher() };
                // Two sources may number their men alike.
                let is_a_number = mention.id.bytes().all(|byte| byte.is_ascii_digit());
                let agrees = match by_his_id {
                    true => {
                        !is_a_number
                            || mention.name == mention.id
                            || name_key(&man.name) == name_key(&mention.name)
                    }
                    false => {
                        !mention.is_not(man)
                            && (does_the_job || mention.id.is_empty() && on_his_clubs)
                            && !taken.contains(&identity(man))
                    }
                };
                agrees && (!on_his_clubs || team.is_some_and(|team| mention.teams.contains(&team)))
            };
            let men: BTreeSet<_> =
                alike.into_iter().flatten().filter(fits).map(|man| identity(man.1)).collect();
            if men.len() == 1 {
                *found = men.first().cloned();
                taken.extend(men);
            } else if men.len() > 1 && !by_his_id && !on_his_clubs {
                let ids: Vec<_> = men.iter().map(|man| man.0.as_str()).collect();
                let fault =
                    Fault::unknown_name(format!("{} could be {}", mention.name, ids.join(" or ")));
                faults.push(
                    fault
                        .help("give one of those as his player_id")
                        .placed_like(mention.row.clone()),
                );
            }
        }
    }
    faults.or(found)
}

/// One of the club's men whose name is this but for a slip, or with his first name shortened.
pub fn nearly_named<'t>(team: &'t Team, name: &str) -> Option<&'t Player> {
    let given = words_without_suffix(name);
    team.players.iter().find(|man| {
        let his = words_without_suffix(&man.name);
        let is_shortened =
            given.split_first().zip(his.split_first()).is_some_and(|(given, his)| {
                !his.1.is_empty()
                    && given.1 == his.1
                    && (his.0.starts_with(given.0) || given.0.starts_with(his.0))
            });
        is_shortened || is_a_slip(&given.concat(), &his.concat())
    })
}

/// In the order of his stints.
pub fn clubs_of(league: &League, identity: &Identity) -> Vec<TeamIndex> {
    let stint = |team: TeamIndex| {
        league
            .team(team)
            .players
            .iter()
            .find(|man| is_he(man, identity) && !man.benched)
            .map(|man| (man.stint, team))
    };
    BTreeSet::from_iter(league.indices().filter_map(stint))
        .into_iter()
        .map(|stint| stint.1)
        .collect()
}

pub fn rows_of<'l>(
    league: &'l mut League,
    identity: &Identity,
) -> impl Iterator<Item = &'l mut Player> {
    league.everyone_mut().filter(move |man| is_he(man, identity))
}

/// His row with a club. A new one is a copy of another of his, with no games.
pub fn row_with(
    league: &mut League,
    identity: &Identity,
    team: TeamIndex,
) -> Result<PlayerIndex, Fault> {
    if let Some((row, _)) = league.team(team).roster().find(|row| is_he(row.1, identity)) {
        return Ok(row);
    }
    let known = rows_of(league, identity).next().map(|man| man.clone());
    let mut man = known
        .ok_or_else(|| Fault::unknown_name(format!("the league has no player `{}`", identity.1)))?;
    Rating::PLAYING_TIME.into_iter().for_each(|games| man[games] = 0.0);
    (man.benched, man.dates) = (false, Default::default());
    let club = &mut league.teams[team.get()];
    club.add(man).map(|()| PlayerIndex(club.players.len() as u8 - 1))
}

/// He takes his games with him. A club keeps a man whom it cannot take the field without.
pub fn move_to(
    league: &mut League,
    identity: &Identity,
    team: TeamIndex,
) -> Result<PlayerIndex, Fault> {
    let row = row_with(league, identity, team)?;
    for other in clubs_of(league, identity).into_iter().filter(|&other| other != team) {
        let place = row_with(league, identity, other)?.get();
        let club = &mut league.teams[other.get()];
        club.players[place].benched = true;
        club.players[place].benched = club.can_take_the_field();
        let games = Rating::PLAYING_TIME.map(|games| (games, club.players[place][games]));
        games
            .into_iter()
            .for_each(|(games, more)| league.teams[team.get()].players[row.get()][games] += more);
    }
    league.teams[team.get()].players[row.get()].benched = false;
    Ok(row)
}

/// He is the mean of the league's batters, or its pitchers, who have hardly any record.
pub fn add_a_newcomer(
    league: &mut League,
    mention: &Mention,
    team: TeamIndex,
) -> Result<Identity, Fault> {
    let id = if mention.id.is_empty() {
        slug(&mention.name.to_lowercase(), "_")
    } else {
        mention.id.clone()
    };
    let is_taken = league.team(team).players.iter().any(|man| man.id == id);
    let id = if is_taken { format!("{id}_{}", league.team(team).players.len()) } else { id };
    let mut man = Player::average(&id, &mention.name, &league.settings.averages);
    let (pitches, is_a_forecast) = (mention.is_a_pitcher, league.is_forecast());
    let mut peers: Vec<_> = league
        .teams
        .iter()
        .flat_map(|team| &team.players)
        .filter(|peer| peer.is_a_pitcher() == pitches)
        .collect();
    let is_new = |peer: &&Player| {
        if pitches { peer.projection.pitching_sample } else { peer.projection.sample }
            .is_some_and(|sample| sample < SHORT_RECORD)
    };
    if peers.iter().any(is_new) {
        peers.retain(is_new);
    }
    if !peers.is_empty() {
        let mean = |figure: &dyn Fn(&Player) -> f64| {
            peers.iter().map(|peer| figure(peer)).sum::<f64>() / peers.len() as f64
        };
        man.batting = Rates::new(|component| mean(&|peer| peer.batting[component]));
        man.pitching = Rates::new(|component| mean(&|peer| peer.pitching[component]));
        for rating in Rating::values().filter(|rating| !Rating::PLAYING_TIME.contains(rating)) {
            man[rating] = mean(&|peer| peer[rating]);
        }
    }
    (man.bats, man.throws) =
        (mention.bats.unwrap_or(Bats::Right), mention.throws.unwrap_or(Hand::Right));
    man.role = pitches.then_some(Role::Middle);
    UNKNOWN_POSITIONS.into_iter().for_each(|at| man.positions[at] = f64::from(!pitches));
    if is_a_retro_id(&mention.id) {
        man.retro_id = mention.id.replace('_', "-");
    }
    man.keeps_to_his_dates = true;
    if is_a_forecast {
        man.projection = Projection {
            sample: Some(0.0),
            pitching_sample: Some(0.0),
            lost_time: None,
            chart_sets_starts: !pitches,
            chart_sets_pitching: pitches,
        };
    }
    let identity = identity(&man);
    league.teams[team.get()].add(man).map_err(|fault| fault.placed_like(mention.row.clone()))?;
    Ok(identity)
}
