//! The browser client, for the server to embed. It is a crate so that Cargo packages this folder.

use rust_embed::Embed;

/// Every file that a served page needs. `phone/` is for the installable app alone.
#[derive(Embed)]
#[folder = "."]
#[exclude = "*.rs"]
#[exclude = "*.d.ts"]
#[exclude = "Cargo.*"]
#[exclude = ".*"]
#[exclude = "target/*"]
#[exclude = "phone/*"]
pub struct Files;
