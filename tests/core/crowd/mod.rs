//! Tests of crowd.
