//! The server, as its clients see it.

mod clocks;
mod coach;
mod computer;
mod dates;
mod delivery;
mod durability;
mod friends;
mod gate;
mod keeping;
mod learning;
mod library;
mod limits;
mod live;
mod messages;
mod play;
mod positions;
mod progress;
mod sittings;
mod stored_versions;
mod support;
mod television;
mod tournaments;
