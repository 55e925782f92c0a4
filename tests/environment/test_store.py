"""The cache's rules, on a stand-in tree. The real build runs wherever a sandbox first starts."""

import hashlib
import re
import tarfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from fumehood.environment import archive, lock
from fumehood.environment.store import ensure_environment
from fumehood.errors import InputError


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FUMEHOOD_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def fill(folder):
    (folder / "rootfs").mkdir(mode=0o700)
    (folder / "rootfs/python3.8").write_text("whole")
    (folder / "rootfs/python").symlink_to("python3.8")


def test_the_locks_pin_every_package_by_hash_and_hold_no_address():
    assert all(re.fullmatch("[0-9a-f]{64}", package.sha256) for package in lock.conda_packages())
    requirements = lock.WHEEL_LOCK.read_text().replace("\\\n", "").splitlines()
    assert all("==" in line and "--hash=sha256:" in line for line in requirements)
    assert "://" not in lock.CONDA_LOCK.read_text() + lock.WHEEL_LOCK.read_text()


def test_an_interrupted_build_is_never_used(cache):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ensure_environment(interrupted)
    left_by_a_kill = cache / f"2021-{lock.environment_digest()}.partial"
    left_by_a_kill.mkdir()
    (left_by_a_kill / "half").touch()
    folder = ensure_environment(fill)
    assert [entry.name for entry in folder.iterdir()] == ["rootfs"]
    assert (folder / "rootfs").stat().st_mode & 0o777 == 0o755


def test_concurrent_builds_make_one_whole_environment():
    builders = []

    def slowly(folder):
        builders.append(threading.get_ident())
        time.sleep(0.2)
        fill(folder)

    with ThreadPoolExecutor(4) as threads:
        seen = list(
            threads.map(lambda _: (ensure_environment(slowly) / "rootfs/python").read_text(), range(4))
        )
    assert (seen, len(builders)) == (["whole"] * 4, 1)


def test_a_failed_download_names_its_cause_and_the_offline_cure(fumehood, tmp_path, monkeypatch):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as empty:
        threading.Thread(target=empty.serve_forever, args=(0.02,), daemon=True).start()
        monkeypatch.setenv("FUMEHOOD_CONDA_MIRROR", f"http://127.0.0.1:{empty.server_port}/mirror")
        result = fumehood("environment", "build")
        empty.shutdown()
    assert result.returncode == 1
    assert "Cannot install from conda-forge" in result.stderr and "environment import" in result.stderr


@pytest.fixture
def exported(tmp_path, monkeypatch):
    ensure_environment(fill)
    digest = archive.export_environment(tmp_path / "environment.tar.gz")
    monkeypatch.setenv("FUMEHOOD_CACHE", str(tmp_path / "offline"))
    return tmp_path / "environment.tar.gz", digest


def test_an_export_is_imported_whole(exported, tmp_path):
    folder = archive.import_environment(*exported)
    assert (folder.parent, (folder / "rootfs/python").read_text()) == (tmp_path / "offline", "whole")


def test_an_export_names_no_owner(exported):
    with tarfile.open(exported[0]) as file:
        assert {(member.uid, member.gid, member.uname, member.gname) for member in file} == {(0, 0, "", "")}


def test_a_second_import_does_not_vouch_for_the_cache(exported, fumehood):
    first, second = (fumehood("environment", "import", exported[0], "--sha256", exported[1]) for _ in "12")
    assert (first.returncode, second.returncode) == (0, 0)
    assert first.stdout.startswith("Verified")
    assert "nothing was unpacked" in second.stdout and "Verified" not in second.stdout


def test_a_changed_file_is_refused(exported, tmp_path):
    file, digest = exported
    file.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(InputError, match="damaged"):
        archive.import_environment(file, digest)
    file.write_bytes(b"text")
    with pytest.raises(InputError, match="not an exported environment"):
        archive.import_environment(file, hashlib.sha256(b"text").hexdigest())
    assert not (tmp_path / "offline").exists()


def test_another_locks_environment_is_refused(exported, monkeypatch):
    monkeypatch.setattr(archive, "environment_digest", lambda: "another")
    with pytest.raises(InputError, match="this fumehood needs another"):
        archive.import_environment(*exported)
