//! Connections, requests and responses, with a limit on each.

use std::convert::Infallible;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use checkers_board::{Call, Engines, Refusal, Route};
use checkers_search::{Stop, Tables};
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::{runtime, task, time};

use super::assets;
use super::body::{READ_TIMEOUT, Uploads};
use super::guard::Hosts;

const MAX_CONNECTIONS: usize = 128;
const MAX_HEADER_BYTES: usize = 64 << 10;
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

const JSON: &str = "application/json";
const POLICY: &str = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";

type Reply = Response<Full<Bytes>>;

struct Server {
    hosts: Hosts,
    engines: Engines,
    uploads: Uploads,
}

/// Answers requests for ever.
pub fn serve(listener: std::net::TcpListener, hosts: Hosts) -> io::Result<()> {
    let tables = cfg!(feature = "tablebase").then(Tables::in_default_folder);
    let engines = Engines::new(|options| options, tables);
    #[cfg(feature = "book")]
    engines.give_book(checkers_search::Book::embedded());
    let server = Arc::new(Server { hosts, engines, uploads: Uploads::new() });
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    listener.set_nonblocking(true)?;
    runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        while let Ok(place) = Arc::clone(&places).acquire_owned().await {
            // A failure here is one client's, or a passing lack of file handles.
            let Ok((stream, _)) = listener.accept().await else {
                time::sleep(ACCEPT_RETRY).await;
                continue;
            };
            let server = Arc::clone(&server);
            task::spawn(async move {
                server.converse(stream).await;
                drop(place);
            });
        }
        Ok(())
    })
}

impl Server {
    async fn converse(self: Arc<Self>, stream: TcpStream) {
        let service = service_fn(|request| async {
            let answer = Arc::clone(&self).answer(request).await;
            Ok::<_, Infallible>(answer.unwrap_or_else(refuse))
        });
        // A connection that breaks has nobody left to tell.
        let _ = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(READ_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .await;
    }

    async fn answer(self: Arc<Self>, request: Request<Incoming>) -> Result<Reply, Refusal> {
        self.hosts.admit(request.headers())?;
        let path = request.uri().path();
        if let Some((media_type, bytes)) = assets::find(path) {
            expect_method(&request, &Method::GET)?;
            return Ok(reply(media_type, bytes));
        }
        let route = Route::named(path.strip_prefix("/api/").ok_or_else(Refusal::no_such_route)?)?;
        expect_method(&request, if route.max_bytes() == 0 { &Method::GET } else { &Method::POST })?;
        self.call(route, request).await.map(|json| reply(JSON, json))
    }

    /// Runs a route on a thread of its own, so that a search holds up nobody else.
    async fn call(
        self: Arc<Self>,
        route: Route,
        request: Request<Incoming>,
    ) -> Result<String, Refusal> {
        let (head, body) = request.into_parts();
        let body = self.uploads.read(body, route.max_bytes()).await?;
        let stop = Stop::new();
        let _stop_if_the_client_leaves = StopOnDrop(stop.clone());
        let work = task::spawn_blocking(move || {
            let (query, engines) = (head.uri.query().unwrap_or_default(), &self.engines);
            let answer = route.answer(&Call { query, body: body.bytes(), engines, stop });
            self.report_damage();
            answer
        });
        work.await.map_err(|error| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, error))?
    }

    fn report_damage(&self) {
        for warning in self.engines.new_warnings() {
            // The game goes on even if nobody is watching the terminal.
            let _ = writeln!(io::stderr(), "warning: {warning}");
        }
    }
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

fn expect_method(request: &Request<Incoming>, expected: &Method) -> Result<(), Refusal> {
    let method = request.method();
    if method == expected || (method == Method::HEAD && expected == Method::GET) {
        return Ok(());
    }
    Err(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, format!("This route takes {expected}.")))
}

fn reply(media_type: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut reply = Response::new(Full::new(body.into()));
    for (name, value) in [
        (header::CONTENT_TYPE, media_type),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        reply.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    reply
}

fn refuse(refusal: Refusal) -> Reply {
    let mut reply = reply(JSON, refusal.json());
    *reply.status_mut() = StatusCode::from_u16(refusal.status()).unwrap_or(StatusCode::BAD_REQUEST);
    reply
}
