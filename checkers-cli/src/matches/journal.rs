//! The files of `--pdn` and `--log`.

use std::{fs::File, io::Write, mem, path::Path};

use anyhow::{Context, Result, ensure};
use checkers_core::text::{self, Encoding};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Pdn,
    Log,
}

impl Format {
    /// The format that has such lines.
    pub fn of(line: &str) -> Option<Self> {
        let line = line.trim();
        if line.starts_with('[') && line.contains(['"', '“']) {
            Some(Self::Pdn)
        } else {
            matches!(line.split('\t').collect::<Vec<_>>()[..], [_, "black" | "white", _, ..])
                .then_some(Self::Log)
        }
    }
}

/// A file that is only added to, a whole game at a time, so that an interrupted match loses none.
pub struct Journal {
    file: File,
    name: String,
    encoding: &'static Encoding,
    /// What must come before the first game, to part it from the file's last line.
    gap: &'static str,
}

impl Journal {
    pub fn open(path: &Path, format: Format) -> Result<Self> {
        let name = path.display().to_string();
        let file = File::options().create(true).append(true).open(path);
        let file = file.with_context(|| format!("cannot open {name}"))?;
        let (old, encoding) =
            contents(path, format).with_context(|| format!("cannot add to {name}"))?;
        let gap = match (format, old.lines().next_back(), old.ends_with('\n')) {
            (_, None, _) | (Format::Log, _, true) | (Format::Pdn, Some(""), true) => "",
            (Format::Log, _, false) | (Format::Pdn, _, true) => "\n",
            (Format::Pdn, _, false) => "\n\n",
        };
        Ok(Self { file, name, encoding, gap })
    }

    pub fn append(&mut self, text: &str) -> Result<()> {
        let text = [mem::take(&mut self.gap), text].concat();
        let (bytes, _, is_lossy) = self.encoding.encode(&text);
        let (name, encoding) = (&self.name, self.encoding.name());
        ensure!(
            !is_lossy,
            "cannot add to {name}: its encoding, {encoding}, lacks a game's letters"
        );
        let length = self.file.metadata()?.len();
        let written = self.file.write_all(&bytes);
        if written.is_err() {
            // Half a game would spoil the next that is added.
            let _ = self.file.set_len(length);
        }
        written.with_context(|| format!("cannot write {name}"))
    }
}

/// The text of a file that games can be added to. Reading a pipe or a terminal could wait for ever.
fn contents(path: &Path, format: Format) -> Result<(String, &'static Encoding)> {
    if !path.is_file() {
        return Ok((String::new(), text::encoding(b"")));
    }
    let (old, encoding) = text::read(File::open(path)?, None)?;
    let name = encoding.name();
    ensure!(
        encoding.is_ascii_compatible(),
        "it is in {name}: save it as UTF-8, or name another file"
    );
    ensure!(!old.contains('\0'), "it is not text: name another file");
    ensure!(
        old.lines().filter_map(Format::of).all(|found| found == format),
        "it holds {}: name another file",
        if format == Format::Log { "PDN" } else { "a match's log" }
    );
    Ok((old, encoding))
}
