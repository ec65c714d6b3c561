"""What every screen and panel is made of: actions, components, the stack and shared scenes."""
