//! The numbers that say how boldly the search prunes, which `lab tune` can vary.
#![allow(missing_docs)]

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident = $value:literal;)*) => {
        /// Those that are compared with scores are in the search's unit, in which a man is 256.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Margins {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Margins {
            pub const SHIPPED: Margins = Margins { $($name: $value),* };

            /// Each with its name.
            pub fn each_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut i32)> {
                [$((stringify!($name), &mut self.$name)),*].into_iter()
            }
        }
    };
}

margins! {
    /// A deeper search first expects the value to stay within this of the last.
    aspiration = 10;
    /// At the last ply, an evaluation that beats beta by this much stands for the search.
    static_cut = 30;
    /// So does a shallow search that beats it by this much for each ply of depth.
    shallow_cut = 16;
    /// A remembered search that fell this far short of alpha, for each ply that it lacked, is believed.
    shortfall = 15;
    /// Near the leaves, a calm move seldom gains more than this for each ply of depth.
    calm_gain = 30;
    /// In quiescence, answering a threat seldom gains more than this.
    answer_gain = 30;
    /// What every reduction starts from, in sixteenths of a ply.
    reduction = 22;
    /// How much less it is in the best line.
    reduction_in_best_line = 8;
    /// The weights in it, in 64ths, of a move's lateness, its history and its first look.
    reduction_for_lateness = 85;
    reduction_for_merit = 64;
    reduction_for_prospect = 28;
}
