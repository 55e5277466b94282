//! How near one tile is to each landmark. Each function compiles to a few vector instructions.

/// As many as fit in one vector register.
pub(super) const LANDMARKS: usize = 8;

/// For each landmark, 65,535 less the distance to it, or 0 if it is further or out of reach.
///
/// A plain array, because a table of those that is all zeros costs nothing until it is written.
pub(super) type Nearness = [u16; LANDMARKS];

/// Out of reach of all.
pub(super) const NONE: Nearness = [0; LANDMARKS];

/// The same for each, or as much as fits.
pub(super) fn all(value: u64) -> Nearness {
    [value.try_into().unwrap_or(u16::MAX); LANDMARKS]
}

/// That of a tile on which one landmark stands.
pub(super) fn of_landmark(landmark: usize) -> Nearness {
    std::array::from_fn(|it| if it == landmark { u16::MAX } else { 0 })
}

/// The difference, or 0 where that would be negative.
#[inline(always)]
pub(super) fn less(one: Nearness, other: Nearness) -> Nearness {
    each(one, other, u16::saturating_sub)
}

#[inline(always)]
pub(super) fn max(one: Nearness, other: Nearness) -> Nearness {
    each(one, other, u16::max)
}

#[inline(always)]
pub(super) fn min(one: Nearness, other: Nearness) -> Nearness {
    each(one, other, u16::min)
}

#[inline(always)]
pub(super) fn or(one: Nearness, other: Nearness) -> Nearness {
    each(one, other, |one, other| one | other)
}

/// Takes what is higher in `offer`, and tells by how much it was.
#[inline(always)]
pub(super) fn raise(known: &mut Nearness, offer: Nearness) -> Nearness {
    let gain = less(offer, *known);
    *known = each(*known, gain, u16::wrapping_add);
    gain
}

#[inline(always)]
pub(super) fn largest(values: Nearness) -> u16 {
    // Baseline x86-64 has a maximum only for signed numbers.
    let signed = values.map(|it| (it ^ 0x8000) as i16);
    signed.into_iter().fold(i16::MIN, i16::max) as u16 ^ 0x8000
}

#[inline(always)]
fn each(mut one: Nearness, other: Nearness, join: impl Fn(u16, u16) -> u16) -> Nearness {
    for landmark in 0..LANDMARKS {
        one[landmark] = join(one[landmark], other[landmark]);
    }
    one
}
