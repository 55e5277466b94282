//! A designer's checks and reports.
