import socket

import dask.config
import pytest

from fumehood.cluster.pool import ClusterPool
from fumehood.errors import InputError, SandboxError, validated
from fumehood.runs.folder import load_run
from fumehood.sandbox.options import SandboxOptions
from support.clusters import HOST, Cluster, make_certificates, tls_flags
from support.moles import SOLUTION, job
from support.suites import RIGHT, write_rows, write_suite


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    return make_certificates(tmp_path_factory.mktemp("tls") / "lab")


@pytest.fixture(scope="module")
def encrypted(tmp_path_factory, certificates):
    with Cluster(tmp_path_factory.mktemp("cluster"), certificates) as cluster:
        cluster.add_worker()
        yield cluster


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("fumehood.cluster.scheduler.CONNECT_SECONDS", 1)


def test_tls_by_flags(encrypted, certificates, fumehood, tmp_path):
    assert encrypted.address.startswith("tls://")
    rows = write_rows(tmp_path, [{"task_id": "moles", "completion": RIGHT}])
    cluster = ["--scheduler", encrypted.address, *tls_flags(certificates)]
    done = fumehood("grade", rows, "--suite", write_suite(tmp_path), "--out", "run", *cluster)
    assert done.returncode == 0, done.stderr
    assert [verdict.status for verdict in load_run(tmp_path / "run").verdicts()] == ["passed"]


@pytest.mark.parametrize("scheme", ["", " TLS://"])
def test_tls_by_dasks_configuration(encrypted, certificates, scheme):
    authority, certificate, key = map(str, certificates.values())
    tls = {"ca-file": authority, "client.cert": certificate, "client.key": key}
    with (
        dask.config.set({f"distributed.comm.tls.{name}": file for name, file in tls.items()}),
        ClusterPool(SandboxOptions(scheduler=encrypted.address.replace("tls://", scheme))) as pool,
    ):
        assert pool.grade(job(SOLUTION)).status == "passed"


def test_strangers_do_not_get_in(encrypted, certificates, tmp_path, impatient):
    theirs = make_certificates(tmp_path / "strangers")
    for options in (
        SandboxOptions(scheduler=encrypted.address, **theirs),
        SandboxOptions(scheduler=encrypted.address, **theirs | {"tls_ca_file": certificates["tls_ca_file"]}),
        SandboxOptions(scheduler=encrypted.address.replace("tls", "tcp")),
    ):
        with pytest.raises(SandboxError, match="Cannot reach a Dask scheduler"):
            ClusterPool(options)


# Dask reports only its last attempt, which can time out even at a closed port.
@pytest.mark.parametrize(("listens", "cause"), [(False, "(refused|no reply)"), (True, "no reply")])
def test_an_address_with_no_scheduler(impatient, listens, cause):
    with socket.socket() as port:
        port.bind((HOST, 0))
        if listens:
            port.listen()
        address = f"tcp://{HOST}:{port.getsockname()[1]}"
        with pytest.raises(SandboxError, match=f"Cannot reach a Dask scheduler at {address} .*{cause}"):
            ClusterPool(SandboxOptions(scheduler=address))


@pytest.mark.parametrize("address", ["", HOST, ":1", f"http://{HOST}:1", f"{HOST}:port", f"{HOST}:99999"])
def test_a_malformed_address(address):
    with pytest.raises(InputError, match="write it as tcp://HOST:PORT"):
        ClusterPool(SandboxOptions(scheduler=address))


def test_faulty_tls_settings_are_named(certificates, tmp_path):
    tls = f"tls://{HOST}:1"
    for message, flags in {
        "TLS needs --tls-ca-file": {"scheduler": tls},
        "is not encrypted": {"scheduler": f"tcp://{HOST}:1", **certificates},
        "Cannot load": {"scheduler": tls, **certificates, "tls_key": certificates["tls_ca_file"]},
        "--tls-key .*absent": {"scheduler": tls, **certificates, "tls_key": tmp_path / "absent"},
        "--tls-ca-file .* goes with --scheduler": certificates,
    }.items():
        with pytest.raises(InputError, match=message):
            ClusterPool(validated(SandboxOptions, **flags))
