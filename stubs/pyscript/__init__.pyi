from typing import Any

document: Any
window: Any

def fetch(url: str) -> Any: ...
