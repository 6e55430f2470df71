//! The networks embedded in the library, by the laws that they were trained under.

use std::sync::OnceLock;

use damas_rules::Rules;
use damas_rules::raw::{Goal, Laws};

use super::network::Network;

const WEIGHTS: [(Laws, &[u8]); 7] = [
    (Laws::ENGLISH, include_bytes!("../../weights/english.net")),
    (Laws::SPANISH, include_bytes!("../../weights/spanish.net")),
    (Laws::INTERNATIONAL, include_bytes!("../../weights/international.net")),
    (Laws::RUSSIAN, include_bytes!("../../weights/russian.net")),
    (Laws::BRAZILIAN, include_bytes!("../../weights/brazilian.net")),
    (Laws::POOL, include_bytes!("../../weights/pool.net")),
    (Laws::ITALIAN, include_bytes!("../../weights/italian.net")),
];

pub(super) fn network_for(rules: &Rules) -> Option<&'static Network> {
    static LOADED: [OnceLock<Option<Box<Network>>>; WEIGHTS.len()] =
        [const { OnceLock::new() }; WEIGHTS.len()];
    if !matches!(rules.goal(), Goal::LastToMove | Goal::LastToMoveUnlessBothBlocked) {
        return None;
    }
    let index = WEIGHTS.iter().position(|&(laws, _)| laws == rules.search_laws())?;
    LOADED[index].get_or_init(|| Network::from_bytes(WEIGHTS[index].1)).as_deref()
}
