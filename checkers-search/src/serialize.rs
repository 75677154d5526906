//! Serde support: values are stored as people read them, and validated on reading.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Score, Skill, Strength};

macro_rules! as_displayed {
    ($($Type:ty),*) => {$(
        /// As it is displayed.
        impl serde::Serialize for $Type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}
#[cfg(feature = "solve")]
pub(crate) use as_displayed;

as_displayed!(Skill);

impl<'de> Deserialize<'de> for Skill {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

/// As its number.
impl Serialize for Strength {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Strength {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u8::deserialize(deserializer)?.to_string().parse().map_err(Error::custom)
    }
}

/// As its [`men`](Score::men), which tell wins too.
///
/// ```
/// use checkers_search::Score;
///
/// assert_eq!(serde_json::from_str::<Score>("99.93")?.win_in(), Some(7));
/// assert!(serde_json::from_str::<Score>("65").is_err());
/// # Ok::<(), serde_json::Error>(())
/// ```
impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.men())
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let men = f64::deserialize(deserializer)?;
        Self::from_men(men).ok_or_else(|| {
            Error::custom(format_args!("{men} is neither an estimate, up to 50 men, nor a win"))
        })
    }
}
