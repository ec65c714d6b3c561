"""The only code that touches the browser: it draws scenes and reports intents."""
