//! The seasons that clubs and players are taken from: bundled years, league folders, or years of the Lahman database.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::import::model::MODEL;
use crate::import::ratings::{estimates, rate, targets};
use crate::import::{Details, RealSeason, build_in_rounds, lahman};
use crate::input::{Fault, Folder, Inputs, Result};
use crate::league::League;
use crate::run::{Control, Workers};

/// A season as the user named it, and whether it is of that year's other leagues, such as the Negro Leagues.
pub type Key = (String, bool);

/// A year of the database is only rated at first, which is enough to find names in it.
pub struct Seasons {
    lahman: Option<Folder>,
    leagues: BTreeMap<Key, League>,
    to_fit: BTreeMap<Key, RealSeason>,
    in_use: BTreeSet<Key>,
}

impl Seasons {
    /// Any that is not to be had is left for [`Self::find`] to report.
    pub fn open(
        names: BTreeSet<&str>,
        lahman: Option<&Path>,
        inputs: &mut Inputs,
    ) -> Result<Seasons> {
        let (leagues, to_fit, in_use) = Default::default();
        let mut seasons =
            Seasons { lahman: lahman.map(Folder::disk).transpose()?, leagues, to_fit, in_use };
        let mut years = Vec::new();
        for name in names {
            match League::folder(Path::new(name)) {
                Ok(folder) => {
                    seasons.leagues.insert((name.to_owned(), false), League::read(&folder)?);
                    inputs.extend(&folder.inputs());
                }
                Err(_) => years.extend(name.parse::<i16>()),
            }
        }
        seasons.read(years, false)?;
        seasons.lahman.iter().for_each(|folder| inputs.files.extend(folder.inputs().files));
        Ok(seasons)
    }

    fn read(&mut self, years: Vec<i16>, of_the_others: bool) -> Result<()> {
        let Some(folder) = self.lahman.as_ref().filter(|_| !years.is_empty()) else {
            return Ok(());
        };
        let leagues =
            if of_the_others { Vec::new() } else { lahman::MAJORS.map(str::to_owned).into() };
        for season in lahman::read_years(folder, years, &leagues)? {
            let (key, mut filled) =
                ((season.settings.year.to_string(), of_the_others), season.clone());
            estimates::fill(&mut filled);
            self.leagues
                .insert(key.clone(), rate::first_ratings(&filled, &targets::regress(&filled, 1.0)));
            self.to_fit.insert(key, season);
        }
        Ok(())
    }

    /// The season of this name. A year's other leagues are tried if its own do not have what is wanted.
    pub fn find(&mut self, name: &str, has_it: impl Fn(&League) -> bool) -> Result<Key, Fault> {
        let [own, others] = [false, true].map(|of_the_others| (name.to_owned(), of_the_others));
        let is_in = |seasons: &Seasons, key| seasons.leagues.get(key).is_some_and(&has_it);
        if !is_in(self, &own) && !self.leagues.contains_key(&others) {
            // A year may have too few other clubs for a league. The name is then reported as unknown.
            _ = self.read(Vec::from_iter(name.parse::<i16>()), true);
        }
        let key =
            if !is_in(self, &own) && is_in(self, &others) { others.clone() } else { own.clone() };
        if !self.leagues.contains_key(&key) {
            let help = match self.lahman {
                Some(_) => "name a year that the database has, or a league folder",
                None => "give --lahman DIR for a year that is not bundled, or name a league folder",
            };
            return Err(Fault::unknown_name(format!("no league `{name}`")).help(help));
        }
        self.in_use.insert(key.clone());
        Ok(key)
    }

    pub fn league(&self, key: &Key) -> &League {
        &self.leagues[key]
    }

    pub fn credit(&self) -> String {
        let mut sentences = Vec::new();
        for sentence in self
            .in_use
            .iter()
            .flat_map(|key| self.league(key).settings.credit.split_inclusive(". "))
        {
            if !sentences.contains(&sentence.trim()) {
                sentences.push(sentence.trim());
            }
        }
        sentences.join(" ")
    }

    pub fn fit(&mut self, details: &Details, workers: &Workers, control: &Control) -> Result<()> {
        self.to_fit.retain(|key, _| self.in_use.contains(key));
        let is_quick = self.to_fit.len() > MODEL.teams.most_full_fits;
        let rounds = if is_quick { &MODEL.teams.quick_rounds } else { &MODEL.fit.rounds };
        // The bar counts the seasons, and not the steps of each.
        let each = Control { progress: Default::default(), ..control.clone() };
        control.progress.start(self.to_fit.len() as u64);
        for (key, mut season) in std::mem::take(&mut self.to_fit) {
            if control.is_stopped() {
                return Err(Fault::nothing_written().into());
            }
            self.leagues.insert(
                key,
                build_in_rounds(&mut season, None, details, rounds, workers, &each)?.league,
            );
            control.progress.advance(1);
        }
        Ok(())
    }
}
