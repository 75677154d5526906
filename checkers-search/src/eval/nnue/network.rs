//! A network's file.
//!
//! ```text
//! MAGIC | version (u32) | SHAPE (u16 each) | weights | CRC-32 of all before it
//! ```
//!
//! Numbers are little-endian, and each part's weights are in the order of [`Weights::for_each_run`]. Every
//! version keeps the first two fields.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Read},
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    features::INPUTS,
    parts::PARTS,
    weights::{Run, SECOND, THIRD, WIDTH, Weights},
};

const MAGIC: &[u8; 16] = b"checkers nnue \r\n";
const VERSION: u32 = 3;
const SHAPE: [u16; 6] =
    [INPUTS as u16, WIDTH as u16, SECOND as u16, THIRD as u16, PHASES as u16, PARTS.len() as u16];
/// The most that a part has.
const PHASES: usize = 4;
/// Makes both bytes of a row's word signed, so that the file compresses by an eighth more.
const ROW_SIGN: i16 = 128;
/// No network is longer, so no more of a file is read.
const MOST_BYTES: u64 = 2 << 20;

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
pub struct Network(pub(crate) Arc<[Weights; PARTS.len()]>);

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
        let unpack = || Self::from_bytes(include_bytes!("weights.bin")).expect("the file is sound");
        EMBEDDED.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(unpack).clone()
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
        let mut weights = PARTS.map(|part| Weights::zeroed(part.phases.len()));
        let filled = weights.iter_mut().try_for_each(|part| {
            part.for_each_run(|run| match run {
                Run::Whole(run) => fill(run, rest, i16::from_le_bytes),
                Run::Row(run) => fill(run, rest, |word| i16::from_le_bytes(word) ^ ROW_SIGN),
                Run::Real(run) => fill(run, rest, f32::from_le_bytes),
            })
        });
        let checksum = crc32fast::hash(&file[..file.len() - rest.len()]).to_le_bytes();
        let is_sound = filled.is_some() && *rest == checksum;
        is_sound.then(|| Self(weights.into())).ok_or(NetworkError::Damaged)
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let shape = SHAPE.map(u16::to_le_bytes);
        let mut file = [&MAGIC[..], &VERSION.to_le_bytes(), shape.as_flattened()].concat();
        self.0.iter().try_for_each(|part| {
            part.clone().for_each_run(|run| {
                match run {
                    Run::Whole(run) => {
                        file.extend(run.iter().flat_map(|weight| weight.to_le_bytes()))
                    }
                    Run::Row(run) => {
                        file.extend(run.iter().flat_map(|word| (word ^ ROW_SIGN).to_le_bytes()))
                    }
                    Run::Real(run) => {
                        file.extend(run.iter().flat_map(|weight| weight.to_le_bytes()))
                    }
                }
                Some(())
            })
        });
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

/// Fills a run of numbers from the front of `bytes`.
fn fill<T, const N: usize>(
    run: &mut [T],
    bytes: &mut &[u8],
    read: impl Fn([u8; N]) -> T,
) -> Option<()> {
    let (encoded, _) = bytes.split_off(..N * run.len())?.as_chunks();
    run.iter_mut().zip(encoded).for_each(|(number, &encoded)| *number = read(encoded));
    Some(())
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Network").field(&SHAPE).finish()
    }
}
