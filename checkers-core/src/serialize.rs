//! Serde support: values are stored as the text that people read, and validated on reading.
//! Colours, pieces and outcomes derive theirs, since every value of their fields is valid.

use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{PdnMove, Position, Setup, Square};

struct Parsing<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Parsing<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! as_text {
    ($($Type:ty: $expected:literal),*) => {$(
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parsing($expected, PhantomData))
            }
        }
    )*};
}

as_text!(Position: "a FEN", Setup: "a FEN", PdnMove: "a move in PDN", Square: "a square");

#[cfg(feature = "alloc")]
mod game {
    use alloc::{string::String, vec::Vec};

    use super::{Deserialize, Deserializer, PdnMove, Serialize, Serializer, de};
    use crate::Game;

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Game")]
    struct Record {
        start: String,
        moves: Vec<PdnMove>,
    }

    impl Serialize for Game {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let played = self.positions().iter().zip(self.moves());
            let moves = played.map(|(position, &m)| position.notation(m)).collect();
            Record { start: self.start_fen(), moves }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Game {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let record = Record::deserialize(deserializer)?;
            let mut game: Self = record.start.parse().map_err(de::Error::custom)?;
            for (ply, written) in (1u64..).zip(record.moves) {
                let played = written.resolve(&game.position()).and_then(|m| Ok(game.play(m)?));
                played.map_err(|cause| {
                    de::Error::custom(format_args!("ply {ply}, {written}: {cause}"))
                })?;
            }
            Ok(game)
        }
    }
}
