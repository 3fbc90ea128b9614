//! Places each man's days on the roster in a few unbroken spells, so that the club's needs are met all season.
//!
//! The spells start at random. Each in turn is then moved to where the club is shortest of what he brings.

use crate::baseball::{PlayerIndex, PlayerSet, Purpose, StreamKey};

const PASSES: usize = 3;

/// What a man brings each day, or what a club needs: starts at each position, say, and a place on the roster.
pub type Supply<const N: usize> = [f32; N];

pub struct Request<const N: usize> {
    pub player: PlayerIndex,
    /// The days that he could have, as places in the list of needs.
    pub allowed: Vec<usize>,
    /// How many of them he is to have.
    pub days: f64,
    /// He has one more spell for about each so many days that he comes or goes for.
    pub days_a_spell: f64,
    pub work: Supply<N>,
}

/// One man's spells. For a man who is mostly there, it is his absences that are moved about.
struct Spells<'r, const N: usize> {
    request: &'r Request<N>,
    are_absences: bool,
    lengths: Vec<usize>,
    /// For each of his allowed days, the spell that covers it.
    covered_by: Vec<Option<u8>>,
}

/// Who is there on each day.
pub fn place<const N: usize>(
    requests: &[Request<N>],
    needs: &[Supply<N>],
    stream_key: StreamKey,
) -> Vec<PlayerSet> {
    let mut surplus: Vec<_> = needs.iter().map(|need| need.map(|need| -need)).collect();
    let mut all: Vec<_> = requests
        .iter()
        .map(|request| Spells::at_random(request, stream_key, &mut surplus))
        .collect();
    // The briefest move first, and so take the places that September adds.
    all.sort_by(|a, b| a.request.days.total_cmp(&b.request.days));
    let mut open_days = Vec::new();
    for _ in 0..PASSES {
        for spells in all.iter_mut().filter(|spells| !spells.lengths.is_empty()) {
            let costs = spells.costs(&surplus);
            (0..spells.lengths.len())
                .for_each(|spell| spells.improve(spell, &costs, &mut surplus, &mut open_days));
        }
    }
    let mut days = vec![PlayerSet::NONE; needs.len()];
    for Spells { request, are_absences, covered_by, .. } in &all {
        let own = request
            .allowed
            .iter()
            .zip(covered_by)
            .filter(|(_, spell)| spell.is_some() != *are_absences);
        own.for_each(|(&day, _)| days[day].add(request.player));
    }
    days
}

impl<'r, const N: usize> Spells<'r, N> {
    fn at_random(
        request: &'r Request<N>,
        stream_key: StreamKey,
        surplus: &mut [Supply<N>],
    ) -> Self {
        // His own dice, so that a change to one man's row leaves the others' first spells alone.
        let mut dice = stream_key.at(Purpose::Plan, request.player.0.into()).dice();
        let mut unit = || f64::from(dice.roll().unit());
        let allowed = request.allowed.len();
        let days = ((request.days + unit()) as usize).min(allowed);
        let are_absences = 2 * days > allowed;
        let moved = if are_absences { allowed - days } else { days };
        let count = (1 + (moved as f64 / request.days_a_spell + unit() - 0.5) as usize)
            .min(moved)
            .min(u8::MAX.into());
        let lengths =
            (0..count).map(|spell| moved * (spell + 1) / count - moved * spell / count).collect();
        let mut spells = Spells { request, are_absences, lengths, covered_by: vec![None; allowed] };
        if are_absences {
            request.allowed.iter().for_each(|&day| add(&mut surplus[day], &request.work, 1.0));
        }
        for spell in 0..count {
            let mut free = Vec::with_capacity(allowed);
            free.extend((0..allowed).filter(|&place| spells.covered_by[place].is_none()));
            let first = (unit() * free.len() as f64) as usize;
            let run = free.iter().cycle().skip(first).take(spells.lengths[spell]);
            run.for_each(|&place| spells.cover(place, Some(spell as u8), surplus));
        }
        spells
    }

    fn sign(&self) -> f32 {
        if self.are_absences { -1.0 } else { 1.0 }
    }

    fn cover(&mut self, place: usize, spell: Option<u8>, surplus: &mut [Supply<N>]) {
        let sign = if spell.is_some() { self.sign() } else { -self.sign() };
        add(&mut surplus[self.request.allowed[place]], &self.request.work, sign);
        self.covered_by[place] = spell;
    }

    /// For each of his allowed days, what covering it adds to the squared surpluses. His own moves do not change that.
    fn costs(&self, surplus: &[Supply<N>]) -> Vec<f32> {
        let Request { allowed, work, .. } = self.request;
        let (sign, own_part) = (self.sign(), [0.0, dot(work, work)]);
        let cost = |(&day, spell): (&usize, &Option<u8>)| {
            sign * dot(work, &surplus[day]) - own_part[usize::from(spell.is_some())]
        };
        allowed.iter().zip(&self.covered_by).map(cost).collect()
    }

    /// Moves a spell if that lessens the sum of the squared surpluses. It may run off one end of the season
    /// and on at the other. `open_days` is only memory to work in.
    fn improve(
        &mut self,
        spell: usize,
        costs: &[f32],
        surplus: &mut [Supply<N>],
        open_days: &mut Vec<(u32, f32)>,
    ) {
        let (length, own, work) = (self.lengths[spell], Some(spell as u8), &self.request.work);
        let (least_gain, mut now, mut count) = (0.01 * dot(work, work), 0.0, 0);
        open_days.resize(costs.len(), (0, 0.0));
        for (place, (&cost, &covered_by)) in (0..).zip(costs.iter().zip(&self.covered_by)) {
            open_days[count] = (place, cost);
            count += usize::from(covered_by.is_none() || covered_by == own);
            if covered_by == own {
                now += cost;
            }
        }
        open_days.truncate(count);
        open_days.extend_from_within(..length);
        let mut sum: f32 = open_days[..length].iter().map(|day| day.1).sum();
        let (mut to_beat, mut best) = (now - least_gain, None);
        for (first, (leaves, joins)) in open_days.iter().zip(&open_days[length..]).enumerate() {
            if sum < to_beat {
                (to_beat, best) = (sum - least_gain, Some(first));
            }
            sum += joins.1 - leaves.1;
        }
        let Some(first) = best else { return };
        for place in 0..costs.len() {
            if self.covered_by[place] == own {
                self.cover(place, None, surplus);
            }
        }
        open_days[first..first + length]
            .iter()
            .for_each(|day| self.cover(day.0 as usize, own, surplus));
    }
}

fn add<const N: usize>(sum: &mut Supply<N>, work: &Supply<N>, sign: f32) {
    sum.iter_mut().zip(work).for_each(|(sum, work)| *sum += sign * work);
}

fn dot<const N: usize>(a: &Supply<N>, b: &Supply<N>) -> f32 {
    // Four sums at once, which the compiler keeps in a vector.
    let mut sums = [0.0; 4];
    for (a, b) in a.chunks(4).zip(b.chunks(4)) {
        sums.iter_mut().zip(a.iter().zip(b)).for_each(|(sum, (a, b))| *sum += a * b);
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn men_who_share_a_job_take_turns_at_it() {
        let request = |(player, days)| Request {
            player: PlayerIndex(player),
            allowed: (0..100).collect(),
            days,
            days_a_spell: 1000.0,
            work: [1.0],
        };
        let requests = [(0, 70.0), (1, 30.0)].map(request);
        for seed in 0..20 {
            let days = place(&requests, &[[1.0]; 100], StreamKey::root(seed));
            assert!(days.iter().all(|men| men.count() == 1), "seed {seed}");
            assert_eq!(days.iter().filter(|men| men.has(PlayerIndex(1))).count(), 30);
            assert!(days.windows(2).filter(|pair| pair[0] != pair[1]).count() <= 2);
        }
    }
}
