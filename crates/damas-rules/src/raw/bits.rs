use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// A set of squares, laid out by [`Geometry`](super::Geometry): `u64` up to 10x10, else `u128`.
pub trait Bits:
    Copy
    + Debug
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    const NONE: Self;
    const WIDTH: u8;

    fn only(index: u8) -> Self;
    fn narrow(wide: u128) -> Self;
    fn widen(self) -> u128;
    /// Moves every square by `offset` bits, up or down.
    fn shift(self, offset: i32) -> Self;
    fn count(self) -> u32;
    fn first(self) -> u8;
    fn without_first(self) -> Self;
    fn reversed(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    fn has(self, index: u8) -> bool {
        (self & Self::only(index)).any()
    }

    /// The squares' indices, lowest first.
    #[inline(always)]
    fn indices(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let first = self.any().then(|| self.first())?;
            self = self.without_first();
            Some(first)
        })
    }
}

macro_rules! impl_bits {
    ($word:ty) => {
        impl Bits for $word {
            const NONE: Self = 0;
            const WIDTH: u8 = <$word>::BITS as u8;

            #[inline(always)]
            fn only(index: u8) -> Self {
                <$word>::wrapping_shl(1, index.into())
            }

            #[inline(always)]
            fn narrow(wide: u128) -> Self {
                wide as $word
            }

            #[inline(always)]
            fn widen(self) -> u128 {
                self.into()
            }

            #[inline(always)]
            fn shift(self, offset: i32) -> Self {
                let distance = offset.unsigned_abs();
                if offset >= 0 { self.wrapping_shl(distance) } else { self.wrapping_shr(distance) }
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> u8 {
                self.trailing_zeros() as u8
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn reversed(self) -> Self {
                self.reverse_bits()
            }
        }
    };
}

impl_bits!(u64);
impl_bits!(u128);

/// The upper 64 bits of a product.
#[inline(always)]
pub fn high_product(one: u64, other: u64) -> u64 {
    if !cfg!(target_arch = "wasm32") {
        return ((u128::from(one) * u128::from(other)) >> 64) as u64;
    }
    // WebAssembly has no wide multiplication, and the compiler's own is a call through memory.
    let halves = |word: u64| (word >> 32, word & 0xffff_ffff);
    let ((one_high, one_low), (other_high, other_low)) = (halves(one), halves(other));
    let first = one_high * other_low + ((one_low * other_low) >> 32);
    let (second, carried) = first.overflowing_add(one_low * other_high);
    one_high * other_high + (second >> 32) + (u64::from(carried) << 32)
}
