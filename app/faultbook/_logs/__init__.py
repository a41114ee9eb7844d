"""Text to Reading: the cause, its wrappers, the noise and the environment. One reader serves pastes and articles."""
