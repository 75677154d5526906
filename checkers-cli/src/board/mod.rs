//! `checkers play`: serves the board's page, and answers its questions about rules and moves.

mod assets;
mod body;
mod guard;
mod http;

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use anyhow::{Context, anyhow};

use self::guard::Hosts;

/// Fixed, because browsers keep their games under the page's address.
const DEFAULT_PORT: u16 = 3232;

const EXAMPLES: &str = "\
Examples:
  checkers play                     Open the board in your browser
  checkers play --host 0.0.0.0      Let a phone on your network play too
  checkers play --port 0 --no-open  Serve on a free port, and only print the URL";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,

    /// Open the board to the local network, on one of this machine's addresses or on all of them
    #[arg(long, value_name = "ADDRESS", value_parser = parse_host)]
    #[arg(num_args = 0..=1, default_missing_value = "0.0.0.0")]
    host: Option<IpAddr>,

    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

/// Serves until the program is interrupted.
pub fn run(args: Args) -> anyhow::Result<()> {
    let host = args.host.unwrap_or(Ipv4Addr::LOCALHOST.into());
    let listener = listen(SocketAddr::new(host, args.port))?;
    let port = listener.local_addr()?.port();
    let url = |host| format!("http://{}/", SocketAddr::new(host, port));

    let addresses = network_addresses(host).into_iter().chain([own_address(host)]);
    // One write, since a script may read the first line and close the pipe.
    io::stdout().write_all(addresses.map(|ip| url(ip) + "\n").collect::<String>().as_bytes())?;
    writeln!(io::stderr(), "The board is ready. Press Ctrl-C to stop.")?;
    if !args.no_open && open::that_detached(url(own_address(host))).is_err() {
        writeln!(io::stderr(), "No browser could be started, so open that URL yourself.")?;
    }

    let hosts = if args.host.is_some() { Hosts::AnyAddress } else { Hosts::Loopback };
    http::serve(listener, hosts).context("the server stopped")
}

fn parse_host(text: &str) -> Result<IpAddr, &'static str> {
    guard::address_named(text).ok_or("expected an IP address, such as 0.0.0.0 for all of them")
}

fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {} is busy: if the board is running already, open http://{}/; \
             otherwise choose another port with --port",
            address.port(),
            SocketAddr::new(own_address(address.ip()), address.port()),
        ),
        ErrorKind::AddrNotAvailable => anyhow!(
            "{} is not an address of this machine: --host 0.0.0.0 listens on all that are",
            address.ip(),
        ),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

/// Where a browser on this machine finds a server that listens on `host`.
fn own_address(host: IpAddr) -> IpAddr {
    match host {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        _ => host,
    }
}

/// The further addresses that `host` stands for, if it means all of them.
fn network_addresses(host: IpAddr) -> Vec<IpAddr> {
    if !host.is_unspecified() {
        return Vec::new();
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let reachable = interfaces.iter().filter(|each| !each.is_loopback() && !each.is_link_local());
    reachable.map(|each| each.ip()).filter(|ip| ip.is_ipv4() == host.is_ipv4()).collect()
}
