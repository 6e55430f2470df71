//! Profiles and lessons.
