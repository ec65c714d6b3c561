"""What every screen and panel is made of: actions, components, jobs and the shared scenes."""
