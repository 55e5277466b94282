//! Tests of level.
