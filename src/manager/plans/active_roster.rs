//! Who is on the active roster on each day.

use super::club_season::ClubSeason;
use super::rotation::Start;
use super::spells::{self, Request, Supply};
use crate::baseball::{LineupRole, PlayerIndex, PlayerSet, Position, Purpose, StreamKey};
use crate::league::{Role, Team};
use crate::manager::club::Club;
use crate::personnel::RosterPlaces;

/// A club finds a man for each of these, before it fills the rest of its bench.
const NEEDS: &[Position] = {
    use Position::*;
    &[
        Catcher,
        Shortstop,
        CenterField,
        SecondBase,
        ThirdBase,
        RightField,
        LeftField,
        FirstBase,
        Catcher,
    ]
};

/// The men whom a roster is chosen from. Each set is taken before the next, and each in order of playing time.
#[derive(Clone, Copy, PartialEq)]
pub struct Candidates {
    /// They are active whatever else is wanted.
    pub required: PlayerSet,
    pub preferred: [PlayerSet; 6],
    pub places: RosterPlaces,
}

#[derive(Clone, Copy)]
pub struct ActiveRoster {
    pub players: PlayerSet,
    /// The pitchers among them who are taking turns to start.
    pub rotation: PlayerSet,
}

/// For each game. Both games of a doubleheader have the same.
pub fn active_rosters(
    season: &ClubSeason<'_>,
    starts: &[Start],
    stream_key: StreamKey,
) -> Vec<ActiveRoster> {
    let club = season.club;
    let days: Vec<_> = season.games.chunk_by(|a, b| a.day == b.day).collect();
    let mut starts = starts.iter();
    let starters: Vec<PlayerSet> = days
        .iter()
        .map(|games| starts.by_ref().take(games.len()).map(|start| start.pitcher).collect())
        .collect();
    let days = Days {
        season,
        in_rotation: in_rotation(
            &days.iter().map(|games| games[0].day).collect::<Vec<_>>(),
            &starters,
            club,
        ),
        games: days,
    };
    let batters = days.batters(stream_key.at(Purpose::Bench, 0));
    let relievers = days.relievers(stream_key.at(Purpose::Bullpen, 0));

    let (mut rosters, mut active, mut last_wanted) = (Vec::new(), PlayerSet::NONE, None);
    for (day, games) in days.games.iter().enumerate() {
        let (here, anyone) = (games[0].availability.here, games[0].availability.anyone());
        let real = games.iter().filter_map(|game| game.real_lineup).map(|lineup| lineup.players());
        let required = real.fold(starters[day], PlayerSet::or).or(club.wanted().and(anyone));
        let planned = [days.in_rotation[day].and(anyone), batters[day].or(relievers[day])];
        let wanted = Some((planned, here, anyone, days.places(day)));
        if wanted != last_wanted || required.without(active) != PlayerSet::NONE {
            let within = usize::from(club.model.roster.near_his_dates.0);
            let nearby = days.games.iter().take(day + within + 1).skip(day.saturating_sub(within));
            let near = nearby
                .map(|games| games[0].availability.here)
                .fold(here, PlayerSet::or)
                .and(anyone);
            let preferred = [planned[0], planned[1], active.and(here), here, near, anyone];
            active = choose(
                season.team,
                club,
                Candidates { required, preferred, places: days.places(day) },
            );
        }
        last_wanted = wanted;
        rosters
            .extend(games.iter().map(|_| ActiveRoster { players: active, rotation: planned[0] }));
    }
    rosters
}

/// A pitcher stays up between two starts that are close together, and from opening day if he starts soon after.
fn in_rotation(days: &[u16], starters: &[PlayerSet], club: &Club) -> Vec<PlayerSet> {
    let (model, mut sets) = (&club.model.rotation, starters.to_vec());
    let mut last_start = vec![None; club.roster_size()];
    for (today, starters) in starters.iter().enumerate() {
        for pitcher in starters.players() {
            let (since, within) = match last_start[pitcher.get()].replace(today) {
                Some(last) => (last, model.stays_up_within_days.0),
                None => (0, model.most_days.0),
            };
            if days[today] - days[since] <= within.into() {
                sets[since..today].iter_mut().for_each(|set| set.add(pitcher));
            }
        }
    }
    sets.into_iter().map(|set| set.and(club.personnel.pitchers)).collect()
}

/// A club's season by the day.
struct Days<'s> {
    season: &'s ClubSeason<'s>,
    games: Vec<&'s [super::club_season::ClubGame]>,
    in_rotation: Vec<PlayerSet>,
}

impl Days<'_> {
    fn places(&self, day: usize) -> RosterPlaces {
        self.season.club.personnel.places[usize::from(self.games[day][0].is_september)]
    }

    /// `games` are those of the roster's own season.
    fn request<const N: usize>(
        &self,
        player: PlayerIndex,
        games: f64,
        work: Supply<N>,
    ) -> Request<N> {
        let is_allowed = |&day: &usize| {
            self.games[day][0].availability.here.has(player) && !self.in_rotation[day].has(player)
        };
        let days = games * self.season.scale(player) * self.games.len() as f64
            / self.season.games.len() as f64;
        let (club, model) = (self.season.club, &self.season.club.model.roster);
        let days_a_spell = if club.personnel.pitchers.has(player) {
            model.days_a_relievers_spell.0
        } else {
            model.days_a_batters_spell.0
        };
        Request {
            days_a_spell,
            player,
            allowed: (0..self.games.len()).filter(is_allowed).collect(),
            days,
            work,
        }
    }

    /// A batter brings his starts at each position, and takes a place.
    fn batters(&self, stream_key: StreamKey) -> Vec<PlayerSet> {
        let (club, model) = (self.season.club, &self.season.club.model.roster);
        const ROLES: usize = LineupRole::WITH_A_DH.len();
        let place = model.weight_of_a_place.get();
        let times = (0..)
            .map(PlayerIndex)
            .zip(&club.personnel.playing_time)
            .filter(|(_, time)| time.games_as_batter > 0.0);
        let requests = times.map(|(player, time)| {
            let pace = |role| {
                time.starts
                    .0
                    .get(role)
                    .map_or(place, |starts| (starts / time.games_as_batter) as f32)
            };
            self.request::<{ ROLES + 1 }>(player, time.games_as_batter, std::array::from_fn(pace))
        });
        let need = |day: usize| {
            std::array::from_fn(|role| {
                if role < ROLES { 1.0 } else { place * self.places(day).batters() as f32 }
            })
        };
        let needs: Vec<_> = (0..self.games.len()).map(need).collect();
        spells::place(&requests.collect::<Vec<_>>(), &needs, stream_key)
    }

    /// A reliever takes a place that the rotation leaves, and a club wants one closer.
    fn relievers(&self, stream_key: StreamKey) -> Vec<PlayerSet> {
        let (team, club) = (self.season.team, self.season.club);
        let times = team
            .roster()
            .zip(&club.personnel.playing_time)
            .filter(|(_, time)| time.games_in_bullpen > 0.0);
        let requests = times.map(|((index, player), time)| {
            self.request(
                index,
                time.games_in_bullpen,
                [1.0, f32::from(player.role == Some(Role::Closer))],
            )
        });
        let need = |day: usize| {
            [self.places(day).pitchers as f32 - self.in_rotation[day].count() as f32, 1.0]
        };
        let needs: Vec<_> = (0..self.games.len()).map(need).collect();
        spells::place(&requests.collect::<Vec<_>>(), &needs, stream_key)
    }
}

/// One day's roster, within its limits and with every position covered if it can be.
pub fn choose(
    team: &Team,
    club: &Club,
    Candidates { required, preferred, places }: Candidates,
) -> PlayerSet {
    let in_order = |among: PlayerSet| {
        let sets = preferred
            .into_iter()
            .map(move |set| set.and(among))
            .filter(|&set| set != PlayerSet::NONE);
        sets.flat_map(|set| {
            club.personnel.busiest_first.iter().copied().filter(move |&player| set.has(player))
        })
    };
    let fill = |active: &mut PlayerSet, among: PlayerSet, most: usize| {
        let mut room = most
            .saturating_sub(active.and(among).count())
            .min(places.players.saturating_sub(active.count()));
        for set in preferred {
            let men = set.and(among).without(*active);
            if men.count() > room {
                let busiest =
                    club.personnel.busiest_first.iter().filter(|&&player| men.has(player));
                return busiest.take(room).for_each(|&player| active.add(player));
            }
            (*active, room) = (active.or(men), room - men.count());
        }
    };
    let (mut active, batters) = (required, PlayerSet::ALL.without(club.personnel.pitchers));
    fill(&mut active, club.personnel.pitchers, places.pitchers);
    let (mut given_a_position, planned) =
        (PlayerSet::NONE, required.or(preferred[0]).or(preferred[1]));
    for &at in NEEDS {
        let is_free = |player: &PlayerIndex| {
            !given_a_position.has(*player) && team.player(*player).positions[at] > 0.0
        };
        let usual =
            club.bench.at(at).filter(is_free).find(|&player| planned.and(batters).has(player));
        if let Some(player) = usual.or_else(|| in_order(batters).find(is_free))
            && (active.has(player) || active.count() < places.players)
        {
            given_a_position.add(player);
            active.add(player);
        }
    }
    fill(&mut active, batters, places.players);
    fill(&mut active, club.personnel.pitchers, places.most_pitchers);
    active
}
