//! Random dungeons, against a search of every tile with every inventory.

use std::collections::{HashMap, HashSet};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::SliceRandom};

use super::{check, game, level};

const WIDTH: i32 = 7;
const HEIGHT: i32 = 3;

type Place = (i32, i32);
/// Where the player is, and a bit for each key taken and each door opened.
type State = (Place, u8);

/// Its places are the start, the goal, three keys, three doors, and the ends of a one-way link.
struct Dungeon {
    walls: HashSet<Place>,
    places: Vec<Place>,
}

impl Dungeon {
    fn new(seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let mut places: Vec<_> =
            (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y))).collect();
        places.shuffle(&mut random);
        let rest = places.split_off(10);
        Self { walls: rest.into_iter().filter(|_| random.random_bool(0.55)).collect(), places }
    }

    fn text(&self) -> String {
        let symbol = |place| if self.walls.contains(&place) { '#' } else { '.' };
        let rows: Vec<String> =
            (0..HEIGHT).map(|y| (0..WIDTH).map(|x| symbol((x, y))).collect()).collect();
        let (key, door) = ("'key', gives = 'key'", "'door', needs = 'key', uses_up = true");
        let kinds = ["'start'", "'goal'", key, key, key, door, door, door];
        let at = |index: usize| format!("[{}, {}]", self.places[index].0, self.places[index].1);
        let markers: Vec<_> =
            (0..8).map(|it| format!("name = {}, at = {}", kinds[it], at(it))).collect();
        level(&rows.join("\n"), &markers.iter().map(String::as_str).collect::<Vec<_>>())
            + &format!("links = [{{ from = {}, to = {}, one_way = true }}]", at(8), at(9))
    }

    fn moves(&self, (from @ (x, y), done): State) -> Vec<State> {
        let mut next = vec![(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
        next.extend((from == self.places[8]).then_some(self.places[9]));
        next.retain(|it| (0..WIDTH).contains(&it.0) && (0..HEIGHT).contains(&it.1));
        next.retain(|it| !self.walls.contains(it) && from != self.places[1]);
        let enter = |to| {
            let bit = self.places[2..8].iter().position(|&it| it == to).map_or(0, |it| 1 << it);
            let after: u8 = done | bit;
            ((after >> 3).count_ones() <= (after & 7).count_ones()).then_some((to, after))
        };
        next.into_iter().filter_map(enter).collect()
    }

    /// Whether the goal can be reached, and whether it can then also be lost.
    fn verdict(&self) -> (bool, bool) {
        let (mut next, mut pending) = (HashMap::new(), vec![(self.places[0], 0)]);
        while let Some(state) = pending.pop() {
            next.entry(state).or_insert_with(|| {
                self.moves(state).into_iter().inspect(|&it| pending.push(it)).collect::<Vec<_>>()
            });
        }
        let mut wins: HashSet<_> = next.keys().filter(|it| it.0 == self.places[1]).collect();
        while let Some((state, _)) =
            next.iter().find(|(it, to)| !wins.contains(it) && to.iter().any(|to| wins.contains(to)))
        {
            wins.insert(state);
        }
        (!wins.is_empty(), !wins.is_empty() && wins.len() < next.len())
    }
}

#[test]
fn verdicts_agree_with_a_search_of_every_state() {
    let dungeons: Vec<_> = (0..300).map(Dungeon::new).collect();
    let files: Vec<_> =
        (0..).zip(&dungeons).map(|(seed, it)| (format!("{seed:03}.toml"), it.text())).collect();
    let folder = game(&files.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>());
    let (json, mut verdicts) = (check(&folder, "game").json(), HashSet::new());
    for (dungeon, report) in dungeons.iter().zip(json["levels"].as_array().unwrap()) {
        let is_soft =
            report["findings"].as_array().unwrap().iter().any(|it| it["kind"] == "soft-lock");
        assert_eq!(
            (report["solution"].is_object(), is_soft),
            dungeon.verdict(),
            "{}",
            dungeon.text()
        );
        verdicts.insert(dungeon.verdict());
    }
    assert_eq!(verdicts.len(), 3);
}
