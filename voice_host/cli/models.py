"""`voice-host models`: list and fetch the speech models."""

import argparse
from contextlib import suppress

from voice_host import paths
from voice_host.models.catalogue import (
    CATALOGUE,
    VOSK_MODELS,
    ensure_model,
    installed_models,
    on_demand_marker,
)

_PURPOSES = {"whisper": "hearing", "vosk": "hearing", "piper": "voice"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    actions.add_parser("list", help="show the models, and which are installed (the default)")
    fetch = actions.add_parser("fetch", help="download and verify a model")
    fetch.add_argument("names", nargs="+", metavar="NAME", help="a listed model, or any Piper voice's name")


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "fetch":
        spellings = {model.name.lower(): model.name for model in CATALOGUE}
        for given in arguments.names:
            name = spellings.get(given.lower(), given)
            print(f"{name} is installed: {ensure_model(name)}")
            if name in VOSK_MODELS.values():
                with suppress(OSError):
                    on_demand_marker(name).unlink()
    else:
        _list()
    return 0


def _list() -> None:
    installed = installed_models()
    models = [*CATALOGUE, *(model for model in installed if model not in CATALOGUE)]
    width = max(len(model.name) for model in models)
    for model in models:
        language = "all" if model.kind == "whisper" else model.language or "?"
        size = f"{model.megabytes} MB" if model.megabytes else ""
        state = "installed" if model in installed else "not fetched"
        print(f"{model.name:{width}}  {_PURPOSES[model.kind]:7}  {language:3}  {size:>6}  {state}")
    print(f"\nModels are kept in {paths.models_folder()}. Get one with `voice-host models fetch NAME`.")
