"""deckproof outside its checkout. Only it is installed; its dependencies are this run's own."""

import os
import shutil
import site
import subprocess
import sys
import venv

import pytest
import yaml

from support import ROOT, require, run

OUTPUTS = {"deck.json", "deck.mjs", "i-know-you-dont.pdf", "to-me.pdf"}
# Unlike a `site` folder, the search path does not bring in the checkout's editable install.
BORROWING = {name: text for name, text in os.environ.items() if not name.startswith("GIT_")} | {
    "PYTHONPATH": os.pathsep.join(site.getsitepackages()),
    "PIP_NO_INDEX": "1",
    "PIP_NO_DEPS": "1",
    "PIP_IGNORE_INSTALLED": "1",
    "PIP_NO_BUILD_ISOLATION": "0",  # pip reads 0 here as "do not isolate".
    "PIP_NO_CACHE_DIR": "1",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
}


def call(*command, cwd, status=0, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=BORROWING | environment, capture_output=True, text=True
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def commit_all(folder):
    git = require(shutil.which("git"), "git")
    call(git, "init", cwd=folder)
    call(git, "add", ".", cwd=folder)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    call(git, *author, "-c", "commit.gpgsign=false", "commit", "-m", "Test", cwd=folder)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it stands, committed."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("tool", "content", "schemas"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, folder)
    commit_all(folder)
    return folder


def wheel(repository, folder):
    # With no `--wheel`, it is built from the source distribution, which is so tested too.
    call(sys.executable, "-m", "build", "--no-isolation", "-o", folder, cwd=repository)
    return next(folder.glob("*.whl"))


def git_url(repository, _):
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_starts_and_builds_a_deck(tmp_path, repository, source):
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    call(scripts / "python", "-m", "pip", "install", source(repository, tmp_path), cwd=tmp_path)
    where = "from deckproof import resources; print(resources.STARTER_DECK)"
    assert call(scripts / "python", "-c", where, cwd=tmp_path).startswith(str(tmp_path / "env"))
    call(scripts / "deckproof", "init", "--small", "lesson", cwd=tmp_path)
    call(scripts / "deckproof", "init", "mine", cwd=tmp_path)
    call(scripts / "deckproof", "build", cwd=tmp_path / "mine")
    assert {path.name for path in (tmp_path / "mine" / "build").iterdir()} >= OUTPUTS
    assert (tmp_path / "lesson" / "content" / "rules.yaml").is_file()


def test_the_pre_commit_hook_passes_a_sound_deck_and_points_at_a_fault(tmp_path, repository):
    run("init", "--small", deck := tmp_path / "deck")
    revision = call("git", "rev-parse", "HEAD", cwd=repository).strip()
    hook = {"repo": str(repository), "rev": revision, "hooks": [{"id": "deckproof"}]}
    (deck / ".pre-commit-config.yaml").write_text(yaml.safe_dump({"repos": [hook]}))
    commit_all(deck)
    command = [sys.executable, "-m", "pre_commit", "run"]
    home = {"PRE_COMMIT_HOME": str(tmp_path / "cache")}
    assert "Passed" in call(*command, cwd=deck, **home)
    (deck / "content" / "more.yaml").write_text("words: [dragon]")
    call("git", "add", ".", cwd=deck)
    assert "error[duplicate]" in call(*command, cwd=deck, status=1, **home)
