//! A network's file.
//!
//! ```text
//! MAGIC | version (u32) | SHAPE (u16 each) | weights | CRC-32 of all before it
//! ```
//!
//! Numbers are little-endian, and each part's weights are as [`Weights::write`] leaves them. Every
//! version keeps the first two fields.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Read},
    path::Path,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use super::{
    features::INPUTS,
    parts::PARTS,
    weights::{SECOND, THIRD, WIDTH, Weights, fill},
};

const MAGIC: &[u8; 16] = b"checkers nnue \r\n";
const VERSION: u32 = 3;
const SHAPE: [u16; 6] =
    [INPUTS as u16, WIDTH as u16, SECOND as u16, THIRD as u16, PHASES as u16, PARTS.len() as u16];
/// The most that a part has.
const PHASES: usize = 4;
/// No network is longer, so no more of a file is read.
const MOST_BYTES: u64 = 2 << 20;

const HEADER_BYTES: usize = MAGIC.len() + size_of::<u32>() + size_of_val(&SHAPE);

static EMBEDDED_FILE: &[u8] = include_bytes!("weights.bin");
static EMBEDDED: Mutex<Option<Network>> = Mutex::new(None);

/// Weights for the evaluation of `expert`, as the lab trains them. Clones share them.
///
/// ```
/// use checkers_search::{Network, Options};
///
/// let file: Vec<u8> = Network::embedded().to_bytes();
/// let options = Options::default().network(Network::from_bytes(&file)?);
/// assert!(Network::from_bytes(&file[..1000]).is_err());
/// assert!(Network::open("no-such-file.bin").is_err());
/// # Ok::<(), checkers_search::NetworkError>(())
/// ```
#[doc(alias = "nnue", alias = "weights")]
#[derive(Clone)]
pub struct Network(Arc<[Part; PARTS.len()]>);

/// One of the embedded network's is empty until it is needed, since a short search uses few of them.
type Part = OnceLock<Arc<Weights>>;

/// Why a file is not a [`Network`] that this release can use.
///
/// ```
/// let error = checkers_search::Network::from_bytes(b"1. 11-15").unwrap_err();
/// assert_eq!(error.to_string(), "this is not a network of this engine");
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// The file could not be read.
    #[error("the network cannot be read: {0}")]
    Read(io::Error),
    /// It is some other kind of file.
    #[error("this is not a network of this engine")]
    Foreign,
    /// It has this format, of another release.
    #[error("the network has format {0}, which this release cannot read")]
    Version(u32),
    /// Its inputs, three layers, phases and parts have these sizes, and the engine's have others.
    #[error("the network has the shape {0:?}, and this release needs {SHAPE:?}")]
    Shape([u16; 6]),
    /// It is cut short, or has been changed.
    #[error("the network is truncated or corrupt")]
    Damaged,
}

impl Network {
    /// The network that is built into the library. It is unpacked once, and then kept.
    pub fn embedded() -> Self {
        let mut embedded = EMBEDDED.lock().unwrap_or_else(PoisonError::into_inner);
        embedded.get_or_insert_with(|| Self(Arc::default())).clone()
    }

    pub(crate) fn new(weights: impl IntoIterator<Item = Weights>) -> Self {
        let mut weights = weights.into_iter().map(Arc::new);
        Self(Arc::new(PARTS.map(|_| weights.next().expect("there is one for each").into())))
    }

    /// The weights of one of the [`PARTS`].
    pub(crate) fn part(&self, part: usize) -> &Arc<Weights> {
        self.0[part].get_or_init(|| {
            let before = PARTS[..part].iter().map(|part| Weights::bytes(part.phases.len()));
            let bytes = &mut &EMBEDDED_FILE[HEADER_BYTES + before.sum::<usize>()..];
            Weights::read(PARTS[part].phases.len(), bytes).expect("the file is sound").into()
        })
    }

    /// Lets go of the [embedded](Self::embedded) network, and never waits. A plug-in must, before it
    /// is unloaded: Rust frees no static.
    pub fn release_embedded() {
        if let Ok(mut embedded) = EMBEDDED.try_lock() {
            *embedded = None;
        }
    }

    /// Reads a network's file.
    ///
    /// # Errors
    ///
    /// If it cannot be read, and as [`from_bytes`](Self::from_bytes).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, NetworkError> {
        // Opening a pipe would wait for ever.
        if !fs::metadata(&path).map_err(NetworkError::Read)?.is_file() {
            return Err(NetworkError::Foreign);
        }
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
        read.map_err(NetworkError::Read).and_then(|_| Self::from_bytes(&bytes))
    }

    /// The network in a file's bytes.
    ///
    /// # Errors
    ///
    /// If they are not a whole network of a format and shape that this release reads.
    pub fn from_bytes(file: &[u8]) -> Result<Self, NetworkError> {
        let rest = &mut file.strip_prefix(MAGIC).ok_or(NetworkError::Foreign)?;
        let (mut version, mut shape) = ([0], [0; SHAPE.len()]);
        fill(&mut version, rest, u32::from_le_bytes).ok_or(NetworkError::Damaged)?;
        if version != [VERSION] {
            return Err(NetworkError::Version(version[0]));
        }
        fill(&mut shape, rest, u16::from_le_bytes).ok_or(NetworkError::Damaged)?;
        if shape != SHAPE {
            return Err(NetworkError::Shape(shape));
        }
        let weights = PARTS.iter().map(|part| Weights::read(part.phases.len(), rest));
        let weights = weights.collect::<Option<Vec<_>>>().ok_or(NetworkError::Damaged)?;
        let checksum = crc32fast::hash(&file[..file.len() - rest.len()]).to_le_bytes();
        (*rest == checksum).then(|| Self::new(weights)).ok_or(NetworkError::Damaged)
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let shape = SHAPE.map(u16::to_le_bytes);
        let mut file = [&MAGIC[..], &VERSION.to_le_bytes(), shape.as_flattened()].concat();
        (0..PARTS.len()).for_each(|part| self.part(part).write(&mut file));
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }
}

/// Whether they are clones of one another.
impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Network").field(&SHAPE).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_parts_make_up_a_sound_file() {
        assert!(Network::embedded().to_bytes() == EMBEDDED_FILE);
        assert!(Network::from_bytes(EMBEDDED_FILE).is_ok());
    }
}
