//! Damaged copies of the samples: each is refused or read for what it is, and none panics.

use std::fs;

use footwork::level::Level;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use super::{compress, drawn, packed_layer, samples, tmx};

const MUTANTS: u64 = 600;
/// Each file to damage, and the map to open then.
const TARGETS: [(&str, &str); 9] = [
    ("cellar.txt", "cellar.txt"),
    ("cellar.map", "cellar.map"),
    ("cellar.toml", "cellar.toml"),
    ("cellar.png", "cellar.png"),
    ("cellar.tmx", "cellar.tmx"),
    ("tiles.tsx", "cellar.tmx"),
    ("cellar.tmj", "cellar.tmj"),
    ("cellar.ldtk", "cellar.ldtk"),
    ("attic.ldtkl", "cellar.ldtk"),
];
const ODD_NUMBERS: [&str; 9] =
    ["0", "-1", "0.5", "4097", "2147483647", "-2147483648", "4294967295", "1e39", "NaN"];

fn mutate(clean: &[u8], seed: u64) -> Vec<u8> {
    let (mut random, mut bytes) = (Random::seed_from_u64(seed), clean.to_vec());
    for _ in 0..random.random_range(1..=2) {
        let at = random.random_range(0..bytes.len());
        let span = at..bytes.len().min(at + random.random_range(1..12));
        let digit = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |gap| at + gap);
        let digits = bytes[digit..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (place, new) = match random.random_range(0..6) {
            0 => (at..at + 1, vec![random.random()]),
            1 => (at..at + 1, vec![clean[random.random_range(0..clean.len())]]),
            2 => (span, Vec::new()),
            3 => (at..at, bytes[span].to_vec()),
            _ => (digit..digit + digits, ODD_NUMBERS[random.random_range(0..9)].into()),
        };
        bytes.splice(place, new);
    }
    bytes
}

#[test]
fn a_damaged_file_is_refused_or_gives_a_sound_level() {
    for (damaged, map) in TARGETS {
        let folder = samples();
        let (clean, mut refusals) = (fs::read(folder.path(damaged)).unwrap(), 0);
        for seed in 0..MUTANTS {
            folder.write(damaged, mutate(&clean, seed));
            let Ok(level) = Level::open(folder.path(map)) else {
                refusals += 1;
                continue;
            };
            let copy = Level::from_bytes("copy.toml", level.to_toml().as_bytes());
            let copy = copy.unwrap_or_else(|error| panic!("{damaged}, seed {seed}: {error}"));
            assert_eq!((copy.grid, copy.markers.len()), (level.grid, level.markers.len()));
        }
        assert!(refusals > MUTANTS / 4, "{damaged}: only {refusals} were refused");
    }
}

#[test]
fn a_damaged_text_level_is_read_only_as_it_is_drawn() {
    let clean = samples().read("cellar.txt");
    let plain = |row: &str| row.replace(['S', 's', 'G', 'g'], ".");
    for seed in 0..MUTANTS * 4 {
        let bytes = mutate(clean.as_bytes(), seed);
        if let Ok(level) = Level::from_bytes("a.txt", &bytes) {
            let rows: Vec<_> =
                str::from_utf8(&bytes).unwrap().split_whitespace().map(plain).collect();
            assert_eq!(drawn(&level).iter().map(|row| plain(row)).collect::<Vec<_>>(), rows);
        }
    }
}

/// A text level cut between two rows is a smaller level, so it is not among these.
#[test]
fn a_half_written_file_is_never_taken_for_another_map() {
    for (damaged, map) in &TARGETS[1..] {
        let folder = samples();
        let clean = fs::read(folder.path(damaged)).unwrap();
        let whole = Level::open(folder.path(map)).unwrap();
        for length in 0..clean.len() {
            if let Ok(level) = Level::open(folder.write(damaged, &clean[..length]).path(map)) {
                assert_eq!(drawn(&level), drawn(&whole), "{damaged} cut to {length} bytes");
            }
        }
    }
}

#[test]
fn a_damaged_compressed_layer_is_refused_or_unchanged() {
    let bytes: Vec<u8> = (0..256u32).flat_map(|index| (index * index % 7).to_le_bytes()).collect();
    for compression in ["zlib", "gzip", "zstd"] {
        let read = |packed: &[u8]| {
            let map = tmx(16, 16, &packed_layer(16, 16, compression, packed));
            Level::from_bytes("a.tmx", map.as_bytes())
        };
        let clean = compress(compression, &bytes);
        let whole = read(&clean).unwrap();
        for seed in 0..MUTANTS {
            if let Ok(level) = read(&mutate(&clean, seed)) {
                assert_eq!(drawn(&level), drawn(&whole), "{compression}, seed {seed}");
            }
        }
    }
}
