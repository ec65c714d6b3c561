"""Every patch to the runtime or to a browser global. README.md gives each one's reason and gain."""
