//! Choosing SIMD instructions at run time, so that one portable build is fast everywhere.

/// An instruction set that this processor is known to have.
pub trait Cpu: Copy + Sync + 'static {
    /// Runs `work` compiled for this instruction set. Only what is inlined into `work` gains.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// What every processor of the target has.
#[derive(Clone, Copy, Debug)]
pub struct Baseline;

impl Cpu for Baseline {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

macro_rules! instruction_set {
    ($name:ident: $($feature:tt),*) => {
        /// Proof that the processor has these instructions: only `detect` makes one.
        #[derive(Clone, Copy, Debug)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                #[cfg(target_arch = "x86_64")]
                if $(std::arch::is_x86_feature_detected!($feature))&&* {
                    return Some($name(()));
                }
                None
            }
        }

        impl Cpu for $name {
            #[inline(always)]
            #[allow(unsafe_code, unused_unsafe)]
            fn run<R>(self, work: impl FnOnce() -> R) -> R {
                $(#[cfg_attr(target_arch = "x86_64", target_feature(enable = $feature))])*
                fn with_features<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: `self` exists only if `detect` found every feature that is enabled here.
                unsafe { with_features(work) }
            }
        }
    };
}

instruction_set!(Avx2: "avx2", "bmi1", "bmi2", "popcnt", "lzcnt");
instruction_set!(Avx512: "avx512f", "avx512bw", "avx512vl", "avx512vnni", "avx512vpopcntdq", "avx2", "bmi1", "bmi2", "popcnt", "lzcnt");
