from typing import Any

class JsException(Exception):
    name: str

def create_proxy(function: Any) -> Any: ...
def to_js(value: Any) -> Any: ...
