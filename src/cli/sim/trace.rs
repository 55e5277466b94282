//! The trace file: a header, then a line of centres per tick.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use glam::Vec2;
use serde::Serialize;

use crate::{
    crowd::TICK_SECONDS,
    files::{FileError, Output},
};

pub(super) struct Trace {
    path: PathBuf,
    writer: BufWriter<File>,
}

#[derive(Serialize)]
struct Header {
    tick_seconds: f32,
}

impl Trace {
    pub fn create(out: &Output) -> Result<Self, FileError> {
        let mut trace = Self { path: out.path().to_owned(), writer: BufWriter::new(out.stream()?) };
        trace.write_line(&Header { tick_seconds: TICK_SECONDS })?;
        Ok(trace)
    }

    pub fn record(&mut self, centres: &[Option<Vec2>]) -> Result<(), FileError> {
        self.write_line(&centres)
    }

    pub fn finish(mut self) -> Result<(), FileError> {
        self.writer.flush().map_err(|error| unwritable(&self.path, error))
    }

    fn write_line(&mut self, value: &impl Serialize) -> Result<(), FileError> {
        let written = serde_json::to_writer(&mut self.writer, value).map_err(io::Error::from);
        written.and_then(|()| writeln!(self.writer)).map_err(|error| unwritable(&self.path, error))
    }
}

fn unwritable(path: &Path, error: io::Error) -> FileError {
    FileError::new(path, format!("cannot be written: {error}"))
}
