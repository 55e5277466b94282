//! Tests of the public library and the command line. None opens a window.

mod analysis;
mod command;
mod crowd;
mod files;
mod imports;
mod learn;
mod level;
mod moba;
mod replay;
mod search;
mod verdicts;
mod worlds;
