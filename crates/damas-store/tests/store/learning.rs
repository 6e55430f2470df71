//! Profiles and their progress in the lessons.
