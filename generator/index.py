"""The index of a folder of generated tests, which says what each module holds."""

import json
from pathlib import Path
from typing import Any

from opconform.common.errors import UserError

INDEX = "index.json"


def read_index(folder: Path) -> dict[str, Any]:
    try:
        index: dict[str, Any] = json.loads((folder / INDEX).read_bytes())
    except (OSError, ValueError):
        raise UserError(f"{folder} holds no generated tests; run `make generate` or `opconform generate`") from None
    return index
