//! Keeps other web sites from using the server through the player's browser.

use std::net::{IpAddr, Ipv4Addr};

use checkers_board::Refusal;
use hyper::header::{HOST, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, StatusCode};

/// What a request may call the server. Never a domain name: its owner could point it here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosts {
    Loopback,
    AnyAddress,
}

impl Hosts {
    /// Refuses a foreign `Host`, and an `Origin` other than the board's own page.
    pub fn admit(self, headers: &HeaderMap) -> Result<(), Refusal> {
        let forbidden = |reason| Err(Refusal::new(StatusCode::FORBIDDEN, reason));
        let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        if !self.include(host) {
            return forbidden("Foreign Host: use the URL that `checkers play` printed.");
        }
        if headers.get_all(ORIGIN).iter().any(|origin| *origin != format!("http://{host}")) {
            return forbidden("Foreign Origin: only the board's own page may ask.");
        }
        Ok(())
    }

    fn include(self, host: &str) -> bool {
        let address = host.parse::<Authority>().ok().and_then(|host| address_named(host.host()));
        address.is_some_and(|address| address.is_loopback() || self == Self::AnyAddress)
    }
}

/// The address that `localhost` or a written-out IP address stands for.
pub fn address_named(name: &str) -> Option<IpAddr> {
    if name.eq_ignore_ascii_case("localhost") {
        return Some(Ipv4Addr::LOCALHOST.into());
    }
    name.trim_start_matches('[').trim_end_matches(']').parse().ok()
}
