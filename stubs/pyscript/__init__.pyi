from typing import Any

document: Any
window: Any

def js_import(*urls: str) -> Any: ...
