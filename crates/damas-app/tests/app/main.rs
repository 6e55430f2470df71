//! What can be checked with no host. `damas-server`'s tests call the routes.

mod jobs;
mod layers;
mod letters;
mod typescript;
