class JsException(Exception):
    name: str
