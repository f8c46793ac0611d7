"""Download files from Hugging Face.

huggingface_hub throws away a partial file when it is interrupted, and a school's connection often is.
"""

import glob
import hashlib
import os
import re
import ssl
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event

import httpx
import truststore

from worksheets.errors import EdumathError
from worksheets.models.jobs import Job, OnProgress, require_space, size_in_words

_TIMEOUT = httpx.Timeout(60, connect=10)
_TRIES_WITHOUT_GAIN = 3
_SECONDS_BETWEEN_REPORTS = 0.25


class Refused(EdumathError):
    """The server answered, and will not give this file. Another source may."""


@dataclass(frozen=True)
class _RemoteFile:
    url: str
    target: Path
    size: int
    # SHA-256 for a large file, git's blob hash for a small one, or empty when a mirror gives neither.
    digest: str

    @property
    def partial(self) -> Path:
        # The digest in the name keeps us from finishing an old version with a new one's bytes.
        return self.target.with_name(f"{self.target.name}.{self.digest[:12]}.part")

    @property
    def saved(self) -> int:
        return self.partial.stat().st_size if self.partial.exists() else 0


def fetch_repo_files(
    repo: str,
    filenames: Sequence[str],
    folder: Path,
    on_progress: OnProgress | None = None,
    cancel: Event | None = None,
) -> None:
    """Put the repository's files in `folder`, resuming any that were cut short.

    A file gets its name only once it is whole and checked, so files already there need no network.
    `on_progress(message, fraction)` is called a few times a second. Setting `cancel` raises `Cancelled`.
    """
    if all((folder / name).exists() for name in filenames):
        return
    job = Job(on_progress, cancel)
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    job.report(f"Asking for {_title(repo)}", 0)
    with job.sole_use_of(folder):
        try:
            with new_client() as client:
                files = [
                    _look_up(client, repo, f"{endpoint}/{repo}/resolve/main/{name}", folder / name)
                    for name in filenames
                    if not (folder / name).exists()
                ]
                require_space(folder, sum(file.size - file.saved for file in files))
                total, done = sum(file.size for file in files), 0
                for file in files:
                    _fetch(client, repo, file, job, done, total)
                    done += file.size
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise EdumathError(
                f"Could not download {_title(repo)} from {endpoint}. Check the internet connection and try "
                "again: the download carries on where it stopped. Some school networks block this site."
            ) from error
    job.report(f"Downloaded {_title(repo)}", 1)


def _title(repo: str) -> str:
    return repo.rpartition("/")[2].removesuffix("-GGUF")


def new_client() -> httpx.Client:
    headers = {"Accept-Encoding": "identity", "User-Agent": "edumath"}
    if token := os.environ.get("HF_TOKEN", "").strip():
        # httpx drops this header when a redirect leaves the site.
        headers["Authorization"] = f"Bearer {token}"
    # The system's certificates include the one with which a school's filter signs.
    certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return httpx.Client(headers=headers, timeout=_TIMEOUT, verify=certificates)
    except (ImportError, ValueError, httpx.InvalidURL):
        # httpx's own message may quote the proxy's password.
        raise EdumathError(
            "Nothing can be downloaded, because the proxy setting cannot be used. Ask IT to check "
            "HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY. A proxy looks like http://host:port."
        ) from None


def _look_up(client: httpx.Client, repo: str, url: str, target: Path) -> _RemoteFile:
    response = client.head(url)
    # The hub describes a large file on the redirect itself; the ETag of its storage server is no checksum.
    for _ in range(client.max_redirects):
        if response.next_request is None or "X-Linked-Size" in response.headers:
            break
        response = client.send(response.next_request)
    _raise_if_refused(response, repo)
    size = response.headers.get("X-Linked-Size") or response.headers.get("Content-Length", "")
    if not size.isdigit():
        raise Refused(f"The download site did not say how large {target.name} is, so it cannot be checked.")
    etag = response.headers.get("X-Linked-ETag") or response.headers.get("ETag", "")
    digest = re.search(r'"([0-9a-f]{64}|[0-9a-f]{40})"', etag)
    return _RemoteFile(url, target, int(size), digest[1] if digest else "")


def _raise_if_refused(response: httpx.Response, repo: str) -> None:
    status = response.status_code
    if response.headers.get("X-Error-Code") == "GatedRepo":
        raise Refused(
            f"The publisher of {_title(repo)} asks you to accept its terms first. Sign in and accept them at "
            f"https://huggingface.co/{repo}, then start EDUMATH with HF_TOKEN set to your access token."
        )
    if status == 429 or response.is_server_error:
        raise EdumathError(f"The download site is busy (error {status}). Try again in a few minutes.")
    if response.is_client_error:
        raise Refused(
            f"The download of {_title(repo)} was refused (error {status}). "
            "Your network may block it, or its publisher may have moved it."
        )
    if response.is_success and response.headers.get("Content-Type", "").startswith("text/html"):
        raise EdumathError(
            f"A web page came back instead of {_title(repo)}. "
            "Your network may block downloads, or may want you to sign in first."
        )


def _fetch(client: httpx.Client, repo: str, file: _RemoteFile, job: Job, done: int, total: int) -> None:
    file.target.parent.mkdir(parents=True, exist_ok=True)
    for outdated in set(file.target.parent.glob(f"{glob.escape(file.target.name)}.*.part")) - {file.partial}:
        outdated.unlink()
    file.partial.touch()
    most_saved, fruitless_tries = file.saved, 0
    while file.saved < file.size:
        try:
            _append(client, repo, file, job, done, total)
        except httpx.TransportError:
            job.check()
        fruitless_tries = 0 if file.saved > most_saved else fruitless_tries + 1
        most_saved = max(most_saved, file.saved)
        if fruitless_tries == _TRIES_WITHOUT_GAIN:
            raise httpx.ReadError("The connection keeps dropping")
    job.report(f"Checking {_title(repo)}", (done + file.size) / max(total, 1))
    if not _is_intact(file):
        file.partial.unlink()
        raise EdumathError(f"The download of {_title(repo)} arrived damaged. Please try again.")
    file.partial.replace(file.target)


def _append(client: httpx.Client, repo: str, file: _RemoteFile, job: Job, done: int, total: int) -> None:
    headers = {"Range": f"bytes={file.saved}-"} if file.saved else {}
    with client.stream("GET", file.url, headers=headers, follow_redirects=True) as response:
        _raise_if_refused(response, repo)
        # A server that ignores Range sends the whole file.
        with file.partial.open("ab" if response.status_code == 206 else "wb") as out:
            reported_at = 0.0
            for chunk in response.iter_bytes():
                out.write(chunk)
                job.check()
                if out.tell() > file.size:
                    return
                if time.monotonic() - reported_at >= _SECONDS_BETWEEN_REPORTS:
                    reported_at, so_far = time.monotonic(), done + out.tell()
                    amount = f"{size_in_words(so_far)} of {size_in_words(total)}"
                    job.report(f"Downloading {_title(repo)}: {amount}", so_far / total)


def _is_intact(file: _RemoteFile) -> bool:
    if file.saved != file.size:
        return False
    if not file.digest:
        return True
    checksum = hashlib.sha256() if len(file.digest) == 64 else hashlib.sha1(b"blob %d\0" % file.size)
    with file.partial.open("rb") as content:
        return hashlib.file_digest(content, lambda: checksum).hexdigest() == file.digest
