import os
import socket
import subprocess
import sys

import numpy as np
import pytest

from trip_designer import embeddings
from trip_designer.embeddings import Encoder
from trip_designer.settings import Settings


@pytest.fixture
def encoder(database):
    encoder = Encoder(Settings(), database)
    if encoder.encode([]) is None:
        pytest.skip(encoder.warning)
    return encoder


def test_vectors_are_of_unit_length_and_near_for_related_texts(encoder):
    vectors = encoder.encode(["adventure", "trekking in the hills", "tax return", "", "long " * 2000, "\ud83d"])
    assert vectors.dtype == np.float32
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2]


def test_a_vector_does_not_depend_on_its_batch_or_on_where_it_was_kept(encoder, database, monkeypatch):
    monkeypatch.setattr(embeddings, "VECTORS_IN_MEMORY", 1)
    alone = encoder.encode(["a beach"])[0]
    encoder.encode(["pushes the beach out of memory"])
    assert np.array_equal(encoder.encode(["a beach"])[0], alone)
    with database.writing() as connection:
        assert connection.exec_driver_sql("DELETE FROM cache").rowcount == 2
    assert np.array_equal(Encoder(Settings(), database).encode(["a museum " * 30, "a beach"])[1], alone)


@pytest.mark.parametrize("source", ["off", ".", "/no/such/folder"])
def test_with_no_model_there_are_no_vectors_and_a_warning(database, source):
    encoder = Encoder(Settings(encoder=source), database)
    assert encoder.encode(["a beach"]) is None
    assert "keywords alone" in encoder.warning


def test_a_silent_hub_is_given_up_on_and_not_waited_for_again(tmp_path):
    script = """
from trip_designer import embeddings as e, hub, progress
hub.PATIENCE_SECONDS = 0.2
encoder = e.Encoder(e.Settings(), e.Database(e.Path("test.db")))
with progress.reporting_to(print):
    print(encoder.encode(["a"]), encoder.encode(["b"]), encoder.warning)
"""
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}"
        hub = {"HF_ENDPOINT": address, "HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "0"}
        run = subprocess.run(
            [sys.executable, "-c", script], env=os.environ | hub, capture_output=True, text=True, timeout=120
        )
    assert run.stdout.count("Downloading") == 1
    assert "None None The sentence encoder" in run.stdout
