class JsException(Exception):
    name: str

def create_once_callable(function: object) -> object: ...
