"""The host on a sound card: delay, interruptions, start-up, processor and memory. Linux only."""
