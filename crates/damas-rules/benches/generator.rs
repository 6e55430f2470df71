//! The move generator's speed: `cargo bench -p damas-rules`.
#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use damas_rules::{Position, Variant};

/// The three that have peers, then one of each other board and kind of capture.
const PERFTS: [(Variant, u8); 7] = [
    (Variant::English, 10),
    (Variant::Spanish, 10),
    (Variant::International, 8),
    (Variant::Russian, 9),
    (Variant::Frisian, 7),
    (Variant::Turkish, 6),
    (Variant::Canadian, 6),
];

fn perft(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("perft");
    group.sample_size(20);
    for (variant, depth) in PERFTS {
        let start = Position::start(variant.into());
        group.throughput(Throughput::Elements(start.perft(depth).expect("the depth is small")));
        group.bench_function(variant.name(), |bencher| {
            bencher.iter(|| black_box(&start).perft(depth))
        });
    }
}

/// What a program pays through the public interface, where moves carry their whole routes.
fn whole_routes(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("moves");
    for (variant, _) in PERFTS {
        let first_move =
            |position: &Position| position.moves().first().map(|played| position.play(played));
        let game: Vec<_> = std::iter::successors(Some(Position::start(variant.into())), first_move)
            .take(60)
            .collect();
        group.throughput(Throughput::Elements(game.len() as u64));
        group.bench_function(variant.name(), |bencher| {
            bencher.iter(|| {
                black_box(&game).iter().map(|position| position.moves().len()).sum::<usize>()
            })
        });
    }
}

criterion_group!(benches, perft, whole_routes);
criterion_main!(benches);
