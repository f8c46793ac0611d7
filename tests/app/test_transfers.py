from edumath_ui.transfers import exports_folder, offer_file


def test_files_left_by_a_killed_app_go_at_the_next_start_but_a_running_apps_stay(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    library = tmp_path / "library.sqlite3"
    with exports_folder(library) as running:
        offer_file("running.pdf", b"%PDF", running)
        killed = running.with_name(f"{running.name}x")
        killed.mkdir()
        (killed / "in-use.lock").touch()
        offer_file("killed.pdf", b"%PDF", killed)
        with exports_folder(library):
            assert [path.name for path in tmp_path.rglob("*.pdf")] == ["running.pdf"]
    assert list(tmp_path.iterdir()) == []
